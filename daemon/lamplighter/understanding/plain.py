"""The phrase grammar's reading of a whole request."""

from __future__ import annotations

from dataclasses import replace

from lamplighter.home.plan import Target
from lamplighter.understanding import follow_ups
from lamplighter.understanding.clauses import Clause, parse_command
from lamplighter.understanding.hearing import Hearing
from lamplighter.understanding.language import load
from lamplighter.understanding.meaning import Meaning, Refusal, Undo
from lamplighter.understanding.places import AmbiguousError, target_for
from lamplighter.understanding.questions import is_question, parse_question
from lamplighter.understanding.resolving import NOT_CAUGHT, Resolver
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.sparing import LEFT_ALONE
from lamplighter.understanding.tagging import phrases_of, tag, undo_vocabulary
from lamplighter.understanding.text import bare
from lamplighter.understanding.wishes import ImpossibleError

FEW_WORDS = 4
WANTING = frozenset({"start", "run", "give", "need", "want"})  # with no other wish, these mean "on"


def read_plain(text: str, situation: Situation) -> Meaning | None:
    """None unless it parses completely."""
    heard = Hearing.of(text, situation)
    if not heard.words:
        return Refusal(NOT_CAUGHT)
    parse = _question if is_question(heard.words, text) else _command
    if meaning := _short_reply(heard) or parse(heard):
        return meaning
    return next(
        (found for guess in heard.guesses() if (found := parse(guess)) and not isinstance(found, Refusal)), None
    )


def find_target(text: str, situation: Situation) -> Target | None:
    """For words that are only a name."""
    heard = Hearing.of(text, situation)
    for hearing in (heard, *heard.guesses()):
        tokens = [token for token in hearing.tokens if token.role != "filler" and token.value != "and"]
        if tokens and all(token.role in ("name", "place") for token in tokens):
            try:
                return target_for([token.mention or token.value for token in tokens], situation)
            except (AmbiguousError, ImpossibleError):
                return None
    return None


def _short_reply(heard: Hearing) -> Meaning | None:
    words, situation, context = heard.words, heard.situation, heard.situation.context
    tokens = [t for t in tag(words, [], undo_vocabulary()) if t.role != "filler" and t.value != "correction"]
    if tokens and all(token.role == "undo" for token in tokens):
        return Undo()
    if context.pending and context.pending.change:
        if tuple(map(bare, words)) in phrases_of("yes") or (not tokens and "both" in words):
            return follow_ups.answer(context.pending, Clause(), words, situation)
        if chosen := follow_ups.chosen(context.pending, words, situation):
            return chosen
    said = [token for token in heard.tokens if token.role != "filler" and token.value not in ("but", "and", "lights")]
    spares = len(said) > 1 and said[0].value == "except" and all(token.mention for token in said[1:])
    if spares and context.steps:
        return follow_ups.excepting([token.mention for token in said if token.mention], situation)
    asks_again = words[0] in ("and", "what", "how")  # "and the kitchen?"
    if context.question and asks_again and (target := find_target(" ".join(words), situation)):
        return replace(context.question, target=target)
    return None


def _question(heard: Hearing) -> Meaning | None:
    return parse_question(heard.words, heard.mentions, heard.situation)


def _command(heard: Hearing) -> Meaning | None:
    clauses = parse_command(heard.tokens)
    if clauses is None:
        return None
    resolver = Resolver(heard.words, heard.situation, heard.fade_seconds)
    if heard.words[-1] in load("lexicon.yaml")["dangling"] or heard.words[-2:] == ("and", "then"):
        return resolver.broken_off(clauses)
    if not clauses:
        return Refusal(LEFT_ALONE) if any(token.role == "link" for token in heard.tokens) else None
    first = clauses[0]
    if (
        not first.wishes
        and not first.aspect
        and first.placed
        and heard.words[-1] not in WANTING
        and WANTING.intersection(heard.words)
    ):
        first.wishes.append("on")
    context = heard.situation.context
    wishless = not (first.wishful or first.aspect or first.keep or first.missing or context.target or context.pending)
    if wishless and len(heard.words) > FEW_WORDS:
        return None  # so many words hold a wish that the grammar has missed
    return None if _may_be_talk(first, heard) else resolver.resolve(clauses)


def _may_be_talk(clause: Clause, heard: Hearing) -> bool:
    """With no verb, "so cold upstairs" and "cool" are remarks, while "upstairs on" and "brighter" are orders."""
    if clause.has_verb or clause.aspect or clause.missing or "lights" in clause.places:
        return False
    if {"warm white", "cool white"} & set(clause.wishes) and "white" not in heard.words:
        return heard.situation.context.pending is None
    placed = clause.has_name or "all" in clause.places or heard.situation.context.target
    counting = any(wish.endswith("%") for wish in clause.wishes) and "percent" not in heard.words
    return not placed and (counting or not set(clause.wishes).isdisjoint(load("lexicon.yaml")["too_bare"]))
