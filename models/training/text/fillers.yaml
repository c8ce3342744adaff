# What the placeholders are filled with. Names are mixed freely, so that the model copies them and cannot remember them.
room: [kitchen, kitchen, bedroom, bedroom, living room, living room, lounge, hall, hallway, office, study, bathroom, garage,
       porch, garden, patio, den, snug, nursery, playroom, guest room, basement, attic, landing, dining room, conservatory,
       workshop, pantry, studio, balcony, gym, library, laundry, master bedroom, kids room, sunroom, deck, shed, cellar,
       mudroom, ensuite, man cave, games room, stairs, front room, driveway, upstairs, downstairs, annexe, loft]
owner: [Maya, Tom, Priya, Olu, Nan, Dad, Ines, Kofi, Lars, Mei, Sam, Aoife, Hugo, Noor, Eli, Wren]
# What people call each other, and is also a colour or a look.
darling: [honey, honey, sunshine, love, sweetie, pumpkin, sugar, angel, peach, Rose, Amber, Ruby, Violet, Scarlett, Summer, Autumn, Dawn, Paris]
lamp_first: [desk, floor, table, reading, corner, bedside, ceiling, wall, window, shelf, piano, sofa, cabinet, island, mirror,
             vanity, arc, globe, salt, paper, brass, tall, little, left, right, front, back, stair, fairy, monitor, bar, nook]
lamp_last: [lamp, lamp, lamp, light, light, light, strip, spot, pendant, sconce, lantern, spots, lights, lamp 2, light 1]
plug: [kettle, heater, coffee machine, aquarium, humidifier, christmas tree, printer, iron, toaster, pond pump, charger,
       electric blanket, diffuser, record player, fountain, slow cooker, dehumidifier, terrarium, amp, air purifier,
       radio, wax melter, space heater, towel rail, espresso maker, bug zapper]
tv: [tv, big tv, bravia, projector, lounge tv, roku, telly]
speaker: [speaker, sonos, soundbar, stereo, echo, hifi, kitchen speaker, boombox]
fan: [fan, ceiling fan, tower fan, extractor, dyson, desk fan]
cover: [blinds, curtains, shutters, roller blind, awning, bay window, shades]
thermostat: [thermostat, nest, heat pump, radiator, aircon, tado]
source: [netflix, youtube, hdmi 2, spotify, playstation, bluetooth, dvd, aux]
scene: [concentrate, read, dimmed, tropical twilight, arctic aurora, spring blossom, soho, galaxy, honolulu, chill zone,
        date night, my favourite, evening, homework, supper, lazy sunday, golden pond, ruby glow, blue planet, rest]
nowhere: [attic, basement, shed, greenhouse, sauna, balcony, pantry, wine cellar, nursery, guest room, gym, treehouse, barn,
          boathouse, laundry room, playroom, library, conservatory, carport, veranda, studio, closet, pool house, lobby,
          ballroom, dungeon, observatory, caravan, kitchen, garage, office, bathroom, lava lamp, chandelier, gazebo]
opening: [um, uh, okay, ok, hey, please, so, right, oh, well, alright, yeah, and, now, hi]
closing: [please, please, thanks, thank you, now, okay, for me]
joint: [and, and, and, and then, then, and also, oh and, "", plus]
adaptation:
  bright: [but bright, but keep it bright, but bright enough to read, but I still need to see, and make it really bright,
           but not too dark, at full brightness, with plenty of light, but light enough to work by]
  low: [but dim, but keep it low, but not too bright, and keep the lights low, only very faint, but nice and dark]
  "{level}%": ["at {level} percent", "but only {level} percent", "and set it to {level} percent"]
# What a recogniser writes for a word that it did not catch.
junk: [barrel, pelican, ladder, mustard, gravel, cabbage, thimble, walnut, trumpet, parcel, budget, saddle, magnet, biscuit, helmet,
       tunnel, pocket, carpet, minute, lesson, dental, rental, bargain, cattle, pardon, manner, metal, habit, nickel, ankle, hammer,
       puddle, ticket, basket, rubber, pencil, marble, bucket, cousin, napkin, verdict, tariff, cradle, pigeon, socket set, fiddle,
       ledger, rabbit, hurdle, pallet, bristle, mutton, gasket, tin her, bay sick, car go, ham per, fur niece, row bought, pod cost,
       mill knew, sell far, tap is, wash her, had on, been told, all read, go dan, mere, plea, sir, tore, fee, ply, loan, wren]
# A room of the home whose name is also a part of a picture.
yard: [garden, garden, courtyard, orchard, yard]
# Which entries of the knowledge fill each placeholder. {thing} takes any that is no task.
kinds:
  task: [task, health, sleep, baby, children, pets, plants, exercise, worship, astronomy, animals]
  scenery: [landscape, water, place, landmark, tree]
  team: [team, team, flag]
  record: [album]
  stranger: [character, film, series, game, album, team, brand, flag, gemstone, mineral, flower, bird, festival, myth, pigment, sweet]
