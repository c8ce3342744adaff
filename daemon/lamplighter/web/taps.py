"""What the page's buttons do. Each is a turn of that browser's conversation, so Undo takes it back."""

from __future__ import annotations

from asyncio import to_thread
from functools import partial
from http import HTTPStatus

from aiohttp import web

from lamplighter.dialogue.skill import Answer
from lamplighter.dialogue.tap import Means
from lamplighter.dialogue.teach import Lesson, teach_name, unlearn
from lamplighter.home.fitting import fit
from lamplighter.home.plan import Plan
from lamplighter.house import require_hubs
from lamplighter.legible import legible_name
from lamplighter.routines.manage import change_one, run_now
from lamplighter.store import Table
from lamplighter.turn import Outcome
from lamplighter.understanding.meaning import Act, Undo
from lamplighter.web.backend import BACKEND, ID
from lamplighter.web.bodies import Speaker, Words
from lamplighter.web.controls import Pick, target_of
from lamplighter.web.corrections import correct
from lamplighter.web.refusals import RefusedError

routes = web.RouteTableDef()


class Teaching(Speaker):
    words: Words
    meaning: Words  # for a name, an id; for a phrase, a request


@routes.post("/page/control")
async def control(request: web.Request) -> web.Response:
    backend, pick = request.app[BACKEND], await Pick.of(request)
    wanted: set[str] = set()

    def act(means: Means) -> Act:
        plan = pick.plan(means.situation)
        wanted.update(fit(plan, means.situation.home).commands)
        return Act(plan)

    slider = pick.target if pick.power is None and pick.kind is None else None
    turn = await backend.tapped(act, pick.in_words(await backend.home_if_any()), pick, slider)
    all_obeyed = turn.outcome is Outcome.DONE and wanted <= {move.id for move in turn.moved}
    return web.json_response(turn.public() | {"all_obeyed": all_obeyed})


@routes.post("/page/undo")
async def undo(request: web.Request) -> web.Response:
    return await request.app[BACKEND].tap(lambda _: Undo(), "Undo", await Speaker.of(request))


@routes.post(f"/page/routines/{ID}/{{verb:run|pause|resume|delete}}")
async def manage_routine(request: web.Request) -> web.Response:
    backend, by, verb = request.app[BACKEND], await Speaker.of(request), request.match_info["verb"]
    book, routine_id = backend.parts.routines, int(request.match_info["id"])
    routine = await to_thread(book.get, routine_id)
    name = book.describe(routine)
    if verb == "run":
        return await backend.tap(lambda means: run_now(book, routine_id, means.ask), f"Run now: {name}", by)
    return await backend.tap(lambda _: change_one(book, verb, routine_id), f"{verb.title()}: {name}", by)


@routes.post("/page/rings/{id:-?[0-9]{1,15}}/stop")
async def stop_ring(request: web.Request) -> web.Response:
    """Not a turn, so that it waits for no other."""
    await to_thread(request.app[BACKEND].parts.routines.rings.stop, int(request.match_info["id"]))
    return web.json_response({})


@routes.post(f"/page/looks/{ID}/try")
async def try_look(request: web.Request) -> web.Response:
    backend, by = request.app[BACKEND], await Speaker.of(request)
    look = await _lesson(backend.parts.lessons.looks, request)
    return await backend.tap(partial(_applying, look.plan), f"Try {look.name}", by)


@routes.post(f"/page/looks/{ID}/delete")
async def forget_look(request: web.Request) -> web.Response:
    return await _forget(request.app[BACKEND].parts.lessons.looks, request)


@routes.post(f"/page/names/{ID}/delete")
async def forget_name(request: web.Request) -> web.Response:
    return await _forget(request.app[BACKEND].parts.lessons.names, request)


@routes.post("/page/names")
async def add_name(request: web.Request) -> web.Response:
    backend, lesson = request.app[BACKEND], await Teaching.of(request)
    name, lessons = legible_name(lesson.words), backend.parts.lessons

    def teach(means: Means) -> Answer:
        home = means.situation.home
        return teach_name(lessons, name, target_of(lesson.meaning, home), home)

    return await backend.tap(teach, f"Teach the name {name}", lesson)


@routes.post("/page/phrases")
async def add_phrase(request: web.Request) -> web.Response:
    backend, lesson = request.app[BACKEND], await Teaching.of(request)
    words = legible_name(lesson.words).rstrip(".!?")
    teach = partial(correct, backend.parts.routines, words, lesson.meaning.strip())
    return await backend.tap(teach, f"Teach the phrase {words}", lesson)


@routes.delete("/page/history")
async def clear_history(request: web.Request) -> web.Response:
    await to_thread(request.app[BACKEND].parts.history.clear)
    return web.json_response({})


@routes.delete(f"/page/history/{ID}")
async def forget_turn(request: web.Request) -> web.Response:
    await to_thread(request.app[BACKEND].parts.history.delete, int(request.match_info["id"]))
    return web.json_response({})


def _applying(plan: Plan, means: Means) -> Act:
    require_hubs(means.situation.home)
    return Act(plan)


async def _lesson(table: Table[Lesson], request: web.Request) -> Lesson:
    if lesson := (await to_thread(table.all)).get(int(request.match_info["id"])):
        return lesson
    raise RefusedError(HTTPStatus.NOT_FOUND, "That has been deleted already.")


async def _forget(table: Table[Lesson], request: web.Request) -> web.Response:
    by, lesson, lesson_id = await Speaker.of(request), await _lesson(table, request), int(request.match_info["id"])
    return await request.app[BACKEND].tap(lambda _: unlearn(table, lesson_id, lesson), f"Delete {lesson.name}", by)
