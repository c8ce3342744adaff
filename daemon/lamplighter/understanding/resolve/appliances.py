"""Reads a clause's wishes in the sense that they have for televisions, fans, blinds and thermostats."""

from __future__ import annotations

from dataclasses import replace

from lamplighter.home.devices import Kind, Verb
from lamplighter.understanding.grammar.clause import Clause
from lamplighter.understanding.grammar.tokens import NOUNS, Aspect, Spot
from lamplighter.understanding.meaning import ImpossibleError, Reason
from lamplighter.understanding.names.mention import Mention
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.wishes import (
    Amount,
    Effect,
    Level,
    LookName,
    Power,
    Source,
    Tint,
    Warmth,
    Way,
    Wish,
    each,
    holds,
)

Swaps = dict[Wish, Wish]


def in_their_sense(clause: Clause, situation: Situation) -> Clause:
    """Names the kind of device that the wishes imply, and rewords the wishes for it."""
    places, kinds = list(clause.places), _kinds(clause, situation)
    if clause.refers_back and kinds - {Kind.LAMP} and holds(clause.wishes, Tint, LookName, Effect):
        places, kinds = [Spot.HERE], {Kind.LAMP}
    unsaid = Spot.LIGHTS not in places and (not kinds or (clause.refers_back and kinds == {Kind.LAMP}))
    if unsaid and (implied := _implied(clause)):
        places.append(implied)
        kinds = {Kind.THERMOSTAT} if implied is Spot.THERMOSTAT else kinds
    swaps = _swaps(clause, kinds)
    return replace(clause, places=places, wishes=[swaps.get(wish, wish) for wish in clause.wishes])


def _implied(clause: Clause) -> Spot | None:
    wishes = [wish for wish in clause.wishes if wish is not Verb.STOP]
    if clause.aspect is Aspect.VOLUME or holds(wishes, Verb, Source):
        return Spot.MEDIA
    in_degrees = any(amount.in_degrees for amount in each(Amount, wishes))
    if in_degrees or (clause.aspect is Aspect.TEMPERATURE and not holds(wishes, Tint, Warmth)):
        return Spot.THERMOSTAT
    if Power.OPEN in wishes or Power.CLOSE in wishes:
        raise ImpossibleError(Reason.WHAT_TO_OPEN)
    return None


def _swaps(clause: Clause, kinds: set[Kind]) -> Swaps:
    wishes = clause.wishes
    if kinds == {Kind.THERMOSTAT}:
        degrees: Swaps = {amount: replace(amount, in_degrees=True) for amount in each(Amount, wishes)}
        return {Warmth.WARMER: Way.UP, Warmth.COOLER: Way.DOWN} | degrees
    if kinds == {Kind.COVER}:
        closing = Power.CLOSE in wishes or Power.OFF in wishes
        ends: Swaps = {Level.BRIGHT: Power.CLOSE} if closing else {Level.BRIGHT: Power.OPEN, Level.MINIMUM: Power.CLOSE}
        all_the_way = len(wishes) == 1 or Level.MINIMUM in wishes or (Level.BRIGHT in wishes and Way.UP in wishes)
        ways: Swaps = {Way.UP: Power.OPEN, Way.DOWN: Power.CLOSE} if all_the_way else {}
        return {Power.OFF: Power.CLOSE, Power.ON: Power.OPEN} | ways | ends
    if wishes == [Verb.STOP] and kinds and kinds <= {Kind.PLUG, Kind.FAN}:
        return {Verb.STOP: Power.OFF}
    numbered = holds(wishes, Amount) or any(tint.kelvin for tint in each(Tint, wishes))
    if clause.aspect in (Aspect.COLOUR, Aspect.TEMPERATURE) and not numbered:
        return {Way.UP: Warmth.WARMER, Way.DOWN: Warmth.COOLER}
    return {Power.OFF: Verb.MUTE, Power.ON: Verb.UNMUTE} if clause.aspect is Aspect.VOLUME else {}


def _kinds(clause: Clause, situation: Situation) -> set[Kind]:
    """Those that the clause names, or that "it" stands for."""
    if clause.refers_back and (recent := situation.context.target):
        return {device.kind for device in recent.select(situation.home)}
    named = {device.kind for mention in each(Mention, clause.places) for device in mention.devices}
    return named | {kind for spot in each(Spot, clause.places) for kind in NOUNS.get(spot, ())}
