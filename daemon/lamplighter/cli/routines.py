"""`lamplighter routines`: list, show, run, pause, resume, delete and stop. It works while the service runs."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from lamplighter.cli.context import JsonFlag, config_of
from lamplighter.errors import LamplighterError

if TYPE_CHECKING:
    from lamplighter.routines.book import Entry, RoutineBook
    from lamplighter.turn import Turn

app = typer.Typer()
routines = typer.Typer(no_args_is_help=True, help="List and manage routines. Make one by asking for it.")
app.add_typer(routines, name="routines")

RoutineId = Annotated[int, typer.Argument(metavar="ID", help="As `routines list` shows it.")]


@routines.command("list")
def list_routines(context: typer.Context, as_json: JsonFlag = False) -> None:
    """List every routine, timer, alarm, reminder and phrase."""
    with _open_book(context, hubs="if any") as book:
        book.look_at_the_home()
        entries = book.list()
    if as_json:
        print(json.dumps([entry.model_dump() for entry in entries]))
    else:
        print("\n".join(map(_line, entries)) or 'No routines yet. Try: lamplighter ask "lights off in ten minutes"')


@routines.command()
def show(context: typer.Context, routine_id: RoutineId, as_json: JsonFlag = False) -> None:
    """Show one routine, with its next and last run."""
    with _open_book(context, hubs="if any") as book:
        book.look_at_the_home()
        entry = book.show(routine_id)
    last = f"{_short(entry.last_run)}: {entry.last_reply}" if entry.last_run else "never"
    print(
        entry.model_dump_json() if as_json else f"{_line(entry)}\n     trigger: {entry.trigger}\n     last run: {last}"
    )


@routines.command()
def run(context: typer.Context, routine_id: RoutineId, as_json: JsonFlag = False) -> None:
    """Apply a routine's action now, whatever its trigger and conditions."""
    from lamplighter.turn import Outcome

    with _open_book(context, hubs="needed") as book:
        from lamplighter.routines.run.firing import run_by_hand  # brings in the replies, which listing does not need

        words = book.get(routine_id).request
        turn = _ask(context, words) if words else run_by_hand(book, routine_id)[0]
    if as_json:
        print(json.dumps(turn.public()))
    if turn.outcome not in (Outcome.DONE, Outcome.ANSWERED, Outcome.ROUTINE):
        raise LamplighterError(turn.reply)
    if not as_json:
        print(turn.reply)


@routines.command()
def pause(context: typer.Context, routine_id: RoutineId, as_json: JsonFlag = False) -> None:
    """Keep a routine, but stop it firing."""
    with _open_book(context) as book:
        _confirm("Paused", book.pause(routine_id), as_json)


@routines.command()
def resume(context: typer.Context, routine_id: RoutineId, as_json: JsonFlag = False) -> None:
    """Let a paused routine fire again."""
    with _open_book(context) as book:
        _confirm("Resumed", book.resume(routine_id), as_json)


@routines.command()
def delete(context: typer.Context, routine_id: RoutineId, as_json: JsonFlag = False) -> None:
    """Remove a routine."""
    with _open_book(context) as book:
        _confirm("Deleted", book.delete(routine_id), as_json)


@routines.command()
def stop(context: typer.Context) -> None:
    """Silence the timers, alarms and reminders that are ringing."""
    with _open_book(context) as book:
        ringing = [book.rings.words(ring) for ring in book.rings.sounding().values()]
        book.rings.stop()
    print(f"Stopped: {' '.join(ringing)}" if ringing else "Nothing is ringing.")


@contextmanager
def _open_book(context: typer.Context, *, hubs: Literal["needed", "if any"] | None = None) -> Iterator[RoutineBook]:
    """Only `run` needs the bridge, so the other commands work without one."""
    from lamplighter.history import History
    from lamplighter.house import House
    from lamplighter.routines.book import RoutineBook
    from lamplighter.store import Store

    config = config_of(context)
    house = House([], config.devices)
    if hubs:
        from lamplighter.cli.wiring import open_house

        with suppress(*([] if hubs == "needed" else [LamplighterError])):
            house = open_house(config)
    with closing(house), closing(Store(config.state_dir)) as store:
        yield RoutineBook(store, house, History(store, config.history), config)


def _ask(context: typer.Context, words: str) -> Turn:
    from lamplighter.cli.wiring import open_core

    with open_core(config_of(context)) as core:
        return core.assistant.ask(words, origin="typed")


def _confirm(done: str, entry: Entry, as_json: bool) -> None:
    print(entry.model_dump_json() if as_json else f"{done} routine {entry.id}: {entry.description}")


def _line(entry: Entry) -> str:
    note = " (paused)" if entry.paused else f" (next: {_short(entry.next_run)})" if entry.next_run else ""
    return f"{entry.id:>3}  {entry.description}{note}" + (f"\n     {entry.problem}" if entry.problem else "")


def _short(instant: str) -> str:
    return f"{datetime.fromisoformat(instant):%a %d %b %H:%M}"
