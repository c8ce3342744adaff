"""Decides whether to trust the model's proposal, and turns a trusted one into a meaning."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

from lamplighter.home.devices import Kind
from lamplighter.understanding.clauses import Clause, Place
from lamplighter.understanding.form import LIGHT_WORDS, Answer, Form, Proposal
from lamplighter.understanding.grounding import DETERMINERS, Mention
from lamplighter.understanding.looks import library
from lamplighter.understanding.meaning import Act, Meaning, Refusal, Topic, Unclear
from lamplighter.understanding.names import GENERIC, stem
from lamplighter.understanding.questions import question_about
from lamplighter.understanding.resolving import Resolver
from lamplighter.understanding.sparing import LEFT_ALONE
from lamplighter.understanding.tagging import Token, command_vocabulary, tag
from lamplighter.understanding.wishes import at_odds, family

MOST_REFUSAL = 0.25
LEAST_FIT = 0.5
LEAST_SURENESS = 0.55
LEAST_SURENESS_FOR_DEVICES = 0.8
UNSURE = "Sorry, I'm not sure what you'd like me to do."
REFUSALS = {
    "chat": "Sorry, I can't help with that.",
    "device": "I can't control that.",
    "negated": LEFT_ALONE,
    "unfinished": "Sorry, I didn't catch all of that.",
    "room": "I don't know that room or lamp.",
    "later": "I can't tell when that should happen, so I've done nothing.",
}
SIMILES = frozenset({"like", "if", "though", "into"})


@dataclass(frozen=True)
class Guard:
    form: Form
    resolver: Resolver
    similarity: Mapping[str, float]  # of each look that was retrieved
    questioning: bool

    def meaning_of(self, proposal: Proposal) -> Meaning:
        place, words = proposal.answer[0]
        if place == "no":
            return Refusal(REFUSALS[words[0]])
        tokens = tag(self.resolver.words, list(self.form.mentions.values()), command_vocabulary())
        if stranger := self._unknown_place(proposal.answer, tokens):
            return Refusal(f"I don't know of any {stranger}.")
        if words[0].endswith("?"):
            if proposal.refusal > 0.5:
                return Refusal(REFUSALS["chat"])
            return question_about(
                Topic(words[0][:-1]), self._places(place, tokens, False), self.resolver.words, self.resolver.situation
            )
        if self.questioning or not self._is_sure(proposal):
            return Refusal(UNSURE)
        clauses = [self._clause(place, words, tokens) for place, words in proposal.answer if place != "no"]
        if any(at_odds(clause.wishes) for clause in clauses):
            return Refusal(UNSURE)
        if passed_over := self._passed_over(proposal.answer, tokens):
            return Unclear(f"What should I do with the {passed_over.handle}?")
        meaning = self.resolver.resolve(clauses)
        if not isinstance(meaning, Act):
            return meaning
        refused = tuple("The rest is beyond me." for place, _ in proposal.answer if place == "no")
        chosen = {step.change.look for step in meaning.plan.steps}
        others = (
            tuple(look for look in self.similarity if look not in chosen and look in library()) if any(chosen) else ()
        )
        return replace(meaning, left_out=meaning.left_out + refused, alternatives=meaning.alternatives or others)

    def _is_sure(self, proposal: Proposal) -> bool:
        mentions = [self.form.mentions.get(place) for place, _ in proposal.answer]
        plugs = any(device.kind is Kind.PLUG for mention in mentions if mention for device in mention.devices)
        least = LEAST_SURENESS_FOR_DEVICES if plugs else LEAST_SURENESS
        return proposal.refusal <= MOST_REFUSAL and proposal.fit >= LEAST_FIT and proposal.sureness >= least

    def _unknown_place(self, answer: Answer, tokens: list[Token]) -> str | None:
        """The name of a room that the home lacks, where the model fell back on a wider place."""
        words = self.resolver.words
        if not any(place in ("here", "it", "all") for place, _ in answer):
            return None
        if any(token.value == "here" and "here" in words[token.start : token.end] for token in tokens):
            return None
        for token in tokens:
            before, after = words[: token.start], words[token.end : token.end + 1]
            owned = bool(before) and before[-1].endswith("'s") and before[-1] not in ("it's", "let's", "that's")
            if SIMILES & set(before):
                break
            if token.role == "other_room" and (
                owned or DETERMINERS & set(before[-1:]) or GENERIC & set(map(stem, after))
            ):
                return " ".join(words[token.start - owned : token.end])
            if token.value == "here" and owned:
                return " ".join(words[token.start - 1 : token.end])
        return None

    def _passed_over(self, answer: Answer, tokens: list[Token]) -> Mention | None:
        """A place that was named, where the model would move the speaker's room instead."""
        places = {place.rpartition(" in ")[2] if place not in self.form.mentions else place for place, _ in answer}
        if not places & {"here", "it"} or places & set(self.form.mentions) or any(t.value == "here" for t in tokens):
            return None
        room, words = self.resolver.situation.room, self.resolver.words
        elsewhere = (
            m for m in self.form.mentions.values() if m.groups and room not in m.groups and not m.groups[0].is_zone
        )
        return next((m for m in elsewhere if not SIMILES & set(words[: m.start])), None)

    def _places(self, place: str, tokens: list[Token], is_look: bool) -> list[Place]:
        if mention := self.form.mentions.get(place):
            return [mention]
        noun, _, room = place.partition(" in ")
        if room:
            return [noun, self.form.mentions[room]]
        if place not in ("here", "it"):
            return [place]
        said = {token.value for token in tokens if token.role == "place"}
        if "here" in said:
            return ["here"]
        # A fresh goal is about the speaker's room; an adjustment is about whatever was just changed.
        fresh = ("lights" in said and "it" not in said) or (
            is_look and place == "here" and "make it" not in self.form.request
        )
        return ["lights"] if fresh or not self.resolver.situation.context.target else ["it"]

    def _clause(self, place: str, words: tuple[str, ...], tokens: list[Token]) -> Clause:
        looks = {*self.form.looks, *library()}
        sources = self.resolver.situation.sources
        is_lights = "colour?" in self.form.menus[place].questions
        wishes = [
            f"={word}" if is_lights and word in looks and word not in LIGHT_WORDS
            else f">{sources[word]}" if not is_lights and word in sources
            else word
            for word in words
        ]  # fmt: skip
        places = self._places(place, tokens, any(family(wish) == "look" for wish in wishes))
        aspect = next((token.value for token in tokens if token.role == "aspect"), None) if "ask" in words else None
        return Clause(places, wishes, aspect=aspect, keep="keep" in words, has_verb="instead" not in words)
