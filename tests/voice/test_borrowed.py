"""Transcription on another machine, by the real wyoming-faster-whisper."""

import signal
import socket
import subprocess
import sys
from contextlib import suppress

import pytest

from benchmarks.studio import people
from benchmarks.studio.rig import open_rig
from benchmarks.studio.sound_card import wait_for
from lamplighter.config import Models
from lamplighter.voice import borrowed
from lamplighter_models.catalog import locate


def accepts(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True


@pytest.fixture
def service(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    uri, model = f"tcp://127.0.0.1:{port}", locate("whisper-base", Models().folder)
    options = ["--uri", uri, "--model", model, "--data-dir", tmp_path, "--language", "en", "--local-files-only"]
    with (log := tmp_path / "log").open("w") as file:
        process = subprocess.Popen([sys.executable, "-m", "wyoming_faster_whisper", *options], stderr=file)
    try:
        wait_for(lambda: accepts(port))
        yield uri, process, log
    finally:
        process.kill()
        process.wait()


def test_it_is_sent_requests_only_and_is_not_needed(service, monkeypatch, caplog):
    uri, process, log = service
    monkeypatch.setattr(borrowed, "REST_SECONDS", 0)
    with open_rig(wyoming={"speech_to_text": uri}) as rig:

        def obeys():
            rig.reset()
            rig.hear(
                2, people.say("My cousin sells bicycles."), 6, people.request("Get rid of the light in the kitchen."), 3
            )
            return not rig.bridge.state("Sink spot")["on"]

        with monkeypatch.context() as patient:
            patient.setattr(borrowed, "WAIT_SECONDS", 60)  # here it has no stronger machine than ours
            assert obeys()
        assert "kitchen" in log.read_text().lower() and "bicycles" not in log.read_text()
        assert "speech_to_text" not in caplog.text
        process.send_signal(signal.SIGSTOP)
        assert obeys()
        process.kill()
        assert obeys()
        assert caplog.text.count("speech_to_text") == 1
