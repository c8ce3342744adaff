"""Works out when a routine runs, from its clauses: the time, the days and hours, and how long it lasts."""

from __future__ import annotations

from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta

from lamplighter.routines.almanac import DAY, Almanac
from lamplighter.routines.model import Conditions, Daily, Moment, Once, Span, Sun, Timed
from lamplighter.routines.parse.clauses import SENSED, TIMED, Sentence
from lamplighter.routines.parse.dates import period_in
from lamplighter.routines.parse.draft import UnusableError
from lamplighter.routines.parse.phrases import find, has
from lamplighter.routines.parse.times import PART_HOURS, Days, Part, days_in, length_in, part_in, readings_of, sun_in

SOON = timedelta(hours=3)
NIGHT_ENDS, MORNING = Daily(at=time(6)), Daily(at=time(7))
MORNING_HOURS = {"alarm": range(4, 12), "reminder": range(7, 12)}  # where the speaker says neither AM nor PM


@dataclass(frozen=True)
class Timing:
    trigger: Timed | None
    conditions: Conditions
    span: Span | None
    single: bool


def timing_of(sentence: Sentence, almanac: Almanac, bell: str | None = None) -> Timing:
    """`bell` is the kind of bell that is to ring then, if one is."""
    return _Reader(sentence, almanac, bell).read()


