"""Stores, runs and changes routines that have been chosen already, so that each step can be undone."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress

from lamplighter.dialogue.skill import Answer
from lamplighter.home.naming import sentence
from lamplighter.home.plan import Plan, Step
from lamplighter.language.english import reply
from lamplighter.routines import wording
from lamplighter.routines.book import NoSuchRoutineError, RoutineBook
from lamplighter.routines.model import Routine, needs_forecast
from lamplighter.routines.run.firing import run_unrecorded
from lamplighter.turn import NewRoutine, Outcome

NEEDS_INTERNET = "This needs the internet: I'll ask Open-Meteo for the weather near you."
DONE = {"delete": "Deleted", "pause": "Paused", "resume": "Resumed"}
PROGRESS = {"paused", "paused_at", "paused_until", "armed_at", "settled", "skip_next", "holding", "dawned_for"}
PROGRESS |= {"last_run", "last_reply", "name"}


def keep(book: RoutineBook, routines: Sequence[Routine], replaced: Iterable[int] = ()) -> Answer:
    """One that is there already is resumed, and not stored twice."""
    with book.store.transaction():
        stored = book.routines.all()
        twins = [next((i for i, other in stored.items() if _same(other, routine)), None) for routine in routines]
        gone = {i: stored[i] for i in replaced if i in stored and i not in twins}
        for routine_id in gone:
            book.routines.delete(routine_id)
        ids = [book.resume(twin).id if twin else book.add(r) for twin, r in zip(twins, routines, strict=True)]
        entry = book.show(ids[0])
    added, kind = [routine_id for routine_id in ids if routine_id not in twins], routines[0].kind

    def undo() -> str:
        with book.store.transaction():
            is_there = any(routine_id in book.routines.all() for routine_id in added)
            for routine_id in added:
                book.routines.delete(routine_id)
            for routine_id, routine in gone.items() if is_there else ():
                book.routines.put(routine_id, routine)
        if added and not is_there:
            return f"That {kind} has run, or been deleted, already."
        return f"I've removed that {kind}." if added else f"That {kind} was there already, so I've kept it."

    promise = sentence(", and ".join(wording.promise(routine, book.almanac) for routine in routines))
    is_first_weather = _any_weather(routines) and not _any_weather(stored.values())
    return Answer(
        Outcome.ROUTINE,
        f"{promise} {NEEDS_INTERNET}" if is_first_weather else promise,
        understood="; ".join(book.describe(routine) for routine in routines),
        routine=NewRoutine(id=entry.id, trigger=entry.trigger, next_run=entry.next_run),
        undo=undo,
        routines=tuple(ids),
    )


def run_now(book: RoutineBook, routine_id: int, ask: Callable[[str], Answer]) -> Answer:
    """`ask` answers the words of a phrase that has no plan. Undoing a run also ends what it left pending."""
    routine = book.get(routine_id)
    if routine.request:
        answer = ask(routine.request)
        book.note_run(routine_id, answer.reply)
        return answer
    endings, rings = book.endings.all(), book.rings.sounding()
    turn, result = run_unrecorded(book, routine_id)
    owed = {i for i, e in book.endings.all().items() if e.routine_id == routine_id and e != endings.get(i)}
    rung = {i for i, ring in book.rings.sounding().items() if ring.bell == routine.bell and i not in rings}

    def undo() -> str:
        for ending_id in owed & book.endings.all().keys():
            if earlier := endings.get(ending_id):  # the run only prolonged it
                book.endings.put(ending_id, earlier)
            else:
                book.endings.delete(ending_id)
        if ringing := rung & book.rings.sounding().keys():
            book.rings.stop(*ringing)
        return reply("undo_silenced") if ringing else ""

    return Answer(turn.outcome, turn.reply, understood=turn.text, result=result, undo=undo)


def change_one(book: RoutineBook, verb: str, routine_id: int) -> Answer:
    """`verb` is a key of `DONE`."""

    def change() -> str:
        name = wording.brief(book.get(routine_id), book.almanac)
        getattr(book, verb)(routine_id)
        return sentence(f"{DONE[verb]}: {name}")

    return undoably(book, [routine_id], change)


def users_of_look(book: RoutineBook, name: str) -> dict[int, Routine]:
    """`name` is normalised. A routine holds a copy of the look, and so outlasts it."""
    return {i: r for i, r in book.routines.all().items() if any(step.change.look == name for step in r.plan.steps)}


def follow_look(book: RoutineBook, old: Plan, new: Plan) -> str:
    """Gives the routines that hold a saved look its new colours. Returns what is to be said of them.

    A routine never comes to move a lamp that it did not: each lamp that the new look lacks keeps its old colour.
    """
    was, now = ({i: s for step in plan.steps for i, s in step.change.settings.items()} for plan in (old, new))
    name, followed, left = old.steps[0].change.look or "", 0, 0

    def recoloured(step: Step) -> Step:
        held = step.change.settings if step.change.look == name else {}
        settings = step.change.settings | {i: now[i] for i in held.keys() & was.keys() & now.keys()}
        return Step(target=step.target, change=step.change.model_copy(update={"settings": settings}))

    with book.store.transaction():
        for routine_id, routine in users_of_look(book, name).items():
            if (plan := Plan(steps=tuple(map(recoloured, routine.plan.steps)))) != routine.plan:
                book.amend(routine_id, plan=plan)
                followed += 1
            held = [step.change.settings for step in routine.plan.steps if step.change.look == name]
            left += not all(lamps and lamps.keys() <= now.keys() for lamps in held)
    if left:
        return reply("look_not_followed")
    return reply("look_followed_once" if followed == 1 else "look_followed") if followed else ""


def undoably(book: RoutineBook, ids: Sequence[int], change: Callable[[], str]) -> Answer:
    """One transaction. Undoing it puts back only what it changed, and nothing that has run since."""
    with book.store.transaction():
        before = book.routines.all()
        said = change()
        after = book.routines.all()
    added = [i for i in after if i not in before]

    def undo() -> str:
        with book.store.transaction():
            for routine_id in added:
                book.routines.delete(routine_id)
            restored = [_restore(book, i, before[i], after.get(i)) for i in ids if i in before]
        if not all(restored):
            return "It's too late for that: it has run, or been deleted."
        return "That is back as it was." if len(ids) <= 1 else "Those are back as they were."

    left = tuple(i for i in (*ids, *added) if i in after)
    return Answer(Outcome.ROUTINE, said, understood=said, undo=undo, routines=left)


def _restore(book: RoutineBook, routine_id: int, before: Routine, after: Routine | None) -> bool:
    rearmed = {"armed_at": book.almanac.clock.now()}
    if after is None:
        is_past = before.single and (run := book.almanac.next_run(before)) and run < book.almanac.clock.now()
        if not is_past:
            book.routines.put(routine_id, before.model_copy(update=rearmed))
        return not is_past
    with suppress(NoSuchRoutineError):
        fields = {name: value for name, value in before if value != getattr(after, name)} | rearmed
        if "trigger" in fields or "paused" in fields:
            restored = book.get(routine_id).model_copy(update=fields)
            if (run := book.almanac.next_run(restored)) and run < book.almanac.clock.now():
                return False
        book.amend(routine_id, **fields)
        return True
    return False


def _same(one: Routine, other: Routine) -> bool:
    return one.model_dump(exclude=PROGRESS) == other.model_dump(exclude=PROGRESS)


def _any_weather(routines: Iterable[Routine]) -> bool:
    return any(needs_forecast(trigger) for routine in routines for trigger in routine.watched)
