import time
from datetime import datetime, timedelta
from datetime import time as time_of_day

import numpy as np
import pytest

from benchmarks.studio import people, recordings, sounds
from benchmarks.studio.sounds import LINDA, join, say
from lamplighter.config import Config, Models
from lamplighter.language.text import normalise
from lamplighter.store import Store
from lamplighter.voice import transcripts
from lamplighter.voice.bell import Bell
from lamplighter.voice.ear import Ear, VoiceDetector
from lamplighter.voice.grammar import Grammar, spelling
from lamplighter.voice.heard import clearly, written
from lamplighter.voice.listener import Kind, Response
from lamplighter.voice.mouth import Mouth
from lamplighter.voice.pcm import RATE, decibels
from lamplighter.voice.quiet_hours import QuietHours
from lamplighter.voice.recording import frames_of
from lamplighter.voice.settings import REREAD_SECONDS, SoundSettings
from lamplighter.voice.speech import LONGEST_CLAUSE, Voice, pieces_of
from lamplighter.voice.transcriber import PROMPT_TOKENS, Transcriber, levelled
from lamplighter.voice.wake import Waking
from tests.appliance.faults import no_room

FOLDER = Models().folder
EXPECTED = Grammar({}, {"name": ["the snug", "the bedroom", "Zoë's lamp", "the iced tea sign"]}).start(
    {"order": ["turn (on|off) {name}", "wake me at (7 30|730|7 13) (am|a m|pm|p m)"]}
)


@pytest.fixture(scope="module")
def transcriber():
    return Transcriber(Models().whisper, FOLDER, 2)


@pytest.fixture(scope="module")
def voice():
    return Voice(LINDA, FOLDER, 2)


@pytest.fixture
def sound(tmp_path):
    return SoundSettings(Store(tmp_path))


@pytest.mark.parametrize(
    ("wake", "heard", "meant"),
    [
        ("Hey Jarvis", "Hey Jarvis, lights off.", "lights off."),
        ("Hey Jarvis", "Hey, Jervis. Uh, lights off.", "lights off."),
        ("Hey Jarvis", "so anyway, hey Jarvis's lights off", "lights off"),
        ("Hey Jarvis", "Hey Jarvis. Hey Jarvis, stop.", "stop."),
        ("Hey Jarvis", "Hey Jarvis. Thank you.", ""),
        ("Hey Jarvis", "Hey Jarvis!", ""),
        ("Alexa", "A Lexa, all off, accept the hall.", "all off, except the hall."),
        ("Alexa", "Alexis, relax.", "relax."),
        ("Alexa", "Relax in the bedroom.", None),
        ("Hey Jarvis", "Garage off.", None),
        ("Hey Lamplighter", "Hey lamp lighter, hall light off.", "hall light off."),
        ("Hey Lamplighter", "Hall light off.", None),
        ("Magic Lamp", "Magic lamb, lamp off.", "lamp off."),
        ("Magic Lamp", "Desk lamp off.", None),
    ],
)
def test_the_request_after_the_wake_word(wake, heard, meant):
    rest = transcripts.after_wake_word(clearly(heard), wake, {"hall", "light", "lamp", "desk", "off"})
    assert (rest if rest is None else written(transcripts.tidy(rest))) == meant


@pytest.mark.parametrize(
    ("text", "repeats"),
    [
        ("Lights off. Lights off. Lights off.", True),
        ("Make it blue, make it blue.", True),
        ("Make it very very dim.", False),
        ("Turn off the hall and turn off the study.", False),
    ],
)
def test_repetition(text, repeats):
    assert transcripts.repeats_itself(text) is repeats


@pytest.mark.parametrize(
    ("text", "continues"),
    [
        ("except the bedroom", True),
        ("Blue.", True),
        ("lights to 40 percent", True),
        ("20 percent or so", True),
        ("The ones upstairs.", True),
        ("The weather will be fine tomorrow.", False),
        ("That's better.", False),
        ("Where did I put it?", False),
    ],
)
def test_what_can_be_the_rest_of_a_sentence(text, continues):
    assert transcripts.continues(text) is continues


def test_names_fit_a_fixed_budget_and_stay_text(transcriber):
    names = ["<|endoftext|>", "x" * 2000, "Snug", *(f"Lamp {number}" for number in range(500))]
    prompt = transcriber.prompt(names)
    assert PROMPT_TOKENS - 4 <= len(prompt) <= PROMPT_TOKENS
    assert max(prompt) < 50257  # the first control token


