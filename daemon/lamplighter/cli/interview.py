"""Each step of `lamplighter setup`. An answer is saved at once, so a set-up that is cut short loses nothing."""

from __future__ import annotations

import os
import re
import subprocess
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar
from zoneinfo import available_timezones

import typer
from tzlocal import get_localzone_name

from lamplighter.cli.doctor import show
from lamplighter.cli.pair import pair_with_bridge
from lamplighter.cli.wiring import open_house
from lamplighter.config.editing import Value, edit_config
from lamplighter.errors import LamplighterError
from lamplighter.health.sound import check_microphone, check_speaker
from lamplighter.health.system import find_service
from lamplighter.home.devices import Home
from lamplighter.hue.credentials import Pairing
from lamplighter.hue.pairing import bridge_url
from lamplighter.legible import legible, legible_name
from lamplighter.voice.devices import CARD_NUMBER, Role, audio_devices, choose

T = TypeVar("T")

OLD_ZONE_FILE = Path("/etc/timezone")  # timedatectl leaves it stale, and tzlocal then warns at every start
DEGREES = r"([-+]?\d+(?:\.\d+)?)\s*°?\s*"


class Interview:
    def __init__(self, path: Path, *, asking: bool) -> None:
        self.path, self._asking = path, asking
        self._config = edit_config(path, {})
        self._home: Home | None = None

    def bridge(self, address: str | None, wait: int) -> None:
        """A pairing that exists is kept, unless the owner names another bridge or asks to pair again."""
        config = self._config
        paired = (config.state_dir / Pairing.file_name).exists() or bool(config.hue.key or config.homeassistant.url)
        if paired:
            self._read_home()
            if address and not (self._home and self._is_paired_with(address)):
                paired = False
            elif not self._home and self._asking:
                paired = not typer.confirm("Pair again?")
        while not paired:
            try:
                pair_with_bridge(config, address, wait)
            except LamplighterError as error:
                if not self._asking:
                    raise
                typer.echo(error)
                address = typer.prompt("The bridge's address, or Enter to look again", "", show_default=False) or None
            else:
                paired = True
                self._read_home()

    def room(self, given: str | None) -> None:
        home = self._home

        def named(typed: str) -> str:
            text = legible_name(typed)
            if home is None:
                return text
            if group := home.group_named(text):
                return group.name
            raise LamplighterError(f"There is no room called {text}. Choose from: {', '.join(names)}.")

        names = [room.name for room in home.rooms] if home else []
        room = named(given) if given else self._pick("Which room is this in?", names, self._config.room, named)
        if room:
            self._save({"room": room})

    def device(self, role: Role, given: str | None, sound_check: bool) -> None:
        devices = audio_devices(role)
        offered = [device.name for device in devices if device.usable]

        def named(text: str) -> str:
            return CARD_NUMBER.sub("", choose(devices, role, text).name)

        if given:  # as given, since a script may run before the device is plugged in
            self._save({f"audio.{role}": given})
        while True:
            current = getattr(self._config.audio, role)
            if not given and (name := self._pick(f"Which {role}?", offered, current, named)):
                self._save({f"audio.{role}": name})
            if not sound_check or self._sounds_right(role) or not (self._asking and offered):
                return
            if not typer.confirm(f"Try the {role} again, or another?", default=True):
                return
            given = None

    def location(self, given: tuple[float, float] | None) -> None:
        now = self._config.location
        current = None if now.latitude is None else f"{now.latitude}, {now.longitude}"
        question = "Latitude and longitude, for sunset and weather routines, as in 51.5, -0.12"
        if place := given or self._ask(question, current, coordinates):
            self._save({"location.latitude": place[0], "location.longitude": place[1]})

    def time_zone(self, given: str | None) -> None:
        try:
            current = get_localzone_name()
        except (LookupError, ValueError):
            current = None
        zone = given or self._ask("Time zone", current, zone_named)
        if zone and zone != current:
            sudo = ["sudo"] if os.geteuid() else []
            command = [*sudo, "timedatectl", "set-timezone", zone]
            try:
                subprocess.run(command, check=True)
                if OLD_ZONE_FILE.exists():
                    subprocess.check_output([*sudo, "tee", OLD_ZONE_FILE], input=f"{zone}\n", text=True)
            except (OSError, subprocess.CalledProcessError):
                raise LamplighterError(f"The time zone could not be set. Run `{' '.join(command)}`.") from None

    def _read_home(self) -> None:
        try:
            with closing(open_house(self._config)) as house:
                self._home = house.read()
        except LamplighterError as error:
            typer.echo(error)

    def _is_paired_with(self, address: str) -> bool:
        folder = self._config.state_dir
        pairings = [Pairing.load(folder, slot) for slot in ("", *Pairing.further_slots(folder))]
        urls = [url for url in (self._config.hue.url, *(pairing.url for pairing in pairings if pairing)) if url]
        return bridge_url(address).partition("://")[2] in [url.partition("://")[2] for url in urls]

    def _sounds_right(self, role: Role) -> bool:
        audio, service = self._config.audio, find_service()
        if role == "speaker":
            show(check := check_speaker(audio.speaker, service))
            return check.ok and (not self._asking or typer.confirm("Did you hear it?", default=True))
        if self._asking:
            typer.echo("Say a few words, from where you will usually be...")
        show(check := check_microphone(audio.microphone, service, spoken_to=self._asking))
        return check.ok

    def _pick(self, question: str, options: list[str], current: str | None, named: Callable[[str], str]) -> str | None:
        if not (self._asking and options):
            return None
        numbered = {str(number): option for number, option in enumerate(options, 1)}
        for number, option in numbered.items():
            typer.echo(f"{number:>3}  {legible(option)}")
        return self._ask(f"{question} Give its number or name", current, lambda text: named(numbered.get(text, text)))

    def _ask(self, question: str, current: str | None, understood: Callable[[str], T]) -> T | None:
        """None leaves things as they are."""
        hint = f"keeps {current}" if current else "skips"
        while self._asking and (text := typer.prompt(f"{question} (Enter {hint})", "", show_default=False).strip()):
            try:
                return understood(text)
            except LamplighterError as error:
                typer.echo(error)
        return None

    def _save(self, changes: dict[str, Value]) -> None:
        self._config = edit_config(self.path, changes)


def coordinates(text: str) -> tuple[float, float]:
    """As a map gives them: "51.5, -0.12" or "51.5° N, 0.12° W"."""
    plain = text.strip(" ()").upper().replace("\u2212", "-")
    if match := re.fullmatch(rf"{DEGREES}([NS]?)(?:\s*[,;]\s*|\s+){DEGREES}([EW]?)", plain):
        latitude = -abs(float(match[1])) if match[2] == "S" else float(match[1])
        longitude = -abs(float(match[3])) if match[4] == "W" else float(match[3])
        if abs(latitude) <= 90 and abs(longitude) <= 180:
            return latitude, longitude
    raise LamplighterError("A location is a latitude and a longitude in degrees, such as 51.5, -0.12.")


def zone_named(text: str) -> str:
    """By its full name or its city, in any case."""
    wanted, zones = "_".join(text.lower().split()), sorted(available_timezones(), key=lambda zone: (len(zone), zone))
    if found := [z for z in zones if z.lower() == wanted] or [z for z in zones if z.lower().endswith(f"/{wanted}")]:
        return found[0]
    raise LamplighterError(f"There is no time zone {text}. `timedatectl list-timezones` lists them.")
