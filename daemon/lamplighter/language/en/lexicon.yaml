# The phrase grammar's vocabulary, in hassil's template syntax. A request is a plain command when every word is
# here or is a name, in whatever order. The longest phrase wins. Anything else goes to the model.

# What is wanted. The keys are the words that the model writes too.
wish:
  "on": ["on [again]", come on, back on, "(switched|turned) on", lit, lit up]
  "off": ["off [again]", "back off", "(switched|turned) off", out, "(turn|switch|shut) of", "[can] go dark",
          "no light[s]"]
  bright: [bright, "[to] [(its|their)] [very] (full|max|maximum|highest|brightest|high|fullest) [(power|blast|whack|beam|setting|level|strength|intensity)]",
           "as (bright|high) as (possible|you can|it goes|they go|it gets|it will go|they will go|it'll go|they'll go|it can go|they can go)",
           all the way up, up all the way, right up, "[right] to the top", fully, completely, all the way]
  low: [low, dimmed, "(soft|gentle|subdued|faint)", "down low", "[on] slow speed"]
  minimum: ["[to] [(its|their)] [very] (min|minimum|lowest|dimmest) [(setting|level)]", all the way down, down all the way, right down, "[right] to the bottom", barely on,
            "as (dim|low|dark) as (possible|you can|it goes|they go|it gets|it will go|they will go|it'll go|they'll go|it can go|they can go)"]
  half: ["(half|halfway|half way|medium) [(power|strength)]"]
  90%: ["(nearly|almost|not quite|just (shy of|under|below|short of)) (full|max|maximum) [brightness] [but not quite]"]
  25%: [quarter]
  halved: ["half as bright [as (it is|they are|this|now)]", by half, in half, "half [of] what (it is|they are) [now]"]
  doubled: ["twice as bright [as (it is|they are|this|now)]"]
  brighter: ["[(it's|that's|they're|is|are)] [(a bit|a little|way|far|much|still)] too (dark|dim|low|gloomy)", "[any] (brighter|lighter)", "more (bright|lit)", less dim, less dark, "not [quite] (so|as|that) (dark|dim)", "(more|extra) (light|lights|lighting|brightness)"]
  dimmer: ["[(it's|that's|they're|is|are)] [(a bit|a little|way|far|much|still)] too (bright|harsh|strong|intense)",
           "[any] (dimmer|darker)", softer, "more (dim|dark|low|soft)", "less (bright|lit|light|lighting|brightness|intense)", "not [quite] (so|as|that) (bright|harsh|strong)"]
  up: [up, faster, higher, back up]
  down: [down, slower, lower, back down, minus]
  warmer: [warmer, more warm, yellower, more yellow, "less (blue|cold|cool|white)", "not [quite] (so|as) (cold|cool|blue)", more warmth]
  cooler: [cooler, colder, whiter, bluer, "more (cool|cold|white)", "less (yellow|warm|orange)", "not [quite] (so|as) (warm|yellow|orange)"]
  white: [white, "(plain|pure|regular|normal) white"]
  warm white: [warm, "(warm|soft) white", warm yellow, warmer white]
  neutral white: ["(neutral|natural) [white]"]
  cool white: ["(cool|cold) [white]", "(cooler|crisp|ice) white"]
  daylight: ["(daylight|day light) [white]"]
  candle: ["(warmest|very warm|extra warm) [white]", "candle (light|white)"]
  sky blue: ["(sky|light|baby|ice) blue"]
  navy: ["(navy|royal) blue"]
  lime: [lime green]
  mint: [mint green]
  emerald: [emerald green]
  pink: ["(baby|candy|bubblegum) pink"]
  gold: [golden]
  yellow: ["lemon [yellow]"]
  lavender: [lilac, mauve]
  crimson: [scarlet, ruby, burgundy, blood red]
  blink: ["(blinking|flashing|pulsing|strobing)"]
  loop: ["colour[s] (loop|looping|cycle|cycling)", loop, looping, cycling, colourloop,
         "(loop|cycle|cycling|rotate|looping) [through] [all] [the] [different] colour[s]", "keep changing colour[s]"]
  stop: [stop, end, "[(that's|that is)] enough", "(stop|end|cancel|quit|no more|enough) [(the|that|with the)] (effect|effects|changing colours)", steady,
         "[turn|switch] [the] effect[s] off", "(turn|switch) off the effect[s]"]
  toggle: [toggle]
  open: [open, open up]
  close: [close, closed, close up]
  play: [resume, unpause, "(continue|keep|start|resume|carry on) playing"]
  pause: [pause]
  next: ["[skip to [the]] next [(track|song|one|episode|channel)]", "skip [(this|the|that)] (track|song)"]
  previous: ["[(go back to|back to) the] previous (track|song|episode|channel)", last track, "go back a (track|song)"]
  mute: [mute, silence]
  unmute: [unmute]
  more: [more, some more, even more, keep going, further, again, one more time, once more]
  less: [less, "[(that's|that is)] too (much|far)", not that much, not so much]
  same: [too, as well, also, "[do] [the] same [thing]", likewise, do that, like that, that way, that too, there too, identically]
  instead: [instead]
  other: ["[the] other (one|lamp|light|side)", "wrong (one|lamp|light)"]
  another: ["[try] (something else|something different|another [(one|look)]|a different (one|look))"]
  slightly: ["[a] [(little|tiny|wee)] bit", "a (little|touch|tad|notch|smidge|shade|hair|fraction|step)", slightly, little, one notch, abit]
  much: ["a (lot|whole lot|good bit)", much, way, alot, lots, loads, far, considerably, significantly]
  very: [very, really, super, extra]
  pale: [pale, pastel]
  deep: [deep, vivid, rich]
  once: [once, one time]
  dynamic: [dynamic, dynamically]
  spread: [gradient, "[(as|in)] a gradient"]

