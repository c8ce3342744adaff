# The turns of phrase that decide how a request is read. lexicon.yaml has what its words mean.
rules:
  span: "({number:count}|{half} (a|an)|a|an) {unit}[s]"
  half: half
  one_or_two: "<word> [<word>]"
  the: (the|my|our|that|this|these|those)
  their: (his|her|their)
  so: (so|too|still|really|a bit|getting)

lists:
  unit: {second: (second|sec), minute: (minute|min), hour: hour}
  felt: {cold: (cold|chilly|freezing|nippy|shivering), hot: (hot|boiling|roasting|sweating)}

phrases:
  # --- Commands
  fade:
    - "(over|across|during|within|taking) [the (next|course of)|a period of|about] <span>"
    - "(with|using|in) a <span> (fade|transition)"
  slowly: [slowly, gradually, fade]
  # A sentence that ends in one of these has not ended.
  dangling: [the, a, an, my, to, and, but, or, in, at, of, for, with, except, um, umm, uh, er, erm, turn, make, set, switch, and then]
  awaits_a_place: [the, my, in]
  may_go_on: [then, when, whenever, if, every, like, is]
  wanting: ["(start|run|give|need|want) <word>"]  # with no other wish, these mean "on"
  white: [white]
  percent: [percent]
  scene: [scene, seen]
  before_a_goal: ["(to|at|2) [<word>]"]  # "down to 20" is not "down by 20"
  before_a_level: [to, at]
  needs_its_apostrophe: ["light's", "we're"]
  # CSS names that are not light, or that are more often just words.
  no_colour: [black, gray, grey, brown, snow, tan, linen, peru, chocolate, tomato, wheat, silver]
  beyond_a_room: [everything, everywhere, house]
  # In a home with a thermostat, someone who is cold wants heat, and not a warmer white.
  body_heat: ["<start> [<word>] (i'm|i am|we're|it's|it is) [<so> [<so>]] {felt} [in here] [please|now] <end>"]

  # --- Conversation
  "yes": ["yes", yep, yeah, sure, okay, ok, yes please, go ahead, do it, please do, correct, "that's right", thats right]
  all_choices: [both, all]
  around_a_choice: [the, number, please, just, only]
  asks_again: [and, what, how]  # "and the kitchen?"
  follows_on: [and, now]
  again: [again]
  compares: [than]

  # --- Questions. These are compared without apostrophes, but for "we're".
  # These open like questions, and ask for something to be done.
  request_opener:
    - "<start> [<word> [<word> [<word> [<word>]]]] (is it possible|is there (any way|a way|any chance)|(how|what|hows) about|what if|show me|do you think you|are you able to|what do you say|any chance|what else have you got|anything (but|except)|what (a|an))"
  an_order: ["[please] (turn|switch|put|make|dim|brighten) <word>"]  # after a pause: "Why is this still on? Turn it off."
  can_it: ["can (the|my) [<some>] (colour|colours|be dimmed)"]
  can_the: ["can (the|my)"]
  why: [who, whos, why]
  complaining: [dont, not, so]  # "why is it so dark"
  still_on: ["[<some>] (still|any|anything) [<some>] (on|off)"]  # a question, if it is written as one
  which_room: ["(which|what) [<some>] room [<some>] in"]
  about_state: [status, state, set, doing, how, like]
  counting: [many]
  sweeping: [any, anything, anywhere, which, many, whats]
  what: [what]
  it: [it]
  about_off: ["off", closed, shut, locked]
  about_on: ["on", open, forget]
  about_all: [all, everything, every, both]
  open_question: [what, whats, which, how, list, where, or]

  # --- The language model's answers
  # Only with one of these may it name the whole home.
  whole_home: [all, every, everything, everywhere, whole, entire, house, "house's", home, flat, apartment, throughout, anywhere,
               any, anything, which, many]
  misheard_hall: [the all]
  beyond_here: [house, home, flat, apartment, everywhere, except, but, apart, other]
  time_unit: ["(second|minute|hour)[s]", "o'clock", am, pm]  # a number before one of these is no level
  simile: [like, if, though, into]
  set_in: ["(in|on) [<the>]"]
  the: [the]
  leaving: ["from [<word>]"]
  here: [here]
  adjusting: [make it]
  asking: [please]
  switched: ["(on|off)"]
  is_switched: ["(is|are) (on|off)"]
  a_title: ["play <word>"]  # whatever it says of lights
  joining: [and]
  in_the: ["in (the|my|our)"]
  needs_a_complement: [make, set, turn]
  anothers: [<their>]
  owned: [<owned>, <their>]
  contraction: ["it's", "let's", "that's"]
  definite: [the, my, our]
  qualified: ["the {one_or_two:quality} <end>"]
