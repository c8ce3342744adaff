# What every template of routines builds on. "~" stands where a phrase was taken out.

# Applied to each sentence first.
spellings:
  it is: ["it's", "its"]
  it has been: ["it's been", its been]
  it would: ["it'd"]
  one another: [each other]
  as well: ["while you're at it", while you are at it]
  if it: [if it ever]
  if it is: [if is]
  whenever it: [whenever it ever]
  when it is raining: [when is raining]
  when it is snowing: [when is snowing]
  when it is dark: [when is dark]
  when it is cold: [when is cold]
  sun is: ["sun's"]
  more than: [more then]
  less than: [less then]
  rains: [reigns]
  they have been: ["they've been"]
  it will: ["it'll"]
  there is: ["there's", "theres"]
  that is: ["that's", "thats"]
  what is: ["what's", "whats"]
  i am: ["i'm", "im"]
  i have: ["i've", "ive"]
  i will: ["i'll"]
  i would: ["i'd"]
  we are: ["we're"]
  we have: ["we've"]
  we will: ["we'll"]
  we would: ["we'd"]
  they are: ["they're", "theyre"]
  you are: ["you're", "youre"]
  do not: ["don't", "dont"]
  does not: ["doesn't", "doesnt"]
  is not: ["isn't", "isnt"]
  has not: ["hasn't", "hasnt"]
  someone: [somebody, anyone, anybody, some 1, any 1]
  someone is: ["someone's", "somebody's", "anyone's", "anybody's", someones]
  nobody: [no 1, noone]
  nobody is: ["nobody's", nobodys, no 1 s]
  nothing has: ["nothing's"]
  everyone: [everybody]
  everyone is: ["everyone's", "everybody's"]
  motion: [movement, movements, activity]
  oclock: ["o'clock", o clock]
  am: [a m]
  pm: [p m]
  noon: [midday, mid day, 12 noon]
  midnight: [12 midnight]
  until: [till, til]
  minutes: [mins]
  minute: [min]
  hours: [hrs]
  hour: [hr]
  seconds: [secs]
  sunset: [sun set, sundown, sun down]
  sunrise: [sun rise, sunup]
  weekdays: [week days, workdays, work days, working days, weak days]
  weekday: [week day, workday, work day, working day, weak day]
  weeknights: [week nights, work nights, school nights]
  weeknight: [week night, work night, school night]
  monday: [mon]
  tuesday: [tue, tues]
  wednesday: [weds]
  thursday: [thu, thur, thurs]
  friday: [fri]
  every day: [everyday, each day, all days]
  every time: [everytime, each time, any time, anytime]
  whenever: [when ever]
  night time: [nighttime]
  daytime: [day time]
  outside: [outdoors, out of doors]
  routine: [automation]
  routines: [automations]
  wake up: [wakeup]
  tomorrow: [tmrw, tomorow, tommorow, tommorrow]
  good night: [goodnight, nite]
  countdown: [count down timer]
  how is: ["how's", hows]
  when is: ["when's", whens]
  how long is: ["how long's"]
  time is: ["time's"]
  what has been: ["what's been"]
  did not: ["didn't", didnt]

shapes:
  pause: "(?= ?(?:$|[,~]|and |then |but ))"
  name: "(?:(?:the|my|our|a|any|all the|all of the|any of the) )?(?!<not_in_name> )[^ ,~]+(?: (?!<not_in_name> )[^ ,~]+){0,4}?"
  # It ends where the action begins, since a comma is seldom heard.
  place: "(?:(?:the|my|our) )?(?!<not_in_place> )[^ ,~]+(?: (?!<not_in_place> )[^ ,~]+){0,3}"

rules:
  not_in_name: (it|i|we|you|they|there|that|is|are|has|have|the|and|then|when|if|at|to|turn|turns|on|off|someone|nobody|not|no)
  not_in_place: >-
    (<command>|the|a|an|my|our|all|at|on|off|in|for|to|and|then|but|or|between|after|before|during|from|until|when|whenever|if|
    while|is|are|has|it|there|i|we|you|they|please|can|could|would|will|lights|lamp|lamps|every|everything|just|automatically|only|
    goes|gets|drops|falls|rises|twice|tonight|today|tomorrow|overnight|unless|do|anymore|also|no|detects|sees)
  command: >-
    (turn|switch|make|set|dim|brighten|put|give|create|start|activate|change|light|flash|blink|open|close|shut|kill|lower|raise|
    bring|fade|play|pause|stop|run|use|go|cut|have|let|keep|leave|toggle|show|wake|warm|cool|mute|unmute|drop|power|
    illuminate|darken|resume|load|apply|recall|pulse|cycle|boost|increase|decrease|reduce|get|do|stick|pop|flick)
  when: (whenever|when|if ever|if|every time [that]|as soon as|once|the (moment|minute|second)|<next_time>|<while>|~ [,] (and|but) [only] [if|when])
  while: (while|whilst|[for] as long as|so long as)
  next_time: "[the] next time"
  is: (is|are|has been|have been)
  every: (every|each) [single]
  routine: (routine|schedule|rule)
  routines: (routines|schedules|rules|scheduled (things|actions|changes|lights))
  polite: "[<filler> [,]] [<filler> [,]] [(can|could|would|will) you] [please]"
  filler: (please|ok|okay|hey|so|and|now|um|uh|er|right|alright|just|also|oh|well|actually|maybe|you know what|listen|jarvis|alexa|olly|siri|google|cortana|computer|lamplighter|hmm)
