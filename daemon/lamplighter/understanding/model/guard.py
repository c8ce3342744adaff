"""Whether the model's proposal may stand. Each rule can only say no, and the history names the one that did."""

from __future__ import annotations

import logging
from collections.abc import Callable
from dataclasses import replace

from lamplighter.home.devices import Group, Kind
from lamplighter.home.targets import of_groups
from lamplighter.language.phrases import NAMING, REQUESTS
from lamplighter.language.text import Phrase
from lamplighter.understanding.accounting import WordClass
from lamplighter.understanding.grammar.tagged import Tagged
from lamplighter.understanding.grammar.tokens import Absent, Role, Spot
from lamplighter.understanding.looks import library
from lamplighter.understanding.meaning import Meaning, Reason, Refusal, Unclear
from lamplighter.understanding.model.form import DECLINE
from lamplighter.understanding.model.proposed import Proposed
from lamplighter.understanding.model.usage import objection_to
from lamplighter.understanding.names.index import spoken, stem
from lamplighter.understanding.names.mention import Mention
from lamplighter.understanding.wishes import LookName, Power, Tint, at_odds, each, wish_named

# The most probability that the model may give to declining, by how the words sound.
PLAIN_ORDER, LIKELY_REQUEST, REMARK = 0.5, 0.3, 0.2
MOST_TALK, MOST_TALK_IN_AN_ORDER = 0.6, 0.85  # the chance that the model or the check for talk is right to decline
LEAST_FIT, LEAST_FIT_OF_A_FAR_LOOK = 0.45, 0.85
LEAST_SURENESS, LEAST_SURENESS_FOR_PLUGS = 0.55, 0.8
NEAR, FAR = 0.5, 0.3  # a look's similarity to the request

Rule = Callable[[Proposed], Refusal | Unclear | bool]  # True is a plain "I'm not sure"
log = logging.getLogger(__name__)


def checked(proposed: Proposed) -> Meaning:
    if proposed.answer[0][0] == DECLINE:
        return proposed.meaning
    for rule in RULES if proposed.clauses else RULES_FOR_QUESTIONS:
        if objection := rule(proposed):
            log.debug("Refused by the rule %s", rule.__name__)
            return replace(Refusal(Reason.UNSURE) if objection is True else objection, rule=rule.__name__)
    return proposed.meaning


def word_unused(proposed: Proposed) -> Refusal | bool:
    """A word that could narrow, negate, delay or redirect the request has no part in the answer."""
    if (found := objection_to(proposed)) is None:
        return False
    return Refusal(Reason.NEGATED if found.word_class is WordClass.NEGATION else Reason.NOT_FOLLOWED, (found.said,))


def unknown_room(proposed: Proposed) -> Refusal | bool:
    """It was asked of a room that the home lacks, and would answer of another."""
    lacking = next((token.said for token in proposed.request.tokens if token.sense is Absent.ROOM), None)
    return Refusal(Reason.NO_SUCH_ROOM, (lacking,)) if lacking and not proposed.form.mentions else False


def kept_unasked(proposed: Proposed) -> bool:
    """A place is spared although no word says so, which means that it was the one to change."""
    return any(clause.keep for clause in proposed.clauses) and not REQUESTS.limiting.occur_in(proposed.request.words)


def idle_question(proposed: Proposed) -> Refusal | bool:
    """The model would sooner have declined than answered."""
    return proposed.proposal.refusal > PLAIN_ORDER and Refusal(Reason.CHAT)


def only_a_question(proposed: Proposed) -> bool:
    """A question about how things are never moves anything."""
    return proposed.request.is_question


def only_a_report(proposed: Proposed) -> bool:
    """ "The kitchen lights are now off" says how they are, and asks for nothing."""
    found = REQUESTS.a_report.find(proposed.request.words)
    if not found or any(token.is_verb for token in proposed.request.tokens):
        return False
    return "tag" in found.slots or wish_named(found.slots["power"]) in proposed.wishes


