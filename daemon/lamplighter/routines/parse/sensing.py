"""Ties a clause about weather, motion, a button, a door, a temperature or a device to what the home really has."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from lamplighter.dialogue.skill import Request
from lamplighter.home.devices import Group, Kind, Sensor
from lamplighter.home.naming import group_label, listed, the
from lamplighter.home.plan import Target
from lamplighter.routines.model import Button, Circumstance, Contact, DeviceState, Motion, Sky, Temperature, Weather
from lamplighter.routines.parse.clauses import Clause
from lamplighter.routines.parse.draft import Draft, IncompleteError, UnusableError
from lamplighter.routines.parse.phrases import has, rewrite, tidy
from lamplighter.routines.parse.times import seconds_in
from lamplighter.routines.wording import capitalised

STILLNESS_SECONDS = 300
BUTTONS = {"top": 1, "second": 2, "third": 3, "fourth": 4}
# Celsius, indoors and outdoors. The read-back says the number.
FEELS = {"freezing": (0, 0), "cold": (16, 5), "hot": (26, 26)}
HOTTEST_CELSIUS = 50  # a higher number must be Fahrenheit
BEYOND = "I can't tell when that happens. I can follow the time, the sun, the weather, sensors, buttons and devices."


@dataclass(frozen=True)
class Sensed:
    trigger: Circumstance | Button
    room: Group | None = None  # where the sensor is
    it: Target | None = None
    spare: str = ""  # words after the name that belong to the action


class Senses:
    """A clause that names no place is about what the action moves, or else about the speaker's room."""

    def __init__(self, request: Request, draft: Draft, acted_on: Callable[[], Target | None]) -> None:
        self._request, self._home, self._draft, self._acted_on = request, request.home, draft, acted_on

    def read(self, clause: Clause) -> Sensed:
        if clause.kind in ("weather", "dry"):
            sky = clause.slots["sky"]
            return Sensed(Weather(sky=Sky(sky), present=clause.kind == "weather"))
        readers = {"motion": self._motion, "stillness": self._motion, "button": self._button, "state": self._state}
        return readers.get(clause.kind, self._temperature)(clause)

    def _motion(self, clause: Clause) -> Sensed:
        able = [sensor for sensor in self._home.sensors.values() if sensor.motion is not None]
        sensors, label, spare = self._choose(clause, able, "motion sensor")
        present = clause.kind == "motion"
        seconds = (
            seconds_in(clause.slots["length"]) if "length" in clause.slots else 0 if present else STILLNESS_SECONDS
        )
        trigger = Motion(sensors=tuple(sensor.id for sensor in sensors), label=label, present=present, seconds=seconds)
        return self._placed(trigger, sensors, spare)

    def _button(self, clause: Clause) -> Sensed:
        if "twice" in clause.slots:
            raise UnusableError("I can tell a press from a hold, but I can't count presses.")
        turned = "turned" in clause.slots
        able = [sensor for sensor in self._home.sensors.values() if (sensor.dial if turned else sensor.buttons)]
        sensors, _, spare = self._choose(clause, able, "dial" if turned else "Hue switch", only_one_will_do=True)
        if len(sensors) > 1:
            raise self._which(f"Which switch: {listed([sensor.name for sensor in sensors], 'or')}?", able)
        switch, which = sensors[0], clause.slots.get("which")
        if turned:
            turn = {"sensor": switch.id, "label": the(switch.name), "turn": clause.slots.get("wise", "either")}
            return self._placed(Button.model_validate(turn | {"button": None}), sensors, spare)
        number = switch.buttons if which == "bottom" else BUTTONS.get(which or "")
        if number and number > switch.buttons:
            raise UnusableError(f"The {switch.name} has no button {number}.")
        held = bool({"hold", "held"} & clause.slots.keys())
        return self._placed(Button(sensor=switch.id, label=the(switch.name), button=number, held=held), sensors, spare)

    def _temperature(self, clause: Clause) -> Sensed:
        slots = clause.slots
        able = [sensor for sensor in self._home.sensors.values() if sensor.celsius is not None]
        place = self._draft.sensor_place or slots.get("place")
        sensors, label, spare = [], "outside", ""
        if "outside" in slots or (place and has("outdoors", place)):
            sensors = self._at("outside", able)[0]
        elif place or has("indoors", clause.words):
            sensors, label, spare = self._choose(clause, able, "temperature sensor")
        elif slots.get("feel") != "freezing" and (near := self._near(able)):
            sensors, label = near
        if "feel" in slots or "number" not in slots:
            feel = slots.get("feel", "freezing")
            fahrenheit, above = (
                self._home.fahrenheit,
                slots.get("compared", "above" if feel == "hot" else "") == "above",
            )
            degrees = float(FEELS[feel][not sensors])
            degrees = round(degrees * 1.8 + 32) if fahrenheit else degrees
        else:
            degrees = float(slots["number"]) * (-1 if {"minus", "below_zero"} & slots.keys() else 1)
            fahrenheit = (
                slots["scale"] == "fahrenheit"
                if "scale" in slots
                else self._home.fahrenheit or degrees > HOTTEST_CELSIUS
            )
            side = slots.get("compared", "either")
            above = degrees >= (68 if fahrenheit else 20) if side == "either" else side == "above"
        sensor = sensors[0].id if sensors else None
        trigger = Temperature(sensor=sensor, label=label, above=above, degrees=degrees, fahrenheit=fahrenheit)
        return self._placed(trigger, sensors, spare)

    def _contact(self, clause: Clause) -> Sensed | None:
        """None unless the clause names a door or a window that has a sensor."""
        state, words = clause.slots["state"], clause.slots.get("name", "").split()
        able = [sensor for sensor in self._home.sensors.values() if sensor.open is not None]
        if state not in ("open", "closed") or not able:
            return None
        for size in range(len(words), 0, -1):
            name, spare = rewrite("answer", " ".join(words[:size])), " ".join(words[size:])
            named = [sensor for sensor in able if self._is_called(sensor, name)]
            if named and (not spare or self._request.find_target(spare)):
                named = [s for s in named if tidy(s.name) == name] or named
                if len(named) > 1 and self._draft.sensor_place:
                    named = self._at(self._draft.sensor_place, named)[0] or named
                if len(named) > 1:
                    raise self._which(f"Which one: {listed([the(sensor.name) for sensor in named], 'or')}?", named)
                seconds = seconds_in(clause.slots["length"]) if "length" in clause.slots else 0
                trigger = Contact(sensor=named[0].id, label=the(named[0].name), open=state == "open", seconds=seconds)
                return self._placed(trigger, named, spare)
        return None

    def _is_called(self, sensor: Sensor, name: str) -> bool:
        """By words of its name, with or without its room's. Blinds of that name come first."""
        room = self._home.groups.get(sensor.group_id or "")
        wanted = set(rewrite("sensor_name", name).split())
        own = {word for called in (sensor.name, *sensor.aliases) for word in tidy(called).split()}
        is_in_name = bool(wanted & own) and wanted <= own | set(tidy(room.name).split() if room else ())
        target = self._request.find_target(name) if is_in_name else None
        return is_in_name and not (target and any(d.kind is Kind.COVER for d in target.select(self._home)))

    def _state(self, clause: Clause) -> Sensed:
        if contact := self._contact(clause):
            return contact
        target, spare = self._target(clause.slots["name"]) if "name" in clause.slots else (self._acted_on(), "")
        devices = target.select(self._home) if target else []
        if target is None or not devices or any(device.kind in (Kind.BARRIER, Kind.SCENE) for device in devices):
            raise UnusableError(BEYOND)
        state = clause.slots["state"]
        kinds = {device.kind for device in devices}
        if state in ("open", "closed") and kinds != {Kind.COVER}:
            raise UnusableError(BEYOND)
        if state in ("playing", "paused") and not kinds <= {Kind.TV, Kind.SPEAKER}:
            raise UnusableError(BEYOND)
        seconds = seconds_in(clause.slots["length"]) if "length" in clause.slots else 0
        trigger = DeviceState.model_validate({"target": target, "state": state, "seconds": seconds})
        return Sensed(trigger, self._home.room_of(devices[0].id), target, spare)

    def _choose(
        self, clause: Clause, able: list[Sensor], noun: str, *, only_one_will_do: bool = False
    ) -> tuple[list[Sensor], str, str]:
        if place := self._draft.sensor_place or clause.slots.get("place"):
            sensors, label, spare = self._at(place, able)
            if sensors:
                return sensors, label, spare
            if label:
                raise UnusableError(f"{capitalised(label)} has no {noun}.")
            if not has("any_sensor", place):
                raise UnusableError(f"I don't know of a {noun} there, so I can't tell when that happens.")
        if not able:
            raise UnusableError(f"I can't find a {noun} in this home.")
        if only_one_will_do and len(able) == 1:
            return able, "", ""
        rooms = self._nearby()
        if (
            has("at_that_place", clause.words.replace("there is", ""))
            and rooms
            and not any(s.group_id == rooms[0].id for s in able)
        ):
            raise UnusableError(f"{capitalised(group_label(rooms[0]))} has no {noun}.")
        if near := self._near(able):
            return *near, ""
        if len(able) == 1 and has("a_sensor", clause.words):
            return able, self._label(able[0]), ""
        lacking = next((f"{capitalised(group_label(room))} has no {noun}. " for room in rooms), "")
        raise self._which(f"{lacking}Should I use the {listed([sensor.name for sensor in able[:5]], 'or the')}?", able)

    def _nearby(self) -> list[Group]:
        target = self._acted_on()
        rooms = {self._home.room_of(device.id) for device in target.select(self._home)} if target else set()
        return [room for room in (*(rooms if len(rooms) == 1 else ()), self._request.room) if room]

    def _near(self, able: list[Sensor]) -> tuple[list[Sensor], str] | None:
        for room in self._nearby() if able else ():
            if sensors := [sensor for sensor in able if sensor.group_id == room.id]:
                return sensors, group_label(room)
        return None

    def _at(self, place: str, able: list[Sensor]) -> tuple[list[Sensor], str, str]:
        """The sensors at a place, what to call it (nothing if it is unknown), and the words left over."""
        words = place.split()
        for size in range(len(words), 0, -1):
            name, spare = " ".join(words[:size]), " ".join(words[size:])
            wanted = set(rewrite("sensor_name", name).split())
            if not wanted:
                continue
            named = [s for s in able if any(wanted <= set(tidy(n).split()) for n in (s.name, *s.aliases))]
            target = self._request.find_target(name)
            if target and not target.devices:
                covered = {i for group in target.groups for i in self._home.groups[group].device_ids}
                rooms = {room.id for room in self._home.rooms if room.device_ids and set(room.device_ids) <= covered}
                inside = [s for s in able if target.everywhere or s.group_id in rooms | set(target.groups)]
                return inside or named, target.label, spare
            if named:
                return named, self._label(named[0]), spare
            if target and (room := self._home.room_of(target.devices[0])):  # "on the stairs", where a lamp is so named
                return [sensor for sensor in able if sensor.group_id == room.id], group_label(room), spare
        return [], "", ""

    def _target(self, name: str) -> tuple[Target | None, str]:
        words = name.split()
        for size in range(len(words), max(0, len(words) - 3), -1):
            target, spare = self._request.find_target(" ".join(words[:size])), " ".join(words[size:])
            if target and (not spare or self._request.find_target(spare)):
                return target, spare
        return None, ""

    def _label(self, sensor: Sensor) -> str:
        room = self._home.groups.get(sensor.group_id or "")
        return group_label(room) if room else the(sensor.name)

    def _placed(self, trigger: Circumstance | Button, sensors: list[Sensor], spare: str) -> Sensed:
        rooms = [
            self._home.groups[i] for i in dict.fromkeys(s.group_id or "" for s in sensors) if i in self._home.groups
        ]
        it = Target(label=listed([group_label(r) for r in rooms]), groups=tuple(r.id for r in rooms)) if rooms else None
        return Sensed(trigger, rooms[0] if len(rooms) == 1 else None, it, spare)

    def _which(self, question: str, able: list[Sensor]) -> IncompleteError:
        def complete(draft: Draft, answer: Request) -> Draft | None:
            place = rewrite("answer", tidy(answer.text))
            if len(able) == 1 and has("yes", place):
                place = tidy(able[0].name)
            sensors, _, spare = self._at(place, able)
            return replace(draft, sensor_place=place) if sensors and not spare else None

        return IncompleteError(question, complete)
