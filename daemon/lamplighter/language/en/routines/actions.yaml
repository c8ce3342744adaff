# What is left of a sentence once its trigger is out, and how to make a plain request of it.
shapes:
  not_a_wish: "(?! ?(?:(?:would|will|really|just|also|do|always) )?(?:want|need|like|love|prefer|wish|should|can|could|be (?:nice|great|good|lovely)))"
  not_an_order: "(?! ?(?:have|turn|switch|set|make|dim|brighten|schedule|create|put|keep|be woken|wake|get up) )"
  not_somewhere: "(?! ?(?:to (?:bed|sleep|work|school|the)|home|out|shopping|for|and|get) )"
  few: "[^ ,~]+(?: [^ ,~]+){0,5}?"
  thing: "(?!<command> |i |we |you |it |to )[^ ,~]+(?: (?!and |to |you )[^ ,~]+){0,5}?"
  gerund: '\w+ing'
  not_a_day: "(?! ?(?:up|this|~) )"
  not_the_end: "(?! ?$)"
  before_a_place: "(?= ?(?:in|for|over|lasting) )"

rules:
  change_verb: (dim|brighten|flash|blink|fade|open|close|pause)
  new_routine: (set up|setup|create|make|add|build|program|set|start|i (want|need|would like)) [me] (a|an|another) [new] [daily|little] <routine>
  want: (i|we) (want|need|would like|would love|like)
  comes: (come|go|turn|switch|be (turned|switched)|be|get (turned|switched)|shut|power|stay)[s|es]
  way: (on|off|out)
  gently: (gently|slowly|gradually|softly|naturally|nicely)
  sleeper: (me|us|him|her|them|everyone)
  sunrise_look: "[a|an|the|my] [slow|gentle|gradual|soft|fake|simulated|artificial|nice] (sunrise|dawn|wake up) [light|lights|alarm|simulation|effect|routine]"
  third_person: (turn|make|set|dim|brighten|put|give|create|start|activate|change|light|blink|open|close|shut|lower|raise|fade|play|run|toggle)

