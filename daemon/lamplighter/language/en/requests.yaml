# The turns of phrase that decide how a request is read. lexicon.yaml has what its words mean.
shapes:
  digit: '\d|10'
  tint: "(?:red|orange|yellow|green|cyan|blue|purple|pink|coloured)"
  one_lamp: "(?<!lights )"
  no_clock: "(?! ?(?:past|to|of an|of the way|hour) )"
  not_a_clause: "(?! ?(?:to(?! be )|back|painted|tidied|cleaned) )"
  not_a_way: "(?! ?(?:up|down|dimmer|brighter|lower|higher|less|off) )"
  no_wish: "(?!(?:.* )?(?:to|be|turned|off|so|too|that|this|red|blue|bright|dim) )[^,~]+?"

  no_subject: "(?! ?(?:the|my|our|his|her|their|in|for|i|i'm|we|you|it|he|she|they|lamps?|1|ones) )"

rules:
  person: (i|we|he|she|i'm|we're|he's|she's|they're|i've|we've|it's)
  do_not: (don't|dont|do not)
  lights: (light|lights|lighting|lamp|lamps)
  unwanted: ((i|we) (don't|dont|do not|no longer) (want|need)|[there's|there is] no need [for|of])
  somewhere: "(in|on|upstairs|downstairs|outside) [<no_wish>]"
  span: "({number:count}|{half} (a|an)|a|an) {unit}[s]"
  half: half
  wishing: ((i|we) (only|just) (want|need)|(i|we) (want|need) only|(leave|keep) (only|just))
  setting: (level|brightness|colour)
  own_room: (room|bedroom)
  power: (on|off)
  tag: (right|isn't it|aren't they|is it|are they|yeah)
  or_not: or (on|off|not)
  order: (turn|switch|make|set|put|dim|brighten|change|give|light|start|activate|lower|raise|kill|shut|cut|do|use)
  opening: (<order>|stop|undo)
  one_or_two: "<word> [<word>]"
  the: (the|my|our|that|this|these|those)
  so: (so|too|way|far|very|rather|still|really|a bit|getting)

lists:
  unit: {second: (second|sec), minute: (minute|min), hour: hour}
  nth: {"0": (first|former), "1": second, "2": third, "3": fourth, last: (last|latter)}
  fraction: {"10": (a|1) 10 th, "20": (a|1) 5 th, "25": "(a|1) quarter", "33": (a|1) third, "67": 2 thirds, "75": "3 quarter[s]"}
  felt: {cold: (cold|chilly|freezing|nippy|shivering), hot: (hot|boiling|roasting|sweating)}

rewrites:
  # Roundabout ways of asking, and what they come to.
  paraphrase:
    "<start> <unwanted> [any|the] [more] <lights> [on] [{somewhere}] [now|anymore|any more] <end>": "turn off the lights {somewhere}"
    "<start> <unwanted> (the|my) {no_wish} (on|{lights} [on]) [now|anymore|any more] <end>": "turn off the {no_wish} {lights}"
    "<start> <unwanted> {some} <tint> (anymore|any more|any longer) <end>": "make {some} warm white"
    "<start> (right [so|then]|computer) {opening}": "{opening}"
    "<start> in {no_wish:place} {wishing} {no_wish} on <end>": "{wishing} {no_wish} on in {place}"
    "<start> <wishing> {no_wish} on [{somewhere}] [[and] nothing else] <end>": "turn on {no_wish} {somewhere} and turn off the rest"
    "<start> nothing on {somewhere} (but|except|apart from) {no_wish} <end>": "turn off the lights {somewhere} and turn on {no_wish}"
    "<start> [the] same {setting} (in|for|on) {some:place} as": "make {place} the same {setting} as"
    "<start> 1 of {some:things} (is|has gone) [still] {one_or_two:state} {order} (that 1|it)": "{order} {things} that are {state}"
    "(swap|change|replace) the {tint} (for|to|with)": "make the {tint} 1"
    "(room|rooms) (other than|except|but|apart from) this 1": "room except this room"
    "add {number} percent [brightness] to": "brighten by {number} percent"
    "{fraction} <no_clock>": "{fraction} percent"
    "another {number} percent <not_a_way>": "up by {number} percent"
    "<start> [the] {word} [says (he|she)] (wants|would like) (his|her) {own_room} <not_a_clause>": "make {word}'s {own_room}"
    "(take|knock|shave) {number} (percent|points) off": "dim by {number} percent"
    "{digit} out of 10": "{digit}0 percent"
    "[to|at|on] level {digit} <end>": "brightness to {digit}0 percent"

phrases:
  # --- Commands
  fade:
    - "(over|across|during|within|taking) [the (next|course of)|a period of|about] <span>"
    - "(with|using|in) a <span> (fade|transition)"
  slowly: [slowly, gradually, fade]
  # A sentence that ends in one of these has not ended.
  dangling: [the, a, an, my, to, and, but, or, in, at, of, for, with, except, um, umm, uh, er, erm, turn, make, set, switch, and then]
  awaits_a_place: [the, my, in]
  may_go_on: [then, when, whenever, if, every, like, is]
  wanting: ["(start|run|give|need|want|<start> light) <word>"]  # with no other wish, these mean "on"
  lights_please: ["[<some>] (light|lights) please"]  # and so do these, out of the blue
  stop_the_lights: ["[please] (stop|end) [<some>] (light|lights|lighting) [<some>]"]  # with nothing moving: off
  also_denies: ["no"]  # between "and" and a place, it means "off"
  also_says_where: [up, down, out]
  white: [white]
  percent: [percent]
  dark: [dark, darker]
  minus: [minus, negative]
  before_a_count: [the, all, both, those, these]
  scene: [scene, seen, activate]
  article: [<the>, a, an, some, any]
  stopping: ["(stop|end|enough [of]) [<the>]"]  # a scene that is running may then be in any room
  effect: [effect, effects, animation]
  before_a_goal: ["(to|at|2) [<word>]"]  # "down to 20" is not "down by 20"
  before_a_level: [to, at, brightness, intensity, setting]
  needs_its_apostrophe: ["light's", "we're"]
  # CSS names that are not light, or that are more often just words.
  no_colour: [black, gray, grey, brown, snow, tan, linen, peru, chocolate, tomato, wheat, silver]
  beyond_a_room: [everything, everywhere, house]
  # In a home with a thermostat, someone who is cold wants heat, and not a warmer white.
  body_heat: ["<start> [<word>] (i'm|i am|we're|it's|it is) [<so> [<so>]] {felt} [[<word>] here|in (this|the) (room|house)] [please|now|today|tonight] <end>"]

  # An order's reason opens like this, and has no wish, condition, exception or quotation in it.
  a_statement: ["(i|we|it|he|she|they|there|the|those|these|my|our|someone|somebody|everyone|nobody|i'm|we're|they're|i've|we've|<owned>) <word>",
                "<word> (is|are|has|never|always|keeps)", "(is|are|who left|did i leave) <the>"]
  more_than_a_reason: ["(want|need|like|love|wish|say|tell|shout)[s]", said, told, should, would, could, please, "let's", "i'd", "we'd",
                       time, moment, but, only, "(stay|keep|leave)[s] (on|off|the|it)", fine, lamp, "1"]
  a_purpose: ["(so [that]|because|since) (<person>|they|you|nobody|the|<owned>)"]
  therefore: ["so [just|please|go ahead and|(can|could|would) you]"]

  # --- Conversation
  "yes": ["(yes|yep|yeah|sure|okay|ok) [please|go on|go ahead|do it|(i'm|i am) sure]", "(i'm|i am) sure", go ahead, do it, please do, correct,
          "that's right", thats right]
  all_choices: [both, all]
  every_choice: ["[do] (both|all|all <number>) [of them|1] [please]"]
  no_choice: ["[no] (neither|none) [of them|1] [thanks]"]
  nth_choice: ["<start> [just] [the] {nth} [1] [please] <end>"]
  both: [both, last 2]
  less: [less]
  around_a_choice: [the, number, please, just, only]
  asks_again: [and, what, how]  # "and the kitchen?"
  follows_on: [and, now]
  afterthought: ["[oh|no|sorry|wait|but] (except|not)"]
  again: [again]
  compares: [than]

  # --- Questions. These are compared without apostrophes, but for "we're".
  # These open like questions, and ask for something to be done.
  request_opener:
    - "<start> [<word> [<word> [<word> [<word>]]]] (is [it] possible|(anything|any <one_or_two>) (that|which|thats)|is there (any way|a way|any chance)|(how|what|hows) about|what if|show me|do you think you|are you able to|what do you say|i wonder if you|any chance|what else have you got|anything (but|except)|what (a|an))"
    - "why <some> (on|off|dark|dim|bright|here) <order> (it|them|the|some)"
  an_order: ["[please] (turn|switch|put|make|dim|brighten|set|drop|bring|kill) <word>"]  # after a pause: "Why is this still on? Turn it off."
  can_it: ["can (the|my) [<some>] (colour|colours|<one_lamp> be dimmed)"]  # "can the lights be dimmed" is an order
  can_the: ["can (the|my)"]
  why: [who, whos, why]
  complaining: [dont, not, so]  # "why is it so dark"
  still_on: ["[<some>] (still|any|anything) [<some>] (on|off)", "<some> (on|off) <or_not>"]  # a question, if it is written as one
  which_room: ["(which|what) [<some>] room [<some>] in"]
  about_state: [status, state, set, doing, how, like]
  counting: [many]
  sweeping: [any, anything, anywhere, which, many, whats]
  what: [what]
  it: [it]
  about_off: ["off", closed, shut, locked]
  about_on: ["on", open, forget]
  about_all: [all, everything, every, both]
  open_question: [what, whats, which, how, list, where, or]

  # --- The language model's answers
  # Only with one of these may it name the whole home.
  whole_home: [all, every, everything, everywhere, "(whole|entire) (place|lot|thing|building|property|cottage|bungalow)",
               house, "house's", home, flat, apartment, throughout, anywhere,
               any, anything, which, many]
  misheard_hall: [the all]
  beyond_here: [house, home, flat, apartment, everywhere, except, but, apart, other]
  time_unit: ["(second|minute|hour)[s]", "o'clock", am, pm]  # a number before one of these is no level
  simile: [like, if, though, into]
  set_in: ["(in|on) [<the>]"]
  the: [the]
  leaving: ["from [<word>]"]
  of_the_speaker: [i, "i'm", me, my, we, "we're", us, "let's", make it]
  # What a reason or a picture may hold, and an order may not.
  a_person: [<person>]
  a_subject: ["(<person>|it|there|the|my|our|nobody|someone|everyone|<owned>)"]
  descriptive: ["(can't|cannot|isn't|aren't|doesn't|didn't|won't|shouldn't|while|before|after that|today|day|night|couple|sec)",
                "after [such] (a|an) <word> (day|week|night|shift)"]
  considerate: ["(<do_not>|without) (wake|waking|blind|blinding|dazzle|dazzling|disturb|disturbing)"]  # in one room
  exact: ["[<number>] percent", "<number> [<number>] (am|pm)", "(after|before|until) (breakfast|lunch|dinner|supper|school|work)"]  # no mere description
  pictorial: ["(except|without|minus|(instead of|rather than)|alone|as|than|match|if|when) <no_subject>", after, until, till, "<word> [<word>] (light|lights)",
              "<word> [<word>] <end>"]
  ends_many_names: ["(light|lamp|hall|bedroom)[s]"]
  negated_order: ["(<do_not>|never) [you|ever] <order>"]
  unwanted: ["<do_not> (want|need)"]
  before_a_range: [from, between, out of]
  so_much: [so, too, that]  # "don't make it so bright" asks for less
  limiting: [not, "no", but, except, excepted, leave, keep, stay, stays, remain, without, alone, "don't", dont, only, apart, other, fine, skip]
  of_the_house: ["(make|turn|give|set|light [up]|throughout) (the|our|my) [whole|entire] (house|home)"]
  a_report: ["(is|are|<owned>) [now|already|all] {power} [now|already] [{tag}] <end>", "{power} {or_not:tag} <end>"]
  as_a_subject: [is, are, looks, feels, seems, needs, could do with]
  going_to: ["(going|heading|off|moving|go|head|walking) [back|up|down|out] (to|into|in) [<the>]", "(leaving|done with|finished with) <the>"]
  after_a_colour: ["[sort of|kind of] (light|lights|lighting|glow|tones|tint)"]
  before_a_colour: ["(all|mostly|mainly|stick to|heavy on the|lots of|shades of|only)"]
  before_a_bound: ["(at|to|below|under|above|least|most|about|around|only)"]
  own_need: ["(i'm|i am|we're|we are|i have|i've|i feel|i can't|my|time)"]  # a look for this is for the speaker's room
  playing: ["(<start>|and|then) play"]
  adjusting: [make it]
  restoring: [back, again]  # "lights back up" are those that were last changed
  narrower: ["[no|sorry|oh] (just|only)"]
  asking: [please, stop]
  is_switched: ["(is|are) (on|off)"]
  anothers: [his, her, their]
  needs_a_complement: [make, set, turn]
