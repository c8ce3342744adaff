import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from lamplighter.config import Models
from lamplighter.health.checks import models_in_use
from lamplighter_models.catalog import DEFAULT_MODELS, ModelError, locate, verify
from lamplighter_models.fetch import fetch
from lamplighter_models.manifest import all_models, model_named
from lamplighter_models.receipt import write_receipt

DAMAGE = [
    (shutil.rmtree, "is missing"),
    (lambda home: (home / "tokenizer.json").unlink(), "tokenizer.json: No such file"),
    (lambda home: (home / "model.onnx").write_bytes(b"cut short"), "model.onnx has the wrong size"),
    (lambda home: (home / "receipt.json").write_bytes(b"\xff\0"), "receipt cannot be read"),
    (lambda home: (home / "receipt.json").write_text("[]"), "receipt cannot be read"),
    (lambda home: write_receipt(home, "an older recipe"), "is out of date"),
]


@pytest.mark.parametrize("check", [locate, verify])
@pytest.mark.parametrize(("damage", "cause"), DAMAGE)
def test_an_unusable_model_gets_one_line_with_the_remedy(minilm, folder, check, damage, cause):
    damage(minilm)
    with pytest.raises(ModelError, match=rf"^.*{cause}.*`lamplighter models fetch minilm`\.$"):
        check("minilm", folder)


def test_only_verify_reads_every_byte(minilm, folder):
    verify("minilm", folder)
    with (minilm / "model.onnx").open("r+b") as file:
        file.write(b"rot")
    assert locate("minilm", folder) == minilm
    with pytest.raises(ModelError, match="wrong checksum"):
        verify("minilm", folder)


def test_an_unknown_name_lists_the_choices(folder):
    with pytest.raises(ModelError, match=r"'whisper-huge'.*whisper-base"):
        fetch(["whisper-huge"], folder)


@pytest.fixture
def planner(monkeypatch, tmp_path, folder):
    """Installed, with an adapter that a test may change."""
    model = replace(model_named("planner"), adapter=tmp_path / "adapter.safetensors")
    monkeypatch.setitem(all_models(), "planner", model)
    model.adapter.write_bytes(b"first")
    (folder / "planner").mkdir(parents=True)
    write_receipt(folder / "planner", model.recipe())
    assert locate("planner", folder) == folder / "planner" / "model.gguf"
    return model


def test_a_new_adapter_makes_the_planner_stale(planner, folder):
    planner.adapter.write_bytes(b"other")
    with pytest.raises(ModelError, match="out of date"):
        locate("planner", folder)


def test_a_new_quantisation_makes_the_planner_stale(planner, folder):
    all_models()["planner"] = replace(planner, quantisation="F16")
    with pytest.raises(ModelError, match="out of date"):
        locate("planner", folder)


def test_a_missing_adapter_is_named(planner, folder):
    planner.adapter.unlink()
    with pytest.raises(ModelError, match=r"adapter\.safetensors"):
        locate("planner", folder)


@pytest.mark.parametrize(
    ("settings", "names"),
    [
        (Models(), list(DEFAULT_MODELS)),
        (Models(second_hearing=True), [*DEFAULT_MODELS, "whisper-small"]),
        (
            Models(whisper="whisper-small", voice="en_GB-cori-high", llm=Path("mine.gguf")),
            ["minilm", "whisper-small", "en_GB-cori-high"],
        ),
    ],
)
def test_a_bare_fetch_follows_the_config(settings, names):
    assert models_in_use(settings) == names


def test_importing_the_store_loads_no_heavy_library():
    program = "import sys, lamplighter_models.fetch; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert "lamplighter_models.catalog" in loaded
    assert not loaded & {"numpy", "huggingface_hub", "ctranslate2", "gguf", "lamplighter"}
