"""How a look is shared among a room's lamps."""

from dataclasses import replace

import pytest

from lamplighter.home import colour
from lamplighter.home.devices import Abilities, Device, Group, Home, Kind, State
from lamplighter.home.fitting import Obstacle, fit
from lamplighter.home.plan import Change, Plan, Step, Target
from lamplighter.home.roles import Role, role_of

WHITES = Abilities(level=True, kelvin=(2000, 6500))
COLOURS = replace(WHITES, gamut=((0.6915, 0.3083), (0.17, 0.7), (0.1532, 0.0475)))


def lamp(name, abilities=COLOURS, archetype="", **state):
    return Device(name, name, Kind.LAMP, abilities, State(**{"on": True, "level": 50} | state), archetype=archetype)


def look(level, *colours, **more):
    return Change(**{"look": "x", "layered": True} | more, level=level, palette=tuple(map(colour.named, colours)))


def fitted(change, *lamps):
    home = Home({one.id: one for one in lamps}, {"room": Group("room", "Room", tuple(one.id for one in lamps))})
    return fit(Plan(steps=(Step(target=Target(label="it", groups=("room",)), change=change),)), home)


@pytest.mark.parametrize(
    ("name", "archetype", "role"),
    [
        ("Hue 1", "ceilinground", Role.OVERHEAD),
        ("Hue 2", "recessed_ceiling", Role.OVERHEAD),
        ("Hue 3", "hue_go", Role.ACCENT),
        ("Ceiling", "huelightstrip", Role.ACCENT),
        ("Big light", "table_shade", Role.LAMP),
        ("Big light", "sultanbulb", Role.OVERHEAD),
        ("TV lightstrip", "", Role.ACCENT),
        ("Playroom", "classicbulb", Role.LAMP),
    ],
)
def test_a_role_comes_from_the_archetype_and_then_the_name(name, archetype, role):
    assert role_of(lamp(name, archetype=archetype)) is role


@pytest.mark.parametrize(
    ("change", "others", "level"),
    [
        (look(40, "warm"), [lamp("Sofa")], 18),
        (look(80, "blue"), [lamp("Sofa")], 36),  # white would wash the colour out
        (look(100, "daylight"), [lamp("Sofa")], 100),
        (look(40, "warm"), [], 40),
        (look(40, "warm", layered=False), [lamp("Sofa")], 40),  # a level was said
    ],
)
def test_the_ceiling_recedes_only_where_other_lamps_carry_the_look(change, others, level):
    commands = fitted(change, lamp("Ceiling", WHITES), *others).commands
    assert commands.pop("Ceiling").level == pytest.approx(level)
    assert all(command.level == change.level for command in commands.values())


def test_the_accent_takes_the_strong_colour_and_the_ceiling_the_white():
    commands = fitted(look(70, "red", "white", "peach"), lamp("Ceiling"), lamp("Sofa"), lamp("Strip")).commands
    shown = {name: command.kelvin or command.xy for name, command in commands.items()}
    assert shown == {"Strip": colour.named("red").xy, "Sofa": colour.named("peach").xy, "Ceiling": 4000}


def test_a_look_for_rest_brightens_no_lamp_and_adds_none():
    commands = fitted(
        look(10, "amber", never_brighter=True), lamp("A", level=3), lamp("B"), lamp("C", on=False)
    ).commands
    assert {name: command.level for name, command in commands.items()} == {"A": 3, "B": 10}


def test_a_dark_room_gets_a_night_light_and_nothing_for_pain():
    dark, rest = lamp("A", on=False), look(4, "amber", never_brighter=True)
    assert fitted(rest, dark).commands["A"].level == 4
    assert fitted(rest.model_copy(update={"stays_dark": True}), dark).blocked[0][1] is Obstacle.OFF


def test_a_lamp_that_cannot_be_red_goes_off_for_night_vision_unless_it_is_the_only_one():
    red = look(5, "deep red", never_brighter=True)
    assert fitted(red, lamp("White", WHITES), lamp("Sofa")).commands["White"].on is False
    assert fitted(red, lamp("White", WHITES)).commands["White"].level == 5
