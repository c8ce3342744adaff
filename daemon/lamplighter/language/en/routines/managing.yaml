# Listing, changing, pausing, skipping and deleting routines.
# What else a routine is called, by its trigger.
also_called:
  once: [timer, timers, sleep]
  away: [away, holiday, vacation, lived, mode]
  daylight: [daylight, circadian, adaptive, follow, following, warmer, cooler, evening]

shapes:
  before_a_clock: "(?= ?(?:<clock>|<sun>) $)"
  own_words: "(?:(?!(?:the|that|this|my|our) )[^ ,~]+ ){0,5}?(?!(?:the|that|this|my|our) )[^ ,~]+"
  not_at: "(?<!at )"
  not_a_bare_number: '(?!\d+ $)'
  before_to: "(?= ?to )"

rules:
  second_thought: (no|nope|actually|sorry|wait|oops|hmm|oh|hang on) [,]
  correcting: <second_thought> [<second_thought>] [<second_thought>]
  a_day: (tomorrow|tonight|today)
  it: (it|that|this|that 1|this 1)
  kept: (<routines>|<routine>|wake up [light|call]|timer|timers|phrase|phrases|shortcut|shortcuts)
  referred: ([the|my|our|that|this] [<own_words>] (<routine>|phrase|shortcut)|(the|that) <few> 1|<it>)
  starting: (on|start|starting|first)
  ending: (off|end|ending|stop|finish|second)
  one_time: ([<some>] (<starting>|<ending>) time [(of|for|in|on) <few> <before_to>]|[the] <clock> [1|time] <before_to>|the time <before_to>)
  how_long: (until|for) <some>
  a_routine: "[<some>] (<routine>|phrase|shortcut) [<some>]"
  the_routine: "([<some>] (<routine>|phrase|shortcut|wake up [light|call|time]) [(for|about) <few> <before_to>|<number> <before_to>]|<one_time>|(the|my) <few> 1 <before_to>)"
  anything: (everything|it all|all of (it|them|that))
  that_one: (the|my) <few> 1
  that_time: the <clock>
  skipped: ((([the] next (run|time)|tomorrow['s|s]|tonight['s|s]|today['s|s]) [<some>])|<some> (tomorrow|tonight|today) [<part_of_day>])
  sunrise: "[<some>] (sunrise|scheduled <some>) [<some>]"
  described: "[<some>] <kept> [<some>]"

lists:
  half:
    am: (am|[in the] morning)
    pm: (pm|[in the] (evening|afternoon)|at night)
  skip:
    skip: skip
  halt:
    pause: (pause|suspend|hold|freeze)
  lull:
    pause: (until|for)
  go_on:
    resume: (unpause|un pause|resume)
  cancel:
    delete: (cancel|delete|remove)
  direction:
    earlier: (earlier|sooner|forward)
    later: (later|back)
  manage:
    delete: (delete|remove|cancel|forget [about]|erase|clear|scrap|drop|get rid of|wipe|kill|ditch|(i|we) (do not|no longer) (want|need))
    pause: (pause|suspend|disable|deactivate|hold|freeze|snooze|stop|(turn|switch) off)
    resume: (resume|unpause|un pause|enable|re enable|reenable|reactivate|restart|continue|(turn|switch) [back] on|bring back)
    skip: (skip|miss|leave out)
    run: (run|trigger|test|try|start|activate|do)
  afterwards:
    pause: (off|on hold|on pause)
    resume: ([back] on [again]|again)

phrases:
  agenda:
    - "<start> <polite> [tell me] (what [else] (is|are you|will you|will|do you have|do (i|we) have|have (i|we|you) got|do you) (going to|gonna|set to|due to|planning to|be)|what will [you]|is anything (going to|set to|due to)|will anything) (happen|happening|do|doing|run|running|change|come on|go off|fire) [<rest>] <end>"
    - "<start> <polite> [tell me] (what (is|have (i|we|you) got|do (i|we|you) have)|is there anything|[is] anything) (scheduled|planned|programmed|lined up|coming up|happening|due|set) [<rest>] <end>"
    - "<start> <polite> [tell me] (what|which) (<routines>|lights) [are|will] [going to|due to|set to|be] (run|running|fire|happen|come on|go off|scheduled|set|due) [<rest>] <end>"
    - "<start> <polite> what (happens|runs|are the lights (going to do|doing)|will the lights do) <rest> <end>"
  rename:
    - "<start> <polite> [<want> to] (rename|(change|set) the name of) {referred:about} (to|as) {rest:new}"
    - "<start> <polite> [<want> to|let's] (call|name|rename) {referred:about} [as] {rest:new}"
  add:
    - "<start> <polite> [<want> to] (add|include|put) {some:new} (to|in|into|on) {referred:about} [too|as well] [please] <end>"
    - "<start> <polite> also {some:new} [,] (in|with|on|for|as part of) {referred:about} [please] <end>"
    - "<start> <polite> {some:new} (too|as well) [,] (in|with|on|for|as part of) {referred:about} [please] <end>"
    - "<start> <polite> {some:new} (in|as part of) {referred:about} (too|as well) <end>"
    - "<start> <polite> [make|have|let|get|can] {referred:about} [should|to|can] (also|include|cover) {rest:new}"
    - "<start> <polite> [make|have|let|get|can] {referred:about} (should|to) {some:new} (too|as well) <end>"
  drop:
    - "<start> <polite> [<want> to] (remove|drop|take|leave|exclude|delete|cut) {some:new} (from|out of|off [of]) {referred:about} [please] [, <rest>] <end>"
    - "<start> <polite> (do not (include|do)|not|no) {some:new} in {referred:about} [please] <end>"
  # Straight after a routine was spoken of, if what is named is only a place.
  add_there:
    - "<start> <polite> (add|include|plus|also|and) [in] {some:new} [in] [,] [too|as well] [please] <end>"
    - "<start> <polite> [do|include] {some:new} [,] (too|as well) [please] <end>"
  drop_there:
    - "<start> <polite> [but] (not|without|except|drop|remove|exclude|skip|lose|(leave|take) (out|off)) {some:new} [though|please] [, <rest>] <end>"
    - "<start> <polite> [but] (leave|take) {some:new} out [of it] [though|please] [, <rest>] <end>"
  not_then:
    - "<start> <polite> [but] [just] (not|skip) [<it>] [just] [for|on|this] (<a_day>|<day_name>) [<part_of_day>] [though|please|thanks] [, <rest>] <end>"
  off_time:
    - (<ending> time|<start> [<polite>] [(have|make|let) it] [go|goes|turn|switch] [it|them] off (at|by)|until)
  on_time:
    - (<starting> time|<start> [<polite>] [(have|make|let) it] [come|comes|turn|switch] [it|them] on at)
  an_old_time:
    - "(instead of|rather than|not|from) {clock}"
    - "<start> [the] {clock} [1|time] <end>"
  names_phrases:
    - (phrases|shortcuts)
  minutes_alone:
    - "<start> (half|<minutes_off>) (past|to) <end>"
  exclusively:
    - (only|instead|just)
  only_points:
    - "<start> (<it>|<anything>|(the|my|that) [<few>] 1|[the] <clock> [1]|the time) <end>"
  list:
    - "<start> <polite> (list|show|read|tell|give|name|what|which|how many|do (i|we|you) have|have (i|we) got|are there|is there) [<some>] (<routines>|phrases|shortcuts)"
    - "<start> [my|any|all] <routines> [list] <end>"
    - "(what (is|have (i|we|you) [got]|do (i|we|you) have)|is (there anything|anything)) (scheduled|automated|programmed) [for the lights] <end>"
    - "<start> <polite> (what|when) is [the|my] next <routine>"
  show:
    - "<start> <polite> (what|when|is|do (i|we) have|tell me about|describe|show) {a_routine:about} <end>"
    - "<start> <polite> (what|when|what time) (does|will) ({that_one:about}|{it:about}) (run|do|happen|start|go off|come on) [next|again] <end>"
  what_happens:
    - "<start> what (happens|will happen|do you do|will you do) {rest:about}"
  manage:
    - "<start> <polite> (turn|switch|put|start) {described:about} {afterwards:manage} [<how_long>] [please] <end>"
    - "<start> <polite> [<want> [you] to] {manage} {described:about} [, <rest>] <end>"
    - "<start> <polite> [<want> [you] to] {halt:manage} ({anything:about}|{it:about}|{that_one:about}) <how_long> <end>"
    - "<start> <polite> put ({anything:about}|{it:about}) {afterwards:manage} <how_long> <end>"
    - "<start> <polite> no {described:about} {lull:manage} <some> <end>"
    - "<start> <polite> {go_on:manage} {anything:about} [again|please|now] <end>"
    - "<start> <polite> [just] {manage} [just] ({that_one:about}|{that_time:about}) [, <rest>] <end>"
    - "<start> <polite> {skip:manage} {skipped:about} [, <rest>] <end>"
    - "<start> <polite> {cancel:manage} [the|my] {sunrise:about} <end>"
  change:
    - "<start> <polite> [<want> to] (change|move|set|make|update|edit|switch|shift|reschedule|push|bring) {the_routine:about} [to|so [that] it|so] {rest:new}"
    - "<start> <polite> [<want> to] (change|move|update|edit|reschedule) {the_routine:about} <end>"
    - "<start> [<correcting>] {referred:about} should [be|do] {some:new} [[,] not <rest>] <end>"
    - "(<start>|,) <polite> (have|let|get) {the_routine:about} [to] use {rest:new}"
    - "<start> <polite> (stop|end) [doing] {referred:about} (after|on) {a_date:until} <end>"
  manage_that:
    - "<start> [<correcting>] <polite> {manage} <it> [again|please|for now|after all] <end>"
    - "<start> [<correcting>] <polite> (turn|switch|put|start) <it> [up] {afterwards:manage} <end>"
    - "<start> no <some> , {manage} <it> <end>"
  correction:
    - "<start> (<correcting>|and|but) [(make|change|move|set) <it> [to|for]|i (meant|said)] {rest:new}"
    - "<start> <polite> ((make|change|move) that [to]|(change|move) it to|i meant) {rest:new}"
    - "<start> [(make|set) it [to|for]] {some:new} instead [of <rest>] <end>"
    - "<start> [<polite> (make|set) it [to|for]] {some:new} [,] (rather than|not) <clock> <end>"
  # Counts as a correction only if what follows is a time.
  time_correction:
    - "<start> <polite> [but] [{some:when} [,]] (make (it|that)|do (it|that)) {rest:new}"
    - "<start> <polite> <not_a_bare_number> {rest:new}"
  shift:
    - "[by] {length} {direction}"
    - "{direction} [by] {length}"
  everything:
    - (all|every|everything|<routines>|timers|phrases|shortcuts)
  that_routine:
    - (that|this|last|latest|newest|just)
  never_mind:
    - "<start> (no|nope|never mind|nevermind|cancel|forget it|stop|nothing|leave it) [<filler>|thanks|that|it] <end>"
  other_half:
    - "<start> [no [,]] {half} [, not <rest>|not <rest>|instead] <end>"
  one_day:
    - (tomorrow|tonight|today|this (<part_of_day>|<weekday>)|next time|on (monday|tuesday|wednesday|thursday|friday|saturday|sunday))
  for_one_day:
    - (tomorrow['s|s]|tonight['s|s]|today['s|s]|just this once)
  numbered:
    - "(<routine> [number]|number) {number} <end>"
  wake_word:
    - (wake|waking) (me|us)
  not_about_routines:
    - "(schedule [like] [for|on] (<a_day>|<weekday>|this|next)|(on|to|from) my schedule|rule[s] (of|to)|the rules for)"
    - "(set [up]|make) a (wake up|timer)"
  next:
    - next
  undoing:
    - (cancel|forget|scrap|stop|kill|(turn|switch) (on|off))
  running:
    - (run|test|try|trigger)
  replacing:
    - (instead|(change|make) that|change it to|i (meant|said)|(no|actually|sorry) [,] (make|set) it)

rewrites:
  refusal:
    "<start> <polite> (do not|never|no need to|stop|quit|i do not (want|need)|no more|no longer)": ""
  possessive_days:
    "{a_day}('s|s)": "{a_day}"
    "yesterday('s|s)": yesterday
  without_days:
    "[just] [for|on|this] (<a_day>['s|s]|monday|tuesday|wednesday|thursday|friday|saturday|sunday|this once) [<part_of_day>['s]]": ""
  new_time:
    "(instead [of <rest>]|<start> (run|start|happen|fire)[s]|<start> [(have|make|let) it] [go|goes|come|comes|turn|switch] [it|them] (on|off) (at|by)|<start> until <before_a_clock>|though|please)": ""
    "[,] (rather than|not) <clock> <end>": ""
    "<start> from <clock> to": ""
  time_after_days:
    "{clock} <end>": "at {clock}"
  new_name:
    "(<start> (the|my|our)|(<routine>|please|instead) <end>)": ""
  new_action:
    "(instead [of <rest>]|<start> (be|use|uses|is)|too <end>|as well <end>|<start> (do|also))": ""
  # Leaves the words that tell one routine from another, spelt as its description spells them.
  search:
    "(<starting>|<ending>) time": ""
    "(<start> (the|my|that) 1|<not_at>1 <end>)": ""
    "shortcut[s]": phrase
    phrases: phrase
    "(wake up|waking|wake|woken)": "wake"
    "(raining|rainy|rains)": "rain"
    "(snowing|snowy|snows)": "snow"
    "(stormy|thunder|thunderstorm)": "storm"
    "(foggy|misty)": "fog"
    "(someone|sensor|presence)": "motion"
    "(dusk|gets dark)": "sunset"
    "(dawn)": "sunrise"
    "(hallway)": "hall"
    "(weekdays|weekday's)": "weekday"
    "weekends": "weekend"
    "(<routines>|<routine>|the|my|our|a|an|of|for|that|this|which|with|about|to|at|on|in|it|is|when|whenever|if|i|we|me|you|there|and|,|~)": ""
    "(light|lights|lighting|turn|turns|turning|switches|switching|make|makes|making|set|sets|comes|come|goes|day|call|please|now|again|anymore|any more)": ""
    "(all|every|everything|next|run|runs|time|last|latest|newest|just|made|created|up|do|does|will|not|stop|never|have|paused|active|number|oclock|while|want|need|scheduled|once|back|start|fire|happen|there)": ""
