"""The benchmarks' checkers tell right from wrong, and a short run holds its floors."""

from datetime import datetime

import pytest

from benchmarks.devices import checks as devices
from benchmarks.understanding.ablations import Part, interpreter_without
from benchmarks.understanding.cases import Case, ExpectedRoutine, load_cases, load_home, read_cases
from benchmarks.understanding.checks import judge_lights, judge_routine
from benchmarks.understanding.overlaps import BLIND, unseen
from benchmarks.understanding.report import explain, summarise
from benchmarks.understanding.rig import open_rig
from benchmarks.understanding.scoring import score
from benchmarks.understanding.sight import Light, look_at
from benchmarks.understanding.verdict import Fault
from lamplighter.errors import LamplighterError
from lamplighter.home.commands import Command
from lamplighter.routines.book import Entry

# Percent right, on every sixth case of the townhouse.
FLOORS = {
    "real": 90, "direct": 90, "compound": 85, "mood": 75, "followup": 85, "question": 80,
    "misheard": 60, "decline": 90, "reports": 80, "routine": 85, "all": 93,
}  # fmt: skip

RIGHT, WRONG, STRAY = set(), {Fault.WRONG}, {Fault.STRAY}
RED, GREEN, BLUE = [0.68, 0.31], [0.2, 0.68], [0.15, 0.06]
OFF = {"on": False}


def faults(findings):
    return {fault for fault, _ in findings}


def test_a_short_run_holds_its_floors():
    verdicts = list(score(load_home("townhouse"), load_cases("townhouse", every=6), interpreter_without(None)))
    summary = summarise(verdicts)
    failures = "\n".join(explain(verdict) for verdict in verdicts if not verdict.right)
    assert {k: summary.percent_right[k] for k in FLOORS if summary.percent_right[k] < FLOORS[k]} == {}, failures
    assert (summary.stray, summary.rejected) == (0, 0), failures


@pytest.mark.parametrize(
    ("checks", "right", "wrong"),
    [
        ({"on": False}, OFF, {"bri": 1}),
        ({"changed": True}, {"ct": 300}, {"bri": 128}),
        ({"loop": True}, {"effect": "colorloop"}, {"xy": RED}),
        ({"loop": False}, {"xy": RED}, {"effect": "colorloop"}),
        ({"blink": True}, {"alert": "lselect"}, {}),
        ({"level": [20, 20]}, {"bri": 51}, {"bri": 60}),
        ({"level": [0, 20]}, {"bri": 1}, OFF),
        ({"kelvin": [4000, 4000]}, {"ct": 250}, {"ct": 270}),
        ({"kelvin": [2000, 6500]}, {"xy": [0.38, 0.377]}, {"xy": GREEN}),
        ({"brighter": True}, {"bri": 140}, {}),
        ({"dimmer": True}, {"bri": 100}, OFF),
        ({"warmer": True}, {"ct": 420}, {"ct": 320}),
        ({"cooler": True}, {"ct": 320}, {}),
        ({"color": ["red", "blue"]}, {"xy": BLUE}, {"xy": GREEN}),
        ({"shows": ["red"]}, {"xy": RED}, {"xy": RED, "on": False}),
        ({"mood": {"level": [5, 60]}}, {"bri": 100}, {}),
        ({"mood": {"level": [0, 30]}}, {"bri": 50}, {"bri": 100}),
        ({"mood": {"level": [0, 30]}}, {"bri": 50}, OFF),
        ({"mood": {"within": ["warm white"]}}, {"ct": 450}, {"ct": 160}),
        ({"mood": {"some": ["orange", "yellow"]}}, {"xy": [0.58, 0.39]}, {"bri": 50}),
        ({"mood": {"some": ["loop"]}}, {"effect": "colorloop"}, {"xy": RED}),
        ({"any_of": [{"level": [1, 10]}, OFF]}, OFF, {"bri": 100}),
    ],
)
def test_each_check_can_pass_and_fail(bridge, checks, right, wrong):
    for state, expected in ((right, RIGHT), (wrong, WRONG)):
        assert judged(bridge, {"expect": {"Kitchen": checks}}, {"Kitchen": state}) == expected


