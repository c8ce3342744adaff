"""Turns whatever goes wrong in a request into `{"error": "..."}` with a fitting status."""

from __future__ import annotations

import logging
from http import HTTPStatus

from aiohttp import web
from aiohttp.typedefs import Handler

from lamplighter.errors import LamplighterError, RefusalError
from lamplighter.routines.book import NoSuchRoutineError

log = logging.getLogger(__name__)

EXTRA_HEADERS = {
    HTTPStatus.UNAUTHORIZED: {"WWW-Authenticate": "Bearer"},
    HTTPStatus.TOO_MANY_REQUESTS: {"Retry-After": "1"},
}


class RefusedError(LamplighterError):
    def __init__(self, status: HTTPStatus, message: str) -> None:
        super().__init__(message)
        self.status = status


@web.middleware
async def explain_errors(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except RefusedError as error:
        return _answer(error.status, str(error), EXTRA_HEADERS.get(error.status))
    except NoSuchRoutineError as error:
        return _answer(HTTPStatus.NOT_FOUND, str(error))
    except RefusalError as error:
        return _answer(HTTPStatus.CONFLICT, str(error))
    except LamplighterError as error:
        return _answer(HTTPStatus.SERVICE_UNAVAILABLE, str(error))
    except web.HTTPMethodNotAllowed as error:
        allowed = error.headers["Allow"]
        return _answer(HTTPStatus.METHOD_NOT_ALLOWED, f"This route takes {allowed}.", {"Allow": allowed})
    except web.HTTPNotFound:
        return _answer(HTTPStatus.NOT_FOUND, "There is no such route.")
    except Exception:
        log.exception("A web request failed")
        return _answer(HTTPStatus.INTERNAL_SERVER_ERROR, "Something went wrong. The service's log says what.")


def _answer(status: HTTPStatus, message: str, headers: dict[str, str] | None = None) -> web.Response:
    return web.json_response({"error": message}, status=status, headers=headers)
