# Regular expressions that every phrasebook can use. language/phrases.py explains a phrasebook's sections.
shapes:
  start: "^|(?<=^ )"
  end: " ?$"
  rest: ".+"
  some: "[^,~]+?"
  word: "[^ ,~]+"
  number: '\d{1,4}(?:\.\d+)?'
  owned: "\\w+'s"