def test_a_name_in_the_prompt_is_spelled_as_the_home_does(transcriber):
    heard = transcriber.transcribe(join(0.2, say("Turn off Catherine's lamp."), 0.2), ["Kathryn's lamp"])
    assert "Kathryn" in heard.text


@pytest.mark.parametrize("make", [lambda seconds: join(seconds), sounds.noise, sounds.music])
def test_sound_without_words_is_not_filled_in_from_the_prompt(transcriber, make):
    heard = transcriber.transcribe(make(1.5), ["Kitchen", "Hall"], EXPECTED)
    assert transcripts.tidy(heard.words) == ()


@pytest.mark.parametrize("text", ["Stop.", "Yes.", "Lights on."])
def test_a_word_or_two_is_heard_once_at_the_first_try(transcriber, text, monkeypatch):
    encode, windows = transcriber.encode, []
    monkeypatch.setattr(transcriber, "encode", lambda sound, window: windows.append(window) or encode(sound, window))
    assert spelling(transcriber.transcribe(join(0.4, say(text, LINDA), 0.15)).text) == spelling(text)
    assert len(windows) == 1


@pytest.mark.parametrize(
    ("wake", "text", "voice"),
    [("Copper Beacon", "turn off the study.", sounds.JOHN), ("Alexa", "can you turn on the mirror light?", LINDA)],
)
def test_whisper_beginning_again_is_taken_for_the_end(transcriber, wake, text, voice):
    sound, names = (
        levelled(join(0.3, say(f"{wake}, {text}", voice), 0.1)),
        ["Living room", "Kitchen", "Hall", "Bedroom", "Study"],
    )
    seconds = len(sound) / RATE
    heard = transcriber.decode(transcriber.encode(sound, max(3, seconds + 0.55)), seconds, names, EXPECTED, f"{wake},")
    assert heard and spelling(heard.text) == spelling(text)


def test_long_speech_gets_a_wider_window(transcriber):
    speech = join(
        say("Every weekday at seven in the morning,"), 4, say("slowly brighten the bedroom,"), 4, say("and the hall.")
    )
    assert len(speech) > 11 * RATE
    assert {"weekday", "bedroom", "hall"} <= set(transcripts.words(transcriber.transcribe(speech).text))


def test_skipping_quiet_stretches_misses_no_wake_word():
    words = [say("Hey Jarvis.", voice) * gain for voice in sounds.VOICES for gain in (1, 0.1)]
    sound = join(*(join(3, word) for word in words), 1)
    frames = list(frames_of(sound + sounds.room_noise(len(sound) / RATE)))
    ear, always = Ear(Config()), Ear(Config()).wake
    skipping = sum(ear.hear(frame).woke is Waking.SURE for frame in frames)
    not_skipping = sum(always.hear(frame, lively=True) is Waking.SURE for frame in frames)
    assert len(words) >= skipping >= not_skipping >= len(words) - 2


def test_the_voice_detector_finds_as_much_speech_after_minutes_of_noise():
    random, backgrounds = np.random.default_rng(0), recordings.TUNING
    speech = backgrounds.from_afar(join(5, people.say("Turn off the kitchen lights."), 1), random)
    scene = list(frames_of(sounds.over(speech, backgrounds.kitchen(8, random), 6)))
    detector = VoiceDetector()
    found = [sum(detector.probability(frame) > 0.5 for frame in scene) for _ in range(40)]
    assert min(found) > 0.6 * found[0] > 15


@pytest.mark.parametrize(
    ("said", "found"),
    [
        ("Turn off the snug.", "turn off the snug"),
        ("Wake me at seven thirty a.m.", "wake me at 7 30 a"),
        ("Turn off Zoe's lamp.", "turn off zoes lamp"),
        ("Turn off the iced tea sign.", "turn off the iced tea sign"),
    ],
)
def test_the_search_finds_what_was_said_however_whisper_writes_it(transcriber, said, found):
    heard = transcriber.transcribe(join(0.2, say(said), 0.2), expected=EXPECTED)
    assert " ".join(spelling(heard.sentences[0].text)).replace("730", "7 30").startswith(found)
    assert heard.sentences[0].score > heard.score - 5


def test_other_speech_comes_near_no_sentence(transcriber):
    heard = transcriber.transcribe(join(0.2, say("Turn left at the harbour."), 0.2), expected=EXPECTED)
    assert "left" in heard.text and not heard.likeliest(heard.score - 8)


