"""The listening state machine. It is fed one frame at a time, keeps time by counting them, and waits for no model."""

from __future__ import annotations

import logging
from concurrent.futures import Future
from dataclasses import dataclass, replace
from enum import Enum, auto

from lamplighter.voice import transcripts
from lamplighter.voice.bell import Bell
from lamplighter.voice.drafting import Before, Draft, Drafter, Nothing, Replied, Rung, Woken
from lamplighter.voice.duplicates import Claim, Duplicates
from lamplighter.voice.ear import Ear, Moment
from lamplighter.voice.echo.removal import ECHO_LASTS, Echo
from lamplighter.voice.heard import Heard
from lamplighter.voice.listener import Kind, Listener, Response
from lamplighter.voice.mouth import Mouth
from lamplighter.voice.pcm import Samples, frames_in
from lamplighter.voice.pending import LONGEST_SILENCE, SILENCE_BEFORE_DRAFT, Pending
from lamplighter.voice.playback import Played
from lamplighter.voice.settings import SoundControls
from lamplighter.voice.status import Phase, Status
from lamplighter.voice.utterance import LEAST_SPEECH, WAKE_WORD, WAKE_WORD_TAIL, Levels, Surroundings, Utterance
from lamplighter.voice.wake import Waking
from lamplighter.voice.work import Lane

WAIT_FOR_REQUEST = frames_in(6)
LONGEST_REQUEST = frames_in(14)
AFTERTHOUGHT = frames_in(1.5)
LONGEST_AFTERTHOUGHT = frames_in(5)
MOST_WITHOUT_WAKE_WORD = 3
NOT_CAUGHT = Response("", Kind.NOT_DONE)

log = logging.getLogger(__name__)


class State(Enum):
    ASLEEP = auto()
    WAITING = auto()  # for speech: after the wake word, a request that may go on, a question, a bell, or over a reply
    HEARING = auto()  # until the speech has become a request
    ACTING = auto()


@dataclass
class Call:
    """The wake word, until a request follows it."""

    moments: list[Moment]
    sure: bool
    unanswered: bool = False  # something was said, and no words were made out


@dataclass
class Exchange:
    """The last request, until it is settled."""

    request: Heard
    response: Future[Response]
    open_until: int = 0  # speech that begins before this frame may be the rest of it

    @property
    def kind(self) -> Kind:
        return self.response.result().kind


