"""Writes the files that hold keys and tokens."""

from __future__ import annotations

import os
import tempfile
from contextlib import suppress
from pathlib import Path


def write_private(path: Path, text: str, *, like: Path | None = None, replace: bool = True) -> None:
    """All or nothing, with mode 0600 or else the mode and owner of `like`. Raises `OSError`.

    Without `replace`, the first writer wins.
    """
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    model = (like or path.parent).stat()
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.stem}-")
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            if like:
                os.fchmod(descriptor, model.st_mode)
            if os.geteuid() == 0:  # under sudo, the service's user must still be able to read it
                os.fchown(descriptor, model.st_uid, model.st_gid)
            os.fsync(descriptor)
        with suppress(FileExistsError):
            (os.replace if replace else os.link)(name, path)
    finally:
        Path(name).unlink(missing_ok=True)
