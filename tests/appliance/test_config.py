import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lamplighter.config import Config, ConfigError, find_config, load_config
from lamplighter.config.editing import edit_config
from lamplighter.config.keys import Section
from lamplighter.config.loading import SYSTEM_CONFIG, parse_config

ROOT = Path(__file__).parents[2]
SECRET = "s3cr3tK3y"
CLEAN = "room: Küche 💡\nhue:\n  url: https://127.0.0.1\n  key: abc\ndevices:\n  never_touch:\n    - Fridge\n"
MEANT = {"room": "Küche 💡", "hue": {"url": "https://127.0.0.1", "key": "abc"}, "devices": {"never_touch": ["Fridge"]}}
BOMB = "".join(f"k{n}: &a{n} [{', '.join([f'*a{n - 1}' if n else 'x'] * 9)}]\n" for n in range(30))


@pytest.fixture
def load(tmp_path):
    def load(content):
        (tmp_path / "config.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_config(tmp_path / "config.yaml")

    return load


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("  ", "\t").replace(": ", ":\t"),
        CLEAN.replace("  ", "\xa0\xa0"),
        CLEAN.replace("  url", "\turl"),
        CLEAN.replace("hue", "HUE").replace("never_touch", "Never-Touch"),
        CLEAN.replace("abc", "“abc”"),
        CLEAN.replace("https://", ""),
        CLEAN.replace("127.0.0.1", "127.0.0.1/api/abc/"),
        CLEAN.replace("\n    -", ""),
        f"---\n{CLEAN}wake:\naudio: ~\nweb:\n  port:\n",
        json.dumps(MEANT, indent="\t"),
        json.dumps(MEANT | {"web": None}, separators=(",", ":")),
    ],
)
def test_a_file_as_people_save_it_means_the_same(load, content):
    assert load(content) == Config.model_validate(MEANT)


@pytest.mark.parametrize("content", ["", "# nothing\n", "---\n", "{}", "\ufeff", (ROOT / "config.yaml").read_text()])
def test_defaults(load, content):
    assert load(content) == Config()


@pytest.mark.parametrize(
    ("key", "typed", "meant"),
    [
        ("room", "1", "1"),
        ("room", "no", "no"),
        ("room", "007", "007"),
        ("history", "Off", False),
        ("wake.word", "Hey, Jarvis", ("hey_jarvis",)),
        ("wake.word", "[Alexa, smart lantern, alexa]", ("alexa", "smart_lantern")),
        ("audio.quiet_hours", "22:00 - 7:00", "22:00-07:00"),
        ("audio.quiet_hours", "10pm to 6.30am", "22:00-06:30"),
        ("homeassistant.url", "localhost", "http://localhost:8123"),
        ("homeassistant.url", "https://localhost/", "https://localhost"),
        ("wyoming.uri", "127.0.0.1:10800", "tcp://127.0.0.1:10800"),
        ("web.port", '"80"', 80),
        ("models.folder", "~/models", Path.home() / "models"),
    ],
)
def test_values_as_people_type_them(load, key, typed, meant):
    value = load(key.replace(".", ":\n  ") + f": {typed}")
    for part in key.split("."):
        value = getattr(value, part)
    assert value == meant


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("rom: Hall", "line 1: rom is not a key. Did you mean room?"),
        ("wake:\n  treshold: 1", "line 2: wake.treshold is not a key. Did you mean wake.threshold?"),
        ("audio:\nmicrophone: USB", "indented under `audio:`"),
        ("hue.url: localhost", "indented under `hue:`"),
        ("room: A\nRoom: B", "line 2: room is already set on line 1"),
        ("- room", "must hold keys"),
        ("room: [A]", "room takes plain values"),
        ("room: Hall\n  wake:alexa", "line 2: this runs on from room"),
        ("history: maybe", "history must be true or false"),
        ("wake:\n  threshold: 2", "wake.threshold must be less than 1"),
        ("wake:\n  word: []", "wake.word must be a wake word"),
        ("audio:\n  quiet_hours: 10-7", "audio.quiet_hours must be two times"),
        ("audio:\n  quiet_hours: 25:00-07:00", "audio.quiet_hours must be two times"),
        ("location:\n  latitude: 51", "location needs both"),
        ("location:\n  latitude: 51,5\n  longitude: 0", "location.latitude must be a number"),
        ("location:\n  latitude: nan\n  longitude: 0", "location.latitude must be"),
        ("wyoming:\n  uri: localhost", "wyoming.uri needs a port"),
        ("wyoming:\n  allow: [everyone]", "wyoming.allow takes addresses"),
        ("web:\n  host: localhost:80", "web.host must be an address alone"),
        ("weather:\n  url: file:///tmp/x", "weather.url must be an address"),
        ("devices:\n  never_touch: Fridge, Freezer", "must be a list"),
        ("\nroom: Küche".encode("cp1252"), "line 2: this is not UTF-8"),
        ("room: A\n\x07\n\n", "line 2: there is a control character"),
        (f"hue:\n  key: '{SECRET}\nroom: A\n", "line 2: this is not valid YAML"),
        (f"hue:\n  key:{SECRET}", "hue must hold keys"),
        (f"hue: {{key:{SECRET}}}", "unknown key"),
        (f"hue:\n  url: ftp://localhost/api/{SECRET}", "hue.url must be an address"),
        *((f"web:\n  token: {sign}{SECRET}", "line 2: a value starts with") for sign in "!&*"),
        pytest.param("#" * 70_000, "larger than 64 KB", id="size"),
        pytest.param("room: " + "[" * 30_000, "nested more than 8", id="depth"),
        pytest.param("room: " + "x" * 1001, "longer than 1000", id="value"),
        pytest.param("devices:\n  lamps: [" + "a," * 501 + "]", "more than 500", id="list"),
        pytest.param(BOMB, "line 1", id="aliases"),
    ],
)
def test_a_fault_gets_one_line_and_no_secret(load, content, said):
    with pytest.raises(ConfigError, match=re.escape(said)) as raised:
        load(content)
    assert "\n" not in str(raised.value)
    assert SECRET not in str(raised.value)


