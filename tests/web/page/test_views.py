"""The four views, and signing in."""

import re
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from lamplighter.dialogue.acting import STOPPED_BY
from lamplighter.turn import Turn
from tests.web.page.steps import PHONE, ask, button, confirm, lamp, open_tab

HOSTILE = "<img src=x onerror=alert(1)>"


def test_ask_see_the_lamp_change_and_undo(page, bridge):
    before = bridge.states()
    ask(page, "make the sofa lamp red")
    expect(lamp(page, "Sofa lamp")).to_contain_text("red, 50%")
    expect(lamp(page, "Sofa lamp").locator(".swatch")).to_have_css("background-color", re.compile(r"\(255, \d\d?, "))
    assert bridge.changed_since(before) == {"Sofa lamp"}
    button(page, "Undo").click()
    expect(lamp(page, "Sofa lamp")).to_contain_text("warm white, 50%")
    assert bridge.state("Sofa lamp")["colormode"] == "ct"


def test_the_chosen_room_and_the_focus_outlast_live_changes(page, bridge):
    page.get_by_label("I\u2019m in").select_option("Hall")
    page.get_by_label("Your request").fill("lights off")
    bridge.set("Desk lamp", on=False)
    expect(lamp(page, "Desk lamp")).to_contain_text("off")
    before = bridge.states()
    page.keyboard.press("Enter")
    expect(lamp(page, "Hall light")).to_contain_text("off")
    assert bridge.changed_since(before) == set(bridge.lamps_in("Hall"))


def test_history_explains_a_turn_and_can_be_cleared(page, daemon):
    reply = daemon.ask("turn off the desk lamp")["reply"]
    open_tab(page, "History")
    turn = page.locator(".turn").first
    for words in ("turn off the desk lamp", "by the phrase grammar", "warm white, 50%→off", reply, "understand "):
        expect(turn).to_contain_text(words)
    button(page, "Clear history").click()
    confirm(page, "Clear")
    expect(page.get_by_text("Nothing yet")).to_be_visible()


def test_no_name_from_the_code_is_shown(browser, client, core):
    core.history.record(Turn(text="hmm", reply="", outcome="declined", understood=f"{STOPPED_BY} nearly_declined"))
    with browser.new_page() as page:
        page.goto(client.link)
        open_tab(page, "History")
        expect(page.locator(".turn")).to_contain_text("Not well enough to act on it")


def test_a_routine_is_paused_run_and_deleted(page, daemon, bridge):
    daemon.ask("turn off the hall in 5 hours")
    open_tab(page, "Routines")
    expect(page.locator(".routine")).to_contain_text("Next run")
    button(page, "Pause").press("Space")
    expect(button(page, "Resume")).to_be_focused()
    assert daemon.call("GET", "/api/routines").body[0]["paused"]
    button(page, "Run now").click()
    expect(page.locator(".routine")).to_contain_text("Last run")
    assert not bridge.state("Hall light")["on"]
    page.locator(".routine").get_by_text("Delete").click()
    page.keyboard.press("Escape")
    page.locator(".routine").get_by_text("Delete").click()
    confirm(page, "Delete")
    expect(page.get_by_text("No routines yet")).to_be_visible()


def test_a_look_is_tried_and_lessons_are_deleted(page, daemon, bridge):
    for text in ("call the sofa lamp Fred", "make the kitchen blue", "save this as lagoon", "turn off the kitchen"):
        daemon.ask(text)
    open_tab(page, "Routines")
    expect(page.locator(".look").get_by_role("img")).to_have_accessible_name(re.compile("blue"))
    button(page, "Try: lagoon").click()
    expect(page.locator("#toast")).not_to_be_empty()
    assert bridge.state("Kitchen pendant")["on"]
    for name, gone in (("lagoon", "No saved looks yet"), ("fred", "No taught names yet")):
        button(page, f"Delete: {name}").click()
        confirm(page, "Delete")
        expect(page.get_by_text(gone)).to_be_visible()


def test_mute_and_health(page, daemon):
    page.get_by_role("switch", name="Mute").click()
    expect(page.locator("#phase")).to_have_text("Muted")
    assert daemon.call("GET", "/api/status").body["muted"]
    page.get_by_role("switch", name="Mute", checked=True).click()
    expect(page.locator("#phase")).to_have_text("No microphone")
    open_tab(page, "Health")
    expect(page.locator("#checks li").filter(has_text="Bridge")).to_contain_text("Rooms: 7.OK")
    expect(page.get_by_role("meter", name="Microphone level")).to_have_attribute("aria-valuetext", "0%")


def test_hostile_names_stay_text_and_fit_a_phone(page, daemon, bridge):
    bridge.light("Hall light")["name"] = HOSTILE
    bridge.light("Stairs light")["name"] = "W" * 32
    expect(lamp(page, HOSTILE)).to_be_visible()
    daemon.ask("turn off the hall")
    ask(page, f"{HOSTILE} {'W' * 80}")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    open_tab(page, "History")
    expect(page.locator(".turn h2").first).to_contain_text(HOSTILE)
    expect(page.locator(".changes").first).to_contain_text(HOSTILE)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    assert page.locator("#app main img").count() == 0


def test_a_lost_bridge_is_shown_until_it_is_back(page, bridge):
    bridge.stop()
    try:
        expect(page.locator("#trouble")).to_contain_text("bridge")
    finally:
        bridge.start()
    expect(page.locator("#trouble")).to_be_empty()


def test_without_the_token_there_is_only_the_sign_in(stranger, daemon):
    stranger.goto(daemon.url)
    stranger.get_by_label("paste the link or token").fill("not the token")
    stranger.keyboard.press("Enter")
    expect(stranger.get_by_role("alert")).to_contain_text("not the right one")
    assert "Sofa lamp" not in stranger.content()
    stranger.get_by_label("paste the link or token").fill(daemon.link)
    stranger.keyboard.press("Enter")
    expect(lamp(stranger, "Sofa lamp")).to_be_visible()


def test_a_sign_in_leaves_no_trace_and_lasts_until_signing_out(page, daemon):
    assert (page.url, page.context.cookies()) == (daemon.url, [])
    page.goto(f"{daemon.url}#token=from-a-bad-link")
    expect(page.locator("#sign-in-problem")).not_to_be_empty()
    page.reload()
    other = page.context.new_page()
    other.goto(daemon.url)
    expect(lamp(other, "Sofa lamp")).to_be_visible()
    open_tab(page, "Health")
    button(page, "Sign out").click()
    for tab in (page, other):
        expect(button(tab, "Sign in")).to_be_visible()
        expect(tab.locator("#sign-in-problem")).to_be_empty()


def test_another_site_can_neither_read_nor_act(page, daemon, bridge, tmp_path):
    script = """url => Promise.allSettled([
        fetch(url + "page/home", {credentials: "include"}).then(response => response.text()),
        fetch(url + "api/ask", {method: "POST", mode: "no-cors", credentials: "include",
            body: '{"text": "lights off"}'}).then(response => response.text()),
    ]).then(results => results.map(result => result.value || null))"""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as site:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        other = page.context.new_page()
        other.goto(f"http://127.0.0.1:{site.server_port}/")
        site.shutdown()
    assert other.evaluate(script, daemon.url) == [None, None]
    assert bridge.writes == []


def test_with_no_page_open_the_bridge_is_left_alone(page, bridge):
    page.close()
    time.sleep(1)  # for a read that was on its way
    requests = bridge.requests
    time.sleep(2)
    assert bridge.requests == requests
