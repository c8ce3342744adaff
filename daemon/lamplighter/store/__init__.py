"""What lasts across restarts: one SQLite file of JSON records, shared by the service and the command line."""

from lamplighter.store.database import Store
from lamplighter.store.file import FORMAT_VERSION, StoreError
from lamplighter.store.table import Table

__all__ = ["FORMAT_VERSION", "Store", "StoreError", "Table"]
