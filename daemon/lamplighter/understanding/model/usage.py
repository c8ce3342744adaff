"""Which of a request's words the model's answer accounts for. accounting.py judges those that are left."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import takewhile

from lamplighter.language.phrases import NAMING, REQUESTS
from lamplighter.language.text import Phrase
from lamplighter.understanding.accounting import Objection, WordClass, matters, objection
from lamplighter.understanding.grammar.clause import Clause
from lamplighter.understanding.grammar.tokens import KINDS, Absent, Link, Role, Spot, Token
from lamplighter.understanding.model.form import WHITES
from lamplighter.understanding.model.proposed import Proposed
from lamplighter.understanding.names.mention import Mention
from lamplighter.understanding.wishes import Amount, Copy, Effect, FollowUp, LookName, Manner, Tint, Warmth, each, holds

QUANTITIES = (WordClass.NUMBER, WordClass.UNIT, WordClass.TIME)
SPARING = (Link.EXCEPT, Link.DONT, Link.KEEP, Link.ALONE)


def objection_to(proposed: Proposed) -> Objection | None:
    request, looks = proposed.request, " ".join(look.name for look in each(LookName, proposed.wishes)).split()
    names = [mention.span for mention in request.firm_mentions]
    names += [token.span for token in request.tokens if token.sense is Absent.ROOM]
    used = {i for i, word in enumerate(request.words) if word in looks}
    used |= {i for token in request.tokens if _is_used(token, proposed) for i in token.span}
    used |= {i for mention in request.firm_mentions if _is_settled(mention, proposed) for i in mention.span}
    found = [(kind, span) for kind, span in matters(request.words, names) if not used.issuperset(span)]
    binding = [span for kind, span in found if not _is_only_told(kind, span, proposed)]
    used |= {i for _, span in found for i in span} - {i for span in binding for i in span}
    marks = [t.span for t in request.tokens if isinstance(t.sense, Tint) or t.sense in (Spot.REST, Copy.ALIKE)]
    # "His thermostat" is not ours, though the words name one.
    marks += (others := [range(t.start - 1, t.end) for t in request.tokens if _is_anothers(t, request.words)])
    return objection(request.words, names, used - {span.start for span in others}, marks)


def _is_anothers(token: Token, words: Phrase) -> bool:
    is_an_appliance = token.sense in KINDS or (token.mention is not None and not token.mention.is_lights)
    return is_an_appliance and REQUESTS.anothers.end(words[: token.start])


def _is_used(token: Token, proposed: Proposed) -> bool:
    wishes, sense = proposed.wishes, token.sense
    if isinstance(sense, Amount):
        is_a_bound = REQUESTS.before_a_range.end(proposed.request.words[: token.start])  # "from 50 to 65"
        return any(is_a_bound or amount.value == sense.value for amount in each(Amount, wishes))
    if isinstance(sense, Tint):  # if no colour changes, it may have said which lamp
        changes = holds(wishes, Tint, LookName, Warmth, Effect, FollowUp)
        return changes or sense.name.endswith(WHITES) or len(proposed.moved) <= 1 or _is_goal(proposed)
    if sense in SPARING:
        return _is_spared(token, proposed)
    if sense is Spot.REST:
        is_placed = len(proposed.clauses) > 1 or Spot.REST in proposed.clauses[0].places
        return is_placed or bool(proposed.request.limits)
    if sense is Absent.ROOM:
        before = proposed.request.words[: token.start]  # "an English garden" is no room of ours
        describes = REQUESTS.simile.occur_in(before) or (holds(wishes, LookName) and not NAMING.determiner.end(before))
        return bool(proposed.named) or Spot.HERE in proposed.request.senses or describes
    if token.mention:
        return token.mention.weak
    return token.role is not Role.UNKNOWN and sense not in (Copy.ALIKE, Manner.ONCE, Absent.APPLIANCE)


def _is_spared(link: Token, proposed: Proposed) -> bool:
    """What follows "except" is left alone, or has a wish of its own."""
    after = (t for t in proposed.request.tokens if t.start >= link.end and not (t.is_filler or t.role is Role.LINK))
    spared = next(after, link)
    if (mention := spared.mention) and mention.device_ids:
        has_its_own = mention in proposed.named and len({tuple(clause.wishes) for clause in proposed.clauses}) > 1
        return has_its_own or mention.device_ids.isdisjoint(proposed.moved)
    return any(clause.keep for clause in proposed.clauses) and spared.role is not Role.UNKNOWN


def _is_settled(mention: Mention, proposed: Proposed) -> bool:
    """A place that gets no wish may be mere background, unless a wider change would sweep it up."""
    ids, is_limited = mention.device_ids, REQUESTS.limiting.occur_in(proposed.request.words)
    is_swept_up = ids & proposed.moved and proposed.moved - ids and (is_limited or len(proposed.rooms_moved) > 1)
    return mention in proposed.named or not is_swept_up or mention.handle in NAMING.lamp_noun


def _is_only_told(kind: WordClass, span: range, proposed: Proposed) -> bool:
    """The words give a reason or paint a picture, and do not limit the order."""
    said, is_pictured = proposed.request.words[span.start :], _is_pictured(span.start, proposed)
    if kind is WordClass.NAME or REQUESTS.exact.open(said):
        return False
    if REQUESTS.considerate.open(said) or (kind is WordClass.EXCEPTION and len(proposed.rooms_moved) > 1):
        return len(proposed.rooms_moved) <= 1
    if REQUESTS.descriptive.open(said) or (is_pictured and REQUESTS.pictorial.open(said)):
        return True
    if kind is WordClass.QUALIFIER:
        return _qualifies_nothing(span, proposed)
    if kind is WordClass.NEGATION:
        return not _is_disobeyed(span.start, proposed)
    if kind in QUANTITIES and (_is_goal(proposed) or holds(proposed.wishes, LookName)):
        return True
    return kind is not WordClass.EXCEPTION and span.start in _remarks(proposed)


def _qualifies_nothing(span: range, proposed: Proposed) -> bool:
    request = proposed.request
    if span.stop in request.pauses:
        return True
    if named := next((mention for mention in proposed.named if mention.start == span.stop), None):
        return not REQUESTS.ends_many_names.open(named.handle)  # "the old toadstool", but not "the lava lamp"
    if any(mention.end == span.start for mention in request.firm_mentions):  # "the bathroom extractor" is no bathroom
        is_lit = NAMING.lamp_noun.open(request.words[span.stop :]) and request.opens_with_a_verb
        return not (is_lit or all(wish in request.senses for wish in proposed.wishes))
    if REQUESTS.set_in.end(request.words[: span.start]) and _is_goal(proposed):
        return not holds(proposed.wishes, LookName) or _is_pictured(span.start, proposed)  # "the sun's in my eyes"
    return len(proposed.moved) == 1 and bool(proposed.named)


def _is_disobeyed(position: int, proposed: Proposed) -> bool:
    """The answer does the very thing that is negated, or nothing else was asked."""
    request, said = proposed.request, proposed.request.words[position:]
    forbids, after = REQUESTS.negated_order.open(said), [token for token in request.tokens if token.start > position]
    verbs = [token for token in after if token.is_verb][forbids:]
    scope = list(takewhile(lambda t: not (t in verbs or t.sense is Link.BUT or t.start in request.pauses), after))
    places = {token.mention for token in scope if token.mention}
    clauses = [clause for clause in proposed.clauses if not places or places & set(clause.places)]
    is_done = _does([t.sense or LookName(t.said) for t in scope if not isinstance(t.sense, Manner)], clauses)
    if forbids and not REQUESTS.so_much.occur_in(said):
        return is_done or not any(t.is_verb or t.is_wish for t in request.tokens if t not in scope)
    return is_done and (REQUESTS.unwanted.open(said) or position not in _remarks(proposed))


def _does(wishes: Sequence[object], clauses: Sequence[Clause]) -> bool:
    return any(wish in clause.wishes for wish in wishes for clause in clauses)


def _is_pictured(position: int, proposed: Proposed) -> bool:
    """A look accounts for the words that describe it. One that is ordered by name has no need of any."""
    looks, words = each(LookName, proposed.wishes), proposed.request.words
    by_name = any(f" {look.name} " in f" {' '.join(words)} " for look in looks)
    is_a_scene = REQUESTS.article.open(words) and not any(token.is_verb for token in proposed.request.tokens)
    return (bool(looks) and (is_a_scene or not by_name)) or REQUESTS.simile.occur_in(words[:position])


def _is_goal(proposed: Proposed) -> bool:
    """No word says what is to be done, so all of them describe what is wanted."""
    request = proposed.request
    return not (_does(request.senses, proposed.clauses) or request.opens_with_a_verb or Spot.LIGHTS in request.senses)


def _remarks(proposed: Proposed) -> Iterator[int]:
    """The words of each statement, from its subject to where an order begins."""
    request, within = proposed.request, False
    for token in request.tokens:
        begins = token.start == 0 or token.start in request.pauses
        within &= not begins
        within |= (REQUESTS.a_subject if begins else REQUESTS.a_person).open(request.words[token.start :])
        within |= begins and token.is_place
        orders = token.is_verb and not REQUESTS.a_person.end(request.words[: token.start])
        within &= not (orders or token.sense in proposed.wishes)
        yield from token.span if within else ()
