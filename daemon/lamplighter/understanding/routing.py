"""Whether a request goes to the lights' own readers. The tagger and the phrase grammar each have a say."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from lamplighter.home.devices import Kind
from lamplighter.language.text import words_of
from lamplighter.understanding.events import KINDS
from lamplighter.understanding.grammar.tokens import Spot
from lamplighter.understanding.meaning import Act, Question, Undo
from lamplighter.understanding.parsed import Parsed
from lamplighter.understanding.parts import PARTS, Noun
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.tagger import Clause

MAY_BE_FOR_LIGHTS = 0.35
TAKING = ("delete", "stop", "pause", "skip")
BELLS = ("set alarm", "set timer", "set reminder")
LIKELY, SURE = 0.6, 0.9


def rejoined(clauses: Sequence[Clause]) -> list[Clause]:
    """Cut off from its trigger, an action would be done at once. Cut off from its "but", a deletion would take all."""
    whole: list[Clause] = []
    for clause in clauses:
        last = whole[-1] if whole else None
        lacks_its_action = last and last.has(*KINDS, "unknown") and not last.has("action") and clause.has("action")
        is_narrowed = last and last.chance_of(*TAKING) > LIKELY and PARTS.narrowing.open(words_of(clause.text))
        if last and (lacks_its_action or is_narrowed):
            joined = replace(
                last if is_narrowed else clause, words=last.words + clause.words, marks=last.marks + clause.marks
            )
            clause, _ = next(joined.markings()), whole.pop()
        whole.append(clause)
    return whole


def is_only_an_order(clauses: Sequence[Clause], parsed: Parsed) -> bool:
    """The tagger can take "spot one at 12" for an alarm. But a bell needs a word that the grammar lacks."""
    may_ring = all(clause.kind in ("lights", *BELLS) and not Noun.of(clause).thing for clause in clauses)
    return may_ring and bool(parsed.firm_mentions) and isinstance(parsed.plain, Act) and not parsed.strange


def is_for_lights(clause: Clause, whole: Parsed | None, situation: Situation, subject: str) -> bool:
    """`whole` is the sentence, if this clause is all of it. The lights' readers decline what they do not follow."""
    if clause.chance_of("lights") >= MAY_BE_FOR_LIGHTS or clause.kind == "lights":
        return True
    if whole and whole.words in PARTS.yes and clause.kind.partition(" ")[0] not in ("greet", "resume"):
        return True  # nothing of ours was asked
    plain, names_something = whole and whole.plain, bool(whole and whole.firm_mentions)
    is_plain = isinstance(plain, Act | Question | Undo) and not (whole and whole.strange)
    if clause.kind == "other":
        is_a_plan = clause.sureness >= LIKELY and PARTS.at_an_hour.occur_in(words_of(clause.text))  # "I get up at six"
        asks_of_ours = names_something and bool(whole and whole.is_question)
        return (clause.sureness < SURE and not is_a_plan) or is_plain or asks_of_ours or bool(situation.context.pending)
    if is_plain and isinstance(plain, Undo) and clause.kind == "restore lights":
        return True
    if clause.kind == "ask music":
        return (
            is_plain
            or names_something
            or any(d.kind in (Kind.TV, Kind.SPEAKER) for d in situation.home.devices.values())
        )
    if situation.context.pending and plain and not Noun.of(clause).thing:
        return True  # it answers the lights' question
    names_lights = names_something or bool(whole and Spot.LIGHTS in whole.senses)
    if Noun.of(clause).thing or (subject and not situation.context.steps and not names_lights):
        return False  # "make it 25" is about the timer
    if isinstance(plain, Question):  # the grammar takes "how long has it been on" for "is it on"
        return clause.sureness < SURE or (names_something and clause.kind not in ("ask since", "ask why"))
    says_when = clause.has("time") or not clause.kind.startswith(("set", "repeat"))
    return not (says_when and clause.sureness >= SURE) if is_plain else clause.sureness < LIKELY and not subject
