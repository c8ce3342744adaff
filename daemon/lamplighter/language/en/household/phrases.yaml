# The owner's own phrases, and the greetings that become one.

# What is offered for each greeting until the owner has said what it means: the greeting, the reply, and the request.
offers:
  night: [good night, Good night., turn off all the lights]
  morning: [good morning, Good morning., turn on the lights in here]
  leaving: [I'm leaving, Goodbye., turn off all the lights]

shapes:
  not_a_second_command: "(?! ?<command> <command> )"

rules:
  when_i_say: "[from now on [,]] (when|whenever|if|every time|once|next time) (i|we|someone|the kids|you hear [me]) (say|says|shout|call out|tell you [that]) [the (word|words|phrase)]"
  night_wish: (good night|night night|nighty night|night|g night|gnight|sweet dreams)
  to_bed: (i am|we are) (off|going|heading) [up] to (bed|sleep)
  company: (everyone|all|house|home|lamplighter|jarvis|alexa|then|now|love|guys|bye|goodbye|see you [later]|to you [too]|too)

lists:
  greeting:
    night: (<night_wish> [<to_bed>]|<to_bed> [now] <night_wish>)
    morning: (good morning|morning|top of the morning)
    leaving: ((i am|we are) (leaving|off|heading (out|off)|going out|off out|out of here|on (my|our) way out) [the house|home|now|(to|for) (work|school|the day)]|leaving (now|the house|home))

rewrites:
  around_a_phrase:
    "(<start> (<filler>|time for|it is)|(please|thanks|now) <end>|,)": ""
  around_a_greeting:
    "(<start> (bye|goodbye|see you)|<company> <end>)": ""
  before_an_action:
    "<start> [,] [(then|that means|it means|i mean|you should|i want you to|it should|that should)] [,]": ""

phrases:
  greeting: ["<start> {greeting} <end>"]
  defines_a_phrase:
    - "<start> <polite> <when_i_say> {rest:both}"
    - "<start> <polite> (make|create|add|set up|learn) a [new] (phrase|shortcut|voice command) [,] [called] {some:phrase} [,] (that|which|to) {rest:action}"
    - "<start> <polite> (<want>|make|let) the (word|words|phrase) {some:phrase} (to|mean) {rest:action}"
    - "<start> <polite> {some:action} [,] <when_i_say> {rest:phrase}"
  an_action_opens: ["<start> <not_a_second_command>(<polite> (<command>|<want>|remind|tell|what)|then|that means|it means|i mean|you should)"]
  only_renames: ["<start> [,] i mean"]
  # These are said of a phrase that exists.
  forgets_a_phrase: ["<start> <polite> (forget|delete|remove|erase|unlearn|get rid of) [about] [the|my|our] [phrase|shortcut] {some:phrase} [phrase|shortcut|command] <end>"]
  asks_of_a_phrase:
    - "<start> <polite> what (does|will) [the] {some:phrase} [phrase] (do|mean) [again] <end>"
    - "<start> <polite> what (happens|do you do|will you do) <when_i_say> {rest:phrase}"
  changes_a_phrase:
    - "<start> <polite> (change|update|edit|redefine) [the|my] {some:phrase} [phrase] (to|so [that] it) {rest:new}"
    - "<start> <polite> {some:phrase} (should|now means) {rest:new}"
  adds_to_a_phrase: ["<start> <polite> (add|include) {some:new} (to|in) [the|my] {some:phrase} [phrase] <end>"]
  additionally: [also, too, as well]
  reserved: ["<start> (stop|undo|cancel|yes|no|never mind|snooze|ok|okay) <end>"]
