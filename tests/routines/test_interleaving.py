"""Speech, the page, the scheduler, wall switches and restarts, in any order. The promises hold throughout."""

from collections import Counter
from contextlib import ExitStack, suppress

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from lamplighter.cli.wiring import open_core
from lamplighter.errors import RefusalError
from lamplighter.home.plan import Change, Plan, Step, Target
from lamplighter.routines.model import Once
from lamplighter.routines.run.timekeeper import Timekeeper
from lamplighter.understanding.meaning import Act
from tests.routines.conftest import Household, SteppedClock

PROTECTED = {"Kettle", "Sink spot"}
ROOMS = st.sampled_from(["Kitchen", "Study", "Hall"])
SWITCH = st.sampled_from(["on", "off"])
ORIGINS = st.sampled_from(["voice", "web"])
LATER = [
    "turn the {room} {switch} in 3 minutes",
    "turn the {room} {switch} at 2:10 pm every day",
    "{room} on for 4 minutes",
    "turn all the lights {switch} in 6 minutes",
    "turn the kettle {switch} in 2 minutes",
    "set a timer for 5 minutes",
]
EDITS = [
    "move it to 2:20 pm",
    "add the hall to that routine",
    "pause that routine",
    "resume that routine",
    "add 2 minutes",
    "delete that routine",
    "undo",
]


class Day(RuleBasedStateMachine):
    def __init__(self, config, bridge, fired):
        super().__init__()
        self.config, self.bridge, self.fired = config, bridge, fired
        self.running, self.clock = ExitStack(), SteppedClock()
        self.gone = set()  # ids that were deleted on the page, or have had their one run
        bridge.reset()
        fired.clear()
        self.protected = self._protected_states()
        self.restart()
        self.home.book.routines.clear()
        self.home.book.endings.clear()

    def teardown(self):
        self.running.close()

    @initialize(room=ROOMS)
    def begin(self, room):
        self.ask_for_later(LATER[0], room, "off", "voice")

    @rule()
    def restart(self):
        self.running.close()
        self.home = Household(self.running.enter_context(open_core(self.config)), self.bridge, self.clock)

    @rule(room=ROOMS, switch=SWITCH, origin=ORIGINS)
    def ask_for_now(self, room, switch, origin):
        self._check(self.home.core.assistant.ask(f"turn the {room} {switch}", origin=origin), room, switch)

    @rule(room=ROOMS, switch=SWITCH)
    def tap_a_room(self, room, switch):
        target = Target(label=room, groups=(self.home.core.house.read().group_named(room).id,))
        plan = Plan(steps=(Step(target=target, change=Change(power=switch == "on")),))
        self._check(self.home.core.assistant.perform(lambda _: Act(plan), f"{room} {switch}", "web"), room, switch)

    @rule(text=st.sampled_from(LATER), room=ROOMS, switch=SWITCH, origin=ORIGINS)
    def ask_for_later(self, text, room, switch, origin):
        turn = self.home.core.assistant.ask(text.format(room=room, switch=switch), origin=origin)
        assert turn.routine is None or turn.routine.id in self.home.book.routines.all()

    @rule(text=st.sampled_from(EDITS))
    def edit_aloud(self, text):
        self.home.say(text)

    @precondition(lambda self: self.home.book.routines.all())
    @rule(deed=st.sampled_from(["pause", "resume", "delete"]), which=st.integers(0, 3))
    def manage_elsewhere(self, deed, which):
        routine_id = sorted(ids := self.home.book.routines.all())[-1 - which % len(ids)]
        with suppress(RefusalError):
            getattr(self.home.book, deed)(routine_id)
        self.gone |= {routine_id} if deed == "delete" else set()

    @rule(room=ROOMS, switch=SWITCH)
    def use_a_wall_switch(self, room, switch):
        for lamp in self.bridge.lamps_in(room):
            self.bridge.set(lamp, on=switch == "on")
        self.protected = self._protected_states()

    @rule(minutes=st.sampled_from([0, 1, 3, 6]))
    def let_time_pass(self, minutes):
        once = {i for i, routine in self.home.book.routines.all().items() if isinstance(routine.trigger, Once)}
        self.home.wait(minutes=minutes, seconds=2)
        self.gone |= once & {routine_id for routine_id, _ in self.fired}

    @invariant()
    def nothing_fires_twice(self):
        assert max(self.fired.values(), default=1) == 1

    @invariant()
    def nothing_deleted_returns(self):
        assert not self.gone & self.home.book.routines.all().keys()

    @invariant()
    def no_protected_device_moves(self):
        assert self._protected_states() == self.protected

    def _protected_states(self):
        return {name: self.bridge.state(name) for name in PROTECTED}

    def _check(self, turn, room, switch):
        assert turn.outcome == "done", turn.reply
        assert {self.home.is_on(lamp) for lamp in set(self.bridge.lamps_in(room)) - PROTECTED} == {switch == "on"}


def test_the_promises_hold_in_any_order(config, bridge, monkeypatch):
    fired, seen, use_up = Counter(), set(), Timekeeper.use_up

    def counting(timekeeper, routine_id, routine, due):
        fired[routine_id, None if isinstance(routine.trigger, Once) else due] += 1
        seen.add(routine.kind)
        return use_up(timekeeper, routine_id, routine, due)

    monkeypatch.setattr(Timekeeper, "use_up", counting)
    guarded = config.model_copy(update={"devices": config.devices.model_copy(update={"never_touch": [*PROTECTED]})})
    seeded = settings(
        derandomize=True,
        max_examples=12,
        stateful_step_count=25,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(lambda: Day(guarded, bridge, fired), settings=seeded)
    assert "routine" in seen
