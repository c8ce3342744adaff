"""Evenings while everyone is away, and light that follows the day."""

from lamplighter.routines.almanac import DAY
from lamplighter.routines.run.evenings import spells


def test_evenings_away_vary_spare_plugs_and_end_on_the_date(home):
    home.say("all the lights off")
    away = home.book.get(home.make("we're away until the 16th, make it look lived in")).trigger
    today, almanac = home.book.almanac.local().date(), home.book.almanac
    evenings = [spells(away, today + DAY * n, 1, almanac) for n in range(30)]
    assert len({(evening[0].start.time(), evening[0].end.time()) for evening in evenings}) == 30
    assert all(spell.start < spell.end for evening in evenings for spell in evening)

    moved = set()
    for _ in range(36):
        moved |= home.wait(minutes=20)
    assert set(home.bridge.lamps_in("Living room")) < moved
    assert not moved & {"Kettle", "Fairy lights", *home.bridge.lamps_in("Garden"), *home.bridge.lamps_in("Bathroom")}
    assert not any(state["on"] for state in home.bridge.states().values())
    assert home.wait_until("2027-01-16 20:00") == set()
    home.wait_until("2027-01-18 00:01")
    assert home.descriptions() == []


def test_coming_back_ends_it_and_leaves_the_lit_room_lit(home):
    home.say("all the lights off")
    assert home.say("we're away for a week").outcome == "clarify"
    home.make("yes")
    assert home.wait_until("2027-01-13 17:00")
    assert home.say("we're back").reply == "Welcome back. Away mode is off."
    assert (home.wait_until("2027-01-14 01:00"), home.is_on("Sofa lamp")) == (set(), True)


def test_daylight_touches_only_lit_whites_and_gives_way_until_a_lamp_is_off(home):
    def mireds(lamp):
        return home.bridge.state(lamp)["ct"]

    home.bridge.set("Counter strip", on=False)
    home.make("make the kitchen warmer in the evening and cooler by day")
    assert (mireds("Sink spot"), mireds("Counter strip"), home.is_on("Counter strip")) == (200, 370, False)
    home.bridge.set("Sink spot", ct=250)
    home.restart()
    assert home.wait_until("2027-01-13 21:00") == {"Kitchen pendant"}
    assert (mireds("Kitchen pendant"), mireds("Sink spot")) == (455, 250)
    home.bridge.set("Sink spot", on=False)
    home.wait(minutes=1)
    home.bridge.set("Sink spot", on=True)
    home.say("kitchen pendant red")
    assert home.wait(minutes=1) == {"Sink spot"}
    assert home.wait_until("2027-01-14 12:00") == {"Sink spot"}
    home.say("stop the kitchen following the day")
    assert home.descriptions() == []


def test_daylight_for_an_unknown_room_is_not_for_the_speakers(home):
    turns = [home.afresh(f"make the {room} follow the day") for room in ("attic", "snuggery")]
    assert ([turn.outcome for turn in turns], home.descriptions()) == (["declined"] * 2, [])
