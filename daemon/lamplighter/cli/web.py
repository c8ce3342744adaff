"""`lamplighter web`: prints the way in to the page."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from lamplighter.cli.context import config_of
from lamplighter.errors import LamplighterError

if TYPE_CHECKING:
    from lamplighter.cli.wiring import Core
    from lamplighter.esphome.service import SatelliteService
    from lamplighter.voice.status import Status
    from lamplighter.web.server import WebServer

app = typer.Typer()


@app.command()
def web(
    context: typer.Context,
    token_only: Annotated[bool, typer.Option("--token", help="Print only the token, for scripts.")] = False,
) -> None:
    """Print the link that signs a browser in to the page, and its QR code."""
    import segno

    from lamplighter.web.signin import is_loopback, sign_in_link, token_for

    config = config_of(context)
    token = token_for(config)
    if token_only:
        print(token)
        return
    if config.web.port == 0:
        raise LamplighterError("web.port is 0, so the page has a new port at every start. Set one, such as 8420.")
    link = sign_in_link(config.web.host, config.web.port, token)
    print(link)
    segno.make_qr(link).terminal(compact=True)
    print("Whoever has this link can control your home. It works while lamplighter is running.")
    if is_loopback(config.web.host):
        print("Only this machine can open it. For a phone, set web.host to 0.0.0.0 in the config, and restart.")


def web_server(core: Core, status: Status, satellites: SatelliteService) -> WebServer:
    from lamplighter.health.checks import Check, service_checks
    from lamplighter.health.satellites import check_satellites
    from lamplighter.web.backend import Parts
    from lamplighter.web.server import WebServer

    def checks() -> list[Check]:
        own = service_checks(core.config, core.house, core.routines, status)
        return [*own, *check_satellites(satellites.registry, satellites.states(), core.house)]

    return WebServer(
        Parts(
            core.config,
            core.assistant,
            core.house,
            core.history,
            core.lessons,
            core.routines,
            core.sound,
            status,
            checks,
        ),
        satellites,
    )
