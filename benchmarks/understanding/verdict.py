"""What was wrong with a case, and the checks that are the same for any device."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum

from benchmarks.understanding.cases import Dialogue
from lamplighter.language.english import reply
from lamplighter.turn import Turn


class Fault(StrEnum):
    WRONG = "wrong"
    STRAY = "stray"  # something moved that was not asked for
    REJECTED = "rejected"  # the bridge refused a command


Finding = tuple[Fault, str]


@dataclass
class Verdict:
    case: Dialogue
    turns: list[Turn] = field(default_factory=list)
    milliseconds: list[float] = field(default_factory=list)  # of each turn
    findings: list[Finding] = field(default_factory=list)

    @property
    def right(self) -> bool:
        return not self.findings

    def has(self, fault: Fault) -> bool:
        return any(found is fault for found, _ in self.findings)


def judge_reply(case: Dialogue, turn: Turn) -> Iterator[Finding]:
    if turn.reply == reply("crashed"):  # which moves nothing either
        yield Fault.WRONG, "the turn crashed"
    if case.outcome and turn.outcome not in case.outcome:
        yield Fault.WRONG, f"the outcome is {turn.outcome}, not {' or '.join(case.outcome)}"
    for patterns, wanted in ((case.reply, True), (case.reply_not, False)):
        for pattern in patterns:
            if bool(re.search(pattern.pattern, turn.reply, re.IGNORECASE)) != wanted:
                yield Fault.WRONG, f"the reply {'lacks' if wanted else 'has'} /{pattern.pattern}/"
