"""Synthetic speech through the real wake word, voice detector, Whisper and assistant, to the simulated bridge."""

import threading

import numpy as np
import pytest

from benchmarks.room.talking_over import echo_path
from benchmarks.studio import people, recordings, sounds
from benchmarks.studio.rig import open_rig
from benchmarks.studio.sounds import CORI, JOHN, LINDA, join, over, request, say
from lamplighter.config import Models
from lamplighter.understanding.model.planner import Planner
from lamplighter.voice.listener import Kind, Response
from lamplighter.voice.loop import State
from lamplighter.voice.mouth import CHIME, NOT_DONE_TONE
from lamplighter.voice.pcm import FRAME_SECONDS, RATE, resample
from lamplighter.voice.recording import OUTPUT_RATE, frames_of
from lamplighter.voice.status import Phase
from lamplighter.voice.transcriber import Transcriber

KITCHEN_OFF = "Turn off the kitchen lights."
LONG_REPLY = Response(
    "There are seven rooms, two zones, six scenes, and a great many lamps in this house.", Kind.ANSWER
)


def lit(rig, group):
    return [rig.bridge.state(lamp)["on"] for lamp in rig.bridge.lamps_in(group)]


def seconds_played(rig):
    return sum(map(len, rig.sound)) / OUTPUT_RATE


def echo(db):
    return echo_path(db, np.random.default_rng(0))


@pytest.mark.parametrize(
    "speech",
    [
        pytest.param(lambda: say(f"Hey Jarvis, {KITCHEN_OFF}"), id="one breath"),
        pytest.param(lambda: request(KITCHEN_OFF, pause=4.5), id="long pause"),
        pytest.param(lambda: join(say("Hey Jarvis.", LINDA), 0.2, say(KITCHEN_OFF) / 6), id="another, softer voice"),
        pytest.param(lambda: join(say("Hey Jarvis."), 1, request(KITCHEN_OFF)), id="woken twice"),
        pytest.param(lambda: join(say("Turn off the kitchen lights and"), 0.3, request(KITCHEN_OFF)), id="talk before"),
    ],
)
def test_one_request_is_obeyed_once(rig, speech):
    before = rig.bridge.states()
    (turn,) = rig.hear(1, speech(), 1)
    assert turn.text.lower().rstrip("s.") == "turn off the kitchen light"
    assert rig.bridge.changed_since(before) == set(rig.bridge.lamps_in("Kitchen"))
    assert seconds_played(rig) > 0.8


@pytest.mark.parametrize("voice", [JOHN, CORI])
def test_white_and_blinking(rig, voice):
    (turn,) = rig.hear(1, request("Turn the lights white and blink them continuously.", voice))
    assert turn.outcome == "done"
    assert rig.bridge.is_blinking("Sofa lamp")
    assert rig.bridge.state("Sofa lamp")["ct"] < 330
    rig.hear(1, request("Stop.", voice))
    assert not rig.bridge.is_blinking("Sofa lamp")


@pytest.mark.parametrize("voice", [JOHN, LINDA])
@pytest.mark.parametrize("text", ["Make a party vibe in here.", "Do something to cheer me up."])
def test_moods(rig, text, voice):
    before = rig.bridge.states()
    (turn,) = rig.hear(1, request(text, voice))
    assert turn.outcome == "done", turn
    assert set() < rig.bridge.changed_since(before) <= set(rig.bridge.lamps_in("Living room"))


def test_thanks_are_told_from_a_breath(rig):
    (turn,) = rig.hear(1, request("Thank you."))
    assert (turn.reply, rig.bridge.writes) == ("You're welcome.", [])


def test_another_wake_word():
    with open_rig(wake={"word": "alexa"}) as rig:
        assert rig.hear(1, request(KITCHEN_OFF)) == []
        (turn,) = rig.hear(1, say(f"Alexa, {KITCHEN_OFF}"))
        assert "alexa" not in turn.text.lower()
        assert not any(lit(rig, "Kitchen"))


@pytest.mark.parametrize(
    "after",
    [
        pytest.param(lambda: 8.0, id="silence"),
        pytest.param(lambda: sounds.at_level(sounds.noise(3), -26), id="noise"),
        pytest.param(lambda: sounds.at_level(sounds.music(3), -26), id="music"),
        pytest.param(lambda: join(7, say(KITCHEN_OFF)), id="too late"),
    ],
)
def test_a_wake_word_alone_gets_only_the_chime(rig, after):
    assert rig.hear(1, say("Hey Jarvis."), 0.5, after()) == []
    assert 0.1 < seconds_played(rig) < 0.2


