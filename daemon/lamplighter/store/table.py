"""The records of one kind in the store, as a model's instances."""

from __future__ import annotations

import logging
from typing import TYPE_CHECKING, Generic, TypeVar

from pydantic import BaseModel, ValidationError

if TYPE_CHECKING:
    from lamplighter.store.database import Store

Record = TypeVar("Record", bound=BaseModel)

log = logging.getLogger(__name__)


class Table(Generic[Record]):
    """Records of one kind, by id. An id is never used twice. Reads write nothing."""

    def __init__(self, store: Store, kind: str, model: type[Record]) -> None:
        self._store, self._kind, self._model = store, kind, model
        self._unreadable: set[int] = set()
        self._parsed: dict[bytes, Record] = {}  # the service looks several times a second

    def all(self) -> dict[int, Record]:
        """A record that cannot be read is left out, and left in the file."""
        records, parsed = {}, {}
        for record_id, body in self._store.rows(self._kind).items():
            try:
                records[record_id] = parsed[body] = self._parsed.get(body) or self._model.model_validate_json(body)
            except ValidationError:
                if record_id not in self._unreadable:
                    self._unreadable.add(record_id)
                    log.warning("The stored %s %d cannot be read, and is left out.", self._kind, record_id)
        self._parsed = parsed
        return records

    def add(self, record: Record, keep_last: int | None = None) -> int:
        with self._store.transaction():
            self.put(record_id := self._store.next_id(), record)
            for older in list(self._store.rows(self._kind))[:-keep_last] if keep_last else ():
                self._store.write(older, self._kind, None)
        return record_id

    def put(self, record_id: int, record: Record) -> None:
        """Replaces a record, or brings a deleted one back."""
        self._store.write(record_id, self._kind, self._encoded(record).encode())

    def delete(self, record_id: int) -> None:
        self._store.erase(self._kind, record_id)

    def clear(self) -> None:
        self._store.erase(self._kind)

    def _encoded(self, record: Record) -> str:
        return record.model_dump_json()
