"""The store. Whatever the disk does, a read gives what there is, and a write is whole or fails.

A change goes into the SQLite file. If that has no room, it waits in the spare file, where every process sees it.
If that cannot be written either, only an essential change is kept, in this process's memory.
"""

from __future__ import annotations

import logging
import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from lamplighter.store import file, rescue
from lamplighter.store.file import Change, Changes, StoreError
from lamplighter.store.spare import Spare
from lamplighter.store.table import Record, Table

Rows = dict[int, bytes]

DISK_FAULTS = (sqlite3.Error, OSError)
ORDINARY_SHARE = 0.5  # of the spare file; the rest is kept for essential changes

log = logging.getLogger(__name__)


class Store:
    """Nothing is made on disk until the first write. Opening raises `StoreError` only for a newer format."""

    def __init__(self, state_dir: Path) -> None:
        self.folder = state_dir
        self._path, self._spare = state_dir / file.FILE_NAME, Spare(state_dir)
        self._lock = threading.RLock()
        self._db: sqlite3.Connection | None = None
        self._inode = self._size = 0
        self._writing: sqlite3.Connection | None = None
        self._last_read: dict[str, Rows] = {}
        self._fault: str | None = None
        self._staged: Changes | None = None  # the present transaction's
        self._unsaved: Changes = {}
        self._replaced: dict[int, bytes | None] = {}  # what each unsaved change was made to
        with suppress(*DISK_FAULTS):
            self._connection()

    def table(self, kind: str, model: type[Record]) -> Table[Record]:
        return Table(self, kind, model)

    @contextmanager
    def transaction(self, *, essential: bool = False) -> Iterator[None]:
        """All or nothing, and alone among threads and processes. It may be nested, and the outermost decides.

        An `essential` one never fails: it is for what must go on whatever the disk does, such as stopping a bell.
        """
        with self._lock:
            if self._staged is not None:
                yield
                return
            try:
                self._begin(essential)
                staged = self._staged = {}
                yield
                self._staged = None
                self._commit(staged, essential)
            finally:
                if self._writing:
                    with suppress(sqlite3.Error):
                        self._writing.rollback()
                self._writing = self._staged = None

    def rows(self, kind: str) -> Rows:
        """In the order of their ids."""
        with self._lock:
            rows = self._saved(kind)
            # Another process's change to a record wins over one that we could not save.
            unsaved = {i: change for i, change in self._unsaved.items() if rows.get(i) == self._replaced[i]}
            return _changed(rows, kind, unsaved | (self._staged or {}))

    def write(self, record_id: int, kind: str, body: bytes | None) -> None:
        with self.transaction():
            assert self._staged is not None
            self._staged[record_id] = Change(kind, body)

    def erase(self, kind: str, only: int | None = None) -> None:
        """Deletes one record of a kind, or all of them."""
        with self.transaction():
            for record_id in self.rows(kind):
                if only in (None, record_id):
                    self.write(record_id, kind, None)
            try:
                if kind == rescue.NOT_BACKED_UP:
                    rescue.scrub(self.folder)
            except DISK_FAULTS as error:
                raise self._refusal(error) from error

    def next_id(self) -> int:
        """Inside a transaction."""
        taken = [*self._spare.read(), *self._unsaved, *(self._staged or ())]
        with suppress(*DISK_FAULTS, StoreError):
            return 1 + max([file.last_id(self._writing or self._connection()), *taken])
        return 1 + max([0, *taken, *(i for rows in self._last_read.values() for i in rows)])

    def catch_up(self) -> None:
        """Saves what has had to wait, if the disk now allows it."""
        if self._unsaved or self._spare.read():
            with self.transaction(essential=True):
                pass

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
                return f"Nothing can be saved, because {file.cause_of(error)}"
            except StoreError as error:
                return str(error)
            if self._spare.read():
                return f"Changes are waiting in the spare file, because {self._fault or 'the disk had no room'}"
            return self._fault and f"The last save failed, because {self._fault}"

    def set_aside(self) -> list[Path]:
        """The damaged files that have been kept."""
        return rescue.damaged_copies(self.folder)

    def close(self) -> None:
        with self._lock:
            if self._db:
                self._db.close()
            self._db = None

    def _saved(self, kind: str) -> Rows:
        """If the file cannot be read, what was last read from it: a passing fault must not look like a deletion."""
        waiting = self._spare.read()  # first, since a change is in the file before it leaves the spare one
        for _ in range(2):  # damage is mended on the second attempt
            try:
                db = self._writing or self._connection()
                query = "SELECT id, body FROM records WHERE kind = ? ORDER BY id"
                self._last_read[kind] = {} if file.is_blank(db) else dict(db.execute(query, (kind,)))
            except FileNotFoundError:
                return {}
            except DISK_FAULTS as error:
                if file.is_damage(error):
                    self._inode = 0
                    continue
            except StoreError:
                pass  # a newer lamplighter has replaced the file, as `problem` will say
            break
        return _changed(self._last_read.get(kind, {}), kind, waiting)

    def _begin(self, essential: bool) -> None:
        if self._fault:
            self.close()  # opening it afresh mends damage, and notices a disk that is writable again
        try:
            if not self._path.exists():  # an owner who removes the store wants a new one
                for stale in (*rescue.backups(self.folder), self._spare.path):
                    stale.unlink(missing_ok=True)
            file.create(self._path)
            db = self._connection()
            db.execute("BEGIN IMMEDIATE")
            self._writing = db
        except DISK_FAULTS as error:
            refusal = self._refusal(error)
            if not essential:
                raise refusal from error
        except StoreError:
            if not essential:
                raise

    def _commit(self, staged: Changes, essential: bool) -> None:
        own = {i: change for i, change in staged.items() if change.kind != rescue.NOT_BACKED_UP}
        waiting, share = self._spare.read(), 1 if essential else ORDINARY_SHARE
        lasting = self._still_unsaved(staged) | own
        if self._writing and not lasting:
            self._unsaved, self._replaced = {}, {}
        if not (staged or waiting or lasting):
            return
        # A record that waits in the spare file must change there first, or its older form would hide the newer.
        is_clear = waiting.keys().isdisjoint(lasting) or self._spare.add(lasting, share)
        if self._writing and is_clear and self._save(self._writing, waiting | lasting | staged):
            self._unsaved, self._replaced = {}, {}
            self._back_up(self._writing, waiting | lasting)
        elif own and self._writing and self._spare.add(lasting, share):
            self._unsaved, self._replaced = {}, {}
        elif essential:
            self._replaced |= {i: self._saved(change.kind).get(i) for i, change in own.items()}
            self._unsaved |= own
        elif staged:
            raise StoreError(f"I couldn't save that, because {self._fault or 'the disk is full'}.")

    def _still_unsaved(self, staged: Changes) -> Changes:
        """Without those that another process has overtaken. It may also have given a new record's id to its own."""
        if not (self._unsaved and self._writing):
            return {}
        with suppress(sqlite3.Error):
            free, given_out = max([self.next_id(), *staged]) + 1, file.last_id(self._writing)
            kept = {}
            for number, (i, change) in enumerate(self._unsaved.items()):
                if self._replaced[i] is None and i <= given_out:
                    kept[free + number] = staged.pop(i, change)
                elif self._saved(change.kind).get(i) == self._replaced[i]:
                    kept[i] = change
            return kept
        return dict(self._unsaved)

    def _save(self, db: sqlite3.Connection, changes: Changes) -> bool:
        try:
            file.apply(db, changes)
            db.commit()
        except sqlite3.Error as error:
            self._fault = file.cause_of(error)
            with suppress(sqlite3.Error):
                db.rollback()
            return False
        self._fault = None
        return True

    def _back_up(self, db: sqlite3.Connection, changes: Changes) -> None:
        """Until the backups have a change too, the spare file keeps it, so that no rescue can undo it."""
        try:
            self._spare.set_aside()
            if changes or not rescue.backups(self.folder):
                rescue.back_up(db, self.folder)
            if self._spare.read():
                self._spare.remove(changes)
        except DISK_FAULTS as error:
            if not self._spare.read():
                log.warning("The store was saved, but not its backup, because %s.", file.cause_of(error))
            self._spare.add(changes)

    def _connection(self) -> sqlite3.Connection:
        """Follows the name, since another process may have made the file, or replaced a damaged one."""
        status = self._path.stat()
        was_emptied = not status.st_size and bool(rescue.backups(self.folder))  # SQLite would take it for a new one
        has_shrunk, self._size = status.st_size < self._size, status.st_size
        if self._db is None or status.st_ino != self._inode or was_emptied or has_shrunk:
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
        self._fault = file.cause_of(error)
        return StoreError(f"I couldn't save that, because {self._fault}.")


def _changed(rows: Rows, kind: str, changes: Changes) -> Rows:
    own = {i: change.body for i, change in changes.items() if change.kind == kind}
    return {i: body for i, body in sorted((rows | own).items()) if body is not None} if own else rows
