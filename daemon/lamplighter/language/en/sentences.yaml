# The sentences that speech is searched for, in hassil's syntax but with whole words only. Anything else is still heard,
# as free wording, though less well in noise. Case and punctuation do not count, so "7:30 a.m." is "7 30 a m".
#
# The home fills in {room}, {lamp}, {plug}, {scene} and {phrase}. {1_12} is any number from 1 to 12, in digits.

rules:
  please: "[please|(can|could|would|will) you [please]|(i want|i'd like|i would like|i need) [you] to]"
  thanks: "[please|now|for me]"
  want: i want|i'd like|i would like|i need|can i have
  set: set|change|turn|make|put|switch|adjust

  ones: one|two|three|four|five|six|seven|eight|nine
  teens: ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen
  to_59: <teens>|(twenty|thirty|forty|fifty) [<ones>]
  number: "{1_100}|<ones>|<to_59>|(sixty|seventy|eighty|ninety) [<ones>]|(a|one) hundred"

  light: light|lights|lamp|lamps|lighting
  in_here: in here|in this room|in the room
  in_room: (in|of) [the|my] {room}|for the {room}
  named: "[the|my] ({room} [<light>]|{lamp})"
  lights: "<named>|[the|my] <light> [<in_room>|<in_here>]|all [of] the ({room} lights|lights <in_room>)"
  all: "all [the|of the|my] lights|[all] the lights in the [whole|entire] house|everything|the whole house"
  power: "on|off"
  level: <number> [%|percent]|half|full|max|maximum|minimum
  colour: >-
    red|orange|yellow|green|blue|purple|pink|white|violet|cyan|teal|turquoise|magenta|amber|gold|lavender|indigo
    |(warm|cool|soft) white|daylight|(light|dark) (blue|green)
  step: brighter|dimmer|darker|warmer|cooler
  a_bit: "[a bit|a little [bit]]"
  brightness: brightness|light (level|intensity|brightness)|intensity

  span: >-
    <number> (seconds|minutes [[and] <number> seconds]|hours [[and] <number> minutes [[and] <number> seconds]])|(1|one|a) minute [[and] <number> seconds]
    |(1|one|an) hour [[and] <number> minutes|and a half]|half an hour|<number> and a half (minutes|hours)
  span_long: <number> (second|minute|hour)
  clock: "{1_12} [{00_59}|o'clock]|{100_1259}|(<ones>|ten|eleven|twelve) [o'clock|oh <ones>|<to_59>]"
  half_of_day: am|a m|pm|p m|in the (morning|afternoon|evening)
  time: <clock> [<half_of_day>]|(half past|quarter past|quarter to) ({1_12}|<ones>|ten|eleven|twelve)|noon|midnight
  day: tomorrow [morning]|on weekdays|every (day|morning|weekday)|on (monday|tuesday|wednesday|thursday|friday|saturday|sunday)
  a: "[a|an|the|my]"

