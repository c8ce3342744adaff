"""The tagger knows neither the home nor what is stored in it. Where code can tell a request's kind better, it does."""

from __future__ import annotations

from dataclasses import replace

from lamplighter.language.phrases import REQUESTS
from lamplighter.language.text import normalise, words_of
from lamplighter.understanding.events import KINDS
from lamplighter.understanding.meaning import Act
from lamplighter.understanding.parsed import Parsed
from lamplighter.understanding.parts import PARTS, Noun
from lamplighter.understanding.routing import BELLS, LIKELY, MAY_BE_FOR_LIGHTS, SURE
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.tagger import Clause

POSSIBLE = 0.1


def second_opinion(clause: Clause, situation: Situation, subject: str) -> Clause:
    if name := _name_forgotten(clause, situation):
        return replace(clause, kind="delete", chances={"delete": SURE}).ending_in("name", name)
    if _is_a_remark_on_a_bell(clause, subject):
        return replace(clause, kind="show", chances={"show": SURE})
    if _is_a_trip(clause):
        return replace(clause, kind="set away", chances={"set away": LIKELY})
    if _is_a_picture(clause):
        return replace(clause, kind="lights")
    if _is_a_timed_order(clause, situation):
        return replace(clause, kind="set routine", chances={"set routine": LIKELY})
    return clause


def _name_forgotten(clause: Clause, situation: Situation) -> str | None:
    """ "Forget Bob", where Bob was taught."""
    taught = {*situation.saved_looks, *(normalise(n) for names in situation.taught_names.values() for n in names)}
    found = PARTS.forgetting.find(normalise(clause.text))
    return found.after if found and found.after in taught else None


def _is_a_remark_on_a_bell(clause: Clause, subject: str) -> bool:
    """ "The rice must be ready" is told how the timer stands."""
    is_of_a_bell = f"set {subject}" in BELLS and (clause.has("name") or Noun.of(clause).thing == subject)
    is_unclear = clause.kind == "other" or clause.sureness < LIKELY
    return is_of_a_bell and is_unclear and REQUESTS.a_statement.open(words_of(clause.text))


def _is_a_trip(clause: Clause) -> bool:
    """Looking lived in is asked for in the words of a mood."""
    has_dates = clause.has("time", "lasts") and clause.chances.get("set away", 0) >= POSSIBLE
    return clause.kind in ("lights", "set away") and (has_dates or PARTS.lived_in.occur_in(words_of(clause.text)))


def _is_a_picture(clause: Clause) -> bool:
    """ "Like Paris at sunset" is for now."""
    is_pictured = PARTS.pictured_time.end(words_of(clause.text)) and clause.spans[0].part != "time"
    return clause.kind == "set routine" and is_pictured


def _is_a_timed_order(clause: Clause, situation: Situation) -> bool:
    """ "The porch on at sunset" is no picture, since the phrase grammar reads its action."""
    is_all_marked = clause.kind == "set routine" and all(span.part or not words_of(span.words) for span in clause.spans)
    is_possible = clause.chances.get("set routine", 0) >= POSSIBLE and clause.has("time", "lasts", *KINDS)
    is_torn = is_all_marked and clause.chance_of("lights") >= MAY_BE_FOR_LIGHTS
    if not (is_possible and (clause.kind == "lights" or is_torn)):
        return False
    action = Parsed.of(" ".join(span.words for span in clause.spans if span.part == "action"), situation)
    plain = action.plain
    return isinstance(plain, Act) and not action.strange and not any(step.change.look for step in plain.plan.steps)
