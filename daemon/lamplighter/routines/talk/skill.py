"""Decides whether some words are about routines at all, and hands them to whatever makes or manages one."""

from __future__ import annotations

from lamplighter.dialogue.skill import Answer, Request
from lamplighter.routines.book import RoutineBook
from lamplighter.routines.parse.action import NOT_OURS, plain
from lamplighter.routines.parse.clauses import Sentence, cut, cut_times, is_told
from lamplighter.routines.parse.draft import Draft
from lamplighter.routines.parse.phrases import CUT, has, tidy
from lamplighter.routines.talk.making import Maker
from lamplighter.routines.talk.managing import Manager
from lamplighter.routines.talk.orders import Order, order_in
from lamplighter.turn import Outcome
from lamplighter.understanding.grammar.commands import parse_command
from lamplighter.understanding.grammar.tokens import Role, Token
from lamplighter.understanding.looks import library
from lamplighter.understanding.meaning import Act
from lamplighter.understanding.parsed import Parsed
from lamplighter.understanding.wishes import Amount


class RoutineSkill:
    def __init__(self, book: RoutineBook) -> None:
        self._manager = Manager(book)
        self._maker = Maker(book, self._manager)

    def claims(self, parsed: Parsed) -> bool:
        words = tidy(parsed.text)
        if _order_in(parsed) or (parsed.situation.context.routines and has("manage_that", words)):
            return True
        return not _is_plainly_for_now(parsed) and _asks_for_a_routine(cut(words))

    def answer(self, request: Request) -> Answer | None:
        words = tidy(request.text)
        if order := _order_in(request.parsed):
            return self._manager.obey(order, request)
        if has("manage_that", words):
            return self._manager.follow_up(request.context.routines, request)
        if _is_only_talk(cut(words)):
            return Answer(Outcome.DECLINED, NOT_OURS)
        return self._maker.make(Draft(words), request)


def _order_in(parsed: Parsed) -> Order | None:
    """With no word for a routine, only one that was just spoken of can be meant: "call it evening", "the left one"."""
    order = order_in(words := tidy(parsed.text))
    points = order and has("only_points", order.about) and not cut_times(words).all("period")
    return None if points and not parsed.situation.context.routines else order


def _is_plainly_for_now(parsed: Parsed) -> bool:
    """The phrase grammar has used every word, and none could as well be a time: "the lamp on at 10", a Sunset scene."""
    if parsed.strange or not isinstance(parsed.plain, Act):
        return False
    if any(token.role is Role.LOOK or (token.mention and token.mention.weak) for token in parsed.tokens):
        return False
    numbers = {token.sense for token in parsed.tokens if _may_be_a_time(token)}
    return all(len(c.main_wishes) == 1 for c in parse_command(parsed.tokens) or () if numbers & c.main_wishes)


def _may_be_a_time(token: Token) -> bool:
    return (
        token.said.isdigit()
        and isinstance(token.sense, Amount)
        and not (token.sense.is_goal and token.sense.value > 24)
    )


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
        # "Like the sky when it dances" is all one picture, but "like a sunset" is whole before any "when".
        pictured = has("simile", unknown.before) and not unknown.before.strip(" ,").endswith(tuple(library()))
        return not (is_told(unknown) or pictured) or has("leads_to_a_request", unknown.after)
    if sentence.has_trigger or sentence.all("arriving", "bound", "ending") or has("waking", text):
        return bool(sentence.clauses)
    words = plain(sentence.rest)
    if sentence.has_loose_length and any(has(sign, words) for sign in ("commanding", "switching", "about_light")):
        return True
    if _is_for_tonight(sentence, words):
        return False
    if not any(has(sign, words) for sign in ("commanding", "switching", "about_light")):
        # "Reading for an hour" is a mood for now.
        return any(has("repeating", clause.words) for clause in sentence.clauses) or _starts_with_a_name(sentence)
    # "Turn the porch on tomorrow" lacks a time, but "something cozy for the evening" does not.
    return any(clause.kind == "duration" or not has("for_now", clause.words) for clause in sentence.clauses)


def _is_for_tonight(sentence: Sentence, words: str) -> bool:
    """ "A faint glow overnight" and "enough light to find my way at night" start now."""
    if len(sentence.clauses) != 1 or not has("by_night", said := sentence.clauses[0].words):
        return False
    if has("overnight", said):
        return not has("switching_off", words)
    return not has("commanding", words) and not has("switching", words)


def _starts_with_a_name(sentence: Sentence) -> bool:
    """ "Kitchen red for ten minutes"."""
    return bool(sentence.all("duration")) and not has("an_activity", sentence.rest)


def _is_only_talk(sentence: Sentence) -> bool:
    """ "I'm going to bed at eleven" must not darken the room now."""
    told = [clause for clause in sentence.clauses if clause.told]
    if not told or len(told) < len(sentence.clauses) or has("waking", sentence.text) or has("then", sentence.text):
        return False
    if any(has("commanding", plain(part)) for part in sentence.rest.split(CUT)) or has("about_light", sentence.rest):
        return False
    return any(c.kind in ("clock", "delay", "arriving") and not has("any_moment_now", c.words) for c in told)
