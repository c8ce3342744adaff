"""Serves each reply over HTTP, which is how a satellite takes sound: briefly, to it alone, at a random address."""

from __future__ import annotations

import asyncio
import hmac
import io
import secrets
import socket
from contextlib import suppress
from dataclasses import dataclass, field

import numpy as np
import soundfile

from lamplighter.voice.pcm import Samples, resample

SPARE_SECONDS = 10  # after it would have been played, since a player may come back for more
REQUEST_SECONDS = 10
MAX_REQUEST_BYTES = 4096
MOST_CONNECTIONS = 4  # from one satellite
NOT_FOUND = b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"


@dataclass(frozen=True)
class Format:
    kind: str = "flac"  # or "wav"
    rate: int = 48_000
    channels: int = 1

    def encode(self, samples: Samples, rate: int) -> bytes:
        file, columns = io.BytesIO(), np.tile(resample(samples, rate, self.rate).clip(-1, 1)[:, None], self.channels)
        soundfile.write(file, columns, self.rate, format=self.kind, subtype="PCM_16")
        return file.getvalue()


@dataclass(eq=False)
class Reply:
    body: bytes
    kind: str
    seconds: float
    words: str
    listens: bool  # the microphone opens again after it
    fetched: asyncio.Event = field(default_factory=asyncio.Event)


class ReplyServer:
    """Listens only on addresses by which a satellite is reached, and hangs up on anyone who has no reply waiting."""

    def __init__(self, port: int) -> None:
        self._port = port
        self._servers: dict[str, asyncio.Server] = {}
        self._opening = asyncio.Lock()
        self._offers: dict[str, dict[bytes, Reply]] = {}  # by satellite's address, and by path
        self._connections: list[str] = []

    async def open_for(self, peer: str) -> str:
        """Returns the start of that satellite's URLs. Raises `OSError`."""
        with socket.socket(socket.AF_INET6 if ":" in peer else socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect((peer, 9))  # sends nothing, but picks the route
            own = probe.getsockname()[0]
        async with self._opening:
            if own not in self._servers:
                self._servers[own] = await asyncio.start_server(self._serve, own, self._port, limit=MAX_REQUEST_BYTES)
        return f"http://{f'[{own}]' if ':' in own else own}:{self._servers[own].sockets[0].getsockname()[1]}"

    def offer(self, peer: str, reply: Reply) -> str:
        """Returns its path. It is never withdrawn early, since a 404 leaves linux-voice-assistant deaf."""
        path, offers = f"/{secrets.token_urlsafe(24)}.{reply.kind}", self._offers.setdefault(peer, {})
        offers[path.encode()] = reply
        asyncio.get_running_loop().call_later(reply.seconds + SPARE_SECONDS, offers.pop, path.encode())
        return path

    def close(self) -> None:
        while self._servers:
            self._servers.popitem()[1].close()

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        peer = (writer.get_extra_info("peername") or ("",))[0]
        self._connections.append(peer)
        try:
            if self._offers.get(peer) and self._connections.count(peer) <= MOST_CONNECTIONS:
                with suppress(OSError, ValueError, EOFError, asyncio.LimitOverrunError, asyncio.CancelledError):
                    await self._answer(self._offers[peer], reader, writer)
        finally:
            self._connections.remove(peer)
            writer.transport.abort()

    @staticmethod
    async def _answer(offers: dict[bytes, Reply], reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        async with asyncio.timeout(REQUEST_SECONDS):
            method, asked, *_ = (await reader.readuntil(b"\r\n\r\n")).split(b" ", 2)
        reply = next((one for path, one in offers.items() if hmac.compare_digest(path, asked)), None)
        if reply and method == b"GET":
            head = f"Content-Type: audio/{reply.kind}\r\nContent-Length: {len(reply.body)}\r\nConnection: close"
            writer.write(f"HTTP/1.1 200 OK\r\n{head}\r\n\r\n".encode() + reply.body)
            reply.fetched.set()
        else:
            writer.write(NOT_FOUND)
        writer.close()
        async with asyncio.timeout(SPARE_SECONDS + (reply.seconds if reply else 0)):
            await writer.wait_closed()  # a small device reads no faster than it plays
