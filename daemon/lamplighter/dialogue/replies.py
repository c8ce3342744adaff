"""Says what happened, from what the hubs answered."""

from __future__ import annotations

from collections.abc import Sequence

from lamplighter.dialogue.descriptions import confirmation, merged
from lamplighter.home.colour import colour_name
from lamplighter.home.devices import Device, Home, Kind
from lamplighter.home.fitting import Obstacle
from lamplighter.home.naming import listed, sentence, the
from lamplighter.home.plan import Step
from lamplighter.home.targets import as_it_stands
from lamplighter.house import Result
from lamplighter.language.english import reply
from lamplighter.last_seen import cause_in
from lamplighter.turn import Outcome

MOST_NAMED = 4


def report(result: Result, home: Home) -> tuple[Outcome, str]:
    obeyed = {receipt.before.id: receipt.after for receipt in result.obeyed}
    steps = [step for step, moved in result.fitting.fitted if obeyed.keys() & moved]
    done = [confirmation(step, home, obeyed) for step in merged([_named(step, home) for step in steps])]
    problems = trouble(result) + [_blocked(step, obstacle, home) for step, obstacle in result.fitting.blocked]
    if done and any(step.target.everywhere for step in steps):  # there may be lights that we could not see
        problems += [cause for cause in map(cause_in, home.outages) if not any(cause in said for said in problems)]
    if done:
        said = reply("done_but", listed(done), problems[0]) if problems else listed(done)
        return Outcome.DONE, sentence(said) + _more(problems[1:])
    gone = any(obstacle is Obstacle.GONE for _, obstacle in result.fitting.blocked) and home.outages
    return Outcome.FAILED if result.receipts or gone else Outcome.DECLINED, _more(problems).strip()


def trouble(result: Result) -> list[str]:
    problems = []
    for error in dict.fromkeys(receipt.error for receipt in result.receipts if receipt.error):
        failed = [receipt.before for receipt in result.receipts if receipt.error == error]
        problems.append(reply("cannot_change", named(failed), error))
    if lost := [r.before for r in result.receipts if not r.error and not r.before.state.reachable]:
        problems.append(reply("cannot_reach", named(lost)))
    return problems


def unrestored(earlier: Sequence[Device], home: Home) -> list[str]:
    """A lamp that reported no colour cannot be given it back."""
    unknown = [was for was in earlier if was.state.on and not colour_name(was.state) and was.id in home.devices]
    stuck = [was for was in unknown if colour_name(home.devices[was.id].state)]
    return [reply("cannot_restore", named(stuck))] if stuck else []


def named(devices: Sequence[Device]) -> str:
    names = [the(device.name) for device in devices]
    more = reply("names_more", len(names) - MOST_NAMED)
    return listed(names if len(names) <= MOST_NAMED + 1 else [*names[:MOST_NAMED], more])


def _named(step: Step, home: Home) -> Step:
    return Step(target=as_it_stands(step.target, home), change=step.change)


def _more(problems: list[str]) -> str:
    return "".join(f" {sentence(problem)}" for problem in problems)


def _blocked(step: Step, obstacle: Obstacle, home: Home) -> str:
    label, change, devices = step.target.label, step.change, step.target.select(home)
    match obstacle:
        case Obstacle.GONE:
            return home.outages[0].rstrip(".") if home.outages else reply("cannot_find", label)
        case Obstacle.NONE_SO:
            return reply("cannot_choose", step.target.only)
        case Obstacle.FORBIDDEN:
            barrier = any(device.kind is Kind.BARRIER for device in devices)
            return reply("cannot_barrier" if barrier else "cannot_touch", label)
        case Obstacle.ONLY_WHOLE:
            return reply("cannot_part", change.look)
        case Obstacle.OFF:
            return reply("cannot_room_off" if step.target.groups else "cannot_lamp_off", label)
        case Obstacle.OUT_OF_RANGE:
            dial = next(device.abilities.dial for device in devices if device.abilities.dial)
            return reply("cannot_range", label, dial.low, dial.high)
    return reply("cannot_colour" if change.palette or change.warmth or change.effect == "loop" else "cannot_do", label)
