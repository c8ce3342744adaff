import json
import subprocess
from contextlib import contextmanager
from datetime import UTC, datetime

import numpy as np
import pytest
import yaml

from lamplighter.config import Models
from lamplighter.health.checks import check_audio, check_clock, check_models
from lamplighter.health.sound import check_microphone, judge_level
from lamplighter.health.system import Service, check_service, has_kept_time
from lamplighter.voice.status import Phase, Status

NOISE = np.random.default_rng(0).normal(0, 1, (40, 512)).astype(np.float32)


@contextmanager
def room_noise(card):
    command = ["pacat", "--raw", "--device=microphone", "--volume=16384", "--latency-msec=100", "/dev/urandom"]
    with subprocess.Popen(command, env=card.environment) as player:
        try:
            yield
        finally:
            player.terminate()


def report(done):
    printed = json.loads(done.stdout)
    assert done.returncode == (not printed["ok"]) == any(not check["ok"] for check in printed["checks"])
    assert all(check["ok"] or check["remedy"] for check in printed["checks"])
    return {check["name"]: check for check in printed["checks"]}


def test_a_healthy_installation(lamplighter, card, bridge, config_file):
    with card.tap("speaker") as speaker, room_noise(card):
        checks = report(lamplighter("--config", config_file, "doctor", "--json"))
    ours = ("config", "models", "microphone", "speaker", "bridge", "room", "store")
    assert [checks[name] for name in ours if not checks[name]["ok"]] == []
    assert {"clock", "service"} <= checks.keys()
    assert speaker.audible_at
    assert not bridge.writes
    assert not config_file.with_name("state").exists()


def test_each_fault_has_its_remedy(lamplighter, bridge, config_file, tmp_path):
    faults = {
        "models": {"folder": str(tmp_path / "empty")},
        "audio": {"speaker": "Gramophone"},
        "state_dir": str(config_file / "state"),
        "homeassistant": {"url": bridge.url, "token": "t0ken"},
    }
    config_file.write_text(yaml.safe_dump(yaml.safe_load(config_file.read_text()) | faults))
    bridge.forget_keys()
    done = lamplighter("--config", config_file, "doctor", "--json")
    remedies = {name: check["remedy"] for name, check in report(done).items() if not check["ok"]}
    expected = {"models": "models fetch", "microphone": "mute switch", "speaker": "audio.speaker", "bridge": "pair"}
    for name, words in (expected | {"store": "writable", "homeassistant": ""}).items():
        assert words in remedies[name]
    assert bridge.key not in done.stdout + done.stderr


def test_a_broken_config_is_a_finding(lamplighter, config_file):
    config_file.write_text("rom: Hall")
    done = lamplighter("--config", config_file, "doctor")
    assert done.returncode == 1
    assert all(words in done.stdout for words in ("FAIL  config", "Did you mean room?", "clock", "service"))


@pytest.mark.parametrize(
    ("gain", "spoken_to", "ok"),
    [(0, False, False), (1e-4, False, True), (1e-4, True, False), (0.1, True, True), (3, True, False)],
)
def test_microphone_levels(gain, spoken_to, ok):
    assert judge_level(list((NOISE * gain).clip(-1, 1)), spoken_to=spoken_to).ok == ok


@pytest.mark.parametrize(
    ("state", "status", "ok", "detail"),
    [
        ("active", "Listening for the wake word", True, "The service is using it"),
        ("active", "The microphone gives only zeros. Check its mute switch.", False, "only zeros"),
        ("active", "The microphone is muted. Run `lamplighter unmute`.", False, "unplugged or busy"),
        ("failed", "Listening for the wake word", False, "unplugged or busy"),
    ],
)
def test_a_microphone_that_the_service_holds(state, status, ok, detail):
    check = check_microphone("A device that PortAudio does not list", Service(False, state, True, status))
    assert (check.ok, detail in check.detail) == (ok, True)


@pytest.mark.parametrize(
    ("service", "remedy"),
    [
        (Service(False, "active", True, "Listening"), None),
        (Service(False, "active", False, ""), "sudo systemctl enable"),
        (Service(True, "failed", True, ""), "systemctl --user restart"),
        (Service(False, "activating", True, "", restarts=3), "journalctl"),
    ],
)
def test_service_states(service, remedy):
    check = check_service(service)
    assert check.ok if remedy is None else remedy in check.remedy


def test_checks_inside_the_service(tmp_path):
    assert check_clock().ok
    assert not check_clock(datetime(1970, 1, 2, tzinfo=UTC)).ok
    assert check_audio(Status(Phase.IDLE)).ok
    assert check_audio(Status()).detail == "Running without a microphone."
    assert check_audio(Status(Phase.IDLE, problem="There is no speaker. Plug one in.")).remedy == "Plug one in."
    assert "models.llm" in check_models(Models(llm=tmp_path / "absent.gguf")).remedy


def test_a_hardware_clock_counts_only_if_it_kept_the_time(tmp_path):
    assert not has_kept_time(tmp_path)
    (tmp_path / "since_epoch").write_text("41\n")  # a Pi 5 with no battery, after a power cut
    assert not has_kept_time(tmp_path)
    (tmp_path / "since_epoch").write_text(f"{datetime.now(UTC).timestamp():.0f}\n")
    assert has_kept_time(tmp_path)
