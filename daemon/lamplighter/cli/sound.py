"""`lamplighter mute`, `unmute` and `volume`. A running service follows within a second."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Annotated

import typer

from lamplighter.cli.context import config_of
from lamplighter.errors import LamplighterError
from lamplighter.store import Store
from lamplighter.voice.settings import SoundSettings

app = typer.Typer()


@contextmanager
def sound_settings(context: typer.Context) -> Iterator[SoundSettings]:
    with closing(Store(config_of(context).state_dir)) as store:
        yield SoundSettings(store)


def _require(saved: bool) -> None:
    if not saved:
        raise LamplighterError("Nothing was changed. Check that state_dir can be written, and that its disk has room.")


@app.command()
def mute(context: typer.Context) -> None:
    """Turn the microphone off, until `unmute`. A restart leaves it off."""
    with sound_settings(context) as sound:
        _require(sound.set_muted(True))
    print("The microphone is off. Run `lamplighter unmute` to turn it on.")


@app.command()
def unmute(context: typer.Context) -> None:
    """Turn the microphone back on."""
    with sound_settings(context) as sound:
        _require(sound.set_muted(False))
    print("The microphone is on.")


@app.command()
def volume(
    context: typer.Context, level: Annotated[int | None, typer.Argument(min=0, max=100, help="0 to 100.")] = None
) -> None:
    """Show or set how loud the replies and the chime are."""
    with sound_settings(context) as sound:
        if level is not None:
            _require(sound.set_volume(level))
        print(f"The volume is {sound.volume}.")
