"""Builds the assistant and what it stands on, from the config."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from lamplighter.config import Config
from lamplighter.errors import LamplighterError
from lamplighter.history import History
from lamplighter.house import House, Hub
from lamplighter.hue.hub import open_hue
from lamplighter.routines.book import RoutineBook
from lamplighter.store import Store
from lamplighter.voice.settings import SoundSettings

if TYPE_CHECKING:
    from lamplighter.assistant import Assistant
    from lamplighter.dialogue.lessons import Lessons
    from lamplighter.dialogue.skill import Skill


@dataclass(frozen=True)
class Core:
    config: Config
    store: Store
    house: House
    history: History
    lessons: Lessons
    routines: RoutineBook
    sound: SoundSettings
    assistant: Assistant


def open_house(config: Config, *, read_only: bool = False) -> House:
    bridge = open_hue(config, read_only=read_only)
    hubs: list[Hub | None] = [bridge]
    if config.homeassistant.url:
        from lamplighter.homeassistant.hub import open_home_assistant

        territory = bridge.territory if bridge else lambda: None
        hubs.append(
            open_home_assistant(config, beside_bridge=bridge is not None, territory=territory, read_only=read_only)
        )
    if not any(hubs):
        raise LamplighterError("No Hue bridge is paired. Run `lamplighter pair`, or try `lamplighter demo`.")
    return House([hub for hub in hubs if hub], config.devices)


@contextmanager
def open_core(config: Config) -> Iterator[Core]:
    from lamplighter.assistant import Assistant
    from lamplighter.dialogue.acting import Actor
    from lamplighter.dialogue.lessons import Lessons
    from lamplighter.household.memory import MemorySkill
    from lamplighter.understanding.interpreter import Interpreter
    from lamplighter.understanding.model.mind import Mind
    from lamplighter.voice.runtime import thread_count

    with closing(open_house(config)) as house, closing(Store(config.state_dir)) as store:
        history, lessons, sound = History(store, config.history), Lessons(store), SoundSettings(store)
        book = RoutineBook(store, house, history, config)
        interpreter = Interpreter(Mind(config.models, thread_count(config.models)))
        skills, actor = _skills(book, lessons, sound), Actor(house, lessons, MemorySkill(book).explain)
        assistant = Assistant(house, interpreter, skills, lessons, history, actor, config.room, book.rings.take_news)
        yield Core(config, store, house, history, lessons, book, sound, assistant)


def _skills(book: RoutineBook, lessons: Lessons, sound: SoundSettings) -> list[Skill]:
    """In the order in which they bid."""
    from lamplighter.dialogue.sound import SoundSkill
    from lamplighter.dialogue.teaching import TeachingSkill
    from lamplighter.household.away import AwaySkill
    from lamplighter.household.bells.skill import BellSkill
    from lamplighter.household.both import BothSkill
    from lamplighter.household.clock import ClockSkill
    from lamplighter.household.daylight import DaylightSkill
    from lamplighter.household.manners import MannersSkill
    from lamplighter.household.memory import MemorySkill
    from lamplighter.household.phrases import PhraseSkill
    from lamplighter.household.sky import SkySkill
    from lamplighter.routines.manage import follow_look
    from lamplighter.routines.talk.skill import RoutineSkill

    brief: list[Skill] = [BellSkill(book), SkySkill(book), ClockSkill(book.almanac)]
    others = [BothSkill(brief), *brief, SoundSkill(sound), AwaySkill(book), DaylightSkill(book), MemorySkill(book)]
    others += [TeachingSkill(lessons, partial(follow_look, book)), MannersSkill(), RoutineSkill(book)]
    return [PhraseSkill(book, others), *others]
