"""The pipeline that a person would build from the same packages, with their defaults."""

from __future__ import annotations

import json
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import phue
from faster_whisper import WhisperModel
from llama_cpp import Llama

from lamplighter.config import Models
from lamplighter.hue.simulator import SimulatedBridge
from lamplighter.voice.pcm import Samples
from lamplighter.voice.runtime import thread_count
from lamplighter_models.catalog import locate
from lamplighter_models.fetch import fetch

LLM = "smollm2-1.7b"
INSTRUCTION = (
    "You control Philips Hue lights. Given their current state and a request, "
    "answer with one JSON object and nothing else: the new Hue state to set on the lights."
)


@dataclass(frozen=True)
class Timed:
    text: str
    stages: dict[str, float]  # milliseconds


class StockEar:
    def __init__(self, models: Models) -> None:
        path = locate("whisper-base", models.folder)
        self._whisper = WhisperModel(str(path), device="cpu", compute_type="int8", cpu_threads=thread_count(models))

    def transcribe(self, speech: Samples) -> Timed:
        started = time.perf_counter()
        text = "".join(segment.text for segment in self._whisper.transcribe(speech)[0])
        return Timed(text.strip(), {"transcribe": (time.perf_counter() - started) * 1000})


class StockPipeline:
    def __init__(self, models: Models, bridge: SimulatedBridge, room: str, folder: Path) -> None:
        fetch([LLM], models.folder)
        threads = thread_count(models)
        self._ear = StockEar(models)
        path = str(locate(LLM, models.folder))
        self._llm = Llama(path, n_ctx=2048, n_threads=threads, n_threads_batch=threads, verbose=False)
        self._hue = phue.Bridge(bridge.url.removeprefix("http://"), bridge.key, str(folder / "phue.json"))
        self._lights = self._hue.get_group(room, "lights")

    def run(self, speech: Samples) -> Timed:
        heard = self._ear.transcribe(speech)
        started = time.perf_counter()
        lights = self._hue.get_light()
        state = {lights[number]["name"]: lights[number]["state"] for number in self._lights}
        read = time.perf_counter()
        completion = self._llm.create_chat_completion(
            [
                {"role": "system", "content": INSTRUCTION},
                {"role": "user", "content": f"State: {json.dumps(state)}\nRequest: {heard.text}"},
            ],
            max_tokens=200,
        )
        assert isinstance(completion, dict)
        answer = completion["choices"][0]["message"]["content"] or ""
        understood = time.perf_counter()
        with suppress(ValueError):  # an answer that is not JSON sends nothing, which only makes stock look faster
            wanted, _ = json.JSONDecoder().raw_decode(answer, answer.index("{"))
            self._hue.set_light([int(number) for number in self._lights], wanted)
        spent = {"read": read - started, "understand": understood - read, "apply": time.perf_counter() - understood}
        return Timed(heard.text, heard.stages | {stage: seconds * 1000 for stage, seconds in spent.items()})
