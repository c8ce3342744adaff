from contextlib import contextmanager


@contextmanager
def no_room(state_dir):
    """SQLite cannot make its journal, as on a full disk. `small_disk.py` fills a real one, which takes a process."""
    journal = state_dir / "store.sqlite3-journal"
    journal.symlink_to("nowhere/journal")
    try:
        yield
    finally:
        journal.unlink()
