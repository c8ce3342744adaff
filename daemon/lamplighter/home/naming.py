"""Names as they are said in a sentence."""

from __future__ import annotations

from collections.abc import Sequence

from lamplighter.home.devices import Group

NO_ARTICLE = ("upstairs", "downstairs", "outside", "inside", "outdoors", "indoors")


def the(name: str) -> str:
    """ "The desk lamp", but "Maya's room" and "the TV"."""
    first, *rest = name.split() or ["unnamed device"]
    if first.endswith(("'s", "\u2019s")):
        return " ".join((first, *rest))
    said = " ".join((first if first.isupper() else first.lower(), *rest))
    return said if first.lower() in ("the", "my", "our") else f"the {said}"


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
