"""Runs the voice loop on a satellite's sound, as `voice/live.py` does on our own microphone's.

A satellite cannot listen while it speaks, so this decides when to hand over a reply. Each has a thread, which sleeps
until something happens.
"""

from __future__ import annotations

import asyncio
import logging
import math
import queue
import threading
import time
from concurrent.futures import Future
from contextlib import suppress

import numpy as np

from lamplighter.errors import LamplighterError
from lamplighter.esphome.link import Connection, Link
from lamplighter.esphome.mouth import RATE as MOUTH_RATE
from lamplighter.esphome.mouth import SatelliteMouth
from lamplighter.esphome.replies import Reply
from lamplighter.esphome.session import FOLLOW_UP_SECONDS, Call, Delivery, Event, Stop
from lamplighter.legible import legible_name
from lamplighter.voice.listener import Kind
from lamplighter.voice.loop import State, VoiceLoop
from lamplighter.voice.pcm import FRAME, FRAME_SECONDS, Samples, silence
from lamplighter.voice.status import Phase

FRAME_BYTES = 2 * FRAME
MOST_CHUNKS, MOST_EVENTS = 500, 600  # waiting; sound beyond that comes faster than anyone speaks
STALLED_SECONDS = 2
AFTERTHOUGHT_SECONDS = 0.7  # the lights have moved, and the microphone stays open in case the sentence goes on
LONGEST_HOLD_SECONDS = 4  # of a sound that is ready, while somebody talks
EARLY_SECONDS = 0.8  # linux-voice-assistant listens this long before its sound has ended, and would hear itself
TEST_SECONDS = 30
SOFTEST_BELL = 40
NOT_FETCHED = "It does not fetch its replies. Set satellites.port, and let it through this machine's firewall."
UNWOKEN = "It does not spot the wake word itself. Set its wake word's location to On device."

log = logging.getLogger(__name__)


