"""The store's file: its format, and how it is made, opened and set aside."""

from __future__ import annotations

import fcntl
import logging
import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from lamplighter.errors import LamplighterError

FORMAT_VERSION = 1
FILE_NAME = "store.sqlite3"
SCHEMA = "CREATE TABLE records (id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, body TEXT NOT NULL)"
WAIT_SECONDS = 3  # for another process's write
RESCUE_STRIDES = 32

log = logging.getLogger(__name__)


class StoreError(LamplighterError):
    """Nothing was saved. The message is fit to be spoken."""


class DamageError(sqlite3.DatabaseError):
    """Found by our own checks."""


def code_of(error: Exception) -> int:
    """SQLite's primary result code, or 0."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def is_damage(error: Exception) -> bool:
    return isinstance(error, DamageError) or code_of(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def create(path: Path) -> None:
    """An empty file, which SQLite takes for an empty database."""
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    with suppress(FileExistsError):
        path.touch(mode=0o600, exist_ok=False)
        if os.geteuid() == 0:  # under sudo, the service's user must still be able to write it
            folder = path.parent.stat()
            os.chown(path, folder.st_uid, folder.st_gid, follow_symlinks=False)


def connect(path: Path) -> sqlite3.Connection:
    """Checks the file, and writes nothing. The journal is not WAL, whose readers would have to write."""
    db = _connection(path, "rw")
    try:
        version, tables = db.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
        ).fetchone()
        if version > FORMAT_VERSION:
            raise StoreError(f"{path} was written by a newer lamplighter. Upgrade, or set another state_dir.")
        if (tables and not version) or db.execute("PRAGMA quick_check(1)").fetchone() != (b"ok",):
            raise DamageError
    except UnicodeDecodeError:  # SQLite quoted the damage in its message
        db.close()
        raise DamageError from None
    except BaseException:
        db.close()
        raise
    return db


def is_blank(db: sqlite3.Connection) -> bool:
    return not db.execute("PRAGMA user_version").fetchone()[0]


def prepare(db: sqlite3.Connection) -> None:
    """Inside the first transaction, so that no crash can leave half a schema."""
    if is_blank(db):
        db.execute(SCHEMA)
        db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")


def damaged_copies(folder: Path) -> list[Path]:
    return sorted(folder.glob("store.damaged-*.sqlite3"))


def replace_damaged(path: Path, inode: int) -> None:
    """Keeps the damaged file under another name, and puts what can be read of it in its place."""
    lock = os.open(path.parent, os.O_RDONLY)
    try:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if path.stat().st_ino != inode:  # another process was first
            return
        rescued = path.with_suffix(".rescued")
        rescued.unlink(missing_ok=True)
        create(rescued)
        with closing(_connection(rescued, "rw")) as db, db:
            db.execute("BEGIN")
            prepare(db)
            db.executemany(
                "INSERT OR IGNORE INTO records VALUES (?, CAST(? AS TEXT), CAST(? AS TEXT))", _readable(path)
            )
        taken = damaged_copies(path.parent)
        names = (path.with_suffix(f".damaged-{number}.sqlite3") for number in range(1, len(taken) + 2))
        aside = next(name for name in names if name not in taken)
        aside.hardlink_to(path)  # not a rename, so that there is never a moment with no store
        rescued.replace(path)
        log.warning("The store was damaged. It is kept as %s, and what could be read of it is still in use.", aside)
    finally:
        os.close(lock)


def _readable(path: Path) -> list[tuple[int, bytes, bytes]]:
    """Reads on past each broken page, in longer and longer strides, and then back towards it."""
    found: dict[int, tuple[int, bytes, bytes]] = {}

    def scan(db: sqlite3.Connection, step: str, start: int) -> int:
        with suppress(sqlite3.Error, UnicodeDecodeError):
            while (row := db.execute(f"SELECT * FROM records WHERE {step} LIMIT 1", (start,)).fetchone()) and (
                row[0] not in found
            ):
                start, found[row[0]] = row[0], row
        return start

    with closing(_connection(path, "ro")) as db:
        db.execute("PRAGMA writable_schema = ON")  # lets SQLite read a file that has lost its end
        reached = 0
        for stride in (2**miss for miss in range(RESCUE_STRIDES)):
            start = reached + stride - 1
            if (end := scan(db, "id > ? ORDER BY id", start)) != start:
                scan(db, "id < ? ORDER BY id DESC", start + 1)
                reached = end
    return list(found.values())


def _connection(path: Path, mode: str) -> sqlite3.Connection:
    uri = f"{path.absolute().as_uri()}?mode={mode}"
    db = sqlite3.connect(uri, WAIT_SECONDS, uri=True, check_same_thread=False, isolation_level=None)
    db.text_factory = bytes  # so that one record of broken text cannot fail a whole query
    return db
