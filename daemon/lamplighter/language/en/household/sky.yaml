# The time, the date, the sun and the weather.

# For the weather's codes, by the first code of each run.
skies: {"0": clear, "2": partly cloudy, "3": overcast, "45": foggy, "51": drizzly, "61": rainy, "71": snowy, "80": showery, "85": snowy, "95": stormy}

shapes:
  not_of_today: "(?! ?(?:me|us|today|tomorrow|day|her|his|my|our) )"
  not_dark: "(?!dark )"
  not_the_forecast: "(?!.*(?:weather|forecast) )"
  sun_tail: "(?= ?(?:$|,|(?:be|today|tomorrow|tonight|this|on|at|in|here|round|around|out|outside|enough|now|please|going|happen|these|next) ))"

rules:
  far_date: ((in|after) <amount> <stretch>['s] [time]|<amount> <stretch> (from (now|today|tomorrow)|ago))
  which_date: (<far_date>|<a_date>|the <nth_day>)
  asking_for: (tell|give|say|read|state|know|have|got|get|need|check|find|show) [me|us]
  rain_gear: (umbrella[s]|brolly|raincoat[s]|rain coat[s]|waterproofs|rain jacket|wellies|rain boots)
  warm_gear: (coat[s]|jacket[s]|jumper|sweater|scarf|gloves|shorts|sunscreen|sun cream|sunglasses|hat)

lists:
  forecast_word: {general: (weather|forecast)}
  sun_moving:
    sunset: (it (get|gets|getting|go|be) dark|the sun (set|go down|setting))
    sunrise: (it (get|gets|getting|be) light|the sun (rise|come up|rising))
  clock_topic:
    countdown: (how (many [more] (days|sleeps|weeks)|long|far)|days (left|until|to|before)|count the days)
    time: (time|clock|hour|oclock|how late|noon|midnight)
    date: (date|day|weekday|weekend|<day_name>|the <nth_day>|is the what)
    month: month
    year: year
  clock_subject:
    time: (the [current|exact|local|right|correct|actual] (time|hour)|(current|exact|local|correct|present) time|time check|how (late|early) (is it|it is)|is it [already] (past|after|before|nearly|gone) <clock>|(clock|watch) (say|says|read|reads|show|shows))
    date: ((the|today's|todays|tomorrow's|tomorrows|yesterday's|current|calendar) [full|exact] date|(what|which) (day|date) [of the (week|month)] [is] (it|today|tomorrow|we)|day of the (week|month)|calendar (say|says))
  element:
    rain: (rain[s|y|ing|fall]|drizzl(e|ing)|shower[s]|pour[ing]|wet|dry|<rain_gear>)
    snow: (snow[s|y|ing]|sleet)
    frost: (frost[y]|freez(e|ing)|icy)
    general: >-
      (weather|forecast|sunny|sunshine|cloudy|overcast|foggy|windy|storm[s|y]|thunder[storm|storms]|<warm_gear>|how (cold|warm|hot) [<few>] out|(like|doing) (outside|out [there])|
      (cold|chilly|warm|hot|nice|mild|temperature|degrees) [<few>] (outside|out [there]|today|tonight|tomorrow|this (morning|afternoon|evening|weekend)|on <day_name>))

phrases:
  # A question may hold these and a date or a place, and nothing else.
  about_the_clock:
    - (what|wat|whats|which|is|it|the|time|times|clock|hour|oclock|o|date|day|days|weekday|week|weekend|month|year|of|on|in|at|a|and|or|,|~|for|over)
    - (tell|give|say|says|read|state|know|have|got|get|need|want|check|find|show|let|me|us|i|we|you|can|could|would|will|may|do|does|to|be|was|are|having|falls|fall|comes|come)
    - (please|kindly|now|right|current|currently|present|exact|exactly|local|full|here|there|today's|todays|tomorrow's|yesterday's|this|next|yet|any|idea|how|much|late|name|both)
    - (hey|hi|hello|ok|okay|so|um|uh|alexa|olly|jarvis|siri|google|cortana|computer|lamplighter|thanks|sorry|again|they|zone|standard|daylight|mean|noon|midnight|moment)
    - (many|more|long|far|away|left|until|before|sleeps|weeks|count|number|land|lands|remind|like|info|information|details|about)
  # Or it holds one of these, among any words.
  plainly_of_the_clock:
    - "(what|which) (time|day|date|month|year|weekday|day of the (week|month)) (is it|it is|have (we|you) got|is today|today is|this is|is this|are we|will (it|that) be|would (it|that) be|is that)"
    - "(what is|<asking_for>) the [current|exact|local] (time|date|hour) [right] (<pause>|now|today|there|here|in|please|would)"
    - "(what oclock|what o clock|what (day|date) <which_date> (is|was|falls)|how many [more] (days|sleeps)|is (today|it) [a] <day_name> (or|today|<end>))"
  asks_of_the_clock:
    - (what|wat|which|how|is it|is today|is tomorrow|tell|give|say|read|state|know|have|got|need|check|find|show|please|current|any|count|until|utc)
    - "<start> [the] [<word>] [<word>] [<word>] (time|date|day today) [now|today|and (time|date)|of <some>|in <some>|for <some>] <end>"
  # Where nothing else has understood a request, its subject is enough.
  clock_subject: ["{clock_subject:topic}"]
  of_something_else:
    - (all|at|by|in|of|take|took|waste|kill|set|change|reset|fix|save|pass) the (time|date)
    - the date on
    - (time|date) (of|to|for|that|when|off|between|difference) <not_of_today>
  sky_subject:
    - "(<start>|,) <polite> (how|is|are|will|do|does|should|shall|any) [<some>] {element}"
    - "(when|what time|how long) [<some>] ({event}|{sun_moving:event})"
  is_it_that_day: ["<start> <polite> is it <which_date>"]
  clock_topic: ["{clock_topic:topic}"]
  which_date: ["{which_date:date}"]
  somewhere: ["(time|it|is|be|now|weather|forecast|like|rain|raining|snow|snowing|temperature) [over] (in|for) {label:place}"]

  sun_question:
    - "(when|what time|how (early|late|soon|long)) [exactly] (is|was|will|does|did|do we have|until|is it until|before) [it] [the] [today's|tomorrow's] ({event}|{sun_moving:event}) <sun_tail>"
    - "(what time|(know|me|us) when) ({turning:event}|{event} is) <sun_tail>"
    - "<not_dark>(time (of|for) [the] {event}|{event} time[s]) <sun_tail>"
  the_other_event: ["<start> (and|what about|how about) {event} <end>"]
  a_weather_question:
    - "(<start>|,|or) <polite> (what|how|is|are|will|do (i|we|you think|the)|does|should (i|we)|can (i|we)|any|am i|shall) [<some>] {element}"
    - "(know|me|us|check|see|wondering|wonder) (if|whether|what|how) [<some>] {element}"
    - "(<asking_for>|tell me about|know about|(what|how) about) [the|today's|tomorrow's|a|current|local] {forecast_word:element}"
    - "<start> <polite> [the|today's|tomorrow's|current|local] {forecast_word:element} [forecast|report|update] [for] [<which_date>|now|outside] [<part_of_day>] [please] <end>"
  sky_for_the_lights:
    - (lights|lighting|lamp[s]|bulb[s]|scene|mood|vibe[s]|colour[s]|mode|look like|feel like|percent|dim|brighten|turn|switch|make|remind|alarm|wake|theme|atmosphere|glow|in here|inside|indoors)
    - (for|on) a (rainy|snowy|sunny|stormy|wet) (day|night|afternoon|evening)
    - "<start> <polite> (can (i|we) (have|get)|(how|what) about|is it possible) <not_the_forecast>"
  tonight: [tonight]
  later_on: [will, going, gonna, later, need, take, bring, want, forecast, chance, should, can]
  a_temperature: [cold, chilly, warm, hot, temperature, degrees]
  another_day: ["<start> (and|what about|how about) [on|for] {which_date:date} [<part_of_day>] <end>"]
