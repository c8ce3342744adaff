"""Installs models. Each is built in a scratch folder and renamed into place, so none is ever seen half made."""

from __future__ import annotations

import fcntl
import os
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from lamplighter_models.catalog import verify
from lamplighter_models.errors import ModelError
from lamplighter_models.manifest import Conversion, Model, model_named
from lamplighter_models.receipt import write_receipt

SCRATCH = ".partial"
# A converted model is at most this share of its source's size, and both are on the disk for a moment.
CONVERTED_SHARE = 0.7


def fetch(names: Iterable[str], folder: Path) -> None:
    """Installs each model that is missing, stale or damaged. With all in place, it only reads."""
    _sweep(folder)
    for model in [model_named(name) for name in names]:
        if _intact(model, folder):
            continue
        recipe = model.recipe()
        try:
            with _scratch_in(folder) as scratch:
                if not _intact(model, folder):  # another fetch may have built it while this one waited
                    _install(model, recipe, folder, scratch)
        except OSError as error:
            raise ModelError(
                f"Could not write the model {model.name} to {folder}: {error.strerror or 'the write failed'}. "
                "Make that folder writable with room to spare, or set models.folder in the config."
            ) from error


def _intact(model: Model, folder: Path) -> bool:
    try:
        verify(model.name, folder)
    except ModelError:
        return False
    return True


def _sweep(folder: Path) -> None:
    """Frees what a killed fetch left, even of a model that is never asked for again. A running fetch is left alone."""
    with suppress(OSError), _opened(folder) as lock:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        shutil.rmtree(folder / SCRATCH)


@contextmanager
def _scratch_in(folder: Path) -> Iterator[Path]:
    """An empty folder on the models' own disk (/tmp is memory on a Pi), held by one process at a time."""
    folder.mkdir(parents=True, exist_ok=True)
    scratch = folder / SCRATCH
    with _opened(folder) as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            _report("Waiting for another fetch to finish")
            fcntl.flock(lock, fcntl.LOCK_EX)
        shutil.rmtree(scratch, ignore_errors=True)  # the fetch that this one waited for may have been killed
        scratch.mkdir()
        try:
            yield scratch
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


def _install(model: Model, recipe: str, folder: Path, scratch: Path) -> None:
    from lamplighter_models.download import download

    _require_space(model, folder)
    _report(f"Fetching {model.name} from {model.repo} ({model.download_size / 1e6:.0f} MB, {model.licence})")
    built = _convert(model, download(model, scratch), scratch / "built")
    write_receipt(built, recipe)
    # Without this, a power cut could keep the rename and lose the data.
    for path in (*built.iterdir(), built):
        _sync(path)
    home = folder / model.name
    if home.exists():
        home.rename(scratch / "replaced")
    built.rename(home)
    _sync(folder)


def _convert(model: Model, source: Path, output: Path) -> Path:
    if model.conversion is Conversion.NONE:
        return source
    _report(f"Converting {model.name} to {model.quantisation}")
    output.mkdir()
    if model.conversion is Conversion.WHISPER:
        from lamplighter_models.convert_whisper import convert_whisper

        convert_whisper(source, model.adapter, model.quantisation, output)
    else:
        from lamplighter_models.convert_llama import convert_llama

        convert_llama(source, model.adapter, model.quantisation, output / model.entry)
    return output


def _require_space(model: Model, folder: Path) -> None:
    needed = model.download_size * (1 if model.conversion is Conversion.NONE else 1 + CONVERTED_SHARE)
    free = shutil.disk_usage(folder).free
    if free < needed:
        raise ModelError(
            f"Fetching the model {model.name} needs {needed / 1e6:.0f} MB in {folder}, which has {free / 1e6:.0f} MB. "
            "Free some space, or set models.folder in the config."
        )


@contextmanager
def _opened(path: Path) -> Iterator[int]:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        yield descriptor
    finally:
        os.close(descriptor)


def _sync(path: Path) -> None:
    with _opened(path) as descriptor:
        os.fsync(descriptor)


def _report(step: str) -> None:
    print(step, file=sys.stderr)
