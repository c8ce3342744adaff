"""What only v2 offers, from the words to the lamps."""

import pytest

from lamplighter.cli.wiring import open_core
from lamplighter.home.plan import Plan
from lamplighter.hue.pacing import TokenBucket
from lamplighter.hue.simulator import SimulatedBridge, demo_home, sample_home
from lamplighter.understanding.meaning import Act
from lamplighter.understanding.parsed import Parsed
from lamplighter.understanding.situation import Situation
from tests.hue.support import config_for, device, do, errors, eventually, paths, simulated

LIVING = ("Sofa lamp", "Floor lamp", "Bookshelf strip", "Ceiling light")
KITCHEN = ("Kitchen pendant", "Counter strip", "Sink spot")


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    monkeypatch.setattr(TokenBucket, "reserve", lambda bucket: 0)


@pytest.fixture
def bridge(clock):
    """Its events come a second late, so that each follow-up rests on what we remember."""
    with SimulatedBridge(demo_home(), clock=clock) as running:
        yield running
        assert not running.refused


@pytest.fixture
def core(bridge, tmp_path):
    with open_core(config_for(bridge, tmp_path)) as opened:
        yield opened


@pytest.fixture
def say(core):
    return lambda conversation: [core.assistant.ask(text) for text in conversation.split(" / ")][-1].reply


def running(bridge, field="effect"):
    return {name: value for name in bridge.states() if (value := getattr(bridge.extras(name), field))}


def looks(bridge):
    """Without the colours that a lamp only remembers."""
    shown = {name: (s["on"], s.get("bri"), s.get(s.get("colormode"))) for name, s in bridge.states().items()}
    return shown, running(bridge), running(bridge, "gradient"), running(bridge, "playing")


@pytest.mark.parametrize(
    ("words", "effects", "reply"),
    [
        ("make the kitchen sparkle", dict.fromkeys(KITCHEN, "sparkle"), "The sparkle effect for the kitchen."),
        ("set the sofa lamp to candle", {"Sofa lamp": "candle"}, "The candle effect for the sofa lamp."),
        ("fireplace on the sofa lamp at 80 percent", {"Sofa lamp": "fire"}, "at 80 percent"),
        ("campfire mode", dict.fromkeys(LIVING[:2], "fire"), "floor lamp, and still light on the rest."),
        ("prism effect in the hall", {}, "The hall can't run the prism effect, so I set a still look like it."),
        ("campfire mode in blue", {}, "Campfire look for the living room: blue."),
        ("kitchen sparkle / dimmer", dict.fromkeys(KITCHEN, "sparkle"), "dimmer"),
        ("kitchen sparkle / make it blue", {"Sink spot": "sparkle"}, "blue"),
        ("kitchen sparkle / stop", {}, "steady"),
        ("kitchen sparkle / turn the effect off", {}, "steady"),
        ("kitchen sparkle / sofa lamp candle / stop all effects", {}, "steady"),
        ("sofa lamp candle / what colour is the sofa lamp", {"Sofa lamp": "candle"}, "is showing the candle effect"),
        ("kitchen sparkle / sofa lamp candle / turn off the sparkle effect", {"Sofa lamp": "candle"}, "steady"),
    ],
)
def test_effects(bridge, say, words, effects, reply):
    assert reply in say(words)
    assert running(bridge) == effects
    assert all(bridge.state(lamp)["on"] for lamp in (*LIVING, *KITCHEN))


def test_lamps_that_lack_the_effect_take_the_still_look(bridge, say):
    before = bridge.states()
    say("campfire mode")
    assert bridge.changed_since(before) == set(LIVING)
    assert (bridge.state("Ceiling light")["ct"], bridge.state("Bookshelf strip")["xy"][0] > 0.5) == (454, True)


def test_older_firmware_takes_effects_in_its_own_way(bridge, say):
    bridge.v2.home.newer_effects = False
    say("sofa lamp candle")
    assert (running(bridge), "effects" in bridge.writes[-1].body) == ({"Sofa lamp": "candle"}, True)


@pytest.mark.parametrize(
    "words",
    [
        "turn on the fireplace",
        "light a candle",
        "the kitchen is on fire",
        "play relax",
        "play cosmos",
        "twinkle twinkle",
    ],
)
def test_everyday_words_are_no_effect_to_the_grammar(core, words):
    home = core.house.read()
    assert not isinstance(Parsed.of(words, Situation(home, home.group_named("Living room"))).plain, Act)


@pytest.mark.parametrize(
    ("words", "points"),
    [
        ("set the floor lamp to red to blue", 2),
        ("a gradient from red to blue on the floor lamp", 2),
        ("rainbow mode", 4),
        ("floor lamp red green blue yellow purple and pink", 5),
        ("make the floor lamp go from red to blue", 2),
        ("floor lamp red / change the floor lamp from red to blue", 0),
        ("rainbow mode / floor lamp green", 0),
    ],
)
def test_gradients(bridge, say, words, points):
    assert ("gradient" in say(words)) == bool(points)
    assert len(bridge.extras("Floor lamp").gradient) == points
    assert bridge.state("Floor lamp")["colormode"] == "xy"


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("kitchen on", "campfire mode"),
        ("campfire mode", "make the living room blue"),
        ("campfire mode", "living room underwater"),
        ("campfire mode", "everything off"),
        ("rainbow mode", "warm white in here"),
        ("rainbow mode / living room off", "floor lamp green"),
        ("kitchen on", "play the tropical twilight scene"),
        ("play the tropical twilight scene", "living room off"),
        ("bedroom off", "natural light in the bedroom"),
    ],
)
def test_undo_ends_what_began_and_brings_back_what_ended(bridge, say, first, second):
    say(first)
    before = looks(bridge)
    say(second)
    assert looks(bridge) != before
    assert say("undo").startswith("Undone")
    assert (looks(bridge), bridge.v2.home.running) == (before, set())


