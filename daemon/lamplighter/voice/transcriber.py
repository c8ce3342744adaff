"""Speech to words with Whisper, on a window cut to the request instead of the usual 30 seconds."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import prod
from pathlib import Path
from typing import Any

import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.transcribe import get_suppressed_tokens

from lamplighter.voice.decoder import Decoder, Decoding, Floats, Tokens
from lamplighter.voice.grammar import NOWHERE, Place, kind_ending_at
from lamplighter.voice.heard import Heard, Sentence, Word
from lamplighter.voice.pcm import RATE, Samples, silence
from lamplighter.voice.runtime import loading
from lamplighter.voice.search import Free, search
from lamplighter.voice.transcripts import repeats_itself
from lamplighter.voice.vocabulary import Vocabulary
from lamplighter_models.manifest import model_named

LONG_WINDOW_SECONDS = 10  # below this stock Whisper repeats itself
SHORTEST_WINDOW_SECONDS = 3  # and below this it does so with our adapter too
FULL_WINDOW_SECONDS = 30
SILENCE_IN_WINDOW_SECONDS = 4
TUNED_SECONDS, TUNED_SILENCE_SECONDS = 6.5, 0.55  # our adapter was taught on speech this short, with this after it
COLUMNS_PER_SECOND = 100
PROMPT_TOKENS = 48
TOKENS_PER_SECOND = 7  # more than anyone says
LEAST_LOG_PROBABILITY = -1.5  # for each token
MOST_NO_SPEECH = 0.8


def levelled(samples: Samples) -> Samples:
    samples = samples - samples.mean()
    return np.asarray(samples * 0.7 / (np.abs(samples).max() or 1), np.float32)


def _long_window(seconds: float) -> int:
    return max(LONG_WINDOW_SECONDS, int(seconds) + SILENCE_IN_WINDOW_SECONDS)


class Transcriber:
    """Keeps nothing of a request, so any number of threads may share one."""

    def __init__(self, name: str, folder: Path, threads: int) -> None:
        self._is_tuned = model_named(name).adapter is not None
        with loading(name, folder) as path:
            self._whisper = WhisperModel(str(path), device="cpu", compute_type="int8", cpu_threads=threads)
            multilingual = self._whisper.model.is_multilingual
            self._tokenizer = Tokenizer(self._whisper.hf_tokenizer, multilingual, task="transcribe", language="en")
            self._suppressed = [t for t in get_suppressed_tokens(self._tokenizer, [-1]) if t < self._tokenizer.eot]
            self._decoder = Decoder(path, threads)
            self._vocabulary = Vocabulary([self._tokenizer.decode([token]) for token in range(self._tokenizer.eot)])
            self.encode(silence(0.1), self._window(0.1))  # the first run is slow

    def transcribe(
        self, samples: Samples, names: Sequence[str] = (), expected: Place = NOWHERE, opening: str = ""
    ) -> Heard:
        """With no words if none were said.

        Whisper is shown the `names`, so that it spells them as the home does. The sound is known to begin with
        `opening`, which is left out of what is heard.
        """
        if not (samples := levelled(samples)).any():
            return Heard()
        seconds = len(samples) / RATE
        window = self._window(seconds)
        heard = self.decode(self.encode(samples, window), seconds, names, expected, opening)
        if heard is None:
            heard = self.decode(self.encode(samples, 2 * window), seconds, (), expected, opening)
        return heard or Heard()

    def prompt(self, names: Sequence[str]) -> list[int]:
        """As many names as there is room for."""
        tokens: list[int] = []
        for name in names[:PROMPT_TOKENS]:
            spelt = [token for word in name.split()[:PROMPT_TOKENS] for token in self._as_in_a_sentence(word)]
            if len(more := tokens + self.tokens("," if tokens else "") + spelt) < PROMPT_TOKENS:
                tokens = more
        return tokens + self.tokens(".") if tokens else []

    def tokens(self, text: str) -> list[int]:
        # A name that spells one of Whisper's control tokens must not become one.
        return [token for token in self._tokenizer.encode(text) if token < self._tokenizer.eot]

    def features(self, samples: Samples) -> Any:
        """Its last columns are of silence."""
        return self._whisper.feature_extractor(samples, padding=800)

    def start(self, names: Sequence[str]) -> Tokens:
        return tuple(self._whisper.get_prompt(self._tokenizer, self.prompt(names), without_timestamps=True))

    def encode(self, samples: Samples, window_seconds: float) -> Floats:
        columns = round(COLUMNS_PER_SECOND * min(window_seconds, FULL_WINDOW_SECONDS))
        # Past the sound every column is the same, so it is copied instead of computed.
        features = self.features(samples)[:, :columns]
        encoded = self._whisper.encode(np.pad(features, ((0, 0), (0, columns - features.shape[1])), mode="edge"))
        return np.asarray(np.array(encoded)[0], np.float32)

    def decode(
        self, encoded: Floats, seconds: float, names: Sequence[str], expected: Place, opening: str
    ) -> Heard | None:
        """None if it runs away."""
        decoding, start = Decoding(self._decoder, encoded), self.start(names)
        opened = self.tokens(f" {opening}" if opening else "")
        begun = (*start, *opened)
        at_the_start, first = decoding.logits_after([start[: start.index(self._tokenizer.sot) + 1], begun])
        if _softmax(at_the_start)[self._tokenizer.no_speech] > MOST_NO_SPEECH:
            return Heard()

        def chances_after(branches: Sequence[Tokens]) -> Floats:
            logits = decoding.logits_after([begun + one for one in branches]) if branches[0] else first[None]
            logits[:, self._suppressed] = -np.inf
            return _softmax(logits[:, : self._vocabulary.end + 1])

        most_tokens = 10 + round(TOKENS_PER_SECOND * seconds)
        free, found = search(chances_after, self._vocabulary, expected, tuple(opened), most_tokens)
        if not free.has_ended or repeats_itself(self._text(free.tokens)):
            return None
        if free.score < LEAST_LOG_PROBABILITY * (len(free.tokens) + 1) and not found:
            return Heard()
        sentences = (Sentence(self._text(one.tokens), one.score, kind_ending_at(one.place) or "") for one in found)
        return Heard(tuple(self._words(free)), free.score, tuple(sentences))

    def _as_in_a_sentence(self, word: str) -> list[int]:
        """Shown "Kitchen", Whisper writes every word as a title, and hears worse. "Kathryn" keeps its capital."""
        return min(self.tokens(f" {word.lower()}"), self.tokens(f" {word}"), key=len)

    def _window(self, seconds: float) -> float:
        if self._is_tuned and seconds < TUNED_SECONDS:
            return max(SHORTEST_WINDOW_SECONDS, seconds + TUNED_SILENCE_SECONDS)
        return _long_window(seconds)

    def _text(self, tokens: Tokens) -> str:
        return str(self._tokenizer.decode(list(tokens))).lstrip(" .,?!-:").rstrip(" ,-:")

    def _words(self, free: Free) -> Iterator[Word]:
        starts = [index for index, token in enumerate(free.tokens) if not index or self._vocabulary.is_spaced[token]]
        for start, end in zip(starts, [*starts[1:], len(free.tokens)], strict=False):
            text = str(self._tokenizer.decode(list(free.tokens[start:end]))).strip()
            if text and (start or any(map(str.isalnum, text))):  # not the comma after the opening
                yield Word(text, prod(free.sureness[start:end]))


def _softmax(logits: Floats) -> Floats:
    chances = np.exp(logits - logits.max(axis=-1, keepdims=True))
    chances /= chances.sum(axis=-1, keepdims=True)
    return np.asarray(chances)
