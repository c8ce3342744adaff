"""`lamplighter run`: the service."""

from __future__ import annotations

import ctypes
import json
import logging
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lamplighter.cli.context import JsonFlag, config_of
from lamplighter.cli.stopping import until_stopped
from lamplighter.config import Config
from lamplighter.errors import LamplighterError
from lamplighter.voice.status import Phase, Status
from lamplighter.voice.watchdog import Watchdog

if TYPE_CHECKING:
    from lamplighter.cli.voice_loop import SpeechParts
    from lamplighter.cli.wiring import Core
    from lamplighter.turn import Turn

MUTED = "The microphone is muted. Run `lamplighter unmute`."

app = typer.Typer()
M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8  # glibc's

log = logging.getLogger(__name__)


@app.command()
def run(
    context: typer.Context,
    as_json: JsonFlag = False,
    recording: Annotated[Path | None, typer.Option("--input", help="Hear this WAV file, then exit.")] = None,
    output: Annotated[Path | None, typer.Option(help="With --input: write the replies to this WAV file.")] = None,
    no_microphone: Annotated[
        bool, typer.Option("--no-microphone", help="Serve only routines, the web page and satellites.")
    ] = False,
) -> None:
    """Listen for the wake word, and do what is asked."""
    if output and not recording:
        raise LamplighterError("--output needs --input.")
    if recording and no_microphone:
        raise LamplighterError("Give --input or --no-microphone, not both.")

    ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)  # each thread's own heap would keep about 50 MB in all
    ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, 4 << 20)  # Piper's large buffers would leave holes in the heap
    ctypes.CDLL(None).mallopt(M_TRIM_THRESHOLD, 16 << 20)  # or each step of a model would fetch its pages anew

    serving = threading.Event()

    def on_turn(turn: Turn) -> None:
        if as_json:
            print(f"{json.dumps(turn.public())}\n", end="", flush=True)  # in one write, since rooms speak at once
        elif recording or sys.stdout.isatty():  # a service's output is a log, where nobody's words belong
            print(f"> {turn.text}\n{turn.reply}", flush=True)

    def on_ready() -> None:
        print(json.dumps({"event": "ready"}) if as_json else "Ready.", flush=True)

    def work(stop: threading.Event) -> None:
        config = config_of(context)
        if recording:
            _hear_recording(config, recording, output, on_turn)
        else:
            _serve(config, stop, serving, on_ready, on_turn, listens=not no_microphone)

    until_stopped(work, serving.is_set)


def _hear_recording(config: Config, recording: Path, output: Path | None, on_turn: Callable[[Turn], None]) -> None:
    from lamplighter.cli.voice_loop import AssistantListener, open_loop
    from lamplighter.cli.wiring import open_core
    from lamplighter.voice.recording import play_recording
    from lamplighter.voice.wav import read_frames, write_sound

    with ExitStack() as stack:
        try:
            frames = stack.enter_context(read_frames(recording))
        except OSError as error:
            raise LamplighterError(f"{recording} cannot be read: {error.strerror}.") from error
        if output and output.exists() and output.samefile(recording):
            raise LamplighterError("--output would overwrite --input. Give it another name.")
        core = stack.enter_context(open_core(config))
        loop = open_loop(config, AssistantListener(core.assistant, on_turn), core.sound)
        try:
            on_sound = stack.enter_context(write_sound(output)) if output else None
        except OSError as error:
            raise LamplighterError(f"{output} cannot be written: {error.strerror}.") from error
        if core.sound.muted:
            log.warning(MUTED)
        play_recording(loop, frames, on_sound)


def _serve(
    config: Config,
    stop: threading.Event,
    serving: threading.Event,
    on_ready: Callable[[], None],
    on_turn: Callable[[Turn], None],
    *,
    listens: bool,
) -> None:
    from lamplighter.cli.services import background_services
    from lamplighter.cli.wiring import open_core
    from lamplighter.voice.runtime import release_memory

    status, watchdog = Status(), Watchdog()
    announced = False

    def on_step(healthy: bool) -> None:
        nonlocal announced
        usual = "Listening for the wake word" if listens else "Running without a microphone"
        watchdog.status(status.problem or (MUTED if status.phase is Phase.MUTED else usual))
        if healthy:
            watchdog.feed()
            if not announced:
                announced = True
                on_ready()

    def after_turn(turn: Turn) -> None:
        on_turn(turn)
        release_memory()

    with open_core(config) as core:
        speech, listen = _load_listening(core, status, after_turn) if listens else (None, _only_wait)
        core.assistant.warm_up()
        release_memory()
        serving.set()
        with background_services(core, status, speech=speech, on_turn=after_turn):
            watchdog.ready()
            listen(stop, on_step)
            watchdog.stopping()


def _load_listening(
    core: Core, status: Status, on_turn: Callable[[Turn], None]
) -> tuple[SpeechParts, Callable[[threading.Event, Callable[[bool], None]], None]]:
    from lamplighter.cli.voice_loop import AssistantListener, SpeechParts, open_loop
    from lamplighter.voice.live import LiveAudio

    speech = SpeechParts(core.config)
    loop = open_loop(core.config, AssistantListener(core.assistant, on_turn), core.sound, status, parts=speech)
    if core.sound.muted:
        log.warning(MUTED)
    return speech, LiveAudio(loop, core.config.audio).run


def _only_wait(stop: threading.Event, on_step: Callable[[bool], None]) -> None:
    while not stop.is_set():
        on_step(True)
        stop.wait(1)
