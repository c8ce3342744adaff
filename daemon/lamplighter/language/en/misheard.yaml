# For text from another recogniser, which comes with no rivals. A word that makes no sense is swapped for one of these
# if it sounds like it, stands where it could, and the whole request then parses. Names count as nouns.
expected:
  first: [turn, dim, brighten, set, make, switch, lights]
  last: [dimmer, brighter, "off", blue, red, green, white, pink, cyan, teal, warm, percent, scene]
  noun: [lights, lamp]  # after "the" or a name

# Only a number can stand before "percent".
before_percent: [twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]

# Phonemes that pass for each other. The first row is the vowels.
alike: [aeiouæɐɑɒɔəɚɛɜɪʊʌᵻ, mnŋ, ln, lɹ, pb, tdɾ, kɡ, fvθ, sz]

# Slips that the sound of one word cannot show.
phrases:
  turn off: [turnoff, turnof]
  turn on: [turnon]
  dim the: [damn the]
  switch off the: [which off the]
  switch on the: [which on the]
  lights green: [light screen]
  kitchen lights: ["chicken light[s]"]
  living room: [leaving room, live in room]
  dining room: [dying room, dinning room]

# However sure our own recogniser is of the first, the second may have been said.
sounds_like:
  and: in
  whole: hall
  all light: hall light
  all lights: hall lights
  all off: hall off
  all on: hall on
