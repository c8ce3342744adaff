"""How long a silence must be before a sentence is taken to have ended."""

from __future__ import annotations

from lamplighter.home.devices import Kind
from lamplighter.language.phrases import REQUESTS
from lamplighter.understanding.grammar.tokens import Spot
from lamplighter.understanding.meaning import Act, Meaning, Reason, Refusal, Unclear
from lamplighter.understanding.parsed import Parsed

COMPLETE = 0.3
UNSURE = 0.6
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
    devices = [device for step in meaning.plan.steps for device in step.target.select(home)]
    several_rooms = len({home.room_of(device.id) for device in devices}) > 1
    return WIDE if several_rooms or any(device.kind is not Kind.LAMP for device in devices) else COMPLETE
