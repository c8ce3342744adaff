"""The shopping list on a phone."""

from playwright.sync_api import expect

from tests.web.page.steps import PHONE, button, confirm, open_tab, tap_twice

MARKUP = "<b>jam</b>"


def test_items_are_added_crossed_off_cleared_and_brought_back(page, daemon):
    daemon.call("POST", "/api/lists/shopping", {"items": ["rice", "W" * 100]})
    open_tab(page, "Lists")
    page.get_by_label("New item").fill(MARKUP)
    page.keyboard.press("Enter")
    items = page.get_by_role("article", name="shopping").locator("li p")
    expect(items).to_have_text(["rice", "W" * 100, MARKUP])
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    tap_twice(page, button(page, "Cross off: rice"))
    expect(page.locator("#list-undoes")).to_contain_text("Cross off: rice")
    expect(items).to_have_text(["W" * 100, MARKUP])

    button(page, "Clear: shopping").tap()
    daemon.call("POST", "/api/lists/shopping", {"items": ["tea"]})  # by someone else, meanwhile
    confirm(page, "Clear")
    expect(items).to_have_text(["tea"])
    button(page, "Undo").tap()
    expect(items).to_have_text(["W" * 100, MARKUP, "tea"])
