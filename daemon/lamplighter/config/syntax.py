"""From the bytes of a config file to YAML nodes, which know their lines, within fixed limits."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import Any

import yaml

from lamplighter.errors import LamplighterError

MAX_BYTES = 64 * 1024
MAX_DEPTH = 8


class ConfigError(LamplighterError):
    """Names the file and the line or key. It never quotes a value."""


class LineError(Exception):
    def __init__(self, index: int, problem: str) -> None:
        super().__init__(f"line {index + 1}: {problem}")


def read_text(path: Path) -> str:
    """With plain line ends and spaces: YAML forbids tabs, and text copied from a web page has no-break spaces."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ConfigError(f"Cannot read the config {path}: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise ConfigError(f"{path} is larger than {MAX_BYTES // 1024} KB, the limit for a config.")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ConfigError(f"{path}, line {line}: this is not UTF-8 text. Save the file as UTF-8.") from None
    return re.sub(r"\r\n?", "\n", text).replace("\xa0", " ").expandtabs(2)


def compose(text: str) -> yaml.Node | None:
    """Aliases stay references, so a file of them costs no more than its length. Raises `LineError`."""
    try:
        node: yaml.Node | None = yaml.compose(text, _Loader)
    except yaml.reader.ReaderError as error:
        raise LineError(text.count("\n", 0, error.position), "there is a control character. Remove it.") from None
    except yaml.MarkedYAMLError as error:
        # An unclosed quote or bracket, or a missing colon, is noticed only further down.
        begun = re.search("flow|quoted|simple key", error.context or "")
        mark = error.context_mark if begun else error.problem_mark
        problem = re.sub(r"'[^']{2,}'", "there", (error.problem or "").partition(", but")[0])
        advice = "Check the indentation, colons and quotes."
        raise LineError(mark.line if mark else 0, f"this is not valid YAML ({problem}). {advice}") from None
    return node


def is_empty(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and node.value.strip().lower() in (
        [""] if node.style else ["", "~", "null"]
    )


class _Loader(yaml.BaseLoader):
    """Guesses no types: `room: no`, `key: 0123` and `22:00` stay as they were typed."""

    depth = 0

    def compose_node(self, parent: Any, index: Any) -> Any:
        event = self.peek_event()  # type: ignore[no-untyped-call]
        if self.depth >= MAX_DEPTH:
            raise LineError(event.start_mark.line, f"this is nested more than {MAX_DEPTH} deep, which is the limit.")
        # A secret that starts with one of these would otherwise vanish, or be quoted as an unknown alias.
        lost = isinstance(event, yaml.ScalarEvent) and event.anchor and not event.value
        unknown = isinstance(event, yaml.AliasEvent) and event.anchor not in self.anchors
        if lost or unknown or getattr(event, "tag", None):
            raise LineError(event.start_mark.line, "a value starts with !, & or *. Put it in quotes.")
        self.depth += 1
        node = super().compose_node(parent, index)
        self.depth -= 1
        return node
