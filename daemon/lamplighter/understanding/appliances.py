"""Reads a clause's words in the sense that they have for televisions, fans, blinds and thermostats."""

from __future__ import annotations

from dataclasses import replace

from lamplighter.home.devices import Kind
from lamplighter.understanding.clauses import Clause
from lamplighter.understanding.grounding import Mention
from lamplighter.understanding.places import NOUNS
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.wishes import ImpossibleError, family


def in_their_sense(clause: Clause, situation: Situation) -> Clause:
    """Names the kind of device that the wishes imply, and rewords the wishes for it."""
    places, wishes = list(clause.places), list(clause.wishes)
    kinds, families = _kinds(clause, situation), {family(wish) for wish in wishes if wish != "stop"}
    leaning = set(places) <= {"it"}
    if leaning and kinds - {Kind.LAMP} and families & {"colour", "look", "effect"}:
        places, kinds = ["here"], {Kind.LAMP}
    if "lights" not in places and (not kinds or (leaning and kinds == {Kind.LAMP})):
        if clause.aspect == "volume" or families & {"verb", "source"}:
            places.append("media")
        elif any(w.endswith("degrees") for w in wishes) or (
            clause.aspect == "temperature" and not families & {"colour", "warmth"}
        ):
            places.append("thermostat")
            kinds = {Kind.THERMOSTAT}
        elif {"open", "close"} & set(wishes):
            raise ImpossibleError("I didn't catch what to open or close.")
    if kinds == {Kind.THERMOSTAT}:
        wishes = [{"warmer": "up", "cooler": "down"}.get(wish, wish.replace("%", " degrees")) for wish in wishes]
    elif kinds == {Kind.COVER}:
        way = {"up": "open", "down": "close"} if len(wishes) == 1 else {}  # "blinds down" means all the way
        ends = {"bright": "open", "minimum": "close"} if not {"close", "off"} & set(wishes) else {"bright": "close"}
        wishes = [({"off": "close", "on": "open"} | way | ends).get(wish, wish) for wish in wishes]
    elif wishes == ["stop"] and kinds and kinds <= {Kind.PLUG, Kind.FAN}:
        wishes = ["off"]
    elif clause.aspect in ("colour", "temperature") and not any(wish[0].isdigit() for wish in wishes):
        wishes = [{"up": "warmer", "down": "cooler"}.get(wish, wish) for wish in wishes]
    elif clause.aspect == "volume":
        wishes = [{"off": "mute", "on": "unmute"}.get(wish, wish) for wish in wishes]
    return replace(clause, places=places, wishes=wishes)


def _kinds(clause: Clause, situation: Situation) -> set[Kind]:
    """Those that the clause names, or that "it" stands for."""
    kinds = {kind for place in clause.places if isinstance(place, str) for kind in NOUNS.get(place, ())}
    kinds |= {device.kind for place in clause.places if isinstance(place, Mention) for device in place.devices}
    if set(clause.places) <= {"it"} and (recent := situation.context.target):
        return {device.kind for device in recent.select(situation.home)}
    return kinds
