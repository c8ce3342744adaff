"""The Wyoming service, with the real assistant and the simulated bridge behind it."""

import asyncio
import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress

import pytest
from wyoming.asr import Transcript
from wyoming.event import Event, read_event, write_event
from wyoming.info import Describe, Info

from lamplighter.cli.wiring import open_core
from lamplighter.config import Wyoming
from lamplighter.errors import LamplighterError
from lamplighter.satellites.access import Gate
from lamplighter.satellites.server import MAX_CONNECTIONS, SatelliteServer

AREAS = {f"in-{room.lower()}": room for room in ("Kitchen", "Bedroom", "Study", "Hall", "Bathroom", "Garden")}


@pytest.fixture
def assistant(config):
    with open_core(config) as core:
        yield core.assistant


@pytest.fixture
def serve(assistant):
    with ExitStack() as stack:

        def served(ask=assistant.ask, uri="tcp://127.0.0.1:0", allow=(), **limits):
            server = SatelliteServer(Wyoming(uri=uri, allow=allow), ask, lambda device, _: AREAS.get(device), **limits)
            return stack.enter_context(server).port

        yield served


@contextmanager
def connected(port, source="127.0.0.1"):
    with socket.create_connection(("127.0.0.1", port), 60, (source, 0)) as plain, plain.makefile("rwb") as stream:
        yield stream


def exchange(port, event, source="127.0.0.1"):
    """None where the server hangs up."""
    with suppress(ConnectionError), connected(port, source) as stream:
        write_event(event, stream)
        return read_event(stream)
    return None


def say(port, text, device_id=None, **context):
    return exchange(port, Transcript(text, context={"device_id": device_id, **context}).event())


def test_it_describes_itself_as_an_agent(serve):
    info = Info.from_event(exchange(serve(), Describe().event()))
    (program,) = info.handle
    assert (program.name, program.installed, program.supports_home_control) == ("lamplighter", True, True)
    assert program.models[0].languages == ["en"]
    assert info.satellite is None


@pytest.mark.parametrize(("device_id", "room"), [("in-kitchen", "Kitchen"), (None, "Living room")])
def test_in_here_is_where_the_satellite_is(serve, bridge, device_id, room):
    before = bridge.states()
    answer = say(serve(), "turn off the lights in here", device_id)
    assert (answer.type, answer.data["continue_conversation"]) == ("handled", False)
    assert bridge.changed_since(before) == set(bridge.lamps_in(room))


def test_a_satellite_in_no_known_area_is_asked_and_keeps_listening(serve, bridge):
    port, before = serve(), bridge.states()
    assert say(port, "turn off the lights", "somewhere").data["continue_conversation"] is True
    assert bridge.writes == []
    assert say(port, "the study", "somewhere").type == "handled"
    assert bridge.changed_since(before) == set(bridge.lamps_in("Study"))


def test_each_satellite_has_its_own_undo(serve, bridge):
    port, before = serve(), bridge.states()
    say(port, "turn off the lights", "in-kitchen", conversation_id="1")
    say(port, "turn off the lights", "in-study", conversation_id="2")
    say(port, "undo", "in-kitchen", conversation_id="3")
    assert bridge.changed_since(before) == set(bridge.lamps_in("Study"))


def test_a_failure_is_not_handled(serve, bridge):
    port = serve()
    bridge.stop()
    answer = say(port, "turn off the lights")
    bridge.start()
    assert answer.type == "not-handled"
    assert "bridge" in answer.data["text"]


def test_slow_requests_hold_up_no_other(serve, assistant, bridge):
    arrived, release = threading.Semaphore(0), threading.Event()

    def held_back(text, **asker):
        if "hall" in text:
            arrived.release()
            release.wait(120)
        return assistant.ask(text, **asker)

    port = serve(held_back)
    with ThreadPoolExecutor(20) as pool:
        slow = [pool.submit(say, port, "is the hall on", f"phone-{n}") for n in range(20)]
        try:
            assert all(arrived.acquire(timeout=60) for _ in slow)
            assert say(port, "turn off the lights", "in-study").type == "handled"
            assert not bridge.state("Desk lamp")["on"]
            assert not any(request.done() for request in slow)
        finally:
            release.set()
    assert {request.result().type for request in slow} == {"handled"}


