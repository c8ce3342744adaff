"""Makes a request out of a clip of sound, or finds that it holds none."""

from __future__ import annotations

import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from statistics import mean

from lamplighter.voice import transcripts
from lamplighter.voice.borrowed import Borrowed, Transcript, with_their_words
from lamplighter.voice.ear import Moment
from lamplighter.voice.grammar import NOWHERE, Grammar, Place
from lamplighter.voice.heard import Heard, clearly, written
from lamplighter.voice.listener import Assessment, Hints, Kind, Listener, Response
from lamplighter.voice.pcm import frames_in
from lamplighter.voice.transcriber import Transcriber
from lamplighter.voice.utterance import WAKE_WORD_TAIL, Clip, sound_of
from lamplighter.voice.wake import WakeSource

A_BREATH, A_WORD, A_WORD_OR_TWO = frames_in(0.4), frames_in(0.6), frames_in(1.2)
NO_ECHO = 0.2  # what Whisper makes of our own voice, where some gets through, is less sure than this
DISTINCT, DISTINCT_IN_NOISE, DISTINCT_OVER_A_REPLY = 0.3, 0.5, 0.7
# The log probabilities at which these count as said.
LEAST_WAKE_WORD, LEAST_SHOWN_WAKE_WORD, LEAST_AFTERTHOUGHT, LEAST_STOP = -7.0, -4.5, -6.0, -5.5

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
        self._borrowed = Borrowed(borrow) if borrow else None

    def first(self, clip: Clip, before: Before) -> Draft | Nothing:
        started = time.perf_counter()
        draft = self._drafted(self._quick, clip, before)
        return replace(draft, timings={"transcribe": ms_since(started)}) if isinstance(draft, Draft) else draft

    def again(self, clip: Clip, before: Before, first: Draft) -> Draft | Nothing:
        """By the larger model, whose hearing stands unless it finds no request."""
        assert self._careful
        started = time.perf_counter()
        draft = self._drafted(self._careful, clip, before)
        timings = first.timings | {"transcribe_again": ms_since(started)}
        return replace(draft if isinstance(draft, Draft) else first, worth_hearing_again=False, timings=timings)

    def _drafted(self, transcriber: Transcriber, clip: Clip, before: Before) -> Draft | Nothing:
        hints = self._listener.hints()
        if isinstance(before, Rung) or (isinstance(before, Replied) and before.over_reply):
            hints = replace(hints, names=())  # Whisper makes them out of what is left of our own voice
        is_sent = isinstance(before, Woken) and before.sure and clip.others_below is None
        theirs = self._borrowed.ask(clip.samples) if self._borrowed and is_sent and transcriber is self._quick else None
        heard, named = self._heard(transcriber, clip, hints, _expected(hints, clip, before))
        if isinstance(before, Woken):
            return self._after_wake_word(heard, clip, before, hints, theirs)
        if named:
            return self._draft(heard) if heard.words else Nothing.ONLY_THE_WAKE_WORD
        if isinstance(before, Rung):
            said = _to_a_bell(heard)
            return Draft(Heard(clearly(said))) if said else Nothing.OTHER_TALK
        draft = self._after_reply(heard, clip, before)
        goes_on = isinstance(draft, Draft) and not draft.needs_thought and not transcripts.may_be_stop(heard.text)
        return Nothing.HUSH if not goes_on and _cuts_in(heard, clip, before) else draft

    def _draft(self, heard: Heard, found: Assessment | None = None) -> Draft:
        found = found or self._listener.assess(heard)
        again = found.doubtful and self._careful is not None
        return Draft(replace(heard, chosen=found.wording), found.patience, found.needs_thought, again)

    def _heard(self, transcriber: Transcriber, clip: Clip, hints: Hints, expected: Place) -> tuple[Heard, bool]:
        """The request, and whether the wake word came before it. With both in the clip, no cut can lose its start."""
        phrase = self._wake.called.phrase
        # With no comma, Whisper often ends its sentence after the wake word, although more was said.
        opening = f"{phrase}," if clip.spoken > A_WORD else phrase
        heard = transcriber.transcribe(clip.samples, hints.names, expected, opening if clip.wake_frames else "")
        rest = transcripts.after_wake_word(heard.words, phrase, hints.vocabulary)
        if rest and not clip.wake_frames:  # the spotter missed it
            heard = transcriber.transcribe(clip.samples, hints.names, expected, f"{phrase},")
        elif rest is not None:
            heard = replace(heard, words=rest)
        words = transcripts.tidy(heard.words, was_spoken=clip.spoken > A_BREATH and not clip.noisy)
        log.debug("Heard %s, or %s", words, heard.sentences)
        return replace(heard, words=words, in_noise=clip.noisy), rest is not None

    def _after_wake_word(
        self, heard: Heard, clip: Clip, woken: Woken, hints: Hints, theirs: Transcript | None
    ) -> Draft | Nothing:
        if not heard.words:
            is_alone = clip.wake_frames and clip.spoken < 2 * WAKE_WORD_TAIL
            if is_alone and (woken.sure or self._is_borne_out(woken, hints)):
                return Nothing.ONLY_THE_WAKE_WORD
            return Nothing.NO_WORDS
        found = self._listener.assess(heard)
        if clip.noisy and clip.spoken < A_WORD and found.doubtful:
            return Nothing.NO_WORDS  # a question about a murmur would talk over the request
        if theirs and found.wording is None and (text := theirs()):
            said = clearly(text)
            rest = transcripts.after_wake_word(said, self._wake.called.phrase, hints.vocabulary)
            if words := transcripts.tidy(said if rest is None else rest, was_spoken=True):
                found = self._listener.assess(heard := with_their_words(heard, words))
        # Whisper too can take "a jar of" for the wake word, so a faint wake counts only before an outright order.
        if not woken.sure and not found.is_order:
            return Nothing.FALSE_WAKE
        is_plain = not found.needs_thought
        is_meant = found.is_order and (woken.sure or (is_plain and self._is_borne_out(woken, hints, shown=True)))
        if (is_meant and not found.is_grave) or self._is_borne_out(woken, hints):
            return self._draft(heard, found)
        log.debug("That came after something other than the wake word")
        return self._draft(replace(heard, was_called=False), found) if is_meant else Nothing.FALSE_WAKE

    def _is_borne_out(self, woken: Woken, hints: Hints, *, shown: bool = False) -> bool:
        """The spotter is as sure of "Hey Charles" as of "Hey Jarvis", and Whisper is not.

        If it is `shown` the wake word first, it finds that through far more noise, but in some other words too.
        """
        word = self._wake.called
        if not word.is_spelt:
            return woken.sure
        spellings = [word.phrase, " ".join(transcripts.name_in(word.phrase))]
        expected = Grammar({}, {"name": spellings}).start({"wake": ["{name}"]})
        heard = self._quick.transcribe(sound_of(woken.moments), [word.phrase] if shown else [], expected)
        log.debug("The wake word was %s, or %s", heard.words, heard.sentences)
        if not heard.words:
            return woken.sure
        least = LEAST_SHOWN_WAKE_WORD if shown else LEAST_WAKE_WORD
        return bool(heard.likeliest(least)) or transcripts.mentions(heard.text, word.phrase, hints.vocabulary)

    def _after_reply(self, heard: Heard, clip: Clip, before: Replied) -> Draft | Nothing:
        text, kind = heard.text, before.response.kind
        is_stop = transcripts.is_hush(text) or ((close := heard.likeliest(LEAST_STOP)) and close.kind == "stop")
        if (before.over_reply or kind is Kind.ANSWER) and is_stop:
            return Nothing.HUSH
        if not before.may_go_on or not heard.words or before.is_echoed_by(heard) or _may_be_ours(heard, clip, before):
            return Nothing.OTHER_TALK
        if kind is Kind.QUESTION and (not before.in_time or transcripts.is_verdict(text)):
            found = self._listener.assess(heard)
            is_an_answer = _is_distinct(heard) or (found.wording and not found.doubtful)
            return self._draft(heard, found) if is_an_answer else Nothing.OTHER_TALK
        is_listed = (close := heard.likeliest(LEAST_AFTERTHOUGHT)) and close.kind == "more"
        may_be_more = kind in (Kind.QUESTION, Kind.NOT_DONE) or transcripts.continues(text)
        if before.in_time and (is_listed or (may_be_more and _is_distinct(heard))):
            found = self._listener.assess(whole := _as_the_rest_of(before.request, heard))
            if not (
                heard.in_noise and (found.needs_thought or found.is_unfinished)
            ):  # as a television's words would be
                return replace(self._draft(whole, found), replaces_last=True)
        return Nothing.OTHER_TALK


