"""Finds the speaker's own words among those of other voices, by level, pause and grammar."""

from __future__ import annotations

from dataclasses import dataclass

from lamplighter.dialogue.spoken.readings import Reading
from lamplighter.dialogue.spoken.wordings import wordings
from lamplighter.understanding.grammar.tokens import Link
from lamplighter.understanding.meaning import Question, Undo
from lamplighter.understanding.situation import Situation
from lamplighter.voice.heard import Words, written
from lamplighter.voice.transcripts import continues

WORDINGS_TRIED = 3
MOST_SPANS = 30
FAINT_SHARE = 0.6  # of a stretch of words that is another voice's


@dataclass(frozen=True)
class Trimmed:
    words: Words
    cut: bool = False  # what was dropped may have been the speaker's, going on with the sentence


def own_words(words: Words, situation: Situation) -> Trimmed:
    """The longest stretch that is a request, less any faint ending that would add a target."""
    starts = [i for i in range(len(words)) if not i or _is_faint(words[:i]) or _ends_a_sentence(words[:i])]
    ends = [i for i in range(len(words), 0, -1) if _is_faint(words[i:]) or _ends_a_sentence(words[:i])]
    spans = sorted(((a, b) for a in starts for b in {len(words), *ends} if a < b), key=lambda s: s[0] - s[1])
    for start, end in spans[:MOST_SPANS] if len(spans) > 1 else ():
        if not (whole := _request_in(words[start:end], situation)) or not _may_drop(words, start, end, situation):
            continue
        for shorter in (i for i in ends if start < i < end and all(word.faint for word in words[i:end])):
            if (part := _request_in(words[start:shorter], situation)) and frozenset() < part.devices < whole.devices:
                return Trimmed(words[start:shorter])
        return Trimmed(words[start:end], cut=end < len(words) and _goes_on(words, end))
    # Free wording has no grammar to go by.
    end = min((i for i in ends if _is_faint(words[i:]) and _ends_a_sentence(words[:i])), default=len(words))
    return Trimmed(words[:end])


def _request_in(words: Words, situation: Situation) -> Reading | None:
    readings = (Reading.of(text, situation) for text, _ in wordings(words, in_noise=False, most=WORDINGS_TRIED))
    return next((r for r in readings if r.steps or isinstance(r.plain, Question | Undo)), None)


def _may_drop(words: Words, start: int, end: int, situation: Situation) -> bool:
    """Not loud words that speak of this home, nor any that could limit the request."""
    for dropped in (words[:start], words[end:]):
        tokens = Reading.of(written(dropped), situation).tokens
        named = any(token.mention and not token.mention.weak for token in tokens)
        limits = any(token.sense in (Link.EXCEPT, Link.KEEP, Link.DONT, Link.BUT) for token in tokens)
        if named and (limits or not _is_faint(dropped)):
            return False
    return True


def _goes_on(words: Words, end: int) -> bool:
    return not _ends_a_sentence(words[:end]) and continues(written(words[end:]))


def _is_faint(words: Words) -> bool:
    return bool(words) and sum(word.faint for word in words) >= FAINT_SHARE * len(words)


def _ends_a_sentence(words: Words) -> bool:
    """Whisper's full stop marks a pause, or a change of voice."""
    return words[-1].text.endswith((".", "?", "!"))
