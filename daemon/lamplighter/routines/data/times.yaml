# Clock times, lengths of time, days and the sun.
shapes:
  hour: '(?:[01]?\d|2[0-4])'
  small_hour: "(?:[1-9]|1[0-2]|noon|midnight)"
  digits: >-
    <hour>[: ][0-5]\d(?::00)?|<hour> (?:oh|o|0) \d|(?:oh |0 )[1-9][0-5]\d|(?:[01]\d|2[0-3])[0-5]\d(?: hours)?|[1-9](?!00)[0-5]\d|<hour>
  not_an_amount: '(?! ?(?:percent|degrees?|kelvin|brightness|volume|hours?|minutes?|seconds?|days?|out of|of|st|nd|rd|th) )'
  date_number: '(?:[12]?\d|3[01])(?: (?:st|nd|rd|th))?|first|second|third|fourth'
  exact_clock: '<hour>:[0-5]\d'
  impossible_clock: '\d+:\d+|\d+ [ap]m|\d+ oclock'
  not_of_stillness: "(?! ?(?:of|with|without) )"
  several_days: '\w*(?:days|weekends|nights)'
  after_a_waking_light: "(?<=sunrise alarm )|(?<=up light )|(?<=a sunrise )"
  more_days: '(?: (?:, )?(?:(?:and|or) )?<weekday>){0,5}'
  not_a_temperature: "(?! ?(?:or|outside|c|f|celsius|fahrenheit) )"

rules:
  week: week
  sleep: sleep
  sleep_on: (for|on)
  and_off: "[turn|switch|put|shut|go] [it|them|that] [back] (off|out) [again]"
  minutes_off: ([a] quarter|<number> minute[s]|5|10|20|25)
  clock: >-
    ((half|<minutes_off>) (past|after) <small_hour>|<minutes_off> (to|before|until) <small_hour>|half <small_hour>|noon|midnight|<digits>)
    <not_an_amount>[ oclock][ am| pm][ sharp| on the dot]
  sure_clock: (<digits> (am|pm|oclock)|half past <small_hour>|quarter (past|to) <small_hour>|noon|midnight)
  unit: (hours|hour|minutes|minute|seconds|second|days|day|h|m|s)
  amount: (<number> and (a|1) half|<number>|a couple [of]|a few|an|a|another <number>|another)
  length: >-
    (half [of] (an|a) (hour|minute)|[a] half hour|[a|1] quarter [of] [an] hour|3 quarters of an hour|
    <amount> [more] <unit>[ and a (half|quarter)| [and] <number> (minutes|minute|seconds)])
  about: (about|around|roughly|approximately|exactly|like|say)
  sun: "[{length:offset} {side}|{shortly} {side}] {event}"
  shortly: (just|shortly|a (bit|little)|soon)
  moment: (<sun>|<clock>[ <part>| tonight| tomorrow[ morning]])
  part: (in the (morning|afternoon|evening|night)[s]|at night[ time]|this (morning|afternoon|evening))
  weekday: (monday|tuesday|wednesday|thursday|friday|saturday|sunday|weekday|weekend|weeknight|school day|school morning)[s][ <part_of_day>]
  weekdays: <weekday>[ [,] [and|or|to|through|thru|until] [on] <weekday>]<more_days>
  part_of_day: (morning|afternoon|evening|night|day)[s]
  month: (january|february|march|april|may|june|july|august|september|october|november|december)
  is_getting: (is getting|is|gets|goes|turns|becomes|grows|starts (to get|getting)|begins to get)

lists:
  side:
    before: (before|ahead of|prior to)
    after: (after|past)
  event:
    sunset: (sunset|the sunset|nightfall|dark|it gets dark|the sun (sets|goes down|has set|has gone down|is down))
    dusk: (dusk|twilight)
    sunrise: (sunrise|the sunrise|daybreak|it gets light|the sun (rises|comes up|is up))
    dawn: (dawn|first light|the crack of dawn)
  turning:
    sunset: >-
      (it <is_getting> dark [outside|out]|the sun (sets|goes down|is (setting|going down|down)|has (set|gone down)|starts (to set|setting|to go down|going down))|
      (night|darkness|dusk|evening) (falls|comes)|the (daylight|light outside) (fades|goes)|it is (sunset|dusk))
    sunrise: >-
      (it <is_getting> (light|bright out|daylight) [outside|out] [again]|the sun (rises|comes up|is (rising|coming up|up)|has (risen|come up)|starts (to rise|rising))|
      (day|dawn) breaks|it (rises|comes [back] up)|it is (sunrise|dawn))

