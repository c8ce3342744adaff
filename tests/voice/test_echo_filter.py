import numpy as np
import pytest

from lamplighter.voice.echo_filter import HOP, EchoFilter
from lamplighter.voice.pcm import RATE


@pytest.mark.parametrize("echo", [0, 1])
def test_a_long_pure_tone_does_not_make_it_run_away(echo):
    seconds = np.arange(900 * HOP) / RATE
    bell = (0.5 * np.sin(2 * np.pi * 880 * seconds) * (seconds % 1 < 0.6)).astype(np.float32)
    left = EchoFilter().subtract(echo * np.roll(bell, 700), bell)
    assert left[-RATE:].std() < bell.std() / 4
