# The home of the cases in ../cases/devices. The fans and the thermostat are Home Assistant's demo ones.
# The rest are built from its helpers, because the demo's covers and locks are slow, and its players have no area.
bridge:
  here: Living Room
  rooms:
    Living Room: {Floor lamp: colour, Table lamp: colour, Ceiling light: ambiance}

devices:  # `start` is the services that put one back as each case finds it
  TV:
    entity: media_player.tv
    area: living_room
    start:
      media_play: {}
      volume_set: {volume_level: 0.5}
      volume_mute: {is_volume_muted: false}
      select_source: {source: Netflix}
  Ceiling fan: {entity: fan.living_room_fan, area: living_room, start: {turn_off: {}}}
  Blinds: {entity: cover.blinds, area: living_room, start: &ajar {set_cover_position: {position: 70}}}
  Thermostat:
    entity: climate.hvac
    area: living_room
    start: {set_hvac_mode: {hvac_mode: heat}, set_temperature: {temperature: 21}}
  Lava lamp plug: {entity: switch.lava_lamp_plug, area: living_room, start: {turn_off: {}}}
  Sonos:
    entity: media_player.sonos
    area: kitchen
    start: {media_play: {}, volume_set: {volume_level: 0.5}, volume_mute: {is_volume_muted: false}}
  Kitchen blind: {entity: cover.kitchen_blind, area: kitchen, start: *ajar}
  Dehumidifier: {entity: switch.dehumidifier, area: kitchen, start: {turn_on: {}}}
  Bedroom fan: {entity: fan.ceiling_fan, area: bedroom, start: {set_percentage: {percentage: 66}}}
  Curtains: {entity: cover.curtains, area: bedroom, start: *ajar}
  Front door: {entity: lock.main_door, start: {lock: {}}}
  Garage door: {entity: cover.main_garage, start: {close_cover: {}}}
  Boiler relay: {entity: switch.boiler_relay, exposed: false, start: {turn_off: {}}}

players:
  tv: {device_class: tv, sources: [Netflix, YouTube, DVD]}
  sonos: {device_class: speaker}

template:  # with no state template, each takes the state that it is told, at once
  - cover:
      - {name: Blinds, unique_id: blinds, device_class: blind, set_cover_position: [], stop_cover: []}
      - {name: Kitchen blind, unique_id: kitchen_blind, device_class: blind, set_cover_position: [], stop_cover: []}
      - {name: Curtains, unique_id: curtains, device_class: curtain, set_cover_position: [], stop_cover: []}
      - {name: Main garage, unique_id: main_garage, device_class: garage, open_cover: [], close_cover: []}
    switch:
      - {name: Lava lamp plug, unique_id: lava_lamp_plug, turn_on: [], turn_off: []}
      - {name: Dehumidifier, unique_id: dehumidifier, turn_on: [], turn_off: []}
      - {name: Boiler relay, unique_id: boiler_relay, turn_on: [], turn_off: []}
    lock:
      - {name: Main door, unique_id: main_door, lock: [], unlock: []}
