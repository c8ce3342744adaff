import tempfile
from pathlib import Path

import pytest
from piper import SynthesisConfig

from benchmarks.studio.rig import open_rig
from benchmarks.studio.sound_card import SoundCard
from lamplighter.voice.speech import Voice


@pytest.fixture(scope="module")
def loaded_rig():
    """Its replies sound the same on every run. Piper's own vary at random, and their echo with them."""
    render, steady = Voice.render, SynthesisConfig(noise_scale=0, noise_w_scale=0)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Voice, "render", lambda voice, text, style=steady: render(voice, text, style))
        with open_rig() as rig:
            yield rig


@pytest.fixture
def rig(loaded_rig):
    loaded_rig.reset()
    loaded_rig.core.sound.set_muted(False)
    loaded_rig.core.sound.set_volume(80)
    return loaded_rig


@pytest.fixture
def card():
    with tempfile.TemporaryDirectory() as folder, SoundCard(Path(folder)) as card:  # a socket's path must be short
        yield card