phrases:
  ending:
    - "(and|then|but|,) [then] <and_off> (after|in) {length} <not_of_stillness>"
    - "(and|then|but|,) [then] <and_off> {length} later"
    - "(and|then|but|,) [then] <and_off> (at|by) {moment:until}"
    - "(and|then|but|,) [then] <and_off> <when> {turning:until}"
    - "(and|then|but|,) [then] <and_off> (when|once|after) (it (stops|ends|is over|clears [up]|warms up|cools down)|they (leave|go|are gone)|i leave) [again] <pause>"
  hours:
    - "[only] from {moment:after} (to|until|through) {moment:before}"
    - "[only] between [the hours of] {moment:after} and {moment:before}"
    - "{sure_clock:after} (to|until) {moment:before}"
    - "{event:after} (to|until) {event:before}"
  sun:
    - "[at] [<about>] {length:offset} {side} {event}"
    - "{shortly} {side} {event}"
    - "(at|around|by|come|on) [<about>] {event} [time]"
    - "{every} {event}"
    - "(<when>|as|by the time) {turning:event}"
  delay:
    - "(in|after) [<about>] {length}['s] [time|from now|or so]"
    - "{length} from now"
    - "wait [for] {length} [,] [and] [then|before]"
    - "(set|start|put) a {length} ({sleep} timer (for|on)|[sleep] timer (to|and)|timer {sleep_on:sleep})"
    - "(set|start|put) a {sleep} timer (for|of) {length} [for|on]"
    - "(set|start) a [sleep] timer (for|of) {length} (to|and [then]|then)"
    - "give (me|us) {length} [,] (and [then]|then)"
  clock:
    - "(at|around) [<about>] {clock}"
    - "<when> (it is|it (gets to|turns|hits)|the (clock|time) (strikes|hits|is|reaches|says)) {clock} <not_a_temperature>"
    - "<after_a_waking_light>for {clock}"
    - "(for|by|from|come) {sure_clock:clock}"
  bound:
    - "[but] [only] [<when> it is] (after|past|later than) {moment:after}"
    - "[but] [only] [<when> it is] (before|earlier than) {moment:before}"
    - "until {moment:until}"
  duration:
    - "[but] [just|only] for [the next|<about>|just|only] {length}"
    - "for the next {unit:length}"
  loose_clock:
    - "[for] {sure_clock:clock}"
    - "[for] {exact_clock:clock}"
  days:
    - "[on] [the] {date_number} [of] {month}"
    - "[on] {month} [the] {date_number}"
    - "[,] (except|but not|not|apart from|other than|excluding) [on|at|for] [the] {weekdays:except}"
    - "[but] [only|just] [on|at|for|during|over|from|in] [<every>|this|next|this coming|the|all] {weekdays} [only]"
    - "(during|in|through) the [work|working] {week}"
    - "(later [on]|in a (bit|while|little while)) <pause>"
    - "[the day after] tomorrow [<part_of_day>]"
    - "[<every>] (tonight|today|this (morning|afternoon|evening))"
    - "(<every> <part_of_day> [of the week]|daily|nightly|7 days a week|all week|from now on|always)"
    - "[but] [only] ([late] at night [time]|in the middle of the night|overnight|(in|during) the (<part_of_day>|daytime) [time]|by (day|night)|in daylight) [only]"
  beyond:
    - "<every> (other|second|<length>|<number>|hour|minute|week|month|year|half hour|few)"
    - "(hourly|weekly|monthly|on the hour|at random [times|intervals]|(next|this) (week|month|year)|on my birthday)"
    - "on (christmas [day|eve]|halloween|new year['s|s] [day|eve]|holidays|bank holidays)"
    - "in <amount> (week|month|year)[s]"
    - "at (bedtime|bed time|(dinner|lunch|tea|breakfast|supper)[ ]time)"
    - "at <impossible_clock>"
  evening_action:
    - (porch|garden|outside|patio|yard|backyard|driveway|deck|terrace|balcony|christmas|tree|fairy|cozy|dim|relax|relaxing|dinner|movie|film|romantic|party|night|nightlight|bed|bedtime|sleep|wind down|close|warm|red|reading)
  morning_action:
    - (wake|sunrise|bright|brighten|coffee|kettle|breakfast|focus|concentrate|work|energize|energise|energizing|energising|open|office|daylight)
  switching_off:
    - (off|out|kill|shut)
  plainly_a_time:
    - (<every>|<when>|<number>|<exact_clock>|<start> (on|this|next) <weekday>|<several_days>|tomorrow|daily|nightly|before|after)
  lasting:
    - <while>
  each_time:
    - (whenever|every time|<while>)
  next_time:
    - <next_time>
  a_moment:
    - "<start> (<sun>|{turning:event}|{clock}) [<part>|tonight|tomorrow [morning]] <end>"
  sun_word:
    - "{event}"
  for_now:
    - "(tonight|today|this <part_of_day>|<start> for|in the middle of|in the dark|always)"
    - "<start> [the] (monday|tuesday|wednesday|thursday|friday|saturday|sunday|weekend|weekday|weeknight) [<part_of_day>] <end>"
  figure_of_speech:
    - (for|in) [just] a second
  repeating:
    - (<every>|daily|nightly)
  joint:
    - "(, and then|and then|, then|, and|, but|and|then|but|,)"
  switching:
    - (on|off|out)
