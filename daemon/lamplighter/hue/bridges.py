"""Several bridges as one hub."""

from __future__ import annotations

import threading
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from concurrent import futures
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, TypeVar
from urllib.parse import urlsplit

from lamplighter.background import begun
from lamplighter.errors import UnavailableError
from lamplighter.home.commands import Command
from lamplighter.home.devices import Home, Sensor
from lamplighter.home.merging import merged
from lamplighter.house import Receipt, Territory
from lamplighter.hue.errors import NoAnswerError
from lamplighter.last_seen import silenced
from lamplighter.news import News

if TYPE_CHECKING:
    from lamplighter.hue.hub import HueHub

T = TypeVar("T")

PATIENCE_SECONDS = 1  # with the others, once one has answered
PROBE_SECONDS = 2


class Bridges:
    prefix = "hue"

    def __init__(self, hubs: Mapping[str, HueHub]) -> None:
        self._hubs = hubs  # by slot
        self._down: dict[str, str] = {}  # why. These are tried only in the background, until they answer
        self._lock = threading.Lock()
        self._closed = threading.Event()

    @property
    def is_live(self) -> bool:
        return all(hub.is_live for hub in self._hubs.values())

    def report_to(self, news: News) -> None:
        for hub in self._hubs.values():
            hub.report_to(news)

    def territory(self) -> Territory | None:
        known = {slot: hub.territory() for slot, hub in self._hubs.items()}
        if "" in known and known[""] is None:
            return None
        parts = list(filter(None, known.values()))
        return Territory(
            frozenset(filter(None, known)).union(*(part.bridge_ids for part in parts)),
            frozenset().union(*(part.sensor_addresses for part in parts)),
        )

    def read(self) -> Home:
        homes, outages = self._ask(lambda hub: hub.read())
        homes |= {slot: silenced(self._hubs[slot].recall(), outage) for slot, outage in outages.items()}
        return merged(_apart([homes[slot] for slot in self._hubs]))

    def check(self) -> bool:
        checks = [begun(hub.check) for hub in self._hubs.values()]
        return sum(check.result() for check in checks) > 0

    def recall(self) -> Home:
        return merged(_apart([hub.recall() for hub in self._hubs.values()]))

    def read_sensors(self) -> list[Sensor]:
        return [sensor for sensors in self._ask(lambda hub: hub.read_sensors())[0].values() for sensor in sensors]

    def send(self, commands: Sequence[Command]) -> list[Receipt]:
        shares: dict[HueHub, list[Command]] = defaultdict(list)
        hubs = list(self._hubs.values())
        for command in commands:  # any of them will say that it lacks a device that none has
            shares[next((hub for hub in hubs if hub.has(command.device.id)), hubs[0])].append(command)
        sends = [begun(partial(hub.send, own)) for hub, own in shares.items()]
        return [receipt for send in sends for receipt in send.result()]

    def close(self) -> None:
        self._closed.set()
        for hub in self._hubs.values():
            hub.close()

    def _ask(self, question: Callable[[HueHub], T]) -> tuple[dict[str, T], dict[str, str]]:
        """The answers and the outages, by slot. Raises `UnavailableError` only if none answers."""
        outages = dict(self._down)
        up = [slot for slot, hub in self._hubs.items() if slot not in outages or hub.is_live] or list(self._hubs)
        asked = {slot: begun(partial(question, self._hubs[slot])) for slot in up}
        next((answer for answer in futures.as_completed(asked.values()) if not answer.exception()), None)
        futures.wait(asked.values(), PATIENCE_SECONDS)
        answers = {}
        for slot, answer in asked.items():
            error = answer.exception() if answer.done() else NoAnswerError()
            if isinstance(error, UnavailableError):
                outages[slot] = self._note_down(slot, error)
            else:
                answers[slot] = answer.result()
                outages.pop(slot, None)
        if not answers:
            raise UnavailableError(" ".join(outages.values()))
        return answers, outages

    def _note_down(self, slot: str, error: UnavailableError) -> str:
        with self._lock:
            if slot not in self._down:
                begun(partial(self._probe, slot))
            return self._note(slot, error)

    def _note(self, slot: str, error: UnavailableError) -> str:
        place = f"The bridge at {urlsplit(self._hubs[slot].url).hostname} "
        self._down[slot] = why = str(error).replace("The bridge ", place, 1)
        return why

    def _probe(self, slot: str) -> None:
        while not self._closed.is_set():
            try:
                self._hubs[slot].read_sensors()
            except UnavailableError as error:
                with self._lock:
                    self._note(slot, error)
                self._closed.wait(PROBE_SECONDS)
            else:
                break
        with self._lock, suppress(KeyError):
            del self._down[slot]


def _apart(homes: list[Home]) -> list[Home]:
    """A lamp that was moved to another bridge lingers on the old one, and must not be taken for its twin."""
    seen: set[str | None] = set()
    parted = []
    for home in homes:
        copies = {i: replace(d, hardware_id=None) for i, d in home.devices.items() if d.hardware_id in seen}
        parted.append(replace(home, devices={**home.devices, **copies}))
        seen |= {device.hardware_id for device in home.devices.values() if device.hardware_id}
    return parted
