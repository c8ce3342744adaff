"""`lamplighter run --json` as its own process, watched the way systemd would."""

from __future__ import annotations

import json
import os
import socket
import subprocess
import sys
import tempfile
import threading
from collections.abc import Mapping
from pathlib import Path
from typing import IO, Any, Self

from benchmarks.studio.sound_card import wait_for

LAMPLIGHTER = str(Path(sys.executable).with_name("lamplighter"))


def memory_mb(pid: int, field: str = "VmRSS") -> float:
    lines = Path(f"/proc/{pid}/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(f"{field}:")) / 1024


class Service:
    def __init__(self, config: Path, *options: str, environment: Mapping[str, str] = os.environ) -> None:
        self.printed: list[str] = []
        self.logged: list[str] = []
        self._notices: list[str] = []
        self._folder = tempfile.TemporaryDirectory()
        self._systemd = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self._systemd.bind(f"{self._folder.name}/notify")
        self.process = subprocess.Popen(
            [LAMPLIGHTER, "--config", str(config), "run", "--json", *options],
            env={**environment, "NOTIFY_SOCKET": self._systemd.getsockname()},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self._readers = [
            threading.Thread(target=_collect, args=(self.process.stdout, self.printed)),
            threading.Thread(target=_collect, args=(self.process.stderr, self.logged)),
            threading.Thread(target=self._collect_notices),
        ]
        for reader in self._readers:
            reader.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.process.kill()
        self.process.wait()
        self._systemd.shutdown(socket.SHUT_RDWR)
        for reader in self._readers:
            reader.join()
        self._systemd.close()
        self._folder.cleanup()
        sys.stderr.writelines(self.logged)

    @property
    def turns(self) -> list[dict[str, Any]]:
        return [line for line in map(json.loads, self.printed) if "event" not in line]

    @property
    def status(self) -> str:
        return next((n.removeprefix("STATUS=") for n in reversed(self._notices) if n.startswith("STATUS=")), "")

    def count(self, notice: str) -> int:
        return self._notices.count(notice)

    def wait_until_ready(self) -> None:
        wait_for(lambda: self.printed or self.process.poll() is not None, seconds=180)
        if [json.loads(line) for line in self.printed[:1]] != [{"event": "ready"}]:
            raise RuntimeError(f"The service did not start: {''.join(self.logged)}")

    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def _collect_notices(self) -> None:
        while notice := self._systemd.recv(4096):
            self._notices.append(notice.decode())


def _collect(stream: IO[str], lines: list[str]) -> None:
    with stream:
        for line in stream:
            lines.append(line)
