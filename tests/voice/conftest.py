import tempfile
from pathlib import Path

import pytest

from benchmarks.studio.rig import open_rig
from benchmarks.studio.sound_card import SoundCard


@pytest.fixture(scope="module")
def loaded_rig():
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
