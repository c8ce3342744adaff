"""What each wording would do in this home, and how likely anyone is to say such a thing."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property

from lamplighter.home.fitting import fit
from lamplighter.home.plan import Step
from lamplighter.understanding.hearing import Hearing
from lamplighter.understanding.meaning import Act, Meaning, Refusal, Unclear
from lamplighter.understanding.plain import read_plain
from lamplighter.understanding.situation import Situation

# How much likelier a plain command is, for the same sound, than each of these.
REFUSED, INCOMPLETE, FREE_WORDING, ODD = 0.2, 0.1, 0.04, 0.02


@dataclass(frozen=True, eq=False)
class Reading:
    text: str
    situation: Situation

    @cached_property
    def meaning(self) -> Meaning | None:
        """By the phrase grammar."""
        return read_plain(self.text, self.situation)

    @cached_property
    def hearing(self) -> Hearing:
        return Hearing.of(self.text, self.situation)

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.meaning.plan.steps if isinstance(self.meaning, Act) else ()

    @cached_property
    def effect(self) -> Hashable:
        """Equal for wordings that come to the same."""
        if isinstance(self.meaning, Act) and (commands := fit(self.meaning.plan, self.situation.home).commands):
            return repr(sorted(commands.items()))
        return self.meaning and repr(self.meaning)

    @cached_property
    def devices(self) -> frozenset[str]:
        return frozenset(i for step in self.steps for i in self.selected_by(step))

    def selected_by(self, step: Step) -> frozenset[str]:
        return frozenset(device.id for device in step.target.select(self.situation.home))

    @property
    def names_no_place(self) -> bool:
        tokens = self.hearing.tokens
        return not any(t.role == "name" or (t.role == "place" and t.value not in ("lights", "lamp")) for t in tokens)

    @property
    def plausibility(self) -> float:
        match self.meaning:
            case None:
                return FREE_WORDING
            case Refusal():
                return REFUSED if self._names_what_we_lack else FREE_WORDING
            case Unclear():
                return REFUSED if self.meaning.choices and self.meaning.change else INCOMPLETE
            case Act() if self._is_odd:
                return ODD
            case Act() if self.meaning.left_out or self._is_a_fragment:
                return INCOMPLETE
        return 1

    @property
    def _names_what_we_lack(self) -> bool:
        return any(token.role in ("other_room", "appliance") for token in self.hearing.tokens)

    @property
    def _is_a_fragment(self) -> bool:
        """ "The kitchen" repeats the last change there, and is also what is left of many a garbled request."""
        wishes = any(token.role in ("wish", "wishing_verb", "number", "look") for token in self.hearing.tokens)
        follows_on = self.hearing.words[0] in ("and", "now") or self.situation.context.pending
        return not (wishes or follows_on or self.hearing.strange)

    @property
    def _is_odd(self) -> bool:
        """Nobody says "the lights and the kitchen", or "all the lights and the kitchen"."""
        if len(self.steps) != 2 or self.steps[0].change != self.steps[1].change:
            return False
        names = sum(token.role == "name" for token in self.hearing.tokens)
        return names < 2 and not any(token.value == "here" for token in self.hearing.tokens)
