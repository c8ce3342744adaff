# Every key is optional, and an empty one takes its default. docs/configuration.md has them all.
# After a change: `lamplighter doctor`, then restart the service.

room:  # where the microphone is: "lights off" means this room

wake:
  word: hey_jarvis  # or hey lamplighter, your own, or a list: see docs/wake-words.md
  threshold: 0.5  # lower wakes more easily; `lamplighter listen` shows your scores

audio:
  microphone:  # part of a name from `lamplighter devices`; empty is the system's default
  speaker:
  quiet_hours:  # such as 22:00-07:00: a soft tone instead of a spoken reply

location:  # for sunrise, sunset and weather routines
  latitude:
  longitude:

devices:
  lamps: []  # plugs that count as lamps, by name
  never_touch: []  # such as [Fridge, Aquarium]

history: true  # keep the text of recent requests; audio is never kept

web:
  host: 127.0.0.1  # 0.0.0.0 opens the page to your phone
  port: 8420

homeassistant:  # to control its devices too
  url:
  token:
