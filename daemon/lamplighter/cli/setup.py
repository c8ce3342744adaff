"""`lamplighter setup`: the questions that `make install` asks."""

from __future__ import annotations

from typing import Annotated

import typer

from lamplighter.cli.context import config_path
from lamplighter.config.loading import user_config

app = typer.Typer()


@app.command()
def setup(
    context: typer.Context,
    bridge: Annotated[str | None, typer.Option(help="The bridge's address. Without it, it is looked for.")] = None,
    wait: Annotated[int, typer.Option(min=0, help="Seconds to wait for the bridge's button.")] = 60,
    room: Annotated[str | None, typer.Option(help="The room that the microphone is in.")] = None,
    microphone: Annotated[str | None, typer.Option(help="Part of its name.")] = None,
    speaker: Annotated[str | None, typer.Option(help="Part of its name.")] = None,
    sound_check: Annotated[bool, typer.Option(help="Play a tone, and measure the microphone.")] = True,
    location: Annotated[str | None, typer.Option(help="Latitude and longitude, as in 51.5,-0.12.")] = None,
    timezone: Annotated[str | None, typer.Option(help="Set the system's time zone, as in Europe/London.")] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Ask nothing: what has no option stays as it is.")] = False,
) -> None:
    """Pair, and choose the room, microphone, speaker, location and time zone."""
    from lamplighter.cli.interview import Interview, coordinates, zone_named
    from lamplighter.health.system import find_service

    # Before the walk to the bridge's button.
    place, zone = coordinates(location) if location else None, zone_named(timezone) if timezone else None
    interview = Interview(config_path(context) or user_config(), asking=not yes)
    interview.bridge(bridge, wait)
    interview.room(room)
    interview.device("speaker", speaker, sound_check)
    interview.device("microphone", microphone, sound_check)
    interview.location(place)
    interview.time_zone(zone)
    typer.echo(f"The settings are in {interview.path}.")
    if (service := find_service()) and service.running:
        typer.echo(f"For the service to use them, run {service.command('restart')}.")
