"""Short ways to say what a test wants of the lamps."""

import time
from contextlib import closing, contextmanager
from tempfile import TemporaryDirectory

from lamplighter.config import Config, Hue
from lamplighter.home import colour
from lamplighter.home.plan import Change, Plan, Step, Target
from lamplighter.house import House
from lamplighter.hue.hub import open_hue
from lamplighter.hue.pairing import pair
from lamplighter.hue.simulator import SimulatedBridge


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def device(home, name):
    return next(device for device in home.devices.values() if device.name == name)


def step(home, name, colours=(), scene=None, **change):
    """`name` is a room, a zone, a device or "all"."""
    if name == "all":
        target = Target(label=name, everywhere=True)
    elif group := home.group_named(name):
        target = Target(label=name, groups=(group.id,))
    else:
        target = Target(label=name, devices=(device(home, name).id,))
    scenes = tuple(s.id for s in home.scenes.values() if s.name == scene)
    return Step(target=target, change=Change(palette=tuple(map(colour.named, colours)), scenes=scenes, **change))


def do(house, name, **change):
    home = house.read()
    return house.apply(Plan(steps=(step(home, name, **change),)), home)


def errors(result):
    return {receipt.before.name: receipt.error for receipt in result.receipts if receipt.error}


def paths(bridge):
    return [write.path for write in bridge.writes]


def house_for(config, clock=time.monotonic):
    return closing(House([open_hue(config, clock)], config.devices))


def config_for(bridge, folder, secure=True):
    hue = Hue(url=bridge.https_url if secure else bridge.url, key=bridge.key)
    return Config(room="Living room", state_dir=folder, hue=hue)


def paired(bridge, folder, url=None, **options):
    return pair(folder, url or bridge.https_url, ask_for_button=lambda _: bridge.press_link_button(), **options)


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@contextmanager
def simulated(home, secure=False, **options):
    with (
        SimulatedBridge(home, **options) as bridge,
        TemporaryDirectory() as folder,
        house_for(config_for(bridge, folder, secure)) as house,
    ):
        yield bridge, house
