"""Saves looks and teaches names, and lists, renames and forgets them."""

from __future__ import annotations

from lamplighter.dialogue.lessons import Lessons, SavedLook, TaughtName
from lamplighter.dialogue.listing import read_out
from lamplighter.dialogue.skill import Answer, Request, readings
from lamplighter.dialogue.teach import (
    MAX_NAME_WORDS,
    FollowLook,
    Lesson,
    find,
    require_free,
    save_look,
    taught,
    teach_name,
    unlearn,
)
from lamplighter.errors import RefusalError
from lamplighter.home.devices import Kind
from lamplighter.home.naming import listed, sentence
from lamplighter.home.plan import Change, Plan, Setting, Step, Target
from lamplighter.language.phrases import SKILLS
from lamplighter.language.text import normalise, original
from lamplighter.store import Table
from lamplighter.turn import Outcome
from lamplighter.understanding.grammar.vocabulary import is_filler
from lamplighter.understanding.parsed import Parsed

NAMES_AT_A_TIME = 6
KINDS = ("rename", "save", "save_unnamed", "name", "call", "forget", "list_looks", "list_names")


class TeachingSkill:
    def __init__(self, lessons: Lessons, follow: FollowLook) -> None:
        self._lessons, self._follow = lessons, follow

    def claims(self, parsed: Parsed) -> bool:
        return bool(readings(KINDS, parsed) or self._asked_about(parsed)) and not SKILLS.idiom.occur_in(parsed.words)

    def answer(self, request: Request) -> Answer | None:
        if name := self._asked_about(request.parsed):
            return Answer(Outcome.ANSWERED, sentence(f"{name.name} means {name.means}"))
        answers = (self._obey(kind, slots, request) for kind, slots in readings(KINDS, request.parsed))
        return next(filter(None, answers), None)

    def _obey(self, kind: str, slots: dict[str, str], request: Request) -> Answer | None:
        looks, names = self._lessons.looks, self._lessons.names
        match kind:
            case "save":
                return self._save(slots["name"], request.find_target(slots.get("thing", "it")), request)
            case "save_unnamed":
                return Answer(Outcome.CLARIFY, "What shall I call it?", resume=self._save_as_told)
            case "name":
                return self.name(slots["name"], request.find_target(slots["thing"]), request)
            case "call":
                return self._call(slots["thing"].split(), request)
            case "rename":
                renamed = _rename(looks, slots, request) or _rename(names, slots, request)
                if not (renamed or request.find_target(slots["old"]) or SKILLS.routine.occur_in(slots["old"])):
                    raise RefusalError(f"I know no look, name, room or lamp called {slots['old']}.")
                return renamed
            case "list_looks":
                return _listing("look", [look.name for look in looks.all().values()])
            case "list_names":
                return _listing("name", [f"{name.name} for {name.means}" for name in names.all().values()])
        return self._forget(slots["name"])

    def _asked_about(self, parsed: Parsed) -> TaughtName | None:
        asked = [slots["name"] for _, slots in readings(["what_is"], parsed)]
        found = find(self._lessons.names, asked) if asked else None
        return found and found[1]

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
        settings = {d.id: Setting.of(d.state) for d in lamps}
        plan = Plan(steps=(Step(target=target, change=Change(look=name, settings=settings)),))
        look = SavedLook(name=original(name, request.text), plan=plan)
        return save_look(self._lessons, look, request.home, self._follow)

    def _call(self, words: list[str], request: Request) -> Answer | None:
        """Unless a "the" marks where the new name starts, the longest known name is taken for the old one."""
        cuts = [cut for cut in range(len(words) - 1, 0, -1) if words[cut - 1] not in SKILLS.before_a_name]
        cuts = [cut for cut in cuts if not is_filler(words[cut - 1])]
        cuts = [cut for cut in cuts if words[cut] in SKILLS.opens_a_name] or cuts

        def ends_weakly(cut: int) -> bool:  # the "big" of "Big Bertha" is no ceiling light
            return any(m.weak for m in Parsed.of(" ".join(words[:cut]), request.parsed.situation).mentions[1:])

        for cut in sorted(cuts[: MAX_NAME_WORDS + 2], key=ends_weakly):
            if target := request.find_target(" ".join(words[:cut])):
                return self.name(SKILLS.rewrite("taught_name", " ".join(words[cut:])), target, request)
        return None

    def name(self, name: str, target: Target | None, request: Request) -> Answer | None:
        if not target or target.everywhere or not name or len(name.split()) > MAX_NAME_WORDS:
            return None
        return teach_name(self._lessons, original(name, request.text), target, request.home)

    def _forget(self, said: str) -> Answer | None:
        names = (said, SKILLS.rewrite("forgotten_name", said))
        if look := find(self._lessons.looks, names):
            return unlearn(self._lessons.looks, *look)
        name = find(self._lessons.names, names)
        return name and unlearn(self._lessons.names, *name)


def _rename(table: Table[Lesson], slots: dict[str, str], request: Request) -> Answer | None:
    if not (found := find(table, [slots["old"]])) or len(slots["name"].split()) > MAX_NAME_WORDS:
        return None
    (lesson_id, lesson), name = found, original(slots["name"], request.text)
    if find(table, [slots["name"]]):
        raise RefusalError(sentence(f"{name} is taken. Tell me to forget it first"))
    require_free(name, request.home)
    renamed = lesson.model_copy(update={"name": name})
    if isinstance(renamed, SavedLook):
        steps = (
            Step(target=s.target, change=s.change.model_copy(update={"look": slots["name"]}))
            for s in renamed.plan.steps
        )
        renamed.plan = Plan(steps=tuple(steps))
    table.put(lesson_id, renamed)
    return taught(sentence(f"{lesson.name} is now called {name}"), lambda: table.put(*found))


def _listing(noun: str, items: list[str]) -> Answer:
    if not items:
        return Answer(Outcome.ANSWERED, f"You have no saved {noun}s.")
    opening = f"You have {len(items)} saved {noun}{'s' * (len(items) > 1)}:"
    return read_out(opening, items, NAMES_AT_A_TIME, lambda some: f"{listed(some)}.")
