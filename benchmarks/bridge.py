"""How soon the lamps follow a sensor or a request, on the simulated bridge: `python -m benchmarks.bridge`.

Each row is taken twice: with a bridge that shakes hands at once, and with one that takes as long as a square one does.
"""

from __future__ import annotations

import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import median
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.table import Table

from benchmarks.scale import hue_home
from lamplighter.cli.wiring import Core, open_core
from lamplighter.config import Config
from lamplighter.hue.simulator import SimulatedBridge
from lamplighter.routines.run.scheduler import Scheduler

SQUARE_HANDSHAKE = 0.24
REST_SECONDS = 1.2  # for the last batch of events to have gone, and the group commands to be allowed again

Trial = tuple[float, int]  # milliseconds until the lamps had changed, and requests in all


@contextmanager
def opened(home: dict[str, Any], handshake: float) -> Iterator[tuple[SimulatedBridge, Core]]:
    with SimulatedBridge(home, handshake_seconds=handshake) as bridge, tempfile.TemporaryDirectory() as folder:
        settings = {"room": "Living room", "state_dir": folder, "hue": {"url": bridge.https_url, "key": bridge.key}}
        with open_core(Config.model_validate(settings)) as core:
            core.house.read()
            yield bridge, core


def timed(bridge: SimulatedBridge, cause: Callable[[], object]) -> Trial:
    time.sleep(REST_SECONDS * 2)
    requests, began = bridge.requests, time.monotonic()
    cause()
    time.sleep(REST_SECONDS)
    if bridge.written_at < began:
        raise SystemExit("No lamp was changed.")
    return (bridge.written_at - began) * 1000, bridge.requests - requests


def motion(handshake: float, rounds: int) -> Iterator[Trial]:
    with opened(hue_home(25), handshake) as (bridge, core):
        core.assistant.ask("when there is motion in the hall, turn on the hall light")
        with Scheduler(core.routines):
            for _ in range(rounds):
                bridge.sense("Hall sensor", motion=False)
                bridge.set("Hall light", on=False)
                yield timed(bridge, lambda: bridge.sense("Hall sensor", motion=True))


def request(lamps: int, before: str, text: str) -> Callable[[float, int], Iterator[Trial]]:
    def trials(handshake: float, rounds: int) -> Iterator[Trial]:
        with opened(hue_home(lamps), handshake) as (bridge, core):
            for _ in range(rounds):
                core.assistant.ask(before)
                yield timed(bridge, lambda: core.assistant.ask(text))

    return trials


ROWS = {
    "Motion lights a lamp": motion,
    "A room of 3 lamps dims": request(25, "bedroom to 90 percent", "bedroom to 20 percent"),
    "A zone of 9 lamps takes three colours": request(25, "downstairs white", "downstairs red, green and blue"),
    'Undo of "everything off", 250 lamps': request(250, "everything off", "undo"),
}


def main(rounds: Annotated[int, typer.Option(min=1)] = 3) -> None:
    table = Table("", "Requests", "Median ms (worst)", f"With {SQUARE_HANDSHAKE * 1000:.0f} ms handshakes")
    for label, trials in ROWS.items():
        quick, slow = (list(trials(handshake, rounds)) for handshake in (0, SQUARE_HANDSHAKE))
        times = [f"{median(ms for ms, _ in runs):.0f} ({max(runs)[0]:.0f})" for runs in (quick, slow)]
        table.add_row(label, str(max(requests for _, requests in quick + slow)), *times)
    Console().print(table)


if __name__ == "__main__":
    typer.run(main)
