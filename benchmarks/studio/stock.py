"""Two pipelines from the same packages: one with their defaults, and one as a careful engineer would build it."""

from __future__ import annotations

import json
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import phue
from faster_whisper import WhisperModel
from llama_cpp import Llama
from llama_cpp.llama_grammar import LlamaGrammar

from lamplighter.config import Models
from lamplighter.hue.simulator import SimulatedBridge
from lamplighter.voice.pcm import Samples
from lamplighter.voice.runtime import thread_count
from lamplighter_models.catalog import locate
from lamplighter_models.fetch import fetch

WHISPER = "whisper-base"
LLM = "smollm2-1.7b"
INSTRUCTION = (
    "You control Philips Hue lights. Given their current state and a request, "
    "answer with one JSON object and nothing else: the new Hue state to set on the lights."
)
TERSE_INSTRUCTION = (
    "You control a home's lights. Answer a request with the room, bri (0 for off, up to 100) and color. "
    "If no room is named, it is {room}."
)
GRAMMAR = r'''root ::= "{\"room\":\"" (ROOMS) "\",\"bri\":" ("100" | [1-9]? [0-9]) ",\"color\":\"" (COLOURS) "\"}"'''
COLOURS = {"warm": {"ct": 400}, "cool": {"ct": 180}} | {
    name: {"hue": 65535 * degrees // 360, "sat": 254}
    for name, degrees in {"red": 0, "orange": 30, "yellow": 55, "green": 120, "blue": 240, "purple": 280}.items()
}


@dataclass(frozen=True)
class Timed:
    text: str
    stages: dict[str, float]  # milliseconds


class StockEar:
    def __init__(self, models: Models) -> None:
        fetch([WHISPER], models.folder)
        path = locate(WHISPER, models.folder)
        self._whisper = WhisperModel(str(path), device="cpu", compute_type="int8", cpu_threads=thread_count(models))

    def transcribe(self, speech: Samples, **options: Any) -> Timed:
        started = time.perf_counter()
        text = "".join(segment.text for segment in self._whisper.transcribe(speech, **options)[0])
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


class CarefulPipeline(StockPipeline):
    """Greedy decoding, a terse schema under a grammar, a prompt that stays cached, and one command to the room."""

    def __init__(self, models: Models, bridge: SimulatedBridge, room: str, folder: Path) -> None:
        super().__init__(models, bridge, room, folder)
        self._instruction = TERSE_INSTRUCTION.format(room=room)
        self._groups = {group["name"]: int(number) for number, group in self._hue.get_group().items()}
        rooms, colours = (" | ".join(map(json.dumps, names)) for names in (self._groups, COLOURS))
        self._grammar = LlamaGrammar.from_string(GRAMMAR.replace("ROOMS", rooms).replace("COLOURS", colours))

    def run(self, speech: Samples) -> Timed:
        heard = self._ear.transcribe(speech, language="en", beam_size=1, temperature=0, without_timestamps=True)
        started = time.perf_counter()
        completion = self._llm.create_chat_completion(
            [{"role": "system", "content": self._instruction}, {"role": "user", "content": heard.text}],
            grammar=self._grammar,
            temperature=0,
        )
        assert isinstance(completion, dict)
        answer, understood = json.loads(completion["choices"][0]["message"]["content"] or ""), time.perf_counter()
        lit = {"on": True, "bri": round(answer["bri"] * 2.54), **COLOURS[answer["color"]]}
        self._hue.set_group(self._groups[answer["room"]], lit if answer["bri"] else {"on": False})
        spent = {"understand": understood - started, "apply": time.perf_counter() - understood}
        return Timed(heard.text, heard.stages | {stage: seconds * 1000 for stage, seconds in spent.items()})
