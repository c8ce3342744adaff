"""What a conversation has done, and how the last of it is taken back."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from lamplighter.dialogue.replies import named, trouble, unrestored
from lamplighter.dialogue.skill import Answer
from lamplighter.errors import LamplighterError
from lamplighter.home.colour import colour_name
from lamplighter.home.devices import Device, Home, Kind, State, Verb
from lamplighter.home.naming import sentence
from lamplighter.house import House, Result
from lamplighter.language.english import reply
from lamplighter.turn import SLIDE_SECONDS, Outcome

UNDO_SECONDS = 3600
UNDO_DEPTH = 10


@dataclass
class Deed:
    at: float
    text: str  # what was asked for
    outcome: Outcome
    result: Result
    undo: Callable[[], str] | None  # as in `Answer`
    slider: str | None
    was_tried: bool = False  # an undo of it has failed once


class Deeds:
    """Oldest first."""

    def __init__(self) -> None:
        self._deeds: deque[Deed] = deque(maxlen=UNDO_DEPTH)

    def __len__(self) -> int:
        return len(self._deeds)

    def last(self, now: float) -> Deed | None:
        """Safe to call during a turn."""
        deeds = self._deeds.copy()
        return deeds[-1] if deeds and now - deeds[-1].at <= UNDO_SECONDS else None

    def in_a_row(self, longest_gap: float) -> int:
        gaps = (later.at - earlier.at for later, earlier in pairwise(reversed(self._deeds)))
        return 1 + len(list(takewhile(lambda gap: gap <= longest_gap, gaps)))

    def age(self, now: float) -> None:
        while self._deeds and now - self._deeds[0].at > UNDO_SECONDS:
            self._deeds.popleft()

    def add(
        self, answer: Answer, text: str, now: float, *, tapped: bool = False, slider: str | None = None
    ) -> Deed | None:
        """A tap counts even if it changed nothing, or an Undo after it would take back something older."""
        result = answer.result or Result()
        if not (answer.undoable and (tapped or answer.undo or result.obeyed)):
            return None
        if slider and (last := self.last(now)) and last.slider == slider and now - last.at <= SLIDE_SECONDS:
            first = {receipt.before.id: receipt for receipt in (*result.receipts, *last.result.obeyed)}
            result = replace(self._deeds.pop().result, receipts=list(first.values()))
        self._deeds.append(Deed(now, text, answer.outcome, result, answer.undo, slider))
        return self._deeds[-1]

    def take_back(self, house: House, home: Home) -> Answer:
        """The last deed. One that cannot be taken back is dropped, so that it does not bar the way to the others."""
        if not self._deeds:
            return _refused("undo_nothing")
        deed = self._deeds[-1]
        if _is_for_good(deed.result):
            self._deeds.pop()
            return _refused("undo_for_good")
        moved = [receipt.before for receipt in deed.result.receipts if not receipt.error]
        if moved and home.outages and not home.devices:
            return _failed(*home.outages)
        result = house.restore([*moved, *_bystanders(deed.result, home)], home)
        stuck = _stuck(deed.result, result, home)
        unseen = home.outages if stuck - home.devices.keys() else ()
        problems = [*map(sentence, trouble(result)), *unseen]
        if problems and not result.obeyed and (stuck or not deed.undo):
            may_pass = bool(unseen) or any(r.error and r.before.state.reachable for r in result.receipts)
            if may_pass and not deed.was_tried:
                deed.was_tried = True
                return _failed(*problems, reply("undo_try_again"))
            self._deeds.pop()
            return _failed(*problems, reply("undo_given_up"))
        # While a device stays as the deed left it, the rest stays too: a plug must keep its pending "off".
        try:
            said = deed.undo() if deed.undo and not stuck else ""
        except LamplighterError as error:
            return _failed(str(error))
        self._deeds.pop()
        if not (said or moved):
            return _refused("undo_no_change")
        remarks = [*map(sentence, unrestored(moved, home)), *_stopped_scenes(moved, result, home)]
        said = said or _went_back([] if remarks else [receipt.before for receipt in result.obeyed])
        outcome = Outcome.DONE if moved else deed.outcome
        return Answer(outcome, " ".join((said, *problems, *remarks)), understood="undo", result=result, undoable=False)


def _is_for_good(result: Result) -> bool:
    commands = result.fitting.commands.values()
    return bool(commands) and all(c.device.kind is Kind.SCENE or c.verb in (Verb.NEXT, Verb.PREVIOUS) for c in commands)


def _stuck(done: Result, undone: Result, home: Home) -> set[str]:
    """The devices that the deed changed, and that did not go back."""
    failed = {r.before.id for r in undone.receipts} - {r.before.id for r in undone.obeyed}
    return {r.before.id for r in done.obeyed if r.before.id in failed or r.before.id not in home.devices}


def _bystanders(done: Result, home: Home) -> list[Device]:
    """A smart scene starts only on all its lamps. The others take part, unless someone has changed one since."""
    untouched = (
        was.id in home.devices and _looks_alike(was.state, home.devices[was.id].state) for was in done.bystanders
    )
    return done.bystanders if all(untouched) else []


def _looks_alike(was: State, now: State) -> bool:
    same_level = abs((was.level or 0) - (now.level or 0)) <= 2
    return same_level and (was.on, was.effect, colour_name(was)) == (now.on, now.effect, colour_name(now))


def _stopped_scenes(moved: list[Device], undone: Result, home: Home) -> list[str]:
    playing = {receipt.before.id: receipt.after.scene_id for receipt in undone.obeyed}
    stopped = [was.state.scene_id for was in moved if playing.get(was.id, was.state.scene_id) != was.state.scene_id]
    return [reply("undo_scene_stopped", home.scenes[i].name) for i in dict.fromkeys(stopped) if i and i in home.scenes]


def _went_back(devices: list[Device]) -> str:
    if not devices:
        return reply("undone")
    return reply("undo_one_back" if len(devices) == 1 else "undo_several_back", named(devices))


def _refused(why: str) -> Answer:
    return Answer(Outcome.DECLINED, reply(why), undoable=False)


def _failed(*sentences: str) -> Answer:
    return Answer(Outcome.FAILED, " ".join(sentences), undoable=False)
