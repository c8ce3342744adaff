"""One turn, from text to reply."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial, reduce

from lamplighter.dialogue.acting import Actor
from lamplighter.dialogue.conversation import Conversation, Conversations, Standing
from lamplighter.dialogue.glance import Glance
from lamplighter.dialogue.lessons import Lessons
from lamplighter.dialogue.skill import Answer
from lamplighter.dialogue.spoken import doubt
from lamplighter.dialogue.spoken.assessment import assessment_of
from lamplighter.dialogue.spoken.hints import hints_for
from lamplighter.dialogue.spoken.weighing import Weighed, weigh
from lamplighter.dialogue.tap import Means, Tap
from lamplighter.errors import LamplighterError, RefusalError, UnavailableError
from lamplighter.home.devices import Home
from lamplighter.house import require_hubs
from lamplighter.language.english import load, reply
from lamplighter.routines.book import RoutineBook
from lamplighter.skills.actions import work_of
from lamplighter.skills.registry import Household, MissingError, carry_out, context_after, refusal, within_a_sentence
from lamplighter.turn import MAX_REQUEST_CHARACTERS, OWN_MICROPHONE, Outcome, Source, Turn, moves
from lamplighter.understanding.interpreter import Interpreter
from lamplighter.understanding.meaning import Meaning, Reading, Reason, Refusal
from lamplighter.understanding.parsed import Parsed
from lamplighter.understanding.reader import Reader, Talk
from lamplighter.understanding.request import ChangeLights, NotFollowed, Request
from lamplighter.understanding.situation import Context, Situation
from lamplighter.voice.heard import Heard, clearly
from lamplighter.voice.listener import Assessment, Hints
from lamplighter.voice.settings import SoundControls

VOICE = "voice"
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
        book: RoutineBook,
        reader: Reader,
        interpreter: Interpreter,
        actor: Actor,
        lessons: Lessons,
        sound: SoundControls,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.house, self.interpreter, self.clock = book.house, interpreter, clock
        self._book, self._reader, self._actor, self._lessons, self._sound = book, reader, actor, lessons, sound
        self._room = book.config.room
        self._conversations = Conversations()
        self._glance = Glance(book.house)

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
            ask, preview = partial(self._answer, asking=inner), partial(self._preview, situation, asking)
            answer = tap(Means(situation, ask, preview))
            if not isinstance(answer, Answer):
                answer = self._carry_out(answer, home, version, asking)
            asking.conversation.drop_context()
            return replace(answer, awaited=None)

        return self._turn(text, asking, act)

    def standing(self, origin: str, conversation: str | None = None) -> Standing:
        return self._conversations.standing(_key(origin, conversation), self.clock())

    def forget(self, origin: str) -> None:
        self._conversations.forget(origin)

    def retract(self, origin: str) -> None:
        """Takes back the last turn, as if it had never been said."""
        conversation = self._conversation(origin)
        with conversation.lock, self.house.lock, suppress(LamplighterError):
            conversation.context, conversation.awaited, latest = conversation.before_last
            if latest and conversation.deeds.last(self.clock()) is latest:
                self._actor.undo(conversation, self.house.read())

    def prefetch(self) -> None:
        self._glance.refresh()

    def hints(self, source: Source = OWN_MICROPHONE) -> Hints:
        return hints_for(self._provisional(source), list(self._book.phrases().values()))

    def assess(self, heard: Heard, source: Source = OWN_MICROPHONE) -> Assessment:
        return assessment_of(self._weighed(heard, source))

    def think_ahead(self, heard: Heard, source: Source = OWN_MICROPHONE) -> None:
        best = self._weighed(heard, source).best
        if len(best.text) <= MAX_REQUEST_CHARACTERS and not best.claimed:
            self.interpreter.read(best.parsed)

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
            context, awaited = conversation.context, conversation.awaited
            try:
                answer = respond()
            except RefusalError as error:
                answer = Answer(Outcome.DECLINED, str(error), undoable=False)
            except LamplighterError as error:
                answer = Answer(Outcome.FAILED, str(error))
            except Exception:
                log.exception("A request could not be handled")
                answer = Answer(Outcome.FAILED, reply("crashed"))
            conversation.spoke_at, conversation.awaited = self.clock(), answer.awaited
            deed = conversation.deeds.add(answer, text, self.clock(), tapped=asking.tapped, slider=asking.slider)
            conversation.before_last = context, awaited, deed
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
            turn.reply = f"{turn.reply} {self._book.rings.take_news()}".strip()
        conversation.last_reply = turn.reply
        self._book.history.record(turn)
        return turn

    def _answer(self, text: str, asking: Asking, weighed: Weighed | None = None) -> Answer:
        if len(text) > MAX_REQUEST_CHARACTERS or asking.depth > MAX_DEPTH:
            raise refusal("too_deep" if asking.depth > MAX_DEPTH else "too_long", MAX_REQUEST_CHARACTERS)
        if weighed and (question := doubt.before_a_skill(weighed)):
            return replace(question, awaited=question.awaited or asking.conversation.awaited)
        with _timed(asking.timings, "read"):
            version, home = self.house.version, self._read(asking)
        with _timed(asking.timings, "understand"):
            requests = self._reader.read(Parsed.of(text, self._situation(home, asking)), self._talk(asking))
        answers: list[Answer] = []
        for request in requests:
            if answers and answers[-1].routines:
                asking.conversation.context = within_a_sentence(asking.conversation.context, self._book)
            try:
                answers.append(self._obey(request, home, version, asking, weighed if len(requests) == 1 else None))
            except RefusalError as error:
                answers.append(Answer(Outcome.DECLINED, str(error), undoable=False))
        return reduce(Answer.joined, answers)

    def _obey(self, request: Request, home: Home, version: int, asking: Asking, weighed: Weighed | None) -> Answer:
        situation = self._situation(home, asking)
        if not isinstance(request, ChangeLights):
            if answer := self._by_its_skill(request, situation, asking):
                return answer
            request = ChangeLights(words=request.words, parsed=Parsed.of(request.words, situation))
        with _timed(asking.timings, "understand"):
            reading = self._interpret(request.parsed_in(situation))
            meaning = doubt.checked(reading.meaning, weighed) if weighed else reading.meaning
            meaning = self.interpreter.consult(meaning)
        if request.may_be_for_later(meaning):
            raise refusal("now_or_then", request.words)
        if request.otherwise and isinstance(meaning, Refusal) and meaning.reason in NOT_UNDERSTOOD:
            return self._obey(request.otherwise, home, version, asking, None)
        return replace(self._carry_out(meaning, home, version, asking), route=reading.route)

    def _by_its_skill(self, request: Request, situation: Situation, asking: Asking) -> Answer | None:
        conversation = asking.conversation
        if (answer := carry_out(request, self._household(situation, asking))) is None:
            return None
        if conversation.context is situation.context:  # otherwise a request within it has moved it on
            conversation.context = context_after(answer, conversation.context, self._book)
        return replace(answer, awaited=conversation.awaited) if request.kind == "repeat" else answer

    def _interpret(self, parsed: Parsed) -> Reading:
        require_hubs(parsed.situation.home)
        return self.interpreter.read(parsed)

    def _household(self, situation: Situation, asking: Asking) -> Household:
        inner = replace(asking, depth=asking.depth + 1, timings={})
        return Household(
            self._book,
            self._lessons,
            self._book.speakers.sound_of(asking.origin) or self._sound,
            situation,
            Source(asking.origin, asking.room),
            self._interpret,
            partial(self._afresh, situation),
            partial(self._answer, asking=inner),
            asking.conversation.last_reply,
        )

    def _talk(self, asking: Asking) -> Talk:
        book, conversation = self._book, asking.conversation
        subject = "ringing" if book.rings.sounding() else conversation.context.subject
        return Talk(book.almanac.local(), subject, None if asking.depth else conversation.awaited, book.phrases())

    def _afresh(self, situation: Situation, text: str) -> list[Request]:
        """As the first words of a conversation."""
        return self._reader.read(
            Parsed.of(text, replace(situation, context=Context())), Talk(self._book.almanac.local())
        )

    def _preview(self, situation: Situation, asking: Asking, text: str) -> Meaning | None:
        for request in self._afresh(situation, text):
            if isinstance(request, NotFollowed) or request.kind in ("other", "ask music"):
                return request.refusal if isinstance(request, NotFollowed) else Refusal(Reason.CHAT)
            if isinstance(request, ChangeLights):
                meaning = self._interpret(request.parsed).meaning
                if request.words == text or isinstance(meaning, Refusal):
                    return meaning
            elif action := getattr(request, "action", None):
                with suppress(MissingError):  # which is asked for when the words are said
                    work_of(action, self._household(situation, asking))
        return None

    def _read(self, asking: Asking) -> Home:
        """With no hub, the home is empty: a timer is still set, and stopped."""
        try:
            return self._glance.take() if asking.spoken else self.house.read()
        except UnavailableError as error:
            return Home(outages=(str(error),))

    def _weighed(self, heard: Heard, source: Source) -> Weighed:
        return weigh(heard, self._provisional(source), partial(self._reader.read, talk=self._talk(self._aloud(source))))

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
        timings[stage] = round(timings.get(stage, 0) + (time.perf_counter() - started) * 1000, 1)
