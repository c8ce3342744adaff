"""One connection's turns and announcements, in ESPHome's messages. It runs on the event loop, and knows no English."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto

from aioesphomeapi.client import APIClient
from aioesphomeapi.model import VoiceAssistantCommandFlag, VoiceAssistantEventType

from lamplighter.esphome.client import FAILURES
from lamplighter.esphome.replies import Reply, ReplyServer

MICROPHONE_STOPS_SECONDS = 0.15  # a reply any sooner leaves the firmware's microphone running
FETCH_SECONDS = 4
FINISH_SECONDS = 3  # beyond a reply's length
FOLLOW_UP_SECONDS = 3
MAX_CHUNK_BYTES = 16_384


@dataclass(frozen=True)
class Call:
    """The satellite has opened its microphone."""

    turn: int
    phrase: str | None
    is_follow_up: bool  # because we asked it to, and with no wake word
    is_unwoken: bool  # it would send all that it hears, for us to spot the wake word in


@dataclass(frozen=True)
class Stop:
    """The satellite has closed its microphone."""

    is_complete: bool  # the speech ended, and was not called off


class Delivery(Enum):
    PLAYED = auto()
    OVERTAKEN = auto()  # by a new turn, before it was fetched
    NOT_FETCHED = auto()


Event = Call | Stop | bytes


class Session:
    """What is sent names its turn, so that nothing meant for one reaches the next."""

    def __init__(self, client: APIClient, replies: ReplyServer, base_url: str, tell: Callable[[Event], None]) -> None:
        self.turn = 0
        self._client, self._replies, self._base_url, self._tell = client, replies, base_url, tell
        self._peer = str(client.connected_address)
        self._is_open = False  # the turn is
        self._listens_until = 0.0
        self._reply: Reply | None = None
        self._finished, self._called = asyncio.Event(), asyncio.Event()
        self._has_ended_playing = False

    def subscribe(self) -> Callable[[], None]:
        return self._client.subscribe_voice_assistant(
            handle_start=self._on_start,
            handle_stop=self._on_stop,
            handle_audio=self._on_audio,
            handle_announcement_finished=self._on_finished,
        )

    def signal(self, turn: int, *events: str) -> None:
        """For its lights or its screen."""
        for event in events if self._is_open and turn == self.turn else ():
            self._send(event)

    def end(self, turn: int) -> None:
        """With no reply. STT_VAD_END before it would leave the firmware stuck."""
        if self._is_open and turn == self.turn:
            if self._reply and self._reply.listens:  # or the firmware's next call would pass for a follow-up too
                self._send("INTENT_END", continue_conversation="0")
            self._is_open = False
            self._send("RUN_END")

    def refuse(self, turn: int) -> None:
        """With the one error after which the firmware does not start again."""
        if self._is_open and turn == self.turn:
            self._send("ERROR", code="wake-engine-missing", message="Set the wake word's location to On device")
            self.end(turn)

    async def play(self, turn: int, reply: Reply) -> Delivery:
        """As the reply of an open turn, or else as an announcement. Returns when it is over."""
        if turn != self.turn:
            return Delivery.OVERTAKEN
        self._called.clear()
        playing, called = asyncio.create_task(self._play(reply)), asyncio.create_task(self._called.wait())
        done, _ = await asyncio.wait([playing, called], return_when=asyncio.FIRST_COMPLETED)
        playing.cancel()
        called.cancel()
        if reply.fetched.is_set():
            return Delivery.PLAYED
        # The firmware gives up on a sound that it cannot fetch, and goes on to listen as if it had played it.
        return Delivery.OVERTAKEN if called in done and not self._has_ended_playing else Delivery.NOT_FETCHED

    async def _play(self, reply: Reply) -> None:
        if self._is_open:
            self._send("STT_VAD_END")
            await asyncio.sleep(MICROPHONE_STOPS_SECONDS)
        url = self._base_url + self._replies.offer(self._peer, reply)
        self._reply, self._has_ended_playing = reply, False
        self._finished.clear()
        longest = FETCH_SECONDS + reply.seconds + FINISH_SECONDS
        self._listens_until = time.monotonic() + longest + FOLLOW_UP_SECONDS if reply.listens else 0
        async with asyncio.TaskGroup() as tasks:
            if self._is_open:
                self._answer(reply, url)
            else:
                tasks.create_task(self._announce(reply, url, longest))
            with suppress(TimeoutError):
                await asyncio.wait_for(reply.fetched.wait(), FETCH_SECONDS)
                await asyncio.sleep(reply.seconds)  # "finished" may come early, or belong to the turn before
                await asyncio.wait_for(self._finished.wait(), FINISH_SECONDS)

    def _answer(self, reply: Reply, url: str) -> None:
        self._send("STT_END", text="...")
        self._send("INTENT_START")
        # The firmware remembers a "1", so a "0" must be said too.
        self._send("INTENT_END", conversation_id="lamplighter", continue_conversation=str(int(reply.listens)))
        self._send("TTS_START", text=reply.words or "...")  # its lights ignore an empty text
        self._send("TTS_END", url=url)
        self._send("RUN_END")
        self._is_open = False

    async def _announce(self, reply: Reply, url: str, seconds: float) -> None:
        with suppress(*FAILURES):  # and its `success` means nothing
            await self._client.send_voice_assistant_announcement_await_response(
                url, seconds, reply.words, start_conversation=reply.listens
            )

    def _send(self, event: str, **data: str) -> None:
        with suppress(*FAILURES):  # the link notices
            self._client.send_voice_assistant_event(VoiceAssistantEventType[f"VOICE_ASSISTANT_{event}"], data)

    async def _on_start(self, conversation: str, flags: int, settings: object, phrase: str | None) -> int:
        # In a follow-up the firmware repeats the last wake word, and linux-voice-assistant gives none.
        follows = time.monotonic() < self._listens_until and (self._has_ended_playing or phrase is None)
        self.turn, self._is_open, self._listens_until = self.turn + 1, True, 0
        self._called.set()
        self._tell(Call(self.turn, phrase, follows, bool(flags & VoiceAssistantCommandFlag.USE_WAKE_WORD)))
        return 0  # the sound comes over this connection, and not to a port

    async def _on_stop(self, aborted: bool) -> None:
        if self._is_open:
            self._tell(Stop(is_complete=not aborted))
        if aborted:
            self.end(self.turn)

    async def _on_audio(self, chunk: bytes, second_channel: bytes | None = None) -> None:
        if self._is_open and len(chunk) <= MAX_CHUNK_BYTES:
            self._tell(chunk)

    async def _on_finished(self, finished: object) -> None:
        self._has_ended_playing = True
        if self._reply and self._reply.fetched.is_set():
            self._finished.set()
            self._listens_until = min(self._listens_until, time.monotonic() + FOLLOW_UP_SECONDS)
