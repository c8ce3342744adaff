# Clock times, lengths of time, days and the sun.
amounts: {a: 1, an: 1, another: 1, couple: 2, few: 3, half: 0.5, quarter: 0.25, quarters: 0.25}

calendar:
  weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
  day_sets: {weekday: [0, 1, 2, 3, 4], week: [0, 1, 2, 3, 4], school: [0, 1, 2, 3, 4], weekend: [5, 6], weeknight: [6, 0, 1, 2, 3]}
  months: [january, february, march, april, may, june, july, august, september, october, november, december]
  ordinals: [first, second, third, fourth]
  holidays: {christmas_eve: [12, 24], christmas: [12, 25], boxing_day: [12, 26], new_years_eve: [12, 31], new_year: [1, 1],
             valentine: [2, 14], patrick: [3, 17], halloween: [10, 31]}
  days_in: {day: 1, night: 1, evening: 1, morning: 1, week: 7, fortnight: 14, month: 30, year: 365}

rewrites:
  clock: {noon: 12 pm, midnight: 12 am, quarter: "15", half: 30 past}

shapes:
  leading_zero: '0[\d:]*'
  not_after: "(?! ?after )"
  not_on_the: "(?<!on the )"
  hour: '(?:[01]?\d|2[0-4])'
  small_hour: "(?:[1-9]|1[0-2]|noon|midnight)"
  digits: >-
    <hour>[: ][0-5]\d(?::00)?|<hour> (?:oh|o|0) \d|(?:oh |0 )[1-9][0-5]\d|(?:[01]\d|2[0-3])[0-5]\d(?: hours)?|[1-9](?!00)[0-5]\d|<hour>
  not_an_amount: '(?! ?(?:percent|degrees?|kelvin|brightness|volume|hours?|minutes?|seconds?|days?|out of|of(?! the <part_of_day> )|st|nd|rd|th|<fraction>|<counted>) )'
  fraction: '(?:quarter|third|fourth|fifth|eighth|tenth)s?|\d+ ths?(?! of <month> )'
  counted: "ends?|sides?|corner|notch(?:es)?|steps?|clicks?|lumens|watts|stage|point"
  after_oclock: "(?<=oclock )"
  after_on: "(?<= on )"
  after_off: "(?<= off )|(?<= out )"
  not_an_adjective: "(?! ?(?:light|lights|lighting|white|setting|settings|look|mode) (?:$|,|please |in ))"
  not_of_something: "(?! ?of )"
  before_a_look: "(?= ?(?:light|bright|full|dim|red|orange|yellow|green|blue|purple|pink|white) )"
  before_a_switching: '(?= ?, (?!.* it ).+ (?:on|off) $)'
  nth_day: '(?:[23]0 )?(?:first|second|third|fourth)|(?:[12]?\d|3[01]) (?:st|nd|rd|th)'
  date_number: '<nth_day>|(?:[12]?\d|3[01])(?! ?(?:am|pm|oclock) )'
  year: '(?:19|20)\d\d|20 [2-9]\d(?! ?(?:am|pm) )'
  not_after_a_weekday: '(?<!monday )(?<!tuesday )(?<!wednesday )(?<!thursday )(?<!friday )(?<!saturday )(?<!sunday )'
  not_a_range: "(?! ?(?:to|through|thru|until) )"
  not_a_date: '(?! ?(?:the )?(?:\d+|first|second|third|fourth) )'
  not_morning: "(?! ?morning )"
  before_a_time: "(?= ?(?:$|[,~]|at |to ))"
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
  and_off: "([turn|switch|put|shut|go] [it|them|that] [back] (off|out) [again]|stop (it|them))"
  minutes_off: ([a] quarter|<number> minute[s]|5|10|20|25)
  clock: >-
    ((half|<minutes_off>) (past|after) <small_hour>|<minutes_off> (to|before|until) <small_hour>|half <small_hour>|noon|midnight|<digits>)
    <not_an_amount>[ oclock][ am| pm][ sharp| on the dot]
  sure_clock: (<digits> (am|pm|oclock)|half past <small_hour>|quarter (past|to) <small_hour>|noon|midnight)
  few_minutes: (5|10|15|20|30)
  wait: >-
    (wait|hang on|hold on|hold off|count [down]|(give|leave|allow) (it|that|things|me|us|them|him|her|(the|my|our) <word>)|let|allow)
    [for|about|around]
  and_then: "[,] (and [then]|then|after that|before [you])"
  have_passed: (has|have|is|are) (passed|gone by|elapsed|up|over)
  unit: (hours|hour|minutes|minute|seconds|second|days|day|h|m|s)
  amount: (<number> and (a|1) half|<number>|a couple [of]|a few|an|a|another <number>|another)
  length: >-
    (half [of] (an|a) (hour|minute)|[a] half hour|[a|1] quarter [of] [an] hour|3 quarters of an hour|
    <amount> [more] <unit>[ and a (half|quarter)| [and] <number> (minutes|minute|seconds)])
  about: (about|around|roughly|approximately|exactly|like|say)
  sun: "[{length:offset} {side}|{shortly} {side}] {event}"
  shortly: (just|shortly|a (bit|little)|soon)
  moment: (<sun>|<clock>[ <part>| tonight| tomorrow[ morning]])
  part: (in the (morning|afternoon|evening|night)[s]|at night[ time]|(this|that) (morning|afternoon|evening))
  weekday: (monday|tuesday|wednesday|thursday|friday|saturday|sunday|weekday|weekend|weeknight|school day|school morning)[s][ <part_of_day>]
  weekdays: <weekday>[ [,] [and|or|to|through|thru|until] [on] <weekday>]<more_days>
  part_of_day_plural: (mornings|afternoons|evenings|nights)
  part_of_day: (morning|afternoon|evening|night|day)[s]
  month: (january|february|march|april|may|june|july|august|september|october|november|december)
  morning: morning
  day_name: (monday|tuesday|wednesday|thursday|friday|saturday|sunday)
  dated: "[<day_name> [,]] ([the] <date_number> [of] <month>|<month> [the] <date_number>)[ [,] <year>]"
  nth: "[<day_name>] the <nth_day>[ of (this|next|the) month]"
  a_holiday: "{holiday}"
  stretch: (day|night|evening|morning|week|fortnight|month|year)[s]
  a_date: >-
    (<dated>|<nth>|<a_holiday>|[this coming|this|next|coming|the coming|the next|last] <day_name>[ (this|next) week]|[the] day (after tomorrow|before yesterday)|
    tomorrow|yesterday|today|tonight|next (week|month)|the end of (the|this) (week|month)|(the|this|next) weekend)
  which_stretch: ([the rest of] this|the rest of the|next)
  week_or_month: (week|month)
  is_getting: (is getting|is|gets|goes|turns|becomes|grows|starts (to get|getting)|begins to get)

