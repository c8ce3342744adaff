"""Answers whatever is said about timers, alarms and reminders, and to one that rings."""

from __future__ import annotations

from dataclasses import replace
from datetime import timedelta

from lamplighter.dialogue.skill import Answer, Request
from lamplighter.home.naming import sentence
from lamplighter.household.bells import choosing
from lamplighter.household.bells.choosing import Bells
from lamplighter.household.bells.reading import Wanted, wanted_in
from lamplighter.household.bells.setting import set_bell
from lamplighter.language.english import reply
from lamplighter.routines import wording
from lamplighter.routines.book import RoutineBook
from lamplighter.routines.manage import keep, undoably
from lamplighter.routines.model import Once, Routine
from lamplighter.routines.parse.clauses import TIMED
from lamplighter.routines.parse.draft import UnusableError
from lamplighter.routines.parse.phrases import find, has, tidy
from lamplighter.routines.parse.times import days_in, length_in
from lamplighter.routines.talk.managing import Manager
from lamplighter.routines.talk.orders import Order
from lamplighter.turn import Outcome
from lamplighter.understanding.parsed import Parsed

SNOOZE = timedelta(minutes=9)


class BellSkill:
    def __init__(self, book: RoutineBook) -> None:
        self._book, self._almanac, self._manager = book, book.almanac, Manager(book)

    def claims(self, parsed: Parsed) -> bool:
        text = tidy(parsed.text)
        return self._answers_a_ring(text) or self._is_about_a_timer(text) or wanted_in(parsed) is not None

    def answer(self, request: Request) -> Answer | None:
        text = tidy(request.text)
        if self._answers_a_ring(text):
            return self._silence(text, request.source.origin)
        if self._is_about_a_timer(text):
            return self._manager.followed(self._of_a_timer(text, request))
        wanted = wanted_in(request.parsed)
        assert wanted is not None
        if wanted.verb == "set":
            return self._manager.followed(set_bell(self._book, wanted, request), is_new=True)
        answer = self._manage(wanted, request)
        return answer and self._manager.followed(answer)

    def tell(self, request: Request) -> Answer | None:
        text = tidy(request.text)
        named, timers = find("bell_subject", text), choosing.by_label(choosing.of_kind(self._book, "timer"), text)
        if not (named or timers) or has("not_our_bell", text) or has("bell_hearsay", text):
            return None
        kind = named.slots["bell"] if named else "timer"
        if bells := choosing.of_kind(self._book, kind) if named else timers:
            return self._manager.followed(choosing.standing(bells, kind, self._almanac))
        return _none_of(kind)

    def _answers_a_ring(self, text: str) -> bool:
        if has("snoozing", text):
            return True
        if not (sounding := self._book.rings.sounding()):
            return False
        named = find("names_a_bell", text) if has("removes_a_bell", text) and not has("all_bells", text) else None
        is_ours = named and any(ring.bell.kind == named.slots["bell"] for ring in sounding.values())
        return (
            bool(is_ours and not has("names_another_bell", text))
            or has("stops_ringing", text)
            or has("more_sleep", text)
        )

    def _silence(self, text: str, origin: str) -> Answer:
        book, now = self._book, self._almanac.clock.now()
        if not (rings := book.rings.meant_at(origin)):
            return Answer(Outcome.ANSWERED, reply("nothing_rings"))
        if not (later := find("snoozing", text) or find("more_sleep", text)):
            book.rings.stop(*rings)
            return Answer(Outcome.DONE, reply("stopped"))
        wait = length_in(later.slots["length"]) if "length" in later.slots else SNOOZE
        again = Once(at=now + wait, is_delay=True)
        with book.store.transaction():
            answer = keep(
                book, [Routine(trigger=again, bell=r.bell, single=True, armed_at=now) for r in rings.values()]
            )
            book.rings.stop(*rings)
        return replace(answer, reply=reply("snoozed", wording.length(wait.total_seconds())))

    def _is_about_a_timer(self, text: str) -> bool:
        """With no word for a timer, these mean one only while one runs."""
        changes = has("changes_a_timer", text) and (has("shortening", text) or has("lengthening", text))
        if not (changes or has("time_left", text)):
            return False
        named = find("names_a_bell", text)
        if named:
            return named.slots["bell"] == "timer" and not has("new_bell", text)
        return bool(choosing.of_kind(self._book, "timer")) or has("only_time_left", text)

    def _of_a_timer(self, text: str, request: Request) -> Answer:
        book, timers = self._book, choosing.of_kind(self._book, "timer")
        if not timers:
            return _none_of("timer")
        timers = choosing.by_label(timers, text) or timers
        if not (change := find("changes_a_timer", text)):
            return choosing.standing(timers, "timer", self._almanac)
        by = length_in(change.slots["length"]) * (-1 if has("shortening", text) else 1)
        ids = [i for i in timers if i in request.context.routines] or list(timers)
        if len(ids) > 1:
            order = Order("change", new=f"{change.slots['length']} {'earlier' if by < timedelta() else 'later'}")
            return self._manager.ask_which(order, ids, request)
        return undoably(book, ids, lambda: self._retime(ids[0], by))

    def _retime(self, timer_id: int, by: timedelta | None) -> str:
        """With no length, it starts again."""
        timer, now = self._book.get(timer_id), self._almanac.clock.now()
        assert isinstance(timer.trigger, Once) and timer.bell
        since = timer.paused_at or now
        at = timer.trigger.at + by if by else since + timedelta(seconds=timer.bell.seconds)
        if at <= since:
            raise UnusableError(reply("too_little_left", choosing.time_left(timer, self._almanac)))
        left = choosing.time_left(self._book.amend(timer_id, trigger=Once(at=at, is_delay=True)), self._almanac)
        return sentence(reply("timer_left", wording.bell_name(timer.bell), left))

    def _manage(self, wanted: Wanted, request: Request) -> Answer | None:
        book, kind, text = self._book, wanted.kind, tidy(request.text)
        if not (every := choosing.of_kind(book, kind)):
            delays = [r for r in book.routines.all().values() if isinstance(r.trigger, Once) and not r.bell]
            if kind == "timer" and delays and not has("all_bells", text):  # "off in ten minutes" is called a timer too
                return None if wanted.verb != "list" else self._manager.obey(Order("show", "timer"), request)
            return _none_of(kind)
        if wanted.verb != "list" and has("narrows_bells", text):
            return self._manager.ask_which(Order(wanted.verb, new=wanted.new), list(every), request)
        named = choosing.by_label(every, f"{wanted.times.rest} {wanted.label}")
        if not (bells := named or choosing.by_time(book, every, wanted.times)):
            return Answer(Outcome.ANSWERED, reply("no_such_bell", kind))
        if wanted.verb == "list":
            bells = dict(list(bells.items())[:1]) if has("next", text) and not wanted.times.clauses else bells
            return choosing.standing(bells, kind, self._almanac, how_long=has("how_long", text))
        order = Order(self._verb_for(wanted, bells), new=wanted.new)
        is_unknown = bool(wanted.label) and not named and not wanted.times.all(*TIMED)
        if has("all_bells", text) and order.verb != "change" and not is_unknown:
            return self._manager.carry_out(order, list(bells), request)
        if len(ids := self._likeliest(bells, wanted, request)) > 1 or is_unknown:
            return self._manager.ask_which(order, ids, request)
        if wanted.verb == "restart":
            return undoably(book, ids, lambda: self._retime(ids[0], None))
        return self._manager.carry_out(order, ids, request)

    def _verb_for(self, wanted: Wanted, bells: Bells) -> str:
        """ "No alarm tomorrow" leaves an alarm that repeats in place for its other days."""
        one_day = days_in(wanted.times.all("days"), self._almanac.local().date()).date
        repeats = any(len(bell.conditions.days) != 1 and not bell.single for bell in bells.values())
        if wanted.verb == "delete" and wanted.times.all("period") and repeats:
            return "pause"
        return "skip" if wanted.verb == "delete" and one_day and repeats else wanted.verb

    @staticmethod
    def _likeliest(bells: Bells, wanted: Wanted, request: Request) -> list[int]:
        ids, ranked = list(bells), find("ranked", wanted.times.rest)
        discussed = [i for i in ids if i in request.context.routines]
        match ranked and ranked.slots["rank"]:
            case "first":
                return ids[:1]
            case "last":
                return ids[-1:]
            case "newest":
                return discussed if len(discussed) == 1 else [max(ids)]
        return ids


def _none_of(kind: str) -> Answer:
    return Answer(Outcome.ANSWERED, reply("no_timers" if kind == "timer" else "no_bells", kind))
