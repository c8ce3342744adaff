# Weather, temperature, motion, buttons, and the state of other devices.
shapes:
  and_switch: "(?: switch(?! (?:the|on|off|it|them|everything|all|to|my) ))?"
  lamps: '(?:<name> |(?:the|my|all the) )?(?:\w*lights|lamps|bulbs|strips|spots|plugs|speakers|fans)'
  not_a_noun: "(?! ?(?:to|enough|and warm) )"
  not_a_state: "(?! ?(?:on|off|open|closed|playing|running|lit|dark) )"
  before_a_command: "(?= ?<command>(?:s|es)? )"
  device: "(?:(?:the|my|our) )?(?!<not_in_name> )[^ ,~]+(?: (?!<not_in_place> )[^ ,~]+){0,3}(?: (?:lights?|lamps?))?"

rules:
  any_sky: <sky>
  one_part: (morning|afternoon|evening|night)
  several_parts: <one_part>s
  down: down
  long: long
  holding: holding
  dark: (dark|night [time]|late)
  pitch_dark: dark
  still: "[still|already]"
  out: "[outside|out [there]]"
  weather_is: (it|the (weather|sky|day)) [outside] (is|gets|turns|goes|becomes|is getting|starts (getting|to get)) [really|very|a bit]
  begins: (starts|begins|is starting|has started|started)
  someone: (someone|a person|people|i|we|you|they|something|(the|a) (cat|dog|kids|children))
  enters: >-
    ((walk|come|go|step|get|move|pass|wander|head)[s|es] (into|in to|in|through|past|by|down|up|along|across|onto|on to|near|around in|around|about in|to|out to|out into|out on|out onto|on)|
    <is> (in|inside|on|at|near|(walking|moving [around|about]|detected|seen) (in|through|past|on|down))|am in|(enter|approach|use|pass)[s|es])
  stirs: (((walk|come|go|step|pass)[s|es] (in|by|past|through|near|inside))|(enter|approach|move)[s|es] [around|about]|is (there|around|detected|moving|present))
  there: "([out|up|down|in|over|back|through|around|near] there|out (front|back)|(in|into|inside|near|past|through|on|by) it)"
  motion_seen: >-
    (there is [any|some] (motion|someone)|[any] (motion|presence) [is|gets] (detected|sensed|seen)|
    (you|it) (detect|sense|see|notice|spot|pick)[s] [up] [any] (motion|someone)|motion)
  in: (in|on|at|inside|near|by|from|around)
  no_motion: >-
    (there (is|has been|is been|is not|has not been) (no|any) [more] motion [detected]|there (is|has been|is been) nobody|no motion [is|has been] [detected|sensed|seen]|
    (nobody|nothing) (is|has) [been|moved] [moving|detected|left]|(nobody|nothing) moves|[the] motion (stops|has stopped|ends)|
    (you|it) (do|does) not (detect|see|sense) [any] (motion|someone)|(you|it) (detect|see|sense)[s] no motion)
  nobody: (no motion|nobody|inactivity|stillness|motion|[there being] no motion|someone)
  for_a_while: ((for|in|after) ([more than|over|at least|about|longer than] {length}|a (while|bit))|{length})
  sensor: "[motion] (sensor|detector)"
  fires: (detects|sees|senses|picks up|notices) [any] (motion|someone|something)|[is|gets] (triggered|tripped|activated|set off)|picks (something|someone|motion) up|triggers|trips|fires|goes off|activates
  moves: (is|goes|gets|drops|falls|dips|rises|climbs|reads|says|shows|is at|creeps|sinks|has (gone|dropped|fallen|risen)) [down|up] [to]
  degrees: "[{minus}] ({number} [degrees|degree] [{scale}] [{below_zero}]|{freezing} [point])"
  minus: (minus|negative)
  below_zero: below 0
  freezing: freezing
  the_temperature: "[the] (temperature|temp|thermometer)"
  where: "[{outside}|<in> {place}|{place_word:place}]"
  place_word: (here|upstairs|downstairs)
  outside: (outside|out|outdoor|external)
  indoors: (inside|indoors)
  measured: (it|<the_temperature> <where>|[the] {outside} (temperature|temp)|{name:place} (temperature|temp|sensor)|{name:place})
  switch: (switch|dimmer [switch]|remote [control]|tap|[tap] dial)
  dial: "[the|my|our] [{name:place}] [tap] (dial|knob)"
  turned: (turn|rotate|spin|twist)[s|ed|d]
  button: >-
    [the|a|any|my] ({which} (button|key|1)|(button|key) [number] {which}|button|{name:place} [<switch>['s]] {which} button|{name:place} button|
    [{which} [on|of] the] [{name:place}] <switch>)[ (on|of|in|by) ((the|my) [light|hue] switch|{place}<and_switch>)]
  presses: "[{twice}] ({hold}|(press|push|click|tap|hit)[es|s])"
  hold: ((press|push)[es] and hold[s]|hold[s]|long press[es]|keep pressing) [down]
  held: (held|long pressed|pressed and held) [down]
  twice: (double|triple|twice|2 times|3 times)
  goes: (goes|comes|turns|switches|(is|are|gets|get|has been) (turned|switched|put|left)|powers|shuts)
  occasion: (dinner|lunch|breakfast|supper|work|school|(the|this|my) (movie|film|show|episode|game|match|party|news|meeting))
  person: (i|we|you|someone)

lists:
  sky:
    thunder: ([a] thunderstorm[s]|[a] thunder storm[s]|thunder[ing|s|y] [and lightning|or lightning]|lightning|[a] storm[s|y|ing])
    rain: (rain[ing|y|s]|drizzl(e|es|ing|y)|pour(s|ing) [down|with rain]|wet|[a] (shower[s]|downpour)|chucking it down|bad|miserable|horrible|nasty)
    snow: (snow[ing|y|s]|[a] blizzard|sleet[ing|s])
    fog: (fog[gy]|mist[y])
    cloud: (cloud[y|s] [over]|overcast|grey|gray|gloomy|dull|dreary)
    clear: (sunny|sunshine|clear|nice|fine)
    wind: (wind[y]|blustery|gusty|blowing a gale)
  sun_out:
    clear: the sun (comes out|is (out|shining)|shines)
    cloud: (the clouds (come|roll) (in|over)|the sun goes in)
  compared:
    above: ((above|over|past|beyond)|(more|higher|greater|warmer|hotter) than)
    below: ((below|under|beneath)|(less|lower|colder|cooler) than)
  reaches:
    above: (exceeds|passes|tops|(rises|climbs|goes up|gets up|warms up|heats up) to)
    below: (drops|falls|dips|goes down|gets down|cools [down]) to
    either: (reaches|hits|gets to|is)
  feel:
    freezing: (freezing [cold]|frosty|icy)
    cold: (cold|chilly)
    hot: (hot|warm|boiling)
  scale:
    celsius: (celsius|centigrade|c)
    fahrenheit: (fahrenheit|f)
  which:
    top: (top|first|1|upper|topmost|on|power|big)
    second: (second|2|up|dim up|brighten|brighter|brightness up|plus)
    third: (third|3|down|dim down|dim|brightness down|minus)
    fourth: (fourth|4|off|hue)
    bottom: (bottom|last|lower|lowest)
  wise:
    anticlockwise: ((anticlockwise|counterclockwise)|(anti|counter) clockwise|[to the] left|down)
    clockwise: (clockwise|[to the] right|up)
  power:
    "on": "[back] on"
    "off": "[back] (off|out)"
  state:
    playing: ((starts|start|begins|is|are) playing|starts to play|plays|resumes)
    paused: ((is|are|gets) paused|pauses|stops playing)
    open: (opens|open|(is|are|get|gets) (opened|open)|go up)
    closed: (closes|close|(is|are|get|gets) (closed|shut)|go down|come down)
    "on": (starts [up|running]|is running|lights up)
    "off": (stops [running]|shuts down|is not on)
  verb:
    open: open[s]
    closed: (close|shut)[s]
    paused: pause[s]
    playing: (play|resume|unpause)[s]

phrases:
  dry:
    - "(<when>|after) (it (stops|has stopped|finishes|is not|is no longer) {sky}|the {sky} (stops|ends|has stopped|is over|clears [up]|lifts|passes|lets up|dies down)) <out>"
    - "unless it is {sky} <out>"
  weather:
    - "<when> (<weather_is>|it <begins> [to]|it (start|begin) [to]|it will|it|we (get|have) [some|any]|there is [a|any|some|heavy]) {sky} [heavily|hard|cats and dogs] <out> <not_a_noun>"
    - "<when> [the|a] {sky} (<begins> [falling|to fall]|falls|is falling|comes [in|down]|rolls in|hits|arrives|picks up|sets in|is detected) <out>"
    - "<when> it is a {sky} (day|{one_part:part})"
    - "should it (start [to]|be|get|turn|) {sky} <out>"
    - "<when> {sun_out:sky}"
    - "((on|for) {sky} (days|{several_parts:part})|<every> {sky} (day|{one_part:part}))"
    - "(during [a|the|any]|in case of|in the event of) {sky} [weather]"
    - "in {sky} weather"
    - "<start> {sky} <before_a_switching>"
  temperature:
    - "<when> <measured> <moves> {compared} <degrees> <where> [<indoors>]"
    - "<when> {name:place}['s] {compared} <degrees> <where>"
    - "<start> {name:place} {compared} {number} degrees [{scale}] <not_the_end> <pause>"
    - "should <measured> (go|get|drop|fall|dip|rise|climb) {compared} <degrees> <where>"
    - "<when> <measured> {reaches:compared} [{minus}] {number} (degrees [{scale}]|{scale}) [or {compared}] <where>"
    - "<when> (<the_temperature> <where>|{name:place} temperature) {reaches:compared} <degrees> <where>"
    - "<when> {name:place} (exceeds|reaches|hits) {number}"
    - "<when> <measured> (is|gets|turns|goes|becomes|is getting|feels) [too|really|very|a bit] {feel} <where> [<indoors>]"
    - "<when> (it freezes|there is [a] frost) <out>"
    - "on {feel} (days|nights|mornings|evenings)"
  stillness:
    - "(after|<when> there (is|has been)) {length} (of|with|without [any]) <nobody> [detected] [<in> {place}]"
    - "{length} after ([the] [last] motion [stops]|(everyone|the last person|<someone>) (leaves|leave|has left)) [[<in>] {place}]"
    - "(<when>|after) <no_motion> [<for_a_while>] [<there>|<in> {place}|around] [<for_a_while>] [anymore|any more]"
    - "<start> no motion [<for_a_while>] [<in> {place}] [<for_a_while>] <not_the_end>"
    - "(<when>|after) (everyone|the last person|<someone>) (leaves|leave|has left) (it|there) [<for_a_while>]"
    - "(<when>|after) {name:place}( is| has been|'s been|'s| goes| stays| becomes) (empty|unoccupied|vacant|quiet|still <not_a_state>) [<for_a_while>]"
    - "<when> it (is|has been|is been) (empty|unoccupied) [<for_a_while>]"
    - "<when> {name:place} <sensor> ((sees|detects|has seen) (no motion|nothing|nobody)|(has not (seen|detected)|does not (see|detect|sense)) [any] (motion|someone|anything)) [<for_a_while>]"
    - "<when> {name:place} (has|has had|sees|has seen) no motion [<for_a_while>]"
    - "(<when>|after) (everyone|the last person|<someone>) (leaves|leave|has left|is left|exits|exit|(walk|go)[s|es] out of) {place} [<for_a_while>]"
    - "<when> nobody is using {place} [<for_a_while>]"
  motion:
    - "<when> [the] [{name:place}] <sensor> [<in> {place}] (<fires>)"
    - "<when> <someone> (trigger|trip|set)[s] [off] the [{name:place}] <sensor> [<in> {place}]"
    - "<when> <motion_seen> [detected|moving] [<there>|<in> {place}|{place_word:place}|{outside:place}]"
    - "<when> <someone> (<enters>|<stirs>|is|are|am|(go|come|walk|step|get|head)[s|es]) (<there>|it <pause>)"
    - "<when> <someone> <enters> {place}"
    - "<when> <someone> (<stirs> [{place_word:place}]|(is|goes|comes) {place_word:place})"
    - "<when> {name:place} (is occupied|(detects|senses|sees|has) motion)"
    - "(on|upon|with) [any] motion [<in> {place}]"
    - "(use|have|make|let|set [up]) the [{name:place}] <sensor> [to] <before_a_command>"
    - "motion <in> {place} (should|turns)"
    - "<start> motion [detected] [<in> {place}] (,|then|means)"
    - "<start> {name:place} motion (,|then|means|should|<before_a_command>)"
  button:
    - "<when> <person> {turned} <dial> [{wise}] [in {place}]"
    - "<when> <dial> [is|gets] {turned} [{wise}]"
    - "<when> <person> <presses> <button> [{held}|{down:held}] [{twice}]"
    - "<when> <button> (is|gets) [{twice}] ({held}|pressed|pushed|clicked|tapped|hit) [{twice}]"
    - "<start> [{hold}|press] [the] {which} button [(on|of) {place}<and_switch>] (,|means|to|should|<before_a_command>)"
    - "[a] ({long:held} press|{holding:held} [down]|pressing|pushing|clicking) [of|on] <button> [should|to|will]"
    - "(make|have|let|set [up]|use|program|i want|i would like) <button> [to] <before_a_command>"
  state:
    - "{length} after ({name} <goes>|{lamps:name} (go|come|turn)) {power:state}"
    - "(<when>|after) {lamps:name} (go|come|turn|switch) {power:state}"
    - "(<when>|after|<start> as) {name} (<goes> {power:state}|{state}) [for [more than|over|longer than] {length}]"
    - "<when> {name}( is| are| has been| have been| stays| stay|'s been|'s) {still:already} {power:state} [for [more than|over|longer than] {length}]"
    - "<when> (it|they) (has been|have been|is|are|stays|stay|is left|are left) [left] {power:state} for [more than|over|longer than] {length}"
    - "<when> (it|they) (comes|come|is turned|are turned|turns|turn|gets turned|is switched|are switched) {power:state}"
    - "<when> <person> (turn|switch)[s|es] (it|them) {power:state}"
    - "(<when>|after) <person> (turn|switch|put|shut)[s|es] ({power:state} {device:name}|{name} {power:state})"
    - "<start> should {name} (go|come|turn|switch) {power:state} [,] <before_a_command>"
    - "<start> {name} {power:state} means"
    - "<when> <person> {verb:state} {device:name}"
  darkness:
    - "[but] [only] <when> it is [still|already] {dark} <out>"
    - "~ and {dark} <out>"
    - "[but] [only] (after {dark}|in the {pitch_dark:dark}) <out>"
    - "[but] [only] <when> it is [still] (light|daylight|daytime|not dark) <out>"
  # Known to be beyond us, though they look like motion.
  arriving:
    - "(<when>|after|before|until) (<someone>|everyone|nobody) [am|is|are|has|have|all] [not] (get[s]|come[s]|arrive[s]|go[es]|leave[s]|left|return[s]|at|) [back] (home|the house|for work|from work|to work|to bed|to sleep|in bed|into bed|away|on (holiday|vacation)|at work)"
    - "<when> (i|we) (am|are) out"
  other_trigger:
    - "(whenever|when|if|every time|as soon as|unless|until|in case|<next_time>) <word>"
    - "(once|after|before|the moment) (i|we|you|he|she|they|someone|everyone|nobody)"
    - "once (the|my|our|it|dinner) <word>"
    - "after (the|my|it) <some> (is|are|has|have|ends|finishes|starts|rings|opens|closes|arrives|leave|leaves|go|goes)"
    - "<while> (the|my) <some> (runs|is running|charges|is charging|is open|is unlocked)"
    - "~ or (at|it|someone|there)"
    - "(off|on|out) after <occasion>"
    - "(turn|switch|dim|shut|kill|make|set|put|brighten|change) <some> after <occasion>"
    - "<start> after <occasion> [,] <before_a_command>"
    - "(on (my|our) way (out|home|in)|[up]on arrival|by the time <word>|wait for <word>)"
  not_a_trigger:
    - "if (you (could|can|would|will|please|like|want|wish|are able|do not mind|would not mind|wouldn't mind|get a|have a|must)|[at all] possible|poss|need be|needed|necessary|so|not|any|i (may|could|can|might))"
    - "if (that|it) is (ok|okay|alright|all right|possible|fine|not too much|no trouble|not a)"
    - "if (it is|they are|it|they) [not] [still|already] (on|off|not|are not|aren't) [already] <pause>"
    - "(when|whenever|as soon as|once) (you (can|get a|get the|have a|are ready|are able|are free|like|want)|ready|possible|convenient)"
    - "(as|what|see|check|know|idea|ask|wonder|wondering|tell [me]|even|mind|nice|great|good|lovely|help|it) if"
    - "if (you'd|you'll)"
    - "if (the|my|our) <few> (could|might) (be|go|come)"
    - "after (the|a|that) (day|week|night|morning|shift|drive) (i|we)"
    - "(hate|love|like|can't stand) [it] when"
    - "(when|after) (i|we|he|she|they) (left|went|was|were|came|got)"
    - "before (i|we|someone) (forget|trip|fall|break|stub|go (blind|mad|deaf)|freeze|melt|lose|call[s]|complain[s])"
    - "<start> before (i|we) <few> , (are|is|did)"
    - "(was|were) (fine|better|good|nice) (until|before)"
    - "when (it is|they are) (this|so|that)"
    - "<every> (1|other (light|lamp|bulb|room|1|thing))"
    - "(like|for|of|as|remember|know|tell me|ask) when"
    - "until (i (say|tell)|further notice|it is|they are)"
  two_skies:
    - "{any_sky:first} or [it is|it] {any_sky:second}"
  happening:
    - (when|whenever|every time|as soon as|once)
  while_so:
    - (whenever <name> (is|are))
  there:
    - "[in] there"
  at_that_place:
    - <there>

rewrites:
  there:
    "[in] there": ""
    "(its|it is) (light|lights|lamp)": "the lights"
