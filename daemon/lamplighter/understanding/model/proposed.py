"""Reads the model's answer as clauses, and those as a meaning. The guard then says whether it may stand."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from lamplighter.home.devices import Group
from lamplighter.language.phrases import NAMING, REQUESTS
from lamplighter.understanding.accounting import spans
from lamplighter.understanding.grammar.clause import Clause
from lamplighter.understanding.grammar.commands import parse_command
from lamplighter.understanding.grammar.tagged import Tagged
from lamplighter.understanding.grammar.tokens import Aspect, Link, Place, Spot
from lamplighter.understanding.looks import library
from lamplighter.understanding.meaning import Act, Meaning, Reason, Refusal, Topic
from lamplighter.understanding.model.composition import composition, look_wish
from lamplighter.understanding.model.form import DECLINE, WHITES, Answer, Form, Proposal
from lamplighter.understanding.names.index import stem
from lamplighter.understanding.names.mention import Mention
from lamplighter.understanding.resolve.questions import question_about
from lamplighter.understanding.resolve.resolver import Resolver
from lamplighter.understanding.wishes import (
    Amount,
    FollowUp,
    Level,
    LookName,
    Power,
    Source,
    Tint,
    Wish,
    at_odds,
    each,
    holds,
    wish_named,
)

NO_WISH = 0.2  # the chance of declining, above which words that name no light are not taken for a wish


@dataclass(frozen=True)
class Proposed:
    request: Tagged
    form: Form
    proposal: Proposal
    similarity: Mapping[str, float]  # of each look that was retrieved
    talk: float = 0  # the chance that the words are mere talk

    @cached_property
    def meaning(self) -> Meaning:
        place, (word, *_) = self.answer[0]
        if place == DECLINE:
            return Refusal(Reason(word))
        if word.endswith("?"):
            return question_about(Topic(word[:-1]), self._places(place, is_look=False), self.request)
        if not isinstance(meaning := self.resolver.resolve(self.clauses), Act):
            return meaning
        refused = tuple(Refusal(Reason.THE_REST) for place, _ in self.answer if place == DECLINE)
        return replace(meaning, left_out=meaning.left_out + refused)

    @cached_property
    def answer(self) -> Answer:
        """A lone wish goes to the one place that the request is set in, where the model fell back on "here"."""
        answer, mentions, senses = self.proposal.answer, self.form.mentions, self.request.senses
        if answer[0][0] != Spot.HERE.value or Spot.HERE in senses:
            return answer
        orders_it = any(a.is_verb and b.sense is Spot.IT for a, b in pairwise(self.request.tokens))
        if len(answer) == 2 and answer[1][0] in mentions and not (holds(senses, Link) or orders_it):
            return answer[1:]  # "I'm off for a soak, dim the bathroom" leaves this room alone
        if len(answer) == 2 and answer[1][0] in mentions and self._is_no_wish(answer[0][1][0]):
            return (answer[1], (DECLINE, (Reason.DEVICE.value,)))  # "water the ferns and dim the hall"
        if len(answer) == 1 and not mentions and REQUESTS.of_the_house.occur_in(self.request.words):
            return ((Spot.ALL.value, answer[0][1]),)
        settings = [handle for handle, mention in mentions.items() if self._is_set_in(mention)]
        return ((settings[0], answer[0][1]),) if len(answer) == len(mentions) == len(settings) == 1 else answer

    @cached_property
    def clauses(self) -> list[Clause]:
        """Empty if it declines or asks."""
        parts = [(place, words) for place, words in self.answer if place != DECLINE and not words[0].endswith("?")]
        return [self._clause(place, words) for place, words in parts]

    @property
    def wishes(self) -> list[Wish]:
        return [wish for clause in self.clauses for wish in clause.wishes]

    @property
    def named(self) -> list[Mention]:
        return [mention for clause in self.clauses for mention in each(Mention, clause.places)]

    @cached_property
    def moved(self) -> set[str]:
        return self.meaning.moved_in(self.request.situation.home) if isinstance(self.meaning, Act) else set()

    @property
    def rooms_moved(self) -> set[Group | None]:
        return set(map(self.request.situation.home.room_of, self.moved))

    @property
    def resolver(self) -> Resolver:
        return Resolver(self.request, guessed=True)

    def _is_no_wish(self, look: str) -> bool:
        """Every subject is near some entry, so beside an order it takes a "like" or a "light" to ask for one."""
        is_asked_for = REQUESTS.simile.occur_in(self.request.words) or Spot.LIGHTS in self.request.senses
        return self.proposal.refusal > NO_WISH or (
            look in self.form.looks and look not in (*library(), *self.request.own_looks) and not is_asked_for
        )

    def _is_set_in(self, mention: Mention) -> bool:
        words, before = self.request.words, self.request.words[: mention.start]
        leads_there = REQUESTS.set_in.end(before) or REQUESTS.going_to.end(before) or not REQUESTS.the.end(before)
        placed = mention.groups and (leads_there or REQUESTS.as_a_subject.open(words[mention.end :]))
        lit = NAMING.lamp_noun.occur_in([*map(stem, words[mention.start : mention.end + 1])])
        return mention.is_lights and bool(lit or placed) and not REQUESTS.simile.occur_in(before)

    def _places(self, key: str, is_look: bool) -> list[Place]:
        if mention := self.form.mentions.get(key):
            return [mention]
        noun, _, room = key.partition(" in ")
        spot, words, said = Spot(noun), self.request.words, self.request.senses
        if room:
            return [spot, self.form.mentions[room]]
        if (
            spot is Spot.ALL
            and Spot.HERE in said
            and Spot.REST not in said
            and not REQUESTS.beyond_here.occur_in(words)
        ):
            return [Spot.HERE]  # "all the lights in this room"
        if spot is Spot.ALL and Spot.REST in said and len(self.answer) == 1:
            return [Spot.REST]
        if spot not in (Spot.HERE, Spot.IT):
            return [spot]
        # A fresh goal is about the speaker's room. An adjustment, or a look after a look, stays where the last went.
        context = self.request.situation.context
        stays = any(step.change.look or step.change.palette for step in context.steps)
        stays = REQUESTS.adjusting.occur_in(words) or (stays and not REQUESTS.own_need.occur_in(words))
        fresh = Spot.LIGHTS in said and Spot.IT not in said and not REQUESTS.restoring.occur_in(words)
        refers_back = context.target and not fresh and (stays or not is_look or spot is Spot.IT)
        return [Spot.HERE if Spot.HERE in said else Spot.IT if refers_back else Spot.LIGHTS]

    def _clause(self, key: str, words: tuple[str, ...]) -> Clause:
        is_lights, used = self.form.menus[key].is_lights, [word for _, some in self.answer for word in some]
        looks, rest = composition(words, self.form, self.request, used) if is_lights else ([], words)
        wishes = [*looks, *(self._wish(word, is_lights) for word in rest)]
        if holds(wishes, LookName) and len(self.answer) == 1:
            wishes += [] if holds(wishes, Tint) else self._colours_asked_for
            if not holds(wishes, Amount) and (levels := self._levels_asked_for):
                wishes = [wish for wish in wishes if not isinstance(wish, Level)] + levels
        elif len(self.answer) == 1 and self.form.menus[key].is_lights:
            wishes = self._as_spelt_out(wishes)
        aspects = each(Aspect, self.request.senses) if FollowUp.ASK in wishes else []
        return Clause(
            [Spot(key)]
            if FollowUp.KEEP in wishes and key == Spot.HERE.value
            else self._places(key, holds(wishes, LookName)),
            wishes,
            aspect=next(iter(aspects), None),
            keep=FollowUp.KEEP in wishes,
            has_verb=FollowUp.INSTEAD not in wishes,
        )

    def _as_spelt_out(self, wishes: list[Wish]) -> list[Wish]:
        """The model says whether something is asked. Where a closing order says what, the order stands."""
        tokens, said = self.request.tokens, f" {' '.join(self.request.words)} "
        if wishes == [Power.OFF] and self.request.opens_with_a_verb and Power.OFF not in self.request.senses:
            looks = [look_wish(name, self.request) for name in self.form.looks if f" to {name} " in said]
            wishes = [*looks[:1]] or wishes  # "change to candlelight" names what it wants
        start = max((index for index, token in enumerate(tokens) if token.is_verb), default=len(tokens))
        negated = REQUESTS.limiting.occur_in(self.request.words) or any(spans("negation", self.request.words))
        match parse_command(tokens[start:]):
            case [order] if order.places and not order.has_name and not negated and at_odds([*wishes, *order.wishes]):
                return order.wishes
        return wishes

    @property
    def _colours_asked_for(self) -> list[Wish]:
        """In "a sleepy red glow" the colour is an order, as it is not in "feeling blue"."""
        words, tints = self.request.words, (token for token in self.request.tokens if isinstance(token.sense, Tint))
        asked = (
            t
            for t in tints
            if REQUESTS.after_a_colour.open(words[t.end :]) or REQUESTS.before_a_colour.end(words[: t.start])
        )
        return [tint for tint in each(Tint, (token.sense for token in asked)) if not tint.name.endswith(WHITES)]

    @property
    def _levels_asked_for(self) -> list[Wish]:
        """ "A sunset, but below 40 percent"."""
        words, tokens = self.request.words, (t for t in self.request.tokens if REQUESTS.percent.end(t.words))
        bounds = (token.sense for token in tokens if REQUESTS.before_a_bound.end(words[: token.start]))
        return [replace(amount, is_goal=True) for amount in each(Amount, bounds)]

    def _wish(self, word: str, is_lights: bool) -> Wish:
        if not is_lights and (source := self.request.situation.sources.get(word)):
            return Source(source)
        if isinstance(wish := wish_named(word), Amount):
            said = [amount for amount in each(Amount, self.request.senses) if amount.value == wish.value]
            return replace(wish, is_goal=not said or said[0].is_goal)
        return wish
