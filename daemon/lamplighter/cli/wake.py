"""`lamplighter wake`."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from lamplighter.cli.context import config_of
from lamplighter.config import Config, Wake
from lamplighter.config.values import word_key
from lamplighter.errors import LamplighterError
from lamplighter.legible import legible_name
from lamplighter_models.fetch import fetch

if TYPE_CHECKING:
    from lamplighter.voice.pcm import Samples
    from lamplighter.waketraining.learning import Measures
    from lamplighter.waketraining.work import Work

A_PHRASE = re.compile(r"(?=.{2,40}$)(?=.*[^\W\d_])[\w']+( [\w']+){0,3}")
MOST_RECORDINGS = 100
LONGEST_FILE_SECONDS, LISTENING_SECONDS = 15, 3
RESTART = "Restart the service to use it."

app = typer.Typer()
wake = typer.Typer(no_args_is_help=True, help="Make a wake word of your own, or teach one your voices.")
app.add_typer(wake, name="wake")

Quick = Annotated[bool, typer.Option("--quick", help="Use a tenth of the voices: much sooner, and less sure.")]


@wake.command()
def train(
    context: typer.Context,
    words: Annotated[list[str], typer.Argument(metavar="PHRASE", hidden=True)],
    quick: Quick = False,
) -> None:
    """Make a wake word for any PHRASE. The first time, this fetches voices and recordings to train with."""
    from lamplighter.waketraining import training
    from lamplighter.waketraining.phrase import Phrase

    text = " ".join(re.findall(r"[^\W_]+(?:'[^\W_]+)?", legible_name(" ".join(words)).replace("\u2019", "'"))).lower()
    if not A_PHRASE.fullmatch(text) or re.search(r"[^\0-\u024f]", text):
        raise LamplighterError("A wake word is one to four words in Latin letters, and 40 characters at most.")
    config = config_of(context)
    folder = config.models.folder
    fetch(["minilm"], folder)
    phrase = Phrase(text, folder)
    for warning in phrase.warnings():
        typer.echo(f"Warning: {warning}", err=True)
    fetch(training.MODELS, folder)
    with _working(config, quick) as work:
        path, found = training.train(phrase, folder, work)
    typer.echo(
        f"Saved {path}\n"
        f"Synthetic voices kept apart, in noisy rooms: it missed {found.missed:.0%}. "
        f"Whisper gets a second look at a faint one, which leaves {found.unnoticed:.0%} unnoticed.\n"
        f"{_false_wakes(found)}\n"
        f"To use it, put `word: {text}` under `wake:` in the config, and restart the service. "
        "People differ from synthetic voices: `lamplighter wake enrol` teaches it yours."
    )


@wake.command("enroll", hidden=True)
@wake.command()
def enrol(
    context: typer.Context,
    files: Annotated[list[Path] | None, typer.Argument(metavar="[WAV]...", hidden=True)] = None,
    word: Annotated[str | None, typer.Option(metavar="PHRASE", help="By default, the config's first.")] = None,
    times: Annotated[int, typer.Option(min=1, max=20, metavar="N", help="How often each person says it.")] = 5,
    forget: Annotated[bool, typer.Option("--forget", help="Delete what was enrolled for the word.")] = False,
    quick: Quick = False,
) -> None:
    """Improve a wake word for your household's voices, from the microphone or from files.

    Each WAV file holds the word once. No sound is kept.
    """
    from lamplighter.voice.wake_words import word_named
    from lamplighter.waketraining import enrolling

    config = config_of(context)
    if word is not None and not word_key(word):
        raise LamplighterError("--word takes a wake word, or the path of its file.")
    if len(files or ()) > MOST_RECORDINGS:
        raise LamplighterError(f"That is more than {MOST_RECORDINGS} recordings. Five for each person are enough.")
    named = Wake.model_validate({"word": word}) if word else config.wake
    chosen = word_named(named.word[0], config.models.folder)
    if forget:
        typer.echo(f"Forgotten. {RESTART}" if enrolling.forget(chosen) else "Nobody is enrolled for that word.")
        return
    sayings = [_from_file(path) for path in files] if files else list(_from_people(chosen.phrase, times, config))
    fetch(["minilm", *enrolling.MODELS], config.models.folder)
    with _working(config, quick) as work:
        found = enrolling.enrol(chosen, sayings, config.models.folder, work)
    typer.echo(f'Added {len(sayings)} recordings to "{chosen.phrase}". {RESTART}\n{_false_wakes(found)}')


def _false_wakes(found: Measures) -> str:
    return (
        f"False wakes in {found.hours:.1f} hours of talk kept apart: {found.false_wakes}. "
        f"That talk set its scale, so that its threshold is {Wake().threshold}, the default."
    )


@contextmanager
def _working(config: Config, quick: bool) -> Iterator[Work]:
    from rich.console import Console
    from rich.progress import Progress

    from lamplighter.waketraining.work import Work

    with Progress(console=Console(stderr=True)) as progress:
        yield Work(progress, config.models.threads or len(os.sched_getaffinity(0)), 0.1 if quick else 1)


def _from_file(path: Path) -> Samples:
    import numpy as np

    from lamplighter.voice.pcm import frames_in, silence
    from lamplighter.voice.wav import read_frames
    from lamplighter.waketraining.enrolling import saying_in

    with read_frames(path) as frames:
        kept = list(islice(frames, frames_in(LONGEST_FILE_SECONDS) + 1))
    try:
        if len(kept) > frames_in(LONGEST_FILE_SECONDS):
            raise ValueError(f"it is longer than {LONGEST_FILE_SECONDS} seconds")
        return saying_in(np.concatenate([silence(0), *kept]))
    except ValueError as error:
        raise LamplighterError(f"Cannot enrol {path}: {error}. Give one saying in each file.") from None


def _from_people(phrase: str, times: int, config: Config) -> Iterator[Samples]:
    import numpy as np

    from lamplighter.voice.streams import record
    from lamplighter.waketraining.enrolling import saying_in

    typer.echo("Stand where you usually would, and speak as you usually would.")
    while True:
        said = 0
        while said < times:
            typer.prompt(f'Press Enter, then say "{phrase}" ({said + 1} of {times})', "", show_default=False)
            frames = record(config.audio.microphone, LISTENING_SECONDS)
            try:
                yield saying_in(np.concatenate(frames))
                said += 1
            except ValueError as error:
                typer.echo(f"Once more, please: {error}.")
        if not typer.confirm("Is there another person?"):
            return
