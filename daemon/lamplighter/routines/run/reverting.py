"""The plan that ends something done only for a while, and which lamps it must spare."""

from __future__ import annotations

import math
from collections.abc import Mapping

from lamplighter.home.devices import Device, Home, Kind, State, Verb
from lamplighter.home.fitting import fit
from lamplighter.home.naming import the
from lamplighter.home.plan import MAX_TIMED_SECONDS, Change, Plan, Setting, Step, Target
from lamplighter.routines.model import Span

OPPOSITES = {Verb.PLAY: Verb.PAUSE, Verb.PAUSE: Verb.PLAY, Verb.MUTE: Verb.UNMUTE, Verb.UNMUTE: Verb.MUTE}
OFF = Change(power=False)


def reverting(plan: Plan, span: Span, home: Home) -> Plan:
    """ "On" ends with off, even if it was on already. Anything else ends as things are in `home`."""
    if span.plugs_only:
        return plugs_off(plan, home)
    steps, fitting = [], fit(plan, home)
    for step, moved in fitting.fitted:
        signalled = tuple(i for i in moved if fitting.commands[i].signal)  # these end by themselves
        if not (devices := [home.devices[i] for i in moved if i not in signalled]):
            continue
        step = _leaving_out(step, signalled)
        if span.then_off or _switches_on(step.change):
            steps.append(Step(target=step.target, change=OFF))
            continue
        # A silent hub's devices do not change now, and nothing is known of how they are.
        silent, devices = tuple(d.id for d in devices if d.outage), [d for d in devices if not d.outage]
        step = _leaving_out(step, silent)
        lamps = [device for device in devices if device.kind is Kind.LAMP]
        if not any(device.state.on for device in devices):
            steps.append(Step(target=step.target, change=Change(power=True) if step.change.power is False else OFF))
        else:
            if lamps:
                steps.append(Step(target=step.target, change=_as_lit(lamps)))
            steps += [Step(target=_only(d), change=_as_set(d, step.change)) for d in devices if d.kind is not Kind.LAMP]
    return Plan(steps=tuple(steps))


def self_timed(plan: Plan, span: Span | None) -> Plan:
    """Lets the lamps that can do so time their own blinking."""
    if span is None or span.then_off or not span.seconds or span.seconds > MAX_TIMED_SECONDS:
        return plan
    timed = {"blink_seconds": span.seconds}
    steps = (
        Step(target=step.target, change=step.change.model_copy(update=timed)) if step.change.effect == "blink" else step
        for step in plan.steps
    )
    return Plan(steps=tuple(steps))


def plugs_off(plan: Plan, home: Home) -> Plan:
    """Switches off the plugs that the plan switches on."""
    return _off_for(plan, home, on=True)


def owed_offs(plan: Plan, home: Home) -> Plan:
    """The part of a plan that is worth doing however late: switching plugs off."""
    return _off_for(plan, home, on=False)


def only_switches_off(plan: Plan) -> bool:
    return all(step.change.power is False for step in plan.steps)


def ends_with_off(plan: Plan, span: Span) -> bool:
    return span.then_off or all(_switches_on(step.change) for step in plan.steps)


def restored_lamps(plan: Plan) -> set[str]:
    return {lamp for step in plan.steps for lamp in step.change.settings}


def sparing(plan: Plan, left: Mapping[str, State], home: Home) -> Plan:
    """The plan without the lamps that someone has changed since we left them."""
    heard = home.heard.devices
    changed = tuple(i for i, state in left.items() if i in heard and not alike(state, heard[i].state))
    steps = []
    for step in plan.steps:
        target = step.target.model_copy(update={"without": step.target.without + changed})
        if any(device.id in (step.change.settings or (device.id,)) for device in target.select(home)):
            steps.append(Step(target=target, change=step.change))
        elif not step.target.select(home):
            steps.append(step)  # so that it is reported as gone
    return Plan(steps=tuple(steps))


def alike(left: State, now: State) -> bool:
    """Lamps report a little off what they were told, and some report a white as a colour."""
    if not (left.on and now.on):
        return left.on == now.on
    if left.moving or now.moving:  # its level and colour change by themselves
        return (left.effect, left.scene_id) == (now.effect, now.scene_id)
    return (
        abs((left.fading_to or left.level or 0) - (now.fading_to or now.level or 0)) <= 2
        and not (left.kelvin and now.kelvin and abs(1e6 / left.kelvin - 1e6 / now.kelvin) > 10)
        and not (left.xy and now.xy and math.dist(left.xy, now.xy) > 0.03)
        and not (left.xy and now.kelvin)
    )


def _leaving_out(step: Step, device_ids: tuple[str, ...]) -> Step:
    return Step(target=step.target.model_copy(update={"without": step.target.without + device_ids}), change=step.change)


def _off_for(plan: Plan, home: Home, *, on: bool) -> Plan:
    plugs = [c.device for c in fit(plan, home).commands.values() if c.device.kind is Kind.PLUG and c.on is on]
    return Plan(steps=tuple(Step(target=_only(plug), change=OFF) for plug in plugs))


def _switches_on(change: Change) -> bool:
    return change.model_copy(update={"fade_seconds": None}) == Change(power=True)


def _only(device: Device) -> Target:
    return Target(label=the(device.name), devices=(device.id,))


def _as_lit(lamps: list[Device]) -> Change:
    return Change(settings={lamp.id: Setting.of(lamp.state) for lamp in lamps}, look="as before")


def _as_set(device: Device, change: Change) -> Change:
    state, dial = device.state, device.abilities.dial
    if change.verb in OPPOSITES:
        return Change(verb=OPPOSITES[change.verb])
    if not state.on:
        return OFF
    if dial and dial.unit == "degrees":
        return Change(power=True, degrees=state.value)
    return Change(power=True, level=state.value, source=state.source if change.source else None)
