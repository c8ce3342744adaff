"""What routines last did to each device, so that their changes can be told from a person's."""

from __future__ import annotations

from lamplighter.home.devices import Home, State, Verb
from lamplighter.home.plan import Plan
from lamplighter.house import Result
from lamplighter.routines.run.firing import left_by
from lamplighter.routines.run.reverting import alike

ARRIVAL_SECONDS = 120  # a blind or a television takes a while to report what it was told

Activity = tuple[bool, bool]  # on, playing


class Traces:
    def __init__(self) -> None:
        self._left: dict[str, State] = {}
        self._expected: dict[str, tuple[Activity, float]] = {}
        self._seen: dict[str, Activity] = {}
        self._moved_by_routines: set[str] = set()

    def note(self, result: Result, now: float) -> None:
        self._left |= left_by(result)
        for receipt in result.obeyed:
            command, after = result.fitting.commands[receipt.before.id], receipt.after
            playing = {Verb.PLAY: True, Verb.PAUSE: False}.get(command.verb) if command.verb else None
            wanted = (
                after.on if command.on is None else command.on,
                bool(after.playing) if playing is None else playing,
            )
            if wanted != _activity(receipt.before.state):
                self._expected[receipt.before.id] = (wanted, now + ARRIVAL_SECONDS)

    def see(self, home: Home, now: float) -> None:
        for device in home.devices.values():
            activity = _activity(device.state)
            wanted, until = self._expected.get(device.id, (None, 0))
            changed = self._seen.get(device.id, activity) != activity
            if changed and wanted and now < until and activity[0] == wanted[0]:
                self._moved_by_routines.add(device.id)
            else:
                self._moved_by_routines.discard(device.id)
            if activity == wanted:
                del self._expected[device.id]
            self._seen[device.id] = activity

    def just_moved(self, device_ids: set[str]) -> bool:
        """Whether a routine caused the latest change that was seen in any of these."""
        return bool(device_ids & self._moved_by_routines)

    def person_has_lit(self, plan: Plan, home: Home) -> bool:
        lamps = [lamp for step in plan.steps for lamp in step.target.select(home) if lamp.id in self._left]
        return any(lamp.state.on and not alike(self._left[lamp.id], lamp.state) for lamp in lamps)


def _activity(state: State) -> Activity:
    return state.on, bool(state.playing)
