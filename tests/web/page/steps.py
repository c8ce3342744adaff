"""What a person does on the page."""

from contextlib import contextmanager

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


def middle(target):
    """Waits until it would take a tap."""
    target.tap(trial=True)
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_twice(page, target):
    """The second is a little lower, so that the browser may give it to a neighbour."""
    x, y = middle(target)
    for drift, pause in ((0, 150), (13, 300)):
        with finger(page, x, y + drift):
            pass
        page.wait_for_timeout(pause)


@contextmanager
def finger(page, x, y):
    """Puts a thumb down, and gives a function that moves it by so much."""
    screen = page.context.new_cdp_session(page)

    def send(kind):
        points = [] if kind == "touchEnd" else [{"x": x, "y": y, "radiusX": 20, "radiusY": 20}]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def move(across, down):
        nonlocal x, y
        for _ in range(6):
            x, y = x + across / 6, y + down / 6
            send("touchMove")
        page.wait_for_timeout(100)  # or it would be a flick, which the next tap only stops

    send("touchStart")
    yield move
    send("touchEnd")


def slider(page, name):
    """The part that takes a finger."""
    return page.locator(".slider").filter(has=page.get_by_role("slider", name=f"Level: {name}", exact=True))
