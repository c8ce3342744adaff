"""Plays cases about lights, and judges each."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any

from benchmarks.understanding.cases import Case
from benchmarks.understanding.checks import judge_lights, judge_routine
from benchmarks.understanding.rig import Rig, open_rig
from benchmarks.understanding.sight import look_at
from benchmarks.understanding.verdict import Fault, Verdict
from lamplighter.errors import LamplighterError
from lamplighter.hue.simulator import SimulatedBridge
from lamplighter.routines.run.firing import run_by_hand
from lamplighter.understanding.interpreter import Interpreter


def score(home: dict[str, Any], cases: Sequence[Case], interpreter: Interpreter) -> Iterator[Verdict]:
    with open_rig(home, interpreter) as rig:
        members = _members(home, rig.bridge)
        for case in cases:
            if unknown := {*case.given, *case.expect, *case.now, *case.may} - members.keys():
                raise LamplighterError(f"Case {case.id} names {', '.join(sorted(unknown))}, which its home lacks.")
        for case in cases:
            yield _play(case, rig, members)


def _members(home: dict[str, Any], bridge: SimulatedBridge) -> dict[str, list[str]]:
    groups = {name: bridge.lamps_in(name) for name in (*home["rooms"], *home.get("zones", {}))}
    everywhere = [lamp for room in home["rooms"] for lamp in groups[room]]
    return {"all": everywhere} | groups | {light: [light] for light in bridge.states()}


def _play(case: Case, rig: Rig, members: Mapping[str, Sequence[str]]) -> Verdict:
    rig.reset()
    for name, state in case.given.items():
        for light in members[name]:
            rig.bridge.set(light, **state)
    before = look_at(rig.bridge)
    verdict = rig.converse(case)
    verdict.findings += judge_lights(
        case.now if case.routine else case.expect, case.may, members, before, look_at(rig.bridge)
    )
    if case.routine:
        announced = {turn.routine.id for turn in verdict.turns if turn.routine}
        if made := [entry for entry in rig.core.routines.list() if entry.id in announced]:
            verdict.findings += judge_routine(case.routine, made[-1], datetime.now())
            verdict.turns.append(run_by_hand(rig.core.routines, made[-1].id)[0])
            verdict.findings += judge_lights(case.expect, [*case.may, *case.now], members, before, look_at(rig.bridge))
        else:
            verdict.findings.append((Fault.WRONG, "no routine was made"))
    elif any(turn.routine for turn in verdict.turns) and not case.stores:
        verdict.findings.append((Fault.STRAY, "a routine was made"))
    rig.note_refusals(verdict)
    return verdict
