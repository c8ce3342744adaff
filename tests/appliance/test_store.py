import json
import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from pydantic import BaseModel

from lamplighter.cli.wiring import open_core
from lamplighter.health.checks import check_store
from lamplighter.routines.run.firing import run_by_hand
from lamplighter.store import FORMAT_VERSION, Store, StoreError
from tests.appliance.faults import no_room
from tests.routines.conftest import Household

HERE = Path(__file__).parent
PAGE = 4096
# Each transaction adds a pair of records that count what is there, so a lost or a torn one shows.
WRITER = """
import sys, pathlib, pydantic
from lamplighter.store import Store
Note = pydantic.create_model("Note", text=(str, ...))
store = Store(pathlib.Path(sys.argv[1]))
notes = store.table("note", Note)
for _ in range(int(sys.argv[2])):
    with store.transaction():
        count = len(notes.all())
        notes.add(Note(text=str(count).ljust(3000)))
        notes.add(Note(text=str(count + 1)))
    print(count + 2, flush=True)
"""


class Note(BaseModel):
    text: str


def notes(folder):
    return Store(folder).table("note", Note)


def texts(table):
    return [note.text.strip() for note in table.all().values()]


def fill(folder, count):
    with closing(Store(folder)) as store, store.transaction():
        for number in range(count):
            store.table("note", Note).add(Note(text=str(number).ljust(200)))
    return folder / "store.sqlite3"


def execute(path, statement):
    with closing(sqlite3.connect(path)) as db, db:
        db.execute(statement)


def writer(folder, rounds):
    return subprocess.Popen([sys.executable, "-c", WRITER, folder, str(rounds)], stdout=subprocess.PIPE)


def test_opening_and_reading_write_nothing(tmp_path):
    early = notes(tmp_path / "state")
    assert early.all() == {}
    assert not (tmp_path / "state").exists()
    path = fill(tmp_path / "state", 1)
    stamps = path.stat().st_mtime_ns, path.parent.stat().st_mtime_ns
    assert texts(early) == texts(notes(path.parent)) == ["0"]
    with Store(path.parent).transaction():
        pass
    assert (path.stat().st_mtime_ns, path.parent.stat().st_mtime_ns) == stamps
    assert path.stat().st_mode & 0o077 == 0


def test_a_transaction_is_all_or_nothing(tmp_path):
    store = Store(tmp_path)
    table = store.table("note", Note)
    with pytest.raises(KeyError), store.transaction():
        table.add(Note(text="lost"))
        raise KeyError
    table.delete(first := table.add(Note(text="deleted")))
    assert table.add(Note(text="kept")) > first
    assert texts(table) == ["kept"]


def test_a_newer_format_is_refused_and_untouched(tmp_path):
    execute(path := fill(tmp_path, 1), f"PRAGMA user_version = {FORMAT_VERSION + 1}")
    before = path.read_bytes(), list(tmp_path.iterdir())
    with pytest.raises(StoreError, match="newer lamplighter"):
        Store(tmp_path)
    assert (path.read_bytes(), list(tmp_path.iterdir())) == before


@pytest.mark.parametrize("body", ["'{'", "'{}'", "CAST(x'ff00' AS TEXT)"])
def test_an_unreadable_record_hides_no_other(tmp_path, caplog, body):
    execute(fill(tmp_path, 3), f"UPDATE records SET body = {body} WHERE id = 2")
    table = notes(tmp_path)
    assert texts(table) == texts(table) == ["0", "2"]
    assert len(caplog.records) == 1


@pytest.mark.parametrize("while_open", [False, True])
@pytest.mark.parametrize(
    ("damage", "at_least"),
    [
        (lambda data: b"not a database" * 500, 0),
        (lambda data: data[: 6 * PAGE] + b"\xff" * PAGE + data[7 * PAGE :], 180),
        (lambda data: data[: -2 * PAGE], 160),
    ],
    ids=["overwritten", "one page", "cut short"],
)
def test_a_damaged_file_is_set_aside_and_rescued(tmp_path, damage, at_least, while_open):
    path = fill(tmp_path, 200)
    for backup in tmp_path.glob("store.backup-*"):
        backup.unlink()
    store, other = (Store(tmp_path), notes(tmp_path)) if while_open else (None, None)
    damaged = bytearray(damage(path.read_bytes()))
    damaged[27] ^= 1  # the change counter, or an open store would go on reading from its cache
    path.write_bytes(damaged)
    store = store or Store(tmp_path)
    table = store.table("note", Note)
    assert at_least <= len(table.all()) < 200
    table.add(Note(text="new"))
    assert texts(other or notes(tmp_path))[-1] == "new"
    assert [copy.read_bytes() for copy in store.set_aside()] == [damaged]
    assert "set aside" in check_store(store).detail


