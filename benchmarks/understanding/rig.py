"""The assistant, wired as the service wires it, in a home on the simulated bridge."""

from __future__ import annotations

import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from benchmarks.understanding.cases import Dialogue
from benchmarks.understanding.verdict import Fault, Verdict, judge_reply
from lamplighter.cli.wiring import Core, open_core
from lamplighter.config import Config
from lamplighter.hue.hub import HueHub
from lamplighter.hue.pacing import TokenBucket
from lamplighter.hue.sending import Allowance
from lamplighter.hue.simulator import SimulatedBridge
from lamplighter.understanding.interpreter import Interpreter

ORIGIN = "typed"
UNLIMITED = 1e6


@dataclass(frozen=True)
class Rig:
    core: Core
    bridge: SimulatedBridge

    def reset(self) -> None:
        """No case may learn from an earlier one."""
        core = self.core
        self.bridge.reset()
        core.assistant.forget(ORIGIN)
        core.history.clear()
        for table in (core.lessons.looks, core.lessons.names, core.routines.routines, core.routines.endings):
            table.clear()
        core.routines.rings.stop()

    def converse(self, case: Dialogue) -> Verdict:
        """Says the case's requests, and judges the last reply."""
        verdict = Verdict(case)
        for text in case.say:
            began = time.perf_counter()
            verdict.turns.append(self.core.assistant.ask(text, origin=ORIGIN))
            verdict.milliseconds.append((time.perf_counter() - began) * 1000)
        verdict.findings += judge_reply(case, verdict.turns[-1])
        return verdict

    def note_refusals(self, verdict: Verdict) -> None:
        verdict.findings += [(Fault.REJECTED, error["description"]) for error in self.bridge.refused]


@contextmanager
def open_rig(home: dict[str, Any], interpreter: Interpreter, **sections: Any) -> Iterator[Rig]:
    """`sections` are added to the config."""
    with SimulatedBridge(home, rate_limited=False) as bridge, tempfile.TemporaryDirectory() as state_dir:
        settings = {
            "room": home["here"],
            "state_dir": state_dir,
            "hue": {"url": bridge.url, "key": bridge.key},
            "location": {"latitude": 51.5, "longitude": -0.12},
            "weather": {"url": f"{bridge.url}/no-weather-here"},
        }
        with open_core(Config.model_validate(settings | sections)) as core:
            core.assistant.interpreter = interpreter
            for hub in core.house.hubs:
                if isinstance(hub, HueHub):  # nobody speaks as fast as cases come, so its pacing would only add waits
                    hub._allowance = Allowance(TokenBucket(UNLIMITED, UNLIMITED), TokenBucket(UNLIMITED, UNLIMITED))
            yield Rig(core, bridge)