@pytest.mark.parametrize(
    ("case", "moves", "expected"),
    [
        ({}, {"Globe": {"bri": 120}}, STRAY),
        ({}, {"Globe": {"xy": RED}}, STRAY),
        ({}, {"Globe": {"alert": "select"}}, STRAY),
        ({"may": ["Study"]}, {"Globe": OFF}, RIGHT),
        ({"expect": {"Kitchen": {"on": True}}}, {"Kettle": {"on": True}}, STRAY),
        ({"expect": {"Study": OFF, "Globe": {"changed": False}}}, {"Study": OFF}, STRAY | WRONG),
        ({"expect": {"Study": OFF, "Globe": {"on": True}}}, {"Study": OFF, "Globe": {"on": True}}, RIGHT),
        ({"expect": {"Study": OFF}}, {"Globe": OFF}, WRONG),
        ({"expect": {"Study": OFF}}, {"Study": OFF, "Globe": {"on": True, "reachable": False}}, RIGHT),
        ({"expect": {"Shower light": {"level": [0, 100]}}}, {}, WRONG),
        ({"expect": {"Study": {"shows": ["red", "blue"]}}}, {"Study": {"xy": RED}}, WRONG),
        ({"expect": {"Study": {"shows": ["red", "blue"]}}}, {"Study": {"xy": RED}, "Globe": {"xy": BLUE}}, RIGHT),
        ({"expect": {"Study": {"mood": {"level": [0, 25]}}}}, {"Desk lamp": {"bri": 9}, "Globe": {"bri": 9}}, WRONG),
    ],
)
def test_lights_are_judged_together(bridge, case, moves, expected):
    assert judged(bridge, case, moves) == expected


def judged(bridge, fields, moves):
    case = Case(id="case", say=["anything"], **fields)
    bridge.reset()
    before = look_at(bridge)
    for name, state in moves.items():
        bridge.set(name, **state)
    members = {light: [light] for light in before} | {room: bridge.lamps_in(room) for room in ("Kitchen", "Study")}
    return faults(judge_lights(case.expect, case.may, members, before, look_at(bridge)))


@pytest.mark.parametrize(
    ("xy", "names"),
    [
        ((0.6915, 0.3083), {"red"}),
        ((0.56, 0.4), {"orange"}),
        ((0.527, 0.413), {"orange", "warm white"}),
        ((0.46, 0.411), {"warm white"}),
        ((0.38, 0.377), {"neutral white"}),
        ((0.313, 0.324), {"cool white"}),
        ((0.44, 0.5), {"yellow"}),
        ((0.17, 0.7), {"green"}),
        ((0.2, 0.25), {"cyan", "blue"}),
        ((0.1532, 0.0475), {"blue"}),
        ((0.25, 0.1), {"purple"}),
        ((0.32, 0.154), {"purple", "pink"}),
        ((0.47, 0.3), {"red", "pink"}),
    ],
)
def test_a_colour_gets_every_fair_name(xy, names):
    assert Light(on=True, xy=xy).colours == names


@pytest.mark.parametrize(
    ("wanted", "expected"),
    [
        ({"at": "21:30", "minutes": 90, "days": [1]}, RIGHT),
        ({"trigger": ["sun"]}, WRONG),
        ({"at": "09:30"}, WRONG),
        ({"minutes": 60}, WRONG),
        ({"days": [6, 7]}, WRONG),
    ],
)
def test_a_routine_is_judged_by_its_next_run(wanted, expected):
    made = Entry.model_construct(trigger="time", next_run="2026-03-02T21:30:00+00:00")
    monday = datetime.fromisoformat("2026-03-02T20:00:00+00:00")
    assert faults(judge_routine(ExpectedRoutine(**{"trigger": ["time"]} | wanted), made, monday)) == expected


