"""Tells a request from what Whisper writes around it, or in place of it."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import replace
from itertools import dropwhile

from jellyfish import metaphone
from rapidfuzz import fuzz

from lamplighter.language.phrases import SPEECH
from lamplighter.language.text import normalise, respelled
from lamplighter.voice.heard import Words, written

WORD = re.compile(r"\w+(?:['\u2019]\w+)*")
WORDS_BEFORE_WAKE_WORD = 5
ALIKE = 70
SHORTEST_SHARE = 0.7  # of a name of several words: one of them alone is not the name


def words(text: str) -> list[str]:
    return WORD.findall(text.lower())


def repeats_itself(text: str) -> bool:
    """A word or two three times running, or a longer phrase twice."""
    spaced = " ".join(words(text)) + " "
    return bool(re.search(r"\b((?:\S+ ){1,2})\1\1|\b((?:\S+ ){3,})\2", spaced))


def echoes(text: str, source: str) -> bool:
    """Whether the text is a stretch of `source`."""
    return f" {' '.join(words(text))} " in f" {' '.join(words(source))} "


def name_in(wake_phrase: str) -> list[str]:
    """Its words without the greeting, which is often lost or misheard."""
    return list(dropwhile(SPEECH.greeting.words.__contains__, words(wake_phrase))) or words(wake_phrase)


def after_wake_word(heard: Words, wake_phrase: str, everyday: Collection[str] = ()) -> Words | None:
    """What follows the wake word, however that was spelled. None if it is not among the first words.

    `everyday` words stand for it only if they spell it exactly: "hall light" is no misheard "lamplighter".
    """
    name = name_in(wake_phrase)
    spellings = [
        (words(written(heard[start:end])), end)
        for end in range(1, min(len(heard), WORDS_BEFORE_WAKE_WORD + len(name) - 1) + 1)
        for start in range(max(0, end - len(name) - 1), end)  # "a Lexa"
    ]
    likeness, end = max(((_likeness(said, name, everyday), -end) for said, end in spellings), default=(0, 0))
    if likeness < ALIKE:
        return None
    rest, whole = heard[-end:], words(wake_phrase)
    return rest[len(whole) :] if words(written(rest[: len(whole)])) == whole else rest  # it may be said twice


def mentions(text: str, wake_phrase: str, everyday: Collection[str] = ()) -> bool:
    said, name = words(text), name_in(wake_phrase)
    runs = [said[start : start + count] for start in range(len(said)) for count in range(1, len(name) + 1)]
    return "".join(name) in "".join(said) or any(_likeness(run, name, everyday) >= ALIKE for run in runs)


def tidy(heard: Words, *, was_spoken: bool = False) -> Words:
    """Without the filler before it. Empty if nothing else was said. `was_spoken`: it was more than a breath."""
    skipped = SPEECH.filler.words
    request = tuple(dropwhile(lambda word: skipped.issuperset(words(word.text)), heard))
    said = words(written(request))
    if said in SPEECH.phantom and not (was_spoken and said in SPEECH.phantom_or_meant):
        return ()
    return tuple(replace(word, text=respelled(word.text, "heard")) for word in request)


def continues(text: str) -> bool:
    """Whether these words can be the rest of a sentence, rather than talk that happens to follow it."""
    return words(text) in SPEECH.going_on and not SPEECH.remark.open(words(text))


def is_verdict(text: str) -> bool:
    return SPEECH.verdict.open(words(text))


def is_hush(text: str) -> bool:
    said = [word for word in words(text) if word not in SPEECH.around_a_hush]
    return bool(said) and all(word in SPEECH.hush for word in said)


def to_a_bell(text: str) -> str | None:
    """What is obeyed with no wake word while a bell rings: nothing that could move a light."""
    said = normalise(text)
    return said if said in SPEECH.snooze else "stop" if is_hush(text) or said in SPEECH.stop_ringing else None


def may_be_stop(text: str) -> bool:
    return words(text) in SPEECH.left_of_stop


def joined(first: Words, rest: Words) -> Words:
    last, following = first[-1], rest[0]
    seam = replace(last, text=last.text.rstrip(".?!,")), replace(following, text=following.text.lower())
    return (*first[:-1], *seam, *rest[1:])


def _likeness(said: list[str], name: list[str], everyday: Collection[str]) -> float:
    word, wanted = "".join(said), "".join(name)
    if all(part in everyday for part in said) or len(word) < (len(name) > 1) * SHORTEST_SHARE * len(wanted):
        return 100 * (word == wanted)
    return max(fuzz.ratio(word, wanted), fuzz.ratio(metaphone(word), metaphone(wanted)) - 10)
