"""The owner's own phrases: "when I say bedtime, …". A greeting becomes one when its offer is taken up."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from lamplighter.dialogue.skill import Answer, Request, Skill, readings
from lamplighter.language.english import reply
from lamplighter.language.phrases import ROUTINES, Found
from lamplighter.routines.book import RoutineBook
from lamplighter.routines.manage import keep, run_now
from lamplighter.routines.model import Phrase, Routine
from lamplighter.routines.parse.action import action_of, plain
from lamplighter.routines.parse.draft import Draft, IncompleteError, UnusableError
from lamplighter.routines.parse.phrases import as_said, find, find_all, has, rewrite, tidy
from lamplighter.routines.talk import telling
from lamplighter.routines.talk.managing import Manager
from lamplighter.routines.talk.orders import Order
from lamplighter.turn import Outcome
from lamplighter.understanding.grammar.tokens import Role
from lamplighter.understanding.meaning import Act, Question, Undo
from lamplighter.understanding.parsed import Parsed
from lamplighter.understanding.situation import Context

MAX_WORDS = 8
ORDERS = ("forgets_a_phrase", "asks_of_a_phrase", "adds_to_a_phrase", "changes_a_phrase")


class PhraseSkill:
    def __init__(self, book: RoutineBook, others: Sequence[Skill]) -> None:
        """What one of the `others` claims cannot be kept as a plan, and is asked afresh each time."""
        self._book, self._others, self._manager = book, others, Manager(book)

    def claims(self, parsed: Parsed) -> bool:
        text = tidy(parsed.text)
        return bool(self._meant(text) or _greeting(text) or self._order(text) or has("defines_a_phrase", text))

    def answer(self, request: Request) -> Answer | None:
        text = tidy(request.text)
        if phrase_id := self._meant(text):
            return self._run(phrase_id, request)
        if greeting := _greeting(text):
            return self._offer(greeting, request)
        if order := self._order(text):
            return self._obey(*order, request)
        found = find("defines_a_phrase", text)
        assert found is not None
        phrase, action = _halves(found, request)
        if has("question", text) or (has("only_renames", action) and request.find_target(_action_words(action))):
            return None
        return self.define(as_said(phrase, request.text), Draft(as_said(_action_words(action), request.text)), request)

    def _meant(self, text: str) -> int | None:
        """Its very words, or else another form of the same greeting."""
        phrases = {
            i: tidy(r.trigger.words) for i, r in self._book.routines.all().items() if isinstance(r.trigger, Phrase)
        }
        for key in (str, _bare, _greeting) if phrases else ():
            if found := [i for i, words in phrases.items() if key(text) and key(words) == key(text)]:
                return found[-1]
        return None

    def _run(self, phrase_id: int, request: Request) -> Answer:
        routine = self._book.get(phrase_id)
        if routine.paused:
            return Answer(Outcome.DECLINED, reply("phrase_paused"))
        if not (routine.plan.steps or routine.request):
            return Answer(Outcome.ANSWERED, _offer_for(_greeting(tidy(request.text)) or "night")[1])
        return run_now(self._book, phrase_id, request.ask)

    def _order(self, text: str) -> tuple[str, Found, int] | None:
        orders = ((kind, found) for kind in ORDERS for found in find_all(kind, text))
        return next(((kind, found, i) for kind, found in orders if (i := self._meant(found.slots["phrase"]))), None)

    def _obey(self, kind: str, found: Found, phrase_id: int, request: Request) -> Answer:
        routine, new = self._book.get(phrase_id), found.slots.get("new", "")
        assert isinstance(routine.trigger, Phrase)
        if kind == "asks_of_a_phrase":
            return self._manager.followed(telling.listing(self._book, {phrase_id: routine}))
        if kind == "forgets_a_phrase":
            return self._manager.carry_out(Order("delete"), [phrase_id], request)
        if kind == "adds_to_a_phrase" or has("additionally", new):
            return self._manager.carry_out(Order("add", new=new), [phrase_id], request)
        return self.define(routine.trigger.words, Draft(plain(new)), request)

    def define(self, words: str, draft: Draft, request: Request) -> Answer:
        if not 0 < len(words.split()) <= MAX_WORDS or has("reserved", tidy(words)):
            raise UnusableError(reply("bad_phrase", MAX_WORDS))
        routine = Routine(trigger=Phrase(words=words), armed_at=self._book.almanac.clock.now())
        parsed, notes = Parsed.of(draft.text, request.parsed.situation), ""
        if isinstance(parsed.plain, Question | Undo) or any(skill.claims(parsed) for skill in self._others):
            routine = routine.model_copy(update={"request": draft.text, "action": reply("as_if_said", draft.text)})
        else:
            try:
                action = action_of(plain(tidy(draft.text)), request, draft)
            except IncompleteError as missing:
                return Answer(Outcome.CLARIFY, str(missing), resume=partial(self._resume, words, draft, missing))
            routine = routine.model_copy(update={"plan": action.plan, "action": action.words})
            notes = "".join(f" {note.reply}" for note in action.left_out)
        return self._keep(routine, notes)

    def _resume(self, words: str, draft: Draft, missing: IncompleteError, request: Request) -> Answer | None:
        if has("dropping_it", tidy(request.text)):
            return Answer(Outcome.ANSWERED, reply("okay"))
        completed = missing.complete(draft, request) if draft.text else Draft(request.text)
        return self.define(words, completed, request) if completed else None

    def _keep(self, routine: Routine, notes: str = "") -> Answer:
        assert isinstance(routine.trigger, Phrase)
        said = _bare(tidy(routine.trigger.words))
        stored = self._book.routines.all().items()
        earlier = [i for i, r in stored if isinstance(r.trigger, Phrase) and (_bare(tidy(r.trigger.words)) == said)]
        answer = keep(self._book, [routine], replaced=earlier)
        return self._manager.followed(replace(answer, reply=answer.reply + notes), is_new=True)

    def _offer(self, greeting: str, asked: Request) -> Answer:
        words, greets, wish = _offer_for(greeting)
        meaning = asked.interpret(wish).meaning
        if not isinstance(meaning, Act):
            return Answer(Outcome.ANSWERED, greets)
        action = action_of(wish, asked, Draft(wish, plan=meaning.plan))

        def settle(request: Request) -> Answer | None:
            routine = Routine(trigger=Phrase(words=words), armed_at=self._book.almanac.clock.now())
            match readings(("go_on", "enough"), request.parsed):
                case [("go_on", _), *_]:
                    kept = self._keep(routine.model_copy(update={"plan": action.plan, "action": action.words}))
                    done = run_now(self._book, kept.routines[0], request.ask)
                    return replace(kept, reply=f"{done.reply} {reply('from_now_on', words)}", result=done.result)
                case [_, *_]:
                    kept = self._keep(routine.model_copy(update={"action": reply("only_answer")}))
                    return Answer(Outcome.ANSWERED, reply("offer_declined", words), undo=kept.undo)
            return None

        return Answer(Outcome.CLARIFY, reply("offer", greets, action.words), resume=settle)


def _offer_for(greeting: str) -> list[str]:
    return list(ROUTINES.sections["offers"][greeting])


def _bare(text: str) -> str:
    return rewrite("around_a_phrase", rewrite("around_a_phrase", text))


def _greeting(text: str) -> str:
    found = find("greeting", _bare(text)) or find("greeting", rewrite("around_a_greeting", _bare(text)))
    return found.slots["greeting"] if found else ""


def _action_words(action: str) -> str:
    return rewrite("before_an_action", action)


def _halves(found: Found, request: Request) -> tuple[str, str]:
    """A pause is seldom heard, so without one the phrase ends where an order begins."""
    if "both" not in found.slots:
        return found.slots["phrase"], found.slots["action"]
    words = found.slots["both"].strip(", ").split()
    cuts = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(1, min(len(words), MAX_WORDS + 1))]

    def is_plain(action: str) -> bool:
        parsed = Parsed.of(action, replace(request.parsed.situation, context=Context()))
        return isinstance(parsed.plain, Act) and not parsed.strange and parsed.tokens[0].role in (Role.NAME, Role.PLACE)

    for opens in (lambda action: action.startswith(","), partial(has, "an_action_opens"), is_plain):
        if halves := next((cut for cut in cuts if opens(cut[1])), None):
            return halves
    return " ".join(words), ""
