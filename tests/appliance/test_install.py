import re
import subprocess
import sys
from pathlib import Path

import pytest

from lamplighter.cli.interview import coordinates, zone_named
from lamplighter.config import load_config
from lamplighter.errors import LamplighterError

ROOT = Path(__file__).parents[2]


@pytest.fixture
def fresh(tmp_path):
    path = tmp_path / "fresh.yaml"
    path.write_text((ROOT / "config.yaml").read_text() + "state_dir: state\n")
    return path


def test_setup_by_flags_then_again(lamplighter, bridge, fresh):
    setup = ["--config", fresh, "setup", "--yes", "--no-sound-check", "--bridge", bridge.https_url, "--wait", "0"]
    assert "button was not pressed" in lamplighter(*setup).stderr
    bridge.press_link_button()
    done = lamplighter(*setup, "--room", "kitchen", "--microphone", "USB", "--location", "51.5,-0.12")
    assert done.returncode == 0, done.stderr
    config = load_config(fresh)
    assert (config.room, config.audio.microphone, config.location.longitude) == ("Kitchen", "USB", -0.12)
    kept = [fresh, config.state_dir / "hue.json"]
    before = [path.read_bytes() for path in kept]
    assert "Choose from: " in lamplighter(*setup, "--room", "Dungeon").stderr
    assert [path.read_bytes() for path in kept] == before
    assert not bridge.writes


def test_setup_by_questions(lamplighter, card, bridge, fresh):
    bridge.press_link_button()
    room, speaker, microphone = ["Dungeon", "kitchen"], ["1", "y"], ["default", "n"]
    typed = "\n".join([*room, *speaker, *microphone, "home", "33.9 S 151.2 E", "", ""])
    with card.tap("speaker") as played:
        done = lamplighter("--config", fresh, "setup", "--bridge", bridge.url, typed=typed)
    assert done.returncode == 0, done.stdout + done.stderr
    config = load_config(fresh)
    assert (config.room, config.audio.speaker, config.location.latitude) == ("Kitchen", "default", -33.9)
    assert played.audible_at
    assert all(words in done.stdout for words in ("no room called Dungeon", "only zeros", "Time zone"))


def test_places_and_zones_as_people_type_them():
    assert coordinates("51.5° N, 0.12° W") == coordinates("(51.5 \u22120.12)") == (51.5, -0.12)
    assert zone_named("new york") == zone_named("america/new_york") == "America/New_York"
    for understand, text in [(coordinates, "51,5 0,1"), (coordinates, "151.2, -33.9"), (zone_named, "Atlantis")]:
        with pytest.raises(LamplighterError):
            understand(text)


@pytest.mark.parametrize(
    ("unit", "scope"), [("lamplighter.service", "--system"), ("user/lamplighter.service", "--user")]
)
def test_the_units_are_valid_and_sandboxed(unit, scope, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))

    def analyse(*verb):
        command = ["systemd-analyze", scope, *verb, ROOT / "systemd" / unit]
        return subprocess.run(command, capture_output=True, text=True, check=True)

    assert "lamplighter" not in analyse("verify").stderr
    assert float(re.search(r"exposure level for \S+ ([\d.]+)", analyse("security", "--offline=true").stdout)[1]) <= 3.0


def account_settings(home, owners_home):
    return subprocess.check_output(["sh", ROOT / "systemd/account.sh", "pi", home, owners_home], text=True)


def test_systemd_accepts_the_accounts_settings(tmp_path):
    unit = tmp_path / "lamplighter.service"
    unit.write_text((ROOT / "systemd" / unit.name).read_text() + account_settings("/home/a b%Z", '/home/"c%Z'))
    assert (
        "lamplighter" not in subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True).stderr
    )


