# What the household's skills say.

# Bells
ask_length: For how long?
ask_time: For what time?
timer_left: "{} has {} left"
too_little_left: It has only {} left.
after_a_sunrise: after a sunrise in {}
now_or_then: I couldn't tell whether "{}" is for now or for then, so I've left it.
rings_in: It will ring in {}.
rings_here: It will ring on my own speaker.
no_timers: No timer is running.
nothing_rings: Nothing is ringing.
stopped: Stopped.
snoozed: I'll ring again in {}.
which_timer: I can't tell which timer you mean. Set one first, or say its name.
when_it_ends: When {} ends, I'll {}.
ask_message: What should I say?
no_room_for: I can't tell in which room to find {}.

# The time and the sky
ask_day: Until which day?
time_and_date: It's {} on {}.
time_will_be: It will be {}.
days_since: it's {} since {}
that: that
forecast: "{}: {}, from {} to {} degrees{}"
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
chance_of_rain: ", chance of rain {} percent"
likely: "{} is likely."
unlikely: "{} is unlikely."

# Phrases. For each greeting: its words, the answer to it, and the request that is offered for it.
phrase_night: good night
greet_night: Good night.
offer_night: turn off all the lights
phrase_morning: good morning
greet_morning: Good morning.
offer_morning: turn on the lights in here
phrase_leaving: I'm leaving
greet_leaving: Goodbye.
offer_leaving: turn off all the lights
ask_phrase: What will you say?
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
no_longer_follows: I've stopped following the day in {}.
nothing_follows: Nothing there follows the day.

# Memory
before: before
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

# Looks and names
ask_name: What shall I call it?
means: "{} means {}."
name_for: "{} for {}"
saved: saved {}
none_saved: You have no saved {}s.
you_have_saved: "You have {}:"
now_called: "{} is now called {}."
name_is_taken: "{} is taken. Tell me to forget it first."
name_too_long: A name has 1 to {} words.

# Its own sound
my_volume: My volume is {}.
my_volume_is_back: My volume is back at {}.
set_the_volume: set the volume to {}
switch_the_microphone: turn the microphone {}
microphone_on: The microphone is on.
satellite_microphone_off: This microphone is off. To turn it back on, use the web page.
microphone_off: The microphone is off. To turn it back on, use the web page, or run lamplighter unmute.
not_saved: I couldn't save that, so it lasts until I restart.

# Manners
greet_thanks: You're welcome.
greet_hello: Hello.
greet_well: I'm here, and all is well.
greet_goodbye: Goodbye.
greet_okay: Okay.
nothing_to_repeat: I haven't said anything just now.
too_long: That's too long for me. The limit is {} characters.
too_deep: That phrase only leads back to itself.
crashed: Sorry, something went wrong on my side.
no_music: I don't play music.
