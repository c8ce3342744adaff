"""The phrase grammar for commands: groups a request's tokens into clauses, if every token has a part to play."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from lamplighter.home.devices import Verb
from lamplighter.language.phrases import REQUESTS
from lamplighter.understanding.grammar.clause import Clause
from lamplighter.understanding.grammar.ellipsis import corrected, shared
from lamplighter.understanding.grammar.segments import segments
from lamplighter.understanding.grammar.tokens import Absent, Aspect, Frame, Link, Role, Spot, Token
from lamplighter.understanding.names.mention import Mention
from lamplighter.understanding.wishes import (
    DIRECTIONS,
    Amount,
    Copy,
    Effect,
    FollowUp,
    LookName,
    Manner,
    Power,
    Tint,
    Wish,
    at_odds,
    each,
    holds,
)

GRADES = frozenset({Manner.SLIGHTLY, Manner.MUCH, FollowUp.MORE, FollowUp.LESS})
OPPOSITES: dict[object, Power] = {Power.ON: Power.OFF, Power.OFF: Power.ON}


def parse_command(tokens: Sequence[Token]) -> list[Clause] | None:
    """None unless it parses completely."""
    senses = [token.sense for token in tokens]
    unused = Link.EXCEPT in senses or (Frame.FROM in senses and Frame.TO not in senses)
    if unused or any(token.role is Role.UNKNOWN for token in tokens):
        return None
    if any(_is_elsewhere(i, tokens) for i in range(len(tokens))):
        return None
    if [sense for sense in senses if sense][:2] == [Link.DONT, Link.KEEP]:  # "don't leave it on" asks for it off
        if len(switches := [sense for sense in senses if sense in OPPOSITES]) != 1 or len(each(Link, senses)) > 2:
            return None
        tokens = [replace(t, sense=OPPOSITES[switches[0]]) if t.sense in switches else t for t in tokens]
        tokens = [token for token in tokens if token.role is not Role.LINK]
    attempts = _attempts(
        [_in_context(i, tokens) for i, t in enumerate(tokens) if not (t.is_filler or _is_idle(i, tokens))]
    )
    clauses: list[Clause] = []
    for attempt in filter(None, attempts):
        clauses = corrected(clauses, shared(segments(attempt)))
    if not attempts[0] and clauses and not clauses[0].wishful:
        clauses[0].wishes.append(FollowUp.INSTEAD)  # it corrects the last turn
    aimless = len(clauses) > 1 and not all(clause.wishful or clause.keep or clause.missing for clause in clauses)
    return None if aimless or any(map(_is_doubtful, clauses)) else clauses


def _attempts(tokens: Sequence[Token]) -> list[list[Token]]:
    """Each corrects the one before it."""
    attempts: list[list[Token]] = [[]]
    for token in tokens:
        if token.sense is Link.CANCEL:
            attempts = [[]]
        elif token.sense is Link.CORRECTION:
            attempts.append([])
        else:
            attempts[-1].append(token)
    return attempts


def _in_context(index: int, tokens: Sequence[Token]) -> Token:
    """The "no" of "…and no floodlight" corrects nothing."""
    match tokens[max(0, index - 1) : index + 2]:
        case [Token(sense=Link.AND), token, Token(role=Role.NAME)] if token.words in REQUESTS.also_denies:
            return replace(token, role=Role.WISH, sense=Power.OFF)
    return tokens[index]


def _is_elsewhere(index: int, tokens: Sequence[Token]) -> bool:
    """A lamp is said to be in a room that it was not found in. That is not to change both."""
    if not (lamp := tokens[index].mention) or not lamp.devices:
        return False
    after = [token for token in tokens[index + 1 :] if token.role is not Role.FILLER]
    match after[after[0].is_wish :] if after else []:
        case [Token(sense=Frame.IN), Token(sense=Mention(groups=(_, *_))), *rest]:
            return not any(token.is_wish or token.mention for token in rest)
    return False


def _is_idle(index: int, tokens: Sequence[Token]) -> bool:
    """A wish that asks for nothing."""
    token, senses = tokens[index], [None, *(token.sense for token in tokens), None]
    before, after = senses[index], senses[index + 2]
    if token.role is not Role.WISH:
        return False
    if before is Frame.FROM and after is Frame.TO and Manner.SPREAD not in senses:  # "from blue to white"
        return True
    if token.words == ("2",) and isinstance(after, Amount):  # a recogniser writes "two 30 percent"
        return True
    # In "switch it on down in the cellar", "down" only says where the cellar is.
    wished = any(isinstance(t.sense, Wish) and not isinstance(t.sense, Manner | LookName) for t in tokens[:index])
    wished &= not any(t.mention and t.mention.groups for t in tokens[:index])  # "up in the hall, down in here"
    wished |= FollowUp.SAME in senses and before in (None, Link.AND)  # "and out in the shed as well"
    return wished and token.words in REQUESTS.also_says_where and after in (Frame.IN, Spot.HERE, Spot.IT)


def _is_doubtful(clause: Clause) -> bool:
    """Words that say one thing one by one, and another together: "too blue", "a touch off", "low power mode"."""
    wishes, tinted, styled = set(clause.wishes), holds(clause.wishes, Tint), holds(clause.wishes, LookName)
    names = each(Mention, clause.places)
    return any(
        (
            at_odds(wishes),
            Verb.PLAY in wishes and tinted,
            wishes & GRADES and ((tinted and FollowUp.MORE not in wishes) or Power.OFF in wishes),
            FollowUp.SAME in clause.wishes[:-1] and tinted,
            clause.aspect is Aspect.SCENE and clause.wishful and not styled,
            Spot.LIGHTS in clause.places and any(token.sense is not Absent.ROOM for token in clause.missing),
            Copy.ALIKE in wishes and len(clause.main_wishes - {Power.ON, FollowUp.SAME, *DIRECTIONS}) > 1,
            len(names) > 1 and any(name.weak and name.groups for name in names),
            clause.aspect is Aspect.COLOUR and wishes == {Power.OFF},
            Manner.DYNAMIC in wishes and not (styled or clause.aspect is Aspect.SCENE),
            Manner.SPREAD in wishes and not styled and len(each(Tint, wishes)) < 2,
            Manner.ONCE in wishes and Effect.BLINK not in wishes,
            clause.aspect not in (None, Aspect.VOLUME) and wishes == {Power.ON},
        )
    )
