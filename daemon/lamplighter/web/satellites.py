"""`POST /api/announce`, and the page's routes for satellites."""

from __future__ import annotations

from asyncio import to_thread
from contextlib import suppress
from dataclasses import asdict
from typing import Annotated
from urllib.parse import urlsplit

from aiohttp import web
from pydantic import Field

from lamplighter.errors import UnavailableError
from lamplighter.esphome.discovery import discover
from lamplighter.esphome.service import SatelliteService
from lamplighter.home.devices import Home
from lamplighter.mdns import interface_near
from lamplighter.speakers import EVERY_ROOM, MAX_MESSAGE_CHARACTERS, Announcement, Rooms
from lamplighter.turn import Outcome, Turn
from lamplighter.web.backend import BACKEND, ORIGIN
from lamplighter.web.bodies import Body, Words

SATELLITES = web.AppKey("satellites", SatelliteService)

routes = web.RouteTableDef()


class Announcing(Body):
    text: Annotated[str, Field(max_length=MAX_MESSAGE_CHARACTERS, pattern=r"\S")]
    rooms: Annotated[list[Words], Field(min_length=1, max_length=64)] | None = None
    room: Words | None = None


class Adding(Body):
    address: Words
    room: Words
    key: Words | None = None


class Changing(Body):
    muted: bool | None = None
    volume: Annotated[int, Field(ge=0, le=100)] | None = None


@routes.post("/api/announce")
async def announce(request: web.Request) -> web.Response:
    backend, asked = request.app[BACKEND], await Announcing.of(request)
    parts, names, home = backend.parts, Rooms.of(*(asked.rooms or ()), asked.room).names, Home()
    with suppress(UnavailableError):  # a satellite's room is known without the bridge
        home = await backend.home.get() if names else home
    named = parts.routines.speakers.rooms_named(names, home)
    told = parts.routines.speakers.announce(
        Announcement(message=asked.text, rooms=named if named.names else EVERY_ROOM)
    )
    turn = Turn(text=f"Announce: {asked.text}", reply=told.reply, outcome=Outcome.DONE, origin=ORIGIN, tapped=True)
    await to_thread(parts.history.record, turn)
    return web.json_response(asdict(told))


@routes.get("/page/satellites")
async def list_satellites(request: web.Request) -> web.Response:
    return web.json_response([state.model_dump() for state in await to_thread(request.app[SATELLITES].states)])


@routes.post("/page/satellites/search")
async def search(request: web.Request) -> web.Response:
    """A home whose bridge is on loopback, such as the demo's, is searched there alone."""
    bridge = urlsplit(request.app[BACKEND].parts.config.hue.url or "").hostname
    found, known = await to_thread(discover, interface_near(bridge or "")), request.app[SATELLITES].registry.all()
    return web.json_response([asdict(one) | {"address": one.address} for one in found if one.name not in known])


@routes.post("/page/satellites")
async def add(request: web.Request) -> web.Response:
    service, house, asked = request.app[SATELLITES], request.app[BACKEND].parts.house, await Adding.of(request)

    def work() -> str:
        from lamplighter.esphome import adding

        satellite, note = adding.add(service.registry, asked.address, adding.room_called(asked.room, house), asked.key)
        service.refresh()
        return f"Added {satellite.name} in {satellite.room}. {note}"

    return web.json_response({"reply": await to_thread(work)})


@routes.put("/page/satellites/{name}")
async def change(request: web.Request) -> web.Response:
    service, asked = request.app[SATELLITES], await Changing.of(request)
    sound = service.sound_of(await to_thread(service.registry.find, request.match_info["name"]))
    if asked.muted is not None:
        sound.set_muted(asked.muted)
    if asked.volume is not None:
        sound.set_volume(asked.volume)
    return web.json_response({})


@routes.delete("/page/satellites/{name}")
async def remove(request: web.Request) -> web.Response:
    service = request.app[SATELLITES]

    def work() -> str:
        from lamplighter.esphome import adding

        note = adding.remove(service.registry, service.registry.find(request.match_info["name"]))
        service.refresh()
        return note

    return web.json_response({"reply": await to_thread(work)})
