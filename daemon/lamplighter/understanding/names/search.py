"""Finds the longest name that begins at each word."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from lamplighter.home.devices import Device, Group, Home
from lamplighter.language.phrases import NAMING
from lamplighter.language.text import Phrase
from lamplighter.understanding.names.compounds import joined
from lamplighter.understanding.names.index import (
    MAX_NAME_WORDS,
    Label,
    Names,
    as_taught,
    command_words,
    room_nouns,
    spoken,
    stem,
)
from lamplighter.understanding.names.mention import Mention


@dataclass(frozen=True)
class Search:
    words: Phrase
    home: Home
    names: Names
    room: Group | None  # the speaker's

    def mentions(self) -> list[Mention]:
        found: list[Mention] = []
        position = 0
        while position < len(self.words):
            options = filter(None, (self._taught_at(position), self._group_at(position), self._device_at(position)))
            if (mention := max(options, key=lambda m: (m.end, not m.weak), default=None)) is None:
                position += 1
                continue
            if not NAMING.indefinite.end(self.words[:position]):
                found.append(self._qualified(mention))
            if sibling := self._sibling(mention):
                found.append(sibling)
            position = (sibling or mention).end
        return joined(found, self.words)

    @cached_property
    def _stems(self) -> Phrase:
        """Blank where the words are never a name: "this floor" is no floor lamp."""
        stems = list(map(stem, self.words))
        for found in NAMING.no_name.find_all(self.words):
            start, length = len(found.before.split()), len(found.words.split())
            stems[start : start + length] = [""] * length
        return tuple(stems)

    def _qualified(self, mention: Mention) -> Mention:
        """ "The back porch" is not the front porch, nor is "Dad's office" Mum's."""
        before = self.words[: mention.start]
        if found := NAMING.contrast.find(before):
            start = mention.start - len(found.slots["qualifier"].split())
        elif NAMING.someones.end(before) and self._is_anothers(mention, before[-1]):
            start = mention.start - 1
        else:
            return mention
        return Mention(start, mention.end, " ".join(self.words[start : mention.end]), weak=mention.weak)

    def _is_anothers(self, mention: Mention, owner: str) -> bool:
        if mention.devices:
            return len(mention.others) > 1 and stem(owner) not in self.names.stems
        names = [spoken(group.name) for group in mention.groups]
        is_one_of_several = mention.handle in NAMING.room_noun and mention.handle not in names
        owned = is_one_of_several or all(map(NAMING.owned.occur_in, names))
        return bool(names) and owned and not NAMING.owned.occur_in(mention.handle)

    def _sibling(self, first: Mention) -> Mention | None:
        words, end = self.words, first.end
        if not (first.devices and NAMING.sibling.open(words[end - 1 :])):
            return None
        found = replace(self, words=(*words[first.start : end - 1], *words[end + 1 : end + 3]))._device_at(0)
        return replace(found, start=end + 1, end=end + 2) if found and found.end >= end - first.start else None

    def _taught_at(self, start: int) -> Mention | None:
        for end in range(min(len(self.words), start + MAX_NAME_WORDS), start, -1) if self.names.taught else ():
            if ids := self.names.taught.get(as_taught(self.words[start:end])):
                groups = tuple(self.home.groups[i] for i in ids if i in self.home.groups)
                devices = tuple(self.home.devices[i] for i in ids if i in self.home.devices)
                handle = " ".join(self.words[start:end])
                return Mention(start, end, handle, groups, devices, plural=True, others=devices, taught=True)
        return None

    def _group_at(self, start: int) -> Mention | None:
        for end in range(min(len(self.words), start + MAX_NAME_WORDS), start, -1):
            if ids := self.names.groups.get(said := self._stems[start:end]):
                groups = tuple(self.home.groups[i] for i in ids)
                has_a_noun = NAMING.lamp_noun.open(self._stems[end:]) or NAMING.shares_a_noun.open(self.words[end:])
                weak = self._may_be_no_name(said, self.words[:start], self.words[end:]) and not has_a_noun
                is_owned = all(NAMING.owned.occur_in(spoken(group.name)) for group in groups)
                weak &= not (is_owned and NAMING.for_someone.end(self.words[:start]))
                plural = self.words[end - 1] in NAMING.plural or said in NAMING.outside or said in self.names.people
                return Mention(start, end, " ".join(self.words[start:end]), groups, plural=plural, weak=weak)
        return None

    def _may_be_no_name(self, said: Phrase, before: Phrase, after: Phrase) -> bool:
        return (
            said in self.names.shortened
            or said in self.names.people
            or (len(said) == 1 and said not in room_nouns() and NAMING.before_an_adjective.end(before))
            or NAMING.before_a_quality.end(before)
            or (_is_also_a_verb(said) and not (NAMING.before_a_name.end(before) or NAMING.after_a_room.open(after)))
            or (said in NAMING.outside and NAMING.before_the_weather.end(before))
        )

    def _device_at(self, start: int) -> Mention | None:
        if (found := self._longest_name(start)) is None:
            return None
        (end, said, labels), words = found, self.words
        roomy = any(w in labels[0].core and after == "room" for w, after in pairwise((*said, *words[end : end + 1])))
        if roomy and all(label.words != said for label in labels):
            return None  # "the TV room" is not the TV's lamp
        is_a_fixture = said in NAMING.fixture and words[start] not in NAMING.adjective
        plain = len(said) > 1 or is_a_fixture or any(one.words == said or not one.is_lamp for one in labels)
        if (
            all(label.words[-1].isdigit() for label in labels)
            and not said[-1].isdigit()
            and NAMING.a_count.open(words[end:])
        ):
            return Mention(start, end + 1, " ".join(words[start : end + 1]))  # "spot 4", where there are three
        if not plain and NAMING.after_a_verb.open(words[end:]):
            return None  # "can the lights…", in a home with kitchen cans
        if NAMING.one.open(words[end:]) and not NAMING.unit.open(words[end + 1 :]):
            end, plain = end + 1, True
        plural = NAMING.plural.occur_in(words[start:end]) or NAMING.before_several.end(words[:start])
        plural &= not said[-1].isdigit() and not NAMING.before_one.end(words[:start])
        devices, others = self._likeliest(labels, said, plural), self._devices(labels)
        # A mere part of their names, as in "the island", is all the lamps that share it. But "my side" is one person's.
        is_owned = all(NAMING.owned.occur_in(spoken(device.name)) for device in devices)
        return Mention(
            start,
            end,
            " ".join(words[start:end]),
            (),
            devices,
            plural or not (plain or is_owned),
            (not plain and said not in room_nouns()) or all(_lacks_its_head(label, said) for label in labels),
            others,
        )

    def _longest_name(self, start: int) -> tuple[int, Phrase, list[Label]] | None:
        """Words of one device's name, in any order: "sofa lamp", or "lamp by the sofa"."""
        words, stems = self.words, self._stems
        labels, best = self.names.labels.get(stems[start], []), None
        if not labels or (stems[start] == "light" and not NAMING.opens_a_name.open(stems[start:])):
            return None
        said: Phrase = ()
        for end in range(start + 1, min(len(words), start + MAX_NAME_WORDS + 3) + 1):
            word, narrower = words[end - 1], [label for label in labels if stems[end - 1] in label.allowed]
            if not narrower and NAMING.joins_a_name.end(words[start:end]):
                continue
            # After "lamp on", a number is a level, and a second noun starts another name.
            detached = end - 1 > start + len(said) and (word.isdigit() or words[end - 2] == "on")
            if not narrower or detached or (word.isdigit() and NAMING.unit.open(words[end:])):
                break
            labels, said = narrower, (*said, stems[end - 1])
            if fitting := [label for label in labels if _is_called(label, said, words[:start], words[start:end])]:
                best = end, said, fitting
        return best

    def _likeliest(self, labels: list[Label], said: Phrase, plural: bool) -> tuple[Device, ...]:
        def rank(label: Label) -> tuple[bool, ...]:
            here = self.room is not None and label.device_id in self.room.device_ids
            # "The lantern" fits the porch lantern no better than the gate lantern.
            complete = bool(label.core) and label.core <= set(said) and (here or _has_its_room(label, said))
            exact = label.words == said
            if plural and not (exact and NAMING.plural.end(self.home.devices[label.device_id].name.lower())):
                return False, here, False
            return complete or exact, here, exact

        top = max(map(rank, labels))
        return self._devices([label for label in labels if rank(label) == top])

    def _devices(self, labels: list[Label]) -> tuple[Device, ...]:
        return tuple(self.home.devices[i] for i in dict.fromkeys(label.device_id for label in labels))


