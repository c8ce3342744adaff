"""Whether the model's proposal may move anything: how sure it was, and whether the words bear it out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from lamplighter.home.devices import Kind
from lamplighter.understanding.clauses import Clause
from lamplighter.understanding.form import KINDS, Answer, Proposal
from lamplighter.understanding.grounding import DETERMINERS, THEIRS, Mention
from lamplighter.understanding.hearing import Hearing
from lamplighter.understanding.names import GENERIC, stem
from lamplighter.understanding.wishes import at_odds, family

# The most probability that the model may give to declining, by how the words sound.
PLAIN_ORDER, LIKELY_REQUEST, REMARK = 0.5, 0.3, 0.2
LEAST_FIT = 0.45
LEAST_FIT_OF_A_FAR_LOOK = 0.85
LEAST_SURENESS = 0.55
LEAST_SURENESS_FOR_PLUGS = 0.8
NEAR, FAR = 0.5, 0.3  # a look's similarity to the request
SIMILES = frozenset({"like", "if", "though", "into"})


@dataclass(frozen=True)
class Trust:
    heard: Hearing
    similarity: Mapping[str, float]
    proposal: Proposal
    clauses: Sequence[Clause]

    @property
    def is_earned(self) -> bool:
        if self._contradicts_the_words or self._is_set_somewhere_unknown or self._breaks_off:
            return False
        proposal = self.proposal
        if any(device.kind is Kind.PLUG for mention in self._named for device in mention.devices):
            return self._asks and proposal.sureness >= LEAST_SURENESS_FOR_PLUGS and proposal.fit >= LEAST_FIT
        if self.heard.opens_with_a_verb:
            most_refusal = PLAIN_ORDER if self._named or self._nearness >= NEAR else LIKELY_REQUEST
        else:
            most_refusal = LIKELY_REQUEST if self._nearness >= FAR else REMARK
        return (
            proposal.refusal <= most_refusal
            and proposal.fit >= (LEAST_FIT_OF_A_FAR_LOOK if self._is_far_fetched else LEAST_FIT)
            and proposal.sureness >= LEAST_SURENESS * (1 - proposal.refusal)  # its sureness, given that it acts
        )

    @property
    def _wishes(self) -> list[str]:
        return [wish for clause in self.clauses for wish in clause.wishes]

    @property
    def _nearness(self) -> float:
        """Of the look that was chosen; with none, of the nearest."""
        chosen = [self.similarity.get(wish[1:], 0) for wish in self._wishes if family(wish) == "look"]
        return max(chosen or self.similarity.values(), default=0)

    @property
    def _named(self) -> list[Mention]:
        return [place for clause in self.clauses for place in clause.places if isinstance(place, Mention)]

    @property
    def _asks(self) -> bool:
        """ "The kettle is on its last legs" asks for nothing."""
        words = self.heard.words
        has_verb = any(token.role.endswith("verb") for token in self.heard.tokens)
        return has_verb or "please" in words or (words[-1] in ("on", "off") and words[-2:-1] not in (("is",), ("are",)))

    @property
    def _is_far_fetched(self) -> bool:
        """Colours or a look that nobody named, for words that are like no look's."""
        said = {token.value for token in self.heard.tokens}
        invented = any(family(w) in ("look", "colour") and w.removeprefix("=") not in said for w in self._wishes)
        return invented and not self.heard.opens_with_a_verb and self._nearness < FAR

    @property
    def _contradicts_the_words(self) -> bool:
        words, families = self.heard.words, set(map(family, self._wishes))
        half_talk = ("no", ("chat",)) in self.proposal.answer
        level_lost = "percent" in words and not any(wish.endswith("%") for wish in self._wishes)
        # What follows "play" is a title, whatever it says of lights.
        is_a_title = words[:1] == ("play",) and "and" not in words and not families & {"verb", "source"}
        muddled = any(at_odds(clause.wishes) for clause in self.clauses)
        return half_talk or level_lost or is_a_title or muddled or self._speaks_of_anothers_device

    @property
    def _is_set_somewhere_unknown(self) -> bool:
        """In "make it cozy in the orangery", the last word gave no wish, so it is a place."""
        words = self.heard.words
        placed = words[-3:-1] in (("in", "the"), ("in", "my"), ("in", "our")) and len(words) - 1 in self.heard.strange
        said = {*words[:-1], *(token.value for token in self.heard.tokens)}
        spelt_out = all(wish.removeprefix("=") in said for wish in self._wishes)
        return placed and spelt_out and self.heard.opens_with_a_verb and not self._named and SIMILES.isdisjoint(words)

    @property
    def _breaks_off(self) -> bool:
        """ "…and make the kitchen" never says what the kitchen should be."""
        last = [token for token in self.heard.tokens if token.role != "filler"][-2:]
        return len(last) == 2 and last[0].value in ("make", "set", "turn") and last[1].mention in self._named

    @property
    def _speaks_of_anothers_device(self) -> bool:
        """ "My brother keeps his thermostat at 26"."""
        devices = [t for t in self.heard.tokens if t.value in KINDS or (t.mention and not t.mention.is_lights)]
        return any(token.start and self.heard.words[token.start - 1] in THEIRS for token in devices)


def unknown_place(answer: Answer, heard: Hearing) -> str | None:
    """The name of a room that the home lacks, where the model fell back on a wider place."""
    words, tokens = heard.words, heard.tokens
    if not any(place in ("here", "it", "all") for place, _ in answer):
        return None
    if any(token.value == "here" and "here" in words[token.start : token.end] for token in tokens):
        return None
    for token in tokens:
        before, after = words[: token.start], words[token.end : token.end + 1]
        owned = bool(before) and before[-1].endswith("'s") and before[-1] not in ("it's", "let's", "that's")
        owned |= not THEIRS.isdisjoint(before[-1:])
        if SIMILES & set(before):
            break
        if token.role == "other_room" and (owned or DETERMINERS & set(before[-1:]) or GENERIC & set(map(stem, after))):
            return " ".join(words[token.start - owned : token.end])
        widened = token.value == "lights" and answer[0][0] == "all" and len(answer) == 1
        if (
            widened
            and "the" in before[-3:-1]
            and before[-1] != "the"
            and heard.strange & {token.start - 1, token.start - 2}
        ):
            return " ".join(words[token.start - 1 - (before[-2] != "the") : token.end])
        qualified = before[-2:-1] in (("the",), ("my",), ("our",)) and token.start - 1 in heard.strange
        if token.value == "here" and (owned or (qualified and before[-1] not in ("whole", "entire"))):
            return " ".join(words[token.start - 1 : token.end])
    return None
