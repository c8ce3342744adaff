# The grammar of time. Some words are read as a run of the `phrases` below, and understanding/time/ gives each its value.

# Applied first, in order, to the words as they were said.
respellings:
  '(?i)(?<![a-z])([ap])\. ?m\b\.?': '\1m'
  '(?i)(?<=\d)([ap])\b(?! (?:half|quarter|m))': '\1m'
  '\u00bd': " 1/2"
  '(?i)(\d+) (?:and )?1/2(?= ?[a-z])': '\1.5'
  '(?i)\b([13])/([24])(?= ?(?:of |an? )*(?:h|min))': '\1 over \2'
  '(?<=\d)/(?=\d)': " slash "
  '(?i)(?<![\d.])(\d\d?) ?[.h] ?([0-5]\d)(?!\d| ?(?:h|min|sec|m\b))': '\1:\2'
  '(?<=\d)-(?=[0-5]\d(?!\d))(?!1[0-2])': ":"
  '(?<=[\dm]) ?[-\u2013] ?(?=\d)': " to "
  "@": " at "
  '(?i)\bo clock': oclock
  "(?i)\\b(it|sun)['\u2019]s\\b": '\1 is'
  "(?i)['\u2019]s\\b": ""

spellings:
  a quarter: [another quarter]
  oclock: ["o'clock", o clock]
  am: [a m]
  pm: [p m]
  noon: [midday, mid day, 12 noon]
  midnight: [12 midnight]
  until: [till, til, up until, up to, up till]
  minutes: [minute, mins, min, m]
  hours: [hour, hrs, hr, h]
  seconds: [secs, sec]
  sunset: [sun set, sundown, sun down]
  sunrise: [sun rise, sunup]
  weekday: [week day, workday, work day, working day, weak day, school day]
  weekdays: [week days, workdays, work days, working days, weak days, school days]
  weeknight: [week night, work night, school night]
  weeknights: [week nights, work nights, school nights]
  monday: [mon]
  tuesday: [tue, tues]
  wednesday: [wed, weds]
  thursday: [thu, thur, thurs]
  friday: [fri]
  saturday: [sat]
  january: [jan]
  february: [feb]
  august: [aug]
  september: [sep, sept]
  october: [oct]
  november: [nov]
  december: [dec]
  every day: [everyday, all days]
  every: [each, every single]
  tomorrow: [tmrw, tomorrows]
  today: [todays]
  tonight: [tonights, tonite]
  night: [nighttime, night time]
  daytime: [day time]
  it is: [its]

amounts: {a: 1, an: 1, another: 1, couple: 2, few: 3, dozen: 12, half: 0.5, quarter: 0.25, quarters: 0.25}
seconds_in: {second: 1, minute: 60, hour: 3600, day: 86400, night: 86400, morning: 86400, evening: 86400, week: 604800, fortnight: 1209600}
day_sets: {weekday: [0, 1, 2, 3, 4], week: [0, 1, 2, 3, 4], school: [0, 1, 2, 3, 4], weekend: [5, 6], weeknight: [6, 0, 1, 2, 3]}
calendar:
  weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
  months: [january, february, march, april, may, june, july, august, september, october, november, december]
ordinals: {first: 1, second: 2, other: 2, alternate: 2, third: 3, fourth: 4, last: -1}

shapes:
  hour: '[01]?\d|2[0-4]'
  digits: '<hour>(?:[: ][0-5]\d(?: 00)?| and [1-5]\d(?= [ap]m )| (?:oh|o|0) \d)?|(?:oh )?<hour>[0-5]\d(?: hours)?'
  under_60: '[1-5]?\d'
  leading_zero: '0[\d:]*'
  fives: "5|10|20|25"
  nth: '(?:[23]0 )?(?:first|second|third|fourth)|(?:[12]?\d|3[01]) (?:st|nd|rd|th)'
  day_number: '<nth>|0?[1-9]|[12]\d|3[01]'
  year: '(?:19|20)\d\d|20 [2-9]\d'
  more_days: '(?: (?:(?:and|or|to|through|thru|until) )?(?:on )?<day_word>)*'

