"""The base of every error that the owner is meant to read."""


class LamplighterError(Exception):
    """One line that names the cause and, where there is one, the remedy."""


class RefusalError(LamplighterError):
    """What was asked for cannot be done, though nothing is broken. The message is fit to be spoken."""


class UnavailableError(LamplighterError):
    """A bridge or hub cannot be used now. The message is fit to be spoken."""
