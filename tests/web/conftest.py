import pytest

from lamplighter.cli.services import satellite_service
from lamplighter.cli.web import web_server
from lamplighter.cli.wiring import open_core
from lamplighter.voice.status import Status
from tests.web.support import Client


@pytest.fixture
def core(config):
    with open_core(config) as opened:
        yield opened


@pytest.fixture
def voice_status():
    return Status()


@pytest.fixture
def client(core, voice_status):
    """The real server and assistant in this process, so that each test has rate limits of its own."""
    with web_server(core, voice_status, satellite_service(core)) as server:
        yield Client(server.sign_in_link)