def test_noise_makes_it_less_sure(transcriber):
    speech = join(0.3, say("Turn off the bedroom."), 0.3)
    both = speech, sounds.over(speech, sounds.noise(5), -2)
    clear, noisy = (transcriber.transcribe(sound, expected=EXPECTED).sentences[0] for sound in both)
    assert noisy.score < clear.score


@pytest.mark.parametrize(
    ("hours", "hour", "quiet"),
    [
        ("22:00-07:00", 22, True),
        ("22:00-07:00", 3, True),
        ("22:00-07:00", 7, False),
        ("13:00-15:00", 14, True),
        ("13:00-15:00", 3, False),
    ],
)
def test_quiet_hours(hours, hour, quiet):
    assert QuietHours.parse(hours).include(time_of_day(hour)) is quiet


def played(mouth, kind=Kind.DONE):
    mouth.say(Response("The kitchen lights are off.", kind))
    for _ in range(2):  # one clause, and then that there is no other
        mouth.lane.finish()
        mouth.keep_talking()
    return mouth.playback.pull(round(mouth.playback.waiting_seconds * RATE))


def test_quiet_hours_swap_a_reply_for_a_soft_tone_but_answer_a_question(voice, sound):
    now, hour = datetime.now(), timedelta(hours=1)
    quiet = Mouth(voice, sound, QuietHours((now - hour).time(), (now + hour).time()))
    spoken, tone = played(Mouth(voice, sound, None)), played(quiet)
    assert len(tone) < len(spoken) / 3
    assert 0 < tone.max() < spoken.max() / 3
    assert len(played(quiet, Kind.ANSWER)) > 3 * len(tone)


def test_a_reply_said_again_comes_from_the_cache(voice):
    assert next(voice.clauses("The hall is off.")) is next(voice.clauses("The hall is off."))


@pytest.mark.parametrize("clause", ["Remind Zoë to take the cake out of the oven and put it on the rack", "x" * 500])
def test_a_long_clause_is_spoken_whole_in_short_pieces(clause):
    pieces = pieces_of(clause)
    assert max(map(len, pieces)) <= LONGEST_CLAUSE
    assert "".join(pieces).replace(",", "").replace(" ", "") == clause.replace(" ", "")


def test_a_bell_grows_louder_and_waits_for_a_voice_but_not_for_ever(sound):
    mouth, rings = Mouth(None, sound, None), {}
    bell = Bell(mouth, lambda: "Timer.")
    for now in np.arange(0, 20, 0.1).round(1):
        bell.clock = lambda now=now: now
        bell.keep_ringing(may_sound=True, under_a_voice=now > 9)
        if (block := mouth.playback.pull(RATE // 10)).any() and now > max(rings, default=-1) + 0.9:
            rings[now] = decibels(block)
    gaps, levels = np.diff(list(rings)), list(rings.values())
    assert gaps[-1] - gaps[0] == pytest.approx(1.5, abs=0.11)
    assert levels == sorted(levels) and levels[-1] - levels[0] == pytest.approx(8, abs=0.1)


def test_volume(voice, sound):
    mouth, levels = Mouth(voice, sound, None), []
    for volume in (100, 50):
        sound.set_volume(volume)
        levels.append(decibels(played(mouth)))
    assert levels[0] - levels[1] == pytest.approx(12, abs=0.1)


def test_settings_follow_another_process(sound, tmp_path):
    assert not sound.muted
    other = SoundSettings(Store(tmp_path))
    assert other.set_muted(True)
    assert other.set_volume(130)
    time.sleep(REREAD_SECONDS)
    assert (sound.muted, sound.volume) == (True, 100)


def test_settings_work_when_the_store_cannot_be_written(tmp_path):
    sound = SoundSettings(Store(tmp_path))
    with no_room(tmp_path):
        sound.set_muted(True)
        time.sleep(REREAD_SECONDS)
        assert sound.muted


@pytest.mark.parametrize("text", ["Dimmer.", "Turn off the hall and make the kitchen blue."])
def test_the_adapter_hears_in_a_short_window_what_stock_hears_in_a_long_one(transcriber, text):
    sound, stock = join(0.2, people.say(text), 0.2), Transcriber("whisper-base", FOLDER, 2)
    hints = ["Hall", "Kitchen"]
    assert normalise(transcriber.transcribe(sound, hints).text) == normalise(stock.transcribe(sound, hints).text)
    assert normalise(transcriber.transcribe(sound, hints).text) == normalise(text)
