"""The wishes for a look that code reads by itself, and the question about one that is not known."""

from __future__ import annotations

from lamplighter.home.plan import Change, Plan, Step
from lamplighter.language.english import reply
from lamplighter.language.phrases import MOODS, REQUESTS
from lamplighter.language.text import normalise
from lamplighter.understanding import palette
from lamplighter.understanding.grammar.clause import Clause
from lamplighter.understanding.grammar.tagged import Tagged
from lamplighter.understanding.grammar.tokens import Absent, Place, Spot
from lamplighter.understanding.knowledge import is_a_name, names_in
from lamplighter.understanding.meaning import Act, Meaning, Unclear
from lamplighter.understanding.model.composition import look_wish, shown_look
from lamplighter.understanding.model.form import placeless
from lamplighter.understanding.resolve.changes import change_for
from lamplighter.understanding.resolve.resolver import Resolver
from lamplighter.understanding.wishes import Amount, Level, Manner, Power, Tint, Wish, holds

MOST_OTHER_WORDS = 4  # in an answer, beside its colours


def follow_mood(request: Tagged) -> Act | None:
    """For words that the phrase grammar would take for a plain colour."""
    return _colours_told(request) or _retouched(request)


def asked_if_unknown(meaning: Meaning) -> Meaning:
    """A look with nothing to show is one that the model did not know. The rest of the plan waits for the answer."""
    steps = meaning.plan.steps if isinstance(meaning, Act) else ()
    unknown = [step for step in steps if step.change.look is not None and not _shows_anything(step.change)]
    if not unknown:
        return meaning
    name = unknown[0].change.look
    question = reply("ask_colours_of", name) if name else reply("ask_colours")
    settled = tuple(step for step in steps if step not in unknown)
    return Unclear(question, target=unknown[0].target, settled=settled, unknown_look=unknown[0].change)


def with_colours(question: Unclear, told: Change) -> Act:
    """Completes the request with what the owner or their server told us. Its lamps were chosen before."""
    assert question.target and question.unknown_look
    asked = question.unknown_look
    learnt = told.model_copy(update={"look": asked.look or None, "layered": True})
    own = asked.model_dump(include={"level", "fade_seconds"}, exclude_none=True)
    change = learnt.model_copy(update=own | {"layered": asked.level is None})
    plan = Plan(steps=(*question.settled, Step(target=question.target, change=change)))
    return Act(plan, learnt=Step(target=question.target, change=learnt) if asked.look else None)


def _shows_anything(change: Change) -> bool:
    return bool(change.palette or change.scenes or change.settings)


def _colours_told(request: Tagged) -> Act | None:
    """ "They're green and purple", but not "make the hall green"."""
    question, senses = request.situation.context.pending, request.senses
    if not (question and question.unknown_look and holds(senses, Tint)) or len(request.strange) > MOST_OTHER_WORDS:
        return None
    is_an_order = request.firm_mentions or holds(senses, Power) or {Spot.LIGHTS, Spot.ALL, Absent.ROOM} & set(senses)
    if is_an_order or request.is_question or request.limits or REQUESTS.negated_order.occur_in(request.words):
        return None
    wishes: list[Wish] = [sense for sense in senses if isinstance(sense, Tint | Level | Amount | Manner)]
    wishes = [wish for wish in wishes if wish is not Level.HALF]  # "half red, half blue"
    told = change_for(wishes, Change(level=palette.USUAL_LEVEL))
    return with_colours(question, Change(palette=told.palette, level=told.level))


def _retouched(request: Tagged) -> Act | None:
    """ "Less green", of lamps that show several colours. Otherwise "less blue" asks for a warmer white."""
    context, said = request.situation.context, normalise(request.text)
    less, more = (next(MOODS[kind].readings(said), None) for kind in ("less_of", "more_of"))
    if not (slots := less or more) or not (context.steps and context.target):
        return None
    look, name = shown_look(request.situation), next(w for w in slots["hue"].split() if w != "the")
    is_there = any(palette.is_called(tint, name) for tint in look.palette)
    if not any(tint.xy for tint in look.palette) or (less and not is_there):
        return None
    change = palette.less_of(look, name) if less else palette.more_of(look, name)
    return Act(Plan(steps=(Step(target=context.target, change=change),)), alternatives=context.alternatives)


def named_mood(request: Tagged) -> Meaning | None:
    """ "Make the hall look like a lagoon", where every word is the frame, a place or a name."""
    mentions = request.firm_mentions
    if request.limits or len(mentions) > 1 or not all(mention.is_lights for mention in mentions):
        return None
    if Absent.ROOM in request.senses or (Spot.IT in request.senses and request.situation.context.target):
        return None
    things = (slots["thing"] for slots in MOODS.plain_wish.readings(placeless(request.words, mentions)))
    name = next(
        (thing for thing in things if is_a_name(thing) and f" {thing} " in f" {' '.join(request.words)} "), None
    )
    if not name or (mentions and Spot.HERE in request.senses):
        return None
    places: list[Place] = [*mentions] or [Spot.HERE]
    wish = look_wish(next(iter(names_in(tuple(name.split()))), name), request)
    return Resolver(request).resolve([Clause(places, [wish], has_verb=True)])
