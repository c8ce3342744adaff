"""Reads a plain order beside its reason: "Ida's in the bath, so turn the hall off"."""

from __future__ import annotations

from dataclasses import replace

from lamplighter.language.phrases import REQUESTS
from lamplighter.understanding.accounting import WordClass, matters
from lamplighter.understanding.grammar.commands import parse_command
from lamplighter.understanding.grammar.tagged import Tagged
from lamplighter.understanding.grammar.tokens import Absent, Link, Spot
from lamplighter.understanding.meaning import Act, Reason, Refusal
from lamplighter.understanding.resolve.resolver import Resolver

LIMITING = (WordClass.EXCEPTION, WordClass.CONDITION, WordClass.QUALIFIER, WordClass.COMPARISON, WordClass.TIME)


def order_after_a_reason(request: Tagged) -> Act | None:
    """It begins at a verb, after a pause or a "so", with only a statement before it."""
    words = request.words
    for start in (token.start for token in request.tokens if token.is_verb):
        is_apart = start in request.pauses or REQUESTS.therefore.end(words[:start])
        if is_apart and REQUESTS.a_statement.open(words[:start]) and (act := _order_beside(range(start), request)):
            return act
    return None


def order_among_other_words(request: Tagged, refusal: Refusal) -> Act | None:
    """For a sentence that the model refused: "flash the porch so they can find us", "play jazz and dim the hall"."""
    size = len(request.words)
    if start := next((i for i in range(1, size) if REQUESTS.a_purpose.open(request.words[i:])), 0):
        return _order_beside(range(start, size), request)
    links = [token for token in request.tokens if token.sense is Link.AND]
    if len(links) != 1 or refusal.reason not in (Reason.DEVICE, Reason.UNSURE) or request.is_question:
        return None
    halves = (range(links[0].end), range(links[0].start, size))
    acts = (_order_beside(half, request, Spot.LIGHTS) for half in halves if request.strange & set(half))
    return next((replace(act, left_out=(Refusal(Reason.THE_REST),)) for act in acts if act), None)


def _order_beside(reason: range, request: Tagged, *also_places: Spot) -> Act | None:
    """None unless the order has a place, and the reason could not have limited it."""
    told, mentions = request.words[reason.start : reason.stop], [m for m in request.mentions if m.start in reason]
    found = matters(request.words, [mention.span for mention in request.firm_mentions])
    if REQUESTS.more_than_a_reason.occur_in(told) or any(kind in LIMITING and s.start in reason for kind, s in found):
        return None
    clauses = parse_command([token for token in request.tokens if token.start not in reason])
    named = [mention for mention in request.firm_mentions if mention.start in reason]
    if (
        clauses
        and clauses[0].places == [Spot.IT]
        and len(named) == 1
        and named[0].is_lights
        and Spot.HERE not in request.senses
    ):
        clauses[0].places = [*named]  # "I left the hall on, turn it off"
    spots = {Spot.HERE, Spot.ALL, *also_places}
    if not clauses or not all(c.wishful and (c.has_name or spots & set(c.places)) for c in clauses):
        return None
    if Absent.ROOM in request.senses or not isinstance(act := Resolver(request).resolve(clauses), Act):
        return None
    moved = act.moved_in(request.situation.home)  # a reason that speaks of only some of it may mean to spare those
    return None if any(moved & m.device_ids and moved - m.device_ids for m in mentions) else act
