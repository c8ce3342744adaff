"""An open microphone and an open speaker."""

from __future__ import annotations

import queue
import time
from contextlib import closing, suppress

from lamplighter.voice.devices import AudioError, open_stream, start_stream
from lamplighter.voice.pcm import FRAME_SECONDS, Framer, Samples, frames_in
from lamplighter.voice.playback import Playback

STALL_SECONDS = 3.0  # a sound server can take two seconds to wake a device
BACKLOG = frames_in(30)
SPEAKER_BLOCK_SECONDS = 0.03  # shorter ones bring a reply sooner, but are most of the idle work


class Microphone:
    """Keeps recording while its reader is busy."""

    def __init__(self, name: str | None, rate: int | None = None) -> None:
        self._blocks: queue.Queue[Samples] = queue.Queue(BACKLOG)
        self._stream = open_stream("microphone", name, self._record, FRAME_SECONDS, rate)
        self._framer = Framer(self._stream.samplerate)
        start_stream(self._stream, "microphone")

    @property
    def behind(self) -> bool:
        return not self._blocks.empty()

    def read(self) -> list[Samples]:
        """The next frames. Raises `AudioError` if sound has stopped coming."""
        try:
            return list(self._framer.split(self._blocks.get(timeout=STALL_SECONDS)))
        except queue.Empty:
            raise AudioError("The microphone stopped sending sound. Check its cable.") from None

    def close(self) -> None:
        self._stream.close()

    def _record(self, block: Samples, *_: object) -> None:
        with suppress(queue.Full):
            self._blocks.put_nowait(block.copy())


class Speaker:
    """Stays open and plays silence between replies, since one that has to wake up cuts off their start."""

    def __init__(self, name: str | None, playback: Playback, rate: int | None = None) -> None:
        self._playback = playback
        self._pulled_at = time.monotonic()
        self._stream = open_stream("speaker", name, self._fill, SPEAKER_BLOCK_SECONDS, rate)
        playback.restart(round(self._stream.samplerate))
        start_stream(self._stream, "speaker")

    @property
    def stalled(self) -> bool:
        return time.monotonic() - self._pulled_at > STALL_SECONDS

    def close(self) -> None:
        self._stream.close()

    def _fill(self, block: Samples, count: int, *_: object) -> None:
        self._pulled_at = time.monotonic()
        block[:] = self._playback.pull(count)[:, None]


def record(name: str | None, seconds: float) -> list[Samples]:
    """Opens the microphone for that long. Raises `AudioError`."""
    frames: list[Samples] = []
    with closing(Microphone(name)) as microphone:
        while len(frames) < frames_in(seconds):
            frames += microphone.read()
    return frames
