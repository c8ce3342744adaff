"""The grammar of time. It is 2 PM on Wednesday 13 January 2027, unless a test says otherwise."""

import random
from datetime import date, datetime, time, timedelta

import pytest

from lamplighter.understanding.time.grammar import read_time
from lamplighter.understanding.time.when import Clock, Recurrence, Solar, When

NOW = datetime(2027, 1, 13, 14)
SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
WORDS = [*SMALL.split(), "seventeen", "eighteen", "nineteen"]
WORDS += [
    f"{tens} {one}".removesuffix(" zero") for tens in ("twenty", "thirty", "forty", "fifty") for one in WORDS[:10]
]


def at(hour, minute=0):
    return (Clock((time(hour, minute),)),)


MEANS = {
    "1/2 hour": When(length=timedelta(minutes=30)),
    "2 1/2 hours": When(length=timedelta(minutes=150)),
    "three quarters of an hour": When(length=timedelta(minutes=45)),
    "in three weeks": When(length=timedelta(days=21)),
    "in 20 mintues": When(length=timedelta(minutes=20)),
    "a quarter of an hour earlier": When(length=timedelta(minutes=15), direction=-1),
    "every four hours": When(interval=timedelta(hours=4)),
    "every other Thursday": When(weekdays=frozenset({3}), recurrence=Recurrence("week", 2)),
    "the last Sunday of every month": When(weekdays=frozenset({6}), recurrence=Recurrence("month", week=-1)),
    "the first of every month": When(on=date(2027, 2, 1), day_of_month=1, recurrence=Recurrence("month")),
    "Friday to Monday": When(weekdays=frozenset({4, 5, 6, 0})),
    "on weekdays but not Wednesdays": When(weekdays=frozenset(range(5)), spared=frozenset({2}), repeats=True),
    "at sunset but not before 6 pm": When(instants=(Solar("sunset"),), earliest=at(18)[0]),
    "ten minutes before dusk": When(instants=(Solar("dusk", -10),)),
    "at 9 in the morning and 9 at night": When(instants=at(9) + at(21)),
    "Easter": When(on=date(2027, 3, 28)),
    "on 25/12": When(on=date(2027, 12, 25)),
    "starting on the 20th": When(first=date(2027, 1, 20)),
}


def test_what_words_mean():
    assert {said: read_time(said, NOW) for said in MEANS} == MEANS


@pytest.mark.parametrize(
    "said", ["at 25:00", "on 3/4", "on February 30th", "at 7 bananas", "today tomorrow", "in 0 minutes"]
)
def test_words_are_read_whole_or_not_at_all(said):
    assert read_time(said, NOW) is None


def ways_to_say_a_length(hours, minutes):
    yield f"{hours * 60 + minutes} minutes"
    yield f"{hours} hours {minutes}"
    yield f"{WORDS[hours]} hours and {WORDS[minutes]} minutes"
    yield f"{hours} hr {minutes} min"
    yield f"{hours}h {minutes}m"
    if minutes == 30:
        yield from (
            f"{hours} 1/2 hours",
            f"{hours}.5 hours",
            f"{WORDS[hours]} and a half hours",
            f"{hours} hours and a half",
        )


def ways_to_say_a_time(hour, minute):
    small, half = hour % 12 or 12, "am" if hour < 12 else "pm"
    yield from (f"{small}:{minute:02} {half}", f"{small}.{minute:02}{half}", f"{small}:{minute:02} {half[0]}.m.")
    yield f"{WORDS[small]} {'oh ' * (minute < 10)}{WORDS[minute]} {half}"
    yield f"{WORDS[minute]} minutes past {WORDS[small]} {half}"
    if hour > 12:
        yield f"{hour}:{minute:02}"
        yield f"{small}:{minute:02} in the {'afternoon' if hour < 18 else 'evening'}"
    if minute in (35, 40, 50, 55) and small < 11:
        yield f"{WORDS[60 - minute]} to {WORDS[small + 1]} {half}"
    if minute in (15, 30):
        yield f"{'quarter' if minute == 15 else 'half'} past {small} {half}"


def test_a_time_said_in_any_of_its_ways_reads_back_the_same():
    dice = random.Random(21)
    for _ in range(60):
        hour, hours, minute = dice.randrange(24), dice.randint(1, 9), dice.choice([15, 30, 40, dice.randint(1, 59)])
        for said in ways_to_say_a_length(hours, minute):
            assert read_time(f"in {said}", NOW).length == timedelta(hours=hours, minutes=minute), said
        for said in ways_to_say_a_time(hour, minute):
            assert read_time(f"at {said}", NOW).times == at(hour, minute), said


def test_in_the_small_hours_tomorrow_morning_is_the_coming_one():
    night = NOW.replace(hour=1)
    days = [read_time(said, night).on.day for said in ("tomorrow morning", "7 am tomorrow", "7 pm tomorrow")]
    assert days == [13, 13, 14]