rules:
  unit: (second[s]|minutes|hours|(day|night|week|fortnight|month|year)[s]|mornings|evenings)
  amount: (<number> [and (a|1) (half|quarter)]|[a] (couple [of]|few|dozen)|a[n]|another [<number>]|half [of] [a[n]]|a half|[a|<number>] quarter[s] [of] [an]|<number> over <number> [of] [an])
  measure: (<amount> [more|extra|whole|full] <unit>|hours)
  length: <measure> [[and] <measure> [[and] <measure>]] [and a (half|quarter)|[and] <under_60>]
  clock: ((half|[a] quarter|<under_60> minutes|<fives>) (past|after|to|before|until|of)|<under_60> past|half|) (<digits>|noon|midnight) [oclock] [am|pm]
  sun: "[(<length>|just|shortly|a (bit|little)|soon) (before|ahead of|after|past)] <event>"
  moment: (<sun>|<clock> [in the <part>|at night|tonight|tomorrow [morning]|this <part>])
  day_name: (monday|tuesday|wednesday|thursday|friday|saturday|sunday)
  day_word: (<day_name>|weekday|weekend|weeknight)[s][ <part>[s]]
  days: <day_word><more_days>
  month: (january|february|march|april|may|june|july|august|september|october|november|december)
  coming: (this [coming|upcoming]|[the] (coming|upcoming)|[the] next|last)
  gets: (is getting|gets|goes|turns|becomes|starts (to get|getting))
  timed: (<event>|<digits> (am|pm|oclock)|noon|midnight)
  stretch: (week|weekend|month|year)
  count: (other|second|third|fourth|first|last|<number> [st|nd|rd|th])
  ahead: (to|before|until|of)
  alternate: alternate
  lasting: for
  last: last
  morning: morning
  dark: dark
  when: (when|whenever|once|as [soon as]|by the time)

lists:
  part:
    morning: (morning|breakfast [time])
    afternoon: (afternoon|lunch[ ][time])
    evening: (evening|(dinner|tea|supper)[ ][time])
    night: (night|bed[ ]time)
  event:
    sunset: ([the] sunset|nightfall|dark|it <gets> dark [outside|out]|[the] sun (sets|goes down|has (set|gone down)|is (down|setting|going down)|starts (to set|setting))|(night|darkness) falls)
    dusk: (dusk|twilight)
    sunrise: ([the] sunrise|daybreak|it <gets> light [outside|out] [again]|[the] sun (rises|comes up|has risen|is (up|rising|coming up))|(day|dawn) breaks)
    dawn: ([the crack of] dawn|first light)
  holiday:  # the month and the day
    "1224": (christmas|xmas) eve
    "1225": (christmas|xmas) [day]
    "1226": boxing day
    "1231": new year[s] eve
    "0101": new year[s] [day]
    "0214": valentine[s] [day]
    "0317": (saint|st) patrick[s] day
    "1031": halloween
    easter: easter [sunday|day]
  near: {"2": day after tomorrow, "1": (tomorrow|next day), "0": (today|rest of (the day|today))}
  back: {"2": day before yesterday, "1": yesterday}
  regularly: {hours: hourly, week: weekly, fortnight: "(fortnightly|bi[ ]weekly)", month: monthly, year: (yearly|annually)}
  direction: {earlier: (earlier|sooner|forward|before|prior|early|ago|less), later: (later|back|late|more|longer|extra)}

