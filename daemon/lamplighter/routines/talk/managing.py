"""Lists, changes, pauses, resumes, skips, runs and deletes routines by voice."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from lamplighter.dialogue.skill import Answer, Request
from lamplighter.routines import wording
from lamplighter.routines.book import RoutineBook
from lamplighter.routines.model import Daily, Routine, Sun
from lamplighter.routines.parse.clauses import cut
from lamplighter.routines.parse.draft import IncompleteError, UnusableError
from lamplighter.routines.parse.phrases import find, has, rewrite, tidy
from lamplighter.routines.parse.times import days_in
from lamplighter.routines.run.firing import run_by_hand
from lamplighter.routines.talk.changing import changed, is_about_time
from lamplighter.routines.talk.finding import matching, search_words
from lamplighter.turn import Outcome

MOST_READ_ALOUD = 5
ORDINALS = ["first", "second", "third", "fourth"]
DONE = {"delete": "Deleted", "pause": "Paused", "resume": "Resumed"}


@dataclass(frozen=True)
class Order:
    verb: str  # "why", "list", "show", "change", or a key of the `manage` list
    about: str = ""
    new: str = ""


def order_in(text: str) -> Order | None:
    if found := find("why", text):
        return Order("why", found.slots.get("about", ""))
    if has("not_about_routines", text) or (has("new_routine", text) and not has("question", text)):
        return None
    if has("list", text) and has("question", text):
        return Order("list")
    if found := find("manage", text):
        verb = found.slots["manage"]
        return Order("skip" if verb in ("pause", "delete") and has("for_one_day", text) else verb, found.slots["about"])
    if has("list", text):
        return Order("list")
    if found := find("change", text):
        return Order("change", found.slots["about"], found.slots.get("new", ""))
    if found := find("show", text) or (find("what_happens", text) if cut(text).has_trigger else None):
        return Order("show", found.slots["about"])
    if has("refusing", text) and (_names_a_time(text) or has("wake_word", text)):
        # "Don't wake me tomorrow", "stop turning the porch on at sunset"
        return Order("skip" if has("one_day", text) else "delete", rewrite("refusal", text))
    return None


def _names_a_time(text: str) -> bool:
    """ "No more blue light tonight" and "don't leave him in the dark" are for now."""
    sentence = cut(text)
    if has("enough", text):
        return sentence.has_trigger
    return any(not has("in_the_dark", clause.words) for clause in sentence.clauses)


class Manager:
    def __init__(self, book: RoutineBook) -> None:
        self._book = book

    def obey(self, order: Order, request: Request) -> Answer | None:
        if order.verb == "why":
            if order.about and not (request.find_target(order.about) or has("about_light", order.about)):
                return None  # "why is the sky blue"
            return Answer(Outcome.ANSWERED, self._book.explain_last_change())
        routines = self._book.routines.all()
        about = rewrite("without_days", order.about) if order.verb == "skip" else order.about
        ids = matching(self._book, about, routines)
        if order.verb in ("list", "show"):
            return self._listing(ids, routines, of_all=not search_words(about))
        if not ids:
            if order.verb == "run":  # "start my bedtime routine" may be a look
                return None
            return Answer(Outcome.DECLINED, "I have no routine like that." if routines else "You have no routines.")
        if order.verb in DONE and has("everything", about):
            return self._carry_out(order, ids, request)
        if order.verb in ("pause", "resume"):
            ids = [i for i in ids if routines[i].paused == (order.verb == "resume")] or ids
        if has("that_routine", about) and not search_words(about):
            ids = ids[-1:]
        if order.verb == "skip" and not search_words(about):
            runs = [
                (run, i) for i in ids if not routines[i].paused and (run := self._book.almanac.next_run(routines[i]))
            ]
            ids = [min(runs)[1]] if runs and has("next", order.about) else [i for _, i in runs] or ids
        return self._carry_out(order, ids, request) if len(ids) == 1 else self._ask_which(order, ids, routines)

    def follow_up(self, routine_id: int, request: Request, *, is_new: bool = False) -> Answer | None:
        """What is said straight after a routine was made or mentioned: "pause it", "no, make that seven"."""
        text = tidy(request.text)
        if routine_id not in self._book.routines.all():
            return None
        if found := find("manage_that", text):
            verb = found.slots["manage"]
            unclear = (has("undoing", text) and not (is_new and verb == "delete")) or (
                verb == "run" and not has("running", text)
            )
            return None if unclear else self._carry_out(Order(verb), [routine_id], request)
        order = order_in(text)
        if order and order.verb not in ("why", "list", "show") and not search_words(order.about):
            return None if has("everything", order.about) else self._carry_out(order, [routine_id], request)
        for kind in () if order else ("correction", "time_correction"):
            if found := find(kind, text):
                new = found.slots["new"]
                if is_about_time(self._book.get(routine_id), new) or (
                    kind == "correction" and has("replacing", text) and not cut(new).clauses
                ):
                    return self._carry_out(Order("change", new=new), [routine_id], request)
        return None

    def _listing(self, ids: list[int], routines: dict[int, Routine], *, of_all: bool) -> Answer:
        if not ids:
            return Answer(Outcome.ANSWERED, "You have no routines." if of_all else "You have no routine like that.")
        said = [
            f"{self._book.describe(routines[i])}{' (paused)' if routines[i].paused else ''}."
            for i in ids[:MOST_READ_ALOUD]
        ]
        if len(ids) > MOST_READ_ALOUD:
            said.append(f"And {len(ids) - MOST_READ_ALOUD} more, which are on the web page.")
        if of_all:
            said.insert(0, f"You have {len(ids)} routine{'s' * (len(ids) > 1)}.")
        return Answer(
            Outcome.ANSWERED, " ".join(said), resume=partial(self.follow_up, ids[0]) if len(ids) == 1 else None
        )

    def _ask_which(self, order: Order, ids: list[int], routines: dict[int, Routine]) -> Answer:
        def chosen(request: Request) -> Answer | None:
            words = rewrite("answer", tidy(request.text))
            if has("never_mind", words):
                return Answer(Outcome.ANSWERED, "Okay, I've left them as they are.")
            if has("all_of_them", words) and order.verb in DONE:
                return self._carry_out(order, ids, request)
            places = dict(zip(ORDINALS, ids, strict=False)) | {"last": ids[-1]}
            found = [places[words]] if words in places else []
            if not found and search_words(words) and not has("commanding", words):
                found = matching(self._book, words, {i: routines[i] for i in ids})
            if len(found) > 1:
                return self._ask_which(order, found, routines)
            return self._carry_out(order, found, request) if found else None

        choices = " Or: ".join(f"{self._book.describe(routines[i])}?" for i in ids[:3])
        return Answer(
            Outcome.CLARIFY,
            f"Which one? {choices}" if len(ids) <= 3 else f"Which of the {len(ids)} routines?",
            resume=chosen,
        )

    def _carry_out(self, order: Order, ids: list[int], request: Request) -> Answer:
        book = self._book
        before = {routine_id: book.get(routine_id) for routine_id in ids}
        if order.verb == "run":
            turn, result = run_by_hand(book, ids[0])
            return Answer(turn.outcome, turn.reply, understood=turn.text, result=result)
        try:
            reply = (
                self._change(ids[0], order.new, request) if order.verb == "change" else self._apply(order, ids, request)
            )
        except UnusableError as error:
            return Answer(Outcome.DECLINED, str(error), resume=partial(self.follow_up, ids[0]))
        except IncompleteError as missing:
            return Answer(Outcome.CLARIFY, str(missing), resume=partial(self._change_to_answer, ids[0]))

        def undo() -> str:
            with book.store.transaction():
                for routine_id, routine in before.items():
                    book.routines.put(routine_id, routine.model_copy(update={"armed_at": book.almanac.clock.now()}))
            return "That routine is back as it was." if len(ids) == 1 else "Those routines are back as they were."

        return Answer(
            Outcome.ROUTINE,
            reply,
            understood=reply,
            undo=undo,
            resume=partial(self.follow_up, ids[0]) if len(ids) == 1 else None,
        )

    def _change_to_answer(self, routine_id: int, request: Request) -> Answer | None:
        text = tidy(request.text)
        if has("never_mind", text) or has("question", text):
            return None
        return self._carry_out(Order("change", new=text), [routine_id], request)

    def _change(self, routine_id: int, words: str, request: Request) -> str:
        if not words:
            raise IncompleteError("What should I change it to?", lambda draft, _: draft)
        book = self._book
        routine = changed(book.get(routine_id), words, request, book.almanac)
        book.routines.put(routine_id, routine)
        return f"Changed: {wording.promise(routine, book.almanac)}."

    def _apply(self, order: Order, ids: list[int], request: Request) -> str:
        book = self._book
        if order.verb == "skip":
            return self._skip(ids[0], tidy(request.text))
        with book.store.transaction():
            entries = [{"delete": book.delete, "pause": book.pause, "resume": book.resume}[order.verb](i) for i in ids]
        return (
            f"{DONE[order.verb]}: {entries[0].description}."
            if len(ids) == 1
            else f"{DONE[order.verb]} {len(ids)} routines."
        )

    def _skip(self, routine_id: int, text: str) -> str:
        book, almanac = self._book, self._book.almanac
        routine = book.get(routine_id)
        run = almanac.next_run(routine)
        day = days_in(cut(rewrite("possessive_days", text)).all("days"), almanac.local().date()).date
        if day and isinstance(routine.trigger, Daily | Sun):
            allowed = day.weekday() in (routine.conditions.days or range(7))
            run = almanac.on(day, routine.trigger) if allowed else None
            if run is None or run < almanac.clock.now():
                raise UnusableError("That routine has no run left on that day.")
        book.skip(routine_id, run)
        which = f"run {wording.instant(run, almanac)}" if run else "next run"
        return f"I'll skip the {which}: {routine.action}."
