# Why nothing was done. The keys are understanding/meaning.py's reasons.
not_caught: I didn't catch what you want.
left_alone: Okay, I'll leave it as it is.
never_mind: Okay, never mind.
unsure: Sorry, I'm not sure what you'd like me to do.
the_rest: I can't do the rest.
too_much: That has too many words or numbers for me. Try a shorter request.
broken: "{}"
no_such_room: I don't know a room called {}.
no_such_thing: I don't know of a {}.
no_such_place: I don't know of any {}.
no_such_kind: I have no {} to control.
none_there: I have no {} in {}.
no_such_scene: There's no {} scene for {}.
appliance: I can't control the {}.
barrier: For safety, I can't operate locks, alarms, gates or garage doors.
level_range: I can only go from 0 to 100 percent.
source_off: There's no light on in {} to go by.
not_followed: I didn't follow "{}", so I've done nothing.
white_range: Whites go from about 2000 to 6500 kelvin.
no_referent: I'm not sure what that refers to.
which_other: I'm not sure which other one you mean.
which_meant: I'm not sure which one you mean.
nothing_to_stop: There's nothing to stop.
what_to_open: I didn't catch what to open or close.
# The language model's own reasons.
chat: Sorry, I can't help with that.
device: I can't control that.
negated: Okay, I'll leave it as it is.
unfinished: Sorry, I didn't catch all of that.
room: I don't know that room or lamp.
later: I can't tell when that should happen, so I've done nothing.
okay: Okay.

# Questions back.
ask_more: "{} more; shall I go on?"
ask_plugs: That's {}. Are you sure?
ask_meant: Do you mean {}?
ask_heard: 'Did you say "{}"?'
say_again: Sorry, I didn't catch that. Say it again?
ask_near_name: Did you mean {}?
ask_which: Which one?
ask_room: Which room?
ask_lights: Which lights?
ask_level: Set {} to {} percent?
ask_wish: What should I do with {}?
ask_instead: What would you like instead?
ask_colour: Which colour?
ask_temperature: Warmer or cooler?
ask_brightness: How bright?
ask_scene: Which scene?
