"""One check for each satellite."""

from __future__ import annotations

from contextlib import suppress

from lamplighter.errors import UnavailableError
from lamplighter.esphome.registry import Registry
from lamplighter.esphome.states import SatelliteState
from lamplighter.health.checks import Check
from lamplighter.home.devices import Home
from lamplighter.house import House

NAME = "satellite"


def check_satellites(registry: Registry, states: list[SatelliteState], house: House | None) -> list[Check]:
    home = None
    with suppress(UnavailableError):  # which is the bridge's own check
        home = house.read() if house and states else None
    return [*(_check(state, home) for state in states), *(Check.failed(NAME, one, "") for one in registry.faults())]


def _check(state: SatelliteState, home: Home | None) -> Check:
    if state.problem:
        cause, _, remedy = state.problem.partition(". ")
        return Check(NAME, False, f"{state.summary} {cause.rstrip('.')}.", remedy or None)
    if home and not home.outages and not home.group_named(state.room):
        remedy = f"Run `lamplighter satellites add {state.address} --room ROOM`."
        return Check(NAME, False, f"{state.summary} The home has no room called {state.room}.", remedy)
    return Check(NAME, True, state.summary)
