"""What the owner teaches: looks saved from the lights as they are, and names for rooms and devices."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache
from typing import TypeVar

from hassil import Intents, RecognizeResult, recognize_all
from pydantic import BaseModel

from lamplighter.dialogue.skill import Answer, Request
from lamplighter.home.devices import Kind
from lamplighter.home.naming import sentence
from lamplighter.home.plan import Change, Plan, Setting, Step, Target
from lamplighter.store import Store, Table
from lamplighter.turn import Outcome
from lamplighter.understanding.language import DATA
from lamplighter.understanding.tagging import command_vocabulary
from lamplighter.understanding.text import bare, normalise

MAX_LESSONS = 200  # of each kind
MAX_NAME_WORDS = 4
CUES = re.compile(
    r"\b(remember|save|store|keep|memori[sz]e|bookmark|call|name|rename|nickname|refer|mean|known|forget|delete|remove|erase|unlearn)"
)


class SavedLook(BaseModel):
    name: str
    plan: Plan


class TaughtName(BaseModel):
    name: str
    target: Target


Lesson = TypeVar("Lesson", SavedLook, TaughtName)


class Lessons:
    def __init__(self, store: Store) -> None:
        self.looks = store.table("look", SavedLook)
        self.names = store.table("name", TaughtName)

    def plans(self) -> dict[str, Plan]:
        return {look.name: look.plan for look in self.looks.all().values()}

    def names_by_id(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for taught in self.names.all().values():
            for thing in (*taught.target.groups, *taught.target.devices):
                found.setdefault(thing, []).append(taught.name)
        return found


@cache
def _intents() -> Intents:
    return Intents.from_files([DATA / "teaching.yaml"])


def _matches(text: str) -> list[RecognizeResult]:
    return list(recognize_all(re.sub(r"^from now on | from now on$", "", normalise(text)), _intents()))


class TeachingSkill:
    def __init__(self, lessons: Lessons) -> None:
        self._lessons = lessons

    def claims(self, text: str) -> bool:
        return bool(CUES.search(text.lower())) and bool(_matches(text))

    def answer(self, request: Request) -> Answer | None:
        # The reading whose own words cover most of the sentence comes first.
        for match in sorted(_matches(request.text), key=lambda match: -match.text_chunks_matched):
            slots = {slot: str(entity.value).strip() for slot, entity in match.entities.items()}
            name, thing = re.sub(r"^(my|the|our|a) ", "", slots.get("name", "")), slots.get("thing", "")
            if re.match(r"call it (a|quits|off|even)\b", normalise(request.text)):
                return None
            match match.intent.name:
                case "save" | "save_place":
                    answer = self._save(name, request.find_target(thing or "it"), request)
                case "save_unnamed":
                    answer = Answer(Outcome.CLARIFY, "What shall I call it?", resume=self._save_as_told)
                case "name":
                    answer = self._name(name, request.find_target(thing), request)
                case "call":
                    answer = self._call(thing.split(), request)
                case _:
                    answer = self._forget(name)
            if answer:
                return answer
        return None

    def _save_as_told(self, request: Request) -> Answer | None:
        return self._save(normalise(request.text).removeprefix("call it "), request.find_target("it"), request)

    def _save(self, name: str, target: Target | None, request: Request) -> Answer | None:
        lamps = [device for device in target.select(request.home) if device.kind is Kind.LAMP] if target else []
        if not lamps or not target or name in ("is", "it is", "they are") or len(name.split()) > MAX_NAME_WORDS:
            return None
        name = re.sub(r" (look|scene|mode)$", "", name)
        if (room := request.home.room_of(lamps[0].id)) and target.devices and "this" in request.text.lower().split():
            # "This" is how the room looks, not only the lamp that was changed last.
            target = request.find_target(room.name) or target
            lamps = target.select(request.home)
        settings = {
            d.id: Setting(on=d.state.on, level=d.state.level, kelvin=d.state.kelvin, xy=d.state.xy) for d in lamps
        }
        plan = Plan(steps=(Step(target=target, change=Change(look=name, settings=settings)),))
        return _learn(self._lessons.looks, SavedLook(name=name, plan=plan), f"Saved as {name}.", request)

    def _call(self, words: list[str], request: Request) -> Answer | None:
        """Nothing marks where the old name ends and the new one starts, so the longest known name is taken."""
        for cut in range(len(words) - 1, 0, -1):
            if words[cut - 1] not in ("the", "my", "as") and (target := request.find_target(" ".join(words[:cut]))):
                return self._name(re.sub(r"^(as )?(the |my )?", "", " ".join(words[cut:])), target, request)
        return None

    def _name(self, name: str, target: Target | None, request: Request) -> Answer | None:
        if not target or target.everywhere or not name or len(name.split()) > MAX_NAME_WORDS:
            return None
        reply = sentence(f"{target.label} is now also called {name}")
        return _learn(self._lessons.names, TaughtName(name=name, target=target), reply, request)

    def _forget(self, said: str) -> Answer | None:
        names = (said, re.sub(r" (look|scene|mode|setting|lighting|name)$", "", said))
        return _unlearn(self._lessons.looks, names) or _unlearn(self._lessons.names, names)


def _learn(table: Table[Lesson], lesson: Lesson, reply: str, request: Request) -> Answer:
    known = table.all()
    earlier = next((i for i, other in known.items() if other.name == lesson.name), None)
    role, _ = command_vocabulary().get(tuple(map(bare, lesson.name.split())), ("", ""))
    taken = earlier is None and (
        request.home.group_named(lesson.name)
        or any(normalise(d.name) == lesson.name for d in request.home.devices.values())
    )
    if taken or role not in ("", "other_room", "appliance"):
        return Answer(Outcome.DECLINED, f"{lesson.name.capitalize()} already means something. Try another name.")
    if earlier is not None:
        table.put(earlier, lesson)
        return _taught(reply, lambda: table.put(earlier, known[earlier]))
    if len(known) >= MAX_LESSONS:
        return Answer(Outcome.DECLINED, f"I can only remember {MAX_LESSONS} of those. Tell me to forget one first.")
    added = table.add(lesson)
    return _taught(reply, lambda: table.delete(added))


def _unlearn(table: Table[Lesson], names: tuple[str, ...]) -> Answer | None:
    found = next(((i, lesson) for i, lesson in table.all().items() if lesson.name in names), None)
    if found is None:
        return None
    table.delete(found[0])
    return _taught(f"I've forgotten {found[1].name}.", lambda: table.put(*found))


def _taught(reply: str, revert: Callable[[], None]) -> Answer:
    def undo() -> str:
        revert()
        return "Undone."

    return Answer(Outcome.ANSWERED, reply, understood=reply, undo=undo)
