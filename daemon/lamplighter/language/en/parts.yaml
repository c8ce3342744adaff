# The few words that code reads inside the parts that the tagger has marked, and the answers to our questions.
shapes:
  not_a_grown_up: "(?!(?:mum|mom|dad|parents|guest|nan|gran\\w*)'?s? )"
rules:
  filler: (oh|well|um|uh|er|ok|okay|so|just|please|actually|then|thanks|thank you|now)
  negative: (don't|do not|leave|no|not|that's|it's|never|i'm|we're)
  halt: (stop [it|that]|[that's] enough|quiet|be quiet|shush|hush|shut up|silence|dismiss|cancel|done|got it|i'm (up|awake)|[turn|switch] [it|that] off|ok|okay)
lists:
  thing:
    timer: (timer|countdown)
    alarm: (alarm|wake up [call])
    reminder: reminder
    routine: (routine|automation|schedule|rule)
    phrase: (phrase|shortcut)
  rank:
    all: (all|every|everything|both|each|any|whole lot)
    first: (first|1 st|oldest)
    second: (second|2 nd)
    third: (third|3 rd)
    fourth: (fourth|4 th)
    next: (next|earliest|soonest|earlier|shortest|shorter|upcoming)
    furthest: (later|longest|longer)
    last: (last|latest|newest|previous|[most] recent|most|new)
    other: other
  edge:
    start: ((on|start|starting) time|(come|comes|turn|switch) [it|them] on at)
    end: ((off|end|ending|finish) time|(go|goes|turn|switch) [it|them] off (at|by))

phrases:
  "yes":
    - "[<filler>] (yes|yeah|yep|yup|sure|alright|all right|of course|why not|absolutely|correct|that's right) [go on|go ahead|do (it|that)|do|i am|that would be <word>] [<filler>]"
    - "[<filler>] (ok|okay|please|go on|go ahead|carry on|keep going|continue|more|the rest|do (it|that)|do|sounds good|good idea) [<filler>]"
  "no":
    - "[<filler>] (no|nope|nah|not (now|really|today|tonight)|don't|do not|stop|cancel [it|that]|never mind|nevermind|forget it|nothing|neither|none|[that's] enough|leave (it|them)) [<filler>|<negative> [<rest>]]"
  silence: ["[<filler>] <halt> [<halt>] [<halt>] [<filler>]"]  # these stop a bell even with no tagger
  reserved: [stop, undo, cancel, "yes", "no", never mind, snooze, ok, okay]
  own_room: ["(my|our) room"]  # these mean "here" until they are taught
  thing: ["{thing}", "{thing:things}s"]
  pointing: ["(that|this|those|these|it|them|both|just (set|made))"]
  rank: ["[the] {rank} [of (them|the|my)]"]
  edge: ["{edge}"]
  there: [there]
  edit_adds: [also, too, as well]
  narrowing: ["[and] (but|except|apart from|other than|not|(keep|leave) (the|my))"]
  "off": ["off", out]
  strange_name: ["(the|my|our|all|every|about|called|named) {word}", "(<start>|a|an) {word} <thing>[s]"]
  opens_a_time: [half an, "[a] quarter (of|past|to)", half past, except, but not, apart from]
  has_been: [been, left, "stay[s]", empty, quiet, nobody, "no (motion|movement|1)"]
  waiting: [timer, wait, countdown]  # "for ten minutes" is then a delay
  every: [all, every, everything, both]
  empty: ["[and|or] [the|a|an|my|our]"]
  now: [now, straight away, right away, immediately]
  correction: ["[oh] (no [wait]|wait [no]|[no] sorry|i mean|actually|or rather) [i mean|make (it|that)]"]
  not_a_place: [us, la, nice, reading, here]  # each is a time zone's name too
  clock_time: [time, hour]
  clock_date: [date, "day <end>", day and, what day]
  numbered: ["<start> (number|<thing>) {number} <end>"]
  negated_order: ["(don't|dont|do not|never|not) [you|ever|to] (cancel|delete|remove|clear|stop|pause|change|move|skip|touch|get rid|turn off|switch off)"]
  # Beside accounting.yaml's, these hold a number, a time or a "no", and mean nothing by it.
  harmless: ["(the|my|that|this|a|new|another|which|next|last|first|second) [<word> [<word> [<word>]]] (1|ones)", "<start> [oh|um] (no|nope)", never mind, "second thought[s]", "skip [the|my|that|our]", "(need|want|make|set) 1", "(what|the|a|new) (day|days)"]
  harmless_to_set:
    - "(with|using|by <word> [on]) (his|her|their) (light|lights|lamp)"
    - "((<number>|second|third|couple of) [more|new|separate] <thing>[s]|(and|<start>|second) 1|1 (for|at|more)|a second)"
    - "((don't|dont|do not|not) (let <word> [<word>]|to) (forget|sleep|oversleep|miss)|(i|we) (don't|dont|do not|won't) (forget|oversleep|miss))"
    - "(let <word> know|tell <word>|remind <word>|shout|ring|buzz|beep|alert <word>) (when|once|after)"
  harmless_to_rename: ["(when|if|whenever) (i|we) say"]
  forgetting: ["<start> [<filler>] forget [about]"]
  lived_in: ["(look|seem) (like|as if|as though) (someone|somebody|we|i|people)['s|'re|'m] [is|are|am] [still] ([at] home|in <end>)"]
  at_an_hour: ["at <number>"]
  pictured_time: ["(feel|look|seem|it) like <word> [<word> [<word> [<word>]]] at (sunset|sunrise|dusk|dawn|midnight|noon|night)"]
  whole_home: ["(everywhere|everyone|everybody|all|(the|whole|entire) (house|home|flat|family)|all [the|my|our] (lights|rooms)|every room)"]
  speaker: [me, us, myself, my, i]
  childs_room: ["<not_a_grown_up><owned> (room|bedroom)", "(kids|children's|boys|girls)"]
  children: ["[the|my|our] (kids|children|boys|girls)"]
  bedroom: [bedroom, bed room, nursery, dorm, guest room, master, <owned> room]
  main_bedroom: ["<start> [our|my|the] bedroom <end>", master, main, primary, parents]
  living_room: [living, lounge, "(sitting|family|front|drawing|tv) room", den, snug]
  day_room: [kitchen, dining, diner, study, office]
  spare_room: [guest, spare]
  # Where the speaker says neither AM nor PM, what the lights will do may tell.
  evening: ["(porch|garden|outside|patio|yard|driveway|deck|terrace|balcony|christmas|tree|fairy|cozy|dim|dimmer|relax|dinner|movie|romantic|party|night|bed|bedtime|sleep|close|warm|red|reading)"]
  morning: ["(sunrise|bright|brighter|coffee|kettle|breakfast|focus|concentrate|work|energize|open|office|daylight)"]
  here: ["[over|round|around|out] (here|outside|there|home)", "(my|our|the|this) (area|city|town|house|location|neighbo[u]rhood|time zone)", local, near me]
  # What a question about the sky is after.
  weather_rain: ["(rain[s|y|ing|fall|coat]|drizzl(e|ing)|shower[s]|pour[ing]|wet|dry|umbrella[s]|brolly|waterproofs|wellies)"]
  weather_snow: ["(snow[s|y|ing]|sleet)"]
  weather_frost: ["(frost[y]|freez(e|ing)|icy)"]
  weather_temperature: [cold, chilly, warm, hot, temperature, degrees]
  weather_later: [will, going, gonna, later, need, take, bring, want, forecast, chance, should]
  weather_dawn: [dawn, first light]
  weather_dusk: [dusk, twilight]

rewrites:
  after_a_title:
    "(<filler>|<thing>|too|as well|instead|for (me|now)|from now on|will you|look|scene|<start> (and|so|because) <rest>)": ""
  around_a_message:
    "(<start> [<some>] (remind <word>|reminder|forget) [to|that|about|of|for]|<filler> <end>)": ""
  before_an_action:
    "<start> [then|that means|it means|means|(you|it|that) should|should|i want you to|that|which|to]": ""
  list_name:
    "(the|my|our|list[s])": ""
    "(grocery|groceries|food)": shopping
    "(todo|to dos|things to do|task[s]|chores)": to do
  around_an_answer:
    "(<start> [<filler>|no] [i (meant|mean|said)|make it|call it|let's say|how about|use]|<filler> <end>)": ""
  around_a_phrase:
    "(<start> (<filler>|hey|right|time for|it's)|<filler> <end>)": ""
  around_a_name:
    "(<start> (the|my|our|a|an|some|that)|<thing>[s] <end>)": ""
  # An action is read as if it were asked for now, when "keep it on" would mean "leave it alone".
  action:
    "<start> (keep|leave|have|want) {some} [to] [come|go|be] on": "turn {some} on"
    "<start> (keep|leave|have|want) {some} [to] [go|be] off": "turn {some} off"
    "<start> keep": make
    "(come|comes|goes|go|stay|stays) [back] on": "on"
    "(goes|go|stay|stays) [back] (off|out)": "off"
    "<start> [give (me|them|us)|turn on|put on] (a|some) (dim|low|faint) light[ing]": set the lights to 15 percent
    "([in] there|automatically)": ""
  # Leaves the words that tell one stored thing from another, spelt as its description spells them.
  terms:
    "(wake up|wakeup|waking|woken)": wake
    "(raining|rainy|rains)": rain
    "(snowing|snowy|snows)": snow
    "(stormy|thunder|thunderstorm)": storm
    "(foggy|misty)": fog
    "(someone|somebody|sensor|presence|movement)": motion
    "(dusk|gets dark)": sunset
    dawn: sunrise
    hallway: hall
    "(<thing>[s]|the|my|our|his|her|their|a|an|of|for|that|this|which|with|about|to|at|on|in|it|it's|is|when|whenever|if|i|we|me|you|there|there's|and|thing|up)": ""
    "(light|lights|lighting|turn|turns|turning|switches|switching|make|makes|making|set|sets|comes|come|goes|go|day|every|time|do|does|will|have|from|some)": ""

# What else a routine is called, by its trigger.
also_called:
  once: [sleep]
  away: [away, holiday, vacation, lived, mode]
  daylight: [daylight, circadian, adaptive, follow, following, warmer, cooler, evening]

# For the weather's codes, by the first code of each run.
skies: {"0": clear, "2": partly cloudy, "3": overcast, "45": foggy, "51": drizzly, "61": rainy, "71": snowy, "80": showery, "85": snowy, "95": stormy}
