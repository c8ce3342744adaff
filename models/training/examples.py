"""Turns the corpus into prompts and answers, through the same code that builds them in use."""

from __future__ import annotations

import argparse
import json
import random
import re
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

from lamplighter.home.colour import TINTS
from lamplighter.language.text import normalise, words_of
from lamplighter.understanding.grammar.tokens import KINDS
from lamplighter.understanding.looks import library
from lamplighter.understanding.model.form import LIGHT_WORDS, OPENING, Form, build_form, placeless
from lamplighter.understanding.model.retrieval import Retriever
from lamplighter.understanding.names.index import names_of
from lamplighter.understanding.names.search import Search
from training.corpus import TEXT, Sentence, read_corpus
from training.homes import TELEVISION, Stage, fillers, glimpse_for, stage_for
from training.index import build_index, default_embedder, embed_looks

FOLDS = 8
WELL_KNOWN = 20  # with this many sentences, the model is expected to think of a look unprompted
THE_ROOM = re.compile(r"\b(in here|the room|this room|this place|the place)\b")
REQUESTING = re.compile(
    r"\b(make|like|feel|look|room|here|place|light|colou?r|mode|vibe|theme|give|want|set|turn|let's|please|it's|we're|we|i'm|i|me|us|"
    r"time|something|mood|atmosphere|glow|do|go|show|can|could)s?\b",
    re.IGNORECASE,
)
OPEN_ENDED, REFILLS = re.compile(r"\{(junk|darling)"), 4  # each filling of these is another sentence
DEVICE_KEYS = {spot.value for spot in KINDS}
WHITE_WORDS = {"candle": "warm white", "warm": "warm white", "neutral": "neutral white", "cool": "cool white"}