@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(st.lists(st.sampled_from([*"\n :-[]{},\"'&*!|>?#%~\\1a", "\n  ", "room", "hue", "url", "devices", "lamps"])))
def test_any_text_is_read_or_refused_by_line(pieces):
    try:
        assert isinstance(parse_config("".join(pieces), Path("config.yaml")), Config)
    except ConfigError as error:
        assert re.fullmatch(r"config.yaml, line \d+: .*", str(error))


def test_a_missing_file_is_an_error(tmp_path):
    with pytest.raises(ConfigError, match="No such file"):
        load_config(tmp_path / "absent.yaml")


def test_paths_do_not_depend_on_where_a_command_is_run(load, tmp_path):
    assert load("state_dir: state").state_dir == tmp_path / "state"
    installed = parse_config("models:\n  threads: 2", SYSTEM_CONFIG)
    assert (installed.state_dir, installed.models.folder) == (
        Path("/var/lib/lamplighter"),
        installed.state_dir / "models",
    )


def test_the_users_own_config_is_found(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    own = tmp_path / "lamplighter/config.yaml"
    assert find_config() != own
    edit_config(own, {"room": "Hall"})
    assert find_config() == own


@pytest.mark.parametrize(
    "before",
    [
        "",
        "# mine",
        "--- # mine\n",
        "{}",
        '{"audio": {"speaker": "USB"}, "location": null}',
        "Room: Hall # mine\nAudio: ~ # mine\nlocation:",
        "audio:\n    speaker: USB # mine\nroom: |\n  Hall\nhistory: no\n",
        (ROOT / "config.yaml").read_text(),
    ],
)
def test_an_edit_changes_nothing_else(load, tmp_path, before):
    expected = load(before).model_dump()
    name = 'Zoë\'s "den": #1 💡'
    changes = {"room": name, "audio.microphone": name, "location.latitude": 51.5, "location.longitude": -0.12}
    edit_config(tmp_path / "config.yaml", changes)
    expected |= {"room": name, "location": {"latitude": 51.5, "longitude": -0.12}}
    expected["audio"]["microphone"] = name
    after = (tmp_path / "config.yaml").read_text()
    assert load(after).model_dump() == expected
    assert all(comment in after for comment in re.findall("# .*", before))


def test_a_wrong_edit_leaves_the_file(load, tmp_path):
    load(CLEAN)
    with pytest.raises(ConfigError):
        edit_config(tmp_path / "config.yaml", {"location.latitude": 51})
    assert (tmp_path / "config.yaml").read_text() == CLEAN


def test_every_key_is_in_the_manual():
    manual = (ROOT / "docs/configuration.md").read_text()
    for name, value in Config():
        for key in [f"{name}.{inner}" for inner, _ in value] if isinstance(value, Section) else [name]:
            assert f"`{key}`" in manual
