"""A model hub on loopback that can fail, and the `models fetch` command pointed at it."""

import hashlib
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Hub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files = {}  # URL path -> bytes
        self.requests = []
        self.refusal = None
        self.half_sent = threading.Event()
        self.flowing = threading.Event()  # while clear, a download stalls half way
        self.flowing.set()

    def publish(self, model, file, content, revision="main"):
        self.files[f"/{model.repo}/resolve/{revision}/{file.path}"] = content

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):  # clients are killed on purpose
            super().handle_error(request, client_address)

    def start_fetch(self, config, *names, **environment):
        inherited = {key: value for key, value in os.environ.items() if not key.startswith("HF_")}
        ours = {
            "HF_ENDPOINT": f"http://127.0.0.1:{self.server_port}",
            "HF_HOME": str(config.parent / "hub-cache"),
            "HF_HUB_DISABLE_TELEMETRY": "1",
            "no_proxy": "127.0.0.1",
        }
        program = [sys.executable, "-c", "from lamplighter.cli.main import main; main()"]
        return subprocess.Popen(
            [*program, "--config", config, "models", "fetch", *names],
            env=inherited | ours | environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )

    def fetch(self, config, *names, **environment):
        process = self.start_fetch(config, *names, **environment)
        output, _ = process.communicate()
        assert "Traceback" not in output
        return process.returncode, output.splitlines()[-1]


class Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.requests.append(self.path)
        content = self.server.files.get(self.path, b"")
        status = self.server.refusal or (200 if content else 404)
        self.send_response(status)
        if status == 404:
            self.send_header("X-Error-Code", "EntryNotFound")
        self.send_header("X-Repo-Commit", "0" * 40)
        self.send_header("ETag", f'"{hashlib.sha256(content).hexdigest()}"')
        self.send_header("Content-Length", str(len(content) if status == 200 else 0))
        self.end_headers()
        return content if status == 200 else b""

    def do_GET(self):
        if content := self.do_HEAD():
            half = len(content) // 2
            self.wfile.write(content[:half])
            self.server.half_sent.set()
            self.server.flowing.wait()
            self.wfile.write(content[half:])

    def log_message(self, *_):
        pass
