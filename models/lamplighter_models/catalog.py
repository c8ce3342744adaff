"""Finds and checks installed models. Nothing here touches the network, writes, or imports a heavy library."""

from __future__ import annotations

from pathlib import Path

from lamplighter_models.errors import ModelError
from lamplighter_models.manifest import Model, model_named, sha256_of
from lamplighter_models.receipt import Receipt, read_receipt

__all__ = ["ADAPTER_FILE", "DEFAULT_MODELS", "ModelError", "locate", "verify"]

ADAPTER_FILE = "adapter.gguf"  # beside a language model that has one
DEFAULT_MODELS = ("minilm", "whisper-quick", "en_US-ljspeech-medium", "planner")


def locate(name: str, folder: Path) -> Path:
    """The path to load a model from. Checks the files' sizes only, which is quick enough for every start."""
    model = model_named(name)
    _checked_receipt(model, folder)
    return folder / name / model.entry


def verify(name: str, folder: Path) -> None:
    """Checks all that `locate` does, and every byte too."""
    for file in _checked_receipt(model_named(name), folder).files:
        try:
            intact = sha256_of(folder / name / file.name) == file.sha256
        except OSError as error:
            raise _unusable(name, folder, f"is damaged ({file.name}: {error.strerror})") from error
        if not intact:
            raise _unusable(name, folder, f"is damaged ({file.name} has the wrong checksum)")


def _checked_receipt(model: Model, folder: Path) -> Receipt:
    name, recipe = model.name, model.recipe()
    try:
        receipt = read_receipt(folder / name)
    except PermissionError as error:
        raise ModelError(f"The model {name} in {folder} cannot be read. Give this user access to it.") from error
    except (FileNotFoundError, NotADirectoryError) as error:
        raise _unusable(name, folder, "is missing") from error
    except (OSError, ValueError) as error:
        raise _unusable(name, folder, "is damaged (its receipt cannot be read)") from error
    if receipt.recipe != recipe:
        raise _unusable(name, folder, "is out of date")
    for file in receipt.files:
        try:
            size = (folder / name / file.name).stat().st_size
        except OSError as error:
            raise _unusable(name, folder, f"is damaged ({file.name}: {error.strerror})") from error
        if size != file.size:
            raise _unusable(name, folder, f"is damaged ({file.name} has the wrong size)")
    return receipt


def _unusable(name: str, folder: Path, problem: str) -> ModelError:
    return ModelError(f"The model {name} in {folder} {problem}. Run `lamplighter models fetch {name}`.")
