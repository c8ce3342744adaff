"""The error that every part of the model store raises."""


class ModelError(Exception):
    """One line that names the model, the cause, and what to do next."""
