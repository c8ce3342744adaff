"""Gives a word for thanks and greetings, and says what is left to other assistants."""

from __future__ import annotations

from lamplighter.dialogue.skill import Answer, Request
from lamplighter.home.devices import Kind
from lamplighter.language.english import reply
from lamplighter.routines.parse.phrases import find, has, tidy
from lamplighter.turn import Outcome
from lamplighter.understanding.parsed import Parsed


class MannersSkill:
    def claims(self, parsed: Parsed) -> bool:
        text = tidy(parsed.text)
        if has("courtesy", text):
            return True
        if not (job := find("not_our_job", text)):
            return False
        has_a_player = any(device.kind in (Kind.TV, Kind.SPEAKER) for device in parsed.situation.home.devices.values())
        may_be_ours = has("about_light", text) or parsed.firm_mentions or has("second_request", text)
        return not (may_be_ours or (job.slots["reply"] == "no_music" and has_a_player))

    def answer(self, request: Request) -> Answer | None:
        text = tidy(request.text)
        if courtesy := find("courtesy", text):
            return Answer(Outcome.ANSWERED, reply(courtesy.slots["courtesy"]))
        job = find("not_our_job", text)
        return Answer(Outcome.DECLINED, reply(job.slots["reply"])) if job else None
