"""From a question's tokens to what it asks, and of what."""

from __future__ import annotations

from collections.abc import Sequence

from lamplighter.home.devices import Sensor
from lamplighter.home.naming import the
from lamplighter.home.plan import Target
from lamplighter.home.targets import EVERYWHERE, united
from lamplighter.language.phrases import REQUESTS
from lamplighter.language.text import bare
from lamplighter.understanding.grammar.lexer import Lexer
from lamplighter.understanding.grammar.tagged import Tagged
from lamplighter.understanding.grammar.tokens import Place, Role, Spot, Token
from lamplighter.understanding.grammar.vocabulary import for_questions
from lamplighter.understanding.meaning import AmbiguousError, ImpossibleError, Meaning, Question, Reason, Refusal, Topic
from lamplighter.understanding.names.index import stem, stems
from lamplighter.understanding.resolve.places import target_for
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.wishes import Amount, Tint, each, holds

# Of several that are said, the first is meant.
TOPICS = (Topic.HELP, Topic.ABILITIES, Topic.SCENES, Topic.WHERE, Topic.REACHABLE, Topic.MOTION, Topic.COLOUR,
          Topic.TEMPERATURE, Topic.LEVEL)  # fmt: skip


def read_question(request: Tagged) -> Meaning | None:
    """None unless it parses completely."""
    tokens = Lexer(request.words, for_questions(), request.mentions).tokens()
    roles, senses = {token.role for token in tokens}, [token.sense for token in tokens]
    if roles & {Role.UNKNOWN, Role.ABSENT} and (sensor := _sensor_named(tokens, request.situation)):
        return Question(Topic.READING, Target(label=the(sensor.name), devices=(sensor.id,)))
    if Role.UNKNOWN in roles or holds(senses, Amount) or any(tint.kelvin for tint in each(Tint, senses)):
        return None
    if lacking := next((token for token in tokens if token.role is Role.ABSENT), None):
        return Refusal(Reason.NO_SUCH_ROOM, (lacking.said,))
    places = [sense for sense in senses if isinstance(sense, Place)]
    colour = next((tint.name for tint in each(Tint, senses)), None)
    cues = [*(topic for topic in TOPICS if topic in senses), *([Topic.COLOUR] if colour else []), *each(Topic, senses)]
    cues = [cue for cue in cues if cue is not Topic.MOTION or Spot.LIGHTS not in places]  # "has anyone a light on"
    topic = cues[0] if cues else _implied_topic(request, places)
    return question_about(topic, places, request, colour) if topic else None


def question_about(topic: Topic, places: Sequence[Place], request: Tagged, colour: str | None = None) -> Meaning:
    said, situation = [*map(bare, request.words)], request.situation
    sweeping = REQUESTS.sweeping.occur_in(said) or (topic is Topic.POWER and REQUESTS.what.occur_in(said))
    refers_back = Spot.IT in places and situation.context.target and REQUESTS.it.occur_in(said)
    unplaced = set(places) <= {Spot.LIGHTS, Spot.IT} and not refers_back
    is_wide = topic is Topic.REACHABLE or (sweeping and topic in (Topic.POWER, Topic.LAMPS))
    try:
        is_general = topic is Topic.HELP or (unplaced and (is_wide or topic is Topic.WHY))
        target = EVERYWHERE if is_general else target_for(places, situation)
    except AmbiguousError as error:  # answering for every candidate harms nothing, and saves asking
        target = united(error.unclear.choices) if error.unclear.choices else EVERYWHERE
    except ImpossibleError as error:
        return error.refusal
    return Question(
        topic,
        target,
        about_off=REQUESTS.about_off.occur_in(said) and not REQUESTS.about_on.occur_in(said),
        about_all=REQUESTS.about_all.occur_in(said),
        counting=REQUESTS.counting.occur_in(said),
        polar=not REQUESTS.open_question.occur_in(said),
        colour=colour,
    )


def _implied_topic(request: Tagged, places: Sequence[Place]) -> Topic | None:
    if request.words in REQUESTS.which_room:
        return Topic.WHERE
    if set(places) <= {Spot.IT}:
        return None
    about_state = REQUESTS.about_state.occur_in(request.words) and not REQUESTS.counting.occur_in(request.words)
    return Topic.LAMPS if {Spot.LIGHTS, Spot.LAMP} & set(places) and not about_state else Topic.STATE


def _sensor_named(tokens: Sequence[Token], situation: Situation) -> Sensor | None:
    """One whose name, with its room's, holds every word of the question that says anything."""
    said = {Topic.TEMPERATURE.value for token in tokens if token.sense is Topic.TEMPERATURE}
    said |= {stem(word) for t in tokens if t.role in (Role.UNKNOWN, Role.ABSENT, Role.NAME) for word in t.words}
    groups, fitting = situation.home.groups, []
    for sensor in situation.home.sensors.values():
        place = stems(group.name) if (group := groups.get(sensor.group_id or "")) else ()
        is_named = any(said <= {*stems(name), *place} for name in (sensor.name, *sensor.aliases))
        if is_named and (sensor.reading or sensor.celsius is not None):
            fitting.append(sensor)
    room = situation.room.id if situation.room else None
    return max(fitting, key=lambda sensor: sensor.group_id == room, default=None)
