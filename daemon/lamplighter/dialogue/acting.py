"""Carries out a meaning, and keeps the conversation up to date."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from lamplighter.dialogue.answers import answer_question
from lamplighter.dialogue.conversation import CONTEXT_SECONDS, Conversation
from lamplighter.dialogue.descriptions import describe
from lamplighter.dialogue.lessons import Lessons
from lamplighter.dialogue.replies import report
from lamplighter.dialogue.skill import Answer
from lamplighter.dialogue.teach import remember_look
from lamplighter.home.devices import Device, Home
from lamplighter.home.plan import Step, Target
from lamplighter.home.targets import as_it_stands, of_devices, united
from lamplighter.house import House, Result
from lamplighter.turn import Outcome
from lamplighter.understanding.meaning import Act, Meaning, Question, Reason, Refusal, Topic, Unclear, Undo
from lamplighter.understanding.situation import Context

NO_ANSWER = (Reason.NOT_CAUGHT, Reason.UNSURE, Reason.CHAT, Reason.UNFINISHED)  # a question outlives one of these
MOST_REMEMBERED = 5
STOPPED_BY = "stopped by the rule"


class Actor:
    def __init__(self, house: House, lessons: Lessons, explain_last_change: Callable[[list[Device]], str]) -> None:
        self._house, self._lessons, self._explain = house, lessons, explain_last_change

    def carry_out(self, meaning: Meaning, home: Home, conversation: Conversation) -> Answer:
        context = conversation.context
        match meaning:
            case Act():
                answer = self._act(meaning, home, conversation)
                return remember_look(self._lessons, meaning.learnt, answer, home) if meaning.learnt else answer
            case Question():
                home = self._house.checked(home)
                conversation.context = Context(target=_spoken_of(meaning, home), question=meaning)
                if meaning.topic is Topic.WHY:
                    reply = self._explain([] if meaning.target.everywhere else meaning.target.select(home))
                else:
                    reply = answer_question(meaning, home)
                return Answer(Outcome.ANSWERED, reply, understood=f"a question about {meaning.target.label}")
            case Unclear():
                conversation.context = replace(context, target=meaning.target or context.target, pending=meaning)
                return Answer(Outcome.CLARIFY, meaning.question, understood=_stopped_by(meaning.rule))
            case Undo():
                conversation.context = Context(target=context.target)
                return self._undo_several(meaning.turns, conversation, home)
            case Refusal():
                pending = Unclear(meaning.reply, change=meaning.wanted) if meaning.wanted else None
                if context.pending and not context.pending.missed and meaning.reason in NO_ANSWER:
                    pending = replace(context.pending, missed=True)
                conversation.context = replace(context, pending=pending, question=None, refused=meaning.reason)
                outcome = Outcome.FAILED if meaning.failed else Outcome.DECLINED
                return Answer(outcome, " ".join((meaning.reply, *home.outages)), understood=_stopped_by(meaning.rule))

    def undo(self, conversation: Conversation, home: Home) -> Answer:
        return conversation.deeds.take_back(self._house, home)

    def _undo_several(self, turns: int | None, conversation: Conversation, home: Home) -> Answer:
        further = min(turns or len(conversation.deeds), conversation.deeds.in_a_row(CONTEXT_SECONDS)) - 1
        answer = self.undo(conversation, home)
        for _ in range(further):
            if answer.outcome is Outcome.FAILED:
                break
            receipts, answer = (
                answer.result.receipts if answer.result else [],
                self.undo(conversation, self._house.read()),
            )
            answer = replace(answer, result=Result(receipts=receipts + (answer.result or Result()).receipts))
        return answer

    def _act(self, act: Act, home: Home, conversation: Conversation) -> Answer:
        reverted = Result()
        if act.reverts_last and conversation.deeds and conversation.context.steps:
            reverted = self.undo(conversation, home).result or reverted
            home = self._house.read()
        result = self._house.apply(act.plan, home)
        outcome, reply = report(result, home)
        steps = act.plan.steps
        lit = [step for step in steps if step.change == steps[-1].change] if not steps[0].change.look else [steps[0]]
        lit = [Step(target=as_it_stands(step.target, home), change=step.change) for step in lit]
        lowered = sum((r.after.level or 0) - (r.before.state.level or 0) * r.before.state.on for r in result.obeyed) < 0
        last, target = conversation.context, united([step.target for step in lit])
        earlier = (*last.earlier, *([last.target] if last.steps and last.target and not act.reverts_last else []))
        earlier = tuple(dict.fromkeys(one for one in earlier if one != target))[-MOST_REMEMBERED:]
        conversation.context = Context(target, tuple(lit), earlier, act.alternatives, lowered=lowered)
        result.receipts += [
            receipt for receipt in reverted.receipts if receipt.before.id not in result.fitting.commands
        ]
        return Answer(
            outcome,
            " ".join((reply, *(part.reply for part in act.left_out))),
            understood=describe(act.plan, home),
            result=result,
        )


def _spoken_of(question: Question, home: Home) -> Target | None:
    """After "what's on?", "those" are the lamps in the answer. "Turn it off" must never mean the house."""
    if question.topic is Topic.POWER and not question.polar:
        lamps = question.target.select(home)
        if 0 < len(listed := [lamp for lamp in lamps if lamp.state.on != question.about_off]) < len(lamps):
            return of_devices(listed)
    return None if question.target.everywhere else question.target


def _stopped_by(rule: str) -> str:
    return rule and f"{STOPPED_BY} {rule}"
