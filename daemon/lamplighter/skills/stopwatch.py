"""One stopwatch for the home."""

from __future__ import annotations

from pydantic import AwareDatetime, BaseModel

from lamplighter.dialogue.skill import Answer
from lamplighter.routines import wording
from lamplighter.skills.registry import Household, answered, say, skill
from lamplighter.turn import Outcome
from lamplighter.understanding.request import Request


class Stopwatch(BaseModel):
    seconds: float = 0  # counted before `since`
    since: AwareDatetime | None = None  # None while it is stopped


@skill(*(f"{verb} stopwatch" for verb in ("set", "restart", "pause", "resume", "show", "delete")))
def stopwatch(request: Request, household: Household) -> Answer:
    store, now, verb = household.book.store, household.almanac.clock.now(), request.verb
    table = store.table("stopwatch", Stopwatch)
    old = next(iter(table.all().values()), None)
    if old is None and verb not in ("set", "restart"):
        return answered("no_stopwatch")
    seconds = old.seconds + max(0, (now - (old.since or now)).total_seconds()) if old else 0
    if old and (verb == "show" or (verb == "set" and old.since)):
        return answered(
            "stopwatch_at" if old.since else "stopwatch_pause", wording.length(seconds), subject="stopwatch"
        )
    new = {"pause": Stopwatch(seconds=seconds), "resume": Stopwatch(seconds=seconds, since=now), "delete": None}

    def keep(watch: Stopwatch | None) -> str:
        with store.transaction():
            table.clear()
            if watch:
                table.add(watch)
        return say("undone")

    keep(new.get(verb, Stopwatch(since=now)))
    said = say(f"stopwatch_{verb}", wording.length(seconds))
    return Answer(Outcome.ANSWERED, said, understood=said, undo=lambda: keep(old), subject="stopwatch")
