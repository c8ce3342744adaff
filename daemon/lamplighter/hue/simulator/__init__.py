"""A strict stand-in for a Hue bridge, on loopback, for the demo, the tests and the benchmarks."""

from lamplighter.hue.simulator.bridge import SimulatedBridge
from lamplighter.hue.simulator.datastore import demo_home, sample_home
from lamplighter.hue.simulator.server import Fault

__all__ = ["Fault", "SimulatedBridge", "demo_home", "sample_home"]
