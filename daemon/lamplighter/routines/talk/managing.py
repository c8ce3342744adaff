"""Chooses the routines that an order is about, asks where that is unclear, and follows the talk that comes after."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from lamplighter.dialogue.skill import Answer, Request
from lamplighter.routines import wording
from lamplighter.routines.book import RoutineBook, RoutineError
from lamplighter.routines.manage import DONE, run_now
from lamplighter.routines.model import Routine
from lamplighter.routines.parse.clauses import cut
from lamplighter.routines.parse.draft import IncompleteError, UnusableError
from lamplighter.routines.parse.phrases import find, has, rewrite, tidy
from lamplighter.routines.talk import doing, telling
from lamplighter.routines.talk.changing import is_about_time, only_switches_off
from lamplighter.routines.talk.finding import matching, nearest, search_words
from lamplighter.routines.talk.orders import Order, order_in
from lamplighter.turn import Outcome

ORDINALS = ["first", "second", "third", "fourth"]
MOST_OFFERED = 3
FOR_SEVERAL = (*DONE, "skip")


class Manager:
    def __init__(self, book: RoutineBook) -> None:
        self._book = book

    def obey(self, order: Order, request: Request) -> Answer | None:
        book = self._book
        book.follow_names(request.home)
        if order.verb == "agenda":
            return self.followed(telling.agenda(book, tidy(request.text)))
        routines = book.routines.all()
        about = rewrite("without_days", order.about) if order.verb == "skip" else order.about
        ids = matching(book, about, routines, request)
        if not ids:
            may_be_a_lamp = order.verb == "run" or has("only_points", about)  # "start my bedtime routine" may be a look
            return None if may_be_a_lamp else self._without_a_match(order, about, routines, request)
        if order.verb in ("list", "show"):
            ids = self._discussed(ids, request) if has("that_routine", about) else ids
            opening = "" if order.verb == "show" else f"You have {len(ids)} {about or 'routine'}{'s' * (len(ids) > 1)}."
            return self.followed(telling.listing(book, {i: routines[i] for i in ids}, opening))
        if order.verb in FOR_SEVERAL and has("everything", about):
            return self._to_all(order, [i for i in ids if search_words(about) or _is_automatic(routines[i])], request)
        ids = self._likeliest(order, about, {i: routines[i] for i in ids}, request)
        together = order.verb in FOR_SEVERAL and set(ids) == set(request.context.routines) and len(ids) == 2
        if len(ids) == 1 or (together and not search_words(about) and order.verb != "skip"):
            return self.carry_out(order, ids, request)
        return (
            self.ask_which(order, ids, request) if ids else Answer(Outcome.ANSWERED, "Nothing is set to happen then.")
        )

    def followed(self, answer: Answer, *, is_new: bool = False) -> Answer:
        """Lets the next request correct, or build on, the routines that the answer speaks of."""
        if answer.resume or not answer.routines:
            return answer
        return replace(answer, resume=partial(self.follow_up, answer.routines, is_new=is_new))

    def follow_up(self, discussed: Sequence[int], request: Request, *, is_new: bool = False) -> Answer | None:
        """What is said straight after a routine was made or mentioned: "pause it", "no, make that seven"."""
        text, routines = tidy(request.text), self._book.routines.all()
        if not (ids := [i for i in discussed if i in routines]):
            return None
        if found := find("manage_that", text):
            verb, rings = found.slots["manage"], bool(routines[ids[-1]].bell)
            is_about_lights = has("undoing", text) and not rings and not (is_new and verb == "delete")
            if is_about_lights or (verb == "run" and not has("running", text)):
                return None
            meant = Order("delete" if rings and has("undoing", text) and verb == "pause" else verb)
            return (
                self.carry_out(meant, ids, request) if len(ids) == 1 or is_new else self.ask_which(meant, ids, request)
            )
        chosen = self._by_its_time(ids, routines, text)[-1]
        order = order_in(text)
        renaming = order if order and order.verb == "rename" and has("only_points", order.about) else None
        correction = renaming if order else _correction(routines[chosen], text, request)  # "call it…" saves no look
        return self.carry_out(correction, [chosen], request) if correction else None

    def carry_out(self, order: Order, ids: Sequence[int], request: Request) -> Answer:
        try:
            if order.verb == "run":
                return run_now(self._book, ids[0], request.ask)
            return self.followed(doing.carry_out(self._book, order, ids, request))
        except (UnusableError, RoutineError) as error:
            return self.followed(Answer(Outcome.DECLINED, str(error), routines=tuple(ids)))
        except IncompleteError as missing:
            return Answer(Outcome.CLARIFY, str(missing), resume=partial(self._with_answer, order, ids))

    def ask_which(self, order: Order, ids: Sequence[int], asked: Request) -> Answer:
        routines = {i: self._book.get(i) for i in ids}

        def chosen(request: Request) -> Answer | None:
            words = rewrite("answer", tidy(request.text))
            if has("never_mind", words):
                return Answer(Outcome.ANSWERED, "Okay, I've left them as they are.")
            if (has("all_of_them", words) and order.verb in FOR_SEVERAL) or (len(ids) == 1 and has("yes", words)):
                return self.carry_out(order, ids, asked)
            places = dict(zip(ORDINALS, ids, strict=False)) | {"last": ids[-1]}
            found = [places[words]] if words in places else []
            if not found and search_words(words) and not has("commanding", words):
                found = matching(self._book, words, routines, request)
            if len(found) > 1:
                return self.ask_which(order, found, asked)
            return self.carry_out(order, found, asked) if found else None

        choices = " Or: ".join(f"{wording.brief(routine, self._book.almanac)}?" for routine in routines.values())
        question = f"{'Which one?' if len(ids) > 1 else 'Do you mean:'} {choices}"
        return Answer(
            Outcome.CLARIFY, question if len(ids) <= MOST_OFFERED else f"Which of the {len(ids)}?", resume=chosen
        )

    def _without_a_match(self, order: Order, about: str, routines: dict[int, Routine], request: Request) -> Answer:
        is_a_question = order.verb in ("list", "show")
        if near := nearest(self._book, about, routines, request):
            if is_a_question:
                return self.followed(telling.listing(self._book, {i: routines[i] for i in near}, "The nearest I have:"))
            return self.ask_which(order, near, request)
        reply = f'None of your routines mentions "{" ".join(search_words(about))}".'
        if not routines or order.verb == "list":
            reply = f"You have no {about if order.verb == 'list' and about else 'routine'}s."
        return Answer(Outcome.ANSWERED if is_a_question else Outcome.DECLINED, reply)

    def _to_all(self, order: Order, ids: list[int], request: Request) -> Answer:
        book = self._book
        if order.verb == "skip" and (hours := telling.hours_in(book, tidy(request.text))):
            ids = [i for i in ids if telling.runs_within(book, book.get(i), hours)]
        return self.carry_out(order, ids, request) if ids else Answer(Outcome.DECLINED, "You have no such routines.")

    def _likeliest(self, order: Order, about: str, routines: dict[int, Routine], request: Request) -> list[int]:
        book, ids, text = self._book, list(routines), tidy(request.text)
        if order.verb in ("pause", "resume"):
            ids = [i for i in ids if routines[i].paused == (order.verb == "resume")] or ids
        if not search_words(about) or order.verb == "change":
            ids = self._discussed(ids, request) if request.context.routines or has("that_routine", about) else ids
        if order.verb == "change":
            return self._by_its_time(ids, routines, text)
        if order.verb != "skip" or len(ids) == 1:
            return ids
        hours = telling.hours_in(book, text)
        runs = {
            i: telling.runs_within(book, routines[i], hours) if hours else [*islice(book.almanac.runs(routines[i]), 1)]
            for i in ids
        }
        due = sorted((i for i in ids if runs[i]), key=lambda i: runs[i][0])
        return due[:1] if has("next", order.about) else due or ([] if hours else ids)

    @staticmethod
    def _discussed(ids: list[int], request: Request) -> list[int]:
        """ "That routine" is the one just spoken of, or else the newest."""
        return [i for i in ids if i in request.context.routines] or (ids if request.context.routines else ids[-1:])

    @staticmethod
    def _by_its_time(ids: Sequence[int], routines: dict[int, Routine], text: str) -> list[int]:
        """Where one routine switches on and another off, "the off time" tells them apart."""
        if has("off_time", text):
            return [i for i in ids if only_switches_off(routines[i]) or routines[i].span] or list(ids)
        return [i for i in ids if not (has("on_time", text) and only_switches_off(routines[i]))] or list(ids)

    def _with_answer(self, order: Order, ids: Sequence[int], request: Request) -> Answer | None:
        text = tidy(request.text)
        if has("never_mind", text) or has("question", text):
            return None
        return self.carry_out(replace(order, new=text), ids, request)


def _is_automatic(routine: Routine) -> bool:
    """ "All my routines" leaves alarms and phrases alone: someone is counting on those."""
    return routine.kind == "routine" or bool(routine.bell and routine.plan.steps)


def _correction(routine: Routine, text: str, request: Request) -> Order | None:
    for verb, kind in (("drop", "drop_there"), ("add", "add_there")):
        if routine.plan.steps and (found := find(kind, text)) and request.find_target(found.slots["new"]):
            return Order(verb, new=found.slots["new"])
    for kind in ("correction", "time_correction"):
        if found := find(kind, text):
            new = f"{found.slots['new']} {found.slots.get('when', '')}".strip()
            replaces = kind == "correction" and has("replacing", text) and not cut(new).clauses and not routine.bell
            if replaces or (routine.kind != "phrase" and is_about_time(routine, new)):
                return Order("change", new=new)
    return None