class Generator:
    def __init__(self, seed: int) -> None:
        self.chance = random.Random(seed)
        self.corpus = read_corpus()
        self.counts = Counter(sentence.look for sentence in self.corpus)
        self.simple = [sentence for sentence in self.corpus if _is_simple(sentence)]
        self.misheard: dict[str, list[str]] = defaultdict(list)
        for said, heard, *_ in (line.split("\t") for line in (TEXT / "misheard.tsv").read_text().splitlines()):
            if heard.replace(" ", "").isalpha() and heard not in (
                *LIGHT_WORDS,
                "warm",
                "cold",
            ):  # those change the meaning
                self.misheard[said].append(heard)
        # A sentence is shown the looks that an index built without it finds, as a stranger's sentence would be.
        embedder = default_embedder()
        embedded = embed_looks(self.corpus, embedder)
        self.folds = {sentence: self.chance.randrange(FOLDS) for sentence in self.corpus}
        self.retrievers = [
            Retriever(embedder, build_index({s: v for s, v in embedded.items() if self.folds[s] != fold}, embedder))
            for fold in range(FOLDS)
        ]

    def example(self, original: Sentence) -> dict[str, object] | None:
        if original.look and len(original.text.split()) > 3 and not REQUESTING.search(original.text):
            return None  # it helps retrieval, but acting on it would teach the model to obey the television
        sentence = self._varied(original)
        stage = stage_for(sentence.text, self.chance)
        words = words_of(self._as_spoken(sentence.text, stage))
        mentions = [m for m in Search(words, stage.home, names_of(stage.home, {}), None).mentions() if not m.weak]
        looks = self.retrievers[self.folds[original]].nearest(placeless(words, mentions), stage.scenes)
        form = build_form(
            glimpse_for(sentence, self.chance),
            words,
            mentions,
            list(looks),
            TELEVISION if "{source}" in sentence.text else [],
        )
        try:
            answer = [self._part(place, wanted, stage, form) for place, wanted in sentence.label]
        except (KeyError, StopIteration):
            return None  # the label names something that this wording does not
        pieces = form.pieces(tuple(answer))
        return {"prompt": form.prompt + OPENING, "pieces": pieces} if pieces else None

    def _varied(self, sentence: Sentence) -> Sentence:
        chance, text, label = self.chance, sentence.text, sentence.label
        if sentence.look and label[0][0] == "here":
            roll, place, wanted = chance.random(), "here", sentence.look
            if roll < (0.55 if THE_ROOM.search(text) else 0.13):
                place, name = chance.choices(
                    (("{room}", "the {room}"), ("all", "the whole house"), ("no", "the {nowhere}")), (16, 2, 2)
                )[0]
                placed = THE_ROOM.sub(lambda match: f"in {name}" if match[0] == "in here" else name, text, count=1)
                text = placed if placed != text else f"{text} in {name}"
            if chance.random() < 0.05:
                word, phrases = chance.choice(list(fillers()["adaptation"].items()))
                text, wanted = f"{text} {chance.choice(phrases)}", f"{wanted} {word}"
            label = ((place, "room" if place == "no" else wanted),)
        if label[0][0] not in ("no", "it") and len(label) == 1 and "?" not in label[0][1] and chance.random() < 0.05:
            other = chance.choice(self.simple)
            (place, wanted), renamed = other.label[0], other.text.replace("}", "5}")
            text, label = (
                f"{text} {chance.choice(fillers()['joint'])} {renamed}",
                (*label, (place.replace("}", "5}"), wanted)),
            )
        return replace(sentence, text=text, label=label)

    def _as_spoken(self, text: str, stage: Stage) -> str:
        chance, words = self.chance, text.split()
        if chance.random() < 0.1 and (
            risky := [i for i, word in enumerate(words) if word in self.misheard and len(word) > 3]
        ):
            spot = chance.choice(risky)
            words[spot] = chance.choice(self.misheard[words[spot]])
        if chance.random() < 0.08:
            words.insert(0, chance.choice(fillers()["opening"]))
        if chance.random() < 0.06:
            words.append(chance.choice(fillers()["closing"]))
        return stage.fill(" ".join(words))

    def _part(self, place: str, wanted: str, stage: Stage, form: Form) -> tuple[str, tuple[str, ...]]:
        def handle(match: re.Match[str]) -> str:
            return next(
                h for h, m in form.mentions.items() if match[1] in [g.id for g in m.groups] + [d.id for d in m.devices]
            )

        key = re.sub(r"\{(\w+)\}", handle, place)
        if key == "all" and key not in form.menus:
            key = "here"
        if (
            wanted in library()
            and wanted not in form.looks
            and self.counts[wanted] < WELL_KNOWN
            and key not in DEVICE_KEYS
        ):
            return key, self._substitute(wanted, form)
        menu, rest, words = form.menus[key], stage.fill(wanted), []
        rest = rest if re.search(r"[%?]", rest) else normalise(rest)
        while rest:
            options = (*menu.combinable, *menu.alone, *menu.questions, "slightly", "much")
            words.append(next(o for o in sorted(options, key=len, reverse=True) if f"{rest} ".startswith(f"{o} ")))
            rest = rest[len(words[-1]) :].strip()
        return key, tuple(words)

    def _substitute(self, name: str, form: Form) -> tuple[str, ...]:
        """Where retrieval missed a rare look: one like it that was offered, or else its colours."""
        look = library()[name]
        for offered in form.looks:
            if (
                (other := library().get(offered))
                and other.colours[0] == look.colours[0]
                and abs(other.level - look.level) <= 15
            ):
                return (offered,)
        colours = tuple(dict.fromkeys(WHITE_WORDS.get(colour, colour) for colour in look.colours))
        if colours[0] in TINTS and look.level > 25:
            return colours[:3]
        return (name,)


def _is_simple(sentence: Sentence) -> bool:
    """A short command for one named place, which can be joined to any other."""
    (place, wanted), *others = sentence.label
    plain = re.fullmatch("[a-z ]+", wanted) and wanted not in ("same", "instead", "ask")
    return bool(plain) and not others and place in ("{place}", "{room}", "{lamp}") and len(sentence.text.split()) < 8


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--passes", type=int, default=2, help="each pass fills and varies every sentence anew")
    arguments = parser.parse_args()
    generator = Generator(seed=1)
    examples, sentences = [], [s for s in generator.corpus for _ in range(REFILLS if OPEN_ENDED.search(s.text) else 1)]
    for _ in range(arguments.passes):
        examples += [generator.example(s) for s in generator.chance.sample(sentences, len(sentences))]
    arguments.output.write_text("".join(json.dumps(example) + "\n" for example in examples if example))
    print(f"{sum(map(bool, examples))} examples; {examples.count(None)} dropped")


if __name__ == "__main__":
    main()
