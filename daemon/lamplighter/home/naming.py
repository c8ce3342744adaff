"""Names as they are said in a sentence."""

from __future__ import annotations

from collections.abc import Sequence

from lamplighter.home.devices import Group
from lamplighter.language.english import load, reply


def the(name: str) -> str:
    """As in "the desk lamp", "Maya's room" and "the TV"."""
    possessive = tuple(load("articles")["possessive_endings"])
    words = [w if w.isupper() or w.endswith(possessive) else w.lower() for w in name.split()]
    said = " ".join(words) or reply("unnamed_device")
    has_article = words and (words[0] in load("articles")["articles"] or words[0].endswith(possessive))
    return said if has_article else reply("the_name", said)


def group_label(group: Group) -> str:
    name = group.name.strip().lower()
    return name if name in load("articles")["no_article"] else the(group.name)


def listed(items: Sequence[str], joint: str = "and") -> str:
    return reply(f"names_{joint}", ", ".join(items[:-1]), items[-1]) if len(items) > 1 else "".join(items)


def be(label: str) -> str:
    subject = label.partition(reply("names_except", "", ""))[0]
    is_plural = subject.endswith("s") and not subject.endswith(tuple(load("articles")["singular_endings"]))
    return reply("be_several" if is_plural or reply("names_and", "", "") in subject else "be_one")


def stated(label: str, state: str) -> str:
    """As in "the hall is off"."""
    return reply("state_is", label=label, be=be(label), state=state)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")
