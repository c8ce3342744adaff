"""The levels of lamps that were faded off. Some then report the minimum, and would come back on at that."""

from __future__ import annotations

import logging
import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from lamplighter.errors import LamplighterError
from lamplighter.home.commands import Command
from lamplighter.home.devices import SUNSET, Device
from lamplighter.hue.credentials import Record

log = logging.getLogger(__name__)

LOWEST_LEVEL = 0.5
SETTLING_SECONDS = 5  # for this long, another process may not have heard that the lamp is off


class StoredLevels(Record):
    file_name = "hue-levels.json"

    levels: dict[str, float]  # by device id


class FadedLevels:
    """On disk, since another process may be the one to switch the lamp on."""

    def __init__(self, state_dir: Path, slot: str) -> None:
        self._state_dir, self._slot = state_dir, slot
        self._unsaved: dict[str, float] | None = None

    def note(self, commands: Iterable[Command]) -> None:
        fading = (c.device for c in commands if c.fade_seconds and (c.on is False or c.effect == SUNSET))
        if levels := {lamp.id: lamp.state.level for lamp in fading if lamp.state.level}:
            self._store(self._load() | levels)

    def restored(self, lamps: Mapping[str, Device]) -> dict[str, Device]:
        """Those that are off at the minimum, each with its earlier level. One that is on again is forgotten."""
        levels = self._load()
        lit = {i for i in levels if i in lamps and lamps[i].state.on and lamps[i].state.effect != SUNSET}
        if lit and self._is_settled():
            self._store({i: level for i, level in levels.items() if i not in lit})
        off = (lamps[i] for i in levels if i in lamps and not lamps[i].state.on)
        lowest = (lamp for lamp in off if (lamp.state.level or 0) < LOWEST_LEVEL)
        return {lamp.id: replace(lamp, state=replace(lamp.state, level=levels[lamp.id])) for lamp in lowest}

    def _is_settled(self) -> bool:
        with suppress(OSError):
            return abs(time.time() - StoredLevels.path(self._state_dir, self._slot).stat().st_mtime) > SETTLING_SECONDS
        return True

    def _load(self) -> dict[str, float]:
        if self._unsaved is not None:
            return self._unsaved
        with suppress(LamplighterError):
            if stored := StoredLevels.load(self._state_dir, self._slot):
                return stored.levels
        return {}

    def _store(self, levels: dict[str, float]) -> None:
        try:
            StoredLevels(levels=levels).save(self._state_dir, self._slot)
            self._unsaved = None
        except OSError as error:
            log.warning("Could not store the levels of faded lamps: %s", error)
            self._unsaved = levels
