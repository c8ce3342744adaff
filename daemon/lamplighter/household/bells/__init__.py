"""Timers, alarms and reminders. Each is a routine that rings."""
