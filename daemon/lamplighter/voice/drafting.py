"""Makes a request out of a clip of sound: quickly at first, and carefully if that leaves doubt."""

from __future__ import annotations

import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from statistics import mean

from lamplighter.voice import transcripts
from lamplighter.voice.borrowed import Borrowed
from lamplighter.voice.ear import Moment
from lamplighter.voice.heard import Heard, clearly
from lamplighter.voice.listener import Assessment, Hints, Kind, Listener, Response
from lamplighter.voice.pcm import frames_in
from lamplighter.voice.transcriber import Transcriber
from lamplighter.voice.utterance import WAKE_WORD_TAIL, Clip, sound_of
from lamplighter.voice.wake import WakeSource

A_BREATH, A_WORD, A_WORD_OR_TWO = frames_in(0.4), frames_in(0.6), frames_in(0.9)
NO_ECHO = 0.2  # what Whisper makes of our own voice, where some gets through, is less sure than this
DISTINCT, DISTINCT_IN_NOISE = 0.3, 0.5

log = logging.getLogger(__name__)


class Nothing(Enum):
    """Why speech made no request."""

    NO_WORDS = auto()
    ONLY_THE_WAKE_WORD = auto()
    FALSE_WAKE = auto()
    OTHER_TALK = auto()  # after a reply
    HUSH = auto()


@dataclass(frozen=True)
class Draft:
    """The request, if nothing more is said."""

    heard: Heard
    patience: float = 0  # seconds of silence
    needs_thought: bool = False
    worth_hearing_again: bool = False
    replaces_last: bool = False
    timings: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Woken:
    """Speech follows the wake word."""

    moments: Sequence[Moment]  # of the wake word
    sure: bool


@dataclass(frozen=True)
class Replied:
    """Speech follows a request, or talks over its reply."""

    request: Heard
    response: Response
    in_time: bool  # soon enough to be the rest of the request
    may_go_on: bool  # without the wake word
    over_reply: bool

    def is_echoed_by(self, heard: Heard) -> bool:
        """An answer may well repeat words of a question, so those do not count."""
        told = self.over_reply and self.response.kind is not Kind.QUESTION
        return told and transcripts.echoes(heard.text, self.response.reply)


class Rung:
    """Speech comes while a bell rings, with no wake word."""


Before = Woken | Replied | Rung


