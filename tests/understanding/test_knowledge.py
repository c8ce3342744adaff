"""The entries: their file format, and how they are found."""

from collections import Counter

import pytest

from lamplighter.config import Models
from lamplighter.errors import LamplighterError
from lamplighter.home import colour
from lamplighter.language.text import words_of
from lamplighter.understanding import knowledge
from lamplighter.understanding.knowledge import COLOURS, entries, key_of, look_named, names_in, read_entries, subject_of
from lamplighter.understanding.looks import library
from lamplighter.understanding.model import retrieval
from lamplighter_models.catalog import locate

LINE = "Glimmerwick, wick's lantern | teal, warm white | 40 | candle | village: lanterns on a marsh +rest"


def read(tmp_path, content):
    (tmp_path / "mine.txt").write_bytes(content)
    return list(read_entries(tmp_path / "mine.txt"))


def test_every_name_leads_to_one_look_and_every_colour_can_be_shown():
    names = Counter(key_of(name) for name in (*library(), *(name for entry in entries() for name in entry.names)))
    assert [name for name, count in names.items() if count > 1] == []
    assert len(entries()) > 3000
    assert all(colour.named(name).name == name for name in COLOURS)


@pytest.mark.parametrize(
    "content",
    [
        f"\ufeff# mine\r\n\r\n{LINE}\r\n".encode(),
        LINE.upper().replace(" | ", "\t|").replace("'", "\u2019").encode(),
        LINE.replace("white |", "white, |").replace("40", "40%").encode(),
    ],
)
def test_a_line_as_people_type_it(tmp_path, content):
    assert read(tmp_path, content) == read(tmp_path, LINE.encode())


@pytest.mark.parametrize(
    ("wrong", "complaint"),
    [
        (LINE.replace("teal", "beige").encode(), '"beige" is not one of the colours'),
        (LINE.replace("teal, warm white", "").encode(), "no colour"),
        (LINE.replace("40", "400").encode(), 'the level "400"'),
        (LINE.replace("candle", "strobe").encode(), '"strobe" is not one of the effects'),
        (LINE.replace("| 40 ", "").encode(), "five fields"),
        (LINE.replace("marsh", "café").encode("latin-1"), "UTF-8"),
    ],
)
def test_a_bad_line_is_named(tmp_path, wrong, complaint):
    with pytest.raises(LamplighterError, match=f"mine.txt, line 2: .*{complaint}"):
        read(tmp_path, b"# mine\n" + wrong)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("give me Spider-Man and some poppies", ["spider man", "poppies"]),
        ("like a red panda", ["red panda"]),
        ("colours of perry dot", ["perry dot"]),
        ("make it look like zorblax", []),
        ("make the lights blue", []),
    ],
)
def test_names_are_found_as_they_are_said_or_heard(text, names):
    assert names_in(words_of(text)) == names
    assert all(map(look_named, names))


def test_the_subject_of_a_wish():
    assert subject_of(words_of("my son is mad about the Duke of Zorb, do the lights for him")) == "duke of zorb"


def test_a_new_line_is_found_by_meaning_with_no_other_step(tmp_path, monkeypatch):
    grown = (*entries(), *read(tmp_path, LINE.encode()))
    for module in (knowledge, retrieval):
        monkeypatch.setattr(module, "entries", lambda: grown)
    embedder, index = retrieval.Embedder(locate("minilm", Models().folder)), retrieval.LookIndex.shipped()
    retriever = retrieval.Retriever(embedder, index, retrieval.entry_points(embedder, index))
    assert "glimmerwick" in retriever.nearest("that village with lanterns out on the marsh")