look:
  colourful: ["(random|any|multi|mixed|assorted) colour[s]", multicoloured, "any [other] colour you (like|want)"]

# Verbs that carry a wish.
wishing_verb:
  "on": ["light (the|my|this|our)", light up, illuminate, activate, enable, power up, power on, cut on, fire up, start up, engage, ignite]
  "off": [lose, get rid of, kill, cut, extinguish, douse, deactivate, disable, shut, shut down, power down, power off, black out, blackout,
          no more, "(cut|kill|stop) [the] power", terminate, cease, quench, snuff out, disconnect, discontinue, put out, turn out, cut out, shut off]
  brighter: [brighten, brightening, brighten up, lighten, lighten up]
  dimmer: [dim, dimming, dim down, diminish, "(cut|scale) back [on]", cut down on, darken, soften, tone down]
  up: [speed up, ramp up, pump up, amp up, increase, raise, boost, elevate, intensify, amplify, enhance]
  down: [slow down, slow, decrease, reduce, lessen, drop]
  halved: [halve]
  doubled: [double]
  bright: [maximize, maximise, max out]
  minimum: [minimize, minimise]
  warmer: [warm up]
  cooler: [cool down]
  blink: [blink, flash, pulse, strobe]
  toggle: ["hit the light[s]"]
  play: [play]
  close: [draw]

verb: [give, gimme, return, show us, need, want, stick, nudge, can go, can be, needs to be, make sure, be sure, see to it, ensure, transition, turn, switch, set, make, put, change, adjust, bring, get, give me, give us, knock, alter, modify, convert, swap, flip, flick, pop, bump, crank, whack, take, go,
       have, use, start, run, apply, load, recall, select, paint, dial, push, shift, fade, do, try, "(let's|i'll|we'll) have",
       "(i|we) [do] (want|need|would like)", "(i'd|we'd) like", "(can|could|may) (i|we) (have|get)", roll, pull]

frame:
  from: [from]
  to: [to]
  in: ["[(that's|that is|that are|which is|which are|located)] in"]

