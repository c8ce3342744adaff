"""What PortAudio does not tell or offer, straight from ALSA."""

from __future__ import annotations

import ctypes
from ctypes import byref, c_size_t, c_void_p
from dataclasses import dataclass
from functools import cache

RATES = (48_000, 44_100, 32_000, 24_000, 22_050, 16_000, 96_000, 8_000)  # the most wanted first
PORTAUDIO_FORMATS = (b"FLOAT_LE", b"S32_LE", b"S24_3LE", b"S16_LE", b"S8", b"U8")
NONBLOCK = 1
# Each HDMI port of a Pi: its card's name and id. ALSA's `hdmi` device converts, but PortAudio lists it for card 0 only.
HDMI_PORTS = {"vc4-hdmi": "vc4hdmi", "vc4-hdmi-0": "vc4hdmi0", "vc4-hdmi-1": "vc4hdmi1"}


@dataclass(frozen=True)
class Hardware:
    rates: tuple[int, ...] = ()  # those that ALSA need not resample
    card: int | None = None  # None behind a sound server
    takes_samples: bool = True  # rather than only IEC958 frames


@cache
def _library() -> ctypes.CDLL:
    return ctypes.CDLL("libasound.so.2")


def silence_errors() -> None:
    """ALSA would log every late block and failed probe. Its handler must be C, and this one does nothing."""
    _library().snd_lib_error_set_handler(ctypes.CDLL(None).getpid)


def define_hdmi_ports() -> None:
    """For this process, until PortAudio next stops. A port that is absent does not open, and so is not listed."""
    alsa, config, source = _library(), c_void_p(), c_void_p()
    text = "".join(
        f'pcm.?{name} {{ type plug slave.pcm "hdmi:CARD={card},DEV=0" }}\n' for name, card in HDMI_PORTS.items()
    ).encode()
    if alsa.snd_config_update_ref(byref(config)) < 0:
        return
    if alsa.snd_input_buffer_open(byref(source), text, c_size_t(len(text))) >= 0:
        alsa.snd_config_load(config, source)
        alsa.snd_input_close(source)
    alsa.snd_config_unref(config)


def probe(name: str, *, capture: bool) -> Hardware:
    """Nothing is known of a device that is busy."""
    alsa, pcm = _library(), c_void_p()
    if alsa.snd_pcm_open(byref(pcm), name.encode(), int(capture), NONBLOCK) < 0:
        return Hardware()
    try:
        choices = ctypes.create_string_buffer(alsa.snd_pcm_hw_params_sizeof())
        info = ctypes.create_string_buffer(alsa.snd_pcm_info_sizeof())
        if alsa.snd_pcm_hw_params_any(pcm, choices) < 0:
            return Hardware()
        formats = map(alsa.snd_pcm_format_value, PORTAUDIO_FORMATS)
        takes_samples = any(alsa.snd_pcm_hw_params_test_format(pcm, choices, each) == 0 for each in formats)
        alsa.snd_pcm_hw_params_set_rate_resample(pcm, choices, 0)
        rates = tuple(rate for rate in RATES if alsa.snd_pcm_hw_params_test_rate(pcm, choices, rate, 0) == 0)
        card = alsa.snd_pcm_info_get_card(info) if alsa.snd_pcm_info(pcm, info) == 0 else -1
        return Hardware(rates, card if card >= 0 else None, takes_samples)
    finally:
        alsa.snd_pcm_close(pcm)
