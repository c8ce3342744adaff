"""Scores requests about other devices, against a real Home Assistant. The cases are model-labelled."""
