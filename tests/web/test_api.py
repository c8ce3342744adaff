"""The public routes."""

import pytest

from lamplighter.home.devices import Kind, State
from lamplighter.voice.status import Phase, WakeScore
from lamplighter.web.views import appearance


@pytest.mark.parametrize(("room", "moved"), [(None, "Living room"), ("Hall", "Hall"), (" kitchen ", "Kitchen")])
def test_asking_moves_the_lamps_of_the_room(client, bridge, room, moved):
    before = bridge.states()
    answer = client.ask("turn off the lights", room=room)
    assert set(answer) == {"text", "reply", "outcome", "route", "timings"}
    assert (answer["text"], answer["outcome"], answer["route"]) == ("turn off the lights", "done", "grammar")
    assert bridge.changed_since(before) == set(bridge.lamps_in(moved))


def test_callers_share_a_conversation_by_room_unless_they_name_one(client, bridge):
    client.ask("desk lamp green", room="Hall")
    client.ask("sofa lamp green", conversation="mine")
    for fields, meant in [
        ({"room": "Kitchen"}, bridge.lamps_in("Kitchen")),
        ({"room": "hall"}, ["Desk lamp"]),
        ({"conversation": "mine"}, ["Sofa lamp"]),
    ]:
        before = bridge.states()
        client.ask("turn it off", **fields)
        assert bridge.changed_since(before) == set(meant)


def test_bad_requests_name_the_cause_and_move_nothing(client, bridge):
    cases = [
        ({"text": "lights off", "room": "Attic"}, 400, 'no room called "Attic". The rooms are: Bathroom, Bedroom'),
        ({"text": "lights off", "room": ""}, 400, "no room called"),
        ({"text": "lights off", "rom": "Hall"}, 400, '"rom"'),
        ({"text": "lights off", "room": 3}, 400, '"room"'),
        ({"text": "  "}, 400, "empty"),
        ({"text": ["lights off"]}, 400, '"text"'),
        ({"text": "lights off " * 50}, 400, "500 characters"),
        ({}, 400, "required"),
        (["lights off"], 400, "object"),
        (b"lights off", 400, "JSON"),
        (b"", 400, "JSON"),
        (b'{"text": "\xff"}', 400, "JSON"),
        (b'{"text": "\\ud800"}', 400, "JSON"),
        (b"[" * 10_000, 400, "JSON"),
        ({"text": "x" * 20_000}, 413, "16384 bytes"),
    ]
    for body, status, words in cases:
        reply = client.call("POST", "/api/ask", body)
        assert (reply.status, words in reply.body["error"]) == (status, True), reply.body
    assert bridge.writes == []


def test_json_is_taken_as_curl_and_notepad_send_it(client):
    body = '\ufeff{"text": "turn off the hall"}\r\n'.encode()
    reply = client.call("POST", "/api/ask", body, headers={"Content-Type": "application/x-www-form-urlencoded"})
    assert reply.body["outcome"] == "done"


def test_a_silent_bridge_is_a_failed_turn_and_not_a_bad_room(client, bridge):
    bridge.stop()
    assert client.ask("lights off", room="Hall")["outcome"] == "failed"
    assert client.call("GET", "/page/home").status == 503
    bridge.start()


def test_routines_are_listed_run_paused_and_deleted(client, bridge):
    number = client.ask("turn off the hall at 11 pm every day")["routine"]["id"]
    path = f"/api/routines/{number}"
    assert [entry["id"] for entry in client.call("GET", "/api/routines").body] == [number]
    assert client.call("POST", f"{path}/pause").body["paused"] is True
    assert client.call("POST", f"{path}/resume").body["paused"] is False
    assert client.call("GET", f"{path}/run").status == 405
    assert bridge.state("Hall light")["on"]
    assert client.call("POST", f"{path}/run").body["outcome"] == "done"
    assert not bridge.state("Hall light")["on"]
    assert client.call("DELETE", path).status == 200
    assert client.call("GET", "/api/routines").body == []
    assert client.call("POST", f"{path}/run").status == 404
    assert client.call("DELETE", f"/api/routines/{'9' * 30}").status == 404


def test_status_follows_the_voice_loop_and_the_mute(client, core, voice_status):
    voice_status.phase, voice_status.level = Phase.LISTENING, 0.4
    voice_status.wake_scores = (WakeScore("Alexa", 0.1), WakeScore("Hey Jarvis", 0.9))
    expected = {"phase": "listening", "muted": False, "level": 0.4, "wake_score": 0.9, "problem": None}
    assert client.call("GET", "/api/status").body == expected
    assert client.call("PUT", "/api/mute", {"muted": True}).body == {"muted": True, "saved": True}
    assert client.call("PUT", "/api/mute", {"muted": "no"}).status == 400
    assert core.sound.muted
    assert client.call("GET", "/api/status").body["phase"] == "muted"


@pytest.mark.parametrize(
    ("kind", "state", "words", "lit"),
    [
        (Kind.LAMP, State(on=True, level=0.4, kelvin=2700), "warm white, 1%", True),
        (Kind.LAMP, State(on=True), "on", True),
        (Kind.LAMP, State(on=True, level=50, xy=(0.6, 0.3), looping=True), "colour loop, 50%", True),
        (Kind.LAMP, State(on=True, reachable=False, level=50), "unreachable", False),
        (Kind.PLUG, State(on=True), "on", False),
        (Kind.COVER, State(on=False), "closed", False),
        (Kind.THERMOSTAT, State(on=True, value=20.5), "on, 20.5°", False),
        (Kind.SPEAKER, State(on=True, playing=True, value=30, muted=True), "playing, 30%, muted", False),
    ],
)
def test_every_state_has_words_and_only_lit_lamps_have_a_colour(kind, state, words, lit):
    shown = appearance(kind, state)
    assert (shown["words"], shown["colour"] is not None) == (words, lit)