def line(**header):
    return json.dumps(header).encode() + b"\n"


BAD_MESSAGES = {
    "not JSON": b"GET / HTTP/1.1\r\n",
    "not text": b"\xff\xfe\x00\x01\n",
    "not an object": b"[1, 2]\n",
    "no type": line(data={}),
    "deeply nested": b"[" * 10_000 + b"\n",
    "a long header": b"x" * 20_000,
    "vast data": line(type="transcript", data_length=10**12),
    "a vast payload": line(type="audio-chunk", payload_length=10**12),
    "a length that is no number": line(type="transcript", data_length="many"),
    "a fractional length": line(type="transcript", data_length=1.5) + b"{}",
    "no text": line(type="transcript", data={}),
    "text that is a number": line(type="transcript", data={"text": 7}),
    "half a character": line(type="transcript", data={"text": "lights off \ud800"}),
    "data that is a list": line(type="transcript", data=["lights off"]),
    "an id that is a list": line(type="transcript", data={"text": "lights off", "context": {"device_id": []}}),
    "a long id": line(type="transcript", data={"text": "lights off", "context": {"device_id": "x" * 999}}),
}


def test_a_bad_message_costs_only_its_own_connection(serve, bridge, caplog):
    port = serve()
    with connected(port) as bystander:
        for fault, message in BAD_MESSAGES.items():
            with connected(port) as stream:
                stream.write(message)
                stream.flush()
                assert read_event(stream).type == "error", fault
        write_event(Event("something-new"), bystander)
        write_event(Transcript("is the hall on").event(), bystander)
        assert read_event(bystander).type == "handled"
    assert bridge.writes == []
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


@pytest.mark.parametrize("start", [b"", b'{"type": "tra', line(type="transcript", data_length=50) + b"{"])
def test_a_stalled_connection_is_dropped(serve, start):
    with connected(serve(message_seconds=0.2)) as stream:
        stream.write(start)
        stream.flush()
        assert stream.read() == b""


def test_stalled_connections_keep_nobody_out(serve):
    port = serve(message_seconds=600)
    with ExitStack() as stack:
        stalled = [stack.enter_context(connected(port)) for _ in range(MAX_CONNECTIONS + 10)]
        assert say(port, "is the hall on").type == "handled"
        assert stalled[0].read() == b""


def test_only_allowed_addresses_are_served(serve, bridge):
    port, request = serve(allow=["127.0.0.2", "127.0.1.0/24"]), Transcript("turn off the lights").event()
    assert exchange(port, request) is None
    assert bridge.writes == []
    assert [exchange(port, request, source).type for source in ("127.0.0.2", "127.0.1.9")] == ["handled"] * 2


@pytest.mark.parametrize(
    ("allow", "url", "admitted"),
    [
        ([], None, {"127.0.0.1", "::1"}),
        ([], "http://192.0.2.7:8123", {"127.0.0.1", "::1", "192.0.2.7"}),
        (["192.0.2.8"], "http://192.0.2.7:8123", {"192.0.2.8"}),
        (["0.0.0.0/0"], None, {"127.0.0.1", "192.0.2.7", "192.0.2.8"}),
    ],
)
def test_by_default_only_this_machine_and_home_assistant_are_served(allow, url, admitted):
    async def knock(gate):  # nothing is sent to these addresses
        return {peer for peer in ("127.0.0.1", "::1", "192.0.2.7", "192.0.2.8") if await gate.admits(peer)}

    assert asyncio.run(knock(Gate(allow, url))) == admitted


def test_a_taken_port_is_named(serve):
    with pytest.raises(LamplighterError, match=r"already in use.*wyoming\.uri"):
        serve(uri=f"tcp://127.0.0.1:{serve()}")
