"""The service in this process, in real time, with simulated satellites and a microphone that hears arrays."""

from __future__ import annotations

import tempfile
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.studio.rig import settings_for
from benchmarks.studio.sound_card import wait_for
from lamplighter.cli.services import background_services
from lamplighter.cli.voice_loop import AssistantListener, SpeechParts, open_loop
from lamplighter.cli.wiring import Core, open_core
from lamplighter.config import Config
from lamplighter.esphome import adding
from lamplighter.esphome.registry import Registry
from lamplighter.esphome.simulator import SimulatedSatellite
from lamplighter.esphome.simulator.voice import HISS
from lamplighter.hue.simulator import SimulatedBridge
from lamplighter.turn import Turn
from lamplighter.voice.loop import State, VoiceLoop
from lamplighter.voice.pcm import FRAME, FRAME_SECONDS, Samples
from lamplighter.voice.status import Status


class Rooms:
    def __init__(self, bridge: SimulatedBridge, core: Core, stack: ExitStack) -> None:
        self.bridge, self.core, self.registry = bridge, core, Registry(core.config.state_dir)
        self.turns: list[Turn] = []
        self.satellites: dict[str, SimulatedSatellite] = {}  # by room
        self.last_sound_at = 0.0  # at our own microphone, by `time.perf_counter`
        self._stack, speech = stack, SpeechParts(core.config)
        listener = AssistantListener(core.assistant, self.turns.append)
        self.loop: VoiceLoop = open_loop(core.config, listener, core.sound, Status(can_speak=True), parts=speech)
        core.assistant.warm_up()
        self.web = stack.enter_context(background_services(core, self.loop.status, None, speech, self.turns.append))

    def add(self, linux_by_room: Mapping[str, bool]) -> None:
        for room, linux in linux_by_room.items():
            name = room.lower().replace(" ", "-")
            self.satellites[room] = satellite = self._stack.enter_context(SimulatedSatellite(name, linux=linux))
            adding.add(self.registry, satellite.address, room)
        wait_for(lambda: all(self.is_connected(room) for room in linux_by_room))

    def is_connected(self, room: str) -> bool:
        return any(one.room == room and one.status.can_speak for one in self.core.routines.speakers.all())

    def hear(self, sound: Samples) -> threading.Thread:
        """Plays it to our own microphone, and then quiet until the loop is asleep. Replies take no time."""

        def play() -> None:
            random, due, rest = np.random.default_rng(0), time.monotonic(), sound
            while len(rest) or self.loop.state is not State.ASLEEP:
                time.sleep(max(0, (due := due + FRAME_SECONDS) - time.monotonic()))
                frame, rest = rest[:FRAME], rest[FRAME:]
                self.last_sound_at = time.perf_counter() if len(frame) else self.last_sound_at
                self.loop.hear((np.pad(frame, (0, FRAME - len(frame))) + random.normal(0, HISS, FRAME)).astype("f"))
                self.loop.mouth.hush()

        thread = threading.Thread(target=play, daemon=True)
        thread.start()
        return thread


@contextmanager
def open_rooms(**settings: Any) -> Iterator[Rooms]:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        bridge = stack.enter_context(SimulatedBridge(rate_limited=False))
        core = stack.enter_context(open_core(Config.model_validate(settings_for(bridge, folder) | settings)))
        yield Rooms(bridge, core, stack)
