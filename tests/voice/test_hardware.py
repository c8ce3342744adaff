"""Common sound hardware, imitated by ALSA's plugins over loopback devices, and opened through PortAudio."""

import json
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from benchmarks.studio.sound_card import SoundCard, wait_for
from lamplighter.config import load_config
from lamplighter.health.sound import check_speaker
from lamplighter.voice.alsa import Hardware
from lamplighter.voice.devices import AudioDevice, AudioError, audio_devices, choose, common_rate, rescan, shared_rate
from lamplighter.voice.pcm import FRAME, RATE, frames_in, resample
from lamplighter.voice.playback import Playback
from lamplighter.voice.streams import Microphone, Speaker
from lamplighter.voice.wav import read_frames

VOICE, RAW, PLAYED = 500, 1250, 2000  # Hz
LEVEL = 0.2
RAW_HDMI = "vc4-hdmi-1 MAI PCM i2s-hifi-0"
# ALSA's own `hdmi` device, on a machine where only the second port has a screen.
HDMI = """@args [ CARD DEV ] @args.CARD.type string @args.DEV.type integer type iec958
    slave { format IEC958_SUBFRAME_LE pcm { @func concat strings [ "pcm.cards." $CARD ] } }"""


@pytest.fixture(scope="module")
def server():
    with tempfile.TemporaryDirectory() as folder, SoundCard(Path(folder)) as card:  # a socket's path must be short
        for name, channels in {"in1": 1, "in2": 2, "in6": 6}.items():
            card.add_sink(name, channels)
        yield card


@pytest.fixture
def offer(server, monkeypatch):
    """Gives this process these devices."""
    for name, value in server.environment.items():
        if name.startswith(("PULSE_", "ALSA_")):
            monkeypatch.setenv(name, value)

    def offer(**devices):
        server.offer(**devices)
        rescan()

    return offer


@pytest.fixture
def hear(server, offer, tmp_path):
    """The frames from a microphone with these channels. Under a converting plugin, only a file can be recorded."""

    def hear(reached, channels):
        sound, count = np.stack(channels, 1), len(channels)
        if reached == "server":
            offer(card=only("capture", f"type pulse device in{count}.monitor"))
        else:
            resample(np.tile(sound, (3, 1)), RATE, 44100).tofile(tmp_path / "sound")
            card = recorded(tmp_path / "sound", count)
            offer(card=only("capture", card if reached == "bare" else fixed(44100, card, count, "FLOAT_LE")))
        with closing(Microphone("card")) as microphone, ThreadPoolExecutor() as pool:
            frames = microphone.read()
            playing = pool.submit(server.play, sound, f"in{count}") if reached == "server" else None
            while len(frames) < frames_in(0.5) or (playing and not playing.done()):
                frames += microphone.read()
        return frames

    return hear


def tone(hertz):
    return LEVEL * np.sin(2 * np.pi * hertz * np.arange(RATE) / RATE, dtype=np.float32)


def level_at(hertz, frames):
    """Where that tone is loudest but for a few frames, so that gaps on a busy machine do not count."""
    spectra = np.abs(np.fft.rfft(np.array(frames) * np.hanning(FRAME))) * 4 / FRAME
    return np.sort(spectra[:, round(hertz * FRAME / RATE)])[-5]


def recorded(path, channels):
    """It opens only with all of its channels."""
    bindings = " ".join(f"bindings.{n} {{ slave a channel {n} }}" for n in range(channels))
    card = f"type multi slaves.a {{ pcm {{ type null }} channels {channels} }} {bindings}"
    interleaved = f"type copy slave.pcm {{ {card} }}"
    return f'type file slave.pcm {{ {interleaved} }} infile "{path}" file "/dev/null" format raw'


def fixed(rate, card="type pulse", channels=2, format="S16_LE"):
    return f"type plug slave {{ pcm {{ {card} }} rate {rate} channels {channels} format {format} }}"


def frames_only(path="/dev/null"):
    """Over a slave that takes samples, this plugin takes only IEC958 frames, as the card does."""
    file = f'type file slave.pcm {{ type null }} file "{path}" format wav'
    return only("playback", f"type iec958 slave {{ pcm {{ {file} }} format S16_LE }}")


def only(side, device):
    return f"type asym {side}.pcm {{ {device} }}"


@pytest.mark.parametrize(
    ("microphone", "speaker", "rates"),
    [
        pytest.param(fixed(16000), "type pulse", [16000, 16000], id="the microphone has one rate"),
        pytest.param("type pulse", fixed(48000), [48000, 48000], id="the speaker has one rate"),
        pytest.param(fixed(16000), fixed(48000), [16000, 48000], id="none in common"),
    ],
)
def test_both_sides_run_at_one_rate_if_they_can(server, offer, microphone, speaker, rates):
    offer(phone_in=only("capture", microphone), phone_out=only("playback", speaker))
    rate, playback = shared_rate("phone", "phone"), Playback()
    with closing(Speaker("phone", playback, rate)), closing(Microphone("phone", rate)):
        assert server.rates_in_use() == rates
        assert playback.rate == rates[1]


