import json
import stat
import threading

import pytest
import typer
from typer.testing import CliRunner

from lamplighter.cli import pair as pair_command
from lamplighter.config import Config, Hue
from lamplighter.errors import LamplighterError, UnavailableError
from lamplighter.health.checks import check_hubs
from lamplighter.hue import link
from lamplighter.hue.credentials import Pairing
from lamplighter.hue.discovery import discover, interface_for
from lamplighter.hue.hub import open_hue
from lamplighter.hue.pairing import bridge_url, pair
from lamplighter.hue.simulator import SimulatedBridge
from tests.hue.support import config_for, do, eventually, house_for

LOOPBACK = "127.0.0.1"


@pytest.fixture
def blank(tmp_path):
    return Config(state_dir=tmp_path / "state")


def paired(bridge, config, address=None):
    return pair(config.state_dir, address or bridge.https_url, ask_for_button=lambda url: bridge.press_link_button())


@pytest.mark.parametrize(("speaks", "scheme"), [("both", "https"), ("https", "https"), ("http", "http")])
def test_every_generation_of_bridge_pairs_by_its_bare_address(blank, speaks, scheme):
    with SimulatedBridge(speaks=speaks) as bridge:
        url = bridge.url if scheme == "http" else bridge.https_url
        pairing = paired(bridge, blank, url.partition("://")[2])
        assert (pairing.url, pairing.bridge_id) == (url, bridge.id.lower())
        assert bool(pairing.certificate_sha256) == (scheme == "https")
        with house_for(blank) as house:
            assert do(house, "Sofa lamp", power=False).obeyed
    file = blank.state_dir / "hue.json"
    assert (stat.S_IMODE(file.stat().st_mode), json.loads(file.read_text())["version"]) == (0o600, 1)


def test_the_command_waits_for_the_button(bridge, tmp_path):
    path = tmp_path / "config.yaml"
    path.write_text(f"state_dir: {tmp_path}")
    app = typer.Typer()
    app.command()(pair_command.pair)
    threading.Timer(0.3, bridge.press_link_button).start()
    result = CliRunner().invoke(app, [bridge.https_url], obj=path)
    assert "Press the round button" in result.output
    assert f"Paired with bridge {bridge.id.lower()}" in result.output
    assert Pairing.load(tmp_path).key not in result.output


def test_a_bridge_is_discovered(bridge):
    with bridge.advertised():
        found = next(found for found in discover(20, LOOPBACK) if found.bridge_id == bridge.id.lower())
    assert f"https://{found.address}" == bridge.https_url


def test_two_bridges_are_listed_rather_than_guessed_between(bridge, blank):
    with SimulatedBridge() as other, bridge.advertised(), other.advertised():  # noqa: SIM117
        with pytest.raises(LamplighterError, match="Several bridges") as raised:
            pair(blank.state_dir, interface=LOOPBACK)
    assert bridge.https_url.removeprefix("https://") in str(raised.value)


def test_a_failed_pairing_keeps_the_earlier_one(bridge, blank, clock):
    earlier = paired(bridge, blank)
    clock.now += 60
    with pytest.raises(LamplighterError, match="not pressed"):
        pair(blank.state_dir, bridge.https_url, wait_seconds=0)
    bridge.stop()
    with pytest.raises(LamplighterError, match="No Hue bridge answers"):
        pair(blank.state_dir, bridge.https_url)
    assert Pairing.load(blank.state_dir) == earlier


@pytest.mark.parametrize("speaks", ["https", "http"])
def test_a_bridge_with_a_new_address_is_found_by_its_id(blank, speaks, monkeypatch):
    monkeypatch.setattr(link, "SEARCH_SECONDS", 20)  # room for a loaded machine
    monkeypatch.setattr(link, "GIVE_UP_SECONDS", 25)
    with SimulatedBridge(speaks=speaks) as bridge, SimulatedBridge() as neighbour:
        attribute = "url" if speaks == "http" else "https_url"
        paired(bridge, blank, getattr(bridge, attribute))
        with house_for(blank) as house:
            house.read()
            bridge.move()
            eventually(lambda: not house.is_live)
            with neighbour.advertised(), bridge.advertised():
                assert do(house, "Sofa lamp", power=False).obeyed
        assert Pairing.load(blank.state_dir).url == getattr(bridge, attribute)
        assert neighbour.requests == 0