class Drafter:
    def __init__(
        self, quick: Transcriber, careful: Transcriber | None, listener: Listener, wake: WakeSource, borrow: str | None
    ) -> None:
        """`borrow` is a speech-to-text service, which is sent only what follows a sure wake word."""
        self._quick, self._careful, self._listener, self._wake = quick, careful, listener, wake
        self._when_called = Borrowed(borrow, quick) if borrow else quick

    def first(self, clip: Clip, before: Before) -> Draft | Nothing:
        started = time.perf_counter()
        draft = self._first(clip, before, self._hints())
        return replace(draft, timings={"transcribe": ms_since(started)}) if isinstance(draft, Draft) else draft

    def again(self, clip: Clip, before: Before, first: Draft) -> Draft | Nothing:
        assert self._careful
        started = time.perf_counter()
        heard, named = self._words(self._careful, clip, self._hints())
        if heard.words and first.replaces_last and isinstance(before, Replied):
            heard = replace(heard, words=transcripts.joined(before.request.words, heard.words))
        heard = replace(heard, earlier=first.heard.words) if heard.words else first.heard
        if not heard.words:
            return Nothing.ONLY_THE_WAKE_WORD if named else Nothing.NO_WORDS
        timings = first.timings | {"transcribe_again": ms_since(started)}
        if _is_overheard(before, assessment := self._listener.assess(heard)):
            return Nothing.FALSE_WAKE
        draft = self._draft(heard, assessment)
        return replace(draft, worth_hearing_again=False, replaces_last=first.replaces_last, timings=timings)

    def _hints(self) -> Hints:
        return self._listener.hints(self._wake.called.phrase)

    def _first(self, clip: Clip, before: Before, hints: Hints) -> Draft | Nothing:
        if isinstance(before, Rung):
            hints = replace(hints, short_examples=hints.bell_examples)
        is_called = isinstance(before, Woken) and before.sure
        heard, named = self._words(self._when_called if is_called else self._quick, clip, hints)
        if named and not heard.words:
            return Nothing.ONLY_THE_WAKE_WORD
        if isinstance(before, Rung) and not named:
            said = transcripts.to_a_bell(heard.text) if _is_distinct(heard) else None
            return Draft(Heard(clearly(said))) if said else Nothing.OTHER_TALK
        if isinstance(before, Replied) and not named:
            draft = self._after_reply(heard, before)
            goes_on = isinstance(draft, Draft) and not draft.needs_thought and not transcripts.may_be_stop(heard.text)
            return Nothing.HUSH if not goes_on and _cuts_in(heard, clip, before) else draft
        if not heard.words:
            worth_it = self._careful and is_called and clip.spoken > WAKE_WORD_TAIL
            return Draft(heard, worth_hearing_again=True) if worth_it else Nothing.NO_WORDS
        assessment = self._listener.assess(heard)
        if isinstance(before, Woken) and not named and not self._was_called(before, assessment, hints):
            log.debug("That came after something other than the wake word")
            return Nothing.FALSE_WAKE
        draft = self._draft(heard, assessment)
        return Nothing.FALSE_WAKE if _is_overheard(before, assessment) and not draft.worth_hearing_again else draft

    def _draft(self, heard: Heard, found: Assessment) -> Draft:
        return Draft(heard, found.patience, found.needs_thought, found.doubtful and self._careful is not None)

    def _words(self, transcriber: Transcriber | Borrowed, clip: Clip, hints: Hints) -> tuple[Heard, bool]:
        """The request, and whether the wake word came before it. With both in the clip, no cut can lose its start."""
        expected = replace(hints, examples=hints.short_examples) if clip.spoken < A_WORD_OR_TWO else hints
        heard = transcriber.transcribe(clip.samples, expected, None if clip.others_below is None else clip.is_faint)
        phrase = self._wake.called.phrase
        rest = transcripts.after_wake_word(heard.words, phrase, hints.vocabulary)
        if rest is None and clip.wake_frames:
            if clip.spoken < 2 * WAKE_WORD_TAIL and len(heard.words) <= len(phrase.split()):
                return Heard(), False  # the wake word itself, misheard
            return self._words(transcriber, clip.without_wake_word(), hints)
        was_spoken = clip.spoken > A_BREATH and not clip.noisy
        words = transcripts.tidy(heard.words if rest is None else rest, was_spoken=was_spoken)
        log.debug("Heard %s", words)
        return replace(heard, words=words, in_noise=clip.noisy), rest is not None

    def _was_called(self, woken: Woken, request: Assessment, hints: Hints) -> bool:
        """The spotter is as sure of "Hey Charles" as of "Hey Jarvis", and Whisper is not."""
        word = self._wake.called
        if woken.sure and (request.is_order or not word.is_spelt):
            return True
        for transcriber in (self._quick, self._careful if request.is_order else None):
            heard = transcriber.transcribe(sound_of(woken.moments), hints) if transcriber else None
            if heard and (
                transcripts.mentions(heard.text, word.phrase, hints.vocabulary) if heard.words else woken.sure
            ):
                return True
        return False

    def _after_reply(self, heard: Heard, before: Replied) -> Draft | Nothing:
        text, kind = heard.text, before.response.kind
        if (before.over_reply or kind is Kind.ANSWER) and transcripts.is_hush(text):
            return Nothing.HUSH
        if not before.may_go_on or before.is_echoed_by(heard) or not _is_distinct(heard):
            return Nothing.OTHER_TALK
        if kind is Kind.QUESTION and (not before.in_time or transcripts.is_verdict(text)):
            return self._draft(heard, self._listener.assess(heard))
        if before.in_time and (kind in (Kind.QUESTION, Kind.NOT_DONE) or transcripts.continues(text)):
            whole = replace(heard, words=transcripts.joined(before.request.words, heard.words))
            assessment = self._listener.assess(whole)
            if not (heard.in_noise and (assessment.needs_thought or assessment.trimmed)):
                return replace(self._draft(whole, assessment), replaces_last=True)
        return Nothing.OTHER_TALK


def _is_overheard(before: Before, request: Assessment) -> bool:
    """Whisper too can take "a jar of" for the wake word, so a faint wake counts only before an outright order."""
    return isinstance(before, Woken) and not before.sure and not request.is_order


def _cuts_in(heard: Heard, clip: Clip, before: Replied) -> bool:
    """ "Stop" is over before a reply can pause for it, and is seldom made out. So any word said over one ends it."""
    kind = before.response.kind
    is_a_word = clip.spoken < A_WORD and 0 < len(heard.words) <= 2 and not before.is_echoed_by(heard)
    return before.over_reply and kind is not Kind.QUESTION and is_a_word and heard.words[0].sureness >= NO_ECHO


def _is_distinct(heard: Heard) -> bool:
    """Whisper makes words of a murmur or a clatter too, but not with any conviction."""
    least = DISTINCT_IN_NOISE if heard.in_noise else DISTINCT
    return bool(heard.words) and not heard.words[0].faint and mean(word.sureness for word in heard.words) >= least


def ms_since(started: float) -> float:
    return round((time.perf_counter() - started) * 1000, 1)
