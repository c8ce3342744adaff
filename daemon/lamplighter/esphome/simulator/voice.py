"""A satellite's turns, as ESPHome's firmware takes them or as linux-voice-assistant does, with the traps of each."""

from __future__ import annotations

import asyncio
import io
import time
from collections import deque
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

import aiohttp
import av
import numpy as np
from aioesphomeapi import api_pb2
from aioesphomeapi.model import VoiceAssistantEventType, VoiceAssistantTimerEventType

from lamplighter.voice.pcm import RATE, Samples, silence

messages: Any = api_pb2

PLAYER_RATE = 48_000
STOPPING_SECONDS = 0.05
GIVES_UP_SECONDS = 2
EARLY_SECONDS = 0.8
USE_WAKE_WORD = 2
HISS = 3e-4


class Step(Enum):
    IDLE = auto()
    STARTING = auto()
    LISTENING = auto()
    STOPPING = auto()
    AWAITING = auto()  # a reply
    PLAYING = auto()


@dataclass(frozen=True)
class Played:
    url: str
    text: str
    samples: Samples  # at 16 kHz
    is_announcement: bool


class SimulatedVoice:
    """`faults` holds whatever a client did that a real one would suffer from."""

    def __init__(self, send: Callable[[Any], None], *, linux: bool) -> None:
        self.step = Step.IDLE
        self.played: list[Played] = []
        self.events: list[str] = []
        self.faults: list[str] = []
        self.answers: deque[Samples] = deque()  # spoken, one each time that it listens again
        self.last_sound_at = 0.0  # when the end of the speech was sent, by `time.perf_counter`
        self.can_fetch = True  # False is a firewall
        self.spots_wake_word = True  # False is a BOX that leaves that to Home Assistant, and sends all that it hears
        self.is_deaf = self.is_ringing = False
        self._send, self._linux = send, linux
        self._phrase = self._text = ""
        self._continues = False
        self._speech, self._head_start = silence(0), 0.0
        self._job: asyncio.Task[None] | None = None

    def wake(self, phrase: str, speech: Samples, head_start: float) -> None:
        if not self.is_deaf and (self.step is Step.IDLE or (self._linux and self.step is Step.PLAYING)):
            self._phrase, self.is_ringing = phrase, False
            self._start(phrase, speech, head_start)

    def abort(self) -> None:
        if self.step is not Step.IDLE:
            self._send(messages.VoiceAssistantRequest(start=False))
        self.reset()

    def reset(self) -> None:
        self._continues = False
        self._enter(Step.IDLE)

    def on_response(self, response: Any) -> None:
        if response.port:
            self.faults.append("It was told to send sound to a port.")
        if self.step is Step.STARTING:
            self._enter(*((Step.IDLE,) if response.error else (Step.LISTENING, self._stream())))

    def on_event(self, event: Any) -> None:
        name = VoiceAssistantEventType(event.event_type).name.removeprefix("VOICE_ASSISTANT_")
        data = {item.name: item.value for item in event.data}
        self.events.append(name)
        match name:
            case "STT_VAD_END" | "STT_END" if self._linux:
                self._enter(Step.AWAITING)
            case "STT_VAD_END":
                self._enter(Step.STOPPING, self._stop_microphone())
            case "INTENT_END" if "continue_conversation" in data:  # otherwise the last one holds
                self._continues = data["continue_conversation"] == "1"
            case "TTS_START":
                self._text = data.get("text", "")
            case "TTS_END":
                if self.step in (Step.LISTENING, Step.STOPPING) and not self._linux:
                    self.faults.append("A reply came before the microphone had stopped, which leaves it running.")
                self._enter(Step.PLAYING, self._play(data.get("url", ""), is_announcement=False))
            case "ERROR" if not self._linux:
                self.abort()
            case "RUN_END":
                self._end_run()

    def on_announcement(self, request: Any) -> None:
        if self.step not in (Step.IDLE, Step.STARTING):
            self.faults.append(f"An announcement came while it was {self.step.name.lower()}.")
        self._text, self._continues = request.text, request.start_conversation
        self._enter(Step.PLAYING, self._play(request.media_id, is_announcement=True))

    def on_timer(self, event: Any) -> None:
        """Nothing that a client sends can stop this ringing."""
        self.is_ringing |= event.event_type == VoiceAssistantTimerEventType.VOICE_ASSISTANT_TIMER_FINISHED

    def _end_run(self) -> None:
        if self.step is Step.STOPPING:
            self.faults.append("RUN_END came straight after STT_VAD_END, so it waits for a reply until the next.")
        elif self.step in (Step.STARTING, Step.LISTENING, Step.AWAITING):
            self._enter(Step.IDLE)
            if self._linux:
                self._send(messages.VoiceAssistantAnnounceFinished())

    def _start(self, phrase: str, speech: Samples, head_start: float) -> None:
        self._speech, self._head_start = speech, head_start
        self._enter(Step.STARTING)
        flags = 0 if self.spots_wake_word or self._continues else USE_WAKE_WORD
        self._send(messages.VoiceAssistantRequest(start=True, wake_word_phrase=phrase, flags=flags))

    def _enter(self, step: Step, job: Coroutine[Any, Any, None] | None = None) -> None:
        if self._job and self._job is not asyncio.current_task():
            self._job.cancel()
        self.step, self._job = step, asyncio.create_task(job) if job else None

    async def _stream(self) -> None:
        """It never ends by itself."""
        size, random, due = 1024 if self._linux else 512, np.random.default_rng(0), time.monotonic() - self._head_start
        while True:
            due += size / RATE
            await asyncio.sleep(due - time.monotonic())
            spoken, self._speech = self._speech[:size], self._speech[size:]
            chunk = np.pad(spoken, (0, size - len(spoken))) + random.normal(0, HISS, size)
            self._send(messages.VoiceAssistantAudio(data=(chunk.clip(-1, 1) * 32767).astype("<i2").tobytes()))
            if len(spoken):
                self.last_sound_at = time.perf_counter()

    async def _stop_microphone(self) -> None:
        await asyncio.sleep(STOPPING_SECONDS)
        self._enter(Step.AWAITING)

    async def _play(self, url: str, *, is_announcement: bool) -> None:
        if not url:
            self.faults.append("It was given no URL, which hangs it.")
            return
        samples, echo = await self._fetch(url), silence(0)
        self.is_deaf = self._linux and samples is None
        if samples is None:
            await asyncio.sleep(GIVES_UP_SECONDS)
        else:
            self.played.append(Played(url, self._text, samples, is_announcement))
            echo = samples[-round(EARLY_SECONDS * RATE) :] if self._linux else echo
            await asyncio.sleep((len(samples) - len(echo)) / RATE)
        self._send(messages.VoiceAssistantAnnounceFinished(success=not self._linux))
        if self._continues and not self.is_deaf:
            self._continues = not self._linux
            answer = self.answers.popleft() if self.answers else silence(0)
            self._start("" if self._linux else self._phrase, np.concatenate([echo, answer]), 0)
        else:
            self._enter(Step.IDLE)

    async def _fetch(self, url: str) -> Samples | None:
        if not self.can_fetch:
            return None
        try:
            async with aiohttp.ClientSession(raise_for_status=True) as session, session.get(url) as response:
                kind, body = response.content_type, await response.read()
            with av.open(io.BytesIO(body), "r") as file:  # a stream's header need not give its length
                frames = list(file.decode(audio=0))
        except (aiohttp.ClientError, av.FFmpegError) as error:
            self.faults.append(f"A sound could not be fetched: {error}")
            return None
        form = kind, body[:4], frames[0].sample_rate, len(frames[0].layout.channels), frames[0].format.name
        if form != ("audio/flac", b"fLaC", PLAYER_RATE, 1, "s16") and not self._linux:  # which plays anything
            self.faults.append(f"A sound came as {form}, and not as 16-bit mono FLAC at 48 kHz.")
            return None
        resampler = av.AudioResampler("flt", "mono", RATE)
        pieces = [piece.to_ndarray().ravel() for frame in [*frames, None] for piece in resampler.resample(frame)]
        return np.concatenate(pieces).astype(np.float32)
