"""Wordings whose sense depends on the kind of device, judged by what a real Home Assistant's devices do."""

from benchmarks.devices.checks import Case
from benchmarks.devices.scoring import score
from benchmarks.understanding.ablations import interpreter_without
from benchmarks.understanding.report import explain

WORDINGS = {
    "dim the lights and mute the TV": {"expect": {"lights": {"down": True}, "TV": {"muted": True}}},
    "pause the TV close the blinds": {"expect": {"TV": {"playing": False}, "Blinds": {"down": True}}},
    "switch the fan off in the bedroom": {"expect": {"Bedroom fan": {"on": False}}},
    "fan on": {"expect": {"Ceiling fan": {"on": True}}},
    "lava lamp on": {"expect": {"Lava lamp plug": {"on": True}}},
    "set the heating at 18": {"expect": {"Thermostat": {"value": [18, 18]}}},
    "I'm shivering over here": {"expect": {"Thermostat": {"up": True}}},
    "what is the heating set to": {"reply": ["21 degrees"]},
    "Gran has her thermostat at 25 all year": {"outcome": ["declined"]},
}


def test_each_moves_only_its_device():
    cases = [Case(id=text, say=[text], **fields) for text, fields in WORDINGS.items()]
    assert [explain(verdict) for verdict in score(cases, interpreter_without(None)) if not verdict.right] == []
