"""Requests about the assistant's own voice and microphone. A bare "volume up" or "mute" is a media player's."""

from __future__ import annotations

from functools import cache

from hassil import Intents, RecognizeResult, recognize

from lamplighter.dialogue.skill import Answer, Request
from lamplighter.turn import Outcome
from lamplighter.understanding.text import normalise
from lamplighter.voice.settings import SoundSettings

STEP = 15
SOFTEST = 10  # by voice it cannot be made too soft to hear that it is still there
HOW_TO_UNMUTE = "To turn it back on, use the web page, or run lamplighter unmute."
NOT_SAVED = " I couldn't save that, so it lasts until I restart."

RULES = {
    "volume": "(your [own|speaking|voice] volume|your voice|the volume of your (voice|replies))",
    "bit": "[a] [little] [bit|lot]|much",
    "microphone": "[the|your] (microphone|mic|mike)",
    "level": "{level} [percent]",
}
SENTENCES = {
    "louder": [
        "(speak|talk|answer|reply) [<bit>] (louder|more loudly|up)",
        "[turn|put] <volume> up [<bit>]",
        "(turn up|raise|increase) <volume> [<bit>]",
        "make (<volume>|yourself) [<bit>] louder",
        "turn yourself up [<bit>]",
        "(you're|you are|<volume> is) too (quiet|soft|low)",
        "i (can't|cannot|can barely|can hardly) hear you",
    ],
    "softer": [
        "(speak|talk|answer|reply) [<bit>] (quieter|softer|lower|[more] (quietly|softly)|less loudly)",
        "[turn|put] <volume> down [<bit>]",
        "(turn down|lower|decrease|reduce) <volume> [<bit>]",
        "make (<volume>|yourself) [<bit>] (quieter|softer)",
        "turn yourself down [<bit>]",
        "(you're|you are|<volume> is) too loud",
    ],
    "set": ["[set|turn|put|change] <volume> [up|down] [to|at] <level>", "(speak|talk) at [volume] <level> [volume]"],
    "ask": ["(what's|what is) <volume> [set to|at]", "how loud (are you|is <volume>)"],
    "mute": [
        "(mute|disable|(turn|switch|shut) off) <microphone>",
        "[turn|switch|shut] <microphone> off",
        "mute yourself",
        "stop listening [to (me|us)]",
    ],
    "unmute": [
        "(unmute|enable|(turn|switch) on) <microphone>",
        "[turn|switch] <microphone> [back] on",
        "unmute yourself",
        "start listening [again]",
    ],
}


@cache
def _intents() -> Intents:
    polite = "[please] [(can|could|would|will) you] [please] ({}) [now] [please]"
    return Intents.from_dict(
        {
            "language": "en",
            "intents": {
                name: {"data": [{"sentences": [polite.format(sentence) for sentence in sentences]}]}
                for name, sentences in SENTENCES.items()
            },
            "expansion_rules": {name: f"({rule})" for name, rule in RULES.items()},
            "lists": {"level": {"range": {"from": 0, "to": 100, "words": False}}},
        }
    )


def _recognise(text: str) -> RecognizeResult | None:
    return recognize(normalise(text), _intents())


class SoundSkill:
    def __init__(self, settings: SoundSettings) -> None:
        self._settings = settings

    def claims(self, text: str) -> bool:
        return _recognise(text) is not None

    def answer(self, request: Request) -> Answer | None:
        if (found := _recognise(request.text)) is None:
            return None
        volume = self._settings.volume
        match found.intent.name:
            case "louder":
                return self._set_volume(volume + STEP)
            case "softer":
                return self._set_volume(volume - STEP)
            case "set":
                return self._set_volume(int(found.entities["level"].value))
            case "ask":
                return Answer(Outcome.ANSWERED, f"My volume is {volume}.", understood="tell the volume")
            case name:
                return self._set_muted(name == "mute")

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
