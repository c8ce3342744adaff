"""phue, with its one network method replaced: HTTPS, keep-alive, short time-outs, retries and raised errors."""

from __future__ import annotations

import json
import logging
import time
import warnings
from collections.abc import Callable
from typing import Any, TypeVar
from urllib.parse import quote, urlsplit

from lamplighter.hue import errors
from lamplighter.hue.fields import Json, entries, items, text
from lamplighter.hue.transport import Transport
from lamplighter.hue.v2.stream import Stream

with warnings.catch_warnings(action="ignore"):  # its source draws a warning when it is first compiled
    import phue

log = logging.getLogger(__name__)

ANSWER_SECONDS = 2.5
RETRY_PAUSES = (0.1, 0.3, 0.6)
UNKNOWN_KEY, NO_SUCH_RESOURCE, BAD_VALUE, INTERNAL_ERROR = 1, 3, 7, 901
KEY_HEADER = "hue-application-key"

T = TypeVar("T")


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
        resource = "/" + "/".join(address.split("/")[3:])  # what follows the key
        body = _encoded(mode, resource, data)
        return self._with_retries(
            lambda deadline: _interpret(mode, *self.transport.exchange(mode, address, body, deadline)),
            # The sender has a quicker way round a busy group: its lamps, one by one.
            when_busy=not resource.startswith("/groups/"),
        )

    def clip(self, resource: str = "", data: Json | None = None) -> list[Json]:
        """The v2 API: reads a resource, or all of them, or else writes `data` to one."""
        mode, path = "GET" if data is None else "PUT", f"/clip/v2/resource/{quote(resource)}".rstrip("/")
        body, key = _encoded(mode, path, data), {KEY_HEADER: self.username}
        return self._with_retries(
            lambda deadline: _interpret_v2(*self.transport.exchange(mode, path, body, deadline, key))
        )

    def events(self) -> Stream:
        """With no `Last-Event-ID`, which would replay old presses."""

        def attempt(deadline: float) -> Stream:
            headers = {KEY_HEADER: self.username, "Accept": "text/event-stream"}
            response, sock = self.transport.open("/eventstream/clip/v2", headers, deadline)
            stream = Stream(response, sock)
            if response.status != 200 or "event-stream" not in response.getheader("Content-Type", ""):
                stream.close()
                _interpret_v2(response.status, b"")
            return stream

        return self._with_retries(attempt)

    def _with_retries(self, attempt: Callable[[float], T], *, when_busy: bool = True) -> T:
        deadline, pauses = time.monotonic() + self._seconds, list(RETRY_PAUSES)
        while True:
            try:
                return attempt(deadline)
            except (errors.BusyError, ConnectionResetError) as error:
                busy = isinstance(error, errors.BusyError)
                if not pauses or time.monotonic() + pauses[0] >= deadline or (busy and not when_busy):
                    raise (error if busy else errors.NoAnswerError()) from None
                time.sleep(pauses.pop(0))


def full_id(bridge_id: str) -> str:
    """The 12-digit form lacks the middle."""
    bridge_id = bridge_id.lower()
    return f"{bridge_id[:6]}fffe{bridge_id[6:]}" if len(bridge_id) == 12 else bridge_id


def _encoded(mode: str, resource: str, data: Json | None) -> bytes | None:
    if data:
        log.debug("bridge: %s %s %s", mode, resource, data)
    return None if data is None else json.dumps(data).encode()


def _parsed(payload: bytes) -> Any:
    try:
        return json.loads(payload.decode(errors="replace"))
    except (ValueError, RecursionError):
        return None


def _interpret_v2(status: int, payload: bytes) -> list[Json]:
    """An error's body may be HTML. A 207 has errors beside its data, and the command may not have reached the lamp."""
    if status in (429, 500, 503):
        raise errors.BusyError
    if status in (401, 403):
        raise errors.UnknownKeyError
    if status in (400, 404, 405, 409):
        raise errors.RefusedError({"": NO_SUCH_RESOURCE if status == 404 else BAD_VALUE})
    answer = _parsed(payload) if status in (200, 207) else None
    if not isinstance(answer, dict) or not isinstance(answer.get("data"), list):
        raise errors.GarbledError
    if items(answer, "errors") and (status == 207 or not answer["data"]):
        raise errors.UnconfirmedError
    return items(answer, "data")


def _interpret(mode: str, status: int, payload: bytes) -> Any:
    if status in (429, 503):
        raise errors.BusyError
    if status in (301, 308):
        raise errors.HttpsOnlyError
    answer = _parsed(payload) if status == 200 else None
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
