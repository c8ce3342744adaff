import pytest

from lamplighter.house import House
from lamplighter.hue.hub import open_hue
from lamplighter.hue.simulator import SimulatedBridge
from tests.hue.support import Clock


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def bridge(clock):
    with SimulatedBridge(clock=clock, batch_seconds=0) as running:
        yield running


@pytest.fixture
def hub(config, clock):
    hub = open_hue(config, clock)
    yield hub
    hub.close()


@pytest.fixture
def house(hub, config):
    return House([hub], config.devices)
