"""Hours of recorded people and music, in which no wake word is said. Their embeddings are made once, and kept."""

from __future__ import annotations

import io
import struct
import subprocess
import tarfile
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

import numpy as np
import soundfile
from faster_whisper import decode_audio

from lamplighter.voice.pcm import RATE, Samples, resample
from lamplighter.voice.runtime import loading
from lamplighter.waketraining.embedding import Embedder, Floats
from lamplighter.waketraining.rooms import in_a_room
from lamplighter.waketraining.work import Work, keep

RECORDINGS = "wake-talk"
KEPT = "embeddings-1.npz"  # in the recordings' own folder, so that it goes when they are replaced
LINES_AT_ONCE = 3  # in one room
PART = 150  # stretches; every fourth part is kept apart
BACKGROUND_EVERY = 40


@dataclass(frozen=True)
class Talk:
    for_training: Floats
    kept_apart: Floats
    backgrounds: list[Samples]


def load_talk(folder: Path, embedder: Embedder, work: Work) -> Talk:
    with loading(RECORDINGS, folder) as path:
        if not (path / KEPT).exists():
            keep(path / KEPT, _embedded(path, embedder, work))
        with np.load(path / KEPT) as kept:
            training, apart, sound = (kept[name].astype(np.float32) for name in ("training", "apart", "backgrounds"))
    return Talk(training, apart, [sound])


def _embedded(path: Path, embedder: Embedder, work: Work) -> bytes:
    whole_tunes = music(path)
    backgrounds = [tune[30 * RATE : 50 * RATE] for tune in whole_tunes]
    tunes = (piece for tune in whole_tunes for piece in np.array_split(tune, len(tune) // (10 * RATE)))
    sources = (actors(path), _files(path / "dutch.deb", ".ogg"))
    stretches: list[list[bytes] | Samples] = [*(lines for files in sources for lines in _in_groups(files)), *tunes]
    backgrounds += [decoded(lines)[: 4 * RATE] for lines in stretches[::BACKGROUND_EVERY] if isinstance(lines, list)]

    def embed(number: int) -> Floats:
        stretch, random = stretches[number], np.random.default_rng(number)
        sound = np.pad(decoded(stretch) if isinstance(stretch, list) else stretch, (0, RATE // 2))
        return embedder.embed(in_a_room(sound, backgrounds, random) if number % 2 else sound * np.float32(0.25)).astype(
            np.float16
        )

    embedded = work.each("Listening to talk", [partial(embed, number) for number in range(len(stretches))])
    parts = [[rows for n, rows in enumerate(embedded) if (n // PART % 4 == 3) == apart] for apart in (False, True)]
    sound = np.concatenate(backgrounds).astype(np.float16)
    np.savez(kept := io.BytesIO(), training=np.concatenate(parts[0]), apart=np.concatenate(parts[1]), backgrounds=sound)
    return kept.getvalue()


def _in_groups(files: Iterator[bytes]) -> Iterator[list[bytes]]:
    while lines := list(islice(files, LINES_AT_ONCE)):
        yield lines


def decoded(files: list[bytes]) -> Samples:
    sounds = (soundfile.read(io.BytesIO(file), dtype="float32", always_2d=True) for file in files)
    return np.concatenate([resample(samples.mean(axis=1), rate, RATE) for samples, rate in sounds])


def music(path: Path) -> list[Samples]:
    return list(map(_from_g722, _files(path / "music.deb", ".g722")))


def _from_g722(file: bytes) -> Samples:
    stream = io.BytesIO(file)
    stream.name = "tune.g722"  # it has no header to be known by
    return np.asarray(decode_audio(stream, RATE))


def _files(package: Path, suffix: str) -> Iterator[bytes]:
    packed = subprocess.run(["ar", "p", package, "data.tar.xz"], capture_output=True, check=True).stdout
    with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
        for member in archive:
            if member.isfile() and member.name.endswith(suffix) and (file := archive.extractfile(member)):
                yield file.read()


def actors(path: Path) -> Iterator[bytes]:
    """The game keeps its lines as MP3s in one file, behind a table of names, offsets and sizes."""
    (bundle,) = _files(path / "actors.deb", "queen.1c")
    (count,) = struct.unpack_from(">H", bundle, 13)
    for name, _, offset, size in struct.iter_unpack(">12sBII", bundle[15 : 15 + 21 * count]):
        if b".SB" in name:
            yield bundle[offset : offset + size]
