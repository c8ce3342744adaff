"""Everything but lights: what each domain can do, and the calls that do it. Feature bits are Home Assistant's."""

from __future__ import annotations

from lamplighter.home.commands import Command
from lamplighter.home.devices import Abilities, Dial, State, Verb
from lamplighter.homeassistant.entity import Call, Entity
from lamplighter.legible import legible_name


def read_switch(switch: Entity) -> tuple[Abilities, State]:
    return Abilities(), State(on=switch.state == "on")


def switch_calls(_: Entity, command: Command) -> list[Call]:
    return [] if command.on is None else [Call("turn_on" if command.on else "turn_off")]


def read_scene(_: Entity) -> tuple[Abilities, State]:
    return Abilities(), State()


def scene_calls(_: Entity, command: Command) -> list[Call]:
    return [Call("turn_on")] if command.on else []


def read_barrier(barrier: Entity) -> tuple[Abilities, State]:
    return Abilities(power=False), State(on=barrier.state not in ("locked", "closed", "off", "disarmed"))


PLAYER_VOLUME, PLAYER_ON, PLAYER_OFF, PLAYER_SOURCE = 4, 128, 256, 2048
PLAYER_VERBS = {
    Verb.PAUSE: (1, Call("media_pause")),
    Verb.MUTE: (8, Call("volume_mute", {"is_volume_muted": True})),
    Verb.UNMUTE: (8, Call("volume_mute", {"is_volume_muted": False})),
    Verb.PREVIOUS: (16, Call("media_previous_track")),
    Verb.NEXT: (32, Call("media_next_track")),
    Verb.STOP: (4096, Call("media_stop")),
    Verb.PLAY: (16384, Call("media_play")),
}


def read_player(player: Entity) -> tuple[Abilities, State]:
    abilities = Abilities(
        power=player.supports(PLAYER_ON | PLAYER_OFF),
        dial=Dial() if player.supports(PLAYER_VOLUME) else None,
        verbs=frozenset(verb for verb, (feature, _) in PLAYER_VERBS.items() if player.supports(feature)),
        sources=tuple(_sources(player)) if player.supports(PLAYER_SOURCE) else (),
    )
    volume = player.number("volume_level")
    return abilities, State(
        on=player.state not in ("off", "standby", "unknown"),
        value=None if volume is None else round(volume * 100, 2),
        playing=player.state in ("playing", "buffering"),
        muted=player.attributes.get("is_volume_muted"),
        source=player.text("source") or None,
    )


def _sources(player: Entity) -> dict[str, str]:
    """Each as we name it, and as the player wants it spelt."""
    return {legible_name(source): source for source in player.texts("source_list")}


def player_calls(player: Entity, command: Command) -> list[Call]:
    if command.on is False:
        return [Call("turn_off")]
    calls = []
    needs_power = (command.source or command.verb is Verb.PLAY) and player.supports(PLAYER_ON)
    # `turn_on` makes some players that are already on start playing.
    if (command.on or needs_power) and player.state in ("off", "standby", "unknown"):
        calls.append(Call("turn_on"))
    if command.source:
        calls.append(Call("select_source", {"source": _sources(player).get(command.source, command.source)}))
    if command.value is not None:
        calls.append(Call("volume_set", {"volume_level": round(command.value / 100, 4)}))
    return [*calls, PLAYER_VERBS[command.verb][1]] if command.verb else calls


FAN_SPEED, FAN_POWER = 1, 16 | 32


def read_fan(fan: Entity) -> tuple[Abilities, State]:
    notch = fan.number("percentage_step") or 1
    dial = Dial(step=notch if notch >= 20 else 25) if fan.supports(FAN_SPEED) else None
    on = fan.state == "on"
    speed = (fan.number("percentage") if on else 0) if dial else None
    return Abilities(power=fan.supports(FAN_POWER), dial=dial), State(on=on, value=speed)


