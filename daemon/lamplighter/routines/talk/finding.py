"""Finds which routines some words mean: "the rain routine", "my wake-up", "the one at seven"."""

from __future__ import annotations

from lamplighter.dialogue.skill import Request
from lamplighter.language.phrases import ROUTINES
from lamplighter.routines import wording
from lamplighter.routines.book import RoutineBook
from lamplighter.routines.model import Routine
from lamplighter.routines.parse.phrases import find, rewrite, tidy

SHORTEST_PREFIX = 4


def search_words(words: str) -> list[str]:
    return rewrite("search", words).split()


def matching(book: RoutineBook, words: str, among: dict[int, Routine], request: Request) -> list[int]:
    """Every telling word must fit, so that a routine that does not exist is never mistaken for one that does."""
    if numbered := find("numbered", words):
        return [i for i in among if str(i) == numbered.slots["number"]]
    wanted = search_words(words)
    by_its_words = [i for i, routine in among.items() if not _unfitting(wanted, _words_for(book, routine))]
    return by_its_words or [i for i, r in among.items() if not _unfitting(wanted, _loosely(book, r, request))]


def nearest(book: RoutineBook, words: str, among: dict[int, Routine], request: Request) -> list[int]:
    """Those that fit the most words, if any fits one."""
    wanted = search_words(words)
    misses = {i: len(_unfitting(wanted, _loosely(book, routine, request))) for i, routine in among.items()}
    return [i for i, count in misses.items() if count == min(misses.values()) < len(wanted)]


def _loosely(book: RoutineBook, routine: Routine, request: Request) -> set[str]:
    """With any other name for what it moves: "the lounge routine" may move one lamp of the living room."""
    moved = {device.id for target in routine.targets for device in target.select(request.home)}
    names = (mention.handle for mention in request.parsed.mentions if mention.device_ids & moved)
    return _words_for(book, routine) | {word for name in names for word in search_words(tidy(name))}


def _unfitting(wanted: list[str], known: set[str]) -> list[str]:
    return [word for word in wanted if not any(fits(word, own) for own in known)]


def fits(word: str, own: str) -> bool:
    shorter, longer = sorted((word.removesuffix("'s"), own.removesuffix("'s")), key=len)
    return shorter == longer or (len(shorter) >= SHORTEST_PREFIX and shorter.isalpha() and longer.startswith(shorter))


def _words_for(book: RoutineBook, routine: Routine) -> set[str]:
    trigger = routine.trigger
    known = {*search_words(tidy(wording.describe(routine, book.almanac))), routine.trigger_name, routine.kind}
    known |= set(ROUTINES.sections["also_called"].get(trigger.kind, ()))
    known |= {"wake"} if routine.kind == "alarm" else set()
    if run := book.almanac.next_run(routine.model_copy(update={"paused": False})):
        at = book.almanac.local(run)
        known |= {f"{at:%H:%M}", f"{at.hour}:{at:%M}", f"{at:%M}", str(at.hour % 12 or 12)}
        known |= {"morning"} if 3 <= at.hour < 12 else {"afternoon"} if 12 <= at.hour < 16 else {"evening", "night"}
        known |= {"bedtime"} if at.hour >= 21 or at.hour < 3 else set()
    return known
