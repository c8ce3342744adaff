"""Keeps two small backups of the store, and puts a damaged one together again."""

from __future__ import annotations

import fcntl
import logging
import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from lamplighter.store import file

NOT_BACKED_UP = "history"  # it changes with every request, and what the owner clears of it must be gone
BACKUPS = ("store.backup-1.sqlite3", "store.backup-2.sqlite3")  # the newer first
STRIDES = 32

Row = tuple[int, bytes, bytes]
log = logging.getLogger(__name__)


def backups(folder: Path) -> list[Path]:
    return [folder / name for name in BACKUPS if (folder / name).exists()]


def damaged_copies(folder: Path) -> list[Path]:
    return sorted(folder.glob("store.damaged-*.sqlite3"))


def back_up(db: sqlite3.Connection, folder: Path) -> None:
    """After every change, since an older backup would bring back a routine that was deleted, or had run."""
    newer, older = (folder / name for name in BACKUPS)
    with _alone_in(folder):
        rows = db.execute("SELECT * FROM records WHERE kind != ?", (NOT_BACKED_UP,)).fetchall()
        fresh = _written(folder / "store.backup-0.sqlite3", rows, _last_id(db))
        if newer.exists():
            newer.replace(older)
        fresh.replace(newer)


def replace_damaged(path: Path, inode: int) -> None:
    """Keeps the damaged file under another name. In its place goes what can be read of it, and of the backup."""
    with _alone_in(path.parent):
        if path.stat().st_ino != inode:  # another process was first
            return
        rows, last_id = _readable(path)
        saved, last_saved = next((found for copy in backups(path.parent) if (found := _readable(copy))[1]), ([], 0))
        rescued = _written(path.with_suffix(".rescued"), [*rows, *saved], max(last_id, last_saved))
        taken = damaged_copies(path.parent)
        names = (path.with_suffix(f".damaged-{number}.sqlite3") for number in range(1, len(taken) + 2))
        aside = next(name for name in names if name not in taken)
        aside.hardlink_to(path)  # not a rename, so that there is never a moment with no store
        rescued.replace(path)
    restored = "the rest is restored from its backup" if last_saved else "it had no backup"
    log.warning("The store was damaged, and is kept as %s. What could be read is in use, and %s.", aside, restored)


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    lock = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield
    finally:
        os.close(lock)


def _written(path: Path, rows: Iterable[Row], last_id: int) -> Path:
    """Of two rows with one id, the first is kept. No id up to `last_id` will be given out again."""
    path.unlink(missing_ok=True)
    file.create(path)
    with closing(file.open_unchecked(path, "rw")) as db:
        db.execute("PRAGMA journal_mode = OFF")  # nothing reads it until it is whole
        with db:
            db.execute("BEGIN")
            file.prepare(db)
            db.execute("INSERT INTO sqlite_sequence VALUES ('records', ?)", (last_id,))
            db.executemany("INSERT OR IGNORE INTO records VALUES (?, CAST(? AS TEXT), CAST(? AS TEXT))", rows)
    return path


def _last_id(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT coalesce(max(seq), 0) FROM sqlite_sequence").fetchone()[0])


def _readable(path: Path) -> tuple[list[Row], int]:
    """With the last id that was given out. Reads on past each broken page, in longer strides, and then back."""
    found: dict[int, Row] = {}

    def scan(db: sqlite3.Connection, step: str, start: int) -> int:
        with suppress(sqlite3.Error, UnicodeDecodeError):
            while (row := db.execute(f"SELECT * FROM records WHERE {step} LIMIT 1", (start,)).fetchone()) and (
                row[0] not in found
            ):
                start, found[row[0]] = row[0], row
        return start

    with closing(file.open_unchecked(path, "ro")) as db:
        db.execute("PRAGMA writable_schema = ON")  # lets SQLite read a file that has lost its end
        reached = last_id = 0
        for stride in (2**miss for miss in range(STRIDES)):
            start = reached + stride - 1
            if (end := scan(db, "id > ? ORDER BY id", start)) != start:
                scan(db, "id < ? ORDER BY id DESC", start + 1)
                reached = end
        with suppress(sqlite3.Error, ValueError):
            last_id = _last_id(db)
    return list(found.values()), max([last_id, *found])