def fan_calls(fan: Entity, command: Command) -> list[Call]:
    if command.value is None or command.on is False:
        # `turn_on` resets the speed of some fans that are already running.
        return [] if command.on and fan.state == "on" else switch_calls(fan, command)
    # Rounded down: on a three-speed fan 66 is the middle speed, and 67 the top one.
    return [Call("set_percentage", {"percentage": int(command.value)})]


COVER_TRAVEL, COVER_POSITION, COVER_STOP, COVER_TILT, COVER_TILT_STOP, COVER_TILT_POSITION = (
    1 | 2,
    4,
    8,
    16 | 32,
    64,
    128,
)


def _only_tilts(cover: Entity) -> bool:
    return not cover.supports(COVER_TRAVEL | COVER_POSITION)


def read_cover(cover: Entity) -> tuple[Abilities, State]:
    tilts = _only_tilts(cover)
    abilities = Abilities(
        power=cover.supports(COVER_TILT if tilts else COVER_TRAVEL),
        dial=Dial(step=25) if cover.supports(COVER_TILT_POSITION if tilts else COVER_POSITION) else None,
        verbs=frozenset({Verb.STOP} if cover.supports(COVER_TILT_STOP if tilts else COVER_STOP) else ()),
    )
    position = cover.number("current_tilt_position" if tilts else "current_position")
    is_open = position > 0 if position is not None else cover.state not in ("closed", "closing")
    return abilities, State(on=is_open, value=position if abilities.dial else None)


def cover_calls(cover: Entity, command: Command) -> list[Call]:
    suffix, key = ("_tilt", "tilt_position") if _only_tilts(cover) else ("", "position")
    if command.verb is Verb.STOP:
        return [Call(f"stop_cover{suffix}")]
    if command.value is not None:
        return [Call(f"set_cover_{key}", {key: round(command.value)})]
    return [] if command.on is None else [Call(f"{'open' if command.on else 'close'}_cover{suffix}")]


CLIMATE_TARGET, CLIMATE_RANGE, CLIMATE_ON = 1, 2, 256


def _band(thermostat: Entity) -> tuple[float, float] | None:
    """The two temperatures that it keeps between, where it has no single target."""
    low, high = thermostat.number("target_temp_low"), thermostat.number("target_temp_high")
    return None if low is None or high is None or thermostat.number("temperature") is not None else (low, high)


def read_thermostat(thermostat: Entity, fahrenheit: bool) -> tuple[Abilities, State]:
    low, high, band = thermostat.number("min_temp"), thermostat.number("max_temp"), _band(thermostat)
    dial = None
    if low is not None and high is not None and (band or thermostat.supports(CLIMATE_TARGET)):
        margin = (band[1] - band[0]) / 2 if band else 0  # the dial is the band's middle, and all of it must fit
        step = max(2 if fahrenheit else 1, thermostat.number("target_temp_step") or 0)
        dial = Dial(low + margin, high - margin, step, "degrees")
    target = sum(band) / 2 if band else thermostat.number("temperature")
    power = "off" in thermostat.texts("hvac_modes")
    return Abilities(power=power, dial=dial), State(on=thermostat.state not in ("off", "unknown"), value=target)


def thermostat_calls(thermostat: Entity, command: Command, last_mode: str | None) -> list[Call]:
    if command.on is False:
        return [Call("set_hvac_mode", {"hvac_mode": "off"})]
    calls = []
    if command.on and thermostat.state in ("off", "unknown"):
        # `turn_on` often picks heating for one that was cooling.
        running = next((mode for mode in thermostat.texts("hvac_modes") if mode != "off"), None)
        mode = last_mode or (None if thermostat.supports(CLIMATE_ON) else running)
        calls.append(Call("set_hvac_mode", {"hvac_mode": mode}) if mode else Call("turn_on"))
    if command.value is None:
        return calls
    grid, band = thermostat.number("target_temp_step") or 0.1, _band(thermostat)
    width = band[1] - band[0] if band else 0
    low = round(round((command.value - width / 2) / grid) * grid, 2)
    data = {"target_temp_low": low, "target_temp_high": round(low + width, 2)} if band else {"temperature": low}
    return [*calls, Call("set_temperature", data)]
