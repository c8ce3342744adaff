# How people vary the names in their homes, and the words that stand around a name.
same:
  # Rooms in one row stand for each other, unless the home has both.
  rooms:
    - [living room, lounge, sitting room, front room, family room, drawing room, living area, lounge room]
    - [hallway, hall, corridor, entrance hall, entryway, foyer, entrance, passage]
    - [office, study, home office]
    - [bathroom, washroom, restroom]
    - [toilet, loo, wc, lavatory, powder room, cloakroom]
    - [garden, yard, backyard, back yard, back garden]
    - [dining room, dining area]
    - [porch, front porch]
    - [bedroom, our room, our bedroom, master bedroom, main bedroom, master suite, primary bedroom, master]
    - [guest room, guest bedroom, spare room, spare bedroom]
    - [kids room, kids bedroom, childrens room, children room, children bedroom]
    - [nursery, babys room]
    - [playroom, play room]
    - [basement, cellar]
    - [attic, loft]
    - [laundry, laundry room, utility room, utility]
    - [stairs, staircase, stairway, stairwell]
    - [patio, terrace]
    - [outside, outdoors, outdoor, exterior]
    - [downstairs, ground floor, lower floor]
    - [upstairs, top floor, upper floor]
  # Words in a device's name that stand for the first of their row.
  words:
    - [ceiling, overhead, main, big]
    - [strip, lightstrip, striplight, led]
    - [spot, spotlight]
    - [bedside, nightstand]
    - [sofa, couch, settee]
    - [tv, television, telly]
    - [machine, maker]
    - [counter, countertop, worktop]
    - [blind, shade]
    - [curtain, drape]
    - [deck, decking]
    - [christmas, xmas]
    - [light, lighting, bulb, lightbulb]
    - ["1", first]
    - ["2", second]
    - ["3", third]
    - ["4", fourth]

# What a home with no such room has in another.
within: {toilet: bathroom, loo: bathroom, porch: front door, front: front door}

# Who is spoken of, when a room is meant.
sleepers:
  nursery: [baby]
  kids room: [kids, children]

shapes:
  plural: "\\S{2,}(?<!s)(?<!')(?<!ma)s"
  digits: '\d+'
  no_room: "(?! ?(?:bed)?room )"
  not_the_same: "(?! ?same )"
  no_lamp: "(?! ?lamps? )"
  not_a_contraction: "(?! ?(?:it|let|that|there|what|he|she|light)'s )"
  no_unit: "(?! ?(?:percent|minute|second|hour|degree|out of))"
  no_amount: "(?! ?(?:bit|little|touch|tad|lot|notch|shade|warm|soft|nice|deep|pale|dark|light|bright|dim) )"

rules:
  the: (the|my|our|that|this|these|those)
  qualifier: (rear|upper|lower|north|south|east|west|guest|spare|(top|bottom) of [the])
  direction: (back|front|side|left|right|top|bottom|middle|inner|outer)
  never_a_verb: (back|front|rear|upper|side|(top|bottom) of [the])
  beside: (behind|above|over|under|by|beside|near|next|on|in)

