"""One authenticated WebSocket: calls with their answers, and subscriptions."""

from __future__ import annotations

import asyncio
import re
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from itertools import count
from typing import Any

import aiohttp

Json = dict[str, Any]

OLDEST_VERSION = (2024, 4)  # the first with floors
HANDSHAKE_SECONDS = 10
MAX_MESSAGE_BYTES = 64 * 2**20  # the states of 2,000 entities take about 1 MB


class TokenRefusedError(Exception):
    pass


class TooOldError(Exception):
    """Its text is the version that was found."""


class CallError(Exception):
    """Home Assistant answered a call with an error."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(f"{code}: {message}")
        self.code = code


class Connection:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._socket = socket
        self._ids = count(1)
        self._answers: dict[int, asyncio.Future[Json]] = {}
        self._listeners: dict[int, Callable[[Json], None]] = {}

    async def call(self, command: str, **fields: Any) -> Any:
        return await self._exchange(next(self._ids), command, fields)

    async def subscribe(self, listener: Callable[[Json], None], command: str, **fields: Any) -> None:
        number = next(self._ids)
        self._listeners[number] = listener
        await self._exchange(number, command, fields)

    async def receive(self) -> None:
        """Delivers answers and events until the socket closes, which raises `ConnectionError`."""
        try:
            while (frame := await self._socket.receive()).type is aiohttp.WSMsgType.TEXT:
                message = frame.json()
                if message["type"] == "event":
                    self._listeners[message["id"]](message["event"])
                elif (answer := self._answers.get(message["id"])) and not answer.done():
                    answer.set_result(message)
            raise ConnectionError("the connection was closed")
        finally:
            for answer in self._answers.values():
                if not answer.done():
                    answer.set_exception(ConnectionError("the connection was closed"))

    async def _exchange(self, number: int, command: str, fields: Json) -> Any:
        self._answers[number] = asyncio.get_running_loop().create_future()
        try:
            await self._socket.send_json({"id": number, "type": command, **fields})
            answer = await self._answers[number]
        finally:
            del self._answers[number]
        if not answer["success"]:
            raise CallError(answer["error"]["code"], answer["error"]["message"])
        return answer["result"]


@asynccontextmanager
async def connect(url: str, token: str) -> AsyncIterator[Connection]:
    # Closing the session drops the socket. A polite goodbye would wait for a server that has stalled.
    async with aiohttp.ClientSession() as session:
        async with asyncio.timeout(HANDSHAKE_SECONDS):
            socket = await session.ws_connect(f"{url}/api/websocket", max_msg_size=MAX_MESSAGE_BYTES)
            if (greeting := await socket.receive_json())["type"] != "auth_required":
                raise ConnectionError("this is not Home Assistant")
            version = re.match(r"([0-9]{1,4})\.([0-9]{1,3})", str(greeting.get("ha_version")))
            if version and tuple(map(int, version.groups())) < OLDEST_VERSION:
                raise TooOldError(version[0])
            await socket.send_json({"type": "auth", "access_token": token})
            if (await socket.receive_json())["type"] != "auth_ok":
                raise TokenRefusedError
        yield Connection(socket)
