"""What a bridge forgets about the fades that we asked for."""

from __future__ import annotations

import logging
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from pydantic import Field

from lamplighter.errors import LamplighterError
from lamplighter.home.commands import Command
from lamplighter.home.devices import SUNSET, Device
from lamplighter.hue.credentials import Record

log = logging.getLogger(__name__)

LOWEST_LEVEL = 0.5
SETTLING_SECONDS = 5  # for this long, another process may not have heard that the lamp is off
LONG_SECONDS = 10
LAG_SECONDS = 45  # levels on the way are told about every 20 seconds
SAME_LEVEL = 3  # percent


class Fade(NamedTuple):
    start: float
    target: float
    began: float  # by the monotonic clock, which all processes share
    seconds: float

    def is_over(self, now: float) -> bool:
        return not 0 <= now - self.began <= self.seconds + LAG_SECONDS

    def explains(self, level: float, now: float) -> bool:
        shares = (min(1, max(0, (at - self.began) / self.seconds)) for at in (now - LAG_SECONDS, now))
        low, high = sorted(self.start + (self.target - self.start) * share for share in shares)
        return not self.is_over(now) and low - SAME_LEVEL <= level <= high + SAME_LEVEL


class StoredFades(Record):
    """By device id."""

    file_name = "hue-levels.json"

    levels: dict[str, float] = Field(default_factory=dict)  # before a fade to off, after which some report the minimum
    fades: dict[str, Fade] = Field(default_factory=dict)  # whose levels on the way would look like a person's change


class Fades:
    """On disk, since another process may be the next to read the lamp."""

    def __init__(self, state_dir: Path, slot: str, clock: Callable[[], float]) -> None:
        self._state_dir, self._slot, self._clock = state_dir, slot, clock
        self._unsaved: StoredFades | None = None

    def note(self, commands: Iterable[Command]) -> None:
        stored, now = self._load(), self._clock()
        levels, fades = dict(stored.levels), {i: fade for i, fade in stored.fades.items() if not fade.is_over(now)}
        for command in commands:
            i, state, seconds = command.device.id, command.device.state, command.fade_seconds or 0
            if command.on is False or command.effect == SUNSET:
                fades.pop(i, None)
                if state.on:  # the level before an earlier fade no longer holds
                    levels.pop(i, None)
                levels |= {i: state.level} if seconds and state.level else {}
            elif command.level and seconds >= LONG_SECONDS:
                fades[i] = Fade((state.on and state.level) or 0, command.level, now, seconds)
            elif command.level:
                fades.pop(i, None)
        if (levels, fades) != (stored.levels, stored.fades):
            self._store(StoredFades(levels=levels, fades=fades))

    def corrected(self, lamps: Mapping[str, Device]) -> dict[str, Device]:
        """Those that are off at the minimum, with their earlier level, and those in a fade, with its target."""
        stored, now = self._load(), self._clock()
        levels = stored.levels
        lit = {i for i in levels if i in lamps and lamps[i].state.on and lamps[i].state.effect != SUNSET}
        if lit and self._is_settled():
            self._store(stored.model_copy(update={"levels": {i: v for i, v in levels.items() if i not in lit}}))
        found = {}
        for i in lamps.keys() & {*levels, *stored.fades}:
            state, fade = lamps[i].state, stored.fades.get(i)
            if i in levels and not state.on and (state.level or 0) < LOWEST_LEVEL:
                found[i] = replace(lamps[i], state=replace(state, level=levels[i]))
            elif fade and state.on and fade.explains(state.level or 0, now):
                found[i] = replace(lamps[i], state=replace(state, fading_to=fade.target))
        return found

    def _is_settled(self) -> bool:
        with suppress(OSError):
            return abs(time.time() - StoredFades.path(self._state_dir, self._slot).stat().st_mtime) > SETTLING_SECONDS
        return True

    def _load(self) -> StoredFades:
        with suppress(LamplighterError):
            return self._unsaved or StoredFades.load(self._state_dir, self._slot) or StoredFades()
        return StoredFades()

    def _store(self, fades: StoredFades) -> None:
        try:
            fades.save(self._state_dir, self._slot)
            self._unsaved = None
        except OSError as error:
            log.warning("Could not store the levels of faded lamps: %s", error)
            self._unsaved = fades
