"""From a request's text to its meaning: by the phrase grammar if it parses completely, or else by the model."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from lamplighter.errors import UnavailableError
from lamplighter.home.plan import Target
from lamplighter.understanding import follow_ups
from lamplighter.understanding.clauses import Clause, parse_command
from lamplighter.understanding.form import Form, build_form, placeless
from lamplighter.understanding.grounding import Mention, find_mentions
from lamplighter.understanding.guard import Guard
from lamplighter.understanding.language import Phrase
from lamplighter.understanding.meaning import Meaning, Reading, Refusal, Undo
from lamplighter.understanding.mending import mended, respaced, unslipped
from lamplighter.understanding.mind import Mind
from lamplighter.understanding.names import spoken
from lamplighter.understanding.places import AmbiguousError, target_for
from lamplighter.understanding.questions import is_question, parse_question
from lamplighter.understanding.resolving import Resolver
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.tagging import Token, command_vocabulary, phrases_of, tag
from lamplighter.understanding.text import bare, normalise
from lamplighter.understanding.wishes import ImpossibleError, take_fade

# Alone, with no verb and no place, these are more likely talk than orders.
TOO_BARE = frozenset({"on", "cool white", "warm white", "bright", "low", "half", "minimum", "neutral white", "open", "close", "play",
                      "next", "mute", "gold", "rose", "mint", "sky", "orange"})  # fmt: skip


class Interpreter:
    def __init__(self, mind: Mind) -> None:
        self.mind = mind

    def read(self, text: str, situation: Situation) -> Reading:
        meaning = self.read_plain(text, situation)
        return Reading(meaning) if meaning else Reading(self.read_by_model(text, situation), "model")

    def read_plain(self, text: str, situation: Situation) -> Meaning | None:
        """By the phrase grammar alone."""
        words, fade_seconds = _prepared(text, situation)
        if not words:
            return Refusal("I didn't catch that.")
        if meaning := _short_reply(words, situation):
            return meaning
        for hearing in _hearings(words, situation):
            mentions = _mentions(hearing, situation)
            if is_question(words, text) or tuple(map(bare, words)) in phrases_of("question", "help"):
                meaning = parse_question(hearing, mentions, situation)
            elif (clauses := _clauses(hearing, mentions, situation)) is not None:
                meaning = Resolver(hearing, situation, fade_seconds).resolve(clauses)
            if meaning and (hearing == words or not isinstance(meaning, Refusal)):
                return meaning
            meaning = None
        return None

    def read_by_model(self, text: str, situation: Situation) -> Meaning:
        words, fade_seconds = _prepared(text, situation)
        try:
            words, form, similarity = self.form_for(words, situation)
            proposal = self.mind.propose(form)
        except UnavailableError as error:
            return Refusal(str(error), failed=True)
        resolver = Resolver(words, situation, fade_seconds, guessed=True)
        return Guard(form, resolver, similarity, is_question(words, text)).meaning_of(proposal)

    def form_for(self, words: Phrase, situation: Situation) -> tuple[Phrase, Form, dict[str, float]]:
        """The words as the model is shown them, its form, and how near each offered look is."""
        mentions = [m for m in _mentions(words, situation) if not m.weak]
        better = mended(words, situation.names, names_only=True)
        # A plug is too risky to move on a mended name and a model's reading together.
        found = [m for m in _mentions(better, situation) if not m.weak]
        if len(found) > len(mentions) and all(m.is_lights or m.handle in {x.handle for x in mentions} for m in found):
            words, mentions = better, found
        rooms = {group.id for mention in mentions for group in mention.groups} | {
            situation.room.id if situation.room else None
        }
        text = placeless(words, mentions)
        scenes = [
            name
            for name, found in situation.scenes.items()
            if f" {name} " in f" {text} " or any(s.group_id in rooms for s in found)
        ]
        similarity = self.mind.nearest(text, [*scenes, *situation.saved_looks])
        return words, build_form(words, mentions, list(similarity), list(situation.home.devices.values())), similarity


def find_target(text: str, situation: Situation) -> Target | None:
    """For words that are only a name."""
    for words in _hearings(_prepared(text, situation)[0], situation):
        tokens = [
            t
            for t in tag(words, _mentions(words, situation), command_vocabulary())
            if t.role != "filler" and t.value != "and"
        ]
        if tokens and all(token.role in ("name", "place") for token in tokens):
            try:
                return target_for([token.mention or token.value for token in tokens], situation)
            except (AmbiguousError, ImpossibleError):
                return None
    return None


def _prepared(text: str, situation: Situation) -> tuple[Phrase, float | None]:
    rest, fade_seconds = take_fade(normalise(text))
    return respaced(tuple(rest.split()), situation.names), fade_seconds


def _hearings(words: Phrase, situation: Situation) -> Iterator[Phrase]:
    """The words as given, and then what they may have been before they were misheard."""
    yield words
    tokens = tag(words, _mentions(words, situation), command_vocabulary(), situation.own_looks)
    strange = {i for token in tokens if token.role in ("unknown", "other_room") for i in range(token.start, token.end)}
    if strange and len(words) > 1:
        swapped = unslipped(words, strange)
        yield from dict.fromkeys(
            w for w in (swapped, mended(words, situation.names), mended(swapped, situation.names)) if w != words
        )


def _mentions(words: Phrase, situation: Situation) -> list[Mention]:
    return find_mentions(words, situation.home, situation.names, situation.room)


def _short_reply(words: Phrase, situation: Situation) -> Meaning | None:
    context = situation.context
    tokens = [t for t in tag(words, [], command_vocabulary()) if t.role != "filler" and t.value != "correction"]
    if tokens and all(token.role == "undo" for token in tokens):
        return Undo()
    if (
        context.pending
        and context.pending.change
        and (tuple(map(bare, words)) in phrases_of("yes") or (not tokens and "both" in words))
    ):
        return follow_ups.answer(context.pending, [], words, situation)
    if context.question and words[0] in ("and", "what", "how") and not {"on", "off"} & set(words):
        if target := find_target(" ".join(words), situation):  # "and the kitchen?"
            return replace(context.question, target=target)
    return None


def _clauses(words: Phrase, mentions: list[Mention], situation: Situation) -> list[Clause] | None:
    tokens = _with_sources(tag(words, mentions, command_vocabulary(), situation.own_looks), words, situation)
    clauses = parse_command(tokens)
    if not clauses or situation.context.target:
        return clauses
    first = clauses[0]
    anchored = (
        first.has_verb or first.aspect or first.missing or any(place not in ("it", "here") for place in first.places)
    )
    return None if not anchored and (TOO_BARE & set(first.wishes) or first.places) else clauses


def _with_sources(tokens: list[Token], words: Phrase, situation: Situation) -> list[Token]:
    """Marks the name of a player's input, such as "netflix" or "hdmi 2"."""
    sources = {
        spoken(source): source for device in situation.home.devices.values() for source in device.abilities.sources
    }
    for said, source in sources.items():
        length = len(said.split())
        start = next((i for i in range(len(words)) if " ".join(words[i : i + length]) == said), None)
        if start is not None and any(
            t.role in ("unknown", "appliance") for t in tokens if start <= t.start < start + length
        ):
            kept = [token for token in tokens if not start <= token.start < start + length]
            return sorted([*kept, Token("wish", f">{source}", start, start + length)], key=lambda token: token.start)
    return tokens
