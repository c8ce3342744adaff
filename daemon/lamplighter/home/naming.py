"""Names as they are said in a sentence."""

from __future__ import annotations

from collections.abc import Sequence

from lamplighter.home.devices import Group

POSSESSIVE = ("'s", "\u2019s")
NO_ARTICLE = ("upstairs", "downstairs", "outside", "inside", "outdoors", "indoors")


def the(name: str) -> str:
    """As in "the desk lamp", "Maya's room" and "the TV"."""
    words = [w if w.isupper() or w.endswith(POSSESSIVE) else w.lower() for w in name.split()] or ["unnamed device"]
    has_article = words[0] in ("the", "my", "our") or words[0].endswith(POSSESSIVE)
    return " ".join(words if has_article else ["the", *words])


def group_label(group: Group) -> str:
    return group.name.strip().lower() if group.name.strip().lower() in NO_ARTICLE else the(group.name)


def listed(items: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joint} {items[-1]}" if len(items) > 1 else "".join(items)


def be(label: str) -> str:
    subject = label.partition(" except ")[0]
    return (
        "are" if " and " in subject or (subject.endswith("s") and not subject.endswith(("stairs", "doors"))) else "is"
    )


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")