phrases:
  # --- Parts of names. These are compared with stems.
  lamp_noun: [light, lamp]
  socket_noun: [plug, socket, outlet]
  appliance_noun: [light, plug, socket]  # may follow any appliance's name
  room_noun: [room, bedroom]
  # These join the words of a name, as in "Over the sink", and never name anything by themselves.
  small_word: [the, a, an, my, our, in, "on", "off", of, at, to, by, for, with, and, over, under, above, behind, beside, near,
               next, all, here, it, everything, everywhere]
  # The last word of a room's name that is enough alone: "the nook".
  room_head: [nook, suite, diner, snug, annexe, annex, entry]
  # Part of a lamp's name that is enough alone: "the pendant".
  fixture: [lamp, strip, spot, ceiling, bedside, pendant, chandelier, sconce, lantern, downlight, uplight, uplighter,
            floodlight, backlight, nightlight]
  adjective: [big, main]  # these stand for a fixture only before their noun
  # The last word of an appliance's name is enough ("the heater"), unless it is one of these.
  vague_head: [machine, plug, socket, switch, outlet, power, box, unit, light, lamp, room, door]
  # And before one of these, the rest of the name is enough in a plain command: "the coffee".
  mere_machine: [machine, melter, unit, box]
  # And these need no "the".
  kind_head: [tv, fan, blind, curtain, speaker, thermostat]
  # Every outdoor room, in a home with no such zone.
  outside: [outside, outdoor, exterior]
  # A room with one of these words in its name is outside.
  outdoor_word: [outside, outdoor, garden, yard, backyard, courtyard, porch, patio, terrace, deck, balcony, driveway, veranda]
  storey: ["(downstairs|upstairs|floor|storey|level|basement|<digits> f)"]
  owners_room: ["<owned> (room|bedroom)"]
  childrens_room: [kids room]
  of_a_symbol: [black, white, heavy, suit, symbol, sign, with, rays, medium, electric, crescent]  # in Unicode's names
  no_name: ["(this|that|same|other) (floor|level) <no_lamp>", this room, "floor (above|below)"]
  also_a_verb: [study, master]
  ordinal: [first, second, <digits>]
  plural: [<plural>]
  owned: [<owned>]

  # --- What stands before a name.
  determiner: [<the>]
  definite: [the, my]
  before_a_name: [<the>, in, of, "on", "off"]
  indefinite: [a, an]  # "like a garden" and "a night light" describe; they do not name
  before_a_quality: [it, feel, feels, something]  # "keep it snug"
  before_an_adjective: ["(light's|it's|that's|<word> (is|are)|so|too|really|very|pretty|looks|not)"]  # for a room called Bad
  contrast: ["<the> {direction:qualifier} <end>", "<the> {qualifier} <end>", "(<start>|on|off|in) {never_a_verb:qualifier} <end>"]
  someones: ["<not_a_contraction> <owned>", his, her]
  before_the_weather: ["(it's|its|is) <word> [<word> [<word>]]"]  # "it's grey outside"
  before_several: [both, all]
  before_one: ["1 of [<word>]"]
  before_part_of_a_name: [<the>, "on", "off", and, also, both, in, dim, meant, mean, put, turn, switch]
  for_someone: ["(light[s]|lamp[s]|on|off|out|up|down) for", "<start> give"]  # "lights out for Leo" is his room
  their_room: ["(his|her|their) (room[s]|bedroom[s]|lights)"]

  # --- What stands in or after one.
  opens_a_name: ["light (<digits>|strip|bar|<beside>)"]  # otherwise no name begins with "light"
  joins_a_name: [<beside>, of, "(<beside>|to|of) (<the>|to)"]  # "the lamp by the sofa"
  whereabouts: ["<owned> (in|at)"]  # "Ida's in the bath"
  after_a_verb: ["the <not_the_same>", "a <no_amount>", this, my, our, you, we, i]
  shares_a_noun: ["(and|or) <owned> (room[s]|bedroom[s]|light[s])"]
  after_a_room: ["on", "off", to, at, up, down]  # "Play off" is no order to play
  unit: [percent, kelvin, degrees, degree]
  one: ["(1|ones)"]  # "the left one"
  a_count: ["(2|3|4|5|6|7|8|9) <no_unit>"]
  sibling: ["<digits> and <digits>"]  # "spots 1 and 2"
  within: [in]
  belonging: ["(in|of|at|from) [<the>]", "on <the>"]  # "the lamp on the landing", but not "lamp on, landing off"
  setting: ["<start> [please|and] [over|up|down|out] in [<the>]"]  # before a room
  then_within: ["[just|only|please] [turn|switch|make|set|put|dim|brighten] [on|off|up|down] [<the>]"]  # and from there to a thing in it
  wants_their: ["(wants|needs|would like) (his|her|the)"]  # from an owner to a thing in their room
  wish_then_within: ["<word> [<word> [<word>]] in"]  # "the strip off in the kitchen"
  new_clause: [nothing, not, and, but, then, except, everything, all, turn, switch, make, light, lamp, other, rest]
  emphasis: [whole, entire]  # "the whole kitchen" is neither the whole home, nor a misheard hall
  home: [house, home, flat, apartment]
  of_an_owner: ["[the] {word:thing} of {word:owner} <no_room>"]
  after_a_number: ["on", "off", to, please]  # a lamp's, when it was heard as a word
