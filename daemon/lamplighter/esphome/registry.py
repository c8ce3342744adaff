"""The satellites that were added. Each is a file in the state folder, readable by its owner alone, for its key."""

from __future__ import annotations

from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal
from urllib.parse import quote

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from lamplighter.errors import LamplighterError, RefusalError
from lamplighter.home.devices import name_key
from lamplighter.private_files import write_private

PORT = 6053
MOST_SATELLITES = 32


class Satellite(BaseModel):
    model_config = ConfigDict(frozen=True)

    version: Literal[1] = 1
    name: str  # the device's own, which is its name in mDNS too
    mac: str
    model: str = ""
    host: str
    port: int = PORT
    room: str
    key: str | None = Field(None, repr=False)  # None for one without encryption
    key_is_ours: bool = False  # we set it, so nobody else has a copy
    # The service connects afresh whenever a record differs, and so takes back one that was added again.
    saved_at: datetime | None = None

    @property
    def origin(self) -> str:
        return f"satellite:{self.name}"

    @property
    def address(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return host if self.port == PORT else f"{host}:{self.port}"


class Registry:
    """Holds nothing in memory, so the service and the command line can use it at once."""

    def __init__(self, state_dir: Path) -> None:
        self.folder = state_dir / "satellites"

    def all(self) -> dict[str, Satellite]:
        """By name. A file that cannot be read is left out, and is among the `faults`."""
        return {one.name: one for one in map(_read, self._files()) if isinstance(one, Satellite)}

    def faults(self) -> list[str]:
        return [one for one in map(_read, self._files()) if isinstance(one, str)]

    def stamp(self) -> object:
        """Changes whenever a satellite is saved or removed."""
        with suppress(OSError):
            return [(status.st_ino, status.st_mtime_ns) for status in map(Path.stat, self._files())]
        return None

    def find(self, said: str) -> Satellite:
        """By its name, its address or its room."""
        every = self.all()
        found = [one for one in every.values() if name_key(said) in map(name_key, (one.name, one.address, one.room))]
        if said in every or len(found) == 1:
            return every.get(said) or found[0]
        if found:
            raise RefusalError(f"{said} has several satellites. Name one: {', '.join(one.name for one in found)}.")
        raise RefusalError(f"There is no satellite {said}. Those that were added: {', '.join(every) or 'none'}.")

    def save(self, satellite: Satellite) -> None:
        try:
            self.folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            saved = satellite.model_copy(update={"saved_at": datetime.now(UTC)})
            write_private(self._path(satellite), saved.model_dump_json(indent=2) + "\n")
        except OSError as error:
            raise LamplighterError(f"Cannot save the satellite in {self.folder}: {error.strerror}.") from None

    def delete(self, satellite: Satellite) -> None:
        try:
            self._path(satellite).unlink(missing_ok=True)
        except OSError as error:
            raise LamplighterError(f"Cannot delete {self._path(satellite)}: {error.strerror}.") from None

    def _path(self, satellite: Satellite) -> Path:
        return self.folder / f"{quote(satellite.name, safe='')}.json"

    def _files(self) -> list[Path]:
        return sorted(self.folder.glob("*.json"))


def _read(path: Path) -> Satellite | str | None:
    try:
        return Satellite.model_validate_json(path.read_bytes())
    except FileNotFoundError:
        return None
    except OSError as error:
        return f"Cannot read {path}: {error.strerror}. Run as the user who added it."
    except ValidationError:  # not quoted, since its text may hold the key
        return f"{path} is damaged, or from a later version. Delete it, and add the satellite again."
