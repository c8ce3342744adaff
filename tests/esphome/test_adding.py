import base64
import json
import stat

import pytest
from typer.testing import CliRunner

from benchmarks.studio.sound_card import wait_for
from lamplighter.cli.main import app
from lamplighter.errors import LamplighterError
from lamplighter.esphome import adding
from lamplighter.esphome.registry import Registry
from lamplighter.esphome.simulator import SimulatedSatellite

KEY, OTHER_KEY = (base64.b64encode(bytes([byte]) * 32).decode() for byte in (1, 2))


@pytest.fixture
def registry(config):
    return Registry(config.state_dir)


@pytest.fixture
def satellites(config_file):
    def run(*arguments):
        result = CliRunner().invoke(
            app, ["--config", str(config_file), "satellites", *arguments], catch_exceptions=False
        )
        return result.stdout

    return run


@pytest.mark.parametrize("plain_until_keyed", [True, False])
def test_a_new_one_is_given_a_key_in_secret_and_gives_it_up_when_removed(satellites, registry, plain_until_keyed):
    with SimulatedSatellite("voice-pe", plain_until_keyed=plain_until_keyed) as device:
        said = satellites("add", device.address, "--room", "bedroom")
        assert said == "Added voice-pe in Bedroom. It has been given an encryption key.\n"
        assert device.key and registry.find("bedroom").key == device.key
        assert stat.S_IMODE((registry.folder / "voice-pe.json").stat().st_mode) == 0o600
        assert "encrypted" in satellites("add", device.address, "--room", "Study")  # with the key that was kept
        (listed,) = json.loads(shown := satellites("list", "--json"))
        assert (listed["room"], listed["encrypted"], device.key in shown) == ("Study", True, False)
        assert "Its key is cleared" in satellites("remove", "study")
        wait_for(lambda: device.key is None)
        assert (registry.all(), device.voice.faults) == ({}, [])


def test_somebody_elses_key_is_asked_for_and_left_on_it(registry):
    with SimulatedSatellite("box", key=KEY) as device:
        for key, why in [(None, "already has an encryption key"), (OTHER_KEY, "not its key"), ("abc", "44 characters")]:
            with pytest.raises(LamplighterError, match=why):
                adding.add(registry, device.address, "Hall", key)
        assert not registry.all()
        satellite, _ = adding.add(registry, f" http://{device.address}/", "Hall", f'"{KEY}"\n')
        assert adding.problem_with(satellite) is None
        assert (adding.remove(registry, satellite), device.key) == ("Removed box from Hall.", KEY)


def test_one_without_encryption_is_said_to_have_none_and_cannot_stand_in_for_one_with(satellites, registry):
    with SimulatedSatellite("pi", linux=True) as device:
        with pytest.raises(LamplighterError, match="no encryption key"):
            adding.add(registry, device.address, "Study", KEY)
        assert "It has no encryption" in satellites("add", device.address, "--room", "Study")
        assert "no encryption" in satellites("list")
    with SimulatedSatellite("pi") as reset:
        assert adding.problem_with(registry.find("pi").model_copy(update={"port": reset.port, "key": KEY}))


def test_what_cannot_be_added_is_refused_and_changes_nothing(satellites, registry):
    with SimulatedSatellite("plug", features=0) as plug, SimulatedSatellite("gone") as gone:
        gone.unplug()
        for address, room, why in [
            (plug.address, "Hall", "no voice satellite"),
            (plug.address, "Bedrom", "The rooms are: Bathroom, Bedroom"),
            (gone.address, "Hall", "does not answer"),
            ("127.0.0.1:port", "Hall", "no address"),
            ("two words", "Hall", "no address"),
        ]:
            with pytest.raises(LamplighterError, match=why):
                satellites("add", address, "--room", room)
        assert (registry.all(), plug.key) == ({}, None)


def test_it_is_found_by_mdns(satellites, registry):
    with SimulatedSatellite("found-by-name", linux=True) as device:
        device.advertise()
        satellites("add", "--room", "Kitchen", "--interface", "127.0.0.1")
    assert registry.find("Kitchen").address == device.address


def test_a_damaged_file_is_named_and_not_quoted(registry):
    registry.folder.mkdir(parents=True)
    (registry.folder / "box.json").write_text(json.dumps({"key": KEY}))
    (fault,) = registry.faults()
    assert (registry.all(), "box.json is damaged" in fault, KEY in fault) == ({}, True, False)
