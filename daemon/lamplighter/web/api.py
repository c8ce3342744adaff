"""The public routes, which docs/web.md describes."""

from __future__ import annotations

from asyncio import to_thread
from functools import partial
from http import HTTPStatus

from aiohttp import web

from lamplighter.errors import UnavailableError
from lamplighter.routines.run.firing import run_by_hand
from lamplighter.turn import Turn
from lamplighter.voice.status import Phase
from lamplighter.web.backend import BACKEND, ID, Backend
from lamplighter.web.bodies import Asking, Muting
from lamplighter.web.refusals import RefusedError

routes = web.RouteTableDef()


@routes.post("/api/ask")
async def ask(request: web.Request) -> web.Response:
    backend, asking = request.app[BACKEND], await Asking.of(request)
    room = backend.parts.config.room if asking.room is None else await _room_named(asking.room, backend)
    return await backend.act(partial(backend.turn_for, asking.text.strip(), room, asking.conversation))


@routes.get("/api/status")
async def status(request: web.Request) -> web.Response:
    parts = request.app[BACKEND].parts
    muted, voice = await to_thread(lambda: parts.sound.muted), parts.status
    return web.json_response(
        {
            "phase": Phase.MUTED if muted else voice.phase,
            "muted": muted,
            "level": round(float(voice.level), 3),
            "wake_score": round(float(voice.wake_score), 3),
            "problem": voice.problem,
        }
    )


@routes.put("/api/mute")
async def mute(request: web.Request) -> web.Response:
    muting = await Muting.of(request)
    saved = await to_thread(request.app[BACKEND].parts.sound.set_muted, muting.muted)
    return web.json_response({"muted": muting.muted, "saved": saved})


@routes.get("/api/routines")
async def list_routines(request: web.Request) -> web.Response:
    entries = await to_thread(request.app[BACKEND].parts.routines.list)
    return web.json_response([entry.model_dump() for entry in entries])


@routes.post(f"/api/routines/{ID}/run")
async def run_routine(request: web.Request) -> web.Response:
    backend, routine_id = request.app[BACKEND], int(request.match_info["id"])
    book = backend.parts.routines
    if words := (await to_thread(book.get, routine_id)).request:
        return await backend.act(partial(_ask_for_a_phrase, backend, routine_id, words))
    return await backend.act(lambda: run_by_hand(book, routine_id)[0])


@routes.post(f"/api/routines/{ID}/{{verb:pause|resume}}")
@routes.delete(f"/api/routines/{ID}")
async def change_routine(request: web.Request) -> web.Response:
    book = request.app[BACKEND].parts.routines
    change = {"pause": book.pause, "resume": book.resume, None: book.delete}[request.match_info.get("verb")]
    entry = await to_thread(change, int(request.match_info["id"]))
    return web.json_response(entry.model_dump())


def _ask_for_a_phrase(backend: Backend, routine_id: int, words: str) -> Turn:
    turn = backend.turn_for(words, backend.parts.config.room, None)
    backend.parts.routines.note_run(routine_id, turn.reply)
    return turn


async def _room_named(name: str, backend: Backend) -> str:
    try:
        home = await backend.home.get()
    except UnavailableError:
        return name  # the assistant will say what is wrong, as it does without a room
    if group := home.group_named(name):
        return group.name
    known = ", ".join(sorted(room.name for room in home.rooms)) or "none"
    message = " ".join([f'There is no room called "{name}". The rooms are: {known}.', *home.outages])
    raise RefusedError(HTTPStatus.BAD_REQUEST, message)