class _Reader:
    def __init__(self, sentence: Sentence, almanac: Almanac, bell: str | None) -> None:
        self.sentence, self.almanac, self.now, self.bell = sentence, almanac, almanac.clock.now(), bell
        self.days: Days = days_in(sentence.all("days"), almanac.local().date())
        self.period = period = period_in(sentence.all("period"), almanac.local().date())
        if period and period.first and period.last and self.days.date and self.days.weekdays:  # "Monday next week"
            day = period.first + (self.days.weekdays[0] - period.first.weekday()) % 7 * DAY
            self.days, self.period = replace(self.days, date=day), None
        elif period or any("every" in clause.slots for clause in sentence.all("sun")):
            self.days = replace(self.days, repeats=True, date=None if period else self.days.date)
        self.bounds = {k: v for c in sentence.all("hours", "bound", "ending") for k, v in c.slots.items()}

    def read(self) -> Timing:
        sentence, days = self.sentence, self.days
        darkness = sentence.first("darkness")
        conditions = Conditions(
            days=() if days.date else days.weekdays,
            on_date=days.date,
            dark="dark" in darkness.slots if darkness else None,
            first_day=self.period.first if self.period else None,
            last_day=self.period.last if self.period else None,
        )
        if self._is_sensed():
            single = any(has("next_time", clause.words) for clause in sentence.all(*SENSED))
            return Timing(None, self._narrowed(conditions), self._span(None), single)
        if delay := sentence.first("delay"):
            wait = length_in(delay.slots["length"])
            if wait % DAY or not sentence.all("clock"):
                trigger = Once(at=self.now + wait, is_delay=True)
                start = self.almanac.local(trigger.at).time()
                return Timing(trigger, Conditions(dark=conditions.dark), self._span(start), True)
            self.days = replace(days, date=self.almanac.local().date() + wait)
        moment = self._start()
        if moment is None:
            return Timing(None, conditions, self._span(self.almanac.local().time()) or self._until_a_date(), False)
        if not sentence.all(*TIMED, "hours"):
            conditions = conditions.model_copy(update={"dark": None})
        span = self._span(self._time_of(moment), "before")
        if isinstance(moment, Sun):
            return Timing(moment, self._not_past(moment, conditions), span, days.date is not None)
        if days.repeats or (not self.days.date and not sentence.all("clock", "loose_clock")):
            if days.part == "night" and moment.at.hour < 5:  # Friday night at one is on Saturday
                conditions = conditions.model_copy(update={"days": tuple(sorted((d + 1) % 7 for d in conditions.days))})
            return Timing(moment, conditions, span, False)
        return Timing(Once(at=self._instant(moment)), Conditions(dark=conditions.dark), span, True)

    def _is_sensed(self) -> bool:
        """Beside a sensor, a time narrows the trigger, unless it is an instant: "at 7 if it's raining"."""
        instants = [
            c for c in self.sentence.all(*TIMED) if not has("each_time", c.words) and not c.words.startswith("~")
        ]
        if len([clause for clause in instants if clause.kind != "delay"]) > 1:
            raise UnusableError("That has more than one time in it. Ask me for one routine at a time.")
        if instants and self.sentence.all("button"):
            raise UnusableError("A routine can follow a button or a time, but not both.")
        if self.sentence.all("delay") and any(has("happening", c.words) for c in self.sentence.all(*SENSED)):
            raise UnusableError("I can't wait after that happens. I can act at once, and for a while.")
        return bool(self.sentence.all(*SENSED)) and not instants

    def _start(self) -> Moment | None:
        sentence = self.sentence
        if sun := sentence.first("sun"):
            return sun_in(sun.slots)
        if clock := sentence.first("clock", "loose_clock"):
            return Daily(at=self._guess(readings_of(clock.slots["clock"], self.days.part)))
        if "after" in self.bounds:
            return self._window()[0]
        if darkness := sentence.first("darkness"):
            return (
                None
                if has("opens_with_in", darkness.words)
                else Sun(event="sunset" if "dark" in darkness.slots else "sunrise")
            )
        return None

    def _guess(self, readings: list[time]) -> time:
        """Morning or evening, where the speaker did not say."""
        if len(readings) == 1:
            return readings[0]
        (morning, evening), action = readings, self.sentence.rest
        one_off = not self.days.repeats and self.days.date in (None, self.almanac.local().date())
        soonest = min(readings, key=lambda at: self._next(Daily(at=at)))
        if self.bell:
            is_early = morning.hour in MORNING_HOURS[self.bell]
            goes_by_the_hour = is_early and self.bell == "alarm" and self.days.date != self.almanac.local().date()
            return soonest if one_off and not goes_by_the_hour else morning if is_early else evening
        if has("waking", action):
            return morning if morning.hour >= 3 else evening
        if one_off and self._next(Daily(at=soonest)) - self.now < SOON:
            return soonest
        if one_off and self.days.date:
            return evening
        if morning.hour == 0:
            return morning if has("switching_off", action) or has("evening_action", action) else evening
        if has("switching_off", action):
            return evening
        if morning.hour >= 5 and has("morning_action", action):
            return morning
        if morning.hour < 6 or has("evening_action", action):
            return evening
        latest_morning = 10 if self.days.weekdays == (5, 6) else 8
        return soonest if one_off else morning if morning.hour <= latest_morning else evening

    def _next(self, moment: Moment) -> datetime:
        return next(self.almanac.following(moment, self.now))

    def _instant(self, moment: Daily) -> datetime:
        day, today = self.days.date, self.almanac.local().date()
        if day is None:
            return self._next(moment)
        if moment.at == time() or (self.days.part == "night" and moment.at.hour < 5):  # "tonight at one"
            return self._next(moment) if day == today else self._on(day + DAY - today, moment)
        instant = self._on(day - today, moment)
        if instant > self.now:
            return instant
        if self.days.weekdays:
            return self._on(day - today + 7 * DAY, moment)
        return self._next(moment)  # that time has passed today; the read-back says "tomorrow"

    def _on(self, ahead: timedelta, moment: Daily) -> datetime:
        instant = self.almanac.on(self.almanac.local().date() + ahead, moment)
        assert instant is not None
        return instant

    def _not_past(self, moment: Sun, conditions: Conditions) -> Conditions:
        if conditions.on_date and not any(self.almanac.following(moment, self.now, conditions)):
            return conditions.model_copy(
                update={"on_date": conditions.on_date + (7 if self.days.weekdays else 1) * DAY}
            )
        return conditions

    def _span(self, start: time | None, *other_ends: str) -> Span | None:
        ending = self.sentence.first("duration", "ending")
        then_off = bool(self.sentence.all("ending")) or has("prolonging", self.sentence.text)
        if ending and "length" in ending.slots:
            return Span(seconds=length_in(ending.slots["length"]).total_seconds(), then_off=then_off)
        if end := next((self.bounds[key] for key in ("until", *other_ends) if key in self.bounds), None):
            return Span(until=_first_after(start or self.almanac.local().time(), _moments(end)), then_off=then_off)
        lasting = ending or any(has("lasting", clause.words) for clause in self.sentence.all(*SENSED)[:1])
        return Span(then_off=then_off) if lasting and start is None else None

    def _until_a_date(self) -> Span | None:
        """ "Keep the porch on until Friday" ends that morning."""
        if not (self.period and self.period.over) or self.period.first or self.sentence.all("days"):
            return None
        end = self.almanac.on(self.period.over, MORNING)
        assert end is not None
        return Span(seconds=(end - self.now).total_seconds()) if end > self.now else None

    def _window(self) -> tuple[Moment | None, Moment | None]:
        starts = _moments(self.bounds["after"], self.days.part) if "after" in self.bounds else []
        ends = _moments(self.bounds["before"]) if "before" in self.bounds else []
        if not starts:
            return None, ends[0] if ends else None
        start = starts[-1]
        if len(starts) == 2 and ends:
            first, last = self._time_of(starts[0]), self._time_of(ends[0])
            if len(ends) == 1:  # "from 6 to 11 pm": the shorter reading
                start = min(starts, key=lambda moment: minutes_between(self._time_of(moment), last))
            elif (7 <= first.hour <= 9 and 3 <= last.hour <= 6) or has("morning_action", self.sentence.rest):
                start = starts[0]  # "nine to five"
            elif first.hour < 4 and self.sentence.all("motion"):
                start = starts[0]
        return start, _first_after(self._time_of(start), ends) if ends else None

    def _narrowed(self, conditions: Conditions) -> Conditions:
        after, before = self._window()
        if sun := self.sentence.first("sun"):
            after = sun_in(sun.slots)
        if after and not before and self._time_of(after).hour >= 16:  # "after ten" goes on through the night
            before = Sun(event="sunrise") if isinstance(after, Sun) else NIGHT_ENDS
        part = self.days.part or part_in(" ".join(c.slots.get("part", "") for c in self.sentence.all("weather")))
        if part and not (after or before):
            if part in ("night", "day") and self.almanac.observer and not conditions.days and not conditions.on_date:
                return conditions.model_copy(update={"dark": part == "night"})
            after, before = (Daily(at=time(hour)) for hour in PART_HOURS[part])
        return conditions.model_copy(update={"after": after, "before": before})

    @staticmethod
    def _time_of(moment: Moment) -> time:
        """For the sun, near enough to tell which "eleven" comes after it."""
        return moment.at if isinstance(moment, Daily) else time(5 if moment.event in ("dawn", "sunrise") else 17)


def _moments(words: str, part: Part | None = None) -> list[Moment]:
    if has("just_morning", words):
        return [MORNING]
    found = find("a_moment", words)
    assert found is not None
    if "event" in found.slots:
        return [sun_in(found.slots)]
    return [
        Daily(at=at)
        for at in readings_of(found.slots["clock"], part_in(words.removeprefix(found.slots["clock"])) or part)
    ]


def minutes_between(start: time, end: time) -> int:
    return (end.hour * 60 + end.minute - start.hour * 60 - start.minute) % 1440 or 1440


def _first_after(start: time, moments: list[Moment]) -> Moment:
    return min(moments, key=lambda moment: minutes_between(start, moment.at) if isinstance(moment, Daily) else 0)
