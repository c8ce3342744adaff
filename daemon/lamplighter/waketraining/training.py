"""Makes a wake word out of nothing but its spelling."""

from __future__ import annotations

from pathlib import Path

from lamplighter.config.values import word_key
from lamplighter.voice.kokoro import MODEL as KOKORO
from lamplighter.voice.wake_words import trained_path
from lamplighter.waketraining import voices
from lamplighter.waketraining.embedding import Embedder
from lamplighter.waketraining.learning import Measures, learn, measure
from lamplighter.waketraining.phrase import Phrase
from lamplighter.waketraining.scenes import Stage
from lamplighter.waketraining.talk import RECORDINGS, load_talk
from lamplighter.waketraining.work import Work, keep

MODELS = (KOKORO, *voices.PIPER_VOICES, RECORDINGS)
KOKORO_LETTERS = 3000  # it takes most of the time, so a longer phrase is said less often
MOST_BY_KOKORO = 260


def train(phrase: Phrase, folder: Path, work: Work) -> tuple[Path, Measures]:
    embedder, path = Embedder(), trained_path(word_key(phrase.text), folder)
    talk = load_talk(folder, embedder, work)
    times = work.share(min(MOST_BY_KOKORO, KOKORO_LETTERS // len(phrase.text)))
    blends, strangers = voices.kokoro_speakers(folder)
    varied = voices.record("Many voices say it", blends, phrase, (times, times // 4), work)
    quick = voices.record("Near-misses", voices.piper_speaker(folder), phrase, (times, 3 * times), work)
    apart = voices.record("Voices kept apart say it", strangers, phrase, (times // 6 + 1, 0), work)

    stage = Stage(embedder, talk.backgrounds, varied.other + quick.other, work)
    wanted = stage.scenes("Rooms for the phrase", 3 * varied.phrase + quick.phrase, work.share(5000))
    other = stage.scenes("Rooms for near-misses", 4 * varied.other + quick.other, work.share(2500))
    head = learn(list(wanted), list(other), talk, work)
    keep(path, head.as_onnx(phrase.text))
    return path, measure(head, stage.scenes("Measuring", apart.phrase, 10 * len(apart.phrase)), talk)
