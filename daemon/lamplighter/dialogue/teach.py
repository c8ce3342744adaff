"""Stores and forgets names and looks, so that each step can be undone. Nothing here reads a sentence."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeVar

from lamplighter.dialogue.lessons import Lessons, SavedLook, TaughtName
from lamplighter.dialogue.skill import Answer
from lamplighter.errors import RefusalError
from lamplighter.home.devices import Home
from lamplighter.home.naming import be, sentence
from lamplighter.home.plan import Plan, Step, Target
from lamplighter.language import english
from lamplighter.language.text import bare, normalise
from lamplighter.store import Table
from lamplighter.turn import Outcome
from lamplighter.understanding.grammar.tokens import NOUNS, Role, Spot
from lamplighter.understanding.grammar.vocabulary import for_commands
from lamplighter.understanding.parts import PARTS

MAX_LESSONS = 200  # of each kind
MAX_NAME_WORDS = 4

Lesson = TypeVar("Lesson", SavedLook, TaughtName)
FollowLook = Callable[[Plan, Plan], str]  # moves routines from a look's old plan to its new one, and says so


def teach_name(lessons: Lessons, name: str, target: Target, home: Home) -> Answer:
    if not 0 < len(normalise(name).split()) <= MAX_NAME_WORDS:
        raise RefusalError(f"A name has 1 to {MAX_NAME_WORDS} words.")
    reply = sentence(f"{target.label} {be(target.label)} now also called {name}")
    return _learn(lessons.names, TaughtName(name=name, target=target), reply, home)


def save_look(lessons: Lessons, look: SavedLook, home: Home, follow: FollowLook) -> Answer:
    """Routines that use a look of that name take the new colours."""
    reply = f"Saved {look.means} as {look.name}."
    if not (earlier := find(lessons.looks, [normalise(look.name)])):
        return _learn(lessons.looks, look, reply, home)
    look_id, old = earlier
    lessons.looks.put(look_id, look)
    reply = f"{reply} That replaces the one for {old.means}. {follow(old.plan, look.plan)}".strip()

    def revert() -> None:
        lessons.looks.put(look_id, old)
        follow(look.plan, old.plan)

    return taught(reply, revert)


def remember_look(lessons: Lessons, look: Step, answer: Answer, home: Home) -> Answer:
    """Keeps the colours that we had to ask for. `answer` has shown them, and its undo then forgets them too."""
    name = look.change.look or ""
    try:
        learnt = _learn(lessons.looks, SavedLook(name=name, plan=Plan(steps=(look,))), "", home)
    except RefusalError as refusal:
        return replace(answer, reply=f"{answer.reply} {refusal}")
    return replace(answer, reply=f"{answer.reply} {english.reply('look_remembered')}", undo=learnt.undo)


def unlearn(table: Table[Lesson], lesson_id: int, lesson: Lesson) -> Answer:
    table.delete(lesson_id)
    return taught(f"I've forgotten {lesson.name}.", lambda: table.put(lesson_id, lesson), f"{lesson.name} is back")


def find(table: Table[Lesson], names: Sequence[str]) -> tuple[int, Lesson] | None:
    keys = set(map(bare, names))
    return next(((i, lesson) for i, lesson in table.all().items() if bare(normalise(lesson.name)) in keys), None)


def require_free(name: str, home: Home) -> None:
    """The word for a kind of device is free in a home that has none: a fan may well hang on a plug."""
    said = normalise(name)
    role, sense = for_commands().get(tuple(map(bare, said.split())), (None, None))
    kinds = NOUNS.get(sense, ()) if isinstance(sense, Spot) else ()
    is_absent = role is Role.ABSENT or (kinds and not any(device.kind in kinds for device in home.devices.values()))
    is_a_word = role and not is_absent and said not in PARTS.own_room
    if is_a_word or home.group_named(name) or any(normalise(device.name) == said for device in home.devices.values()):
        raise RefusalError(sentence(f"{name} already means something. Try another name"))


def taught(reply: str, revert: Callable[[], None], went_back: str = "") -> Answer:
    def undo() -> str:
        revert()
        return f"Undone: {went_back}." if went_back else "Undone."

    return Answer(Outcome.ANSWERED, reply, understood=reply, undo=undo)


def _learn(table: Table[Lesson], lesson: Lesson, reply: str, home: Home) -> Answer:
    if earlier := find(table, [normalise(lesson.name)]):
        table.put(earlier[0], lesson)
        return taught(f"{reply} That replaces the one for {earlier[1].means}.", lambda: table.put(*earlier))
    require_free(lesson.name, home)
    if len(table.all()) >= MAX_LESSONS:
        raise RefusalError(f"I can only remember {MAX_LESSONS} of those. Tell me to forget one first.")
    added = table.add(lesson)
    return taught(reply, lambda: table.delete(added), f"I've forgotten {lesson.name}")
