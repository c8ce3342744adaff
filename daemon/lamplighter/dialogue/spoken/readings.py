"""What each wording would do in this home, and how likely anyone is to say such a thing."""

from __future__ import annotations

from collections.abc import Hashable
from functools import cached_property

from lamplighter.home.fitting import fit
from lamplighter.home.plan import Step
from lamplighter.language.phrases import REQUESTS
from lamplighter.understanding.grammar.tokens import Absent, Spot
from lamplighter.understanding.meaning import Act, Refusal, Unclear
from lamplighter.understanding.names.mention import Mention
from lamplighter.understanding.parsed import Parsed
from lamplighter.understanding.wishes import Wish, each, holds

# How much likelier a plain command is, for the same sound, than each of these.
REFUSED, INCOMPLETE, FREE_WORDING, ODD = 0.2, 0.1, 0.04, 0.003


class Reading(Parsed):
    @property
    def steps(self) -> tuple[Step, ...]:
        return self.plain.plan.steps if isinstance(self.plain, Act) else ()

    @cached_property
    def effect(self) -> Hashable:
        """Equal for wordings that come to the same."""
        if isinstance(self.plain, Act) and (commands := fit(self.plain.plan, self.situation.home).commands):
            return repr(sorted(commands.items()))
        return self.plain and repr(self.plain)

    @cached_property
    def devices(self) -> frozenset[str]:
        return frozenset(i for step in self.steps for i in self.selected_by(step))

    def selected_by(self, step: Step) -> frozenset[str]:
        return frozenset(device.id for device in step.target.select(self.situation.home))

    @property
    def names_no_place(self) -> bool:
        return not holds(self.senses, Mention) and set(each(Spot, self.senses)) <= {Spot.LIGHTS, Spot.LAMP}

    @property
    def plausibility(self) -> float:
        match self.plain:
            case None:
                return FREE_WORDING
            case Refusal():
                return REFUSED if self._names_what_we_lack else FREE_WORDING
            case Unclear():
                return REFUSED if self.plain.choices and self.plain.change else INCOMPLETE
            case Act() if self._is_odd:
                return ODD
            case Act() if self.plain.left_out or self._is_a_fragment:
                return INCOMPLETE
        return 1

    @property
    def _names_what_we_lack(self) -> bool:
        return holds(self.senses, Absent)

    @property
    def _is_a_fragment(self) -> bool:
        """ "The kitchen" repeats the last change there, and is also what is left of many a garbled request."""
        wishes = any(isinstance(sense, Wish) for sense in self.senses)
        follows_on = REQUESTS.follows_on.open(self.words) or self.situation.context.pending
        return not (wishes or follows_on or self.strange)

    @property
    def _is_odd(self) -> bool:
        """Nobody says "the lights and the kitchen", or "all the lights and the kitchen"."""
        if len(self.steps) != 2 or self.steps[0].change != self.steps[1].change:
            return False
        return len(each(Mention, self.senses)) < 2 and Spot.HERE not in self.senses
