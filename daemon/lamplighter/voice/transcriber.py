"""Speech to text with faster-whisper, on a window cut to the request instead of the usual 30 seconds."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer
from faster_whisper.transcribe import get_suppressed_tokens

from lamplighter.voice.listener import Hints
from lamplighter.voice.pcm import RATE, Samples, silence
from lamplighter.voice.runtime import loading
from lamplighter.voice.transcripts import echoes, repeats_itself

SHORTEST_WINDOW_SECONDS = 10  # below this Whisper repeats itself
FULL_WINDOW_SECONDS = 30
SILENCE_IN_WINDOW_SECONDS = 4
NAME_TOKENS = 48
TOKENS_PER_SECOND = 7  # more than anyone says
LEAST_LOG_PROBABILITY = -1.1
SURE_LOG_PROBABILITY = -0.45
MOST_NO_SPEECH = 0.8


@dataclass(frozen=True)
class Decoding:
    text: str
    log_probability: float  # for each token
    no_speech: float
    runaway: bool


class Transcriber:
    def __init__(self, name: str, folder: Path, threads: int) -> None:
        # Whisper tiny breaks down on any window but the one that it was trained on.
        self._shortest_window = FULL_WINDOW_SECONDS if "tiny" in name else SHORTEST_WINDOW_SECONDS
        with loading(name, folder) as path:
            self._whisper = WhisperModel(str(path), device="cpu", compute_type="int8", cpu_threads=threads)
            multilingual = self._whisper.model.is_multilingual
            self._tokenizer = Tokenizer(self._whisper.hf_tokenizer, multilingual, task="transcribe", language="en")
            self._suppressed = list(get_suppressed_tokens(self._tokenizer, [-1]))
            self._decode(silence(0.1), [], self._shortest_window)  # the first run is slow

    def transcribe(self, samples: Samples, hints: Hints) -> str:
        """Empty if no words were said."""
        samples = samples - samples.mean()
        peak = float(np.abs(samples).max())
        if peak == 0:
            return ""
        samples *= 0.7 / peak
        prompt = self.prompt(hints)
        window = max(self._shortest_window, len(samples) // RATE + SILENCE_IN_WINDOW_SECONDS)
        heard = self._decode(samples, prompt, window)
        if heard.runaway:
            heard = self._decode(samples, [], 2 * window)
        elif self._copied(heard, prompt):
            heard = self._decode(samples, [], window)
        doubtful = heard.log_probability < LEAST_LOG_PROBABILITY or heard.no_speech > MOST_NO_SPEECH
        return "" if heard.runaway or doubtful else heard.text

    def prompt(self, hints: Hints) -> list[int]:
        tokens: list[int] = []
        for name in hints.names:
            encoded = self._encode(f" {name},")
            if len(tokens) + len(encoded) <= NAME_TOKENS:
                tokens += encoded
        if tokens:
            tokens[-1:] = self._encode(".")
        return tokens + (self._encode(f" {hints.examples}") if hints.examples else [])

    def _copied(self, heard: Decoding, prompt: list[int]) -> bool:
        """Given sound that it cannot make out, Whisper tends to write a piece of its prompt."""
        unsure = heard.log_probability < SURE_LOG_PROBABILITY
        return echoes(heard.text, self._tokenizer.decode(prompt), least_words=1 if unsure else 5)

    def _encode(self, text: str) -> list[int]:
        # A name that spells one of Whisper's control tokens must not become one.
        return [token for token in self._tokenizer.encode(text) if token < self._tokenizer.eot]

    def _decode(self, samples: Samples, prompt: list[int], window_seconds: int) -> Decoding:
        columns = 100 * min(window_seconds, FULL_WINDOW_SECONDS)
        # Past the sound every column is the same, so it is copied instead of computed.
        features = self._whisper.feature_extractor(samples, padding=800)[:, :columns]
        features = np.pad(features, ((0, 0), (0, columns - features.shape[1])), mode="edge")
        start = self._whisper.get_prompt(self._tokenizer, prompt, without_timestamps=True)
        most_tokens = 10 + round(TOKENS_PER_SECOND * len(samples) / RATE)
        (result,) = self._whisper.model.generate(
            self._whisper.encode(features),
            [start],
            beam_size=1,
            max_length=max(2 * most_tokens, len(start) + most_tokens),  # CTranslate2 writes half of this at most
            return_scores=True,
            return_no_speech_prob=True,
            suppress_tokens=self._suppressed,
        )
        tokens = result.sequences_ids[0]
        text = self._tokenizer.decode(tokens).strip()
        runaway = len(tokens) >= most_tokens - 1 or repeats_itself(text)
        return Decoding(text, result.scores[0], result.no_speech_prob, runaway)
