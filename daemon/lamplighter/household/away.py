"""Makes the home look lived in until a date, or until "we're back"."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from lamplighter.dialogue.skill import Answer, Request, readings
from lamplighter.home.devices import Group, Home
from lamplighter.home.naming import listed
from lamplighter.home.plan import Target
from lamplighter.home.targets import of_groups
from lamplighter.language.english import reply
from lamplighter.routines.almanac import DAY
from lamplighter.routines.book import RoutineBook
from lamplighter.routines.manage import keep, undoably
from lamplighter.routines.model import Away, Conditions, Routine
from lamplighter.routines.parse.clauses import Sentence, cut_times
from lamplighter.routines.parse.dates import period_in
from lamplighter.routines.parse.draft import UnusableError
from lamplighter.routines.parse.phrases import has, tidy
from lamplighter.routines.parse.times import days_in
from lamplighter.routines.talk import telling
from lamplighter.routines.talk.managing import Manager
from lamplighter.turn import Outcome
from lamplighter.understanding.grammar.tokens import Absent
from lamplighter.understanding.parsed import Parsed


class AwaySkill:
    def __init__(self, book: RoutineBook) -> None:
        self._book, self._manager = book, Manager(book)

    def claims(self, parsed: Parsed) -> bool:
        text = tidy(parsed.text)
        if has("lived_in", text):  # "put the fridge in holiday mode" is not for us
            is_ours = all(mention.is_lights for mention in parsed.firm_mentions)
            return is_ours and not any(token.sense is Absent.APPLIANCE for token in parsed.tokens)
        if has("back_home", text):
            return bool(self._trips()) and not has("leads_to_a_request", text)
        is_only_news = has("going_away", text) and not (has("about_light", text) or has("leads_to_a_request", text))
        return is_only_news and (bool(cut_times(text).all("period")) or (has("question", text) and bool(self._trips())))

    def answer(self, request: Request) -> Answer | None:
        text, trips = tidy(request.text), self._trips()
        if has("question", text) and not has("suggestion", text):
            told = telling.listing(self._book, trips) if trips else Answer(Outcome.ANSWERED, reply("not_away"))
            return self._manager.followed(told)
        if has("back_home", text) or (
            has("lived_in", text)
            and has("ending_it", text)
            and not has("going_away", text)
            and not cut_times(text).clauses
        ):
            return self._end(list(trips)) if trips else Answer(Outcome.ANSWERED, reply("not_away"))
        if has("lived_in", text) or trips:
            return self._start(text, request)
        return Answer(Outcome.CLARIFY, reply("offer_away"), resume=partial(self._if_wanted, request))

    def _trips(self) -> dict[int, Routine]:
        return {i: routine for i, routine in self._book.routines.all().items() if isinstance(routine.trigger, Away)}

    def _if_wanted(self, asked: Request, request: Request) -> Answer | None:
        match readings(("go_on", "enough"), request.parsed):
            case [("go_on", _), *_]:
                return self._start(tidy(asked.text), asked)
            case [_, *_]:
                return Answer(Outcome.ANSWERED, reply("okay"))
        return None

    def _start(self, text: str, request: Request) -> Answer:
        away = _rooms(request)
        names = [room.label for room in (*away.living_rooms[:1], *away.bedrooms, *away.living_rooms[1:])]
        names[2:] = [reply("other_rooms", len(names) - 2)] if len(names) > 3 else names[2:]
        action = reply("look_lived_in", listed(names))
        routine = Routine(
            trigger=away, conditions=self._dates(text), action=action, armed_at=self._book.almanac.clock.now()
        )
        answer = keep(self._book, [routine], replaced=self._trips())
        followed = self._manager.followed(answer, is_new=True).resume
        assert followed is not None

        def resume(later: Request) -> Answer | None:
            times = cut_times(tidy(later.text))
            gives_a_date = times.all("period") and not times.has_trigger and not later.parsed.firm_mentions
            return (
                self._start(times.text, request) if gives_a_date and not has("manage", times.text) else followed(later)
            )

        return replace(answer, reply=f"{answer.reply} {reply('say_we_are_back')}", resume=resume)

    def _dates(self, text: str) -> Conditions:
        """The last day is the day of coming back."""
        today, times = self._book.almanac.local().date(), cut_times(text)
        returning = Sentence(text, (), text).cut_further("coming_back", "period")
        if period := period_in([*times.all("period"), *returning.clauses], today):
            return Conditions(first_day=period.first, last_day=period.over)
        if has("for_the_weekend", text):
            sunday = today + (6 - today.weekday()) * DAY
            return Conditions(first_day=sunday - 2 * DAY, last_day=sunday)
        day = days_in(times.all("days"), today).date
        return Conditions(first_day=day, last_day=day + DAY if day else None)

    def _end(self, ids: list[int]) -> Answer:
        book = self._book

        def end() -> str:
            for routine_id in ids:
                book.delete(routine_id)
            for ending_id, ending in book.endings.all().items():
                if ending.routine_id in ids:  # a room that is lit now stays lit for those who have come in
                    book.endings.delete(ending_id)
            return reply("welcome_back")

        return undoably(book, ids, end)


def _rooms(request: Request) -> Away:
    """Those that were named, or else the rooms that people spend an evening in."""
    home, limits = request.home, request.parsed.limits
    spared = {i for mention in limits.spared for i in mention.device_ids}
    named = {i for mention in request.parsed.firm_mentions for i in mention.device_ids}
    rooms = [room for room in home.rooms if _has_lamps(room, home) and not spared & set(room.device_ids)]
    rooms = [room for room in rooms if not named or set(room.device_ids) <= named]

    def of_kind(kind: str) -> list[Group]:
        return [room for room in rooms if has(kind, tidy(f"{room.name} {room.purpose}"))]

    bedrooms = [room for room in of_kind("bedroom") if named or room not in of_kind("spare_room")]
    living = dict.fromkeys([*of_kind("living_room"), *of_kind("day_room"), *(rooms if named else ())])
    if not (living or bedrooms):
        raise UnusableError(reply("no_rooms_to_live_in"))
    return Away(living_rooms=_targets([room for room in living if room not in bedrooms]), bedrooms=_targets(bedrooms))


def _has_lamps(room: Group, home: Home) -> bool:
    return bool(of_groups([room]).select(home))


def _targets(rooms: list[Group]) -> tuple[Target, ...]:
    return tuple(of_groups([room]) for room in rooms)
