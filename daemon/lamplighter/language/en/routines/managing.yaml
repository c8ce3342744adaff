# Listing, changing, pausing, skipping and deleting routines.
shapes:
  not_a_bare_number: '(?!\d+ $)'
  before_to: "(?= ?to )"

rules:
  a_day: (tomorrow|tonight|today)
  it: (it|that|this|that 1|this 1)
  kept: (<routines>|<routine>|wake up [light|call]|timer|timers)
  a_routine: "[<some>] <routine> [<some>]"
  the_routine: "[<some>] (<routine>|wake up [light|call|time]) [(for|about) <few> <before_to>|<number> <before_to>]"
  skipped: ((([the] next (run|time)|tomorrow['s|s]|tonight['s|s]|today['s|s]) [<some>])|<some> (tomorrow|tonight|today) [<part_of_day>])
  sunrise: "[<some>] (sunrise|scheduled <some>) [<some>]"
  described: "[<some>] <kept> [<some>]"

lists:
  half:
    am: (am|[in the] morning)
    pm: (pm|[in the] (evening|afternoon)|at night)
  skip:
    skip: skip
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
  why:
    - "(why|how come) [did|have|has] [just] <some> [just|suddenly] (change|changed|(come|came|go|went|gone|turn|turned|switch|switched) <word>|dim|dimmed|flash|flashed|get <word>) [<rest>] <end>"
    - "(what|who|which <routine>) [just] (changed|turned|switched|dimmed) [on|off] (the|my) [<some>] (light|lights|lamp) [on|off|out|down|up|<part_of_day>|just now] <end>"
    - "<start> why (is|are) (the|my) {some:about} (on|off|red|orange|yellow|green|blue|purple|pink|flashing|blinking) <end>"
    - "(why did (that|this) [just] happen|why did you [just] (do that|change|turn|switch|dim)|which <routine> [just] (ran|fired|did that))"
  list:
    - "<start> <polite> (list|show|read|tell|give|name|what|which|how many|do (i|we|you) have|have (i|we) got|are there|is there) [<some>] <routines>"
    - "<start> [my|any|all] <routines> [list] <end>"
    - "(what (is|have (i|we|you) [got]|do (i|we|you) have)|is (there anything|anything)) (scheduled|automated|programmed) [for the lights] <end>"
    - "<start> <polite> (what|when) is [the|my] next <routine>"
  show:
    - "<start> <polite> (what|when|is|do (i|we) have|tell me about|describe|show) {a_routine:about} <end>"
  what_happens:
    - "<start> what (happens|will happen|do you do|will you do) {rest:about}"
  manage:
    - "<start> <polite> (turn|switch|put|start) {described:about} {afterwards:manage} [please] <end>"
    - "<start> <polite> [<want> [you] to] {manage} {described:about} [, <rest>] <end>"
    - "<start> <polite> {skip:manage} {skipped:about} [, <rest>] <end>"
    - "<start> <polite> {cancel:manage} [the|my] {sunrise:about} <end>"
  change:
    - "<start> <polite> [<want> to] (change|move|set|make|update|edit|switch|shift|reschedule|push|bring) {the_routine:about} [to|so [that] it|so] {rest:new}"
    - "<start> <polite> [<want> to] (change|move|update|edit|reschedule) {the_routine:about} <end>"
  manage_that:
    - "<start> <polite> [no [,]] {manage} <it> [again|please|for now|after all] <end>"
  correction:
    - "<start> (no|actually|sorry|wait|oops|and|but) [,] [actually] [(make|change|move|set) <it> [to|for]|i (meant|said)] {rest:new}"
    - "<start> <polite> ((make|change|move) that [to]|(change|move) it to|i meant) {rest:new}"
    - "<start> [(make|set) it [to|for]] {some:new} instead <end>"
  # Counts as a correction only if what follows is a time.
  time_correction:
    - "<start> <polite> (make it|do (it|that)) {rest:new}"
    - "<start> <polite> <not_a_bare_number> {rest:new}"
  shift:
    - "[by] {length} {direction}"
    - "{direction} [by] {length}"
  everything:
    - (all|every|everything|<routines>|timers)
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
    - (instead|(change|make) that|change it to|i (meant|said)|(no|actually) [,] (make|set) it)

rewrites:
  refusal:
    "<start> <polite> (do not|never|no need to|stop|quit|i do not (want|need)|no more|no longer)": ""
  possessive_days:
    "{a_day}('s|s)": "{a_day}"
  without_days:
    "[just] [for|on|this] (<a_day>['s|s]|monday|tuesday|wednesday|thursday|friday|saturday|sunday|this once) [<part_of_day>['s]]": ""
  new_time:
    "(instead [of <rest>]|<start> (run|start|happen|go off|fire)[s])": ""
  new_action:
    "(instead [of <rest>]|<start> (be|use|uses|is))": ""
  # Leaves the words that tell one routine from another, spelt as its description spells them.
  search:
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
