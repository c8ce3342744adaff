# What changed, when and why, and how things were.
shapes:
  not_a_suggestion: "(?! ?(?:not|do not|is it so) )"

rules:
  switched: (come|came|go|went|gone|get (turned|switched)|turn|turned|switch|switched|put|left)
  as_it_was: "[back] [to] (how|the way|as|like|what) (it was|they were|(i|we) had (it|them)|it looked|they looked)"
  back_when: >-
    ({length:ago} ago|[earlier] (this|yesterday) (morning|afternoon|evening) [at <clock>]|last night [at <clock>]|yesterday [at <clock>]|at <clock> [<part>|yesterday|last night]|earlier today|at (breakfast|lunch|dinner)[ ][time])
  the_thing: (the|my|our|<owned>) <some>
  past_part: (morning|breakfast|lunch|afternoon|dinner|evening|night)
  state_word: (on|off|out|running|lit|red|orange|yellow|green|blue|purple|pink|flashing|blinking|dim|bright)

# When these are, as the hours that they span.
past_hours: {morning: [5, 12], breakfast: [5, 9], lunch: [11, 14], afternoon: [12, 18], dinner: [17, 20], evening: [17, 22], night: [17, 22]}

phrases:
  why:
    - "(why|how come) <not_a_suggestion>[did|have|has] [just] {some:about} [just|suddenly] (change|changed|<switched> <word>|dim|dimmed|flash|flashed|get <word>) [<rest>] <end>"
    - "(what|who|which <routine>) [just] (changed|turned|switched|dimmed|put|left) [on|off] {the_thing:about} [on|off|out|down|up] [<part_of_day>|just now] <end>"
    - "<start> why (is|are) {the_thing:about} [still] <state_word> <end>"
    - "(why did (that|this) [just] happen|why did you [just] (do that|change|turn|switch|dim)|which <routine> [just] (ran|fired|did that))"
  what_changed:
    - "<start> <polite> what (did you|have you|has been|was|has) [just|last] (change|changed|do|done) [just now|last|lately|recently|today|in the last <length>] <end>"
  since_when:
    - "how long (has|have|is|are) {some:about} been [left|switched|turned] (on|off|running|lit|out) [for] [now|today] <end>"
    - "(when|what time|since when) (did|was|were|has|have) {some:about} [last] [been] [<switched>] (on|off|out) [today] <end>"
    - "(when|what time) did (i|we|you|someone) [last] (turn|switch|put) ((on|off) {some:about}|{some:about} (on|off)) <end>"
    - "<start> (has|have) {some:about} been (on|off|running) (long|all (day|night)|[at all] today|for long) <end>"
  as_it_was:
    - "<start> <polite> (put|set|get|make|change|take|bring|turn|restore|reset|return|go) [{some:about}] <as_it_was> {back_when:when} [please] <end>"
    - "<start> <polite> [back] <as_it_was> {back_when:when} [please] <end>"
    - "<start> <polite> (restore|bring back) {some:about} (from|to) {back_when:when} [please] <end>"
    - "<start> [no [,]] <polite> (put|set|get|change|turn|restore) {the_thing:about} <as_it_was> [before] [please] <end>"
  a_past_part: ["{past_part:part}"]
  the_day_before: [yesterday, last night]