@pytest.mark.parametrize("service_home", ["homes/pi", "state"], ids=["installed by a user", "installed by root"])
def test_a_device_from_the_owners_alsa_config_reaches_the_service(card, tmp_path, service_home):
    """With no systemd to run the unit, this makes the mounts that it asks for."""
    private = ["unshare", "--map-root-user", "--mount"]
    if subprocess.run([*private, "mount", "-t", "tmpfs", "tmpfs", tmp_path], capture_output=True).returncode:
        pytest.skip("This machine allows no mount namespace.")
    owner, home = tmp_path / "homes/pi", tmp_path / service_home
    owner.mkdir(parents=True)
    (owner / ".asoundrc").write_text("pcm.desk { type pulse }")
    (owner / "diary").touch()
    (tmp_path / "alsa.conf").write_text(
        '@hooks [ { func load files [ "~/.asoundrc" ] errors false } ] pcm.default { type pulse }'
    )
    unit = (ROOT / "systemd/lamplighter.service").read_text() + account_settings(home, owner)
    assert re.findall(r"^ProtectHome=(.*)", unit, re.M) == ["tmpfs"]  # `yes` drops every mount inside a home
    mounts = ["mkdir real", "mount --bind homes real", "mount -t tmpfs none homes"]
    for optional, source, target in re.findall(r'^BindReadOnlyPaths="(-?)(.*)":"(.*)"', unit, re.M):
        if Path(source).exists() or not optional:
            real = source.replace(str(owner), "real/pi")
            mounts += [f"install -D /dev/null {target}", f"mount --bind -o ro {real} {target}"]
    listen = "from lamplighter.voice.streams import Microphone; m = Microphone('desk'); m.read(); m.close()"
    script = "; ".join([*mounts, f'{sys.executable} -c "{listen}"', "test ! -e homes/pi/diary"])
    environment = card.environment | {"HOME": str(home), "ALSA_CONFIG_PATH": str(tmp_path / "alsa.conf")}
    done = subprocess.run(
        [*private, "sh", "-ec", script], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("check", "refusal"),
    [
        ("require_architecture arm64 && require_memory 1846 && require_disk . 1", None),
        ("require_architecture armhf", "64-bit Raspberry Pi OS"),
        ("require_memory 906", "need 2 GB"),
        ("require_disk . 999999999999", "Free some space"),
    ],
)
def test_an_unfit_machine_is_refused(check, refusal):
    done = subprocess.run(["sh", "-euc", f". scripts/common.sh; {check}"], cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, (refusal or "") in done.stderr) == (bool(refusal), True)


def installers_functions():
    return "; ".join(re.findall(r"^\w+\(\) \{\n.*?^\}", (ROOT / "scripts/install.sh").read_text(), re.M | re.S))


def test_a_failed_upgrade_puts_the_earlier_models_back(tmp_path):
    (model := tmp_path / "models/planner/model").parent.mkdir(parents=True)
    model.write_text("earlier")
    machine = f'STATE={tmp_path}; COMMAND=$STATE/command; as_root() {{ "$@"; }}; control() {{ :; }}'
    upgrade = f"previous=$STATE/old; release=$STATE/new; keep_models; rm {model}; echo later > {model}; go_back"
    script = f". scripts/common.sh; {machine}; {installers_functions()}; {upgrade}"
    subprocess.run(["sh", "-euc", script], cwd=ROOT, check=True)
    assert (model.read_text(), (tmp_path / "command").readlink()) == ("earlier", tmp_path / "old")


@pytest.mark.parametrize(
    ("available", "previous", "expected"),
    [(600, "/opt/old", ["stop", "1"]), (1600, "", ["1"]), (2700, "/opt/old", ["3"]), (7000, "/opt/old", ["4"])],
)
def test_the_build_fits_the_memory_that_is_free(available, previous, expected):
    machine = (
        f"available_mb() {{ echo {available}; }}; nproc() {{ echo 4; }}; control() {{ echo $2; }}; step() {{ :; }}"
    )
    script = f". scripts/common.sh; {machine}; {installers_functions()}; previous={previous}; make_room; compilers"
    assert subprocess.check_output(["sh", "-euc", script], cwd=ROOT, text=True).split() == expected
