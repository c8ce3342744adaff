"""Writes files that must never be seen half made, such as those that hold keys and tokens."""

from __future__ import annotations

import os
import stat
import tempfile
from contextlib import suppress
from pathlib import Path


def write_private(path: Path, text: str, *, like: Path | None = None, replace: bool = True) -> None:
    """With mode 0600, or else the mode and owner of `like`."""
    write_whole(
        path, text.encode(), like=like, replace=replace, mode=stat.S_IMODE(like.stat().st_mode) if like else 0o600
    )


def write_whole(path: Path, data: bytes, *, like: Path | None = None, replace: bool = True, mode: int = 0o644) -> None:
    """All or nothing. Without `replace`, the first writer wins. Raises `OSError`."""
    path.parent.mkdir(mode=0o755 if mode & stat.S_IROTH else 0o700, parents=True, exist_ok=True)
    model = (like or path.parent).stat()
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.stem}-")
    try:
        with os.fdopen(descriptor, "wb") as file:
            file.write(data)
            file.flush()
            os.fchmod(descriptor, mode)
            if os.geteuid() == 0:  # under sudo, the service's user must still be able to read it
                os.fchown(descriptor, model.st_uid, model.st_gid)
            os.fsync(descriptor)
        with suppress(FileExistsError):
            (os.replace if replace else os.link)(name, path)
    finally:
        Path(name).unlink(missing_ok=True)
