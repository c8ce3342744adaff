"""Ties a trigger on weather, motion, a button, a door, a temperature or a device to what the home really has."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from lamplighter.home.devices import Group, Kind, Sensor
from lamplighter.home.naming import group_label, listed, the
from lamplighter.home.plan import Target
from lamplighter.home.targets import of_groups
from lamplighter.language.english import reply
from lamplighter.language.text import normalise, words_of
from lamplighter.routines.model import Button, Contact, DeviceState, Motion, Sky, Temperature, Watched, Weather
from lamplighter.skills.registry import Household, MissingError, refusal, say
from lamplighter.understanding.events import EVENTS, Event
from lamplighter.understanding.names.index import is_outdoors, stems
from lamplighter.understanding.parts import Name

STILLNESS_SECONDS = 300
COLD, HOT = (16, 5), (26, 26)  # Celsius, indoors and outdoors. The read-back says the number
HOTTEST_CELSIUS = 50  # a higher number must be Fahrenheit
ROOM_CELSIUS = 20  # "when it reaches" a higher one, it is rising
MOST_OFFERED = 5


@dataclass(frozen=True)
class Sensed:
    trigger: Watched
    room: Group | None = None  # where the sensor is
    it: Target | None = None


class Sensors:
    """An event that names no source is about what the action moves, or else about the speaker's room."""

    def __init__(self, household: Household, chosen: Name | None, acted_on: Callable[[], Target | None]) -> None:
        """`chosen` is the answer to our question about which sensor."""
        self._home, self._here, self._chosen, self._acted_on = (
            household.home,
            household.situation.room,
            chosen,
            acted_on,
        )

    def sensed(self, event: Event) -> Sensed:
        if event.kind == "weather" and event.skies:
            return Sensed(Weather(sky=Sky(event.skies[0]), present=event.present))
        readers = {"motion": self._motion, "still": self._motion, "button": self._button, "heat": self._temperature}
        return readers.get(event.kind, self._state)(event)

    def _motion(self, event: Event) -> Sensed:
        able = [sensor for sensor in self._home.sensors.values() if sensor.motion is not None]
        sensors, label = self._choose(event, able, reply("motion_sensor"))
        present, ids = event.kind == "motion", tuple(sensor.id for sensor in sensors)
        seconds = event.seconds or (0 if present else STILLNESS_SECONDS)
        return self._placed(Motion(sensors=ids, label=label, present=present, seconds=seconds), sensors)

    def _button(self, event: Event) -> Sensed:
        if event.counted:
            raise refusal("cannot_count_presses")
        able = [sensor for sensor in self._home.sensors.values() if (sensor.dial if event.turn else sensor.buttons)]
        is_the_only_one = len(able) == 1 and not self._names_a_place(event.source)
        sensors = able if is_the_only_one else self._choose(event, able, reply("dial" if event.turn else "switch"))[0]
        if len(sensors) > 1:
            raise self._which("", sensors)
        switch = sensors[0]
        number = None if event.turn else switch.buttons if event.button == -1 else event.button
        if number and number > switch.buttons:
            raise refusal("no_such_button", the(switch.name), number)
        fields = {"sensor": switch.id, "label": the(switch.name), "button": number, "held": event.held}
        return self._placed(Button.model_validate(fields | {"turn": event.turn}), sensors)

    def _temperature(self, event: Event) -> Sensed:
        able = [sensor for sensor in self._home.sensors.values() if sensor.celsius is not None]
        sensors, label = list[Sensor](), "outside"
        if event.outdoors:
            rooms = [room.id for room in self._home.rooms if is_outdoors(stems(room.name))]
            sensors = [sensor for sensor in able if sensor.group_id in rooms]
        elif self._chosen or self._names_a_place(event.source) or event.outdoors is False:
            sensors, label = self._choose(event, able, reply("temperature_sensor"))
        elif not event.freezing and (near := self._near(able)):
            sensors, label = near
        degrees, above, fahrenheit = event.degrees, event.above, self._home.fahrenheit
        if degrees is None:
            if above is None:
                raise refusal("cannot_tell_when")
            degrees = 0 if event.freezing else (HOT if above else COLD)[not sensors]
            degrees = round(degrees * 1.8 + 32) if fahrenheit else degrees
        else:
            fahrenheit = event.scale == "fahrenheit" if event.scale else fahrenheit or degrees > HOTTEST_CELSIUS
            above = ((degrees - 32) / 1.8 if fahrenheit else degrees) >= ROOM_CELSIUS if above is None else above
        sensor = sensors[0].id if sensors else None
        trigger = Temperature(sensor=sensor, label=label, above=above, degrees=degrees, fahrenheit=fahrenheit)
        return self._placed(trigger, sensors)

    def _state(self, event: Event) -> Sensed:
        source, state = self._chosen or event.source, event.state
        target = source.target if source and source.key not in ("it", "they") else self._acted_on()
        devices = target.select(self._home) if target else []
        kinds = {device.kind for device in devices}
        if state in ("open", "closed") and kinds != {Kind.COVER}:
            return self._contact(event, source)
        plays = kinds <= {Kind.TV, Kind.SPEAKER} or state not in ("playing", "paused")
        if not (state and devices and plays) or kinds & {Kind.BARRIER, Kind.SCENE}:
            raise refusal("cannot_tell_when")
        trigger = DeviceState.model_validate({"target": target, "state": state, "seconds": event.seconds})
        return Sensed(trigger, self._home.room_of(devices[0].id), target)

    def _contact(self, event: Event, source: Name | None) -> Sensed:
        able = [sensor for sensor in self._home.sensors.values() if sensor.open is not None]
        named = self._called(source, able) if source else []
        named = [sensor for sensor in named if source and normalise(sensor.name) == source.key] or named
        if len(named) != 1:
            raise self._which("", named) if named else refusal("cannot_tell_when")
        trigger = Contact(
            sensor=named[0].id, label=the(named[0].name), open=event.state == "open", seconds=event.seconds
        )
        return self._placed(trigger, named)

    def _choose(self, event: Event, able: list[Sensor], noun: str) -> tuple[list[Sensor], str]:
        if (place := self._chosen or event.source) and self._names_a_place(place):
            sensors, label = self._at(place, able)
            if not sensors:
                raise refusal("lacks_a_sensor", label, noun) if label else refusal("no_sensor_there", noun)
            return sensors, label
        if not able:
            raise refusal("no_sensor_at_all", noun)
        if near := self._near(able):
            return near
        raise self._which(next((say("lacks_a_sensor", group_label(room), noun) for room in self._nearby()), ""), able)

    def _nearby(self) -> list[Group]:
        target = self._acted_on()
        rooms = {self._home.room_of(device.id) for device in target.select(self._home)} if target else set()
        return [room for room in (*(rooms if len(rooms) == 1 else ()), self._here) if room]

    def _near(self, able: list[Sensor]) -> tuple[list[Sensor], str] | None:
        for room in self._nearby() if able else ():
            if sensors := [sensor for sensor in able if sensor.group_id == room.id]:
                return sensors, group_label(room)
        return None

    def _at(self, place: Name, able: list[Sensor]) -> tuple[list[Sensor], str]:
        """The sensors at a place, and what to call it, which is nothing if the place is unknown."""
        named, home = self._called(place, able), self._home
        target = place.target or Name(_telling(place), place.situation, place.now).target
        if target and not target.devices:
            covered = {i for group in target.groups for i in home.groups[group].device_ids}
            rooms = {room.id for room in home.rooms if room.device_ids and set(room.device_ids) <= covered}
            inside = [sensor for sensor in able if target.everywhere or sensor.group_id in rooms | set(target.groups)]
            return [sensor for sensor in inside if sensor in named] or inside or named, target.label
        if named:
            room = home.groups.get(named[0].group_id or "")
            return named, group_label(room) if room else the(named[0].name)
        if target and (room := home.room_of(target.devices[0])):  # "on the stairs", where a lamp is so named
            return [sensor for sensor in able if sensor.group_id == room.id], group_label(room)
        return [], ""

    def _called(self, place: Name, able: list[Sensor]) -> list[Sensor]:
        """By words of its name, with or without its room's."""
        wanted = set(_telling(place).split())

        def fits(sensor: Sensor) -> bool:
            own = {word for name in (sensor.name, *sensor.aliases) for word in words_of(name)}
            room = self._home.groups.get(sensor.group_id or "")
            return bool(wanted & own) and wanted <= own | set(words_of(room.name) if room else ())

        return list(filter(fits, able))

    @staticmethod
    def _names_a_place(source: Name | None) -> bool:
        return bool(source and _telling(source))

    def _placed(self, trigger: Watched, sensors: list[Sensor]) -> Sensed:
        ids = dict.fromkeys(sensor.group_id or "" for sensor in sensors)
        rooms = [self._home.groups[i] for i in ids if i in self._home.groups]
        return Sensed(trigger, rooms[0] if len(rooms) == 1 else None, of_groups(rooms) if rooms else None)

    def _which(self, why: str, able: list[Sensor]) -> MissingError:
        names = listed([the(sensor.name) for sensor in able[:MOST_OFFERED]], "or")
        question = f"{why} {reply('ask_sensor', names)}".strip()
        return MissingError(question, "sensor", lambda name: bool(self._at(name, able)[0]))


def _telling(place: Name) -> str:
    return EVENTS.rewrite("sensor_name", place.key)
