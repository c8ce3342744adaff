"""Draws the simulated home as its bridge has it, with the conversation beneath."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import dataclass

from rich.color import Color
from rich.columns import Columns
from rich.console import Group as Stack
from rich.console import RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from lamplighter.demo.effects import cell
from lamplighter.demo.stage import ROOM, Stage
from lamplighter.history import History
from lamplighter.home import colour
from lamplighter.home.devices import Device, Kind
from lamplighter.hue.simulator import SimulatedBridge
from lamplighter.hue.v2.mirror import Memory, Mirror
from lamplighter.turn import Outcome, Turn
from lamplighter.voice.status import Phase, Status

PLACES = (0, 0.5, 1)
TURNS_SHOWN = 3
METER_WIDTH = 12
LAMP_WIDTH = 19
PHASES = {Phase.IDLE: "waiting for the wake word", Phase.NO_MICROPHONE: "no microphone"}


@dataclass
class Picture:
    stage: Stage
    status: Status
    history: History
    caption: str = ""

    def announce(self, caption: str) -> None:
        self.caption = caption

    def __rich__(self) -> RenderableType:
        title = f"A simulated home. You are in the {ROOM.lower()}. It is {'raining' if self.stage.raining else 'dry'}."
        return Stack(
            Panel(rooms(self.stage.bridge, time.monotonic()), title=title, border_style="dim"),
            conversation(self.history.recent()[:TURNS_SHOWN][::-1]),
            Text(),
            self._listening(),
            Text(self.caption, "italic"),
        )

    def _listening(self) -> Text:
        meter = "▮" * round(self.status.level * METER_WIDTH)
        phase = PHASES.get(self.status.phase, self.status.phase.value)
        return Text.assemble((meter, "green"), ("▯" * (METER_WIDTH - len(meter)), "dim"), f" {phase}")


def rooms(bridge: SimulatedBridge, now: float) -> Table:
    """`now` is in seconds, and animates blinking, the colour loop and effects."""
    home = Mirror(bridge.datastore(), bridge.resources(), Memory()).snapshot().home
    table = Table.grid(padding=(0, 1))
    table.add_column(no_wrap=True, min_width=13)
    for room in home.rooms:
        lamps = [_lamp(lamp, bridge.is_blinking(lamp.name), now) for lamp in home.members(room)]
        table.add_row(Text(room.name, "bold" if room.name == ROOM else ""), Columns(lamps, width=LAMP_WIDTH))
    return table


def _lamp(lamp: Device, blinking: bool, now: float) -> Text:
    state, name = lamp.state, f" {lamp.name}"
    if not state.on or ((blinking or state.signalling) and now % 1 > 0.5):
        return Text(f"░░░{name}", "bright_black")
    return Text.assemble(*(("█", _shade(lamp, place, now)) for place in PLACES), name)


def _shade(lamp: Device, place: float, now: float) -> str:
    xy, share = cell(lamp.state, place, lamp.name, now)
    full = Color.parse("#ffffff" if lamp.kind is Kind.PLUG else colour.swatch(lamp.state.kelvin, xy)).get_truecolor()
    # The eye is not linear, and the dimmest lamp must still show.
    shade = (0.25 + 0.75 * ((lamp.state.level or 100) / 100) ** 0.6) * share
    return Color.from_rgb(*(part * shade for part in full)).name


def conversation(turns: Sequence[Turn]) -> Table:
    table = Table.grid(padding=(0, 1))
    table.add_column(style="dim", justify="right", no_wrap=True)
    for turn in turns:
        table.add_row("routine" if turn.origin == "routine" else "heard", Text(turn.text, "bold"))
        table.add_row("", Text(turn.reply, "red" if turn.outcome is Outcome.FAILED else "cyan"))
    return table