phrases:
  new_routine:
    - <new_routine>
    - <start> new <routine>
  question:
    - "<start> [<filler> [,]] (what|why|who|where|which|how|is|are|was|were|did|does|has|am|will (it|the|there)|do (i|we|you|the)|should i|when (is|are|does|do|did|will|was)|<polite> (tell me|check|see|show me (what|when)))"
  suggestion:
    - "<start> (how about|what about|why not|why do not you|is it possible|is there a way|do you think|do you mind|are you able)"
  # Someone telling of their day, before the time: "I have a call in ten minutes".
  narrative:
    - "<start> [<filler>] (i|we|he|she|they|it|there|this|that) <not_a_wish> <word>"
    - "<start> [<filler>] (my|our|his|her) <few> (is|are|was|were|hurt|hurts|has|have|gets|get)"
    - "<start> [<filler>] (i|we) (need|want|would like) to <not_an_order> <word>"
    - "<start> [<filler>] the <few> (won't|can't|will not|cannot|do not|does not)"
    - "(is|are) (coming|arriving|leaving|visiting|due|here|ready)"
    - "(starts|begins|arrives|arrive|leaves|ends|finishes|kicks off|coming [over|round]|is|are|was|were) <end>"
  # A statement can lead up to a request: "I'm tired so turn it off".
  leads_to_a_request:
    - "(so|and|but|then|,) <polite> (turn|switch|make|set|dim|brighten|put|give me|flash|kill|shut)"
    - "(can|could|would|will) you"
  hearsay:
    - "(<start> will be|said|says|yelled|shouted|told|whispered)"
  so:
    - "[,] so <before_a_command>"
  then:
    - "(then|at that (time|point)) [please|<every> <word>] <end>"
  # The time belongs to the picture: "like Paris at midnight".
  simile:
    - "(feel|feels|feeling|look|looks|looking|it|room|something|lights|lighting|light|just|glow|colours|here) like [<few>] <end>"
    - "(<start> like|reminds me of|remind me of|colours of|colour of|feel of|feeling of|glow of|as if|as though|pretend|imagine|take me to) [<few>] <end>"
    - "(beach|ocean|sea|desert|forest|sky|city|mountains|lake|savanna|paris|tokyo|woods|meadow|harbour|harbor) <end>"
  picture_follows:
    - "<start> (vibe|vibes|feel|feeling|look|mood|scene|theme|atmosphere|colours|colour|blue|glow|sky|mode)"
  not_ours:
    - "(remind|notify|alert|text|call|email|ring|phone|message) (me|us|him|her|them|my|mum|mom|dad)"
    - "(alarm|alarms|reminder|reminders|calendar|appointment|appointments|meeting|event|taxi|uber|ticket|reservation|timer)"
    - "<start> <polite> (book|order|buy|send|tell|say|call|email|text|tweet|post|record|read me)"
  about_light:
    - (light|lights|lighting|lamp|lamps|bulb|bulbs|bright|brighter|brightness|dim|dimmer|dark|darker|glare|glow|flash|blink|colour|colours|scene|mood|atmosphere|ambience|ambiance|vibe|vibes|mode|nightlight)
  an_activity:
    - "(<gerund>|time to|need to|want to|going to|gonna|about to|let's|lets|help)"
  commanding:
    - "(<start>|,) <polite> (<command>|<want>)"
  wish_for_a_look:
    - "<start> (make (it|things|everything|this|the)|(give|get) (me|us)|create|set (it|the|up|a)|(switch|change) (to|into)|go into|go <not_somewhere>|start|activate|<want> (it|something|a|some)|something)"
  refusing:
    - "<start> <polite> (do not|never|no need to|(stop|quit) <gerund>|i do not (want|need)|no more|no longer)"
  enough:
    - "<start> <polite> no more"
  now:
    - "([right] now|(right|straight) away|immediately)"
  needs_on:
    - (<start> (turn|switch|put)|(light|lights|lamp) <end>)
  gradual:
    - (slowly|gradually|fade)
  explicitly_on:
    - (on|up|<start> light|illuminate)
  waking:
    - "(wake|get) <sleeper> up [<gently>]"
    - "[<gently>] (wake|awaken|rouse) (<sleeper> [up]|up <sleeper>) [<gently>]"
    - "<want> to (wake [up]|be woken [up]|get up) [<gently>]"
    - "(<start>|simulate|give me|do|start|set [up]|create|run|schedule|<want>|fake|make) <sunrise_look> (<pause>|<before_a_place>)"
    - "[<gently>] wake [up] <not_a_day> {name:sleeper} (up [<gently>]|<gently>|<end>)"
  wake_me:
    - "<start> <polite> [<gently>] wake (me|us) [up] [<gently>] (with a sunrise|later) <end>"
  wake_fade:
    - "(over|across|taking|lasting) [about] {length}"
  wake_place:
    - "(in|with|using|for) {device:place}"
  bedroom:
    - (bedroom|bed room|bed|nursery|dorm|guest room|master|<owned> room)
  main_bedroom:
    - <start> [our|my|the] bedroom <end>
    - (master|main|primary|parents)
  names_a_look:
    - (cozy|romantic|relaxing|relax|calm|calming|party|festive|spooky|warm|cool|soft|moody|cheerful|focus|candlelight|candlelit|fireplace|energizing|energising|(movie|film|bed|reading|dinner|story) (time|night)|bedtime|good night|goodnight|wind down)
  names_a_place:
    - (the|my) <word>
  all_of_them:
    - <start> (both|all|every) [of them] <end>
  "yes":
    - <start> (yes|yeah|yep|sure|ok|okay|do)
  outdoors:
    - <start> [the] (outside|weather|outdoor|forecast)
  indoors:
    - <indoors>
  a_sensor:
    - <sensor>
  any_sensor:
    - <start> [the|my|our|a] [hue|light|wall|smart] [motion|switch|dimmer|remote|room|house|home] [switch|sensor] <end>

