"""Starts and stops light that follows the day."""

from __future__ import annotations

from dataclasses import replace

from lamplighter.dialogue.skill import Answer, Request
from lamplighter.home.naming import sentence
from lamplighter.home.plan import Target
from lamplighter.home.targets import EVERYWHERE
from lamplighter.language.english import reply
from lamplighter.routines.book import RoutineBook
from lamplighter.routines.manage import keep
from lamplighter.routines.model import Daylight, Routine
from lamplighter.routines.parse.draft import UnusableError
from lamplighter.routines.parse.phrases import find, has, tidy
from lamplighter.routines.talk import telling
from lamplighter.routines.talk.managing import Manager
from lamplighter.routines.talk.orders import Order
from lamplighter.turn import Outcome
from lamplighter.understanding.grammar.tokens import Absent
from lamplighter.understanding.meaning import AmbiguousError, ImpossibleError, Reason
from lamplighter.understanding.parsed import Parsed
from lamplighter.understanding.resolve.limits import target_of, without
from lamplighter.understanding.resolve.places import here, target_for


class DaylightSkill:
    def __init__(self, book: RoutineBook) -> None:
        self._book, self._manager = book, Manager(book)

    def claims(self, parsed: Parsed) -> bool:
        text = tidy(parsed.text)
        return has("follows_the_day", text) and not any(
            has(kind, text) for kind in ("any_clock", "hearsay", "a_picture")
        )

    def answer(self, request: Request) -> Answer | None:
        text, home = tidy(request.text), request.home
        named = {i for mention in request.parsed.firm_mentions for i in mention.device_ids}
        following = {
            i: routine
            for i, routine in self._book.routines.all().items()
            if isinstance(routine.trigger, Daylight)
            and (not named or any(lamp.id in named for lamp in routine.trigger.target.select(home)))
        }
        asks = has("question", text) and not has("suggestion", text)
        if not asks and (request.parsed.limits or not has("stops_following", text)):
            return self._start(_target(request), request)
        if not following:
            return Answer(Outcome.ANSWERED, reply("nothing_follows"))
        if asks:
            return self._manager.followed(telling.listing(self._book, following))
        return self._manager.carry_out(Order("delete"), list(following), request)

    def _start(self, target: Target, request: Request) -> Answer:
        if not any(lamp.abilities.kelvin or lamp.abilities.gamut for lamp in target.select(request.home)):
            raise UnusableError(sentence(reply("no_whites", target.label)))
        action, now = reply("follow_the_day", target.label), self._book.almanac.clock.now()
        answer = keep(self._book, [Routine(trigger=Daylight(target=target), action=action, armed_at=now)])
        followed = self._manager.followed(answer, is_new=True).resume
        assert followed is not None

        def resume(later: Request) -> Answer | None:
            same = find("the_same_there", tidy(later.text))
            place = same and later.find_target(same.slots["place"])
            return self._start(place, later) if place else followed(later)

        return replace(answer, reply=f"{answer.reply} {reply('only_lamps_that_are_on')}", resume=resume)


def _target(request: Request) -> Target:
    """A place that is unknown, or that is to be spared, never leaves the speaker's room to stand in for it."""
    parsed, text = request.parsed, tidy(request.text)
    if absent := next((token for token in parsed.tokens if token.sense is Absent.ROOM), None):
        raise UnusableError(reply(Reason.NO_SUCH_ROOM, absent.said))
    mentions = [mention for mention in parsed.firm_mentions or parsed.mentions if mention.is_lights]
    if not mentions and (unknown := find("an_unknown_place", text)):
        raise UnusableError(reply(Reason.NO_SUCH_THING, unknown.slots["place"]))
    try:
        wide = has("whole_home", text)
        target = target_for(mentions, parsed.situation) if mentions else EVERYWHERE if wide else here(parsed.situation)
    except ImpossibleError as error:
        raise UnusableError(error.refusal.reply) from None
    except AmbiguousError:
        raise UnusableError(reply(Reason.WHICH_MEANT)) from None
    return (
        without(target, [target_of(m) for m in parsed.limits.spared], request.home) if parsed.limits.spared else target
    )
