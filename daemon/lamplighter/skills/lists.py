"""The shopping list, and any other: add, read, cross off and clear."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from pydantic import BaseModel

from lamplighter.dialogue.skill import Answer
from lamplighter.home.naming import listed
from lamplighter.language.english import counted, reply
from lamplighter.language.text import normalise
from lamplighter.skills.listing import read_out
from lamplighter.skills.registry import Household, MissingError, answered, refusal, say, skill
from lamplighter.store import Store, Table
from lamplighter.turn import Outcome
from lamplighter.understanding.parts import PARTS, Name, is_like, terms_of
from lamplighter.understanding.request import Request

MAX_ITEMS, MAX_CHARACTERS, AT_A_TIME = 500, 100, 12


class Item(BaseModel):
    list: str
    text: str


class ListedItem(BaseModel):
    id: int
    text: str


class Listed(BaseModel):
    """A list as its owner sees it. `lists --json` prints these fields."""

    name: str
    items: list[ListedItem] = []


@dataclass(frozen=True, kw_only=True)
class ListRequest(Request):
    name: Name | None = None
    item: tuple[Name, ...] = ()

    excuses = ("negation",)  # "we have no milk"

    @property
    def is_complete(self) -> bool:
        return bool(self.item) or self.verb in ("show", "delete")


def items_in(store: Store) -> Table[Item]:
    return store.table("list_item", Item)


def list_named(words: str) -> str:
    return PARTS.rewrite("list_name", normalise(words)) or reply("shopping")


def all_lists(store: Store) -> list[Listed]:
    """A list exists while something is on it."""
    found: dict[str, Listed] = {}
    for item_id, item in items_in(store).all().items():
        found.setdefault(item.list, Listed(name=item.list)).items.append(ListedItem(id=item_id, text=item.text))
    return sorted(found.values(), key=lambda one: (one.name != list_named(""), one.name))


def find_list(store: Store, typed: str) -> Listed:
    """A name with no word in it is refused, since it would otherwise mean the shopping list."""
    if not normalise(typed):
        raise refusal("bad_list_name")
    name = list_named(typed)
    return next((one for one in all_lists(store) if one.name == name), Listed(name=name))


def add(store: Store, name: str, texts: Sequence[str]) -> Answer:
    table = items_in(store)
    if not all(0 < len(text) <= MAX_CHARACTERS and text.isprintable() for text in (*texts, name)):
        raise refusal("bad_item", MAX_CHARACTERS)
    with store.transaction():
        there = {normalise(item.text) or item.text for item in table.all().values() if item.list == name}
        distinct: dict[str, str] = {}
        for text in texts:
            distinct.setdefault(normalise(text) or text, text)
        new = [text for key, text in distinct.items() if key not in there]
        if len(table.all()) + len(new) > MAX_ITEMS:
            raise refusal("lists_are_full", MAX_ITEMS)
        added = [table.add(Item(list=name, text=text)) for text in new]
    if not added:
        return answered("on_the_list_already", name, listed(texts), subject="list")

    def undo() -> str:
        return cross_off(store, added).reply

    said = say("added", listed(new), name)
    return Answer(Outcome.ANSWERED, said, understood=said, undo=undo, subject="list")


def cross_off(store: Store, ids: Sequence[int]) -> Answer:
    table = items_in(store)
    with store.transaction():
        gone = {i: item for i, item in table.all().items() if i in ids}
        for item_id in gone:
            table.delete(item_id)
    if not gone:
        return answered("gone_already")
    texts = [item.text for item in gone.values()]
    named, name = listed(texts) if len(texts) <= AT_A_TIME else counted(len(texts), "item"), gone[min(gone)].list

    def undo() -> str:
        with store.transaction():
            for item_id, item in gone.items():
                table.put(item_id, item)
        return say("added", named, name)

    said = say("crossed_off", named, name)
    return Answer(Outcome.ANSWERED, said, understood=said, undo=undo, subject="list")


@skill("include list", "exclude list", "delete list", "show list")
def keep_a_list(request: ListRequest, household: Household) -> Answer:
    store, every = household.book.store, items_in(household.book.store).all()
    name = _list_meant(request, every, household)
    own = {i: item for i, item in every.items() if item.list == name}
    if request.verb in ("include", "exclude") and not request.item:
        raise MissingError(reply("ask_item"), "item")
    if request.verb == "include":
        return add(store, name, [item.label for item in request.item])
    if not own:
        return answered("list_is_empty", name, subject="list")
    found = {said.label: _like(said, own) for said in request.item}
    lacking = (
        say("not_on_the_list", name, listed(none, "or")) if (none := [k for k, v in found.items() if not v]) else ""
    )
    if request.verb == "show" and not request.item:
        texts = [item.text for item in own.values()]
        some = [listed(texts[at : at + AT_A_TIME]) for at in range(0, len(texts), AT_A_TIME)]
        return replace(read_out(reply("list_has", name, counted(len(own), "item")), some, 1), subject="list")
    if request.item and not (ids := [i for fitting in found.values() for i in fitting]):
        return Answer(Outcome.ANSWERED, lacking, subject="list")
    if request.verb == "show":
        return answered("on_the_list", name, listed([own[i].text for i in ids]), subject="list").saying_too(lacking)
    is_unsure = any(len(fitting) > 1 for fitting in found.values()) or (
        request.is_doubtful("delete", sweeps=True) and not request.item
    )
    ids = ids if request.item else list(own)
    if is_unsure and not request.confirmed:
        raise MissingError(reply("ask_cross_off", listed([own[i].text for i in ids][:AT_A_TIME])), "confirmed")
    return cross_off(store, ids).saying_too(lacking)


def _list_meant(request: ListRequest, every: dict[int, Item], household: Household) -> str:
    """With none named: the one that holds the item, the one just spoken of, the only one, or the shopping list."""
    if request.name:
        return list_named(request.name.words)
    holding = [every[i].list for said in request.item for i in _like(said, every)] if request.verb != "include" else []
    names = [item.list for item in every.values()]
    is_the_last = household.situation.context.subject == "list" or (request.verb != "include" and len(set(names)) == 1)
    return next(iter(holding or names[-1:] * is_the_last), list_named(""))


def _like(said: Name, items: dict[int, Item]) -> list[int]:
    terms = {i: terms_of(item.text) for i, item in items.items()}
    fitting = [
        i for i in items if said.terms and all(any(is_like(word, own) for own in terms[i]) for word in said.terms)
    ]
    return [i for i in items if said.calls(items[i].text)] or fitting
