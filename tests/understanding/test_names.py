"""Names that are made of the same words as requests."""

import pytest

from lamplighter.cli.wiring import open_core
from tests.understanding.conftest import config_for
from tests.understanding.talking import Talk, each

ROOMS = {
    "Living room": ["Hue color lamp 1", "Hue play 1", "Top of the shelf"],
    "Kitchen": ["Above the hob", "Lamp on the dresser"],
    "Hall": ["Red lamp", "Built-in spots"],
    "Reading nook": ["Hue white lamp 2", "Up light"],
    "Ida's room": ["Moon and stars", "All night"],
    "Dining": ["Spot 1", "Spot 2"],
    "Bad": ["Lights", "Nan's Room"],
    "Back porch": ["Lantern right"],
    "Nursery": ["Mobile"],
}
SCENES = [
    {"name": "Living room evening", "room": "Living room", "state": {"bri": 51}},
    {"name": "★", "room": "Living room", "state": {"bri": 203}},
]
LIVING, KITCHEN, HALL, NOOK, IDAS, DINING, BAD, PORCH, NURSERY = (", ".join(lamps) for lamps in ROOMS.values())


@pytest.fixture(scope="module")
def layout():
    return {"rooms": {room: dict.fromkeys(lamps, "colour") for room, lamps in ROOMS.items()}, "scenes": SCENES}


REQUESTS = {
    "switch off the lights": {LIVING: "off"},
    "switch on the lights at 20 percent": {LIVING: "20%"},
    "switch off the kitchen": {KITCHEN: "off"},
    "switch off the entire kitchen": {KITCHEN: "off"},
    "switch off the whole kitchen": {KITCHEN: "off"},
    "lights off in hall": {HALL: "off"},
    "switch off all lights": {", ".join((LIVING, KITCHEN, HALL, NOOK, IDAS, DINING, BAD, PORCH, NURSERY)): "off"},
    "switch off my hue lights": {LIVING: "off"},
    "change the living room colour to green": {LIVING: "green"},
    "red light please": {LIVING: "red"},
    "make the hall red": {HALL: "red"},
    "turn the light yellow": {LIVING: "yellow"},
    "turn the reading nook up": {NOOK: "75%"},
    "nook off": {NOOK: "off"},
    "make it green and dimmer in the hall": {HALL: "25% green"},
    "Ida would like her room to be green": {IDAS: "green"},
    "switch off Vida's room": {IDAS: "off"},
    "he would like his room to be green": {},
    "make the red lamp blue": {"Red lamp": "blue"},
    "switch off the light above the hob": {"Above the hob": "off"},
    "switch off the hob light": {"Above the hob": "off"},
    "lamp on the dresser off": {"Lamp on the dresser": "off"},
    "built-in spots off": {"Built-in spots": "off"},
    "moon and stars off": {"Moon and stars": "off"},
    "top of the shelf off": {"Top of the shelf": "off"},
    "switch off the hue play": {"Hue play 1": "off"},
    "switch off the up light": {"Up light": "off"},
    "switch off the dining room": {DINING: "off"},
    "switch off the two spots in the dining room": {DINING: "off"},
    "switch off both dining spots": {DINING: "off"},
    "switch off the light in the hall": {HALL: "off"},
    "switch off the bedroom of Ida": {IDAS: "off"},
    "Ida wants her moon green": {"Moon and stars": "green"},
    "switch off the builtin spots": {"Built-in spots": "off"},
    "dining spot too off": {"Spot 2": "off"},
    "switch off the loading room": {},
    "switch off Nan's room": {"Nan's Room": "off"},
    "switch off the hall right now": {HALL: "off"},
    "the hall's off, right": {},
    "bad off": {BAD: "off"},
    "switch off the porch": {PORCH: "off"},
    "switch off the front porch": {},
    "back porch and nursery off, but don't wake the baby": {PORCH: "off"},
    "evening scene": {LIVING: "20%"},
    "set ★": {LIVING: "80%"},
}


@pytest.mark.parametrize(("text", "expected"), REQUESTS.items())
def test_only_what_is_named_moves(talk, text, expected):
    assert talk.say(text).outcome != "failed"
    assert talk.moved() == each(expected)


def test_a_room_is_known_by_its_hue_class_too(talk):
    next(group for group in talk.bridge.store["groups"].values() if group["name"] == "Bad")["class"] = "Bathroom"
    talk.say("bathroom off")
    assert talk.moved() == each({BAD: "off"})


def test_a_person_who_is_spoken_to_is_not_their_room(talk):
    talk.say("Ida, switch off the kitchen")
    assert set(talk.moved()) <= set(ROOMS["Kitchen"])


def test_either_apostrophe_will_do_in_the_config(shared, tmp_path):
    bridge, _ = shared
    bridge.reset()
    with open_core(config_for(bridge, tmp_path, room="Ida\u2019s room")) as core:
        talk = Talk(bridge, core)
        talk.say("lights off")
    assert talk.moved() == each({IDAS: "off"})
