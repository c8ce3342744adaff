"""Choosing, training and enrolling wake words."""

import json
import shutil
from subprocess import PIPE, Popen

import numpy as np
import pytest
import soundfile

from benchmarks.studio import people, recordings
from benchmarks.studio.rig import open_rig
from benchmarks.studio.service import LAMPLIGHTER
from benchmarks.studio.sounds import CORI, JOHN, join, say
from benchmarks.waking import best_score, link_models
from lamplighter.config import Config, Models, load_config
from lamplighter.errors import LamplighterError
from lamplighter.health.checks import check_wake_words
from lamplighter.voice.ear import Ear
from lamplighter.voice.pcm import RATE
from lamplighter.voice.recording import frames_of
from lamplighter.voice.wake_words import stock_folder, word_named
from lamplighter.waketraining.embedding import Embedder
from lamplighter.waketraining.phrase import Phrase
from tests.voice.test_commands import configure, lamplighter


@pytest.fixture
def folder(tmp_path, config_file):
    """The installed models, with wake words of its own."""
    (own := tmp_path / "models").mkdir()
    link_models(own)
    configure(config_file, models={"folder": str(own)})
    return own


def ear_for(word, folder, **wake):
    return Ear(Config.model_validate({"wake": {"word": word} | wake, "models": {"folder": folder}}))


def test_any_word_of_a_list_wakes_it_and_a_file_may_have_any_name(tmp_path):
    shutil.copy(stock_folder() / "hey_jarvis_v0.1.onnx", own := tmp_path / "Export 3.onnx")
    with open_rig(wake={"word": ["Hey, Lamplighter", str(own)]}, models={"second_hearing": False}) as rig:
        said = join(say("Hey lamplighter.", CORI), 0.2, say("Turn off the hall light.", CORI))
        assert [turn.outcome for turn in rig.hear(2, said, 3)] == ["done"]
        assert [name for name, state in rig.bridge.states().items() if not state["on"] and "bri" in state] == [
            "Hall light"
        ]
        rig.reset()
        assert [turn.outcome for turn in rig.hear(2, people.request("I have a headache."), 3)] == ["done"]
        assert [reading.phrase for reading in rig.loop.status.wake_scores] == ["Hey Lamplighter", "Export 3"]


def test_our_own_word_sleeps_through_people_talking():
    talk = np.concatenate([recordings.recording(name) for name in recordings.HELD_OUT.talkers])
    assert best_score(ear_for("hey lamplighter", Models().folder), talk) < 0.5


def test_a_word_that_falls_short_is_kept_as_a_near_miss():
    ear = ear_for("hey lamplighter", Models().folder, threshold=1 - 1e-12)
    for frame in frames_of(join(2, say("Hey lamplighter.", JOHN), 3)):
        ear.hear(frame)
    ((phrase, score, _),) = ear.wake.near_misses
    assert phrase == "Hey Lamplighter" and score > 0.5


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (None, "there is no such file"),
        ("../../model.py", "it is not in ONNX format"),
        ("embedding_model.onnx", "it does not give one score"),
        ("timer_v0.1.onnx", "it does not give one score"),
    ],
)
def test_a_file_that_is_no_wake_word(tmp_path, source, cause):
    if source:
        shutil.copy(stock_folder() / source, tmp_path / "mine.onnx")
    with pytest.raises(LamplighterError, match=f"mine.onnx is not an openWakeWord model: {cause}"):
        word_named(tmp_path / "mine.onnx", tmp_path)


@pytest.mark.parametrize(
    ("text", "faults"),
    [("zog", ["short"]), ("another day", ["common"]), ("lights on", ["short", "common"]), ("hey lamplighter", [])],
)
def test_a_poor_phrase_gets_a_warning(text, faults):
    warnings = " ".join(Phrase(text, Models().folder).warnings())
    assert [fault for fault in ("short", "common") if fault in warnings] == faults


def test_one_pass_gives_openwakewords_own_embeddings():
    sound = np.random.default_rng(0).normal(0, 0.05, 7 * RATE).astype(np.float32)
    theirs = Ear(Config()).wake._features._get_embeddings((sound * 32767).round().astype(np.int16))
    assert np.allclose(Embedder().embed(sound), theirs, atol=1e-3)


