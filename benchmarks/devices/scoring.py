"""Plays cases about other devices, and judges each."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence

from benchmarks.devices.checks import LIGHTS, Case, Reading, judge_devices
from benchmarks.devices.home import DEVICES, HOME, Appliances, open_appliances
from benchmarks.understanding.rig import Rig, open_rig
from benchmarks.understanding.sight import look_at
from benchmarks.understanding.verdict import Verdict
from lamplighter.errors import LamplighterError
from lamplighter.home.devices import State
from lamplighter.understanding.interpreter import Interpreter

SETTLING_SECONDS = 30


def score(cases: Sequence[Case], interpreter: Interpreter) -> Iterator[Verdict]:
    for case in cases:
        if unknown := {*case.expect, *case.may} - {*DEVICES, LIGHTS}:
            raise LamplighterError(f"Case {case.id} names {', '.join(sorted(unknown))}, which the home lacks.")
    with (
        open_appliances() as appliances,
        open_rig(HOME["bridge"], interpreter, homeassistant=appliances.settings) as rig,
    ):
        start = _as_the_assistant_sees_it(rig)
        if missing := {name for name, device in DEVICES.items() if device.get("exposed", True)} - start.keys():
            raise LamplighterError(f"Home Assistant does not offer {', '.join(sorted(missing))}.")
        for case in cases:
            _reset(rig, appliances, start)
            before = _read(rig, appliances)
            verdict = rig.converse(case)
            verdict.findings += judge_devices(case, before, _read(rig, appliances))
            rig.note_refusals(verdict)
            yield verdict


def _reset(rig: Rig, appliances: Appliances, start: dict[str, State]) -> None:
    """The assistant learns of it through events, which take a moment."""
    rig.reset()
    appliances.reset()
    deadline = time.monotonic() + SETTLING_SECONDS
    while _as_the_assistant_sees_it(rig) != start:
        if time.monotonic() > deadline:
            raise LamplighterError("The home did not return to its starting state.")
        time.sleep(0.02)


def _as_the_assistant_sees_it(rig: Rig) -> dict[str, State]:
    return {device.name: device.state for device in rig.core.house.read().devices.values()}


def _read(rig: Rig, appliances: Appliances) -> dict[str, Reading]:
    lamps = look_at(rig.bridge).items()
    return appliances.read() | {f"{LIGHTS}/{name}": Reading(x.on, x.output, detail=str(x)) for name, x in lamps}
