"""What a wording would do in this home, and what it would cost to have misheard it."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass, fields, replace
from functools import cached_property

from lamplighter.dialogue.spoken.costs import Stakes, stakes_of
from lamplighter.home.fitting import fit
from lamplighter.home.plan import Step
from lamplighter.language.phrases import REQUESTS, SPEECH
from lamplighter.language.text import words_of
from lamplighter.understanding.grammar.tokens import Absent, Spot
from lamplighter.understanding.meaning import Act, Refusal, Unclear
from lamplighter.understanding.names.mention import Mention
from lamplighter.understanding.parsed import Parsed
from lamplighter.understanding.request import ONLY_ASKS, Request
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.wishes import Wish, each, holds

DELETING = ("delete", "stop", "skip", "exclude")

Claims = Callable[[Parsed], list[Request]]  # the reader


@dataclass(frozen=True, eq=False)
class Reading:
    parsed: Parsed
    requests: list[Request]
    kind: str | None = None  # of its template. None for free wording

    @classmethod
    def of(cls, text: str, situation: Situation, claims: Claims, kind: str | None = None) -> Reading:
        parsed = Parsed.of(text, situation)
        return cls(parsed, claims(parsed), kind)

    @property
    def claimed(self) -> bool:
        """By a skill, whose sentences the phrase grammar cannot judge."""
        return any(request.kind not in ("lights", "other", "nothing", "ask music") for request in self.requests)

    @property
    def text(self) -> str:
        return self.parsed.text

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.parsed.plain.plan.steps if not self.claimed and isinstance(self.parsed.plain, Act) else ()

    @cached_property
    def effect(self) -> Hashable:
        """Equal for wordings that come to the same."""
        plain, words = self.parsed.plain, words_of(self.text)
        if self.claimed:
            return tuple(map(_gist, self.requests))
        if isinstance(plain, Act) and (commands := fit(plain.plan, self.parsed.situation.home).commands):
            return repr(sorted(commands.items()))
        return repr(plain or words)

    @property
    def devices(self) -> set[str]:
        return {device.id for step in self.steps for device in step.target.select(self.parsed.situation.home)}

    def is_part_of(self, other: Reading) -> bool:
        """As "the hall light" is of "the hall lights"."""
        is_alike = {repr(step.change) for step in self.steps} == {repr(step.change) for step in other.steps}
        return is_alike and len(self.steps) == 1 and self.devices < other.devices

    @property
    def stakes(self) -> Stakes:
        """As far as can be told without the language model."""
        if self.claimed:
            if self.kind == "deletion" or (not self.kind and any(r.verb in DELETING for r in self.requests)):
                return Stakes.GRAVE
            only_asks = self.kind in ("question", "reply") or all(r.verb in ONLY_ASKS for r in self.requests)
            return Stakes.SLIGHT if only_asks else Stakes.PLAIN
        return stakes_of(self.parsed.plain, self.parsed.situation.home)

    @property
    def names_no_place(self) -> bool:
        senses = self.parsed.senses
        return not holds(senses, Mention) and set(each(Spot, senses)) <= {Spot.LIGHTS, Spot.LAMP}

    @property
    def makes_sense(self) -> bool:
        """It is understood whole, and is something that a person might say here."""
        if self.claimed:
            return True
        match self.parsed.plain:
            case Refusal():
                return holds(self.parsed.senses, Absent)
            case Unclear(choices=choices, change=change):
                return bool(choices and change)
            case Act(left_out=left_out):
                return not (left_out or self._is_odd or self._is_a_fragment)
            case plain:
                return plain is not None

    @property
    def has_a_lost_name(self) -> bool:
        words = self.parsed.words
        return any(
            SPEECH.after_a_name.open(words[index + 1 :]) or SPEECH.before_a_name.end(words[:index])
            for index in self.parsed.strange
        )

    @property
    def _is_a_fragment(self) -> bool:
        """ "The kitchen" repeats the last change there, and is also what is left of many a garbled request."""
        parsed = self.parsed
        wishes = any(isinstance(sense, Wish) for sense in parsed.senses)
        follows_on = REQUESTS.follows_on.open(parsed.words) or parsed.situation.context.pending
        return not (wishes or follows_on or parsed.strange)

    @property
    def _is_odd(self) -> bool:
        """Nobody says "the lights and the kitchen", or "all the lights and the kitchen"."""
        if len(self.steps) != 2 or self.steps[0].change != self.steps[1].change:
            return False
        return len(each(Mention, self.parsed.senses)) < 2 and Spot.HERE not in self.parsed.senses


def _gist(request: Request) -> Hashable:
    """ "Cancel the timer" and "stop my timer" come to the same."""
    said = {f.name: getattr(request, f.name) for f in fields(request) if f.compare and f.name not in ("kind", "noun")}
    if (time := said.get("time")) and (time.instants or time.length):  # however it was written: "615" is "6:15"
        said["time"] = replace(time, number=None, lasting=False)
    verb = "delete" if request.verb == "stop" else request.verb
    return verb, request.thing, repr(said).casefold()
