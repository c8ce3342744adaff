"""Has a Wyoming speech-to-text service on a stronger machine transcribe, and ours when that does not answer."""

from __future__ import annotations

import logging
import socket
import time
from concurrent import futures
from functools import partial
from urllib.parse import urlsplit

import numpy as np
from wyoming.asr import Transcribe, Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.event import read_event, write_event

from lamplighter.background import begun
from lamplighter.legible import legible
from lamplighter.voice.heard import Heard, clearly
from lamplighter.voice.listener import Hints
from lamplighter.voice.pcm import RATE, Samples
from lamplighter.voice.transcriber import IsFaint, Transcriber

HEAD_START_SECONDS = 0.8  # after which our own model starts too, and the first answer counts
GIVE_UP_SECONDS = 10
REST_SECONDS = 30
MOST_NAMES, MOST_EVENTS = 100, 500

log = logging.getLogger(__name__)


class Borrowed:
    def __init__(self, uri: str, own: Transcriber) -> None:
        self._address, self._own = urlsplit(uri), own
        self._failed_at: float | None = None

    def transcribe(self, samples: Samples, hints: Hints, is_faint: IsFaint | None = None) -> Heard:
        """Among other voices it is ours, since the service cannot tell whose each word was."""
        own = partial(self._own.transcribe, samples, hints, is_faint)
        if is_faint or (self._failed_at and time.monotonic() - self._failed_at < REST_SECONDS):
            return own()
        theirs, ours = begun(partial(self._ask, samples, hints)), None
        if not futures.wait([theirs], HEAD_START_SECONDS).done:
            futures.wait([theirs, ours := begun(own)], return_when=futures.FIRST_COMPLETED)
        if theirs.done() and not theirs.exception():
            self._failed_at = None
            return theirs.result()
        if self._failed_at is None:
            cause = type(theirs.exception()).__name__ if theirs.done() else "too slow"
            log.warning("No transcript came from wyoming.speech_to_text (%s), so this machine's model is used.", cause)
        self._failed_at = time.monotonic()
        return ours.result() if ours else own()

    def _ask(self, samples: Samples, hints: Hints) -> Heard:
        sound = (samples * (0.7 * 32767 / (np.abs(samples).max() + 1e-6))).astype("<i2").tobytes()
        second = 2 * RATE
        chunks = [AudioChunk(RATE, 2, 1, sound[start : start + second]) for start in range(0, len(sound), second)]
        opening = Transcribe(language="en", transcript_names=list(hints.names[:MOST_NAMES]))
        with (
            socket.create_connection((self._address.hostname, self._address.port or 0), GIVE_UP_SECONDS) as connection,
            connection.makefile("wb") as writer,
            connection.makefile("rb") as reader,
        ):
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            for message in (opening, AudioStart(RATE, 2, 1), *chunks, AudioStop()):
                write_event(message.event(), writer)
            for _ in range(MOST_EVENTS):
                if (event := read_event(reader)) is None:
                    break
                if Transcript.is_type(event.type):
                    return Heard(clearly(legible(Transcript.from_event(event).text)))
        raise EOFError
