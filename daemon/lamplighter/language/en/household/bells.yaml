# Timers, alarms and reminders. Their wording is very free, so they are known by key words and not by whole sentences.
shapes:
  not_set_for: "(?! ?(?:for|at) <number> )"
  before_a_bell_noun: "(?= ?(?:alarm|timer|reminder)s? )"
  minutes_past: '[1-5]\d'
  before_am_or_pm: "(?= ?[ap]m )"
  before_an_alarm: "(?= ?alarm )"
  before_a_preposition: "(?= ?(?:at|for|on|in|to) )"
  not_a_message: "(?! ?(?:to|on the|when it) )"
  not_a_day_follows: "(?! ?(?:single )?(?:<weekday>|<part_of_day>|week) )"
  label_word: "(?!(?:<not_a_label>|<bell_noun>|<weekday>|<part_of_day>|<removing>) )[^ ,~0-9]+"
  label: "<label_word>(?: <label_word>)?"
  not_a_time_follows: "(?! ?(?:<number>|<exact_clock>|noon|midnight|<weekday>) )"
  not_just_1: "(?!1 (?!am |pm |oclock |[0-5]\\d ))"
  after_a_cut: "(?<=~ )"
  adjectives: "(?:(?!(?:and|so|but|to|i|we) )[^ ,]+ ){0,4}?"
  not_to_forget: "(?<!not )(?<!i )(?<!me )(?<!us )(?<!never )"
  not_going: "(?<!go )(?<!goes )(?<!going )(?<!went )(?<!day )(?<!days )(?<!am )(?<!are )"

