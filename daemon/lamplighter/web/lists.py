"""The routes for lists: the public ones, which docs/web.md describes, and the page's, which Undo takes back."""

from __future__ import annotations

from asyncio import to_thread
from dataclasses import asdict
from http import HTTPStatus
from typing import Annotated

from aiohttp import web
from pydantic import Field

from lamplighter.legible import legible_name
from lamplighter.skills import lists
from lamplighter.store import Store
from lamplighter.web.backend import BACKEND, ID, ORIGIN, conversation_key
from lamplighter.web.bodies import Body, Speaker, Words
from lamplighter.web.refusals import RefusedError

routes = web.RouteTableDef()


class NewItems(Body):
    items: Annotated[list[Words], Field(min_length=1)]


class NewItem(Speaker):
    name: Words  # of the list
    text: Words


class Chosen(Speaker):
    """By id, so that clearing a list spares what someone has added since the page was drawn."""

    ids: Annotated[list[int], Field(min_length=1)]


@routes.get("/api/lists")
async def every_list(request: web.Request) -> web.Response:
    return web.json_response([one.model_dump() for one in await to_thread(lists.all_lists, _store(request))])


@routes.post("/api/lists/{name}")
async def add_items(request: web.Request) -> web.Response:
    store, new = _store(request), await NewItems.of(request)
    name = (await _list_in(request)).name
    await to_thread(lists.add, store, name, [legible_name(text) for text in new.items])
    return web.json_response((await _list_in(request)).model_dump())


@routes.delete("/api/lists/{name}")
@routes.delete(f"/api/lists/{{name}}/{ID}")
async def remove_items(request: web.Request) -> web.Response:
    found, number = await _list_in(request), request.match_info.get("id")
    found.items = [item for item in found.items if number is None or item.id == int(number)]
    if number and not found.items:
        raise RefusedError(HTTPStatus.NOT_FOUND, f"The {found.name} list has no item {number}.")
    await to_thread(lists.cross_off, _store(request), [item.id for item in found.items])
    return web.json_response(found.model_dump())


@routes.get("/page/lists")
async def view(request: web.Request) -> web.Response:
    conversation = conversation_key(request.query.get("conversation", ""))
    standing = request.app[BACKEND].parts.assistant.standing(ORIGIN, conversation)
    shown = [one.model_dump() for one in await to_thread(lists.all_lists, _store(request))]
    return web.json_response({"lists": shown} | asdict(standing))


@routes.post("/page/lists/add")
async def add(request: web.Request) -> web.Response:
    store, new = _store(request), await NewItem.of(request)
    name, text = (await to_thread(lists.find_list, store, new.name)).name, legible_name(new.text)
    return await request.app[BACKEND].tap(lambda _: lists.add(store, name, [text]), f"Add: {text}", new)


@routes.post("/page/lists/cross-off")
async def cross_off(request: web.Request) -> web.Response:
    store, chosen = _store(request), await Chosen.of(request)
    items = [item for i, item in (await to_thread(lists.items_in(store).all)).items() if i in chosen.ids]
    if not items:
        raise RefusedError(HTTPStatus.NOT_FOUND, "That has been crossed off already.")
    text = f"Cross off: {items[0].text}" if len(items) == 1 else f"Clear the {items[0].list} list"
    return await request.app[BACKEND].tap(lambda _: lists.cross_off(store, chosen.ids), text, chosen)


def _store(request: web.Request) -> Store:
    return request.app[BACKEND].parts.routines.store


async def _list_in(request: web.Request) -> lists.Listed:
    return await to_thread(lists.find_list, _store(request), request.match_info["name"])
