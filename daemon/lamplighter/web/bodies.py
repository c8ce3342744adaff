"""What a request may carry."""

from __future__ import annotations

import asyncio
import codecs
from http import HTTPStatus
from typing import Annotated, Self

from aiohttp import web
from aiohttp.http_exceptions import HttpProcessingError
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from lamplighter.turn import MAX_REQUEST_CHARACTERS
from lamplighter.web.refusals import RefusedError

MAX_BODY_BYTES = 16 * 1024
BODY_SECONDS = 5
MAX_CONVERSATION_CHARACTERS = 64

Words = Annotated[str, Field(max_length=MAX_REQUEST_CHARACTERS, pattern=r"\S")]


class Body(BaseModel):
    # A misspelt "room" must not send the request to the default room.
    model_config = ConfigDict(extra="forbid", strict=True)

    @classmethod
    async def of(cls, request: web.Request) -> Self:
        """JSON, whatever the content type says: `curl -d` calls it a form."""
        try:
            return cls.model_validate_json((await _read(request)).removeprefix(codecs.BOM_UTF8))
        except ValidationError as error:
            first = error.errors()[0]
            where = f'"{first["loc"][0]}"' if first["loc"] else "The body"
            problem = "It is empty" if first["type"] == "string_pattern_mismatch" else first["msg"]
            raise RefusedError(HTTPStatus.BAD_REQUEST, f"{where} is not valid. {problem}.") from None


class Speaker(Body):
    """Who asks, and from where."""

    room: Annotated[str, Field(max_length=MAX_REQUEST_CHARACTERS)] | None = None
    conversation: Annotated[str, Field(max_length=MAX_CONVERSATION_CHARACTERS, pattern=r"\S")] | None = None


class Asking(Speaker):
    text: Words


class Muting(Body):
    muted: bool


async def _read(request: web.Request) -> bytes:
    too_large = RefusedError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"The body is over {MAX_BODY_BYTES} bytes.")
    if (request.content_length or 0) > MAX_BODY_BYTES:
        raise too_large
    try:
        async with asyncio.timeout(BODY_SECONDS):
            return await request.read()
    except web.HTTPRequestEntityTooLarge:
        raise too_large from None
    except TimeoutError:
        raise RefusedError(HTTPStatus.REQUEST_TIMEOUT, f"The body took over {BODY_SECONDS} seconds.") from None
    except (web.RequestPayloadError, HttpProcessingError, ConnectionError):
        raise RefusedError(HTTPStatus.BAD_REQUEST, "The body is cut short or badly framed.") from None
