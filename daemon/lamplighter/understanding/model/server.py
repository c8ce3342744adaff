"""Asks the owner's stronger model, at `models.llm_url`, for the colours of a thing. It is told only the name."""

from __future__ import annotations

import asyncio
import json
import logging
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, Field

from lamplighter.home import colour
from lamplighter.home.plan import Change
from lamplighter.language.english import load
from lamplighter.understanding.knowledge import COLOURS

PATIENCE_SECONDS = 6
MOST_COLOURS, MOST_TOKENS, MOST_BYTES = 5, 120, 65536
LEAST_LEVEL = 5

log = logging.getLogger(__name__)


def _one_of_ours(name: str) -> str:
    if name not in COLOURS:
        raise ValueError("not one of the colours")
    return name


class Palette(BaseModel, strict=True, extra="forbid"):
    """Its schema goes with the question. A server may ignore that, so the answer is checked against it too."""

    known: bool
    colours: list[Annotated[str, AfterValidator(_one_of_ours), Field(json_schema_extra={"enum": [*COLOURS]})]] = Field(
        min_length=1, max_length=MOST_COLOURS
    )
    level: int = Field(ge=LEAST_LEVEL, le=100)


def ask_server(url: str, model: str | None, thing: str) -> Change | None:
    """None if the server is slow or down, does not know, or answers with anything but a palette."""
    import aiohttp  # most homes never need it here

    async def post(body: dict[str, Any]) -> bytes:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(PATIENCE_SECONDS, ceil_threshold=60)) as session,
            session.post(f"{url}/chat/completions", json=body, allow_redirects=False, raise_for_status=True) as answer,
        ):
            try:
                return await answer.content.readexactly(MOST_BYTES)
            except asyncio.IncompleteReadError as ended:
                return ended.partial

    try:
        answer = json.loads(asyncio.run(post(_question(thing, model))))
        palette = Palette.model_validate_json(answer["choices"][0]["message"]["content"])
    except (aiohttp.ClientError, OSError, ValueError, LookupError, TypeError, RecursionError) as error:
        # Its message could quote a password in the URL.
        log.warning("No palette from models.llm_url: %s %s", type(error).__name__, getattr(error, "status", ""))
        return None
    tints = tuple(map(colour.named, dict.fromkeys(palette.colours)))
    return Change(palette=tints, level=palette.level) if palette.known else None


def _question(thing: str, model: str | None) -> dict[str, Any]:
    instructions = load("moods")["server"]["instructions"].format(colours=", ".join(COLOURS))
    schema = {"name": "palette", "strict": True, "schema": Palette.model_json_schema()}
    return {
        "messages": [{"role": "system", "content": instructions}, {"role": "user", "content": thing}],
        "response_format": {"type": "json_schema", "json_schema": schema},
        "temperature": 0,
        "max_tokens": MOST_TOKENS,
    } | ({"model": model} if model else {})
