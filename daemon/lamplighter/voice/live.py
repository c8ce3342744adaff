"""Runs the loop on a real microphone and speaker, which come and go."""

from __future__ import annotations

import logging
import threading
import time
from collections.abc import Callable

from lamplighter.config import Audio
from lamplighter.voice.devices import AudioError, Role, rescan, shared_rate
from lamplighter.voice.loop import State, VoiceLoop
from lamplighter.voice.pcm import frames_in
from lamplighter.voice.status import Phase
from lamplighter.voice.streams import Microphone, Speaker

REST_SECONDS = 0.1
DOZE_SECONDS = 0.25  # frames cost far less in a batch, and a wake word takes longer than this to say
MICROPHONE_RETRY_SECONDS = 2.0
# Reopening deafens it for a moment, so a fault that leaves it able to hear is retried less and less often.
FIRST_RETRY_SECONDS = 20.0
LONGEST_RETRY_SECONDS = 600.0
ZEROS_REPORTED = frames_in(10)
ONLY_ZEROS = "The microphone gives only zeros. Check its mute switch, and its capture level in `alsamixer`."

log = logging.getLogger(__name__)


class LiveAudio:
    def __init__(self, loop: VoiceLoop, audio: Audio) -> None:
        self._loop, self._audio = loop, audio
        loop.status.can_speak = True
        self._microphone: Microphone | None = None
        self._speaker: Speaker | None = None
        self._problems: dict[Role, str] = {}
        self._zeros = 0
        self._reopen_at = 0.0
        self._retry_seconds = FIRST_RETRY_SECONDS

    def run(self, stop: threading.Event, on_step: Callable[[bool], None] = lambda healthy: None) -> None:
        """Until `stop` is set. A step is healthy if sound came in or is meant not to, and no job is unfinished."""
        try:
            while not stop.is_set():
                on_step(self._step() and not self._loop.working)
        finally:
            self._loop.rest(Phase.NO_MICROPHONE)
            self._close()

    def _step(self) -> bool:
        if self._speaker and self._speaker.stalled:
            self._speaker.close()
            self._speaker = None
            self._report("speaker", "The speaker stopped playing. Check its cable.")
        if not self._speaker:
            self._loop.mouth.hush()
        if self._loop.sound.muted:
            self._close_microphone()
            self._report("microphone", None)
            self._reopen_at = 0.0
            if not self._speaker and (self._loop.bell.ringing or self._loop.status.announcements):
                self._open_speaker(None)  # it was muted from the start
            self._rest(Phase.MUTED)
            return True
        if self._due_to_reopen():
            self._reopen()
        if self._microphone is None:
            self._rest(Phase.NO_MICROPHONE)
            return False
        return self._listen(self._microphone)

    def _listen(self, microphone: Microphone) -> bool:
        try:
            frames = microphone.read()
        except AudioError as error:
            self._close_microphone()
            self._report("microphone", str(error))
            self._loop.rest(Phase.NO_MICROPHONE)
            self._reopen_at = 0.0
            return False
        for frame in frames:
            self._zeros = 0 if frame.any() else self._zeros + 1
            self._report("microphone", ONLY_ZEROS if self._zeros >= ZEROS_REPORTED else None)
            self._loop.hear(frame, self._loop.mouth.playback.take_played())
        if self._loop.can_doze and not microphone.behind:
            time.sleep(DOZE_SECONDS)
        return True

    def _rest(self, phase: Phase) -> None:
        self._loop.rest(phase)
        time.sleep(REST_SECONDS)

    def _due_to_reopen(self) -> bool:
        now = time.monotonic()
        if self._microphone is None:
            return now >= self._reopen_at and not self._loop.mouth.busy
        if not self._problems:
            self._retry_seconds = FIRST_RETRY_SECONDS
            self._reopen_at = now + self._retry_seconds
        unneeded = (self._loop.state is State.ASLEEP or self._loop.bell.ringing) and not self._loop.mouth.busy
        return now >= self._reopen_at and unneeded

    def _reopen(self) -> None:
        self._close()
        rescan()
        rate = shared_rate(self._audio.microphone, self._audio.speaker)
        self._open_speaker(rate)
        try:
            self._microphone = Microphone(self._audio.microphone, rate)
            self._reopen_at = time.monotonic() + self._retry_seconds
            self._retry_seconds = min(2 * self._retry_seconds, LONGEST_RETRY_SECONDS)
        except AudioError as error:
            self._report("microphone", str(error))
            self._reopen_at = time.monotonic() + MICROPHONE_RETRY_SECONDS

    def _open_speaker(self, rate: int | None) -> None:
        try:
            self._speaker = Speaker(self._audio.speaker, self._loop.mouth.playback, rate)
            self._report("speaker", None)
        except AudioError as error:
            self._report("speaker", str(error))

    def _report(self, role: Role, problem: str | None) -> None:
        if problem == self._problems.get(role):
            return
        if problem:
            self._problems[role] = problem
            log.warning("%s", problem)
        else:
            del self._problems[role]
            log.debug("The %s works", role)
        self._loop.status.can_speak = "speaker" not in self._problems
        self._loop.status.problem = self._problems.get("microphone") or self._problems.get("speaker")

    def _close_microphone(self) -> None:
        if self._microphone:
            self._microphone.close()
            self._microphone = None

    def _close(self) -> None:
        self._close_microphone()
        if self._speaker:
            self._speaker.close()
            self._speaker = None
