"""The real daemon and the real command line, as separate processes on the real clock."""

import json
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from lamplighter.cli.wiring import open_core
from lamplighter.config import load_config

LAMPLIGHTER = Path(sys.executable).with_name("lamplighter")


@pytest.fixture
def ask(config_file, weather):
    with open_core(load_config(config_file)) as core:
        yield core.assistant.ask


@pytest.fixture
def routines(config_file):
    def run(*arguments):
        command = [LAMPLIGHTER, "--config", config_file, "routines", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    return run


@contextmanager
def service(config_file):
    """It ends with `kill -9`."""
    with subprocess.Popen([LAMPLIGHTER, "--config", config_file, "run", "--no-microphone"]) as process:
        try:
            yield
        finally:
            process.kill()


def eventually(condition, nudge=lambda: None):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline
        nudge()
        time.sleep(0.2)


def test_the_service_fires_routines_and_survives_being_killed(ask, routines, bridge, weather, config_file):
    def is_off(lamp):
        return lambda: not bridge.state(lamp)["on"]

    rain = ask("whenever it's raining, turn off the globe").routine.id
    ask("when I press the bottom button, turn off the desk lamp")
    weather.set("rain")
    with service(config_file):
        eventually(is_off("Globe"))
        eventually(is_off("Desk lamp"), lambda: bridge.press("Bedroom dimmer", 4))

        ask("when there's motion in the hall, turn off the mirror light")  # made by another process
        motion = iter(range(10_000))
        eventually(is_off("Mirror light"), lambda: bridge.sense("Hall sensor", motion=next(motion) % 8 < 4))
        assert json.loads(routines("show", rain, "--json").stdout)["last_run"]
        assert bridge.throttled == 0
    ask("turn on the kettle for one second")
    assert bridge.state("Kettle")["on"]
    bridge.set("Study", on=True)
    asked = len(weather.queries)
    with service(config_file):
        eventually(is_off("Kettle"))
        eventually(lambda: len(weather.queries) > asked)
        eventually(is_off("Desk lamp"), lambda: bridge.press("Bedroom dimmer", 4))
    assert bridge.state("Globe")["on"], "the same shower fired twice"


def test_the_command_line(ask, routines, bridge):
    routine = ask("turn off the globe in an hour").routine
    assert routines("run", routine.id).returncode == 0
    assert not bridge.state("Globe")["on"]
    [entry] = json.loads(routines("list", "--json").stdout)
    assert (entry["id"], entry["trigger"], entry["next_run"]) == (routine.id, "time", routine.next_run)
    assert json.loads(routines("pause", routine.id, "--json").stdout)["paused"]
    assert routines("resume", routine.id).stdout.startswith("Resumed")
    assert routines("delete", routine.id).returncode == 0
    missing = routines("show", routine.id)
    assert (missing.returncode, missing.stdout) == (1, "")
    assert f"no routine {routine.id}" in missing.stderr
