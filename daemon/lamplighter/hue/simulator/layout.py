"""What an owner does in the Hue app: adds and removes lamps, rooms and sensors."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from lamplighter.hue.simulator import datastore
from lamplighter.hue.simulator.api import Api
from lamplighter.hue.simulator.datastore import Json, find
from lamplighter.hue.simulator.v2.routes import V2Api


class Layout:
    """Whatever is added takes the lowest free number, and has an address of its own."""

    _api: Api
    _serial: int
    v2: V2Api
    _batches = count()

    def add_lamp(self, name: str, kind: str, room: str) -> None:
        with self._editing() as store:
            number = datastore.add_light(store, name, kind, self._serial, self._next_batch())
            store["groups"][find(store["groups"], room)]["lights"].append(number)

    def remove_lamp(self, name: str) -> None:
        with self._editing() as store:
            del store["lights"][number := find(store["lights"], name)]
            for holder in (*store["groups"].values(), *store["scenes"].values()):
                holder["lights"] = [i for i in holder["lights"] if i != number]
                holder.get("lightstates", {}).pop(number, None)

    def add_room(self, name: str) -> None:
        with self._editing() as store:
            self.v2.home.generations[datastore.add_room(store, name, [])] += 1

    def remove_room(self, name: str) -> None:
        """Its scenes go with it, and its lamps stay."""
        with self._editing() as store:
            del store["groups"][number := find(store["groups"], name)]
            store["scenes"] = {key: scene for key, scene in store["scenes"].items() if scene.get("group") != number}
            _unlink(store, f"/groups/{number}")

    def add_motion_sensor(self, name: str, room: str) -> None:
        with self._editing() as store:
            datastore.add_motion_sensor(store, name, room, self._serial, self._next_batch())

    def remove_sensor(self, name: str) -> None:
        with self._editing() as store:
            mac = store["sensors"][number := find(store["sensors"], name)]["uniqueid"].partition("-")[0]
            store["sensors"] = {n: s for n, s in store["sensors"].items() if not s.get("uniqueid", "").startswith(mac)}
            _unlink(store, f"/sensors/{number}")

    def _next_batch(self) -> int:
        return 16 + next(self._batches) % 240

    @contextmanager
    def _editing(self) -> Iterator[Json]:
        with self._api.lock:
            yield self._api.store
            self.v2.events.publish()


def _unlink(store: Json, path: str) -> None:
    store["resourcelinks"] = {n: link for n, link in store["resourcelinks"].items() if path not in link["links"]}
