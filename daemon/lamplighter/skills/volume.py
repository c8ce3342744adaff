"""The assistant's own voice and microphone. A bare "volume up" or "mute" is a media player's."""

from __future__ import annotations

from dataclasses import dataclass

from lamplighter.dialogue.skill import Answer
from lamplighter.language.english import reply
from lamplighter.language.text import number, words_of
from lamplighter.skills.registry import Household, answered, refusal, say, skill
from lamplighter.speakers import OWN
from lamplighter.turn import Outcome
from lamplighter.understanding.request import Request, read_by
from lamplighter.understanding.tagger import Clause

STEP = 15
SOFTEST = 10  # by voice it cannot be made too soft to hear that it is still there
IN_WORDS = {"half": 50.0, "full": 100.0, "max": 100.0, "maximum": 100.0, "minimum": 0.0}


def _level(clause: Clause) -> float | None:
    levels = (IN_WORDS.get(word, number(word)) for word in words_of(clause.text))
    return next((level for level in levels if level is not None), None)


@dataclass(frozen=True, kw_only=True)
class SetVolume(Request):
    whole: float | None = read_by(_level)


@skill("raise volume", "lower volume", "set volume", "show volume")
def set_volume(request: SetVolume, household: Household) -> Answer:
    sound, before = household.sound, household.sound.volume
    if request.verb == "show":
        return answered("my_volume", before)
    wanted = (
        request.whole
        if request.whole is not None
        else {"raise": before + STEP, "lower": before - STEP}.get(request.verb)
    )
    if wanted is None:
        raise refusal("not_caught")
    volume = round(max(SOFTEST, min(100, wanted)))

    def undo() -> str:
        sound.set_volume(before)
        return say("my_volume_is_back", before)

    answer = Answer(Outcome.DONE, say("my_volume", volume), understood=reply("set_the_volume", volume), undo=undo)
    return answer.saying_too("" if sound.set_volume(volume) else reply("not_saved"))


@skill("pause microphone", "resume microphone")
def set_microphone(request: Request, household: Household) -> Answer:
    sound, before, muted = household.sound, household.sound.muted, request.verb == "pause"
    is_ours = household.source.origin == OWN or not household.book.speakers.sound_of(household.source.origin)
    off = "microphone_off" if is_ours else "satellite_microphone_off"

    def undo() -> str:
        sound.set_muted(before)
        return say(off if before else "microphone_on")

    said = say(off if muted else "microphone_on")
    answer = Answer(Outcome.DONE, said, understood=reply("switch_the_microphone", "off" if muted else "on"), undo=undo)
    return answer.saying_too("" if sound.set_muted(muted) else reply("not_saved"))
