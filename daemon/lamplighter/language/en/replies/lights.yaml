# What is said about lights and other devices. Most are parts of a sentence, and get their capital and full stop later.

# Names. {be} is one of the first two.
be_one: is
be_several: are
the_name: the {}
unnamed_device: unnamed device
names_and: "{} and {}"
names_or: "{} or {}"
names_more: "{} more"
names_except: "{} except {}"
name_in_room: "{} in {}"
count_lights: "{} lights"
count_devices: "{} devices"
all_the_lights: all the lights
all_of_a_kind: all the {}s
the_lights: the lights
indoor_lights: the indoor lights
this_room: this room
chosen_lights: the {} lights
chosen_in: what is {} in {}

# A change, as a state. A colour, and a wish of lexicon.yaml such as "off" or "dimmer", is said by its name.
state_is: "{label} {be} {state}"
state_will: "{label} will {state}"
state_toggled: switched over
state_blink: blinking
state_flash: flash once
state_loop: cycling through colours
state_stop: steady
state_source: on {}
state_at: at {}
amount_percent: "{:.0f} percent"
amount_of: "{:g} {}"
duration_second: "{:g} second"
duration_seconds: "{:g} seconds"
duration_minute: "{:g} minute"
duration_minutes: "{:g} minutes"

# A change, as an order: for a routine's read-back.
order_play: resume {}
order_pause: pause {}
order_next: skip forward on {}
order_previous: skip back on {}
order_mute: mute {}
order_unmute: unmute {}
order_stop: stop {}
order_toggle: toggle {}
order_open: open {}
order_closed: close {}
order_turn: turn {} {}
order_level: set {} to {}
order_effect: set {} {}
order_make: make {} {}
order_look: give {} the {} {}
order_dynamic: play the {} scene in {}
order_fade: "{} over {}"

# A change, once it is made. {at} is a level, or nothing; {colours} are those of a look.
done_play: "{} is playing"
done_pause: "{} is paused"
done_next: skipped forward on {}
done_previous: skipped back on {}
done_mute: "{} is muted"
done_unmute: "{} is unmuted"
done_stop: "{} stopped"
done_dial: "{} to {}"
done_fading: fading to {}
done_fading_off: fading off
done_look: "{look} look for {label}{at}{colours}"
done_scene: "{look} scene for {label}{at}"
done_only_level: "{label} can't change colour, so I set only the brightness of the {look} look"
done_scene_playing: the {look} scene is playing in {label}{at}
done_scene_running: the {look} scene is running in {label}{at}
done_scene_still: "{look} scene for {label}{at}, kept still, as it can't be played there"
done_effect: the {effect} effect for {label}{at}
done_look_moving: "{look} look for {label}{at}{colours}, with the {effect} effect"
done_partly_moving: "{look} look for {label}{at}{colours}, with the {effect} effect on {some}, and still light on the rest"
done_no_effect: "{label} can't run the {effect} effect, so I set a still look like it"
done_for: " for {}"
done_hastily: ", though {} can take only {} over it"
done_gradient: ", as a gradient"
done_some_gradient: ", with a gradient along {}"
done_but: "{}, but {}"
some_lamps: "{} lamps"
limit_brighter: already as bright as can be
limit_dimmer: already as dim as can be
limit_warmer: already as warm as can be
limit_cooler: already as cool as can be
limit_white: at {:.0f} kelvin, which is as near as can be

# Why a change was not made.
cannot_change: "I couldn't change {}: {}"
cannot_reach: I can't reach {}
cannot_restore: I couldn't tell what colour {} had, so that stays
cannot_find: I can't find any lights for {}
cannot_choose: none of those lights is {}
cannot_barrier: for safety I can't operate {}
cannot_touch: I've been told never to touch {}
cannot_part: the {} scene runs only on all its lamps together
cannot_room_off: nothing is on in {}
cannot_lamp_off: I left {} off
cannot_range: "{} only goes from {:g} to {:g} degrees"
cannot_colour: "{} can't change colour"
cannot_do: "{} can't do that"

# Answers to questions.
answer_help: >-
  I can switch, dim and colour your lights, set a mood such as cozy or party, and run routines.
  I also keep timers, alarms and reminders, and tell the time and the weather.
  Try: turn the lights off in ten minutes.
answer_yes: Yes, {}
answer_no: No, {}
answer_scenes: "{} has {}"
answer_no_scenes: "{} has no scenes"
answer_one_lamp: "There is 1 light: {1}"
answer_lamps: "There are {} lights: {}"
answer_many_lamps: There are {} lights
answer_where: "{} is in {}"
answer_nowhere: "{} is in no room"
answer_heard: every light that I can reach
answer_reachable: I can reach {}
answer_level: on, at {} percent
answer_levels: on, between {} and {} percent
answer_count: "{} of {} {} {}"
answer_none: none of {} are {}
answer_playing: "{} is on, and playing"
answer_not_playing: "{} is on, and not playing"
answer_source: "{}, on {}"
answer_rooms: "{} lights are {}, in {}"
answer_can_colour: "{} can show colours"
answer_can_white: "{} can't show colours, only whites"
answer_can_dim: "{} can only be dimmed"
answer_can_switch: "{} can only be switched"
answer_no_motion_sensor: I have no motion sensor for {}
answer_motion: Yes, there's movement in {}
answer_no_motion: No, I see no movement in {}
answer_degrees: "{:.0f} degrees"
answer_temperature: It's {}
answer_no_thermometer: I have no thermometer for {}
