"""What a look's name stands for: the owner's saved look first, then their scene, then the library's."""

from __future__ import annotations

from statistics import mean

from lamplighter.home.devices import Kind
from lamplighter.home.plan import Change, Colour, Step, Target
from lamplighter.understanding.form import KINDS
from lamplighter.understanding.looks import library
from lamplighter.understanding.places import AmbiguousError, of_devices, of_groups
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.wishes import POWER, ImpossibleError, look_change


def look_steps(name: str, target: Target, situation: Situation, place_named: bool, tinted: bool = False) -> list[Step]:
    """A scene is recalled whole, so a look that is to be `tinted` comes from the library if it can."""
    home = situation.home
    lamps = {device.id for device in target.select(home) if device.kind is Kind.LAMP}
    if saved := situation.saved_looks.get(name):
        return [_moved(step, target, lamps) if place_named else step for step in saved.steps]
    scenes = situation.scenes.get(name, [])
    fitting = [scene for scene in scenes if scene.group_id in target.groups] or [
        s for s in scenes if lamps & set(s.device_ids)
    ]
    if fitting and not (tinted and name in library()):
        return [Step(target=target, change=Change(look=name, scenes=tuple(scene.id for scene in fitting)))]
    if look := library().get(name):
        steps = [Step(target=target, change=look_change(name, look, situation.late))]
        for noun, wish in look.also.items():
            helpers = target.model_copy(update={"kinds": KINDS[noun], "devices": (), "everywhere": False}).select(home)
            steps += [Step(target=of_devices(helpers), change=Change(power=POWER[wish]))] if helpers else []
        return steps
    homes = [of_groups([group]) for scene in scenes if (group := home.groups.get(scene.group_id or ""))]
    if len(homes) == 1 and not place_named:
        return look_steps(name, homes[0], situation, True)
    if place_named or not homes:
        raise ImpossibleError(f"There's no {name} scene for {target.label}.")
    raise AmbiguousError(homes)


def _moved(step: Step, target: Target, lamps: set[str]) -> Step:
    """A look saved in one room lends its colours and level to another."""
    lit = [setting for setting in step.change.settings.values() if setting.on]
    if lamps & set(step.change.settings) or not lit:
        return Step(target=target, change=step.change)
    palette = tuple(Colour(name="saved", kelvin=s.kelvin, xy=s.xy) for s in lit if s.kelvin or s.xy)
    return Step(
        target=target, change=Change(look=step.change.look, palette=palette, level=mean(s.level or 100 for s in lit))
    )
