"""Has a Wyoming speech-to-text service on a stronger machine transcribe, and ours when that does not answer."""

from __future__ import annotations

import logging
import socket
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import replace
from functools import partial
from urllib.parse import urlsplit

import numpy as np
from wyoming import asr
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.event import read_event, write_event

from lamplighter.background import begun
from lamplighter.language.text import words_of
from lamplighter.legible import legible
from lamplighter.voice.heard import Heard, Word, Words
from lamplighter.voice.pcm import RATE, Samples

WAIT_SECONDS = 2.0  # beyond our own hearing, which then stands
GIVE_UP_SECONDS = 10
REST_SECONDS = 30
MOST_EVENTS = 500
AGREED, THEIRS_ALONE = 0.95, 0.5  # the sureness of a word that our own model heard too, and of one that it did not

Transcript = Callable[[], str]  # waits for it. Empty if none came

log = logging.getLogger(__name__)


def with_their_words(ours: Heard, theirs: Words) -> Heard:
    """The service gives no measure of doubt, so a word is as sure as our own hearing bears it out."""
    own = {word for heard in ours.words for word in words_of(heard.text)}
    words = (Word(word.text, AGREED if own.issuperset(words_of(word.text)) else THEIRS_ALONE) for word in theirs)
    return replace(ours, words=tuple(words), sentences=())


class Borrowed:
    def __init__(self, uri: str) -> None:
        self._address = urlsplit(uri)
        self._failed_at: float | None = None

    def ask(self, samples: Samples) -> Transcript | None:
        """Returns at once, so that the service works while our own model does. None while it is being left alone."""
        if self._failed_at and time.monotonic() - self._failed_at < REST_SECONDS:
            return None
        return partial(self._awaited, begun(partial(self._transcript, samples)))

    def _awaited(self, coming: Future[str]) -> str:
        if wait([coming], WAIT_SECONDS).done and not coming.exception():
            self._failed_at = None
            return coming.result()
        if self._failed_at is None:
            cause = type(coming.exception()).__name__ if coming.done() else "too slow"
            log.warning("No transcript came from wyoming.speech_to_text (%s), so this machine's model is used.", cause)
        self._failed_at = time.monotonic()
        return ""

    def _transcript(self, samples: Samples) -> str:
        sound = (samples * (0.7 * 32767 / (np.abs(samples).max() + 1e-6))).astype("<i2").tobytes()
        second = 2 * RATE
        chunks = [AudioChunk(RATE, 2, 1, sound[start : start + second]) for start in range(0, len(sound), second)]
        opening = asr.Transcribe(language="en")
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
                if asr.Transcript.is_type(event.type):
                    return legible(asr.Transcript.from_event(event).text)
        raise EOFError
