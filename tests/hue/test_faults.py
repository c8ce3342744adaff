import logging
import traceback

import pytest

from lamplighter.config import Config, Hue
from lamplighter.errors import UnavailableError
from lamplighter.home.plan import Plan
from lamplighter.hue import client, link
from lamplighter.hue.simulator import Fault
from tests.hue.support import device, do, errors, house_for, step

CAUSES = {
    Fault.STALL: "not answering",
    Fault.TRICKLE: "not answering",
    Fault.RESET: "not answering",
    Fault.TOO_MANY: "too busy",
    Fault.UNAVAILABLE: "too busy",
    Fault.INTERNAL: "too busy",
    Fault.RUBBISH: "made no sense",
    Fault.WRONG_SHAPE: "made no sense",
}


@pytest.fixture(autouse=True)
def hasty_retries(monkeypatch):
    monkeypatch.setattr(client, "RETRY_PAUSES", (0.01, 0.01, 0.01))


def test_every_wait_leaves_time_to_speak_within_five_seconds():
    assert client.ANSWER_SECONDS < link.GIVE_UP_SECONDS <= 4


@pytest.mark.parametrize("fault", CAUSES)
def test_a_failed_read_says_why_and_the_next_works(bridge, house, fault):
    house.read()
    bridge.inject(fault)
    with pytest.raises(UnavailableError, match=CAUSES[fault]):
        house.read()
    bridge.heal()
    assert len(do(house, "Kitchen", power=False).obeyed) == 3


@pytest.mark.parametrize("fault", [fault for fault in CAUSES if fault is not Fault.TRICKLE])
def test_a_failure_halfway_is_never_a_false_done(bridge, house, fault):
    before = bridge.states()
    bridge.inject(fault, method="PUT", after=1)
    result = do(house, "Living room", power=False)
    assert {receipt.before.name for receipt in result.obeyed} == bridge.changed_since(before) == {"Sofa lamp"}
    assert [CAUSES[fault] in error for error in errors(result).values()] == [True] * 3
    assert bridge.requests <= 7, "one lamp's failure must not be waited out again for each of the others"
    bridge.heal()
    assert not errors(do(house, "Living room", power=False))


@pytest.mark.parametrize("fault", [Fault.RESET, Fault.LOST_REPLY, Fault.TOO_MANY, Fault.UNAVAILABLE, Fault.INTERNAL])
def test_a_hiccup_is_retried_and_a_relative_change_applies_once(bridge, house, fault):
    bridge.inject(fault, method="PUT", times=2)
    assert not errors(do(house, "Sofa lamp", step=20))
    assert bridge.state("Sofa lamp")["bri"] == 178


def test_a_bridge_that_is_off_at_boot(bridge, config):
    bridge.stop()
    with house_for(config) as house:
        with pytest.raises(UnavailableError, match="not answering"):
            house.read()
        bridge.start()
        assert do(house, "Sofa lamp", power=False).obeyed


@pytest.mark.parametrize("scheme", ["url", "https_url"])
def test_a_restart_between_requests_goes_unnoticed(bridge, tmp_path, scheme):
    with house_for(Config(state_dir=tmp_path, hue=Hue(url=getattr(bridge, scheme), key=bridge.key))) as house:
        house.read()
        bridge.stop()
        bridge.start()
        assert len(do(house, "Kitchen", power=False).obeyed) == 3


def test_lamps_added_renamed_and_cut_at_the_wall(bridge, house):
    known = device(house.read(), "Sink spot").id
    bridge.add_lamp("Larder", "old-colour", "Kitchen")
    bridge.light("Sink spot")["name"] = "Basin"
    bridge.set("Counter strip", reachable=False)
    result = do(house, "Kitchen", power=False)
    assert {receipt.before.name for receipt in result.obeyed} == {"Kitchen pendant", "Basin", "Larder"}
    assert not bridge.state("Counter strip")["on"], "the flag lags, so the command is sent all the same"
    assert device(house.read(), "Basin").id == known


def test_a_lamp_removed_since_the_read_is_named(bridge, house):
    home = house.read()
    bridge.remove_lamp("Counter strip")
    result = house.apply(Plan(steps=(step(home, "Kitchen", power=False),)), home)
    assert errors(result) == {"Counter strip": "the bridge no longer has it"}
    assert len(result.obeyed) == 2


def test_the_key_reaches_no_log_and_no_traceback(bridge, config, caplog):
    caplog.set_level(logging.DEBUG)
    caplog.set_level(logging.DEBUG, "lamplighter")
    with house_for(config) as house:
        do(house, "Kitchen", power=False)
        bridge.forget_keys()
        with pytest.raises(UnavailableError, match="out of the config") as raised:
            house.read()
    assert "/lights/6/state" in caplog.text
    assert bridge.key not in caplog.text + "".join(traceback.format_exception(raised.value))
