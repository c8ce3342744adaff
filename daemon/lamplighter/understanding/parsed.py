"""A request, parsed once. Pacing, skills, the model and the guard all take this."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property

from lamplighter.home.devices import Kind
from lamplighter.home.plan import Change, Target
from lamplighter.home.targets import of_groups
from lamplighter.language.english import load, reply
from lamplighter.language.phrases import REQUESTS
from lamplighter.language.text import normalise, number
from lamplighter.understanding.grammar.clause import Clause
from lamplighter.understanding.grammar.commands import parse_command
from lamplighter.understanding.grammar.lexer import Lexer
from lamplighter.understanding.grammar.tagged import Tagged
from lamplighter.understanding.grammar.tokens import Link, Place, Role, Spot, Token
from lamplighter.understanding.grammar.vocabulary import for_undoing
from lamplighter.understanding.meaning import AmbiguousError, ImpossibleError, Meaning, Reason, Refusal, Unclear, Undo
from lamplighter.understanding.resolve import answers, follow_ups
from lamplighter.understanding.resolve.places import target_for
from lamplighter.understanding.resolve.questions import read_question
from lamplighter.understanding.resolve.resolver import Resolver
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.wishes import Amount, FollowUp, Power, Tint, Way, each, holds, wish_named

FEW_WORDS = 4
TEMPERATE = frozenset({Tint("warm white"), Tint("cool white")})  # also said of the weather


class Parsed(Tagged):
    @cached_property
    def plain(self) -> Meaning | None:
        """The phrase grammar's reading. None unless it parses completely."""
        if not self.words and not self.limits:
            return Refusal(Reason.NOT_CAUGHT)
        read = read_question if self.is_question else read_command
        if meaning := _only_limits(self) or _undo(self) or _answer(self) or read(self):
            return meaning
        return next(
            (found for guess in self.guesses() if (found := read(guess)) and not isinstance(found, Refusal)), None
        )


def find_target(text: str, situation: Situation) -> Target | None:
    """For words that are only a name."""
    request = Tagged.of(text, situation)
    return None if request.limits else _named_by(request)


def _named_by(request: Tagged) -> Target | None:
    for wording in (request, *request.guesses()):
        senses = [token.sense for token in wording.tokens if not token.is_filler and token.sense is not Link.AND]
        if senses and len(places := [sense for sense in senses if isinstance(sense, Place)]) == len(senses):
            try:
                return target_for(places, request.situation)
            except (AmbiguousError, ImpossibleError):
                return None
    return None


def _only_limits(request: Tagged) -> Meaning | None:
    """ "Not the left one" narrows our question's choices, or else what was last done."""
    rest = {token.sense or token.role for token in request.tokens if not token.is_filler}
    situation, limits, pending = request.situation, request.limits, request.situation.context.pending
    if REQUESTS.afterthought.open(normalise(request.text)) and situation.context.steps:
        rest -= {Role.UNKNOWN, Role.VERB, Spot.IT}  # "except the desk, I'm using that"
    if not limits or not rest <= {Link.BUT, Link.AND, Link.CORRECTION, Spot.LIGHTS, Spot.ALL, Spot.THEM}:
        return None
    if pending and pending.change and pending.choices:
        return answers.all_but(pending, limits, situation)
    return follow_ups.excepting(limits, situation) if limits.spared else None


def _undo(request: Tagged) -> Undo | None:
    tokens = Lexer(request.words, for_undoing()).tokens()
    if {t.role for t in tokens if not t.is_filler and t.sense is not Link.CORRECTION} != {Role.UNDO}:
        return None
    return Undo(
        2 if REQUESTS.both.occur_in(request.words) else None if REQUESTS.about_all.occur_in(request.words) else 1
    )


def _answer(request: Tagged) -> Meaning | None:
    """To our question; or the speaker's own again, of another place."""
    words, situation, context = request.words, request.situation, request.situation.context
    if context.pending and words in REQUESTS.no_choice:
        return Refusal(Reason.NEVER_MIND)
    if context.pending and context.pending.change:
        if words in REQUESTS.yes or words[words[:1] in REQUESTS.yes :] in REQUESTS.every_choice:
            return answers.answer(context.pending, Clause(), words, situation)
        if chosen := answers.chosen(context.pending, words, situation):
            return chosen
    if context.question and REQUESTS.asks_again.open(words) and (target := _named_by(request)):
        return replace(context.question, target=target)
    return None


def read_command(request: Tagged) -> Meaning | None:
    if (clauses := _feeling(request) or parse_command(request.tokens)) is None:
        return None
    resolver, context = Resolver(request), request.situation.context
    verbs = [token for token in request.tokens if token.is_verb or token.role is Role.LINK]
    if REQUESTS.dangling.end(request.words) and not (verbs == request.tokens[-1:] and _is_whole(clauses, verbs[0])):
        return resolver.broken_off(clauses)
    if not clauses:
        return Refusal(Reason.LEFT_ALONE) if holds(request.senses, Link) else None
    first = clauses[0]
    wanted = REQUESTS.wanting.occur_in(request.words) or (
        request.words in REQUESTS.lights_please and not (context.steps or context.pending)
    )
    is_of_lights = first.placed and not set(first.places) <= {Spot.ALL, Spot.REST}  # "I want everything" is not
    if not first.wishes and not first.aspect and is_of_lights and wanted:
        first.wishes.append(Power.ON)
    wishless = not (first.wishful or first.aspect or first.keep or first.missing or context.target or context.pending)
    if wishless and len(request.words) > FEW_WORDS:
        return None  # so many words hold a wish that the grammar has missed
    if request.limits.spared and not first.wishful:
        first.wishes.append(FollowUp.INSTEAD)  # "not the hall, the study"
    return _bare_level(request) if _may_be_talk(first, request) else resolver.resolve(clauses)


def _is_whole(clauses: list[Clause], last: Token) -> bool:
    """The verb may come last: "hall lights on, turn"."""
    return last.is_verb and len(clauses) == 1 and clauses[0].wishful and clauses[0].placed


def _bare_level(request: Tagged) -> Unclear | None:
    """A number alone may be a level, or something else that was overheard."""
    room, level = request.situation.room, number(" ".join(request.words))
    if not (room and level and level <= 100):
        return None
    here = of_groups([room])
    return Unclear(reply("ask_level", here.label, f"{level:g}"), change=Change(level=level), choices=(here,))


def _feeling(request: Tagged) -> list[Clause] | None:
    situation = request.situation
    if situation.context.target or not (found := REQUESTS.body_heat.find(request.words)):
        return None
    heated = any(device.kind is Kind.THERMOSTAT for device in situation.home.devices.values())
    return [Clause([Spot.THERMOSTAT], [Way.UP if found.slots["felt"] == "cold" else Way.DOWN])] if heated else None


def _may_be_talk(clause: Clause, request: Tagged) -> bool:
    """With no verb, "so cold upstairs" and "cool" are remarks, while "upstairs on" and "brighter" are orders."""
    if clause.has_verb or clause.aspect or clause.missing or Spot.LIGHTS in clause.places:
        return False
    context = request.situation.context
    if TEMPERATE & set(clause.wishes) and not REQUESTS.white.occur_in(request.words):
        return context.pending is None
    counting = any(not amount.in_degrees for amount in each(Amount, clause.wishes))
    too_bare = any(wish_named(word) in clause.wishes for word in load("lexicon")["too_bare"])
    placed = clause.has_name or Spot.ALL in clause.places or context.target
    return not placed and (too_bare or (counting and not REQUESTS.percent.occur_in(request.words)))
