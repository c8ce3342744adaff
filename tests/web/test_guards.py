"""Who gets in, and what a careless or hostile client can cost."""

import logging
import re
import select
import time
from contextlib import ExitStack

import pytest

from lamplighter.web import api, bodies, page, taps
from lamplighter.web.guard import MAX_CONNECTIONS
from lamplighter.web.limits import RateLimit

LIGHTS_OFF = {"text": "lights off"}


def every_guarded_route():
    for route in (*api.routes, *page.routes, *taps.routes):
        if route.path not in page.FILES:
            yield route.method, re.sub(r"\{\w+:(\w+)[|\w]+\}", r"\1", re.sub(r"\{id:.*?\}\}", "1", route.path))


def start_of_request(client, framing):
    return f"POST /api/ask HTTP/1.1\r\nHost: pi\r\nAuthorization: Bearer {client.token}\r\n{framing}\r\n\r\n"


def test_every_route_needs_the_token(client, bridge):
    routes = list(every_guarded_route())
    assert {("POST", "/api/ask"), ("POST", "/page/control")} < set(routes)
    for method, path in routes:
        for token in (None, client.token[:-1]):
            reply = client.call(method, path, LIGHTS_OFF, token=token)
            assert (reply.status, list(reply.body)) == (401, ["error"]), path
    assert bridge.requests == 0


def test_the_token_counts_only_in_its_header(client):
    for headers in (
        {"Cookie": f"token={client.token}"},
        {"Authorization": f"Basic {client.token}"},
        {"Authorization": "Bearer"},
        {"Authorization": "Bearer caf\xe9"},
        {"Host": "rebound.example", "Origin": "http://rebound.example"},
    ):
        assert client.call("GET", f"/api/status?token={client.token}", token=None, headers=headers).status == 401


def test_other_sites_are_refused_even_with_the_token(client):
    for headers, status in [
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://127.0.0.1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": client.url.rstrip("/")}, 200),
        ({"Origin": "https://proxy.example", "Sec-Fetch-Site": "same-origin"}, 200),
    ]:
        reply = client.call("GET", "/api/status", headers=headers)
        assert (reply.status, reply.headers["Access-Control-Allow-Origin"]) == (status, None), headers


def test_only_the_pages_own_files_are_served(client):
    reply = client.call("GET", "/", token=None)
    assert "frame-ancestors 'none'" in reply.headers["Content-Security-Policy"]
    assert (reply.status, reply.headers["Referrer-Policy"]) == (200, "no-referrer")
    for path in ("/static/../server.py", "/static/%2e%2e/server.py", "/static/"):
        assert client.call("GET", path).status == 404


def test_guessing_is_cut_short_but_the_owner_gets_in(client):
    statuses = (client.call("GET", "/api/status", token=f"guess-{n}").status for n in range(1000))
    assert next(status for status in statuses if status != 401) == 429
    assert client.call("GET", "/", token=None).status == 200
    assert client.ask("turn off the hall")["outcome"] == "done"


def test_a_script_passes_and_a_flood_is_refused_while_the_page_stays_live(client):
    for _ in range(50):
        client.ask("is the hall on")
    replies = (client.call("POST", "/api/ask", {}) for _ in range(1000))
    refusal = next(reply for reply in replies if reply.status != 400)
    assert (refusal.status, refusal.headers["Retry-After"]) == (429, "1")
    assert client.call("GET", "/page/home").status == 200


def test_a_limit_is_for_one_address_and_lifts_however_long_the_flood_was():
    now = 0
    limit = RateLimit(burst=3, per_second=2, clock=lambda: now)
    assert sum(limit.allows("script") for _ in range(500)) == 3
    assert limit.allows("phone")
    now = 1
    assert sum(limit.allows("script") for _ in range(500)) == 2


def test_clients_that_never_finish_shut_nobody_out(client):
    with ExitStack() as stack:
        stalled = [stack.enter_context(client.send_raw("GET / HT")) for _ in range(MAX_CONNECTIONS + 20)]
        assert client.ask("turn off the hall")["outcome"] == "done"
        dropped, _, _ = select.select(stalled, [], [], 0)  # a closed socket is readable
        assert stalled[0] in dropped and len(stalled) - len(dropped) < MAX_CONNECTIONS


@pytest.mark.parametrize(
    ("framing", "sent", "status"),
    [
        ("Content-Length: 1000000000", "", b" 413 "),
        ("Transfer-Encoding: chunked", f"5000\r\n{'x' * 0x5000}\r\n", b" 413 "),
        ("Content-Length: 100", '{"text": "lights off"}', b" 408 "),
    ],
    ids=["announced", "chunked", "stalled"],
)
def test_a_huge_or_stalled_body_is_not_waited_for(client, bridge, monkeypatch, framing, sent, status):
    monkeypatch.setattr(bodies, "BODY_SECONDS", 1)
    with client.send_raw(start_of_request(client, framing) + sent) as connection:
        assert status in connection.recv(100)
    assert bridge.writes == []


def test_a_waiting_request_is_dropped_if_its_sender_hangs_up(client, core, bridge):
    def post(text):
        body = f'{{"text": "{text}"}}'
        return client.send_raw(start_of_request(client, f"Content-Length: {len(body)}") + body)

    with core.house.lock:  # as a spoken request holds it
        first = post("turn off the hall")
        while not bridge.requests:
            time.sleep(0.01)
        with post("turn off the kitchen"):
            client.call("GET", "/api/status")  # a round trip, by which it has been queued
        client.call("GET", "/api/status")
    with first:
        assert b" 200 " in first.recv(100)
    client.ask("is the hall on")
    assert (bridge.state("Hall light")["on"], bridge.state("Sink spot")["on"]) == (False, True)


def test_a_malformed_request_leaves_no_token_in_the_log(client, caplog):
    caplog.set_level(logging.DEBUG)
    for request in (
        f"GET / HTTP/1.1\r\nAuthorization : Bearer {client.token}\r\n\r\n",
        f"GET /?token={client.token} x HTTP/1.1\r\n\r\n",
    ):
        with client.send_raw(request) as connection:
            assert b" 400 " in connection.recv(100)
    client.call("GET", f"/?token={client.token}")
    assert client.token not in caplog.text
