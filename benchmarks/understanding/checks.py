"""Whether the lights did what a case expects, and nothing else."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from datetime import datetime
from statistics import mean
from typing import Any, NamedTuple

from benchmarks.understanding.cases import Checks, ExpectedRoutine, Mood, Range
from benchmarks.understanding.sight import SAME_COLOUR, SAME_LEVEL, Light
from benchmarks.understanding.verdict import Fault, Finding
from lamplighter.routines.book import Entry

LEVEL_SLACK = 1  # percent; a bridge has 254 steps
KELVIN_SLACK = 60
FAR_ABOVE = 20  # percent over a mood's range
MINUTES_SLACK = 1.5


class Move(NamedTuple):
    before: Light
    after: Light

    @property
    def changed(self) -> bool:
        return self.after.differs_from(self.before)

    @property
    def brightening(self) -> float:
        return self.after.output - self.before.output

    @property
    def warming(self) -> float:
        """x rises from blue, through cool and warm white, to red."""
        return self.after.xy[0] - self.before.xy[0] if self.before.xy and self.after.xy else 0


def judge_lights(
    expect: Mapping[str, Checks],
    may: Collection[str],
    members: Mapping[str, Sequence[str]],
    before: Mapping[str, Light],
    after: Mapping[str, Light],
) -> Iterator[Finding]:
    """`members` has the lights that each name stands for."""
    moves = {light: Move(before[light], after[light]) for light in before}
    owners = {light: name for name in expect for light in members[name]}
    free = {light for name in may for light in members[name]}
    for light, move in moves.items():
        held = expect[owners[light]].changed is False if light in owners else light not in free
        if held and move.changed:
            yield Fault.STRAY, f"{light} went from {move.before} to {move.after}"
    for name, checks in expect.items():
        own = {light: moves[light] for light, owner in owners.items() if owner == name}
        if own and (failed := unmet(checks, list(own.values()))):
            seen = ", ".join(f"{light} {move.after}" for light, move in own.items())
            yield Fault.WRONG, f"{name} is not {checks.model_dump_json(include=set(failed), exclude_none=True)}: {seen}"


def unmet(checks: Checks, moves: Sequence[Move]) -> list[str]:
    """The names of the checks that do not hold."""
    live = [move for move in moves if move.after.reachable] or moves
    dimming = [move for move in live if move.after.level is not None]
    tinting = [move for move in live if move.after.xy]
    coloured = [move for move in live if move.after.has_colour] or tinting
    tests: dict[str, Callable[[Any], bool]] = {
        "on": lambda on: all(m.after.on == on for m in live),
        "changed": lambda changed: any(m.changed for m in moves) == changed,
        "loop": lambda loop: _each(coloured, lambda m: m.after.looping) if loop else not _shown(live) & {"loop"},
        "blink": lambda blink: all(m.after.blinking == blink for m in live),
        "level": lambda span: _each(dimming, lambda m: _inside(m.after.output, span, LEVEL_SLACK)),
        "kelvin": lambda span: _each(tinting, lambda m: _inside(m.after.kelvin, span, KELVIN_SLACK)),
        "brighter": lambda _: _each(dimming, lambda m: m.brightening > SAME_LEVEL),
        "dimmer": lambda _: _each(dimming, lambda m: m.brightening < -SAME_LEVEL),
        "warmer": lambda _: _each(tinting, lambda m: m.warming > SAME_COLOUR),
        "cooler": lambda _: _each(tinting, lambda m: m.warming < -SAME_COLOUR),
        "color": lambda names: _each(coloured, lambda m: bool(m.after.colours & names)),
        "shows": lambda names: names <= _shown(tinting),
        "mood": lambda mood: any(m.changed for m in live) and _sets_the_mood(mood, coloured or dimming, dimming),
        "any_of": lambda options: any(not unmet(option, moves) for option in options),
    }
    return [name for name, wanted in checks if wanted is not None and not tests[name](wanted)]


def judge_routine(wanted: ExpectedRoutine, made: Entry, now: datetime) -> Iterator[Finding]:
    if made.trigger not in wanted.trigger:
        yield Fault.WRONG, f"the trigger is {made.trigger}, not {' or '.join(wanted.trigger)}"
    run = datetime.fromisoformat(made.next_run) if made.next_run else None
    wait = (run.timestamp() - now.timestamp()) / 60 if run else None
    if wanted.at and not (run and f"{run:%H:%M}" == wanted.at):
        yield Fault.WRONG, f"the next run is {made.next_run}, not at {wanted.at}"
    if wanted.minutes and not _inside(wait, (wanted.minutes, wanted.minutes), MINUTES_SLACK):
        yield Fault.WRONG, f"the next run is {made.next_run}, not in {wanted.minutes:g} minutes"
    if wanted.days and not (run and run.isoweekday() in wanted.days):
        yield Fault.WRONG, f"the next run is {made.next_run}, not on one of the days {wanted.days}"


def _each(able: Sequence[Move], holds: Callable[[Move], bool]) -> bool:
    """False where no light is able, so that such a check cannot pass by itself."""
    return bool(able) and all(move.after.on and holds(move) for move in able)


def _inside(value: float | None, span: Range, slack: float) -> bool:
    return value is not None and span[0] - slack <= value <= span[1] + slack


def _shown(moves: Sequence[Move]) -> set[str]:
    return {name for move in moves for name in move.after.colours}


def _sets_the_mood(mood: Mood, judged: Sequence[Move], dimming: Sequence[Move]) -> bool:
    lit = [move.after for move in judged if move.after.on]
    if not lit:
        return False
    if mood.level:
        glaring = any(move.after.output > mood.level[1] + FAR_ABOVE for move in dimming)
        if glaring or not _inside(mean(light.output for light in lit), mood.level, LEVEL_SLACK):
            return False
    if mood.within and not all(light.colours & mood.within for light in lit):
        return False
    return not mood.some or bool(_shown(judged) & mood.some)
