"""Which speaker is given what. No sound is made here."""

from datetime import timedelta

import pytest

from lamplighter.cli.wiring import open_core
from lamplighter.errors import LamplighterError
from lamplighter.routines.model import Once, Routine
from lamplighter.routines.run.scheduler import Scheduler
from lamplighter.speakers import EVERY_ROOM, OWN, Announcement, Rooms, Speaker
from lamplighter.voice.status import Status


@pytest.fixture
def core(config):
    with open_core(config) as opened:
        for origin, room in [(OWN, "Living room"), ("bed", "Bedroom"), ("desk", "Study")]:
            opened.routines.speakers.add(Speaker(origin, room, Status(can_speak=True), opened.sound))
        yield opened


def waiting(core):
    return {
        one.origin: list(one.status.announcements) for one in core.routines.speakers.all() if one.status.announcements
    }


@pytest.mark.parametrize(
    ("rooms", "away", "ringing"),
    [
        (Rooms(), [], [OWN]),
        (Rooms.of("bedroom"), [], ["bed"]),
        (Rooms.of("Garden"), [], [OWN]),
        (Rooms.of("Bedroom", "Study"), ["desk"], [OWN, "bed"]),
        (Rooms.of("Bedroom"), ["bed", OWN], ["desk"]),
        (EVERY_ROOM, [], [OWN, "bed", "desk"]),
    ],
)
def test_a_bell_always_rings_somewhere(core, rooms, away, ringing):
    speakers = core.routines.speakers
    for speaker in speakers.all():
        speaker.status.can_speak = speaker.origin not in away
    speakers.ring([(rooms, "Alarm.")])
    assert [one.origin for one in speakers.all() if one.status.ringing and one.status.can_speak] == ringing


def test_everyone_is_told_but_the_asker_and_those_who_are_away(core):
    speakers = core.routines.speakers
    speakers.all()[2].status.can_speak = False
    told = speakers.announce(Announcement(message="Dinner\nis ready."), OWN)
    assert told.reply == "Announcing it in the bedroom. I can't reach the speaker in the study."
    assert waiting(core) == {"bed": ["Dinner is ready."]}
    for message, room in [("Hello.", "Study"), ("Hello.", "Garden"), ("?!", "Bedroom"), ("la " * 200, "Bedroom")]:
        with pytest.raises(LamplighterError):
            speakers.announce(Announcement(message=message, rooms=Rooms.of(room)))
    assert waiting(core) == {"bed": ["Dinner is ready."]}


@pytest.mark.parametrize(
    ("text", "rooms", "note"),
    [
        ("set an alarm for 7 am", ["Study"], ""),
        ("wake the bedroom at 7 am", ["Bedroom"], "the bedroom."),
        ("wake upstairs at 7 am", ["Bedroom", "Study"], "the bedroom and the study."),
        ("set an alarm in the garden for 7 am", ["Garden"], "the living room."),
        ("wake the kids at 7 am", ["Study"], "the study."),  # this home has no room of theirs
    ],
)
def test_an_alarm_rings_where_it_was_set_or_said_and_the_reply_says_where(core, text, rooms, note):
    turn = core.assistant.ask(text, origin="desk", room="Study")
    (alarm,) = core.routines.routines.all().values()
    assert (alarm.bell.rings_in, turn.reply.partition("It will ring in ")[2]) == (Rooms.of(*rooms), note)


def test_a_zone_stands_for_its_rooms(core):
    named = core.routines.speakers.rooms_named(["upstairs", "garden"], core.house.read())
    assert named == Rooms.of("Bedroom", "Study", "Garden")


@pytest.mark.parametrize("bridge_is_up", [True, False])
def test_a_routine_announces(core, bridge, bridge_is_up):
    book, now = core.routines, core.routines.almanac.clock.now()
    said = Announcement(message="School.", rooms=Rooms.of("Study"))
    book.add(Routine(trigger=Once(at=now), announcement=said, single=True, armed_at=now - timedelta(minutes=1)))
    if not bridge_is_up:
        bridge.stop()
    Scheduler(book).step()
    assert (waiting(core), core.history.recent()[0].reply) == ({"desk": ["School."]}, "Announcing it in the study.")
