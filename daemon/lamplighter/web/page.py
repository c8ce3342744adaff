"""The page's files, and what it reads. These routes may change with any release."""

from __future__ import annotations

import time
from asyncio import to_thread
from dataclasses import asdict
from pathlib import Path

from aiohttp import web

from lamplighter.home.devices import Home
from lamplighter.web import controls, views
from lamplighter.web.backend import BACKEND, ORIGIN, conversation_key

CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
FILES = {
    "/" if path.name == "index.html" else f"/static/{path.name}": path
    for path in (Path(__file__).parent / "static").iterdir()
    if path.suffix in CONTENT_TYPES
}
LATEST_TURNS = 25
QUIET_SECONDS = 1.5  # the longest that a page waits for news, before the home is read anyway

routes = web.RouteTableDef()


async def file(request: web.Request) -> web.Response:
    path = FILES[request.path]
    return web.Response(body=path.read_bytes(), headers={"Content-Type": CONTENT_TYPES[path.suffix]})


for address in FILES:
    routes.get(address)(file)


@routes.get("/page/home")
async def home(request: web.Request) -> web.Response:
    """With `since`, the `news` of an earlier answer, it waits for something to change."""
    backend, since = request.app[BACKEND], request.query.get("since", "")
    news = await backend.await_news(int(since) if since.isdecimal() and len(since) < 16 else -1, QUIET_SECONDS)
    shown = views.home(await backend.home.get(), backend.parts.config.room)
    standing = backend.parts.assistant.standing(ORIGIN, conversation_key(request.query.get("conversation", "")))
    return web.json_response(shown | asdict(standing) | {"news": news})


@routes.get("/page/choices")
async def choices(request: web.Request) -> web.Response:
    backend = request.app[BACKEND]
    snapshot, saved = await backend.home.get(), await to_thread(backend.parts.lessons.plans)
    target = controls.target_of(request.query.get("target", ""), snapshot)
    return web.json_response(await to_thread(controls.choices, target, snapshot, saved))


@routes.get("/page/bells")
async def bells(request: web.Request) -> web.Response:
    return web.json_response(await to_thread(views.bells, request.app[BACKEND].parts.routines))


@routes.get("/page/history")
async def history(request: web.Request) -> web.Response:
    record = request.app[BACKEND].parts.history
    turns = list((await to_thread(record.by_id)).items())
    shown = turns if "all" in request.query else turns[:LATEST_TURNS]
    viewed = await to_thread(lambda: [views.turn(turn) | {"id": turn_id} for turn_id, turn in shown])
    return web.json_response({"enabled": record.enabled, "turns": viewed, "older": len(turns) - len(shown)})


@routes.get("/page/routines")
async def routines(request: web.Request) -> web.Response:
    backend = request.app[BACKEND]
    book = backend.parts.routines
    is_needed = await to_thread(lambda: book.endings.all() or book.depends_on_the_home())
    snapshot = await backend.home_if_any() if is_needed else Home()
    return web.json_response(await to_thread(views.routines, book, snapshot))


@routes.get("/page/lessons")
async def lessons(request: web.Request) -> web.Response:
    parts = request.app[BACKEND].parts
    return web.json_response(await to_thread(views.lessons, parts.lessons, parts.routines))


@routes.get("/page/waking")
async def waking(request: web.Request) -> web.Response:
    parts, now = request.app[BACKEND].parts, time.monotonic()
    words = [reading._asdict() for reading in parts.status.wake_scores]
    misses = [{"phrase": phrase, "score": score, "ago": now - at} for phrase, score, at in parts.status.near_misses]
    return web.json_response({"threshold": parts.config.wake.threshold, "words": words, "near_misses": misses})


@routes.get("/page/health")
async def health(request: web.Request) -> web.Response:
    return web.json_response({"checks": [asdict(check) for check in await request.app[BACKEND].checks.get()]})
