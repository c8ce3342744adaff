"""Answers from the history: why something changed, since when it has been on, and how it was earlier."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import datetime, timedelta

from lamplighter.dialogue.replies import report
from lamplighter.dialogue.skill import Answer, Request
from lamplighter.home.devices import Device, Kind, State
from lamplighter.home.naming import be, sentence
from lamplighter.home.plan import Change, Plan, Setting, Step, Target
from lamplighter.language.english import reply
from lamplighter.language.phrases import REQUESTS, ROUTINES, Found
from lamplighter.routines import wording
from lamplighter.routines.almanac import DAY
from lamplighter.routines.book import RoutineBook
from lamplighter.routines.model import Daily
from lamplighter.routines.parse.clauses import cut_times
from lamplighter.routines.parse.draft import UnusableError
from lamplighter.routines.parse.phrases import find, has, tidy
from lamplighter.routines.parse.times import length_in, part_in, readings_of
from lamplighter.turn import Moved, Outcome, Turn
from lamplighter.understanding.meaning import Reason, Undo
from lamplighter.understanding.parsed import Parsed

KINDS = ("as_it_was", "since_when", "why", "what_changed")
RECENT = timedelta(minutes=10)


class MemorySkill:
    def __init__(self, book: RoutineBook) -> None:
        self._book, self._almanac = book, book.almanac

    def claims(self, parsed: Parsed) -> bool:
        is_ours = any(has(kind, tidy(parsed.text)) for kind in KINDS)
        return is_ours and not (isinstance(parsed.plain, Undo) or REQUESTS.why_then_order.occur_in(parsed.words))

    def answer(self, request: Request) -> Answer | None:
        kind, found = next((kind, found) for kind in KINDS if (found := find(kind, tidy(request.text))))
        about = found.slots.get("about")
        target = request.find_target(about or "it")
        if kind == "as_it_was":
            return self._put_back(target, found, request)
        if about and not (target or has("about_light", about)):
            return None  # "why is the sky blue"
        if kind == "since_when":
            return Answer(Outcome.ANSWERED, self._since(target, target.select(request.home))) if target else None
        is_named = target and about and request.parsed.mentions
        return Answer(Outcome.ANSWERED, self.explain(target.select(request.home) if target and is_named else []))

    def explain(self, devices: Sequence[Device]) -> str:
        """What last changed one of these devices, or any if none is given."""
        book = self._book
        causes = [(turn.at, _cause(turn)) for turn in book.history.recent() if _moves(turn, devices)]
        if not book.history.enabled:
            ran = book.routines.all().values()
            causes = [(r.last_run, reply("routine_ran", book.describe(r))) for r in ran if r.last_run and r.targets]
        if not causes:
            return reply("no_record")
        at, cause = max(causes)
        ago = self._almanac.clock.now() - at
        if ago < timedelta(minutes=1):
            return reply("just_now", cause)
        if ago < RECENT:
            return reply("minutes_ago", wording.length(ago // timedelta(minutes=1) * 60), cause)
        return reply("last_change", wording.instant(at, self._almanac), cause)

    def _since(self, target: Target, devices: list[Device]) -> str:
        """Only our own changes are on record, so a lamp that someone switched by hand has no known time."""
        is_on = any(device.state.on for device in devices)
        state, verb = "on" if is_on else "off", be(target.label)
        times = []
        for device in (device for device in devices if device.state.on == is_on):
            switches = [(at, move) for at, move in self._record_of(device) if move.before.on != move.after.on]
            times += [switches[-1][0]] if switches and switches[-1][1].after.on == is_on else []
        if not times:
            return sentence(reply("not_by_me", target.label, verb, state))
        since = min(times) if is_on else max(times)
        length = wording.length(max(60, round((self._almanac.clock.now() - since).total_seconds() / 60) * 60))
        return sentence(reply("since", target.label, verb, state, wording.instant(since, self._almanac), length))

    def _put_back(self, target: Target | None, found: Found, request: Request) -> Answer:
        if target is None:
            raise UnusableError(reply(Reason.WHICH_MEANT))
        with self._book.house.changing() as home:
            lamps = [device for device in target.select(home) if device.kind is Kind.LAMP]
            start, end = self._hours(found) if "when" in found.slots else self._before(lamps)
            states = {lamp.id: state for lamp in lamps if (state := self._state_within(lamp, start, end))}
            if not states:
                raise UnusableError(sentence(reply("no_record_of", target.label)))
            settings = {i: Setting.of(s) for i, s in states.items()}
            step = Step(target=target, change=Change(look=reply("earlier_look"), settings=settings))
            result = self._book.house.apply(Plan(steps=(step,)), home)
        outcome, said = report(result, home)
        if outcome is Outcome.DONE and len(result.obeyed) == len(result.receipts):
            said = sentence(reply("put_back", target.label, found.slots.get("when", "before")))
        return Answer(outcome, said, understood=said, result=result)

    def _before(self, lamps: Sequence[Device]) -> tuple[datetime, datetime]:
        """The moment before any of them was last changed, unless that is too long ago to be meant."""
        times = [turn.at for turn in self._book.history.recent() if _moves(turn, lamps)]
        return (max([*times, self._almanac.clock.now() - RECENT]) - timedelta(microseconds=1),) * 2

    def _hours(self, found: Found) -> tuple[datetime, datetime]:
        almanac, words, now = self._almanac, found.slots["when"], self._almanac.clock.now()
        if "ago" in found.slots:
            return (now - length_in(found.slots["ago"]),) * 2
        day = almanac.local().date() - DAY * has("the_day_before", words)
        if clock := cut_times(words).first("clock"):
            times = readings_of(clock.slots["clock"], part_in(words))
            instants = (almanac.on(on, Daily(at=at)) for on in (day, day - DAY) for at in times)
            return (max(instant for instant in instants if instant and instant < now),) * 2
        part = find("a_past_part", words)
        first, last = ROUTINES.sections["past_hours"][
            part.slots["part"] if part else "evening" if day < almanac.local().date() else "morning"
        ]
        start, end = (almanac.start_of(day) + timedelta(hours=int(hour)) for hour in (first, last))
        return (start, end) if end < now - RECENT else (min(start, now - RECENT), now - RECENT)

    def _state_within(self, lamp: Device, start: datetime, end: datetime) -> State | None:
        """How it was last lit in those hours, or else how it stood when it was next changed."""
        record = self._record_of(lamp)
        lit = [move.after for at, move in record if start <= at <= end and move.after.on]
        return lit[-1] if lit else next((move.before for at, move in record if at > end), None)

    def _record_of(self, device: Device) -> list[tuple[datetime, Moved]]:
        """Oldest first."""
        return [(turn.at, move) for turn in reversed(self._book.history.recent()) for move in _moves(turn, [device])]


def _moves(turn: Turn, devices: Sequence[Device]) -> list[Moved]:
    known = {key for device in devices for key in (device.id, device.name)}
    return [move for move in turn.moved if not devices or (move.id or move.name) in known]


def _cause(turn: Turn) -> str:
    return reply("routine_ran" if turn.origin == "routine" else "was_asked", turn.text.rstrip(".!?"))
