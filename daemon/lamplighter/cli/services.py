"""What the daemon runs beside the voice loop: routines, satellites, the web page, and Wyoming."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import TYPE_CHECKING

from lamplighter.cli.web import web_server
from lamplighter.cli.wiring import Core
from lamplighter.esphome.service import SatelliteService
from lamplighter.routines.run.scheduler import Scheduler
from lamplighter.routines.run.watching import Pace
from lamplighter.speakers import OWN, Speaker
from lamplighter.turn import Source, Turn
from lamplighter.voice.quiet_hours import QuietHours
from lamplighter.voice.status import Status

if TYPE_CHECKING:
    from lamplighter.cli.voice_loop import SpeechParts
    from lamplighter.esphome.mouth import SatelliteMouth
    from lamplighter.satellites.server import SatelliteServer
    from lamplighter.voice.loop import VoiceLoop
    from lamplighter.web.server import WebServer


@contextmanager
def background_services(
    core: Core,
    status: Status,
    pace: Pace | None = None,
    speech: SpeechParts | None = None,
    on_turn: Callable[[Turn], None] = lambda turn: None,
) -> Iterator[WebServer]:
    """Satellites share `speech` with our own microphone, and `on_turn` gets their requests."""
    speakers = core.routines.speakers
    speakers.add(Speaker(OWN, core.config.room, status, core.sound))
    if hours := core.config.audio.quiet_hours:
        speakers.is_quiet = QuietHours.parse(hours).include_now
    with ExitStack() as running:
        satellites = running.enter_context(satellite_service(core, speech, on_turn))
        running.enter_context(Scheduler(core.routines, pace))
        if core.config.wyoming.uri:
            running.enter_context(_satellite_server(core))
        yield running.enter_context(web_server(core, status, satellites))


def satellite_service(
    core: Core, speech: SpeechParts | None = None, on_turn: Callable[[Turn], None] = lambda turn: None
) -> SatelliteService:
    """With no microphone of our own, the speech models are loaded for the first satellite."""

    @cache
    def shared() -> SpeechParts:
        from lamplighter.cli.voice_loop import SpeechParts

        return speech or SpeechParts(core.config)

    def open_loop(source: Source) -> tuple[VoiceLoop, SatelliteMouth]:
        from lamplighter.cli.voice_loop import AssistantListener
        from lamplighter.esphome.mouth import FullVolume, SatelliteMouth
        from lamplighter.voice.ear import Ear
        from lamplighter.voice.runtime import release_memory
        from lamplighter.voice.wake import WakeSource

        parts, listener = shared(), AssistantListener(core.assistant, on_turn, source)
        mouth = SatelliteMouth(parts.voice, parts.quiet_hours)
        loop = parts.loop(Ear(core.config, WakeSource()), mouth, listener, FullVolume(), Status())
        release_memory()
        return loop, mouth

    return SatelliteService(core.config, core.routines.speakers, open_loop)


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
