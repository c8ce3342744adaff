"""What lasts across restarts: one SQLite file of JSON records, shared by the service and the command line."""

from __future__ import annotations

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import BaseModel

from lamplighter.errors import LamplighterError

FORMAT_VERSION = 1

Record = TypeVar("Record", bound=BaseModel)


class StoreError(LamplighterError):
    """Nothing was saved. The message is fit to be spoken."""


class Store:
    def __init__(self, state_dir: Path) -> None:
        state_dir.mkdir(parents=True, exist_ok=True, mode=0o700)
        self._lock = threading.RLock()
        self._db = sqlite3.connect(state_dir / "store.sqlite3", check_same_thread=False, isolation_level=None)
        self._db.execute(
            "CREATE TABLE IF NOT EXISTS records (id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL, body TEXT NOT NULL)"
        )
        self._db.execute(f"PRAGMA user_version = {FORMAT_VERSION}")

    def table(self, kind: str, model: type[Record]) -> Table[Record]:
        return Table(self, kind, model)

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All or nothing, and alone among threads and processes. It may be nested."""
        with self._lock:
            if self._db.in_transaction:
                yield self._db
                return
            try:
                with self._db:
                    self._db.execute("BEGIN IMMEDIATE")
                    yield self._db
            except sqlite3.Error as error:
                raise StoreError(f"I couldn't save that: {error}.") from error

    def rows(self, kind: str) -> list[tuple[int, str]]:
        with self._lock:
            return self._db.execute("SELECT id, body FROM records WHERE kind = ? ORDER BY id", (kind,)).fetchall()

    def close(self) -> None:
        self._db.close()


class Table(Generic[Record]):
    """Records of one kind, by id. An id is never used twice. Reads write nothing."""

    def __init__(self, store: Store, kind: str, model: type[Record]) -> None:
        self._store, self._kind, self._model = store, kind, model

    def all(self) -> dict[int, Record]:
        return {record_id: self._model.model_validate_json(body) for record_id, body in self._store.rows(self._kind)}

    def add(self, record: Record, keep_last: int | None = None) -> int:
        with self._store.transaction() as db:
            cursor = db.execute("INSERT INTO records (kind, body) VALUES (?, ?)", (self._kind, record.model_dump_json()))
            if keep_last:
                db.execute(
                    "DELETE FROM records WHERE id IN (SELECT id FROM records WHERE kind = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
                    (self._kind, keep_last),
                )
        assert cursor.lastrowid is not None
        return cursor.lastrowid

    def put(self, record_id: int, record: Record) -> None:
        """Replaces a record, or brings a deleted one back."""
        with self._store.transaction() as db:
            db.execute("REPLACE INTO records VALUES (?, ?, ?)", (record_id, self._kind, record.model_dump_json()))

    def delete(self, record_id: int) -> None:
        with self._store.transaction() as db:
            db.execute("DELETE FROM records WHERE kind = ? AND id = ?", (self._kind, record_id))

    def clear(self) -> None:
        with self._store.transaction() as db:
            db.execute("DELETE FROM records WHERE kind = ?", (self._kind,))
