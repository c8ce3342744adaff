"""Who may ask, and how often.

The only credential is the `Authorization` header. There is no cookie, so a browser adds nothing to another site's
request, and a name rebound to our address is just one more site without the token.
"""

from __future__ import annotations

import asyncio
import hmac
from collections.abc import Container
from http import HTTPStatus

from aiohttp import web
from aiohttp.typedefs import Handler

from lamplighter.web.limits import RateLimit
from lamplighter.web.refusals import RefusedError

MAX_CONNECTIONS = 128  # well within the process's file descriptors, which the microphone and the bridge need too

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
    "Server": "lamplighter",
}


class Guard:
    """Every path needs the token, except `open_paths`."""

    def __init__(self, token: str, open_paths: Container[str]) -> None:
        self._token, self._open_paths = token, open_paths
        self._being_served: set[web.RequestHandler] = set()
        # Apart, so that strangers cannot use up the owner's allowance, nor a runaway script the page's.
        self._files = RateLimit(burst=300, per_second=30)
        self._guesses = RateLimit(burst=60, per_second=2)
        self._reads = RateLimit(burst=120, per_second=30)
        self._actions = RateLimit(burst=80, per_second=2)

    @web.middleware
    async def admit(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        reading = request.method in ("GET", "HEAD")
        if reading and request.path in self._open_paths:
            _spend(self._files, request)
            return await handler(request)
        if not self._has_token(request):
            _spend(self._guesses, request)
            raise RefusedError(HTTPStatus.UNAUTHORIZED, "The token is missing or wrong. `lamplighter web` prints it.")
        if _is_from_another_site(request):
            raise RefusedError(HTTPStatus.FORBIDDEN, "Requests from other sites are refused.")
        _spend(self._reads if reading else self._actions, request)
        self._being_served.add(request.protocol)
        try:
            return await handler(request)
        finally:
            self._being_served.discard(request.protocol)

    def connect(self, server: web.Server) -> web.RequestHandler:
        # Not at once: connections accepted in one batch are counted only from the loop's next round.
        asyncio.get_running_loop().call_soon(self._make_room, server)
        return server()

    def _make_room(self, server: web.Server) -> None:
        """Drops the oldest connections, so that holding many open shuts nobody out."""
        connections = [c for c in server.connections if c.transport and not c.transport.is_closing()]
        spare_first = sorted(connections, key=lambda connection: connection in self._being_served)
        for connection in spare_first[: max(0, len(connections) + 1 - MAX_CONNECTIONS)]:
            assert connection.transport is not None
            connection.transport.abort()

    def _has_token(self, request: web.Request) -> bool:
        scheme, _, offered = request.headers.get("Authorization", "").partition(" ")
        return scheme.lower() == "bearer" and offered.isascii() and hmac.compare_digest(offered.strip(), self._token)


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)


def _spend(limit: RateLimit, request: web.Request) -> None:
    if not limit.allows(request.remote):
        raise RefusedError(HTTPStatus.TOO_MANY_REQUESTS, "Too many requests. Try again in a moment.")


def _is_from_another_site(request: web.Request) -> bool:
    """`Sec-Fetch-Site` survives a proxy that rewrites `Host`, but browsers send it only over HTTPS or to loopback."""
    if site := request.headers.get("Sec-Fetch-Site"):
        return site not in ("same-origin", "none")
    origin = request.headers.get("Origin")
    return origin is not None and origin.partition("://")[2] != request.host
