# What tells a request from the talk and the noise around it.
phrases:
  # A strange word is a name that was lost if it stands after one of the first, or before one of the second.
  before_a_name: ["in [the|my|our]", "(turn|switch|set|make|dim|brighten|put|on|off|up|down) (the|my|our)"]
  after_a_name: ["light[s]", "lamp[s]", room, "on", "off"]

  filler: [uh, um, umm, uhm, er, erm, ah, oh, hm, hmm, mm, mmm, eh, hey, beep, ding]
  greeting: [hey, hi, hello, ok, okay, yo]  # before a wake word's name
  phantom: [you, thank you, thanks for watching, thank you for watching, bye, the end]  # Whisper makes these of breath
  phantom_or_meant: [thank you, bye]

  # After a reply, these are the rest of the request, or are not.
  going_on:
    - "(and|but|except|excluding|apart|besides|also|plus|then|not|no|only|just|actually|instead|<number>) [<rest>]"
    - "(in|on|off|up|down|to|at|for|of|by|over|from|with|without|until|till|when|whenever|if|after|before|every) [<rest>]"
    - "(the|a|an|my|all) [<word> [<word> [<word>]]]"
    - "(light|lights|lamp|lamps) (to|at|by|in) <rest>"
    - "<word> [<word>]"
  remark: [thanks, thank, cheers, please, okay, ok, "yes", yeah, right, alright, good, great, nice, perfect, lovely, cool, wow,
           awesome, there, "that's", better, so, well, what, hello, hi, i, "it's", you]
  verdict: ["yes", yeah, yep, sure, okay, ok, "no", nope, cancel, never, forget, nothing, stop]
  hush: [stop, quiet, enough, shush, hush, shut]
  around_a_hush: [please, okay, ok, now, it, "that's", be, up, talking]
  left_of_stop: ["off", out, up, top]  # when its start was lost under a reply

  # A long reply is spoken in pieces, which begin with these if they can.
  after_a_breath: [and, but, or, so, because, when, until, that, which, with, for, to, at, in, "on", from, are, is]

  # While a bell rings.
  stop_ringing: ["[okay|ok|please] (stop|cancel|dismiss|silence|turn off) [the] (timer|alarm|reminder|ringing) [please]", "[okay|ok] (dismiss|i'm up|i'm awake)"]
  snooze: ["snooze [it|the alarm] [for] [<number> minutes]", "<number> more minutes"]