# After the wake word. Each is under its kind, which says what a mistake would cost where no plan does.
requests:
  lights:
    - <please> (turn|switch|put) <power> (<lights>|<all>|[the|my] {plug}) <thanks>
    - <please> (turn|switch|put) (<lights>|<all>|[the|my] {plug}) <power> <thanks>
    - <please> (turn|switch|put) the (light|lights) <power> (<in_room>|<in_here>) <thanks>
    - <please> (shut off|turn out|kill|activate|deactivate|light up) <lights> <thanks>
    - (<named>|[the] (light|lights) [<in_room>]|<all>|{plug}) <power> [please]
    - (light|lights) <power> (<in_room>|<in_here>) [please]
    - <want> <lights> ([turned] <power>|[to be] <colour>|(at|to be at|set to) <level>|[to be] <step>) [please]
    - <want> ((more|less) light|<colour> (light|lights|lighting)) (<in_room>|<in_here>) [please]
    - <please> <set> (<lights>|<all>) ([to] <colour>|(to|at) <level> [brightness]) <thanks>
    - <want> the (light|lights) (<power>|[to be] <colour>) <in_room> [please]
    - in the {room} (turn|switch) (<power> the (light|lights)|the (light|lights) <power>) [please]
    - <please> <set> the (light|lights) ([to] <colour>|(to|at) <level>) (<in_room>|<in_here>) <thanks>
    - <please> <set> [the] (color|colour) [of <lights>|<in_room>] to <colour> <thanks>
    - <please> <set> <lights> (color|colour) to <colour> <thanks>
    - <please> <set> the [light|lights] (color|colour) to <colour> <in_room> <thanks>
    - <please> (<set>|increase|decrease|raise|lower) [the] <brightness> [of <lights>|<in_room>] to <level> <thanks>
    - <please> (<set>|increase|decrease|raise|lower) [the] <brightness> to <level> <in_room> <thanks>
    - <please> <set> <lights> (brightness|intensity|level) to <level> <thanks>
    - <please> (dim|brighten|lower|raise|(turn|switch) on) <lights> to <level> <thanks>
    - (<named>|lights) ([to] <colour>|(to|at) <level>|<step>) [please]
    - <please> (dim|brighten|lower|turn (up|down)) <lights> <a_bit> <thanks>
    - <please> turn (<lights> (up|down) <a_bit>|the (light|lights|brightness) (up|down) <in_room>) <thanks>
    - <please> (increase|decrease|raise|lower|reduce|turn (up|down)) (the <brightness> [of <lights>|<in_room>]|<named> brightness) <thanks>
    - <please> make (<lights> <a_bit> <step>|(it|the (light|lights)) <a_bit> <step> [<in_room>|<in_here>]) <thanks>
    - <please> (turn|switch) <power> <named> and <named> <thanks>
    - <please> (turn|switch) (<power> <all>|<all> <power>) except [for] the {room} <thanks>
    - <please> (turn|switch) <named> and <named> <power> <thanks>
    - <please> (set|activate|turn on) [the] {scene} scene [<in_room>] <thanks>
  phrase:
    - "{phrase}"
  setting:
    - (<please> (set [up]|start|create|make)|<want>) <a> timer (for|to|of) <span> <thanks>
    - (<please> (set|start|create|make)|<want>) <a> <span_long> timer <thanks>
    - timer [for] <span> [please]
    - <span_long> timer [please]
    - <please> add <span> to (the|my) timer <thanks>
    - (<please> (set [up]|create|make)|<want>) <a> alarm (for|at|to) (<time> [<day>]|tomorrow [morning] at <time>) <thanks>
    - <please> wake me [up] (at <time> [<day>]|tomorrow [morning] at <time>|in <span>) <thanks>
    - alarm (for|at) <time> [<day>] [please]
    - <please> (pause|resume) [the|my] timer <thanks>
    - <please> (mute the microphone|stop listening)
  deletion:
    - <please> (cancel|stop|delete|turn off) [the|my] [<span_long>] timer <thanks>
    - <please> (cancel|delete|turn off) [the|my] alarm <thanks>
    - <please> (cancel|delete) all [the|my] (timers|alarms) <thanks>
  question:
    - what time is it [now|right now|please]
    - (what's|what is|<please> tell me) the (time|date) [now|today|please]
    - what day is it [today]
    - (what's|what is) today's date
    - how (long|much time) is left [on (the|my) timer]
    - what (alarms|timers) (are set|do i have)
    - (what's|what is) the weather [like] [today|tomorrow]
    - (is|are) <lights> <power>
    - what can you do

# Only when the speech is no longer than these. Having few words to pay for, they would otherwise win against any murmur.
short:
  lights:
    - <a_bit> <step> [please]
    - (more|less) [please]
    - <colour>
    - (turn|switch) (it|them) <power>
  reply:
    - undo [that]
    - stop|cancel|never mind

# After a question of ours.
answers:
  reply:
    - (yes|yeah|yep|no|nope|okay) [please|thanks]
    - both|neither|cancel|never mind
  lights:
    - "[in] <named> [please]"
    - <power>|<colour>|<number> [%|percent]

# Just after a request, as the rest of it.
afterthoughts:
  more:
    - (in|and|except|but not) [the] {room} [<light>] [please]
    - (and|except|but not) [the] {lamp} [please]

# Over a reply, and while a bell rings: these need no wake word.
hush:
  stop:
    - "[okay|please] stop [it|please|stop]"
ringing:
  stop:
    - "[okay|please] (stop|cancel|dismiss|turn off) [the] (timer|alarm) [please]"
  snooze:
    - snooze [for <number> minutes]

# Whisper wavers between these and their digits, which is no doubt about what was said.
number_words: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen, fifteen, sixteen,
               seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]

# Read once at the start, and never acted on.
warm_up:
  - Turn off the lights in here.
  - Set the lights to 40 percent, please.
  - Make it warm white and dim the lamp.
  - Are the lights on?
  - Set a timer for 5 minutes.
