"""Talks to an assistant, and describes what the bridge's lamps did in a few words."""

from lamplighter.home.colour import colour_name
from lamplighter.home.devices import State

LIVING = "Sofa lamp, Floor lamp, Bookshelf strip, Ceiling light"
KITCHEN = "Kitchen pendant, Counter strip, Sink spot"
BEDROOM = "Left bedside, Right bedside, Wardrobe light"
HALL = "Hall light, Stairs light"


class Talk:
    def __init__(self, bridge, core):
        self.bridge, self.core = bridge, core
        self.before = bridge.states()

    def given(self, name, **state):
        self.bridge.set(name, **state)
        self.before = self.bridge.states()

    def say(self, conversation):
        """Requests are divided by " / ". Returns the last turn."""
        return [self.core.assistant.ask(text, origin="test") for text in conversation.split(" / ")][-1]

    def moved(self):
        """Each lamp that looks different now, with how."""
        changes = {name: _difference(self.before[name], state) for name, state in self.bridge.states().items()}
        return {name: change for name, change in changes.items() if change}


def each(expected):
    """{"A, B": "off"} as {"A": "off", "B": "off"}."""
    return {name: change for names, change in expected.items() for name in names.split(", ")}


def _difference(before, after):
    if not after["on"]:
        return "off" if before["on"] else ""
    parts = [] if before["on"] else ["on"]
    if after.get("bri") != before.get("bri"):
        parts.append(f"{after['bri'] / 2.54:.0f}%")
    if _tint(after) != _tint(before):
        parts.append(_tint(after))
    if after.get("effect") == "colorloop":
        parts = ["loop"]
    return " ".join([*parts, "blink"] if after.get("alert") == "lselect" else parts)


def _tint(state):
    if state.get("colormode") == "ct":
        return colour_name(State(kelvin=1e6 / state["ct"]))
    return colour_name(State(xy=tuple(state["xy"]))) if "xy" in state else None
