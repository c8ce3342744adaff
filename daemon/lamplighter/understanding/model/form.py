"""The model's prompt, and the grammar of its answer. The adapter is trained on exactly this format.

    bright warm
    dim the [kitchen] and give me a kelp forest at midnight
    kelp forest: green cyan,underwater,moonlight
    {"kitchen":"dimmer","here":"kelp forest night"}

A key is a place; its value is up to three words. A word that ends in "?" asks, and the key "no" declines.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from lamplighter.home.colour import TINTS, family, named
from lamplighter.home.devices import Device, Kind, Verb
from lamplighter.language.phrases import REQUESTS
from lamplighter.language.text import Phrase, normalise, number
from lamplighter.understanding.grammar.tokens import KINDS
from lamplighter.understanding.knowledge import entry_named
from lamplighter.understanding.looks import library
from lamplighter.understanding.names.mention import Mention
from lamplighter.understanding.palette import TOUCHES, WITHOUT

MAX_PLACES = 4
MAX_WORDS = 3
OPENING, NEXT, CLOSING = '{"', '","', '"}'

DECLINE = "no"
REASONS = ("chat", "device", "negated", "unfinished", "room", "later")
WHITES = ("white", "warm white", "neutral white", "cool white", "daylight")
LIGHT_WORDS = ("on", "off", "bright", "low", "half", "brighter", "dimmer", "warmer", "cooler", "blink", "loop", "stop",
               *WHITES, *TINTS)  # fmt: skip
AMOUNTS = ("slightly", "much")
UNKNOWN = "unknown"  # a look is wanted, of something that none on offer is like
ALONE = ("keep", "ask", "same", "instead", UNKNOWN)
LOW_LEVEL = 25
FOLLOW_UPS = ("more", "less", "undo", "another", "other")
LIGHT_QUESTIONS = (
    "on?",
    "level?",
    "colour?",
    "temperature?",
    "motion?",
    "reachable?",
    "scenes?",
    "lamps?",
    "help?",
    "why?",
)
DEVICE_QUESTIONS = ("on?", "level?", "temperature?")
Answer = tuple[tuple[str, tuple[str, ...]], ...]  # each place, with its words


@dataclass(frozen=True)
class Menu:
    """What may be said of one place."""

    combinable: tuple[str, ...]
    alone: tuple[str, ...] = ()
    questions: tuple[str, ...] = ()

    @property
    def is_lights(self) -> bool:
        return self.questions == LIGHT_QUESTIONS


@dataclass(frozen=True)
class Draft:
    """An answer so far. `open` is whether its last place can take more words."""

    answer: Answer = ()
    open: bool = False
    done: bool = False


@dataclass(frozen=True)
class Proposal:
    answer: Answer
    refusal: float  # the probability that the model gave to declining outright
    # The least probability, at any step, that it gave to all that the grammar allowed. Low: it wanted something else.
    fit: float
    sureness: float  # the least probability of any token of a place's name


@dataclass(frozen=True)
class Form:
    glimpse: str
    request: str
    looks: tuple[str, ...]
    menus: Mapping[str, Menu]
    mentions: Mapping[str, Mention]
    named: str | None = None  # a look that the request names and is about, so that "unknown" would be untrue
    likely: Answer = ()  # a guess at the answer, which saves time and cannot change it

    @property
    def prompt(self) -> str:
        return f"{self.glimpse}\n{self.request}\n{','.join(map(_shown, self.looks))}\n"

    def continuations(self, draft: Draft) -> Iterator[tuple[str, Draft]]:
        """The grammar: each piece of text that may come next, and the draft that it makes."""
        if not draft.open:
            used = {place for place, _ in draft.answer}
            for place in self.menus:
                if place not in used:
                    yield f'{place}":"', Draft((*draft.answer, (place, ())), open=True)
            return
        *earlier, (place, words) = draft.answer
        menu = self.menus[place]
        if not words:
            options = menu.combinable + menu.alone + (() if earlier else menu.questions)
        elif words[0] in menu.combinable and len(words) < MAX_WORDS:
            options = tuple(word for word in menu.combinable + AMOUNTS if word not in words)
        else:
            options = ()
        for word in (option for option in options if option != UNKNOWN or not self.named):
            yield f" {word}" if words else word, Draft((*earlier, (place, (*words, word))), open=True)
        if words:
            yield CLOSING, Draft(draft.answer, done=True)
            if len(draft.answer) < MAX_PLACES and place != DECLINE and words[0] not in menu.questions:
                yield NEXT, Draft(draft.answer)

    def pieces(self, answer: Answer) -> list[str] | None:
        """The text of an answer, or None if the grammar forbids it."""
        wanted = []
        for place, words in answer:
            wanted += [f'{place}":"', *words[:1], *(f" {word}" for word in words[1:]), NEXT]
        wanted[-1] = CLOSING
        draft = Draft()
        for piece in wanted:
            following = next((after for text, after in self.continuations(draft) if text == piece), None)
            if following is None:
                return None
            draft = following
        return wanted


def _shown(name: str) -> str:
    """The model has learnt the library's looks. An entry comes with its first colours, in words of one token."""
    if name in library() or not (entry := entry_named(name)):
        return name
    tints = ("warm" if (tint.kelvin or 9999) < 3000 else family(tint) for tint in map(named, entry.colours))
    return f"{name}: {' '.join(list(dict.fromkeys(tints))[:2])}{' low' * (entry.level <= LOW_LEVEL)}"


