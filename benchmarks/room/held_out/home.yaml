# The home of the held-out commands. It is model-written.
rooms:
  Living room:
    Corner lamp: colour
    TV backlight: colour
    Armchair lamp: colour
    Window lamp: colour
    Christmas tree: plug
  Kitchen:
    Island lights: colour
    Cabinet lights: colour
    Pantry light: dimmable
  Dining room:
    Chandelier: colour
    Sideboard lamp: colour
  Hallway:
    Entrance light: colour
    Console lamp: colour
  Office:
    Monitor light: colour
    Tripod lamp: colour
    Shelf light: colour
    Fan: plug
  Master bedroom:
    Headboard strip: colour
    Dresser lamp: colour
    Nightstand lamp: colour
  Emily's room:
    Moon lamp: colour
    Bunk light: colour
  Guest bathroom:
    Vanity light: ambiance
    Bathtub light: ambiance
  Garage:
    Workbench light: dimmable
    Side door light: dimmable
  Patio:
    Wall lantern: colour
    Pergola lights: colour
    Step lights: colour
zones:  # of rooms or lamps
  Ground floor: [Living room, Kitchen, Dining room, Hallway]
  Top floor: [Office, Master bedroom, Emily's room, Guest bathroom]
scenes:  # `state` is for every lamp of the room
  - {name: Movie night, room: Living room, state: {bri: 40, ct: 447}}
  - {name: Dinner party, room: Dining room, state: {bri: 150, ct: 400}}
  - {name: Story time, room: "Emily's room", state: {bri: 90, ct: 430}}
motion_sensors: {}
switches: {}
