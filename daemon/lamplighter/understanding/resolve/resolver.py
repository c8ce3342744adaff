"""From clauses to a meaning, in the light of the home and the conversation."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from statistics import mean

from lamplighter.home.devices import Verb
from lamplighter.home.plan import Change, Plan, Step, Target
from lamplighter.home.targets import EVERYWHERE, of_groups
from lamplighter.language.english import reply
from lamplighter.language.phrases import REQUESTS
from lamplighter.understanding.grammar.clause import Clause
from lamplighter.understanding.grammar.tagged import Tagged
from lamplighter.understanding.grammar.tokens import Absent, Aspect, Spot
from lamplighter.understanding.meaning import (
    Act,
    AmbiguousError,
    ImpossibleError,
    Meaning,
    Reason,
    Refusal,
    Unclear,
    Undo,
)
from lamplighter.understanding.names.mention import Mention
from lamplighter.understanding.resolve import answers, follow_ups
from lamplighter.understanding.resolve.appliances import in_their_sense
from lamplighter.understanding.resolve.changes import change_for
from lamplighter.understanding.resolve.limits import copied, narrowed, target_of, without
from lamplighter.understanding.resolve.looks import look_steps
from lamplighter.understanding.resolve.places import here, target_for
from lamplighter.understanding.situation import Context, Situation
from lamplighter.understanding.wishes import Copy, FollowUp, LookName, Manner, Power, Tint, Way, Wish, each, holds

FACTORS = {Way.HALVED: 0.5, Way.DOUBLED: 2}
ASKABLE = (Aspect.COLOUR, Aspect.TEMPERATURE, Aspect.BRIGHTNESS, Aspect.SCENE)
UNKNOWN_PLACES = (Reason.NO_SUCH_ROOM, Reason.NO_SUCH_PLACE, Reason.NO_SUCH_THING, Reason.ROOM)
FURTHER = frozenset({FollowUp.MORE, FollowUp.LESS})


@dataclass(frozen=True)
class Resolver:
    request: Tagged
    guessed: bool = False  # the model inferred the kinds of device

    @property
    def situation(self) -> Situation:
        return self.request.situation

    def resolve(self, clauses: Sequence[Clause]) -> Meaning:
        """A place that a clause keeps is spared, like those of the request's limits."""
        kept = [mention for clause in clauses if clause.keep for mention in self._kept_by(clause)]
        limits = replace(self.request.limits, spared=(*self.request.limits.spared, *kept))
        meaning = self._unlimited([clause for clause in clauses if not clause.keep], limits.spared)
        if limits.only and isinstance(meaning, Unclear) and meaning.change and any(c.devices for c in meaning.choices):
            return answers.all_but(meaning, limits, self.situation)  # "the spot that is off" says which
        return narrowed(meaning, limits, self.situation.home)

    def _kept_by(self, clause: Clause) -> list[Mention]:
        """A room that the home lacks is a mention of nothing: what was to be spared is unknown, so nothing is safe."""
        room, recent = self.situation.room, self.situation.context.target
        kept = each(Mention, clause.places)
        kept += [Mention(t.start, t.end, t.said) for t in clause.missing if t.sense is Absent.ROOM]
        if not kept and room and {Spot.HERE, Spot.LAMP} & set(clause.places):
            return [Mention(0, 0, room.name, (room,))]
        if not kept and recent and Spot.IT in clause.places:
            return [Mention(0, 0, recent.label, devices=tuple(recent.select(self.situation.home)))]
        return kept

    def _unlimited(self, active: list[Clause], spared: Sequence[Mention]) -> Meaning:
        if not active:
            return Refusal(Reason.LEFT_ALONE)
        try:
            if len(active) == 1 and (meaning := self._alone(active[0])):
                return meaning
            return self._act(active, [target_of(mention) for mention in spared])
        except ImpossibleError as error:
            return error.refusal
        except AmbiguousError as error:
            return error.unclear

    def broken_off(self, clauses: Sequence[Clause]) -> Meaning:
        """Half a sentence moves nothing. What it did say is kept for the other half."""
        if len(clauses) == 1 and not clauses[0].missing:
            if not clauses[0].wishful:
                afresh = replace(self.request, situation=replace(self.situation, context=Context()))
                return Resolver(afresh).resolve(clauses)
            if not clauses[0].names_a_place and REQUESTS.awaits_a_place.end(self.request.words):
                with suppress(ImpossibleError):
                    return Unclear(reply("ask_lights"), change=self.wanted(clauses[0]))
        return Refusal(Reason.NOT_CAUGHT)

    def wanted(self, clause: Clause) -> Change:
        """The wish alone, so that an answer need only name the place."""
        look = next((look.composed or Change(look=look.name) for look in each(LookName, clause.wishes)), Change())
        return self._change(_own_wishes(clause), look, None)

    def _act(self, clauses: list[Clause], spared: list[Target]) -> Meaning:
        steps: list[Step] = []
        left_out: list[Refusal] = []
        doubt: Unclear | None = None
        for clause in clauses:
            try:
                steps += self._steps(clause, spared, steps)
            except ImpossibleError as error:
                left_out.append(error.refusal)
            except AmbiguousError as error:
                doubt = doubt or replace(error.unclear, change=error.unclear.change or self.wanted(clause))
        if doubt:
            return replace(doubt, settled=tuple(steps))
        if not steps:
            return left_out[0]
        corrects = FollowUp.INSTEAD in clauses[0].wishes and clauses[0].names_a_place and not clauses[0].has_verb
        return Act(Plan(steps=_narrow_last(steps, self.situation)), tuple(left_out), reverts_last=corrects)

    def _alone(self, clause: Clause) -> Meaning | None:
        """A clause with no wish of its own leans on what went before."""
        wishes, context = clause.main_wishes, self.situation.context
        if clause.missing:
            return replace(_lacking(clause).refusal, wanted=self.wanted(clause) if clause.wishful else None)
        if wishes == {Verb.STOP} and follow_ups.ends_a_still_look(self.request.words, self.situation):
            return Undo()
        about_lights = clause.names_a_place or Spot.LIGHTS in clause.places
        is_a_step = wishes & FURTHER and (clause.aspect or (about_lights and not context.steps))
        if is_a_step or not all(isinstance(wish, FollowUp) for wish in wishes):
            return None
        leans = not clause.aspect and FollowUp.ASK not in wishes
        if leans and context.pending and context.pending.change:
            return answers.answer(context.pending, clause, self.request.words, self.situation)
        target = self._target(clause) if clause.names_a_place else None
        if leans and (meaning := follow_ups.follow(clause, target, self.request.words, self.situation)):
            return meaning
        if not (about_lights or clause.aspect in ASKABLE or FollowUp.ASK in wishes):
            return Refusal(Reason.NOT_CAUGHT)
        target = target or self._target(clause)
        asked = clause.aspect.value if clause.aspect and clause.aspect in ASKABLE else "wish"
        return Unclear(reply(f"ask_{asked}", target.label), target=target)

    def _target(self, clause: Clause) -> Target:
        limits = self.request.limits
        if set(clause.places) == {Spot.LIGHTS} and limits.is_exception and all(m.groups for m in limits.spared):
            return EVERYWHERE  # "the lights, except the hall"
        return target_for(clause.places, self.situation, guessed=self.guessed)

    def _steps(self, clause: Clause, others: list[Target], earlier: list[Step]) -> list[Step]:
        if clause.missing:
            raise _lacking(clause)
        if FollowUp.OTHER in clause.wishes and not clause.places:  # "make the other one yellow"
            clause = replace(clause, places=[self._the_other(earlier)])
        clause = in_their_sense(_own_wishes(clause), self.situation)
        if not clause.main_wishes:
            raise ImpossibleError(Reason.NOT_CAUGHT)
        if clause.refers_back and not clause.aspect:
            if clause.main_wishes == {Verb.STOP}:
                return [follow_ups.stopping(self.situation)]
            self._check_it_means_lights(clause)
        target = self._rest(clause, others, earlier) if Spot.REST in clause.places else self._target(clause)
        looks = each(LookName, clause.wishes)
        if base := looks[0].composed if looks else Change():
            return [Step(target=target, change=self._change(clause, base, target))]
        tinted = holds(clause.wishes, Tint)
        first, *helpers = look_steps(looks[0].name, target, self.situation, clause.names_a_place, tinted)
        return [Step(target=first.target, change=self._change(clause, first.change, target)), *helpers]

    def _the_other(self, earlier: list[Step]) -> Mention:
        if not (steps := earlier or self.situation.context.steps):
            raise ImpossibleError(Reason.WHICH_OTHER)
        other = follow_ups.other_than(steps[-1], self.situation)
        return Mention(0, 0, other.label, devices=tuple(other.select(self.situation.home)))

    def _check_it_means_lights(self, clause: Clause) -> None:
        """ "Turn it up" may be about music, and after "turn on the vacuum", "turn it off" is not about lights."""
        context, ways = self.situation.context, {Way.UP, Way.DOWN}
        after_a_refusal = context.refused and clause.main_wishes <= {*ways, Power.ON, Power.OFF}
        after_a_refusal = after_a_refusal or (context.refused in UNKNOWN_PLACES and Spot.IT in clause.places)
        if after_a_refusal or (clause.main_wishes <= ways and not context.target):
            question = reply("ask_meant", context.target.label if context.target else reply("the_lights"))
            raise AmbiguousError(Unclear(question, choices=(context.target or here(self.situation),)))

    def _rest(self, clause: Clause, others: list[Target], earlier: list[Step]) -> Target:
        """Beside a lamp, "the others" are those of its room. Beside a room, they are everywhere."""
        model = [target_of(like.source)] if (like := self.request.limits.like) and like.source.devices else []
        named = [step.target for step in earlier] + others + model
        # To switch the rest is to switch those that are not yet so.
        is_clear = bool(named) or clause.main_wishes <= {Power.ON, Power.OFF}
        named = named or [self.situation.context.target or here(self.situation)]
        if clause.has_name:
            if (rest := without(whole := self._target(clause), named, self.situation.home)) == whole and not is_clear:
                raise ImpossibleError(Reason.WHICH_MEANT)  # "the rest of upstairs", and nothing says what it is beside
            return rest
        if Spot.HERE in clause.places and not any(target.groups for target in named):
            return without(here(self.situation), named, self.situation.home)
        rooms = [room for target in named for i in target.devices if (room := self.situation.home.room_of(i))]
        narrow = (
            rooms
            and not any(target.groups for target in named)
            and not REQUESTS.beyond_a_room.occur_in(self.request.words)
        )
        return without(of_groups(list(dict.fromkeys(rooms))) if narrow else EVERYWHERE, named, self.situation.home)

    def _change(self, clause: Clause, base: Change, target: Target | None) -> Change:
        if Copy.ALIKE in clause.wishes and (like := self.request.limits.like):
            return copied(like, self.situation.home).model_copy(update={"fade_seconds": self.request.fade_seconds})
        change = change_for(clause.wishes, base).model_copy(update={"fade_seconds": self.request.fade_seconds})
        factor = next((FACTORS[way] for way in each(Way, clause.wishes) if way in FACTORS), None)
        states = [device.state for device in target.select(self.situation.home) if device.state.on] if target else []
        levels = [level for state in states if (level := state.level or state.value)]
        return change.model_copy(update={"step": mean(levels or [50]) * (factor - 1)}) if factor else change


def _own_wishes(clause: Clause) -> Clause:
    wishes: list[Wish] = [wish for wish in clause.wishes if not isinstance(wish, FollowUp)]
    if all(isinstance(wish, Manner) for wish in wishes) and FURTHER & set(clause.wishes):
        wishes.append(Way.UP if FollowUp.MORE in clause.wishes else Way.DOWN)
    return replace(clause, wishes=wishes)


def _lacking(clause: Clause) -> ImpossibleError:
    token = min(clause.missing, key=lambda token: token.sense is Absent.ROOM)
    if token.sense is Absent.ROOM:
        return ImpossibleError(Reason.NO_SUCH_ROOM, token.said)
    return ImpossibleError(Reason.BARRIER if token.sense is Absent.BARRIER else Reason.APPLIANCE, token.said)


def _narrow_last(steps: list[Step], situation: Situation) -> tuple[Step, ...]:
    """In "the desk lamp on and everything off", the narrower wish stands, wherever it was said."""
    lamps = [{device.id for device in step.target.select(situation.home)} for step in steps]
    order = sorted(range(len(steps)), key=lambda i: sum(lamps[i] < other for other in lamps))
    return tuple(steps[i] for i in order)
