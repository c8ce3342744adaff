"""What a home does while its people are away: evenings like real ones, and no two alike."""

from __future__ import annotations

import random
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta

from lamplighter.home.colour import white
from lamplighter.home.devices import Home
from lamplighter.home.plan import Change, Plan, Step, Target
from lamplighter.routines.almanac import DAY, Almanac
from lamplighter.routines.model import Away, Daily, Routine, Span, Sun

USUAL_DUSK, LATEST_DUSK = Daily(at=time(18, 30)), Daily(at=time(21, 15))
EARLIEST_BEDTIME = Daily(at=time(22, 10))
WARM_KELVIN = 2700


@dataclass(frozen=True)
class Spell:
    room: Target
    start: datetime
    end: datetime
    level: int


def spells(away: Away, day: date, seed: int, almanac: Almanac) -> list[Spell]:
    """The same for one seed and day, so that a restart goes on with the evening that it left."""
    dice = random.Random(f"{seed} {day}")

    def minutes(low: float, high: float) -> timedelta:
        return timedelta(seconds=round(dice.uniform(low, high) * 60))

    usual, latest, earliest = (almanac.on(day, at) for at in (USUAL_DUSK, LATEST_DUSK, EARLIEST_BEDTIME))
    assert usual and latest and earliest
    dusk = min(almanac.on(day, Sun(event="sunset")) or usual, latest) + minutes(-15, 25)
    bedtime = earliest + minutes(0, 95 if day.weekday() in (4, 5) else 60)
    times = [(room, dusk, bedtime) for room in away.living_rooms[:1]]
    for room in dice.sample(away.living_rooms[1:], min(2, len(away.living_rooms[1:]))):
        start = dusk + (bedtime - dusk) * dice.uniform(0, 0.6)
        times.append((room, start.replace(microsecond=0), min(start + minutes(20, 80), bedtime - minutes(1, 9))))
    for room in dice.sample(away.bedrooms, min(dice.randint(1, 2), len(away.bedrooms))):
        times.append((room, bedtime - minutes(2, 15), bedtime + minutes(8, 30)))
    return [Spell(room, start, end, dice.randint(55, 90)) for room, start, end in times]


def is_an_evening_away(routine: Routine, day: date) -> bool:
    """The last day is the day of coming back."""
    return isinstance(routine.trigger, Away) and routine.conditions.allows(day) and day != routine.conditions.last_day


def begun(routine_id: int, routine: Routine, almanac: Almanac) -> list[Spell]:
    """Those that are under way, and have not been lit yet."""
    assert isinstance(routine.trigger, Away)
    now, today = almanac.clock.now(), almanac.local().date()
    days = [day for day in (today - DAY, today) if is_an_evening_away(routine, day)]
    all_spells = [spell for day in days for spell in spells(routine.trigger, day, routine_id, almanac)]
    return [s for s in all_spells if max(s.start, routine.armed_at) <= now < s.end and s.start not in routine.settled]


def as_routine(spell: Spell, routine: Routine, home: Home, almanac: Almanac) -> Routine | None:
    """None if a lamp is on there already: someone is in after all."""
    if any(lamp.state.on for lamp in spell.room.select(home)):
        return None
    change = Change(power=True, level=spell.level, palette=(white(WARM_KELVIN),))
    span = Span(seconds=max(1, (spell.end - almanac.clock.now()).total_seconds() // 60) * 60, then_off=True)
    plan = Plan(steps=(Step(target=spell.room, change=change),))
    return routine.model_copy(update={"plan": plan, "action": f"make {spell.room.label} look lived in", "span": span})
