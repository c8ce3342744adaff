"""Room that is set aside while the disk has some, for the changes that the store cannot take when it is full."""

from __future__ import annotations

import fcntl
import json
import os
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from lamplighter.private_files import write_whole
from lamplighter.store.file import Change, Changes

FILE_NAME = "store.spare"
HALF_BYTES = 65536
HEADER = struct.Struct(">QI")  # how many writes there have been, and the length of the compressed JSON that follows


class Spare:
    """It is overwritten in place, which takes no new room. Its halves take turns, so a power cut tears only one."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME

    def set_aside(self) -> None:
        """Raises `OSError`."""
        if not self.path.exists():
            write_whole(self.path, bytes(2 * HALF_BYTES), mode=0o600, replace=False)

    def read(self) -> Changes:
        with suppress(OSError), self._opened(os.O_RDONLY) as descriptor:
            return _latest(descriptor)[1]
        return {}

    def add(self, changes: Changes, share: float = 1) -> bool:
        """False if they cannot be written, or would fill more than that share of the room."""
        with suppress(OSError), self._opened(os.O_RDWR) as descriptor:
            count, waiting = _latest(descriptor)
            return waiting | changes == waiting or _write(descriptor, count + 1, waiting | changes, share)
        return False

    def remove(self, saved: Changes) -> None:
        """Keeps what another process has changed again meanwhile. Raises `OSError`."""
        with self._opened(os.O_RDWR) as descriptor:
            count, waiting = _latest(descriptor)
            for later in (1, 2):  # both halves, or damage to one would bring the other's changes back
                _write(descriptor, count + later, {i: c for i, c in waiting.items() if saved.get(i) != c}, 1)

    @contextmanager
    def _opened(self, mode: int) -> Iterator[int]:
        descriptor = os.open(self.path, mode)
        try:
            if mode == os.O_RDWR:
                fcntl.flock(descriptor, fcntl.LOCK_EX)
            yield descriptor
        finally:
            os.close(descriptor)


def _latest(descriptor: int) -> tuple[int, Changes]:
    halves = []
    for start in (0, HALF_BYTES):
        with suppress(struct.error, zlib.error, ValueError):  # it is blank, or torn
            count, length = HEADER.unpack(os.pread(descriptor, HEADER.size, start))
            rows = json.loads(zlib.decompress(os.pread(descriptor, min(length, HALF_BYTES), start + HEADER.size)))
            halves.append((count, {i: Change(kind, body and body.encode()) for i, kind, body in rows}))
    return max(halves, key=lambda half: half[0], default=(0, {}))


def _write(descriptor: int, count: int, changes: Changes, share: float) -> bool:
    rows = [(i, kind, body and body.decode()) for i, (kind, body) in changes.items()]
    packed = zlib.compress(json.dumps(rows).encode())
    if HEADER.size + len(packed) > HALF_BYTES * share:
        return False
    half = (HEADER.pack(count, len(packed)) + packed).ljust(HALF_BYTES, b"\0")
    is_whole = os.pwrite(descriptor, half, count % 2 * HALF_BYTES) == HALF_BYTES
    os.fdatasync(descriptor)
    return is_whole