@pytest.mark.parametrize("while_open", [False, True])
@pytest.mark.parametrize("damage", [b"", b"not a database" * 500], ids=["emptied", "overwritten"])
def test_the_backup_restores_what_is_there_and_no_id_is_used_again(tmp_path, caplog, damage, while_open):
    path, table = fill(tmp_path, 3), notes(tmp_path)
    table.delete(3)
    path.write_bytes(damage)
    table = table if while_open else notes(tmp_path)
    assert texts(table) == ["0", "1"]
    assert table.add(Note(text="new")) == 4
    assert "restored from its backup" in caplog.text


def test_the_second_backup_serves_if_the_first_is_damaged_too_and_brings_nothing_back(tmp_path):
    path = fill(tmp_path, 3)
    notes(tmp_path).delete(2)
    for lost in (path, tmp_path / "store.backup-1.sqlite3"):
        lost.write_bytes(b"")
    assert texts(notes(tmp_path)) == ["0", "2"]


@pytest.mark.parametrize("while_open", [False, True])
@pytest.mark.parametrize("lost", [100, 512, PAGE + 512, 2 * PAGE + 3000])
def test_a_torn_row_gives_way_to_its_backup(tmp_path, lost, while_open):
    path, table = fill(tmp_path, 70), notes(tmp_path)
    path.write_bytes(path.read_bytes()[:-lost])
    assert texts(table if while_open else notes(tmp_path)) == [str(number) for number in range(70)]


def test_clearing_the_history_clears_the_damaged_copy_too(tmp_path):
    Store(tmp_path).table("history", Note).add(Note(text="something private"))
    path = fill(tmp_path, 70)
    path.write_bytes(path.read_bytes()[:-PAGE])
    store = Store(tmp_path)
    assert b"private" in store.set_aside()[0].read_bytes()
    store.table("history", Note).clear()
    assert not any(b"private" in copy.read_bytes() for copy in tmp_path.iterdir())
    assert len(texts(notes(tmp_path))) == 70


def test_what_waits_in_the_spare_file_is_shared_and_outlasts_a_torn_write(tmp_path):
    fill(tmp_path, 2)
    with no_room(tmp_path):
        notes(tmp_path).delete(1)
        notes(tmp_path).delete(notes(tmp_path).add(Note(text="brief")))
        notes(tmp_path).add(Note(text="torn"))
        assert texts(notes(tmp_path)) == ["1", "torn"]
        with (tmp_path / "store.spare").open("r+b") as spare:
            spare.seek(20)
            spare.write(bytes(8))
        assert texts(notes(tmp_path)) == ["1"]
        with pytest.raises(StoreError, match="couldn't save"):
            notes(tmp_path).add(Note(text=os.urandom(40_000).hex()))
    assert notes(tmp_path).add(Note(text="new")) == 4
    (tmp_path / "store.spare").unlink()
    assert texts(notes(tmp_path)) == ["1", "new"]


def test_an_essential_change_waits_in_memory_and_overwrites_nobody_elses(tmp_path):
    fill(tmp_path, 3)
    (tmp_path / "store.spare").unlink()
    store = Store(tmp_path)
    table = store.table("note", Note)
    with no_room(tmp_path), store.transaction(essential=True):
        table.delete(1)
        table.put(2, Note(text="ours"))
        table.add(Note(text="our new one"))
    assert texts(table) == ["ours", "2", "our new one"]
    notes(tmp_path).delete(2)
    notes(tmp_path).add(Note(text="their new one"))
    store.catch_up()
    assert texts(table) == texts(notes(tmp_path)) == ["2", "their new one", "our new one"]


def test_no_backup_holds_the_history_or_undoes_the_removal_of_the_store(tmp_path):
    store = Store(tmp_path)
    store.table("history", Note).add(Note(text="something private"))
    fill(tmp_path, 1).unlink()
    assert not any(b"private" in copy.read_bytes() for copy in tmp_path.iterdir())
    notes(tmp_path).add(Note(text="new"))
    assert texts(notes(tmp_path)) == ["new"]


def test_a_second_damage_keeps_the_first(tmp_path):
    for rubbish in (b"a" * 999, b"b" * 999):
        (tmp_path / "store.sqlite3").write_bytes(rubbish)
        store = Store(tmp_path)
    assert [copy.read_bytes()[:1] for copy in store.set_aside()] == [b"a", b"b"]