@pytest.mark.parametrize("words", ["play the tropical twilight scene", "tropical twilight / play the scene"])
def test_a_scene_plays_until_it_is_stopped(bridge, say, words):
    assert say(words) == "The tropical twilight scene is playing in the living room."
    assert running(bridge, "playing").keys() == set(LIVING)
    say("stop")
    assert not running(bridge, "playing")


@pytest.mark.parametrize("words", ["play the relax scene", "play the tropical twilight scene on the sofa lamp"])
def test_a_scene_that_cannot_be_played_says_so(bridge, say, words):
    assert "kept still" in say(words)
    assert not running(bridge, "playing")


@pytest.mark.parametrize("plug_is_on", [False, True])
def test_playing_a_scene_never_switches_its_plug(plug_is_on):
    with simulated(sample_home(), secure=True) as (bridge, house):
        bridge.set("Fairy lights", on=plug_is_on)
        do(house, "Living room", scene="Tropical twilight", dynamic=True)
        assert bridge.state("Fairy lights")["on"] == bool(running(bridge, "playing")) == plug_is_on


def test_a_smart_scene_starts_and_stops_and_only_whole(bridge, say):
    assert "only on all its lamps" in say("set the left bedside to natural light")
    assert not bridge.writes
    assert say("natural light in the bedroom") == "The natural light scene is running in the bedroom."
    assert (bridge.v2.home.running, bridge.state("Left bedside")["bri"]) == ({"0"}, 144)
    say("kitchen off / stop natural light")
    assert (bridge.v2.home.running, bridge.state("Left bedside")["on"]) == (set(), True)


def test_a_scene_of_one_lamp_is_recalled_with_its_effect():
    scene = {"name": "Glow", "room": "Nook", "lights": {"Bulb": {"bri": 90, "animation": "candle"}}}
    with simulated({"rooms": {"Nook": {"Bulb": "colour"}}, "scenes": [scene]}, secure=True) as (bridge, house):
        (receipt,) = do(house, "Nook", scene="Glow").receipts
        assert [path.split("/")[1] for path in paths(bridge)] == ["scene"]
        assert receipt.after.effect == bridge.extras("Bulb").effect == "candle"


def test_a_wake_up_runs_on_the_bridge_but_not_on_a_lamp_that_is_lit(bridge, core, clock):
    bridge.set("Left bedside", on=False)
    do(core.house, "Bedroom", look="sunrise", colours=["neutral"], level=100, fade_seconds=900)
    core.house.close()
    assert running(bridge, "timed") == {"Left bedside": ("sunrise", 0, 900)}
    clock.now += 900
    assert not running(bridge, "timed")
    assert {bridge.state(lamp)["bri"] for lamp in bridge.lamps_in("Bedroom")} == {254}


def test_a_long_fade_runs_on_the_bridge_and_the_lamp_comes_back_at_its_level(bridge, core, say, clock):
    assert "the wardrobe light can take only 100 minutes" in say("fade the bedroom off over 3 hours")
    assert running(bridge, "timed") == dict.fromkeys(("Left bedside", "Right bedside"), ("sunset", 0, 10800))
    eventually(lambda: not core.house.hubs[0]._feed._memory.echoes._awaited)
    clock.now += 10800
    eventually(lambda: not device(core.house.read(), "Left bedside").state.on)
    say("bedroom on")
    assert bridge.state("Left bedside")["bri"] == 127


def test_a_signal_is_timed_by_the_bridge_and_leaves_the_lamp_as_it_was(bridge, core, say):
    before = bridge.states()
    do(core.house, "Sofa lamp", colours=["red"], effect="blink", blink_seconds=10)
    asked, end = bridge.extras("Sofa lamp").signal
    assert (asked["signal"], end, bridge.changed_since(before)) == ("on_off_color", 10, set())
    say("stop")
    assert not running(bridge, "signal")


@pytest.mark.parametrize("secure", [False, True])
def test_whites_go_as_far_as_the_lamp_states(secure):
    with simulated({"rooms": {"Den": {"New": "wide-white", "Old": "colour"}}}, secure=secure) as (bridge, house):
        assert not errors(do(house, "Den", warmth=800))
        assert (bridge.state("New")["ct"], bridge.state("Old")["ct"]) == (1000, 500)


def test_a_lamp_out_of_reach_answers_207_and_is_named(bridge, say):
    bridge.set("Counter strip", reachable=False)
    assert say("kitchen sparkle").endswith("but I can't reach the counter strip.")


def test_a_bridge_without_v2_gives_the_still_look_and_is_not_asked_for_more():
    with simulated(sample_home(), secure=True, v2=False) as (bridge, house):
        assert not errors(do(house, "Sofa lamp", look="campfire", colours=["orange", "red"], animation="fire"))
        assert (paths(bridge), bridge.requests, house.is_live) == (["/lights/1/state"], 2, False)


def test_a_plan_stored_before_effects_existed_still_opens():
    stored = '{"steps": [{"target": {"label": "x"}, "change": {"settings": {"a": {"on": true}}, "effect": "loop"}}]}'
    assert Plan.model_validate_json(stored).steps[0].change.animation is None
