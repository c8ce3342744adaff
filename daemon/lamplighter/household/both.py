"""Two requests in one sentence, of which one is a skill's: "lights off, and set an alarm for seven"."""

from __future__ import annotations

from collections.abc import Sequence

from lamplighter.dialogue.skill import Answer, Request, Skill
from lamplighter.house import Result
from lamplighter.household.bells.reading import wanted_in
from lamplighter.language.english import reply
from lamplighter.routines.parse.clauses import TIMED, cut
from lamplighter.routines.parse.phrases import as_said, find_all, has, tidy
from lamplighter.turn import Outcome
from lamplighter.understanding.meaning import Act, Question
from lamplighter.understanding.parsed import Parsed

MOST_JOINTS = 4
# The first of these that either half has is the outcome of the whole.
OUTCOMES = (Outcome.CLARIFY, Outcome.ROUTINE, Outcome.DONE, Outcome.FAILED, Outcome.ANSWERED, Outcome.DECLINED)


class BothSkill:
    def __init__(self, skills: Sequence[Skill]) -> None:
        self._skills = skills

    def claims(self, parsed: Parsed) -> bool:
        return self._halves(parsed) is not None

    def answer(self, request: Request) -> Answer | None:
        halves = self._halves(request.parsed)
        assert halves is not None
        first, second = halves
        if _may_be_for_then(first, second):
            return _joined(request.ask(first.text), Answer(Outcome.DECLINED, reply("now_or_then", second.text)))
        return _joined(request.ask(first.text), request.ask(second.text))

    def _halves(self, parsed: Parsed) -> tuple[Parsed, Parsed] | None:
        text = tidy(parsed.text)
        if not (has("names_a_bell", text) or has("plainly_of_the_clock", text) or has("a_weather_question", text)):
            return None
        for joint in list(find_all("second_request", text))[:MOST_JOINTS]:
            first, second = (Parsed.of(as_said(w, parsed.text), parsed.situation) for w in (joint.before, joint.after))
            claimed = [half for half in (first, second) if any(skill.claims(half) for skill in self._skills)]
            stand_alone = claimed and all(half in claimed or _is_plain(half) for half in (first, second))
            if stand_alone and not _is_one_request(text, first, second, second in claimed):
                return first, second
        return None


def _is_plain(half: Parsed) -> bool:
    return (
        isinstance(half.plain, Act | Question)
        and not half.strange
        and not cut(tidy(half.text)).clauses
        and len(half.words) > 1
    )


def _is_one_request(text: str, first: Parsed, second: Parsed, is_claimed: bool) -> bool:
    """The rest of a reminder, the time of an alarm, or what the lights do when a timer ends or someone is woken."""
    if not (bell := wanted_in(first)) or bell.verb != "set":
        return False
    if not is_claimed:
        is_waking = has("asks_to_be_woken", text) and not _only_switches_off(second)
        return bell.kind == "reminder" or is_waking or (bell.kind == "timer" and bool(cut(text).all("delay")))
    other = wanted_in(second)
    lacks_a_time = not bell.times.all(*TIMED) or (other and other.verb == "set" and not other.times.all(*TIMED))
    return bool(lacks_a_time) or (bell.kind == "reminder" and not has("sets_a_new_bell", tidy(second.text)))


def _may_be_for_then(first: Parsed, second: Parsed) -> bool:
    """In "an alarm for seven, and put the kettle on", the kettle may not be for now."""
    bell = wanted_in(first)
    is_bedtime = bell and bell.kind == "alarm" and _only_switches_off(second)
    return bool(bell and bell.verb == "set" and isinstance(second.plain, Act) and not is_bedtime)


def _only_switches_off(half: Parsed) -> bool:
    return isinstance(half.plain, Act) and all(step.change.power is False for step in half.plain.plan.steps)


def _joined(first: Answer, second: Answer) -> Answer:
    first, second = sorted((first, second), key=lambda answer: answer.outcome is Outcome.CLARIFY)
    undos = [answer.undo for answer in (second, first) if answer.undo]
    receipts = [receipt for answer in (first, second) if answer.result for receipt in answer.result.receipts]
    return Answer(
        min(first.outcome, second.outcome, key=OUTCOMES.index),
        " ".join(dict.fromkeys((first.reply, second.reply))),
        understood="; ".join(filter(None, (first.understood, second.understood))),
        routine=second.routine or first.routine,
        result=Result(receipts=receipts) if receipts else None,
        undo=(lambda: " ".join([undo() for undo in undos])) if undos else None,
        routines=first.routines + second.routines,
        resume=second.resume or first.resume,
    )
