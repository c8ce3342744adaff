"""From a parsed request to its meaning: the phrase grammar's if it has one, or else the model's."""

from __future__ import annotations

import logging
from contextlib import suppress
from dataclasses import replace

from lamplighter.errors import UnavailableError
from lamplighter.understanding.grammar.tagged import Tagged
from lamplighter.understanding.grammar.tokens import Spot
from lamplighter.understanding.meaning import Act, ImpossibleError, Meaning, Reading, Reason, Refusal, Unclear
from lamplighter.understanding.model import guard
from lamplighter.understanding.model.form import Form, build_form, placeless
from lamplighter.understanding.model.glimpse import glimpse
from lamplighter.understanding.model.mind import Mind
from lamplighter.understanding.model.proposed import Proposed
from lamplighter.understanding.model.server import ask_server
from lamplighter.understanding.model.talk import chance_of_talk
from lamplighter.understanding.moods import asked_if_unknown, follow_mood, named_mood, with_colours
from lamplighter.understanding.parsed import Parsed
from lamplighter.understanding.reasons import order_after_a_reason, order_among_other_words
from lamplighter.understanding.suggestions import suggestion
from lamplighter.understanding.tagger import load_tagger

NOT_UNDERSTOOD = {Reason.NO_SUCH_THING, Reason.NOT_FOLLOWED, Reason.UNSURE, Reason.ROOM, Reason.DEVICE, Reason.LATER}
KNOWN = 0.55  # the nearness at which a name that was said is what the request is about
log = logging.getLogger(__name__)


class Interpreter:
    def __init__(self, mind: Mind) -> None:
        self.mind = mind

    def read(self, request: Parsed) -> Reading:
        plain = follow_mood(request) or self.read_plain(request)
        meaning = plain or self.read_by_model(request)
        if isinstance(meaning, Refusal) and meaning.reason in NOT_UNDERSTOOD:
            meaning = order_among_other_words(request, meaning) or suggestion(request) or meaning
        if plain is None or plain is not request.plain:
            meaning = self._with_alternatives(asked_if_unknown(meaning), request)
        return Reading(meaning) if plain else Reading(meaning, "model")

    def consult(self, meaning: Meaning) -> Meaning:
        """Puts our question about a look's colours to the owner's server first. Only for a request that is final."""
        url, model = self.mind.settings.llm_url, self.mind.settings.llm_name
        if not (url and isinstance(meaning, Unclear) and meaning.unknown_look and meaning.unknown_look.look):
            return meaning
        told = ask_server(url, model, meaning.unknown_look.look)
        return with_colours(meaning, told) if told else meaning

    def read_plain(self, request: Parsed) -> Meaning | None:
        return request.plain or order_after_a_reason(request) or named_mood(request)

    def read_by_model(self, request: Tagged) -> Meaning:
        request = request.with_names_mended()
        try:
            form, similarity = self.form_for(request)
            proposal = self.mind.propose(form)
        except UnavailableError as error:
            return Refusal(Reason.BROKEN, (str(error),))
        except ImpossibleError as error:
            return error.refusal
        tagger = load_tagger(self.mind.settings.folder)
        talk = chance_of_talk(" ".join(request.words), tagger) if tagger else 0
        log.debug("%r %s %s, talk %.2f", form.prompt, proposal, similarity, talk)
        return guard.checked(Proposed(request, form, proposal, similarity, talk))

    def form_for(self, request: Tagged) -> tuple[Form, dict[str, float]]:
        """The model's form, and how near each look that it offers is."""
        words, mentions, situation = request.words, request.firm_mentions, request.situation
        similarity = self.mind.nearest(placeless(words, mentions), request.own_looks)
        devices = list(situation.home.devices.values())
        form = build_form(glimpse(mentions, situation), words, mentions, list(similarity), devices)
        look = next((name for name, nearness in similarity.items() if nearness >= guard.FAR), None)
        place = next(iter(form.mentions), Spot.HERE.value)
        said = f" {' '.join(words)} "
        named = next((name for name, nearness in similarity.items() if nearness >= KNOWN and f" {name} " in said), None)
        return replace(form, named=named, likely=((place, (look,)),) if look else ()), similarity

    def _with_alternatives(self, meaning: Meaning, request: Parsed) -> Meaning:
        """For "try something else"."""
        if isinstance(meaning, Act) and not meaning.alternatives and (look := meaning.plan.steps[0].change.look):
            with suppress(UnavailableError):
                others = self.mind.alternatives(placeless(request.words, request.firm_mentions), look)
                return replace(meaning, alternatives=others)
        return meaning
