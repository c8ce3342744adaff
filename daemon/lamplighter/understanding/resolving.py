"""From clauses to a meaning, in the light of the home and the conversation."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from lamplighter.home.devices import Kind
from lamplighter.home.plan import Change, Plan, Step, Target
from lamplighter.understanding import follow_ups
from lamplighter.understanding.choosing import look_steps
from lamplighter.understanding.clauses import Clause, Place
from lamplighter.understanding.grounding import Mention
from lamplighter.understanding.language import Phrase
from lamplighter.understanding.meaning import Act, Meaning, Refusal, Unclear
from lamplighter.understanding.places import NOUNS, AmbiguousError, of_devices, of_groups, target_for
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.wishes import FOLLOW_UPS, MODIFIERS, ImpossibleError, change_for, family

LEFT_ALONE = "Okay, I'll leave it as it is."
ASKING = {
    "colour": "Which colour?",
    "temperature": "Warmer or cooler?",
    "brightness": "How bright?",
    "scene": "Which scene?",
}


@dataclass(frozen=True)
class Resolver:
    words: Phrase
    situation: Situation
    fade_seconds: float | None = None
    guessed: bool = False  # the model inferred the kinds of device

    def resolve(self, clauses: Sequence[Clause]) -> Meaning:
        active = [clause for clause in clauses if not clause.keep]
        if not active:
            return Refusal(LEFT_ALONE)
        steps: list[Step] = []
        left_out: list[str] = []
        try:
            kept = [place for clause in clauses if clause.keep for place in clause.places]
            if any(clause.keep and clause.missing for clause in clauses):
                raise ImpossibleError(_lacking(next(clause for clause in clauses if clause.keep and clause.missing)))
            if len(active) == 1 and not active[0].missing and (meaning := self._follow_up(active[0])):
                return meaning
            for clause in active:
                try:
                    steps += self._steps(clause, self._spared([*clause.without, *kept]), steps)
                except ImpossibleError as error:
                    left_out.append(str(error))
                except AmbiguousError as error:
                    return self._asking(error.unclear, clause, steps)
        except ImpossibleError as error:
            return Refusal(str(error))
        except AmbiguousError as error:
            return error.unclear
        if not steps:
            return Refusal(left_out[0])
        corrects = any("instead" in clause.wishes for clause in active) and any(
            isinstance(p, Mention) for p in active[0].places
        )
        return Act(
            Plan(steps=tuple(_narrow_last(steps, self.situation))),
            tuple(left_out),
            reverts_last=corrects and not active[0].has_verb,
        )

    def _follow_up(self, clause: Clause) -> Meaning | None:
        """A clause with no wish of its own leans on what went before."""
        wishes = {wish for wish in clause.wishes if wish not in MODIFIERS}
        if wishes - FOLLOW_UPS or (clause.aspect and wishes & {"more", "less"}):
            return None
        named = [place for place in clause.places if place not in ("it", "lights")]
        if wishes & {"more", "less"} and (named or "lights" in clause.places) and not self.situation.context.steps:
            return None
        context = self.situation.context
        if context.pending and context.pending.change and not clause.aspect:
            return follow_ups.answer(context.pending, named, self.words, self.situation)
        target = self._target(clause, self._spared(clause.without)) if named else None
        if (
            not clause.aspect
            and "ask" not in wishes
            and (meaning := follow_ups.follow(clause, target, self.words, self.situation))
        ):
            return meaning
        if not (named or clause.aspect or "lights" in clause.places or "ask" in wishes):
            return Refusal("I didn't catch what you want.")
        target = target or self._target(clause, ())
        return Unclear(ASKING.get(clause.aspect or "", f"What should I do with {target.label}?"), target=target)

    def _spared(self, places: Sequence[Place]) -> tuple[str, ...]:
        """Where a name to be spared is ambiguous, all that it may mean is spared."""
        ids: list[str] = []
        for place in places:
            if isinstance(place, Mention):
                if not place.groups and not place.devices:
                    raise ImpossibleError(f"I don't know of a {place.handle}.")
                ids += [thing.id for thing in (*place.groups, *place.devices)]
            elif place in ("here", "it") and self.situation.room and not any(isinstance(p, Mention) for p in places):
                ids.append(self.situation.room.id)
        return tuple(ids)

    def _target(self, clause: Clause, spared: tuple[str, ...]) -> Target:
        places, families = list(clause.places), {family(wish) for wish in clause.wishes if wish != "stop"}
        recent = self.situation.context.target
        about_device = (
            recent
            and set(places) <= {"it"}
            and any(d.kind is not Kind.LAMP for d in recent.select(self.situation.home))
        )
        if not about_device and not any(
            p in NOUNS or p == "lights" or (isinstance(p, Mention) and p.devices) for p in places
        ):
            if clause.aspect == "volume" or families & {"verb", "source"}:
                places.append("media")
            elif any(wish.endswith("degrees") for wish in clause.wishes):
                places.append("thermostat")
            elif {"open", "close"} & set(clause.wishes):
                raise ImpossibleError("I didn't catch what to open or close.")
        if about_device and families & {"colour", "look", "effect"}:
            places.append("here")
        target = target_for(places, self.situation, guessed=self.guessed)
        if spared and not set(spared) >= set(target.devices or target.groups or ("",)):
            everything = self.situation.home.groups | self.situation.home.devices  # type: ignore[operator]
            inside = {d.id for d in target.select(self.situation.home)}
            narrowed = target.model_copy(update={"without": spared})
            if inside != {d.id for d in narrowed.select(self.situation.home)}:
                names = [
                    of_groups([everything[i]]) if i in self.situation.home.groups else of_devices([everything[i]])
                    for i in spared
                ]
                return narrowed.model_copy(
                    update={"label": f"{target.label} except {' and '.join(n.label for n in names)}"}
                )
            if set(places) == {"lights"} and all(i in self.situation.home.groups for i in spared):
                return self._target(replace(clause, places=["all"]), spared)  # "the lights, except the hall"
        elif spared:
            raise ImpossibleError(LEFT_ALONE)
        return target

    def _steps(self, clause: Clause, spared: tuple[str, ...], earlier: list[Step]) -> list[Step]:
        if clause.missing:
            raise ImpossibleError(_lacking(clause))
        wishes = self._wishes(clause)
        if wishes == ["stop"] and set(clause.places) <= {"it"}:
            return [follow_ups.stopping(self.situation)]
        if (
            set(clause.places) <= {"it"}
            and not clause.aspect
            and not self.situation.context.target
            and set(wishes) - MODIFIERS <= {"up", "down"}
        ):
            raise AmbiguousError([target_for(["here"], self.situation)], "Do you mean the lights?")
        target = self._target(clause, spared)
        if (
            "rest" in clause.places
            and earlier
            and not any(step.target.groups for step in earlier)
            and "everything" not in self.words
        ):
            rooms = {self.situation.home.room_of(i) for step in earlier for i in step.target.devices}
            target = of_groups([room for room in rooms if room]).model_copy(update={"without": spared})
        if "rest" in clause.places and not earlier and not spared and (recent := self.situation.context.target):
            target = target.model_copy(update={"label": "the rest", "without": recent.groups + recent.devices})
        if not any(wish not in MODIFIERS for wish in wishes):
            raise ImpossibleError(f"I didn't catch what to do with {target.label}.")
        look = next((wish[1:] for wish in wishes if family(wish) == "look"), None)
        named = any(place not in ("it", "lights") for place in clause.places)
        bases = look_steps(look, target, self.situation, named) if look else [Step(target=target, change=Change())]
        return [
            Step(target=base.target, change=self._faded(change_for(wishes, self.words, base.change)))
            if base.change.power is None
            else base
            for base in bases
        ]

    def _wishes(self, clause: Clause) -> list[str]:
        wishes = [wish for wish in clause.wishes if wish not in FOLLOW_UPS]
        if set(wishes) <= MODIFIERS and (way := {"more", "less"} & set(clause.wishes)):
            wishes.append("up" if "more" in way else "down")
        if clause.aspect in ("colour", "temperature") and not any(wish[0].isdigit() for wish in wishes):
            if (
                "temperature" in self.words
                and "lights" not in clause.places
                and clause.aspect == "temperature"
                and {"up", "down"} & set(wishes)
            ):
                clause.places.append("thermostat")
            else:
                wishes = [{"up": "warmer", "down": "cooler"}.get(wish, wish) for wish in wishes]
        is_heat = (
            "thermostat" in clause.places
            or clause.aspect == "temperature"
            or any(isinstance(p, Mention) and any(d.kind is Kind.THERMOSTAT for d in p.devices) for p in clause.places)
        )
        if is_heat and "percent" not in self.words:
            wishes = [wish.replace("%", " degrees") for wish in wishes]
        if is_heat and clause.aspect != "temperature":
            wishes = [{"warmer": "up", "cooler": "down"}.get(wish, wish) for wish in wishes]
        if "cover" in clause.places and "shut" in self.words:
            wishes = ["close" if wish == "off" else wish for wish in wishes]
        return wishes

    def _faded(self, change: Change) -> Change:
        return change.model_copy(update={"fade_seconds": self.fade_seconds})

    def _asking(self, unclear: Unclear, clause: Clause, steps: list[Step]) -> Unclear:
        """Keeps the wish, so that the answer need only name the place."""
        if unclear.change:
            return unclear
        look = next((wish[1:] for wish in clause.wishes if family(wish) == "look"), None)
        change = change_for(self._wishes(clause), self.words, Change(look=look))
        return replace(unclear, change=self._faded(change), settled=tuple(steps))


def _lacking(clause: Clause) -> str:
    token = next((token for token in clause.missing if token.role == "appliance"), clause.missing[0])
    return (
        f"I can't control the {token.value}."
        if token.role == "appliance"
        else f"I don't know a room called {token.value}."
    )


def _narrow_last(steps: list[Step], situation: Situation) -> list[Step]:
    """In "the desk lamp on and everything off", the narrower wish stands, wherever it was said."""
    lamps = [{device.id for device in step.target.select(situation.home)} for step in steps]
    order = sorted(range(len(steps)), key=lambda i: sum(lamps[i] < other for other in lamps))
    return [steps[i] for i in order]
