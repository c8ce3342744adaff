"""A routine in plain words, fit to be spoken. The templates are in language/en/replies/routines.yaml."""

from __future__ import annotations

import calendar
from datetime import date, datetime, time
from typing import assert_never

from lamplighter.home.naming import be, listed
from lamplighter.language.english import counted, reply
from lamplighter.routines.almanac import DAY, Almanac
from lamplighter.routines.model import (
    Away,
    Bell,
    Button,
    Conditions,
    Contact,
    Cycle,
    Daily,
    Daylight,
    DeviceState,
    Interval,
    Moment,
    Motion,
    Once,
    Phrase,
    Routine,
    Span,
    Sun,
    Temperature,
    Watched,
    Weather,
)

DAY_SETS = {(0, 1, 2, 3, 4): "on_weekdays", (5, 6): "at_weekends", (0, 1, 2, 3, 6): "on_school_nights"}
FEW_DAYS = 3
SMALL_HOURS = 4  # until then, "today" and "tomorrow" are easily mistaken


def describe(routine: Routine, almanac: Almanac) -> str:
    description = capitalised(f"{when(routine, almanac)}, {what(routine)}")
    return f"{capitalised(routine.name)}: {description}" if routine.name else description


def brief(routine: Routine, almanac: Almanac) -> str:
    """Enough to tell it from others, within a sentence."""
    if bell := routine.bell:
        return bell_name(bell) if bell.kind == "timer" else f"{bell_name(bell)} {when(routine, almanac)}"
    if isinstance(routine.trigger, Phrase):
        return reply("the_phrase", routine.trigger.words)
    return reply("the_routine", f"{routine.name} " if routine.name else "", what(routine), when(routine, almanac))


def promise(routine: Routine, almanac: Almanac) -> str:
    """The read-back."""
    opening, bell, trigger = when(routine, almanac), routine.bell, routine.trigger
    if bell and bell.kind == "timer":
        return reply("timer_set", f"{bell.label} timer".strip(), length(bell.seconds))
    if isinstance(trigger, Once) and trigger.is_delay:
        opening = reply("in_a_while", _rounded((trigger.at - routine.armed_at).total_seconds()), opening)
    elif almanac.local().hour < SMALL_HOURS and routine.single and (run := almanac.next_run(routine)):
        opening += "" if (name := f"{almanac.local(run):%A}") in opening else f", {name}"
    if bell and bell.kind == "alarm":
        name = bell_name(bell).removeprefix("the ")
        return reply("alarm_set", name, opening.removeprefix("at "), f", {routine.action}" if routine.action else "")
    return reply("promise", opening, what(routine))


def when(routine: Routine, almanac: Almanac) -> str:
    trigger, conditions = routine.trigger, routine.conditions
    if isinstance(trigger, Once):
        opening = instant(trigger.at, almanac)
    elif isinstance(trigger, Daily | Sun):
        opening = (
            moment(trigger) if isinstance(trigger, Sun) and trigger.offset_minutes else reply("at", moment(trigger))
        )
        is_daily = not (conditions.days or conditions.on_date or conditions.cycle or routine.single)
        opening = reply("every_day", opening) if is_daily else opening
    elif isinstance(trigger, Interval):
        opening = reply("every", length(trigger.seconds).removeprefix("1 "))
    elif isinstance(trigger, Phrase):
        opening = reply("when_you_say", trigger.words)
    elif isinstance(trigger, Away | Daylight):
        opening = reply(f"when_{trigger.kind}")
    else:
        opening = reply("next_time" if routine.single else "whenever", _clause(trigger))
    return " ".join([opening, *_conditions(conditions, almanac)])


def what(routine: Routine) -> str:
    if not (bell := routine.bell):
        return routine.action + (_span(routine.span) if routine.span else "")
    if bell.kind == "reminder":
        return reply("remind_of", bell.label) if bell.label else reply("remind")
    return reply("ring", bell_name(bell)) + (
        f"{',' if routine.opening else ' and'} {routine.action}" if routine.action else ""
    )


def bell_name(bell: Bell) -> str:
    """ "The pasta timer", "the 10 minute timer", "the reminder "take the pills"."""
    if bell.kind == "reminder" or len(bell.label.split()) > 2:
        return reply("the_name", bell.kind) + (f' "{bell.label}"' if bell.label else "")
    size = " ".join(word.removesuffix("s") for word in length(bell.seconds).split() if word != "and")
    return reply("the_name", f"{bell.label or (size if bell.seconds else '')} {bell.kind}".strip())


def time_left(routine: Routine, almanac: Almanac) -> str:
    trigger, now = routine.trigger, routine.paused_at or almanac.clock.now()
    end = trigger.at if isinstance(trigger, Once) else almanac.next_run(routine) or now
    return _rounded(max(0.0, (end - now).total_seconds()))


def instant(at: datetime, almanac: Almanac) -> str:
    local = almanac.local(at)
    if local.time() == time():  # people count midnight to the day that it ends
        on = local.date() - DAY
        return reply("at", f"{clock(time())} {reply('tonight') if on == almanac.local().date() else day(on, almanac)}")
    return reply("at", f"{clock(local.time())} {day(local.date(), almanac)}")


def moment(at: Moment) -> str:
    if isinstance(at, Daily):
        return clock(at.at)
    offset = at.offset_minutes * 60
    said = (
        reply("before_the_sun" if offset < 0 else "after_the_sun", length(abs(offset)), at.event)
        if offset
        else at.event
    )
    bounds = ((at.earliest, "not_before"), (at.latest, "not_after"))
    return said + "".join(reply(key, clock(bound)) for bound, key in bounds if bound)