def mere_talk(proposed: Proposed) -> Refusal | bool:
    """The words name no light and no look of the owner's, and read like talk."""
    request = proposed.request
    is_own_look = any(f" {name} " in f" {' '.join(request.words)} " for name in request.own_looks)
    is_about_lights = proposed.named or {Spot.LIGHTS, Spot.LAMP} & set(request.senses) or is_own_look
    chance = 1 - (1 - proposed.talk) * (1 - proposed.proposal.refusal)
    is_talk = chance > (MOST_TALK_IN_AN_ORDER if request.opens_with_a_verb else MOST_TALK)
    return is_talk and not is_about_lights and Refusal(Reason.CHAT)


def half_talk(proposed: Proposed) -> bool:
    """The model took a part for mere talk, for a "don't", or for an unknown place that may be one to spare."""
    may_spare = len(proposed.rooms_moved) > 1 or REQUESTS.limiting.occur_in(proposed.request.words)
    reasons = (Reason.CHAT, Reason.NEGATED, *([Reason.ROOM] if may_spare else []))
    return any((DECLINE, (reason,)) in proposed.answer for reason in reasons)


def a_title(proposed: Proposed) -> bool:
    """Many looks share a name with a record or a film, which is what "play" asks for."""
    titles = {found.after for found in REQUESTS.playing.find_all(proposed.request.words)}
    return any(look.composed and look.name in titles for look in each(LookName, proposed.wishes))


def muddled(proposed: Proposed) -> bool:
    """Its wishes for one place contradict each other."""
    return any(at_odds(clause.wishes) for clause in proposed.clauses)


def broken_off(proposed: Proposed) -> bool:
    """ "…and make the kitchen" never says what the kitchen should be."""
    last = [token for token in proposed.request.tokens if not token.is_filler][-2:]
    return len(last) == 2 and last[0].words in REQUESTS.needs_a_complement and last[1].mention in proposed.named


def mere_particle(proposed: Proposed) -> bool:
    """The "out" of "clear the shed out" belongs to a verb that we do not know, and does not mean off."""
    tokens = [token for token in proposed.request.tokens if not token.is_filler]
    triples = zip(tokens, tokens[1:], tokens[2:], strict=False)
    return Power.OFF in proposed.wishes and any(
        verb.role is Role.UNKNOWN and place.mention and place.mention.groups and last.words in REQUESTS.also_says_where
        for verb, place, last in triples
    )


def only_named(proposed: Proposed) -> bool:
    """ "Just the hall" names it, and has no word that could mean off."""
    context = proposed.request.situation.context
    is_bare = all(token.is_place or token.is_filler for token in proposed.request.tokens)
    return is_bare and Power.OFF in proposed.wishes and not (context.steps or context.pending)


def plug_not_asked_for(proposed: Proposed) -> bool:
    """ "The kettle is on its last legs" asks for nothing, and a plug needs more sureness than a lamp."""
    request, words = proposed.request, proposed.request.words
    switched = _is_spelt_out(proposed, words) and not REQUESTS.is_switched.occur_in(words)
    asks = switched or REQUESTS.asking.occur_in(words) or any(token.is_verb for token in request.tokens)
    return _names_a_plug(proposed) and not (asks and proposed.proposal.sureness >= LEAST_SURENESS_FOR_PLUGS)


def nearly_declined(proposed: Proposed) -> bool:
    """The less the words sound like an order, the less the model may have leant towards declining."""
    request = proposed.request
    if (proposed.named or Spot.LIGHTS in request.senses) and _is_spelt_out(proposed, request.words):
        most = PLAIN_ORDER if request.opens_with_a_verb else LIKELY_REQUEST
    elif request.opens_with_a_verb:
        most = PLAIN_ORDER if proposed.named or _nearness(proposed) >= NEAR else LIKELY_REQUEST
    else:
        most = LIKELY_REQUEST if _nearness(proposed) >= FAR else REMARK
    return proposed.proposal.refusal > most and not _names_a_plug(proposed)


