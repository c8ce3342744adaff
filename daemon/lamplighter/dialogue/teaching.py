"""What the owner teaches: looks saved from the lights as they are, and names for rooms and devices."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from pydantic import BaseModel

from lamplighter.dialogue.skill import Answer, Request, readings
from lamplighter.home.devices import Kind
from lamplighter.home.naming import sentence
from lamplighter.home.plan import Change, Plan, Setting, Step, Target
from lamplighter.language.phrases import SKILLS
from lamplighter.language.text import bare, normalise
from lamplighter.store import Store, Table
from lamplighter.turn import Outcome
from lamplighter.understanding.grammar.tokens import Role
from lamplighter.understanding.grammar.vocabulary import for_commands
from lamplighter.understanding.parsed import Parsed

MAX_LESSONS = 200  # of each kind
MAX_NAME_WORDS = 4
KINDS = ("save", "save_unnamed", "name", "call", "forget")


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


class TeachingSkill:
    def __init__(self, lessons: Lessons) -> None:
        self._lessons = lessons

    def claims(self, parsed: Parsed) -> bool:
        return bool(readings(KINDS, parsed)) and not SKILLS.idiom.occur_in(parsed.words)

    def answer(self, request: Request) -> Answer | None:
        answers = (self._obey(kind, slots, request) for kind, slots in readings(KINDS, request.parsed))
        return next(filter(None, answers), None)

    def _obey(self, kind: str, slots: dict[str, str], request: Request) -> Answer | None:
        match kind:
            case "save":
                return self._save(slots["name"], request.find_target(slots.get("thing", "it")), request)
            case "save_unnamed":
                return Answer(Outcome.CLARIFY, "What shall I call it?", resume=self._save_as_told)
            case "name":
                return self._name(slots["name"], request.find_target(slots["thing"]), request)
            case "call":
                return self._call(slots["thing"].split(), request)
        return self._forget(slots["name"])

    def _save_as_told(self, request: Request) -> Answer | None:
        return self._save(normalise(request.text), request.find_target("it"), request)

    def _save(self, name: str, target: Target | None, request: Request) -> Answer | None:
        lamps = [device for device in target.select(request.home) if device.kind is Kind.LAMP] if target else []
        name = SKILLS.rewrite("look_name", name) or name
        if not lamps or not target or name in SKILLS.no_name or len(name.split()) > MAX_NAME_WORDS:
            return None
        if (
            (room := request.home.room_of(lamps[0].id))
            and target.devices
            and SKILLS.this.occur_in(request.parsed.words)
        ):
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
            if words[cut - 1] not in SKILLS.before_a_name and (target := request.find_target(" ".join(words[:cut]))):
                return self._name(SKILLS.rewrite("taught_name", " ".join(words[cut:])), target, request)
        return None

    def _name(self, name: str, target: Target | None, request: Request) -> Answer | None:
        if not target or target.everywhere or not name or len(name.split()) > MAX_NAME_WORDS:
            return None
        reply = sentence(f"{target.label} is now also called {name}")
        return _learn(self._lessons.names, TaughtName(name=name, target=target), reply, request)

    def _forget(self, said: str) -> Answer | None:
        names = (said, SKILLS.rewrite("forgotten_name", said))
        return _unlearn(self._lessons.looks, names) or _unlearn(self._lessons.names, names)


def _learn(table: Table[Lesson], lesson: Lesson, reply: str, request: Request) -> Answer:
    known = table.all()
    earlier = next((i for i, other in known.items() if other.name == lesson.name), None)
    role, _ = for_commands().get(tuple(map(bare, lesson.name.split())), (None, None))
    taken = earlier is None and (
        request.home.group_named(lesson.name)
        or any(normalise(d.name) == lesson.name for d in request.home.devices.values())
    )
    if taken or role not in (None, Role.ABSENT):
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
