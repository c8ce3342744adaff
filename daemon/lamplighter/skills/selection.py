"""Chooses stored things as lamps are chosen: by kind, name, time, order and exception. No match means nothing."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from itertools import islice, takewhile

from lamplighter.home.devices import Home
from lamplighter.home.naming import listed
from lamplighter.language.english import reply
from lamplighter.routines import wording
from lamplighter.routines.almanac import Almanac
from lamplighter.routines.model import Daily, DeviceState, Interval, Once, Routine, Sun, Timed
from lamplighter.routines.run.reverting import owed_offs
from lamplighter.skills.registry import Household, MissingError, refusal
from lamplighter.skills.schedule import hours_of
from lamplighter.understanding.parts import PARTS, Name, Noun, is_like, terms_of
from lamplighter.understanding.request import Request, read_by
from lamplighter.understanding.time.when import DAY, NO_TIME, Clock, Instant, Solar, When

MOST_OFFERED = 3
MOST_RUNS = 16
RISING = ("dawn", "sunrise")
ORDINALS = ("first", "second", "third", "fourth")

Stored = dict[int, Routine]


@dataclass(frozen=True, kw_only=True)
class Selection(Request):
    noun: Noun = read_by(Noun.of, Noun())
    name: Name | None = None
    who: Name | None = None
    time: When = NO_TIME
    which: Name | None = None
    spared: tuple[Name, ...] = ()
    choice: Name | None = None  # the answer to "which one?"

    @property
    def sweeps(self) -> bool:
        rank = self.choice.rank if self.choice else self.which.rank if self.which else None
        return rank == "all" or (rank is None and self.noun.several and not self.choice) or bool(self.spared)

    @property
    def terms(self) -> tuple[str, ...]:
        return self.name.terms if self.name else ()

    @property
    def sort(self) -> str:
        """The kind of thing, by its noun or else by the tagger."""
        return self.noun.thing or self.thing


class NoMatchError(Exception):
    def __init__(self, near: Stored, every: Stored) -> None:
        self.near, self.every = near, every


def candidates(request: Selection, household: Household) -> Stored:
    """All that fit every word. Raises `NoMatchError` if none does, with any that come near."""
    household.book.follow_names(household.home)
    stored = household.book.routines.all()
    pool = of_kind(stored, request.sort, household, sweeping=request.sweeps)
    fitting = (_fitting(among, request, household) for among in _pools(request, pool, stored, household))
    if not (found := next(filter(None, fitting), {})):
        raise NoMatchError({} if request.time else _near(pool, request, household), pool)
    if request.which and request.which.rank is None and request.verb != "show":
        raise refusal("not_followed", request.which.words)
    found = _ranked(found, request.which.rank if request.which else None, household)
    for spared in (one for name in request.spared for one in name.parted()):
        if not (kept := matching(spared, pool, household) or matching(spared, stored, household)):
            raise refusal("no_such_exception", spared.words)
        found = {i: routine for i, routine in found.items() if i not in kept}
    return matching(request.choice, found, household) if request.choice else found


def _pools(request: Selection, pool: Stored, stored: Stored, household: Household) -> list[Stored]:
    """Where to look, in turn. With no noun, the tagger could only guess what "it" or "the dentist" is."""
    if request.noun.thing:
        return [pool]
    spoken_of = {i: stored[i] for i in household.situation.context.routines if i in stored}
    is_described = request.terms or request.time
    if not (spoken_of or request.sort or is_described or request.which or request.sweeps):
        raise refusal("no_referent")
    if (request.sweeps or (request.sort and request.verb == "show")) and not request.noun.pointed:
        return [pool, stored if is_described else {}]
    return [spoken_of, pool if request.sort or not spoken_of else {}, stored if is_described else {}]


def _fitting(among: Stored, request: Selection, household: Household) -> Stored:
    for name in filter(None, (request.name, request.who)):
        parts = name.parted() if request.sweeps else []
        each = {i: routine for part in parts for i, routine in matching(part, among, household).items()}
        exactly = {i: r for i, r in among.items() if not request.sweeps and name.terms == _label_terms(r) != ()}
        among = (exactly or matching(name, among, household) or each) if name.terms or name.time else among
    in_a_label = set(terms_of(request.time.words))  # "the reminder about lunch on Sunday" may ring on Saturday
    return {
        i: routine
        for i, routine in among.items()
        if fits_time(routine, request.time, household.almanac)
        or (request.terms and in_a_label <= {*_label_terms(routine)})
    }


def chosen(request: Selection, household: Household, *, several: bool = True) -> Stored:
    """Those that are to be changed. It asks where the words fit more than they ask for."""
    try:
        found = candidates(request, household)
    except NoMatchError as none:
        if len(none.near) != 1:
            raise
        if not request.confirmed:
            raise MissingError(reply("ask_meant", _briefly(none.near, household)), "confirmed") from None
        return none.near
    if request.verb in ("pause", "resume"):
        found = {i: r for i, r in found.items() if r.paused == (request.verb == "resume")} or found
    if request.sweeps and several:
        return {i: routine for i, routine in found.items() if not leaves_a_plug_on(request, routine, household.home)}
    if not request.choice and (
        request.noun.pointed or not request.noun.thing or request.verb not in ("delete", "stop")
    ):
        found = {i: routine for i, routine in found.items() if i in household.situation.context.routines} or found
    if len(found) <= 1:
        return found

    def settles_it(name: Name) -> bool:
        return 0 < len(matching(name, found, household)) <= (len(found) if name.rank and several else 1)

    offer = (
        ("ask_which_of", _briefly(found, household))
        if len(found) <= MOST_OFFERED
        else ("ask_which_of_many", len(found))
    )
    raise MissingError(reply(*offer), "choice", settles_it)


def leaves_a_plug_on(request: Selection, routine: Routine, home: Home) -> bool:
    """Whether it is a plug's pending "off", and the plug was not named. With no bridge, any device may be a plug."""
    offs = [step.target for step in routine.plan.steps if step.change.power is False]
    is_for_a_plug = owed_offs(routine.plan, home).steps or any(set(one.devices) - home.devices.keys() for one in offs)
    is_named = any(is_like(term, own) for term in request.terms for one in offs for own in terms_of(one.label))
    return bool(routine.single and is_for_a_plug) and not (is_named or routine.bell or request.verb == "resume")


