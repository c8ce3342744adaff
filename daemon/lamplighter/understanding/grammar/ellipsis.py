"""Shares places and wishes among the segments that lack their own."""

from __future__ import annotations

from dataclasses import replace
from itertools import pairwise

from lamplighter.understanding.grammar.clause import Clause
from lamplighter.understanding.grammar.tokens import Spot
from lamplighter.understanding.names.mention import Mention
from lamplighter.understanding.wishes import (
    Effect,
    FollowUp,
    LookName,
    Manner,
    Power,
    Warmth,
    Way,
    at_odds,
    each,
    family,
    holds,
)


def shared(segments: list[Clause]) -> list[Clause]:
    clauses: list[Clause] = []
    for segment in segments:
        if clauses and clauses[-1].keep and clauses[-1].wishful and segment.refers_back and segment.wishful:
            forbidden = clauses.pop()  # "don't turn the hall off, just dim it"
            clauses.append(replace(segment, places=forbidden.places, missing=forbidden.missing))
        elif not (clauses and _absorbs(clauses[-1], segment)):
            clauses.append(segment)
    for before, clause in pairwise(clauses):
        _pass_on_leading(before, clause)
    for clause, after in reversed(list(pairwise(clauses))):
        _pass_back_trailing(clause, after)
    for before, clause in pairwise(clauses):
        if not clause.wishful and not clause.keep and (not clause.has_verb or FollowUp.SAME in clause.wishes):
            clause.wishes = before.wishes  # "the hall off, and the porch too"
    return clauses


def corrected(earlier: list[Clause], later: list[Clause]) -> list[Clause]:
    """ "Make the hall red, no, blue"."""
    if not earlier or not later:
        return later or earlier
    slip, mend = earlier[-1], later[0]
    if mend.refers_back:
        mend.places, mend.missing = slip.places, slip.missing
        if not mend.has_verb and not {Power.ON, Power.OFF} & set(mend.wishes):
            replaced = set(map(family, mend.wishes))
            mend.wishes[:0] = [wish for wish in slip.wishes if family(wish) not in replaced and wish is not Power.OFF]
    elif not mend.wishful:
        for clause in later:
            clause.wishes = clause.wishes if clause.wishful else slip.wishes
    mend.has_verb |= slip.has_verb
    return earlier[:-1] + later


def _absorbs(last: Clause, segment: Clause) -> bool:
    """Adds the segment to the clause before it, if it speaks of the same place."""
    refers_back = segment.refers_back or _answers_a_complaint(segment, last)
    if last.keep or segment.keep or not (refers_back or _gives_the_place(segment, last)):
        return False
    blinking = Effect.BLINK in last.wishes  # "flash on and off"
    last.wishes += [wish for wish in segment.wishes if not (blinking and wish is Power.OFF)]
    last.places = last.places if refers_back and last.places else segment.places
    last.missing += segment.missing
    last.aspect = last.aspect or segment.aspect
    return True


def _answers_a_complaint(segment: Clause, last: Clause) -> bool:
    """In "the den is too bright, turn the lights down", they are the den's."""
    complains = last.has_name and last.trailing and all(isinstance(w, Way | Warmth | Manner) for w in last.wishes)
    return (
        bool(complains)
        and not (last.has_verb and segment.linked)
        and segment.places == [Spot.LIGHTS]
        and not segment.missing
    )


def _gives_the_place(segment: Clause, last: Clause) -> bool:
    """In "make it blue and brighter in the hall", both wishes are for the hall."""
    of_lights = all(p is Spot.LIGHTS or (isinstance(p, Mention) and p.is_lights) for p in segment.places)
    # A recogniser writes "the light on and the hall" for "in the hall", and nobody means both.
    in_a_room = last.places == [Spot.LIGHTS] and any(m.groups for m in each(Mention, segment.places))
    ends_in_a_name = segment.has_name and of_lights and (segment.wishful or in_a_room) and not segment.trailing
    return not segment.has_verb and (not last.placed or (ends_in_a_name and not (last.names_a_place or last.missing)))


def _pass_on_leading(before: Clause, clause: Clause) -> None:
    """ "Dim the hall and the porch"."""
    if clause.has_verb or clause.trailing != clause.wishes:
        return
    leading = before.wishes[: len(before.wishes) - len(before.trailing)]
    if clause.wishful:
        leading = [wish for wish in leading if isinstance(wish, Power | Way)]
    clause.keep |= before.keep and not clause.wishful
    clause.aspect = clause.aspect or before.aspect
    if not at_odds(leading + clause.wishes):
        clause.wishes = leading + clause.wishes


def _pass_back_trailing(clause: Clause, after: Clause) -> None:
    """ "The hall and the porch to half"."""
    trailing = after.trailing if not (after.has_verb or after.keep or clause.trailing) else []
    if trailing and not at_odds(clause.wishes + trailing) and not holds(clause.wishes, LookName):
        clause.wishes, clause.trailing = clause.wishes + trailing, trailing
