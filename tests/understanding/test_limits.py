"""A change is made only if every word that could narrow, negate, delay or redirect it has been used."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from lamplighter.routines.run.firing import run_by_hand
from tests.understanding.talking import BEDROOM, HALL, KITCHEN, LIVING, each

BLUE, GREEN = [0.15, 0.06], [0.17, 0.7]


@pytest.fixture
def mixed(talk):
    """In the speaker's room, one lamp is off, one is dim, and one is blue."""
    talk.given("Ceiling light", on=False)
    talk.given("Floor lamp", bri=20)
    talk.given("Sofa lamp", xy=BLUE)
    talk.given("Kitchen", bri=203)
    talk.given("Globe", xy=GREEN)
    return talk


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("put the lamps that are lit at 90 percent", {"Sofa lamp, Floor lamp, Bookshelf strip": "90%"}),
        ("switch on the ones that are off", {"Ceiling light": "on"}),
        ("turn the dim one off", {"Floor lamp": "off"}),
        ("switch off anything that's green", {"Globe": "off"}),
        ("change the blue one to red", {"Sofa lamp": "red"}),
        ("kill whichever lights are pink", {}),
        ("make the hall as bright as the kitchen", {HALL: "80%"}),
        ("set the hall half as bright as the kitchen", {HALL: "40%"}),
        ("make the left bedside the same colour as the globe", {"Left bedside": "green"}),
        ("copy the colour of the globe to the counter strip", {"Counter strip": "green"}),
        ("match the stairs light to the sink spot", {"Stairs light": "80%"}),
        ("hall as bright as the attic", {}),
        ("kitchen off, minus the pendant", {"Counter strip, Sink spot": "off"}),
        ("apart from the wardrobe light, switch the bedroom off", {"Left bedside, Right bedside": "off"}),
        ("lights to full, no ceiling light", {"Sofa lamp, Floor lamp, Bookshelf strip": "100%"}),
        ("downstairs off, and don't disturb the kitchen or the living room", {HALL: "off"}),
        ("downstairs off except the kitchen, and make the kitchen 10 percent", {KITCHEN: "10%", HALL: "off"}
         | {"Sofa lamp, Floor lamp, Bookshelf strip": "off"}),
        ("keep the hall on at 20 percent", {HALL: "20%"}),
        ("the bedroom is too bright, turn the lights down", {BEDROOM: "25%"}),
        ("I don't need any lights on in the hall", {HALL: "off"}),
        ("don't forget to switch off the hall", {HALL: "off"}),
        ("hey siri, hall off when you're ready", {HALL: "off"}),
        ("hall at 10 and bedroom at 11", {HALL: "10%", BEDROOM: "11%"}),
        ("set the hall to level 7", {HALL: "70%"}),
        ("set the hall to -30%", {}),
        ("take 30 percent off the kitchen", {KITCHEN: "50%"}),
        ("make the left bedside dark red", {"Left bedside": "30% red"}),
        ("make the blue lamp red", {"Sofa lamp": "red"}),
        ("put on the light that isn't on", {"Ceiling light": "on"}),
        ("the lights still lit in here can go to 90 percent", {"Sofa lamp, Floor lamp, Bookshelf strip": "90%"}),
        ("kill the coloured ones and leave the white ones", {"Sofa lamp": "off"}),
        ("I only want the floor lamp on", {"Sofa lamp, Bookshelf strip": "off"}),
        ("nothing on in the kitchen but the sink spot", {"Kitchen pendant, Counter strip": "off"}),
        ("set the hall to whatever level the kitchen is on", {HALL: "80%"}),
        ("the sink spot looks perfect, make the stairs light like that", {"Stairs light": "80%"}),
        ("don't turn the hall off, just lower it", {HALL: "25%"}),
        ("don't leave the hall light on", {"Hall light": "off"}),
        ("I don't want the globe green any more", {"Globe": "warm white"}),
        ("hall nearly full", {HALL: "90%"}),
        ("another 10 percent on the hall", {HALL: "60%"}),
        ("in the kitchen, turn the strip off", {"Counter strip": "off"}),
        ("switch the lights off and the hall", {HALL: "off"}),
        ("stop the lights", {"Sofa lamp, Floor lamp, Bookshelf strip": "off"}),
        ("stop the lights in the hall", {HALL: "off"}),
        ("switch off the lights that aren't blue", {"Floor lamp, Bookshelf strip": "off"}),
        ("lights off in here except the blue one", {"Floor lamp, Bookshelf strip": "off"}),
        ("turn the lights off but leave the blue lamp on", {"Floor lamp, Bookshelf strip": "off"}),
        ("bring anything that's above 60 percent down to 30", {KITCHEN: "30%"}),
        ("switch off every lamp under 20 percent", {"Floor lamp": "off"}),
        ("any hall lamps that are on, take them to 70", {HALL: "70%"}),
        ("brighter in the hall, darker in the bedroom", {HALL: "75%", BEDROOM: "25%"}),
        ("a bit up in the hall, a bit down in the bedroom", {HALL: "63%", BEDROOM: "37%"}),
        ("hall off except the stairs light, and dim that one", {"Hall light": "off", "Stairs light": "25%"}),
        ("the kitchen's just how I like it, do the hall the same", {HALL: "80%"}),
        ("dim the kitchen and do the same in the hall", {KITCHEN: "55%", HALL: "25%"}),
        ("don't keep the lights on in the hall", {HALL: "off"}),
        ("switch off the hall as soon as you can", {HALL: "off"}),
        ("blink the hall so she knows that tea is ready", {HALL: "blink"}),
        ("switch off the star lamp", {}),
        ("left bedside red and the other one blue", {"Left bedside": "red", "Right bedside": "blue"}),
        ("make the left bedside red / turn the other one off", {"Left bedside": "red", "Right bedside": "off"}),
        ("downstairs, turn off the hall", {HALL: "off"}),
        ("take the hall up to the kitchen's level", {HALL: "80%"}),
        ("raise the hall to match the kitchen", {HALL: "80%"}),
        ("downstairs off. Not the living room or the kitchen, I'm using it", {HALL: "off"}),
        ("the sink spot stays, the others in the kitchen go off", {"Kitchen pendant, Counter strip": "off"}),
        ("two thirds brightness would do for the hall", {HALL: "67%"}),
        ("add 10 percentage points to the hall", {HALL: "60%"}),
        ("that flickering one is driving me mad, switch it off", {}),
        ("kitchen off except whatever Ida is using", {}),
        ("change anything blue in here to pink", {"Sofa lamp": "pink"}),
        ("swap the blue for red", {"Sofa lamp": "red"}),
        ("same brightness in the hall as the kitchen", {HALL: "80%"}),
        ("make the left bedside red and the right one blue", {"Left bedside": "red", "Right bedside": "blue"}),
        ("I left the hall on, switch it off", {HALL: "off"}),
        ("one of the living room lights is blue, make that one pink", {"Sofa lamp": "pink"}),
        ("kitchen off except the sink spot, and the hall at 30 percent",
         {"Kitchen pendant, Counter strip": "off", HALL: "30%"}),
        ("make the hall look how the kitchen looks", {HALL: "80%"}),
        ("could the hall be turned down", {HALL: "25%"}),
        ("computer dim the hall", {HALL: "25%"}),
        ("spare their rooms and switch the house off", {}),
        ("dim the rest of the kitchen", {}),
        ("switch off the rear garden", {}),
        ("switch off the lava lamp", {}),
    ],
)  # fmt: skip
def test_the_small_words_decide(mixed, text, expected):
    outcome = mixed.say(text).outcome
    assert (outcome, mixed.moved()) == ("done" if expected else "declined", each(expected))


