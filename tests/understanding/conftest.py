"""One assistant, with the real models, on the sample home. Each test starts from a fresh state and conversation."""

from contextlib import ExitStack

import pytest

from lamplighter.cli.wiring import open_core
from lamplighter.config import Config
from lamplighter.hue.simulator import SimulatedBridge
from lamplighter.hue.simulator.datastore import sample_home
from tests.understanding.talking import Talk


def config_for(bridge, folder, **settings):
    hue = {"url": bridge.url, "key": bridge.key}
    return Config.model_validate({"room": "Living room", "state_dir": folder, "hue": hue} | settings)


@pytest.fixture(scope="module")
def layout():
    return sample_home()


@pytest.fixture(scope="module")
def shared(layout, tmp_path_factory):
    with (
        SimulatedBridge(layout, rate_limited=False) as bridge,
        open_core(config_for(bridge, tmp_path_factory.mktemp("state"))) as core,
    ):
        yield bridge, core


@pytest.fixture
def talk(shared):
    bridge, core = shared
    bridge.reset()
    core.assistant.forget("test")
    core.lessons.looks.clear()
    core.lessons.names.clear()
    yield Talk(bridge, core)
    assert not bridge.refused


@pytest.fixture
def talk_with(bridge, tmp_path):
    """For a test that needs a config or a process of its own."""
    with ExitStack() as stack:
        yield lambda **settings: Talk(bridge, stack.enter_context(open_core(config_for(bridge, tmp_path, **settings))))
