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
    from lamplighter.skills.memory import explain
    from lamplighter.skills.registry import request_types
    from lamplighter.understanding.interpreter import Interpreter
    from lamplighter.understanding.model.mind import Mind
    from lamplighter.understanding.reader import Reader
    from lamplighter.understanding.tagger import load_tagger
    from lamplighter.voice.runtime import thread_count

    with closing(open_house(config)) as house, closing(Store(config.state_dir)) as store:
        history, lessons, sound = History(store, config.history), Lessons(store), SoundSettings(store)
        book = RoutineBook(store, house, history, config)
        interpreter = Interpreter(Mind(config.models, thread_count(config.models)))
        reader = Reader(partial(load_tagger, config.models.folder), request_types())
        assistant = Assistant(book, reader, interpreter, Actor(house, lessons, partial(explain, book)), lessons, sound)
        yield Core(config, store, house, history, lessons, book, sound, assistant)
