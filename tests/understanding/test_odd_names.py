"""Names as bridges and editors really store them."""

from unicodedata import normalize

import pytest

from lamplighter.health.checks import check_hubs
from tests.understanding.talking import KITCHEN

FORMS = [("NFC", "NFD"), ("NFD", "NFC")]


@pytest.mark.parametrize(("in_bridge", "in_config"), FORMS)
def test_an_accent_is_the_same_however_it_was_saved(talk_with, bridge, in_bridge, in_config):
    bridge.set("Kettle", on=True)
    bridge.light("Kettle")["name"] = normalize(in_bridge, "Café fridge")
    kitchen = next(group for group in bridge.store["groups"].values() if group["name"] == "Kitchen")
    kitchen["name"] = normalize(in_bridge, "Entrée")
    talk = talk_with(
        room=normalize(in_config, "Entrée"), devices={"never_touch": [normalize(in_config, "Café fridge")]}
    )
    assert talk.say("switch off the café fridge").outcome == "declined"
    assert talk.moved() == {}
    talk.say("lights off")
    assert talk.moved().keys() == set(KITCHEN.split(", "))


@pytest.mark.parametrize("name", ["Orb \ud83d", "\x1b[31mOrb\x1b[0m", "\x1b]0;title\x07Orb", "O\u200brb\u202e"])
def test_what_cannot_be_shown_is_dropped_from_a_name(talk_with, bridge, name):
    bridge.light("Globe")["name"] = name
    talk = talk_with()
    assert talk.say("orb off").reply.isprintable()
    assert talk.moved() == {name: "off"}
    assert "Orb" in {device.name for device in talk.core.house.read().devices.values()}


def test_a_protection_that_matches_nothing_is_reported_once(talk_with, caplog):
    house = talk_with(devices={"never_touch": ["Kettle", "Ketle"]}).core.house
    for _ in range(2):
        house.read()
    assert caplog.text.count("Ketle") == 1
    (fault,) = [check for check in check_hubs(house, None) if not check.ok]
    assert fault.name == "never_touch" and "Ketle" in fault.detail and "Kettle" in fault.remedy
