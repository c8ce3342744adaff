"""Sensors, weather and devices, poll by poll."""

import pytest
from llama_cpp import Llama

from lamplighter.hue.simulator.server import Fault
from lamplighter.routines.run.firing import run_by_hand

HALL = {"Hall light", "Stairs light"}
STUDY = {"Desk lamp", "Reading lamp", "Globe"}


def pass_through_hall(home):
    home.bridge.sense("Hall sensor", motion=True)
    changed = home.wait()
    home.bridge.sense("Hall sensor", motion=False)
    return changed | home.wait()


def test_motion_lights_the_sensors_room_only_after_dark(home):
    home.bridge.set("Hall", on=False)
    home.make("when someone is in the hall at night, turn the lights on")
    assert pass_through_hall(home) == set()
    home.wait_until("2027-01-13 23:00")
    assert pass_through_hall(home) == HALL


def test_friday_night_runs_into_saturday(home):
    home.bridge.set("Hall", on=False)
    home.make("on Fridays between 11 pm and 5 am, when there's motion in the hall, turn it on")
    home.wait_until("2027-01-15 02:00")
    assert pass_through_hall(home) == set()
    home.wait_until("2027-01-16 02:00")
    assert pass_through_hall(home) == HALL


def test_motion_does_not_fight_someone_who_is_still_there(home):
    home.make("when there's motion in the hall, set it to 10 percent")
    assert pass_through_hall(home) == HALL
    home.bridge.set("Hall", bri=254)
    assert pass_through_hall(home) == set()
    home.wait(minutes=6)
    assert pass_through_hall(home) == HALL


def test_more_motion_prolongs_a_duration(home):
    home.bridge.set("Hall", on=False)
    home.make("when there's motion in the hall, turn it on for five minutes")
    pass_through_hall(home)
    home.wait(minutes=4)
    pass_through_hall(home)
    assert home.wait(minutes=4) == set()
    assert home.wait(minutes=2) == HALL
    assert not home.is_on("Hall light")


def test_stillness_fires_once_even_across_a_restart(home):
    home.make("turn the hall off when there's no motion for ten minutes")
    home.wait(minutes=9)
    pass_through_hall(home)
    assert home.wait(minutes=9) == set()
    assert home.wait(minutes=2) == HALL
    home.bridge.set("Hall", on=True)
    home.restart()
    assert home.wait() | home.wait(minutes=30) == set()
    pass_through_hall(home)
    assert home.wait(minutes=11) == HALL


@pytest.mark.parametrize(("button", "held", "fires"), [(1, True, True), (1, False, False), (4, True, False)])
def test_a_button(home, button, held, fires):
    home.bridge.press("Bedroom dimmer", 1, held=True)
    home.make("when I hold the top button, turn off the study")
    assert home.wait() == set()
    home.bridge.press("Bedroom dimmer", button, held=held)
    assert home.wait() == (STUDY if fires else set())


def test_a_heater_follows_the_temperature_without_chattering(home):
    home.make("if the hall goes below 5 degrees, turn on the kettle")
    states = []
    for celsius in (8, 4.9, 5.2, 4.8, 5.9, 6.1, 5.5, 4):
        home.bridge.sense("Hall sensor", celsius=celsius)
        home.wait(seconds=31)
        states.append(home.is_on("Kettle"))
    assert states == [False, True, True, True, True, False, False, True]


@pytest.mark.parametrize("stop", ["pause", "delete"])
def test_a_held_plug_goes_off_with_its_routine(home, stop):
    home.bridge.sense("Hall sensor", celsius=2)
    routine = home.make("while the hall is below 5 degrees, keep the kettle on")
    assert home.is_on("Kettle")
    getattr(home.book, stop)(routine)
    assert home.wait() == {"Kettle"}


def test_one_shower_fires_once(home, weather):
    home.make("whenever it rains, make the study blue")
    for sky in ("rain", "cloud", "rain", "drizzle", "cloud", "clear", "rain"):
        weather.set(sky)
        home.wait(minutes=10)
        home.restart()
    assert len(home.runs()) == 1
    for sky in ["clear"] * 6 + ["rain"]:
        weather.set(sky)
        home.wait(minutes=10)
    assert len(home.runs()) == 2
    assert {(query["latitude"], query["longitude"]) for query in weather.queries} == {("51.5", "-0.1")}


def test_the_end_of_rain_needs_rain_first(home, weather):
    home.make("when it stops raining, turn off the study")
    assert not any(home.wait(minutes=30) for _ in range(3))
    weather.set("rain")
    home.wait(minutes=10)
    weather.set("clear")
    assert [home.wait(minutes=30) for _ in range(3)] == [set(), set(), STUDY]


