"""What lasts across restarts: one SQLite file of JSON records, shared by the service and the command line."""

from lamplighter.store.database import Store, Table
from lamplighter.store.file import FORMAT_VERSION, StoreError

__all__ = ["FORMAT_VERSION", "Store", "StoreError", "Table"]
