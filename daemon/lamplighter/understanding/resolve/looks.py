"""What a look's name stands for: the owner's saved look first, then their scene, then ours."""

from __future__ import annotations

from statistics import mean

from lamplighter.home.colour import Colour
from lamplighter.home.devices import Kind
from lamplighter.home.plan import Change, Step, Target
from lamplighter.home.targets import of_devices, of_groups
from lamplighter.understanding.grammar.tokens import KINDS, Spot
from lamplighter.understanding.knowledge import look_named
from lamplighter.understanding.looks import effect_looks, library
from lamplighter.understanding.meaning import ImpossibleError, Reason
from lamplighter.understanding.palette import look_change
from lamplighter.understanding.resolve.places import ambiguous
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.wishes import SWITCHES, wish_named


def look_steps(name: str, target: Target, situation: Situation, place_named: bool, tinted: bool = False) -> list[Step]:
    """A scene is recalled whole, so a look that is to be `tinted` comes from the library if it can."""
    home = situation.home
    lamps = {device.id for device in target.select(home) if device.kind is Kind.LAMP}
    if saved := situation.saved_looks.get(name):
        return [_moved(step, target, lamps) if place_named or step.change.palette else step for step in saved.steps]
    scenes = situation.scenes.get(name, [])
    fitting = [scene for scene in scenes if scene.group_id in target.groups] or [
        s for s in scenes if lamps & set(s.device_ids)
    ]
    if fitting and not (tinted and name in library()):
        return [Step(target=target, change=Change(look=name, scenes=tuple(scene.id for scene in fitting)))]
    if look := (library().get(name) or effect_looks().get(name)) if scenes else look_named(name):
        steps = [Step(target=target, change=look_change(name, look, situation.late))]
        for noun, wish in look.also.items():
            helpers = target.model_copy(update={"kinds": KINDS[Spot(noun)], "devices": (), "everywhere": False}).select(
                home
            )
            steps += (
                [Step(target=of_devices(helpers), change=Change(power=SWITCHES[wish_named(wish)]))] if helpers else []
            )
        return steps
    homes = [of_groups([group]) for scene in scenes if (group := home.groups.get(scene.group_id or ""))]
    if len(homes) == 1 and not place_named:
        return look_steps(name, homes[0], situation, True)
    if place_named or not homes:
        raise ImpossibleError(Reason.NO_SUCH_SCENE, name, target.label)
    raise ambiguous(homes)


def carried(change: Change, target: Target, situation: Situation) -> list[Step]:
    """The same change for another place, where a scene or a saved look is found afresh."""
    if change.look and not change.palette:
        return look_steps(change.look, target, situation, True)
    return [Step(target=target, change=change)]


def _moved(step: Step, target: Target, lamps: set[str]) -> Step:
    """A look saved in one room lends its colours and level to another."""
    lit = [setting for setting in step.change.settings.values() if setting.on]
    if lamps & set(step.change.settings) or not lit:
        return Step(target=target, change=step.change)
    palette = tuple(Colour(name="saved", kelvin=s.kelvin, xy=s.xy) for s in lit if s.kelvin or s.xy)
    return Step(
        target=target, change=Change(look=step.change.look, palette=palette, level=mean(s.level or 100 for s in lit))
    )
