"""`lamplighter simulate`."""

from __future__ import annotations

import json
import threading

import typer

from lamplighter.cli.stopping import until_stopped

LINK_BUTTON_SECONDS = 10

app = typer.Typer()


@app.command()
def simulate() -> None:
    """Serve the demo's home as a Hue bridge on loopback, until stopped. Prints its url and key as JSON."""
    from lamplighter.hue.simulator import SimulatedBridge, demo_home

    def serve(stop: threading.Event) -> None:
        with SimulatedBridge(demo_home()) as bridge:
            bridge.press_link_button()
            print(json.dumps({"url": bridge.https_url, "key": bridge.key}), flush=True)
            while not stop.wait(LINK_BUTTON_SECONDS):
                bridge.press_link_button()  # it has none that `pair` could ask for

    until_stopped(serve)
