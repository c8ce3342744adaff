"""Turns the words that the model wrote for one place into a single look, where they compose one."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from statistics import mean

from lamplighter.home import colour
from lamplighter.home.colour import TINTS, Colour, colour_name
from lamplighter.home.devices import Kind
from lamplighter.home.plan import Change
from lamplighter.understanding.grammar.tagged import Tagged
from lamplighter.understanding.knowledge import is_a_name, look_named, subject_of
from lamplighter.understanding.looks import library
from lamplighter.understanding.model.form import LIGHT_WORDS, UNKNOWN, Form, placeless
from lamplighter.understanding.palette import LOW, USUAL_LEVEL, blended, is_a_touch, is_called, look_change, touched
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.wishes import LookName, Tint, holds

MOST_NAME_WORDS = 4


def composition(
    words: Sequence[str], form: Form, request: Tagged, used: Sequence[str]
) -> tuple[list[LookName], list[str]]:
    """The look, if there is one, and the words that are left. `used` are the words of the whole answer."""
    if UNKNOWN in words:
        return [_unknown(request, used)], []
    names = [word for word in words if word not in LIGHT_WORDS and (word in form.looks or word in library())]
    touches = [word for word in words if word not in names and (is_a_touch(word) or (word == LOW and names))]
    rest = [word for word in words if word not in (*names, *touches)]
    if form.named and not names and (touches or _are_unsaid_colours(rest, request)):
        names, rest = [form.named], _kept_of(form.named, rest, request)  # the model left out what it was speaking of
    if not touches and len(names) < 2:
        return [look_wish(name, request) for name in names], rest
    if looks := [look for name in names if (look := _palette_of(name, request.situation))]:
        look = blended(looks)
    elif names:  # a scene is recalled whole, and can only be dimmed
        return [LookName(names[0])], rest + [LOW] * bool(touches)
    elif tints := [word for word in rest if word in TINTS]:
        look = Change(look=tints[0], palette=tuple(map(colour.named, tints)), layered=True)
    else:
        look = shown_look(request.situation)
    look = reduce(touched, touches, look)
    return [LookName(look.look or "", composed=look)], rest


def look_wish(name: str, request: Tagged) -> LookName:
    """The owner's looks and the library's are found by name, for each place. An entry brings its colours with it."""
    if name in library() or name in request.own_looks or not (look := look_named(name)):
        return LookName(name)
    return LookName(name, composed=look_change(name, look, request.situation.late))


def shown_look(situation: Situation) -> Change:
    """The palette that was set last, or else the one that the lamps in play show."""
    context, home = situation.context, situation.home
    if context.steps and (last := context.steps[-1].change).palette:
        return last.model_copy(update={"fade_seconds": None, "step": None})
    devices = context.target.select(home) if context.target else home.members(situation.room) if situation.room else []
    lit = [d for d in devices if d.kind is Kind.LAMP and d.state.on]
    states = [lamp.state for lamp in lit if lamp.abilities.gamut and not lamp.state.effect]
    tints = {name: Colour(name=name, kelvin=s.kelvin, xy=s.xy) for s in states if (name := colour_name(s))}
    levels = [lamp.state.level or 100 for lamp in lit]
    return Change(palette=tuple(tints.values()), level=mean(levels or [100]), never_brighter=True)


def _are_unsaid_colours(words: Sequence[str], request: Tagged) -> bool:
    return all(word in TINTS for word in words) and not holds(request.senses, Tint)


def _kept_of(name: str, words: Sequence[str], request: Tagged) -> list[str]:
    """Without colours that are neither the look's nor the speaker's."""
    palette = look.palette if (look := _palette_of(name, request.situation)) else ()
    return [w for w in words if w not in TINTS or w in request.words or any(is_called(tint, w) for tint in palette)]


def _palette_of(name: str, situation: Situation) -> Change | None:
    if saved := situation.saved_looks.get(name):
        return saved.steps[0].change if saved.steps[0].change.palette else None
    look = look_named(name) if name in library() or name not in situation.scenes else None
    return look_change(name, look, situation.late) if look else None


def _unknown(request: Tagged, used: Sequence[str]) -> LookName:
    said = f" {placeless(request.words, request.firm_mentions)} "
    for name in used:
        said = said.replace(f" {name} ", " something ")
    subject = subject_of(tuple(said.split()))
    if is_a_name(subject) or subject in request.own_looks:  # code knows better than the model what it knows
        return look_wish(subject, request)
    if tints := [word for word in subject.split() if word in TINTS]:  # "an emerald mine"
        look = Change(look=subject, palette=tuple(map(colour.named, tints)), level=USUAL_LEVEL, layered=True)
        return LookName(subject, composed=look)
    name = subject if len(subject.split()) <= MOST_NAME_WORDS else ""
    return LookName(name, composed=Change(look=name))
