"""Typed tables in the store. Whatever the disk does, a read gives what there is, and a write is whole or fails."""

from __future__ import annotations

import errno
import logging
import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import BaseModel, ValidationError

from lamplighter.store import file, rescue
from lamplighter.store.file import StoreError

Record = TypeVar("Record", bound=BaseModel)
Rows = list[tuple[int, bytes]]

DISK_FAULTS = (sqlite3.Error, OSError)

log = logging.getLogger(__name__)


class Store:
    """Nothing is made on disk until the first write. Opening raises `StoreError` only for a newer format."""

    def __init__(self, state_dir: Path) -> None:
        self.folder = state_dir
        self._path = state_dir / file.FILE_NAME
        self._lock = threading.RLock()
        self._db: sqlite3.Connection | None = None
        self._inode = 0
        self._writing: sqlite3.Connection | None = None
        self._last_read: dict[str, Rows] = {}
        self._fault: str | None = None
        self._changed: set[str] = set()  # kinds, in this transaction
        with suppress(*DISK_FAULTS):
            self._connection()

    def table(self, kind: str, model: type[Record]) -> Table[Record]:
        return Table(self, kind, model)

    @contextmanager
    def transaction(self, *kinds: str) -> Iterator[sqlite3.Connection]:
        """All or nothing, and alone among threads and processes. It may be nested. It changes these `kinds`."""
        with self._lock:
            self._changed.update(kinds)
            try:
                if self._writing is None:
                    with self._outermost() as db:
                        yield db
                elif self._writing.in_transaction:
                    yield self._writing
                else:
                    raise StoreError("I couldn't save that, because an earlier part of it failed.")
            except sqlite3.Error as error:
                raise self._refusal(error) from error

    def rows(self, kind: str) -> Rows:
        """If the file cannot be read, what was last read from it: a passing fault must not look like a deletion."""
        with self._lock:
            for _ in range(2):  # damage is mended on the second attempt
                try:
                    db = self._writing or self._connection()
                    query = "SELECT id, body FROM records WHERE kind = ? ORDER BY id"
                    self._last_read[kind] = [] if file.is_blank(db) else db.execute(query, (kind,)).fetchall()
                except FileNotFoundError:
                    return []
                except DISK_FAULTS as error:
                    if file.is_damage(error):
                        self._inode = 0
                        continue
                except StoreError:
                    pass  # a newer lamplighter has replaced the file, as `problem` will say
                break
            return self._last_read.get(kind, [])

    def problem(self) -> str | None:
        """Why a write would fail, as far as can be told without writing."""
        with self._lock:
            try:
                with suppress(FileNotFoundError):
                    self._connection()
                nearest = next(path for path in (self.folder, *self.folder.absolute().parents) if path.exists())
                if not all(os.access(path, os.W_OK) for path in (nearest, self._path) if path.exists()):
                    return f"{nearest} is read-only to this user, so nothing can be saved"
            except DISK_FAULTS as error:
                return f"Nothing can be saved, because {_cause(error)}"
            except StoreError as error:
                return str(error)
            return self._fault and f"The last save failed, because {self._fault}"

    def set_aside(self) -> list[Path]:
        """The damaged files that have been kept."""
        return rescue.damaged_copies(self.folder)

    def close(self) -> None:
        with self._lock:
            if self._db:
                self._db.close()
            self._db = None

    @contextmanager
    def _outermost(self) -> Iterator[sqlite3.Connection]:
        if self._fault:
            self.close()  # opening it afresh mends damage, and notices a disk that is writable again
        try:
            if not self._path.exists():  # an owner who removes the store wants a new one
                for backup in rescue.backups(self.folder):
                    backup.unlink(missing_ok=True)
            file.create(self._path)
            db = self._connection()
        except OSError as error:
            raise self._refusal(error) from error
        try:
            with db:
                db.execute("BEGIN IMMEDIATE")
                self._writing = db
                file.prepare(db)
                yield db
            self._fault = None
            self._back_up(db)
        finally:
            self._writing, self._changed = None, set()

    def _back_up(self, db: sqlite3.Connection) -> None:
        if self._changed - {rescue.NOT_BACKED_UP} or (self._changed and not rescue.backups(self.folder)):
            try:
                rescue.back_up(db, self.folder)
            except DISK_FAULTS as error:
                log.warning("The store was saved, but not its backup, because %s.", _cause(error))

    def _connection(self) -> sqlite3.Connection:
        """Follows the name, since another process may have made the file, or replaced a damaged one."""
        status = self._path.stat()
        was_emptied = not status.st_size and bool(rescue.backups(self.folder))  # SQLite would take it for a new one
        if self._db is None or status.st_ino != self._inode or was_emptied:
            self.close()
            try:
                if was_emptied:
                    raise file.DamageError
                self._db, self._inode = file.connect(self._path), status.st_ino
            except sqlite3.Error as error:
                if not file.is_damage(error):
                    raise
                rescue.replace_damaged(self._path, status.st_ino)
                self._inode = self._path.stat().st_ino
                self._db = file.connect(self._path)
        return self._db

    def _refusal(self, error: Exception) -> StoreError:
        self._fault = _cause(error)
        return StoreError(f"I couldn't save that, because {self._fault}.")


