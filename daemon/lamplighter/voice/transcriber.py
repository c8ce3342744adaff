"""Speech to words with faster-whisper, on a window cut to the request instead of the usual 30 seconds."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.transcribe import get_suppressed_tokens

from lamplighter.voice.heard import Heard
from lamplighter.voice.listener import Hints
from lamplighter.voice.pcm import RATE, Samples, silence
from lamplighter.voice.rivals import Step, chance_of_more, words_of
from lamplighter.voice.runtime import loading
from lamplighter.voice.transcripts import repeats_itself
from lamplighter_models.manifest import model_named

LONG_WINDOW_SECONDS = 10  # below this stock Whisper repeats itself
FULL_WINDOW_SECONDS = 30
SILENCE_IN_WINDOW_SECONDS = 4
TUNED_SECONDS, TUNED_SILENCE_SECONDS = 6.5, 0.55  # our adapter was taught on speech this short, with this after it
COLUMNS_PER_SECOND = 100
QUICK_PROMPT_TOKENS, FULL_PROMPT_TOKENS = 84, 170
TOKENS_PER_SECOND = 7  # more than anyone says
LEAST_LOG_PROBABILITY = -1.5
MOST_NO_SPEECH = 0.8
LEAST_CHANCE = 0.002
LIKELY_MORE = 0.25

IsFaint = Callable[[float, float], bool]  # whether the sound between two times, in seconds, could be another voice


def levelled(samples: Samples) -> Samples:
    samples = samples - samples.mean()
    return np.asarray(samples * 0.7 / (np.abs(samples).max() or 1), np.float32)


def _long_window(seconds: float) -> int:
    return max(LONG_WINDOW_SECONDS, int(seconds) + SILENCE_IN_WINDOW_SECONDS)


class Transcriber:
    def __init__(
        self, name: str, folder: Path, threads: int, prompt_tokens: int = QUICK_PROMPT_TOKENS, workers: int = 1
    ) -> None:
        self._is_tuned = model_named(name).adapter is not None
        self._prompt_tokens = prompt_tokens
        with loading(name, folder) as path:
            self._whisper = WhisperModel(
                str(path), device="cpu", compute_type="int8", cpu_threads=threads, num_workers=workers
            )
            multilingual = self._whisper.model.is_multilingual
            self._tokenizer = Tokenizer(self._whisper.hf_tokenizer, multilingual, task="transcribe", language="en")
            self._suppressed = list(get_suppressed_tokens(self._tokenizer, [-1]))
            self._piece = lru_cache(4096)(lambda token: self._tokenizer.decode([token]))
            self.encode(silence(0.1), self._window(0.1))  # the first run is slow

    def transcribe(self, samples: Samples, hints: Hints, is_faint: IsFaint | None = None) -> Heard:
        """With no words if none were said."""
        if not (samples := levelled(samples)).any():
            return Heard()
        seconds = len(samples) / RATE
        result = self.decode(encoded := self.encode(samples, self._window(seconds)), self.prompt(hints), seconds)
        result = result or self.decode(encoded := self.encode(samples, 2 * _long_window(seconds)), [], seconds)
        if not result or result.scores[0] < LEAST_LOG_PROBABILITY or result.no_speech_prob > MOST_NO_SPEECH:
            return Heard()
        tokens, chances = result.sequences_ids[0], [self._chances(logits) for logits in result.logits[0]]
        steps = [Step(piece, chance) for piece, chance in zip(self._pieces(tokens), chances, strict=False)]
        if is_faint and tokens:
            spans = self._spans(encoded, tokens, seconds)
            steps = [replace(step, faint=is_faint(*span)) for step, span in zip(steps, spans, strict=True)]
        return Heard(tuple(words_of(steps, hints.vocabulary)), cut=chance_of_more(steps, chances[-1]) > LIKELY_MORE)

    def prompt(self, hints: Hints) -> list[int]:
        """As many names as there is room for, and then the examples."""
        examples = self._tokens(f". {hints.examples}")[-self._prompt_tokens :] if hints.examples else []
        names: list[int] = []
        for name in hints.names:
            encoded = self._tokens(f"{',' if names else ''} {name}")
            if len(names) + len(encoded) + len(examples) <= self._prompt_tokens:
                names += encoded
        return names + examples if names else examples[1:]

    def _window(self, seconds: float) -> float:
        return seconds + TUNED_SILENCE_SECONDS if self._is_tuned and seconds < TUNED_SECONDS else _long_window(seconds)

    def _tokens(self, text: str) -> list[int]:
        # A name that spells one of Whisper's control tokens must not become one.
        return [token for token in self._tokenizer.encode(text) if token < self._tokenizer.eot]

    def _pieces(self, tokens: list[int]) -> list[str]:
        """An accented letter can take two tokens, and is given to the second."""
        texts = [self._tokenizer.decode(tokens[:count]).rstrip("\ufffd") for count in range(len(tokens) + 1)]
        return [texts[index + 1][len(texts[index]) :] for index in range(len(tokens))]

    def features(self, samples: Samples) -> Any:
        """Its last columns are of silence."""
        return self._whisper.feature_extractor(samples, padding=800)

    def start(self, prompt: list[int]) -> list[int]:
        return list(self._whisper.get_prompt(self._tokenizer, prompt, without_timestamps=True))

    def encode(self, samples: Samples, window_seconds: float) -> Any:
        columns = round(COLUMNS_PER_SECOND * min(window_seconds, FULL_WINDOW_SECONDS))
        # Past the sound every column is the same, so it is copied instead of computed.
        features = self.features(samples)[:, :columns]
        return self._whisper.encode(np.pad(features, ((0, 0), (0, columns - features.shape[1])), mode="edge"))

    def decode(self, encoded: Any, prompt: list[int], seconds: float) -> Any:
        """None if it runs away."""
        start = self.start(prompt)
        most_tokens = 10 + round(TOKENS_PER_SECOND * seconds)
        (result,) = self._whisper.model.generate(
            encoded,
            [start],
            beam_size=1,
            max_length=max(2 * most_tokens, len(start) + most_tokens),  # CTranslate2 writes half of this at most
            return_scores=True,
            return_logits_vocab=True,
            return_no_speech_prob=True,
            suppress_tokens=self._suppressed,
        )
        tokens = result.sequences_ids[0]
        return None if len(tokens) >= most_tokens - 1 or repeats_itself(self._tokenizer.decode(tokens)) else result

    def _chances(self, logits: Any) -> dict[str, float]:
        scores = np.asarray(logits).ravel()
        likely = np.flatnonzero(scores > scores.max() - 12)  # the rest add next to nothing
        chances = np.exp(scores[likely] - scores.max())
        chances /= chances.sum()
        kept = chances > LEAST_CHANCE
        return dict(zip(map(self._piece, likely[kept].tolist()), chances[kept].tolist(), strict=True))

    def _spans(self, encoded: Any, tokens: list[int], seconds: float) -> list[tuple[float, float]]:
        """When each token begins and ends, by where Whisper looked while writing it."""
        columns = round(seconds * COLUMNS_PER_SECOND)
        (aligned,) = self._whisper.model.align(encoded, self._tokenizer.sot_sequence, [tokens], columns)
        starts = {token: 2 * step / COLUMNS_PER_SECOND for token, step in reversed(aligned.alignments)}
        return [(starts.get(index, seconds), starts.get(index + 1, seconds)) for index in range(len(tokens))]
