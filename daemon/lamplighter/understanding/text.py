"""One spelling for typed, heard and stored words."""

from __future__ import annotations

import re
import unicodedata

from text_to_num import alpha2digit

_SYMBOLS = str.maketrans({"%": " percent ", "°": " degrees ", "&": " and ", "\u2019": "'", "\u2018": "'"})
_WORD = re.compile(r"\d+(?:[.:]\d+)?|[^\W\d_]+(?:'[^\W\d_]+)*")
# Kept from the number reader, which would turn "thirty second fade" into "32nd fade".
_ORDINALS = re.compile(r"\b(first|second|thirds?|fourth)\b")
_RESPELLINGS = [
    (re.compile(r"(?<=\d),(?=\d{3}(?!\d))"), ""),
    (re.compile(r"(?<=\d) ?k\b"), " kelvin"),
    (re.compile(r"\bper (cent|sent|scent)\b"), "percent"),
    (re.compile(r"\ba (?=hundred|thousand)"), "one "),
    (re.compile(r"\bcolor"), "colour"),
    (re.compile(r"\bcos(?=y|ier)"), "coz"),
    (re.compile(r"\bt\.v\b"), "tv"),
]


def normalise(text: str) -> str:
    """Lower case, with no accents or punctuation but the apostrophe, and with numbers in digits."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", text.translate(_SYMBOLS)) if not unicodedata.combining(c))
    plain = plain.casefold()
    for pattern, spelling in _RESPELLINGS:
        plain = pattern.sub(spelling, plain)
    parts = _ORDINALS.split(plain.replace("-", " "))
    parts[::2] = [alpha2digit(part, "en", threshold=0) for part in parts[::2]]
    return " ".join(_WORD.findall("".join(parts)))


def words_of(text: str) -> tuple[str, ...]:
    return tuple(normalise(text).split())


def bare(word: str) -> str:
    """Speech recognisers and typists both drop apostrophes."""
    return word.replace("'", "")


def number(word: str) -> float | None:
    return float(word) if re.fullmatch(r"[0-9]{1,6}(\.[0-9]{1,3})?", word) else None
