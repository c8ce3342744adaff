from playwright.sync_api import expect

from benchmarks.studio.sound_card import wait_for
from lamplighter.esphome.simulator import SimulatedSatellite
from tests.web.page.steps import button, confirm, open_tab


def test_one_is_found_added_muted_turned_down_and_removed(page):
    with SimulatedSatellite("<b>bedside") as device:
        device.advertise()
        open_tab(page, "Health")
        button(page, "Add a satellite").click()
        button(page, "Look on the network").click()
        button(page, "<B>Bedside").click()
        page.get_by_label("Its room").select_option("Bedroom")
        button(page, "Save the satellite").click()
        card = page.locator(".satellite")
        expect(card).to_contain_text(f"<b>bedside, at {device.address}. It wakes on “Okay Nabu”. Encrypted.")
        card.get_by_role("switch").click()
        expect(card.get_by_role("switch")).to_be_checked()
        card.get_by_role("slider").press("ArrowLeft")
        wait_for(lambda: device.muted and round(device.volume, 2) == 0.55)
        button(page, "Remove: the satellite in Bedroom").click()
        confirm(page, "Remove")
        expect(card).to_have_count(0)
        wait_for(lambda: device.key is None)
