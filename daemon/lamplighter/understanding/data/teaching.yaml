# Sentences that teach, in hassil's format.
language: en
skip_words: [please, can you, could you, would you, okay, ok, hey, um, uh, for me, thanks, i want you to, "let's", actually]
lists:
  name: {wildcard: true}
  thing: {wildcard: true}
expansion_rules:
  look: (look|scene|setting|settings|lighting|lights|light|setup|set up|mood|colours|preset|mode|one)
  this: (this|that|it|these|(this|that|these|the|the current|the present|my current) <look>|how it (is|looks) [now])
  save: (remember|save|store|keep|memorise|memorize|bookmark)
  as: (as|under|under the name|with the name|and call it|and name it|as a <look> (called|named))
intents:
  save:
    data:
      - sentences:
          - "[i (like|love) <this>] <save> <this> [(here|in here|right now|now)] <as> {name}"
          - "(call|name) <this> {name}"
          - "(make|create|save) a [new] <look> (called|named) {name}"
          - "save as {name}"
  save_place:
    data:
      - sentences:
          - "<save> [<this> in] {thing} <as> {name}"
  save_unnamed:
    data:
      - sentences:
          - "(remember|save) <this>"
  name:
    data:
      - sentences:
          - "(rename|refer to) {thing} (to|as) {name}"
          - "when i say {name} i mean {thing}"
          - "{thing} (is|will be) [(now|also)] (called|named|known as) {name}"
          - "give {thing} the (name|nickname) {name}"
  call:
    data:
      - sentences:
          - "[(i'll|i will|i want to|we|i)] (call|name|nickname) {thing}"
  forget:
    data:
      - sentences:
          - "(forget|delete|remove|erase|unlearn) [about] [(the|my)] [(name|nickname|<look>) [called]] {name}"
          - "stop calling (it|{thing}) {name}"
