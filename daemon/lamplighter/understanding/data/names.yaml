# How people vary the names in their homes.

# Rooms in one row stand for each other, unless the home has both.
same_rooms:
  - [living room, lounge, sitting room, front room, family room, drawing room, living area, lounge room]
  - [hallway, hall, corridor, entrance hall, entryway, foyer, entrance, passage]
  - [office, study, home office]
  - [bathroom, washroom, restroom, toilet, loo]
  - [garden, yard, backyard, back yard, back garden]
  - [dining room, dining area]
  - [porch, front porch]
  - [bedroom, master bedroom, master suite, primary bedroom, master]
  - [guest room, guest bedroom, spare room, spare bedroom]
  - [kids room, kids bedroom, childrens room]
  - [nursery, babys room]
  - [basement, cellar]
  - [attic, loft]
  - [laundry, laundry room, utility room, utility]
  - [stairs, staircase, stairway, stairwell]
  - [patio, terrace]
  - [outside, outdoors, outdoor, exterior]
  - [downstairs, ground floor, lower floor]
  - [upstairs, top floor, upper floor]

# The last word of a room's name that is enough alone: "the nook".
room_heads: [nook, suite, diner, snug, annexe, annex, entry]

# These join the words of a name, as in "Over the sink", and never name anything by themselves.
small_words: [the, a, an, my, our, in, "on", "off", of, at, to, by, for, with, and, over, under, above, behind, beside, near, next, all,
              here, it, everything, everywhere]

# A room with one of these words in its name is outside.
outdoor_words: [outside, outdoor, garden, yard, backyard, courtyard, porch, patio, terrace, deck, balcony, driveway, veranda]

# Words in a device's name that stand for the first of their row.
same_words:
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
  - [christmas, xmas]
  - [light, lighting, bulb, lightbulb]
  - ["1", first]
  - ["2", second]
  - ["3", third]
  - ["4", fourth]

# Part of a lamp's name that is enough alone: "the pendant".
fixtures: [lamp, strip, spot, ceiling, bedside, pendant, chandelier, sconce, lantern, downlight, uplight, uplighter,
           floodlight, backlight, nightlight]

# The last word of an appliance's name is enough ("the heater"), unless it is one of these.
vague_heads: [machine, plug, socket, switch, outlet, power, box, unit, light, lamp, room, door]
