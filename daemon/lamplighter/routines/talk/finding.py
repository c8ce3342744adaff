"""Finds which routines some words mean: "the rain routine", "my wake-up", "the one at seven"."""

from __future__ import annotations

from lamplighter.routines import wording
from lamplighter.routines.book import RoutineBook
from lamplighter.routines.model import Daily, Once, Routine, Sun
from lamplighter.routines.parse.phrases import find, rewrite, tidy

SHORTEST_PREFIX = 4


def search_words(words: str) -> list[str]:
    return rewrite("search", words).split()


def matching(book: RoutineBook, words: str, among: dict[int, Routine]) -> list[int]:
    """Every telling word must fit, so that a routine that does not exist is never mistaken for one that does."""
    wanted = search_words(words)
    described = {routine_id: _words_for(book, routine) for routine_id, routine in among.items()}
    if numbered := find("numbered", words):
        return [i for i in among if str(i) == numbered.slots["number"]]
    return [i for i, known in described.items() if all(any(_fits(word, own) for own in known) for word in wanted)]


def _fits(word: str, own: str) -> bool:
    shorter, longer = sorted((word.removesuffix("'s"), own.removesuffix("'s")), key=len)
    return shorter == longer or (len(shorter) >= SHORTEST_PREFIX and shorter.isalpha() and longer.startswith(shorter))


def _words_for(book: RoutineBook, routine: Routine) -> set[str]:
    trigger = routine.trigger
    known = {*search_words(tidy(wording.describe(routine, book.almanac))), routine.trigger_name}
    if isinstance(trigger, Once):
        known |= {"timer", "timers", "sleep"}
    if isinstance(trigger, Once | Daily | Sun) and (run := book.almanac.next_run(routine)):
        at = book.almanac.local(run)
        known |= {f"{at:%H:%M}", f"{at.hour}:{at:%M}", f"{at:%M}", str(at.hour % 12 or 12)}
        known |= {"morning"} if 3 <= at.hour < 12 else {"afternoon"} if 12 <= at.hour < 16 else {"evening", "night"}
        known |= {"bedtime"} if at.hour >= 21 or at.hour < 3 else set()
    return known
