"""The page in Chromium, against `lamplighter run --no-microphone`. One daemon and one browser serve every test."""

import shutil

import pytest
import yaml
from playwright.sync_api import expect, sync_playwright

from lamplighter.hue.simulator import SimulatedBridge
from tests.web.page.steps import PHONE, lamp
from tests.web.support import running_daemon

expect.set_options(timeout=30_000)


@pytest.fixture(scope="package")
def bridge():
    with SimulatedBridge() as running:
        yield running


@pytest.fixture(scope="package")
def daemon(bridge, tmp_path_factory):
    folder = tmp_path_factory.mktemp("daemon")
    hue = {"url": bridge.url, "key": bridge.key}
    settings = {"room": "Living room", "state_dir": str(folder), "hue": hue, "web": {"port": 0}}
    settings["devices"] = {"never_touch": ["Kettle"]}
    (folder / "config.yaml").write_text(yaml.safe_dump(settings))
    with running_daemon(folder / "config.yaml", folder / "log") as client:
        yield client
    log = (folder / "log").read_text()
    assert client.token not in log and "Traceback" not in log


@pytest.fixture(scope="package")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "These tests need Chromium: sudo apt install chromium"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def stranger(browser, daemon, bridge):
    """A page that has not signed in. It must raise nothing, break no policy, and load nothing from elsewhere."""
    for ring in daemon.call("GET", "/page/bells").body["ringing"]:  # left by a test that failed
        daemon.call("POST", f"/page/rings/{ring['id']}/stop")
    bridge.reset()
    for routine in daemon.call("GET", "/api/routines").body:
        daemon.call("DELETE", f"/api/routines/{routine['id']}")
    for kind in ("looks", "names"):
        for lesson in daemon.call("GET", "/page/lessons").body[kind]:
            daemon.call("POST", f"/page/{kind}/{lesson['id']}/delete", {})
    faults = []
    with browser.new_context(viewport=PHONE, has_touch=True, is_mobile=True, reduced_motion="reduce") as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: faults.append(dialog))
        page.on("console", lambda message: "Security Policy" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(daemon.url) or faults.append(request.url))
        yield page
    assert faults == []


@pytest.fixture
def page(stranger, daemon):
    stranger.goto(daemon.link)
    expect(lamp(stranger, "Hall light")).to_contain_text("warm white, 50%")
    return stranger
