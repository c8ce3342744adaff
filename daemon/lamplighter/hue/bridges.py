"""Several bridges as one hub. The first keeps its plain ids; each other's end in `@` and its own id."""

from __future__ import annotations

import threading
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
from lamplighter.home.renaming import Renaming
from lamplighter.house import Receipt, Territory
from lamplighter.hue.errors import NoAnswerError
from lamplighter.news import News

if TYPE_CHECKING:
    from lamplighter.hue.hub import HueHub

T = TypeVar("T")

PATIENCE_SECONDS = 1  # with the others, once one has answered
PROBE_SECONDS = 2
INWARD = Renaming(lambda i: i.partition("@")[0])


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
        for slot, hub in self._hubs.items():
            hub.report_to(_Relay(news, _outward(slot)))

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
        return replace(merged(_apart([_outward(s).home(home) for s, home in homes.items()])), outages=outages)

    def read_sensors(self) -> list[Sensor]:
        answers = self._ask(lambda hub: hub.read_sensors())[0]
        return [_outward(slot).sensor(sensor) for slot, sensors in answers.items() for sensor in sensors]

    def send(self, commands: Sequence[Command]) -> list[Receipt]:
        shares = {slot: [c for c in commands if c.device.id.partition("@")[2] == slot] for slot in self._hubs}
        sends = [begun(partial(self._send, slot, own)) for slot, own in shares.items() if own]
        return [receipt for send in sends for receipt in send.result()]

    def close(self) -> None:
        self._closed.set()
        for hub in self._hubs.values():
            hub.close()

    def _send(self, slot: str, commands: list[Command]) -> list[Receipt]:
        receipts = self._hubs[slot].send([INWARD.command(command) for command in commands])
        return [
            Receipt(command.device, _outward(slot).state(receipt.after), receipt.error)
            for command, receipt in zip(commands, receipts, strict=True)
        ]

    def _ask(self, question: Callable[[HueHub], T]) -> tuple[dict[str, T], tuple[str, ...]]:
        """Raises `UnavailableError` only if none answers."""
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
        return answers, tuple(outages.values())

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


class _Relay(News):
    def __init__(self, news: News, renaming: Renaming) -> None:
        super().__init__()
        self._news, self._renaming = news, renaming

    def tell(self, sensor: Sensor | None = None) -> None:
        self._news.tell(sensor and self._renaming.sensor(sensor))


def _outward(slot: str) -> Renaming:
    return Renaming(lambda i: f"{i}@{slot}" if slot else i)


def _apart(homes: list[Home]) -> list[Home]:
    """A lamp that was moved to another bridge lingers on the old one, and must not be taken for its twin."""
    seen: set[str | None] = set()
    parted = []
    for home in homes:
        copies = {i: replace(d, hardware_id=None) for i, d in home.devices.items() if d.hardware_id in seen}
        parted.append(replace(home, devices={**home.devices, **copies}))
        seen |= {device.hardware_id for device in home.devices.values() if device.hardware_id}
    return parted
