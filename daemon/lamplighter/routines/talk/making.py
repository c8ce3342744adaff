"""Stores what a sentence asks for, and reads it back."""

from __future__ import annotations

from dataclasses import replace
from datetime import timedelta
from functools import partial

from lamplighter.dialogue.descriptions import describe
from lamplighter.dialogue.replies import report
from lamplighter.dialogue.skill import Answer, Request
from lamplighter.home.devices import Home
from lamplighter.home.fitting import fit
from lamplighter.home.naming import listed
from lamplighter.routines.book import RoutineBook
from lamplighter.routines.manage import keep
from lamplighter.routines.model import DeviceState, Once, Routine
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
from lamplighter.turn import Outcome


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
            readings.sort(key=lambda reading: reading.trigger is not None)  # what is for now comes first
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
        if len(readings) == 1 and _ends_by_itself(readings[0], request.home):
            return self._do(readings[0])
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
        return self._do(reading)

    def _do(self, reading: Reading) -> Answer:
        with self._book.house.changing() as home:
            result = self._book.house.apply(reading.action.plan, home)
        outcome, reply = report(result, home)
        return Answer(outcome, reply, understood=reading.action.words, result=result)

    def _store(self, readings: list[Reading], request: Request) -> Answer:
        first, later = readings[0], [reading for reading in readings if reading.trigger or reading.timing.span]
        if first.trigger:
            answer = keep(self._book, [reading.routine(self._almanac) for reading in later])
        else:
            with self._book.house.changing() as home:  # its end goes back to how things are now, not as first read
                routines = [r.routine(self._almanac) if r.trigger else self._ending_of(r, home) for r in later]
                answer = self._begin(first, keep(self._book, routines), home)
        notes = [note.reply for reading in readings for note in reading.action.left_out]
        answer = replace(answer, reply=" ".join([answer.reply, *notes]), route=first.action.route)
        return self._manager.followed(answer, is_new=True)

    def _begin(self, reading: Reading, kept: Answer, home: Home) -> Answer:
        """Does the part that is for now. Its end has been stored first."""
        book, result = self._book, self._book.house.apply(reading.action.plan, home)
        outcome, done = report(result, home)
        if outcome is not Outcome.DONE and not result.receipts and kept.undo:
            kept.undo()
            return Answer(outcome, done, result=result)
        if outcome is not Outcome.DONE:  # the command may have arrived all the same, so its end stays
            return Answer(outcome, f"{done} {kept.reply}", result=result, undo=kept.undo)
        if reading.timing.span:
            left, restored = left_by(result), restored_lamps(book.get(kept.routines[0]).plan)
            book.amend(kept.routines[0], unless_changed={i: left[i] for i in restored & left.keys()})
        return replace(kept, reply=f"{done} {kept.reply}", result=result)

    def _ending_of(self, reading: Reading, home: Home) -> Routine:
        span, now = reading.timing.span, self._almanac.clock.now()
        assert span is not None
        at = now + timedelta(seconds=span.seconds or 0)
        if span.until:
            at = next(self._almanac.following(span.until, now), now + timedelta(days=1))
        plan = reverting(reading.action.plan, span, home)
        restores = restored_lamps(plan) or not plan.steps
        labels = listed(list(dict.fromkeys(step.target.label for step in reading.action.plan.steps)))
        words = f"put {labels} back as before" if restores else describe(plan, home)
        is_delay = not (span.until or reading.timing.conditions.last_day)
        return Routine(trigger=Once(at=at, is_delay=is_delay), plan=plan, action=words, single=True, armed_at=now)


def _ends_by_itself(reading: Reading, home: Home) -> bool:
    """Blinking that the bridge times needs no routine."""
    commands = fit(reading.action.plan, home).commands.values()
    return reading.trigger is None and bool(commands) and all(command.signal for command in commands)


def _may_be_a_level(sentence: Sentence) -> bool:
    bare = len(sentence.clauses) == 1 and sentence.clauses[0].slots.get("clock", "").isdigit()
    words = plain(sentence.rest)
    return bare and bool(words) and not has("switching", words) and not has("waking", words)
