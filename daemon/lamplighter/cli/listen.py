"""`lamplighter listen`: shows what the microphone hears. It never contacts the bridge."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import typer

from lamplighter.cli.context import config_of
from lamplighter.cli.sound import sound_settings
from lamplighter.cli.stopping import until_stopped
from lamplighter.voice.heard import Heard
from lamplighter.voice.listener import Assessment, Hints, Kind, Response
from lamplighter.voice.status import Phase, Status

if TYPE_CHECKING:
    from rich.console import RenderableType

PATIENCE_SECONDS = 0.8
UNSURE = 0.6
PEAK_HOLD_SECONDS = 3.0

app = typer.Typer()


class Scribe:
    """A listener that only shows the words."""

    def __init__(self, hints: Callable[[], Hints], show: Callable[[str], None]) -> None:
        self._hints, self._show = hints, show

    def hints(self) -> Hints:
        return self._hints()

    def assess(self, heard: Heard) -> Assessment:
        return Assessment(PATIENCE_SECONDS, doubtful=any(word.sureness < UNSURE for word in heard.words))

    def ask(self, heard: Heard, timings: dict[str, float]) -> Response:
        words = (word.text + (f"({word.sureness:.0%})" if word.sureness < UNSURE else "") for word in heard.words)
        self._show(f"Heard: {' '.join(words)}  ({sum(timings.values()):.0f} ms)")
        return Response("", Kind.DONE)

    def prefetch(self) -> None:
        self._show("Woke.")

    def think_ahead(self, heard: Heard) -> None: ...

    def retract(self) -> None: ...

    def settle(self) -> None: ...


class Meters:
    def __init__(self, status: Status, threshold: float) -> None:
        self._status, self._threshold = status, threshold
        self._peaks: dict[str, tuple[float, float]] = {}  # each word's score, and when it came

    def follow(self, _healthy: bool) -> None:
        """A wake score is high for too short a time to read, so its peak is held."""
        for phrase, score in self._status.wake_scores:
            peak, at = self._peaks.get(phrase, (0, 0))
            if score >= peak or time.monotonic() - at > PEAK_HOLD_SECONDS:
                self._peaks[phrase] = score, time.monotonic()

    def __rich__(self) -> RenderableType:
        from rich.progress_bar import ProgressBar
        from rich.table import Table
        from rich.text import Text

        status = self._status
        state = "muted: run `lamplighter unmute`" if status.phase is Phase.MUTED else status.phase.replace("_", " ")
        table = Table.grid(padding=(0, 1))
        table.add_row("Level", ProgressBar(1, status.level, width=40), f"{70 * (status.level - 1):.0f} dBFS")
        for phrase, (peak, _) in list(self._peaks.items()):
            table.add_row(Text(phrase), ProgressBar(1, peak, width=40), f"{peak:.2f}, wakes at {self._threshold}")
        table.add_row("State", Text(status.problem or state))
        return table


@app.command()
def listen(context: typer.Context) -> None:
    """Show the microphone's level, wake scores and transcripts. No light is touched."""

    def work(stop: threading.Event) -> None:
        from rich.console import Console
        from rich.live import Live

        from lamplighter.cli.voice_loop import open_loop
        from lamplighter.dialogue.spoken.hints import hints_for
        from lamplighter.home.devices import Home
        from lamplighter.understanding.situation import Situation
        from lamplighter.voice.live import LiveAudio
        from lamplighter.voice.wake_words import words_of

        config, status, console = config_of(context), Status(), Console(markup=False, highlight=False, emoji=False)
        meters = Meters(status, config.wake.threshold)
        with sound_settings(context) as sound:
            hints = partial(hints_for, Situation(Home(), None))
            loop = open_loop(config, Scribe(hints, console.print), sound, status, speaks=False)
            phrases = " or ".join(f'"{word.phrase}"' for word in words_of(config))
            console.print(f"Say {phrases}, then anything. Ctrl-C ends.")
            with Live(meters, console=console, refresh_per_second=12):
                LiveAudio(loop, config.audio).run(stop, meters.follow)

    until_stopped(work)
