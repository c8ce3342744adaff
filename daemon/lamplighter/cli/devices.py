"""`lamplighter devices`."""

from __future__ import annotations

import json
from contextlib import closing
from typing import Any, get_args

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from lamplighter.cli.context import JsonFlag, config_of
from lamplighter.errors import LamplighterError
from lamplighter.home import colour
from lamplighter.home.devices import Device, Group, Home, Sensor
from lamplighter.voice.devices import Role, audio_devices

app = typer.Typer()

Json = dict[str, Any]


@app.command()
def devices(context: typer.Context, as_json: JsonFlag = False) -> None:
    """List rooms, lamps with their abilities and state, scenes, sensors and audio devices."""
    from lamplighter.cli.wiring import open_house

    config, audio, console = config_of(context), _audio(), Console()
    try:
        with closing(open_house(config)) as house:
            home = house.read()
    except LamplighterError:
        if not as_json:  # choosing a microphone needs no bridge
            _print_audio(console, audio)
        raise
    for outage in home.outages:
        typer.echo(outage, err=True)
    if as_json:
        typer.echo(json.dumps(_listing(home) | {"audio": audio}))
    else:
        _print_home(console, home)
        _print_audio(console, audio)


def _audio() -> list[Json]:
    try:
        microphones, speakers = ({d.index: d.name for d in audio_devices(role) if d.usable} for role in get_args(Role))
    except LamplighterError as error:
        typer.echo(error, err=True)
        return []
    return [
        {"name": name, "microphone": index in microphones, "speaker": index in speakers}
        for index, name in sorted((microphones | speakers).items())
    ]


def _listing(home: Home) -> Json:
    def group(group: Group) -> Json:
        return {"id": group.id, "name": group.name, "devices": list(group.device_ids)}

    def device(device: Device) -> Json:
        state = device.state
        shown = {
            "on": state.on,
            "reachable": state.reachable,
            "level": state.level and max(1, round(state.level)),
            "kelvin": state.kelvin and round(state.kelvin),
            "colour": None if state.effect else colour.colour_name(state),
            "looping": state.looping,
            "value": state.value,
            "effect": state.effect,
            "gradient": [colour.swatch(None, point) for point in state.gradient],
            "scene": state.scene_id,
        }
        can = {"abilities": _can(device), "effects": sorted(device.abilities.effects)}
        return {"id": device.id, "name": device.name, "kind": device.kind, **can, "state": shown}

    return {
        "rooms": [group(room) for room in home.rooms],
        "zones": [group(zone) for zone in home.groups.values() if zone.is_zone],
        "devices": [device(each) for each in home.devices.values()],
        "scenes": [
            {"id": s.id, "name": s.name, "group": s.group_id, "dynamic": s.dynamic, "smart": s.smart}
            for s in home.scenes.values()
        ],
        "sensors": [
            {"id": s.id, "name": s.name, "group": s.group_id, "motion": s.motion, "celsius": s.celsius, "dark": s.dark}
            | {"buttons": s.buttons, "dial": s.dial, "open": s.open}
            for s in home.sensors.values()
        ],
    }


def _can(device: Device) -> list[str]:
    can = device.abilities
    named = {"power": can.power, "level": can.level, "white": can.kelvin, "colour": can.gamut, "loop": can.loop}
    named |= {"blink": can.blink, "value": bool(can.dial), "effects": bool(can.effects), "gradient": can.gradient > 0}
    return [name for name, able in named.items() if able] + sorted(can.verbs)


def _doing(device: Device) -> Text:
    state, dial = device.state, device.abilities.dial
    if not state.reachable or not state.on:
        return Text("off", "dim") if state.reachable else Text("unreachable", "red")
    level = f"{max(1, state.level):.0f}%" if state.level else None
    tint = "colour loop" if state.looping else "gradient" if state.gradient else colour.colour_name(state)
    tint = f"{state.effect} effect" if state.effect else tint
    value = f"{state.value:g} {dial.unit}" if dial and state.value is not None else None
    words = ", ".join(filter(None, [level, tint, value])) or "on"
    return Text.assemble(("● ", colour.swatch(state.kelvin, state.xy)), words)


def _sensing(sensor: Sensor) -> str:
    readings = [
        {True: "motion", False: "no motion", None: ""}[sensor.motion],
        "" if sensor.celsius is None else f"{sensor.celsius:.1f} °C",
        {True: "dark", False: "light", None: ""}[sensor.dark],
        f"{sensor.buttons} button{'s' * (sensor.buttons > 1)}" if sensor.buttons else "",
        "dial" if sensor.dial else "",
        sensor.reading or "",
    ]
    return ", ".join(filter(None, readings))


def _print_home(console: Console, home: Home) -> None:
    def place(group_id: str | None) -> str:
        return home.groups[group_id].name if group_id and group_id in home.groups else "No room"

    housed = {i for room in home.rooms for i in room.device_ids}
    rooms = [(room.name, home.members(room)) for room in home.rooms]
    rooms += [("No room", loose)] if (loose := [d for d in home.devices.values() if d.id not in housed]) else []
    rows: list[list[str | Text]] = []
    for room, members in rooms:
        rows += [] if members else [[room, "(empty)"]]
        for number, device in enumerate(members):
            extras = [ability for ability in _can(device) if ability not in ("power", "blink")]
            can = "never touched" if device.protected else ", ".join(extras) or f"on/off {device.kind}"
            rows.append(["" if number else room, device.name, _doing(device), can])
    _print(console, ["Room", "Device", "State", "Abilities"], rows)
    zones = [zone for zone in home.groups.values() if zone.is_zone]
    _print(console, ["Zone", "Devices"], [[z.name, ", ".join(d.name for d in home.members(z))] for z in zones])
    _print(console, ["Scene", "Room"], [[scene.name, place(scene.group_id)] for scene in home.scenes.values()])
    sensors = home.sensors.values()
    _print(console, ["Sensor", "Room", "Reading"], [[s.name, place(s.group_id), _sensing(s)] for s in sensors])


def _print_audio(console: Console, audio: list[Json]) -> None:
    uses = [" and ".join(use for use in ("microphone", "speaker") if device[use]) for device in audio]
    _print(console, ["Audio device", "Use"], [[device["name"], use] for device, use in zip(audio, uses, strict=True)])
    if not audio:
        console.print("No microphone or speaker found.")


def _print(console: Console, headings: list[str], rows: list[list[str | Text]]) -> None:
    if rows:
        table = Table(*headings, box=None, pad_edge=False)
        for row in rows:
            table.add_row(*map(_plain, row))
        console.print(table, "")


def _plain(cell: str | Text) -> Text:
    """A name is text, never markup."""
    return cell if isinstance(cell, Text) else Text(cell)
