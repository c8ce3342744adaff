"""Whatever the plan and whatever the lamps were showing, on the strict bridge."""

import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lamplighter.home import colour
from lamplighter.home.colour import Colour
from lamplighter.home.plan import MAX_FADE_SECONDS, Change, Plan, Setting, Step, Target
from lamplighter.hue.datastore import parse_datastore
from lamplighter.hue.pacing import TokenBucket
from lamplighter.hue.simulator.datastore import MODELS, build
from tests.hue.support import errors, simulated

DESCRIPTION = {
    "rooms": {"Every kind": {kind: kind for kind in MODELS}, "Twins": {"Left": "colour", "Right": "colour"}},
    "zones": {"Overlap": ["Twins", "ambiance"]},
    "scenes": [
        {"name": "Calm", "room": "Twins", "state": {"bri": 40, "ct": 500}},
        {"name": "Loud", "room": "Every kind", "state": {"bri": 254, "xy": [0.2, 0.2]}, "lights": {"plug": {}}},
        {"name": "Odd", "lights": {"Left": {"on": False}, "colour": {"hue": 100, "sat": 9, "effect": "colorloop"}}},
    ],
}
HOME = parse_datastore(build(DESCRIPTION)).home


def some(ids, most=2):
    return st.lists(st.sampled_from(list(ids)), max_size=most).map(tuple)


points = st.tuples(st.floats(0, 1), st.floats(0, 1))
kelvins, percents = st.floats(1000, 20000), st.floats(0, 100)
colours = st.builds(Colour, name=st.just("any"), xy=points) | kelvins.map(colour.white)
saved = st.builds(
    Setting, on=st.booleans(), level=st.none() | percents, kelvin=st.none() | kelvins, xy=st.none() | points
)
PARTS = {
    "power": st.booleans(),
    "toggle": st.just(True),
    "level": percents,
    "step": st.floats(-100, 100),
    "never_brighter": st.just(True),
    "warmth": st.floats(-400, 400),
    "palette": st.lists(colours, min_size=1, max_size=3).map(tuple),
    "look": st.just("a look"),
    "scenes": some(HOME.scenes),
    "settings": st.dictionaries(st.sampled_from(list(HOME.devices)), saved, max_size=4),
    "effect": st.sampled_from(["blink", "flash", "loop", "stop"]),
    "fade_seconds": st.floats(0, MAX_FADE_SECONDS),
}
changes = st.lists(st.sampled_from(list(PARTS)), min_size=1, max_size=4, unique=True).flatmap(
    lambda names: st.builds(Change, **{name: PARTS[name] for name in names})
)
targets = st.builds(
    Target,
    label=st.just("any"),
    groups=some(HOME.groups),
    devices=some(HOME.devices),
    everywhere=st.booleans(),
    without=some([*HOME.groups, *HOME.devices], 1),
)
plans = st.lists(st.builds(Step, target=targets, change=changes), min_size=1, max_size=3).map(lambda s: Plan(steps=s))


@pytest.fixture
def unhurried(monkeypatch):
    """The rate limits have their own test."""
    monkeypatch.setattr(TokenBucket, "reserve", lambda bucket: 0)
    with simulated(DESCRIPTION, rate_limited=False) as pair:
        yield pair


@pytest.fixture(autouse=True)
def own_temporary_folder(monkeypatch, tmp_path):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))


def scatter(bridge, random):
    bridge.reset()
    for fades in Path(tempfile.gettempdir()).glob("*/hue-levels*.json"):  # they were the last example's
        fades.unlink()
    for lamp in HOME.devices.values():
        tints = [{"ct": random.randint(153, 454)}, {"hue": random.randrange(65536), "sat": random.randint(0, 254)}]
        if lamp.abilities.loop:  # the others take no xy from us
            x, y = colour.within(lamp.abilities.gamut, (random.random(), random.random()))
            tints.append({"xy": (round(x, 4), round(y, 4))})
        effect = "colorloop" if lamp.abilities.loop and random.random() < 0.2 else "none"
        bridge.set(
            lamp.name, on=random.random() < 0.6, bri=random.randint(1, 254), effect=effect, **random.choice(tints)
        )


def assert_same(found, expected):
    # `fading_to` is our own note of a long fade, which a read adds and a receipt lacks.
    assert replace(found, xy=None, fading_to=None) == replace(expected, xy=None, fading_to=None)
    assert found.xy == pytest.approx(expected.xy, abs=2e-4)


@settings(max_examples=200, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(plan=plans, random=st.randoms(use_true_random=True))
def test_a_plan_is_accepted_moves_only_its_targets_and_can_be_undone(unhurried, plan, random):
    bridge, house = unhurried
    scatter(bridge, random)
    raw, before = bridge.states(), house.read()

    result = house.apply(plan, before)
    after = house.read()
    assert (errors(result), bridge.refused) == ({}, [])
    assert bridge.changed_since(raw) <= {lamp.name for step in plan.steps for lamp in step.target.select(before)}
    for receipt in result.receipts:
        assert_same(after.devices[receipt.before.id].state, receipt.after)

    undone = house.restore([receipt.before for receipt in result.receipts], after)
    assert (errors(undone), bridge.refused) == ({}, [])
    for lamp in house.read().devices.values():
        assert_same(lamp.state, before.devices[lamp.id].state)
        assert not bridge.is_blinking(lamp.name)


V2_PARTS = {"animation": st.sampled_from(["candle", "fire"]), "dynamic": st.just(True), "blink_seconds": st.just(9.0)}
v2_plans = st.builds(
    lambda plan, more: Plan(steps=[Step(target=s.target, change=s.change.model_copy(update=more)) for s in plan.steps]),
    plans,
    st.fixed_dictionaries({}, optional=V2_PARTS),
)


@pytest.fixture
def with_v2(monkeypatch):
    monkeypatch.setattr(TokenBucket, "reserve", lambda bucket: 0)
    with simulated(DESCRIPTION, secure=True, rate_limited=False) as pair:
        yield pair


@settings(max_examples=20, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(first=v2_plans, second=v2_plans)
def test_the_same_holds_through_v2_whatever_the_lamps_were_running(with_v2, first, second):
    bridge, house = with_v2

    def shown():
        """Each lamp that is on, with what it runs."""
        extras = {name: bridge.extras(name) for name, state in bridge.states().items() if state["on"]}
        return {name: (bridge.state(name).get("bri"), own.effect, own.gradient) for name, own in extras.items()}

    def fresh():
        house.hubs[0]._feed.doubt()
        return house.read()

    bridge.reset()
    house.apply(first, fresh())
    raw, earlier, before = bridge.states(), shown(), fresh()
    result = house.apply(second, before)
    assert bridge.changed_since(raw) <= {lamp.name for step in second.steps for lamp in step.target.select(before)}
    undone = house.restore([receipt.before for receipt in result.receipts], fresh())
    assert (errors(result), errors(undone), bridge.refused, shown()) == ({}, {}, [], earlier)
