"""Our own voice is taken out of what the microphone hears, and a person's is left in."""

import numpy as np
import pytest

from benchmarks.room.talking_over import echo_path
from benchmarks.studio.sounds import LINDA, convolved, join, noise, over, say
from lamplighter.voice.echo.delay import delay_of
from lamplighter.voice.echo.filter import HOP, EchoFilter
from lamplighter.voice.echo.removal import Echo
from lamplighter.voice.pcm import FRAME, RATE, decibels
from lamplighter.voice.playback import Played
from lamplighter.voice.recording import frames_of
from lamplighter.voice.utterance import LEAST_SPEECH

LONG_REPLY = "There are seven rooms, two zones, six scenes, and a great many lamps in this house."
SHORT_REPLY = "Okay. The kitchen is off."


def in_the_room(played, run):
    return over(convolved(played, echo_path(3, np.random.default_rng(run))), noise(5), 35)


def cleaned(echo, heard, played, burst=FRAME):
    """The speaker hands over what it has played in bursts of that many samples."""
    blocks, taken = [], 0
    for count, frame in enumerate(frames_of(heard), 1):
        ready = count * FRAME // burst * burst
        blocks.append(echo.without(frame, Played(played[taken:ready], RATE)))
        taken = ready
    echo.without(heard[:FRAME], None)
    return np.concatenate(blocks)


def test_its_own_voice_is_cancelled_and_a_person_after_it_is_not():
    reply, words = say(LONG_REPLY, LINDA), say("Except the sink.")
    heard = in_the_room(played := join(reply, 3), 0)
    heard[person := slice(len(reply) + RATE, len(reply) + RATE + len(words))] += words
    left = cleaned(Echo(), heard, played)
    assert decibels(left[: len(reply)]) < decibels(heard[: len(reply)]) - 20
    assert decibels(left[person]) == pytest.approx(decibels(words), abs=3)


@pytest.mark.parametrize("burst", [FRAME, 1000])
def test_a_later_reply_is_cancelled_from_its_start_whatever_the_delay_and_a_word_under_it_is_kept(burst):
    echo, words = Echo(), say("Stop.")
    first, played = (join(say(text, LINDA), 0.6) for text in (LONG_REPLY, SHORT_REPLY))
    cleaned(echo, in_the_room(first, 0), first, burst)
    for run in (1, 2, 3):
        heard = in_the_room(played, run)
        assert sum(decibels(frame) > -38 for frame in frames_of(cleaned(echo, heard, played, burst))) < LEAST_SPEECH
        heard[RATE // 2 : RATE // 2 + len(words)] += words
        kept = np.correlate(cleaned(echo, heard, played, burst)[: 2 * RATE], words).max() / (words @ words)
        assert kept > 0.6


def test_a_word_is_kept_whole_if_the_microphone_does_not_hear_the_speaker():
    played, words = join(say(SHORT_REPLY, LINDA), 0.6), say("In the bedroom.")
    heard = over(np.resize(join(0.3, words, 5), len(played)), noise(5), 35)
    assert np.correlate(cleaned(Echo(), heard, played), words).max() > 0.9 * (words @ words)


def test_the_delay_is_found_in_speech_and_not_guessed_from_a_tone_or_another_voice():
    speech = join(1, say(LONG_REPLY, LINDA))[: 2 * RATE]
    tone = np.sin(np.arange(2 * RATE) / 3).astype(np.float32)
    assert delay_of(speech, over(np.roll(speech, 3000), noise(5), 10)) == 3000
    assert delay_of(tone, np.roll(tone, 3000)) is None
    assert delay_of(speech, say(LONG_REPLY)[: 2 * RATE]) is None


@pytest.mark.parametrize("echo", [0, 1])
def test_a_long_pure_tone_does_not_make_it_run_away(echo):
    seconds = np.arange(900 * HOP) / RATE
    bell = (0.5 * np.sin(2 * np.pi * 880 * seconds) * (seconds % 1 < 0.6)).astype(np.float32)
    left = EchoFilter().subtract(echo * np.roll(bell, 700), bell)
    assert left[-RATE:].std() < bell.std() / 4