@pytest.mark.parametrize(
    "fault",
    [
        (503, b"busy"),
        (200, b"<html>"),
        (200, b'{"current": {}}'),
        (200, b'{"current": {"weather_code": "63"}}'),
        (200, b"[" * 100_000),
    ],
    ids=["outage", "html", "empty", "text", "nested"],
)
def test_bad_weather_answers_fire_nothing(home, weather, fault):
    weather.set("rain")
    weather.fault = fault
    home.make("whenever it rains, turn off the study")
    home.wait(minutes=10)
    assert home.runs() == []
    weather.fault = None
    assert home.wait(minutes=3) == STUDY


def test_weather_as_a_condition(home, weather):
    home.make("every day at 7 am, if it's foggy, turn off the study")
    assert home.wait_until("2027-01-14 07:00") == set()
    weather.set("fog")
    assert home.wait_until("2027-01-15 07:00") == STUDY


def test_a_lamp_sets_off_a_routine(home):
    home.make("when the desk lamp goes off, turn off the study")
    home.bridge.set("Desk lamp", on=False)
    assert home.wait() == STUDY - {"Desk lamp"}
    home.bridge.set("Globe", on=True)
    assert home.wait() == set()


def test_routines_do_not_set_each_other_off(home):
    home.make("when the desk lamp goes off, turn on the desk lamp")
    home.make("when the desk lamp comes on, turn off the desk lamp")
    for expected_runs in (1, 2):
        home.bridge.set("Desk lamp", on=False)
        for _ in range(5):
            home.wait()
        assert len(home.runs()) == expected_runs
        assert home.is_on("Desk lamp")


def test_nothing_is_polled_or_written_without_need(home, weather):
    home.make("every day at 7 am turn off the study")
    for paused in ("when there's motion in the hall, turn it on", "when it snows, turn it off in the hall"):
        home.book.pause(home.make(paused))
    files = list(home.core.config.state_dir.iterdir())
    before = home.bridge.requests, len(weather.queries), [file.stat().st_mtime_ns for file in files]
    for _ in range(50):
        home.wait(minutes=5)
    assert (home.bridge.requests, len(weather.queries), [file.stat().st_mtime_ns for file in files]) == before


def test_rooms_are_resolved_when_it_fires(home):
    routine = home.make("every day at 7 am turn off the study")
    home.bridge.add_lamp("New bulb", "colour", "Study")
    next(group for group in home.bridge.store["groups"].values() if group["name"] == "Study")["name"] = "Den"
    run_by_hand(home.book, routine)
    assert {name for name, state in home.bridge.states().items() if not state["on"]} >= {"New bulb", *STUDY}


def test_a_target_that_is_gone_is_reported_and_not_widened(home):
    routine = home.make("every day at 7 am turn off the desk lamp")
    home.bridge.remove_lamp("Desk lamp")
    assert home.wait_until("2027-01-14 07:00") == set()
    assert home.runs()[0].outcome != "done"
    assert "desk lamp" in home.book.show(routine).last_reply.lower()


def test_a_duration_ends_as_things_were_but_spares_a_persons_change(home):
    before = home.bridge.state("Kitchen pendant")
    home.make("make the kitchen red for ten minutes")
    home.bridge.set("Counter strip", bri=254)
    assert "Counter strip" not in home.wait(minutes=10)
    after = home.bridge.state("Kitchen pendant")
    assert [after[key] for key in ("on", "bri", "ct", "colormode")] == [
        before[key] for key in ("on", "bri", "ct", "colormode")
    ]
    assert home.descriptions() == []


def test_a_plugs_off_is_tried_until_it_is_heard(home):
    home.make("turn on the kettle for five minutes")
    home.bridge.inject(Fault.RESET, method="PUT")
    assert home.wait(minutes=5) == set()
    home.bridge.heal()
    home.restart()
    assert home.wait(hours=9) == {"Kettle"}
    assert home.book.endings.all() == {}


def test_a_sunrise_starts_dim_and_heads_for_bright(home):
    home.bridge.set("Bedroom", on=False)
    home.make("wake me gently at 6:45 on weekdays")
    assert home.wait_until("2027-01-14 06:45") == set(home.bridge.lamps_in("Bedroom"))
    bodies = [write.body for write in home.bridge.writes if "bri" in write.body]
    assert bodies[0]["bri"] <= 3
    assert (bodies[-1]["bri"], bodies[-1]["transitiontime"]) == (254, 9000)
    assert home.bridge.refused == []


def test_a_timed_mood_ends_as_the_room_was_once_the_model_had_thought(home, monkeypatch):
    evaluate = Llama.eval

    def think_while_the_room_is_switched_off(*given):
        monkeypatch.undo()
        home.bridge.set("Bedroom", on=False)
        return evaluate(*given)

    monkeypatch.setattr(Llama, "eval", think_while_the_room_is_switched_off)
    home.say("make the bedroom feel like a walk through a pine forest for ten minutes")
    assert Llama.eval is evaluate and home.is_on("Left bedside")
    home.wait(minutes=10, seconds=5)
    assert not any(map(home.is_on, home.bridge.lamps_in("Bedroom")))
