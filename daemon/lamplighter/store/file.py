"""The store's file: its format, and how it is made and opened."""

from __future__ import annotations

import errno
import os
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from lamplighter.errors import LamplighterError

FORMAT_VERSION = 1
FILE_NAME = "store.sqlite3"
SCHEMA = "CREATE TABLE records (id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, body TEXT NOT NULL)"
WAIT_SECONDS = 3  # for another process's write


class Change(NamedTuple):
    kind: str
    body: bytes | None  # None: the record is deleted


Changes = dict[int, Change]  # by the record's id


class StoreError(LamplighterError):
    """Nothing was saved. The message is fit to be spoken."""


class DamageError(sqlite3.DatabaseError):
    """Found by our own checks."""


def code_of(error: Exception) -> int:
    """SQLite's primary result code, or 0."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def is_damage(error: Exception) -> bool:
    return isinstance(error, DamageError) or code_of(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def cause_of(error: Exception) -> str:
    """Fit to be spoken."""
    code, number = code_of(error), getattr(error, "errno", None)
    if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT):
        return "the disk is full"
    if code == sqlite3.SQLITE_READONLY or number in (errno.EROFS, errno.EACCES, errno.EPERM):
        return "my storage is read-only"
    if code == sqlite3.SQLITE_BUSY:
        return "another program is holding my storage"
    return "my storage is damaged" if is_damage(error) else "my storage cannot be used"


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
    db = open_unchecked(path, "rw")
    try:
        version, tables = db.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
        ).fetchone()
        if version > FORMAT_VERSION:
            raise StoreError(f"{path} was written by a newer lamplighter. Upgrade, or set another state_dir.")
        if (tables and not version) or db.execute("PRAGMA quick_check(1)").fetchone() != (b"ok",):
            raise DamageError
        # SQLite fills a last page that is cut short with zeros, and finds nothing wrong.
        (whole,) = db.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").fetchone()
        if path.stat().st_size < whole:
            raise DamageError
        db.execute("PRAGMA secure_delete = ON")  # what the owner deletes must not linger in free pages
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


def last_id(db: sqlite3.Connection) -> int:
    """The highest that was ever given out."""
    return 0 if is_blank(db) else int(db.execute("SELECT coalesce(max(seq), 0) FROM sqlite_sequence").fetchone()[0])


def apply(db: sqlite3.Connection, changes: Changes) -> None:
    prepare(db)
    for record_id, (kind, body) in changes.items():
        # Written even if only to be deleted, since its id must count as given out.
        db.execute("REPLACE INTO records VALUES (?, ?, CAST(? AS TEXT))", (record_id, kind, body or b""))
        if body is None:
            db.execute("DELETE FROM records WHERE id = ?", (record_id,))


def open_unchecked(path: Path, mode: str) -> sqlite3.Connection:
    uri = f"{path.absolute().as_uri()}?mode={mode}"
    db = sqlite3.connect(uri, WAIT_SECONDS, uri=True, check_same_thread=False, isolation_level=None)
    db.text_factory = bytes  # so that one record of broken text cannot fail a whole query
    return db
