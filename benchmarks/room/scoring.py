"""Plays scenes to the product, and judges what the lamps do against the same words typed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from benchmarks.room.scenes import Scene
from benchmarks.studio.rig import Rig
from lamplighter.cli.voice_loop import ORIGIN
from lamplighter.turn import Outcome, Turn


class Verdict(StrEnum):
    OBEYED = "obeyed"
    ASKED = "asked back"
    DECLINED = "declined"
    UNHEARD = "unheard"
    WRONG = "wrong change"


@dataclass(frozen=True)
class Trial:
    said: str
    voice: str
    verdict: Verdict
    heard: list[str]
    replies: list[str]


def trials(rig: Rig, scenes: Iterable[Scene]) -> list[Trial]:
    """A command that is not carried out even when typed says nothing about hearing, and is left out."""
    return [trial for scene in scenes if (trial := _trial(rig, scene))]


def tally(results: Iterable[Trial]) -> dict[str, int]:
    counts = Counter(trial.verdict for trial in results)
    return {"commands": counts.total()} | {verdict.value: counts[verdict] for verdict in Verdict}


def _trial(rig: Rig, scene: Scene) -> Trial | None:
    _set_up(rig, scene)
    typed = rig.core.assistant.ask(scene.text, origin=ORIGIN)
    if typed.outcome is not Outcome.DONE:
        return None
    wanted = _effect(rig, [typed])
    writes = _set_up(rig, scene)
    turns = rig.hear(scene.sound)
    if _effect(rig, turns) == wanted:
        verdict = Verdict.OBEYED
    elif len(rig.bridge.writes) > writes or any(turn.routine for turn in turns):
        verdict = Verdict.WRONG
    elif turns:
        verdict = Verdict.ASKED if turns[0].outcome is Outcome.CLARIFY else Verdict.DECLINED
    else:
        verdict = Verdict.UNHEARD
    return Trial(scene.text, scene.voice, verdict, [turn.text for turn in turns], [turn.reply for turn in turns])


def _set_up(rig: Rig, scene: Scene) -> int:
    """Returns how many commands that took."""
    rig.reset()
    if scene.after:
        rig.core.assistant.ask(scene.after, origin=ORIGIN)
    return len(rig.bridge.writes)


def _effect(rig: Rig, turns: list[Turn]) -> tuple[dict[str, Any], set[str]]:
    """With the lamps that were spoken to, since "on" leaves no trace on a lit one."""
    return rig.bridge.states(), {lamp.name for turn in turns for lamp in turn.moved}
