"""Composes a look from the model's words: two looks blended, a part of one, or one dimmed or by night."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest
from statistics import mean

from lamplighter.home import colour
from lamplighter.home.colour import Colour, family
from lamplighter.home.naming import listed
from lamplighter.home.plan import Change
from lamplighter.language.english import reply
from lamplighter.understanding.looks import Look

LOW, FAINT, NIGHT, FLICKER, STILL, WITHOUT = "low", "faint", "night", "flicker", "still", "no "
TOUCHES = (FAINT, NIGHT, FLICKER, STILL)
LEVELS = {LOW: 20, NIGHT: 15, FAINT: 8}  # the most that each leaves
USUAL_LEVEL = 70  # for colours that come with none
MOONLIT = ("green", "cyan", "blue", "purple")  # what is left of a colour by night
MOST_COLOURS, MOST_SPOKEN = 6, 3
SPOKEN = {"sky": "sky blue", "navy": "deep blue"}
# People call gold yellow, and turquoise blue or green.
ALSO_CALLED = {"yellow": ("gold",), "blue": ("cyan", "turquoise", "indigo"), "green": ("teal",), "purple": ("indigo",)}


def look_change(name: str, look: Look, late: bool) -> Change:
    softer = late and look.softer_at_night
    return Change(
        look=name,
        level=look.level / 2 if softer else look.level,
        palette=tuple(map(colour.named, ("candle", "warm") if softer else look.colours)),
        effect=look.effect,
        animation=look.animation,
        never_brighter=look.never_brighter,
        stays_dark=look.stays_dark,
        layered=True,
    )


def blended(looks: Sequence[Change]) -> Change:
    """Their colours take turns, so that even two lamps show some of each."""
    if len(looks) == 1:
        return looks[0]
    turns = (tint for row in zip_longest(*(look.palette for look in looks)) for tint in row if tint)
    restful = [look.level or 100 for look in looks if look.never_brighter]
    return Change(
        look=" and ".join(look.look or "" for look in looks),
        palette=tuple(dict.fromkeys(turns))[:MOST_COLOURS],
        level=min(restful) if restful else mean(look.level or 100 for look in looks),
        never_brighter=bool(restful),
        stays_dark=any(look.stays_dark for look in looks),
        layered=True,
    )


def is_a_touch(word: str) -> bool:
    return word in TOUCHES or word.startswith(WITHOUT)


def touched(look: Change, word: str) -> Change:
    """`word` is "low", one of TOUCHES, or "no" and a colour."""
    if word.startswith(WITHOUT):
        return less_of(look, word.removeprefix(WITHOUT))
    if word in (FLICKER, STILL):
        return look.model_copy(update={"animation": "candle" if word == FLICKER else None, "effect": None})
    dimmed = {"level": min(look.level or 100, LEVELS[word]), "never_brighter": look.never_brighter or word == FAINT}
    glows_by_itself = look.animation in ("fire", "candle") or look.never_brighter
    if word != NIGHT or glows_by_itself:
        return look.model_copy(update=dimmed)
    moonlit = [tint for tint in look.palette if family(tint) in MOONLIT]
    palette = dict.fromkeys([*moonlit[:1], colour.named("deep blue"), *(moonlit[1:] or [colour.named("indigo")])])
    return look.model_copy(update=dimmed | {"palette": tuple(palette), "effect": None, "animation": None})


def less_of(look: Change, name: str) -> Change:
    """With no colour left, it is a plain warm white."""
    left = tuple(tint for tint in look.palette if not is_called(tint, name)) or (colour.named("warm"),)
    return look.model_copy(update={"palette": left, "effect": None, "animation": None})


def more_of(look: Change, name: str) -> Change:
    """A new colour comes first. One that it has already takes every other lamp."""
    own = next((tint for tint in look.palette if is_called(tint, name)), None)
    others = [tint for tint in look.palette if tint != own]
    palette = [own, *(t for other in others for t in (other, own))] if own else [colour.named(name), *others]
    return look.model_copy(update={"palette": tuple(palette[:MOST_COLOURS]), "effect": None, "animation": None})


def is_called(tint: Colour, name: str) -> bool:
    return name in (family(tint), *tint.name.split()) or tint.name in ALSO_CALLED.get(name, ())


def in_words(look: Change) -> str:
    """ ": deep red and low", to end a reply with. Colours that were saved from lamps have no names."""
    names = list(dict.fromkeys(SPOKEN.get(t.name, t.name) for t in look.palette if t.name != "saved"))[:MOST_SPOKEN]
    said = listed(names) if names else ""
    if said and look.layered and (look.level or 100) <= LEVELS[LOW]:
        said = reply("look_low" if len(names) == 1 else "look_several_low", said)
    return said and reply("look_colours", said)
