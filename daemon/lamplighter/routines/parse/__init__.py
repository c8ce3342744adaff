"""Reads a sentence as a trigger, its conditions and an action. It stores nothing."""
