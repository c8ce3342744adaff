"""The files in language/en, and the matcher that reads them."""

import re
from collections import Counter
from pathlib import Path

import pytest

import lamplighter
from lamplighter.language import phrases
from lamplighter.language.english import load, reply
from lamplighter.language.phrases import NAMING, REQUESTS, Phrasebook
from lamplighter.understanding.meaning import Reason

SOURCE = "\n".join(path.read_text() for path in Path(lamplighter.__file__).parent.rglob("*.py"))
BOOKS = {name: book for name, book in vars(phrases).items() if isinstance(book, Phrasebook)}


@pytest.mark.parametrize("name", BOOKS)
def test_every_kind_of_phrase_compiles_and_is_used(name):
    kinds = BOOKS[name].sections["phrases"]
    for kind in kinds:
        BOOKS[name][kind].open("lights")  # raises if a template is malformed, or names a rule that is missing
    named_by_data = BOOKS[name].sections.get("expected", {})
    unnamed = [kind for kind in kinds if f"{name}.{kind}" not in SOURCE and f'"{kind}"' not in SOURCE]
    assert set(unnamed) <= set(named_by_data)


@pytest.mark.parametrize("name", BOOKS)
def test_every_kind_that_the_code_names_exists(name):
    named = set(re.findall(rf"\b{name}\.(\w+)", SOURCE)) - set(dir(Phrasebook))
    assert named <= set(BOOKS[name].sections["phrases"])


def test_every_reason_has_its_words():
    assert all(reply(reason, "one", "two") for reason in Reason)


def test_a_phrase_is_matched_by_whole_words():
    said = ["turn", "off", "the"]
    assert (NAMING.determiner.end(said), NAMING.determiner.open(said), said in NAMING.determiner) == (
        True,
        False,
        False,
    )
    assert not NAMING.determiner.occur_in("thermostat bathe")
    assert REQUESTS.fade.find("dim over 2 minutes please").slots == {"count": "2", "unit": "minute"}


@pytest.mark.parametrize("name", BOOKS)
def test_no_file_of_a_phrasebook_hides_an_entry_of_another(name):
    files = [load(file) for file in ("shapes", *BOOKS[name]._files)]
    entries = Counter((section, key) for file in files for section, keys in file.items() for key in keys)
    assert [entry for entry, count in entries.items() if count > 1] == []
