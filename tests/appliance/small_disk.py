"""Run in a mount namespace of its own: breaks a small real disk under a store, and prints what came of it."""

import json
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from lamplighter.health.checks import check_store
from lamplighter.store import Store, StoreError
from lamplighter.voice.settings import Sound

disk, fault = Path(sys.argv[1]), sys.argv[2]
subprocess.run(["mount", "-t", "tmpfs", "-o", "size=512k", "tmpfs", disk], check=True)
store = Store(disk / "state")
first = store.table("sound", Sound).add(Sound(volume=1))
store.close()

if fault == "full":
    with suppress(OSError):
        (disk / "filler").write_bytes(bytes(600_000))
else:
    subprocess.run(["mount", "-o", "remount,bind,ro", disk], check=True)
store = Store(disk / "state")
table, seen = store.table("sound", Sound), {}
try:
    table.add(Sound(volume=2))
except StoreError as error:
    seen["said"] = str(error)
with store.transaction(essential=True):
    table.delete(first)
seen["after a restart"] = [sound.volume for sound in Store(disk / "state").table("sound", Sound).all().values()]
seen |= {"during": [sound.volume for sound in table.all().values()], "healthy": check_store(store).ok}

if fault == "full":
    (disk / "filler").unlink()
else:
    subprocess.run(["mount", "-o", "remount,bind,rw", disk], check=True)
table.add(Sound(volume=3))
print(json.dumps(seen | {"after": [sound.volume for sound in table.all().values()]}))