def test_cases_are_judged_from_end_to_end():
    cellar_off, timer = {"Cellar": OFF}, {"trigger": ["time"], "minutes": 10}
    now, later, question = ["turn off the cellar"], ["turn off the cellar in ten minutes"], ["is the cellar on"]
    table = [
        ({"say": now, "expect": cellar_off, "outcome": ["done"]}, RIGHT),
        ({"say": now, "expect": {"Landing": OFF}}, STRAY | WRONG),
        ({"say": now, "expect": cellar_off, "outcome": ["declined"]}, WRONG),
        ({"say": ["undo"], "given": cellar_off}, RIGHT),
        ({"say": question, "given": cellar_off, "reply": ["OFF"]}, RIGHT),
        ({"say": question, "given": cellar_off, "reply_not": ["off"]}, WRONG),
        ({"say": question, "reply": ["off"]}, WRONG),
        ({"say": later, "expect": cellar_off, "routine": timer}, RIGHT),
        ({"say": later, "routine": timer}, STRAY),
        ({"say": now, "expect": cellar_off, "routine": timer}, STRAY | WRONG),
        ({"say": ["call the lantern Zog", "turn off Zog"], "expect": {"Lantern": OFF}}, RIGHT),
        ({"say": ["turn off Zog"]}, RIGHT),
    ]
    cases = [Case(id=str(number), kind="direct", **fields) for number, (fields, _) in enumerate(table)]
    verdicts = list(score(load_home("townhouse"), cases, interpreter_without(Part.LLM)))
    assert [faults(verdict.findings) for verdict in verdicts] == [expected for _, expected in table]
    summary = summarise(verdicts)
    assert (summary.percent_right, summary.stray) == ({"direct": 50, "all": 50}, 3)


def test_a_command_that_the_bridge_refuses_counts_as_rejected():
    with open_rig(load_home("townhouse"), interpreter_without(Part.LLM)) as rig:
        lamp = next(device for device in rig.core.house.read().devices.values() if device.name == "Workbench")
        rig.bridge.set("Workbench", on=False)  # a lamp that is off takes no level
        rig.core.house.hubs[0].send([Command(lamp, level=20)])
        verdict = rig.converse(Case(id="case", say=["is the cellar on"]))
        rig.note_refusals(verdict)
    assert summarise([verdict]).rejected == 1


def test_a_blind_case_that_was_trained_on_or_studied_is_dropped():
    studied = load_cases("cottage", ["state"])[0].say
    said = [["Make it cozy."], ["don't dim the scullery"], studied, ["have the scullery smell of dawn"]]
    assert [case.say for case in unseen(BLIND[0], [Case(id="case", say=say) for say in said])] == said[-1:]


def test_a_misspelt_check_is_refused(tmp_path):
    path = tmp_path / "direct.jsonl"
    path.write_text('\n{"id": "a", "say": ["lights off"], "expect": {"all": {"of": true}}}')
    with pytest.raises(LamplighterError, match="line 2"):
        read_cases(path, Case)


@pytest.mark.parametrize(
    ("checks", "right", "wrong"),
    [
        ({"on": False}, OFF, {"value": 0}),
        ({"value": [20, 20]}, {"value": 20}, {"value": 20.5}),
        ({"up": True}, {"value": 51}, {}),
        ({"down": True}, {"value": 49}, {"value": 51}),
        ({"playing": True}, {"playing": True}, {}),
        ({"muted": True}, {"muted": True}, {"value": 0}),
        ({"source": "DVD"}, {"source": "DVD"}, {"source": "YouTube"}),
        ({"changed": True}, {"detail": "track 1"}, {}),
    ],
)
def test_each_check_of_a_device_can_pass_and_fail(checks, right, wrong):
    assert judged_devices({"expect": {"TV": checks}}, {"TV": right}) == RIGHT
    assert judged_devices({"expect": {"TV": checks}}, {"TV": wrong}) == WRONG


@pytest.mark.parametrize(
    ("case", "moves", "expected"),
    [
        ({}, {"TV": {"muted": True}}, STRAY),
        ({}, {"lights/Floor lamp": OFF}, STRAY),
        ({"may": ["lights"]}, {"lights/Floor lamp": OFF}, RIGHT),
        ({"expect": {"lights": OFF}}, {"lights/Floor lamp": OFF}, WRONG),
        ({"expect": {"TV": {"changed": False}}}, {"TV": OFF}, STRAY),
    ],
)
def test_a_device_that_was_not_asked_for_is_a_stray(case, moves, expected):
    assert judged_devices(case, moves) == expected


def judged_devices(fields, moves):
    def readings(changes):
        names = ("TV", "lights/Floor lamp", "lights/Table lamp")
        return {name: devices.Reading(**{"on": True, "value": 50} | changes.get(name, {})) for name in names}

    case = devices.Case(id="case", say=["anything"], **fields)
    return faults(devices.judge_devices(case, readings({}), readings(moves)))
