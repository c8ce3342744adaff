"""Timers, alarms and reminders. It is 2 PM on Wednesday, and the speaker is in the living room."""

from itertools import islice

import pytest

LEFT = {
    "set a timer for a quarter of an hour": ["At 2:15 PM today, ring the 15 minute timer"],
    "lentils timer, 25 minutes": ["At 2:25 PM today, ring the lentils timer"],
    "kettle timer 90 seconds": ["At 2:01 PM today, ring the kettle timer"],
    "start a timer / 12": ["At 2:12 PM today, ring the 12 minute timer"],
    "start a timer / never mind": [],
    "ten minute timer / I'd like to add a minute to the timer": ["At 2:11 PM today, ring the 10 minute timer"],
    "ten minute timer / add 5 minutes / take 2 minutes off it": ["At 2:13 PM today, ring the 10 minute timer"],
    "ten minute timer / no, make it twelve": ["At 2:12 PM today, ring the 12 minute timer"],
    "ten minute timer / what time is it / cancel it": [],
    "ten minute timer / cancel the timer / undo": ["At 2:10 PM today, ring the 10 minute timer"],
    "4 minute timer / 9 minute timer / stop the 4 minute timer": ["At 2:09 PM today, ring the 9 minute timer"],
    "4 minute timer / soup timer 9 minutes / cancel the timer / the soup": [
        "At 2:04 PM today, ring the 4 minute timer"
    ],
    "alarm for 6:30 on weekdays": ["At 6:30 AM on weekdays, ring the alarm"],
    "wake me up at ten past five": ["At 5:10 AM tomorrow, ring the alarm"],
    "I need alarms for 6 and 6:20": ["At 6 AM tomorrow, ring the alarm", "At 6:20 AM tomorrow, ring the alarm"],
    "an alarm for ten at night": ["At 10 PM today, ring the alarm"],
    "alarm at 5 am next week": ["At 5 AM every day starting on Monday until Sunday 24 January, ring the alarm"],
    "wake me at 7 with a sunrise": ["At 7 AM tomorrow, ring the alarm, after a sunrise in the bedroom"],
    "alarm at 7 / move my alarm to 7:40": ["At 7:40 AM tomorrow, ring the alarm"],
    "alarm at 7 / alarm at 9 pm / delete my morning alarm": ["At 9 PM today, ring the alarm"],
    "alarm at 7 / remove the alarm at 8": ["At 7 AM tomorrow, ring the alarm"],
    "alarm at 7 / hall on at 8 pm daily / delete all my routines": ["At 7 AM tomorrow, ring the alarm"],
    "alarm at 7 / alarm at 8 / clear all alarms": [],
    "remind me at seven to take the bins out": ["At 7 PM today, remind you: take the bins out"],
    "Remind me at 4 that Sam's train isn't until 6.": ["At 4 PM today, remind you: Sam's train isn't until 6"],
    "remind me to buy two lamps tomorrow at 9": ["At 9 AM tomorrow, remind you: buy two lamps"],
    "remind me in an hour to switch the kettle on": ["At 3 PM today, remind you: switch the kettle on"],
    "remind me about the dentist / at 8 on Friday": ["At 8 AM on Friday, remind you: the dentist"],
    "turn off the hall in ten minutes / cancel the timer": [],
    "alarm at 7 / kettle on for an hour / cancel all timers": [
        "At 7 AM tomorrow, ring the alarm",
        "At 3 PM today, turn the kettle off",
    ],
    "bread timer, 9 minutes / cancel every timer but the bread": ["At 2:09 PM today, ring the bread timer"],
    "remind me at 4 to shop / delete all the reminders about the dentist": ["At 4 PM today, remind you: shop"],
    "the smoke alarm went off at 3": [],
}
REPLIES = {
    "what alarms are set?": "You have no alarms set.",
    "alarm at 7 / what alarms are set?": "You have 1 alarm. At 7 AM tomorrow.",
    "alarm at 7 / any alarm on Sunday?": "You have no alarm for that time. Here is what there is: At 7 AM tomorrow.",
    "pasta timer, eight minutes": "Pasta timer for 8 minutes, starting now.",
    "pasta timer, eight minutes / how long is left?": "The pasta timer has 8 minutes left.",
    "2 minute timer / take 5 minutes off the timer": "It has only 2 minutes left.",
    "snooze": "Nothing is ringing.",
}


