"""Stores new routines, and reads them back."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from lamplighter.dialogue.skill import Answer
from lamplighter.home.naming import sentence
from lamplighter.routines import wording
from lamplighter.routines.book import RoutineBook
from lamplighter.routines.model import Routine, needs_forecast
from lamplighter.turn import NewRoutine, Outcome

NEEDS_INTERNET = "This needs the internet: I'll ask Open-Meteo for the weather near you."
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

    reply = sentence(", and ".join(wording.promise(routine, book.almanac) for routine in routines))
    is_first_weather = _any_weather(routines) and not _any_weather(stored.values())
    return Answer(
        Outcome.ROUTINE,
        f"{reply} {NEEDS_INTERNET}" if is_first_weather else reply,
        understood="; ".join(book.describe(routine) for routine in routines),
        routine=NewRoutine(id=entry.id, trigger=entry.trigger, next_run=entry.next_run),
        undo=undo,
        routines=tuple(ids),
    )


def _same(one: Routine, other: Routine) -> bool:
    return one.model_dump(exclude=PROGRESS) == other.model_dump(exclude=PROGRESS)


def _any_weather(routines: Iterable[Routine]) -> bool:
    return any(needs_forecast(trigger) for routine in routines for trigger in routine.watched)
