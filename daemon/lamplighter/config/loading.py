"""Finds the config, and reads it into `Config` or one line that says what is wrong."""

from __future__ import annotations

import difflib
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, get_origin

import yaml
from platformdirs import user_config_path
from pydantic import ValidationError

from lamplighter.config.keys import Config, Section
from lamplighter.config.syntax import ConfigError, LineError, compose, is_empty, read_text

SYSTEM_CONFIG = Path("/etc/lamplighter/config.yaml")
SYSTEM_STATE = Path("/var/lib/lamplighter")
MAX_VALUE_LENGTH = 1000
MAX_LIST_LENGTH = 500

Key = tuple[str, ...]


def user_config() -> Path:
    return user_config_path("lamplighter") / "config.yaml"


def find_config() -> Path | None:
    return next((path for path in (user_config(), SYSTEM_CONFIG) if os.path.lexists(path)), None)


def load_config(path: Path | None) -> Config:
    """None gives the defaults. Raises `ConfigError`."""
    return parse_config(read_text(path), path) if path else Config()


def parse_config(text: str, path: Path) -> Config:
    lines: dict[Key, int] = {}
    try:
        root = compose(text)
        settings = _section(root, Config, (), lines) if root and not is_empty(root) else {}
        if path.resolve() == SYSTEM_CONFIG.resolve():  # the service and every user's command must agree
            settings.setdefault("state_dir", SYSTEM_STATE)
            settings.setdefault("models", {}).setdefault("folder", SYSTEM_STATE / "models")
        return _validated(settings, path.absolute().parent, lines)
    except LineError as error:
        raise ConfigError(f"{path}, {error}") from None


def same_key(typed: object, name: str) -> bool:
    """`Quiet-Hours`, `quietHours` and `quiet_hours` are one key."""
    return isinstance(typed, str) and re.sub(r"[-_ ]", "", typed.lower()) == name.replace("_", "")


def _section(node: yaml.Node, model: type[Section], at: Key, lines: dict[Key, int]) -> dict[str, Any]:
    """Follows the keys that exist, and so never walks more of the file than a valid one has."""
    if not isinstance(node, yaml.MappingNode):
        example = next(iter(model.model_fields))
        problem = (
            f"{'.'.join(at) or 'the config'} must hold keys. Write `{example}: ...`, with a space after the colon."
        )
        raise LineError(node.start_mark.line, problem)
    settings = {}
    for key_node, value in node.value:
        line = key_node.start_mark.line
        name = next((name for name in model.model_fields if same_key(key_node.value, name)), None)
        if name is None:
            raise LineError(line, _unknown(key_node.value, model, at))
        key = (*at, name)
        if key in lines:
            raise LineError(line, f"{'.'.join(key)} is already set on line {lines[key] + 1}. Keep one of the two.")
        lines[key] = line
        if not is_empty(value):
            settings[name] = _value(value, model.model_fields[name].annotation, key, lines)
    return settings


def _value(node: yaml.Node, kind: Any, key: Key, lines: dict[Key, int]) -> Any:
    if get_origin(kind) is list or (get_origin(kind) is tuple and isinstance(node, yaml.SequenceNode)):
        return _list(node, key, lines[key])
    if isinstance(kind, type) and issubclass(kind, Section):
        return _section(node, kind, key, lines)
    return _text(node, key)


def _list(node: yaml.Node, key: Key, line: int) -> list[str]:
    # Read as one name, "Fridge, Freezer" would protect neither.
    if isinstance(node, yaml.ScalarNode) and not node.style and re.search(",|^-", node.value):
        raise LineError(line, f"{'.'.join(key)} must be a list. Write it as [one, two].")
    items = node.value if isinstance(node, yaml.SequenceNode) else [node]
    if len(items) > MAX_LIST_LENGTH:
        raise LineError(line, f"{'.'.join(key)} has more than {MAX_LIST_LENGTH} entries, which is the limit.")
    return [_text(item, key) for item in items if not is_empty(item)]


def _text(node: yaml.Node, key: Key) -> str:
    line, name = node.start_mark.line, ".".join(key)
    if not isinstance(node, yaml.ScalarNode):
        raise LineError(line, f"{name} takes plain values. Check the indentation, and quote a value with a colon.")
    if len(node.value) > MAX_VALUE_LENGTH:
        raise LineError(line, f"{name} is longer than {MAX_VALUE_LENGTH} characters, which is the limit.")
    if not node.style and node.end_mark.line > line:
        raise LineError(line + 1, f"this runs on from {name}. Check its indentation and its colon.")
    # JSON writes an emoji as two escapes, which YAML leaves apart.
    text: str = node.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace").strip()
    if re.search(r"[\0-\x1f]", text):
        raise LineError(line, f"{name} holds a control character. Remove it.")
    return re.sub(r"^[\u201c\u2018](.*)[\u201d\u2019]$", r"\1", text)  # an editor's curly quotes


def _unknown(typed: object, model: type[Section], at: Key) -> str:
    choices = f"The keys here are: {', '.join(model.model_fields)}."
    if not isinstance(typed, str) or not re.fullmatch(r"[A-Za-z_. -]{1,24}", typed):  # it may be a stray secret
        return f"there is an unknown key. {choices}"
    problem, typed = f"{'.'.join((*at, typed))} is not a key.", typed.lower()
    homes = [key for key in _all_keys(Config, ()) if same_key(typed, key[-1]) or same_key(typed, ".".join(key))]
    if homes:
        places = " or ".join(f"indented under `{key[0]}:`" if key[1:] else "with no indentation" for key in homes)
        return f"{problem} Write `{homes[0][-1]}:` {places}."
    near = difflib.get_close_matches(typed, model.model_fields, n=1)
    return f"{problem} Did you mean {'.'.join((*at, *near))}?" if near else f"{problem} {choices}"


def _all_keys(model: type[Section], at: Key) -> Iterator[Key]:
    for name, field in model.model_fields.items():
        yield (*at, name)
        if isinstance(field.default, Section):
            yield from _all_keys(type(field.default), (*at, name))


def _validated(settings: dict[str, Any], folder: Path, lines: dict[Key, int]) -> Config:
    try:
        return Config.model_validate(settings, context={"folder": folder})
    except ValidationError as errors:
        error = errors.errors()[0]
        key = tuple(part for part in error["loc"] if isinstance(part, str))
        plain = {
            "bool_parsing": "must be true or false",
            "int_parsing": "must be a whole number",
            "float_parsing": "must be a number, with a point for decimals",
        }
        problem = plain.get(error["type"]) or error["msg"].removeprefix("Value error, ").replace("Input should", "must")
        raise LineError(lines[key], f"{'.'.join(key)} {problem}.") from None
