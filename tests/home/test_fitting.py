from dataclasses import fields, replace

import pytest

from lamplighter.home import colour
from lamplighter.home.commands import restoring
from lamplighter.home.devices import Abilities, Device, Dial, Group, Home, Kind, State, Verb
from lamplighter.home.fitting import Obstacle, fit
from lamplighter.home.plan import Change, Plan, Setting, Step, Target

GAMUT = ((0.6915, 0.3083), (0.17, 0.7), (0.1532, 0.0475))
RED, BLUE, CANDLE = map(colour.named, ("red", "blue", "candle"))
KINDS = {
    "colour": (Kind.LAMP, Abilities(level=True, kelvin=(2000, 6500), gamut=GAMUT, loop=True, blink=True)),
    "strip": (Kind.LAMP, Abilities(level=True, gamut=GAMUT, loop=True, blink=True)),
    "white": (Kind.LAMP, Abilities(level=True, kelvin=(2200, 6500), blink=True)),
    "bare": (Kind.LAMP, Abilities()),
    "plug": (Kind.PLUG, Abilities()),
    "speaker": (Kind.SPEAKER, Abilities(dial=Dial(), verbs=frozenset({Verb.PLAY, Verb.PAUSE}))),
    "heating": (Kind.THERMOSTAT, Abilities(dial=Dial(7, 30, 1, "degrees"))),
    "lock": (Kind.BARRIER, Abilities()),
}
ROOM = Target(label="the room", groups=("room",))


def make(kind, **state):
    return Device(kind, kind, *KINDS[kind], replace(State(on=True, level=50, kelvin=2500, value=20), **state))


def fitted(devices, *changes, target=None):
    home = Home({d.id: d for d in devices}, {"room": Group("room", "Room", tuple(d.id for d in devices))})
    target = target or Target(label="them", devices=tuple(home.devices))
    return fit(Plan(steps=tuple(Step(target=target, change=Change(**change)) for change in changes)), home)


def settings(command):
    return {f.name: value for f in fields(command)[1:] if (value := getattr(command, f.name)) != f.default}


@pytest.mark.parametrize(
    ("kind", "state", "change", "expected"),
    [
        ("colour", {"on": False}, {"level": 30}, {"on": True, "level": 30}),
        ("colour", {}, {"level": 0}, {"on": False}),
        ("colour", {}, {"toggle": True}, {"on": False}),
        ("colour", {}, {"level": 80, "never_brighter": True}, {"on": True, "level": 50}),
        ("colour", {"level": 90}, {"step": 25}, {"level": 100}),
        ("colour", {"level": 20}, {"step": -25}, {"level": 8}),
        ("colour", {"level": 1}, {"step": -25}, {"level": 1}),
        ("colour", {"on": False, "level": 5}, {"step": 25}, {"on": True, "level": 40}),
        ("colour", {"on": False}, {"step": -25}, Obstacle.OFF),
        ("colour", {}, {"warmth": -150}, {"kelvin": 4000}),
        ("colour", {"looping": True}, {"palette": [RED]}, {"on": True, "xy": RED.xy, "loop": False}),
        ("colour", {}, {"palette": [CANDLE], "effect": "loop"}, {"on": True, "loop": True}),
        ("colour", {"blinking": True}, {"level": 9}, {"on": True, "level": 9, "alert": "none"}),
        ("colour", {"on": False}, {"effect": "stop", "fade_seconds": 2}, {"alert": "none"}),
        ("colour", {"looping": True}, {"effect": "stop"}, {"loop": False, "alert": "none"}),
        ("colour", {"blinking": True}, {"settings": {"colour": Setting(on=False)}}, {"on": False, "alert": "none"}),
        ("strip", {}, {"palette": [CANDLE]}, {"on": True, "xy": colour.kelvin_to_xy(2000)}),
        ("white", {}, {"palette": [CANDLE]}, {"on": True, "kelvin": 2200}),
        ("white", {}, {"palette": [BLUE]}, Obstacle.UNABLE),
        ("white", {}, {"palette": [BLUE], "look": "ocean"}, {"on": True, "kelvin": 5000}),
        ("white", {}, {"effect": "loop"}, Obstacle.UNABLE),
        ("bare", {}, {"level": 30}, Obstacle.UNABLE),
        ("bare", {"on": False}, {"level": 100}, {"on": True}),
        ("plug", {}, {"power": False}, {"on": False}),
        ("plug", {}, {"palette": [RED]}, Obstacle.UNABLE),
        ("speaker", {}, {"step": 25}, {"value": 30}),
        ("speaker", {}, {"effect": "stop"}, {"verb": Verb.PAUSE}),
        ("heating", {}, {"degrees_step": -2}, {"value": 18}),
        ("heating", {}, {"degrees": 70}, Obstacle.OUT_OF_RANGE),
        ("lock", {}, {"power": True}, Obstacle.FORBIDDEN),
    ],
)
def test_one_device(kind, state, change, expected):
    fitting = fitted([make(kind, **state)], change)
    assert (fitting.blocked[0][1] if fitting.blocked else settings(fitting.commands[kind])) == expected


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ({"level": 30}, {"palette": [RED]}, {"on": True, "level": 30, "xy": RED.xy}),
        ({"palette": [RED]}, {"palette": [CANDLE]}, {"on": True, "kelvin": 2000}),
        ({"effect": "loop"}, {"palette": [CANDLE]}, {"on": True, "kelvin": 2000}),
        ({"level": 30}, {"power": False}, {"on": False}),
        ({"power": False}, {"level": 30}, {"on": True, "level": 30}),
        ({"power": False}, {"effect": "stop"}, {"on": False, "alert": "none"}),
    ],
)
def test_two_steps_on_one_lamp(first, second, expected):
    assert settings(fitted([make("colour")], first, second).commands["colour"]) == expected


def test_a_palette_is_spread_over_the_lamps_that_can_show_it():
    commands = fitted([make("colour"), make("white"), make("strip")], {"palette": [RED, BLUE]}).commands
    assert [command.xy for command in commands.values()] == [RED.xy, colour.within(GAMUT, BLUE.xy)]


def test_a_room_means_its_lamps_less_the_protected():
    devices = [make("colour"), make("plug"), make("speaker"), replace(make("white"), protected=True)]
    assert list(fitted(devices, {"power": False}, target=ROOM).commands) == ["colour"]


def test_a_relative_change_leaves_dark_lamps_alone():
    assert list(fitted([make("colour", on=False), make("white")], {"step": 25}).commands) == ["white"]


def test_a_target_that_is_gone_selects_nothing():
    fitting = fitted([make("colour")], {"power": False}, target=Target(label="the attic", groups=("attic",)))
    assert (fitting.commands, fitting.blocked[0][1]) == ({}, Obstacle.GONE)


@pytest.mark.parametrize(
    ("was", "now", "expected"),
    [
        ({}, {"on": False}, {"on": True, "level": 50, "kelvin": 2500}),
        ({"on": False}, {}, {"on": False}),
        ({"on": False}, {"level": 9}, {"on": False, "level": 50, "kelvin": 2500}),
        ({"on": False}, {"on": False, "level": 9}, {"on": False}),
        ({"blinking": True}, {"blinking": True}, {"on": True, "level": 50, "kelvin": 2500, "alert": "blink"}),
    ],
)
def test_restoring(was, now, expected):
    assert settings(restoring(make("colour", **was), make("colour", **now))) == expected
