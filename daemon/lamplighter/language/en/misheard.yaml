# Words that make no sense are swapped for a name or for one of these, if it sounds like them, stands where it could, and
# the whole request then parses.
expected:
  verb: ["(turn|switch) (on|off)", turn, switch, dim, brighten, set, make, change, increase, decrease, reduce, raise, lights,
         can you]
  wish: [dimmer, brighter, darker, higher, lower, warmer, cooler, "(warm|cool) [white]", daylight, full brightness, "off", down, blue, red, green, white, pink,
         cyan, teal, purple, orange, yellow, turquoise, magenta, lavender, violet]
  noun: [lights, light, lamp, "lights (on|off|in)", brightness, colour, whole house]
  number: [ten, twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety, eight]
  other: [percent, scene, in here, "turned (on|off)", please, everything, all the]

shapes:
  lost: _
  no_subject: "(?<!still )(?<! is )(?<! are )(?<!'s )"
  no_noun: "(?<!the )(?<! my )"
  no_object: "(?! ?(?:the|my|our) )"

rules:
  the: (the|my|our|that|this|these|those|all)

# Where each kind can stand.
phrases:
  verb: ["(<start>|please|you|and|to|uh|um|er|okay|ok|hey|just) <lost>"]
  wish: ["<no_noun> <lost> [please|now|colour|light|lights] <end>", "(to|it|bit|little) <lost>", "<lost> a (bit|little)"]
  noun: ["<lost>"]
  number: ["<lost> percent"]
  other: ["<word> <lost>", "<lost> (on|off)"]
  name: ["(<start>|<the>|in|on|off|and|dim|make|turn|set|switch|put|brighten) <lost> <no_object>", "<lost> (on|off|to|light|lights|lamp)",
         "lights <lost> <end>"]
  look: ["<no_subject> <lost>"]
  lamp: [lamp]
  ending: [er, or, ry, y, ing]  # too little to judge alone: "cook her"
  never: [right, mon, tue, tues, wed, thu, thur, thurs, fri, sat, noon, soon, dusk, dawn, until, "light's"]

# Phonemes that pass for each other.
alike:
  vowels: aeiouæɐɑɒɔəɚɛɜɪʊʌᵻ
  nasals: mnŋ
  liquids: lɹ
  lips: pb
  tongue: tdɾʔ
  throat: kɡ
  breaths: fvθ
  hisses: szʃʒ

# After the rest of a name.
digits: {to: "2", too: "2", for: "4", won: "1"}

# Slips that the sound of one word cannot show.
slips:
  turn off: [turnoff, turnof]
  turn on: [turnon]
  dim the: [damn the]
  switch off the: [which off the]
  switch on the: [which on the]
  kitchen lights: ["chicken light[s]"]
  light green: [light screen]
  living room: [leaving room]
  dining room: [dying room]
