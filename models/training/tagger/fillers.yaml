# What each <filler> in text/ can become. A filler can hold others, and (a|b|) is a choice.
number: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "12", "15", "17", "20", "25", "30", "35", "40", "45", "50", "90",
         two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, fifteen, eighteen, twenty, twenty five, thirty, forty, forty-five, fifty]
length: [<number> minutes, <number> minutes, <number> minutes, <number> minutes, <number> (minute|min|mins|seconds|secs), (2|3|two|four|6|eight|12) (hours|hrs),
         (an|one|1) hour, (half an hour|a half hour|an hour and a half|a quarter of an hour|three quarters of an hour|a minute|a couple of minutes|a few minutes),
         (1/2 hour|3 1/2 hours|1.5 hours|2.5 minutes|two and a half (hours|minutes)|90 seconds), (1|one|an) hour (and <number> minutes|<number> minutes|<number>),
         <number> minutes (and |)<number> seconds]
size: [<number> minute, <number>-minute, <number> min, <number> second, (one|1|2|half) hour]
level: ["(10|15|20|25|30|40|50|60|75|80|100|ten|twenty|thirty|fifty|five)( percent| percent|%)", half, full]
hour: ["1", "2", "3", "4", "5", "6", "6", "7", "7", "8", "9", "10", "11", "12", one, two, four, five, six, seven, eight, nine, ten, eleven]
digits: ["(1|2|3|4|5|6|6|7|7|8|9|10|11|12)(:|:|:|.| )(00|05|10|15|20|30|30|40|45|55)"]
half: [" am", " pm", " am", " pm", " AM", " PM", " a.m.", " p.m.", " in the (morning|evening|afternoon)", " at night", " o'clock"]
clock: ["(5|6|7|8|9|10|11)(|:15|:30)(am|pm)", <hour>, <hour>, <hour><half>, <hour><half>, <hour><half>, <digits>, <digits>, <digits><half>, <digits><half>, (noon|midnight|midday),
        (half past|quarter past|quarter to|ten past|twenty past|ten to|five to|twenty five to|half) <hour>(| pm| am), "(18:30|21:00|06:45|22:15|0700|630)",
        (six|seven|eight|nine|ten) (thirty|fifteen|forty five|oh five|twenty)(|| am| pm)]
