"""A client for the API, and the real daemon to point it at."""

import json
import re
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

import yaml

LAMPLIGHTER = Path(sys.executable).with_name("lamplighter")


class Reply(NamedTuple):
    status: int
    body: Any
    headers: Any


class Client:
    def __init__(self, link):
        self.link = link
        self.url, _, token = link.partition("#token=")
        self.token, self.port = unquote(token), urlsplit(link).port

    def call(self, method, path, body=None, *, token=..., headers=None):
        """`body` is bytes, or anything else as JSON. `token=None` sends none."""
        token = self.token if token is ... else token
        headers = ({} if token is None else {"Authorization": f"Bearer {token}"}) | (headers or {})
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request(method, path, body if isinstance(body, bytes | None) else json.dumps(body), headers)
            response = connection.getresponse()
            content = response.read()
        is_json = response.headers.get_content_type() == "application/json"
        return Reply(response.status, json.loads(content) if is_json else content, response.headers)

    def ask(self, text, **fields):
        reply = self.call("POST", "/api/ask", {"text": text, **fields})
        assert reply.status == 200, reply.body
        return reply.body

    def tap(self, route, **fields):
        """As the page of one browser does, whose conversation is called "phone"."""
        reply = self.call("POST", f"/page/{route}", {"conversation": "phone", **fields})
        assert reply.status == 200, reply.body
        return reply.body

    def undoes(self):
        return self.call("GET", "/page/home?conversation=phone").body["undoes"]

    def send_raw(self, data):
        """The socket, left open."""
        connection = socket.create_connection(("127.0.0.1", self.port), timeout=60)
        connection.sendall(data.encode())
        return connection


def configure(config_file, **sections):
    config_file.write_text(yaml.safe_dump(yaml.safe_load(config_file.read_text()) | sections))


def lamplighter(config_file, *arguments):
    return subprocess.run([LAMPLIGHTER, "--config", config_file, *arguments], capture_output=True, text=True)


@contextmanager
def running_daemon(config_file, log_file):
    command = [LAMPLIGHTER, "--config", config_file, "--verbose", "run", "--no-microphone", "--json"]
    with log_file.open("w") as log, subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log) as process:
        try:
            assert b"ready" in process.stdout.readline(), log_file.read_text()
            address = re.search(r"The page is at (\S+)", log_file.read_text())[1]
            yield Client(f"{address}#token={lamplighter(config_file, 'web', '--token').stdout.strip()}")
        finally:
            process.terminate()
