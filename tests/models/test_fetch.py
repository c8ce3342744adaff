from dataclasses import replace

import pytest
import yaml

from lamplighter_models.catalog import ModelError, locate, verify
from lamplighter_models.fetch import SCRATCH, fetch
from lamplighter_models.manifest import all_models, model_named

MINILM = model_named("minilm")


@pytest.fixture
def settings(tmp_path, folder):
    path = tmp_path / "config.yaml"
    path.write_text(yaml.safe_dump({"models": {"folder": str(folder)}}))
    return path


def contents(folder):
    return sorted(path.name for path in folder.iterdir())


def test_a_fetch_keeps_only_the_model_and_a_second_asks_for_nothing(hub, settings, folder, tmp_path):
    assert hub.fetch(settings, "minilm") == (0, f"Ready in {folder}: minilm")
    verify("minilm", folder)
    assert contents(folder) == ["minilm"]
    assert list(tmp_path.rglob("*.onnx")) == [folder / "minilm" / "model.onnx"]
    hub.requests.clear()
    assert hub.fetch(settings, "minilm")[0] == 0
    assert not hub.requests


def test_damage_that_keeps_the_size_is_repaired(hub, settings, folder, minilm):
    with (minilm / "model.onnx").open("r+b") as file:
        file.write(b"rot")
    assert hub.fetch(settings, "minilm")[0] == 0
    verify("minilm", folder)


def test_an_interrupted_fetch_leaves_nothing_broken(hub, settings, folder):
    hub.flowing.clear()
    process = hub.start_fetch(settings, "minilm")
    assert hub.half_sent.wait(120)
    process.kill()
    process.communicate()
    with pytest.raises(ModelError, match="is missing"):
        locate("minilm", folder)
    hub.flowing.set()
    assert hub.fetch(settings, "minilm")[0] == 0
    verify("minilm", folder)
    assert contents(folder) == ["minilm"]


def test_what_a_killed_fetch_left_is_freed_though_nothing_is_missing(folder, minilm):
    (folder / SCRATCH / "hub").mkdir(parents=True)
    fetch([], folder)
    assert contents(folder) == ["minilm"]


def test_two_fetches_at_once_download_once(hub, settings, folder):
    hub.flowing.clear()
    first = hub.start_fetch(settings, "minilm")
    assert hub.half_sent.wait(120)
    second = hub.start_fetch(settings, "minilm")
    assert "Waiting" in second.stdout.readline()
    hub.flowing.set()
    assert "Fetching" in first.communicate()[0]
    assert "Fetching" not in second.communicate()[0]
    assert (first.returncode, second.returncode) == (0, 0)
    verify("minilm", folder)


def test_a_file_that_the_publisher_changed_comes_from_the_pinned_revision(hub, settings, folder, minilm):
    tokenizer = MINILM.files[-1]
    hub.publish(MINILM, tokenizer, (minilm / tokenizer.local_name).read_bytes(), MINILM.revision)
    hub.publish(MINILM, tokenizer, b"a newer tokenizer")
    (minilm / tokenizer.local_name).unlink()
    assert hub.fetch(settings, "minilm")[0] == 0
    verify("minilm", folder)


@pytest.mark.parametrize(
    ("fault", "environment", "cause"),
    [
        (lambda hub: hub.publish(MINILM, MINILM.files[-1], b"<html>Sign in</html>"), {}, "expected checksum"),
        (lambda hub: setattr(hub, "refusal", 403), {}, "answered 403"),
        (lambda hub: None, {"HF_HUB_OFFLINE": "1"}, "cannot be reached"),
    ],
)
def test_a_failed_download_says_why_and_installs_nothing(hub, settings, folder, fault, environment, cause):
    fault(hub)
    status, line = hub.fetch(settings, "minilm", **environment)
    assert status == 1
    assert cause in line
    assert "lamplighter models fetch minilm" in line
    assert contents(folder) == []


def test_a_folder_that_cannot_be_made_is_named(hub, settings, folder):
    folder.write_text("a file in the way")
    status, line = hub.fetch(settings, "minilm")
    assert status == 1
    assert f"Could not write the model minilm to {folder}" in line


def test_too_little_space_is_refused_before_downloading(monkeypatch, folder):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    vast = replace(MINILM, files=(replace(MINILM.files[0], size=10**20),))
    monkeypatch.setitem(all_models(), "minilm", vast)
    with pytest.raises(ModelError, match="Free some space"):
        fetch(["minilm"], folder)


def test_a_file_from_outside_the_hub_is_checked_like_any_other(hub, monkeypatch, folder):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    file, path = MINILM.files[-1], f"/{MINILM.repo}/resolve/main/{MINILM.files[-1].path}"
    elsewhere = replace(file, url=f"http://127.0.0.1:{hub.server_port}{path}")
    monkeypatch.setitem(all_models(), "minilm", replace(MINILM, files=(elsewhere,)))
    content, hub.files[path] = hub.files[path], b"something else"
    with pytest.raises(ModelError, match="expected checksum"):
        fetch(["minilm"], folder)
    hub.files[path] = content
    fetch(["minilm"], folder)
    assert (folder / "minilm" / file.local_name).read_bytes() == content


def test_a_file_that_has_left_its_address_comes_from_the_archive_or_is_said_to_be_gone(hub, monkeypatch, folder):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    file, host = MINILM.files[-1], f"http://127.0.0.1:{hub.server_port}"
    moved = replace(file, url=f"{host}/pool/file", archived=(f"{host}/archive/file",))
    monkeypatch.setitem(all_models(), "minilm", replace(MINILM, files=(moved,)))
    with pytest.raises(ModelError, match=r"no longer published.*connection works"):
        fetch(["minilm"], folder)
    hub.files["/archive/file"] = hub.files[f"/{MINILM.repo}/resolve/main/{file.path}"]
    fetch(["minilm"], folder)
    assert (folder / "minilm" / file.local_name).read_bytes() == hub.files["/archive/file"]
