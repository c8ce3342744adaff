"""Cuts a run of tokens into segments, at each link and wherever a new command begins."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from lamplighter.home.devices import Verb
from lamplighter.understanding.grammar.clause import Clause, is_own_wish
from lamplighter.understanding.grammar.tokens import KINDS, Absent, Aspect, Link, Place, Role, Spot, Token
from lamplighter.understanding.wishes import Manner, Power, Wish


class Segmenter:
    def __init__(self) -> None:
        self._segments = [Clause()]
        self._excepting = False  # places that follow are left out

    def segments(self, tokens: Sequence[Token]) -> list[Clause] | None:
        """None if a token has no part to play."""
        for index, token in enumerate(tokens):
            to_come = list(takewhile(lambda later: later.role is not Role.LINK, tokens[index + 1 :]))
            if not (self._link if token.role is Role.LINK else self._word)(token, to_come):
                return None
        return [segment for segment in self._segments if segment != Clause()]

    def _link(self, token: Token, to_come: list[Token]) -> bool:
        current, link = self._segments[-1], token.sense
        if link is Link.EXCEPT and len(self._segments) == 1 and not current.placed and not current.wishful:
            return False
        places = bool(to_come) and to_come[0].is_place and (all(t.is_place for t in to_come) or not current.wishful)
        goes_on = link is Link.BUT or (link is Link.AND and self._excepting)
        self._excepting = link is Link.EXCEPT or (places and goes_on)
        if link is Link.ALONE:
            current.keep = True
        elif not self._excepting:
            # "Keep the hall on" leaves it alone, but "keep the hall dim" asks for something.
            stays = link is Link.KEEP and all(t.is_place or t.sense in (Power.ON, Power.OFF) for t in to_come)
            self._segments.append(Clause(keep=stays or link is Link.DONT, has_verb=link is Link.KEEP))
        return True

    def _word(self, token: Token, to_come: list[Token]) -> bool:
        current, before_a_place = self._segments[-1], bool(to_come) and to_come[0].is_place
        operates = isinstance(token.sense, Verb) or token.sense in (Power.OPEN, Power.CLOSE)
        is_verb = token.is_verb or (operates and before_a_place)
        complete = current.placed and (current.wishful or self._excepting or current.keep)
        if (is_verb and complete) or (not self._excepting and _starts_anew(current, token, to_come)):
            self._segments.append(current := Clause())
            self._excepting = False
        current.has_verb |= is_verb
        if token.is_place:
            self._add_place(current, token)
        elif isinstance(token.sense, Aspect):
            current.aspect = current.aspect or token.sense
        elif isinstance(token.sense, Wish):
            return self._add_wish(current, token.sense, token.role, before_a_place)
        return True

    def _add_place(self, clause: Clause, token: Token) -> None:
        if isinstance(token.sense, Place):
            (clause.without if self._excepting else clause.places).append(token.sense)
        elif not self._excepting or token.sense is Absent.ROOM:
            clause.missing.append(token)  # if what is to be spared is unknown, nothing is safe to move

    def _add_wish(self, clause: Clause, wish: Wish, role: Role, before_a_place: bool) -> bool:
        if self._excepting and clause.wishful and not (clause.without and isinstance(wish, Manner)):
            return not clause.without  # "blue, not red"
        if wish is Power.ON and clause.wishful and before_a_place:
            return True  # "off on the porch"
        if role is Role.SOUND:
            clause.aspect = Aspect.VOLUME
        clause.wishes.append(wish)
        if clause.placed:
            clause.trailing.append(wish)
        return True


def _starts_anew(current: Clause, token: Token, to_come: list[Token]) -> bool:
    """Speech has no commas: "kitchen off hall on" is two clauses, but "lights off in the hall" is one."""
    if not (token.is_place and current.trailing and current.wishful):
        return False
    is_no_light = token.sense in KINDS or (token.mention is not None and not token.mention.is_lights)
    if not (is_no_light or current.has_name or any(place in (*KINDS, Spot.ALL) for place in current.places)):
        return False
    return any(t.is_wish and (is_own_wish(t.sense) or isinstance(t.sense, Manner)) for t in to_come)
