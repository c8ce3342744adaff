"""The names that a hub last showed. While it is silent, a name of its must not be taken to mean something else."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pydantic import BaseModel, ValidationError

from lamplighter.home.devices import Device, Group, Home, Scene, State
from lamplighter.private_files import write_private

UNKNOWN = State(reachable=False)


class Names(BaseModel):
    devices: list[Device] = []
    groups: list[Group] = []
    scenes: list[Scene] = []


class LastSeen:
    """Kept in a file too, since the hub may be silent from the start. Losing that file loses nothing else."""

    def __init__(self, state_dir: Path, hub: str, *, read_only: bool = False) -> None:
        self._read_only = read_only
        self.path = state_dir / f"names.{hub}.json"
        self._home: Home | None = None
        self._outline: object = None

    def note(self, home: Home) -> None:
        self._home = home
        outline = [(d.id, d.name, d.aliases, d.protected) for d in home.devices.values()], home.groups, [*home.scenes]
        if outline != self._outline and not self._read_only:
            self._outline = outline
            devices = [replace(device, state=UNKNOWN) for device in home.devices.values()]
            scenes = [replace(scene, active=False) for scene in home.scenes.values()]
            names = Names(devices=devices, groups=[*home.groups.values()], scenes=scenes)
            if names != self._stored():
                with suppress(OSError):
                    write_private(self.path, names.model_dump_json())

    def recall(self) -> Home:
        if self._home is None:
            names = self._stored()
            devices, groups = {d.id: d for d in names.devices}, {g.id: g for g in names.groups}
            self._home = Home(devices, groups, {scene.id: scene for scene in names.scenes})
        return self._home

    def _stored(self) -> Names:
        with suppress(OSError, ValidationError):
            return Names.model_validate_json(self.path.read_bytes())
        return Names()


def silenced(home: Home, outage: str) -> Home:
    """Its names, with nothing known of any state. `outage` is the sentence that says why."""
    cause = cause_in(outage)
    devices = {i: replace(device, state=UNKNOWN, outage=cause) for i, device in home.devices.items()}
    return Home(devices, home.groups, home.scenes, outages=(outage,))


def cause_in(outage: str) -> str:
    """As part of a sentence, without the remedy."""
    cause = outage.partition(". ")[0].rstrip(".")
    return f"the {cause.removeprefix('The ')}" if cause.startswith("The ") else cause
