"""The guard's rules for one promise: a word that could narrow, negate or redirect a change is never passed over.

The phrase grammar needs none of them, since it reads a request only if every word has a part to play. Limits that
were understood have been cut out by now, so any that these rules find were not.
"""

from __future__ import annotations

from itertools import takewhile

from lamplighter.language.phrases import LIMITS, NAMING, REQUESTS, Phrases
from lamplighter.understanding.grammar.limits import skeleton
from lamplighter.understanding.grammar.tokens import Role, Spot
from lamplighter.understanding.meaning import Act, Reason, Refusal
from lamplighter.understanding.model.form import WHITES
from lamplighter.understanding.model.proposed import Proposed
from lamplighter.understanding.names.index import stem
from lamplighter.understanding.names.mention import Mention
from lamplighter.understanding.wishes import (
    Amount,
    Copy,
    Effect,
    FollowUp,
    LookName,
    Manner,
    Tint,
    Warmth,
    Wish,
    each,
    holds,
)


def exception_unused(proposed: Proposed) -> Refusal | bool:
    """ "…except the orangery": what was to be spared is unknown, so nothing is safe to move."""
    return _left_over(LIMITS.unused_exception, proposed)


def sleeper_unused(proposed: Proposed) -> Refusal | bool:
    """ "…but don't wake the lodger" may be about any of several rooms."""
    home = proposed.request.situation.home
    return len({home.room_of(i) for i in _moved(proposed)}) > 1 and _left_over(LIMITS.unused_sleeper, proposed)


def selection_unused(proposed: Proposed) -> Refusal | bool:
    """ "The lamps that flicker" are only some of them."""
    return len(_moved(proposed)) > 1 and _left_over(LIMITS.unused_selection, proposed)


def one_of_several(proposed: Proposed) -> Refusal | bool:
    """ "The wonky one" is not the whole room."""
    return len(_moved(proposed)) > 1 and not proposed.request.limits.only and _left_over(LIMITS.unused_one, proposed)


def rest_unused(proposed: Proposed) -> Refusal | bool:
    """ "The other bedrooms" are not all of them."""
    return len(proposed.clauses) == 1 and not proposed.request.limits and _left_over(LIMITS.unused_rest, proposed)


def colour_unused(proposed: Proposed) -> Refusal | bool:
    """A colour was said, and no colour changes: so it may have said which lamp."""
    said = (t.said for t in proposed.request.tokens if isinstance(t.sense, Tint) and not t.sense.name.endswith(WHITES))
    if holds(proposed.wishes, Tint, LookName, Warmth, Effect, FollowUp) or not (colour := next(said, None)):
        return False
    return len(_moved(proposed)) > 1 and Refusal(Reason.NOT_FOLLOWED, (colour,))


def likeness_unused(proposed: Proposed) -> Refusal | bool:
    """A place to go by must not be taken for one to change, and the model cannot copy one."""
    request = proposed.request
    if holds(proposed.wishes, LookName) and not request.firm_mentions and not request.situation.context.target:
        return Copy.ALIKE in request.senses  # "it's a jungle game, do the lights to match"
    return Copy.ALIKE in request.senses or _left_over(LIMITS.unused_likeness, proposed)


def negation_unused(proposed: Proposed) -> Refusal | bool:
    """It would do the very thing that was forbidden."""
    request = proposed.request
    if not (found := REQUESTS.negated_order.find(request.words)):
        return False
    verb = len(f"{found.before} {found.words}".split()) - 1
    rest = [token for token in request.tokens if token.end > verb]
    order = [*rest[:1], *takewhile(lambda t: t.role is not Role.LINK and not t.is_verb, rest[1:])]
    wishes = {t.sense for t in order if isinstance(t.sense, Wish) and not isinstance(t.sense, Manner)}
    places = {token.mention for token in order if token.mention}
    obeyed = any(wishes & set(c.wishes) and (not places or places & set(c.places)) for c in proposed.clauses)
    is_all_there_is = not found.before and len(order) == len(rest) and not REQUESTS.so_much.occur_in(request.words)
    return (obeyed or is_all_there_is) and Refusal(Reason.NEGATED)


def level_unused(proposed: Proposed) -> Refusal | bool:
    """A level was said, and is not in the answer."""
    used = {amount.value for amount in each(Amount, proposed.wishes)}
    levels = (t for t in proposed.request.tokens if isinstance(t.sense, Amount) and t.sense.value not in used)
    unused = next((token for token in levels if REQUESTS.percent.end(token.words)), None)
    if unused:
        return Refusal(Reason.NOT_FOLLOWED, (unused.said,))
    return REQUESTS.percent.occur_in(proposed.request.words) and not used


def qualifier_unused(proposed: Proposed) -> Refusal | bool:
    """ "The lava lamp" is not whichever lamp is nearest, nor "the banquet hall" the hall."""
    words = proposed.request.words
    for mention in proposed.named:
        qualified = mention.start - 1 in proposed.request.strange and NAMING.determiner.end(words[: mention.start - 1])
        if qualified and stem(mention.handle.split()[0]) in NAMING.ends_many_names:
            return Refusal(Reason.NO_SUCH_THING, (" ".join(words[mention.start - 1 : mention.end]),))
    return False


def name_unused(proposed: Proposed) -> Refusal | bool:
    """A room or a lamp was named, and would be swept up in a change to the whole home."""
    if not any(Spot.ALL in clause.places for clause in proposed.clauses):
        return False
    return next((_not_followed(m) for m in proposed.form.mentions.values() if m not in proposed.named), False)


def kept_unasked(proposed: Proposed) -> bool:
    """A place is spared although no word says so, which means that it was the one to change."""
    return any(clause.keep for clause in proposed.clauses) and not REQUESTS.limiting.occur_in(proposed.request.words)


def _not_followed(mention: Mention) -> Refusal:
    return Refusal(Reason.NOT_FOLLOWED, (mention.handle,))


def _left_over(wordings: Phrases, proposed: Proposed) -> Refusal | bool:
    request = proposed.request
    for found in wordings.find_all(skeleton(request.words, request.tokens, request.mentions)):
        start = len(found.before.split())
        end = start + len(found.words.split())
        kept = (m for clause in proposed.clauses if clause.keep for m in each(Mention, clause.places))
        if not any(start <= mention.start < end for mention in kept):
            return Refusal(Reason.NOT_FOLLOWED, (" ".join(request.words[start:end]),))
    return False


def _moved(proposed: Proposed) -> set[str]:
    meaning = proposed.meaning
    return meaning.moved_in(proposed.request.situation.home) if isinstance(meaning, Act) else set()


UNUSED_WORDS = (
    exception_unused,
    sleeper_unused,
    selection_unused,
    one_of_several,
    rest_unused,
    colour_unused,
    likeness_unused,
    negation_unused,
    level_unused,
    qualifier_unused,
    name_unused,
    kept_unasked,
)
