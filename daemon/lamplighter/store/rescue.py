"""Keeps two small backups of the store, and puts a damaged one together again."""

from __future__ import annotations

import fcntl
import json
import logging
import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from lamplighter.private_files import write_whole
from lamplighter.store import file

NOT_BACKED_UP = "history"  # it changes with every request, and what the owner clears of it must be gone
BACKUPS = ("store.backup-1.sqlite3", "store.backup-2.sqlite3")  # alike, so that neither brings back what was deleted
STRIDES = 32

Row = tuple[int, bytes, bytes]
HISTORY = NOT_BACKED_UP.encode()
log = logging.getLogger(__name__)


def backups(folder: Path) -> list[Path]:
    return [folder / name for name in BACKUPS if (folder / name).exists()]


def damaged_copies(folder: Path) -> list[Path]:
    return sorted(folder.glob("store.damaged-*.sqlite3"))


def back_up(db: sqlite3.Connection, folder: Path) -> None:
    """After every change, since an older backup would bring back a routine that was deleted, or had run."""
    with _alone_in(folder):
        rows = db.execute("SELECT * FROM records WHERE kind != ?", (NOT_BACKED_UP,)).fetchall()
        content = _as_a_file(rows, file.last_id(db))
        for name in BACKUPS:
            write_whole(folder / name, content, mode=0o600)


def scrub(folder: Path) -> None:
    """Takes the history out of the damaged copies. Any of their unreadable parts may be history, so those go too."""
    for copy in damaged_copies(folder):
        rows, last_id = _readable(copy)
        write_whole(copy, _as_a_file([r for r in rows if r[1] != HISTORY and _is_whole(r)], last_id), mode=0o600)


def replace_damaged(path: Path, inode: int) -> None:
    """Keeps the damaged file under another name. In its place goes a backup, with what only the file itself holds."""
    with _alone_in(path.parent):
        if path.stat().st_ino != inode:  # another process was first
            return
        rows, last_id = _readable(path)
        sound = next(filter(_is_sound, backups(path.parent)), None)
        saved: list[Row] = []
        last_saved = 0
        for copy in [sound] if sound else backups(path.parent):
            found, last = _readable(copy)
            saved, last_saved = saved + found, max(last_saved, last)
        if sound:  # a row of the damaged file may be torn, or one that was deleted, however whole it looks
            rows = [*saved, *(row for row in rows if row[1] == HISTORY or row[0] > last_saved)]
        else:
            rows = sorted([*rows, *saved], key=_is_whole, reverse=True)
        write_whole(rescued := path.with_suffix(".rescued"), _as_a_file(rows, max(last_id, last_saved)), mode=0o600)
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


def _as_a_file(rows: Iterable[Row], last_id: int) -> bytes:
    """Of two rows with one id, the first is kept. No id up to `last_id` will be given out again."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        file.prepare(db)
        db.execute("INSERT INTO sqlite_sequence VALUES ('records', ?)", (last_id,))
        db.executemany("INSERT OR IGNORE INTO records VALUES (?, CAST(? AS TEXT), CAST(? AS TEXT))", rows)
        return db.serialize()


def _is_whole(row: Row) -> bool:
    with suppress(ValueError, TypeError, RecursionError):
        return isinstance(json.loads(row[2]), dict)
    return False


def _is_sound(backup: Path) -> bool:
    with suppress(sqlite3.Error, file.StoreError), closing(file.connect(backup)) as db:
        return not file.is_blank(db)
    return False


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
            last_id = file.last_id(db)
    return list(found.values()), max([last_id, *found])
