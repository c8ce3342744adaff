"""Adds and removes satellites, and sets their keys."""

from __future__ import annotations

import asyncio
import base64
import binascii
import re
import secrets
from contextlib import suppress
from urllib.parse import urlsplit

from aioesphomeapi.core import (
    ZERO_NOISE_PSK,
    EncryptionPlaintextAPIError,
    InvalidEncryptionKeyAPIError,
    RequiresEncryptionAPIError,
)
from aioesphomeapi.model import DeviceInfo, VoiceAssistantFeature

from lamplighter.errors import RefusalError, UnavailableError
from lamplighter.esphome.client import CONNECT_SECONDS, FAILURES, connected, explain
from lamplighter.esphome.discovery import discover
from lamplighter.esphome.registry import MOST_SATELLITES, PORT, Registry, Satellite
from lamplighter.house import House
from lamplighter.legible import legible_name

KEY_BYTES = 32
KEY_TAKES_SECONDS = 0.4  # the firmware starts to use a new one a moment after it has agreed
MAX_NAME_CHARACTERS = 64
NEEDED = VoiceAssistantFeature.API_AUDIO | VoiceAssistantFeature.ANNOUNCE
RESET = "reset it (on a Voice PE, hold the button for 22 seconds)"
UNENCRYPTED = "It has no encryption, so what it hears crosses your network as it is."


class KeyNeededError(RefusalError):
    def __init__(self) -> None:
        super().__init__(
            "It already has an encryption key, from its configuration or from Home Assistant. "
            f"Give that key, or {RESET}."
        )


def add(
    registry: Registry, address: str, room: str, key: str | None = None, interface: str | None = None
) -> tuple[Satellite, str]:
    """Also returns what there is to say of its encryption. Adding one again mends its address, room or key."""
    host, port = _split(address)
    if host.endswith(".local"):  # which may also stand for a link-local IPv6 address, where no reply can be fetched
        named = (found for found in discover(interface) if f"{found.name}.local".lower() == host)
        host = next((found.host for found in named), host)
    try:
        return asyncio.run(_add(registry, host, port, room, _checked(key) if key else None))
    except FAILURES as error:
        raise UnavailableError(f"The satellite was not added. {explain(error, address.strip())}") from None


def remove(registry: Registry, satellite: Satellite) -> str:
    """A key of ours is taken off it, or nothing else could ever use it."""
    note = f"Removed {satellite.name} from {satellite.room}."
    if satellite.key_is_ours:
        try:
            cleared = asyncio.run(_set_key(satellite, satellite.key, ""))
        except FAILURES:
            cleared = False
        note += " Its key is cleared." if cleared else f" Its key could not be cleared. To use it again, {RESET}."
    registry.delete(satellite)
    return note


def room_called(name: str, house: House | None) -> str:
    """As the home spells it. If the home cannot be read, as it was given."""
    if not 0 < len(name := legible_name(name)) <= MAX_NAME_CHARACTERS:
        raise RefusalError(f"A room's name has 1 to {MAX_NAME_CHARACTERS} characters.")
    with suppress(UnavailableError):
        if house and (group := (home := house.read()).group_named(name)):
            return group.name
        if house and not home.outages:
            known = ", ".join(sorted(room.name for room in home.rooms)) or "none"
            raise RefusalError(f'There is no room called "{name}". The rooms are: {known}.')
    return name


def problem_with(satellite: Satellite) -> str | None:
    """Not while the service drives it: linux-voice-assistant sends its wake-ups to whoever connected last."""
    try:
        asyncio.run(_ask(satellite.host, satellite.port, satellite.key, satellite.name))
    except RefusalError as error:
        return str(error)
    except FAILURES as error:
        return explain(error, satellite.address)
    return None


async def _add(registry: Registry, host: str, port: int, room: str, key: str | None) -> tuple[Satellite, str]:
    known = registry.all()
    device, key = await _get_in(host, port, key, list(known.values()))
    name, mac = device.name, _digits(device.mac_address)
    if not 0 < len(name) <= MAX_NAME_CHARACTERS or name != legible_name(name) or name.startswith("."):
        raise RefusalError("That device gives no usable name. Set one in its configuration.")
    if (earlier := known.get(name)) and earlier.mac != mac:
        raise RefusalError(f"Another satellite is called {name}, in {earlier.room}. Rename one, or remove that one.")
    if not earlier and len(known) >= MOST_SATELLITES:
        raise RefusalError(f"There can be {MOST_SATELLITES} satellites at most. Remove one first.")
    satellite = Satellite(name=name, mac=mac, model=legible_name(device.model), host=host, port=port, room=room)
    if key not in (None, ZERO_NOISE_PSK):
        ours = bool(earlier and earlier.key_is_ours and earlier.key == key)
        registry.save(satellite := satellite.model_copy(update={"key": key, "key_is_ours": ours}))
        return satellite, "The connection is encrypted."
    if not device.api_encryption_supported:
        registry.save(satellite)
        return satellite, UNENCRYPTED
    return await _encrypt(registry, satellite, ZERO_NOISE_PSK if device.api_encryption_provisionable else None)


