"""The sentences that a hearing may have been, each with its probability."""

from __future__ import annotations

import re
from heapq import nlargest
from operator import itemgetter

from lamplighter.language.english import load
from lamplighter.language.text import words_of
from lamplighter.understanding.grammar.tokens import Role, Spot
from lamplighter.understanding.grammar.vocabulary import for_commands
from lamplighter.voice.heard import Word, Words

MOST_WORDINGS = 24
LEAST_SHARE = 0.004  # of the likeliest
CAUTION = 0.85  # Whisper is too sure of itself, so each probability is raised to this power
FRAMING_DOUBT = 0.1  # whatever else stood in the place of "the" or "turn" seldom changes what is asked
SOUND_ALIKE, SOUND_ALIKE_IN_NOISE = 0.02, 0.08
STUTTER = re.compile(r"\b(\w+) \1\b", re.IGNORECASE)

Wording = tuple[str, float]


def wordings(words: Words, in_noise: bool, most: int = MOST_WORDINGS) -> list[Wording]:
    """Likeliest first. What their sum leaves to 1 is the chance that it was none of them."""
    found: list[Wording] = [("", 1.0)]
    for word in words:
        longer = [(f"{text} {option}", chance * own) for option, own in _options(word) for text, chance in found]
        found = nlargest(most, longer, key=itemgetter(1))
    # A rival that is only the next word, heard early, makes no sentence.
    found[1:] = [one for one in found[1:] if one[1] >= LEAST_SHARE * found[0][1] and not STUTTER.search(one[0])]
    chances = {text.strip(): chance for text, chance in found}
    (best, chance), share = next(iter(chances.items())), SOUND_ALIKE_IN_NOISE if in_noise else SOUND_ALIKE
    for heard, other in load("misheard")["sounds_like"].items():
        if (alike := re.sub(rf"\b{heard}\b", other, best, count=1, flags=re.IGNORECASE)) != best:
            chances[alike] = chances.get(alike, 0) + share * chance
    return list(chances.items())


def _options(word: Word) -> list[Wording]:
    after = re.sub(r".*?(?=[%,.?!]*$)", "", word.text, count=1)
    options = [(word.text, word.sureness), *((rival + after, chance) for rival, chance in word.rivals)]
    unknown = max(0, 1 - sum(chance for _, chance in options))
    if _only_frames_a_request(max(options, key=itemgetter(1))[0]):
        unknown *= FRAMING_DOUBT
    total = unknown**CAUTION + sum(chance**CAUTION for _, chance in options)
    return [(option, chance**CAUTION / total) for option, chance in options]


def _only_frames_a_request(word: str) -> bool:
    role, sense = for_commands().get(words_of(word), (Role.UNKNOWN, None))
    return role in (Role.FILLER, Role.FRAME, Role.VERB) or sense is Spot.LIGHTS
