"""Speech played into a real PortAudio device, and that device's faults."""

import re
import subprocess
import threading
import time

import numpy as np

from benchmarks.studio.service import LAMPLIGHTER, Service
from benchmarks.studio.sound_card import wait_for
from benchmarks.studio.sounds import join, noise, over, request, say
from lamplighter.config import Models
from lamplighter.hue.simulator import Fault
from lamplighter.voice.transcriber import Transcriber
from tests.voice.test_commands import configure, lamplighter, stops_cleanly
from tests.web.support import Client


def speak(card, text):
    card.play(over(join(1, request(text), 0.5), noise(5), 35))


def is_fed(service, within):
    fed = service.count("WATCHDOG=1")
    try:
        return wait_for(lambda: service.count("WATCHDOG=1") > fed, within)
    except TimeoutError:
        return False


def test_speech_changes_the_lamps_and_the_reply_comes_out(card, config_file, bridge):
    with Service(config_file, environment=card.environment) as service:
        service.wait_until_ready()
        before = bridge.states()
        with card.tap("speaker") as speaker:
            speak(card, "Turn off the kitchen lights.")
            (turn,) = wait_for(lambda: service.turns)
            wait_for(lambda: len(speaker.audible_at) > 100 and time.monotonic() - speaker.audible_at[-1] > 1)
        assert turn["outcome"] == "done"
        assert bridge.changed_since(before) == set(bridge.lamps_in("Kitchen"))
        sound = np.concatenate([block for block in speaker.blocks if block.any()])
        assert "kitchen" in Transcriber("whisper-base", Models().folder, 2).transcribe(sound).text.lower()
        assert service.count("READY=1") == 1
        assert is_fed(service, within=30)

        lamplighter(config_file, "mute")
        wait_for(lambda: "lamplighter unmute" in service.status)
        recorders = subprocess.check_output(["pactl", "list", "short", "source-outputs"], env=card.environment)
        assert not recorders
        assert is_fed(service, within=30)
        lamplighter(config_file, "unmute")

        wait_for(lambda: "only zeros" in service.status)  # as an idle null sink gives
        card.hear_from("speaker")  # now it hears every word that it says
        card.play(join(1, request("Turn on the kitchen lights."), 5), "speaker")
        wait_for(lambda: len(service.turns) > 1)
        assert [turn["outcome"] for turn in service.turns] == ["done", "done"]
        assert "zeros" not in service.status
        assert stops_cleanly(service)


def test_the_page_follows_the_phases_the_history_and_mute(card, config_file, bridge):
    with Service(config_file, environment=card.environment) as service:
        service.wait_until_ready()
        address = wait_for(lambda: re.search(r"The page is at (\S+)", "".join(service.logged)))[1]
        page = Client(f"{address}#token={lamplighter(config_file, 'web', '--token').stdout.strip()}")
        phases = []

        def has_reached(*wanted):
            if (phase := page.call("GET", "/api/status").body["phase"]) not in phases[-1:]:
                phases.append(phase)
            return tuple(phases[-len(wanted) :]) == wanted

        wait_for(lambda: has_reached("idle"))
        speaking = threading.Thread(target=speak, args=(card, "Turn off the kitchen lights."))
        speaking.start()
        wait_for(lambda: has_reached("speaking", "idle"))
        speaking.join()
        assert phases[-5:] == ["idle", "listening", "thinking", "speaking", "idle"]
        (entry,) = page.call("GET", "/page/history").body["turns"]
        assert (entry["origin"], entry["outcome"]) == ("voice", "done")
        assert "kitchen" in entry["text"].lower()

        speak(card, "Stop listening.")
        wait_for(lambda: has_reached("muted") and "lamplighter unmute" in service.status)
        speak(card, "Turn off the bedroom.")
        lamplighter(config_file, "unmute")
        wait_for(lambda: has_reached("idle") and "unmute" not in service.status and is_fed(service, within=30))
        speak(card, "Turn off the study.")
        wait_for(lambda: not bridge.state("Desk lamp")["on"])
        assert bridge.state("Left bedside")["on"]


def test_a_microphone_that_comes_and_goes_and_no_speaker(card, config_file, bridge):
    configure(config_file, audio={"microphone": "Desk", "speaker": "missing"})
    with Service(config_file, environment=card.environment) as service:
        wait_for(lambda: "'Desk' is unplugged or busy" in service.status, seconds=180)
        assert not service.count("WATCHDOG=1")
        assert not service.printed

        card.offer(desk_mic="type pulse")
        service.wait_until_ready()
        card.unplug()
        wait_for(lambda: "microphone" in service.status)
        assert not is_fed(service, within=1.5)

        card.offer(another="type pulse device speaker.monitor", desk_mic="type pulse")  # under a new number
        card.plug_in()
        wait_for(lambda: "speaker 'missing'" in service.status)
        assert is_fed(service, within=30)  # sound flows again
        speak(card, "Turn off the kitchen lights.")
        wait_for(lambda: service.turns)
        assert not bridge.state("Sink spot")["on"]
        assert stops_cleanly(service)


def test_a_turn_that_hangs_starves_the_watchdog(card, config_file, bridge):
    with Service(config_file, environment=card.environment) as service:
        service.wait_until_ready()
        bridge.inject(Fault.STALL, method="PUT")
        speak(card, "Turn off the kitchen lights.")
        wait_for(lambda: not is_fed(service, within=1.5), seconds=20)
        assert stops_cleanly(service)


def test_listen_shows_the_words_and_never_calls_the_bridge(card, config_file, bridge):
    command = [LAMPLIGHTER, "--config", config_file, "listen"]
    with subprocess.Popen(command, env=card.environment, stdout=subprocess.PIPE, text=True) as listen:
        try:
            assert "Hey Jarvis" in listen.stdout.readline()
            wait_for(
                lambda: subprocess.check_output(["pactl", "list", "short", "source-outputs"], env=card.environment)
            )
            speak(card, "Turn off the kitchen lights.")
            assert "kitchen lights" in next(line for line in listen.stdout if line.startswith("Heard"))
        finally:
            listen.terminate()
        assert "dBFS" in listen.stdout.read()
    assert bridge.requests == 0


def test_a_timer_rings_in_quiet_hours_until_a_bare_stop_and_rings_when_muted(card, config_file, bridge):
    def rings(speaker):
        heard = len(speaker.audible_at)
        return wait_for(lambda: len(speaker.audible_at) > heard + 50, seconds=30)

    configure(config_file, audio={"quiet_hours": "00:00-23:59"})
    with Service(config_file, environment=card.environment) as service, card.tap("speaker") as speaker:
        service.wait_until_ready()
        lamplighter(config_file, "ask", "pasta timer, 1 second")
        assert rings(speaker)
        card.play(over(join(0.5, say("Turn off the kitchen lights."), 1.5, say("Stop."), 1), noise(6), 35))
        (turn,) = wait_for(lambda: service.turns)
        assert (turn["text"], turn["reply"]) == ("stop", "Stopped.")
        assert bridge.state("Sink spot")["on"]
        assert "Nothing is ringing" in lamplighter(config_file, "routines", "stop").stdout

        lamplighter(config_file, "mute")
        wait_for(lambda: "lamplighter unmute" in service.status)
        lamplighter(config_file, "ask", "remind me in 1 second to stir")
        assert rings(speaker)
        assert "stir" in lamplighter(config_file, "routines", "stop").stdout
