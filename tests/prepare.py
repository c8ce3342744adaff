"""The part of the tests' set-up that needs Python: the talk that wake words are trained against is embedded once."""

from rich.progress import Progress

from lamplighter.config import Models
from lamplighter.waketraining.embedding import Embedder
from lamplighter.waketraining.talk import load_talk
from lamplighter.waketraining.work import Work

if __name__ == "__main__":
    load_talk(Models().folder, Embedder(), Work(Progress(disable=True), threads=2))
