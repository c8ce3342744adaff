"""What the daemon runs beside the voice loop: routines, the web page, and Wyoming."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from lamplighter.cli.web import web_server
from lamplighter.cli.wiring import Core
from lamplighter.routines.run.scheduler import Scheduler
from lamplighter.routines.run.watching import Pace
from lamplighter.speakers import OWN, Speaker
from lamplighter.voice.quiet_hours import QuietHours
from lamplighter.voice.status import Status

if TYPE_CHECKING:
    from lamplighter.satellites.server import SatelliteServer
    from lamplighter.web.server import WebServer


@contextmanager
def background_services(core: Core, status: Status, pace: Pace | None = None) -> Iterator[WebServer]:
    speakers = core.routines.speakers
    speakers.add(Speaker(OWN, core.config.room, status, core.sound))
    if hours := core.config.audio.quiet_hours:
        speakers.is_quiet = QuietHours.parse(hours).include_now
    with ExitStack() as running:
        running.enter_context(Scheduler(core.routines, pace))
        if core.config.wyoming.uri:
            running.enter_context(_satellite_server(core))
        yield running.enter_context(web_server(core, status))


def _satellite_server(core: Core) -> SatelliteServer:
    from lamplighter.homeassistant.hub import HomeAssistantHub
    from lamplighter.satellites.server import SatelliteServer

    hub = next((hub for hub in core.house.hubs if isinstance(hub, HomeAssistantHub)), None)
    return SatelliteServer(
        core.config.wyoming,
        core.assistant.ask,
        hub.area_of if hub else lambda *_: None,
        home_assistant_url=core.config.homeassistant.url,
    )