def test_what_is_kept(home):
    def left(said):
        home.afresh(said)
        return home.descriptions()

    assert {said: left(said) for said in LEFT} == LEFT
    assert len(home.bridge.writes) == 1  # the kettle's "on"


def test_what_is_said(home):
    assert {said: home.afresh(said).reply for said in REPLIES} == REPLIES


def test_a_timer_rings_and_pulses_only_the_lit_lamps_of_its_room_until_it_is_stopped(home):
    home.bridge.set("Sofa lamp", on=False)
    home.make("pasta timer, eight minutes")
    home.wait(minutes=7)
    assert (home.ringing(), home.bridge.writes) == ([], [])
    home.wait(minutes=1)
    assert (home.ringing(), home.descriptions()) == (["The pasta timer is done."], [])
    pulsed = {name for name, state in home.bridge.states().items() if state.get("alert") == "select"}
    assert pulsed == {"Floor lamp", "Bookshelf strip", "Ceiling light"}
    assert not home.is_on("Sofa lamp")
    home.restart()
    assert (home.say("stop").reply, home.ringing()) == ("Stopped.", [])


def test_it_is_set_rung_and_stopped_with_no_bridge(home):
    home.bridge.__exit__()
    home.make("alarm in 5 minutes")
    home.wait(minutes=5)
    assert home.ringing() == ["Alarm: 2:05 PM."]
    assert (home.say("turn off the alarm").outcome, home.ringing()) == ("done", [])
    assert home.say("turn off the hall").outcome == "failed"


def test_stopping_or_snoozing_an_alarm_keeps_its_other_days(home):
    home.make("alarm for 6:30 every day")
    home.wait_until("2027-01-14 06:30")
    assert home.say("snooze").reply == "I'll ring again in 9 minutes."
    home.wait(minutes=8)
    assert home.ringing() == []
    home.wait(minutes=1)
    assert home.say("cancel the alarm").reply == "Stopped."
    assert [entry.next_run for entry in home.book.list()] == ["2027-01-15T06:30:00+00:00"]
    home.say("no alarm tomorrow")
    assert [entry.next_run for entry in home.book.list()] == ["2027-01-16T06:30:00+00:00"]


def test_a_paused_timer_keeps_what_it_had_left(home):
    home.make("ten minute timer")
    home.wait(minutes=4, seconds=-2)
    home.say("pause the timer")
    home.wait(hours=1)
    assert home.say("resume the timer / how long is left").reply == "The 10 minute timer has 6 minutes left."


def test_a_miss_is_told_once(home):
    home.make("remind me at 3 to call the vet")
    home.restart()
    home.wait_until("2027-01-13 17:00")
    missed = 'The reminder "call the vet" at 3 PM today was missed: I wasn\'t running.'
    assert (home.ringing(), home.runs()[-1].reply) == ([], missed)
    assert [home.say("hello").reply for _ in range(2)] == [f"Hello. {missed}", "Hello."]


def test_it_gives_up_after_ten_minutes_and_says_so(home):
    home.make("egg timer for a minute")
    home.wait(minutes=1)
    home.wait(minutes=9)
    assert home.ringing()
    home.wait(minutes=1)
    assert not home.ringing()
    assert "nobody stopped it" in home.say("thanks").reply


def test_the_sunrise_leads_up_to_the_alarm(home):
    home.say("bedroom off")
    home.make("alarm at 7 with a sunrise")
    assert home.wait_until("2027-01-14 06:44") == set()
    assert (home.wait_until("2027-01-14 06:45"), home.ringing()) == (set(home.bridge.lamps_in("Bedroom")), [])
    home.say("bedroom off")
    assert (home.wait_until("2027-01-14 06:50"), home.wait_until("2027-01-14 07:00")) == (set(), set())
    assert home.ringing() == ["Alarm: 7 AM."]


