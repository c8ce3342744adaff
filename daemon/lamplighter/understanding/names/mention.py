"""Words that name something in the home."""

from __future__ import annotations

from dataclasses import dataclass

from lamplighter.home.devices import Device, Group, Kind


@dataclass(frozen=True)
class Mention:
    """With several groups or devices and no plural, it is ambiguous. With none, the home lacks what it names."""

    start: int
    end: int
    handle: str  # what the model calls it
    groups: tuple[Group, ...] = ()
    devices: tuple[Device, ...] = ()
    plural: bool = False
    weak: bool = False  # an everyday word that is part of a name, such as "floor": it counts only in a plain command
    others: tuple[Device, ...] = ()  # every device that the words could fit, in any room
    taught: bool = False  # the owner gave this name to all of them, wherever they are

    @property
    def span(self) -> range:
        return range(self.start, self.end)

    @property
    def is_lights(self) -> bool:
        return all(device.kind is Kind.LAMP for device in self.devices)

    @property
    def device_ids(self) -> set[str]:
        return {*(device.id for device in self.devices), *(i for group in self.groups for i in group.device_ids)}
