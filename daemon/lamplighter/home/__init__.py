"""Devices, rooms, colour, and the plan with its fitting to devices. No I/O."""
