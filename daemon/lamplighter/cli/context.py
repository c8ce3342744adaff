"""What every command is given: the `--config` option."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from lamplighter.config import Config, load_config

JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def config_path(context: typer.Context) -> Path | None:
    path: Path | None = context.obj
    return path


def config_of(context: typer.Context) -> Config:
    return load_config(config_path(context))
