"""The ways in which a bridge fails, each worded to be spoken."""

from lamplighter.errors import UnavailableError

GONE = "the bridge no longer has it"


class BridgeError(UnavailableError):
    cause = "the bridge is not answering"
    remedy = "Check that it has power and is on the network."

    def __init__(self) -> None:
        super().__init__(f"{self.cause[0].upper()}{self.cause[1:]}. {self.remedy}")


class NoAnswerError(BridgeError):
    """Nothing answers at its address, or something else does."""


class BusyError(BridgeError):
    cause = "the bridge is too busy"
    remedy = "Try again in a moment."


class GarbledError(BridgeError):
    cause = "the bridge's answer made no sense"
    remedy = "If that goes on, restart it."


class HttpsOnlyError(BridgeError):
    cause = "the bridge only takes secure connections"
    remedy = "Use its https address in the config, or run lamplighter pair."


class NewCertificateError(BridgeError):
    cause = "the bridge has a new certificate, perhaps from an update, and I can't be sure that it is still yours"
    remedy = "Run lamplighter pair, and press the button on the bridge."


class UnknownKeyError(BridgeError):
    cause = "the bridge does not know my key, so we need to pair again"
    remedy = "Run lamplighter pair."


class UnknownConfigKeyError(UnknownKeyError):
    remedy = "Take the Hue key out of the config, and run lamplighter pair."


class RefusedError(BridgeError):
    """The bridge understood, and said no. Of a command, the attributes that it does not name were applied."""

    remedy = "Try again."

    def __init__(self, kinds: dict[str, int]) -> None:
        self.kinds = kinds  # error types, by the last part of their address
        causes = {3: GONE, 201: "it is switched off"}
        self.cause = causes.get(next(iter(kinds.values())), "the bridge refused the command")
        super().__init__()


class UnconfirmedError(RefusedError):
    def __init__(self) -> None:
        self.kinds, self.cause = {"": 0}, "the bridge could not get all of it through"
        BridgeError.__init__(self)
