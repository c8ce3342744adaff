"""Finds microphones and speakers by name, through PortAudio."""

from __future__ import annotations

import ctypes
import re
from dataclasses import dataclass
from typing import Any, Literal

from lamplighter.errors import LamplighterError

Role = Literal["microphone", "speaker"]

BLOCKS_BUFFERED = {"microphone": 4, "speaker": 3}  # slack for a busy machine; the speaker's delays the reply
CARD_NUMBER = re.compile(r"\s*\((?:plug)?hw:\d+,\d+\)")  # changes from one boot to the next


class AudioError(LamplighterError):
    """A microphone or speaker cannot be used now."""


@dataclass(frozen=True)
class AudioDevice:
    index: int
    name: str
    rate: int
    channels: int
    default: bool


def portaudio() -> Any:
    try:
        import sounddevice
    except OSError as error:
        raise LamplighterError("PortAudio is missing. Run `sudo apt install libportaudio2`.") from error
    # ALSA would log every late block and failed probe. Its handler must be C, and this one does nothing.
    ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(ctypes.CDLL(None).getpid)
    return sounddevice


def rescan() -> None:
    """PortAudio lists devices only when it starts. No stream may be open."""
    sounddevice = portaudio()
    sounddevice._terminate()
    sounddevice._initialize()


def audio_devices(role: Role) -> list[AudioDevice]:
    sounddevice = portaudio()
    side = "input" if role == "microphone" else "output"
    return [
        AudioDevice(
            found["index"],
            found["name"],
            round(found["default_samplerate"]),
            found[f"max_{side}_channels"],
            found["index"] == sounddevice.default.device[side],
        )
        for found in sounddevice.query_devices()
        if found[f"max_{side}_channels"]
    ]


def choose(devices: list[AudioDevice], role: Role, name: str | None) -> AudioDevice:
    """The device with `name` in its name, or with no name the default one."""
    if not devices and not name:
        raise AudioError(f"There is no {role}, or another program has it. Plug one in.")
    if not name:
        return max(devices, key=lambda device: device.default)
    wanted = _plain(name)
    if matches := [device for device in devices if wanted in _plain(device.name)]:
        return max(matches, key=lambda device: (device.name == name, _plain(device.name) == wanted))
    raise AudioError(
        f"The {role} {name!r} is unplugged or busy. Plug it in, or set audio.{role} to one from `lamplighter devices`."
    )


def open_stream(role: Role, name: str | None, callback: Any, block_seconds: float) -> Any:
    """A stream at the device's own rate, not yet started."""
    sounddevice = portaudio()
    device = choose(audio_devices(role), role, name)
    stream_type = sounddevice.InputStream if role == "microphone" else sounddevice.OutputStream
    # A sound server offers dozens of channels that do not exist, and a microphone array opens only with all of its own.
    for channels in (min(2, device.channels), device.channels):
        try:
            return stream_type(
                device=device.index,
                samplerate=device.rate,
                channels=channels,
                dtype="float32",
                blocksize=round(block_seconds * device.rate),
                latency=BLOCKS_BUFFERED[role] * block_seconds,
                callback=callback,
            )
        except sounddevice.PortAudioError as error:
            cause = error.args[0]
    raise AudioError(f"The {role} {device.name!r} cannot be opened ({cause}). Close whatever else is using it.")


def start_stream(stream: Any, role: Role) -> None:
    try:
        stream.start()
    except portaudio().PortAudioError as error:
        stream.close()
        raise AudioError(f"The {role} would not start ({error.args[0]}). Check its cable.") from error


def _plain(name: str) -> str:
    return CARD_NUMBER.sub("", name).strip().casefold()
