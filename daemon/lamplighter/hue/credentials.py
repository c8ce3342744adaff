"""What is kept about each bridge in the state folder, readable by its owner alone."""

from __future__ import annotations

from pathlib import Path
from typing import ClassVar, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from lamplighter.errors import LamplighterError
from lamplighter.last_seen import LastSeen
from lamplighter.private_files import write_private


class Record(BaseModel):
    """`slot` is empty for the first bridge, and its id for each further one."""

    model_config = ConfigDict(frozen=True, ser_json_bytes="base64", val_json_bytes="base64")
    file_name: ClassVar[str]

    version: Literal[1] = 1

    @classmethod
    def path(cls, state_dir: Path, slot: str = "") -> Path:
        return state_dir / (cls.file_name.replace(".json", f".{slot}.json") if slot else cls.file_name)

    @classmethod
    def load(cls, state_dir: Path, slot: str = "") -> Self | None:
        path = cls.path(state_dir, slot)
        try:
            return cls.model_validate_json(path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise LamplighterError(f"Cannot read {path}: {error.strerror}. Run as the user who paired.") from None
        except ValidationError:  # not chained, since its text may hold the key
            raise LamplighterError(f"{path} is damaged, or from a later version. Run lamplighter pair.") from None

    def save(self, state_dir: Path, slot: str = "") -> None:
        """All or nothing. Raises `OSError`."""
        write_private(self.path(state_dir, slot), self.model_dump_json(indent=2) + "\n")


class Pin(Record):
    url: str
    certificate_sha256: str | None  # None for a bridge without HTTPS
    certificate: bytes = Field(b"", repr=False)  # by which a renewed one is judged


class Pairing(Pin):
    file_name = "hue.json"

    bridge_id: str
    key: str = Field(repr=False)

    @classmethod
    def further_slots(cls, state_dir: Path) -> list[str]:
        return sorted(path.name.split(".")[1] for path in state_dir.glob(cls.path(state_dir, "?" * 16).name))


class FirstSight(Pin):
    """The certificate first seen at a `hue.url` from the config."""

    file_name = "hue-certificate.json"


def last_seen_of(state_dir: Path, slot: str, *, read_only: bool = False) -> LastSeen:
    return LastSeen(state_dir, f"hue.{slot}" if slot else "hue", read_only=read_only)
