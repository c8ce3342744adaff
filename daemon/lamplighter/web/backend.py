"""The way from a request to the rest of the daemon. Whatever blocks runs on a worker thread."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from http import HTTPStatus
from typing import Generic, TypeVar

from aiohttp import web

from lamplighter.assistant import Assistant
from lamplighter.config import Config
from lamplighter.dialogue.lessons import Lessons
from lamplighter.dialogue.tap import Tap
from lamplighter.errors import UnavailableError
from lamplighter.health.checks import Check
from lamplighter.history import History
from lamplighter.home.devices import Home, name_key
from lamplighter.house import House
from lamplighter.routines.book import RoutineBook
from lamplighter.turn import Turn
from lamplighter.voice.settings import SoundSettings
from lamplighter.voice.status import Status
from lamplighter.web.bodies import Speaker
from lamplighter.web.refusals import RefusedError

T = TypeVar("T")

ORIGIN = "web"
HOME_FRESH_SECONDS = 1
CHECKS_FRESH_SECONDS = 2
MAX_WAIT_SECONDS = 30
NEWS_TICK_SECONDS = 0.05
ID = "{id:[0-9]{1,15}}"  # in a route


@dataclass(frozen=True)
class Parts:
    config: Config
    assistant: Assistant
    house: House
    history: History
    lessons: Lessons
    routines: RoutineBook
    sound: SoundSettings
    status: Status
    checks: Callable[[], list[Check]]


class Shared(Generic[T]):
    """One call, made on demand, whose answer or error serves all who ask at about the same time."""

    def __init__(self, call: Callable[[], T], fresh_seconds: float) -> None:
        self._call, self._fresh_seconds = call, fresh_seconds
        self._latest: asyncio.Task[T] | None = None
        self._stale_at = 0.0

    async def get(self) -> T:
        if self._latest is None or (self._latest.done() and time.monotonic() >= self._stale_at):
            self._latest = asyncio.create_task(asyncio.to_thread(self._call))
            self._latest.add_done_callback(self._finished)
            self._stale_at = time.monotonic() + self._fresh_seconds
        await asyncio.wait([latest := self._latest])  # one who hangs up does not cancel it for the others
        return latest.result()

    def forget(self) -> None:
        self._latest = None

    @staticmethod
    def _finished(task: asyncio.Task[T]) -> None:
        if not task.cancelled():
            task.exception()  # or asyncio would log it, if everyone has hung up


class Backend:
    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self.home = Shared(parts.house.read, HOME_FRESH_SECONDS)
        self.checks = Shared(parts.checks, CHECKS_FRESH_SECONDS)
        # One at a time, so that requests keep their order, and a spoken one never queues behind a crowd of them.
        self._actor = ThreadPoolExecutor(1, "web-turn")
        self._news_seen = 0

    async def home_if_any(self) -> Home:
        """For putting things into words, which must not fail with the bridge."""
        try:
            return await self.home.get()
        except UnavailableError:
            return Home()

    def turn_for(self, text: str, room: str | None, conversation: str | None) -> Turn:
        """Callers that name no conversation share one for each room."""
        key = conversation_key(conversation) if conversation else f"in {name_key(room or '')}"
        return self.parts.assistant.ask(text, origin=ORIGIN, room=room, conversation=key)

    async def tap(self, tap: Tap, text: str, by: Speaker) -> web.Response:
        return web.json_response((await self.tapped(tap, text, by)).public())

    async def tapped(self, tap: Tap, text: str, by: Speaker, slider: str | None = None) -> Turn:
        room, key = by.room, conversation_key(by.conversation or "")
        perform = self.parts.assistant.perform
        return await self._in_order(lambda: perform(tap, text, ORIGIN, room=room, conversation=key, slider=slider))

    async def await_news(self, since: int, seconds: float) -> int:
        """As `News.wait`, but it holds no thread, of which every open page would take one."""
        news, deadline = self.parts.house.news, time.monotonic() + seconds
        while news.number == since and time.monotonic() < deadline:
            await asyncio.sleep(NEWS_TICK_SECONDS)
        if (number := news.number) != self._news_seen:
            self._news_seen = number
            self.home.forget()
        return number

    async def act(self, take_turn: Callable[[], Turn]) -> web.Response:
        return web.json_response((await self._in_order(take_turn)).public())

    async def _in_order(self, take_turn: Callable[[], Turn]) -> Turn:
        """A request that has not begun is dropped if its sender hangs up, or if it would now come as a surprise."""
        deadline = time.monotonic() + MAX_WAIT_SECONDS

        def if_still_wanted() -> Turn:
            if time.monotonic() > deadline:
                raise RefusedError(HTTPStatus.TOO_MANY_REQUESTS, "Too many requests were ahead of this one.")
            return take_turn()

        turn = await asyncio.wrap_future(self._actor.submit(if_still_wanted))
        self.home.forget()
        return turn

    def close(self) -> None:
        self._actor.shutdown(cancel_futures=True)


def conversation_key(name: str) -> str:
    return f"named {name}"


BACKEND = web.AppKey("backend", Backend)