def _expected(hints: Hints, clip: Clip, before: Before) -> Place:
    if isinstance(before, Rung):
        return hints.ringing | hints.hush
    requests = hints.requests | (hints.short if clip.spoken < A_WORD_OR_TWO else NOWHERE)
    if isinstance(before, Woken):
        return requests
    if before.response.kind is Kind.QUESTION:
        return hints.requests | hints.answers
    return hints.hush | (hints.afterthoughts if before.in_time else NOWHERE)


def _as_the_rest_of(request: Heard, rest: Heard) -> Heard:
    first = request.taken
    more = (one for one in rest.sentences if one.kind == "more")
    sentences = tuple(replace(one, text=written(transcripts.joined(first, one.words))) for one in more)
    return replace(
        rest, words=transcripts.joined(first, rest.words), sentences=sentences, was_called=request.was_called
    )


def _to_a_bell(heard: Heard) -> str | None:
    if _is_distinct(heard) and (said := transcripts.to_a_bell(heard.text)):
        return said
    return transcripts.to_a_bell(close.text) if (close := heard.likeliest(LEAST_STOP)) else None


def _cuts_in(heard: Heard, clip: Clip, before: Replied) -> bool:
    """ "Stop" is over before a reply can pause for it, and is seldom made out. So any word said over one ends it."""
    kind = before.response.kind
    is_a_word = clip.spoken < A_WORD and 0 < len(heard.words) <= 2 and not before.is_echoed_by(heard)
    return before.over_reply and kind is not Kind.QUESTION and is_a_word and heard.words[0].sureness >= NO_ECHO


def _may_be_ours(heard: Heard, clip: Clip, before: Replied) -> bool:
    """Where our own voice gets through, the reply pauses for it, and so it is over at once."""
    is_clear = _clarity(heard) >= DISTINCT_OVER_A_REPLY and not transcripts.echoes(heard.text, before.response.reply)
    return before.over_reply and clip.spoken <= A_BREATH and not is_clear


def _is_distinct(heard: Heard) -> bool:
    """Whisper makes words of a murmur or a clatter too, but not with any conviction."""
    return _clarity(heard) >= (DISTINCT_IN_NOISE if heard.in_noise else DISTINCT)


def _clarity(heard: Heard) -> float:
    return mean(word.sureness for word in heard.words) if heard.words else 0


def ms_since(started: float) -> float:
    return round((time.perf_counter() - started) * 1000, 1)
