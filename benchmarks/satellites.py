"""With eight simulated satellites: speed, two rooms at once, one answer, memory and idle work.

`python -m benchmarks.satellites`. It runs in real time, for about five minutes.
"""

from __future__ import annotations

import lamplighter.voice  # noqa: F401  # before numpy, whose threads it limits as in the service

# isort: split
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from typing import Annotated

import numpy as np
import typer
import yaml

from benchmarks.studio import recordings
from benchmarks.studio.rig import settings_for
from benchmarks.studio.rooms import Rooms, open_rooms
from benchmarks.studio.script import EXPLICIT
from benchmarks.studio.service import Service, memory_mb
from benchmarks.studio.sound_card import wait_for
from benchmarks.studio.sounds import VOICES, join, noise, over, reverberant, say
from lamplighter.esphome import adding
from lamplighter.esphome.registry import Registry
from lamplighter.esphome.simulator import SimulatedSatellite, Step
from lamplighter.esphome.states import read_states
from lamplighter.hue.simulator import SimulatedBridge
from lamplighter.store import Store
from lamplighter.voice.duplicates import is_within, speech_in
from lamplighter.voice.pcm import Samples
from lamplighter.voice.settings import SoundSettings

PLACES = ("Bedroom", "Study", "Kitchen", "Bathroom", "Hall", "Garden", "Upstairs", "Downstairs")
NAMED = (EXPLICIT[0], EXPLICIT[1], EXPLICIT[5], EXPLICIT[6], EXPLICIT[10], EXPLICIT[12])  # alike from any room
IDLE_SECONDS = 20
THROUGH_A_DOOR = 0.12  # 18 dB down


def hush(rooms: Rooms) -> None:
    """Cuts the replies short, once they have begun."""
    every = rooms.satellites.values()
    wait_for(lambda: all(one.voice.step in (Step.IDLE, Step.PLAYING) for one in every))
    for satellite in every:
        satellite.press_button()
    time.sleep(0.6)
    rooms.bridge.reset()


