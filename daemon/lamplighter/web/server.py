"""Runs aiohttp on a thread of its own, so that no client can hold up the audio loop."""

from __future__ import annotations

import asyncio
import logging
import os
import socket
import threading
from typing import Self

from aiohttp import web

from lamplighter.config import Web
from lamplighter.errors import LamplighterError
from lamplighter.esphome.service import SatelliteService
from lamplighter.web import api, lists, page, satellites, taps
from lamplighter.web.backend import BACKEND, Backend, Parts
from lamplighter.web.bodies import MAX_BODY_BYTES
from lamplighter.web.guard import Guard, add_headers
from lamplighter.web.refusals import explain_errors
from lamplighter.web.signin import page_address, sign_in_link, token_for

IDLE_SECONDS = 15  # also how long a request's headers may take

log = logging.getLogger(__name__)
# aiohttp quotes a malformed request in its log, token and all. `explain_errors` logs what is our own fault.
unheard = logging.Logger("aiohttp", logging.CRITICAL)


class WebServer:
    """Serves while it is entered. If it cannot, it logs one line, and `sign_in_link` stays None."""

    def __init__(self, parts: Parts, satellites: SatelliteService) -> None:
        self._parts, self._satellites = parts, satellites
        self.sign_in_link: str | None = None

    def __enter__(self) -> Self:
        settings = self._parts.config.web
        try:
            token = token_for(self._parts.config)
            listener = _listen(settings)
        except LamplighterError as error:
            log.error("The web page is off. %s", error)
            return self
        port = listener.getsockname()[1]
        self._loop, self._stop = asyncio.new_event_loop(), asyncio.Event()
        self._thread = threading.Thread(target=self._run, args=(listener, token), name="web", daemon=True)
        self._thread.start()
        self.sign_in_link = sign_in_link(settings.host, port, token)
        log.info("The page is at %s (`lamplighter web` prints a sign-in link)", page_address(settings.host, port))
        return self

    def __exit__(self, *_: object) -> None:
        if self.sign_in_link:
            self._loop.call_soon_threadsafe(self._stop.set)
            self._thread.join()
            self.sign_in_link = None

    def _run(self, listener: socket.socket, token: str) -> None:
        self._loop.run_until_complete(self._serve(listener, token))
        self._loop.run_until_complete(self._loop.shutdown_default_executor())
        self._loop.close()

    async def _serve(self, listener: socket.socket, token: str) -> None:
        guard = Guard(token, open_paths=page.FILES)
        app = web.Application(middlewares=[explain_errors, guard.admit], client_max_size=MAX_BODY_BYTES)
        app[BACKEND] = backend = Backend(self._parts)
        app[satellites.SATELLITES] = self._satellites
        app.on_response_prepare.append(add_headers)
        app.add_routes([*api.routes, *lists.routes, *page.routes, *taps.routes, *satellites.routes])
        runner = web.AppRunner(
            app,
            access_log=None,
            logger=unheard,
            keepalive_timeout=IDLE_SECONDS,
            lingering_time=1,
            shutdown_timeout=1,
            auto_decompress=False,
            handler_cancellation=True,
        )
        await runner.setup()
        server = runner.server
        assert server is not None
        accepting = await self._loop.create_server(lambda: guard.connect(server), sock=listener)
        await self._stop.wait()
        accepting.close()
        await runner.cleanup()
        backend.close()


def _listen(settings: Web) -> socket.socket:
    host, port = settings.host, settings.port
    try:
        family, *_, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))  # IPv4 first
        return socket.create_server(address, family=family, dualstack_ipv6=host == "::")
    except (socket.gaierror, UnicodeError):
        raise LamplighterError(f"web.host is {host!r}, which is not a name or an address of this machine.") from None
    except OSError as error:
        cause = os.strerror(error.errno or 0)
        raise LamplighterError(f"Cannot listen on {host}, port {port}: {cause}. Change web.port or web.host.") from None
