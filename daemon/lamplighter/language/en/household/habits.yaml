# Looking lived in while everyone is away, and light that follows the day.
shapes:
  not_of_the_day: "(?!(?:<late_word>|<early_word>|afternoon|light|lights|lighting|lamps|white|whites|colour|house|home|whole|room) )"
  pause_or_time: "(?= ?(?:$|,|(?:until|for|while|when|from|starting|this|next|over|tonight|tomorrow|please|each|every|in the evenings?|at night|we) ))"
  not_felt: "(?<!feel )(?<!feels )"

rules:
  at_home: (home|in|here|at home|around|there)
  gone: (away|gone|off to <few>|going away|[going] on (holiday|vacation|a trip)|out of town|travelling|traveling|abroad|not (home|here|in)|staying)
  away_mode: ((away|vacation|holiday|travel|burglar|security) (mode|simulation)|(away|vacation) (lighting|lights|routine)|presence (simulation|mimicking))
  warm_word: (warm|warmer|warmth|cozy|cozier|amber|yellower|golden)
  cool_word: (cool|cooler|cold|colder|crisp|crisper|daylight|whiter|bluer|fresh)
  late_word: (evening[s]|night[s]|dark|bedtime|later|late|sunset)
  early_word: (day|daytime|morning[s]|noon|days)

phrases:
  lived_in:
    - (look|looking|looks|seem|seeming|appear|keep <few>) (lived in|occupied|inhabited)
    - <not_felt>(like|as if|as though|think|pretend|believe) [that] ((someone|we|i|people) (is|are|am|were|was) [still] <at_home> <pause_or_time>|the (house|place) is (occupied|lived in))
    - (<away_mode>|(simulate|fake|mimic) [some|our] (presence|occupancy|evenings|being home)|burglars|thieves)
  going_away: ["(we|i) (are|am|will be) [all] <gone>", "(nobody is|nobody will be) <at_home>", <start> away]
  coming_back: ["(back|home|returning|return) [again] [on|by] {a_date:last}"]
  for_the_weekend: ["(for|over|this) [the] weekend"]
  back_home:
    - "<start> [<word> [,]] (we|i) (are|am|have) [all|just|finally] [got|come|arrived] (back|home) [home|again|now|early|already] [from <few>] [, <rest>] <end>"
  ending_it: ["(stop|cancel|cancelled|end|off|disable|deactivate|delete|remove|quit|no more|not)"]
  living_room: [living, lounge, "(sitting|family|front|drawing|tv) room", den, snug]
  day_room: [kitchen, dining, diner, study, office]
  spare_room: [guest, spare]

  follows_the_day:
    - (circadian|adaptive|(natural|daylight|day) [light] (rhythm|cycle))
    - (follow|follows|following|track|tracks|tracking|mimic|sync with) [the] (day|daylight|sun|time of day|natural light) <not_after>
    - (match|matches|shift|shifts|change|changes|adjust|adjusts|vary) [<few>] (to|with|through|throughout|over) the (time of day|day|course of the day)
    - (match|matches) the time of day
    - (warmer|cooler) as the day (goes on|goes by|wears on|passes)
    - "<warm_word> [<few>] <late_word> [<rest>] <cool_word> [<few>] <early_word>"
    - "<cool_word> [<few>] <early_word> [<rest>] <warm_word> [<few>] <late_word>"
    - "<early_word> [<few>] <cool_word> [<rest>] <late_word> [<few>] <warm_word>"
    - "<late_word> [<few>] <warm_word> [<rest>] <early_word> [<few>] <cool_word>"
  a_picture: ["(that|which) follow[s]", look like, feel like]
  whole_home: ["(everywhere|(the|whole|entire) (house|home|flat)|all [the|my|our] (lights|rooms)|every room)"]
  an_unknown_place: ["(in|for|make|let|have|set) (the|my|our) <not_of_the_day>{label:place}"]
  stops_following: ["(stop|cancel|end|disable|deactivate|delete|remove|quit|no more|no longer|not|(turn|switch) off|off <end>)"]
  the_same_there: ["<start> <polite> (do the same|same [thing]|and|also) [for|in|with] {some:place} [too|as well] <end>", "<start> {some:place} (too|as well) <end>"]
