# The words that no reading may pass over, by class. They are matched after numbers have become digits.
shapes:
  digits: '\d[^ ]*'
  quality: '(?!(?:the|a|an|my|our|your|and|or|of|in|on|off|to|for|with|is|are|lamp|lights?) )[a-z][^ ]*'

rules:
  the: (the|my|our|that|those|his|her|their|<owned>)
  qualities: <quality> [<quality>]
  day: (monday|tuesday|wednesday|thursday|friday|saturday|sunday|weekday|weekend)[s]
  month: (january|february|march|april|june|july|august|september|october|november|december)

phrases:
  number: [<digits>, half, quarter, third, dozen, couple, twice]
  unit: [percent, kelvin, "degree[s]", "(second|sec|minute|min|hour|hr|day|week|fortnight|month|year)[s]"]
  time: [<day>, <month>, today, tonight, tomorrow, "(morning|afternoon|evening|night)[s]", noon, midday, midnight, "o'clock", pm,
         "at (sunrise|sunset|dawn|dusk|bedtime)", later, daily, nightly, hourly, weekly, monthly, "in a (while|bit)"]
  negation: [not, "no", never, nothing, none, neither, nor, "(don't|dont|doesn't|didn't|won't|can't|cannot|needn't|mustn't|shouldn't|isn't|aren't)"]
  exception: [except, excepting, excluding, exception, apart from, aside from, other than, besides, save for, minus, without, instead of,
              rather than, "(all|everything|anything|everywhere|nothing) but", "(skip|spare|ignore) <the>", alone, untouched, unchanged]
  condition: [if, unless, when, whenever, until, till, while, before, after, as soon as, as long as, in case, "(every|each) time",
              "once (i|we|you|it|the|they|he|she|it's|i'm|we're)", provided]
  qualifier: ["<the> {qualities:word} (lamp|lamps|light|lights|bulb|bulbs|1|ones)"]

  # Manners and turns of speech, which hold such words and mean nothing by them.
  harmless:
    - "if (you|u) (can|could|would|will|please|like|(don't|dont|do not|wouldn't) mind)"
    - "(if possible|if (it's|that's|it is) (ok|okay|possible|not too much trouble)|(wonder|wondering|wondered|it|mind) if|what if)"
    - "(be|is) (great|nice|good|lovely|perfect|wonderful|helpful|grateful|better|possible) if"
    - "(when|whenever|if) (you|you've) (get|have|got) a (chance|second|sec|moment|minute)"
    - "((when|whenever|once) (you're|you are) ready|(when|whenever|as soon as) you can|as soon as possible|while (you're|you are) at it)"
    - "(before i forget|after all|(don't|dont|do not) forget|(why|won't|can't) [not|don't] you|why (not|don't we)|no (problem|worries|rush))"
    - "(good|<start>) (morning|afternoon|evening)"
    - "((that|this|which|another|new|same) 1|(hang on|wait|just) a (second|sec|minute))"
    - "<the> (damn|damned|bloody|stupid|smart|hue|philips|whole|entire|same|usual|electric)"
