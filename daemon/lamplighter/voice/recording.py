"""Runs the loop on a recording, as fast as it can. Replies take their time on the recording's clock."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator

import numpy as np

from lamplighter.voice.loop import State, VoiceLoop
from lamplighter.voice.pcm import FRAME, FRAME_SECONDS, RATE, Framer, Samples, frames_in
from lamplighter.voice.wav import OUTPUT_RATE

CLOSING_SILENCE = frames_in(1)  # a wake word at the very end is spotted a little later


def frames_of(samples: Samples, rate: int = RATE) -> Iterator[Samples]:
    return Framer(rate).split(np.pad(samples, (0, rate // 10))[:, None])


def play_recording(
    loop: VoiceLoop, frames: Iterable[Samples], on_sound: Callable[[Samples], None] | None = None
) -> None:
    """Returns when the last reply is over. `on_sound` gets what a speaker would play, without the gaps."""
    playback = loop.mouth.playback
    playback.restart(OUTPUT_RATE)

    def step(frame: Samples) -> None:
        loop.hear(frame)
        loop.finish_work()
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
