"""Opens connections to a satellite, and says in plain words why one failed."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import Any

from aioesphomeapi.client import APIClient
from aioesphomeapi.core import (
    APIConnectionError,
    BadMACAddressAPIError,
    BadNameAPIError,
    EncryptionHelloAPIError,
    EncryptionPlaintextAPIError,
    InvalidAuthAPIError,
    InvalidEncryptionKeyAPIError,
    RequiresEncryptionAPIError,
    ResolveAPIError,
)

CONNECT_SECONDS = 8
PING_SECONDS = 10  # a satellite that has restarted is noticed at the next ping
FAILURES = (APIConnectionError, OSError)  # a timeout is an OSError
ADD_AGAIN = "Add it again with `lamplighter satellites add`."

logging.getLogger("aioesphomeapi").setLevel(logging.CRITICAL)  # it logs every retry, and at debug level keys and sound


@asynccontextmanager
async def connected(
    host: str,
    port: int,
    key: str | None,
    name: str | None = None,
    on_stop: Callable[[bool], Coroutine[Any, Any, None]] | None = None,
) -> AsyncIterator[APIClient]:
    """With a key, it never falls back on plain text. Raises one of `FAILURES`."""
    client = APIClient(host, port, client_info="lamplighter", keepalive=PING_SECONDS, noise_psk=key, expected_name=name)
    try:
        async with asyncio.timeout(CONNECT_SECONDS):
            await client.connect(on_stop, login=True)
        yield client
    finally:
        client.force_disconnect()


def explain(error: BaseException, address: str) -> str:
    """The cause, and then the remedy."""
    match error:
        case BadNameAPIError() | BadMACAddressAPIError():
            return f"Another device answers at {address}. {ADD_AGAIN}"
        case InvalidEncryptionKeyAPIError() | RequiresEncryptionAPIError():
            return f"It does not take the key that is kept for it. {ADD_AGAIN}"
        case EncryptionPlaintextAPIError() | EncryptionHelloAPIError():
            return f"It no longer takes an encrypted connection, as after a reset. {ADD_AGAIN}"
        case InvalidAuthAPIError():
            return "It asks for a password, which ESPHome has replaced with keys. Update its firmware."
        case ResolveAPIError():
            return f"No address was found for {address}. Check the name, and that it is on."
    return f"It does not answer at {address}. Check its power and its network."
