"""The real models and sockets, in real time. Our own microphone is in the living room."""

import socket
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from benchmarks.studio.rooms import open_rooms
from benchmarks.studio.sound_card import wait_for
from benchmarks.studio.sounds import CORI, JOHN, join, noise, over, reverberant, say
from lamplighter.esphome import session
from lamplighter.esphome.simulator import Step
from lamplighter.esphome.states import read_states
from lamplighter.routines.model import Bell
from lamplighter.speakers import Rooms
from lamplighter.voice.pcm import RATE
from tests.web.support import Client

LINUX = {"Bedroom": False, "Study": True, "Kitchen": False}


@pytest.fixture(scope="module")
def running():
    with open_rooms() as rooms:
        rooms.add(LINUX)
        yield rooms


@pytest.fixture
def rooms(running):
    running.bridge.reset()
    running.turns.clear()
    for satellite in running.satellites.values():
        satellite.press_button()
        satellite.voice.played.clear()
    yield running
    running.core.routines.rings.stop()
    assert [fault for one in running.satellites.values() for fault in one.voice.faults] == []


def tell(satellite, text, voice=JOHN):
    speech = join(0.3, say(text, voice))
    satellite.hear(speech, head_start=len(speech) / RATE)


def said_in(rooms, room):
    return [played.text for played in rooms.satellites[room].voice.played if played.text]


def lamps_in(rooms, *names):
    return {lamp for name in names for lamp in rooms.bridge.lamps_in(name)}


def ring_in(rooms, room):
    book = rooms.core.routines
    book.rings.start(Bell(kind="alarm", label="school", rings_in=Rooms.of(room)), book.almanac.clock.now())
    book.rings.refresh()


def test_two_rooms_that_say_the_same_at_once_are_each_obeyed_and_answered_beside_a_frozen_third(rooms):
    bedroom, study, kitchen = rooms.satellites.values()
    before, text = rooms.bridge.states(), "Turn off the lights in here."
    first, second = join(0.3, say(text, JOHN)), join(0.3, say(text, CORI))
    kitchen.hear(join(0.3, say("Make the hall red.")))
    kitchen.is_frozen = True
    bedroom.hear(first)
    study.hear(second)
    wait_for(lambda: said_in(rooms, "Bedroom") and said_in(rooms, "Study"))
    kitchen.is_frozen = False
    kitchen.press_button()
    assert rooms.bridge.changed_since(before) == lamps_in(rooms, "Bedroom", "Study")
    assert "bedroom" in said_in(rooms, "Bedroom")[0] and "study" in said_in(rooms, "Study")[0]
    assert len(bedroom.voice.played[0].samples) > RATE


def test_of_all_who_hear_one_call_the_nearest_answers(rooms):
    nearest = "Kitchen"
    before, name, request = rooms.bridge.states(), join(0.3, say("Hey Jarvis.")), join(0.6, say("Lights off."))

    def as_heard(sound, room, seed):
        return sound if room == nearest else 0.4 * over(reverberant(join(sound, 0.2), 0, seed), noise(3, seed), 22)

    listening = rooms.hear(as_heard(join(name, request), "Living room", 9))
    wait_for(lambda: rooms.loop.status.phase == "listening")
    for seed, (room, satellite) in enumerate(rooms.satellites.items()):
        satellite.hear(as_heard(request, room, seed))
    listening.join()
    wait_for(lambda: rooms.turns and all(one.voice.step is not Step.LISTENING for one in rooms.satellites.values()))
    assert (len(rooms.turns), rooms.bridge.changed_since(before)) == (1, lamps_in(rooms, nearest))


def test_a_question_listens_again_and_the_timer_rings_where_it_was_set(rooms):
    study = rooms.satellites["Study"]
    study.voice.answers.append(join(0.2, say("Ten minutes.")))
    tell(study, "Set a timer.")
    (timer,) = wait_for(lambda: list(rooms.core.routines.routines.all().values()))
    rooms.core.routines.routines.clear()
    assert (timer.bell.seconds, timer.bell.rings_in) == (600, Rooms.of("Study"))


