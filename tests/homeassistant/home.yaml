# How the tests' Home Assistant is set up: its demo devices, and a few things that the demo lacks.
configuration:
  homeassistant: {unit_system: metric, country: GB}
  demo: {}
  input_boolean:
    guest_mode: {name: Guest mode}
    side_gate: {name: Side gate}
    server_rack: {name: Server rack}
  light:
    - {platform: group, name: Work lights, entities: [light.office_rgbw_lights, light.kitchen_lights, light.entrance_color_white_lights]}
  cover:
    - {platform: group, name: All openings, entities: [cover.kitchen_window, cover.garage_door]}
  scene:
    - {name: Quiet evening, entities: {input_boolean.guest_mode: "on"}}
    - {name: Welcome home, entities: {input_boolean.guest_mode: "on", lock.front_door: unlocked}}
    - {name: Maintenance, entities: {input_boolean.server_rack: "on"}}
new_areas: [Study, Hall]  # it starts with Living Room, Kitchen and Bedroom
floors:
  Ground floor: [living_room, kitchen, hall]
areas:  # the demo's media players are not in the registry, so they cannot be given one
  living_room: [fan.living_room_fan, cover.living_room_window, climate.hvac, light.living_room_rgbww_lights, switch.decorative_lights]
  kitchen: [cover.kitchen_window, light.kitchen_lights]
  bedroom: [fan.ceiling_fan, cover.bedroom_curtains, climate.ecobee, light.bed_light]
  study: [cover.office_blind, climate.heatpump, light.office_rgbw_lights]
  hall: [cover.hall_window]
aliases:
  climate.hvac: [Air conditioning]
exposed_domains: [light, switch, input_boolean, media_player, fan, cover, climate, scene, lock, alarm_control_panel]
exposed:
  - sensor.outside_temperature
  - sensor.outside_humidity
  - binary_sensor.movement_backyard
  - binary_sensor.basement_floor_wet
not_exposed: [input_boolean.server_rack, light.entrance_color_white_lights]
