"""The device's end of ESPHome's two framings: plain text, and Noise."""

from __future__ import annotations

import asyncio
import base64
import struct
from typing import Any

from aioesphomeapi.core import MESSAGE_TYPE_TO_PROTO
from cryptography.exceptions import InvalidTag
from noise.connection import NoiseConnection

PLAIN, NOISE = b"\x00", b"\x01"
NUMBERS = {kind: number for number, kind in MESSAGE_TYPE_TO_PROTO.items()}


class Wire:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.wants_states = False
        self._reader, self._writer = reader, writer
        self._noise: Any = None
        self._first = b""

    @property
    def is_encrypted(self) -> bool:
        return self._noise is not None

    async def wants_noise(self) -> bool:
        self._first = await self._reader.readexactly(1)
        return self._first == NOISE

    async def shake_hands(self, key: str, name: str, mac: str) -> None:
        """Raises `ConnectionError` if the client has another key."""
        hello, noise = await self._frame(), NoiseConnection.from_name(b"Noise_NNpsk0_25519_ChaChaPoly_SHA256")
        noise.set_as_responder()
        noise.set_psks(base64.b64decode(key))
        noise.set_prologue(b"NoiseAPIInit" + struct.pack(">H", len(hello)) + hello)
        noise.start_handshake()
        self._send_frame(NOISE + f"{name}\0{mac}\0".encode())
        try:
            noise.read_message((await self._frame())[1:])
        except InvalidTag:
            self.refuse("Handshake MAC failure")
        self._send_frame(b"\x00" + noise.write_message())
        self._noise = noise

    def refuse(self, why: str) -> None:
        self._send_frame(b"\x01" + why.encode())
        raise ConnectionError(why)

    async def ignore(self) -> None:
        while await self._reader.read(4096):
            pass
        raise ConnectionError

    async def receive(self) -> Any:
        if self._noise:
            plain = self._noise.decrypt(await self._frame())
            number, body = struct.unpack(">H", plain[:2])[0], plain[4:]
        else:
            await self._expect(PLAIN)
            length, number = await self._varint(), await self._varint()
            body = await self._reader.readexactly(length)
        return MESSAGE_TYPE_TO_PROTO[number].FromString(body)

    def send(self, message: Any) -> None:
        number, body = NUMBERS[type(message)], message.SerializeToString()
        if self._writer.is_closing():
            return
        if self._noise:
            self._send_frame(self._noise.encrypt(struct.pack(">HH", number, len(body)) + body))
        else:
            self._writer.write(PLAIN + _varint(len(body)) + _varint(number) + body)

    def close(self) -> None:
        self._writer.close()

    async def _expect(self, marker: bytes) -> None:
        found, self._first = self._first or await self._reader.readexactly(1), b""
        if found != marker:
            raise ConnectionError("Bad indicator byte")

    async def _frame(self) -> bytes:
        await self._expect(NOISE)
        return await self._reader.readexactly(struct.unpack(">H", await self._reader.readexactly(2))[0])

    def _send_frame(self, body: bytes) -> None:
        self._writer.write(NOISE + struct.pack(">H", len(body)) + body)

    async def _varint(self) -> int:
        byte = (await self._reader.readexactly(1))[0]
        return byte if byte < 0x80 else byte & 0x7F | await self._varint() << 7


def _varint(number: int) -> bytes:
    return bytes([number]) if number < 0x80 else bytes([number & 0x7F | 0x80]) + _varint(number >> 7)
