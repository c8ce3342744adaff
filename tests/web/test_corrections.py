"""Teaching phrases and names from the history, and saving a look again."""


def moved_by(client, bridge, words, room):
    before = bridge.states()
    client.ask(words, room=room)
    return bridge.changed_since(before)


def test_a_long_request_is_corrected_in_its_own_room(client, bridge):
    words = "we are all finished with our homework for the day so pack up"
    client.tap("phrases", words=words, meaning="turn off the lights", room="Study")
    assert moved_by(client, bridge, words, "Hall") == set(bridge.lamps_in("Study"))


def test_words_that_point_are_never_tied_to_a_place(client, core, bridge):
    for words in ("turn it off", "make them a bit brighter", "zap that"):
        assert "different each time" in client.tap("phrases", words=words, meaning="turn off the hall")["reply"]
    assert core.routines.list() == []
    client.tap("phrases", words="zap that", meaning="turn it off", room="Hall")
    client.ask("globe green", room="Hall")
    assert moved_by(client, bridge, "zap that", "Hall") == {"Globe"}
    client.tap("phrases", words="enough in here", meaning="lights off", room="Hall")
    assert moved_by(client, bridge, "enough in here", "Kitchen") == set(bridge.lamps_in("Kitchen"))
    assert client.tap("phrases", words="it's homework time", meaning="study on")["outcome"] == "routine"


def test_a_meaning_that_cannot_be_carried_out_is_refused(client, core, bridge):
    for words, meaning in [
        ("hocus pocus", "turn off the attic"),
        ("hocus pocus", "make the stairs light green"),
        ("hocus pocus", "turn off the hall and the attic"),
        ("hocus pocus", "turn off the attic at 5 pm"),
        ("hocus pocus", "make the stairs light green at 5 pm"),
        ("hocus pocus", "turn off the attic and set a 5 minute timer"),
        ("hocus pocus", "the kitchen"),
        ("hocus pocus", "Hocus pocus"),
        ("stop", "hall off"),
        ("undo that", "hall off"),
        ("?", "hall off"),
    ]:
        assert client.tap("phrases", words=words, meaning=meaning)["outcome"] == "declined", (words, meaning)
    assert (core.routines.list(), bridge.writes, client.undoes()) == ([], [], None)


def test_a_meaning_that_lacks_a_detail_asks_for_it_each_time(client):
    client.tap("phrases", words="said a time", meaning="set a timer")
    assert [client.ask(words)["outcome"] for words in ("said a time", "four minutes")] == ["clarify", "routine"]


def test_a_plug_can_be_called_fan(client, core, bridge):
    [plug] = (device.id for device in core.house.read().devices.values() if device.name == "Fairy lights")
    assert client.tap("names", words="plug", meaning=plug)["outcome"] == "declined"
    assert client.tap("names", words="fan", meaning=plug)["outcome"] == "answered"
    assert moved_by(client, bridge, "turn on the fan", "Hall") == {"Fairy lights"}


def test_routines_follow_a_look_that_is_saved_again(client, core):
    def colours():
        [routine] = core.routines.routines.all().values()
        return routine.plan.steps[0].change.settings

    for words in ("make the kitchen green", "save this as pondlife", "pondlife every day at 9 pm", "kitchen blue"):
        client.ask(words)
    green = colours()
    assert "routine has the new colours" in client.ask("save this as pondlife")["reply"]
    assert green != colours() == core.lessons.plans()["pondlife"].steps[0].change.settings
    client.ask("undo")
    assert colours() == green
    client.ask("study red")
    assert "keeps the old colours" in client.ask("save this as pondlife")["reply"]
    assert colours() == green