def test_kill_9_loses_nothing_that_was_saved(tmp_path):
    for delay in (0, 0.003, 0.011, 0.029):
        with writer(tmp_path, 500) as process:
            first = process.stdout.readline()
            time.sleep(delay)
            process.kill()
            saved = int((first + process.stdout.read()).split()[-1])
        found = texts(notes(tmp_path))
        assert len(found) in (saved, saved + 2)
        assert found == [str(number) for number in range(len(found))]
    assert not Store(tmp_path).set_aside()


def test_processes_take_turns(tmp_path):
    processes = [writer(tmp_path / "new", 8) for _ in range(3)]
    for process in processes:
        process.communicate()
    assert texts(notes(tmp_path / "new")) == [str(number) for number in range(48)]


@pytest.mark.parametrize(
    ("fault", "expected"),
    [
        ("full", {"during": [2], "after a restart": [2], "after": [2, 3]}),
        (
            "read-only",
            {
                "said": "I couldn't save that, because my storage is read-only.",
                "during": [],
                "after a restart": [1],
                "after": [3],
            },
        ),
    ],
)
def test_a_broken_disk_is_read_and_saving_resumes(tmp_path, fault, expected):
    private = ["unshare", "--map-root-user", "--mount"]
    if subprocess.run([*private, "mount", "-t", "tmpfs", "tmpfs", tmp_path], capture_output=True).returncode:
        pytest.skip("This machine allows no mount namespace.")
    seen = json.loads(subprocess.check_output([*private, sys.executable, HERE / "small_disk.py", tmp_path, fault]))
    assert seen == expected | {"healthy": False}


def test_the_lights_work_with_no_state_dir(bridge, config, config_file):
    with open_core(config.model_copy(update={"state_dir": config_file / "state"})) as core:
        assert core.assistant.ask("turn the kitchen off").outcome == "done"
        refused = core.assistant.ask("turn the kitchen on at 7 pm every day")
        assert not check_store(core.store).ok
    assert (refused.outcome, refused.reply) == ("failed", "I couldn't save that, because my storage cannot be used.")
    assert not any(bridge.state(lamp)["on"] for lamp in bridge.lamps_in("Kitchen"))


def test_a_store_of_format_1_is_still_read(bridge, config):
    restored("store_format_1.sql", config)
    with open_core(config) as core:
        assert [entry.trigger for entry in core.routines.list()] == ["time", "sun", "weather"]
        assert len(core.history.recent()) == 6
        assert list(core.lessons.plans()) == ["tea time"]
        assert [taught.name for taught in core.lessons.names.all().values()] == ["galley"]
        assert core.sound.volume == 35
        run_by_hand(core.routines, core.routines.list()[0].id)
    assert not any(bridge.state(lamp)["on"] for lamp in bridge.lamps_in("Kitchen"))


def holds(now, then):
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    return len(now) == len(then) and all(map(holds, now, then)) if isinstance(then, list) else now == then


def restored(name, config):
    """Puts a released store in place, and returns its records."""
    config.state_dir.mkdir()
    with closing(sqlite3.connect(config.state_dir / "store.sqlite3")) as db:
        db.executescript((HERE / name).read_text())
        return {i: json.loads(body) for i, body in db.execute("SELECT id, body FROM records WHERE kind != 'history'")}


def test_bells_phrases_and_trips_of_format_1_open_whole_and_work(bridge, config):
    written = restored("store_format_1_household.sql", config)
    with open_core(config) as core:
        home = Household(core, bridge)
        home.clock.jump_to("2027-01-13 14:02")
        opened = home.book.routines.all() | home.book.rings.sounding()
        assert holds({i: one.model_dump(mode="json") for i, one in opened.items()}, written)
        home.say("stop")
        assert "18 minutes left" in home.say("how long on the rice").reply
        assert "2 hours left" in home.say("how long on the stew timer").reply
        assert "Friday" in home.say("when is my next alarm").reply
        assert home.say("eggs").reply == "Timer for 4 minutes, starting now."
        home.say("teatime")
        assert not home.is_on("Hall light")


def test_every_kind_of_routine_of_format_1_opens_whole(bridge, config):
    written = restored("store_format_1_routines.sql", config)
    with open_core(config) as core:
        book = core.routines
        opened = {i: one.model_dump(mode="json") for i, one in (book.routines.all() | book.endings.all()).items()}
        assert holds(opened, written)
        assert {entry.trigger for entry in book.list()} == {"time", "sun", "motion", "button", "temperature", "state"}
        assert core.assistant.ask("set a timer for ten minutes").routine.id > max(written)
