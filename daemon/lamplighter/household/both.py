"""Two requests in one sentence, of which one is a skill's: "lights off, and set an alarm for seven"."""

from __future__ import annotations

from collections.abc import Sequence

from lamplighter.dialogue.skill import Answer, Request, Skill
from lamplighter.house import Result
from lamplighter.household.bells.reading import wanted_in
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
        return halves and _joined(*map(request.ask, halves))

    def _halves(self, parsed: Parsed) -> tuple[str, str] | None:
        text = tidy(parsed.text)
        if not (has("names_a_bell", text) or has("plainly_of_the_clock", text) or has("a_weather_question", text)):
            return None
        for joint in list(find_all("second_request", text))[:MOST_JOINTS]:
            first, second = (
                Parsed.of(as_said(half, parsed.text), parsed.situation) for half in (joint.before, joint.after)
            )
            claimed = [any(skill.claims(half) for skill in self._skills) for half in (first, second)]
            stand_alone = [
                is_claimed or _is_plain(half) for is_claimed, half in zip(claimed, (first, second), strict=True)
            ]
            if any(claimed) and all(stand_alone) and not _may_wait_for(first, second, claimed[1]):
                return first.text, second.text
        return None


def _is_plain(half: Parsed) -> bool:
    return (
        isinstance(half.plain, Act | Question)
        and not half.strange
        and not cut(tidy(half.text)).clauses
        and len(half.words) > 1
    )


def _may_wait_for(first: Parsed, second: Parsed, is_claimed: bool) -> bool:
    """In "wake me at seven and put the kettle on", the kettle is not for now. Nor is the rest of a reminder."""
    if not (bell := wanted_in(first)) or bell.verb != "set":
        return False
    if is_claimed:
        other = wanted_in(second)
        is_one_bell = not bell.times.all(*TIMED) or (other and other.verb == "set" and not other.times.all(*TIMED))
        return bool(is_one_bell) or (bell.kind == "reminder" and not has("sets_a_new_bell", tidy(second.text)))
    only_off = isinstance(second.plain, Act) and all(step.change.power is False for step in second.plain.plan.steps)
    return not (bell.kind == "alarm" and only_off)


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
