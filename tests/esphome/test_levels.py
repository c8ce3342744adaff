"""A satellite sends no wake word by which the speaker could be told from a television."""

import pytest

from lamplighter.voice.ear import Moment
from lamplighter.voice.pcm import silence
from lamplighter.voice.utterance import Surroundings, Utterance

QUIET, SOFT, LOUD = (-60, 0.0), (-35, 0.9), (-22, 0.9)


@pytest.mark.parametrize(("opening", "has_ended"), [(SOFT, True), (QUIET, False), (LOUD, False)])
def test_softer_talk_ends_a_request_only_if_it_was_there_before_it(opening, has_ended):
    utterance = Utterance(Surroundings().levels())
    for level, speech in [opening] * 15 + [LOUD] * 40 + [SOFT] * 25:
        utterance.add(Moment(silence(0.032), level, speech))
    assert (utterance.silent > 0) is has_ended
