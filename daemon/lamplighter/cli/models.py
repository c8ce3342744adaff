"""`lamplighter models`: fetches what the rest needs in order to work offline."""

from __future__ import annotations

from typing import Annotated

import typer

from lamplighter.cli.context import config_of
from lamplighter_models.fetch import fetch

app = typer.Typer()
models = typer.Typer(no_args_is_help=True, help="Manage the speech and language models.")
app.add_typer(models, name="models")


@models.command("fetch")
def fetch_models(
    context: typer.Context,
    names: Annotated[list[str] | None, typer.Argument(metavar="[NAME]...", hidden=True)] = None,
) -> None:
    """Download and convert the models that are missing, out of date or damaged. With no NAME, those in use."""
    from lamplighter.health.checks import models_in_use

    settings = config_of(context).models
    wanted = names or models_in_use(settings)
    fetch(wanted, settings.folder)
    typer.echo(f"Ready in {settings.folder}: {', '.join(wanted)}")