def of_kind(stored: Stored, kind: str, household: Household, *, sweeping: bool = False) -> Stored:
    """Soonest first. A sunrise counts as an alarm, and "lights off in ten minutes" as a timer if there is no other."""
    found = {i: r for i, r in stored.items() if kind in ("", r.kind) or (r.opening and kind in ("alarm", "routine"))}
    if kind == "timer" and not (found or sweeping):
        found = {i: r for i, r in stored.items() if is_delay(r) and not r.bell}
    if kind in ("", "routine", "phrase"):
        return found
    far = household.almanac.clock.now().replace(year=9000)
    return dict(sorted(found.items(), key=lambda item: next(_runs(item[1], household.almanac), far)))


def matching(name: Name, among: Stored, household: Household) -> Stored:
    """For words that are all there is to go by: "the bread", "the 7:40 one", "the first"."""
    if name.rank or name.number:
        return (
            _ranked(among, name.rank, household) if name.rank else {i: r for i, r in among.items() if i == name.number}
        )
    if name.thing and not name.terms:
        return of_kind(among, name.thing, household, sweeping=True)
    named = {i: r for i, r in among.items() if name.terms and not _unfitting(name, r, household)}
    labelled = {i: routine for i, routine in named.items() if _label_terms(routine)}
    if not name.time:
        return named
    return labelled or {i: routine for i, routine in among.items() if fits_time(routine, name.time, household.almanac)}


def fits_time(routine: Routine, when: When, almanac: Almanac) -> bool:
    trigger, at = routine.trigger, time_of(routine, almanac)
    length = when.length or (timedelta(minutes=when.number) if when.number and is_delay(routine) else None)
    if length and length < DAY:
        delay = trigger.at - routine.armed_at if isinstance(trigger, Once) and trigger.is_delay else timedelta()
        return abs(((routine.bell and routine.bell.seconds) or delay.total_seconds()) - length.total_seconds()) < 1
    if when.interval or when.recurrence:
        return isinstance(trigger, Interval) if when.interval else bool(routine.conditions.cycle)
    moments = [Daily(at=at) if at else trigger, *([routine.span.until] if routine.span else [])]
    if when.times and not any(_is_at(moment, instant) for moment in moments for instant in when.times):
        return False
    if not _is_within(at, when):
        return False
    if when.period(almanac.local().date()) and (hours := hours_of(when, almanac, routine)):
        was_skipped = any(hours[0] <= run < hours[1] for run in routine.settled)
        return not isinstance(trigger, Timed) or was_skipped or bool(runs_within(routine, hours, almanac))
    once = next(_runs(routine, almanac), None) if routine.single else None
    own_days = {almanac.local(once).weekday()} if once else set(routine.conditions.days or range(7))
    return bool(own_days & when.days) and not (when.repeats and not when.weekdays and routine.single)


