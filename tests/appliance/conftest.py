import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from benchmarks.studio.sound_card import SoundCard


@pytest.fixture(scope="module")
def card():
    with tempfile.TemporaryDirectory() as folder, SoundCard(Path(folder)) as card:  # a socket's path must be short
        yield card


@pytest.fixture
def lamplighter(card):
    def run(*arguments, typed="", **environment):
        command = [Path(sys.executable).with_name("lamplighter"), *arguments]
        done = subprocess.run(command, input=typed, env=card.environment | environment, capture_output=True, text=True)
        assert "Traceback" not in done.stderr, done.stderr
        return done

    return run
