"""Home Assistant is down, stalled or unwilling, and Hue goes on."""

import logging
from contextlib import closing

import pytest

from lamplighter.config import Config, Devices
from lamplighter.errors import LamplighterError, UnavailableError
from lamplighter.home.commands import Command
from lamplighter.homeassistant import connection
from lamplighter.homeassistant.hub import open_home_assistant
from lamplighter.house import House
from lamplighter.hue.hub import open_hue
from tests.homeassistant.instance import eventually

SILENT = ("Home Assistant is not answering.",)


@pytest.fixture
def hue(config):
    with closing(open_hue(config)) as hub:
        yield hub


def has_only_hue(home):
    return {device_id.partition(":")[0] for device_id in home.heard.devices} == {"hue"}


def test_a_missing_token_is_named():
    with pytest.raises(LamplighterError, match=r"homeassistant\.token is missing"):
        open_home_assistant(Config.model_validate({"homeassistant": {"url": "http://127.0.0.1:8123"}}))


def test_it_is_off_by_default():
    assert open_home_assistant(Config()) is None


def test_settings_as_people_paste_them(hass, open_hub):
    assert open_hub(homeassistant={"url": f"{hass.url}/ ", "token": f"{hass.token}\n"}).read().devices


def test_a_refused_token_is_spoken_of_and_never_logged(hass, hue, open_hub, caplog):
    caplog.set_level(logging.DEBUG)
    house = House([hue, open_hub(wait=False, homeassistant={"url": hass.url, "token": "not-the-token"})], Devices())
    eventually(lambda: house.read().outages == ("Home Assistant refused the token.",))
    assert has_only_hue(house.read())
    eventually(lambda: "homeassistant.token" in caplog.text)
    assert "not-the-token" not in caplog.text


def test_a_token_that_is_not_an_administrators(hass, hue, open_hub):
    hub = open_hub(wait=False, homeassistant={"url": hass.url, "token": hass.new_users_token()})
    eventually(
        lambda: House([hue, hub], Devices()).read().outages == ("Home Assistant needs an administrator's token.",)
    )


def test_an_address_that_is_something_else(bridge, open_hub):
    with pytest.raises(UnavailableError, match="not answering"):
        open_hub(wait=False, homeassistant={"url": bridge.url, "token": "t"}).read()


def test_one_that_is_too_old_is_named_as_such(hass, open_hub, monkeypatch):
    monkeypatch.setattr(connection, "OLDEST_VERSION", (2999, 1))
    with pytest.raises(UnavailableError, match="too old"):
        open_hub(wait=False).read()


def test_a_stall_is_noticed_and_passes(hass, hue, hub, open_hub):
    hass.act("switch.ac", "turn_off")
    house, switch = House([hue, hub], Devices()), hub.read().devices["ha:switch.ac"]
    with hass.frozen():
        assert hub.send([Command(switch, on=True)])[0].error == "Home Assistant is not answering"
        eventually(lambda: house.read().outages == SILENT)
        assert has_only_hue(house.read())
        assert House([hue, open_hub(wait=False)], Devices()).read().outages == SILENT
    eventually(lambda: not house.read().outages)
    assert hass.state("switch.ac")["state"] == "off"  # a command that was reported as failed does not happen later


def test_a_restart(hass, hue, hub):
    house, switch, asker = (
        House([hue, hub], Devices()),
        hub.read().devices["ha:switch.ac"],
        hass.device_of("light.bed_light"),
    )
    hass.stop()
    try:
        eventually(lambda: house.read().outages == SILENT)
        assert has_only_hue(house.read())
        assert hub.send([Command(switch, on=True)])[0].error == "Home Assistant is not answering"
        assert hub.area_of(asker) == "Bedroom"
        assert house.read().devices["ha:switch.ac"].outage == "Home Assistant is not answering"
    finally:
        hass.start()
        hass.wait_until_running()
    eventually(lambda: not house.read().outages)
    assert hub.send([Command(switch, on=True)])[0].error is None
    assert hass.state("switch.ac")["state"] == "on"