@pytest.mark.parametrize(("text", "least", "most"), [(KITCHEN_OFF, 0.1, 0.32), ("Turn off all the lights.", 0.97, 1.2)])
def test_the_wait_after_the_last_sound(rig, text, least, most):
    speech = join(1, request(text))
    acted = [now for now in rig.in_earshot(join(speech, 4)) if rig.bridge.writes]
    assert least <= acted[0] - len(speech) / RATE <= most


def test_an_unfinished_sentence_gets_more_time(rig):
    (turn,) = rig.hear(1, request("Turn the kitchen lights to"), 1.3, say("twenty percent."))
    assert turn.outcome == "done"
    assert rig.bridge.state("Sink spot")["bri"] == pytest.approx(51, abs=2)


@pytest.mark.parametrize("path", [None, echo(-6)], ids=["speaker out of earshot", "over its own reply"])
def test_a_sentence_that_goes_on_is_taken_back_and_obeyed_whole(rig, path):
    before = rig.bridge.states()
    speech = join(1, request("Turn off the lights."), 0.8, say("In the bedroom."), 6)
    went_dark = [now for now in rig.in_earshot(speech, path) if not any(lit(rig, "Living room"))]
    assert went_dark
    assert len(rig.turns) == 1
    assert rig.bridge.changed_since(before) == set(rig.bridge.lamps_in("Bedroom"))


@pytest.mark.parametrize(
    ("gap", "text"), [(0.8, "Thank you."), (0.8, "What shall we have for dinner?"), (2.5, "And the bedroom.")]
)
def test_talk_after_a_request_leaves_it_standing(rig, gap, text):
    (turn,) = rig.hear(1, request(KITCHEN_OFF), gap, say(text))
    assert turn.text.rstrip(".").endswith("kitchen lights")
    assert not any(lit(rig, "Kitchen"))
    assert all(lit(rig, "Bedroom"))


def test_a_question_is_answered_without_the_wake_word(rig):
    turns = rig.hear(1, request("Turn off the bedside lamp."), 5, say("The left one."), 5, say(KITCHEN_OFF))
    assert [turn.outcome for turn in turns] == ["clarify", "done"]
    assert [lamp for lamp in rig.bridge.lamps_in("Bedroom") if not rig.bridge.state(lamp)["on"]] == ["Left bedside"]
    assert all(lit(rig, "Kitchen"))


@pytest.mark.parametrize("text", [KITCHEN_OFF, "Turn off the bedside lamp."])
def test_it_does_not_answer_its_own_loud_reply(rig, text):
    paused = [now for now in rig.in_earshot(join(1, request(text), 12), echo(12)) if rig.loop.mouth.playback.paused]
    assert len(rig.turns) == 1
    assert len(paused) * FRAME_SECONDS < 1


def test_its_own_name_in_a_reply_does_not_wake_it(rig):
    rig.bridge.light("Globe")["name"] = "Hey Jarvis"
    rig.bridge.set("Hey Jarvis", reachable=False)
    phases = [rig.loop.status.phase for _ in rig.in_earshot(join(1, request("Turn off the study."), 9), echo(3))]
    assert "hey jarvis" in rig.turns[0].reply.lower()
    assert Phase.LISTENING not in phases[phases.index(Phase.SPEAKING) :]


def test_the_wake_word_interrupts_a_reply(rig):
    speaking = []
    for now in rig.in_earshot(join(1, request(KITCHEN_OFF, pause=1), 4)):
        if now == FRAME_SECONDS:
            rig.loop.mouth.say(LONG_REPLY)
        speaking += [now] if rig.loop.mouth.busy and not rig.bridge.writes else []
    assert 1.5 < speaking[-1] < 2.6
    assert not any(lit(rig, "Kitchen"))


def test_a_request_ends_although_the_television_goes_on(rig):
    speech = join(5, request(KITCHEN_OFF))
    television = recordings.TUNING.talk(15, np.random.default_rng(0))
    acted = [now for now in rig.in_earshot(over(join(speech, 4), television, 14)) if rig.bridge.writes]
    assert acted[0] - len(speech) / RATE < 1.2
    assert not any(lit(rig, "Kitchen"))


