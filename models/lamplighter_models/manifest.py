"""Reads manifest.yaml: where each model comes from, and what is done to it."""

from __future__ import annotations

import functools
import hashlib
import json
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

import yaml

from lamplighter_models.errors import ModelError

PACKAGE = Path(__file__).parent
# Raise this when a converter's output changes, so that installed models are built again.
BUILD_VERSION = 1


class Conversion(StrEnum):
    NONE = "none"
    WHISPER = "whisper"
    GGUF = "gguf"


@dataclass(frozen=True)
class SourceFile:
    path: str
    size: int
    sha256: str
    rename: str | None = None
    url: str | None = None  # for a file that is not taken from the hub
    archived: tuple[str, ...] = ()  # where it will be when it has left `url`

    @property
    def local_name(self) -> str:
        return self.rename or Path(self.path).name


@dataclass(frozen=True)
class Model:
    name: str
    repo: str
    revision: str
    licence: str
    files: tuple[SourceFile, ...]
    conversion: Conversion = Conversion.NONE
    quantisation: str = ""
    adapter: Path | None = None
    entry: str = "."  # what a loader is given, relative to the model's folder

    @property
    def download_size(self) -> int:
        return sum(file.size for file in self.files)

    def recipe(self) -> str:
        """A digest of all that goes into the model. One that was built from another recipe is stale."""
        try:
            adapter = sha256_of(self.adapter) if self.adapter else None
        except OSError as error:
            raise ModelError(
                f"The adapter of the model {self.name} cannot be read ({self.adapter}: {error.strerror}). "
                "Install lamplighter again."
            ) from error
        sources = {file.local_name: file.sha256 for file in self.files}
        parts = [BUILD_VERSION, sources, self.conversion, self.quantisation, adapter, self.entry]
        return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


@functools.cache
def all_models() -> dict[str, Model]:
    models = {}
    for name, fields in yaml.safe_load((PACKAGE / "manifest.yaml").read_bytes())["models"].items():
        typed = {
            "files": tuple(
                SourceFile(**file | {"archived": tuple(file.get("archived", ()))}) for file in fields["files"]
            ),
            "conversion": Conversion(fields.get("conversion", Conversion.NONE)),
            "adapter": PACKAGE / fields["adapter"] if "adapter" in fields else None,
        }
        models[name] = Model(name, **(fields | typed))
    return models


def model_named(name: str) -> Model:
    models = all_models()
    if name not in models:
        raise ModelError(f"There is no model called {name!r}. Choose from: {', '.join(models)}.")
    return models[name]