@pytest.mark.timeout(600)
def test_a_trained_word_wakes_it_in_a_voice_that_it_never_heard(config_file, folder, tmp_path):
    configure(config_file, wake={"word": "copper beacon"})
    soundfile.write(wav := tmp_path / "said.wav", join(2, say("Copper beacon, turn off the study.", CORI), 2), RATE)
    assert 'wake train "copper beacon"' in lamplighter(config_file, "run", "--input", wav).stderr
    assert "one to four words" in lamplighter(config_file, "wake", "train", "../.. 12").stderr
    trained = lamplighter(config_file, "wake", "train", "Copper beacon", "--quick")
    assert "it missed" in trained.stdout and "False wakes in" in trained.stdout, trained.stderr
    turn = json.loads(lamplighter(config_file, "run", "--input", wav, "--json").stdout)
    assert turn["reply"] == "The study is off."
    assert best_score(ear_for("copper beacon", folder), say("We could walk to the village after lunch.", CORI)) < 0.5


@pytest.mark.timeout(600)
def test_enrolling_teaches_a_stock_word_how_someone_says_it(config_file, folder, tmp_path):
    """This voice has its own name for it, which the stock model does not know at all."""
    sayings = [say("Hey Yarveesh.", CORI, pace) for pace in (0.9, 1.0, 1.15, 1.07)]
    files = [tmp_path / f"{number}.wav" for number in range(4)]
    for path, sound in zip(files, [*(join(0.5, one, 1) for one in sayings[:3]), join(1.0)], strict=True):
        soundfile.write(path, sound, RATE)
    assert "3.wav: no word is heard" in lamplighter(config_file, "wake", "enrol", *files).stderr
    assert best_score(ear_for("hey jarvis", folder), sayings[3]) < 0.5
    assert "Added 3 recordings" in lamplighter(config_file, "wake", "enrol", "--quick", *files[:3]).stdout
    assert best_score(ear_for("hey jarvis", folder), sayings[3]) > 0.5
    assert best_score(ear_for("hey jarvis", folder), say("Hey, have you seen my keys anywhere?", CORI)) < 0.5
    assert "Forgotten" in lamplighter(config_file, "wake", "enrol", "--forget").stdout
    assert not list((folder / "wake-words").iterdir())


def test_damaged_enrolled_voices_are_left_out_named_and_can_be_forgotten(config_file, folder):
    (folder / "wake-words").mkdir()
    (folder / "wake-words" / "hey_jarvis.enrolled.onnx").write_bytes(b"torn")
    assert best_score(ear_for("hey jarvis", folder), say("Hey Jarvis.", JOHN)) > 0.5
    configure(config_file, wake={"word": "hey jarvis"})
    assert "wake enrol" in check_wake_words(load_config(config_file)).remedy
    assert "Forgotten" in lamplighter(config_file, "wake", "enrol", "--forget").stdout
    assert not list((folder / "wake-words").iterdir())


def test_people_enrol_at_the_microphone_and_add_to_the_others(config_file, folder, tmp_path, card):
    configure(config_file, wake={"word": str(shutil.copy(stock_folder() / "alexa_v0.1.onnx", tmp_path / "mine.onnx"))})
    (folder / "wake-words").mkdir()
    earlier = np.zeros((80, 23, 96), np.float16)
    np.savez(folder / "wake-words" / "mine.enrolled.npz", format="1", own=earlier, others=earlier)
    command = [LAMPLIGHTER, "--config", config_file, "wake", "enrol", "--quick", "--times", "1"]
    saying = say("Alexa.", CORI)
    with Popen(command, env=card.environment, stdin=PIPE, stdout=PIPE, text=True, bufsize=1) as live:
        while "another person" not in (prompt := read_prompt(live)):
            assert prompt
            live.stdin.write("\n")
            card.play(join(1.3, saying))
        assert "Added 1 recordings" in live.communicate("n\n")[0]
    with np.load(folder / "wake-words" / "mine.enrolled.npz") as kept:
        assert kept["own"].shape == (2 * 80, 23, 96) and set(kept) == {"format", "own", "others"}


def read_prompt(process):
    text = ""
    while not text.endswith(("): ", "]: ")) and (character := process.stdout.read(1)):
        text += character
    return text