rules:
  asking_word: (what|which|when|how|is|are|did|do|was|has|if|whether)
  the_bell: (the|my|that|this|our) <a_bell>
  bell_noun: (timer|timers|countdown|alarm|alarms|reminder|reminders|wake up [call])
  a_bell: <adjectives>(<bell_noun>)
  setting: (set|setting|start|put|make|create|add|schedule|program|book|arrange|give|do|stick|pop|activate|enable|fix|sort|keep|begin|need|want|like|have|get|sound|turn on|switch on|run)
  removing: >-
    (cancel|delete|remove|clear|erase|scrap|scratch|drop|ditch|bin|kill|wipe|unset|disable|deactivate|dismiss|lose|abort|end|undo|discard|silence|eliminate|trash|withdraw|discontinue|revoke|terminate|abolish|nix|axe|
    reset all|get rid of|throw (out|away)|take (off|away|out|down)|(turn|switch|shut|call) off|stop|<not_to_forget>forget [about])
  not_a_label: >-
    (<setting>|a|an|the|my|our|his|her|me|us|i|we|you|it|that|this|these|those|new|another|more|other|next|last|first|second|latest|all|any|every|each|both|
    some|of|on|off|up|at|in|for|to|and|so|but|then|with|now|please|thanks|quick|little|daily|recurring|repeating|regular|current|active|upcoming|existing|
    just|also|too|is|are|was|what|which|no|not|can|could|would|will|am|pm|oclock|today|tonight|tomorrow|today's|tomorrow's|tonight's|early|later|clock|out|away|
    rid|good|ever|about|around|needed|wake|day|minute|minutes|hour|hours|okay|<filler>|<day_name>'s|list|many|there|how|check|show|move|change|pause|resume|skip|snooze)
  sleepers: (me|us)
  rising: (be up|be awake|(be|get) out of bed|get up|wake [up])
  the_timer: "[(the|my|that|this) [<few>] (timer|countdown|1)|it|that|this|them]"
  by_how_much: "({length}|{number:length} [more])"
  halting: (stop|stop it|stop that|enough|that is enough|quiet|be quiet|shush|hush|shut up|silence|dismiss|cancel|done|ok|okay|alright|got it|thanks|thank you|i am (up|awake)|[turn|switch] [it|that] off)

lists:
  bell:
    reminder: (reminder[s]|reminding|reminded|remind (<sleepers>|<label_word>)|do not let <sleepers> forget|a nudge|nudge <sleepers>)
    timer: (timer[s]|countdown|count down|time <sleepers> for)
    alarm: >-
      (alarm[s]|(a|my|the|our|next|tomorrow's) <adjectives>wake up|wake up (call|time)[s]|(wake|woke|waking|awaken|rouse|buzz|alert|beep|get) <sleepers> (up|out of bed)|
      (wake|woke|waking|awaken|rouse|buzz|alert|beep) <sleepers>|(be|being|get|getting) (woken|waked|awakened)|need waking|<start> <polite> (wake [up]|ring) (at|in|by)|please wake|
      (i|we) (need|have|want|wanna|must|would like|gotta|got) [to] <rising> (at|by|for|in|tomorrow)|help <sleepers> [to] <rising>|make sure (i am|we are) (up|awake)|not let <sleepers> (sleep|oversleep)|make a noise)
  rank:
    first: (next|first|earliest|earlier|soonest)
    last: (later|second)
    newest: (last|latest|newest|that|this|just (set|made))
  holding_a_bell:
    pause: (pause|suspend|hold|freeze)
    resume: (resume|unpause|continue|carry on with)
    skip: skip

rewrites:
  bell_talk:
    "(um|uh|er|erm) [,]": ""
    "(for|at|in) ,": "for"
    "{clock:first} [,] (no [wait]|wait|sorry|i mean|actually) [,] [i mean|make (it|that)] {clock:second}": "{second}"
    "like {clock}": "{clock}"
    "<start> <polite> remind <sleepers> [,] {asking_word}": "{asking_word}"
    before i forget: ""
    alarm clock: alarm
    "{small_hour:hour} and {minutes_past:minutes} <before_am_or_pm>": "{hour} {minutes}"
    "<start> <polite> give <sleepers> {length} for": "timer for {length} for"
  not_every_night:
    at night: night
  bell_message:
    "(<start> (,|~|that|to|about|of|for)|(,|~|please|thanks|thank you|for me|ok|okay|will you|would you) <end>)": ""
  without_bells:
    "(turn|switch|shut|put|stick|pop|take|call) (on|off|away) <a_bell>": ""
    "<bell_noun> (on|off)": ""

phrases:
  names_a_bell: ["{bell}"]
  bell_subject: ["<before_a_bell_noun>{bell}"]
  not_our_bell:
    - (fire|smoke|car|burglar|security|intruder|house|home|door|perimeter|motion|carbon monoxide|oven|microwave|false|old) (alarm[s]|timer) <not_set_for>
    - (arm|disarm|alarm system|sleep timer|(the|that|this|my|a) [<word>] routine|routines|when i say|who invented)
    - (put|set|have|keep) <some> on a timer
    - remind[s] me of
    - wake <sleepers> up a (bit|little)
  bell_hearsay:
    - (he|she|they|his|her|their|him|said|says|told|went off|was going|did not go|woke me up <pause>|used to|hate|hates|<bell_noun> (is|was) (at|set)|do not (set|start))
  moves_a_device: ["(turn|switch|dim|brighten|flash|blink|shut|open|close|percent|full|on|off|up|down)"]
  with_light:
    - "(with|and|plus) [a|the] (sunrise|dawn) [light|too|as well]"
    - (sunrise|dawn|light up) <before_an_alarm>
  waking_by_light: [<gently>, "(a|the|with|using) [<word>] (sunrise|dawn)", over <length>]
  asks_to_be_woken: ["(wake|woke|waking|awaken|rouse) <sleepers>", "be woken", "get <sleepers> up"]

  # --- What is wanted, in the order in which these are tried.
  removes_a_bell:
    - "<removing> [just] [all [of]] <a_bell>"
    - "(turn|switch|shut|take|taking|turning|call) <a_bell> [clock] (off|away|out)"
    - "(do not|am not|are not|no longer|won't|will not|never) [be] (need|want|needing|wanting|wake|ring|remind|sound|bother)"
    - "(no [more] <bell_noun>|no need (to|for)|stop (waking|reminding))"
  asks_of_bells:
    - "(<start>|,) <polite> [sorry] [,] (i (can not|cannot|do not) (remember|know|recall)|what|whats|which|when|how (many|long|much|soon|is|are)|is (there|my|the|any|an|it set)|are (there|my|the|any|all|you|we)|am i|was|did (i|you|the|we)|do (i|we|you) (have|still)|have (i|we|you)|has|does|will (my|the)|any)"
    - "(list|show|display|read|review|check|confirm|count my|report|status|rundown|settings|look up|pull up|bring up|go (through|over)|describe|name (all|my|the)|tell me|say me|let me (hear|know|see)|to know|whether|details|information|info) <not_a_message>"
    - "((what|which) [<word>] (time|hour|<bell_noun>)|for when|is any|there any|(current|active|upcoming|scheduled|existing|set) (alarms|timers|reminders) <pause>)"
  new_bell:
    - "(a|an|another|new|1 more|1|second) <a_bell>"
  sets_a_new_bell:
    - "(<start>|,|and|so|you|please|to) (set|start|put|make|create|add|schedule|give me) [up|on|me] (a|an|another) <a_bell>"
  a_reminder: ["reminder[s]"]
  moves_a_bell:
    - "(change|move|push|put back|bring|shift|reschedule|reset|update|edit|adjust|switch|postpone|delay) {a_bell:about} [{some:also}] (to|for|until) {rest:new}"
    - "(change|move|push|bring|shift|make|put|postpone|delay) {the_bell:about} {rest:new}"
  holds_a_bell: ["{holding_a_bell:verb}"]
  restarts: ["(restart|reset|start <a_bell> (again|over))"]
  removal_word: ["(<removing>|removed|deleted|cancelled|canceled|go away|can go|<start> off|<not_going>off <pause>|off my)"]
  sets_a_bell:
    - "<setting> [up|on] [me|us] <adjectives>(timer|alarm|wake up call)"
    - "(want|like|need) to be woken [up] [please] <end>"
    - "<start> <polite> [a|new] [<label>] (timer|alarm) [for <some>|please] <end>"
  about_the_room: [in here, the room, look like, feel like]
  several_bells: [alarms, timers, reminders, "my", next]
  all_bells: ["(all|every|both|everything|alarms|timers|reminders) <not_a_day_follows>"]
  narrows_bells: ["(all|every) <rest> (except|but|apart|other than|about|for)"]
  ranked: ["{rank}"]
  how_long: ["how (long|much|soon)"]

  # --- Of a timer, which need not be named.
  changes_a_timer:
    - "<start> <polite> [,] (add [on]|stick|put|give (it|me|them|that)|extend <the_timer> by) [on] [an extra|another] <by_how_much> [more|extra|longer] [(to|on|onto|for) <the_timer>] [please] <end>"
    - "<start> <polite> (take|knock|subtract|remove|deduct|shave) [off] <by_how_much> (off [of]|from) <the_timer> [please] <end>"
    - "<start> <polite> ((shorten|reduce) <the_timer> by|(take|knock) off|subtract) <by_how_much> [please] <end>"
    - "<start> <polite> [it needs|they need|make it] {length} [more|less|longer|extra] [please] <end>"
  shortening: ["(off|less|subtract|shorten|reduce|remove|deduct)"]
  lengthening: ["(add|another|extra|more|longer|extend)"]
  time_left:
    - "how (long|much [time]|many (minutes|seconds)) [more] [is|are|has|have|do|does] [there|it|i|we|the <few>] [got|have] (left|to go|remaining|remains)"
    - "(how much longer|<start> [what is] [the] time (left|remaining)|what (has|have) <few> got left|<start> how long [now] <end>)"
    - "how long (on|for|until) the <few> <pause>"
  only_time_left: ["<start> <polite> how (long|much time) [is] (left|to go|remaining) <end>"]

  # --- While it rings
  names_another_bell: ["(<number>|<exact_clock>|<weekday>|tomorrow['s]|next)"]
  stops_ringing: ["<start> <polite> [<halting> [,]] [<halting> [,]] <halting> [[the|that] [<word>] (<bell_noun>|ringing|beeping|noise)] [please|now] <end>"]
  snoozing:
    - "<start> <polite> [hit|press] snooze [it|that|[the|my] (alarm|reminder|timer)] [for] [{length}|a (bit|while)] [,] [please|will you|would you] <end>"
  more_sleep: ["<start> <polite> [just] [give me|remind me [again] in|again in|add] {length} [more] [please] <end>"]

  # --- Its time and its label
  only_a_time: ["<start> [<word> [<word>]] <end>"]
  message_begins: ["(to|about|that|because|as) <not_a_time_follows>"]
  message:
    - "(remind (<sleepers>|<label_word>)|reminder|forget|nudge [<sleepers>]) {rest:message}"
  delay_for: ["for [about] {length} [from now]"]
  clock_for: ["(for|by|past|as|until) [about|around] <not_just_1>{clock}", "<after_a_cut>[,] and [at|for|another [at|for]] <not_just_1>{clock} <pause>"]
  any_delay: ["{length}"]
  any_time: ["<not_just_1>{clock}"]
  a_part: ["[of] (morning|afternoon|evening|night)[s]", "(daily|repeating|recurring)"]
  bare_minutes: ["(<start>|for) {number:length} <pause>"]
  bell_label:
    - "(called|named|labelled|labeled|titled|(call|name|label) it) {few:label} (<pause>|<before_a_preposition>)"
    - "{label} (timer|alarm|reminder|countdown)"
    - "for [the|my|our|some|a] {label} <pause>"