def _is_within(at: time | None, when: When) -> bool:
    """ "After 5 pm", "before 9", "in the morning". A bound that could be either half of the day is the narrower."""
    after, before = when.after, when.before or when.until
    if at is None or isinstance(after, Solar) or isinstance(before, Solar):
        return not (after or before)
    if when.part in ("morning", "afternoon", "evening") and (when.part == "morning") != (at.hour < 12):
        return False
    first = after.readings[0 if before else -1] if after else time.min
    return (
        first <= at <= min((end for end in before.readings if end > first), default=time.max) if before else first <= at
    )


def runs_within(routine: Routine, hours: tuple[datetime, datetime], almanac: Almanac) -> list[datetime]:
    runs = takewhile(lambda run: run < hours[1], _runs(routine, almanac))
    return list(islice((run for run in runs if run >= hours[0]), MOST_RUNS))


def time_of(routine: Routine, almanac: Almanac) -> time | None:
    if isinstance(routine.trigger, Once):
        return almanac.local(routine.trigger.at).time().replace(second=0, microsecond=0)
    return routine.trigger.at if isinstance(routine.trigger, Daily) else None


def is_delay(routine: Routine) -> bool:
    return isinstance(routine.trigger, Once) and routine.trigger.is_delay


def _runs(routine: Routine, almanac: Almanac) -> Iterator[datetime]:
    return almanac.runs(routine.model_copy(update={"paused": False, "paused_until": None}))


def _is_at(moment: object, instant: Instant) -> bool:
    if isinstance(instant, Clock):
        return isinstance(moment, Daily) and moment.at in instant.readings
    return isinstance(moment, Sun) and (moment.event in RISING) == (instant.event in RISING)


def _near(pool: Stored, request: Selection, household: Household) -> Stored:
    """Those that fit some of the name, or else a lone bell that has no name to differ by."""
    if not (request.name and request.terms):
        return {}
    misses = {i: len(_unfitting(request.name, routine, household)) for i, routine in pool.items()}
    near = {i: pool[i] for i, count in misses.items() if count == min(misses.values()) < len(request.terms)}
    unnamed = {i: r for i, r in pool.items() if r.bell and not r.bell.label and len(pool) == 1 and not request.sweeps}
    return near or unnamed


def _ranked(found: Stored, rank: str | None, household: Household) -> Stored:
    by_age, spoken_of = sorted(found), household.situation.context.routines
    far = household.almanac.clock.now().replace(year=9000)
    by_time = sorted(found, key=lambda i: next(_runs(found[i], household.almanac), far))
    # Timers are counted as they were set, and alarms as they will ring.
    order = by_time if all(routine.kind in ("alarm", "reminder") for routine in found.values()) else by_age
    picks = {"next": by_time[:1], "furthest": by_time[-1:], "last": by_age[-1:]}
    picks |= {"other": [i for i in found if i not in spoken_of]} | {
        name: order[at : at + 1] for at, name in enumerate(ORDINALS)
    }
    return {i: found[i] for i in picks.get(rank or "all", found)}


def _label_terms(routine: Routine) -> tuple[str, ...]:
    return terms_of(routine.bell.label if routine.bell else getattr(routine.trigger, "words", routine.name or ""))


def _unfitting(name: Name, routine: Routine, household: Household) -> list[str]:
    """The words of the name that nothing about the routine bears out."""
    home, almanac = household.home, household.almanac
    known = {*_label_terms(routine), *(["wake"] if routine.kind == "alarm" else [])}
    if not routine.bell or routine.plan.steps:
        known |= {*terms_of(wording.describe(routine, almanac)), routine.trigger_name, "on", "off"}
        known |= set(PARTS.sections["also_called"].get(routine.trigger.kind, ()))
    if at := time_of(routine, almanac) if routine.kind in ("routine", "alarm") else None:
        known |= {"morning"} if 3 <= at.hour < 12 else {"afternoon"} if 12 <= at.hour < 16 else {"evening", "night"}
        known |= {"bedtime"} if at.hour >= 21 or at.hour < 3 else set()
    # Any other name for what it moves: "the lounge routine" may move one lamp of the living room.
    targets = [*routine.targets, *(one.target for one in routine.watched if isinstance(one, DeviceState))]
    moved = {device.id for target in targets for device in target.select(home)}
    known |= {term for one in name.mentions if one.device_ids & moved for term in terms_of(one.handle)}
    return [term for term in name.terms if not any(is_like(term, own) for own in known)]


def _briefly(routines: Stored, household: Household) -> str:
    return listed([wording.brief(routine, household.almanac) for routine in routines.values()], "or")
