"""One turn, from text to reply."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import datetime

from lamplighter.dialogue import pacing
from lamplighter.dialogue.acting import Actor
from lamplighter.dialogue.conversation import Conversation, Conversations, Deed
from lamplighter.dialogue.glance import Glance
from lamplighter.dialogue.skill import Answer, Request, Skill
from lamplighter.dialogue.spoken import doubt
from lamplighter.dialogue.spoken.asking import SAY_AGAIN
from lamplighter.dialogue.spoken.hints import hints_for
from lamplighter.dialogue.spoken.weighing import Weighed, weigh
from lamplighter.dialogue.teaching import Lessons
from lamplighter.errors import LamplighterError, UnavailableError
from lamplighter.history import History
from lamplighter.home.devices import Group, Home
from lamplighter.home.plan import Plan, Target
from lamplighter.house import House
from lamplighter.turn import MAX_REQUEST_CHARACTERS, Outcome, Turn, moves
from lamplighter.understanding.interpreter import Interpreter
from lamplighter.understanding.meaning import Act, Reading
from lamplighter.understanding.parsed import Parsed
from lamplighter.understanding.situation import Context, Situation
from lamplighter.voice.heard import Heard
from lamplighter.voice.listener import Assessment, Hints

VOICE = "voice"
CRASHED = "Sorry, something went wrong on my side."
LATE_HOURS = (22, 23, 0, 1, 2, 3, 4)

Timings = dict[str, float]
log = logging.getLogger(__name__)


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
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.house, self.interpreter, self.clock = house, interpreter, clock
        self._skills, self._lessons, self._history, self._actor, self._room = skills, lessons, history, actor, room
        self._conversations = Conversations()
        self._glance = Glance(house)
        self._last_weighed: Weighed | None = None

    def ask(self, text: str, *, origin: str = VOICE, room: str | None = None, timings: Timings | None = None) -> Turn:
        """Never raises."""
        timings = dict(timings or {})
        return self._turn(
            text, origin, timings, lambda conversation: self._answer(text, conversation, origin, room, timings)
        )

    def ask_aloud(self, heard: Heard, timings: Timings) -> Turn:
        """As `ask` does with the likeliest wording, but it asks back where that is not sure enough."""
        timings = dict(timings)
        with _timed(timings, "weigh"):
            weighed = self._weighed(heard)
        text = weighed.best.text
        return self._turn(
            text, VOICE, timings, lambda conversation: self._answer(text, conversation, VOICE, None, timings, weighed)
        )

    def perform(self, plan: Plan, text: str, origin: str) -> Turn:
        def act(conversation: Conversation) -> Answer:
            with self.house.changing() as home:
                return self._actor.carry_out(Act(plan), home, conversation)

        return self._turn(text, origin, {}, act)

    def forget(self, origin: str) -> None:
        self._conversations.forget(origin)

    def retract(self, origin: str) -> None:
        """Takes back the last turn, as if it had never been said."""
        conversation = self._conversations.of(origin, self.clock())
        with conversation.lock, self.house.lock, suppress(LamplighterError):
            conversation.context, conversation.resume, latest = conversation.before_last
            if conversation.deeds and conversation.deeds[-1] is latest:
                self._actor.undo(conversation, self.house.read())

    def prefetch(self) -> None:
        self._glance.refresh()

    def hints(self, wake_phrase: str) -> Hints:
        return hints_for(self._provisional(), wake_phrase)

    def assess(self, heard: Heard) -> Assessment:
        weighed = self._weighed(heard)
        best, claimed = weighed.best, weighed.claimed
        wait = pacing.patience(best, None if claimed else best.plain)
        return Assessment(
            patience=max(wait, pacing.WIDE) if claimed else wait,
            is_order=best.opens_with_a_verb or best.plain is not None,
            needs_thought=not claimed and best.plain is None,
            trimmed=weighed.words != heard.words,
            doubtful=doubt.is_worth_hearing_again(weighed),
        )

    def think_ahead(self, heard: Heard) -> None:
        best = self._weighed(heard).best
        if len(best.text) <= MAX_REQUEST_CHARACTERS:
            self.interpreter.read(best)

    def warm_up(self) -> None:
        self.interpreter.read_plain(Parsed.of("lights on", self._provisional()))
        with suppress(UnavailableError):  # it is logged, and plain commands still work
            self.interpreter.mind.load()

    def _turn(self, text: str, origin: str, timings: Timings, respond: Callable[[Conversation], Answer]) -> Turn:
        conversation = self._conversations.of(origin, self.clock())
        with conversation.lock:
            context, resume = conversation.context, conversation.resume
            try:
                answer = respond(conversation)
            except LamplighterError as error:
                answer = Answer(Outcome.FAILED, str(error))
            except Exception:
                log.exception("A request could not be handled")
                answer = Answer(Outcome.FAILED, CRASHED)
            conversation.spoke_at, conversation.resume = self.clock(), answer.resume
            reversible = answer.undoable and (answer.undo or (answer.result and answer.result.obeyed))
            deed = Deed(conversation.spoke_at, answer) if reversible else None
            conversation.deeds.extend([deed] if deed else [])
            conversation.before_last = context, resume, deed
        turn = Turn(
            text=text[:MAX_REQUEST_CHARACTERS],
            reply=answer.reply,
            outcome=answer.outcome,
            route=answer.route,
            routine=answer.routine,
            timings=timings,
            understood=answer.understood,
            moved=moves(answer.result) if answer.result else [],
            origin=origin,
        )
        self._history.record(turn)
        return turn

    def _answer(
        self,
        text: str,
        conversation: Conversation,
        origin: str,
        room: str | None,
        timings: Timings,
        weighed: Weighed | None = None,
    ) -> Answer:
        if len(text) > MAX_REQUEST_CHARACTERS:
            return Answer(
                Outcome.DECLINED, f"That's too long for me. The limit is {MAX_REQUEST_CHARACTERS} characters."
            )
        if weighed and doubt.is_too_unclear_for_a_skill(weighed):
            return Answer(Outcome.CLARIFY, SAY_AGAIN.question, resume=conversation.resume)
        with _timed(timings, "read"):
            home = self._glance.take() if origin == VOICE else self.house.read()
        version = self.house.version
        situation = self._situation(home, room or self._room, conversation.context)
        with _timed(timings, "understand"):
            parsed = Parsed.of(text, situation)
            if answer := self._by_skill(parsed, conversation):
                conversation.context = Context(target=conversation.context.target)
                return answer
            reading = self.interpreter.read(parsed)
            meaning = doubt.checked(reading.meaning, weighed) if weighed else reading.meaning
        with _timed(timings, "apply"), self.house.lock:
            if self.house.version != version:  # another request moved something while this one was being read
                home = self.house.read()
            return replace(self._actor.carry_out(meaning, home, conversation), route=reading.route)

    def _by_skill(self, parsed: Parsed, conversation: Conversation) -> Answer | None:
        situation = parsed.situation

        def interpret(text: str, *, room: Group | None = None, it: Target | None = None) -> Reading:
            context = Context(target=it) if it else Context() if room else replace(situation.context, pending=None)
            return self.interpreter.read(
                Parsed.of(text, replace(situation, room=room or situation.room, context=context))
            )

        request = Request(parsed, interpret)
        if conversation.resume and (answer := conversation.resume(request)):
            return answer
        return next(filter(None, (skill.answer(request) for skill in self._skills if skill.claims(parsed))), None)

    def _weighed(self, heard: Heard) -> Weighed:
        """The voice loop asks of one hearing several times over."""
        situation, last = self._provisional(), self._last_weighed
        if last is None or last.heard is not heard or last.best.situation.context is not situation.context:
            last = self._last_weighed = weigh(heard, situation, lambda said: any(s.claims(said) for s in self._skills))
        return last

    def _provisional(self) -> Situation:
        return self._situation(self._glance.latest(), self._room, self._conversations.of(VOICE, self.clock()).context)

    def _situation(self, home: Home, room: str | None, context: Context) -> Situation:
        late = datetime.now().hour in LATE_HOURS
        group = home.group_named(room) if room else None
        return Situation(home, group, context, self._lessons.names_by_id(), self._lessons.plans(), late)


@contextmanager
def _timed(timings: Timings, stage: str) -> Iterator[None]:
    started = time.perf_counter()
    try:
        yield
    finally:
        timings[stage] = round((time.perf_counter() - started) * 1000, 1)
