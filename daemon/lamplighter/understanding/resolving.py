"""From clauses to a meaning, in the light of the home and the conversation."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from statistics import mean

from lamplighter.home.devices import Group
from lamplighter.home.plan import Change, Plan, Step, Target
from lamplighter.understanding import follow_ups
from lamplighter.understanding.appliances import in_their_sense
from lamplighter.understanding.choosing import look_steps
from lamplighter.understanding.clauses import Clause
from lamplighter.understanding.language import Phrase
from lamplighter.understanding.meaning import Act, Meaning, Refusal, Unclear
from lamplighter.understanding.places import EVERYWHERE, AmbiguousError, here, of_groups, target_for
from lamplighter.understanding.situation import Context, Situation
from lamplighter.understanding.sparing import LEFT_ALONE, spared, without
from lamplighter.understanding.wishes import FACTORS, FOLLOW_UPS, MODIFIERS, ImpossibleError, change_for, family

ASKING = {
    "colour": "Which colour?",
    "temperature": "Warmer or cooler?",
    "brightness": "How bright?",
    "scene": "Which scene?",
}
NOT_CAUGHT = "I didn't catch what you want."


@dataclass(frozen=True)
class Resolver:
    words: Phrase
    situation: Situation
    fade_seconds: float | None = None
    guessed: bool = False  # the model inferred the kinds of device

    def resolve(self, clauses: Sequence[Clause]) -> Meaning:
        active, kept = [c for c in clauses if not c.keep], [c for c in clauses if c.keep]
        if not active:
            return Refusal(LEFT_ALONE)
        if unknown := next((clause for clause in kept if any(t.role == "other_room" for t in clause.missing)), None):
            return Refusal(_lacking(unknown))  # what was to be spared is unknown, so nothing is safe to move
        try:
            if len(active) == 1 and (meaning := self._alone(active[0])):
                return meaning
            return self._act(active, [target for clause in kept for target in spared(clause.places, self.situation)])
        except ImpossibleError as error:
            return Refusal(str(error))
        except AmbiguousError as error:
            return error.unclear

    def where(self, clause: Clause, rooms: Sequence[Group]) -> Unclear:
        choices = [of_groups([room]) for room in (*rooms, self.situation.room) if room]
        return replace(AmbiguousError(choices).unclear, change=self._wanted(clause))

    def broken_off(self, clauses: Sequence[Clause]) -> Meaning:
        """Half a sentence moves nothing. What it did say is kept for the other half."""
        if len(clauses) == 1 and not clauses[0].missing:
            if not clauses[0].wishful:
                unhurried = replace(self, situation=replace(self.situation, context=Context()))
                return unhurried.resolve(clauses)
            if not clauses[0].names_a_place and self.words[-1] in ("the", "my", "in"):
                with suppress(ImpossibleError):
                    return Unclear("Which lights?", change=self._wanted(clauses[0]))
        return Refusal(NOT_CAUGHT)

    def _act(self, clauses: list[Clause], kept: list[Target]) -> Meaning:
        steps: list[Step] = []
        left_out: list[str] = []
        doubt: Unclear | None = None
        for clause in clauses:
            others = [*kept, *spared(clause.without, self.situation)]
            try:
                steps += self._steps(clause, others, steps)
            except ImpossibleError as error:
                left_out.append(str(error))
            except AmbiguousError as error:
                doubt = doubt or replace(error.unclear, change=error.unclear.change or self._wanted(clause))
        if doubt:
            return replace(doubt, settled=tuple(steps))
        if not steps:
            return Refusal(left_out[0])
        corrects = "instead" in clauses[0].wishes and clauses[0].names_a_place and not clauses[0].has_verb
        return Act(Plan(steps=_narrow_last(steps, self.situation)), tuple(left_out), reverts_last=corrects)

    def _alone(self, clause: Clause) -> Meaning | None:
        """A clause with no wish of its own leans on what went before."""
        wishes, context = set(clause.wishes) - MODIFIERS, self.situation.context
        if clause.missing:
            return Refusal(_lacking(clause), wanted=self._wanted(clause) if clause.wishful else None)
        about_lights = clause.names_a_place or "lights" in clause.places
        if wishes - FOLLOW_UPS or (
            wishes & {"more", "less"} and (clause.aspect or (about_lights and not context.steps))
        ):
            return None
        if context.pending and context.pending.change and not clause.aspect and "ask" not in wishes:
            return follow_ups.answer(context.pending, clause, self.words, self.situation)
        target = self._target(clause, spared(clause.without, self.situation)) if clause.names_a_place else None
        if (
            not clause.aspect
            and "ask" not in wishes
            and (meaning := follow_ups.follow(clause, target, self.words, self.situation))
        ):
            return meaning
        if not (about_lights or clause.aspect in ASKING or "ask" in wishes):
            return Refusal(NOT_CAUGHT)
        target = target or self._target(clause, [])
        return Unclear(ASKING.get(clause.aspect or "", f"What should I do with {target.label}?"), target=target)

    def _target(self, clause: Clause, others: Sequence[Target]) -> Target:
        target = target_for(clause.places, self.situation, guessed=self.guessed)
        if set(clause.places) == {"lights"} and clause.without and all(other.groups for other in others):
            target = EVERYWHERE  # "the lights, except the hall"
        return without(target, others, self.situation) if others else target

    def _steps(self, clause: Clause, others: list[Target], earlier: list[Step]) -> list[Step]:
        if clause.missing:
            raise ImpossibleError(_lacking(clause))
        clause = in_their_sense(_own_wishes(clause), self.situation)
        wishes, context = set(clause.wishes) - MODIFIERS, self.situation.context
        if not wishes:
            raise ImpossibleError(NOT_CAUGHT)
        if set(clause.places) <= {"it"} and not clause.aspect:
            if wishes == {"stop"}:
                return [follow_ups.stopping(self.situation)]
            # "Turn it up" may be about music, and after "turn on the vacuum", "turn it off" is not about lights.
            if (wishes <= {"up", "down"} and not context.target) or (
                context.refused and wishes <= {"on", "off", "up", "down"}
            ):
                target = context.target or here(self.situation)
                raise AmbiguousError([target], f"Do you mean {target.label if context.target else 'the lights'}?")
        target = (
            self._rest(others, earlier)
            if "rest" in clause.places and not clause.has_name
            else self._target(clause, others)
        )
        look = next((wish[1:] for wish in wishes if family(wish) == "look"), None)
        if look is None:
            return [Step(target=target, change=self._change(clause, Change(), target))]
        tinted = "colour" in map(family, wishes)
        first, *helpers = look_steps(look, target, self.situation, clause.names_a_place, tinted)
        return [Step(target=first.target, change=self._change(clause, first.change, target)), *helpers]

    def _rest(self, others: list[Target], earlier: list[Step]) -> Target:
        """Beside a lamp, "the others" are those of its room. Beside a room, they are everywhere."""
        recent = self.situation.context.target
        named = [step.target for step in earlier] + others or ([recent] if recent else [])
        rooms = [room for t in named for i in t.devices if (room := self.situation.home.room_of(i))]
        narrow = (
            rooms and not any(t.groups for t in named) and not {"everything", "everywhere", "house"} & set(self.words)
        )
        if not named:
            named = [here(self.situation)]
        return without(of_groups(list(dict.fromkeys(rooms))) if narrow else EVERYWHERE, named, self.situation)

    def _change(self, clause: Clause, base: Change, target: Target | None) -> Change:
        change = change_for(clause.wishes, self.words, base).model_copy(update={"fade_seconds": self.fade_seconds})
        factor = next((FACTORS[wish] for wish in clause.wishes if wish in FACTORS), None)
        states = [device.state for device in target.select(self.situation.home) if device.state.on] if target else []
        levels = [level for state in states if (level := state.level or state.value)]
        return change.model_copy(update={"step": mean(levels or [50]) * (factor - 1)}) if factor else change

    def _wanted(self, clause: Clause) -> Change:
        """The wish alone, so that an answer need only name the place."""
        look = next((wish[1:] for wish in clause.wishes if family(wish) == "look"), None)
        return self._change(_own_wishes(clause), Change(look=look), None)


def _own_wishes(clause: Clause) -> Clause:
    wishes = [wish for wish in clause.wishes if wish not in FOLLOW_UPS]
    if set(wishes) <= MODIFIERS and (way := {"more", "less"} & set(clause.wishes)):
        wishes.append("up" if "more" in way else "down")
    return replace(clause, wishes=wishes)


def _lacking(clause: Clause) -> str:
    token = next((token for token in clause.missing if token.role == "appliance"), clause.missing[0])
    if token.value == "barrier":
        return "For safety, I can't operate locks, alarms, gates or garage doors."
    return (
        f"I can't control the {token.value}."
        if token.role == "appliance"
        else f"I don't know a room called {token.value}."
    )


def _narrow_last(steps: list[Step], situation: Situation) -> tuple[Step, ...]:
    """In "the desk lamp on and everything off", the narrower wish stands, wherever it was said."""
    lamps = [{device.id for device in step.target.select(situation.home)} for step in steps]
    order = sorted(range(len(steps)), key=lambda i: sum(lamps[i] < other for other in lamps))
    return tuple(steps[i] for i in order)
