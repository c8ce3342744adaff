"""Turns the model's proposal into a meaning, or into a refusal if it is not to be trusted."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from lamplighter.home.devices import Group, Kind
from lamplighter.understanding.clauses import Clause, Place
from lamplighter.understanding.form import LIGHT_WORDS, Answer, Form, Proposal
from lamplighter.understanding.grounding import DETERMINERS
from lamplighter.understanding.hearing import Hearing
from lamplighter.understanding.looks import library
from lamplighter.understanding.meaning import Act, Meaning, Refusal, Topic
from lamplighter.understanding.names import GENERIC, stem
from lamplighter.understanding.questions import question_about
from lamplighter.understanding.resolving import Resolver
from lamplighter.understanding.sparing import LEFT_ALONE
from lamplighter.understanding.text import normalise
from lamplighter.understanding.trust import SIMILES, Trust, unknown_place
from lamplighter.understanding.wishes import family

UNSURE = "Sorry, I'm not sure what you'd like me to do."
BEYOND = "I can't do the rest."
REFUSALS = {
    "chat": "Sorry, I can't help with that.",
    "device": "I can't control that.",
    "negated": LEFT_ALONE,
    "unfinished": "Sorry, I didn't catch all of that.",
    "room": "I don't know that room or lamp.",
    "later": "I can't tell when that should happen, so I've done nothing.",
}
BODY_HEAT = re.compile(
    r"\b(i'm|i am|we're|it's|it is)( so| too| still| really| a bit| getting)* "
    r"((?P<cold>cold|chilly|freezing|nippy|shivering)|hot|boiling|roasting|sweating)\b"
)
BEYOND_THE_ROOM = frozenset({"house", "home", "flat", "apartment", "everywhere", "except", "but", "apart", "other"})


@dataclass(frozen=True)
class Guard:
    form: Form
    heard: Hearing
    similarity: Mapping[str, float]  # of each look that was retrieved
    questioning: bool

    def meaning_of(self, proposal: Proposal) -> Meaning:
        place, words = proposal.answer[0]
        if place == "no":
            return Refusal(REFUSALS[words[0]])
        proposal = self._heating_for_lights(proposal)
        answer = self._placed(proposal.answer)
        if stranger := unknown_place(answer, self.heard):
            return Refusal(f"I don't know of any {stranger}.")
        if words[0].endswith("?"):
            if proposal.refusal > 0.5:
                return Refusal(REFUSALS["chat"])
            places = self._places(answer[0][0], False)
            return question_about(Topic(words[0][:-1]), places, self.heard.words, self.heard.situation)
        clauses = [self._clause(place, words) for place, words in answer if place != "no"]
        if self.questioning or not Trust(self.heard, self.similarity, proposal, clauses).is_earned:
            return Refusal(UNSURE)
        resolver = Resolver(self.heard.words, self.heard.situation, self.heard.fade_seconds, guessed=True)
        if len(clauses) == 1 and (rooms := self._rooms_passed_over(answer)):
            return resolver.where(clauses[0], rooms)
        meaning = resolver.resolve(clauses)
        if not isinstance(meaning, Act):
            return meaning
        refused = tuple(BEYOND for place, _ in answer if place == "no")
        chosen = {step.change.look for step in meaning.plan.steps}
        others = tuple(look for look in self.similarity if any(chosen) and look not in chosen and look in library())
        return replace(meaning, left_out=meaning.left_out + refused, alternatives=meaning.alternatives or others)

    def _heating_for_lights(self, proposal: Proposal) -> Proposal:
        """Someone who is cold wants heat, and not a warmer white, in a home that has a thermostat."""
        heard = self.heard
        felt = BODY_HEAT.search(" ".join(heard.words))
        of_light = heard.mentions or any(t.value in ("lights", "colour", "make", "outside") for t in heard.tokens)
        heated = any(device.kind is Kind.THERMOSTAT for device in heard.situation.home.devices.values())
        (place, words), *others = proposal.answer
        changes_the_room = place in ("here", "thermostat") and not others and not words[0].endswith("?")
        if not (felt and heated and changes_the_room) or of_light or heard.situation.context.target:
            return proposal
        wishes = words if place == "thermostat" else ("up" if felt["cold"] else "down",)
        return replace(proposal, answer=(("thermostat", wishes),), sureness=1)

    def _placed(self, answer: Answer) -> Answer:
        """A lone wish goes to the one place that the request is set in, where the model fell back on "here"."""
        words, mentions = self.heard.words, list(self.form.mentions.values())
        speaks_of_one_place = not any(token.role == "link" or token.value == "it" for token in self.heard.tokens)
        if len(answer) == 2 and self._defaults(answer) and speaks_of_one_place and answer[1][0] in self.form.mentions:
            return answer[1:]  # "I'm off for a soak, dim the bathroom" leaves this room alone
        if len(answer) > 1 or len(mentions) != 1 or not self._defaults(answer):
            return answer
        (mention,), before = mentions, words[: mentions[0].start]
        set_in = [word for word in before if word not in DETERMINERS][-1:] in (["in"], ["on"]) or before[-1:] != (
            "the",
        )
        lit = GENERIC & set(map(stem, words[mention.start : mention.end + 1]))
        if mention.is_lights and (lit or (set_in and mention.groups)) and not SIMILES & set(before):
            return ((mention.handle, answer[0][1]),)
        return answer

    def _defaults(self, answer: Answer) -> bool:
        return answer[0][0] == "here" and not any(token.value == "here" for token in self.heard.tokens)

    def _rooms_passed_over(self, answer: Answer) -> list[Group]:
        """Rooms that the words touch on, even by their owner's name, where the model would move the speaker's."""
        situation, words = self.heard.situation, self.heard.words
        if not self._defaults(answer):
            return []
        meant = [
            m
            for m in self.heard.mentions
            if not SIMILES & set(words[: m.start]) and "from" not in words[: m.start][-2:]
        ]
        owners = [
            m
            for m in meant
            if not m.weak or words[: m.start][-1:] == ("the",) or any("'s" in normalise(g.name) for g in m.groups)
        ]
        return [group for m in owners for group in m.groups if group != situation.room and not group.is_zone]

    def _places(self, place: str, is_look: bool) -> list[Place]:
        if mention := self.form.mentions.get(place):
            return [mention]
        noun, _, room = place.partition(" in ")
        if room:
            return [noun, self.form.mentions[room]]
        said = {token.value for token in self.heard.tokens if token.role == "place"}
        if place == "all" and "here" in said and not BEYOND_THE_ROOM.intersection(self.heard.words):
            return ["here"]  # "all the lights in this room"
        if place not in ("here", "it"):
            return [place]
        if "here" in said:
            return ["here"]
        # A fresh goal is about the speaker's room; an adjustment is about whatever was just changed.
        fresh = ("lights" in said and "it" not in said) or (
            is_look and place == "here" and "make it" not in self.form.request
        )
        return ["lights"] if fresh or not self.heard.situation.context.target else ["it"]

    def _clause(self, place: str, words: tuple[str, ...]) -> Clause:
        looks = {*self.form.looks, *library()}
        sources = self.heard.situation.sources
        is_lights = "colour?" in self.form.menus[place].questions
        wishes = [
            f"={word}" if is_lights and word in looks and word not in LIGHT_WORDS
            else f">{sources[word]}" if not is_lights and word in sources
            else word
            for word in words
        ]  # fmt: skip
        places = self._places(place, any(family(wish) == "look" for wish in wishes))
        aspect = (
            next((token.value for token in self.heard.tokens if token.role == "aspect"), None)
            if "ask" in words
            else None
        )
        return Clause(places, wishes, aspect=aspect, keep="keep" in words, has_verb="instead" not in words)
