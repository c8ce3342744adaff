"""The command line, as its own process, with no sound card."""

import json
import os
import shutil
import subprocess
import time
from pathlib import Path

import numpy as np
import pytest
import soundfile
import yaml

from benchmarks.studio.service import LAMPLIGHTER, Service
from benchmarks.studio.sound_card import wait_for
from benchmarks.studio.sounds import join, request
from lamplighter.config import Models
from lamplighter.voice.pcm import RATE, resample


def lamplighter(config_file, *arguments):
    return subprocess.run([LAMPLIGHTER, "--config", config_file, *arguments], capture_output=True, text=True)


def configure(config_file, **settings):
    config_file.write_text(yaml.safe_dump(yaml.safe_load(config_file.read_text()) | settings))


def stops_cleanly(service):
    service.process.terminate()
    return service.process.wait(timeout=2) == 0 and not any("Traceback" in line for line in service.logged)


def has_loaded(service, library):
    return library in Path(f"/proc/{service.process.pid}/maps").read_text()


@pytest.fixture
def recording(tmp_path):
    speech = resample(join(0.5, request("Turn off the kitchen lights."), 3, request("Is the kitchen on?")), RATE, 44100)
    soundfile.write(tmp_path / "in.wav", np.stack([speech, speech], axis=1), 44100, "PCM_24")
    return tmp_path / "in.wav"


def with_damaged(name, tmp_path):
    """A models folder in which one model has a stretch of zeros, and its right size."""
    folder = tmp_path / "models"
    folder.mkdir()
    for model in Models().folder.iterdir():
        shutil.copytree(model, folder / name) if model.name == name else (folder / model.name).symlink_to(model)
    with max((folder / name).iterdir(), key=lambda file: file.stat().st_size).open("r+b") as file:
        file.seek(30_000_000)
        file.write(bytes(4096))
    return {"folder": str(folder)}


def test_a_recording_gives_a_line_for_each_request_and_the_replies(config_file, bridge, recording, tmp_path):
    result = lamplighter(config_file, "run", "--json", "--input", recording, "--output", tmp_path / "out.wav")
    turns = [json.loads(line) for line in result.stdout.splitlines()]
    assert result.returncode == 0, result.stderr
    assert [turn["outcome"] for turn in turns] == ["done", "answered"]
    assert turns[0]["timings"]["transcribe"] > 0
    assert not bridge.state("Sink spot")["on"]
    assert soundfile.info(tmp_path / "out.wav").duration > 2


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "No such file"), (b"", "as a WAV file"), (b"RIFF, but not really" * 9, "as a WAV file")],
)
def test_a_bad_recording_gets_one_line(config_file, tmp_path, content, cause):
    if content is not None:
        (tmp_path / "bad.wav").write_bytes(content)
    result = lamplighter(config_file, "run", "--input", tmp_path / "bad.wav")
    (line,) = result.stderr.splitlines()
    assert result.returncode == 1
    assert "bad.wav" in line
    assert cause in line


def test_the_recording_is_never_overwritten(config_file, recording):
    before = recording.read_bytes()
    assert "overwrite" in lamplighter(config_file, "run", "--input", recording, "--output", recording).stderr
    assert recording.read_bytes() == before


def test_a_damaged_whisper_gets_one_line(config_file, recording, tmp_path):
    configure(config_file, models=with_damaged("whisper-quick", tmp_path))
    (line,) = lamplighter(config_file, "run", "--input", recording).stderr.splitlines()
    assert "damaged" in line
    assert "lamplighter models fetch whisper-quick" in line


def test_the_lights_work_with_a_damaged_voice(config_file, bridge, recording, tmp_path):
    configure(config_file, models=with_damaged(Models().voice, tmp_path))
    assert "damaged" in lamplighter(config_file, "run", "--input", recording).stderr
    assert not bridge.state("Sink spot")["on"]


def test_mute_and_volume_outlive_the_process(config_file, bridge, recording):
    assert "lamplighter unmute" in lamplighter(config_file, "mute").stdout
    assert "lamplighter unmute" in lamplighter(config_file, "run", "--input", recording).stderr
    assert not bridge.writes
    assert lamplighter(config_file, "volume", "35").returncode == 0
    assert lamplighter(config_file, "volume", "101").returncode != 0
    assert "35" in lamplighter(config_file, "volume").stdout


def test_it_serves_with_no_microphone_no_portaudio_and_the_bridge_off(config_file, bridge):
    bridge.stop()
    with Service(config_file, "--no-microphone") as service:
        service.wait_until_ready()
        wait_for(lambda: service.count("WATCHDOG=1") >= 2)
        assert service.count("READY=1") == 1
        assert not has_loaded(service, "portaudio")
        assert stops_cleanly(service)


def test_sigterm_while_the_models_load(config_file, recording):
    with Service(config_file, "--input", str(recording)) as service:
        wait_for(lambda: has_loaded(service, "ctranslate2"))
        assert stops_cleanly(service)


def test_sigterm_while_it_is_stuck(config_file, tmp_path):
    os.mkfifo(tmp_path / "never.wav")
    with Service(config_file, "--input", str(tmp_path / "never.wav")) as service, (tmp_path / "never.wav").open("wb"):
        time.sleep(0.2)
        assert stops_cleanly(service)


def test_bench_prints_a_table_and_leaves_the_real_bridge_alone(config_file, bridge):
    result = lamplighter(config_file, "bench")
    rows = {cells[1].strip(): cells[2] for line in result.stdout.splitlines() if len(cells := line.split("|")) > 2}
    assert result.returncode == 0, result.stderr
    assert float(rows["Transcribe"]) > 0
    assert float(rows["Understand, by the model"]) > 0
    assert bridge.requests == 0
