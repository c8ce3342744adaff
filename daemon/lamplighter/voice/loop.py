"""The listening state machine. It is fed one frame at a time, and keeps time by counting them."""

from __future__ import annotations

import logging
import time
from dataclasses import dataclass, field
from enum import Enum, auto

import numpy as np

from lamplighter.voice import transcripts
from lamplighter.voice.ear import Ear
from lamplighter.voice.echo import without_echo
from lamplighter.voice.listener import Kind, Listener, Response
from lamplighter.voice.mouth import Mouth
from lamplighter.voice.pcm import FRAME, Samples, decibels, frames_in
from lamplighter.voice.settings import SoundSettings
from lamplighter.voice.status import Phase, Status
from lamplighter.voice.transcriber import Transcriber
from lamplighter.voice.utterance import LEAST_SPEECH, WAKE_WORD, Surroundings, Utterance, loudness

WAIT_FOR_REQUEST = frames_in(6)
LONGEST_REQUEST = frames_in(14)
SILENCE_BEFORE_DRAFT = frames_in(0.13)
LONGEST_SILENCE = frames_in(3)
AFTERTHOUGHT = frames_in(1.5)
LONGEST_AFTERTHOUGHT = frames_in(5)
ECHO_LASTS = frames_in(0.6)  # a wireless speaker's delay, and the room's
WAKE_WORD_TAIL = frames_in(0.25)  # it is spotted up to this long before it ends
DETECTION_SECONDS = 0.07  # from the last sound to the first frame known to be silent
MOST_WITHOUT_WAKE_WORD = 3
AFTERTHOUGHT_DB = 12  # softer than the request by more than this is someone else
CANCELLED_DB = 4  # a sound that loses this much with the echo was mostly echo

log = logging.getLogger(__name__)


class State(Enum):
    ASLEEP = auto()
    WAITING = auto()  # for speech: after the wake word, a request that may go on, or a question
    HEARING = auto()


@dataclass
class Draft:
    """The request, if nothing more is said."""

    text: str
    patience: int  # frames of silence
    replaces_last: bool
    timings: dict[str, float] = field(default_factory=dict)


@dataclass
class Exchange:
    """The last request, until it is settled."""

    text: str
    response: Response
    open_until: int  # speech that begins before this frame may be the rest of it


