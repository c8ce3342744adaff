"""`lamplighter demo`: the real loop, in a simulated home."""

from __future__ import annotations

import json
import logging
import signal
import threading
import time
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Annotated

import typer

from lamplighter.cli.context import JsonFlag, config_of
from lamplighter.errors import LamplighterError
from lamplighter.turn import MAX_REQUEST_CHARACTERS, Turn

if TYPE_CHECKING:
    from lamplighter.cli.wiring import Core
    from lamplighter.demo.stage import Stage

SHOWER_SECONDS = 40
FRAMES_TO_TRY = 30

app = typer.Typer()


@app.command()
def demo(
    context: typer.Context,
    say: Annotated[str | None, typer.Option(help="Have a synthetic voice speak this one request, then exit.")] = None,
    as_json: JsonFlag = False,
    samples: Annotated[
        bool, typer.Option("--samples", help="Play the sample requests, even with a microphone.")
    ] = False,
) -> None:
    """Try it on a simulated home. Your own lights are not touched."""
    if as_json and say is None:
        raise LamplighterError("--json needs --say.")
    if say is not None and not 0 < len(say.strip()) <= MAX_REQUEST_CHARACTERS:
        raise LamplighterError(f"--say takes a request of 1 to {MAX_REQUEST_CHARACTERS} characters.")

    from lamplighter.cli.wiring import open_core
    from lamplighter.demo.stage import staged

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), staged(config_of(context)) as stage, open_core(stage.config) as core:
        if say is None:
            _show(stage, core, samples)
        else:
            _say_once(stage, core, say, as_json)


def _say_once(stage: Stage, core: Core, text: str, as_json: bool) -> None:
    from rich.console import Console

    from lamplighter.cli.voice_loop import AssistantListener, open_loop
    from lamplighter.demo.picture import conversation, rooms
    from lamplighter.demo.visitor import Visitor
    from lamplighter.voice.recording import play_recording

    turns: list[Turn] = []
    loop = open_loop(core.config, AssistantListener(core.assistant, turns.append), core.sound)
    play_recording(loop, Visitor(core.config, loop).request(text))
    if not turns:
        raise LamplighterError("No request was heard. Give one short sentence, or try another wake.word.")
    if as_json:
        typer.echo("\n".join(json.dumps(turn.public()) for turn in turns))
    else:
        Console().print(rooms(stage.bridge, now=0), "", conversation(turns))


def _show(stage: Stage, core: Core, samples: bool) -> None:
    from rich.console import Console
    from rich.live import Live
    from rich.logging import RichHandler

    from lamplighter.cli.services import background_services
    from lamplighter.cli.voice_loop import AssistantListener, SpeechParts, open_loop
    from lamplighter.demo.picture import Picture, conversation
    from lamplighter.demo.stage import PACE, SATELLITE_ROOM
    from lamplighter.demo.visitor import Visitor, in_real_time
    from lamplighter.esphome import adding
    from lamplighter.esphome.registry import Registry
    from lamplighter.esphome.simulator import SimulatedSatellite
    from lamplighter.voice.live import LiveAudio
    from lamplighter.voice.recording import play_recording
    from lamplighter.voice.status import Status
    from lamplighter.voice.wake_words import words_of

    console, status, config = Console(), Status(), core.config
    # Through the console, a warning appears above the picture instead of tearing it.
    logging.basicConfig(
        format="%(message)s", handlers=[RichHandler(logging.WARNING, console, show_path=False)], force=True
    )
    listening = not samples and _hears_something(config.audio.microphone)
    with console.status("Loading the models"):
        speech = SpeechParts(config)
        loop = open_loop(config, AssistantListener(core.assistant, lambda turn: None), core.sound, status, parts=speech)
        core.assistant.warm_up()

    with SimulatedSatellite("bedside") as satellite, background_services(core, status, PACE, speech) as web:
        adding.add(Registry(config.state_dir), satellite.address, SATELLITE_ROOM)
        picture = Picture(stage, status, core.history)
        if web.sign_in_link:
            console.print(f"Web page: {web.sign_in_link}", markup=False, soft_wrap=True)
        with Live(picture, console=console, refresh_per_second=8):
            if listening:
                picture.caption = (
                    f'Say "{words_of(config)[0].phrase}, make a party vibe in here". Ctrl-C ends the demo.'
                )
                LiveAudio(loop, config.audio).run(threading.Event(), lambda _: _pass_showers(stage))
                return
            visitor = Visitor(config, loop)
            play_recording(loop, in_real_time(visitor.tour(stage, satellite, picture.announce)))
            picture.announce(
                "That is the tour. The web page works until you press Ctrl-C." if console.is_terminal else ""
            )
            if console.is_terminal:
                signal.pause()
        console.print("", conversation(core.history.recent()[::-1]))  # a pipe has seen only the last picture


def _pass_showers(stage: Stage) -> None:
    stage.rain(time.monotonic() // SHOWER_SECONDS % 2 == 1)


def _hears_something(name: str | None) -> bool:
    """A machine with no microphone often offers a device that gives only zeros."""
    from lamplighter.voice.streams import Microphone

    with suppress(LamplighterError), closing(Microphone(name)) as microphone:
        return any(frame.any() for _ in range(FRAMES_TO_TRY) for frame in microphone.read())
    return False
