"""What the page's buttons do. Each is a turn of that browser's conversation, so Undo takes it back."""

from __future__ import annotations

from asyncio import to_thread
from contextlib import suppress
from functools import partial
from http import HTTPStatus

from aiohttp import web

from lamplighter.dialogue.skill import Answer, Request
from lamplighter.dialogue.teaching import MAX_NAME_WORDS, Lesson, TeachingSkill, unlearn
from lamplighter.errors import RefusalError, UnavailableError
from lamplighter.home.devices import Home
from lamplighter.home.plan import Plan
from lamplighter.house import require_hubs
from lamplighter.household.phrases import PhraseSkill
from lamplighter.legible import legible_name
from lamplighter.routines.parse.draft import Draft
from lamplighter.routines.talk import doing
from lamplighter.routines.talk.orders import Order
from lamplighter.store import Table
from lamplighter.understanding.meaning import Act, Undo
from lamplighter.web.backend import BACKEND, ID
from lamplighter.web.bodies import Speaker, Words
from lamplighter.web.controls import Pick, target_of
from lamplighter.web.refusals import RefusedError

routes = web.RouteTableDef()


class Teaching(Speaker):
    words: Words
    meaning: Words  # for a name, an id; for a phrase, a request


@routes.post("/page/control")
async def control(request: web.Request) -> web.Response:
    backend, pick, home = request.app[BACKEND], await Pick.of(request), Home()
    with suppress(UnavailableError):  # the turn will say so
        home = await backend.home.get()
    return await backend.tap(lambda asked: Act(pick.plan(asked.parsed.situation)), pick.in_words(home), pick)


@routes.post("/page/undo")
async def undo(request: web.Request) -> web.Response:
    return await request.app[BACKEND].tap(lambda _: Undo(), "Undo", await Speaker.of(request))


@routes.post(f"/page/routines/{ID}/{{verb:run|pause|resume|delete}}")
async def manage_routine(request: web.Request) -> web.Response:
    backend, by, verb = request.app[BACKEND], await Speaker.of(request), request.match_info["verb"]
    book, routine_id = backend.parts.routines, int(request.match_info["id"])
    routine = await to_thread(book.get, routine_id)
    text = f"{verb.title()}: {book.describe(routine)}"
    if verb == "run":  # a run makes its own entry in the history
        return await backend.tap(partial(doing.run_now, book, routine_id), text, by, record=bool(routine.request))
    return await backend.tap(partial(doing.carry_out, book, Order(verb), [routine_id]), text, by)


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
async def teach_name(request: web.Request) -> web.Response:
    backend, lesson = request.app[BACKEND], await Teaching.of(request)
    name, skill = legible_name(lesson.words), backend.parts.assistant.skill(TeachingSkill)

    def teach(asked: Request) -> Answer:
        if answer := skill.name(name, target_of(lesson.meaning, asked.home), asked):
            return answer
        raise RefusalError(f"A name has 1 to {MAX_NAME_WORDS} words.")

    return await backend.tap(teach, f"Teach the name {name}", lesson)


@routes.post("/page/phrases")
async def teach_phrase(request: web.Request) -> web.Response:
    backend, lesson = request.app[BACKEND], await Teaching.of(request)
    words, skill = legible_name(lesson.words).rstrip(".!?"), backend.parts.assistant.skill(PhraseSkill)
    return await backend.tap(partial(skill.define, words, Draft(lesson.meaning)), f"Teach the phrase {words}", lesson)


@routes.delete("/page/history")
async def clear_history(request: web.Request) -> web.Response:
    await to_thread(request.app[BACKEND].parts.history.clear)
    return web.json_response({})


@routes.delete(f"/page/history/{ID}")
async def forget_turn(request: web.Request) -> web.Response:
    await to_thread(request.app[BACKEND].parts.history.delete, int(request.match_info["id"]))
    return web.json_response({})


def _applying(plan: Plan, asked: Request) -> Act:
    require_hubs(asked.home)
    return Act(plan)


async def _lesson(table: Table[Lesson], request: web.Request) -> Lesson:
    if lesson := (await to_thread(table.all)).get(int(request.match_info["id"])):
        return lesson
    raise RefusedError(HTTPStatus.NOT_FOUND, "That has been deleted already.")


async def _forget(table: Table[Lesson], request: web.Request) -> web.Response:
    by, lesson, lesson_id = await Speaker.of(request), await _lesson(table, request), int(request.match_info["id"])
    return await request.app[BACKEND].tap(lambda _: unlearn(table, lesson_id, lesson), f"Delete {lesson.name}", by)
