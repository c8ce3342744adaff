import pytest

from lamplighter.cli.wiring import open_core


@pytest.fixture
def core(config):
    with open_core(config) as core:
        yield core


@pytest.mark.parametrize(
    ("text", "volume", "muted"),
    [
        ("Speak louder.", 95, False),
        ("Could you talk a bit more quietly, please?", 65, False),
        ("your volume to forty", 40, False),
        ("Set your volume to 25%.", 25, False),
        ("turn your volume down to zero", 10, False),
        ("You're too loud!", 65, False),
        ("Mute the microphone.", 80, True),
        ("stop listening", 80, True),
    ],
)
def test_it_changes_its_own_sound_and_undoes_that(core, bridge, text, volume, muted):
    assert core.assistant.ask(text).outcome == "done"
    assert (core.sound.volume, core.sound.muted) == (volume, muted)
    core.assistant.ask("undo")
    assert (core.sound.volume, core.sound.muted) == (80, False)
    assert not bridge.writes


def test_it_tells_its_volume(core):
    turn = core.assistant.ask("What's your volume?")
    assert (turn.outcome, turn.reply) == ("answered", "My volume is 80.")


@pytest.mark.parametrize(
    "text",
    [
        "volume up",
        "mute",
        "turn it down",
        "louder",
        "mute the tv",
        "set the volume to 40",
        "stop",
        "don't stop listening",
        "",
    ],
)
def test_it_leaves_the_rest_to_media_players(core, text):
    core.assistant.ask(text)
    assert (core.sound.volume, core.sound.muted) == (80, False)