def test_each_side_of_a_card_has_its_own_rates(offer):
    """PortAudio gives one rate for both."""
    offer(card=f"type asym capture.pcm {{ {fixed(16000)} }} playback.pcm {{ {fixed(48000)} }}")
    with closing(Speaker("card", playback := Playback(), shared_rate("card", "card"))):
        assert playback.rate == 48000


def test_two_cards_have_two_clocks():
    microphone = Hardware((16000,), card=1)
    assert common_rate(microphone, Hardware((48000, 16000), card=1), 16000) == 16000
    assert common_rate(microphone, Hardware((48000, 16000), card=2), 16000) is None


@pytest.mark.parametrize("reached", ["bare", "plug", "server"])
def test_an_array_is_heard_by_its_first_channel_alone(hear, reached):
    frames = hear(reached, [tone(VOICE), *[tone(RAW)] * 4, tone(PLAYED)])
    assert level_at(VOICE, frames) == pytest.approx(LEVEL, rel=0.15)
    assert max(level_at(RAW, frames), level_at(PLAYED, frames)) < LEVEL / 20


@pytest.mark.parametrize(
    ("reached", "gains"), [("bare", (1, -1)), ("server", (1, -1)), ("plug", (1, 0)), ("server", (0, 1))]
)
def test_a_pair_that_cancels_or_has_one_dead_channel(hear, reached, gains):
    frames = hear(reached, [gain * tone(VOICE) for gain in gains])
    assert level_at(VOICE, frames) == pytest.approx(LEVEL, rel=0.15)


@pytest.mark.parametrize("reached", ["plug", "server"])
@pytest.mark.parametrize("tones", [[VOICE], [RAW, VOICE]], ids=["mono", "stereo"])
def test_a_microphone_padded_to_six_channels_is_not_taken_for_an_array(hear, reached, tones):
    frames = hear(reached, [tone(hertz) for hertz in tones])
    assert level_at(VOICE, frames) == pytest.approx(LEVEL / len(tones), rel=0.15)


def test_raw_hdmi_is_not_offered(offer, bridge, config_file):
    offer(**{RAW_HDMI: frames_only()})

    def lamplighter(*arguments, typed=""):
        command = [Path(sys.executable).with_name("lamplighter"), "--config", config_file, *arguments]
        return subprocess.run(command, input=typed, capture_output=True, text=True, check=True).stdout

    assert [device["name"] for device in json.loads(lamplighter("devices", "--json"))["audio"]] == ["default"]
    asked = lamplighter("setup", "--no-sound-check", typed="\nhdmi\n1\n\n\n\n")
    assert f"  {RAW_HDMI}" not in asked
    assert "IEC958" in asked
    assert load_config(config_file).audio.speaker == "default"


def test_raw_hdmi_is_passed_over_even_as_the_default(server, offer):
    offer(default=frames_only(), headphones="type pulse")
    with server.tap("speaker") as played:
        assert check_speaker(None).ok
        wait_for(lambda: played.audible_at, 10)


def test_raw_hdmi_with_no_converter_is_explained(offer):
    offer(**{RAW_HDMI: frames_only()})
    with pytest.raises(AudioError, match=r"IEC958.*audio\.speaker"):
        Speaker("HDMI", Playback())


@pytest.mark.parametrize("name", ["HDMI", RAW_HDMI])
def test_naming_hdmi_plays_through_its_converter(offer, tmp_path, name):
    offer(**{RAW_HDMI: frames_only()}, hdmi=HDMI, cards=f"vc4hdmi1 {{ {frames_only(tmp_path / 'tv.wav')} }}")
    assert [device.name for device in audio_devices("speaker") if device.usable] == ["vc4-hdmi-1", "default"]
    with closing(Speaker(name, playback := Playback())):
        playback.add(tone(VOICE), RATE)
        wait_for(lambda: not playback.waiting_seconds, 10, every=0.001)
    with read_frames(tmp_path / "tv.wav") as frames:
        assert level_at(VOICE, [frame for frame in frames if frame.any()]) == pytest.approx(LEVEL, rel=0.15)


def test_the_name_of_a_raw_port_finds_that_ports_converter():
    raw = [AudioDevice(n, f"vc4-hdmi-{n}: MAI PCM i2s-hifi-0 (hw:{n},0)", 44100, 2, False, False) for n in (0, 1)]
    rest = [AudioDevice(2, name, 44100, 2, False) for name in ("hdmi", "vc4-hdmi-0", "vc4-hdmi-1")]
    assert choose(raw + rest, "speaker", "vc4-hdmi-1: MAI PCM i2s-hifi-0").name == "vc4-hdmi-1"


@pytest.mark.parametrize(
    ("name", "index"), [(None, 2), ("usb", 0), ("USB PnP: Audio (hw:1,0)", 0), ("default", 2), ("webcam", None)]
)
def test_a_device_is_chosen_by_name_whatever_its_card_number(name, index):
    names = ["USB PnP: Audio (hw:3,0)", "sysdefault", "default"]
    devices = [AudioDevice(i, name, 48000, 1, name == "default") for i, name in enumerate(names)]
    if index is None:
        with pytest.raises(AudioError, match=r"'webcam'.*audio\.microphone"):
            choose(devices, "microphone", name)
    else:
        assert choose(devices, "microphone", name).index == index