def length(seconds: float) -> str:
    parts, left = [], round(seconds)
    for unit, size in (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1)):
        count, left = divmod(left, size)
        parts += [counted(count, unit)] if count else []
    return listed(parts or [counted(0, "second")])


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def clock(at: time) -> str:
    if at.minute == 0 and at.hour in (0, 12):
        return reply("noon" if at.hour else "midnight")
    return f"{at.hour % 12 or 12}{f':{at.minute:02}' if at.minute else ''} {'AM' if at.hour < 12 else 'PM'}"


def day(on: date, almanac: Almanac) -> str:
    ahead = (on - almanac.local().date()).days
    if near := {-1: "yesterday", 0: "today", 1: "tomorrow"}.get(ahead):
        return reply(near)
    return reply("on_days", f"{on:%A}" if abs(ahead) < 7 else f"{on:%A} {on.day} {on:%B}")


def until(on: date, almanac: Almanac) -> str:
    return reply("until", day(on, almanac).removeprefix("on "))


def _rounded(seconds: float) -> str:
    return length(seconds if seconds < 120 else round(seconds / 60) * 60)


def _period(conditions: Conditions, almanac: Almanac) -> list[str]:
    first, last = conditions.first_day, conditions.last_day
    if first and last and first.day == 1 and (last + DAY).day == 1:
        return [reply("in_month" if first.month == last.month else "from_to", f"{first:%B}", f"{last:%B}")]
    first = conditions.cycle.start if conditions.cycle and conditions.cycle.every > 1 else first
    starting = [reply("starting", day(first, almanac))] if first and first > almanac.local().date() else []
    return [*starting, *([until(last, almanac)] if last else [])]


def _weekdays(days: tuple[int, ...]) -> str:
    """Short enough to hear."""
    if days in DAY_SETS:
        return reply(DAY_SETS[days])
    if len(days) > FEW_DAYS and len(firsts := [d for d in days if (d - 1) % 7 not in days]) == 1 and len(days) < 6:
        return reply("from_to", calendar.day_name[firsts[0]], calendar.day_name[(firsts[0] + len(days) - 1) % 7])
    key, named = ("on_days", days) if len(days) <= FEW_DAYS + 1 else ("every_day_but", sorted({*range(7)} - {*days}))
    return reply(key, listed([f"{calendar.day_name[d]}s" for d in named]))


def _cycle(cycle: Cycle, days: tuple[int, ...]) -> str:
    names = listed([calendar.day_name[day] for day in days])
    unit = names if cycle.unit == "week" else cycle.unit
    every = reply(
        "every" if cycle.every == 1 else "every_other" if cycle.every == 2 else "every_nth", unit, _nth(cycle.every)
    )
    if cycle.unit == "year":
        return reply("on_days", f"{cycle.day} {cycle.start:%B} {every}")
    if cycle.unit == "month":
        which = f"{_nth(cycle.week)} {names}" if cycle.week else _nth(cycle.day or 1)
        return reply("of_the_month", which, every)
    return every


def _nth(count: int) -> str:
    ending = "th" if count // 10 == 1 else {1: "st", 2: "nd", 3: "rd"}.get(count % 10, "th")
    return f"{count}{ending}" if count > 0 else reply("last")


def _clause(trigger: Watched) -> str:
    match trigger:
        case Weather(sky=sky, present=present):
            return reply("weather_is" if present else "weather_is_over", reply(f"sky_{sky}"))
        case Temperature():
            degrees = f"{trigger.degrees:g}".replace("-", "minus ")
            side = reply("above" if trigger.above else "below", degrees) + " Fahrenheit" * trigger.fahrenheit
            return reply("outside_is", side) if trigger.label == "outside" else f"{trigger.label} {be('')} {side}"
        case Motion():
            return reply("motion_in" if trigger.present else "no_motion_in", trigger.label) + _for(trigger.seconds)
        case Contact():
            return reply("is_open" if trigger.open else "is_closed", trigger.label) + _for(trigger.seconds)
        case Button(turn=str() as turn):
            return reply("is_turned", trigger.label) + ("" if turn == "either" else f" {turn}")
        case Button():
            button = reply("button_number", trigger.button) if trigger.button else reply("a_button")
            return reply("is_held" if trigger.held else "is_pressed", button, trigger.label)
        case DeviceState():
            return f"{trigger.target.label} {be(trigger.target.label)} {trigger.state}{_for(trigger.seconds)}"
        case _:
            assert_never(trigger)


def _for(seconds: float) -> str:
    return reply("for_a_while", length(seconds)) if seconds else ""


def _conditions(conditions: Conditions, almanac: Almanac) -> list[str]:
    days, after, before = conditions.days, conditions.after, conditions.before
    parts = [_cycle(conditions.cycle, days)] if conditions.cycle else [_weekdays(days)] if days else []
    parts += [day(conditions.on_date, almanac)] if conditions.on_date else []
    parts += _period(conditions, almanac)
    if hours := [moment(one) for one in (after, before) if one]:
        parts.append(reply("between" if after and before else "after_a_time" if after else "before_a_time", *hours))
    if conditions.dark is not None:
        parts.append(reply("after_dark" if conditions.dark else "in_daylight"))
    if conditions.given:
        parts.append(
            reply("only_if", listed([_clause(given).replace("no longer", "not") for given in conditions.given]))
        )
    return parts


def _span(span: Span) -> str:
    if span.then_off and (span.until or span.seconds):
        return (
            reply("then_off_at", moment(span.until))
            if span.until
            else reply("then_off_after", length(span.seconds or 0))
        )
    if span.until:
        return f" {reply('until', moment(span.until))}"
    return reply("plug_ends") if span.plugs_only else _for(span.seconds or 0) or reply("while_it_lasts")
