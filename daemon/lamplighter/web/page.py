"""The page's files, and the routes that are only for it. These may change with any release."""

from __future__ import annotations

from asyncio import to_thread
from dataclasses import asdict
from http import HTTPStatus
from pathlib import Path

from aiohttp import web

from lamplighter.web import views
from lamplighter.web.backend import BACKEND, ID, ORIGIN
from lamplighter.web.refusals import RefusedError

CONTENT_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
FILES = {
    "/" if path.name == "index.html" else f"/static/{path.name}": path
    for path in (Path(__file__).parent / "static").iterdir()
    if path.suffix in CONTENT_TYPES
}
LATEST_TURNS = 25

routes = web.RouteTableDef()


async def file(request: web.Request) -> web.Response:
    path = FILES[request.path]
    return web.Response(body=path.read_bytes(), content_type=CONTENT_TYPES[path.suffix], charset="utf-8")


for address in FILES:
    routes.get(address)(file)


@routes.get("/page/home")
async def home(request: web.Request) -> web.Response:
    backend = request.app[BACKEND]
    return web.json_response(views.home(await backend.home.get(), backend.parts.config.room))


@routes.get("/page/history")
async def history(request: web.Request) -> web.Response:
    record = request.app[BACKEND].parts.history
    turns = await to_thread(record.recent)
    shown = turns if "all" in request.query else turns[:LATEST_TURNS]
    viewed = await to_thread(lambda: [views.turn(turn) for turn in shown])
    return web.json_response({"enabled": record.enabled, "turns": viewed, "older": len(turns) - len(shown)})


@routes.delete("/page/history")
async def clear_history(request: web.Request) -> web.Response:
    await to_thread(request.app[BACKEND].parts.history.clear)
    return web.json_response({})


@routes.get("/page/lessons")
async def lessons(request: web.Request) -> web.Response:
    return web.json_response(await to_thread(views.lessons, request.app[BACKEND].parts.lessons))


@routes.post(f"/page/looks/{ID}/try")
async def try_look(request: web.Request) -> web.Response:
    backend = request.app[BACKEND]
    look = (await to_thread(backend.parts.lessons.looks.all)).get(int(request.match_info["id"]))
    if look is None:
        raise RefusedError(HTTPStatus.NOT_FOUND, "That look has been deleted.")
    return await backend.act(lambda: backend.parts.assistant.perform(look.plan, f"Try {look.name}", ORIGIN))


@routes.delete(f"/page/{{kind:looks|names}}/{ID}")
async def forget_lesson(request: web.Request) -> web.Response:
    taught = request.app[BACKEND].parts.lessons
    table = taught.looks if request.match_info["kind"] == "looks" else taught.names
    await to_thread(table.delete, int(request.match_info["id"]))
    return web.json_response({})


@routes.get("/page/health")
async def health(request: web.Request) -> web.Response:
    backend = request.app[BACKEND]
    checks = [asdict(check) for check in await backend.checks.get()]
    return web.json_response({"checks": checks, "wake_threshold": backend.parts.config.wake.threshold})
