"""Where two hubs disagree about one home."""

from lamplighter.home.devices import Abilities, Device, Group, Home, Kind, State
from lamplighter.home.merging import merged


def lamp(device_id, name, address=None):
    return Device(device_id, name, Kind.LAMP, Abilities(), State(), hardware_id=address)


def home(devices, groups=()):
    return Home({device.id: device for device in devices}, {group.id: group for group in groups})


HUE = home(
    [lamp("hue:1", "Sofa", "a"), lamp("hue:2", "Pendant", "b"), lamp("hue:3", "Up", "c"), lamp("hue:4", "Down", "c")],
    [Group("hue:lounge", "Lounge", ("hue:1",)), Group("hue:kitchen", "Kitchen", ("hue:2",))],
)


def test_a_twin_lends_its_name():
    joined = merged([HUE, home([lamp("ha:couch", "Couch", "a"), lamp("ha:pendant", "pendant", "b")])])
    assert list(joined.devices) == list(HUE.devices)
    assert (joined.devices["hue:1"].aliases, joined.devices["hue:2"].aliases) == (("Couch",), ())


def test_a_channel_of_a_fixture_lends_its_name_to_no_other():
    joined = merged([HUE, home([lamp("ha:ceiling", "Ceiling", "c")])])
    assert joined.devices == HUE.devices


def test_a_lamp_stays_in_the_room_that_its_own_hub_gives():
    other = home(
        [lamp("ha:sofa", "Sofa", "a"), lamp("ha:hob", "Hob")], [Group("ha:k", "kitchen", ("ha:sofa", "ha:hob"))]
    )
    assert merged([HUE, other]).groups["hue:kitchen"].device_ids == ("hue:2", "ha:hob")


def test_a_renamed_room_is_one_room():
    other = home([lamp("ha:sofa", "Sofa", "a"), lamp("ha:tv", "Glow")], [Group("ha:l", "Snug", ("ha:sofa", "ha:tv"))])
    joined = merged([HUE, other])
    assert list(joined.groups) == list(HUE.groups)
    assert joined.group_named("snug").device_ids == ("hue:1", "ha:tv")


def test_a_floor_has_the_lamps_of_its_rooms_and_an_empty_area_is_left_out():
    areas = [Group("ha:k", "Kitchen", ()), Group("ha:b", "Bedroom", ())]
    joined = merged([HUE, home([], [Group("ha:f", "Ground floor", ("ha:k", "ha:b"), is_zone=True), *areas])])
    assert joined.groups["ha:f"].device_ids == ("hue:2",)
    assert joined.group_named("Bedroom") is None
