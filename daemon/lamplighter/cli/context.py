"""What every command is given: the `--config` option."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from lamplighter.config import Config, find_config, load_config

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def config_path(context: typer.Context) -> Path | None:
    """The one that was asked for, else the user's own, else the service's. None if there is none."""
    path: Path | None = context.obj
    return path or find_config()


def config_of(context: typer.Context) -> Config:
    return load_config(config_path(context))
