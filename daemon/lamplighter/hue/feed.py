"""Where the home comes from: the mirror while a v2 stream keeps it current, and otherwise a full read."""

from __future__ import annotations

import logging
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from operator import methodcaller

from lamplighter.house import Receipt
from lamplighter.hue.datastore import Snapshot, parse_datastore
from lamplighter.hue.errors import BridgeError, BusyError, GarbledError, NoAnswerError, RefusedError
from lamplighter.hue.fields import Json, entries, text
from lamplighter.hue.link import Link
from lamplighter.hue.v2.mirror import Memory, Mirror
from lamplighter.hue.v2.stream import Stream
from lamplighter.news import News

log = logging.getLogger(__name__)

FIRST_V2_FIRMWARE = 1948086000
SILENCE_SECONDS = 60
RETRY_SECONDS = (0, 1, 2, 5, 10)
STEADY_SECONDS = 5  # a stream that lasted this long is opened again at once
LOOK_AGAIN_SECONDS = 300  # for v2, on a bridge that lacked it or was slow to list it
LISTING_SECONDS = 2  # a request waits this long for v2's listing, and then makes do with v1
PATIENT_SECONDS = 20  # the stream's thread waits this long
CHECK_SECONDS = 1


class Feed:
    """Safe to call from any thread."""

    def __init__(self, link: Link, clock: Callable[[], float]) -> None:
        self.news = News()
        self.heard_at = float("-inf")  # by `clock`: when the bridge last showed that our copy is current
        self._link, self._clock = link, clock
        self._lock = threading.Lock()
        self._memory = Memory()
        self._mirror: Mirror | None = None
        self._stream: Stream | None = None
        self._following = threading.Lock()  # held by the one thread that has the stream
        self._lacked_v2_at = self._was_slow_at = float("-inf")
        self._is_refused_a_stream = False
        self._closed = threading.Event()

    @property
    def is_live(self) -> bool:
        return self._mirror is not None

    def current(self) -> Snapshot | None:
        """None unless it is live."""
        with self._lock:
            if self._mirror and self._mirror.has_missed_events(time.monotonic()):
                self._drop()
            return self._mirror.snapshot() if self._mirror and not self._mirror.outdated else None

    def read(self, *, background: bool) -> Snapshot:
        """Raises `BridgeError`. The first read that finds v2 opens the stream."""
        if snapshot := self.current():
            return snapshot
        store = self._link.call(methodcaller("get_api"), background=background)
        v1 = parse_datastore(store)
        self.heard_at = self._clock()
        if not self._may_have_v2(store):
            return v1
        v1 = replace(v1, home=replace(v1.home, partial=True))
        stream, follows = None, self._following.acquire(blocking=False)
        try:
            if time.monotonic() - self._was_slow_at < LOOK_AGAIN_SECONDS:
                return v1
            stream = self._open() if follows else None
            listed = self._list(LISTING_SECONDS)
            if stream:
                return self._go_live(stream, Mirror(store, listed, self._memory))
            snapshot = Mirror(store, listed, Memory(self._memory.scale)).snapshot()
            return _as_polled(snapshot, v1) if self._is_refused_a_stream else snapshot
        except (RefusedError, GarbledError):
            self._lacked_v2_at = time.monotonic()
            return v1
        except (BusyError, NoAnswerError):
            return v1
        finally:
            if follows:
                threading.Thread(target=self._follow, args=(stream,), name="hue-events", daemon=True).start()

    def check(self) -> bool:
        """Asks how the lamps are: events lag by a second, and a stream can die in silence. False unless it is live."""
        if not self.is_live:
            return False
        asked_at = time.monotonic()
        try:
            lights = self._link.read_v2("light", CHECK_SECONDS)
        except BridgeError:
            self.doubt()
            return True
        with self._lock:
            if self._mirror:
                self._mirror.correct(lights, asked_at)
                if self._mirror.outdated:
                    self._drop()
        return True

    def expect(self, receipts: Sequence[Receipt]) -> None:
        with self._lock:
            if self._mirror:
                self._mirror.expect(receipts, time.monotonic())

    def doubt(self) -> None:
        """Has everything read again."""
        with self._lock:
            self._drop()

    def close(self) -> None:
        self._closed.set()
        self.doubt()

    def _may_have_v2(self, store: Json) -> bool:
        firmware = text(entries(store, "config"), "swversion")
        too_old = firmware.isdecimal() and int(firmware) < FIRST_V2_FIRMWARE
        return self._link.url.startswith("https://") and not (too_old or self._lacks_v2)

    @property
    def _lacks_v2(self) -> bool:
        return time.monotonic() - self._lacked_v2_at < LOOK_AGAIN_SECONDS

    def _open(self) -> Stream | None:
        """None if it answers, but gives no stream now. Its effects work all the same."""
        stream: Stream | None = None
        with suppress(RefusedError, GarbledError, BusyError):
            stream = self._link.call(methodcaller("events"), background=True)
        self._is_refused_a_stream = stream is None
        return stream

    def _list(self, patience: float) -> list[Json]:
        began = time.monotonic()
        try:
            listed = self._link.read_v2("", patience)
        except (BusyError, NoAnswerError):
            self._was_slow_at = time.monotonic()
            raise
        self._was_slow_at = time.monotonic() if time.monotonic() - began > LISTING_SECONDS else float("-inf")
        return listed

    def _drop(self) -> None:
        self._mirror = None
        if self._stream:
            self._stream.hang_up()

    def _go_live(self, stream: Stream, mirror: Mirror) -> Snapshot:
        with self._lock:
            self._mirror, self._stream, self.heard_at = mirror, stream, self._clock()
            snapshot = mirror.snapshot()
            if self._closed.is_set():
                self._drop()
        self.news.tell()
        return snapshot

    def _load(self, stream: Stream) -> None:
        """The stream is open already, so nothing falls between the read and its events."""
        began = time.monotonic()
        store = self._link.call(methodcaller("get_api"), background=True)
        listed = self._list(PATIENT_SECONDS)
        with self._lock:
            self._memory.echoes.forget(began)
        self._go_live(stream, Mirror(store, listed, self._memory))

    def _follow(self, stream: Stream | None) -> None:
        failures = 0
        try:
            while not self._lacks_v2 and not self._closed.wait(0 if stream else RETRY_SECONDS[failures]):
                began = time.monotonic()
                lasted = self._listen(stream) and time.monotonic() - began > STEADY_SECONDS
                stream, failures = None, 0 if lasted else min(failures + 1, len(RETRY_SECONDS) - 1)
        finally:
            if stream:
                stream.close()
            self._following.release()

    def _listen(self, stream: Stream | None) -> bool:
        """Until the stream ends. Returns whether there was one."""
        try:
            if not (stream := stream or self._open()):
                return False
            with closing(stream):
                if not self.is_live:
                    self._load(stream)
                for events in stream.batches(SILENCE_SECONDS):
                    if self._hear(events):
                        self._load(stream)
        except BridgeError as error:
            log.debug("No events from the bridge: %s", error)
            return False
        finally:
            with self._lock:
                was_live, self._mirror, self._stream = self._stream is not None, None, None
            if was_live:
                self.news.tell()
        return True

    def _hear(self, events: list[Json]) -> bool:
        """Returns whether a full read is needed."""
        with self._lock:
            if not (mirror := self._mirror):
                return False
            self.heard_at = self._clock()
            for report in mirror.apply(events):  # under the lock, so that no read is ahead of the news
                self.news.tell(report)
        self.news.tell()
        return mirror.outdated


def _as_polled(snapshot: Snapshot, v1: Snapshot) -> Snapshot:
    """With no stream, a press can be seen only as v1 shows it."""
    presses = {i: sensor.last_button for i, sensor in v1.home.sensors.items()}
    sensors = {i: replace(s, pushed=False, last_button=presses.get(i)) for i, s in snapshot.home.sensors.items()}
    return replace(snapshot, home=replace(snapshot.home, sensors=sensors))
