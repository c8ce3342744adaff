"""Whether a reply or a bell can be stopped by talking over it. Piper says each afresh, so it varies as in use."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import cycle, islice

import numpy as np
from numpy.random import Generator

from benchmarks.studio.rig import Rig
from benchmarks.studio.sounds import SPEECH_DB, join, request, reverberant
from lamplighter.voice.pcm import RATE, Samples
from lamplighter.voice.transcripts import is_hush

WORDS = ("Hey Jarvis.", "Stop.")
ECHO_DB = (-6, 3, 12)  # at the microphone, beside the person's voice
REPLY_DB = -21.0  # Piper's level, at the usual volume
WITHIN_SECONDS = 1.5  # of the last sound of the words
QUESTION = "What can you do?"
ANNOUNCEMENT = "The pasta timer is done."
RINGING_SECONDS = 0.7, 8.0  # when the words may begin: nobody is quicker, and by then it has rung twice


def echo_path(db: float, random: Generator) -> Samples:
    """The speaker is beside the microphone. The sound card's buffers delay it by 100 to 130 ms, anew for each reply."""
    click = join(random.uniform(0.1, 0.13), np.ones(1, np.float32), 0.5)
    return reverberant(click, 8, round(abs(db))) * np.float32(10 ** ((SPEECH_DB + db - REPLY_DB) / 20))


def stopped(rig: Rig, voices: Sequence[Samples], runs: int, *, bell: bool = False) -> dict[str, int]:
    """By the level of the echo, each of which is one room."""
    trial = is_bell_stopped if bell else is_stopped
    said = list(enumerate(islice(cycle(voices), runs)))
    return {f"{db:+} dB": sum(trial(rig, words, db, run + 100 * abs(db)) for run, words in said) for db in ECHO_DB}


def is_stopped(rig: Rig, words: Samples, db: float, run: int) -> bool:
    """A reply that ended before the words began does not count."""
    random, mouth = np.random.default_rng(run), rig.loop.mouth
    _afresh(rig)
    speech = join(1, request(QUESTION), random.uniform(1, 3), words)
    began, ended, spoke_until = (len(speech) - len(words)) / RATE, len(speech) / RATE, 0.0
    for now in rig.in_earshot(join(speech, WITHIN_SECONDS + 0.2), echo_path(db, random)):
        spoke_until = now if mouth.busy and mouth.last_words else spoke_until
        if now > ended + WITHIN_SECONDS + 0.1:
            mouth.hush()
    return began < spoke_until < ended + WITHIN_SECONDS


def is_bell_stopped(rig: Rig, words: Samples, db: float, run: int) -> bool:
    """Whether the words reach the assistant as "stop". The bell keeps the recording's time."""
    random, now = np.random.default_rng(run), 0.0
    _afresh(rig)
    speech = join(1 + random.uniform(*RINGING_SECONDS), words, WITHIN_SECONDS + 0.2)
    rig.loop.bell.clock, heard_at = lambda: now, 0.0
    for now in rig.in_earshot(speech, echo_path(db, random)):
        heard_at = heard_at or (now if rig.loop.response else 0)
        rig.loop.status.ringing = ANNOUNCEMENT if 1 < now < len(speech) / RATE - 0.1 and not heard_at else None
    began = (len(speech) - len(words)) / RATE - WITHIN_SECONDS - 0.2
    return heard_at > began and [is_hush(turn.text) for turn in rig.turns] == [True]


def _afresh(rig: Rig) -> None:
    rig.reset()
    assert rig.loop.mouth.voice
    rig.loop.mouth.voice.cached.cache_clear()
