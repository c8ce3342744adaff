"""The part of a run that a silent hub missed. It is stored as an ending, and made up for until it expires."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from lamplighter.home.devices import Home
from lamplighter.home.plan import Plan, Step
from lamplighter.home.targets import of_devices
from lamplighter.house import Receipt
from lamplighter.routines.model import Ending
from lamplighter.store import Store, Table


def still_owed(plan: Plan, device_ids: Collection[str], home: Home) -> Plan:
    """The plan for those devices alone, with any step whose devices an outage may be hiding."""
    steps = []
    for step in plan.steps:
        selected = step.target.model_copy(update={"only": None}).select(home)
        if own := [device for device in selected if device.id in device_ids]:
            steps.append(Step(target=of_devices(own).model_copy(update={"only": step.target.only}), change=step.change))
        elif home.outages and not selected and not step.target.without:
            steps.append(step)
    return Plan(steps=tuple(steps))


def missed_by(plan: Plan, receipts: list[Receipt]) -> set[str]:
    """A command that got no answer may have been obeyed, and "dimmer" must not happen twice."""
    is_repeatable = not any(step.change.is_relative or step.change.toggle for step in plan.steps)
    return {r.before.id for r in receipts if r.unheard and (r.before.outage or is_repeatable)}


def give_way(store: Store, endings: Table[Ending], receipts: list[Receipt]) -> None:
    """A later command has the last word on its devices, unless it only changed their colour."""
    moved = {r.before.id for r in receipts if not r.error and not _only_recoloured(r)}

    def overtaken() -> dict[int, Ending]:
        late = {i: ending for i, ending in endings.all().items() if ending.expires}
        return {i: e for i, e in late.items() if any(moved.intersection(s.target.devices) for s in e.plan.steps)}

    if moved and overtaken():
        with store.transaction(essential=True):
            for ending_id, ending in overtaken().items():
                if steps := tuple(filter(None, (_without(step, moved) for step in ending.plan.steps))):
                    endings.put(ending_id, ending.model_copy(update={"plan": Plan(steps=steps)}))
                else:
                    endings.delete(ending_id)


def _only_recoloured(receipt: Receipt) -> bool:
    before, after = receipt.before.state, receipt.after
    return before != after and replace(after, kelvin=before.kelvin, xy=before.xy) == before


def _without(step: Step, device_ids: set[str]) -> Step | None:
    left = tuple(i for i in step.target.devices if i not in device_ids)
    target = step.target.model_copy(update={"devices": left})
    return Step(target=target, change=step.change) if left or not step.target.devices else None
