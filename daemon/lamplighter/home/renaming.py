"""Changes every id in a home, or in a command."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from lamplighter.home.commands import Command
from lamplighter.home.devices import Device, Home, Sensor, State


@dataclass(frozen=True)
class Renaming:
    of: Callable[[str], str]

    def home(self, home: Home) -> Home:
        groups = [replace(g, id=self.of(g.id), device_ids=self._each(g.device_ids)) for g in home.groups.values()]
        scenes = [
            replace(s, id=self.of(s.id), device_ids=self._each(s.device_ids), group_id=self._any(s.group_id))
            for s in home.scenes.values()
        ]
        return replace(
            home,
            devices={device.id: device for device in map(self.device, home.devices.values())},
            groups={group.id: group for group in groups},
            scenes={scene.id: scene for scene in scenes},
            sensors={sensor.id: sensor for sensor in map(self.sensor, home.sensors.values())},
        )

    def device(self, device: Device) -> Device:
        return replace(device, id=self.of(device.id), state=self.state(device.state))

    def state(self, state: State) -> State:
        return replace(state, scene_id=self.of(state.scene_id)) if state.scene_id else state

    def sensor(self, sensor: Sensor) -> Sensor:
        return replace(sensor, id=self.of(sensor.id), group_id=self._any(sensor.group_id))

    def command(self, command: Command) -> Command:
        device = self.device(command.device)
        return replace(command, device=device, scene_id=self._any(command.scene_id), play=self._any(command.play))

    def _each(self, ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(map(self.of, ids))

    def _any(self, one: str | None) -> str | None:
        return one and self.of(one)
