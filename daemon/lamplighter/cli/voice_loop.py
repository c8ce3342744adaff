"""Wires the voice loop to the assistant. It loads the speech runtimes, so import it inside a command.

loop = open_loop(config, AssistantListener(core.assistant, config, on_turn), core.sound, status)
LiveAudio(loop, config.audio).run(stop)       # or
play_recording(loop, frames_of(samples, rate))
"""

from __future__ import annotations

import logging
from collections.abc import Callable
from typing import TYPE_CHECKING

from lamplighter.config import Config
from lamplighter.errors import LamplighterError
from lamplighter.turn import Outcome, Turn
from lamplighter.voice.ear import Ear
from lamplighter.voice.listener import Hints, Kind, Listener, Response
from lamplighter.voice.loop import VoiceLoop
from lamplighter.voice.mouth import Mouth, QuietHours
from lamplighter.voice.runtime import thread_count
from lamplighter.voice.settings import SoundSettings
from lamplighter.voice.speech import Voice
from lamplighter.voice.status import Status
from lamplighter.voice.transcriber import Transcriber
from lamplighter.voice.wake import phrase_of
from lamplighter_models.catalog import ModelError

if TYPE_CHECKING:
    from lamplighter.assistant import Assistant

ORIGIN = "voice"
# Words that Whisper otherwise spells wrongly, in sentences that nobody is likely to say whole.
EXAMPLES = "Blink the lamps, undo, stop. {wake}, dim the lights to 35%, then turn them off."
KINDS = {
    Outcome.DONE: Kind.DONE,
    Outcome.ROUTINE: Kind.DONE,
    Outcome.ANSWERED: Kind.ANSWER,
    Outcome.CLARIFY: Kind.QUESTION,
    Outcome.DECLINED: Kind.NOT_DONE,
    Outcome.FAILED: Kind.NOT_DONE,
}

log = logging.getLogger(__name__)


def hints_for(config: Config, names: list[str]) -> Hints:
    return Hints(names, EXAMPLES.format(wake=phrase_of(config.wake)))


class AssistantListener:
    """`on_turn` gets each request once, when it can no longer turn out to be half a sentence."""

    def __init__(self, assistant: Assistant, config: Config, on_turn: Callable[[Turn], None]) -> None:
        self._assistant, self._config, self._on_turn = assistant, config, on_turn
        self._turn: Turn | None = None

    def prefetch(self) -> None:
        self._assistant.prefetch()

    def hints(self) -> Hints:
        return hints_for(self._config, self._assistant.names())

    def patience(self, text: str) -> float:
        return self._assistant.patience(text)

    def is_order(self, text: str) -> bool:
        return self._assistant.is_order(text)

    def think_ahead(self, text: str) -> None:
        self._assistant.think_ahead(text)

    def ask(self, text: str, timings: dict[str, float]) -> Response:
        self._turn = self._assistant.ask(text, origin=ORIGIN, timings=timings)
        return Response(self._turn.reply, KINDS[self._turn.outcome])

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
    ear = Ear(config.wake)
    transcriber = Transcriber(models.whisper, models.folder, threads)
    try:
        voice = Voice(models.voice, models.folder, threads) if speaks else None
    except (ModelError, LamplighterError) as error:
        log.warning("%s Until then, replies are tones.", error)
        voice = None
    return VoiceLoop(ear, transcriber, Mouth(voice, sound, quiet_hours), listener, sound, status or Status())
