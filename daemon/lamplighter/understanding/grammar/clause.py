"""What both routes make of a request: these places, these wishes."""

from __future__ import annotations

from dataclasses import dataclass, field

from lamplighter.understanding.grammar.tokens import Aspect, Place, Spot, Token
from lamplighter.understanding.names.mention import Mention
from lamplighter.understanding.wishes import FollowUp, Manner, Wish, holds


@dataclass
class Clause:
    places: list[Place] = field(default_factory=list)
    wishes: list[Wish] = field(default_factory=list)
    aspect: Aspect | None = None
    missing: list[Token] = field(default_factory=list)  # rooms and appliances that the home does not have
    has_verb: bool = False
    linked: bool = field(default=False, compare=False)  # to the clause before it, by "and" or "but"
    keep: bool = False  # these places are to be left alone
    trailing: list[Wish] = field(default_factory=list)  # the wishes that came after the places

    @property
    def placed(self) -> bool:
        return bool(self.places or self.missing)

    @property
    def has_name(self) -> bool:
        return holds(self.places, Mention)

    @property
    def names_a_place(self) -> bool:
        return any(place not in (Spot.IT, Spot.LIGHTS) for place in self.places)

    @property
    def refers_back(self) -> bool:
        return not (self.missing or FollowUp.OTHER in self.wishes) and all(place is Spot.IT for place in self.places)

    @property
    def wishful(self) -> bool:
        return any(map(is_own_wish, self.wishes))

    @property
    def main_wishes(self) -> set[Wish]:
        return {wish for wish in self.wishes if not isinstance(wish, Manner)}


def is_own_wish(sense: object) -> bool:
    return isinstance(sense, Wish) and not isinstance(sense, Manner) and sense not in (FollowUp.SAME, FollowUp.INSTEAD)
