"""Cuts a run of tokens into segments, at each link and wherever a new command begins."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from lamplighter.home.devices import Verb
from lamplighter.understanding.grammar.clause import Clause, is_own_wish
from lamplighter.understanding.grammar.tokens import KINDS, Absent, Aspect, Link, Place, Role, Spot, Token
from lamplighter.understanding.names.mention import Mention
from lamplighter.understanding.wishes import FollowUp, Manner, Power, Tint, Way, Wish, each, family


def segments(tokens: Sequence[Token]) -> list[Clause]:
    found = [Clause()]
    for index, token in enumerate(tokens):
        to_come = list(takewhile(lambda later: later.role is not Role.LINK, tokens[index + 1 :]))
        if token.sense is Link.ALONE:
            found[-1].keep = True
        elif isinstance(token.sense, Link):
            found.append(_opened_by(token.sense, to_come))
        else:
            before_a_place = bool(to_come) and to_come[0].is_place
            operates = isinstance(token.sense, Verb) or token.sense in (Power.OPEN, Power.CLOSE)
            operates |= token.sense is Way.DOWN and any(t.sense is Spot.IT for t in to_come[:1])  # "lower it"
            is_verb, current = token.is_verb or (operates and before_a_place), found[-1]
            is_complete = current.placed and (current.wishful or current.keep or _names_another(current, to_come))
            if (is_verb and is_complete) or _starts_anew(current, token, to_come):
                found.append(Clause())
            found[-1].has_verb |= is_verb
            _add(found[-1], token, before_a_place)
    return [segment for segment in found if segment != Clause()]


def _opened_by(link: Link, to_come: list[Token]) -> Clause:
    """ "Keep the lights on" leaves them alone, but "keep the hall dim" asks for something."""
    stays = link is Link.KEEP and all(
        token.is_place or token.sense in (Power.ON, Power.OFF, FollowUp.OTHER) for token in to_come
    )
    return Clause(keep=stays or link is Link.DONT, has_verb=link is Link.KEEP, linked=True)


def _add(clause: Clause, token: Token, before_a_place: bool) -> None:
    sense = token.sense
    if isinstance(sense, Place):
        clause.places.append(sense)
    elif isinstance(sense, Absent):
        clause.missing.append(token)
    elif isinstance(sense, Aspect):
        clause.aspect = clause.aspect or sense
    elif isinstance(sense, Wish) and not (
        sense is Power.ON and clause.wishful and before_a_place
    ):  # "off on the porch"
        clause.aspect = Aspect.VOLUME if token.role is Role.SOUND else clause.aspect
        clause.wishes.append(sense)
        clause.trailing += [sense] if clause.placed else []


def _names_another(current: Clause, to_come: list[Token]) -> bool:
    """In "Ida's in the bathroom so turn off the hall", the bathroom is not to change."""
    named = {i for mention in each(Mention, current.places) if mention.groups for i in mention.device_ids}
    later = {i for token in to_come if token.mention for i in token.mention.device_ids}
    return bool(named and later) and named != later


def _starts_anew(current: Clause, token: Token, to_come: list[Token]) -> bool:
    """Speech has no commas: "kitchen off hall on" is two clauses, but "lights off in the hall" is one."""
    wishes = list(takewhile(lambda t: t.is_wish, [token, *to_come]))
    if wishes and current.placed and not current.trailing and any(t.is_place for t in to_come[len(wishes) - 1 :][:1]):
        # "Red in here, blue in the hall": a second wish of one kind, and then a place for it.
        again = [family(wish) for t in wishes if isinstance(wish := t.sense, Wish) and wish is not Power.ON]
        return any(family(wish) in again for wish in current.wishes)
    if not (token.is_place and current.trailing and current.wishful):
        return False
    if token.sense is Spot.LIGHTS and isinstance(current.trailing[-1], Tint):
        return False  # "Ida's blue light"
    is_no_light = token.sense in KINDS or (token.mention is not None and not token.mention.is_lights)
    if not (is_no_light or current.has_name or any(place in (*KINDS, Spot.ALL) for place in current.places)):
        return False
    return any(t.is_wish and (is_own_wish(t.sense) or isinstance(t.sense, Manner)) for t in to_come)