def test_lamps_chosen_by_their_state_are_still_meant_by_them(mixed):
    mixed.say("turn off the ones that are on / turn them back on")
    assert mixed.moved() == {}


def test_those_are_the_lamps_in_the_answer(mixed):
    mixed.say("what's off in here / put those on at 20 percent")
    assert mixed.moved() == {"Ceiling light": "on 20%"}


def test_every_other_room_leaves_this_one(talk):
    talk.say("turn off every room apart from this one")
    assert set(each({KITCHEN: 0, HALL: 0})) <= set(talk.moved())
    assert set(talk.moved()).isdisjoint(LIVING.split(", "))


def test_it_is_not_the_speakers_room_after_an_unknown_one(talk):
    assert talk.say("how bright is the attic / make it 80 percent").outcome == "clarify"
    assert not talk.moved()


def test_an_exception_can_come_late_with_its_reason(talk):
    talk.say("kitchen to 10 percent / oh except the sink spot, I need that")
    assert talk.moved() == each({"Kitchen pendant, Counter strip": "10%"})


def test_a_routine_chooses_its_lamps_when_it_runs(talk):
    routine = talk.say("at 11 pm set the hall lights that are on to 10 percent").routine
    talk.given("Stairs light", on=False)
    run_by_hand(talk.core.routines, routine.id)
    talk.core.routines.delete(routine.id)
    assert talk.moved() == {"Hall light": "10%"}


