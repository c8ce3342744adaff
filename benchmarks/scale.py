"""Whether a larger home makes the prompt larger or a turn slower: `python -m benchmarks.scale`.

Every home is open at once and each request goes to each in turn, so a busy machine skews no ratio.
The bridges are simulated, without their rate limit. Both Home Assistants are real, and share this machine's cores.
"""

from __future__ import annotations

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from itertools import cycle, islice, product
from statistics import mean, median
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.table import Table

from lamplighter.cli.wiring import Core, open_core
from lamplighter.config import Config
from lamplighter.hue.simulator import SimulatedBridge
from lamplighter.hue.simulator.datastore import sample_home
from lamplighter.turn import Outcome, Route
from lamplighter.understanding.parsed import Parsed
from lamplighter.understanding.situation import Context, Situation

ROOM = "Living room"
REQUESTS: dict[Route, tuple[str, ...]] = {
    "grammar": (
        "turn off the desk lamp",
        "set the desk lamp to 40 percent",
        "make the hall warmer",
        "is the kitchen on",
    ),
    "model": (
        "make the study feel like a rainy afternoon",
        "i have a headache",
        "give the bedroom a sunset sort of glow",
    ),
}
EXTRA_ROOMS = [
    " ".join(words)
    for words in product(
        ("Annexe", "Barn", "Lodge", "Loft", "Mews"), ("den", "foyer", "gallery", "parlour", "suite", "terrace")
    )
]
PAUSE_SECONDS = 2.5  # as between real requests: the hub's last check of the exposure has expired


@dataclass
class Subject:
    label: str
    core: Core
    bridge: SimulatedBridge
    milliseconds: dict[Route, list[float]] = field(default_factory=lambda: {route: [] for route in REQUESTS})

    def ask(self, route: Route, text: str) -> None:
        self.bridge.reset()
        self.core.assistant.forget("typed")
        began = time.perf_counter()
        turn = self.core.assistant.ask(text, origin="typed")
        self.milliseconds[route].append((time.perf_counter() - began) * 1000)
        if turn.route != route or turn.outcome is Outcome.FAILED:
            sys.exit(f"{self.label}: {text!r} took the {turn.route} route and ended as {turn.outcome}: {turn.reply}")

    def prompt_size(self) -> float:
        home = self.core.house.read()
        situation = Situation(home, home.group_named(ROOM), Context(), {}, {}, False)
        forms = [self.core.assistant.interpreter.form_for(Parsed.of(text, situation))[0] for text in REQUESTS["model"]]
        return mean(len(form.prompt) for form in forms)


def hue_home(lamps: int) -> dict[str, Any]:
    home = sample_home()
    present = sum("plug" not in kind for room in home["rooms"].values() for kind in room.values())
    for room in islice(cycle(EXTRA_ROOMS), lamps - present):
        bulbs = home["rooms"].setdefault(room, {})
        bulbs[f"{room} downlight {len(bulbs) + 1}"] = "colour"
    return home


@contextmanager
def home_assistant(crowd: int) -> Iterator[dict[str, Any]]:
    command = [sys.executable, "-m", "tests.homeassistant.instance", "--crowd", str(crowd)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            yield json.loads(process.stdout.readline() or sys.exit("Home Assistant did not start."))
        finally:
            process.terminate()


def open_subject(stack: ExitStack, label: str, lamps: int, crowd: int | None) -> Subject:
    bridge = stack.enter_context(SimulatedBridge(hue_home(lamps), rate_limited=False))
    state_dir = stack.enter_context(tempfile.TemporaryDirectory())
    settings = {"room": ROOM, "state_dir": state_dir, "hue": {"url": bridge.url, "key": bridge.key}}
    settings |= {} if crowd is None else stack.enter_context(home_assistant(crowd))
    core = stack.enter_context(open_core(Config.model_validate(settings)))
    if outages := core.house.read().outages:
        sys.exit(" ".join(outages))
    return Subject(label, core, bridge)


def main(
    rounds: Annotated[int, typer.Option(min=1)] = 5,
    entities: Annotated[int, typer.Option(min=1, help="Beside the demo's own.")] = 2000,
    model: Annotated[bool, typer.Option(help="Time the model route too.")] = True,
) -> None:
    routes = [route for route in REQUESTS if model or route == "grammar"]
    homes = [("25 lamps", 25, None), ("250 lamps", 250, None), ("25 lamps, Home Assistant's demo", 25, 0)]
    homes.append((f"the same, and {entities:,} entities", 25, entities))
    with ExitStack() as stack:
        subjects = [open_subject(stack, *home) for home in homes]
        for warming, route in product([True] + [False] * rounds, routes):
            for text in REQUESTS[route]:
                time.sleep(PAUSE_SECONDS)
                for subject in subjects:
                    subject.ask(route, text)
                    if warming:
                        subject.milliseconds[route].clear()
        rows = [[s.prompt_size(), *(median(s.milliseconds[route]) for route in routes)] for s in subjects]
    table = Table("Home", "Prompt, characters", *(f"{route.title()} turn, median ms" for route in routes))
    for subject, row in zip(subjects, rows, strict=True):
        table.add_row(subject.label, *(f"{n:.0f} ({n / base:.2f}x)" for n, base in zip(row, rows[0], strict=True)))
    Console().print(table)


if __name__ == "__main__":
    typer.run(main)