def forced(proposed: Proposed) -> bool:
    """The model wanted to write something that the grammar does not allow."""
    said = [*proposed.request.senses, *map(LookName, proposed.request.words)]
    invented = any(isinstance(wish, LookName | Tint) and wish not in said for wish in proposed.wishes)
    far_fetched = invented and not proposed.request.opens_with_a_verb and _nearness(proposed) < FAR
    return proposed.proposal.fit < (LEAST_FIT_OF_A_FAR_LOOK if far_fetched else LEAST_FIT)


def unsure_of_the_place(proposed: Proposed) -> bool:
    """Given that it acts, it was torn between places."""
    return proposed.proposal.sureness < LEAST_SURENESS * (1 - proposed.proposal.refusal)


def room_passed_over(proposed: Proposed) -> Unclear | bool:
    """The words touch on a room, even by its owner's name, and the model would move the speaker's."""
    request, room = proposed.request, proposed.request.situation.room
    if len(proposed.clauses) > 1 or proposed.answer[0][0] != Spot.HERE.value:
        return False
    is_elsewhere = any(REQUESTS.set_in.end(request.words[: mention.start]) for mention in request.firm_mentions)
    if Spot.HERE in request.senses and (is_elsewhere or _is_spelt_out(proposed, request.words)):
        return False  # "they're all in the garden, so liven it up in here"
    touched = [group for mention in request.mentions for group in _rooms_touched_on(mention, request)]
    rooms = [group for group in dict.fromkeys(touched) if not (room and set(room.device_ids) <= set(group.device_ids))]
    choices = [of_groups([choice]) for choice in (*rooms, room) if choice]
    return bool(rooms) and Unclear.between(choices, proposed.resolver.wanted(proposed.clauses[0]))


def _rooms_touched_on(mention: Mention, request: Tagged) -> list[Group]:
    before, situation = request.words[: mention.start], request.situation
    if REQUESTS.simile.occur_in(before) or REQUESTS.leaving.end(before):
        return []
    if (stem(mention.handle),) in situation.names.people:  # but "I'm reading to the kids" is about here
        return [] if REQUESTS.of_the_speaker.occur_in(request.words) else list(mention.groups)
    if mention.handle in NAMING.owned and mention.devices:
        return [room for device in mention.devices if (room := situation.home.room_of(device.id))]
    owned = any(NAMING.owned.occur_in(spoken(group.name)) for group in mention.groups)
    return list(mention.groups) if not mention.weak or REQUESTS.the.end(before) or owned else []


def _is_spelt_out(proposed: Proposed, words: Phrase) -> bool:
    return {*proposed.request.senses, *map(LookName, words), *map(wish_named, words)}.issuperset(proposed.wishes)


def _names_a_plug(proposed: Proposed) -> bool:
    return any(device.kind is Kind.PLUG for mention in proposed.named for device in mention.devices)


def _nearness(proposed: Proposed) -> float:
    """Of the looks that were chosen; with none, of the nearest."""
    written, near = [word for _, words in proposed.answer for word in words], proposed.similarity
    unoffered = near[proposed.form.named] if proposed.form.named else 0
    chosen = [near.get(word, unoffered) for word in written if word in near or word in library()]
    return max(chosen or near.values(), default=0)


RULES_FOR_QUESTIONS: tuple[Rule, ...] = (unknown_room, idle_question)
RULES: tuple[Rule, ...] = (
    only_a_question,
    only_a_report,
    word_unused,
    kept_unasked,
    half_talk,
    a_title,
    muddled,
    broken_off,
    mere_particle,
    only_named,
    plug_not_asked_for,
    nearly_declined,
    mere_talk,
    forced,
    unsure_of_the_place,
    room_passed_over,
)
