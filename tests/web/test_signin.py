"""The token, the link, and a page that cannot start."""

import socket
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from lamplighter.cli.services import satellite_service
from lamplighter.cli.web import web_server
from lamplighter.config import Config
from lamplighter.errors import LamplighterError
from lamplighter.web.signin import TOKEN_FILE, page_address, token_for
from tests.web.support import Client, configure, lamplighter


def with_web(core, **web):
    return replace(core, config=Config(state_dir=core.config.state_dir, web={"port": 0} | web))


@pytest.mark.parametrize("token", [None, "", "  "])
def test_one_private_token_is_generated_and_kept(tmp_path, token):
    config = Config(state_dir=tmp_path / "new", web={"token": token})
    with ThreadPoolExecutor(4) as pool:
        (generated,) = set(pool.map(token_for, [config] * 4))
    (file,) = config.state_dir.iterdir()
    assert (file.name, file.stat().st_mode & 0o777, len(generated)) == (TOKEN_FILE, 0o600, 32)


@pytest.mark.parametrize(
    ("web", "words"),
    [
        ({"token": "pässword-of-some-length"}, "ASCII"),
        ({"token": "two lines\nof some length"}, "one line"),
        ({"token": "hunter2", "host": "0.0.0.0"}, "fewer than 16"),
    ],
)
def test_a_bad_token_is_refused_without_being_quoted(tmp_path, web, words):
    with pytest.raises(LamplighterError, match=words) as raised:
        token_for(Config(state_dir=tmp_path, web=web))
    assert web["token"] not in str(raised.value)


def test_a_damaged_token_file_is_named_and_left_alone(tmp_path):
    (tmp_path / TOKEN_FILE).write_text('{"token": ""}')
    with pytest.raises(LamplighterError, match=f"{TOKEN_FILE} is damaged"):
        token_for(Config(state_dir=tmp_path))
    assert (tmp_path / TOKEN_FILE).read_text() == '{"token": ""}'


def test_the_configs_token_is_used_as_typed(core, voice_status):
    with web_server(with_web(core, token=" a long & odd #token+ \n"), voice_status, satellite_service(core)) as server:
        client = Client(server.sign_in_link)
        assert client.token == "a long & odd #token+"
        assert client.call("GET", "/api/status").status == 200
    assert not (core.config.state_dir / TOKEN_FILE).exists()


def test_a_taken_port_is_one_line_in_the_log(core, voice_status, caplog):
    with (
        socket.create_server(("127.0.0.1", 0)) as other,
        web_server(with_web(core, port=other.getsockname()[1]), voice_status, satellite_service(core)) as server,
    ):
        assert server.sign_in_link is None
    (line,) = caplog.messages
    assert "already in use" in line and "web.port" in line


def test_the_address_is_one_that_a_browser_can_open():
    assert page_address("::1", 80) == "http://[::1]:80/"
    assert "//0.0.0.0" not in page_address("0.0.0.0", 80)


def test_the_command_prints_the_link_and_its_code(config_file, config):
    assert "web.port is 0" in lamplighter(config_file, "web").stderr
    configure(config_file, web={})
    printed = lamplighter(config_file, "web").stdout
    assert printed.startswith(f"http://127.0.0.1:8420/#token={token_for(config)}\n")
    assert "█▀" in printed
