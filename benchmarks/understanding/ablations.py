"""The interpreter, whole or with one part taken out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from lamplighter.config import Models
from lamplighter.errors import LamplighterError, UnavailableError
from lamplighter.understanding.grammar.clause import Clause
from lamplighter.understanding.grammar.tagged import Tagged
from lamplighter.understanding.grammar.tokens import Place, Spot
from lamplighter.understanding.interpreter import Interpreter
from lamplighter.understanding.meaning import Meaning, Reading, Reason, Refusal
from lamplighter.understanding.model.composition import look_wish
from lamplighter.understanding.model.guard import NEAR
from lamplighter.understanding.model.mind import NO_MODEL, Mind
from lamplighter.understanding.parsed import Parsed
from lamplighter.understanding.resolve.resolver import Resolver
from lamplighter.voice.runtime import thread_count
from lamplighter_models.catalog import locate
from lamplighter_models.fetch import fetch

STOCK_MODEL = "smollm2-360m"


class Part(StrEnum):
    GRAMMAR = "grammar"
    RETRIEVAL = "retrieval"
    ADAPTER = "adapter"
    LLM = "llm"
    LLM_BUT_NOT_RETRIEVAL = "llm-but-not-retrieval"


class ByDay(Interpreter):
    """Looks are dimmer late at night, and a score should not depend on when it is taken."""

    def read(self, request: Parsed) -> Reading:
        return super().read(replace(request, situation=replace(request.situation, late=False)))


class WithoutGrammar(ByDay):
    def read_plain(self, request: Parsed) -> Meaning | None:
        return None


class WithoutLlm(ByDay):
    def read_by_model(self, request: Tagged) -> Meaning:
        return Refusal(Reason.BROKEN, (NO_MODEL,))


class RetrievalAlone(ByDay):
    """In the model's place, the nearest look for the first room that is named, if it is near enough."""

    def read_by_model(self, request: Tagged) -> Meaning:
        _, similarity = self.form_for(request)
        look, nearness = next(iter(similarity.items()), ("", 0))
        if nearness < NEAR or request.is_question:
            return Refusal(Reason.UNSURE)
        places: list[Place] = [next((mention for mention in request.firm_mentions if mention.is_lights), Spot.HERE)]
        return Resolver(request).resolve([Clause(places, [look_wish(look, request)])])


class WithoutRetrieval(Mind):
    def nearest(self, text: str, own_looks: Sequence[str]) -> dict[str, float]:
        return {}


def label(without: Part | None) -> str:
    return f"without {without}" if without else "full system"


def interpreter_without(part: Part | None) -> Interpreter:
    """With its model loaded: a model that is missing must stop the run, and not pass for a poor one."""
    models = Models()
    if part is Part.ADAPTER:
        fetch([STOCK_MODEL], models.folder)
        models = Models(llm=locate(STOCK_MODEL, models.folder))
    mind = (WithoutRetrieval if part is Part.RETRIEVAL else Mind)(models, thread_count(models))
    if part is Part.LLM:
        return WithoutLlm(mind)
    if part is Part.LLM_BUT_NOT_RETRIEVAL:
        return RetrievalAlone(mind)
    try:
        mind.load()
    except UnavailableError as error:
        raise LamplighterError("The models did not load. Run `lamplighter models fetch`.") from error
    return (WithoutGrammar if part is Part.GRAMMAR else ByDay)(mind)
