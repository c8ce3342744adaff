# What the recogniser is told to expect.

# Whisper is shown these before each request, and each {room} is another of the home's, the nearest last.
# Whole sentences teach it far more than a list of words. It also copies them when it cannot make the sound out,
# but with low probabilities, which is doubt like any other.
examples:
  - Dimmer. Undo.
  - "{room} off."
  - Make {room} red, green or white.
  - Dim {room}.
  - Turn on the lights in {room}.
  - Set {room} to 35%.
  - "{wake}, turn off {room} lights."

# In their place, when the speech is too short for a sentence. A word alone gives Whisper nothing to go by.
short_examples: Lights on. Lights off. Yes. No. Blue. Red. More. Cooler. Warmer. Brighter. Dimmer. Undo. Stop.

# Read once at the start, and never acted on.
warm_up:
  - Turn off the lights in here.
  - Set the lights to 40 percent, please.
  - Make it warm white and dim the lamp.
  - Are the lights on?
  - Set a timer for 5 minutes.

bell_examples: Stop. Snooze.