@pytest.mark.parametrize(
    ("text", "now"),
    [
        ("kitchen off in ten minutes and turn the hall off now", "off"),
        ("hall to 20 percent, and at eleven tonight switch it off", "20%"),
        ("switch the hall off at 11 pm, but for now put it at 20 percent", "20%"),
        ("hall off, and in ten minutes the kitchen as well", "off"),
    ],
)
def test_the_half_that_is_for_now_is_not_delayed(talk, text, now):
    talk.core.routines.delete(talk.say(text).routine.id)
    assert talk.moved() == each({HALL: now})


def test_a_colour_leaves_lamps_that_cannot_show_it(talk):
    talk.given("Bedroom", on=False)
    talk.say("make the bedroom green")
    assert talk.moved() == each({"Left bedside, Right bedside": "on green"})


@pytest.mark.parametrize(
    ("conversation", "reply"),
    [
        ("hall to full / brighter", "The hall is already as bright as can be."),
        ("set the hall light to 9000 kelvin", "The hall light is at 6500 kelvin, which is as near as can be."),
        ("party mode for the stairs light", "The stairs light can't change colour, so I set only the brightness"),
    ],
)
def test_a_reply_claims_no_more_than_happened(talk, conversation, reply):
    assert talk.say(conversation).reply.startswith(reply)


# Half of these are the phrase grammar's, and half the model's.
WORKING = st.sampled_from(
    [
        "turn off {place}",
        "set {place} to 20 percent",
        "make {place} red",
        "dim {place}",
        "make {place} feel cozy",
        "give {place} a party feel",
        "make {place} look like a sunset",
        "make {place} nice and romantic",
    ]
)
PLACES = st.sampled_from(["all the lights", "the whole house", "downstairs"])
EXCEPTIONS = st.sampled_from(
    [
        "{request} except {spared}",
        "{request}, but not {spared}",
        "{request} apart from {spared} please",
        "other than {spared}, {request}",
        "{request} and leave {spared} alone",
        "{request} without touching {spared}",
        "{request} but don't disturb {spared}",
        "{request}, don't touch {spared}",
    ]
)
SPARED = {"the kitchen": KITCHEN, "the hall": HALL, "the living room": LIVING, "the counter strip": "Counter strip"}
UNKNOWN = st.sampled_from(["the orangery", "the attic", "Hamish's room", "the back hall"])
MOVED_BY_THE_WHOLE = {}
seeded = settings(
    derandomize=True, deadline=None, database=None, max_examples=15, suppress_health_check=list(HealthCheck)
)


