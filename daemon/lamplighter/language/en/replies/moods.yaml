# What is said about looks.
ask_colours_of: I don't know {}. What colours is that?
ask_colours: What colours is that?
look_remembered: I'll remember it.
look_colours: ": {}"
look_low: "{} and low"
look_several_low: "{}, low"
