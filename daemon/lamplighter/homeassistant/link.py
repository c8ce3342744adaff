"""Keeps the mirror current from a background thread, and comes back by itself after any failure."""

from __future__ import annotations

import asyncio
import logging
import threading
import time
from collections.abc import Coroutine
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, TypeVar

from lamplighter.homeassistant.connection import (
    OLDEST_VERSION,
    CallError,
    Connection,
    Json,
    TokenRefusedError,
    TooOldError,
    connect,
)
from lamplighter.homeassistant.mirror import Mirror
from lamplighter.homeassistant.registry import CHANGE_EVENTS, fetch_exposed, fetch_registry

log = logging.getLogger(__name__)
T = TypeVar("T")

SILENT = "Home Assistant is not answering"
STARTING = "Home Assistant is still starting"
REFUSED = "Home Assistant refused the token"
NOT_ADMIN = "Home Assistant needs an administrator's token"
TOO_OLD = "Home Assistant is too old. Update it to version {}.{} or later".format(*OLDEST_VERSION)

HEARTBEAT_SECONDS = 30
ANSWER_SECONDS = 20
SETTLING_SECONDS = 0.1  # registry changes come in bursts
# Home Assistant tells its owner of every refused login, and can ban the address, so those are retried slowly.
LONGEST_RETRY_SECONDS = {REFUSED: 120, NOT_ADMIN: 30, TOO_OLD: 30}


class Link:
    def __init__(self, url: str, token: str, mirror: Mirror) -> None:
        self.connection: Connection | None = None  # set only while the mirror is current
        self.problem = SILENT  # why it is not
        self.greeted = threading.Event()  # the first attempt got an answer, or failed
        self.settled = threading.Event()  # the first attempt is over
        self.checked_at = 0.0
        self._url, self._token, self._mirror = url, token, mirror
        self._logged: str | None = None
        self._registry_changed = asyncio.Event()
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._stay_connected())
        self._thread = threading.Thread(target=self._run, name="home-assistant", daemon=True)
        self._thread.start()

    def submit(self, work: Coroutine[Any, Any, T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    def close(self) -> None:
        if self._thread.is_alive():
            self._loop.call_soon_threadsafe(self._task.cancel)
            self._thread.join()

    async def check_exposure(self, connection: Connection) -> None:
        """No event tells when an entity outside the registry is exposed or withdrawn, so this has to be asked."""
        if self._mirror.set_exposed(await fetch_exposed(connection)):
            self._registry_changed.set()
        self.checked_at = time.monotonic()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner, suppress(asyncio.CancelledError):
            runner.get_loop().run_until_complete(self._task)

    async def _stay_connected(self) -> None:
        delay = 0.25
        while True:
            began = time.monotonic()
            try:
                await self._session()
            except Exception as error:  # whatever a server sends, the answer is to start again
                self._report(*_diagnosis(error))
            delay = 0.5 if time.monotonic() - began > 10 else min(2 * delay, LONGEST_RETRY_SECONDS.get(self.problem, 4))
            await asyncio.sleep(delay)

    async def _session(self) -> None:
        async with connect(self._url, self._token) as connection, asyncio.TaskGroup() as tasks:
            self.greeted.set()
            tasks.create_task(connection.receive())
            try:
                await self._until_running(connection)
                async with asyncio.timeout(ANSWER_SECONDS):
                    await self._subscribe(connection)
                    await self._refresh(connection)
                self.connection, self.problem = connection, SILENT
                self.settled.set()
                log.log(logging.INFO if self._logged else logging.DEBUG, "Connected to Home Assistant")
                self._logged = None
                await self._follow(connection)
            finally:
                self.connection = None

    async def _until_running(self, connection: Connection) -> None:
        """It answers long before its entities exist, and in half a home "the fan" could be the wrong one."""
        while (await asyncio.wait_for(connection.call("get_config"), ANSWER_SECONDS))["state"] != "RUNNING":
            self._report(STARTING, "waiting")
            await asyncio.sleep(0.5)

    async def _subscribe(self, connection: Connection) -> None:
        def changed(_: Json) -> None:
            self.checked_at = 0
            self._registry_changed.set()

        self._mirror.clear()
        await asyncio.gather(
            *(connection.subscribe(changed, "subscribe_events", event_type=event) for event in CHANGE_EVENTS),
            connection.subscribe(self._mirror.apply, "subscribe_entities"),
        )

    async def _follow(self, connection: Connection) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(HEARTBEAT_SECONDS):
                    await self._registry_changed.wait()
            await asyncio.sleep(SETTLING_SECONDS)
            async with asyncio.timeout(ANSWER_SECONDS):
                await (self._refresh if self._registry_changed.is_set() else self.check_exposure)(connection)

    async def _refresh(self, connection: Connection) -> None:
        self._registry_changed.clear()
        self._mirror.set_exposed(await fetch_exposed(connection))
        self._mirror.set_registry(await fetch_registry(connection, self._mirror.worth_looking_up()))
        self._mirror.home()  # translated here, so that no request has to
        self.checked_at = time.monotonic()

    def _report(self, problem: str, detail: str) -> None:
        self.problem = problem
        self.greeted.set()
        self.settled.set()
        if problem != self._logged:  # once an outage, so that the journal stays quiet
            log.warning("%s (%s)", problem, detail)
            self._logged = problem


def _diagnosis(error: BaseException) -> tuple[str, str]:
    """A speakable problem, and a detail for the log. Never the server's words: they could echo the token."""
    if isinstance(error, BaseExceptionGroup):
        return _diagnosis(error.exceptions[0])
    if isinstance(error, TokenRefusedError):
        return REFUSED, "make a long-lived access token, and set homeassistant.token"
    if isinstance(error, TooOldError):
        return TOO_OLD, f"it is {error}"
    if isinstance(error, CallError) and error.code == "unauthorized":
        return NOT_ADMIN, "only an administrator can list the exposed entities"
    return SILENT, f"{type(error).__name__}; check homeassistant.url"
