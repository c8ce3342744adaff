"""Recordings: their formats, their headers and their channels."""

import io
import os
import struct
import threading
import tracemalloc
from contextlib import suppress

import numpy as np
import pytest
import soundfile

from lamplighter.errors import LamplighterError
from lamplighter.voice.pcm import FRAME, RATE, Framer, decibels, resample
from lamplighter.voice.wav import read_frames

RANDOM = np.random.default_rng(0)
SOUND, OTHER = (resample(RANDOM.normal(0, 0.15, 5000).astype(np.float32), 5000, RATE) for _ in range(2))
HISS, ZEROS = RANDOM.normal(0, 0.001, RATE), np.zeros(RATE)
TAGS = b"LIST" + struct.pack("<I", 8004) + b"INFO" + b"A title." * 1000


def encoded(samples, length=None, subtype="PCM_16", format="WAV"):
    """With `length` in place of the true length of its samples."""
    soundfile.write(file := io.BytesIO(), samples, RATE, subtype, format=format)
    header, name, rest = file.getvalue().partition(b"data")
    return header + name + (rest if length is None else struct.pack("<I", length) + rest[4:])


def hear(path):
    with read_frames(path) as frames:
        return np.concatenate(list(frames))


def is_the_sound(heard, sound=SOUND):
    return len(heard) >= len(sound) and decibels(heard[: len(sound)] - sound) < decibels(sound) - 20


@pytest.fixture
def file(tmp_path):
    def holding(content):
        (tmp_path / "file.wav").write_bytes(content)
        return tmp_path / "file.wav"

    return holding


@pytest.fixture
def pipe(tmp_path):
    path = tmp_path / "pipe.wav"

    def write(content):
        with suppress(BrokenPipeError):
            path.write_bytes(content)

    def carrying(content):
        os.mkfifo(path)
        threading.Thread(target=write, args=[content], daemon=True).start()
        return path

    return carrying


@pytest.fixture(params=["file", "pipe"])
def source(request):
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize("rate", [8000, 16000, 44100, 48000])
def test_blocks_are_resampled_without_seams(rate):
    hum = np.sin(2 * np.pi * 440 * np.arange(rate) / rate).astype(np.float32)
    framer = Framer(rate)
    blocks = np.array_split(np.stack([hum, hum], axis=1), 37)
    heard = np.concatenate([frame for block in blocks for frame in framer.split(block)])
    expected = np.sin(2 * np.pi * 440 * np.arange(len(heard)) / RATE)
    assert len(heard) > RATE - 4 * FRAME
    assert np.abs(heard - expected)[200:].max() < 0.01


@pytest.mark.parametrize(
    ("rate", "subtype", "channels"),
    [
        (8000, "PCM_U8", 1),
        (44100, "PCM_24", 2),
        (48000, "FLOAT", 6),
        (96000, "PCM_32", 1),
        (8000, "ULAW", 2),
        (8000, "ALAW", 1),
        (22050, "DOUBLE", 1),
    ],
)
def test_any_wav_gives_the_same_sound(tmp_path, rate, subtype, channels):
    soundfile.write(tmp_path / "a.WAV", np.tile(resample(SOUND, RATE, rate)[:, None], channels), rate, subtype)
    assert is_the_sound(hear(tmp_path / "a.WAV"))


def test_an_absurd_sample_rate_is_refused(tmp_path):
    soundfile.write(tmp_path / "slow.wav", np.zeros(100), 1)
    with pytest.raises(LamplighterError, match="sample rate of 1 Hz"), read_frames(tmp_path / "slow.wav"):
        pass


@pytest.mark.parametrize("length", [None, 0, 0x7FFFFFFF, 0xFFFFFFFF])
@pytest.mark.parametrize(("subtype", "format"), [("PCM_16", "WAV"), ("PCM_24", "WAVEX"), ("FLOAT", "WAV")])
def test_a_length_that_was_never_filled_in(source, length, subtype, format):
    assert is_the_sound(hear(source(encoded(SOUND, length, subtype, format))))


def test_a_recording_cut_off_within_a_sample(source):
    assert is_the_sound(hear(source(encoded(np.stack([SOUND, SOUND], 1), 0)[:-3])), SOUND[:-1])


def test_tags_around_the_samples_are_not_heard(source):
    plain, odd = encoded(SOUND), b"note" + struct.pack("<I", 3) + b"abc\0"
    heard = hear(source(plain[:12] + odd + TAGS + plain[12:] + TAGS))
    assert is_the_sound(heard)
    assert not heard[len(SOUND) :].any()


@pytest.mark.parametrize(("length", "after"), [(0, b""), (0, TAGS), (0xFFFFFFFF, b""), (32000, b"\1")], ids=range(4))
def test_a_recording_with_no_samples_says_so(source, length, after):
    with pytest.raises(LamplighterError, match="holds no samples"), read_frames(source(encoded([], length) + after)):
        pass


@pytest.mark.parametrize(("subtype", "format"), [("PCM_16", "FLAC"), ("MS_ADPCM", "WAV")])
def test_compressed_sound_is_heard_too(source, subtype, format):
    assert is_the_sound(hear(source(encoded(SOUND, None, subtype, format))))


@pytest.mark.parametrize("kept", [4, 20, 30, 38])
def test_a_header_that_is_cut_short_is_refused(source, kept):
    with pytest.raises(LamplighterError, match="cannot be read as a WAV file"):
        hear(source(encoded(SOUND)[:kept]))


@pytest.mark.parametrize(
    ("channels", "expected"),
    [
        pytest.param([SOUND, -SOUND], SOUND, id="inverted"),
        pytest.param([SOUND + 0.3, 0.3 - SOUND / 2 + HISS], SOUND * 0.75, id="inverted unevenly, with an offset"),
        pytest.param([SOUND, ZEROS], SOUND, id="left only"),
        pytest.param([ZEROS, SOUND], SOUND, id="right only"),
        pytest.param([HISS, SOUND], SOUND / 2, id="right, beside hiss"),
        pytest.param([SOUND, OTHER], (SOUND + OTHER) / 2, id="unrelated"),
        pytest.param([SOUND / 4, OTHER, OTHER, OTHER, OTHER, OTHER], SOUND / 4, id="array"),
        pytest.param([ZEROS, ZEROS, SOUND, ZEROS, ZEROS, ZEROS], SOUND, id="centre only"),
    ],
)
def test_channels(file, channels, expected):
    assert is_the_sound(hear(file(encoded(np.stack(channels, 1)))), expected)


def test_an_inverted_pair_is_heard_after_sound_that_is_not(file):
    channels = [np.concatenate([OTHER[: 16 * FRAME], SOUND / 10 * sign]) for sign in (1, -1)]
    assert is_the_sound(hear(file(encoded(np.stack(channels, 1))))[16 * FRAME :], SOUND / 10)


def test_an_array_that_gates_its_first_channel_stays_silent(file):
    first, raw = np.concatenate([SOUND, ZEROS]), np.tile(OTHER, 2)
    assert not hear(file(encoded(np.stack([first, *[raw] * 5], 1))))[RATE:].any()


def test_a_long_recording_is_not_held_in_memory(source):
    path = source(content := encoded(np.tile(SOUND, 120), 0))
    tracemalloc.start()
    try:
        with read_frames(path) as frames:
            assert sum(map(len, frames)) >= 120 * RATE
        assert tracemalloc.get_traced_memory()[1] < len(content) / 4
    finally:
        tracemalloc.stop()
