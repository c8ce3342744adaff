"""Requests about the assistant's own voice and microphone. A bare "volume up" or "mute" is a media player's."""

from __future__ import annotations

from lamplighter.dialogue.skill import Answer, Request, readings
from lamplighter.turn import Outcome
from lamplighter.understanding.parsed import Parsed
from lamplighter.voice.settings import SoundSettings

STEP = 15
SOFTEST = 10  # by voice it cannot be made too soft to hear that it is still there
HOW_TO_UNMUTE = "To turn it back on, use the web page, or run lamplighter unmute."
NOT_SAVED = " I couldn't save that, so it lasts until I restart."

KINDS = ("louder", "softer", "set_volume", "tell_volume", "mute", "unmute")


class SoundSkill:
    def __init__(self, settings: SoundSettings) -> None:
        self._settings = settings

    def claims(self, parsed: Parsed) -> bool:
        return bool(readings(KINDS, parsed))

    def answer(self, request: Request) -> Answer | None:
        volume = self._settings.volume
        match readings(KINDS, request.parsed)[0]:
            case "louder", _:
                return self._set_volume(volume + STEP)
            case "softer", _:
                return self._set_volume(volume - STEP)
            case "set_volume", slots:
                return self._set_volume(int(slots["level"]))
            case "tell_volume", _:
                return Answer(Outcome.ANSWERED, f"My volume is {volume}.", understood="tell the volume")
            case kind, _:
                return self._set_muted(kind == "mute")
        return None

    def _set_volume(self, wanted: int) -> Answer:
        before, volume = self._settings.volume, max(SOFTEST, min(100, wanted))

        def undo() -> str:
            self._settings.set_volume(before)
            return f"My volume is back at {before}."

        reply = f"My volume is {volume}." + ("" if self._settings.set_volume(volume) else NOT_SAVED)
        return Answer(Outcome.DONE, reply, understood=f"set the volume to {volume}", undo=undo)

    def _set_muted(self, muted: bool) -> Answer:
        before = self._settings.muted

        def undo() -> str:
            self._settings.set_muted(before)
            return _microphone_is(before)

        reply = _microphone_is(muted) + ("" if self._settings.set_muted(muted) else NOT_SAVED)
        return Answer(Outcome.DONE, reply, understood=f"turn the microphone {'off' if muted else 'on'}", undo=undo)


def _microphone_is(muted: bool) -> str:
    return f"The microphone is off. {HOW_TO_UNMUTE}" if muted else "The microphone is on."
