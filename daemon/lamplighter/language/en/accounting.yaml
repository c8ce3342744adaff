# The words that no reading may pass over, by class. They are matched after numbers have become digits.
# A name of the home becomes #, and its further words +. Of a template with a {…:word}, only that part matters.
shapes:
  digits: '\d[^ ]*'
  quality: '(?!(?:the|a|an|my|our|your|and|or|of|in|on|off|to|for|with|is|are|so|lamp|lights?|room) )[a-z][^ ]*'
  possessive: "(?!(?:it|let|that|there|what|he|she|who|here)'s )\\w+'s"

rules:
  the: (the|my|our|that|those|his|her|their|<possessive>)
  qualities: <quality> [<quality>]
  lamp: (lamp|lamps|light|lights|bulb|bulbs|1|ones|#)
  relative: (that|which|that's|thats|whose) <word>
  owner: <possessive>
  as: (as|than|match|matches|copy|sync)
  other: (other|remaining|rest of [the])
  day: (monday|tuesday|wednesday|thursday|friday|saturday|sunday|weekday|weekend)[s]
  month: (january|february|march|april|june|july|august|september|october|november|december)

phrases:
  number: [<digits>, half, quarter, third, dozen, couple, twice]
  unit: [percent, kelvin, "degree[s]", "(second|sec|minute|min|hour|hr|day|week|fortnight|month|year)[s]"]
  time: [<day>, <month>, today, tonight, tomorrow, "(morning|afternoon|evening|night)[s]", noon, midday, midnight, "o'clock", pm,
         "at (sunrise|sunset|dawn|dusk|bedtime)", later, daily, nightly, hourly, weekly, monthly, "in a (while|bit)"]
  negation: [not, "no", never, nothing, none, neither, nor, "(don't|dont|doesn't|didn't|won't|can't|cannot|needn't|mustn't|shouldn't|isn't|aren't)"]
  exception: [except, excepted, excepting, excluded, excluding, exception, apart from, aside from, other than, besides, save for, minus, without, instead of,
              rather than, "(all|everything|anything|everywhere|nothing) but <word>", "but [in] <the> <qualities> <end>",
              "(skip|spare|ignore|not|nothing) [in|on] <the>", alone, untouched, unchanged]
  condition: [if, unless, when, whenever, until, till, while, before, after, as soon as, as long as, in case, "(every|each) time",
              "once (i|we|you|it|the|they|he|she|it's|i'm|we're)", provided, "not [just] (yet|now)"]
  qualifier:
    - "<the> {quality:word} (<lamp>|room)"
    - "(the|that) {qualities:word} (<lamp>|room)"
    - "{owner:word} (room|bedroom|lamp|light|lights)"
    - "in (the|my|our) {qualities:word} [please|now] <end>"
    - "(lamp|lamps|light|lights|1|ones|anything|everything|those) {relative:word}"
    - "<the> # [+] {quality:word} (<lamp>|[on|off|up|down] [please|now] <end>)"
    - "<start> {quality:word} (lamp|lamps)"
    - "{other:word} #"
    - (whichever|wherever|whatever's|whatever is)
  comparison: ["{as:word} [it is|they are] [in|on] [the|my|our] #"]

  # These hold such words, and mean nothing by them. The phrase grammar takes the manners as filler, so they use no rule.
  manners:
    - "if (you|u|we) (can|could|might|would [be so kind]|will|please|like|(don't|dont|do not|wouldn't) mind)"
    - "(if you'd [be so kind]|if that makes sense|if [is] possible|if (it's|that's|it is) (ok|okay|possible|not too much trouble))"
    - "((i wonder|[i was] wondering|[do you] mind|(i'd|i would) (appreciate|like|love) it|what) if|i don't suppose)"
    - "[it] would be (great|nice|good|lovely|perfect|wonderful|helpful|grateful|better|possible) if"
    - "(when|whenever|if) (you|you've) (get|have|got) a (chance|second|sec|moment|minute)"
    - "((when|whenever|once) (you're|you are) ready|(when|whenever|as soon as) you can|as soon as possible|while (you're|you are) at it)"
    - "(before i forget|after all|(don't|dont|do not) forget to|(won't|can't) you|why (don't|dont) (you|we)|on second thought[s])"
  harmless:
    - "((help|wonders|asks|grateful|it|as) if|no (problem|worries|rush)|why not|(good|<start>) (morning|afternoon|evening))"
    - "((that|this|which|another|new|same|only|last) 1|(hang on|wait|just) a (second|sec|minute))"
    - "<the> (damn|damned|darn|bloody|stupid|awful|horrible|smart|hue|philips|whole|entire|same|usual|current|main|electric)"
