"""`lamplighter satellites`. A running service follows within a second or two."""

from __future__ import annotations

import json
import sys
from contextlib import ExitStack, closing, suppress
from dataclasses import asdict
from typing import Annotated

import typer

from lamplighter.cli.context import JsonFlag, config_of
from lamplighter.config import Config
from lamplighter.errors import LamplighterError
from lamplighter.esphome.discovery import Found, discover
from lamplighter.esphome.registry import Registry
from lamplighter.esphome.states import read_states

app = typer.Typer()
satellites = typer.Typer(no_args_is_help=True, help="Add, list and remove ESPHome voice satellites.")
app.add_typer(satellites, name="satellites")

Interface = Annotated[str | None, typer.Option(help="Look only from this address of this machine.")]
NONE_FOUND = "No new ESPHome device was found. Check that it is on this network, or give its address."


@satellites.command()
def add(
    context: typer.Context,
    room: Annotated[str, typer.Option(help="The room that it stands in.")],
    host: Annotated[str | None, typer.Argument(help="Its address. Without it, it is looked for.")] = None,
    key: Annotated[str | None, typer.Option(help="Its encryption key, if it has one. Asked for if need be.")] = None,
    interface: Interface = None,
) -> None:
    """Add a satellite, or move one to another room. One that has no key yet is given one."""
    from lamplighter.esphome import adding

    config = config_of(context)
    registry, room = Registry(config.state_dir), _room_called(room, config)
    address = host or _the_only_new_one(registry, interface)
    try:
        satellite, note = adding.add(registry, address, room, key, interface)
    except adding.KeyNeededError as error:
        if not sys.stdin.isatty():
            raise
        key = typer.prompt(f"{error}\nKey", hide_input=True)
        satellite, note = adding.add(registry, address, room, key, interface)
    typer.echo(f"Added {satellite.name} in {satellite.room}. {note}")


@satellites.command("list")
def list_satellites(context: typer.Context, as_json: JsonFlag = False) -> None:
    """Show each satellite, and how it stands."""
    registry = Registry(config_of(context).state_dir)
    states = read_states(registry)
    for fault in registry.faults():
        typer.echo(fault, err=True)
    if as_json:
        typer.echo(json.dumps([state.model_dump() for state in states]))
        return
    lines = [f"{state.summary} {state.problem or 'Connected.'}" for state in states]
    typer.echo("\n".join(lines) or "There are no satellites. Add one with `lamplighter satellites add`.")


@satellites.command()
def find(context: typer.Context, interface: Interface = None, as_json: JsonFlag = False) -> None:
    """Look for ESPHome devices that have not been added."""
    found = _new_ones(Registry(config_of(context).state_dir), interface)
    typer.echo(json.dumps([asdict(one) for one in found]) if as_json else "\n".join(map(_line, found)) or NONE_FOUND)


@satellites.command()
def remove(
    context: typer.Context, which: Annotated[str, typer.Argument(help="Its name, its address or its room.")]
) -> None:
    """Forget a satellite. Its bells then ring on this machine's speaker."""
    from lamplighter.esphome import adding

    registry = Registry(config_of(context).state_dir)
    typer.echo(adding.remove(registry, registry.find(which)))


def _room_called(name: str, config: Config) -> str:
    from lamplighter.cli.wiring import open_house
    from lamplighter.esphome.adding import room_called

    with ExitStack() as stack:
        house = None
        with suppress(LamplighterError):  # a satellite may be added before the bridge is paired
            house = stack.enter_context(closing(open_house(config, read_only=True)))
        return room_called(name, house)


def _new_ones(registry: Registry, interface: str | None) -> list[Found]:
    known = registry.all()
    return [found for found in discover(interface) if found.name not in known]


def _the_only_new_one(registry: Registry, interface: str | None) -> str:
    found = _new_ones(registry, interface)
    if len(found) > 1:
        raise LamplighterError("\n".join(["Several devices were found. Give one's address:", *map(_line, found)]))
    if not found:
        raise LamplighterError(NONE_FOUND)
    return found[0].address


def _line(found: Found) -> str:
    return f"{found.address:<22}{found.title}{' (has a key)' if found.has_key else ''}"
