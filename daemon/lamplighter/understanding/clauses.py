"""The phrase grammar for commands: groups a request's tokens into clauses, if every token has a part to play."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from lamplighter.home.devices import Verb
from lamplighter.understanding.form import KINDS
from lamplighter.understanding.grounding import Mention
from lamplighter.understanding.tagging import Token
from lamplighter.understanding.wishes import MODIFIERS, at_odds, family

DEVICE_VERBS = frozenset({"open", "close", *Verb})

Place = Mention | str  # a name, or a word from the lexicon's places


@dataclass
class Clause:
    """What both routes make of a request: these places, these wishes."""

    places: list[Place] = field(default_factory=list)
    wishes: list[str] = field(default_factory=list)
    without: list[Place] = field(default_factory=list)
    aspect: str | None = None
    missing: list[Token] = field(default_factory=list)  # rooms and appliances that the home does not have
    has_verb: bool = False
    keep: bool = False  # these places are to be left alone
    trailing: list[str] = field(default_factory=list)  # the wishes that came after the places

    @property
    def placed(self) -> bool:
        return bool(self.places or self.missing)

    @property
    def has_name(self) -> bool:
        return any(isinstance(place, Mention) for place in self.places)

    @property
    def names_a_place(self) -> bool:
        return any(place not in ("it", "lights") for place in self.places)

    @property
    def wishful(self) -> bool:
        return any(wish not in MODIFIERS and wish not in ("same", "instead") for wish in self.wishes)


def parse_command(tokens: Sequence[Token]) -> list[Clause] | None:
    """None unless it parses completely."""
    values = [token.value for token in tokens]
    if any(token.role == "unknown" for token in tokens) or ("from" in values and "to" not in values):
        return None
    tokens = _meaningful(tokens)
    attempts: list[list[Token]] = [[]]
    for token in tokens:
        if (token.role, token.value) == ("link", "cancel"):
            attempts = [[]]
        elif (token.role, token.value) != ("link", "correction"):
            attempts[-1].append(token)
        else:
            attempts.append([])
    corrects_last_turn = len(attempts) > 1 and not attempts[0]
    clauses: list[Clause] = []
    for attempt in filter(None, attempts):
        segments = _segments(attempt)
        if segments is None:
            return None
        clauses = _corrected(clauses, _joined(segments))
    if corrects_last_turn and clauses and not clauses[0].wishful:
        clauses[0].wishes.append("instead")
    aimless = len(clauses) > 1 and not all(clause.wishful or clause.keep or clause.missing for clause in clauses)
    return None if aimless or any(map(_is_doubtful, clauses)) else clauses


def _is_doubtful(clause: Clause) -> bool:
    """Words that say one thing one by one, and another together: "too blue", "a touch off", "low power mode"."""
    wishes, families = set(clause.wishes), {family(wish) for wish in clause.wishes}
    graded = wishes & {"slightly", "much", "more", "less"} and ("colour" in families or "off" in wishes)
    too = "same" in clause.wishes[:-1] and "colour" in families
    styled = clause.aspect == "scene" and clause.wishful and "look" not in families
    mixed = "lights" in clause.places and any(token.role == "appliance" for token in clause.missing)
    unhoused = clause.without and not clause.placed and "look" not in families
    return bool(
        at_odds(clause.wishes)
        or graded
        or too
        or styled
        or mixed
        or unhoused
        or ("once" in wishes and "blink" not in wishes)
        or (clause.aspect and wishes == {"on"} and clause.aspect != "volume")
    )


def _meaningful(tokens: Sequence[Token]) -> list[Token]:
    """Without filler, and without the old value in "from blue to white"."""
    values = [token.value for token in tokens]
    old = {i + 1 for i in range(len(tokens) - 2) if values[i] == "from" and values[i + 2] == "to"}
    # A recogniser writes "two 30 percent" for "to 30 percent".
    old |= {i for i in range(len(tokens) - 1) if values[i] == "2%" and tokens[i + 1].role == "number"}
    # In "switch it on down in the cellar", "down" only says where the cellar is.
    wishes = [
        i
        for i, token in enumerate(tokens)
        if token.role in ("wish", "wishing_verb", "number") and values[i] not in MODIFIERS
    ]
    old |= {
        i for i in wishes[1:] if values[i] in ("up", "down") and values[i + 1 : i + 2] in (["in"], ["here"], ["it"])
    }
    return [t for i, t in enumerate(tokens) if t.role != "filler" and not (i in old and t.role in ("wish", "number"))]


def _segments(tokens: list[Token]) -> list[Clause] | None:
    segments, excepting = [Clause()], False
    for index, token in enumerate(tokens):
        current, rest = segments[-1], tokens[index + 1 :]
        if token.role == "link":
            if token.value == "except" and len(segments) == 1 and not current.placed and not current.wishful:
                return None
            excepting = _excepts(token, _until_link(rest), current, excepting)
            if token.value == "alone":
                current.keep = True
            elif not excepting:
                segments.append(_opened_by(token, _until_link(rest)))
            continue
        is_verb = token.role.endswith("verb") or (token.value in DEVICE_VERBS and bool(rest) and _is_place(rest[0]))
        complete = current.placed and (current.wishful or excepting or current.keep)
        if (is_verb and complete) or (not excepting and _starts_anew(current, token, rest)):
            segments.append(current := Clause())
            excepting = False
        current.has_verb |= is_verb
        if _is_place(token):
            _add_place(current, token, excepting)
        elif token.role == "aspect":
            current.aspect = current.aspect or token.value
        elif token.role == "verb" or (excepting and current.wishful and not current.without):
            continue  # the latter is "blue, not red"
        elif excepting and current.wishful and token.value not in MODIFIERS:
            return None
        else:
            _add_wish(current, token, rest)
    return [segment for segment in segments if segment != Clause()]


def _excepts(link: Token, to_come: list[Token], current: Clause, excepting: bool) -> bool:
    """Whether what follows this link is left out of the clause."""
    if link.value == "except":
        return True
    places = bool(to_come) and _is_place(to_come[0]) and (all(map(_is_place, to_come)) or not current.wishful)
    return places and (link.value == "but" or (link.value == "and" and excepting))


def _opened_by(link: Token, to_come: list[Token]) -> Clause:
    """ "Keep the hall on" leaves it alone, but "keep the hall dim" asks for something."""
    stays = link.value == "keep" and all(_is_place(token) or token.value in ("on", "off") for token in to_come)
    return Clause(keep=stays or link.value == "dont", has_verb=link.value == "keep")


def _add_place(clause: Clause, token: Token, excepting: bool) -> None:
    if token.role in ("name", "place"):
        (clause.without if excepting else clause.places).append(token.mention or token.value)
    elif not excepting or token.role == "other_room":
        clause.missing.append(token)  # if what is to be spared is unknown, nothing is safe to move


def _until_link(tokens: list[Token]) -> list[Token]:
    return tokens[: next((i for i, token in enumerate(tokens) if token.role == "link"), len(tokens))]


def _is_place(token: Token) -> bool:
    return token.role in ("name", "place", "other_room", "appliance")


def _starts_anew(current: Clause, token: Token, rest: list[Token]) -> bool:
    """Speech has no commas: "kitchen off hall on" is two clauses, but "lights off in the hall" is one."""
    if not (_is_place(token) and current.trailing and current.wishful):
        return False
    is_no_light = token.value in KINDS or (token.mention is not None and not token.mention.is_lights)
    if not is_no_light and not any(isinstance(place, Mention) or place in (*KINDS, "all") for place in current.places):
        return False
    return any(t.role in ("wish", "number", "look") and t.value not in ("same", "instead") for t in _until_link(rest))


def _add_wish(clause: Clause, token: Token, rest: list[Token]) -> None:
    if token.value == "on" and clause.wishful and rest and _is_place(rest[0]):
        return  # "off on the porch"
    if token.role == "sound":
        clause.aspect = "volume"
    wish = f"={token.value}" if token.role == "look" else token.value
    clause.wishes.append(wish)
    if clause.placed:
        clause.trailing.append(wish)


def _joined(segments: list[Clause]) -> list[Clause]:
    """Shares places and wishes among segments that lack their own."""
    clauses: list[Clause] = []
    for segment in segments:
        last = clauses[-1] if clauses else None
        refers_back = not segment.missing and segment.places in ([], ["it"])
        completes = last is not None and _gives_the_place(segment, last)
        if last and not last.keep and not segment.keep and (refers_back or completes):
            blinking = "blink" in last.wishes  # "flash on and off"
            last.wishes += [wish for wish in segment.wishes if not (blinking and wish == "off")]
            last.places = segment.places if completes and not refers_back else last.places or segment.places
            last.missing += segment.missing
            last.without += segment.without
            last.aspect = last.aspect or segment.aspect
        else:
            clauses.append(segment)
    for index, clause in enumerate(clauses):
        before = clauses[index - 1] if index else None
        if before and not clause.has_verb and clause.trailing == clause.wishes:
            leading = before.wishes[: len(before.wishes) - len(before.trailing)]
            if clause.wishful:
                leading = [wish for wish in leading if family(wish) in ("power", "step")]
            clause.keep |= before.keep and not clause.wishful
            clause.aspect = clause.aspect or before.aspect
            if not at_odds(leading + clause.wishes):
                clause.wishes = leading + clause.wishes  # "dim the hall and the porch"
    for index in range(len(clauses) - 2, -1, -1):
        clause, after = clauses[index], clauses[index + 1]
        shared = after.trailing if not after.has_verb and not after.keep and not clause.trailing else []
        if shared and not at_odds(clause.wishes + shared) and "look" not in map(family, clause.wishes):
            clause.wishes, clause.trailing = clause.wishes + shared, shared  # "the hall and the porch to half"
    for before, clause in pairwise(clauses):
        if not clause.wishful and not clause.keep and (not clause.has_verb or "same" in clause.wishes):
            clause.wishes = before.wishes  # "the hall off, and the porch too"
    return clauses


def _gives_the_place(segment: Clause, last: Clause) -> bool:
    """In "make it blue and brighter in the hall", both wishes are for the hall."""
    of_lights = all(place == "lights" or (isinstance(place, Mention) and place.is_lights) for place in segment.places)
    ends_in_a_name = segment.has_name and of_lights and segment.wishful and not segment.trailing
    return not segment.has_verb and (not last.placed or (ends_in_a_name and not (last.names_a_place or last.missing)))


def _corrected(earlier: list[Clause], later: list[Clause]) -> list[Clause]:
    if not earlier or not later:
        return later or earlier
    slip, mend = earlier[-1], later[0]
    if not mend.missing and mend.places in ([], ["it"]):
        mend.places, mend.missing, mend.without = slip.places, slip.missing, mend.without or slip.without
        if not mend.has_verb and not {"on", "off"} & set(mend.wishes):
            replaced = {family(wish) for wish in mend.wishes}
            mend.wishes = [wish for wish in slip.wishes if family(wish) not in replaced and wish != "off"] + mend.wishes
    elif not mend.wishful:
        for clause in later:
            clause.wishes = clause.wishes if clause.wishful else slip.wishes
    mend.has_verb |= slip.has_verb
    return earlier[:-1] + later
