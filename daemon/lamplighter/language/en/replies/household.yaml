# What the household's skills say.

# Bells
ask_length: For how long?
ask_time: For what time?
no_bell: Okay, no {}.
bell_beyond: I can ring at a time of day, on days of the week, or after a while, but not then.
timer_set: "{} for {}, starting now"
timer_left: "{} has {} left"
too_little_left: It has only {} left.
after_a_sunrise: after a sunrise in {}
which_bedroom: I can't tell which room the sunrise is for. Say it again with the room.
now_or_then: I couldn't tell whether "{}" is for now or for then, so I've left it.
rings_in: It will ring in {}.
rings_here: It will ring on my own speaker.
you_have: You have {} {}.
is_paused: ", and is paused"
no_timers: No timer is running.
no_bells: You have no {}s set.
no_such_bell: You have no {} for that time.
nothing_rings: Nothing is ringing.
stopped: Stopped.
snoozed: I'll ring again in {}.

# The time and the sky
time_is: It's {}.
time_there: "{} on {} in {}"
no_such_zone: I don't know what the time is in {}.
date_is: "{} is {}"
date_was: "{} was {}"
days_to_go: it's {} until {}
sun_is: "{} is {}"
sun_was: "{} was {}"
no_sun: There is no {} here then.
only_here: I know the sky only here at home, not in {}.
no_weather: I can't reach the weather service just now, so I don't know the forecast.
too_far_ahead: I have a forecast only for today and the coming days, {} in all.
weather_now: It's {}{}.
and_degrees: " and {} degrees"
forecast: "{}: {}, from {} to {} degrees"
chance_of_rain: ", chance of rain {} percent"
likely: "{} is likely."
unlikely: "{} is unlikely."

# Phrases
offer: "{} Shall I {}, now and whenever you say that?"
from_now_on: I'll do that whenever you say "{}".
offer_declined: Okay, I won't ask again. To give it a meaning, begin with "when I say {}".
only_answer: only answer
as_if_said: act on "{}"
bad_phrase: A phrase has 1 to {} words, and can't be one that I need, such as "stop" or "undo".
phrase_paused: That phrase is paused.

# Away, and daylight
offer_away: Shall I make it look lived in while you're away?
look_lived_in: make it look lived in, with {}
other_rooms: "{} other rooms"
say_we_are_back: Say "we're back" to end it.
welcome_back: Welcome back. Away mode is off.
not_away: Away mode is off.
no_rooms_to_live_in: I can't tell which rooms you spend the evening in. Say it again, and name them.
follow_the_day: "have {} follow the day: cooler by day, and warmer in the evening"
only_lamps_that_are_on: That touches only lamps that are on.
no_whites: "{} can't change its white"
nothing_follows: Nothing there follows the day.

# Memory
no_record: I have no record of changing that. It may have been a switch or another app.
routine_ran: "a routine ran: {}"
was_asked: I was asked "{}"
just_now: Just now, {}.
minutes_ago: "{} ago, {}."
last_change: My last change was {}, when {}. Anything since then was a switch or another app.
not_by_me: "{0} {1} {2}, but not by my doing, so I can't tell for how long"
since: "{0} {1} {2}: I switched it {2} {3}, about {4} ago"
no_record_of: I have no record of changing {} since then, so I've left it
earlier_look: earlier
put_back: I've put {} back to how it was {}

# Manners
welcome: You're welcome.
hello: Hello.
very_well: I'm here, and all is well.
goodbye: Goodbye.
no_lists: I don't keep lists.
no_music: I don't play music.