class VoiceLoop:
    def __init__(
        self, ear: Ear, transcriber: Transcriber, mouth: Mouth, listener: Listener, sound: SoundSettings, status: Status
    ) -> None:
        self.mouth, self.sound, self.status = mouth, sound, status
        self.state = State.ASLEEP
        self._ear, self._transcriber, self._listener = ear, transcriber, listener
        self._surroundings = Surroundings()
        self._threshold = 0.0
        self._utterance = Utterance(self._threshold)
        self._draft: Draft | None = None
        self._last: Exchange | None = None
        self._requests = 0  # since the wake word
        self._now = self._wait_until = self._began = self._echo_until = 0
        self._unconfirmed: list[Samples] = []  # the wake word's sound, until Whisper has heard it too
        self._over_echo: Samples | None = None  # what was playing when the person began

    def hear(self, frame: Samples, *, behind: bool = False) -> None:
        """`behind` says that later frames are already waiting, so that a silence may be over by now."""
        if self.sound.muted:
            self.rest(Phase.MUTED)
            return
        if self.status.phase in (Phase.MUTED, Phase.NO_MICROPHONE):
            self._ear.wake.forget()
            self._surroundings = Surroundings()
        self._now += 1
        self.mouth.keep_talking()
        if self.mouth.busy and not self.mouth.playback.paused:
            self._echo_until = self._now + ECHO_LASTS
        moment = self._ear.hear(frame)
        self._surroundings.add(moment, background=self.state is State.ASLEEP and not self._echoing)
        if moment.woke and not (self._echoing and transcripts.mentions(self.mouth.last_words, self._ear.wake.phrase)):
            self._wake()
        elif self.state is not State.ASLEEP:
            self._utterance.add(moment)
            if 0 < len(self._unconfirmed) < WAKE_WORD + WAKE_WORD_TAIL:
                self._unconfirmed.append(moment.samples)
            if self.state is State.WAITING:
                self._await_speech(behind)
            else:
                self._await_end(behind)
        self.status.level = max(0.0, min(1.0, 1 + moment.level / 70))
        self.status.wake_score = self._ear.wake.score
        self.status.phase = self._phase()

    def rest(self, phase: Phase) -> None:
        """In place of `hear` while there is nothing to hear. Half a request is dropped; a reply goes on."""
        self._sleep()
        self.mouth.keep_talking()
        self.status.phase, self.status.level, self.status.wake_score = phase, 0.0, 0.0

    @property
    def can_doze(self) -> bool:
        """Nothing is going on, so frames may be heard a little late."""
        return self.state is State.ASLEEP and self._ear.wake.dormant and not self.mouth.busy

    @property
    def _echoing(self) -> bool:
        return self._now < self._echo_until

    def _phase(self) -> Phase:
        if self.state is State.HEARING or (self.state is State.WAITING and self._last is None):
            return Phase.LISTENING
        if self.mouth.busy:
            return Phase.SPEAKING
        return Phase.LISTENING if self._last and self._last.response.kind is Kind.QUESTION else Phase.IDLE

    def _wake(self) -> None:
        log.debug("Woke, with a score of %.2f", self._ear.wake.score)
        self._sleep()
        self.mouth.chime()
        self._listener.prefetch()
        self._requests = 0
        self._unconfirmed = [moment.samples for moment in self._surroundings.latest]
        self._threshold = self._surroundings.threshold()
        self._utterance = Utterance(self._threshold, self._surroundings.latest)
        self.state, self._wait_until = State.WAITING, self._now + WAIT_FOR_REQUEST

    def _sleep(self) -> None:
        self._settle()
        self.state, self._draft, self._over_echo, self._unconfirmed = State.ASLEEP, None, None, []
        self.mouth.playback.paused = False

    def _settle(self) -> None:
        if self._last:
            self._last = None
            self._listener.settle()

    def _await_speech(self, behind: bool) -> None:
        if self._last and self._last.response.kind is Kind.QUESTION and self.mouth.busy:
            self._wait_until = self._now + WAIT_FOR_REQUEST
        if self._utterance.begun and self._last and self._echoing and self._is_own_voice():
            self._utterance.dismiss()
        if self._utterance.begun:
            self.state, self._began = State.HEARING, self._now - LEAST_SPEECH
            self.mouth.playback.paused = self._last is not None
        elif self._now >= self._wait_until + LEAST_SPEECH and not behind:
            self._sleep()

    def _is_own_voice(self) -> bool:
        heard = np.concatenate([moment.samples for moment in self._surroundings.latest])
        played = self.mouth.playback.just_played()
        rest = without_echo(heard, played)
        self._over_echo = None if rest is None else played
        latest = slice(-LEAST_SPEECH * FRAME, None)
        return rest is not None and decibels(rest[latest]) < decibels(heard[latest]) - CANCELLED_DB

    def _await_end(self, behind: bool) -> None:
        silent = self._utterance.silent
        if silent == 0:
            self._draft = None
            acted = self._last is not None and self._last.response.kind is Kind.DONE
            if self._now - self._began > (LONGEST_AFTERTHOUGHT if acted else LONGEST_REQUEST):
                log.debug("The speech did not end, so it was not a request")
                if self._last is None:
                    self.mouth.say(Response("", Kind.NOT_DONE))
                self._sleep()
        elif silent >= SILENCE_BEFORE_DRAFT and (not behind or silent >= LONGEST_SILENCE):
            if self._draft is None:
                self._make_draft()
            elif silent >= self._draft.patience:
                self._act(self._draft)

    def _make_draft(self) -> None:
        started = time.perf_counter()
        text = self._words()
        if text and self._unconfirmed and not self._listener.is_order(text) and self._woke_falsely():
            log.debug("That was a remark, after something other than the wake word")
            self._sleep()
            return
        transcribed = time.perf_counter()
        replaces_last = False
        if self._last and text:
            text, replaces_last = self._following(self._last, text)
        if not text:
            self._utterance.dismiss()
            self.state, self._over_echo, self.mouth.playback.paused = State.WAITING, None, False
            return
        seconds = self._listener.patience(text)
        # A short wait is promised as the most that it takes, and a long one as the least.
        patience = min(frames_in(seconds - DETECTION_SECONDS if seconds < 1 else seconds), LONGEST_SILENCE)
        self._listener.think_ahead(text)
        spent = {"transcribe": transcribed - started, "think_ahead": time.perf_counter() - transcribed}
        self._draft = Draft(text, patience, replaces_last, {stage: round(s * 1000, 1) for stage, s in spent.items()})

    def _words(self) -> str:
        utterance, phrase = self._utterance, self._ear.wake.phrase
        if utterance.wake_frames and utterance.spoken < WAKE_WORD_TAIL:
            return ""
        samples = utterance.samples()
        if self._over_echo is not None and (rest := without_echo(samples, self._over_echo)) is not None:
            samples = rest
        text: str | None = self._transcriber.transcribe(samples, self._listener.hints())
        if utterance.wake_frames:
            # Whisper hears the wake word too: that way no cut can take the start of the request with it.
            text = transcripts.after_wake_word(text or "", phrase)
            if text is not None:
                self._unconfirmed = []
            elif utterance.spoken >= 2 * WAKE_WORD_TAIL:
                text = self._transcriber.transcribe(
                    utterance.samples(utterance.wake_frames - 2), self._listener.hints()
                )
        return transcripts.tidy(text or "", phrase)

    def _woke_falsely(self) -> bool:
        """The spotter is as sure of "Hey Charles" as of "Hey Jarvis", and Whisper is not."""
        heard = self._transcriber.transcribe(np.concatenate(self._unconfirmed), self._listener.hints())
        self._unconfirmed = []
        return bool(heard) and not transcripts.mentions(heard, self._ear.wake.phrase)

    def _following(self, last: Exchange, text: str) -> tuple[str, bool]:
        """The request that words after a reply make, if any, and whether it replaces the last."""
        if self._over_echo is not None and transcripts.echoes(text, last.response.reply):
            return "", False
        in_time, kind = self._began <= last.open_until, last.response.kind
        if kind is Kind.QUESTION and (not in_time or transcripts.is_verdict(text)):
            return text, False
        if in_time and (kind in (Kind.QUESTION, Kind.NOT_DONE) or transcripts.continues(text)):
            return transcripts.joined(last.text, text), True
        return "", False

    def _act(self, draft: Draft) -> None:
        self.status.phase = Phase.THINKING
        self.mouth.hush()
        if draft.replaces_last:
            self._last = None
            self._listener.retract()
        self._sleep()
        response = self._listener.ask(draft.text, draft.timings)
        self.mouth.say(response)
        self._last = Exchange(draft.text, response, self._now + AFTERTHOUGHT)
        self._requests += 1
        if self._requests > MOST_WITHOUT_WAKE_WORD:
            self._settle()
            return
        self._utterance = Utterance(max(self._threshold, loudness(self._utterance.moments) - AFTERTHOUGHT_DB))
        self.state, self._wait_until = State.WAITING, self._last.open_until
