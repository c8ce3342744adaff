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
from lamplighter.understanding.language import Phrase, load
from lamplighter.understanding.meaning import Meaning, Reading, Refusal, Undo
from lamplighter.understanding.mending import mended, respaced, unslipped, with_homophones_mended, with_look_mended
from lamplighter.understanding.mind import Mind
from lamplighter.understanding.places import AmbiguousError, target_for
from lamplighter.understanding.questions import is_question, parse_question
from lamplighter.understanding.resolving import Resolver
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.sparing import LEFT_ALONE
from lamplighter.understanding.tagging import Token, command_vocabulary, phrases_of, tag, undo_vocabulary
from lamplighter.understanding.text import bare, normalise
from lamplighter.understanding.wishes import ImpossibleError, take_fade

MOST_STRANGE_WORDS = 4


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
            if is_question(words, text) or tuple(map(bare, words)) in phrases_of("question", "help"):
                meaning = parse_question(hearing, _mentions(hearing, situation), situation)
            else:
                meaning = _command(hearing, situation, fade_seconds)
            if meaning and (hearing == words or not isinstance(meaning, Refusal)):
                return meaning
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
        better = mended(words, situation.names, _strange(words, situation), names_only=True)
        # A plug is too risky to move on a mended name and a model's reading together.
        found = [m for m in _mentions(better, situation) if not m.weak]
        if len(found) > len(mentions) and all(m.is_lights or m.handle in {x.handle for x in mentions} for m in found):
            words, mentions = better, found
        similarity = self.mind.nearest(placeless(words, mentions), situation.own_looks(words, mentions))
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
    return respaced(tuple(with_homophones_mended(rest).split()), situation.names), fade_seconds


def _tokens(words: Phrase, situation: Situation) -> list[Token]:
    mentions = _mentions(words, situation)
    return _with_sources(
        tag(words, mentions, command_vocabulary(), situation.own_looks(words, mentions)), words, situation
    )


def _strange(words: Phrase, situation: Situation) -> set[int]:
    return {token.start for token in _tokens(words, situation) if token.role == "unknown"}


def _hearings(words: Phrase, situation: Situation) -> Iterator[Phrase]:
    """The words as given, and then what they may have been before they were misheard."""
    yield words
    strange = _strange(words, situation)
    if len(words) > 1 and 0 < len(strange) <= MOST_STRANGE_WORDS:
        swapped = unslipped(words, strange)
        guesses = [swapped]
        for start in (words, swapped):
            left = _strange(start, situation)
            guesses += [
                mended(start, situation.names, left),
                with_look_mended(start, left, situation.own_looks(start, _mentions(start, situation))),
            ]
        yield from (guess for guess in dict.fromkeys(guesses) if guess != words)


def _mentions(words: Phrase, situation: Situation) -> list[Mention]:
    return find_mentions(words, situation.home, situation.names, situation.room)


def _short_reply(words: Phrase, situation: Situation) -> Meaning | None:
    context = situation.context
    tokens = [t for t in tag(words, [], undo_vocabulary()) if t.role != "filler" and t.value != "correction"]
    if tokens and all(token.role == "undo" for token in tokens):
        return Undo()
    if context.pending and context.pending.change:
        if tuple(map(bare, words)) in phrases_of("yes") or (not tokens and "both" in words):
            return follow_ups.answer(context.pending, Clause(), words, situation)
        if chosen := follow_ups.chosen(context.pending, words, situation):
            return chosen
    asks_again = words[0] in ("and", "what", "how")  # "and the kitchen?"
    if context.question and asks_again and (target := find_target(" ".join(words), situation)):
        return replace(context.question, target=target)
    return None


def _command(words: Phrase, situation: Situation, fade_seconds: float | None) -> Meaning | None:
    clauses = parse_command(tokens := _tokens(words, situation))
    if clauses is None:
        return None
    resolver = Resolver(words, situation, fade_seconds)
    if words[-1] in load("lexicon.yaml")["dangling"]:
        return resolver.broken_off(clauses)
    if not clauses:
        return Refusal(LEFT_ALONE) if any(token.role == "link" for token in tokens) else None
    first = clauses[0]
    if not first.wishes and not first.aspect and first.placed and {"start", "run", "give", "need", "want"} & set(words):
        first.wishes.append("on")
    anchored = first.has_verb or first.aspect or first.missing or "lights" in first.places or situation.context.target
    if not anchored:
        # "So cold upstairs" and "cool" are talk; "upstairs on" and "brighter" are orders.
        if {"warm white", "cool white"} & set(first.wishes) and "white" not in words:
            return None
        if (
            not first.has_name
            and "all" not in first.places
            and set(first.wishes) & set(load("lexicon.yaml")["too_bare"])
        ):
            return None
    return resolver.resolve(clauses)


def _with_sources(tokens: list[Token], words: Phrase, situation: Situation) -> list[Token]:
    """Marks the name of a player's input, such as "netflix" or "hdmi 2"."""
    for said, source in situation.sources.items():
        length = len(said.split())
        start = next((i for i in range(len(words)) if " ".join(words[i : i + length]) == said), None)
        if start is not None and any(
            t.role in ("unknown", "appliance") for t in tokens if start <= t.start < start + length
        ):
            kept = [token for token in tokens if not start <= token.start < start + length]
            return sorted([*kept, Token("wish", f">{source}", start, start + length)], key=lambda token: token.start)
    return tokens
