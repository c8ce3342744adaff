"""Changes keys in a config file, and leaves the rest of it, comments included, as the owner wrote it."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path

import yaml

from lamplighter.config.keys import Config
from lamplighter.config.loading import parse_config, same_key
from lamplighter.config.syntax import ConfigError, compose, is_empty, read_text
from lamplighter.private_files import write_private

Value = str | float | None


def edit_config(path: Path, changes: Mapping[str, Value]) -> Config:
    """`changes` are by dotted key. The file is made if need be, and replaced whole, and only by a valid config."""
    text = original = read_text(path) if path.exists() else ""
    parse_config(text, path)
    for key, value in changes.items():
        text = _with(text, key.split("."), value)
    config = parse_config(text, path)
    if text != original:
        try:
            write_private(path.resolve(), text, like=path if path.exists() else None)
        except OSError as error:
            raise ConfigError(f"Cannot write the config {path}: {error.strerror}.") from None
    return config


def _with(text: str, key: list[str], value: Value) -> str:
    node, parent = compose(text), None
    while key and isinstance(node, yaml.MappingNode):
        found = next((child for name, child in node.value if same_key(name.value, key[0])), None)
        if found is None:
            return _inserted(text, node, key, value)
        node, parent, key = found, node, key[1:]
    if node is None or parent is None:
        before = text[: node.start_mark.index] if node and node.value else text  # without a lone `null`
        return f"{before.rstrip()}\n{_block(key, value, 0)}".lstrip()
    start, end = node.start_mark.index, node.end_mark.index
    if key and not parent.flow_style and is_empty(node):
        line_end = f"{text}\n".index("\n", end)
        below = _block(key, value, parent.start_mark.column + 2)
        return f"{text[:start]}{text[end:line_end]}\n{below}{text[line_end + 1 :]}"
    gap = " " * (text[start - 1] != " ")
    line_end_kept = "\n" * text[start:end].endswith("\n")
    return f"{text[:start]}{gap}{_flow(key, value)}{line_end_kept}{text[end:]}"


def _inserted(text: str, mapping: yaml.MappingNode, key: list[str], value: Value) -> str:
    start, column = mapping.start_mark.index, mapping.start_mark.column
    if mapping.flow_style:
        return f"{text[:start]}{_flow(key, value)[:-1]}{', ' * bool(mapping.value)}{text[start + 1 :]}"
    return f"{text[: start - column]}{_block(key, value, column)}{text[start - column :]}"


def _flow(key: list[str], value: Value) -> str:
    return f'{{"{key[0]}": {_flow(key[1:], value)}}}' if key else json.dumps(value, ensure_ascii=False)


def _block(key: list[str], value: Value, column: int) -> str:
    rest = f"\n{_block(key[1:], value, column + 2)}" if key[1:] else f" {_flow([], value)}\n"
    return f"{' ' * column}{key[0]}:{rest}"
