"""Wires the voice loop to the assistant. It loads the speech runtimes, so import it inside a command.

loop = open_loop(config, AssistantListener(core.assistant, on_turn), core.sound, status)
LiveAudio(loop, config.audio).run(stop)       # or
play_recording(loop, frames_of(samples, rate))
"""

from __future__ import annotations

import logging
from collections.abc import Callable
from typing import TYPE_CHECKING

from lamplighter.config import Config, Models
from lamplighter.errors import LamplighterError
from lamplighter.turn import Outcome, Turn
from lamplighter.voice.bell import Bell
from lamplighter.voice.drafting import Drafter
from lamplighter.voice.ear import Ear
from lamplighter.voice.heard import Heard
from lamplighter.voice.listener import Assessment, Hints, Kind, Listener, Response
from lamplighter.voice.loop import VoiceLoop
from lamplighter.voice.mouth import Mouth, QuietHours
from lamplighter.voice.runtime import thread_count
from lamplighter.voice.settings import SoundSettings
from lamplighter.voice.speech import Voice
from lamplighter.voice.status import Status
from lamplighter.voice.transcriber import FULL_PROMPT_TOKENS, Transcriber
from lamplighter_models.catalog import ModelError

if TYPE_CHECKING:
    from lamplighter.assistant import Assistant

ORIGIN = "voice"
KINDS = {
    Outcome.DONE: Kind.DONE,
    Outcome.ROUTINE: Kind.DONE,
    Outcome.ANSWERED: Kind.ANSWER,
    Outcome.CLARIFY: Kind.QUESTION,
    Outcome.DECLINED: Kind.NOT_DONE,
    Outcome.FAILED: Kind.NOT_DONE,
}

log = logging.getLogger(__name__)


class AssistantListener:
    """`on_turn` gets each request once, when it can no longer turn out to be half a sentence."""

    def __init__(self, assistant: Assistant, on_turn: Callable[[Turn], None]) -> None:
        self._assistant, self._on_turn = assistant, on_turn
        self._turn: Turn | None = None

    def prefetch(self) -> None:
        self._assistant.prefetch()

    def hints(self, wake_phrase: str) -> Hints:
        return self._assistant.hints(wake_phrase)

    def assess(self, heard: Heard) -> Assessment:
        return self._assistant.assess(heard)

    def think_ahead(self, heard: Heard) -> None:
        self._assistant.think_ahead(heard)

    def ask(self, heard: Heard, timings: dict[str, float]) -> Response:
        self._turn = self._assistant.ask_aloud(heard, timings)
        return Response(self._turn.reply, Kind.QUESTION if self._turn.awaits_an_answer else KINDS[self._turn.outcome])

    def retract(self) -> None:
        self._assistant.retract(ORIGIN)

    def settle(self) -> None:
        assert self._turn is not None
        self._on_turn(self._turn)


def open_loop(
    config: Config, listener: Listener, sound: SoundSettings, status: Status | None = None, *, speaks: bool = True
) -> VoiceLoop:
    models, threads = config.models, thread_count(config.models)
    quiet_hours = QuietHours.parse(config.audio.quiet_hours) if config.audio.quiet_hours else None
    ear = Ear(config)
    quick = Transcriber(models.whisper, models.folder, threads)
    drafter = Drafter(quick, _careful(models), listener, ear.wake, config.wyoming.speech_to_text)
    try:
        voice = Voice(models.voice, models.folder, threads) if speaks else None
    except (ModelError, LamplighterError) as error:
        log.warning("%s Until then, replies are tones.", error)
        voice = None
    mouth, shown = Mouth(voice, sound, quiet_hours), status or Status()
    return VoiceLoop(ear, drafter, mouth, listener, sound, shown, Bell(mouth, lambda: shown.ringing))


def _careful(models: Models) -> Transcriber | None:
    if not (name := models.careful_whisper):
        return None
    try:
        return Transcriber(name, models.folder, thread_count(models), FULL_PROMPT_TOKENS)
    except (ModelError, LamplighterError) as error:
        log.warning("%s Until then, it asks back more often.", error)
        return None
