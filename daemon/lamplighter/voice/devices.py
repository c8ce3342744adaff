"""Finds microphones and speakers by name, through PortAudio."""

from __future__ import annotations

import itertools
import re
import sys
from dataclasses import dataclass
from typing import Any, Literal

from lamplighter.errors import LamplighterError
from lamplighter.voice import alsa

Role = Literal["microphone", "speaker"]

BLOCKS_BUFFERED = {"microphone": 4, "speaker": 3}  # slack for a busy machine; the speaker's delays the reply
# Asked for fewer than six, ALSA or a sound server would mix an array's channels before they could be told apart.
CHANNELS_WANTED = {"microphone": 6, "speaker": 2}
CARD_NUMBER = re.compile(r"\s*\(((?:plug)?hw:\d+,\d+)\)")  # changes from one boot to the next


class AudioError(LamplighterError):
    """A microphone or speaker cannot be used now."""


@dataclass(frozen=True)
class AudioDevice:
    index: int
    name: str
    rate: int
    channels: int
    default: bool
    usable: bool = True


def portaudio() -> Any:
    try:
        if "sounddevice" not in sys.modules:  # importing it starts PortAudio
            alsa.silence_errors()
            alsa.define_hdmi_ports()
        import sounddevice
    except OSError as error:
        raise LamplighterError("PortAudio is missing. Run `sudo apt install libportaudio2`.") from error
    alsa.silence_errors()
    return sounddevice


def rescan() -> None:
    """PortAudio lists devices only when it starts. No stream may be open."""
    sounddevice = portaudio()
    sounddevice._terminate()
    alsa.define_hdmi_ports()
    sounddevice._initialize()


def audio_devices(role: Role) -> list[AudioDevice]:
    """Offer only those that are `usable`. The rest are here so that `choose` can explain them."""
    sounddevice = portaudio()
    side = "input" if role == "microphone" else "output"
    return [
        AudioDevice(
            found["index"],
            found["name"],
            round(found["default_samplerate"]),
            found[f"max_{side}_channels"],
            found["index"] == sounddevice.default.device[side],
            role == "microphone" or _hardware(found["name"], role).takes_samples,
        )
        for found in sounddevice.query_devices()
        if found[f"max_{side}_channels"]
    ]


def choose(devices: list[AudioDevice], role: Role, name: str | None) -> AudioDevice:
    """The usable device with `name` in its name, or with no name the default one."""
    usable = [device for device in devices if device.usable]
    if not usable and not name:
        raise AudioError(f"There is no {role}, or another program has it. Plug one in.")
    if not name:
        return max(usable, key=lambda device: device.default)
    wanted = _plain(name)
    if matches := [device for device in usable if wanted in _plain(device.name)]:
        return max(matches, key=lambda device: (device.name == name, _plain(device.name) == wanted))
    remedy = f"audio.{role} to one from `lamplighter devices`."
    if raw := next((device for device in devices if wanted in _plain(device.name)), None):
        card = re.split("[: ]", raw.name)[0]
        if converter := next((device for device in usable if device.name == card), None):
            return converter
        raise AudioError(
            f"The {role} {raw.name!r} takes no plain samples (raw HDMI needs IEC958 frames), "
            f"and no device converts for it. Set {remedy}"
        )
    raise AudioError(f"The {role} {name!r} is unplugged or busy. Plug it in, or set {remedy}")


def shared_rate(microphone: str | None, speaker: str | None) -> int | None:
    """The rate to open both at, in case they have one clock, as many speakerphones do. Neither may be open."""
    try:
        heard = choose(audio_devices("microphone"), "microphone", microphone)
        played = choose(audio_devices("speaker"), "speaker", speaker)
    except AudioError:  # opening it will say why
        return None
    return common_rate(_hardware(heard.name, "microphone"), _hardware(played.name, "speaker"), heard.rate)


def common_rate(microphone: alsa.Hardware, speaker: alsa.Hardware, preferred: int) -> int | None:
    """None if they cannot have one clock: they are on two cards, or have no rate in common."""
    if len({microphone.card, speaker.card} - {None}) == 2:
        return None
    common = [rate for rate in microphone.rates if rate in speaker.rates]
    return max(common, key=lambda rate: rate == preferred, default=None)


def open_stream(role: Role, name: str | None, callback: Any, block_seconds: float, rate: int | None = None) -> Any:
    """A stream at `rate`, or failing that at one of the device's own. It is not yet started."""
    sounddevice = portaudio()
    device = choose(audio_devices(role), role, name)
    stream_type = sounddevice.InputStream if role == "microphone" else sounddevice.OutputStream
    # PortAudio gives one rate for both sides of a card, and it may suit only the speaker.
    own = _hardware(device.name, role).rates
    rates = [rate] if rate else []
    rates += [device.rate] if device.rate in own else [*own[:1], device.rate]
    # A sound server offers dozens of channels that do not exist, and some cards open only with all of their own.
    counts = [min(CHANNELS_WANTED[role], device.channels), min(2, device.channels), device.channels]
    for samplerate, channels in dict.fromkeys(itertools.product(rates, counts)):
        try:
            return stream_type(
                device=device.index,
                samplerate=samplerate,
                channels=channels,
                dtype="float32",
                blocksize=round(block_seconds * samplerate),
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


def _hardware(name: str, role: Role) -> alsa.Hardware:
    number = CARD_NUMBER.search(name)
    return alsa.probe(number[1] if number else name, capture=role == "microphone")


def _plain(name: str) -> str:
    return CARD_NUMBER.sub("", name).strip().casefold()