class Driver:
    def __init__(self, link: Link, loop: VoiceLoop, mouth: SatelliteMouth, network: asyncio.AbstractEventLoop) -> None:
        self._link, self._loop, self._mouth, self._network = link, loop, mouth, network
        self._events: queue.SimpleQueue[tuple[Connection | None, Event | None]] = queue.SimpleQueue()
        self._connection: Connection | None = None
        self._turn = 0
        self._heard_at: float | None = None  # None while the microphone is closed
        self._left_over = b""
        self._is_complete = False  # the satellite has ended the speech itself
        self._delivery: Future[Delivery] | None = None
        self._undelivered: str | None = None  # the announcement that is on its way
        self._acted_at = self._ready_at = self._question_until = 0.0
        self._test_at = math.inf  # when to play a silence, to learn whether it fetches one
        self._fetches, self._is_unwoken, self._closing = True, False, False
        self._volume_before: int | None = None
        self._thread = threading.Thread(target=self._run, name="satellite", daemon=True)
        self._thread.start()

    @property
    def problem(self) -> str | None:
        return self._link.problem or (UNWOKEN if self._is_unwoken else None if self._fetches else NOT_FETCHED)

    def tell(self, event: Event | None = None) -> None:
        """From any thread. With no event, it looks at its link and its status again."""
        if self._events.qsize() < (MOST_CHUNKS if isinstance(event, bytes) else MOST_EVENTS):
            self._events.put((self._link.connection, event))

    def close(self) -> None:
        self._closing = True
        self.tell()

    def _run(self) -> None:
        while not self._closing:
            try:
                connection, event = self._events.get(timeout=self._patience())
            except queue.Empty:
                connection, event = self._connection, None
            try:
                self._follow(connection)
                self._handle(event)
                self._step()
            except Exception:
                log.exception("A satellite's turn failed")
                self._end_turn()
                self._mouth.hush()
                time.sleep(1)
        self._loop.rest(Phase.IDLE)

    def _patience(self) -> float | None:
        loop, status = self._loop, self._loop.status
        has_work = self._connection and (self._mouth.busy or status.ringing or status.announcements)
        if has_work or self._heard_at or loop.state is not State.ASLEEP:
            return FRAME_SECONDS
        return max(FRAME_SECONDS, self._test_at - time.monotonic()) if self._test_at < math.inf else None

    def _follow(self, connection: Connection | None) -> None:
        if (connection and connection.session) is not (self._connection and self._connection.session):
            self._turn, self._heard_at, self._question_until, self._fetches = 0, None, 0, True
            self._delivery, self._mouth.is_playing = None, False
            # A reply that it could not fetch leaves linux-voice-assistant deaf, until it has played something.
            self._test_at = 0 if connection and connection.is_linux else math.inf
        self._connection = connection
        self._loop.status.can_speak = connection is not None and self.problem is None

    def _handle(self, event: Event | None) -> None:
        if isinstance(event, Call):
            self._begin_turn(event)
        elif isinstance(event, Stop):
            self._is_complete = event.is_complete
            self._heard_at = self._heard_at if event.is_complete else None
        elif event and self._heard_at:
            sound, self._heard_at = self._left_over + event, time.monotonic()
            whole = len(sound) - len(sound) % FRAME_BYTES
            self._left_over = sound[whole:]
            for frame in np.frombuffer(sound[:whole], "<i2").reshape(-1, FRAME):
                self._hear(frame.astype(np.float32) / 32768)
        elif self._heard_at and self._is_complete:
            self._heard_at = time.monotonic()
            self._hear(silence(FRAME_SECONDS))

    def _begin_turn(self, call: Call) -> None:
        if call.is_unwoken != self._is_unwoken:
            self._is_unwoken = call.is_unwoken
            self._link.on_change()
        if call.is_unwoken and self._connection:
            self._turn, self._heard_at = call.turn, None
            self._network.call_soon_threadsafe(self._connection.session.refuse, call.turn)
            return
        self._turn, self._heard_at, self._left_over, self._is_complete = call.turn, time.monotonic(), b"", False
        self._question_until = 0
        if self._mouth.announcement and not self._delivery:
            self._loop.status.announcements.appendleft(self._mouth.announcement)
        self._mouth.hush()
        self._signal("RUN_START", "STT_START")
        if call.is_follow_up:
            self._loop.listen_again()
        else:
            self._loop.wake(
                legible_name(call.phrase or "") or (self._connection.wake_word if self._connection else None)
            )

    def _hear(self, frame: Samples) -> None:
        before = self._loop.state
        self._loop.hear(frame)
        if self._loop.state is not before and self._loop.state is State.HEARING:
            self._signal("STT_VAD_START")
        elif self._loop.state is State.ACTING:
            self._acted_at = time.monotonic()

    def _step(self) -> None:
        loop, mouth, now = self._loop, self._mouth, time.monotonic()
        if self._delivery and self._delivery.done():
            self._delivered(self._delivery.result())
        if self._heard_at:
            is_over = loop.state is State.ASLEEP and not (mouth.busy or loop.bell.ringing)
            has_stalled = (
                now - self._heard_at > STALLED_SECONDS and self._events.empty()
            )  # and not we, on a busy machine
            if is_over or has_stalled:  # half a request is dropped
                self._end_turn()
        if not self._heard_at and now >= self._question_until:
            loop.rest(Phase.SPEAKING if mouth.busy else Phase.IDLE)
        if not self._connection:
            mouth.hush()
            loop.status.announcements.clear()  # they would be stale when it comes back
            return
        self._keep_the_bell_audible()
        if not mouth.is_ready:
            self._ready_at = now
        elif not self._delivery and self._may_speak(now):
            self._speak(self._connection)
        if now >= self._test_at and not (mouth.busy or self._heard_at):
            self._test_at, self._undelivered = math.inf, None
            self._play(self._connection, silence(0.1, MOUTH_RATE), "", listens=False)

    def _may_speak(self, now: float) -> bool:
        """Speaking closes its microphone."""
        if not self._heard_at or now - self._ready_at > LONGEST_HOLD_SECONDS:
            return True
        response = self._loop.response
        may_go_on = response and response.kind is Kind.DONE and now - self._acted_at < AFTERTHOUGHT_SECONDS
        return not (may_go_on or self._loop.state is State.HEARING or self._mouth.playback.paused)

    def _speak(self, connection: Connection) -> None:
        mouth, response = self._mouth, self._loop.response
        asks = bool(response and response.kind is Kind.QUESTION and self._loop.may_go_on)
        listens = (asks or mouth.is_ringing) and (connection.can_listen or bool(self._heard_at))
        samples = np.concatenate([mouth.take(), silence(EARLY_SECONDS * (listens and connection.is_linux), MOUTH_RATE)])
        self._question_until = math.inf if asks and listens else 0
        self._undelivered, mouth.announcement = mouth.announcement, None
        self._play(connection, samples, mouth.last_words, listens=listens)

    def _play(self, connection: Connection, samples: Samples, words: str, *, listens: bool) -> None:
        body, seconds = connection.format.encode(samples, MOUTH_RATE), len(samples) / MOUTH_RATE
        playing = connection.session.play(self._turn, Reply(body, connection.format.kind, seconds, words, listens))
        self._delivery = asyncio.run_coroutine_threadsafe(playing, self._network)
        self._heard_at, self._mouth.is_playing = None, True

    def _delivered(self, delivery: Delivery) -> None:
        self._delivery, self._mouth.is_playing = None, False
        self._question_until = min(self._question_until, time.monotonic() + FOLLOW_UP_SECONDS)
        if delivery is Delivery.OVERTAKEN:
            self._loop.status.announcements.extendleft(filter(None, [self._undelivered]))
            return
        fetched, self._fetches = self._fetches, delivery is Delivery.PLAYED
        self._test_at = math.inf if self._fetches else time.monotonic() + TEST_SECONDS
        if fetched != self._fetches:
            log.warning("The satellite in %s: %s", self._link.satellite.room, self.problem or "it plays again.")
            self._link.on_change()

    def _keep_the_bell_audible(self) -> None:
        link, ringing = self._link, self._loop.bell.ringing
        with suppress(LamplighterError):
            if ringing and self._volume_before is None and link.known_volume is not None and link.volume < SOFTEST_BELL:
                self._volume_before = link.volume
                link.set_volume(SOFTEST_BELL)
            elif not ringing and self._volume_before is not None:
                link.set_volume(self._volume_before if link.volume == SOFTEST_BELL else link.volume)
                self._volume_before = None

    def _signal(self, *events: str) -> None:
        if self._connection:
            self._network.call_soon_threadsafe(self._connection.session.signal, self._turn, *events)

    def _end_turn(self) -> None:
        self._heard_at = None
        if self._connection:
            self._network.call_soon_threadsafe(self._connection.session.end, self._turn)
