"""What a phrase sounds like: the words that come near it, and whether it would make a poor wake word."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache, cached_property
from pathlib import Path

from numpy.random import Generator
from piper.phonemize_espeak import EspeakPhonemizer
from rapidfuzz import fuzz, process
from tokenizers import Tokenizer

from lamplighter.understanding.grammar.vocabulary import everyday_words
from lamplighter.voice.transcripts import name_in
from lamplighter_models.catalog import locate

KNOWN_WORDS, COMMON_WORDS = 6000, 800
LEAST_SYLLABLES = 3
NEIGHBOURS = 25
TOO_ALIKE = 72  # a person could well say the word itself like that
VOWELS = re.compile("[aeiou\u00e6\u0250\u0251\u0252\u0254\u0259\u025a\u025b\u025c\u026a\u028a\u028c\u1d7b]+")
STRESS = re.compile("[\u02c8\u02cc\u02d0]")


class Phrase:
    def __init__(self, text: str, folder: Path) -> None:
        self.text, self.words = text, text.lower().split()
        # The embedder's vocabulary holds English words, the commonest first.
        ranks = Tokenizer.from_file(str(locate("minilm", folder) / "tokenizer.json")).get_vocab()
        self._known = [word for word in sorted(ranks, key=ranks.__getitem__) if re.fullmatch("[a-z]{2,}", word)]
        del self._known[KNOWN_WORDS:]
        phonemizer = EspeakPhonemizer()
        self._sound: Callable[[str], str] = cache(
            lambda word: STRESS.sub("", "".join(map("".join, phonemizer.phonemize("en-us", word))))
        )

    def warnings(self) -> list[str]:
        found = []
        if sum(len(VOWELS.findall(self._sound(word))) for word in self.words) < LEAST_SYLLABLES:
            found.append("That is short, so other words will sound like it. Three to five syllables work best.")
        if {*self._known[:COMMON_WORDS], *(everyday_words() & {*self._known})}.issuperset(name_in(self.text)):
            found.append("Those words are common in talk or in requests, so it will wake by mistake. Add a rarer one.")
        return found

    def near_miss(self, random: Generator) -> str:
        """With one word swapped for one that sounds like it, or for any word, or left out."""
        words, kind = list(self.words), random.random()
        index = -1 - int(random.integers(len(name_in(self.text))))  # "say lamplighter" may as well wake it
        swapped = str(random.choice(self._neighbours[index])) if kind < 0.6 else self._any_words(1, random)
        words[index] = "" if kind > 0.9 and len(words) > 1 else swapped
        return " ".join(words).strip()

    def other_talk(self, random: Generator) -> str:
        return self._any_words(int(random.integers(2, 5)), random)

    def _any_words(self, count: int, random: Generator) -> str:
        words = (self._known[int(len(self._known) * random.random() ** 2)] for _ in range(count))
        return " ".join("the" if self._is_too_alike(word) else word for word in words)

    def _is_too_alike(self, other: str) -> bool:
        return any(fuzz.ratio(self._sound(word), self._sound(other)) > TOO_ALIKE for word in name_in(self.text))

    @cached_property
    def _neighbours(self) -> list[list[str]]:
        sounds = {word: self._sound(word) for word in self._known if not self._is_too_alike(word)}
        nearest = (process.extract(self._sound(w), sounds, scorer=fuzz.ratio, limit=NEIGHBOURS) for w in self.words)
        return [[word for _, _, word in found] for found in nearest]
