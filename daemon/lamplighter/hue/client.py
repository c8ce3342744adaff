"""phue, with its one network method replaced: HTTPS, keep-alive, short time-outs, retries and raised errors."""

from __future__ import annotations

import json
import logging
import time
import warnings
from typing import Any
from urllib.parse import quote, urlsplit

from lamplighter.hue import errors
from lamplighter.hue.fields import Json, entries, text
from lamplighter.hue.transport import Transport

with warnings.catch_warnings(action="ignore"):  # its source draws a warning when it is first compiled
    import phue

log = logging.getLogger(__name__)

ANSWER_SECONDS = 2.5
RETRY_PAUSES = (0.1, 0.3, 0.6)
UNKNOWN_KEY, INTERNAL_ERROR = 1, 901


class Client(phue.Bridge):  # type: ignore[misc]
    """Every call raises `BridgeError` on failure. Commands must be absolute, since they may be sent twice."""

    def __init__(self, transport: Transport, key: str = "", seconds: float = ANSWER_SECONDS) -> None:
        self.transport, self._seconds = transport, seconds
        super().__init__(urlsplit(transport.url).netloc, quote(key, safe=""))

    def connect(self) -> None:
        """phue's own logs the key, and may try to pair."""

    def get(self, resource: str) -> Json:
        answer: Json = self.request("GET", f"/api/{self.username}/{resource}")
        return answer

    def bridge_id(self) -> str:
        """Needs no key, and sends none."""
        if not (found := text(self.request("GET", "/api/config"), "bridgeid")):
            raise errors.GarbledError
        return full_id(found)

    def request(self, mode: str = "GET", address: str = "", data: Json | None = None) -> Any:
        deadline = time.monotonic() + self._seconds
        body = None if data is None else json.dumps(data).encode()
        resource = "/" + "/".join(address.split("/")[3:])  # what follows the key
        pauses = list(RETRY_PAUSES)
        while True:
            try:
                if data:
                    log.debug("bridge: %s %s %s", mode, resource, data)
                return _interpret(mode, *self.transport.exchange(mode, address, body, deadline))
            except (errors.BusyError, ConnectionResetError) as error:
                busy = isinstance(error, errors.BusyError)
                # The sender has a quicker way round a busy group: its lamps, one by one.
                if not pauses or time.monotonic() + pauses[0] >= deadline or (busy and resource.startswith("/groups/")):
                    raise (error if busy else errors.NoAnswerError()) from None
                time.sleep(pauses.pop(0))


def full_id(bridge_id: str) -> str:
    """The 12-digit form lacks the middle."""
    bridge_id = bridge_id.lower()
    return f"{bridge_id[:6]}fffe{bridge_id[6:]}" if len(bridge_id) == 12 else bridge_id


def _interpret(mode: str, status: int, payload: bytes) -> Any:
    if status in (429, 503):
        raise errors.BusyError
    if status in (301, 308):
        raise errors.HttpsOnlyError
    try:
        answer = json.loads(payload.decode(errors="replace")) if status == 200 else None
    except (ValueError, RecursionError):
        answer = None
    if mode == "GET" and isinstance(answer, dict):
        return answer
    if not isinstance(answer, list) or not answer or not all(isinstance(entry, dict) for entry in answer):
        raise errors.GarbledError
    # Errors come with status 200, mixed in with the successes.
    refusals = [entries(entry, "error") for entry in answer if "success" not in entry]
    if not all(isinstance(refusal.get("type"), int) for refusal in refusals) or (mode == "GET" and not refusals):
        raise errors.GarbledError
    kinds = {text(refusal, "address").rpartition("/")[2]: refusal["type"] for refusal in refusals}
    if UNKNOWN_KEY in kinds.values():
        raise errors.UnknownKeyError
    if INTERNAL_ERROR in kinds.values():
        raise errors.BusyError
    if kinds:
        raise errors.RefusedError(kinds)
    return answer
