"""Saves looks and teaches names, and lists, renames and forgets them."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from lamplighter.dialogue import teach
from lamplighter.dialogue.lessons import SavedLook, TaughtName
from lamplighter.dialogue.skill import Answer
from lamplighter.dialogue.teach import MAX_NAME_WORDS, Lesson
from lamplighter.home.devices import Kind
from lamplighter.home.naming import listed
from lamplighter.home.plan import Change, Plan, Setting, Step, Target
from lamplighter.home.targets import of_groups
from lamplighter.language.english import counted, reply
from lamplighter.language.text import normalise
from lamplighter.routines.manage import follow_look
from lamplighter.skills.listing import read_out
from lamplighter.skills.registry import Household, MissingError, answered, refusal, say, skill
from lamplighter.skills.selection import Selection
from lamplighter.store import Table
from lamplighter.understanding.parsed import find_target
from lamplighter.understanding.parts import Name
from lamplighter.understanding.request import Request

NAMES_AT_A_TIME = 6


@dataclass(frozen=True, kw_only=True)
class SaveLook(Request):
    title: Name | None = None
    name: Name | None = None
    place: Name | None = None


@skill("set look")
def save_look(request: SaveLook, household: Household) -> Answer:
    if (title := request.title or request.name) is None:
        raise MissingError(reply("ask_name"), "title")
    if request.place and not request.place.target:
        raise refusal("no_such_place", request.place.label)
    return _save(title, request.place.target if request.place else None, household)


@skill("show look", "show name")
def show(request: Selection, household: Household) -> Answer:
    looks, names = household.lessons.looks.all().values(), household.lessons.names.all().values()
    lessons: list[SavedLook | TaughtName] = [*names, *looks]
    if request.name and (meant := [one for one in lessons if request.name.calls(one.name)]):
        return answered("means", meant[0].name, meant[0].means)
    items = (
        [look.name for look in looks]
        if request.thing == "look"
        else [reply("name_for", n.name, n.means) for n in names]
    )
    if not items:
        return answered("none_saved", request.thing)
    some = [listed(items[at : at + NAMES_AT_A_TIME]) for at in range(0, len(items), NAMES_AT_A_TIME)]
    return read_out(reply("you_have_saved", counted(len(items), reply("saved", request.thing))), some, 1)


def call(named: Name | None, title: Name, household: Household) -> Answer | None:
    """ "Call X Y" renames a look or a name, or names a room or lamps. With no X, it saves the lights as they are."""
    lessons = household.lessons
    if named is None:
        return _save(title, None, household)
    if renamed := _rename(lessons.looks, named, title, household) or _rename(lessons.names, named, title, household):
        return renamed
    if named.target and not named.target.everywhere:
        return teach.teach_name(lessons, title.label, named.target, household.home)
    return None


def forget(request: Selection, household: Household) -> Answer | None:
    """None unless a saved look or a taught name is meant."""
    looks, names = household.lessons.looks, household.lessons.names
    said = [request.name.key, normalise(request.name.words)] if request.name and not request.noun.thing else []
    if request.thing != "name" and (look := teach.find(looks, said)):
        return teach.unlearn(looks, *look)
    if name := teach.find(names, said):
        return teach.unlearn(names, *name)
    if request.thing in ("look", "name") and not said:
        raise MissingError(reply("ask_which"), "name")
    return None


def _save(title: Name, target: Target | None, household: Household) -> Answer:
    home = household.book.house.checked(household.home).heard
    if target is None:  # "this" is how the room looks, not only the lamp that was changed last
        target = find_target("it", household.situation)
        room = home.room_of(target.devices[0]) if target and target.devices else None
        target = of_groups([room]) if room else target
    if not (target and (lamps := [device for device in target.select(home) if device.kind is Kind.LAMP])):
        raise refusal("which_meant")
    if len(title.label.split()) > MAX_NAME_WORDS:
        raise refusal("name_too_long", MAX_NAME_WORDS)
    change = Change(look=normalise(title.label), settings={lamp.id: Setting.of(lamp.state) for lamp in lamps})
    look = SavedLook(name=title.label, plan=Plan(steps=(Step(target=target, change=change),)))
    return teach.save_look(household.lessons, look, home, partial(follow_look, household.book))


def _rename(table: Table[Lesson], named: Name, title: Name, household: Household) -> Answer | None:
    if not (found := teach.find(table, [named.key, normalise(named.words)])):
        return None
    (lesson_id, lesson), name = found, title.label
    if teach.find(table, [normalise(name)]) or len(name.split()) > MAX_NAME_WORDS:
        raise (
            refusal("name_is_taken", name)
            if len(name.split()) <= MAX_NAME_WORDS
            else refusal("name_too_long", MAX_NAME_WORDS)
        )
    teach.require_free(name, household.home)
    renamed = lesson.model_copy(update={"name": name})
    if isinstance(renamed, SavedLook):
        steps = (
            Step(target=s.target, change=s.change.model_copy(update={"look": normalise(name)}))
            for s in renamed.plan.steps
        )
        renamed.plan = Plan(steps=tuple(steps))
    table.put(lesson_id, renamed)
    return teach.taught(say("now_called", lesson.name, name), lambda: table.put(*found))
