"""The `lamplighter` command."""

from __future__ import annotations

import logging
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from lamplighter.cli import (
    ask,
    bench,
    demo,
    devices,
    doctor,
    kept,
    listen,
    lists,
    models,
    pair,
    routines,
    run,
    satellites,
    setup,
    simulate,
    sound,
    wake,
    web,
)
from lamplighter.errors import LamplighterError
from lamplighter_models.catalog import ModelError

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for module in (
    run,
    ask,
    demo,
    simulate,
    setup,
    pair,
    devices,
    satellites,
    routines,
    kept,
    lists,
    sound,
    web,
    doctor,
    listen,
    wake,
    bench,
    models,
):
    app.add_typer(module.app)


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"lamplighter {version('lamplighter')}")
        raise typer.Exit


@app.callback()
def options(
    context: typer.Context,
    config: Annotated[Path | None, typer.Option(help="The config file.", envvar="LAMPLIGHTER_CONFIG")] = None,
    verbose: Annotated[bool, typer.Option("--verbose", help="Log each step.")] = False,
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """An offline voice assistant for Philips Hue lights."""
    context.obj = config
    logging.basicConfig(format="%(levelname)s %(message)s")
    logging.getLogger("lamplighter").setLevel(logging.DEBUG if verbose else logging.INFO)


def main() -> None:
    try:
        app()
    except (LamplighterError, ModelError) as error:
        sys.exit(f"lamplighter: {error}")
