"""Fixtures for every area: a simulated bridge with the sample home, and a config that points at it."""

import fcntl

import pytest
import yaml

from lamplighter.config import load_config
from lamplighter.hue.simulator import SimulatedBridge

SLOW_FOLDERS, RUNS_ALONE = ("voice", "benchmarks", "esphome", "homeassistant", "page", "models", "demo"), "test_live.py"


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file stays in one process, and so does a folder that shares a costly fixture.

    Folders of long tests go first, so that both processes end together. Those that run alone go last.
    """
    items.sort(key=lambda item: (item.path.name == RUNS_ALONE, item.path.parent.name not in SLOW_FOLDERS))
    for item in items:
        shared = item.path.parent.name in ("homeassistant", "page")
        item.add_marker(pytest.mark.xdist_group(item.path.parent.name if shared else item.path.stem))


@pytest.fixture(autouse=True)
def no_turn_crashes(caplog):
    """A turn that crashes changes nothing, and would pass any test that expects just that."""
    yield
    assert not [record for record in caplog.get_records("call") if record.name == "lamplighter.assistant"]


@pytest.fixture(autouse=True)
def turn_at_the_cores(request, tmp_path_factory):
    """Tests run two at a time, but the service on a sound device cannot wait for a core, and runs alone."""
    with (tmp_path_factory.getbasetemp().parent / "cores.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX if request.path.name == RUNS_ALONE else fcntl.LOCK_SH)
        yield


@pytest.fixture
def bridge():
    """See `hue/simulator/home.yaml`. Lamps start on, at `bri` 127 and 2700 K; plugs start off."""
    with SimulatedBridge() as running:
        yield running


@pytest.fixture
def config_file(bridge, tmp_path):
    settings = {
        "room": "Living room",
        "state_dir": str(tmp_path / "state"),
        "hue": {"url": bridge.url, "key": bridge.key},
        "location": {"latitude": 51.5, "longitude": -0.12},
        "weather": {"url": f"{bridge.url}/no-weather-here"},  # answers 404
        "web": {"port": 0},
    }
    path = tmp_path / "config.yaml"
    path.write_text(yaml.safe_dump(settings))
    return path


@pytest.fixture
def config(config_file):
    return load_config(config_file)
