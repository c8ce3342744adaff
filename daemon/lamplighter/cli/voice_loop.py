"""Wires the voice loop to the assistant. It loads the speech runtimes, so import it inside a command.

loop = open_loop(config, AssistantListener(core.assistant, on_turn), core.sound, status)
LiveAudio(loop, config.audio).run(stop)       # or
play_recording(loop, frames_of(samples, rate))
"""

from __future__ import annotations

import logging
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from lamplighter.config import Config, Models
from lamplighter.errors import LamplighterError
from lamplighter.turn import OWN_MICROPHONE, Outcome, Source, Turn
from lamplighter.voice.bell import Bell
from lamplighter.voice.drafting import Drafter
from lamplighter.voice.duplicates import Duplicates
from lamplighter.voice.ear import Ear
from lamplighter.voice.heard import Heard
from lamplighter.voice.listener import Assessment, Hints, Kind, Listener, Response
from lamplighter.voice.loop import VoiceLoop
from lamplighter.voice.mouth import Mouth
from lamplighter.voice.quiet_hours import QuietHours
from lamplighter.voice.runtime import thread_count
from lamplighter.voice.settings import SoundControls, SoundSettings
from lamplighter.voice.speech import Voice
from lamplighter.voice.status import Status
from lamplighter.voice.transcriber import Transcriber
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

    def __init__(self, assistant: Assistant, on_turn: Callable[[Turn], None], source: Source = OWN_MICROPHONE) -> None:
        self._assistant, self._on_turn, self._source = assistant, on_turn, source
        self._turn: Turn | None = None

    def prefetch(self) -> None:
        self._assistant.prefetch()

    def hints(self) -> Hints:
        return self._assistant.hints(self._source)

    def assess(self, heard: Heard) -> Assessment:
        return self._assistant.assess(heard, self._source)

    def think_ahead(self, heard: Heard) -> None:
        self._assistant.think_ahead(heard, self._source)

    def ask(self, heard: Heard, timings: dict[str, float]) -> Response:
        self._turn = self._assistant.ask_aloud(heard, timings, self._source)
        return Response(self._turn.reply, Kind.QUESTION if self._turn.awaits_an_answer else KINDS[self._turn.outcome])

    def retract(self) -> None:
        self._assistant.retract(self._source.origin)

    def settle(self) -> None:
        assert self._turn is not None
        self._on_turn(self._turn)


class SpeechParts:
    """What the loops of all microphones share. A model is loaded when the first loop needs it."""

    def __init__(self, config: Config) -> None:
        self.config, self._duplicates = config, Duplicates()
        self.quiet_hours = QuietHours.parse(config.audio.quiet_hours) if config.audio.quiet_hours else None

    @cached_property
    def voice(self) -> Voice | None:
        models = self.config.models
        try:
            return Voice(models.voice, models.folder, thread_count(models))
        except (ModelError, LamplighterError) as error:
            log.warning("%s Until then, replies are tones.", error)
            return None

    def loop(self, ear: Ear, mouth: Mouth, listener: Listener, sound: SoundControls, status: Status) -> VoiceLoop:
        drafter = Drafter(*self._transcribers, listener, ear.wake, self.config.wyoming.speech_to_text)
        bell = Bell(mouth, lambda: status.ringing)
        return VoiceLoop(ear, drafter, mouth, listener, sound, status, bell, self._duplicates)

    @cached_property
    def _transcribers(self) -> tuple[Transcriber, Transcriber | None]:
        models = self.config.models
        return Transcriber(models.whisper, models.folder, thread_count(models)), _careful(models)


def open_loop(
    config: Config,
    listener: Listener,
    sound: SoundSettings,
    status: Status | None = None,
    *,
    speaks: bool = True,
    parts: SpeechParts | None = None,
) -> VoiceLoop:
    """For our own microphone and speaker."""
    parts, ear = parts or SpeechParts(config), Ear(config)
    mouth = Mouth(parts.voice if speaks else None, sound, parts.quiet_hours)
    return parts.loop(ear, mouth, listener, sound, status or Status())


def _careful(models: Models) -> Transcriber | None:
    if not (name := models.careful_whisper):
        return None
    try:
        return Transcriber(name, models.folder, thread_count(models))
    except (ModelError, LamplighterError) as error:
        log.warning("%s Until then, it asks back more often.", error)
        return None
