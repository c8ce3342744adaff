"""`lamplighter ask`: typed requests."""

from __future__ import annotations

import json
import sys
from typing import Annotated

import typer

from lamplighter.cli.context import JsonFlag, config_of

ORIGIN = "typed"

app = typer.Typer()


@app.command()
def ask(
    context: typer.Context,
    words: Annotated[list[str] | None, typer.Argument(metavar="[REQUEST]", hidden=True)] = None,
    as_json: JsonFlag = False,
) -> None:
    """Type a request. With none, read one a line from standard input; an empty line starts a new conversation."""
    from lamplighter.cli.wiring import open_core
    from lamplighter.turn import Outcome

    typed = (line.decode("utf-8-sig", errors="replace") for line in sys.stdin.buffer)
    requests = [" ".join(words).encode(errors="replace").decode()] if words else typed
    with open_core(config_of(context)) as core:
        for text in map(str.strip, requests):
            if not text and not words:
                core.assistant.forget(ORIGIN)
                continue
            turn = core.assistant.ask(text, origin=ORIGIN)
            print(json.dumps(turn.public()) if as_json else turn.reply, flush=True)
            if words and turn.outcome is Outcome.FAILED:
                print(f"lamplighter: {turn.reply}", file=sys.stderr)
                raise typer.Exit(1)
