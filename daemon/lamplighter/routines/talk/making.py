"""Stores what a sentence asks for, and reads it back."""

from __future__ import annotations

from dataclasses import replace
from datetime import timedelta
from functools import partial

from lamplighter.dialogue.replies import report
from lamplighter.dialogue.skill import Answer, Request
from lamplighter.dialogue.wording import describe
from lamplighter.home.naming import listed
from lamplighter.home.naming import sentence as sentence_of
from lamplighter.routines import wording
from lamplighter.routines.book import RoutineBook
from lamplighter.routines.model import DeviceState, Once, Routine, needs_forecast
from lamplighter.routines.parse.action import NotUnderstoodError, plain
from lamplighter.routines.parse.clauses import Sentence, cut
from lamplighter.routines.parse.draft import Draft, IncompleteError, UnusableError
from lamplighter.routines.parse.drafting import Reading, is_only_a_name, read
from lamplighter.routines.parse.halves import halves
from lamplighter.routines.parse.phrases import has, tidy
from lamplighter.routines.run.firing import left_by
from lamplighter.routines.run.readings import Readings
from lamplighter.routines.run.reverting import restored_lamps, reverting
from lamplighter.routines.talk.managing import Manager
from lamplighter.turn import NewRoutine, Outcome

NEEDS_INTERNET = "This needs the internet: I'll ask Open-Meteo for the weather near you."
PROGRESS = {"paused", "armed_at", "settled", "skip_next", "holding", "last_run", "last_reply"}


class Maker:
    def __init__(self, book: RoutineBook, manager: Manager) -> None:
        self._book, self._almanac, self._manager = book, book.almanac, manager

    def make(self, draft: Draft, request: Request) -> Answer | None:
        """None if the words turn out to be an ordinary request."""
        sentence = cut(draft.text)
        try:
            readings: list[Reading] = []
            for half in halves(draft.text):
                readings.append(read(replace(draft, text=half), request, self._almanac, next(iter(readings), None)))
        except IncompleteError as missing:
            if _may_be_a_level(sentence):
                return None
            return Answer(Outcome.CLARIFY, str(missing), resume=partial(self._resume, draft, missing))
        except UnusableError as error:
            failed = isinstance(error, NotUnderstoodError) and error.failed
            return Answer(Outcome.FAILED if failed else Outcome.DECLINED, str(error))
        if _may_be_a_level(sentence) and is_only_a_name(readings[0].action, sentence.rest):
            return None
        if not any(reading.trigger or reading.timing.span for reading in readings):
            return None
        return self._checked_now(readings[0], sentence, request) or self._store(readings, request)

    def _resume(self, draft: Draft, missing: IncompleteError, request: Request) -> Answer | None:
        if has("never_mind", tidy(request.text)):
            return Answer(Outcome.ANSWERED, "Okay, no routine.")
        completed = missing.complete(draft, request)
        return self.make(completed, request) if completed else None

    def _checked_now(self, reading: Reading, sentence: Sentence, request: Request) -> Answer | None:
        """ "If the hall light is on, turn it off" asks about now."""
        trigger, home = reading.trigger, request.home
        if not (isinstance(trigger, DeviceState) and len(sentence.clauses) == 1 and not trigger.seconds):
            return None
        moved = {device.id for step in reading.action.plan.steps for device in step.target.select(home)}
        clause = sentence.clauses[0]
        if not (
            has("opens_with_if", clause.words)
            and "already" in clause.slots
            and moved <= {d.id for d in trigger.target.select(home)}
        ):
            return None
        if not Readings(home=home).holds(trigger):
            return Answer(Outcome.ANSWERED, f"It isn't {trigger.state}, so I left it alone.")
        with self._book.house.changing() as home:
            result = self._book.house.apply(reading.action.plan, home)
        outcome, reply = report(result, home)
        return Answer(outcome, reply, understood=reading.action.words, result=result)

    def _store(self, readings: list[Reading], request: Request) -> Answer:
        book, first = self._book, readings[0]
        later = [reading for reading in readings if reading.trigger or reading.timing.span]
        routines = [r.routine(self._almanac) if r.trigger else self._ending_of(r, request) for r in later]
        stored = book.routines.all()
        with book.store.transaction():
            twins = [next((i for i, other in stored.items() if _same(other, routine)), None) for routine in routines]
            ids = [book.resume(twin).id if twin else book.add(r) for twin, r in zip(twins, routines, strict=True)]
        added = [routine_id for routine_id in ids if routine_id not in twins]

        def undo() -> str:
            for routine_id in added:
                book.routines.delete(routine_id)
            return "I've removed that routine." if added else "That routine was there already, so I've kept it."

        understood = "; ".join(book.describe(routine) for routine in routines)
        reply = sentence_of(", and ".join(wording.promise(routine, self._almanac) for routine in routines))
        result = None
        if first.trigger is None:
            with book.house.changing() as home:
                result = book.house.apply(first.action.plan, home)
            outcome, done = report(result, home)
            if outcome is not Outcome.DONE and not result.receipts:
                undo()
                return Answer(outcome, done, first.action.route, result=result)
            if outcome is not Outcome.DONE:  # the command may have arrived all the same, so its end stays
                return Answer(outcome, f"{done} {reply}", first.action.route, result=result, undo=undo)
            if first.timing.span:
                left = left_by(result)
                book.amend(ids[0], unless_changed={i: left[i] for i in restored_lamps(routines[0].plan) & left.keys()})
            reply = f"{done} {reply}"
        if _any_weather(routines) and not _any_weather(list(stored.values())):
            reply += f" {NEEDS_INTERNET}"
        entry = book.show(ids[0])
        return Answer(
            Outcome.ROUTINE,
            " ".join([reply, *(note.reply for reading in readings for note in reading.action.left_out)]),
            first.action.route,
            understood=understood,
            routine=NewRoutine(id=entry.id, trigger=entry.trigger, next_run=entry.next_run),
            result=result,
            undo=undo,
            resume=partial(self._manager.follow_up, ids[-1], is_new=True),
        )

    def _ending_of(self, reading: Reading, request: Request) -> Routine:
        span, now = reading.timing.span, self._almanac.clock.now()
        assert span is not None
        at = now + timedelta(seconds=span.seconds or 0)
        if span.until:
            at = next(self._almanac.following(span.until, now), now + timedelta(days=1))
        plan = reverting(reading.action.plan, span, request.home)
        restores = restored_lamps(plan) or not plan.steps
        labels = listed(list(dict.fromkeys(step.target.label for step in reading.action.plan.steps)))
        words = f"put {labels} back as before" if restores else describe(plan, request.home)
        return Routine(trigger=Once(at=at, is_delay=not span.until), plan=plan, action=words, single=True, armed_at=now)


def _may_be_a_level(sentence: Sentence) -> bool:
    bare = len(sentence.clauses) == 1 and sentence.clauses[0].slots.get("clock", "").isdigit()
    words = plain(sentence.rest)
    return bare and bool(words) and not has("switching", words) and not has("waking", words)


def _same(one: Routine, other: Routine) -> bool:
    return one.model_dump(exclude=PROGRESS) == other.model_dump(exclude=PROGRESS)


def _any_weather(routines: list[Routine]) -> bool:
    return any(needs_forecast(trigger) for routine in routines for trigger in routine.watched)
