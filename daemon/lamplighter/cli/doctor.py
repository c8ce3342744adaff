"""`lamplighter doctor`."""

from __future__ import annotations

import json
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from lamplighter.cli.context import JsonFlag, config_path
from lamplighter.config import Config, ConfigError, load_config
from lamplighter.config.loading import SYSTEM_CONFIG, user_config
from lamplighter.errors import LamplighterError
from lamplighter.legible import legible

if TYPE_CHECKING:
    from lamplighter.health.checks import Check

app = typer.Typer()


@app.command()
def doctor(context: typer.Context, as_json: JsonFlag = False) -> None:
    """Check the config, models, sound, bridge, satellites, clock, store and service, and say how to mend each fault."""
    checks = []
    for check in _checks(config_path(context)):
        checks.append(check)
        if not as_json:
            show(check)
    ok = all(check.ok for check in checks)
    if as_json:
        typer.echo(json.dumps({"ok": ok, "checks": [asdict(check) for check in checks]}))
    raise typer.Exit(0 if ok else 1)


def show(check: Check) -> None:
    mark = typer.style("ok  ", "green") if check.ok else typer.style("FAIL", "red", bold=True)
    typer.echo(f"{mark}  {check.name:<14}{legible(check.detail)}")
    if check.remedy:
        typer.echo(f"{'':20}{legible(check.remedy)}")


def _checks(path: Path | None) -> Iterator[Check]:
    from lamplighter.health.checks import Check, check_models, check_wake_words
    from lamplighter.health.sound import check_microphone, check_speaker
    from lamplighter.health.system import check_service, check_timekeeping, find_service

    service = find_service()
    try:
        config = load_config(path)
    except ConfigError as error:  # the defaults would only give false alarms, and try the wrong devices
        yield Check("config", False, str(error), "Mend that, and run this again for the other checks.")
    else:
        if service and path == user_config() and SYSTEM_CONFIG.exists() and not SYSTEM_CONFIG.samefile(path):
            detail = f"Commands read {path}, but the service reads {SYSTEM_CONFIG}."
            yield Check("config", False, detail, "Delete the first, so that they share routines and the key.")
        else:
            yield Check("config", True, str(path or "There is none, so every key has its default."))
        yield check_models(config.models, every_byte=True)
        yield check_wake_words(config)
        yield check_microphone(config.audio.microphone, service)
        yield check_speaker(config.audio.speaker, service)
        yield from _hub_checks(config)
        yield from _satellite_checks(config)
        yield _store_check(config)
    yield check_timekeeping()
    yield check_service(service)


def _hub_checks(config: Config) -> list[Check]:
    from lamplighter.cli.wiring import open_house
    from lamplighter.health.checks import Check, check_hubs, check_routines
    from lamplighter.history import History
    from lamplighter.routines.book import RoutineBook
    from lamplighter.store import Store, StoreError

    try:
        with closing(open_house(config, read_only=True)) as house:
            checks = check_hubs(house, config.room)
            with suppress(StoreError), closing(Store(config.state_dir)) as store:  # the store has its own check
                checks += check_routines(RoutineBook(store, house, History(store, enabled=False), config))
            return checks
    except LamplighterError as error:
        name = "homeassistant" if str(error).startswith("homeassistant") else "bridge"
        return [Check.failed(name, error, "Correct it in the config.")]


def _satellite_checks(config: Config) -> list[Check]:
    """As the service finds them. If it is not running, each is tried."""
    from lamplighter.esphome.registry import Registry
    from lamplighter.esphome.states import is_driven, read_states
    from lamplighter.health.satellites import check_satellites

    registry = Registry(config.state_dir)
    states = read_states(registry)
    if states and not is_driven(registry):
        from lamplighter.esphome.adding import problem_with

        with ThreadPoolExecutor(len(states)) as pool:
            for state, problem in zip(states, pool.map(problem_with, registry.all().values()), strict=False):
                state.problem = problem
    return check_satellites(registry, states, None)


def _store_check(config: Config) -> Check:
    from lamplighter.health.checks import Check, check_store
    from lamplighter.store import Store, StoreError
    from lamplighter.voice.settings import SoundSettings

    try:
        with closing(Store(config.state_dir)) as store:
            check, muted = check_store(store), SoundSettings(store).muted
    except StoreError as error:
        return Check.failed("store", error, "")
    return replace(check, detail=f"{check.detail} (muted: run `lamplighter unmute` to be heard)") if muted else check
