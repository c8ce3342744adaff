"""Cuts a request's limits out of it, wherever they stand. language/en/limits.yaml has their wordings."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from lamplighter.home import colour
from lamplighter.home.devices import Group, State
from lamplighter.home.showing import ByLevel, Selection, Showing, Unlike
from lamplighter.language.phrases import LIMITS, Found
from lamplighter.language.text import Phrase
from lamplighter.understanding.grammar.clause import is_own_wish
from lamplighter.understanding.grammar.tokens import Absent, Link, Role, Spot, Token
from lamplighter.understanding.grammar.vocabulary import ALIKE
from lamplighter.understanding.limits import Likeness, Limits
from lamplighter.understanding.names.mention import Mention
from lamplighter.understanding.wishes import DIRECTIONS, FollowUp, Power, Tint, Wish, each

EXCEPTING = ("exception", "first_exception")
SPARING = (*EXCEPTING, "sparing", "all_but", "no_lamp")
CHOOSING = ("unlike", "selection", "description", "the_others")
COPYING = ("likeness", "model")
KINDS = (*COPYING, *SPARING, "unwanted", *CHOOSING)
FACTORS = {"half": 0.5, "double": 2}


def skeleton(words: Phrase, tokens: Sequence[Token], mentions: Sequence[Mention]) -> Phrase:
    """The words, with marks in place of names and colours. Even a part of a name counts, since it may be spared."""
    spans = [(t.start, t.end, "%") for t in tokens if isinstance(t.sense, Tint)]
    spans += [(m.start, m.end, "@" if m.groups else "#") for m in mentions if not _is_outdone(m, tokens)]
    spans += [(t.start, t.end, "@" if t.sense is Absent.ROOM else "#") for t in tokens if isinstance(t.sense, Absent)]
    marked = list(words)
    for start, end, mark in spans:
        marked[start:end] = [mark, *"+" * (end - start - 1)]
    return tuple(marked)


def _is_outdone(mention: Mention, tokens: Sequence[Token]) -> bool:
    """Its words are better read as something else."""
    overlapping = (t for t in tokens if t.start < mention.end and mention.start < t.end)
    return any(t.sense is not None and t.mention is None for t in overlapping)


@dataclass(frozen=True)
class Cutter:
    words: Phrase
    tokens: Sequence[Token]
    mentions: Sequence[Mention]
    room: Group | None

    def cut(self) -> tuple[Phrase, Limits]:
        """What is left of the words, and what was cut."""
        marked, limits = skeleton(self.words, self.tokens, self.mentions), Limits()
        left: list[str | None] = list(self.words)
        for kind, found in _candidates(marked):
            span = _span_of(found)
            if (
                all(left[i] == self.words[i] for i in span)
                and (more := self._read(kind, found, span, limits)) is not None
            ):
                limits = more
                left[span.start : span.stop] = [ALIKE if kind in COPYING else None, *[None] * (len(span) - 1)]
                if kind == "likeness" and "lead" in found.slots:  # "match the hall to…": the verb goes too
                    left[len(found.before.split())] = None
                if kind in EXCEPTING and (pronoun := self._pronoun_after(span)):  # "…except the hall, and dim it"
                    name = " ".join(self.words[i] for i in self._places_in(span)[-1].span)
                    left[pronoun.start : pronoun.stop] = [f"the {name}", *[None] * (len(pronoun) - 1)]
        rest = " ".join(filter(None, left)).split()
        return tuple(LIMITS.rewrite("chosen", " ".join(rest)).split() if limits.only else rest), limits

    def _read(self, kind: str, found: Found, span: range, limits: Limits) -> Limits | None:
        """None if the words are no limit after all."""
        places, tints = self._places_in(span), each(Tint, (t.sense for t in self.tokens if t.start in span))
        match kind:
            case "model" if any(t.is_verb or is_own_wish(t.sense) for t in self.tokens if t.start in span):
                return None  # "turn off the hall and do the same upstairs" repeats an order
            case "likeness" | "model":
                has_a_subject = "tail" in found.slots or any(t.is_place for t in self.tokens if t.start < span.start)
                others = self._wishes_outside(span) - {Power.ON, FollowUp.SAME}
                copies = places and has_a_subject and not limits.like and others <= DIRECTIONS.keys()
                return replace(limits, like=_likeness(places[0], found, "level" if others else "")) if copies else None
            case "the_others" if limits.only:
                return limits
            case "unwanted":
                unwanted = (*limits.unwanted, *(tint.name for tint in tints))
                return None if self._corrects(span) else replace(limits, unwanted=unwanted)
            case _ if kind in CHOOSING:
                chooses = not limits.only and (kind != "description" or self._wishes_outside(span) - {Power.ON})
                return replace(limits, only=only) if chooses and (only := _selection(kind, found, tints)) else None
        if not self._spares(kind, span):
            return None
        is_exception = limits.is_exception or kind in (*EXCEPTING, "all_but")
        return replace(limits, spared=(*limits.spared, *places), is_exception=is_exception)

    def _spares(self, kind: str, span: range) -> bool:
        """Not if the rest goes on about that place: "keep the hall on at half", "…and dim it"."""
        before = [t for t in self.tokens if t.end <= span.start and not t.is_filler]
        after = [t for t in self.tokens if t.start >= span.stop and not t.is_filler]
        goes_on = any(token.sense is Spot.IT for token in after) and any(is_own_wish(token.sense) for token in after)
        if (kind not in EXCEPTING and goes_on) or (kind == "no_lamp" and _names_a_device(before)):
            return False
        if kind == "all_but" and not any(token.sense in (Spot.ALL, Spot.LIGHTS) or token.mention for token in before):
            return False
        awaits_its_wish = any(t.is_place for t in before) and not any(isinstance(t.sense, Wish) for t in before)
        return awaits_its_wish or not (after and after[0].is_wish)

    def _pronoun_after(self, span: range) -> range | None:
        """One that is given an order of its own, after an order that was complete."""
        is_complete = any(is_own_wish(t.sense) for t in self.tokens if t.end <= span.start) and self._places_in(span)
        if not (is_complete and (found := LIMITS.pronoun_order.find(self.words[span.stop :]))):
            return None
        end = span.stop + len(found.words.split())
        return range(end - len(found.slots["pronoun"].split()), end)

    def _corrects(self, span: range) -> bool:
        """ "Make it red, no, blue"."""
        said = [t for t in self.tokens if t.start <= span.start and not t.is_filler]
        is_a_mood = any(token.role in (Role.UNKNOWN, Role.LOOK) for token in said)
        return said[-1].sense is Link.CORRECTION and not is_a_mood

    def _wishes_outside(self, span: range) -> set[Wish]:
        return {t.sense for t in self.tokens if t.start not in span and isinstance(t.sense, Wish)}

    def _places_in(self, span: range) -> list[Mention]:
        """A room that the home lacks is a mention of nothing, and an appliance that it lacks is none."""
        places = [m for m in self.mentions if m.start in span and not _is_outdone(m, self.tokens)]
        for token in self.tokens:
            if token.start in span and token.sense in (Absent.ROOM, Spot.HERE):
                rooms = (self.room,) if token.sense is Spot.HERE and self.room else ()
                places.append(Mention(token.start, token.end, token.said, rooms))
        return places


def _candidates(marked: Phrase) -> Iterator[tuple[str, Found]]:
    return ((kind, found) for kind in KINDS for found in LIMITS[kind].find_all(marked))


def _span_of(found: Found) -> range:
    start, words = len(found.before.split()), found.words
    lead, tail = found.slots.get("lead", ""), found.slots.get("tail", "")
    kept = words[: words.index(lead) + len(lead)].split() if lead else []
    return range(start + len(kept), start + len(words.split()) - len(tail.split()))


def _names_a_device(tokens: Sequence[Token]) -> bool:
    return any(token.mention and token.mention.devices for token in tokens)


def _likeness(source: Mention, found: Found, implied: str) -> Likeness:
    aspect = found.slots.get("aspect", implied)
    return Likeness(source, aspect != "colour", aspect != "level", FACTORS.get(found.slots.get("times", ""), 1))


def _selection(kind: str, found: Found, tints: Sequence[Tint]) -> Selection | None:
    if "percent" in found.slots:
        return ByLevel.model_validate({key: found.slots[key] for key in ByLevel.model_fields})
    if "state" not in found.slots:
        return None
    showing = _showing(found.slots["state"], tints)
    return Unlike(unlike=showing) if kind in ("unlike", "the_others") else showing


def _showing(state: str, tints: Sequence[Tint]) -> Showing:
    if state != "tinted":
        return Showing(state)
    if tints[0].name == Showing.WHITE:
        return Showing.WHITE
    named = colour.white(tints[0].kelvin) if tints[0].kelvin else colour.named(tints[0].name.removesuffix(" white"))
    return Showing(colour.colour_name(State(kelvin=named.kelvin, xy=named.xy)) or Showing.WHITE)
