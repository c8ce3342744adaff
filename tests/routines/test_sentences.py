"""Sentence -> routine, through the real assistant. It is 2 PM on Wednesday, and the speaker is in the living room."""

import pytest

WHEN = {
    "in ten minutes": "At 2:10 PM today",
    "in an hour and a half": "At 3:30 PM today",
    "in two and a half hours": "At 4:30 PM today",
    "a quarter of an hour from now": "At 2:15 PM today",
    "at half past six tomorrow morning": "At 6:30 AM tomorrow",
    "at quarter to 7 tonight": "At 6:45 PM today",
    "at 10.15 p.m.": "At 10:15 PM today",
    "at 11 30": "At 11:30 PM today",
    "at 0700": "At 7 AM tomorrow",
    "at seven oh five a.m.": "At 7:05 AM tomorrow",
    "at midnight": "At midnight tonight",
    "tonight at one": "At 1 AM tomorrow",
    "next Friday at noon": "At noon on Friday",
    "on the 3rd of March at 9pm": "At 9 PM on Wednesday 3 March",
    "every night at eleven": "At 11 PM every day",
    "at six forty five every weekday morning": "At 6:45 AM on weekdays",
    "Mondays and Thursdays at 8pm": "At 8 PM on Mondays and Thursdays",
    "at 9 am Monday to Wednesday": "At 9 AM on Mondays, Tuesdays and Wednesdays",
    "on school nights at nine": "At 9 PM on school nights",
    "at 7am except at weekends": "At 7 AM on weekdays",
    "when it gets dark": "At sunset every day",
    "at dusk tonight": "At dusk today",
    "half an hour after the sun comes up": "30 minutes after sunrise every day",
    "whenever it's raining": "When it's raining",
    "once the snow stops": "When it's no longer snowing",
    "on foggy mornings": "When it's foggy between 5 AM and noon",
    "next time there's a thunderstorm": "Next time it's stormy",
    "if it drops below minus two outside": "When it's below minus 2 degrees outside",
    "when the hall gets warmer than 25": "When the hall is above 25 degrees",
    "should the hall drop below ten degrees": "When the hall is below 10 degrees",
    "when somebody walks into the hallway after 10": "When there's motion in the hall between 10 PM and 6 AM",
    "when there's movement at the front door and it's dark": "When there's motion in the garden after dark",
    "if nobody's been in the hall for ten minutes": "When there's no motion in the hall for 10 minutes",
    "when I hold the bottom button on the bedroom switch": "When button 4 on the bedroom dimmer is held",
    "when the kettle comes on": "When the kettle is on",
    "at 9pm on Mondays if the globe is still on": "At 9 PM on Mondays if the globe is on",
    "at 10pm if the sofa lamp is off": "At 10 PM today if the sofa lamp is off",
}

WHOLE = {
    "I want the porch light to come on at 7pm daily": ["At 7 PM every day, turn the porch light on"],
    "set up a routine that turns off the hall at sunrise": ["At sunrise every day, turn the hall off"],
    "turn the study on weekdays at 8:55": ["At 8:55 AM on weekdays, turn the study on"],
    "could the garden come on at 8 tonight?": ["At 8 PM today, turn the garden on"],
    "garden on from 6 to 11": ["At 6 PM every day, turn the garden on until 11 PM"],
    "dim the hall at sunset and turn it off at 11": ["At sunset every day, make the hall dimmer, then off at 11 PM"],
    "turn off the kitchen at 10pm and the hall at 11pm": [
        "At 10 PM today, turn the kitchen off",
        "At 11 PM today, turn the hall off",
    ],
    "kitchen on at 7am and 7pm on Sundays": [
        "At 7 AM on Sundays, turn the kitchen on",
        "At 7 PM on Sundays, turn the kitchen on",
    ],
    "we leave at 8 every morning, so turn the hall off then": ["At 8 AM every day, turn the hall off"],
    "wake me gently at 6:45 on weekdays": [
        "At 6:45 AM on weekdays, wake you with a sunrise in the bedroom, over 15 minutes"
    ],
    "wake me in the study at 7 over half an hour": [
        "At 7 AM tomorrow, wake you with a sunrise in the study, over 30 minutes"
    ],
    "when someone is in the hall at night, give them a dim light": [
        "When there's motion in the hall after dark, set the hall to 15 percent"
    ],
    "turn on the stairs light when someone walks by": ["When there's motion in the hall, turn the stairs light on"],
    "turn off the globe if it's been on for an hour": ["When the globe is on for 1 hour, turn the globe off"],
}

DECLINED = {
    "when I get home, turn on the hall": "can't tell when",
    "turn off the study once the film is over": "can't tell when",
    "flash the hall when the doorbell rings": "can't tell when",
    "turn off the hall at 25:00": 'follow "at 25:00"',
    "when I double tap the top button, turn off the hall": "can't count presses",
    "when I walk into the kitchen, turn on the lights": "kitchen has no motion sensor",
    "turn on the attic at 7pm": "attic",
    "book a taxi for 7 am": "can't help",
    "I'm going to bed at eleven": "can't help",
    "don't turn off the hall at 10": "leave it as it is",
}

NOT_ROUTINES = [
    "set it to 5",
    "kitchen at 50 percent",
    "put the lights at 30",
    "make the sofa lamp red at 20",
    "what's my schedule for today",
    "fade the bedroom out over ten minutes",
    "good night",
    "movie night",
    "sunset scene",
    "make it feel like a beach at sunset",
    "a rainy day feel",
    "friday night vibes",
    "make it midnight blue",
    "what time is sunset",
    "cozy for the evening",
    "make it cozy tonight",
    "delete my alarm",
    "if you could dim the lights that would be great",
    "turn off the kitchen when you get a chance",
    "I have a call in ten minutes, brighten the study",
    "I need to focus for two hours",
    "dim the lights while I watch a film",
]


@pytest.fixture
def made(home):
    """One home serves a whole table, which is much quicker than one for each row."""

    def descriptions_after(sentence):
        home.book.routines.clear()
        home.core.assistant.forget("voice")
        reply = home.say(sentence).reply
        return home.descriptions() or reply

    yield descriptions_after
    assert home.bridge.writes == []


@pytest.mark.parametrize("shape", ["{}, turn off the globe", "{} turn off the globe", "Turn off the globe {}."])
def test_a_trigger_is_read_wherever_it_stands(made, shape):
    assert {said: made(shape.format(said)) for said in WHEN} == {
        said: [f"{meant}, turn the globe off"] for said, meant in WHEN.items()
    }


def test_whole_sentences(made):
    assert {sentence: made(sentence) for sentence in WHOLE} == WHOLE


def test_what_cannot_be_followed_is_declined_with_the_reason(made):
    replies = {sentence: made(sentence) for sentence in DECLINED}
    assert {sentence: reply for sentence, reply in replies.items() if DECLINED[sentence] not in reply} == {}


def test_ordinary_requests_store_nothing(home):
    assert [text for text in NOT_ROUTINES if home.afresh(text).routine] == []


def test_a_mood_can_be_the_action(home):
    home.make("I want you to automatically make it feel like a cabin when it snows")
    assert [step.change.look is not None for step in home.book.get(home.book.list()[0].id).plan.steps] == [True]


def test_a_bare_number_after_at_can_be_a_level(home):
    assert home.say("set the kitchen at 10").outcome == "done"
    assert home.descriptions() == []