def test_a_satellite_in_another_room_is_told_where_it_will_ring(home):
    turn = home.core.assistant.ask("five minute timer", origin="satellite:1", room="Study")
    assert turn.reply.endswith("It will ring in the living room.")


def test_lights_beside_an_alarm_move_only_if_they_are_plainly_for_now(home):
    assert home.say("turn off the hall and set an alarm for 7").outcome == "routine"
    assert not home.is_on("Hall light")
    home.say("undo")
    assert (home.descriptions(), home.is_on("Hall light")) == ([], True)
    home.say("set an alarm for 7 and turn the kettle on")
    assert not home.is_on("Kettle")


@pytest.mark.parametrize("said", ["I have to be out of bed by 5:40 am", "I'd like to be woken / at 5:40 am"])
def test_words_about_getting_up_set_an_alarm_and_no_look(home, said):
    before = home.bridge.states()
    assert "5:40 AM" in home.say(said).reply and not home.bridge.changed_since(before)


def test_wording_that_is_not_followed_is_told_how_things_stand(home):
    assert "6 minutes left" in home.say("six minute timer for the eggs / those eggs must be close by now").reply
    assert "7 AM" in home.say("alarm at 7 am / I worry about my alarm").reply


DELETIONS = {
    "soup timer, 20 minutes / bread timer, 9 minutes / cancel all the timers but keep the bread": ["bread"],
    "soup timer, 20 minutes / bread timer, 9 minutes / cancel all timers except the zebra": ["soup", "bread"],
    "soup timer, 20 minutes / bread timer, 9 minutes / cancel the first timer": ["bread"],
    "soup timer, 20 minutes / bread timer, 9 minutes / cancel the soup": ["bread"],
    "soup timer, 20 minutes / forget it, get rid of it": [],
    "alarm at 6 am / alarm at 9 am / delete the alarms before 8 am": ["9 AM"],
    "alarm at 6 am / remind me at 5 to shop / cancel everything": ["6 AM", "shop"],
    "alarm at 6 am / remind me at 5 to shop / kettle on for an hour / cancel everything / yes": ["kettle off"],
    "kettle on for an hour / hall off at 9 pm / delete all my routines": ["kettle off"],
    "remind me at 5 about lunch / remind me at 6 to shop / delete the lunch reminder": ["shop"],
}


def test_only_what_is_named_is_deleted(home):
    for said, left in DELETIONS.items():
        home.afresh(said)
        assert len(home.descriptions()) == len(left), said
        assert all(word in description for word, description in zip(left, home.descriptions(), strict=True)), said


def test_reminders_that_come_round_ring_each_time(home):
    home.say("remind me every four hours to drink / remind me every other Thursday at 7 pm to recycle")
    home.say("remind me on the first of every month at 9 am to pay")
    runs = [
        [f"{home.book.almanac.local(at):%d %b %H}" for at in islice(home.book.almanac.runs(routine), 2)]
        for routine in home.book.routines.all().values()
    ]
    assert runs == [["13 Jan 18", "13 Jan 22"], ["14 Jan 19", "28 Jan 19"], ["01 Feb 09", "01 Mar 09"]]
    for _ in range(2):
        home.wait(hours=4)
        assert (home.ringing(), home.say("stop").reply) == (["Reminder: drink."], "Stopped.")


def test_a_light_follows_the_timers_end_wherever_that_moves(home):
    home.say("set a timer for ten minutes and turn the hall off when it goes off / add five minutes")
    assert home.wait(minutes=10) == set()
    home.wait(minutes=5)
    assert home.ringing() and not home.is_on("Hall light")


def test_in_the_small_hours_the_reply_names_the_day(home):
    home.clock.jump_to("2027-01-14 00:30")
    assert home.say("wake me at 7 tomorrow morning").reply == "Alarm set for 7 AM today, Thursday."


def test_the_sun_keeps_to_its_bound(home):
    assert home.say("hall on at sunset, but not before 6").routine.next_run == "2027-01-13T18:00:00+00:00"