rewrites:
  # "I leave at eight, so turn everything off then"
  told:
    "<start> <some> ~ [~] (, [so]|so|and) <before_a_command>": ""
    "then [~] <end>": ""
  likewise:
    "(<start> do|as well|too|also|[right] now)": ""
  answer:
    "(<start> [<filler>] [,] [use|in|on|i meant]|please|<start> the|1 <end>|,)": ""
    "<start> the": ""
  sensor_name:
    "(the|my|our|a|motion|sensor|detector|switch|remote|hue|temperature|thermometer|room)": ""
  waking_with:
    "<start> (by|with|using|to|and)": ""
    "<start> (turning|switching|putting)": "turn"
    "<start> (making|setting)": "make"
    "<start> opening": "open"
    "<start> flashing": "flash"
  action:
    "<new_routine> [that will|that|which|to|so that|so|where|for]": ""
    "<start> new <routine>": ""
    "(automatically|always|from now on|going forward|in [the] future|please|thanks|thank you|for me)": ""
    "<start> <filler> [,] [<filler> [,]]": ""
    "<start> [,] (i was (thinking|wondering)|do (me|us) a (favour|favor)|here's an idea|i have an idea) [,] [and|if you could]": ""
    ", ((would|will|could|can) you|ok|okay|alright|yeah) <end>": ""
    "<start> you <before_a_command>": ""
    "<start> it would be (nice|great|good|lovely) if {thing} (came|went|turned|switched|could (come|go|turn)) {way}": "turn {thing} {way}"
    "<start> it would be (nice|great|good|lovely) if {thing} (went|turned|could (go|turn))": "make {thing}"
    "<start> (<want>|have) {thing} ([to] light up|lit [up]) <end>": "turn {thing} on"
    "<start> [,] ((can|could|would|will) you|is it possible (to|for you to)|is there a way to|do you think you could|are you able to|how about|why do not you) [just|also]": ""
    "<start> [,] (<want> you to|you (should|can|could|need to)|remember to|do not forget to|be sure to|go ahead and|make sure (to|you)|it would be (nice|great|good) if you could)": ""
    "<start> [,] (make sure|ensure|make it so|set it up so|arrange it so) [that]": ""
    "<start> [,] (then|and|just|to|also|only) [then]": ""
    "(then|at that (time|point)|and|but|only) <end>": ""
    "<start> {third_person}s": "{third_person}"
    "<start> switches": "switch"
    "<start> flashes": "flash"
    "<start> (let me know|warn me|tell me|show me|alert me) (with|by turning|by making)": "make"
    "<start> make a {word} light": "make the lights {word}"
    "<start> turning": "turn"
    "give (them|him|her|people)": "give me"
    "<start> [give me|turn on|put on] (a|some) (dim|low|faint) light[ing]": "set the lights to 15 percent"
    "<start> light the": "light up the"
    "for (them|him|her)": ""
    "<start> (<want>|have|make|let|set|schedule|program|get|tell|(can|could) (i|we) have|can|could|would) {thing} [to] <comes> [back] {way}": "turn {thing} {way}"
    "<start> {thing} (should|must|can|need to|needs to|will|to|are|is) [<comes>] [back] {way}": "turn {thing} {way}"
    "<start> {thing} (come|go|turn|switch)[s|es] [back] {way}": "turn {thing} {way}"
    "<start> (keep|leave|have|schedule|<want>) {thing} {way}": "turn {thing} {way}"
    "<start> (<want>|have|set|schedule|program|get|tell|make) {thing} [to] {change_verb}": "{change_verb} {thing}"
    "<start> {thing} (should|must|needs to|need to) {change_verb}": "{change_verb} {thing}"
    "<start> (<want>|have|set|schedule|program|get|make) {thing} [to] (turn|go|be|become|change to|switch to) <not_the_end>": "make {thing}"
    "<start> {thing} (should|must) (turn|go|be|become|change to|switch to)": "make {thing}"
    "<start> schedule": ""
    "<start> keep": "make"
    "back {way}": "{way}"
    "{way} again": "{way}"
    "<start> {way} <end>": "turn it {way}"
  # Whatever only says "with light", beside "wake me".
  waking:
    "(with|using|by|to|like) [simulating] (<sunrise_look>|[the|a|my|some] [gentle|soft|slow] (light|lights|lighting|lamps))": ""
    "(by|and) [<gently>] (turning|fading|bringing|brightening|raising|turn|fade|bring|brighten) [on|up|in] the (light|lights) [on|up|in <end>]": ""
    "(<gently>|<start> to|<start> (i|we) (have|need) to (get|be) up|<start> (have|let) the (light|lights)|<start> use the lights to|<start> (so|and|,)|(and|,|to) <end>)": ""
