"""`lamplighter lists`: the shopping list and any other. It works while the service runs."""

from __future__ import annotations

import json
from typing import Annotated

import typer

from lamplighter.cli.context import JsonFlag
from lamplighter.cli.kept import open_store
from lamplighter.errors import LamplighterError
from lamplighter.legible import legible_name

app = typer.Typer()
commands = typer.Typer(help="Show your lists, add to one, or take things off.")
app.add_typer(commands, name="lists")

Which = Annotated[str, typer.Option("--list", metavar="NAME", help="The list.")]
USUAL = "shopping"


@commands.callback(invoke_without_command=True)
def show(context: typer.Context, as_json: JsonFlag = False) -> None:
    if context.invoked_subcommand:
        return
    from lamplighter.skills import lists

    with open_store(context) as store:
        found = lists.all_lists(store)
    texts = ["\n".join([f"{one.name}:", *(f"{item.id:>5}  {item.text}" for item in one.items)]) for one in found]
    print(json.dumps([one.model_dump() for one in found]) if as_json else "\n".join(texts) or "No lists yet.")


@commands.command()
def add(
    context: typer.Context,
    items: Annotated[list[str], typer.Argument(metavar="ITEM...", help="Put an item of several words in quotes.")],
    name: Which = USUAL,
    as_json: JsonFlag = False,
) -> None:
    """Add items to a list, which is made if it is new."""
    from lamplighter.skills import lists

    with open_store(context) as store:
        answer = lists.add(store, lists.find_list(store, name).name, [legible_name(text) for text in items])
        print(lists.find_list(store, name).model_dump_json() if as_json else answer.reply)


@commands.command()
def remove(
    context: typer.Context,
    items: Annotated[list[str], typer.Argument(metavar="ITEM...", help="An item's whole text, or its number.")],
    name: Which = USUAL,
    as_json: JsonFlag = False,
) -> None:
    """Take items off a list. If one is not there, none is taken off."""
    from lamplighter.skills import lists

    with open_store(context) as store:
        found = lists.find_list(store, name)
        known = {str(item.id): item for item in found.items} | {item.text.casefold(): item for item in found.items}
        keys = [legible_name(text).casefold() for text in items]
        if missing := [key for key in keys if key not in known]:
            raise LamplighterError(f"The {found.name} list has no {missing[0]}. `lamplighter lists` shows them.")
        found.items = [item for item in found.items if item in map(known.get, keys)]
        answer = lists.cross_off(store, [item.id for item in found.items])
    print(found.model_dump_json() if as_json else answer.reply)


@commands.command()
def clear(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="NAME", help="The list.")],
    as_json: JsonFlag = False,
) -> None:
    """Take everything off a list."""
    from lamplighter.skills import lists

    with open_store(context) as store:
        if not (found := lists.find_list(store, name)).items:
            raise LamplighterError(f"There is nothing on a {found.name} list. `lamplighter lists` shows them.")
        answer = lists.cross_off(store, [item.id for item in found.items])
    print(found.model_dump_json() if as_json else answer.reply)
