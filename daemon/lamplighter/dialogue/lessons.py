"""What the owner has taught, as it is stored: looks saved from the lights, and names for rooms and devices."""

from __future__ import annotations

from pydantic import BaseModel

from lamplighter.home.plan import Plan, Target
from lamplighter.language.text import normalise
from lamplighter.store import Store


class SavedLook(BaseModel):
    name: str
    plan: Plan

    @property
    def means(self) -> str:
        return ", ".join(dict.fromkeys(step.target.label for step in self.plan.steps))


class TaughtName(BaseModel):
    name: str
    target: Target

    @property
    def means(self) -> str:
        return self.target.label


class Lessons:
    def __init__(self, store: Store) -> None:
        self.looks = store.table("look", SavedLook)
        self.names = store.table("name", TaughtName)

    def plans(self) -> dict[str, Plan]:
        return {normalise(look.name): look.plan for look in self.looks.all().values()}

    def names_by_id(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for taught in self.names.all().values():
            for thing in (*taught.target.groups, *taught.target.devices):
                found.setdefault(thing, []).append(taught.name)
        return found