def test_another_device_at_the_address_never_gets_the_key(bridge, blank, monkeypatch):
    monkeypatch.setattr(link, "SEARCH_SECONDS", 0.1)
    with SimulatedBridge() as other:
        paired(bridge, blank).model_copy(update={"url": other.https_url}).save(blank.state_dir)
        with house_for(blank) as house, pytest.raises(UnavailableError, match="not answering"):
            house.read()
        assert other.requests == 0


@pytest.mark.parametrize(("mishap", "cause"), [("renew_certificate", "new certificate"), ("forget_keys", "my key")])
def test_it_asks_to_pair_again_and_then_works_without_a_restart(bridge, blank, mishap, cause):
    paired(bridge, blank)
    with house_for(blank) as house:
        house.read()
        getattr(bridge, mishap)()
        eventually(lambda: not house.is_live)
        with pytest.raises(UnavailableError, match=f"{cause}.*Run lamplighter pair"):
            house.read()
        paired(bridge, blank)
        assert do(house, "Sofa lamp", power=False).obeyed


def test_an_https_address_in_the_config_is_pinned_at_first_sight(bridge, tmp_path):
    config = Config(state_dir=tmp_path, hue=Hue(url=bridge.https_url, key=bridge.key))
    with house_for(config) as house:
        house.read()
    bridge.renew_certificate()
    with house_for(config) as house:
        with pytest.raises(UnavailableError, match="new certificate"):
            house.read()
        paired(bridge, config)
        assert house.read().devices


def test_plain_http_to_an_https_only_bridge_says_so():
    with SimulatedBridge(speaks="https") as bridge, house_for(Config(hue=Hue(url=bridge.url, key=bridge.key))) as house:  # noqa: SIM117
        with pytest.raises(UnavailableError, match="https address"):
            house.read()


def test_opening_needs_a_bridge_to_be_named_and_no_network(bridge, blank, config):
    assert open_hue(blank) is None
    assert open_hue(config) is not None
    assert bridge.connections == 0
    with pytest.raises(LamplighterError, match="no key"):
        open_hue(blank.model_copy(update={"hue": Hue(url=bridge.url)}))


@pytest.mark.parametrize("content", ["", "{", '{"version": 2, "key": "secret"}'])
def test_a_damaged_pairing_is_named(tmp_path, content):
    (tmp_path / "hue.json").write_text(content)
    with pytest.raises(LamplighterError, match=r"hue\.json is damaged.*lamplighter pair"):
        open_hue(Config(state_dir=tmp_path))


@pytest.mark.parametrize(
    ("typed", "url"),
    [(" 192.0.2.7 ", "https://192.0.2.7"), ("HTTP://Hue.example:8080/api/", "http://hue.example:8080")],
)
def test_addresses_as_people_type_them(typed, url):
    assert bridge_url(typed) == url


@pytest.mark.parametrize("typed", ["", "ftp://hue", "hue:port", "my bridge", "http://", "a..b", "[::1", "a\x01b"])
def test_what_is_not_an_address(typed):
    with pytest.raises(LamplighterError, match="not a bridge's address"):
        bridge_url(typed)


@pytest.mark.parametrize(
    ("url", "interface"),
    [
        ("https://127.0.0.9:4", LOOPBACK),
        ("http://localhost", LOOPBACK),
        ("https://[::1]", LOOPBACK),
        ("https://192.0.2.7", None),
    ],
)
def test_a_bridge_on_loopback_is_looked_for_only_there(url, interface):
    assert interface_for(url) == interface


@pytest.mark.parametrize("origin", ["pairing", "an older pairing", "config"])
def test_a_certificate_from_the_same_signer_is_taken_without_pairing_again(bridge, blank, origin):
    config = config_for(bridge, blank.state_dir) if origin == "config" else blank
    if origin != "config":
        paired(bridge, blank)
    if origin == "an older pairing":
        stored = json.loads((file := blank.state_dir / "hue.json").read_text())
        file.write_text(json.dumps({key: value for key, value in stored.items() if key != "certificate"}))
    for _ in range(3):
        with house_for(config) as house:
            assert do(house, "Sofa lamp", power=False).obeyed
        bridge.renew_certificate(by_maker=True)


def test_a_certificate_that_only_claims_the_bridges_id_never_gets_the_key(bridge, blank):
    paired(bridge, blank)
    bridge.renew_certificate()
    requests = bridge.requests
    with house_for(blank) as house:
        (check,) = check_hubs(house, None)
    assert (check.ok, bridge.requests) == (False, requests)
    assert ("new certificate" in check.detail, "lamplighter pair" in check.remedy) == (True, True)
