"""Lasting ids. A bridge gives a deleted lamp's number to the next one, and every bridge has a lamp 1.

So the store has a register of what each id stands for, and an id is never given to anything else. What the first
bridge has when it is first read gets its plain numbers, which is what records from before the register hold.
"""

from __future__ import annotations

import threading
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from pydantic import BaseModel

from lamplighter.home.renaming import Renaming
from lamplighter.hue.client import full_id
from lamplighter.hue.datastore import Snapshot
from lamplighter.hue.fields import text
from lamplighter.hue.lights import local_id
from lamplighter.store import Store, StoreError

SCENE = "hue:scene:"


@dataclass(frozen=True)
class Thing:
    """A lamp, a group or a sensor, as it was last seen. A field's name and sense are for ever."""

    number: str  # its id on its bridge, now: "hue:light:3"
    name: str
    mark: str  # what is its alone, if anything: a Zigbee address, or a room's id in v2
    traits: tuple[str, ...]  # a lamp's model, or a group's lamps
    bridge: str
    slot: str
    present: bool = True

    @property
    def kind(self) -> str:
        return self.number.split(":")[1]


class Entries(BaseModel):
    first_bridge: str | None = None
    things: dict[str, Thing] = {}  # by lasting id, oldest first


@dataclass(frozen=True)
class Ids:
    """One bridge's, both ways. A scene's key is never used again, so it needs no entry."""

    lasting: Mapping[str, str] = field(default_factory=dict)  # by number
    numbers: Mapping[str, str] = field(default_factory=dict)  # by lasting id
    suffix: str = ""
    are_plain: bool = False

    @property
    def outward(self) -> Renaming:
        return Renaming(lambda i: self.lasting.get(i) or i + (self.suffix if i.startswith(SCENE) else "~unknown"))

    @property
    def inward(self) -> Renaming:
        return Renaming(lambda i: self.numbers.get(i) or i.removesuffix(self.suffix))


class Register:
    """Safe to share between threads. `slots` are those of the bridges that are paired."""

    def __init__(self, state_dir: Path, slots: Collection[str] = (), *, read_only: bool = False) -> None:
        self._state_dir, self._slots, self.read_only = state_dir, slots, read_only
        self._lock = threading.Lock()
        self._store: Store | None = None
        self._known: dict[str, tuple[Snapshot, list[Thing], Ids]] = {}  # by slot

    def ids(self, slot: str, snapshot: Snapshot) -> Ids:
        """Touches the store only when the bridge's layout has changed."""
        with self._lock:
            earlier, things, ids = self._known.get(slot, (None, None, Ids()))
            if earlier and earlier.placement is snapshot.placement:  # both come of one full read
                return ids
            bridge = full_id(text(snapshot.config, "bridgeid"))
            if (seen := _things_in(snapshot, bridge, slot)) != things:
                ids = self._identify(seen, bridge, slot, partial=snapshot.home.partial)
            elif self._store and not self.read_only:
                self._store.catch_up()
            self._known[slot] = snapshot, seen, ids
            return ids

    def reserve_plain_ids(self, bridge: str) -> None:
        """For a first bridge that is forgotten before it was ever read: the next must not take over its routines."""
        table = (store := self._opened()).table("hue_register", Entries)
        with store.transaction():
            if not table.all():
                table.add(Entries(first_bridge=bridge))

    def close(self) -> None:
        if self._store:
            self._store.close()

    def _opened(self) -> Store:
        self._store = self._store or Store(self._state_dir)
        return self._store

    def _identify(self, seen: list[Thing], bridge: str, slot: str, *, partial: bool) -> Ids:
        def revise(entries: Entries) -> tuple[Entries, Ids]:
            return _Revision(entries, bridge, slot, self._slots).of(seen, partial=partial)

        with suppress(StoreError):  # a newer release's store, which whoever needs it will report
            table = (store := self._opened()).table("hue_register", Entries)
            revised, ids = revise(stored := next(iter(table.all().values()), Entries()))
            if revised == stored or self.read_only:
                return ids
            with store.transaction(essential=True):
                record_id, stored = next(iter(table.all().items()), (store.next_id(), Entries()))
                revised, ids = revise(stored)
                table.put(record_id, revised)
            # What has left this bridge may be what has come to another.
            self._known.clear()
            return ids
        return revise(Entries())[1]


