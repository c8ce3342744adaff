# Words that narrow a request. They are cut out of it before either route reads it, and applied to whatever it comes to.
#
# Before matching, the first word of a room's name becomes @, that of a device's #, and their further words +.
# A colour becomes %. Words kept as {lead} or {tail} stay in the request.
shapes:
  room: '@(?: \+)*+'
  device: '#(?: \+)*+'
  tint: '%(?: \+)*+'
  not_a_liking: "(?<!i )(?<!'d )(?<!would )(?<!we )(?<!you )(?<!really )(?<!don't )(?<!'ll )"
  adjective: '(?:(?<=the )|(?<=that ))[a-z]+'
  not_a_subject: "(?! ?(?:is|are|can|should|needs|could|looks|asleep|\\w+ing) )"
  within: "(?<!^ )"
  pause: "(?= ?(?:$|(?:and|but|then|please|though|thanks|now|in here|it|i|he|she|they|because|so|turn|switch|make|set|put|dim) |\\w+'(?:s|m|re) ))"
  not_as_a_verb: "(?! ?(?:the|my|our|it|them|all|#) )"
  not_seen: "(?<!see )(?<!^ )"
  not_left: "(?<!keep )(?<!leave )"
  an_order: "(?<!don't )(?<!dont )(?<!not )(?<!am )(?<!are )(?<!'m )(?<!'re )"
  no_unit: "(?! ?(?:percent|kelvin|second|minute|hour|degree|am |pm |o'clock|\\d))"

rewrites:
  # Once the lamps are chosen by their state.
  chosen:
    "(<any>|<any>'s|what's)": all
    "(the|that) lamp": the lights
    "(all|every) lamp": all lights

