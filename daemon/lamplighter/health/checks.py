"""Checks that are safe inside the running service: none opens the microphone, makes a sound or writes."""

from __future__ import annotations

import difflib
import shutil
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from zoneinfo import ZoneInfoNotFoundError

from tzlocal import get_localzone

from lamplighter.config import Config, Models
from lamplighter.errors import LamplighterError
from lamplighter.home.devices import Home
from lamplighter.house import House, Hub
from lamplighter.routines.book import RoutineBook
from lamplighter.store import Store, StoreError
from lamplighter.voice.status import Phase, Status
from lamplighter_models.catalog import DEFAULT_MODELS, ModelError, locate, verify

LOW_DISK_BYTES = 50_000_000


@dataclass(frozen=True, slots=True)
class Check:
    """`doctor --json` prints these fields."""

    name: str
    ok: bool
    detail: str
    remedy: str | None = None

    @classmethod
    def failed(cls, name: str, error: object, otherwise: str) -> Check:
        """From one of our messages, which give the cause first and then, mostly, the remedy."""
        cause, _, remedy = str(error).partition(". ")
        return cls(name, False, f"{cause.rstrip('.')}.", remedy or otherwise)


def service_checks(config: Config, house: House, book: RoutineBook, status: Status) -> list[Check]:
    """Blocks for a few seconds if a hub is silent."""
    machine = [check_models(config.models), check_audio(status), *check_hubs(house, config.room), check_clock()]
    return [*machine, check_store(book.store), *check_routines(book)]


def check_routines(book: RoutineBook) -> list[Check]:
    """One for each routine that cannot fire."""
    with suppress(StoreError):  # which is the store's own check
        book.look_at_the_home()
        return [Check("routine", False, f"{one.description}.", one.problem) for one in book.list() if one.problem]
    return []


def models_in_use(settings: Models) -> list[str]:
    """The default models, with the owner's choices in their place."""
    stock = Models()
    chosen: dict[str, str | None] = {
        stock.whisper: settings.whisper,
        stock.voice: settings.voice,
    }
    chosen["planner"] = None if settings.llm else "planner"
    names = [*(chosen.get(name, name) for name in DEFAULT_MODELS), settings.careful_whisper]
    return list(filter(None, names))


def check_models(settings: Models, *, every_byte: bool = False) -> Check:
    names, faults = models_in_use(settings), []
    for name in names:
        try:
            (verify if every_byte else locate)(name, settings.folder)
        except ModelError as error:
            faults.append(Check.failed("models", error, ""))
    if len(faults) > 1:
        return Check("models", False, " ".join(f.detail for f in faults), "Run `lamplighter models fetch`.")
    if faults:
        return faults[0]
    if settings.llm and not _is_gguf(settings.llm):
        return Check("models", False, f"{settings.llm} is not a readable GGUF file.", "Correct or remove models.llm.")
    return Check("models", True, ", ".join(names))


def check_wake_words(config: Config) -> Check:
    from lamplighter.voice.wake_words import words_of

    try:
        words = words_of(config)
    except LamplighterError as error:
        return Check.failed("wake", error, "Correct wake.word in the config.")
    if fault := next((word.fault for word in words if word.fault), None):
        return Check.failed("wake", fault, "")
    return Check("wake", True, ", ".join(word.phrase for word in words))


def check_audio(status: Status) -> Check:
    if status.problem:
        return Check.failed("audio", status.problem, "Run `lamplighter doctor`.")
    if status.phase is Phase.NO_MICROPHONE:  # on purpose: one that is missing is a problem
        return Check("audio", True, "Running without a microphone.")
    return Check("audio", True, "Muted." if status.phase is Phase.MUTED else "Listening.")


def check_hubs(house: House, room: str | None) -> list[Check]:
    if not house.hubs:
        return [Check("bridge", False, "No bridge is paired.", "Run `lamplighter pair`.")]
    checks, homes = zip(*map(_check_hub, house.hubs), strict=True)
    if not all(homes):
        return list(checks)
    unprotected = [_never_touch_fault(name, homes) for name in house.unprotected(homes)]
    return [*checks, *([_check_room(room, homes)] if room else []), *unprotected]


def check_clock(now: datetime | None = None) -> Check:
    try:
        zone = get_localzone()
    except (ZoneInfoNotFoundError, ValueError):
        return Check("clock", False, "The time zone is unknown.", "Run `sudo timedatectl set-timezone ZONE`.")
    now = now or datetime.now(UTC)
    reading = f"{now.astimezone(zone):%a %d %b %Y, %H:%M} ({zone})"
    # A Pi without a network starts from the time at which it was last shut down, or from its image's date.
    if now.timestamp() < Path(__file__).stat().st_mtime - 24 * 3600:
        detail = f"It reads {reading}, which is before lamplighter was installed."
        return Check("clock", False, detail, "Run `sudo timedatectl set-ntp true`, or set the time by hand.")
    return Check("clock", True, reading)


def check_store(store: Store) -> Check:
    if problem := store.problem():
        return Check.failed("store", problem, f"Check that {store.folder} is writable, and has room.")
    if damaged := store.set_aside():
        detail = f"A damaged store was set aside as {damaged[-1]}, and what could be read of it was kept."
        return Check("store", False, detail, "Look over your routines and looks, then delete that file.")
    if store.folder.is_dir() and (free := shutil.disk_usage(store.folder).free) < LOW_DISK_BYTES:
        return Check("store", False, f"{store.folder} has only {free / 1e6:.0f} MB free.", "Free some space.")
    return Check("store", True, str(store.folder))


def _check_hub(hub: Hub) -> tuple[Check, Home | None]:
    name = "bridge" if hub.prefix == "hue" else "homeassistant"
    try:
        home = hub.read()
    except LamplighterError as error:
        return Check.failed(name, error, "Check that it is running, and its address and key in the config."), None
    if home.outages:  # one of several bridges
        return Check.failed(name, " ".join(home.outages), "Check that it is running."), None
    detail = f"Devices: {len(home.devices)}. Rooms: {len(home.rooms)}."
    if name == "bridge" and hub.is_live:
        detail += " Changes arrive as they happen."
    # Lamps are cut at the wall every day, so this is news and not a failure.
    if unreachable := [device.name for device in home.devices.values() if not device.state.reachable]:
        detail += f" Unreachable: {', '.join(unreachable)}."
    return Check(name, True, detail), home


def _check_room(room: str, homes: tuple[Home, ...]) -> Check:
    if any(home.group_named(room) for home in homes):
        return Check("room", True, room)
    known = ", ".join(sorted({group.name for home in homes for group in home.groups.values()}))
    remedy = f"Set room in the config to one of: {known}." if known else "Make a room in the Hue app."
    return Check("room", False, f"The home has no room called {room}.", remedy)


def _never_touch_fault(name: str, homes: tuple[Home, ...]) -> Check:
    near = difflib.get_close_matches(name, [device.name for home in homes for device in home.devices.values()], n=1)
    remedy = f"Did you mean {near[0]}? Correct" if near else "Copy the name from `lamplighter devices` into"
    detail = f"No device is called {name}, so that entry protects nothing."
    return Check("never_touch", False, detail, f"{remedy} devices.never_touch in the config.")


def _is_gguf(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(4) == b"GGUF"
    except OSError:
        return False