class Table(Generic[Record]):
    """Records of one kind, by id. An id is never used twice. Reads write nothing."""

    def __init__(self, store: Store, kind: str, model: type[Record]) -> None:
        self._store, self._kind, self._model = store, kind, model
        self._unreadable: set[int] = set()
        self._parsed: dict[bytes, Record] = {}  # the service looks several times a second

    def all(self) -> dict[int, Record]:
        """A record that cannot be read is left out, and left in the file."""
        records, parsed = {}, {}
        for record_id, body in self._store.rows(self._kind):
            try:
                records[record_id] = parsed[body] = self._parsed.get(body) or self._model.model_validate_json(body)
            except ValidationError:
                if record_id not in self._unreadable:
                    self._unreadable.add(record_id)
                    log.warning("The stored %s %d cannot be read, and is left out.", self._kind, record_id)
        self._parsed = parsed
        return records

    def add(self, record: Record, keep_last: int | None = None) -> int:
        with self._store.transaction(self._kind) as db:
            added = db.execute("INSERT INTO records (kind, body) VALUES (?, ?)", (self._kind, record.model_dump_json()))
            if keep_last:
                older = "SELECT id FROM records WHERE kind = ? ORDER BY id DESC LIMIT -1 OFFSET ?"
                db.execute(f"DELETE FROM records WHERE id IN ({older})", (self._kind, keep_last))
        assert added.lastrowid is not None
        return added.lastrowid

    def put(self, record_id: int, record: Record) -> None:
        """Replaces a record, or brings a deleted one back."""
        with self._store.transaction(self._kind) as db:
            db.execute("REPLACE INTO records VALUES (?, ?, ?)", (record_id, self._kind, record.model_dump_json()))

    def delete(self, record_id: int) -> None:
        with self._store.transaction(self._kind) as db:
            db.execute("DELETE FROM records WHERE kind = ? AND id = ?", (self._kind, record_id))

    def clear(self) -> None:
        with self._store.transaction(self._kind) as db:
            db.execute("PRAGMA secure_delete = ON")  # what the owner clears must not linger in free pages
            db.execute("DELETE FROM records WHERE kind = ?", (self._kind,))


def _cause(error: Exception) -> str:
    code, number = file.code_of(error), getattr(error, "errno", None)
    if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT):
        return "the disk is full"
    if code == sqlite3.SQLITE_READONLY or number in (errno.EROFS, errno.EACCES, errno.EPERM):
        return "my storage is read-only"
    if code == sqlite3.SQLITE_BUSY:
        return "another program is holding my storage"
    return "my storage is damaged" if file.is_damage(error) else "my storage cannot be used"