rules:
  the: "[in|on|for|at|of] [all|both] [the|my|our|that|this|those|his|her|their]"
  lights: (light[s]|lamp[s]|1|bulb[s])
  place: "[anything|everything|<lights>|the <lights>] <the> (<room> [<lights>]|[<adjective>] <device> [<lights>]|[in] here|this room|this room's)"
  places: <place> [[<place>] (and|or|nor) <place>] [(and|or|nor) <place>]
  but: "[(but|and|though|only) [please|just]]"
  do_not: (don't|dont|do not|never)
  disturb: (touch|bother with|worry about|change|wake [up]|disturb|bother|blind|include|move|affect)
  disturbing: (touching|changing|waking [up]|disturbing|bothering|blinding|including|affecting)
  as_is: (alone|be|as (it is|they are|is|it was)|untouched|unchanged|(the way|how) (it is|they are)|on|off|lit|out of (it|this))
  now: "[still|already|currently|now]"
  is: (is|are|was|were|has been|have been|(is|are) (set to|showing|at)|(has|have) gone)
  that_is: ((that|which) (<is>|(i|we) (left|have [got]))|that's [gone]|thats|(i've|we've) [already] (got|left))
  any: (whichever|whatever|any|anything|everything)
  some_lights: "[of the] [<room>] [<lights>|<device>|rooms] [in <place>|upstairs|downstairs]"
  source: "[it is|they are|it's] <place>"
  level: "[set] {way} {number:percent} [percent] [brightness] <no_unit>"
  other_than: (except|apart from|other than|besides|excluding|aside from|not (counting|including)|(but|though) not) [for]
  alike: (match|mirror|copy|follow|mimic)
  lead: (the|that|those|any|all [the]|every|both [the])
  tail: 1
  pronoun: (that 1|that|it|them|those)
  noun: (<lights>|<room> <lights>|<device>)
  some_noun: (<noun>|<room>|<any>|those|rooms|house|here|upstairs|downstairs)
  a_place: <place>
  whatever: anything
  subject: <any> <some_lights>
  any_is: (<any>'s|<any> <some_lights>'s|what's)
  same: (like that|the same|that way|that too|there too|identically)
  echo: "[(can|could) [we|you]] ((do|make|set|put|have) (<place> <same>|(that|the same) <place>)|<place> do that [too])"
  swept: (<any>|every|all [the]) <some_lights>
  somewhere: <places>

lists:
  state:
    dim: "[too|really|very] (dim|dimmed|low|faint|dark|barely (on|glowing|lit))"
    bright: "[too|really|very] (bright|glaring|dazzling|harsh|[on|at] full [brightness])"
    coloured: (coloured|colourful|in colour|a colour|not white)
    "on": "[switched|turned|left] (on|lit [up]|burning)"
    "off": "[switched|turned] (off|out|unlit)"
    looping: (looping|cycling [through colours]|changing colour[s])
    tinted: <tint>
  quality:
    "on": (lit|burning)
    "off": unlit
    dim: (dim|dimmed|faint|dimmer|darker)
    bright: (bright|glaring|dazzling|harsh|brighter)
    dimmest: (dimmest|faintest|darkest)
    brightest: brightest
    coloured: (coloured|colourful)
    tinted: <tint>
  way: {above: (above|over|more than|brighter than|higher than), below: (below|under|less than|dimmer than|lower than), at: at}
  past: {above: (above|over|brighter than), below: (below|under|dimmer than)}
  aspect:
    level: (brightness|level|intensity|percent)
    colour: (colour[s]|shade|<tint>|tone|warmth|colour temperature)
    all: (setting[s]|look|light|lighting|way)
  quantity: {level: (brightness|level), colour: colour}
  degree:
    level: (bright|dim|dark|low|high)
    colour: (warm|cool|cold|white)
  times: {half: half, double: twice}
  same_level: {level: level}

phrases:
  # "The lights, except the hall" are all the others in the home.
  exception:
    - "<but> (<other_than>|(save|bar|minus|with the exception of) [for]) <places>"
  # "All off except the hall, and the study at half": the second place has a wish of its own.
  first_exception:
    - "<but> <other_than> <place>"
  pronoun_order: ["<start> [and] [then] (make|turn|set|put|switch|dim|brighten|keep|leave) {pronoun}"]
  sparing:
    - "<but> <an_order> (leave|keep|leaving|keeping) <places> <as_is>"
    - "<but> <an_order> (leave|leaving|skip|skipping|spare|avoid|exclude|ignore|leave out) <places> <pause>"
    - "<within> <but> <an_order> forget [about] <places> <pause>"  # alone, "forget Bob" is about the name
    - "<but> [so [that] (i|we|you|it)] [you] (<do_not>|needn't|try not to|won't|doesn't) <disturb> <places> [up]"
    - "<but> (without [<disturbing>]|not <disturbing>|instead of|rather than|than|not|<not_seen> nothing|nowhere near) <places> [up]"
    - "<but> <places> ((can|should|must|needs to|has to) (stay|remain|be left)|stays) [<as_is>]"
    - "<start> <places> [is|are] (fine|ok|okay) [as (it is|they are)] but"
  # Only "everything but the hall": otherwise "but" begins another wish.
  all_but:
    - "[anything] but <places> <not_a_subject>"
  no_lamp:
    - "<but> no <device> [<lights>]"
  unwanted:
    - "<but> (not|no|without|nothing|rather than|instead of|anything but) [any|the|too] <tint> [or <tint>] <pause>"
  unlike:
    - "<but> (<other_than>|but) (the|any|those) {quality:state} <noun>"
    - "<but> (<other_than>|but) (the <lights>|<any>|those) <that_is> <now> {state} <not_as_a_verb>"
    - "{some_noun:lead} ((that|which) (isn't|aren't)|<that_is> not) <now> {state} [yet|already] <not_as_a_verb>"
  selection:
    - "{some_noun:lead} <that_is> <now> <level>"
    - "{some_noun:lead} <that_is> <now> {state} [already|now|right now|at the moment] <not_as_a_verb>"
    - "({subject:lead} (<is>|<that_is>)|{any_is:lead}) <now> (<level>|{state} <not_as_a_verb>)"
    - "{some_noun:lead} (still|left|already) {state} <not_as_a_verb>"
    - "<not_left> {lead} [really|very] {quality:state} {tail}"
  # These choose lamps only beside another wish: "put on the red light" asks for red.
  description:
    - "<not_left> {lead} [really|very] {quality:state} {noun:tail}"
    - "{whatever:lead} {quality:state}"
    - "{swept:lead} <now> {past:way} {number:percent} percent"
  likeness:
    - "[{times}] [just] as {degree:aspect} as <source> [is|are]"
    - "[to|at|in] [exactly] [the] (same|identical) [{aspect}] (as|like|to) <source>"
    - "([to|at|in] the {quantity:aspect} of <place>|(to|at|in) <place> {quantity:aspect} <end>)"
    - "[look] ((the way|how|like) (it is|they are|it looks|it does) <place>|(the way|how) <place> (is|are|look[s]))"
    - "[to] whatever [{aspect}] <place> ((is|are|has|have) [on|at|set to|showing|got]|on|at)"
    - "<within> [so (it|they)] [to] <alike>[es|s] [the {aspect} (of|in)|with] <place> [{aspect}]"
    - "[(until|till) it's] (equal to|in line with|into line with|in sync with|matching|{same_level:aspect} with) <place>"
    - "<not_a_liking> [look[s]|looking] [just|exactly] like <place> [is|are] <pause>"
    - "(match|sync|synchronise|synchronize) {a_place:lead} [{aspect}] [up] (to|with) <place> [{aspect}]"
    - "(copy|transfer|use|apply|mirror) [the {aspect} (of|from|in)] <place> [{aspect}] [over] (to|onto|on|for|in) {somewhere:tail}"
  # One place is described, and then another is to be "like that".
  model:
    - "<start> [whatever {aspect}] [<some>] <place> [<some>] {echo:tail} <end>"
  # Beside a selection, these only say the same again. Alone, they spare what they describe.
  the_others:
    - "<but> (keep|leave) the ({quality:state} <noun> [in here]|rest|others) [<as_is>]"
    - "<but> <do_not> (turn|switch|put|touch) (anything else|the others|the rest) [on|off]"
