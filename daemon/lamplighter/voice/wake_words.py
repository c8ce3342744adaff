"""Which wake words there are: openWakeWord's, ours, those that the owner trained, and any such model's file."""

from __future__ import annotations

import logging
import re
from dataclasses import dataclass
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path

from lamplighter.config import Config
from lamplighter.config.values import word_key
from lamplighter.errors import LamplighterError
from lamplighter.legible import legible_name
from lamplighter.voice.runtime import onnx_session

STEP = 1280  # samples for each embedding, and so for each score
EMBEDDING_SIZE = 96
LONGEST_WINDOW = 120  # embeddings, which is all that openwakeword keeps
MOST_MEGABYTES = 20
STOCK = ("hey_jarvis", "alexa", "hey_mycroft", "hey_marvin")
SHIPPED = Path(str(files("lamplighter_models"))) / "wake_words"
FORMAT = "1"  # of the models that we write
VERSION_IN_A_NAME = re.compile(r"[_-]v?\d[\d._-]*$")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Word:
    phrase: str
    model: Path
    enrolled: Path  # the model for the household's own voices, if that file exists
    is_spelt: bool = True  # or else the phrase is a guess from a file's name, and Whisper cannot be asked for it
    fault: str | None = None  # why `enrolled` is left out

    @property
    def models(self) -> list[Path]:
        return [self.model, self.enrolled] if self.enrolled.exists() and not self.fault else [self.model]


def stock_folder() -> Path:
    package = find_spec("openwakeword")
    assert package and package.origin
    return Path(package.origin).parent / "resources" / "models"


def trained_path(key: str, models_folder: Path) -> Path:
    return models_folder / "wake-words" / f"{key}.onnx"


def words_of(config: Config) -> list[Word]:
    """Raises `LamplighterError` for one that is missing or is no wake word."""
    return [word_named(name, config.models.folder) for name in config.wake.word]


def word_named(name: str | Path, models_folder: Path) -> Word:
    key = name if isinstance(name, str) else word_key(VERSION_IN_A_NAME.sub("", name.stem)) or "wake_word"
    model = _find(name, models_folder) if isinstance(name, str) else name
    stated = _stated_phrase(model)
    enrolled = trained_path(f"{key}.enrolled", models_folder)
    phrase = (stated or key.replace("_", " ")).title()
    return Word(phrase, model, enrolled, bool(stated) or key in STOCK, _fault_in(enrolled, phrase))


def _fault_in(enrolled: Path, phrase: str) -> str | None:
    """The word works without its enrolled voices, so their damage must not keep the service from starting."""
    try:
        if enrolled.exists():
            _stated_phrase(enrolled)
    except LamplighterError:
        remedy = "Run `lamplighter wake enrol` to make it again, or add `--forget` to delete it."
        log.warning("%s", fault := f'{enrolled} is damaged, so "{phrase}" works without your enrolled voices. {remedy}')
        return fault
    return None


def _find(key: str, models_folder: Path) -> Path:
    places = (trained_path(key, models_folder), SHIPPED / f"{key}.onnx")
    stock = stock_folder() / f"{key}_v0.1.onnx" if key in STOCK else None
    if found := next((path for path in places if path.exists()), stock):
        return found
    made = {path.stem for place in places for path in place.parent.glob("*.onnx") if "." not in path.stem}
    raise LamplighterError(
        f'There is no wake word "{key.replace("_", " ")}" yet. Run `lamplighter wake train "{key.replace("_", " ")}"`, '
        f"or set wake.word to one of: {', '.join([*STOCK, *sorted(made - set(STOCK))])}."
    )


def _stated_phrase(path: Path) -> str:
    """Checks the model on the way. Only ours state their phrase."""
    problem = f"{path} is not an openWakeWord model"
    remedy = "Give the .onnx file of one wake word, or make one with `lamplighter wake train`."
    try:
        if not path.is_file() or path.stat().st_size > MOST_MEGABYTES * 1e6:
            cause = f"it is over {MOST_MEGABYTES} MB" if path.is_file() else "there is no such file"
            raise LamplighterError(f"{problem}: {cause}. {remedy}")
        session = onnx_session(path.read_bytes(), threads=1)
    except OSError as error:
        raise LamplighterError(f"Cannot read the wake word {path}: {error.strerror}.") from None
    except LamplighterError:
        raise
    except Exception:  # ONNX Runtime's errors have no common base
        raise LamplighterError(f"{problem}: it is not in ONNX format, or is damaged. {remedy}") from None
    match [(end.type, *end.shape[1:]) for end in (*session.get_inputs(), *session.get_outputs())]:
        case [("tensor(float)", int(window), size), (_, 1)] if window <= LONGEST_WINDOW and size == EMBEDDING_SIZE:
            facts = session.get_modelmeta().custom_metadata_map
        case _:
            raise LamplighterError(f"{problem}: it does not give one score for openWakeWord's embeddings. {remedy}")
    return legible_name(facts.get("phrase", ""))
