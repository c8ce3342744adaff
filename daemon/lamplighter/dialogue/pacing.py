"""How long a silence must be before a sentence is taken to have ended."""

from __future__ import annotations

from lamplighter.home.devices import Kind
from lamplighter.language.phrases import REQUESTS
from lamplighter.understanding.grammar.tokens import Spot
from lamplighter.understanding.meaning import Act, Meaning, Reason, Refusal, Unclear
from lamplighter.understanding.parsed import Parsed

COMPLETE = 0.3
UNSURE = 0.5
WIDE = 1.0  # "…except the bedroom" may follow
UNFINISHED = 1.8


def patience(request: Parsed, meaning: Meaning | None) -> float:
    """`meaning` is the phrase grammar's reading, if it has one that counts."""
    words, home = request.words, request.situation.home
    lacks_wish = (isinstance(meaning, Unclear) and meaning.change is None) or meaning == Refusal(Reason.NOT_CAUGHT)
    if not words or lacks_wish or REQUESTS.dangling.end(words) or REQUESTS.may_go_on.end(words):
        return UNFINISHED
    if meaning is None:
        return WIDE if Spot.ALL in request.senses else UNSURE
    if not isinstance(meaning, Act):
        return COMPLETE
    targets = [step.target for step in meaning.plan.steps]
    devices = [device for target in targets for device in target.select(home)]
    rooms = len({home.room_of(device.id) for device in devices})
    sweeps = any(
        target.everywhere or any(home.groups[i].is_zone for i in target.groups if i in home.groups)
        for target in targets
    )
    if (sweeps and rooms > 1) or any(device.kind is not Kind.LAMP for device in devices):
        return WIDE
    return UNSURE if rooms > 1 else COMPLETE  # nobody names a room and then excepts it
