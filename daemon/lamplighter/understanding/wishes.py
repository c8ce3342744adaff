"""Turns a clause's wishes ("blue", "20%", "slightly", "=cozy") into a Change."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from lamplighter.home import colour
from lamplighter.home.devices import Verb
from lamplighter.home.fitting import ORDINARY_STEP
from lamplighter.home.plan import MAX_FADE_SECONDS, Change, Colour
from lamplighter.understanding.language import Phrase
from lamplighter.understanding.looks import Look

MODIFIERS = frozenset({"slightly", "much", "very", "pale", "deep", "once"})
LEVELS = {"bright": 100, "low": 20, "half": 50, "minimum": 1}
DIRECTIONS = {"brighter": 1, "up": 1, "dimmer": -1, "down": -1}
FACTORS = {"halved": 0.5, "doubled": 2}
POWER = {"on": True, "open": True, "off": False, "close": False}
FOLLOW_UPS = frozenset({"more", "less", "same", "instead", "other", "another", "undo", "ask", "keep"})
WARMTH_STEP = 60  # mireds
SLOW_FADE_SECONDS = 10
SECONDS = {"second": 1, "sec": 1, "minute": 60, "min": 60, "hour": 3600}
_SPAN = r"(?P<count>[0-9]+(?:\.[0-9]+)?|an?|half an?) (?P<unit>second|sec|minute|min|hour)s?"
_FADES = [
    re.compile(rf"\b(?:over|across|during|within|taking) (?:the (?:next|course of) |a period of |about )?{_SPAN}\b"),
    re.compile(rf"\b(?:with|using|in) a {_SPAN} (?:fade|transition)\b"),
]


class ImpossibleError(Exception):
    """The message is the reply."""


def family(wish: str) -> str:
    if wish in MODIFIERS or wish in FOLLOW_UPS:
        return wish
    if wish in POWER or wish == "toggle":
        return "power"
    if wish in LEVELS or wish.endswith(("%", " degrees")):
        return "level"
    if wish in DIRECTIONS or wish in FACTORS:
        return "step"
    if wish in ("warmer", "cooler"):
        return "warmth"
    if wish in ("blink", "loop"):
        return "effect"
    if wish in set(Verb):
        return "verb"
    return "look" if wish.startswith("=") else "source" if wish.startswith(">") else "colour"


def at_odds(wishes: Sequence[str]) -> bool:
    families = {family(wish) for wish in wishes}
    numbers = {wish for wish in wishes if wish[0].isdigit() and family(wish) == "level"}
    powers, ways = {POWER[w] for w in wishes if w in POWER}, {DIRECTIONS[w] for w in wishes if w in DIRECTIONS}
    dark = "off" in wishes and (
        families & {"look", "warmth", "colour"} or numbers or {"up", "brighter", "low"} & set(wishes)
    )
    return max(len(powers), len(ways), len(numbers)) > 1 or bool(dark) or {"warmer", "cooler"} <= set(wishes)


def take_fade(text: str) -> tuple[str, float | None]:
    """A request without its "over ten minutes", and that time in seconds."""
    for pattern in _FADES:
        if found := pattern.search(text):
            count = float(found["count"]) if found["count"][0].isdigit() else 0.5 if "half" in found["count"] else 1
            return text.replace(found[0], " "), min(count * SECONDS[found["unit"]], MAX_FADE_SECONDS)
    return text, SLOW_FADE_SECONDS if re.search(r"\b(slowly|gradually|fade)\b", text) else None


def look_change(name: str, look: Look, late: bool) -> Change:
    softer = late and look.softer_at_night
    return Change(
        look=name,
        level=look.level / 2 if softer else look.level,
        palette=tuple(map(colour.named, ("candle", "warm") if softer else look.colours)),
        effect=look.effect,
        never_brighter=look.never_brighter,
    )


def change_for(wishes: Sequence[str], words: Phrase, base: Change) -> Change:
    """`base` is a look that the other wishes adapt. `words` tell "down to 20" from "down by 20"."""
    said = set(wishes)
    effect = next((wish for wish in wishes if family(wish) == "effect"), None)
    if ("stop" in said and "off" not in said) or (effect and "off" in said and "on" not in said):
        rest = [wish for wish in wishes if wish not in ("stop", "off", effect)]
        return change_for(rest, words, base).model_copy(update={"effect": "stop"})
    if "off" in said or ("close" in said and not any(wish[0].isdigit() for wish in wishes) and "half" not in said):
        return Change(power=False)
    size = 0.5 if "slightly" in said else 1.8 if "much" in said else 1
    fields: dict[str, Any] = _level_fields(wishes, words, size)
    if said & {"on", "open"} and not ("open" in said and fields):
        fields["power"] = True
    if "open" in said and fields.get("level") is None and "slightly" in said:
        fields = {"step": ORDINARY_STEP}
    if palette := _palette(wishes):
        fields["palette"] = (*palette, *base.palette[:1])
    if said & {"warmer", "cooler"}:
        fields["warmth"] = WARMTH_STEP * size * (1 if "warmer" in said else -1)
    if effect:
        fields["effect"] = "flash" if effect == "blink" and "once" in said else effect
    if "level" in fields:
        fields["never_brighter"] = False
    fields["verb"] = next((Verb(wish) for wish in wishes if family(wish) == "verb"), None)
    fields["source"] = next((wish[1:] for wish in wishes if family(wish) == "source"), None)
    return base.model_copy(update=fields | {"toggle": "toggle" in said})


def _level_fields(wishes: Sequence[str], words: Phrase, size: float) -> dict[str, Any]:
    direction = next((DIRECTIONS[wish] for wish in wishes if wish in DIRECTIONS), 0)
    amount = next((wish for wish in wishes if wish[0].isdigit() and family(wish) == "level"), None)
    if amount:
        digits = amount.removesuffix("%").removesuffix(" degrees")
        value, in_degrees = float(digits), amount.endswith("degrees")
        lead = words[max(0, words.index(digits) - 2) : words.index(digits)] if digits in words else ("to",)
        warmth = ("warmer" in wishes) - ("cooler" in wishes)
        if (direction or (in_degrees and warmth)) and not {"to", "at", "2"} & set(lead):
            return {"degrees_step" if in_degrees else "step": (direction or warmth) * value}
        if value > 100 and not in_degrees:
            raise ImpossibleError("I can only go up to 100 percent.")
        return {"degrees" if in_degrees else "level": value}
    if level := next((LEVELS[wish] for wish in wishes if wish in LEVELS), None):
        if level == LEVELS["bright"] and direction < 0:
            return {"level": LEVELS["minimum"]}  # "dim it all the way"
        return {"level": level / 2 if level == LEVELS["low"] and "very" in wishes else level}
    if direction < 0 and "very" in wishes:
        return {"level": LEVELS["low"] / 2}
    return {"step": direction * ORDINARY_STEP * size} if direction else {}


def _palette(wishes: Sequence[str]) -> tuple[Colour, ...]:
    colours = []
    for wish in dict.fromkeys(wish for wish in wishes if family(wish) == "colour"):
        if wish.endswith(" kelvin"):
            if not 1000 <= (kelvin := float(wish.split()[0])) <= 10000:
                raise ImpossibleError("Whites go from about 2000 to 6500 kelvin.")
            colours.append(colour.white(kelvin))
            continue
        plain = colour.named(wish.removesuffix(" white"))
        colours.append(colour.shaded(plain, "pale") if "pale" in wishes else plain)
    exact = [c for c in colours if c.name.endswith("kelvin")]
    return tuple(exact or colours)
