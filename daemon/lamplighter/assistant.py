"""One turn, from text to reply."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from lamplighter.dialogue.acting import Actor
from lamplighter.dialogue.conversation import Conversation, Conversations, Standing
from lamplighter.dialogue.glance import Glance
from lamplighter.dialogue.lessons import Lessons
from lamplighter.dialogue.skill import Answer, Request, Skill, Teller
from lamplighter.dialogue.spoken import doubt
from lamplighter.dialogue.spoken.assessment import assessment_of
from lamplighter.dialogue.spoken.hints import hints_for
from lamplighter.dialogue.spoken.weighing import Weighed, weigh
from lamplighter.dialogue.tap import Means, Tap
from lamplighter.errors import LamplighterError, RefusalError, UnavailableError
from lamplighter.history import History
from lamplighter.home.devices import Group, Home
from lamplighter.home.plan import Target
from lamplighter.house import House, require_hubs
from lamplighter.language.english import load
from lamplighter.turn import MAX_REQUEST_CHARACTERS, OWN_MICROPHONE, Outcome, Source, Turn, moves
from lamplighter.understanding.interpreter import Interpreter
from lamplighter.understanding.meaning import Meaning, Reading, Reason, Refusal
from lamplighter.understanding.parsed import Parsed
from lamplighter.understanding.situation import Context, Situation
from lamplighter.voice.heard import Heard, clearly
from lamplighter.voice.listener import Assessment, Hints

VOICE = "voice"
CRASHED = "Sorry, something went wrong on my side."
MAX_DEPTH = 2
NOT_UNDERSTOOD = (Reason.CHAT, Reason.DEVICE, Reason.APPLIANCE, Reason.UNSURE)
LATE_HOURS = (22, 23, 0, 1, 2, 3, 4)

Timings = dict[str, float]
log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Asking:
    """Where a request came from."""

    origin: str
    room: str | None
    conversation: Conversation
    timings: Timings
    depth: int = 0  # it is part of another request, or what an owner's phrase stands for
    tapped: bool = False
    slider: str | None = None  # as in `Turn`
    spoken: bool = False


class Assistant:
    """Safe to call from any thread. Each origin has its own conversation and undo."""

    def __init__(
        self,
        house: House,
        interpreter: Interpreter,
        skills: Sequence[Skill],
        lessons: Lessons,
        history: History,
        actor: Actor,
        room: str | None,
        take_news: Callable[[], str] = str,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.house, self.interpreter, self.clock = house, interpreter, clock
        self._skills, self._lessons, self._history, self._actor, self._room = skills, lessons, history, actor, room
        self._take_news = take_news
        self._conversations = Conversations()
        self._glance = Glance(house)

    def ask(
        self,
        text: str,
        *,
        origin: str = VOICE,
        room: str | None = None,
        conversation: str | None = None,
        timings: Timings | None = None,
    ) -> Turn:
        """Never raises. `conversation` keeps apart several that have one origin."""
        asking = Asking(origin, room or self._room, self._conversation(origin, conversation), dict(timings or {}))
        return self._turn(text, asking, lambda: self._answer(text, asking))

    def ask_aloud(self, heard: Heard, timings: Timings, source: Source = OWN_MICROPHONE) -> Turn:
        """As `ask` does with the likeliest wording, but it asks back where that is not sure enough."""
        asking = replace(self._aloud(source), timings=dict(timings))
        with _timed(asking.timings, "weigh"):
            weighed = self._weighed(heard, source)
        return self._turn(weighed.best.text, asking, lambda: self._answer(weighed.best.text, asking, weighed))

    def perform(
        self,
        tap: Tap,
        text: str,
        origin: str,
        *,
        room: str | None = None,
        conversation: str | None = None,
        slider: str | None = None,
    ) -> Turn:
        """Does what a tap asked for, as a turn that `text` describes in the history, and that "undo" takes back.

        A tap is no part of the talk: it answers no question, and what it touched does not become "it".
        """
        asking = Asking(
            origin, room or self._room, self._conversation(origin, conversation), {}, tapped=True, slider=slider
        )

        def act() -> Answer:
            asking.conversation.drop_context()
            version, home = self.house.version, self._read(asking)
            situation, inner = self._situation(home, asking), replace(asking, depth=1, timings={})
            answer = tap(Means(situation, partial(self._answer, asking=inner), partial(self._preview, situation)))
            if not isinstance(answer, Answer):
                answer = self._carry_out(answer, home, version, asking)
            asking.conversation.drop_context()
            return replace(answer, resume=None)

        return self._turn(text, asking, act)

    def standing(self, origin: str, conversation: str | None = None) -> Standing:
        return self._conversations.standing(_key(origin, conversation), self.clock())

    def forget(self, origin: str) -> None:
        self._conversations.forget(origin)

    def retract(self, origin: str) -> None:
        """Takes back the last turn, as if it had never been said."""
        conversation = self._conversation(origin)
        with conversation.lock, self.house.lock, suppress(LamplighterError):
            conversation.context, conversation.resume, latest = conversation.before_last
            if latest and conversation.deeds.last(self.clock()) is latest:
                self._actor.undo(conversation, self.house.read())

    def prefetch(self) -> None:
        self._glance.refresh()

    def hints(self, source: Source = OWN_MICROPHONE) -> Hints:
        return hints_for(self._provisional(source))

    def assess(self, heard: Heard, source: Source = OWN_MICROPHONE) -> Assessment:
        return assessment_of(self._weighed(heard, source))

    def think_ahead(self, heard: Heard, source: Source = OWN_MICROPHONE) -> None:
        best = self._weighed(heard, source).best.parsed
        if len(best.text) <= MAX_REQUEST_CHARACTERS:
            self.interpreter.read(best)

    def warm_up(self) -> None:
        """Templates are compiled when they are first needed, which would slow the first requests."""
        for text in load("sentences")["warm_up"]:
            self.assess(Heard(clearly(text)))
        with suppress(UnavailableError):  # it is logged, and plain commands still work
            self.interpreter.mind.load()

    def _conversation(self, origin: str, name: str | None = None) -> Conversation:
        return self._conversations.of(_key(origin, name), self.clock())

    def _carry_out(self, meaning: Meaning, home: Home, version: int, asking: Asking) -> Answer:
        """`home` was read at the house's `version`."""
        with _timed(asking.timings, "apply"), self.house.lock:
            if self.house.version != version:  # another request moved something while this one was being read
                home = self.house.read()
            return self._actor.carry_out(meaning, home, asking.conversation)

    def _turn(self, text: str, asking: Asking, respond: Callable[[], Answer]) -> Turn:
        conversation = asking.conversation
        with conversation.lock:
            conversation.move_to(asking.room)
            context, resume = conversation.context, conversation.resume
            try:
                answer = respond()
            except RefusalError as error:
                answer = Answer(Outcome.DECLINED, str(error), undoable=False)
            except LamplighterError as error:
                answer = Answer(Outcome.FAILED, str(error))
            except Exception:
                log.exception("A request could not be handled")
                answer = Answer(Outcome.FAILED, CRASHED)
            conversation.spoke_at, conversation.resume = self.clock(), answer.resume
            deed = conversation.deeds.add(answer, text, self.clock(), tapped=asking.tapped, slider=asking.slider)
            conversation.before_last = context, resume, deed
        turn = Turn(
            text=text[:MAX_REQUEST_CHARACTERS],
            reply=answer.reply,
            outcome=answer.outcome,
            route=answer.route,
            routine=answer.routine,
            timings=asking.timings,
            understood=answer.understood,
            moved=moves(answer.result) if answer.result else [],
            origin=asking.origin,
            tapped=asking.tapped,
            slider=asking.slider,
            room=asking.room,
        )
        conversation.awaits_an_answer = turn.awaits_an_answer and not asking.tapped
        if not turn.awaits_an_answer:
            turn.reply = f"{turn.reply} {self._take_news()}".strip()
        self._history.record(turn)
        return turn

    def _answer(self, text: str, asking: Asking, weighed: Weighed | None = None) -> Answer:
        conversation, timings = asking.conversation, asking.timings
        if len(text) > MAX_REQUEST_CHARACTERS:
            return Answer(
                Outcome.DECLINED, f"That's too long for me. The limit is {MAX_REQUEST_CHARACTERS} characters."
            )
        if weighed and (question := doubt.before_a_skill(weighed)):
            return question if question.resume else replace(question, resume=conversation.resume)
        with _timed(timings, "read"):
            version, home = self.house.version, self._read(asking)
        with _timed(timings, "understand"):
            parsed = Parsed.of(text, self._situation(home, asking))
            if answer := self._by_skill(parsed, asking):
                return answer
            require_hubs(home)
            reading = self.interpreter.read(parsed)
            if answer := self._by_subject(reading.meaning, parsed, asking):
                return answer
            meaning = doubt.checked(reading.meaning, weighed) if weighed else reading.meaning
            meaning = self.interpreter.consult(meaning)
        return replace(self._carry_out(meaning, home, version, asking), route=reading.route)

    def _preview(self, situation: Situation, text: str) -> Meaning | None:
        parsed = Parsed.of(text, situation)
        if any(skill.claims(parsed) for skill in self._skills):
            return None
        require_hubs(situation.home)
        return self.interpreter.read(parsed).meaning

    def _read(self, asking: Asking) -> Home:
        """With no hub, the home is empty: a timer is still set, and stopped."""
        try:
            return self._glance.take() if asking.spoken else self.house.read()
        except UnavailableError as error:
            return Home(outages=(str(error),))

    def _by_skill(self, parsed: Parsed, asking: Asking) -> Answer | None:
        conversation, request = asking.conversation, self._request(parsed, asking)
        bids = (skill.answer(request) for skill in self._skills if asking.depth <= MAX_DEPTH and skill.claims(parsed))
        resume = None if asking.depth else conversation.resume
        answer = (resume(request) if resume else None) or next(filter(None, bids), None)
        if answer and conversation.context is request.context:  # otherwise a request within it has moved it on
            is_an_aside = answer.outcome is Outcome.ANSWERED and not (answer.undo or answer.routines)
            kept = replace(request.context, pending=None, question=None)
            conversation.context = kept if is_an_aside else Context(kept.target, routines=answer.routines)
        return answer

    def _by_subject(self, meaning: Meaning, parsed: Parsed, asking: Asking) -> Answer | None:
        if (
            not (isinstance(meaning, Refusal) and meaning.reason in NOT_UNDERSTOOD)
            or parsed.firm_mentions
            or asking.depth
        ):
            return None
        told = (skill.tell(self._request(parsed, asking)) for skill in self._skills if isinstance(skill, Teller))
        return next(filter(None, told), None)

    def _request(self, parsed: Parsed, asking: Asking) -> Request:
        situation = parsed.situation

        def interpret(text: str, *, room: Group | None = None, it: Target | None = None) -> Reading:
            require_hubs(situation.home)
            context = Context(target=it) if it else Context() if room else replace(situation.context, pending=None)
            return self.interpreter.read(
                Parsed.of(text, replace(situation, room=room or situation.room, context=context))
            )

        inner = replace(asking, depth=asking.depth + 1, timings={})
        return Request(parsed, interpret, lambda text: self._answer(text, inner), Source(asking.origin, asking.room))

    def _weighed(self, heard: Heard, source: Source) -> Weighed:
        return weigh(heard, self._provisional(source), lambda said: any(s.claims(said) for s in self._skills))

    def _provisional(self, source: Source) -> Situation:
        return self._situation(self._glance.latest(), self._aloud(source))

    def _aloud(self, source: Source) -> Asking:
        return Asking(source.origin, source.room or self._room, self._conversation(source.origin), {}, spoken=True)

    def _situation(self, home: Home, asking: Asking) -> Situation:
        late, lessons = datetime.now().hour in LATE_HOURS, self._lessons
        group = home.group_named(asking.room) if asking.room else None
        return Situation(home, group, asking.conversation.context, lessons.names_by_id(), lessons.plans(), late)


def _key(origin: str, conversation: str | None) -> str:
    return origin if conversation is None else f"{origin} {conversation}"


@contextmanager
def _timed(timings: Timings, stage: str) -> Iterator[None]:
    started = time.perf_counter()
    try:
        yield
    finally:
        timings[stage] = round((time.perf_counter() - started) * 1000, 1)
