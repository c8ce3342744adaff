# The words around a wish for a look. What the look is of is in looks.yaml and knowledge/.
shapes:
  thing: "[^,~]+?"
  tint: "(?:red|orange|yellow|green|cyan|blue|purple|pink|white|amber|gold|lime|teal|turquoise|violet|magenta)"

rules:
  polite: "[please|now|(can|could|would|will) you [please]]"
  a: "[a|an|the|some]"
  # The request is matched with "room" for each room's name, and "light" for each lamp's.
  place: (it|this place|[the|this|my|our] (room [light[s]]|light[s]|lighting))
  where: "[in here|(in|on|for) <place>]"
  give: (give (me|us|<place>)|(i|we) want|(i'd|we'd) like|let's have|(can|could) (i|we) (have|get))
  style: (colour[s]|theme|vibe[s]|mode|look|lighting)
  hue: "[the] <tint> [(light|lamp|1)[s]]"

phrases:
  # With the whole name of a look for {thing}, these need no model.
  plain_wish:
    - "<polite> make <place> [look|feel] like <a> {thing} <where> [please]"
    - "<polite> <give> <a> {thing} <style> <where> [please]"
    - "<polite> <give> the (colours|look|feel) of <a> {thing} <where> [please]"
    - "<polite> (it|<place>) should (look|feel) like <a> {thing} <where> [please]"

  # Of the look that was just set.
  less_of:
    - "[and|but|now|hmm] <polite> [make it|with] [a (bit|little|lot)|much] (less|not so much|too much|no|no more|without) [of] {hue} [in it] [please]"
    - "[and|but|now|hmm] <polite> (get rid of|lose|drop|remove|take (out|away)|ditch) {hue} [please]"
    - "[and|but|now|hmm] <polite> take {hue} (out|away) [of it] [please]"
  more_of:
    - "[and|but|now|hmm] <polite> [make it|with|add] [a (bit|little|lot)|much|some] more [of] {hue} [in it] [please]"
    - "[and|but|now|hmm] <polite> (add|mix in|throw in) [some|a (bit|touch|little) [of]] {hue} [to it] [please]"

  # In a lamp's name, these tell its role where its archetype does not.
  overhead_lamp: ["(ceiling|overhead|downlight[s]|chandelier|(big|main) light[s])"]
  accent_lamp: ["(strip[s]|lightstrip[s]|accent|backlight|uplight[er]|play|bloom|iris)"]

  # These wrap a wish, and are never what it is for. No entry is found by one of them alone.
  wrapping:
    - (a|an|the|some|this|that|these|those|my|our|your|his|her|their|it|it's|its|me|us|you|i|i'm|i'd|i've|we|we're|we'd|we've|he|she|they)
    - (of|in|on|at|to|for|with|from|into|inside|like|as|if|by|about|up|down|out|over|and|but|or|so|only|just|not|no|all|very|really|bit|little)
    - (is|are|was|were|be|am|do|does|can|could|would|will|should|have|has|had|got|get|go|going|let|let's|please|thanks|now|okay|ok|hey|um|uh)
    - (make|turn|set|give|put|want[s]|need[s]|fancy|love[s]|try|show|take|bring|paint|match|use|switch|change|recreate|imagine|think|how|what|full)
    - (look[s]|looking|feel[s]|feeling|vibe[s]|theme[d]|mode|mood|style|atmosphere|ambience|scene|scheme|palette|colour[s]|coloured|shade[s]|tone[s]|glow)
    - (light[s]|lighting|lamp[s]|room|place|here|house|home|everything|whole|something|anything|sort|kind|inspired|fitting|favourite|time|today|tonight|night)
    - (faint|low|bright|half|flicker|still|unknown|keep|ask|same|instead|more|less|undo|another|other|off|stop|loop|blink|slightly|much)
  # These often stand beside what a wish is for, and are no part of its name.
  beside_a_subject:
    - (son|daughter|kid[s]|child|children|niece|nephew|boy|girl|wife|husband|friend[s]|mum|mom|dad|him|them|who|fan[s]|birthday|party)
    - (mad|crazy|obsessed|like[s]|adore[s]|know|playing|play[s]|won|support[ing]|throwing|having|watching|surprise|remind[s]|resemble[s]|match[ing])
    - (exact|same|proper|nice|lovely|bathe|dress|channel|transport|pretend|spirit|middle|surrounded|celebrate|honour|there|they're|she's|he's|that's)

# What the server at models.llm_url is told, before the name of the thing.
server:
  instructions: >-
    You choose lamp colours. The user names one thing: a character, a team, a place or the like. Answer in JSON.
    "known" is true if you know which colours people associate with it. "colours" lists one to five of them, the most
    telling first, from: {colours}. "level" is a fitting brightness, from 5 to 100.
