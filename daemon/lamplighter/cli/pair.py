"""`lamplighter pair`."""

from __future__ import annotations

from typing import Annotated

import typer

from lamplighter.cli.context import config_of
from lamplighter.config import Config
from lamplighter.errors import LamplighterError

app = typer.Typer()


@app.command()
def pair(
    context: typer.Context,
    address: Annotated[str | None, typer.Argument(help="The bridge's address. Without it, it is looked for.")] = None,
    wait: Annotated[int, typer.Option(min=0, help="Seconds to wait for the button.")] = 60,
    interface: Annotated[str | None, typer.Option(help="Look only from this address of this machine.")] = None,
    add: Annotated[bool, typer.Option("--add", help="Pair a further bridge, and not the config's hue.url.")] = False,
    forget: Annotated[str | None, typer.Option(metavar="ID", help="Only delete this bridge's pairing.")] = None,
) -> None:
    """Connect to a Hue bridge, or to a further one."""
    if forget is None:
        pair_with_bridge(config_of(context), address, wait, interface, add)
        return
    from lamplighter.hue import pairing

    if address or add:
        raise LamplighterError("Give --forget by itself, and pair the next bridge afterwards.")
    pairing.forget(config_of(context).state_dir, forget)
    typer.echo("That bridge is forgotten. Restart the service. `lamplighter doctor` names the routines that needed it.")


def pair_with_bridge(
    config: Config, address: str | None = None, wait: int = 60, interface: str | None = None, add: bool = False
) -> None:
    from lamplighter.hue import pairing
    from lamplighter.hue.credentials import Pairing

    def ask_for_button(url: str) -> None:
        typer.echo(f"Found a bridge at {url}. Press the round button on top of it within {wait} seconds.")

    address = address or (None if add else config.hue.url)
    if not address:
        typer.echo("Looking for a bridge...")
    is_the_configs = address and config.hue.url and pairing.bridge_url(address) == config.hue.url
    paired = pairing.pair(
        config.state_dir,
        address,
        wait_seconds=wait,
        interface=interface,
        ask_for_button=ask_for_button,
        place="further" if add else "first" if is_the_configs else None,
    )
    typer.echo(f"Paired with bridge {paired.bridge_id}.")
    if paired.certificate_sha256 is None:
        typer.echo("This connection is plain HTTP, so the key crosses your network unencrypted.")
    for other in pairing.pairings(config.state_dir).values():
        if other.bridge_id != paired.bridge_id and not pairing.answers(other):
            typer.echo(
                f"Bridge {other.bridge_id} stays paired, though it does not answer at {other.url}. "
                f"If it is gone for good, run: lamplighter pair --forget {other.bridge_id}"
            )
    if paired.bridge_id in Pairing.further_slots(config.state_dir):
        typer.echo("It is a further bridge of this home. If it is new here, restart the service.")
        return
    if config.hue.key:
        typer.echo("The config sets hue.key, which is used instead. Take it out to use this pairing's key.")
    if config.hue.url and address != config.hue.url:
        typer.echo("The config sets hue.url, which is used instead. Take it out to use this pairing's address.")
