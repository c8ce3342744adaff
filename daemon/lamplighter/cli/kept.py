"""`lamplighter looks`, `names` and `history`: what is stored beside the routines. They work while the service runs."""

from __future__ import annotations

import json
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Annotated, Any

import typer

from lamplighter.cli.context import JsonFlag, config_of
from lamplighter.errors import LamplighterError
from lamplighter.store import Store

if TYPE_CHECKING:
    from lamplighter.dialogue.lessons import SavedLook, TaughtName
    from lamplighter.store import Table

app = typer.Typer()
history = typer.Typer(help="Show the latest requests and runs, or clear them.")
app.add_typer(history, name="history")


@contextmanager
def open_store(context: typer.Context) -> Iterator[Store]:
    with closing(Store(config_of(context).state_dir)) as store:
        yield store


def _add_lessons(plural: str, summary: str) -> None:
    noun, commands = plural.removesuffix("s"), typer.Typer(help=summary)
    app.add_typer(commands, name=plural)

    def table_in(store: Store) -> Table[SavedLook] | Table[TaughtName]:
        from lamplighter.dialogue.lessons import Lessons

        return Lessons(store).looks if plural == "looks" else Lessons(store).names

    def entries(store: Store) -> list[dict[str, Any]]:
        return [{"id": i, "name": one.name, "means": one.means} for i, one in table_in(store).all().items()]

    @commands.command("list", help=f"List every {noun}. This is the default.")
    def list_them(context: typer.Context, as_json: JsonFlag = False) -> None:
        with open_store(context) as store:
            found = entries(store)
        lines = [f"{entry['id']:>3}  {entry['name']}: {entry['means']}" for entry in found]
        print(json.dumps(found) if as_json else "\n".join(lines) or f"No {plural} yet.")

    @commands.callback(invoke_without_command=True)
    def by_default(context: typer.Context, as_json: JsonFlag = False) -> None:
        if context.invoked_subcommand is None:
            list_them(context, as_json)

    @commands.command(help=f"Remove a {noun}.")
    def delete(
        context: typer.Context,
        which: Annotated[str, typer.Argument(metavar="ID", help="Its number in the list, or its name.")],
        as_json: JsonFlag = False,
    ) -> None:
        from lamplighter.language.text import normalise

        with open_store(context) as store:
            found = entries(store)
            named = [entry for entry in found if normalise(entry["name"]) == normalise(which)]
            if not (chosen := [entry for entry in found if str(entry["id"]) == which] or named):
                raise LamplighterError(f"There is no {noun} {which}. `lamplighter {plural}` shows them.")
            table_in(store).delete(chosen[0]["id"])
        print(json.dumps(chosen[0]) if as_json else f"Deleted {chosen[0]['name']}.")


_add_lessons("looks", "List or delete the looks that you have saved.")
_add_lessons("names", "List or delete the names that you have taught.")


@history.command("list")
def list_history(context: typer.Context, as_json: JsonFlag = False) -> None:
    """List them, oldest first. This is the default."""
    from lamplighter.history import History

    with open_store(context) as store:
        turns = History(store, enabled=True).recent()[::-1]
    if as_json:
        more = [{"at": t.at.astimezone().isoformat(timespec="seconds"), "origin": t.origin} for t in turns]
        print(json.dumps([turn.public() | fields for turn, fields in zip(turns, more, strict=True)]))
        return
    lines = [f"{turn.at.astimezone():%a %d %b %H:%M}  {turn.text!r} ({turn.origin}): {turn.reply}" for turn in turns]
    print("\n".join(lines) or "The history is empty.")


@history.callback(invoke_without_command=True)
def history_by_default(context: typer.Context, as_json: JsonFlag = False) -> None:
    if context.invoked_subcommand is None:
        list_history(context, as_json)


@history.command()
def clear(context: typer.Context) -> None:
    """Remove all of it."""
    from lamplighter.history import History

    with open_store(context) as store:
        History(store, enabled=True).clear()
    print("The history is cleared.")