filler: [the, a, an, my, our, some, at, of, for, by, with, into, inside, be, is to be, should be, being, please, pls,
         should, quick, kindly, thanks, thank you, now, right now, right away, immediately, just, only, quickly, for me, for us, okay, ok,
         turned, switched, hey, hi, hello, um, umm, uh, er, erm, ah, oh, hmm, so, well, yeah, alright, go ahead and, jarvis, alexa, olly, lamplighter,
         "(can|could|would|will) (you|u|we)", would you mind, you to, "let's", "is [it] possible [to]", i guess, i suppose,
         turning, switching, setting, making, putting, changing, how about, what about, maybe, about, around, roughly, even, still,
         nice and, nice, damn, bloody, stupid, smart, hue, philips, again please, back, over, number, plz, ugh, than that, level, levels,
          shade of, tone, area, both, continuously, constantly, nonstop, non stop, repeatedly, forever,
         until i say stop, "without (turning|switching|going) [(it|them)] (off|out)",
         "[that] would be (great|nice|lovely|good|perfect)", can, could, one of, "if (it's not|it isn't|they're not|they aren't) already", "effect[s]", "(slowly|gradually|gently)", time to, "it's time to", mate, though, "(you|we) can",
         "(ok|okay|hey) (google|siri|computer|cortana|bixby)", google, siri, cortana, "[do] remember to", whoa, asap, at once, be so kind as to", "any chance (of|you could)", fairly, quite, exactly]

place:
  here: [here, "(this|the|my|our|current) room", room, "this (place|space|area)", "(whole|entire) room", "where i am", these ones]
  all: [all, every, every light, everything, everywhere, each, "every single", "[(whole|entire)] (house|home|apartment)", "(whole|entire|the|my|our|this) flat", "(whole|entire) place", "the [whole] lot",
        "(every|each) room", "all [(the|of the)] rooms", "(throughout|across|all over) [the (house|home)]"]
  indoors: [indoor, indoors, interior, "inside (lights|the house)"]
  rest: [everything else, everywhere else, "the (rest|others)", "[all] [the] other (lights|lamps|rooms)", "every other (light|lamp|room)", "rest of the (lights|house)"]
  it: [it, them, that, those, these, this, they, there, "(that|this) one", it all, all of it, "that room"]
  them: ["them (all|both)", "(all|both) of (them|those)", those two]
  floor: ["(this|my|our) (floor|storey)", "this level of the house"]
  lights: ["light[s]", "light power", lighting, "bulb[s]", lamps, "light bulb[s]", "[light] fixture[s]", illumination]
  lamp: [lamp]
  plug: ["[(wemo|power|wall)] (plug|socket|outlet)[s]", plug socket, wemo]
  tv: [tv, television, telly]
  speaker: ["speaker[s]", stereo]
  media: [music, playback, media, song, track, audio]
  fan: ["fan[s]"]
  cover: ["blind[s]", "curtain[s]", shades, "shutter[s]", drapes]
  thermostat: [thermostat, heating, heat, ac, aircon, "air (con|conditioning|conditioner)"]

aspect:
  brightness: ["[(its|their)] brightness", intensity, luminosity]
  colour: ["[(its|their)] colour[s]", "(different|another|other|new) [light] colour[s]", "colour temperature", warmth]
  temperature: [temperature, temp]
  volume: ["[(its|their)] volume", sound]
  setting: [speed, position, source, input]
  scene: [scene, mode, look, preset, theme]

# Wishes that also say what they are for.
sound:
  up: [louder, "[(is|it's)] [(way|far|a bit)] too quiet"]
  down: [quieter, "[(is|it's)] [(way|far|a bit)] too loud"]

link:
  and: [and, then, and then, plus, as well as, along with, and also, while]
  but: [but]
  except: ["except [for]", apart from, other than, besides, excluding, aside from, "but not", not, save for, without,
           with the exception of, instead of, rather than]
  keep: [leave, keep, leaving, keeping]
  alone: [alone, "as (it is|they are|is)", untouched, unchanged, excepted, excluded, "the way (it is|they are)"]
  dont: ["(don't|do not|never) [touch]"]
  correction: ["no", nope, sorry, "i (mean|meant|said)", actually, wait, oops, rather, or rather, "(scratch|make) that", hang on,
               "not that one"]
  cancel: [never mind, nevermind, forget it, forget that, cancel, cancel that, no thanks, no thank you, leave it]

# These parse, and mean something else. They are left to the model.
unknown: [no need, "half [of] the (lights|lamps)", "(i|we) like that", "(so|that) (bright|dim|dark)", "no (brighter|dimmer|darker|warmer|cooler)", "(can|could|would|will) you not", please no, "(don't|do not) (need|want)", flat out, come off, "get [down] off", out of,
          "i only (want|need)", the only, no other, let there be, "light the way", "in a (while|bit)"]

# Alone, with no verb, no place and no conversation, these wishes are more likely talk than orders.
too_bare: ["on", cool white, warm white, bright, low, half, minimum, neutral white, open, close, play, next, gold, rose, mint, sky blue, toggle]

undo: ["(undo|revert|reverse) ([(all|both) [of]] (that|it|this|those|them|those changes)|everything|all|both|it all|them all|them both)",
       "undo [the last (one|thing|change|command|two)]", "revert [the lights]", go back,
       "(put|change|set|switch) (it|them|that|everything|the lights|all [of] that|it all) back [[to] (how|the way|as|what) (it was|they were)] [before]",
       "[[go] back to] (how|the way) (it was|they were) [before]", "[go] back to (how|the way|what) (it was|we had|i had) [before]", "[go] back to before", "take (that|(that|the) last (one|change)) back",
       "restore (it|them|the lights|the previous (setting|settings|state|lighting))"]

# Never taken for a misheard name, and refused unless the home has one.
absent:
  room: ["floor (above|below)", "(that|other) floor", attic, loft, basement, cellar, shed, greenhouse, sauna, balcony, pantry, nursery, gym, barn, library, conservatory,
    studio, closet, wardrobe, lobby, kitchen, garage, office, study, "bathroom[s]", "bedroom[s]", hall, hallway, corridor, landing,
    stairs, staircase, porch, patio, terrace, deck, garden, yard, backyard, driveway, lounge, den, playroom, workshop, laundry, toilet,
    washroom, pool, veranda, sunroom, mudroom, ensuite, foyer, carport, gazebo, treehouse, upstairs, downstairs, outside, larder, cloakroom,
    "(living|dining|guest|spare|laundry|utility|games|game|play|sitting|drawing|family|music|boiler|sun|tv|kids|media|front|back) room",
    "(guest|spare|kids|childrens|babys|neighbours) (bedroom|bathroom|toilet|kitchen|garden|house)"]
  barrier: [lock, unlock, arm, disarm, lock up, gate, garage door]
  appliance: [vacuum, vacuum cleaner, hoover, roomba, robot, oven, stove, hob, grill, microwave, dishwasher, washer, washing machine,
    dryer, fridge, freezer, kettle, toaster, coffee, "coffee (machine|maker|pot)", computer, laptop, printer, phone, wifi, router,
    bluetooth, radio, alarm, timer, car, engine, "door[s]", "(front|back) door", "window[s]", camera, "sprinkler[s]",
    tap, water, shower, bath, boiler, heater, torch, flashlight, screen, monitor, xbox, playstation, iron, humidifier, news, podcast, gas]

# Questions are read with these, the places and the fillers.
question:
  opener: [any, anything, i wonder, "(i'd like|i want) to know", let me know, is, are, was,
           "were (the|my|our|any|all|there|they|those|these)", "(did|have) (i|we|you|anyone|anybody|someone|somebody)", "what[s]", "which", "how", "hows", "where",
           "(tell|show) me", check, do you know, list, "do (i|we) have", has, does]
  filler: [wonder, doing, is, are, was, were, it, there, if, whether, what, which, how, still, currently, at the moment, left, leave, turned, switched,
           turn, switch, set, got, have, i, we, you, do, does, forget to, remember to, showing, available, one, ones,
           rooms, many, status, state, or, like, current, can i use, "(tell|show) me", exactly, already, reading,
           "(anyone|anybody|someone|somebody) (leave|left|turn|turned|switch|switched)"]
  any: [any, anything, anywhere]
  "on": ["on", lit, running, burning, going, unlocked, open, playing, "on or off", "off or on", "off", out, locked, closed, shut]
  level: [bright, dim, brightness, level, percent, percentage, volume, loud, speed, position, fast]
  colour: ["colour[s]", colour temperature]
  temperature: [temperature, temp, "how (warm|cold|hot|cool|chilly)", degrees]
  motion: [anyone, anybody, someone, somebody, motion, movement, occupied]
  reachable: [unreachable, offline, reachable, online, not responding, responding, not working, working, connected, disconnected]
  abilities: ["(do|change|show|support|go) colour[s]", dimmable, be dimmed, can]
  where: [where]
  state: [input, source]
  scenes: ["scene[s]", looks]
  help: ["what [else] (can|do) you do", "what can i (say|ask [you]|tell you) [to do]", "how do (you work|i use you)",
         what are you able to do, "what (can|do) you (control|help with|help me with)", help]
