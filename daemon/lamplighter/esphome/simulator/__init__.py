"""A stand-in satellite on loopback, with the habits of the real ones."""

from lamplighter.esphome.simulator.device import SimulatedSatellite
from lamplighter.esphome.simulator.voice import Played, Step

__all__ = ["Played", "SimulatedSatellite", "Step"]