weekday: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
month: [January, February, March, April, May, June, July, August, September, October, November, December]
nth: [1st, 2nd, 3rd, 5th, 9th, 12th, 15th, 21st, 24th, 30th, first, second, fifth, tenth, twenty first]
date: [<weekday>, <weekday>, next <weekday>, the <nth>, the <nth> of <month>, <month> <nth>, (Christmas|New Year's Day|Easter|Halloween), tomorrow]
day: [tomorrow, tomorrow, today, tonight, tomorrow (morning|night|evening|afternoon), this (morning|afternoon|evening|<weekday>|weekend), on <weekday>, on <weekday>,
      on <weekday> (morning|night), next <weekday>, on the <nth> of <month>, on <month> <nth>, on the <nth>, the day after tomorrow, next week]
repeat: [every day, every (morning|night|evening), daily, on weekdays, every weekday, (at|on|on the) weekends, every <weekday>, on <weekday>s, on <weekday>s and <weekday>s,
         on school (nights|days), each (day|morning|night), <weekday> (to|through) <weekday>, every other (day|<weekday>|week), on the (first|1st|15th|last day) of every month,
         every day (except|but) <weekday>, on weekdays except <weekday>s, weekday mornings, every (first|last|second) <weekday> of the month]
sun: [at (sunset|sunrise|dusk|dawn|sundown), when (it gets dark|the sun goes down|the sun comes up|the sun sets|it gets light), <length> (before|after) (sunset|sunrise|dusk),
      at sunset but not before <clock>, at sunrise but no later than <clock>]
when: [at <clock>, at <clock>, at <clock> <day>, <day> at <clock>, at <clock> <repeat>, <repeat> at <clock>, in <length>, in <length>, <sun>,
       (<length> from now|after <length>|in (two|3|three) (days|weeks)|around <clock>|every (<number> minutes|hour|four hours)|<sun> <repeat>|at <clock> every day until <date>)]
person: [Maya, Tom, Priya, Olu, Nan, Dad, Ines, Kofi, Lars, Mei, Sam, Aoife, Hugo, Noor, Eli, the kids, the boys, my wife, my son, mum, grandpa]
space: [kitchen, kitchen, bedroom, bedroom, living room, lounge, hall, hallway, office, study, bathroom, garage, porch, garden, patio, den, snug, nursery, playroom, guest room,
        basement, attic, landing, dining room, conservatory, workshop, pantry, studio, balcony, gym, laundry, master bedroom, kids' room, deck, shed, cellar, stairs, driveway, loft, utility]
room: [the <space>, the <space>, the <space>, the <space>, <space>, (Maya|Tom|Priya|Kofi|Nan|Hugo)'s room, (upstairs|downstairs|outside)]
lamp: [(the|the|the|my|Noor's) (desk|floor|table|reading|corner|bedside|ceiling|wall|shelf|piano|sofa|island|mirror|salt|lava|tall|fairy|night|front door|dinosaur) (lamp|lamp|light|lights|strip|spots),
       the <space> (light|lights|lamp), the (globe|pendant|chandelier|sconces|lantern|uplighter)]
plug: [the (kettle|heater|coffee machine|aquarium|humidifier|christmas tree|iron|pond pump|charger|electric blanket|diffuser|slow cooker|fan|radio|towel rail|TV|fountain)]
thing: [<room>, <room>, <lamp>, <lamp>, <plug>]
colour: [red, blue, green, purple, pink, orange, yellow, teal, warm white, cool white, amber, deep red, light blue, gold]
look: [<picture>, <picture>, cozy, romantic, relaxing, party, movie, candlelight, focus, calm, reading, dinner, festive, spooky, energising, night light, tropical]
order: [(turn|switch) (on|off) <thing>, (turn|switch) <thing> (on|off), <thing> (on|off), (dim|brighten) <room>, set <room> to <level>, make <room> <colour>, <lamp> to <level>,
        make it <look>, (turn|switch) (everything|the lights|all the lights) (off|on), lights (off|on|out), flash <lamp>, turn off everything (except|but) <room>,
        turn off <room> and (dim <room>|set <lamp> to <level>), dim the lights( to <level>|), put <lamp> on]
food: [pasta, rice, egg, eggs, chicken, pizza, bread, potatoes, cake, tea, laundry, oven, roast, soup, salmon, broccoli, cookies, noodles, stew, homework, workout, nap, bath,
       sweet potato, banana bread, dough, turkey, lentils, washing, parking, screen time, dal, dumplings, hair dye, meditation, kettle, coffee]
task: [take the bins out, call <person>, feed the cat, water the plants, take my (pills|tablets|medicine), pick up <person> from (school|practice|the station), buy <item>, pay the rent,
       check the <food>, move the car, book a table for 4, lock the back door, turn off <plug>, change the bulb in <room>, walk the dog, email the landlord, stretch, defrost 2 chops,
       not forget the keys, get the washing in before it rains, ring the bank about the card, put the <food> on, leave for the airport, renew the insurance, clean <room>, drink some water]
subject: [the dentist, the parcel, the meeting, <person>'s birthday, the vet, football practice, the rent, the school play, my pills, the car service, yoga, the plumber, the bins, the flight]
city: [London, Tokyo, New York, Paris, Sydney, Los Angeles, Berlin, Mumbai, Chicago, Lagos, Hong Kong, Denver, Spain, Brazil, California, Cape Town, Toronto, Dubai, Springfield]
item: [milk, eggs, bread, butter, bananas, toilet paper, olive oil, coffee, dog food, light bulbs, two lemons, a dozen eggs, washing up liquid, red onions, AA batteries, tin foil, rice,
       cheddar, orange juice, toothpaste, 3 tins of tomatoes, nappies, ginger, a birthday card, lamp oil]
title: [date night, Bob, supper, evenings, early start, the snug, cinema, quiet end, big Bertha, homework, Sunday morning, the kids' rooms, lasagne, wind down, reading nook, night shift]
phrase: [bedtime, movie time, lights out, good night, showtime, dinner's ready, I'm home, rise and shine, tea, party time, abracadabra, time to work, shut it down, story time, game on]
opening: [(alexa|hey jarvis|olly|hey siri|ok google|computer), um, uh, okay, ok, hey, please, please, so, right, oh, well, alright, yeah, and, now, "okay,", "um,", actually, "sorry,"]
asking: [can you, could you, could you please, would you, will you, can you please, I want you to, I need you to, I'd like you to, just, go ahead and]
closing: [please, please, ", please", thanks, ", thank you", for me, ", okay", ", will you", now]
joint: [and, and, and, ", and", and then, then, and also, ", oh and", ",", ".", ", also"]
