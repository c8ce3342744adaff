"""The whole product in this process, with a simulated bridge, hearing arrays instead of a microphone."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.studio.sounds import convolved, join, noise, over
from lamplighter.cli.voice_loop import ORIGIN, AssistantListener, open_loop
from lamplighter.cli.wiring import Core, open_core
from lamplighter.config import Config
from lamplighter.hue.simulator import SimulatedBridge
from lamplighter.turn import Turn
from lamplighter.voice.pcm import FRAME, FRAME_SECONDS, RATE, Samples, silence
from lamplighter.voice.recording import frames_of, play_recording

ROOM = "Living room"


def settings_for(bridge: SimulatedBridge, folder: Path) -> dict[str, Any]:
    hue = {"url": bridge.url, "key": bridge.key}
    return {"room": ROOM, "state_dir": str(folder / "state"), "hue": hue, "web": {"port": 0}}


class Rig:
    def __init__(self, bridge: SimulatedBridge, core: Core) -> None:
        self.bridge, self.core = bridge, core
        self.turns: list[Turn] = []
        self.sound: list[Samples] = []
        self.loop = open_loop(core.config, AssistantListener(core.assistant, self.turns.append), core.sound)

    def reset(self) -> None:
        self.bridge.reset()
        self.core.assistant.forget(ORIGIN)
        self.turns.clear()
        self.sound.clear()

    def hear(self, *parts: Samples | float) -> list[Turn]:
        """The turns since the last `reset`."""
        play_recording(self.loop, frames_of(join(*parts)), self.sound.append)
        return list(self.turns)

    def in_earshot(self, sound: Samples, echo: Samples | None = None) -> Iterator[float]:
        """Yields the time after each frame. `echo` is the response of the path from the speaker to the microphone."""
        playback = self.loop.mouth.playback
        playback.restart(RATE)
        ringing = silence(0)
        for count, frame in enumerate(frames_of(over(sound, noise(5), 35)), 1):
            played = playback.pull(FRAME)
            if echo is not None and played.any():
                fresh = convolved(np.pad(np.tanh(played), (0, len(echo))), echo)  # a small speaker distorts
                ringing = fresh + np.pad(ringing, (0, len(fresh) - len(ringing)))
            heard, ringing = frame + np.pad(ringing, (0, FRAME))[:FRAME], ringing[FRAME:]
            self.loop.hear(heard.clip(-1, 1), playback.take_played())
            self.loop.finish_work()
            yield count * FRAME_SECONDS
        play_recording(self.loop, [])

    def effect_of_typing(self, text: str) -> dict[str, Any]:
        """The states that these words should lead to when spoken."""
        self.reset()
        before = self.bridge.states()
        turn = self.core.assistant.ask(text, origin="typed")
        self.core.assistant.forget("typed")
        after = self.bridge.states()
        if after == before:
            raise AssertionError(f"Typed, {text!r} changes nothing: {turn.reply}")
        self.reset()
        return after


@contextmanager
def open_rig(home: dict[str, Any] | None = None, **settings: Any) -> Iterator[Rig]:
    with tempfile.TemporaryDirectory() as folder, SimulatedBridge(home, rate_limited=False) as bridge:
        config = Config.model_validate(settings_for(bridge, Path(folder)) | settings)
        with open_core(config) as core:
            yield Rig(bridge, core)
