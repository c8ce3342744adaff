# A routine in words.
promise: "{}, I'll {}"
i_will: I'll {}
timer_set: "{} for {}, starting now"
alarm_set: "{} set for {}{}"
in_a_while: in {}, {}
the_routine: the {}routine to {} {}
the_phrase: the phrase "{}"
ring: ring {}
remind: remind you
remind_of: "remind you: {}"
run_of: "{} {}"
the_run: the routine to {}
# When
at: at {}
every: every {}
every_other: every other {}
every_nth: every {1} {0}
every_day: "{} every day"
every_day_but: every day but {}
of_the_month: on the {} of {}
last: last
on_days: on {}
on_weekdays: on weekdays
at_weekends: at weekends
on_school_nights: on school nights
from_to: from {} to {}
in_month: in {}
starting: starting {}
until: until {}
between: between {} and {}
after_a_time: after {}
before_a_time: before {}
before_the_sun: "{} before {}"
after_the_sun: "{} after {}"
not_before: " (but not before {})"
not_after: " (but no later than {})"
after_dark: after dark
in_daylight: in daylight
noon: noon
midnight: midnight
yesterday: yesterday
today: today
tonight: tonight
tomorrow: tomorrow
when_you_say: when you say "{}"
when_away: each evening
when_daylight: all day
# What it watches
whenever: when {}
next_time: next time {}
only_if: if {}
weather_is: it's {}
weather_is_over: it's no longer {}
sky_rain: raining
sky_snow: snowing
sky_thunder: stormy
sky_fog: foggy
sky_cloud: cloudy
sky_clear: sunny
sky_wind: windy
above: above {} degrees
below: below {} degrees
outside_is: it's {} outside
motion_in: there's motion in {}
no_motion_in: there's no motion in {}
is_open: "{} is open"
is_closed: "{} is closed"
is_turned: "{} is turned"
is_held: "{} on {} is held"
is_pressed: "{} on {} is pressed"
a_button: a button
button_number: button {}
# How long
for_a_while: " for {}"
while_it_lasts: " for as long as that lasts"
then_off_at: ", then off at {}"
then_off_after: ", then off after {}"
plug_ends: ", and switch the plug off when that ends"

# Making one
ask_action: What should I do then?
ask_when: When should I do that?
ask_sleepers_room: In which room?
ask_sensor: Should I use {}?
wake_with_a_sunrise: wake you with a sunrise in {}, over {}
put_back_as_before: put {} back as before
announce: say "{}" in {}
is_not_so: It isn't {}, so I left it alone.
not_ours: I can only schedule things for the lights and the devices that I control.
routine_gone: I can't find that, so I haven't made a routine.
routine_forbidden: I'm not allowed to touch that, so I haven't made a routine.
routine_unable: It can't do that, so I haven't made a routine.
routine_out_of_range: That's outside its range, so I haven't made a routine.
no_run: That leaves no day for it to run on.
too_often: I can repeat something once a minute at most.
no_location: I need to know where this home is for that. Set location.latitude and location.longitude in config.yaml, or run lamplighter setup.
cannot_tell_when: I can't tell when that happens. I can follow the time, the sun, the weather, sensors, buttons and devices.
cannot_wait_after: I can't wait after that happens. I can act at once, and for a while.
cannot_count_presses: I can tell a press from a hold, but I can't count presses.
one_button: A button can start a routine, but it can't be a condition on a time or on another button.
no_such_button: "{} has no button {}."
motion_sensor: motion sensor
temperature_sensor: temperature sensor
switch: Hue switch
dial: dial
lacks_a_sensor: "{} has no {}."
no_sensor_there: I don't know of a {} there, so I can't tell when that happens.
no_sensor_at_all: I can't find a {} in this home.

# Choosing, listing and changing
thing: timer, alarm or routine
you_have: You have {}.
none_set: You have no {}s set.
none_called: You have no {} like "{}".
none_then: You have no {} for that time.
the_nearest: "The nearest I have:"
there_is_only: "Here is what there is:"
nothing_then: Nothing is set to happen then.
nothing_but_those: There is nothing else of that kind, so I've changed nothing.
no_such_exception: I can't tell what you mean by "{}", so I've changed nothing.
nothing_called: I know of nothing called {}.
after_a_skip: ", with a run skipped. The next is at {}"
is_paused: " (paused)"
paused_until: " (paused {})"
ask_which_of: "Which one: {}?"
ask_which_of_many: Which of the {}?
ask_delete: Shall I delete {}?
ask_leave_on: That would leave {} on. Are you sure?
ask_new_time: To what time?
ask_change: What should I change it to?
cancelled: I've cancelled {}.
deleted: I've deleted {}.
paused: I've paused {}.
paused_for_now: I've paused {}, {}.
resumed: I've resumed {}.
skipped: I'll skip {}.
changed: "Changed: {}"
renamed: It is now {}.
as_it_is: "{}"
pause_from_now: I can pause from now, until a day that you name, but not from a later day.
cannot_move: I can't move it like that, so I've changed nothing.
no_lights_of_its_own: That one has no lights of its own to change. Ask for it again as you want it.
not_in_it: "{} isn't in that routine."
nothing_left_to_do: That would leave it nothing to do. You can tell me to delete it.
