"""Turns the corpus into prompts and answers, through the same code that builds them in use."""

from __future__ import annotations

import argparse
import json
import random
import re
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

from lamplighter.home.colour import family, named
from lamplighter.language.text import normalise, words_of
from lamplighter.understanding.grammar.tokens import KINDS
from lamplighter.understanding.knowledge import look_named, row_named
from lamplighter.understanding.looks import Look, library
from lamplighter.understanding.model.form import LIGHT_WORDS, OPENING, Form, build_form, placeless
from lamplighter.understanding.model.retrieval import LookIndex, Retriever, entry_points
from lamplighter.understanding.names.index import names_of
from lamplighter.understanding.names.search import Search
from training.corpus import TEXT, Sentence, read_corpus, read_public_talk
from training.homes import TELEVISION, Stage, fillers, glimpse_for, stage_for
from training.index import centred, default_embedder, embed_looks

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
KNOWN = re.compile(r"\{((?:thing|scenery|team|task)\d*)\}")
PUBLIC_TALK = 2000  # sentences in each pass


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
        index = LookIndex.shipped()
        points = entry_points(embedder, index)
        self.retrievers = [
            Retriever(
                embedder, centred(index, {s: v for s, v in embedded.items() if self.folds[s] != fold}, embedder), points
            )
            for fold in range(FOLDS)
        ]

    def example(self, original: Sentence) -> dict[str, object] | None:
        if original.look and len(original.text.split()) > 3 and not REQUESTING.search(original.text):
            return None  # it helps retrieval, but acting on it would teach the model to obey the television
        sentence = self._varied(original)
        stage = stage_for(sentence.text, self.chance)
        words = words_of(self._as_spoken(sentence.text, stage))
        mentions = [m for m in Search(words, stage.home, names_of(stage.home, {}), None).mentions() if not m.weak]
        hidden = row_named(normalise(stage.values.get("stranger", "")))
        retriever = self.retrievers[self.folds.get(original, 0)]
        looks = list(retriever.nearest(placeless(words, mentions), stage.scenes, hidden))
        form = build_form(
            glimpse_for(sentence, self.chance),
            words,
            mentions,
            looks,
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
        if wanted in library() and key not in DEVICE_KEYS:
            _check_not_outdated(wanted, form, self.counts[wanted])
            wanted = f"<{wanted}>"
        wanted = re.sub(r"<(.*?)>", lambda m: _stand_in(m[1], form), wanted)
        wanted = KNOWN.sub(lambda m: _as_offered(stage.values[m[1]], form), wanted)
        menu, rest, words = form.menus[key], stage.fill(wanted), []
        rest = rest if re.search(r"[%?]", rest) else normalise(rest)
        while rest:
            options = (*menu.combinable, *menu.alone, *menu.questions, "slightly", "much")
            words.append(next(o for o in sorted(options, key=len, reverse=True) if f"{rest} ".startswith(f"{o} ")))
            rest = rest[len(words[-1]) :].strip()
        return key, tuple(words)


def _stand_in(name: str, form: Form) -> str:
    """The look, or one like it that was offered. One that was named is best, since it is what was asked for."""
    look = look_named(name)
    alike = [other for other in form.looks if look and (found := look_named(other)) and _is_alike(found, look)]
    choices = [name] * (name in form.looks) + alike + [name] * (name in library())
    return next(iter(sorted(choices, key=lambda other: other not in _said(form))))


def _check_not_outdated(name: str, form: Form, sentences: int) -> None:
    """A sentence that is labelled with a rare, coloured look may name an entry that knows better."""
    is_coloured = named(library()[name].colours[0]).xy
    if _said(form) and sentences < WELL_KNOWN and is_coloured and _stand_in(name, form) not in _said(form):
        raise KeyError(name)


def _said(form: Form) -> list[str]:
    return [name for name in form.looks if f" {name} " in f" {form.request} "]


def _as_offered(name: str, form: Form) -> str:
    return next(other for other in form.looks if other == name or row_named(other) == row_named(name))


def _is_alike(one: Look, other: Look) -> bool:
    def first(look: Look) -> str:
        tint = named(look.colours[0])
        return "warm" if (tint.kelvin or 9999) < 3000 or tint.name == "amber" else family(tint)

    return first(one) == first(other) and abs(one.level - other.level) <= (10 if other.level < 25 else 20)


def _is_simple(sentence: Sentence) -> bool:
    """A short command for one named place, which can be joined to any other."""
    (place, wanted), *others = sentence.label
    plain = re.fullmatch("[a-z ]+", wanted) and wanted not in ("same", "instead", "ask")
    return bool(plain) and not others and place in ("{place}", "{room}", "{lamp}") and len(sentence.text.split()) < 8


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--passes", type=int, default=2, help="each pass fills and varies every sentence anew")
    parser.add_argument("--most", type=int, help="stop after this many sentences")
    parser.add_argument("--talk", type=Path, help="a folder with clinc-train.tsv and top-train.txt")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    generator = Generator(arguments.seed)
    chance, talk = generator.chance, read_public_talk(arguments.talk) if arguments.talk else []
    own = [s for s in generator.corpus for _ in range(REFILLS if OPEN_ENDED.search(s.text) else s.times)]
    sentences: list[Sentence] = []
    for _ in range(arguments.passes):
        one_pass = own + chance.sample(talk, min(len(talk), PUBLIC_TALK))
        sentences += chance.sample(one_pass, len(one_pass))
    examples = [generator.example(sentence) for sentence in sentences[: arguments.most]]
    arguments.output.write_text("".join(json.dumps(example) + "\n" for example in examples if example))
    print(f"{sum(map(bool, examples))} examples; {examples.count(None)} dropped")


if __name__ == "__main__":
    main()
