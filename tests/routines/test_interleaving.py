"""Speech, the page, the scheduler, wall switches, restarts and faults, in any order. The promises hold throughout.

The home has two bridges. The second can be down, and its stream can die in silence.
"""

from collections import Counter
from contextlib import ExitStack, suppress
from datetime import timedelta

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
from lamplighter.hue import bridges, link
from lamplighter.hue.simulator import SimulatedBridge
from lamplighter.routines.model import Once
from lamplighter.routines.run.timekeeper import Timekeeper
from lamplighter.understanding.meaning import Act
from tests.appliance.faults import no_room
from tests.hue.support import eventually, paired
from tests.routines.conftest import LONDON, Household, SteppedClock

PROTECTED = {"Kettle", "Sink spot"}
ANNEX = {"rooms": {"Nursery": {"Night light": "colour"}}}
ROOMS = st.sampled_from(["Kitchen", "Hall", "Nursery"])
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
    def __init__(self, config, bridge, annex, fired):
        super().__init__()
        self.config, self.bridge, self.annex, self.fired = config, bridge, annex, fired
        self.is_down, self.full_disk, self.is_full = False, ExitStack(), False
        self.running, self.clock = ExitStack(), SteppedClock()
        self.gone = set()  # ids that were deleted on the page, or have had their one run
        bridge.reset()
        annex.reset()
        fired.clear()
        self.protected = self._protected_states()
        self.restart()
        self.home.book.routines.clear()
        self.home.book.endings.clear()
        self.home.core.house.read()

    def teardown(self):
        self.full_disk.close()
        self.running.close()
        if self.is_down:
            self.annex.start()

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
        self._bridge_of(room).set(room, on=switch == "on")
        self.protected = self._protected_states()

    @rule()
    def lose_or_regain_the_second_bridge(self):
        self.is_down = not self.is_down
        self.annex.stop() if self.is_down else self.annex.start()
        eventually(lambda: bool(self.home.core.house.read().outages) == self.is_down)

    @rule(switch=SWITCH)
    def use_a_switch_that_no_event_tells_of(self, switch):
        self.annex.drop_streams(silently=True)
        self.annex.set("Nursery", on=switch == "on")
        self.ask_how_it_is("Nursery")

    @rule()
    def fill_or_free_the_disk(self):
        self.is_full = not self.is_full
        self.full_disk.enter_context(no_room(self.config.state_dir)) if self.is_full else self.full_disk.close()

    @rule(minutes=st.sampled_from([-60, -4, 4, 60]))
    def let_the_clock_jump(self, minutes):
        self.let_time_pass(0)
        before = self._time_left()
        self.clock.jump_to(f"{self.clock.now().astimezone(LONDON) + timedelta(minutes=minutes):%F %T}")
        assert self._time_left() == before
        self.let_time_pass(0)

    @rule(room=ROOMS)
    def ask_how_it_is(self, room):
        said = self.home.core.assistant.ask(f"is the {room} on?", origin="typed").reply
        verdict = "I can't reach" if self._is_lost(room) else "Yes" if self._lit(room) else "No"
        assert said.startswith(verdict), said

    @rule(room=ROOMS)
    def dim(self, room):
        lit = self._lit(room)
        self.home.core.assistant.ask(f"dim the {room}", origin="typed")
        assert self._lit(room) == lit

    @precondition(lambda self: self.home.ringing())
    @rule()
    def stop_the_ringing(self):
        self.home.say("stop")
        self.restart()
        assert not self.home.ringing()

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
        assert turn.outcome == ("failed" if self._is_lost(room) else "done"), turn.reply
        lamps = set(self._bridge_of(room).lamps_in(room)) - PROTECTED
        assert self._is_lost(room) or self._lit(room) - PROTECTED == (lamps if switch == "on" else set())

    def _bridge_of(self, room):
        return self.annex if room in ANNEX["rooms"] else self.bridge

    def _is_lost(self, room):
        return self.is_down and room in ANNEX["rooms"]

    def _lit(self, room):
        return {lamp for lamp in self._bridge_of(room).lamps_in(room) if self._bridge_of(room).state(lamp)["on"]}

    def _time_left(self):
        book, now = self.home.book, self.clock.now()
        delays = {i: r for i, r in book.routines.all().items() if isinstance(r.trigger, Once) and r.trigger.is_delay}
        left = {i: routine.trigger.at - (routine.paused_at or now) for i, routine in delays.items()}
        return (
            left,
            {i: ending.due - now for i, ending in book.endings.all().items() if ending.is_delay},
            self.home.ringing(),
        )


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
        stateful_step_count=30,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    for name, module, seconds in (("SEARCH", link, 0), ("PROBE", bridges, 0.01), ("PATIENCE", bridges, 20)):
        monkeypatch.setattr(module, f"{name}_SECONDS", seconds)
    with SimulatedBridge(ANNEX) as annex:
        paired(annex, config.state_dir, place="further")
        run_state_machine_as_test(lambda: Day(guarded, bridge, annex, fired), settings=seeded)
    assert "routine" in seen