def test_the_television_adds_no_target(rig):
    before, speech = rig.bridge.states(), join(5, people.request(KITCHEN_OFF))
    television = join(recordings.TUNING.talk(len(speech) / RATE, np.random.default_rng(0)))
    goes_on = join(sounds.at_level(television, -26), people.say("and the bedroom is where we found it", people.EMMA))
    rig.hear(over(np.pad(speech, (0, len(goes_on) - len(speech))), goes_on, 12))
    assert rig.bridge.changed_since(before) == set(rig.bridge.lamps_in("Kitchen"))


def test_a_stray_word_from_the_television_takes_nothing_back(rig):
    speech = join(5, request(KITCHEN_OFF), 1.3, say("And the."), 4)
    rig.hear(over(speech, recordings.TUNING.talk(len(speech) / RATE, np.random.default_rng(0)), 15))
    assert not any(lit(rig, "Kitchen"))


def test_speech_without_words_gets_a_tone(rig):
    backwards = people.say("Turn off the kitchen lights.")[::-1]
    turns = rig.hear(1, people.say("Hey Jarvis."), 0.5, backwards, 8)
    assert not rig.bridge.writes
    assert seconds_played(rig) >= (len(CHIME) + len(NOT_DONE_TONE)) / RATE
    assert {turn.outcome for turn in turns} <= {"clarify", "declined"}


def test_it_goes_on_hearing_while_the_language_model_hangs(rig, monkeypatch):
    entered, released, propose = threading.Event(), threading.Event(), Planner.propose

    def hang(planner, form):
        entered.set()
        released.wait()
        return propose(planner, form)

    def play(sound, until):
        for frame in frames_of(over(sound, sounds.noise(5), 35)):
            rig.loop.hear(frame)
            rig.loop.mouth.playback.pull(len(frame))
            until.wait(FRAME_SECONDS)

    monkeypatch.setattr(Planner, "propose", hang)
    try:
        play(join(1, request("Make it feel like a rainy harbour."), 20), until=entered)
        assert entered.is_set()
        assert rig.loop.status.phase is Phase.THINKING
        rig.core.house.observers.append(note := lambda *_: moved.set())
        play(join(request(KITCHEN_OFF), 20), until=(moved := threading.Event()))
        rig.core.house.observers.remove(note)
        assert not any(lit(rig, "Kitchen"))
    finally:
        released.set()
    assert [turn.outcome for turn in rig.hear(1)] == ["done"]


def test_endless_talk_cannot_keep_it_listening(rig):
    talk = np.tile(say("and they all went down to the river and walked along the bank", pace=1.1)[:-1600], 8)
    awake = [now for now in rig.in_earshot(join(1, say("Hey Jarvis."), talk)) if rig.loop.state is not State.ASLEEP]
    assert len(talk) / RATE > 20
    assert 5 < awake[-1] < 17
    assert not rig.bridge.writes


def test_muted_by_voice_it_says_how_to_end_it_and_hears_nothing(rig):
    (turn,) = rig.hear(1, request("Stop listening."), 3, request(KITCHEN_OFF))
    assert "lamplighter unmute" in turn.reply
    assert seconds_played(rig) > 3
    assert rig.loop.status.phase is Phase.MUTED
    rig.core.sound.set_muted(False)
    rig.hear(1, request(KITCHEN_OFF))
    assert not any(lit(rig, "Kitchen"))


def test_the_reply_can_be_understood(rig):
    (turn,) = rig.hear(1, request(KITCHEN_OFF))
    assert "kitchen" in turn.reply.lower()
    reply = resample(np.concatenate(rig.sound), OUTPUT_RATE, RATE)
    assert "kitchen" in Transcriber("whisper-base", Models().folder, 2).transcribe(reply).text.lower()


@pytest.mark.parametrize("pause", [0.1, 0.8])
def test_a_remark_counts_only_after_the_real_wake_word(pause):
    remark = say("I have a headache.")
    with open_rig(wake={"threshold": 0.01}) as rig:  # so low that a like-sounding name wakes it
        assert rig.hear(1, say("Hey Charles."), pause, remark, 3) == []
        assert seconds_played(rig) > 0  # it did wake, and chimed
        assert [turn.outcome for turn in rig.hear(1, say("Hey Jarvis."), pause, remark, 3)] == ["done"]
