"""Words whose sense depends on what the lamps can do: "play" and "stop" beside a scene, and "from red to blue"."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from lamplighter.home.colour import colour_name
from lamplighter.home.devices import Verb
from lamplighter.language.phrases import REQUESTS
from lamplighter.understanding.grammar.tokens import NOUNS, Aspect, Frame, Role, Token
from lamplighter.understanding.names.index import spoken
from lamplighter.understanding.names.mention import Mention
from lamplighter.understanding.situation import Situation
from lamplighter.understanding.wishes import LookName, Manner, Power, Tint, each


def with_scenes_moving(tokens: Sequence[Token], situation: Situation) -> list[Token]:
    stretches = (list(stretch) for _, stretch in groupby(tokens, key=lambda token: token.role is Role.LINK))
    return [token for stretch in stretches for token in _read(_along_a_lamp(stretch), situation)]


def _along_a_lamp(tokens: list[Token]) -> list[Token]:
    """ "From red to blue" is a gradient if its lamps can show one, unless they are red now."""
    lamps = [device for token in tokens if token.mention for device in token.mention.devices]
    for index, token in enumerate(tokens):
        match [later.sense for later in tokens[index : index + 4]]:
            case [Frame.FROM, Tint(name=first), Frame.TO, Tint()] if lamps:
                if all(lamp.abilities.gradient and colour_name(lamp.state) != first for lamp in lamps):
                    return [replace(t, role=Role.WISH, sense=Manner.SPREAD) if t is token else t for t in tokens]
    return tokens


def _read(tokens: list[Token], situation: Situation) -> list[Token]:
    senses = [token.sense for token in tokens]
    about = [token for token in tokens if token.role is Role.LOOK or token.sense is Aspect.SCENE]
    of_a_player = any(t.sense in NOUNS or (t.mention and t.mention.devices and not t.mention.is_lights) for t in tokens)
    if _stops_steady_lights(tokens, situation):
        return [replace(t, sense=Power.OFF) if t.sense is Verb.STOP else t for t in tokens]
    if not about or of_a_player:
        return tokens
    look = next(iter(each(LookName, senses)), None)
    scenes = situation.scenes.get(look.name, []) if look else []
    moves = bool(look and look.is_effect) or any(scene.smart or scene.dynamic for scene in scenes)
    stops = Verb.STOP in senses and not any(token.role is Role.VERB for token in tokens[senses.index(Verb.STOP) :])
    if stops or (moves and (Power.OFF in senses or Verb.PAUSE in senses)):
        stopping = [replace(t, sense=Verb.STOP) if t.sense in (Power.OFF, Verb.PAUSE) else t for t in tokens]
        return [_where_it_runs(t, tokens, situation) if t in about else t for t in stopping]
    if look and look.is_effect and _may_be_no_effect(tokens, about):
        return [replace(t, role=Role.UNKNOWN, sense=None) if t in about else t for t in tokens]
    # With no other sign of a scene, what follows "play" is a title.
    if Verb.PLAY in senses and (moves or any(REQUESTS.scene.end(token.words) for token in about)):
        tokens = [replace(t, sense=Manner.DYNAMIC) if t.sense is Verb.PLAY else t for t in tokens]
    elif any(group.id == scene.group_id for name in each(Mention, senses) for group in name.groups for scene in scenes):
        tokens = [replace(t, role=Role.VERB, sense=None) if t.sense is Verb.PLAY else t for t in tokens]
    if look is None and any(token.sense is Manner.DYNAMIC for token in tokens) and (name := _shown(tokens, situation)):
        return [replace(t, role=Role.LOOK, sense=LookName(name)) if t in about else t for t in tokens]
    return tokens


def _stops_steady_lights(tokens: list[Token], situation: Situation) -> bool:
    said = tuple(word for token in tokens for word in token.words)
    if said not in REQUESTS.stop_the_lights or sum(not (t.is_place or t.is_filler) for t in tokens) > 1:
        return False
    states = (device.state for device in situation.home.devices.values())
    return not (situation.context.steps or any(state.moving or state.looping or state.blinking for state in states))


def _may_be_no_effect(tokens: list[Token], about: list[Token]) -> bool:
    """ "Play Cosmos", "get sparkling" and "twinkle twinkle" speak of no light."""
    if any(token.is_place or REQUESTS.effect.end(token.words) for token in tokens):
        return False
    return len(about) > 1 or any(token.role is Role.VERB or token.sense is Verb.PLAY for token in tokens)


def _where_it_runs(look: Token, tokens: list[Token], situation: Situation) -> Token:
    """In a request to stop it, its name stands for its lamps, if no place is said and they are in one room."""
    home, name = situation.home, look.sense.name if isinstance(look.sense, LookName) else ""
    scenes = {scene.id for scene in situation.scenes.get(name, [])}
    lamps = tuple(d for d in home.devices.values() if d.state.effect == name or d.state.scene_id in scenes)
    if any(token.is_place for token in tokens) or len({home.room_of(lamp.id) for lamp in lamps}) != 1:
        return replace(look, role=Role.FILLER, sense=None)
    return replace(look, role=Role.NAME, sense=Mention(look.start, look.end, look.said, devices=lamps, plural=True))


def _shown(tokens: list[Token], situation: Situation) -> str | None:
    """The scene that "the scene" is: the one in the place that is named, or just asked for, or else here."""
    named = [group for token in tokens if token.mention for group in token.mention.groups]
    recent = [step.change.look for step in situation.context.steps if step.change.scenes]
    if recent and not named:
        return recent[-1]
    places = {group.id for group in named or filter(None, [situation.room])}
    names = {spoken(s.name) for s in situation.home.scenes.values() if s.active and s.group_id in places}
    return names.pop() if len(names) == 1 else None
