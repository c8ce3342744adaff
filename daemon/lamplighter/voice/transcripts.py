"""Tells a request from what Whisper writes around it, or in place of it."""

from __future__ import annotations

import re
from dataclasses import replace
from itertools import dropwhile

from jellyfish import metaphone
from rapidfuzz import fuzz

from lamplighter.voice.heard import Words, written


def _set_of(listed: str) -> frozenset[str]:
    return frozenset(phrase.strip() for phrase in listed.split(","))


WORD = re.compile(r"\w+(?:['\u2019]\w+)*")
FILLER = _set_of("uh, um, umm, uhm, er, erm, ah, oh, hm, hmm, mm, mmm, eh, hey, beep, ding")
PHANTOMS = _set_of("you, thank you, thanks for watching, thank you for watching, bye, the end")  # made of breath
LINKS = _set_of(
    "and, but, except, excluding, apart, besides, also, plus, then, not, no, only, just, actually, instead, in, on, "
    "off, up, down, to, at, for, of, by, over, from, with, without, until, till, when, whenever, if, after, "
    "before, every"
)
ARTICLES = _set_of("the, a, an, my, all")
REMARKS = _set_of(
    "thanks, thank, cheers, please, okay, ok, yes, yeah, right, alright, good, great, nice, perfect, lovely, cool, "
    "wow, awesome, there, that's, better, so, well, what, hello, hi, i, it's, you"
)
VERDICTS = _set_of("yes, yeah, yep, sure, okay, ok, no, nope, cancel, never, forget, nothing, stop")
HUSHES = _set_of("stop, quiet, enough, shush, hush, shut")
AROUND_A_HUSH = _set_of("please, okay, ok, now, it, that's, be, up, talking")
WORDS_BEFORE_WAKE_WORD = 5
ALIKE = 70


def words(text: str) -> list[str]:
    return WORD.findall(text.lower())


def repeats_itself(text: str) -> bool:
    """A word or two three times running, or a longer phrase twice."""
    spaced = " ".join(words(text)) + " "
    return bool(re.search(r"\b((?:\S+ ){1,2})\1\1|\b((?:\S+ ){3,})\2", spaced))


def echoes(text: str, source: str) -> bool:
    """Whether the text is a stretch of `source`."""
    return f" {' '.join(words(text))} " in f" {' '.join(words(source))} "


def after_wake_word(heard: Words, wake_phrase: str) -> Words | None:
    """What follows the wake word, however that was spelled. None if it is not among the first words."""
    spellings = [
        ("".join(words(written(heard[start:end]))), end)
        for end in range(1, min(len(heard), WORDS_BEFORE_WAKE_WORD) + 1)
        for start in range(max(0, end - 2), end)  # "a Lexa"
    ]
    likeness, end = max(((_likeness(word, wake_phrase), -end) for word, end in spellings), default=(0, 0))
    return heard[-end:] if likeness >= ALIKE else None


def mentions(text: str, wake_phrase: str) -> bool:
    return any(_likeness(word, wake_phrase) >= ALIKE for word in words(text))


def tidy(heard: Words, wake_phrase: str) -> Words:
    """Without the filler before it. Empty if nothing else was said."""
    skipped = FILLER | set(words(wake_phrase))
    request = tuple(dropwhile(lambda word: skipped.issuperset(words(word.text)), heard))
    if " ".join(words(written(request))) in PHANTOMS:
        return ()
    # The two sound the same, and missing an exception moves what should have stayed.
    return tuple(replace(word, text=re.sub(r"\b[Aa]ccept\b", "except", word.text)) for word in request)


def continues(text: str) -> bool:
    """Whether these words can be the rest of a sentence, rather than talk that happens to follow it."""
    said = words(text)
    if not said or said[0] in REMARKS:
        return False
    return said[0] in LINKS or said[0].isdigit() or len(said) <= (4 if said[0] in ARTICLES else 2)


def is_verdict(text: str) -> bool:
    return not VERDICTS.isdisjoint(words(text)[:1])


def is_hush(text: str) -> bool:
    said = set(words(text)) - AROUND_A_HUSH
    return bool(said) and said <= HUSHES


def joined(first: Words, rest: Words) -> Words:
    last, following = first[-1], rest[0]
    seam = replace(last, text=last.text.rstrip(".?!,")), replace(following, text=following.text.lower())
    return (*first[:-1], *seam, *rest[1:])


def _likeness(word: str, wake_phrase: str) -> float:
    word, name = word.lower(), wake_phrase.lower().split()[-1]
    return max(fuzz.ratio(word, name), fuzz.ratio(metaphone(word), metaphone(name)) - 10)
