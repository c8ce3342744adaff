"""Decides whether some words are about routines at all, and hands them to whatever makes or manages one."""

from __future__ import annotations

from lamplighter.dialogue.skill import Answer, Request
from lamplighter.routines.action import NOT_OURS, plain
from lamplighter.routines.book import RoutineBook, RoutineError
from lamplighter.routines.clauses import Sentence, cut
from lamplighter.routines.draft import Draft
from lamplighter.routines.making import Maker
from lamplighter.routines.managing import Manager, order_in
from lamplighter.routines.phrases import CUT, has, tidy
from lamplighter.turn import Outcome


class RoutineSkill:
    def __init__(self, book: RoutineBook) -> None:
        self._manager = Manager(book)
        self._maker = Maker(book, self._manager)

    def claims(self, text: str) -> bool:
        words = tidy(text)
        return order_in(words) is not None or _asks_for_a_routine(cut(words))

    def answer(self, request: Request) -> Answer | None:
        words = tidy(request.text)
        try:
            if order := order_in(words):
                return self._manager.obey(order, request)
            if _is_only_talk(cut(words)):
                return Answer(Outcome.DECLINED, NOT_OURS)
            return self._maker.make(Draft(words), request)
        except RoutineError as error:
            return Answer(Outcome.DECLINED, str(error))


def _asks_for_a_routine(sentence: Sentence) -> bool:
    text = sentence.text
    if has("question", text) and not has("suggestion", text):
        return False
    if has("new_routine", text) or has("wake_me", text):
        return True
    if sentence.clauses and all(clause.told for clause in sentence.clauses) and not has("then", text):
        # "I have a call in ten minutes, brighten the study" is for now.
        return has("waking", text) or _is_only_talk(sentence)
    if unknown := sentence.unknown_trigger:
        return not has("narrative", unknown.before.rpartition(",")[2].strip(f" {CUT}")) or not has("about_light", text)
    if sentence.has_trigger or sentence.all("arriving", "bound", "ending") or has("waking", text):
        return bool(sentence.clauses)
    words = plain(sentence.rest)
    if not any(has(sign, words) for sign in ("commanding", "switching", "about_light")):
        # "Reading for an hour" is a mood for now.
        return any(has("repeating", clause.words) for clause in sentence.clauses) or _starts_with_a_name(sentence)
    # "Turn the porch on tomorrow" lacks a time, but "something cozy for the evening" does not.
    return any(clause.kind == "duration" or not has("for_now", clause.words) for clause in sentence.clauses)


def _starts_with_a_name(sentence: Sentence) -> bool:
    """ "Kitchen red for ten minutes"."""
    return bool(sentence.all("duration")) and not has("an_activity", sentence.rest)


def _is_only_talk(sentence: Sentence) -> bool:
    """ "I'm going to bed at eleven" must not darken the room now."""
    told = [clause for clause in sentence.clauses if clause.told]
    if not told or len(told) < len(sentence.clauses) or has("waking", sentence.text) or has("then", sentence.text):
        return False
    asks = has("commanding", plain(sentence.rest.rpartition(CUT)[2])) or has("about_light", sentence.rest)
    return not asks and any(clause.kind in ("clock", "delay", "arriving") for clause in told)
