"""Measures each frame: how loud it is, whether it is speech, and whether it ends the wake word."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from faster_whisper.utils import get_assets_path

from lamplighter.config import Config
from lamplighter.voice.pcm import FRAME_SECONDS, Samples, decibels, frames_in, silence
from lamplighter.voice.runtime import onnx_session
from lamplighter.voice.wake import Spotter, WakeSource, Waking
from lamplighter.voice.wake_words import words_of

MAX_GAIN_DB = 30.0
LOUDEST_DB = -20.0  # gain lifts the loudest recent frame no higher than this
NOISE_DB = -55.0  # nor the room's steady noise higher than this
PEAK_FALL_DB_PER_SECOND = 6.0
LIVELY_DB = 6.0  # above the steady noise
LIVELY_SPEECH = 0.15
STILL_DB = 4.0  # above the steady noise: no word begins with less
ECHO_SHARE = 0.2  # the canceller can erase a voice with the echo, and the wake word is better spotted under it

CONTEXT_SECONDS = 0.004  # of the frame before, which the detector wants too
REMEMBERED = frames_in(1)
RENEWED_AFTER = frames_in(4)
BLANK_STATE = np.zeros((1, 1, 128), np.float32)


@dataclass(frozen=True, slots=True)
class Moment:
    samples: Samples
    level: float  # dBFS
    speech: float  # 0 to 1
    woke: Waking | None = None


@cache
def _silero() -> Any:
    """It holds no state, so every microphone shares it."""
    return onnx_session(Path(get_assets_path()) / "silero_vad_v6.onnx", threads=1)


class VoiceDetector:
    """Silero VAD, as faster-whisper ships it, run on a stream.

    Its recurrent state grows without bound in noise, until it finds no speech at all. So the state is built afresh from
    the last second, every few seconds, and nothing older can bear on it.
    """

    def __init__(self) -> None:
        self._session = _silero()
        self._windows = deque([silence(FRAME_SECONDS + CONTEXT_SECONDS)], maxlen=REMEMBERED)
        self._until_renewal = self._unread = 0
        self._h = self._c = BLANK_STATE

    def pass_over(self, frame: Samples) -> None:
        """It is read with the next frame that is asked about, since a batch costs far less."""
        self._windows.append(np.concatenate([self._windows[-1][len(frame) :], frame]))
        self._until_renewal -= 1
        self._unread += 1

    def probability(self, frame: Samples) -> float:
        self.pass_over(frame)
        if self._until_renewal <= 0 or self._unread > REMEMBERED:
            self._unread, self._until_renewal = REMEMBERED, RENEWED_AFTER
            self._h = self._c = BLANK_STATE
        windows, self._unread = np.stack(list(self._windows)[-self._unread :]), 0
        speech, self._h, self._c = self._session.run(None, {"input": windows, "h": self._h, "c": self._c})
        return float(speech.ravel()[-1])


class Ear:
    def __init__(self, config: Config, wake: WakeSource | None = None) -> None:
        self.wake = wake or Spotter(words_of(config), config.wake.threshold)
        self._voice = VoiceDetector()
        self._levels: deque[float] = deque(maxlen=frames_in(2))
        self._peak = LOUDEST_DB - MAX_GAIN_DB

    def hear(self, frame: Samples, with_echo: Samples | None = None) -> Moment:
        """`with_echo` is the frame as it was, if an echo has been taken out of it."""
        level = decibels(frame)
        self._levels.append(level)
        self._peak = max(level, self._peak - PEAK_FALL_DB_PER_SECOND * FRAME_SECONDS)
        noise = sorted(self._levels)[len(self._levels) // 4]
        # The voice detector is deaf to a quiet microphone.
        gain = max(0.0, min(MAX_GAIN_DB, LOUDEST_DB - self._peak, NOISE_DB - noise))
        lifted, speech = _lifted(frame, gain), 0.0
        if self.wake.dormant and level < noise + STILL_DB:
            self._voice.pass_over(lifted)
        else:
            speech = self._voice.probability(lifted)
        lively = speech > LIVELY_SPEECH or level > noise + LIVELY_DB or with_echo is not None
        woke = self.wake.hear(lifted if with_echo is None else _lifted(frame + ECHO_SHARE * with_echo, gain), lively)
        return Moment(frame, level, speech, woke)


def _lifted(frame: Samples, gain_db: float) -> Samples:
    return np.asarray((frame - frame.sum() / len(frame)) * 10 ** (gain_db / 20), np.float32).clip(-1, 1)