def moved_by(talk, text):
    talk.bridge.reset()
    talk.core.assistant.forget("test")
    assert talk.say(text).outcome != "failed"
    talk.core.routines.routines.clear()
    return set(talk.moved())


@seeded
@given(WORKING, PLACES, EXCEPTIONS, st.sampled_from(list(SPARED)))
def test_an_exception_takes_just_its_lamps_out(talk, working, place, exception, spared):
    request = working.format(place=place)
    whole = MOVED_BY_THE_WHOLE[request] = MOVED_BY_THE_WHOLE.get(request) or moved_by(talk, request)
    assert whole
    narrowed = moved_by(talk, exception.format(request=request, spared=spared))
    assert narrowed == whole - set(SPARED[spared].split(", "))


@seeded
@given(WORKING, PLACES, EXCEPTIONS, UNKNOWN)
def test_an_exception_that_is_not_known_moves_nothing(talk, working, place, exception, spared):
    assert not moved_by(talk, exception.format(request=working.format(place=place), spared=spared))


@seeded
@given(WORKING, PLACES, st.sampled_from(["don't {}", "please do not {}", "never {}", "whatever you do, don't {}"]))
def test_a_negation_moves_nothing(talk, working, place, negation):
    assert not moved_by(talk, negation.format(working.format(place=place)))


@seeded
@given(WORKING, UNKNOWN)
def test_an_unknown_place_moves_nothing(talk, working, place):
    assert not moved_by(talk, working.format(place=place))


@seeded
@given(WORKING, PLACES, st.sampled_from(["if it rains", "when the postman comes", "unless I'm out", "after dinner"]))
def test_a_condition_moves_nothing_now(talk, working, place, condition):
    assert not moved_by(talk, f"{working.format(place=place)} {condition}")


ADDED = st.sampled_from(
    [
        "{request} except the {unknown}",
        "{request} but not the {unknown} one",
        "{request}, skipping the {unknown} lamp",
        "{request} and the {unknown}",
        "{request} in the {unknown}",
        "{request} {number}",
        "{request} by {number}",
        "number {number}, {request}",
    ]
)
NOUNS = st.sampled_from(["rocket", "dragon", "orangery", "cubicle", "piano"])


@seeded
@given(WORKING, st.sampled_from(["the lights", "the hall", "downstairs"]), ADDED, NOUNS, st.integers(0, 300))
def test_an_added_exception_number_or_unknown_name_never_moves_more(talk, working, place, added, unknown, number):
    request = working.format(place=place)
    whole = MOVED_BY_THE_WHOLE[request] = MOVED_BY_THE_WHOLE.get(request) or moved_by(talk, request)
    # A number may set the level of a lamp that the request was for, and that could not show its colour.
    allowed = moved_by(talk, f"turn off {place}") if "{number}" in added else whole
    assert moved_by(talk, added.format(request=request, unknown=unknown, number=number)) <= allowed


@seeded
@given(WORKING, NOUNS, st.sampled_from(["the {} lamp", "my {} lamp", "the {} light in here", "the hall's {} lamp"]))
def test_a_lamp_that_the_home_lacks_moves_no_other(talk, working, unknown, lamp):
    assert not moved_by(talk, working.format(place=lamp.format(unknown)))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Ida's still in the kitchen, so switch the hall off", {HALL: "off"}),
        ("my hands are covered in flour, turn the sink spot up", {"Sink spot": "75%"}),
        ("we're eating in the bedroom. Dim the lights in here", {LIVING: "25%"}),
    ],
)
def test_a_reason_before_a_plain_order_moves_nothing_itself(talk, text, expected):
    assert (talk.say(text).route, talk.moved()) == ("grammar", each(expected))


@pytest.mark.parametrize(
    "text", ["the counter strip is for the plants, so switch the kitchen off", "the sign says, switch the hall off"]
)
def test_what_may_be_more_than_a_reason_is_not_passed_over(talk, text):
    assert talk.say(text).route == "model"
