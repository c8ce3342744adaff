"""A private PulseAudio server whose null sinks are a microphone and a speaker, which PortAudio opens through ALSA."""

from __future__ import annotations

import os
import re
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self, TypeVar

import numpy as np

from lamplighter.voice.pcm import RATE, Samples

RAW = ("--raw", "--format=float32le", f"--rate={RATE}", "--channels=1")
BLOCK = RATE // 200
AUDIBLE = 0.003
POSITIONS = ("front-left", "front-right", "rear-left", "rear-right", "front-center", "lfe")

Found = TypeVar("Found")


def wait_for(look: Callable[[], Found | None], seconds: float = 60, every: float = 0.02) -> Found:
    deadline = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still waiting after {seconds} s")
        time.sleep(every)
    return found


def _positions(channels: int) -> str:
    return "mono" if channels == 1 else ",".join(POSITIONS[:channels])


class Tap:
    """What passes through a sink, and when it was audible."""

    def __init__(self) -> None:
        self.blocks: list[Samples] = []
        self.audible_at: list[float] = []

    def follow(self, recorder: subprocess.Popen[bytes]) -> None:
        assert recorder.stdout
        while len(raw := recorder.stdout.read(4 * BLOCK)) == 4 * BLOCK:
            self.blocks.append(np.frombuffer(raw, np.float32))
            if np.abs(self.blocks[-1]).max() > AUDIBLE:
                self.audible_at.append(time.monotonic())


class SoundCard:
    """Give `environment` to the process that should use it. ALSA's default device is the pair of sinks."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._server: subprocess.Popen[bytes] | None = None
        self.environment = os.environ | {
            "PULSE_SERVER": f"unix:{folder}/socket",
            "PULSE_RUNTIME_PATH": str(folder),
            "PULSE_STATE_PATH": str(folder),
            "PULSE_COOKIE": str(folder / "cookie"),
            "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),  # instead of the machine's, so no real card is opened
        }
        self.offer()

    def __enter__(self) -> Self:
        self.plug_in()
        return self

    def __exit__(self, *exception: object) -> None:
        self.unplug()

    def offer(self, **devices: str) -> None:
        """Sets ALSA's other devices: each name, with its definition."""
        devices.setdefault("default", "type pulse")  # PortAudio aborts on an ALSA that has none
        text = "".join(f'pcm."{name}" {{ {body} }}\n' for name, body in devices.items())
        (self._folder / "alsa.conf").write_text(text)

    def plug_in(self) -> None:
        modules = [
            "module-null-sink sink_name=speaker rate=48000 norewinds=1",
            "module-null-sink sink_name=microphone rate=48000 norewinds=1",
            f"module-native-protocol-unix socket={self._folder}/socket auth-anonymous=1",
        ]
        options = ["-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm", "--realtime=no"]
        self._server = subprocess.Popen(
            ["pulseaudio", *options, *(f"--load={module}" for module in modules)],
            env=self.environment | {"DBUS_SESSION_BUS_ADDRESS": "disabled:"},
            stderr=subprocess.DEVNULL,
        )
        wait_for(lambda: self._control("set-default-sink", "speaker"))
        self.hear_from("microphone")

    def unplug(self) -> None:
        if self._server:
            self._server.terminate()
            self._server.wait()

    def add_sink(self, name: str, channels: int) -> None:
        """One more loopback, whose channels are in the order of a card's."""
        options = [f"sink_name={name}", "rate=48000", "norewinds=1", f"channel_map={_positions(channels)}"]
        wait_for(lambda: self._control("load-module", "module-null-sink", f"channels={channels}", *options))

    def rates_in_use(self) -> list[int]:
        """Of each stream that records, and then of each that plays."""
        commands = (["pactl", "list", "short", streams] for streams in ("source-outputs", "sink-inputs"))
        listed = "".join(subprocess.check_output(command, env=self.environment, text=True) for command in commands)
        return [int(rate) for rate in re.findall(r"(\d+)Hz", listed)]

    def hear_from(self, sink: str) -> None:
        wait_for(lambda: self._control("set-default-source", f"{sink}.monitor"))

    def play(self, samples: Samples, sink: str = "microphone") -> None:
        """Returns when it has all been played. `samples` is mono, or has a column for each channel."""
        command = ["pacat", *RAW, f"--device={sink}", "--latency-msec=300"]
        if samples.ndim == 2:
            command += [f"--channels={samples.shape[1]}", f"--channel-map={_positions(samples.shape[1])}"]
        subprocess.run(command, input=samples.tobytes(), env=self.environment, check=True)

    @contextmanager
    def tap(self, sink: str) -> Iterator[Tap]:
        tap = Tap()
        command = ["parec", *RAW, f"--device={sink}.monitor", "--latency-msec=5"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=self.environment) as recorder:
            reader = threading.Thread(target=tap.follow, args=[recorder])
            reader.start()
            try:
                wait_for(lambda: tap.blocks)
                yield tap
            finally:
                recorder.terminate()
                reader.join()

    def _control(self, *arguments: str) -> bool:
        return subprocess.run(["pactl", *arguments], env=self.environment, capture_output=True).returncode == 0