def test_a_bell_rings_in_its_room_however_low_the_volume_until_stop_is_said_there(rooms):
    bedroom, client = rooms.satellites["Bedroom"], Client(rooms.web.sign_in_link)
    client.call("PUT", "/page/satellites/bedroom", {"volume": 0})
    bedroom.voice.answers.append(join(0.2, say("Stop.")))
    ring_in(rooms, "Bedroom")
    wait_for(lambda: said_in(rooms, "Bedroom"))
    assert (said_in(rooms, "Bedroom"), rooms.loop.status.ringing) == (["Alarm: school."], None)
    assert bedroom.volume == pytest.approx(0.4)
    ring_in(rooms, "Living room")
    wait_for(lambda: bedroom.volume == 0)
    assert [ring.bell.rings_in.names for ring in rooms.core.routines.rings.sounding().values()] == [("Living room",)]


def test_a_bell_moves_to_our_own_speaker_while_its_satellite_is_away_and_back_when_it_reconnects(rooms):
    kitchen, status = rooms.satellites["Kitchen"], rooms.loop.status
    kitchen.unplug()
    ring_in(rooms, "Kitchen")
    wait_for(lambda: status.ringing == "Alarm: school.")
    wait_for(lambda: any("does not answer" in (state.problem or "") for state in read_states(rooms.registry)))
    kitchen.plug_in()
    wait_for(lambda: said_in(rooms, "Kitchen") and not status.ringing)


def test_an_announcement_is_served_to_the_satellite_alone(rooms):
    client = Client(rooms.web.sign_in_link)
    assert client.call("POST", "/api/announce", {"text": "Tea.", "room": "Hall"}).status == 409
    told = client.call("POST", "/api/announce", {"text": "Tea.", "rooms": ["study", "Hall"]}).body
    assert (told["spoken"], told["missed"]) == (["Study"], ["Hall"])
    (played,) = wait_for(lambda: rooms.satellites["Study"].voice.played)
    assert (played.text, played.is_announcement, said_in(rooms, "Kitchen")) == ("Tea.", True, [])

    def status_of(path, source):
        with closing(HTTPConnection(urlsplit(played.url).netloc, source_address=(source, 0), timeout=30)) as http:
            http.request("GET", path)
            return http.getresponse().status

    assert [status_of(path, "127.0.0.1") for path in (urlsplit(played.url).path, "/reply.flac")] == [200, 404]
    with pytest.raises(ConnectionError):
        status_of(urlsplit(played.url).path, "127.0.0.2")
    with pytest.raises(ConnectionRefusedError):  # it listens on one address
        socket.create_connection(("127.0.0.2", urlsplit(played.url).port))


def test_one_that_sends_sound_with_no_wake_word_is_not_listened_to(rooms, monkeypatch):
    bedroom = rooms.satellites["Bedroom"]
    monkeypatch.setattr(bedroom.voice, "spots_wake_word", False)
    tell(bedroom, "Lights off.")
    wait_for(lambda: any("On device" in (state.problem or "") for state in read_states(rooms.registry)))
    wait_for(lambda: bedroom.voice.step is Step.IDLE)
    assert (bedroom.voice.events[-2:], rooms.bridge.writes) == (["ERROR", "RUN_END"], [])


def test_a_satellite_that_cannot_fetch_its_bell_is_reported_and_ours_rings(rooms, monkeypatch):
    monkeypatch.setattr(session, "FETCH_SECONDS", 0.3)
    monkeypatch.setattr(rooms.satellites["Kitchen"].voice, "can_fetch", False)
    ring_in(rooms, "Kitchen")
    wait_for(lambda: rooms.loop.status.ringing)
    checks = Client(rooms.web.sign_in_link).call("GET", "/page/health").body["checks"]
    (kitchen,) = [check for check in checks if check["name"] == "satellite" and "Kitchen" in check["detail"]]
    assert not kitchen["ok"] and "firewall" in kitchen["remedy"]
