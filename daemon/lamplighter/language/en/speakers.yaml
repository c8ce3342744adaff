# What is said of announcements, and of the rooms that have a speaker.
every_room: every room
own_speaker: my own room
announced: Announcing it in {}.
announced_softly: Announcing it softly in {}, since these are the quiet hours.
unreachable: I can't reach the speaker in {}.
no_speaker: There is no speaker in {}.
bad_message: An announcement needs some words, and can have {} characters at most.
not_the_service: Only the running service can announce. Ask aloud, or on the web page.
