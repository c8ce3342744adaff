"""Several browsers, double taps, things that went away, and teaching from the history."""

import re

import yaml
from playwright.sync_api import expect

from tests.web.page.steps import ask, button, confirm, open_tab, tap_twice
from tests.web.support import running_daemon


def test_each_browser_and_room_has_its_own_context(page, daemon, bridge):
    ask(page, "make it red")
    button(page, "Undo").click()
    expect(page.locator("#reply")).to_contain_text("Undone")
    page.get_by_label("I\u2019m in").select_option("Bedroom")
    daemon.ask("turn the hall green", room="Bedroom")
    page.reload()
    expect(page.get_by_label("I\u2019m in")).to_have_value("Bedroom")
    before = bridge.states()
    ask(page, "make it brighter")
    assert bridge.changed_since(before) == set(bridge.lamps_in("Bedroom"))


def test_a_double_tap_is_one_action(page, daemon, bridge):
    for text in ("turn off the hall", "turn off the desk lamp", "turn off the kitchen in 5 hours", "sofa lamp off"):
        ask(page, text)
    tap_twice(page, button(page, "Undo"))
    open_tab(page, "Routines")
    tap_twice(page, button(page, "Pause"))
    assert daemon.call("GET", "/api/routines").body[0]["paused"]
    tap_twice(page, button(page, "Run now"))
    turns = daemon.call("GET", "/page/history").body["turns"]
    assert [turn["text"].startswith("Run now") for turn in turns[:2]] == [True, False]


def test_undo_takes_back_a_run_and_a_deletion(page, daemon, bridge):
    def undo():
        open_tab(page, "Home")
        button(page, "Undo").click()
        open_tab(page, "Routines")

    ask(page, "turn off the hall every day at 11 pm")
    open_tab(page, "Routines")
    button(page, "Run now").click()
    expect(page.locator(".routine")).to_contain_text("Last run")
    undo()
    expect(page.locator("#reply")).to_contain_text("back as they were")
    assert bridge.state("Hall light")["on"]
    button(page, "Delete: ").first.click()
    confirm(page, "Delete")
    expect(page.get_by_text("No routines yet")).to_be_visible()
    undo()
    expect(page.locator(".routine")).to_contain_text("hall")


def test_a_request_sent_while_it_thinks_is_queued(page, bridge):
    held = []
    page.route("**/api/ask", lambda route: held.append(route), times=1)
    for text in ("turn off the hall", "turn off the desk lamp"):
        page.get_by_label("Your request").fill(text)
        page.keyboard.press("Enter")
    expect(page.locator("#reply")).to_contain_text("That one is next")
    held[0].continue_()
    expect(page.locator("#reply")).to_contain_text("desk lamp")
    assert not bridge.state("Hall light")["on"] and not bridge.state("Desk lamp")["on"]


def test_a_question_that_is_no_longer_open_leaves_the_screen(page):
    ask(page, "set a timer")
    expect(page.locator("#reply")).to_have_attribute("data-outcome", "clarify")
    page.wait_for_timeout(2000)
    expect(page.locator("#reply")).not_to_be_empty()
    page.get_by_role("switch", name="Desk lamp").click()
    expect(page.locator("#reply")).to_be_empty()


def test_a_phrase_and_a_name_are_taught_from_the_history(page, daemon, bridge):
    dialog = page.get_by_role("dialog")
    daemon.ask("engage the flux capacitor", room="Hall")
    open_tab(page, "History")
    expect(page.locator(".turn header").first).to_contain_text("in Hall")
    button(page, "Say what I meant: engage").click()
    expect(dialog.locator("optgroup[label=Zones] option")).to_have_text(["Downstairs", "Upstairs"])
    dialog.get_by_label("do this").fill("turn off the attic")
    button(dialog, "Teach the phrase").click()
    expect(dialog.get_by_role("alert")).to_contain_text("attic")
    expect(dialog.get_by_role("alert")).to_be_in_viewport(ratio=1)
    dialog.get_by_label("do this").fill("turn off the lights")
    button(dialog, "Teach the phrase").click()
    expect(dialog).to_be_hidden()
    button(page, "Say what I meant: engage").click()
    dialog.get_by_label("the name").fill("Old Faithful")
    dialog.get_by_label("stands for").select_option(label="Desk lamp")
    button(dialog, "Teach the name").click()
    expect(page.locator("#toast")).to_contain_text("Old Faithful")
    assert bridge.writes == []
    before = bridge.states()
    for text in ("Engage the flux capacitor!", "old faithful off", "forget old faithful"):
        daemon.ask(text)
    assert bridge.changed_since(before) == {"Desk lamp", *bridge.lamps_in("Hall")}


def test_deleting_a_look_names_the_routine_that_uses_it(page, daemon):
    for text in ("make the kitchen green", "save this as pondlife", "pondlife every day at 9 pm"):
        daemon.ask(text)
    open_tab(page, "Routines")
    page.locator(".look").get_by_text("Delete").click()
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("The routine .*9.* uses it"))
    confirm(page, "Delete")


def test_unreachable_lamps_are_not_called_off(page, bridge):
    for name in bridge.states():
        bridge.set(name, reachable=False)
    expect(page.locator("#summary")).to_have_text("No lamp can be reached.")


def test_times_name_the_zone_of_a_browser_that_is_elsewhere(stranger, browser, daemon):
    daemon.ask("turn off the hall every day at 11 pm")
    with browser.new_page(timezone_id="Pacific/Chatham", locale="en-GB") as page:
        page.goto(daemon.link)
        open_tab(page, "Routines")
        expect(page.locator(".routine time")).to_contain_text("GMT+1")
        expect(page.locator("#zone")).to_contain_text("the home\u2019s")


def test_it_can_be_installed(page):
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
    for icon in manifest["manifest"]["icons"]:
        assert page.request.get(icon["url"]).body().startswith(b"\x89PNG")


def test_trouble_is_shown_with_its_reason(browser, config_file, tmp_path):
    with browser.new_page(viewport={"width": 360, "height": 400}) as page:
        with running_daemon(config_file, tmp_path / "log") as own:
            own.ask("turn on the hall whenever it rains")  # the weather service answers 404
            page.goto(own.link)
            open_tab(page, "Routines")
            expect(page.locator(".routine")).to_contain_text("cannot fire")
            open_tab(page, "Health")
            expect(page.locator("#checks li").first).to_contain_text("cannot fire")
            expect(page.locator("#verdict")).to_contain_text("1 problem")
            button(page, "Sign out").scroll_into_view_if_needed()
        expect(page.get_by_text("lamplighter is not answering")).to_be_in_viewport()
        expect(page.get_by_text("OK", exact=True).filter(visible=True)).to_have_count(0)

        web = {"port": own.port, "token": "a-new-token-for-everyone"}
        config_file.write_text(yaml.safe_dump(yaml.safe_load(config_file.read_text()) | {"web": web}))
        with running_daemon(config_file, tmp_path / "log"):
            expect(page.locator("#sign-in-problem")).to_contain_text("the token has changed")
