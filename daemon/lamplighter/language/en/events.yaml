# The words that decide within a trigger. The tagger has found the trigger, and said which kind it is.
shapes:
  degrees: '\d{1,3}(?:\.\d+)?'
lists:
  sky:
    thunder: (thunder[storm|storms|ing|s|y]|lightning|storm[s|y|ing])
    rain: (rain[ing|y|s]|drizzl(e|es|ing|y)|pour(s|ing)|wet|shower[s]|downpour|(chuck|bucket|tip)(s|ing|ting|ping)|bad|miserable|horrible|nasty)
    snow: (snow[ing|y|s|fall]|blizzard|sleet[ing|s])
    fog: (fog[gy]|mist[y])
    cloud: (cloud[y|s]|overcast|grey|gray|gloomy|dull|dreary|sun goes in)
    clear: (sun|sunny|sunshine|clear [sky|skies] <end>|nice|fine)
    wind: (wind[y|s]|blustery|gusty|gale|breezy)
  side:
    above: (above|over|past|beyond|more|higher|greater|warmer|hotter|exceeds|passes|tops|rises|climbs|up|hot|warm|boiling|roasting|stuffy)
    below: (below|under|beneath|less|lower|colder|cooler|drops|falls|dips|down|cools|cold|chilly|freez(ing|es)|frost[y]|icy)
  scale: {celsius: (celsius|centigrade|c), fahrenheit: (fahrenheit|f)}
  button:
    "1": (top|first|1|upper|topmost|on button|power|big)
    "2": (second|2|up button|brighten|brighter|plus)
    "3": (third|3|down button|dim button|minus)
    "4": (fourth|4|off button|hue button)
    last: (bottom|last|lower|lowest)
  turn:
    anticlockwise: ((anti|counter)[ ]clockwise|left|down)
    clockwise: (clockwise|right|up)
  state:
    paused: (pause[s|d]|stop[s] playing)
    playing: (play[s|ing]|resume[s]|unpause[s])
    "off": (off|out|stop[s]|shuts down|(not|isn't|aren't) on|finishes)
    closed: (close[s|d]|shut[s]|(go|come)[s|es] down)
    open: (open[s|ed]|ajar|go[es] up)
    "on": (on|start[s]|running|lights up|lit)
phrases:
  opener: [when, whenever, if, and, but, while, unless, as long as, provided, only, once]
  only_a_state: ["(when|whenever|if|while) [the|my|our] [is|are|comes|goes|turns|switches] {state}"]  # with its device cut out
  sign_of_button: ["(button|dial|knob|(press|push|click|tap|hit|hold|rotat|twist)[e|es|s|ed|ing|ped])"]
  sign_of_still: [nobody, no 1, no motion, no movement, nothing, without, empty, unoccupied, vacant, "(in|no )activity", stillness, quiet, leave, leaves, left, stops moving]
  sign_of_motion: ["((some|any)(one|body)['s| is] (on|in|at)|motion|movement|presence|sensor|(mov|walk|enter|pass|step|detect|trigger|approach|sens|trip)[e|es|s|ed|ing|ped]|(come|goe|go|get)[s] (in|into|through|up|down|near))"]
  sign_of_heat: ["(<degrees> degrees|temperature|hot|cold|warm|chilly|freez(ing|es)|frost[y]|(above|below|over|under|than|reaches|hits) [minus] <degrees> <end>)"]
  sign_of_ends: [timer, goes off, is up, is done, rings]
  sky: ["{sky}"]
  over: ["(stop[s|ped]|finish(es|ed)|end[s]|over <end>|clears|lifts|passes|lets up|dies down|not|isn't|no longer|unless|dry|dries)"]
  side: ["{side}"]
  degrees: ["{degrees}", "freezing [point]"]
  below_zero: [minus, negative, "<degrees> [degrees] below 0"]
  freezing: ["(freez(ing|es)|frost[y]|icy)"]
  scale: ["{scale}"]
  button: ["{button}"]
  held: ["(hold[s|ing]|held|long|keep pressing)"]
  counted: [double, triple, twice, "<number> times"]
  dial: ["(rotat|twist|turn|spin)[e|es|s|ed|ing|ning]"]
  turn: ["{turn}"]
  state: ["{state}"]
  unless: [unless]
  already: ["(is|are|it's|they're|still|already|left|been)"]
  only_if: ["<start> [but|and] [only] (if|unless|provided|and)"]
  lasting: [while, whilst, as long as, so long as]
  throughout: ["whenever [<some>] (is|are|it's)"]
  next_time: [next time]
  outdoors: [outside, outdoors, outdoor, out, weather, forecast]
  indoors: [inside, indoors]
rewrites:
  sensor_name:
    "(the|my|our|a|in|on|at|motion|sensor|detector|switch|remote|hue|temperature|thermometer|room|button|dial|light|wall|house|there)": ""
