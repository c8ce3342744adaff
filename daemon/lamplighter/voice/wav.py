"""Reads and writes sound files, a block at a time."""

from __future__ import annotations

import io
import itertools
import struct
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

import numpy as np
import soundfile

from lamplighter.errors import LamplighterError
from lamplighter.voice.pcm import Framer, Samples, silence

LOWEST_RATE, HIGHEST_RATE = 8_000, 384_000
OUTPUT_RATE = 22_050  # Piper's own
BLOCK = 2048
# A recorder that writes to a pipe cannot go back to fill in the length. It leaves 0, or 2 or 4 GB give or take.
LEAST_PLACEHOLDER = 0x7FFF0000
METADATA = (b"LIST", b"id3 ", b"ID3 ", b"JUNK", b"PAD ", b"bext", b"iXML", b"cue ", b"fact", b"PEAK")
EXTENSIBLE = 0xFFFE
SUBTYPES = {  # by format tag, and bits in a sample
    (1, 8): "PCM_U8",
    (1, 16): "PCM_16",
    (1, 24): "PCM_24",
    (1, 32): "PCM_32",
    (3, 32): "FLOAT",
    (3, 64): "DOUBLE",
    (6, 8): "ALAW",
    (7, 8): "ULAW",
}


@dataclass(frozen=True)
class Layout:
    rate: int
    channels: int
    subtype: str
    stride: int  # the bytes in one sample of every channel


@contextmanager
def read_frames(path: Path) -> Iterator[Iterator[Samples]]:
    """The frames of a sound file or a pipe, of any rate, sample width and number of channels."""
    try:
        with ExitStack() as stack:
            file = stack.enter_context(path.open("rb"))
            seen = io.BytesIO()

            def read(size: int) -> bytes:
                seen.write(raw := file.read(size))
                return raw

            if header := _read_header(read):  # libsndfile would believe a length of 0
                layout, length = header
                rate, blocks = layout.rate, _plain_blocks(file, layout, length)
            else:
                whole = path if file.seekable() else io.BytesIO(seen.getvalue() + file.read())
                sound = stack.enter_context(soundfile.SoundFile(whole))
                rate, blocks = sound.samplerate, _decoded_blocks(sound)
            if not LOWEST_RATE <= rate <= HIGHEST_RATE:
                raise LamplighterError(
                    f"{path} has a sample rate of {rate} Hz. Use {LOWEST_RATE} to {HIGHEST_RATE} Hz."
                )
            if (first := next(blocks, None)) is None:
                raise LamplighterError(f"{path} holds no samples. Record it again.")
            yield _frames(itertools.chain([first], blocks), rate)
    except soundfile.LibsndfileError as error:
        raise LamplighterError(f"{path} cannot be read as a WAV file: {error.error_string}") from error


@contextmanager
def write_sound(path: Path) -> Iterator[Callable[[Samples], None]]:
    with (
        path.open("wb") as file,
        soundfile.SoundFile(file.fileno(), "w", OUTPUT_RATE, 1, "PCM_16", format="WAV", closefd=False) as sound,
    ):
        yield sound.write


def _frames(blocks: Iterator[Samples], rate: int) -> Iterator[Samples]:
    framer = Framer(rate)
    for block in blocks:
        yield from framer.split(np.nan_to_num(block).clip(-1, 1))
    yield from framer.split(silence(0.1, rate)[:, None])


def _read_header(read: Callable[[int], bytes]) -> tuple[Layout, int] | None:
    """Reads up to the samples, without seeking, and gives their stated length. None unless it is uncompressed WAV."""
    start, layout = read(12), None
    if start[:4] not in (b"RIFF", b"RF64") or start[8:] != b"WAVE":
        return None
    while len(heading := read(8)) == 8:
        name, length = struct.unpack("<4sI", heading)
        if name == b"data":
            return (layout, length) if layout else None
        left = length + length % 2
        if name == b"fmt ":
            layout = _layout(body := read(min(left, 40)))
            left -= len(body)
        while left and (skipped := read(min(left, io.DEFAULT_BUFFER_SIZE))):
            left -= len(skipped)
    return None


def _layout(chunk: bytes) -> Layout | None:
    tag, channels, rate, _, stride, bits, inner_tag = struct.unpack_from("<HHIIHH8xH", chunk.ljust(26, b"\0"))
    subtype = SUBTYPES.get((inner_tag if tag == EXTENSIBLE else tag, bits))
    return Layout(rate, channels, subtype, stride) if subtype and 0 < stride == channels * bits // 8 else None


def _plain_blocks(file: BinaryIO, layout: Layout, length: int) -> Iterator[Samples]:
    left = length if 0 < length < LEAST_PLACEHOLDER else sys.maxsize
    raw = file.read(min(left, BLOCK * layout.stride))
    if not length and raw.startswith(METADATA):  # this 0 is the truth
        return
    while len(raw) >= layout.stride:
        with soundfile.SoundFile(
            io.BytesIO(raw), "r", layout.rate, layout.channels, layout.subtype, "LITTLE", "RAW"
        ) as sound:
            yield sound.read(BLOCK, dtype="float32", always_2d=True)
        left -= len(raw)
        raw = file.read(min(left, BLOCK * layout.stride))


def _decoded_blocks(sound: soundfile.SoundFile) -> Iterator[Samples]:
    while len(block := sound.read(BLOCK, dtype="float32", always_2d=True)):
        yield block