def speed(rooms: Rooms, count: int) -> None:
    """The same sound goes each way in turn, so that a busy machine slows them alike."""
    moved: list[float] = []
    rooms.core.house.observers.append(lambda *_: moved.append(time.perf_counter()))
    taken: dict[str, list[float]] = {"our microphone": [], "one satellite": [], "all eight hear it": []}
    answers, every = [], list(rooms.satellites.values())
    for index in range(count):
        voice = VOICES[index % len(VOICES)]
        speech = join(0.5, say(NAMED[index // 2 % len(NAMED)], voice))
        far = [0.5 * over(reverberant(speech, 0, seed), noise(4, seed), 25) for seed in range(1, len(every))]
        for way, times in taken.items():
            moved.clear()
            near, before = every[index % len(every)], len(rooms.turns)
            if way == "our microphone":
                rooms.hear(join(1, say("Hey Jarvis.", voice), speech)).join()
            else:
                near.hear(speech)
                for other, sound in zip([one for one in every if one is not near], far, strict=True):
                    if way == "all eight hear it":
                        other.hear(sound)
            hush(rooms)
            ended = rooms.last_sound_at if way == "our microphone" else near.voice.last_sound_at
            times.append(1000 * (moved[0] - ended) if moved else np.inf)
        answers.append([turn.origin for turn in rooms.turns[before:]] == [f"satellite:{near.name}"])
    for way, times in taken.items():
        later = [ms - own for ms, own in zip(times, taken["our microphone"], strict=True)]
        obeyed = f"{np.isfinite(times).sum()} of {count} obeyed"
        print(f"Last sound to lights, {way}: {median(times):.0f} ms, {np.nanmedian(later):+.0f} ms on ours; {obeyed}")
    print(f"Only the nearest of eight answered: {sum(answers)} of {count}")


def two_at_once(rooms: Rooms, count: int) -> None:
    obeyed = 0
    for index in range(count):
        pair, before = (PLACES[index % 6], PLACES[(index + 1) % 6]), rooms.bridge.states()
        texts = "Turn off the lights in here.", ("Turn off the lights in here.", "Dim the lights.")[index % 2]
        sounds = [join(0.5, say(text, VOICES[(index + place) % len(VOICES)])) for place, text in enumerate(texts)]
        for room, sound in zip(pair, sounds, strict=True):
            rooms.satellites[room].hear(sound)
        wait_for(lambda: all(one.voice.step in (Step.IDLE, Step.PLAYING) for one in rooms.satellites.values()))
        obeyed += rooms.bridge.changed_since(before) == {lamp for room in pair for lamp in rooms.bridge.lamps_in(room)}
        hush(rooms)
    print(f"Two rooms at once, both obeyed: {obeyed} of {count}")


def matching() -> None:
    """On other sentences, room responses and noises than its thresholds were chosen on."""
    random, sounds = np.random.default_rng(1), recordings.HELD_OUT

    def heard(speech: Samples, *, far: bool = False, other: Samples | None = None) -> Samples:
        sound = join(float(random.uniform(0.1, 0.6)), speech, 0.13)
        if other is not None:
            sound = sound + THROUGH_A_DOOR * sounds.from_afar(np.resize(join(0.3, other, 3), len(sound)), random)
        return over(sounds.from_afar(sound, random) if far else sound, sounds.kitchen(5, random), 12 if far else 25)

    right: dict[str, list[bool]] = {}
    for text in EXPLICIT[8:]:
        for voice, second in zip(VOICES, (*VOICES[1:], VOICES[0]), strict=True):
            one, other = say(text, voice), say(text, second)
            for case, is_one_call, pair in [
                ("One call, near and far", True, (heard(one), heard(one, far=True))),
                ("One call, far and far", True, (heard(one, far=True), heard(one, far=True))),
                ("Two people, the same words", False, (heard(one), heard(other))),
                ("The same, through an open door", False, (heard(one, other=other), heard(other, other=one))),
            ]:
                right.setdefault(case, []).append(is_within(speech_in(pair[0]), pair[1]) is is_one_call)
    for case, results in right.items():
        print(f"{case}: {sum(results)} of {len(results)} judged rightly")


def cost() -> None:
    """Of the service as its own process, with its own microphone muted. Each satellite takes a turn first."""
    with ExitStack() as stack:
        folder, bridge = (
            Path(stack.enter_context(tempfile.TemporaryDirectory())),
            stack.enter_context(SimulatedBridge()),
        )
        (folder / "config.yaml").write_text(yaml.safe_dump(settings_for(bridge, folder)))
        with closing(Store(folder / "state")) as store:
            SoundSettings(store).set_muted(True)
        service, registry = stack.enter_context(Service(folder / "config.yaml")), Registry(folder / "state")
        service.wait_until_ready()
        for places in ((), PLACES[:1], PLACES[1:]):
            added = [stack.enter_context(SimulatedSatellite(place.lower())) for place in places]
            for satellite, place in zip(added, places, strict=True):
                adding.add(registry, satellite.address, place)
            wait_for(lambda: not any(state.problem for state in read_states(registry)))
            time.sleep(1)
            unused = memory_mb(service.process.pid)
            for satellite in added:
                satellite.hear(join(0.3, say(EXPLICIT[0])))
                wait_for(lambda satellite=satellite: satellite.voice.step is Step.IDLE)  # type: ignore[misc]
            time.sleep(2)
            began = service.cpu_seconds()
            time.sleep(IDLE_SECONDS)
            idle, used = (service.cpu_seconds() - began) / IDLE_SECONDS, memory_mb(service.process.pid)
            print(
                f"With {len(registry.all())}: {unused:.1f} MiB, {used:.1f} after a turn each; idle {idle:.2%} of a core"
            )


def main(
    count: Annotated[int, typer.Option(help="Requests for each live case.")] = 12,
    only: Annotated[str, typer.Option(help="live, matching or cost.")] = "",
) -> None:
    if only in ("", "live"):
        with open_rooms() as rooms:
            rooms.add({place: index % 4 == 3 for index, place in enumerate(PLACES)})
            speed(rooms, count)
            two_at_once(rooms, count)
    if only in ("", "matching"):
        matching()
    if only in ("", "cost"):
        cost()


if __name__ == "__main__":
    typer.run(main)
