"""Routines that watch and move the devices of a real Home Assistant."""

from lamplighter.cli.wiring import open_core
from lamplighter.config import Config
from lamplighter.errors import UnavailableError
from lamplighter.routines.run.scheduler import Scheduler
from lamplighter.routines.run.watching import Pace
from tests.homeassistant.instance import eventually


def test_a_device_sets_off_a_routine_and_a_delay_ends_one(hass, tmp_path):
    def is_on(entity_id):
        return core.house.read().devices[f"ha:{entity_id}"].state.on

    config = Config.model_validate({"room": "Bedroom", "state_dir": tmp_path, "homeassistant": hass.settings})
    hass.act("input_boolean.guest_mode", "turn_off")
    hass.act("fan.ceiling_fan", "turn_off")
    with open_core(config) as core:
        eventually(core.house.read, ignoring=[UnavailableError])
        turn = core.assistant.ask("when guest mode comes on, turn on the ceiling fan for 2 seconds")
        assert (turn.routine.trigger, is_on("fan.ceiling_fan")) == ("state", False)
        scheduler = Scheduler(core.routines, Pace(devices=0.1, store=0.1))
        scheduler.step()  # it has seen guest mode off
        with scheduler:
            hass.act("input_boolean.guest_mode", "turn_on")
            eventually(lambda: len([run for run in core.history.recent() if run.origin == "routine"]) == 2)
        ended, began = core.history.recent()[:2]
        assert [(move.name, move.after.on) for move in (*began.moved, *ended.moved)] == [
            ("Ceiling Fan", True),
            ("Ceiling Fan", False),
        ]
        eventually(lambda: not is_on("fan.ceiling_fan"))
