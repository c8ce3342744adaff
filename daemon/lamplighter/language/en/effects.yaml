# The effects that Hue lamps run by themselves, by the bridge's names for them.
#   said    always asks for it before "effect"; otherwise only in a home where some lamp has it
#   named   asks for it only before "effect"
#   still   the look for the lamps that lack it
candle:
  said: [candle, "(flickering|flicker of a) candle[s]", "flicker like a candle", candle flicker]
  named: [candles, candlelight, candle light, "flicker[ing]"]
  still: {level: 30, colours: [candle]}
fire:
  said: [fireplace, fire place, firelight, "flicker like a (fire|fireplace)"]
  named: [fire, campfire, "flame[s]"]
  still: {level: 35, colours: [amber, orange, candle]}
sparkle:
  said: [sparkle, sparkling, sparkly, twinkle, twinkling]
  still: {level: 60, colours: [gold, warm]}
glisten:
  said: [glisten, glistening, shimmer, shimmering]
  still: {level: 60, colours: [warm, peach]}
prism:
  said: [prism]
  named: [rainbow]
  still: {level: 80, colours: [red, yellow, green, blue]}
opal:
  said: [opal]
  still: {level: 65, colours: [mint, pink, sky, lavender]}
underwater:
  said: [underwater, under water]
  still: {level: 45, colours: [blue, cyan, teal]}
cosmos:
  said: [cosmos]
  still: {level: 30, colours: [indigo, purple, blue]}
sunbeam:
  said: ["sunbeam[s]", sun beam]
  still: {level: 80, colours: [gold, yellow, amber]}
enchant:
  said: [enchant, enchanted]
  still: {level: 50, colours: [violet, magenta, turquoise]}
