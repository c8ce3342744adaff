"""The phrase grammar for questions, and the test of whether words are a question at all."""

from __future__ import annotations

import re
from collections.abc import Sequence

from lamplighter.home.devices import Sensor
from lamplighter.home.naming import the
from lamplighter.home.plan import Target
from lamplighter.understanding.clauses import Place
from lamplighter.understanding.grounding import Mention
from lamplighter.understanding.language import Phrase
from lamplighter.understanding.meaning import Meaning, Question, Refusal, Topic
from lamplighter.understanding.names import stem, stems
from lamplighter.understanding.places import EVERYWHERE, AmbiguousError, target_for, united
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.tagging import Token, command_vocabulary, phrases_of, question_vocabulary, tag
from lamplighter.understanding.text import bare
from lamplighter.understanding.wishes import ImpossibleError

TOPICS = ("help", "abilities", "scenes", "where", "reachable", "motion", "colour", "temperature", "level")
# "Why is this still on? Turn it off."
LEADS_TO_AN_ORDER = re.compile(r"\w \w+[,?.] (please )?(turn|switch|put|make|dim|brighten) ", re.IGNORECASE)


def is_question(words: Phrase, typed: str) -> bool:
    """A question about how things are, which must never move anything."""
    keys = tuple(word if word == "we're" else bare(word) for word in words)
    if any(f" {' '.join(opener)} " in f" {' '.join(keys[:6])} " for opener in phrases_of("request_opener")):
        return False
    if LEADS_TO_AN_ORDER.search(typed):
        return False
    if keys in phrases_of("question", "help"):
        return True
    if keys[:1] == ("can",) and keys[1:2] in (("the",), ("my",)):
        return bool({"colour", "colours"} & set(keys[-1:])) or keys[-2:] == ("be", "dimmed")
    first = next((token for token in tag(words, [], command_vocabulary()) if token.role != "filler"), None)
    opening = keys[first.start :] if first else ()
    if any(opening[:length] in phrases_of("question", "opener") for length in (1, 2, 3)):
        return True
    if opening[:1] in (("who",), ("whos",), ("why",)):
        return not {"dont", "not", "so"} & set(opening)  # "why is it so dark" is a complaint
    # "Porch light still on?"
    return (
        typed.rstrip().endswith("?")
        and bool(first and first.start == 0 and first.role != "verb")
        and keys[-1] in ("on", "off")
        and ("still" in keys or "any" in keys or "anything" in keys)
    )


def parse_question(words: Phrase, mentions: Sequence[Mention], situation: Situation) -> Meaning | None:
    tokens = tag(words, mentions, question_vocabulary())
    if any(t.role in ("unknown", "other_room") for t in tokens) and (sensor := _sensor_named(words, tokens, situation)):
        return Question(Topic.READING, Target(label=the(sensor.name), devices=(sensor.id,)))
    if any(token.role in ("unknown", "number") for token in tokens):
        return None
    if lacking := next((token for token in tokens if token.role == "other_room"), None):
        return Refusal(f"I don't know a room called {lacking.value}.")
    cues = {token.value for token in tokens if token.role == "question"}
    places: list[Place] = [token.mention or token.value for token in tokens if token.role in ("name", "place")]
    colour = next((token.value for token in tokens if token.role == "wish"), None)
    topic = next(
        (topic for topic in TOPICS if topic in cues), "colour" if colour else "on" if cues & {"on", "off"} else None
    )
    if topic is None and "room" in words and {"which", "what"} & set(words[:1]) and words[-1] == "in":
        topic = "where"
    if topic is None:
        if set(places) <= {"it"}:
            return None
        about_state = {"status", "state", "set", "doing", "how", "like"} & set(words) and "many" not in words
        topic = "lamps" if {"lights", "lamp"} & set(places) and not about_state else "state"
    return question_about(Topic(topic), places, words, situation, colour)


def _sensor_named(words: Phrase, tokens: Sequence[Token], situation: Situation) -> Sensor | None:
    """One whose name, with its room's, holds every word of the question that says anything."""
    said = {"temperature" for token in tokens if token.value == "temperature"}
    said |= {
        stem(word) for t in tokens if t.role in ("unknown", "other_room", "name") for word in words[t.start : t.end]
    }
    groups, fitting = situation.home.groups, []
    for sensor in situation.home.sensors.values():
        place = stems(group.name) if (group := groups.get(sensor.group_id or "")) else ()
        if (sensor.reading or sensor.celsius is not None) and any(
            said <= {*stems(n), *place} for n in (sensor.name, *sensor.aliases)
        ):
            fitting.append(sensor)
    room = situation.room.id if situation.room else None
    return max(fitting, key=lambda sensor: sensor.group_id == room, default=None)


def question_about(
    topic: Topic, places: Sequence[Place], words: Phrase, situation: Situation, colour: str | None = None
) -> Meaning:
    said = set(map(bare, words))
    sweeping = said & {"any", "anything", "anywhere", "which", "many", "whats"} or (
        "what" in said and topic is Topic.POWER
    )
    try:
        unplaced = set(places) <= {"lights", "it"} and not (
            "it" in places and situation.context.target and "it" in said
        )
        if topic in (Topic.HELP, Topic.WHY) or (
            unplaced and (topic is Topic.REACHABLE or (sweeping and topic in (Topic.POWER, Topic.LAMPS)))
        ):
            target = EVERYWHERE
        else:
            target = target_for(places, situation)
    except AmbiguousError as error:
        # Answering for every candidate harms nothing, and saves asking.
        target = united(error.unclear.choices) if error.unclear.choices else EVERYWHERE
    except ImpossibleError as error:
        return Refusal(str(error))
    about_off = bool(said & {"off", "closed", "shut", "locked"}) and not said & {"on", "open", "forget"}
    polar = not said & {"what", "whats", "which", "how", "list", "where", "or"}
    about_all = bool(said & {"all", "everything", "every", "both"})
    return Question(topic, target, about_off, about_all, "many" in said, polar, colour)