class _Revision:
    """Matches what one bridge shows now with the register's entries."""

    def __init__(self, entries: Entries, bridge: str, slot: str, slots: Collection[str]) -> None:
        self._things, self._bridge, self._slot, self._slots = dict(entries.things), bridge, slot, slots
        self._first = bridge if entries.first_bridge is None and not slot else entries.first_bridge
        self._suffix = "" if bridge == self._first else f"@{bridge}"
        self._is_new = all(thing.bridge != bridge for thing in entries.things.values())
        self._lasting: dict[str, str] = {}

    def of(self, seen: list[Thing], *, partial: bool) -> tuple[Entries, Ids]:
        self._match([thing for thing in seen if thing.kind != "group"])
        groups = [thing for thing in seen if thing.kind == "group"]
        self._match([replace(group, traits=tuple(self._lasting[i] for i in group.traits)) for group in groups])
        numbers = {i: number for number, i in self._lasting.items()}
        for i, thing in self._things.items():
            if thing.slot == self._slot and i not in numbers and not (partial and thing.kind == "sensor"):
                self._things[i] = replace(thing, present=False)
        are_plain = not self._suffix and all(i == number for i, number in numbers.items())
        entries = Entries(first_bridge=self._first, things=self._things)
        return entries, Ids(self._lasting, numbers, self._suffix, are_plain)

    def _match(self, seen: list[Thing]) -> None:
        free = {i: old for i, old in self._things.items() if not self._is_elsewhere(old)}
        rules: tuple[Callable[[Thing, Thing], bool], ...] = (_has_moved, _has_the_mark, _has_stayed, _was_made_again)
        for is_same in rules:
            for thing in (thing for thing in seen if thing.number not in self._lasting):
                if i := next((i for i, old in free.items() if is_same(old, thing) and old.kind == thing.kind), None):
                    self._lasting[thing.number] = i
                    old = free.pop(i)
                    self._things[i] = replace(thing, mark=thing.mark or old.mark)  # v1 alone shows no room's
        for thing in (thing for thing in seen if thing.number not in self._lasting):
            self._lasting[thing.number] = i = self._new_id(thing.number)
            self._things[i] = thing

    def _is_elsewhere(self, old: Thing) -> bool:
        return old.present and old.slot != self._slot and old.slot in self._slots

    def _new_id(self, number: str) -> str:
        """A latecomer's number may have been that of something deleted before the register began."""
        plain = number + self._suffix
        if plain not in self._things and (self._is_new or not local_id(number).isdecimal()):
            return plain
        return next(i for n in count(2) if (i := f"{plain}~{n}") not in self._things)


def _has_moved(old: Thing, new: Thing) -> bool:
    """A room has come to a new bridge with its lamps."""
    is_namesake = old.bridge != new.bridge and old.name == new.name
    return is_namesake and new.kind == "group" and not set(old.traits).isdisjoint(new.traits)


def _has_the_mark(old: Thing, new: Thing) -> bool:
    return bool(new.mark) and old.mark == new.mark


def _has_stayed(old: Thing, new: Thing) -> bool:
    """Without marks, it must have kept its number, and either its name or most of its traits."""
    marks_differ = old.mark and old.mark != new.mark and (new.mark or new.kind != "group")
    if (old.number, old.bridge) != (new.number, new.bridge) or not old.present or marks_differ:
        return False
    return old.name == new.name or 2 * len({*old.traits} & {*new.traits}) >= len({*old.traits, *new.traits})


def _was_made_again(old: Thing, new: Thing) -> bool:
    """A new "Kitchen" is the kitchen. Hardware with an address of its own is not its namesake."""
    is_namesake = (old.name, old.bridge) == (new.name, new.bridge)
    return is_namesake and (new.kind == "group" or (old.traits == new.traits and not (old.mark or new.mark)))


def _things_in(snapshot: Snapshot, bridge: str, slot: str) -> list[Thing]:
    home, lights, twins = snapshot.home, snapshot.lights, snapshot.v2.groups
    seen = [
        Thing(i, lamp.name, text(lights[i], "uniqueid").lower(), (text(lights[i], "modelid"),), bridge, slot)
        for i, lamp in home.devices.items()
    ]
    seen += [Thing(i, sensor.name, sensor.hardware_id or "", (), bridge, slot) for i, sensor in home.sensors.items()]
    for i, group in home.groups.items():
        twin, name = text(twins.get(local_id(i), {}), "id"), group.name + " (zone)" * group.is_zone
        seen.append(Thing(i, name, twin and f"{bridge}/{twin}", group.device_ids, bridge, slot))
    uses = Counter((thing.kind, thing.mark) for thing in seen)  # some emulators give all lamps one address
    return [thing if uses[thing.kind, thing.mark] == 1 else replace(thing, mark="") for thing in seen]
