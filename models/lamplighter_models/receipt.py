"""The record, kept beside a model's files, of what was built and from which recipe."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from lamplighter_models.manifest import sha256_of

FILE_NAME = "receipt.json"


@dataclass(frozen=True)
class BuiltFile:
    name: str
    size: int
    sha256: str


@dataclass(frozen=True)
class Receipt:
    recipe: str
    files: tuple[BuiltFile, ...]
    version: int = 1


def write_receipt(home: Path, recipe: str) -> None:
    files = tuple(BuiltFile(path.name, path.stat().st_size, sha256_of(path)) for path in sorted(home.iterdir()))
    (home / FILE_NAME).write_text(json.dumps(asdict(Receipt(recipe, files)), indent=2))


def read_receipt(home: Path) -> Receipt:
    """Raises OSError if it cannot be read, and ValueError if it is not a receipt."""
    fields = json.loads((home / FILE_NAME).read_bytes())
    try:
        return Receipt(fields["recipe"], tuple(BuiltFile(**file) for file in fields["files"]), fields["version"])
    except (KeyError, TypeError) as error:
        raise ValueError("not a receipt") from error
