"""One device's command on its way: the bodies that are still to send, and the state that is confirmed so far."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from lamplighter.home.commands import Command
from lamplighter.home.devices import Device, State
from lamplighter.house import Receipt
from lamplighter.hue.bodies import bodies_for
from lamplighter.hue.datastore import Snapshot
from lamplighter.hue.errors import RefusedError
from lamplighter.hue.fields import Json
from lamplighter.hue.lights import with_settings
from lamplighter.hue.v2 import lights as v2

Body = Json | v2.Body  # plain JSON is for v1


@dataclass
class Order:
    command: Command
    after: State
    bodies: list[Body] = field(default_factory=list)
    error: str | None = None
    staged: bool = False  # its scene has been dealt with, and `bodies` is all that is left
    unheard: bool = False
    if_looping: Json | None = None  # to be sent as well, should the lamp turn out to be in a colour loop

    def confirm(self, refusal: RefusedError | None = None) -> None:
        body, can = self.bodies.pop(0), self.command.device.abilities
        if refusal and (self.after.reachable or not isinstance(body, v2.Body)):  # v2 says so of a lamp out of reach
            self.error = refusal.cause
        if isinstance(body, v2.Body):
            self.after = self.after if refusal else v2.with_fields(self.after, body.json, can)
            return
        if refusal:
            partly = refusal.kinds.keys() <= body.keys()
            body = {key: value for key, value in body.items() if partly and key not in refusal.kinds}
        self.after = with_settings(self.after, body, can)
        if "alert" in body or not self.after.on:
            self.after = replace(self.after, blinking=body.get("alert") == "lselect" or self.after.signalling)

    def fail(self, cause: str, *, unheard: bool = False) -> None:
        self.error, self.bodies, self.staged, self.unheard, self.if_looping = cause, [], True, unheard, None

    def receipt(self, before: Device) -> Receipt:
        return Receipt(before, self.after, self.error, self.unheard)


def bodies_of(command: Command, snapshot: Snapshot) -> list[Body]:
    """Through v1, but for what only v2 can do."""
    light, twin = snapshot.lights.get(command.device.id, {}), snapshot.v2.lights.get(command.device.id)
    if twin is None:
        return [*bodies_for(command, light)]
    endings = v2.endings(command, twin)
    if command.signal:
        return [v2.signalling(command.signal)]
    if not v2.is_beyond_v1(command):
        return [*endings, *bodies_for(_ending_any_loop(command), light)]
    if command.on is False:
        rest = Command(command.device, on=False, loop=command.loop, alert=command.alert)
        return [*endings, v2.body_for(command, twin), *bodies_for(rest, light)]
    rest = Command(command.device, loop=command.loop, alert=command.alert)
    if command.effect:  # which a colour in the same body would defeat
        rest = replace(rest, kelvin=command.kelvin, xy=command.xy)
    if rest.loop is not None or rest.kelvin or rest.xy:
        rest = replace(rest, on=command.on)
    return [*endings, *bodies_for(rest, light), v2.body_for(command, twin)]


def _ending_any_loop(command: Command) -> Command:
    """No event tells of a colour loop, so another program may have begun one that our copy does not show."""
    lamp = command.device
    ends_one = command.xy or command.kelvin or (command.alert == "none" and lamp.state.on and command.on is None)
    return replace(command, loop=False) if ends_one and lamp.abilities.loop and command.loop is None else command
