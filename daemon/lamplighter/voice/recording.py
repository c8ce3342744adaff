"""Runs the loop on a recording, as fast as it can. Replies take their time on the recording's clock."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import soundfile

from lamplighter.errors import LamplighterError
from lamplighter.voice.loop import State, VoiceLoop
from lamplighter.voice.pcm import FRAME, FRAME_SECONDS, RATE, Framer, Samples, frames_in, silence

LOWEST_RATE, HIGHEST_RATE = 8_000, 384_000
OUTPUT_RATE = 22_050  # Piper's own
CLOSING_SILENCE = frames_in(1)  # a wake word at the very end is spotted a little later


def frames_of(samples: Samples, rate: int = RATE) -> Iterator[Samples]:
    return Framer(rate).split(np.pad(samples, (0, rate // 10))[:, None])


@contextmanager
def read_frames(path: Path) -> Iterator[Iterator[Samples]]:
    """The frames of a sound file of any rate, sample width and number of channels."""
    try:
        with path.open("rb") as file, soundfile.SoundFile(file.fileno(), closefd=False) as sound:
            if not LOWEST_RATE <= sound.samplerate <= HIGHEST_RATE:
                raise LamplighterError(
                    f"{path} has a sample rate of {sound.samplerate} Hz. Use {LOWEST_RATE} to {HIGHEST_RATE} Hz."
                )
            yield _frames(sound)
    except soundfile.LibsndfileError as error:
        raise LamplighterError(f"{path} cannot be read as a WAV file: {error.error_string}") from error


def _frames(sound: soundfile.SoundFile) -> Iterator[Samples]:
    framer = Framer(sound.samplerate)
    while len(block := sound.read(8192, dtype="float32", always_2d=True)):
        yield from framer.split(np.nan_to_num(block).clip(-1, 1))
    yield from framer.split(silence(0.1, sound.samplerate)[:, None])


@contextmanager
def write_sound(path: Path) -> Iterator[Callable[[Samples], None]]:
    with (
        path.open("wb") as file,
        soundfile.SoundFile(file.fileno(), "w", OUTPUT_RATE, 1, "PCM_16", format="WAV", closefd=False) as sound,
    ):
        yield sound.write


def play_recording(
    loop: VoiceLoop, frames: Iterable[Samples], on_sound: Callable[[Samples], None] | None = None
) -> None:
    """Returns when the last reply is over. `on_sound` gets what a speaker would play, without the gaps."""
    playback = loop.mouth.playback
    playback.restart(OUTPUT_RATE)

    def step(frame: Samples) -> None:
        loop.hear(frame)
        sounding = playback.waiting_seconds > 0 and not playback.paused
        block = playback.pull(round(FRAME_SECONDS * OUTPUT_RATE))
        if sounding and on_sound:
            on_sound(block)

    for frame in frames:
        step(frame)
    nothing = np.zeros(FRAME, np.float32)
    for _ in range(CLOSING_SILENCE):
        step(nothing)
    while loop.state is not State.ASLEEP or loop.mouth.busy:
        step(nothing)
