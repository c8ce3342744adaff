"""Text from outside, in the one form that is compared, stored, printed and spoken."""

from __future__ import annotations

import re
import unicodedata

ESCAPE_CODE = re.compile(r"(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)")
JOINERS = "\u200c\u200d"  # unseen, but part of the spelling of some scripts and emoji
UNDECODED = "\ufffd"


def legible(text: str) -> str:
    """With accents composed, and without a terminal's codes, unseen marks, or halves of characters."""
    if text.isascii() and text.isprintable():
        return text
    return unicodedata.normalize("NFC", "".join(map(_shown, ESCAPE_CODE.sub("", text))))


def legible_name(name: str) -> str:
    return " ".join(legible(name).split())


def _shown(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Cc" or character.isspace():
        return " "
    return "" if character == UNDECODED or (category in ("Cf", "Cs") and character not in JOINERS) else character
