"""Finds how Whisper mishears light commands, so that the training text can carry the same mistakes.

Run as `python -m training.mishear`, with whisper-base and the three voices fetched. Piper draws noise of its own, so
two runs give slightly different tables.
"""

from __future__ import annotations

import json
import random
import re
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path

import numpy as np
import soxr
from faster_whisper import WhisperModel
from faster_whisper.tokenizer import Tokenizer
from numpy.typing import NDArray
from onnxruntime import InferenceSession, SessionOptions
from piper import PiperConfig, PiperVoice, SynthesisConfig
from platformdirs import user_data_path
from rich.progress import track
from text_to_num import alpha2digit

from lamplighter_models.catalog import locate

Audio = NDArray[np.float32]

MODELS = user_data_path("lamplighter") / "models"
OUTPUT = Path(__file__).parent / "text" / "misheard.tsv"
COMMANDS = 350
RATE = 16_000
WINDOW_SECONDS = 10
# Each voice's share of the commands. The high-quality voice is several times slower to run.
VOICES = {"en_US-ljspeech-medium": 3, "en_US-john-medium": 3, "en_GB-cori-high": 1}

SLOTS = {
    "room": "kitchen|bedroom|living room|lounge|hall|hallway|bathroom|office|study|dining room|porch|garage|den|"
    "nursery|landing|basement|attic|patio|garden|guest room|upstairs|downstairs",
    "lamp": "desk lamp|floor lamp|ceiling light|bedside lamp|table lamp|reading light|light strip|pendant|sconce|"
    "spotlights|chandelier|night light|fairy lights|mirror light|wall light|bulb",
    "colour": "red|blue|green|yellow|orange|purple|pink|white|warm white|cool white|teal|cyan|amber|violet|magenta|"
    "gold|peach|lime|coral|turquoise|pale blue|daylight",
    "scene": "relax|read|concentrate|energize|bright|dimmed|sunset|movie|dinner|aurora",
    "number": "five|ten|fifteen|twenty|thirty|forty|fifty|sixty|seventy five|eighty|ninety",
    "state": "on|off",
}
TEMPLATES = (
    "turn {state} the {room} lights",
    "turn the {lamp} {state}",
    "switch {state} the {lamp}",
    "{room} lights {state}",
    "all lights {state}",
    "shut off the {room} light",
    "kill the {room} lights",
    "dim the {room}",
    "dim the {lamp} a bit",
    "dim the lights to {number} percent",
    "brighten the {room}",
    "raise the {room} brightness",
    "lower the {lamp}",
    "set the brightness to {number}",
    "{room} to {number} percent",
    "{lamp} to full",
    "put the {room} at half",
    "make the {room} {colour}",
    "make it {colour} in here",
    "set the {lamp} to {colour}",
    "change the color to {colour}",
    "{room} lights {colour}",
    "make the {lamp} warmer",
    "cooler in the {room}",
    "set the scene to {scene}",
    "start the {scene} scene",
    "blink the {lamp}",
    "flash the {room} lights",
    "fade the {room} to {colour}",
    "is the {lamp} {state}",
)


class Listener:
    """Whisper on a short window, as the assistant runs it, but with no prompt to help it."""

    def __init__(self) -> None:
        self._whisper = WhisperModel(str(locate("whisper-base", MODELS)), "cpu", compute_type="int8", cpu_threads=1)
        self._tokenizer = Tokenizer(self._whisper.hf_tokenizer, True, task="transcribe", language="en")

    def hear(self, audio: Audio) -> str:
        window = np.pad(audio, (0, WINDOW_SECONDS * RATE))[: WINDOW_SECONDS * RATE]
        encoded = self._whisper.encode(self._whisper.feature_extractor(window, padding=0))
        start = [*self._tokenizer.sot_sequence, self._tokenizer.no_timestamps]
        result = self._whisper.model.generate(encoded, [start], beam_size=1, max_length=48)[0]
        return str(self._tokenizer.decode(result.sequences_ids[0]))


def load_voice(name: str) -> PiperVoice:
    """On one thread: a pool spends more time spinning than it saves on clips this short."""
    path = locate(name, MODELS)
    options = SessionOptions()
    options.intra_op_num_threads = 1
    config = PiperConfig.from_dict(json.loads(path.with_suffix(".onnx.json").read_bytes()))
    return PiperVoice(session=InferenceSession(path, options), config=config)


def commands(chance: random.Random) -> list[str]:
    found: dict[str, None] = {}
    while len(found) < COMMANDS:
        words = {slot: chance.choice(choices.split("|")) for slot, choices in SLOTS.items()}
        found[chance.choice(TEMPLATES).format(**words)] = None
    return list(found)


def speak(voice: PiperVoice, text: str, chance: random.Random) -> Audio:
    """The text at some speed, under a hiss or a rumble 8 to 25 dB below it."""
    chunks = voice.synthesize(f"{text}.", SynthesisConfig(length_scale=chance.uniform(0.8, 1.25)))
    speech = soxr.resample(np.concatenate([c.audio_float_array for c in chunks]), voice.config.sample_rate, RATE)
    padded = np.pad(speech, RATE // 4)
    white = np.random.default_rng(chance.getrandbits(32)).standard_normal(len(padded))
    noise = np.convolve(white, np.ones(chance.choice((1, 4, 16))), "same")
    gain = speech.std() / noise.std() * 10 ** (-chance.uniform(8, 25) / 20)
    return np.asarray(0.5 * (padded + gain * noise), np.float32)


def words_of(text: str) -> list[str]:
    """Lower case, without punctuation, and with numbers as digits."""
    plain = " ".join(re.findall(r"\w+(?:'\w+)?", text.lower().replace("%", " percent")))
    return str(alpha2digit(plain, "en", threshold=0)).split()


def substitutions(said: str, heard: str) -> Iterator[tuple[str, str]]:
    """The places where one or two words became one or two others."""
    before, after = words_of(said), words_of(heard)
    for change, start, end, heard_start, heard_end in SequenceMatcher(None, before, after).get_opcodes():
        if change == "replace" and end - start <= 2 and heard_end - heard_start <= 2:
            yield " ".join(before[start:end]), " ".join(after[heard_start:heard_end])


def main() -> None:
    chance = random.Random(0)
    listener = Listener()
    voices = [load_voice(name) for name in VOICES]
    counts: Counter[tuple[str, str]] = Counter()
    for text in track(commands(chance), "Speaking and listening"):
        [voice] = chance.choices(voices, list(VOICES.values()))
        counts.update(substitutions(text, listener.hear(speak(voice, text, chance))))
    OUTPUT.write_text("".join(f"{said}\t{heard}\t{n}\n" for (said, heard), n in sorted(counts.items())), "utf-8")
    print(f"{counts.total()} substitutions, {len(counts)} different, in {OUTPUT}")


if __name__ == "__main__":
    main()
