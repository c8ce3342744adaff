"""`lamplighter models`: the only command that needs the internet."""

from __future__ import annotations

from typing import Annotated

import typer

from lamplighter.cli.context import config_of
from lamplighter.config import Models
from lamplighter_models.catalog import DEFAULT_MODELS
from lamplighter_models.fetch import fetch

app = typer.Typer()
models = typer.Typer(no_args_is_help=True, help="Manage the speech and language models.")
app.add_typer(models, name="models")


@models.command("fetch")
def fetch_models(
    context: typer.Context,
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[NAME]...", help="By default, the models that the config uses.")
    ] = None,
) -> None:
    """Download and convert the models that are missing, out of date or damaged."""
    settings = config_of(context).models
    wanted = names or models_in_use(settings)
    fetch(wanted, settings.folder)
    typer.echo(f"Ready in {settings.folder}: {', '.join(wanted)}")


def models_in_use(settings: Models) -> list[str]:
    """The default models, with the owner's choices in their place."""
    stock = Models()
    chosen = {stock.whisper: settings.whisper, stock.voice: settings.voice}
    return [chosen.get(name, name) for name in DEFAULT_MODELS if not (name == "planner" and settings.llm)]
