# The sample home. The kinds of lamp are listed in datastore.py.
rooms:
  Living room:
    Sofa lamp: colour
    Floor lamp: gradient
    Bookshelf strip: colour-only
    Ceiling light: ambiance
    Fairy lights: plug
  Kitchen:
    Kitchen pendant: colour
    Counter strip: gradient
    Sink spot: ambiance
    Kettle: plug
  Bedroom:
    Left bedside: colour
    Right bedside: colour
    Wardrobe light: dimmable
  Study:
    Desk lamp: colour-b
    Reading lamp: ambiance
    Globe: ikea-colour
  Hall:
    Hall light: ambiance
    Stairs light: dimmable
  Bathroom:
    Mirror light: ambiance
    Shower light: on-off
  Garden:
    Porch light: old-dimmable
    Path lights: osram-colour
zones:  # of rooms or lamps
  Downstairs: [Living room, Kitchen, Hall]
  Upstairs: [Bedroom, Study, Bathroom]
scenes:  # `state` is for every lamp of the room; `lights` sets single ones. Two colours make it playable
  - {name: Relax, room: Living room, state: {bri: 144, ct: 447}}
  - name: Tropical twilight
    room: Living room
    state: {bri: 120, ct: 400}
    lights:
      Sofa lamp: {bri: 160, xy: [0.58, 0.37]}
      Floor lamp: {bri: 140, xy: [0.31, 0.13]}
      Bookshelf strip: {bri: 180, xy: [0.48, 0.24]}
      Fairy lights: {}
  - {name: Energize, room: Kitchen, state: {bri: 254, ct: 156}}
  - {name: Relax, room: Bedroom, state: {bri: 144, ct: 447}}
  - {name: Nightlight, room: Bedroom, state: {bri: 1, ct: 447}}
  - {name: Concentrate, room: Study, state: {bri: 254, ct: 233}}
smart_scenes:  # only in v2, as contact sensors are
  - {name: Natural light, room: Bedroom, scenes: [Relax, Nightlight]}
contact_sensors:
  Back door: Kitchen
motion_sensors:  # name: the room that it controls, if the bridge knows
  Hall sensor:
  Front door sensor: Garden
switches:  # name: room, or name: {room, kind}
  Bedroom dimmer: Bedroom
