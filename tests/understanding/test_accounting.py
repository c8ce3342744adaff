"""The one check that every reading passes. In these sentences, [used words] are bracketed, and <names> too."""

import pytest

from lamplighter.understanding.accounting import objection


def objection_to(marked):
    words, names, used = [], [], set()
    in_use = False
    for part in marked.split():
        in_use |= "[" in part
        if "<" in part:
            start = len(words)
        used |= {len(words)} if in_use else set()
        words.append(part.strip("[]<>"))
        if ">" in part:
            names.append(range(start, len(words)))
        in_use &= "]" not in part
    found = objection(tuple(words), names, used)
    return found and (found.word_class, found.said)


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("[timer for 5 minutes] and 9", ("number", "9")),
        ("[remind me in 3] weeks", ("unit", "weeks")),
        ("[alarm at 7] on fridays", ("time", "fridays")),
        ("[alarm at 7] not on [fridays]", ("negation", "not on")),
        ("[cancel the timers] except the bread", ("exception", "except the bread")),
        ("[<hall> off] if it rains", ("condition", "if it rains")),
        ("[<hall> off] and the <living room>", ("name", "living room")),
        ("[switch off] the star [<lamp>]", ("qualifier", "star lamp")),
        ("[switch off] the little star [light]", ("qualifier", "little star light")),
        ("[switch off] the banquet [<hall>]", ("qualifier", "banquet hall")),
        ("[switch off] the wonky 1", ("qualifier", "wonky 1")),
        ("never [switch off the <hall>] on mondays", ("negation", "never")),
    ],
)
def test_a_word_that_matters_is_named(marked, expected):
    assert objection_to(marked) == expected


@pytest.mark.parametrize(
    "marked",
    [
        "i would love [a timer for 5 minutes] if you don't mind",
        "good morning [<hall> on] when you get a second",
        "[switch off] the bloody [lights]",
        "[switch off] the [<living room>] [lights]",
        "[cancel] that 1",
        "[remind me at 6 not to feed the cat tomorrow]",
        "",
    ],
)
def test_other_words_may_be_passed_over(marked):
    assert objection_to(marked) is None
