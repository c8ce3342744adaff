"""Reads a plain order that comes after its reason: "Ida's in the bath, so turn the hall off"."""

from __future__ import annotations

from collections.abc import Iterator

from lamplighter.language.phrases import REQUESTS
from lamplighter.understanding.grammar.commands import parse_command
from lamplighter.understanding.grammar.tagged import Tagged
from lamplighter.understanding.grammar.tokens import Absent, Spot
from lamplighter.understanding.meaning import Act
from lamplighter.understanding.resolve.resolver import Resolver


def order_after_a_reason(request: Tagged) -> Act | None:
    """None unless the order has a place, and the reason could not have limited it."""
    for start in _orders(request):
        clauses = parse_command([token for token in request.tokens if token.start >= start])
        named = [mention for mention in request.firm_mentions if mention.end <= start]
        if clauses and clauses[0].places == [Spot.IT] and len(named) == 1 and named[0].is_lights:
            clauses[0].places = [*named]  # "I left the hall on, turn it off"
        if not clauses or not all(c.wishful and (c.has_name or {Spot.HERE, Spot.ALL} & set(c.places)) for c in clauses):
            continue
        if isinstance(act := Resolver(request).resolve(clauses), Act) and not _bears_on(act, request, start):
            return act
    return None


def _orders(request: Tagged) -> Iterator[int]:
    """Where one may begin: at a verb after a pause or a "so", with only a statement before it."""
    words = request.words
    for token in (token for token in request.tokens if token.is_verb):
        reason = words[: token.start]
        if not REQUESTS.a_statement.open(reason) or REQUESTS.more_than_a_reason.occur_in(reason):
            continue
        if REQUESTS.therefore.end(reason) or any(rest[:2] == words[token.start :][:2] for rest in request.after_pauses):
            yield token.start


def _bears_on(act: Act, request: Tagged, start: int) -> bool:
    """The reason speaks of some, but not all, of what would move."""
    moved = act.moved_in(request.situation.home)
    spoken_of = (mention.device_ids for mention in request.mentions if mention.end <= start)
    return Absent.ROOM in request.senses or any(moved & ids and moved - ids for ids in spoken_of)