def marked(words: Phrase, mentions: Sequence[Mention]) -> str:
    """Lights go in square brackets, and other devices in angle brackets."""
    parts = list(words)
    for mention in reversed(mentions):
        parts[mention.start : mention.end] = [f"[{mention.handle}]" if mention.is_lights else f"<{mention.handle}>"]
    return " ".join(parts)


def placeless(words: Phrase, mentions: Sequence[Mention]) -> str:
    """For retrieval, where a room's name would only distract."""
    parts = list(words)
    for mention in reversed(mentions):
        if mention.is_lights:
            parts[mention.start : mention.end] = ["room" if mention.groups else "light"]
    return " ".join(parts)


def build_form(
    glimpse: str, words: Phrase, mentions: Sequence[Mention], looks: Sequence[str], devices: Sequence[Device]
) -> Form:
    """Offers only names and numbers that were said, so its size does not depend on the home's."""
    taken = {i for mention in mentions for i in range(mention.start, mention.end)}
    taken |= {i - 1 for i, word in enumerate(words) if word in REQUESTS.time_unit}
    numbers = [n for i, word in enumerate(words) if i not in taken and (n := number(word)) is not None]
    amounts = [f"{n:g}%" for n in numbers if n <= 100] + [f"{n:g} kelvin" for n in numbers if 1000 <= n <= 10000]
    touches = (*TOUCHES, *(WITHOUT + word for word in words if word in TINTS))
    lights = Menu(tuple(dict.fromkeys((*LIGHT_WORDS, *touches, *amounts, *looks, *library()))), ALONE, LIGHT_QUESTIONS)
    menus = {m.handle: lights if m.is_lights else _device_menu(m.devices, numbers, words) for m in mentions}
    unlike = {(d.kind, d.abilities): d for d in devices if d.kind is not Kind.LAMP}.values()
    for noun, kinds in KINDS.items():
        menu = _device_menu([device for device in unlike if device.kind in kinds], numbers, words)
        menus = {noun.value: menu} | {f"{noun.value} in {m.handle}": menu for m in mentions if m.groups} | menus
    menus |= {"here": lights, "it": Menu(lights.combinable, FOLLOW_UPS, LIGHT_QUESTIONS), DECLINE: Menu((), REASONS)}
    if any(
        REQUESTS.whole_home.open(words[i:]) and not REQUESTS.misheard_hall.end(words[: i + 1])
        for i in range(len(words))
    ):
        menus["all"] = lights
    return Form(
        glimpse, marked(words, mentions), tuple(looks), menus, {mention.handle: mention for mention in mentions}
    )


def _device_menu(devices: Sequence[Device], numbers: list[float], words: Phrase) -> Menu:
    """With no such device every word is offered, so that the reply can say what the home lacks."""
    offered = (
        []
        if devices
        else ["on", "off", "open", "close", "up", "down", *Verb, *(f"{n:g}%" for n in numbers if n <= 100)]
    )
    offered += [] if devices else [f"{n:g} degrees" for n in numbers]
    for device in devices:
        can = device.abilities
        if can.power or device.kind is Kind.BARRIER:
            offered += ["open", "close"] if device.kind is Kind.COVER else ["on", "off"]
        if dial := can.dial:
            unit = "%" if dial.unit == "percent" else " degrees"
            offered += ["up", "down", *(f"{n:g}{unit}" for n in numbers if dial.low <= n <= dial.high)]
        offered += sorted(can.verbs)
        offered += [said for source in can.sources if f" {(said := normalise(source))} " in f" {' '.join(words)} "]
    return Menu(tuple(dict.fromkeys(map(str, offered))), ("keep", "same", "instead"), DEVICE_QUESTIONS)
