"""Says a message in other rooms, now or from a routine."""

from __future__ import annotations

from dataclasses import dataclass

from lamplighter.dialogue.skill import Answer
from lamplighter.language.english import reply
from lamplighter.routines.manage import keep
from lamplighter.routines.model import Routine
from lamplighter.skills.bells import rooms_for
from lamplighter.skills.drafts import Triggered, triggers
from lamplighter.skills.registry import Household, MissingError, refusal, skill
from lamplighter.skills.schedule import Habit
from lamplighter.skills.sensors import Sensors
from lamplighter.speakers import EVERY_ROOM, Announcement, Rooms
from lamplighter.turn import Outcome
from lamplighter.understanding.parts import Name


@dataclass(frozen=True, kw_only=True)
class Announce(Triggered):
    name: Name | None = None  # the message
    who: Name | None = None
    place: Name | None = None


@skill("announce")
def announce(request: Announce, household: Household) -> Answer:
    book, whom = household.book, request.place or request.who
    rooms = rooms_for(whom, household) if whom else EVERY_ROOM
    if whom and rooms == Rooms():
        raise refusal("no_room_for", whom.words)
    if request.name is None:
        raise MissingError(reply("ask_message"), "name")
    announcement = Announcement(message=request.name.words, rooms=rooms)
    if not (request.time or request.events):
        return Answer(Outcome.DONE, book.speakers.announce(announcement, household.source.origin).reply)
    sensed = [Sensors(household, request.sensor, lambda: None).sensed(event) for event in request.events]
    fields = {"announcement": announcement, "action": reply("announce", announcement.message, rooms.label)}
    routines = [
        Routine.model_validate(
            fields
            | {
                "trigger": trigger,
                "conditions": timing.conditions,
                "single": timing.single,
                "armed_at": book.almanac.clock.now(),
            }
        )
        for trigger, timing in triggers(request, sensed, Habit.REMINDER, book.almanac)
    ]
    return keep(book, routines)
