"""It is 2 PM on Wednesday 13 January 2027, in London."""

from datetime import date
from zoneinfo import ZoneInfo

import pytest

from lamplighter.config import Location
from lamplighter.routines.almanac import DAY, Almanac
from lamplighter.routines.model import Sun
from tests.routines.conftest import SteppedClock

FORECAST = "Tomorrow: rainy, from minus 1 to 6 degrees, chance of rain 80 percent."
REPLIES = {
    "have you got the time": "It's 2 PM.",
    "what's the time in Auckland": "It's 3 AM on Thursday in Auckland.",
    "what time is it in Gondor": "I don't know what the time is in Gondor.",
    "what's the date": "Today is Wednesday 13 January 2027.",
    "what's tomorrow's date": "Tomorrow is Thursday 14 January 2027.",
    "what day is it / and on Sunday": "That is Sunday 17 January 2027.",
    "which weekday is the twenty first of March": "That is Sunday 21 March 2027.",
    "how many days until Valentine's day": "It's 32 days until Sunday 14 February 2027.",
    "when does it get dark": "Sunset is at 4:17 PM today.",
    "what time is sunrise": "Sunrise is at 8 AM tomorrow.",
    "what's the weather like": "It's clear and 12 degrees. Today: clear, from 4 to 12 degrees.",
    "what's the weather like / and tomorrow": FORECAST,
    "do I need an umbrella?": "Rain is unlikely. Today: clear, from 4 to 12 degrees.",
    "will it rain tomorrow": f"Rain is likely. {FORECAST}",
    "what's the weather in Lima": "I know the sky only here at home, not in Lima.",
    "my watch has stopped, so what do you make the time": "It's 2 PM.",
    "this form wants today's date on it": "Today is Wednesday 13 January 2027.",
    "when's it getting dark round here": "Sunset is at 4:17 PM today.",
    "thank you": "You're welcome.",
    "what's the time / say that again": "It's 2 PM.",
}


def test_replies(home, weather):
    weather.days = [("clear", 4, 12, 5), ("rain", -1, 6, 80)]
    assert {said: home.afresh(said).reply for said in REPLIES} == REPLIES
    assert (home.bridge.writes, home.descriptions()) == ([], [])


def test_talk_of_time_is_not_told_the_time(home):
    assert (home.say("I never have the time to read the paper").outcome, home.bridge.writes) == ("declined", [])


def test_with_no_location_it_says_how_to_set_one_and_asks_nobody(home, weather):
    home.book.almanac.observer = None
    assert all("location.latitude" in home.say(said).reply for said in ("is it going to snow", "when is dusk"))
    assert weather.queries == []


@pytest.mark.parametrize("fault", [(500, b""), (200, b'{"current": {"weather_code": 1}, "daily": {"time": []}}')])
def test_a_broken_forecast_is_no_forecast(home, weather, fault):
    weather.fault = fault
    assert "can't reach the weather service" in home.say("what's the forecast").reply


def test_the_lightest_drizzle_is_not_rain_and_an_outage_shows_on_the_routine(home, weather):
    weather.set("mist")
    routine_id = home.make("hall off when it rains")
    assert (home.is_on("Hall light"), home.book.show(routine_id).problem) == (True, None)
    weather.fault = (500, b"")
    home.wait(minutes=11)
    assert "weather.url" in home.book.show(routine_id).problem


@pytest.mark.parametrize(("zone", "latitude", "longitude"), [("Asia/Kolkata", 28.6, 77.2), ("Asia/Dhaka", 23.8, 90.4)])
def test_the_sun_rises_every_day_where_that_crosses_midnight_utc(zone, latitude, longitude):
    clock = SteppedClock()
    clock.zone = ZoneInfo(zone)
    almanac = Almanac(clock, Location(latitude=latitude, longitude=longitude))
    days = [date(2027, 1, 1) + DAY * n for n in range(365)]
    rises = [almanac.on(day, Sun(event="sunrise")) for day in days]
    assert [almanac.local(rise).date() if rise else None for rise in rises] == days
