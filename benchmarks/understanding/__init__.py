"""Scores requests by what the lights do. The cases are model-labelled."""
