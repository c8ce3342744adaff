# Regular expressions and their replacements, applied in order.

# To all text, in lower case, before numbers become digits.
always:
  "%": " percent "
  "°": " degrees "
  "&": " and "
  "[\u2018\u2019]": "'"
  '(?<=\d),(?=\d{3}(?!\d))': ""
  '(?<=\d) ?k\b': " kelvin"
  '\b(per (cent|sent|scent)|percentage points?)\b': percent
  '\b(a|won) (?=hundred|thousand)': "one "
  '\bcolor': colour
  '\bcos(?=y|ier)': coz
  '\bt\.v\b': tv

# Kept from the number reader, which would turn "thirty second fade" into "32nd fade".
ordinals: '\b(first|second|thirds?|fourth)\b'

# To a request for the lights, as it was typed.
typed:
  '(?i)\bno, (?=more)': "nope "
  '(?<![\w%])[-\u2212](?=\d)': "minus "

# To a request for the lights, once it is normalised.
requests:
  '(?<=\d) and a half\b': .5
  '^((?!make\b).*\b(?:turn|switch|shut|lights?|lamps?)\b.*) of( please| now)?$': '\1 off'
  '\b(left|right) hand\b': '\1'
  '\bnumber (?=\d)': ""
  '\bwhole of( the)?\b': whole
  "\\blight's$": lights
  "\\b(room|house|home|flat|apartment)'s(?= (light|lamp|bright|colour))": '\1'
  '\btoo (?=\d|\w+ colour\b)': "to "
  '\ban (?=[bcdfgjklnpqrstvwy])(?!l ?e ?d)': "and "
  '\b(everything|all|lights|house)((?: \w+)?) accept\b': '\1\2 except'
  '\b(?:till|until) (?=\d+ percent|(?:[3-9]\d|100)$)': "to "

# To each word that Whisper writes. The two sound the same, and missing an exception moves what should have stayed.
heard:
  '\b[Aa]ccept\b': except
