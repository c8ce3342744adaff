"""Watches the clock, the sensors and the weather, and carries routines out."""
