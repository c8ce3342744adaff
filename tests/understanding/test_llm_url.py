"""`models.llm_url`, against llama.cpp's real server, and against servers that fail."""

import json
import socket
import subprocess
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace
from urllib.request import urlopen

import pytest

from lamplighter.config import Models
from lamplighter.understanding.model import server
from lamplighter_models.catalog import locate
from tests.understanding.talking import BEDROOM

INSTALLER = Path(__file__).parents[2] / "scripts" / "install-llama-server.sh"
WISH = "make the bedroom look like Zorblax"
PALETTE = {"known": True, "colours": ["green", "purple"], "level": 60}


def completion(content):
    return json.dumps({"choices": [{"message": {"content": json.dumps(content)}}]}).encode()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@pytest.fixture
def ask(talk, monkeypatch):
    def with_server(url, said=WISH):
        monkeypatch.setattr(talk.core.assistant.interpreter.mind, "settings", Models(llm_url=url, llm_name="big"))
        return talk.say(said)

    talk.core.assistant.warm_up()
    return with_server


@pytest.fixture
def llama():
    if not (program := subprocess.run([INSTALLER], check=True, stdout=subprocess.PIPE, text=True).stdout.strip()):
        pytest.skip("there is no llama-server")
    port, model = free_port(), locate("planner", Models().folder)
    options = ["--model", model, "--port", str(port), "--ctx-size", "512", "--threads", "1", "--parallel", "1"]
    with subprocess.Popen([program, *options], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            while process.poll() is None:
                with suppress(OSError), urlopen(f"http://127.0.0.1:{port}/health"):
                    break
                time.sleep(0.1)
            yield f"127.0.0.1:{port}"
        finally:
            process.kill()


@pytest.fixture
def scripted():
    """Answers with `status` and `body` after `delay`, and keeps what it was `asked`."""
    script = SimpleNamespace(status=200, body=completion(PALETTE), delay=0, asked=[])

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            script.asked.append((self.path, json.loads(self.rfile.read(int(self.headers["Content-Length"])))))
            time.sleep(script.delay)
            with suppress(OSError):
                self.send_response(script.status)
                self.send_header("Location", "/elsewhere")
                self.end_headers()
                self.wfile.write(script.body)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        threading.Thread(target=running.serve_forever, args=(0.01,)).start()
        script.url = f"http://127.0.0.1:{running.server_port}/v1/"
        yield script
        running.shutdown()


def test_a_real_server_gives_a_palette_that_is_shown_and_remembered(talk, ask, llama, monkeypatch):
    monkeypatch.setattr(server, "PATIENCE_SECONDS", 120)
    assert ask(llama).outcome == "done"
    assert set(talk.moved()) == set(BEDROOM.split(", "))
    assert talk.core.lessons.plans()["zorblax"].steps[0].change.palette


def test_it_is_told_only_the_name_and_only_once(talk, ask, scripted):
    for said in ("make it cozy", "make it look like a smurf", "what a day that was", WISH, WISH):
        ask(scripted.url, said)
    [(path, body)] = scripted.asked
    assert (path, body["model"], body["messages"][1]["content"]) == ("/v1/chat/completions", "big", "zorblax")
    assert "bedroom" not in json.dumps(body).lower()
    assert {talk.moved()[lamp] for lamp in ("Left bedside", "Right bedside")} == {"60% green", "60% purple"}


@pytest.mark.parametrize(
    "fault",
    [
        {"delay": 1},
        {"status": 500},
        {"status": 307, "body": b""},
        {"body": b"<html>"},
        {"body": b'{"choices": []}'},
        {"body": b" " * 100_000 + completion(PALETTE)},
        {"body": completion(PALETTE | {"known": False})},
        {"body": completion(PALETTE | {"colours": ["octarine"]})},
        {"body": completion(PALETTE | {"colours": []})},
        {"body": completion(PALETTE | {"level": 0})},
        {"body": completion(PALETTE | {"lamps": "all"})},
    ],
    ids=range(11),
)
def test_the_owner_is_asked_if_the_server_fails(talk, ask, scripted, monkeypatch, fault):
    monkeypatch.setattr(server, "PATIENCE_SECONDS", 0.5 if "delay" in fault else 30)
    vars(scripted).update(fault)
    assert ask(scripted.url).reply.endswith("What colours is that?")
    assert (len(scripted.asked), talk.bridge.writes, talk.core.lessons.plans()) == (1, [], {})


def test_the_owner_is_asked_if_the_server_is_down(ask):
    assert ask(f"127.0.0.1:{free_port()}").reply.endswith("What colours is that?")