class VoiceLoop:
    def __init__(
        self,
        ear: Ear,
        drafter: Drafter,
        mouth: Mouth,
        listener: Listener,
        sound: SoundControls,
        status: Status,
        bell: Bell,
        duplicates: Duplicates,
    ) -> None:
        self.mouth, self.sound, self.status, self.bell = mouth, sound, status, bell
        self.state = State.ASLEEP
        self._ear, self._listener = ear, listener
        self._echo, self._surroundings = Echo(), Surroundings()
        self._pending, self._acting = Pending(drafter, listener), Lane("acting")
        self._lanes = (self._pending.hearing, self._pending.thinking, self._acting, mouth.lane)
        self._utterance = Utterance(Levels())
        self._duplicates, self._claim = duplicates, Claim(duplicates, self._utterance, sure=False)
        self._after: Call | Exchange | Rung | None = None  # what the speech that is awaited follows
        self._requests = 0  # since the wake word
        self._now = self._wait_until = self._began = self._echo_until = 0

    def hear(self, frame: Samples, played: Played | None = None) -> None:
        """`played` is None if the microphone cannot have heard the speaker, as in a recording."""
        if self.sound.muted:
            self.rest(Phase.MUTED)
            return
        if self.status.phase in (Phase.MUTED, Phase.NO_MICROPHONE):
            self._ear.wake.forget()
            self._surroundings, played = Surroundings(), None  # what was played meanwhile was not heard
        self._now += 1
        self._announce()
        self._follow_the_bell()
        self.mouth.keep_talking()
        if self.mouth.speaking or isinstance(self._after, Rung):  # what is learnt of one ring serves the next
            self._echo_until = self._now + ECHO_LASTS
        echoing = self._now < self._echo_until
        # Not for the chime: the canceller would take the start of the request with it.
        cleaned = self._echo.without(frame, played if echoing else None)
        moment = self._ear.hear(cleaned, None if cleaned is frame else frame)
        self._surroundings.add(moment, background=self.state is State.ASLEEP and not echoing)
        own_name = moment.woke and echoing and transcripts.mentions(self.mouth.last_words, self._ear.wake.called.phrase)
        # The canceller mangles a voice that it hears together with ours, so a faint score is all there may be.
        sure = moment.woke is Waking.SURE or (self.mouth.playback.paused and self._utterance.begun)
        # While a bell rings Whisper hears everything anyway, and a faint wake would lose a "stop".
        if moment.woke and not own_name and (sure or (self._is_free and not isinstance(self._after, Rung))):
            self._wake(sure)
        elif self.state is not State.ASLEEP:
            self._follow(moment)
        self.status.level = max(0.0, min(1.0, 1 + moment.level / 70))
        self.status.wake_scores, self.status.near_misses = self._ear.wake.scores, self._ear.wake.near_misses
        self.status.phase = self._phase()

    def wake(self, phrase: str | None) -> None:
        """A satellite has spotted the wake word. Its sound begins with the next frame."""
        called = self._ear.wake.called
        self._ear.wake.called = replace(called, phrase=phrase or called.phrase)
        self._surroundings = Surroundings()
        self._wake(sure=True)

    def listen_again(self) -> None:
        """A satellite sends no sound while it speaks. It has asked the question, and the next frame follows that."""
        if isinstance(self._after, Exchange):
            self._pending.drop()
            self._utterance, self._after.open_until = Utterance(self._utterance.levels), 0
            self.state, self._wait_until = State.WAITING, self._now + WAIT_FOR_REQUEST

    def rest(self, phase: Phase) -> None:
        """In place of `hear` while there is nothing to hear. Half a request is dropped; a reply goes on."""
        if self.state is State.ACTING:
            self._await_response()
        if self.state is not State.ACTING:
            self._sleep()
        self._announce()
        self.bell.keep_ringing(may_sound=self.state is State.ASLEEP)
        self.mouth.keep_talking()
        self.status.phase, self.status.level, self.status.wake_scores = phase, 0.0, ()

    def finish_work(self) -> None:
        """Waits for the models, for a caller whose clock can stand still."""
        for lane in self._lanes:
            lane.finish()

    @property
    def response(self) -> Response | None:
        """To the last request, until that is settled."""
        return (
            self._after.response.result() if isinstance(self._after, Exchange) and self._after.response.done() else None
        )

    @property
    def may_go_on(self) -> bool:
        """Without the wake word."""
        return self._requests <= MOST_WITHOUT_WAKE_WORD

    @property
    def working(self) -> bool:
        return any(lane.busy for lane in self._lanes)

    @property
    def can_doze(self) -> bool:
        """Nothing is going on, so frames may be heard a little late."""
        return self.state is State.ASLEEP and self._ear.wake.dormant and not self.mouth.busy

    @property
    def _is_free(self) -> bool:
        """A faint wake interrupts nothing but another."""
        return isinstance(self._after, Rung | None) or (isinstance(self._after, Call) and not self._after.sure)

    def _announce(self) -> None:
        """It waits for a request and its reply, and takes a gap between the rings of a bell."""
        is_unneeded = self.state is State.ASLEEP or (self.state is State.WAITING and isinstance(self._after, Rung))
        if self.status.announcements and is_unneeded and not self.mouth.busy:
            self.mouth.announce(self.status.announcements.popleft())

    def _follow_the_bell(self) -> None:
        """While one rings, all speech is listened to."""
        may_sound = self._is_free or (self.state is State.WAITING and self._is_answered)
        self.bell.keep_ringing(may_sound=may_sound, under_a_voice=self._utterance.stirring)
        if self.state is State.ASLEEP and self.bell.ringing:
            self._after, self._utterance = Rung(), Utterance(self._surroundings.levels_for_anyone())
            self.state, self._requests = State.WAITING, 0
            self._claim = Claim(self._duplicates, self._utterance, sure=False)
        if isinstance(self._after, Rung) and self.bell.ringing:
            self._wait_until = self._now

    @property
    def _is_answered(self) -> bool:
        return isinstance(self._after, Exchange) and self._after.kind is not Kind.QUESTION

    def _phase(self) -> Phase:
        if isinstance(self._after, Rung):
            return Phase.SPEAKING
        if self.state is State.ACTING or (
            self.state is State.HEARING and self._pending.has_waited_enough(self._utterance)
        ):
            return Phase.THINKING
        if not self._is_free and (self.state is State.HEARING or isinstance(self._after, Call)):
            return Phase.LISTENING
        if self.mouth.busy:
            return Phase.SPEAKING
        asked = isinstance(self._after, Exchange) and self._after.kind is Kind.QUESTION
        return Phase.LISTENING if asked else Phase.IDLE

    def _wake(self, sure: bool) -> None:
        log.debug("Woke, with a score of %.2f", self._ear.wake.score)
        self._sleep()
        if sure:
            self.mouth.chime()
            self._listener.prefetch()
        self._requests = 0
        self._after = Call(list(self._surroundings.latest), sure)
        self._utterance = Utterance(self._surroundings.levels(), self._surroundings.latest)
        self._claim = Claim(self._duplicates, self._utterance, sure=sure)
        self.state, self._wait_until = State.WAITING, self._now + WAIT_FOR_REQUEST

    def _sleep(self) -> None:
        if isinstance(self._after, Exchange):
            self._acting.start(self._listener.settle)
        self._pending.drop()
        self._claim.give_up()
        self.state, self._after, self.mouth.playback.paused = State.ASLEEP, None, False

    def _follow(self, moment: Moment) -> None:
        if isinstance(self._after, Call) and len(self._after.moments) < WAKE_WORD + WAKE_WORD_TAIL:
            self._after.moments.append(moment)
        if self.state is not State.HEARING or self._utterance.silent < LONGEST_SILENCE:
            self._utterance.add(moment)  # however slow the models are, speech after that is no part of the request
        if not isinstance(self._after, Exchange):
            self._claim.add(moment)
            if self.state is State.HEARING and self._utterance.silent == SILENCE_BEFORE_DRAFT:
                self._claim.contest()
            if self._claim.lost:
                log.debug("Another microphone heard that better")
                self._sleep()
        match self.state:
            case State.WAITING:
                self._await_speech()
            case State.HEARING:
                self._await_end()
            case State.ACTING:
                self._await_response()

    def _await_speech(self) -> None:
        if isinstance(self._after, Exchange) and self.mouth.busy:
            asked = self._after.kind is Kind.QUESTION
            self._wait_until = max(self._wait_until, self._now + (WAIT_FOR_REQUEST if asked else 0))
            self.mouth.playback.paused = self._utterance.stirring  # so that the rest is heard without the echo
        if self._utterance.begun:
            self.state, self._began = State.HEARING, self._now - self._utterance.spoken
        elif self._now >= self._wait_until + LEAST_SPEECH:
            self._give_up(isinstance(self._after, Call) and self._after.unanswered)

    def _await_end(self) -> None:
        if self._utterance.silent == 0:
            self._pending.drop()
            asked = isinstance(self._after, Call) or (isinstance(self._after, Exchange) and not self._is_answered)
            if self._now - self._began > (LONGEST_REQUEST if asked else LONGEST_AFTERTHOUGHT):
                log.debug("The speech did not end, so it was not a request")
                self._give_up(isinstance(self._after, Call))
        elif outcome := self._pending.outcome(self._utterance, self._before):
            self._pending.drop()
            if isinstance(outcome, Draft):
                self._act(outcome)
            else:
                self._pass_over(outcome)

    def _before(self) -> Before:
        if isinstance(self._after, Rung):
            return self._after
        if isinstance(self._after, Call):
            return Woken(tuple(self._after.moments), self._after.sure)
        assert self._after
        in_time = self._began <= self._after.open_until
        return Replied(self._after.request, self._after.response.result(), in_time, self.may_go_on, self.mouth.busy)

    def _pass_over(self, why: Nothing) -> None:
        if why is Nothing.ONLY_THE_WAKE_WORD and not (isinstance(self._after, Call) and self._after.sure):
            self._wake(sure=True)  # Whisper heard what the spotter was unsure of, or missed under a reply
        elif why is Nothing.FALSE_WAKE:
            self._give_up(True)
        elif why is Nothing.HUSH:
            self.mouth.hush()
            self._sleep()
        else:
            least = WAKE_WORD_TAIL if why is Nothing.NO_WORDS else 2 * WAKE_WORD_TAIL  # more than the wake word's end
            if isinstance(self._after, Call) and self._utterance.spoken > least:
                self._after.unanswered = True
            self._utterance.dismiss()
            self.state, self.mouth.playback.paused = State.WAITING, False

    def _give_up(self, was_spoken_to: bool) -> None:
        if was_spoken_to and not self._is_free:
            self.mouth.say(NOT_CAUGHT)
        self._sleep()

    def _act(self, draft: Draft) -> None:
        if not self._claim.take():
            self._sleep()
            return
        self.mouth.hush()
        if isinstance(self._after, Exchange):
            self._acting.start(self._listener.retract if draft.replaces_last else self._listener.settle)
        self._after = Exchange(draft.heard, self._acting.start(self._listener.ask, draft.heard, draft.timings))
        self._requests += 1
        self._utterance = Utterance(self._utterance.levels_for_afterthoughts())
        self.state = State.ACTING

    def _await_response(self) -> None:
        assert isinstance(self._after, Exchange)
        if self._after.response.done():
            self.mouth.say(self._after.response.result())
            self._wait_until = self._after.open_until = self._now + AFTERTHOUGHT
            self.state = State.WAITING