lists:
  holiday:
    christmas_eve: (christmas|xmas) eve
    christmas: (christmas|xmas)[ day]
    boxing_day: boxing day
    new_years_eve: new year['s|s] eve
    new_year: "[the] new year['s|s][ day]"
    valentine: valentine['s|s][ day]
    patrick: (saint|st) patrick['s|s] day
    halloween: halloween
  past: {after: (past|after), before: (to|before|until)}
  days_ahead: {"2": after tomorrow, "1": tomorrow, "0": (today|tonight|this (morning|afternoon|evening))}
  days_ago: {"2": before yesterday, "1": yesterday}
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
      (it <is_getting> dark [outside|out]|[the] sun (sets|goes down|go down|set|is (setting|going down|down)|has (set|gone down)|starts (to set|setting|to go down|going down))|
      (night|darkness|dusk|evening) (falls|comes)|the (daylight|light outside) (fades|goes)|it is (sunset|dusk))
    sunrise: >-
      (it <is_getting> (light|bright out|daylight) [outside|out] [again]|[the] sun (rises|rise|comes up|come up|is (rising|coming up|up)|has (risen|come up)|starts (to rise|rising))|
      (day|dawn) breaks|it (rises|comes [back] up)|it is (sunrise|dawn))

phrases:
  period:
    - "(from|between) ({dated:first}|{nth:first}) (to|until|through|and) {a_date:last}"
    - "<not_after_a_weekday>[but] [only|just] ([up] until|through|up to) [and including] {a_date:last} <not_morning>[<part_of_day>]"
    - "(from|between) {month} (to|until|through|and) {month:last_month} <not_a_date>"
    - "(starting|beginning|as of|from) [on|from] {a_date:first} <not_a_range>[on|onwards]"
    - "[but] [only|just] (in|during|[all] through|throughout|all|for [all|the whole|the rest] [of]) [the month of] {month} [(and|to|through) {month:last_month}] <not_a_date>"
    - "[but] [only|just] [for|all] {which_stretch} {week_or_month} [only]"
    - "[but] [just|only] for [the next|the coming|about] {amount} [whole] {stretch}"
    - "for the (next|coming|whole) {stretch}"
  ending:
    - "(for|<after_on>) {length} [,] (and [then]|then) [and] <and_off> <pause>"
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
    - "<start> {event} <before_a_switching>"
    - "(<when>|as|by the time) {turning:event}"
  delay:
    - "(in|after) [<about>] {length}['s] [time|from now|or so|<have_passed>]"
    - "{length} from now"
    - "(when|once|as soon as) {length} <have_passed>"
    - "wait [for|about] {length} [<and_then>]"
    - "<wait> {length} [or so|pass|go by] (<and_then>|[,] <before_a_command>)"
    - "<start> [<filler> [,]] [timer] {length} ([more] <and_then>|later|[,] <before_a_command>)"
    - "<start> timer [for] {length} <not_the_end>"
    - "{length} later <pause>"
    - "<after_off> {length} <end>"
    - "in {few_minutes:length} (<pause>|<before_a_command>)"
    - "(set|start|put) a {length} ({sleep} timer (for|on)|[sleep] timer (to|and)|timer {sleep_on:sleep})"
    - "(set|start|put) a {sleep} timer (for|of) {length} [for|on]"
    - "(set|start) a [sleep] timer (for|of) {length} (to|and [then]|then)"
  clock:
    - "(at|around) [<about>] {clock}"
    - "((at|on) the stroke of|no later than) {clock}"
    - "<when> (it is|it (gets to|turns|hits)|the (clock|time) (strikes|hits|is|reaches|says)) {clock} <not_a_temperature>"
    - "<after_a_waking_light>for {clock}"
    - "(for|by|from|come) {sure_clock:clock}"
  bound:
    - "[but] [only] [<when> it is] (after|past|later than) {moment:after}"
    - "[but] [only] [<when> it is] (before|earlier than) {moment:before}"
    - "until {moment:until}"
    - "until [the|tomorrow] {morning:until}"
  duration:
    - "[but] [just|only] for [the next|<about>|just|only] {length} <not_of_something>"
    - "<after_on> {length} <end>"
    - "{length} of <before_a_look>"
    - "for the next {unit:length}"
  loose_clock:
    - "[for] {sure_clock:clock}"
    - "[for|from] {exact_clock:clock}"
  days:
    - "[on] {dated:date}"
    - "on {a_holiday:date} [<part_of_day>]"
    - "(on|for) {nth:date} <before_a_time>"
    - "[,] (except|but not|not|apart from|other than|excluding) [on|at|for] [the] {weekdays:except}"
    - "(<every> <part_of_day>|daily) (but|bar) [on] {weekdays:except}"
    - "[but] [only|just] [on|at|for|during|over|from|in] [<every>|this|next|this coming|the|all] {weekdays} [only]"
    - "(during|in|through) the [work|working] {week}"
    - "(later [on]|in a (bit|while|little while)) (<pause>|<before_a_command>)"
    - "(<after_oclock>|~ of the) (morning|afternoon|evening)"
    - "(first thing in the|come|that) (morning|afternoon|evening)"
    - "[the day after] tomorrow [<part_of_day>]"
    - "[<every>] (tonight|today|this (morning|afternoon|evening))"
    - "(<every> <part_of_day> [of the week] <not_an_adjective>|daily|nightly|7 days a week|all week|from now on|always)"
    - "[but] [only] ([late] at night [time]|in the middle of the night|overnight|(in|during) the (<part_of_day>|daytime) [time]|by (day|night)|in daylight) [only]"
  beyond:
    - "<every> (other|second|<length>|<number>|hour|minute|week|month|year|half hour|few)"
    - "(hourly|weekly|monthly|on the hour|at random [times|intervals]|(next|this) (week|month|year)|on my birthday)"
    - "on [bank] holidays"
    - "in <amount> (week|month|year)[s]"
    - "at (bedtime|bed time|(dinner|lunch|tea|breakfast|supper)[ ]time)"
    - "at <impossible_clock>"
  # A length of time that no clause took. Were it passed on, its number would be read as a level.
  loose_length:
    - "(<number> [more] (minutes|hours|seconds)|(an|1|half|quarter) hour|count to <number>) <not_of_something>"
  fading:
    - (over|across|fade|fades|fading|slow|slowly|gradual|gradually|gently|transition|ramp|ease|take|takes|taking|lasting|sunrise|sunset)
  prolonging:
    - "(leave|keep) <some> on [for] (another|<number> more|a few more)"
  # The time describes a thing: "a 2 am snack".
  determiner:
    - (a|an|the|my|our|his|her|your|that|those|these|some|give me) <end>
  goes_on_as_a_request:
    - "<start> (<end>|,|~|<not_in_place>|<weekday>|each|daily|this|next|with|over|sharp|so)"
  themed:
    - "<start> [<word>] (lighting|theme|themed|vibe|vibes|colours|decorations|celebration|celebrations|feel|look) <pause>"
  occasion:
    - "(for|like|it is|happy|celebrate|celebrating) [the] <end>"
  any_clock:
    - (<sure_clock>|<exact_clock>)
  names_what_to_turn_on:
    - "(<start>|,|and) <polite> (turn|switch|put|stick|pop) <end>"
  any_moment_now:
    - "in a (minute|second) <end>"
  by_night:
    - "(overnight|at night)"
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
    - "(wait|hang on|hold on|give me|give it) a (second|minute) [,] <end>"
  repeating:
    - (<every>|daily|nightly)
  # Within a clause that has been found.
  day_of_a_month: ["{date_number} [of] {month} [[,] {year}]", "{month} [the] {date_number} [[,] {year}]", "{nth_day:date_number}"]
  a_holiday: ["{holiday}"]
  earlier_day: ["{days_ago}"]
  far_off: ["{amount} {stretch}"]
  a_day_name: ["{day_name}"]
  past: [last, ago]
  next_week: [next week]
  a_month: [month]
  names_a_month: [<month>]
  a_weekend: [weekend]
  the_end: [end]
  just_morning: [<start> morning <end>]
  and: [and]
  a_unit: [<unit>]
  by_day: [daytime, daylight, "(the|by) day <not_after>"]
  minutes_off: ["{past}"]
  meridiem: [am, pm]
  military: ["<start> (<leading_zero>|oh)", hours]
  near_day: ["{days_ahead}"]
  each_week: [<every>, <several_days>, "<part_of_day_plural>"]
  each_day: [<every>, daily, nightly, always, now on, week, "<part_of_day_plural>", at night]
  through: [to, through, thru, until]
  opens_with_on: [<start> on]
  opens_with_for: [<start> for]
  opens_with_if: [<start> if]
  opens_with_in: [<start> in]
  in_the_dark: [<start> in the dark <end>]
  overnight: [overnight]
  an_order_follows: ["<start> , turn"]
  before_a_level:
    - "at <number> percent [<rest>] (and|,) [the] <word> [<word>] <end>"
    - "<not_on_the> (heating|thermostat|temperature|volume) <end>"
  joint:
    - "(, and then|and then|, then|, and|, but|and|then|but|,)"
  switching:
    - (on|off|out)