async def _get_in(host: str, port: int, key: str | None, known: list[Satellite]) -> tuple[DeviceInfo, str | None]:
    """Plain text comes first, since a device that has no encryption may not even refuse it."""
    try:
        device = await _ask(host, port, None)
    except RequiresEncryptionAPIError:
        pass
    else:
        if key:
            raise RefusalError("That device has no encryption key, so it is not the one that the key is for.")
        return device, None
    try:
        return await _ask(host, port, key or ZERO_NOISE_PSK), key or ZERO_NOISE_PSK
    except (InvalidEncryptionKeyAPIError, EncryptionPlaintextAPIError) as error:
        if key:
            raise RefusalError("That is not its key. Copy it again, from its configuration.") from None
        name = getattr(error, "received_name", None)
    for kept in (one.key for one in known if one.name == name and one.key):
        with suppress(InvalidEncryptionKeyAPIError):
            return await _ask(host, port, kept), kept
    raise KeyNeededError


async def _encrypt(registry: Registry, satellite: Satellite, way_in: str | None) -> tuple[Satellite, str]:
    key = base64.b64encode(secrets.token_bytes(KEY_BYTES)).decode()
    # Saved first: a key that only the device has would lock everyone out.
    registry.save(satellite := satellite.model_copy(update={"key": key, "key_is_ours": True}))
    try:
        is_set = await _set_key(satellite, way_in, key)
    except FAILURES:
        raise UnavailableError(f"{satellite.name} was cut off while it was given its key. Add it again.") from None
    if not is_set:
        registry.delete(satellite)
        raise RefusalError(f"{satellite.name} refused an encryption key. Restart it, and add it again at once.")
    await asyncio.sleep(KEY_TAKES_SECONDS)
    registry.save(satellite)  # a running service tries again at once
    exposed = "" if way_in else " Its firmware is old, so the key crossed your network once as it is."
    return satellite, f"It has been given an encryption key.{exposed}"


async def _set_key(satellite: Satellite, present: str | None, key: str) -> bool:
    async with connected(satellite.host, satellite.port, present, satellite.name) as client:
        return await client.noise_encryption_set_key(key.encode())


async def _ask(host: str, port: int, key: str | None, name: str | None = None) -> DeviceInfo:
    async with connected(host, port, key, name) as client, asyncio.timeout(CONNECT_SECONDS):
        device = await client.device_info()
        if (await client.device_capabilities_compat(device)).voice_assistant.feature_flags & NEEDED != NEEDED:
            raise RefusalError(
                "That device is no voice satellite that can announce. It needs a microphone and a media player."
            )
        return device


def _split(address: str) -> tuple[str, int]:
    said = re.sub(r"^\w+://", "", address.strip()).rstrip("/")
    with suppress(ValueError):
        parts = urlsplit(f"//[{said}]" if said.count(":") > 1 and "[" not in said else f"//{said}")
        if (
            parts.netloc.strip("[]") == said.strip("[]")
            and re.fullmatch(r"[a-z0-9_:%-]{1,63}(\.[a-z0-9_-]{1,63})*\.?", parts.hostname or "")
            and "@" not in said
        ):
            return str(parts.hostname), parts.port or PORT
    raise RefusalError("That is no address. Give a host, such as 192.168.1.40 or kitchen.local, and a port if need be.")


def _checked(key: str) -> str:
    """As it is copied from a YAML file, quotes and all."""
    with suppress(binascii.Error, ValueError):
        if len(raw := base64.b64decode(key.strip().strip("\"'"), validate=True)) == KEY_BYTES and any(raw):
            return base64.b64encode(raw).decode()
    raise RefusalError('That is no encryption key. One has 44 characters, and ends with "=".')


def _digits(mac: str) -> str:
    return re.sub(r"[^0-9a-f]", "", mac.lower())