phrases:
  glue:
    - (at|on|for|in|of|the|a|and|then|by|as|to|from|but|that|my|it|is|be|come|around|about|approximately|roughly|exactly|sharp|like|say|or so|oclock)
    - (max|those days|that day|now|please|time|time is|instead|though|again|later|late|early|this|during|over|all|first thing|on the dot|the stroke of|is up|are up|have passed|onwards|<when> (it is|it (hits|turns|gets to|reaches)|the clock (strikes|hits|says)))
  only: [only, just]
  daily: [every, every day, daily, always, recurring, repeating, 7 days a week, all week, day of the week, from now on]
  part: ["[this] {part}", "{part}s", "(tonight|overnight|middle of the night)", "nightly", "last night", "(daytime|daylight|[the|by] day)"]
  date:
    - "{holiday}"
    - "[the] ({near}|{back})"
    - "[<day_name>] ([the] {day_number} [of] {month}|{month} [the] {day_number}) [{year}]"
    - "[<day_name>] [the] ({nth:day_number}|{last:day_number} day) [day] [of (the|{coming}) month]"
    - "{number:one} slash {number:other} [slash {year}]"
    - "{coming} {day_name}"
    - "[the] end of (the|this) {stretch}"
  weekdays: ["{days}", "[work|working] week", "school morning[s]"]
  spared: ["(except|not|apart from|other than|excluding|bar|but|never) [on|at|for] [the] {days}"]
  period: ["({coming}|[the] rest of (the|this)) {stretch}", "(for|over) the {stretch}", "[throughout|[all] through] [the month of] {month}", "[between] {month} (to|until|through|and) {month:last_month}"]
  clock: ["<clock> [in the <part>|at night]"]
  sun: ["[<when>] <sun>"]
  shift: ["{length} {direction}", "{direction} [by] {length}"]
  length: ["[after|within|wait [for]|<when>|last|past] {length} [from (now|today)]", "({lasting}|over) [the next|the last|the past|the coming|about|just|only] {length}", "{lasting} the (next|coming|whole) {unit:length}"]
  half: [am, pm]
  minutes: ["(half|[a] quarter|<under_60>) (past|to)"]
  cycle:
    - "(every|once (a|an|every|per)) ({length}|{unit})"
    - "(every|alternate) {count} {unit}"
    - "{alternate:count} ({unit}|{days})"
    - "every {count} {days}"
    - "{regularly}"
    - "[every] {count:week} {day_name:days} (of|in) (the|every) month"
  hours: ["(from|between) [the hours of] {moment:after} (to|until|through|and) {moment:before}", "{timed:after} (to|until) {moment:before}"]
  bound:
    - "(not before|not earlier than|no earlier than|never before) {moment:earliest}"
    - "(not after|not later than|no later than|never after) {moment:latest}"
    - "[if it is] (after|past|later than) {moment:after}"
    - "[if it is] (before|earlier than) {moment:before}"
    - "until {moment:until}"
    - "until [the|tomorrow] {morning}"
  darkness: ["(after|in the|[(if|when|while) it is|and it is] [still|already]) {dark} [outside|out]", "(if|when|while) it is [still] (light|daylight|daytime)"]
  # What follows one of these is a day.
  opens: [after, starting, beginning, as of, from, between]
  closes: [until, through, thru, back, returning, before]
  until: [until, through, thru, to, and]

  # Within words that have been found.
  bare_number: ["[for|in|to|at|by|another|about] {number} [more|please]"]
  delay: ["<start> (in|after) <length>", "<length> (from now|later) <end>"]
  for_a_length: [for <length>]
  unit: [<unit>]
  event: ["{event}"]
  a_length: [<length>]
  a_part: ["[to|over|week]{part}[s|ly]"]
  offset: [before, ahead of, after, past]
  ahead: [before, ahead of]
  minutes_off: ["<start> [a] {number} [minutes] ({ahead}|past|after)"]
  military: [<start> (<leading_zero>|oh), hours]
  through: [to, through, thru, until]
  plural: ["(<day_name>|weekend|<part>)s", "weekday[s]", "weeknight[s]", "weekend", week, school, nightly]
  step: [next, last]
  tomorrow: [tomorrow]
  of_today: [this, tonight]
  a_month: [<month>]
  in_months: ["(month|year)[s]"]

rewrites:
  clock: {noon: 12 pm, midnight: 12 am, quarter: "15", "half [past]": 30 past}
