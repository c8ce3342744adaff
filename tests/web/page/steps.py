"""What a person does on the page."""

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 740}


def lamp(page, name):
    return page.locator(".room li").filter(has_text=name)


def button(page, name):
    return page.get_by_role("button", name=name)


def open_tab(page, name):
    page.get_by_role("link", name=name).press("Enter")
    expect(page.get_by_role("heading", name=name, level=1)).to_be_focused()


def ask(page, text):
    page.get_by_label("Your request").fill(text)
    page.keyboard.press("Enter")
    expect(page.locator("#reply")).not_to_have_attribute("data-outcome", "waiting")


def confirm(page, verb):
    page.get_by_role("dialog").get_by_role("button", name=verb).click()


def switch(page, name):
    return page.get_by_role("switch", name=name, exact=True)


def tap_twice(page, target):
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    for _ in range(2):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(150)
    page.wait_for_timeout(600)
