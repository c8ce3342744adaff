"""Tries the microphone and the speaker for real."""

from __future__ import annotations

import time
from contextlib import closing

import numpy as np

from lamplighter.errors import LamplighterError
from lamplighter.health.checks import Check
from lamplighter.health.system import Service
from lamplighter.voice.devices import Role
from lamplighter.voice.live import ONLY_ZEROS
from lamplighter.voice.mouth import tone
from lamplighter.voice.pcm import RATE, Samples, decibels
from lamplighter.voice.playback import Playback
from lamplighter.voice.streams import Speaker, record

CLIPPED_SHARE = 0.02
FAINTEST_SPEECH_DB = -55


def check_microphone(name: str | None, service: Service | None = None, *, spoken_to: bool = False) -> Check:
    try:
        frames = record(name, 4 if spoken_to else 1.5)
    except LamplighterError as error:
        return _unopened("microphone", error, service)
    return judge_level(frames, spoken_to=spoken_to)


def judge_level(frames: list[Samples], *, spoken_to: bool) -> Check:
    samples, loudest = np.concatenate(frames), max(map(decibels, frames))
    if not samples.any():
        return Check.failed("microphone", ONLY_ZEROS, "")
    if np.mean(np.abs(samples) > 0.99) > CLIPPED_SHARE:
        return Check("microphone", False, "It is so loud that it distorts.", "Lower its capture level in `alsamixer`.")
    if spoken_to and loudest < FAINTEST_SPEECH_DB:
        remedy = "Move closer, or raise its capture level in `alsamixer`."
        return Check("microphone", False, f"It heard almost nothing ({loudest:.0f} dBFS).", remedy)
    return Check("microphone", True, f"The loudest sound was {loudest:.0f} dBFS.")


def check_speaker(name: str | None, service: Service | None = None) -> Check:
    playback = Playback()
    try:
        with closing(Speaker(name, playback)) as speaker:
            # Silence before it wakes the speaker, and silence after it lets the tone out of the buffers.
            playback.add(np.pad(tone(523, 659, 784, each=0.2), RATE // 2), RATE)
            while playback.waiting_seconds:
                if speaker.stalled:
                    return Check("speaker", False, "It opens, but does not play.", "Check its cable.")
                time.sleep(0.05)
    except LamplighterError as error:
        return _unopened("speaker", error, service)
    return Check("speaker", True, "It played a tone.")


def _unopened(role: Role, error: LamplighterError, service: Service | None) -> Check:
    """Bare ALSA gives a device to one program at a time. If that is the service, its own word counts."""
    remedy = "`lamplighter devices` lists those that can be used."
    if not (service and service.running and service.status):
        return Check.failed(role, error, remedy)
    if service.status.startswith("Listening"):
        return Check(role, True, "The service is using it, and reports no fault.")
    if role in service.status and "muted" not in service.status:
        return Check.failed(role, service.status, remedy)
    return Check.failed(role, error, remedy)
