# Requests about the assistant's own sound, and sentences that teach it. Each must be the whole request.
shapes:
  level: '100|\d\d?'
  not_a_routine: "(?! ?(?:routine|automation|schedule) )"

rules:
  volume: (your [own|speaking|voice] volume|your voice|the volume of your (voice|replies))
  bit: "([a] [little] [bit|lot]|much)"
  microphone: "[the|your] (microphone|mic|mike)"
  look: (look|scene|setting|settings|lighting|lights|light|setup|set up|mood|colours|preset|mode|1)
  this: ((this|that|these|the|the current|the present|my current) <look>|how it (is|looks) [now]|this|that|it|these)
  save: (remember|save|store|keep|memorise|memorize|bookmark)
  as: (as a <look> (called|named)|under the name|with the name|and call it|and name it|as|under)
  a: "[my|the|our|a]"
  negative: (don't|do not|leave|no|not|that's|it's|never|i'm|we're)
  looks: "[saved] (looks|presets)"

rewrites:
  politeness:
    "(from now on|please|(can|could|would|will) you|okay|ok|hey|um|uh|for me|thanks|i want you to|let's|actually)": ""
    "(now <end>|<start> now)": ""
  look_name:
    "<start> [call it] [my|the|our|a]": ""
    "(look|scene|mode|too|as well) <end>": ""
  taught_name:
    "<start> [as] [the|my]": ""
  forgotten_name:
    "(look|scene|mode|setting|lighting|name) <end>": ""

phrases:
  louder:
    - (speak|talk|answer|reply) [<bit>] (louder|more loudly|up)
    - "[turn|put] <volume> up [<bit>]"
    - (turn up|raise|increase) <volume> [<bit>]
    - make (<volume>|yourself) [<bit>] louder
    - turn yourself up [<bit>]
    - (you're|you are|<volume> is) too (quiet|soft|low)
    - i (can't|cannot|can barely|can hardly) hear you
  softer:
    - (speak|talk|answer|reply) [<bit>] (quieter|softer|lower|[more] (quietly|softly)|less loudly)
    - "[turn|put] <volume> down [<bit>]"
    - (turn down|lower|decrease|reduce) <volume> [<bit>]
    - make (<volume>|yourself) [<bit>] (quieter|softer)
    - turn yourself down [<bit>]
    - (you're|you are|<volume> is) too loud
  set_volume:
    - "[set|turn|put|change] <volume> [up|down] [to|at] {level} [percent]"
    - (speak|talk) at [volume] {level} [percent] [volume]
  tell_volume:
    - (what's|whats|what is) <volume> [set to|at]
    - how loud (are you|is <volume>)
  mute:
    - (mute|disable|(turn|switch|shut) off) <microphone>
    - "[turn|switch|shut] <microphone> off"
    - mute yourself
    - stop listening [to (me|us)]
  unmute:
    - (unmute|enable|(turn|switch) on) <microphone>
    - "[turn|switch] <microphone> [back] on"
    - unmute yourself
    - start listening [again]

  # Answers to "shall I?"
  go_on:
    - "[oh|well] (yes|yeah|yep|yup|sure|alright|all right|of course|why not|absolutely) [go on [then]|go ahead|do (it|that)|do|thank you|that would be <word>]"
    - (ok|okay|please|go on [then]|go ahead|carry on|keep going|continue|more|the rest|do (it|that)|do|sounds good|good idea)
  enough:
    - "[oh] (no|nope|nah|not (now|really|today|tonight)|don't|do not|stop|never mind|[that's] enough|leave (it|them)) [thank you|<negative> [<rest>]]"

  save:
    - "[i (like|love) <this>] <save> <this> [here|in here|right now|now] <as> {rest:name}"
    - (call|name) <this> <not_a_routine>{rest:name}
    - (make|create|save) a [new] <look> (called|named) {rest:name}
    - save as {rest:name}
    - <save> {some:thing} like (this|that) <as> {rest:name}
    - <save> (how|the way) {some:thing} (is|looks|are|look) [now|right now] <as> {rest:name}
    - <save> [<this> in] {some:thing} <as> {rest:name}
  save_unnamed:
    - (remember|save) <this>
  name:
    - (rename|refer to) {some:thing} (to|as) <a> {rest:name}
    - when i say <a> {some:name} i mean {rest:thing}
    - "{some:thing} (is|will be) [now|also] (called|named|known as) <a> {rest:name}"
    - give {some:thing} the (name|nickname) {rest:name}
    - (group|combine|put) {some:thing} [together] (as|into a group called|in a group called|and call (them|it)) <a> {rest:name}
    - (make|create) a (group|zone) (called|named) <a> {some:name} (with|of|from|for) {rest:thing}
    - "{some:thing} are [now|together] (called|named|known as) <a> {rest:name}"
  rename:
    - (rename|change the name of) [the|my] [<look>] {some:old} [<look>] (to|as) <a> {rest:name}
  list_looks:
    - "[<some>] (what|which|list|read|tell me|show|any|how many) [<some>] (<looks>|(scenes|settings) [have|did] (i|we) (save|saved|make|made)) [<rest>]"
    - what have (i|we) saved
  list_names:
    - "[<some>] (what|which|list|read|tell me|show|any) [<some>] (names|nicknames|groups) [<rest>]"
  what_is:
    - (what|which) [lights|lamps|rooms] (is|are) [in] <a> {rest:name}
  call:
    - "[i'll|i will|i want to|we|i] (call|name|nickname) {rest:thing}"
  forget:
    - (forget|delete|remove|erase|unlearn) [about] [the|my] [(name|nickname|<look>) [called]] {rest:name}
    - (forget|delete|remove|erase|unlearn) [about] <a> {rest:name}
    - stop calling {some:thing} {word:name}
    - stop calling it {rest:name}
  idiom: ["call it (a|quits|off|even)"]
  no_name: [is, it is, they are]  # "keep it as it is"
  before_a_name: [the, my, as, and, in, "on", by, over, under]
  opens_a_name: [the, my, our, as]
  this: [this]
  routine: [routine, automation, schedule, phrase, that, it, "1"]
  own_room: ["(my|our) room"]  # these mean "here" until they are taught
