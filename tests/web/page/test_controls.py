"""Switching, dimming and colouring by touch and by keyboard."""

import re

import yaml
from playwright.sync_api import expect

from lamplighter.hue.simulator import SimulatedBridge, demo_home
from tests.web.page.steps import ask, button, lamp, open_tab, switch, tap_twice
from tests.web.support import running_daemon


def test_a_lamp_is_switched_once_and_undone(page, bridge):
    before = bridge.states()
    tap_twice(page, switch(page, "Sofa lamp"))
    expect(switch(page, "Sofa lamp")).not_to_be_checked()
    assert bridge.changed_since(before) == {"Sofa lamp"}
    button(page, "Undo").click()
    expect(page.locator("#reply")).to_contain_text("the sofa lamp is back as it was")
    open_tab(page, "History")
    expect(page.locator(".turn .badge").first).to_have_text("Undone")
    expect(page.locator(".turn").nth(1)).to_contain_text("Sofa lamp: off")


def test_a_room_is_its_lamps_and_not_its_plugs(page, bridge):
    bridge.set("Kettle", on=True)
    expect(lamp(page, "Kettle")).to_contain_text("on")
    kitchen = page.get_by_role("article", name="Kitchen")
    expect(kitchen.locator("header")).to_contain_text(f"{len(bridge.lamps_in('Kitchen'))} on")
    before = bridge.states()
    switch(page, "Kitchen").press("Space")
    expect(kitchen.locator("header")).to_contain_text("all off")
    assert bridge.changed_since(before) == set(bridge.lamps_in("Kitchen"))


def test_a_level_is_dragged_or_keyed(page, bridge):
    slider = page.get_by_role("slider", name="Level: Hall")
    slider.locator("..").hover()
    box = slider.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] + 5, box["y"] + box["height"] / 2, steps=5)
    bridge.set("Desk lamp", on=False)
    expect(lamp(page, "Desk lamp")).to_contain_text("off")  # drawn afresh under the finger
    page.mouse.up()
    expect(lamp(page, "Hall light")).to_contain_text("100%")
    for _ in range(3):
        slider.press("PageDown")
    expect(lamp(page, "Hall light")).to_contain_text("70%")
    bridge.set("Hall", bri=25)
    expect(slider).to_have_value("10")


def test_colours_scenes_and_looks_are_picked(page, bridge):
    sheet, before = page.get_by_role("dialog"), bridge.states()
    button(page, "Adjust: Sofa lamp").click()
    button(sheet, re.compile("^blue")).click()
    expect(lamp(page, "Sofa lamp")).to_contain_text("blue, 50%")
    button(sheet, "cool white").click()
    expect(lamp(page, "Sofa lamp")).to_contain_text("cool white")
    button(sheet, "Reading").click()
    expect(lamp(page, "Sofa lamp")).to_contain_text("80%")
    assert bridge.changed_since(before) == {"Sofa lamp"}
    page.keyboard.press("Escape")
    page.get_by_role("article", name="Bedroom").get_by_text("Colour", exact=True).click()
    button(sheet, "Nightlight").click()
    expect(sheet.get_by_role("status")).to_contain_text("ightlight scene for the bedroom")
    assert bridge.changed_since(before) == {"Sofa lamp", *bridge.lamps_in("Bedroom")}


def test_a_protected_plug_has_no_switch_and_is_refused(page, daemon, bridge):
    expect(lamp(page, "Kettle")).to_contain_text("never touched")
    assert switch(page, "Kettle").count() == 0
    kettle = lamp(page, "Kettle").get_attribute("data-key")
    assert daemon.call("POST", "/page/control", {"target": kettle, "power": True}).body["outcome"] == "declined"
    assert daemon.call("POST", "/page/control", {"target": "hue:gone", "power": True}).body["outcome"] == "declined"
    assert daemon.call("POST", "/page/control", {"target": kettle}).status == 400
    assert bridge.writes == []


def test_a_timer_counts_down_is_cancelled_and_is_silenced(page, daemon):
    ask(page, "pasta timer, eight minutes")
    expect(page.get_by_role("timer")).to_have_text(re.compile("7:5"))
    button(page, "Cancel: pasta timer").click()
    expect(page.get_by_role("timer")).to_have_count(0)
    ask(page, "set a pasta timer for one second")
    open_tab(page, "Health")
    button(page, "Stop: The pasta timer is done").click()
    expect(page.locator("#ringing")).to_be_empty()


def test_an_effect_moves_and_a_wall_switch_is_followed(browser, tmp_path):
    with SimulatedBridge(demo_home()) as bridge:
        hue = {"url": bridge.https_url, "key": bridge.key}
        config = tmp_path / "config.yaml"
        config.write_text(yaml.safe_dump({"state_dir": str(tmp_path), "hue": hue, "web": {"port": 0}}))
        with running_daemon(config, tmp_path / "log") as own, browser.new_page() as page:
            page.goto(own.link)
            button(page, "Adjust: Sofa lamp").click()
            button(page.get_by_role("region", name="Effects"), "Candle").click()
            expect(page.locator(".pendant[data-moves] i")).to_have_css("animation-name", "flicker")
            bridge.set("Sofa lamp", on=False)
            expect(page.locator(".pendant[data-moves]")).to_have_count(0)