def _is_also_a_verb(said: Phrase) -> bool:
    return said in NAMING.also_a_verb or (len(said) == 1 and said[0] in command_words())


def _is_called(label: Label, said: Phrase, before: Phrase, words: Phrase) -> bool:
    """`said` holds the stems of those `words` that belong to the label."""
    if said == label.words:
        if said in NAMING.small_word:
            return NAMING.definite.end(before)
        # "Porch lights" is the room, even if it has a "Porch light".
        return bool(label.core) or not label.is_lamp or not NAMING.plural.end(words)
    if words[0].isdigit() and not label.words[0].isdigit():
        return False  # "two spots" counts them
    if any(
        said[edge] in NAMING.small_word.words and said[edge] != label.words[edge] for edge in (0, -1) if label.words
    ):
        return False
    return _is_part_of_a_lamp(label, said, before, words) if label.is_lamp else _is_an_appliance(label, said, before)


def _is_part_of_a_lamp(label: Label, said: Phrase, before: Phrase, words: Phrase) -> bool:
    own = set(said) & label.core
    if not own:  # "the lamps" are all the lights, but "the lamp" is one that is called a lamp
        return "lamp" in said and "lamp" in label.words and "lamps" not in words
    if own <= command_words():  # "the red lamp" is a name, but "red light" and "the kitchen colour" are wishes
        called = said[-1] == "lamp" or (said[-1] == "light" and own == label.core)
        in_order = f" {' '.join(said)} " in f" {' '.join(label.words)} " and (len(own) > 1 or said[1:] == ("light",))
        return NAMING.determiner.end(before) and (called or in_order)
    return words not in NAMING.ordinal and said not in NAMING.ordinal


def _is_an_appliance(label: Label, said: Phrase, before: Phrase) -> bool:
    """One is never guessed: it takes all of its name, or "the" and its last word."""
    own = set(said) & label.core
    if own == label.core and len(own) + NAMING.lamp_noun.occur_in(said) > 1:
        return True
    if _lacks_its_head(label, said):
        return NAMING.determiner.end(before)
    head = next((word for word in reversed(label.words) if word in label.core), "")
    introduced = len(said) > 1 or NAMING.determiner.end(before) or own == label.core or head in NAMING.kind_head
    lit = "light" in said and "light" not in label.words
    return head in said and introduced and not lit and not head.isdigit() and head not in NAMING.vague_head


def _lacks_its_head(label: Label, said: Phrase) -> bool:
    """ "The coffee", for the coffee machine."""
    return (
        not label.is_lamp
        and len(label.words) > 1
        and said == label.words[:-1]
        and label.words[-1] in NAMING.mere_machine
    )


def _has_its_room(label: Label, said: Phrase) -> bool:
    room_words = set(label.words) - label.core - NAMING.lamp_noun.words - NAMING.small_word.words
    return not room_words or not room_words.isdisjoint(said)
