"""One Home Assistant serves every test here, so each test sets the states that it starts from."""

from contextlib import ExitStack

import pytest

from lamplighter.config import Config
from lamplighter.errors import UnavailableError
from lamplighter.homeassistant.hub import open_home_assistant
from tests.homeassistant.instance import HomeAssistant, eventually


@pytest.fixture(scope="session")
def hass():
    with HomeAssistant() as running:
        yield running


@pytest.fixture
def open_hub(hass, tmp_path):
    """Takes sections of the config, and gives a hub that is connected unless told not to wait."""
    with ExitStack() as stack:

        def opened(*, wait=True, beside_bridge=False, territory=lambda: None, **sections):
            config = Config.model_validate({"homeassistant": hass.settings, "state_dir": tmp_path} | sections)
            hub = open_home_assistant(config, beside_bridge=beside_bridge, territory=territory)
            stack.callback(hub.close)
            if wait:
                eventually(hub.read, ignoring=[UnavailableError])
            return hub

        yield opened


@pytest.fixture
def hub(open_hub):
    return open_hub()
