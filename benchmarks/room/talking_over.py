"""Whether a reply can be stopped by talking over it. Piper says each afresh, so it varies as it does in use."""

from __future__ import annotations

import numpy as np
from numpy.random import Generator

from benchmarks.room.scenes import Part
from benchmarks.studio import people
from benchmarks.studio.rig import Rig
from benchmarks.studio.sounds import SPEECH_DB, join, reverberant
from lamplighter.voice.pcm import RATE, Samples

WORDS = ("Hey Jarvis.", "Stop.")
ECHO_DB = (-6, 3, 12)  # at the microphone, beside the person's voice
REPLY_DB = -21.0  # Piper's level, at the usual volume
WITHIN_SECONDS = 1.5  # of the last sound of the words
QUESTION = "What can you do?"


def echo_path(db: float, random: Generator) -> Samples:
    """The speaker is beside the microphone. The sound card's buffers delay it by 100 to 130 ms, anew for each reply."""
    click = join(random.uniform(0.1, 0.13), np.ones(1, np.float32), 0.5)
    return reverberant(click, 8, round(abs(db))) * np.float32(10 ** ((SPEECH_DB + db - REPLY_DB) / 20))


def replies_stopped(rig: Rig, part: Part, runs: int) -> dict[str, dict[str, int]]:
    """By the level of the echo, each of which is one room with `runs` of each of the words."""
    return {
        f"{db:+} dB": {words: sum(is_stopped(rig, part, words, db, run) for run in range(runs)) for words in WORDS}
        for db in ECHO_DB
    }


def is_stopped(rig: Rig, part: Part, words: str, db: float, run: int) -> bool:
    """A reply that ended before the words began does not count."""
    random, mouth = np.random.default_rng(run), rig.loop.mouth
    rig.reset()
    assert mouth.voice
    mouth.voice.cached.cache_clear()
    voice = part.voices[(run + round(db)) % len(part.voices)]
    asking = join(2, people.request(QUESTION, part.voices[0]))
    speech = join(asking, random.uniform(1, 3), people.say(words, voice))
    spoke_until = 0.0
    for now in rig.in_earshot(join(speech, WITHIN_SECONDS + 0.5), echo_path(db, random)):
        spoke_until = now if mouth.busy and mouth.last_words else spoke_until
    began, ended = (len(speech) - len(people.say(words, voice))) / RATE, len(speech) / RATE
    return began < spoke_until < ended + WITHIN_SECONDS
