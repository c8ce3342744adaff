"""Accidents of a thumb, and what must stay in sight on a phone."""

import re

from playwright.sync_api import expect

from tests.web.page.steps import button, finger, lamp, middle, open_tab, slider, switch, tap_twice


def test_a_slider_takes_a_tap_or_a_sideways_drag_and_never_a_scroll(page, bridge):
    bridge.set("Bedroom", on=False)
    bedroom = slider(page, "Bedroom")
    expect(bedroom).to_have_text("0%")
    with finger(page, *middle(bedroom)) as move:
        scrolled = page.evaluate("scrollY")
        move(25, -120)
    assert page.evaluate("scrollY") > scrolled + 50
    expect(bedroom).to_have_text("0%")

    with finger(page, *middle(bedroom)) as move:
        move(30, 2)
        expect(bedroom).to_have_text(re.compile(r"[6-9]\d%"))
        move(-140, 0)  # back to where it stood
    page.wait_for_timeout(300)
    assert bridge.writes == []
    bridge.set("Bedroom", on=True, bri=25)
    expect(bedroom).to_have_text("10%")

    with finger(page, *middle(bedroom)) as move:
        move(150, 10)
    expect(lamp(page, "Left bedside")).to_contain_text("100%")
    bedroom.tap()
    expect(lamp(page, "Left bedside")).to_contain_text(re.compile(r" [56]\d%"))
    expect(page.locator("#undoes")).to_have_text(re.compile(r"Undo takes back .Bedroom: [56]\d%"))


def test_the_sheet_opens_and_closes_without_moving_a_lamp(page, bridge):
    sheet = page.get_by_role("dialog")
    adjust, kitchen = button(page, "Adjust: Sofa lamp"), switch(page.locator("#rooms"), "Kitchen")
    for height in (420, 40):  # where the colours come up, and above the sheet
        adjust.evaluate("(it, y) => scrollBy(0, it.getBoundingClientRect().y - y)", height)
        tap_twice(page, adjust)
        expect(sheet).to_be_visible()
        x, y = middle(button(sheet, "Done"))
        kitchen.evaluate("(it, y) => scrollBy(0, it.getBoundingClientRect().y + 22 - y)", y)
        beneath = kitchen.bounding_box()
        assert beneath["x"] < x < beneath["x"] + beneath["width"] and beneath["y"] < y < beneath["y"] + 44
        tap_twice(page, button(sheet, "Done"))
        expect(sheet).to_be_hidden()
    assert bridge.writes == []


def test_the_sheet_shows_the_colour_and_its_trouble_and_is_left_by_back_or_a_tap_outside(page, bridge):
    sheet, address = page.get_by_role("dialog"), page.url
    button(page, "Adjust: Sofa lamp").tap()
    expect(sheet.locator("[aria-current=true]")).to_have_accessible_name("warm white")
    button(sheet, "green").tap()
    expect(sheet.locator("[aria-current=true]")).to_have_accessible_name("green")
    bridge.set("Sofa lamp", reachable=False)
    button(sheet, "Night light").tap()
    expect(sheet.get_by_role("status")).to_contain_text("can't reach")
    expect(sheet.get_by_role("status")).to_be_in_viewport(ratio=1)
    page.go_back()
    expect(sheet).to_be_hidden()
    button(page, "Adjust: Floor lamp").tap()
    middle(button(sheet, "Done"))
    page.touchscreen.tap(180, 20)
    expect(sheet).to_be_hidden()
    assert page.url == address
    switch(page, "Living room").tap()
    expect(page.locator("#toast")).to_contain_text("can't reach the sofa lamp")


def test_a_double_tap_takes_away_one_row(page, daemon):
    for words in ("rice timer, nine minutes", "bread timer, ten minutes"):
        daemon.ask(words)
    expect(page.get_by_role("timer")).to_have_count(2)
    tap_twice(page, button(page, "Cancel: rice timer"))
    expect(page.locator("#timers li")).to_have_text([re.compile("Bread")])

    open_tab(page, "History")
    expect(page.locator(".turn h2").first).to_contain_text("rice")
    before = daemon.call("GET", "/page/history?all").body["turns"]
    tap_twice(page, button(page, "Remove").nth(1))
    assert daemon.call("GET", "/page/history?all").body["turns"] == [before[0], *before[2:]]


def test_bells_ring_in_sight_and_a_late_second_tap_stops_no_other(page, daemon):
    for words in ("set a pasta timer for one second", "set a tea timer for one second"):
        daemon.ask(words)
    button(page, "Adjust: Porch light").scroll_into_view_if_needed()
    stops = button(page, "Stop: ")
    expect(stops).to_have_count(2)
    expect(stops.last).to_be_in_viewport(ratio=1)
    held = []
    page.route("**/stop", lambda route: held.append(route), times=1)
    spot = middle(stops.first)
    page.touchscreen.tap(*spot)
    page.wait_for_timeout(600)  # a slow answer, so that the row moves long after the first tap
    held[0].continue_()
    page.wait_for_function("() => document.querySelectorAll('#ringing li').length === 1")
    page.touchscreen.tap(*spot)
    page.wait_for_timeout(200)
    assert len(daemon.call("GET", "/page/bells").body["ringing"]) == 1
    stops.tap()
    expect(stops).to_have_count(0)


def test_a_double_tap_neither_confirms_nor_unmutes(page, daemon):
    daemon.ask("turn off the hall every day at 11 pm")
    open_tab(page, "Routines")
    button(page.locator(".routine"), "Delete").tap()
    yes = button(page.get_by_role("dialog"), "Delete")
    box = yes.bounding_box()
    page.touchscreen.tap(box["x"] + 20, box["y"] + 20)  # as if it had come up under the finger
    page.wait_for_timeout(200)
    expect(yes).to_be_visible()
    assert len(daemon.call("GET", "/api/routines").body) == 1
    page.keyboard.press("Escape")
    tap_twice(page, switch(page, "Mute"))
    assert daemon.call("GET", "/api/status").body["muted"]
    daemon.call("PUT", "/api/mute", {"muted": False})


def test_routines_show_what_is_pending_and_what_has_lapsed(page, daemon):
    soon = daemon.ask("turn off the study in 2 seconds")["routine"]["id"]
    daemon.call("POST", f"/api/routines/{soon}/pause")
    daemon.ask("every day at 9 pm turn the hall on for one minute")
    open_tab(page, "Routines")
    button(page, "Run now: At 9 PM every").tap()
    expect(page.locator("#endings li")).to_contain_text("Turn the hall off")
    expect(page.locator(".routine").first).to_contain_text("Its time passed")
    expect(button(page, "Resume")).to_have_count(0)
    open_tab(page, "Home")
    expect(page.locator("#undoes")).to_contain_text("Run now: At 9")
    small = """() => [...document.querySelectorAll("button, a, select, .slider")].filter((it) => {
        const { width, height } = it.getBoundingClientRect();
        return width && Math.min(width, height) < 44;
    }).map((it) => it.outerHTML)"""
    assert page.evaluate(small) == []
    button(page, "Undo").tap()
    expect(page.locator("#undoes")).to_have_text("Nothing to undo")
    assert daemon.call("GET", "/page/routines").body["endings"] == []
