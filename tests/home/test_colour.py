import pytest

from lamplighter.home import colour
from lamplighter.home.devices import State

NARROW = ((0.675, 0.322), (0.409, 0.518), (0.167, 0.04))
WIDE = ((0.6915, 0.3083), (0.17, 0.7), (0.1532, 0.0475))
FAMILIES = {
    "red": ["red", "crimson"],
    "orange": ["orange", "amber"],
    "yellow": ["yellow", "gold"],
    "green": ["green", "lime", "emerald", "forest green"],
    "cyan": ["cyan", "teal", "turquoise"],
    "blue": ["blue", "navy", "sky", "royal blue"],
    "purple": ["purple", "violet", "lavender"],
    "pink": ["pink", "magenta", "rose", "hot pink"],
    "warm white": ["warm", "candle"],
    "neutral white": ["white", "neutral"],
    "cool white": ["cool", "daylight", "black"],
}


@pytest.mark.parametrize(("family", "name"), [(family, name) for family in FAMILIES for name in FAMILIES[family]])
def test_a_colour_set_by_name_is_read_back_in_its_family(family, name):
    tint = colour.named(name)
    assert colour.colour_name(State(kelvin=tint.kelvin, xy=tint.xy and colour.within(WIDE, tint.xy))) == family


@pytest.mark.parametrize(
    ("kelvin", "xy"), [(2000, (0.5267, 0.4133)), (2856, (0.4476, 0.4074)), (6500, (0.3135, 0.3237))]
)
def test_whites_lie_on_the_black_body_curve(kelvin, xy):
    assert colour.kelvin_to_xy(kelvin) == pytest.approx(xy, abs=0.001)
    assert colour.shown_kelvin(State(xy=xy)) == pytest.approx(kelvin, rel=0.015)


@pytest.mark.parametrize(
    ("wanted", "shown"),
    [
        ((0.4, 0.3), (0.4, 0.3)),
        ((0.17, 0.7), (0.409, 0.518)),
        ((1, 0.2), (0.675, 0.322)),
        ((0.6, 0.5), (0.5409, 0.4208)),
    ],
)
@pytest.mark.parametrize("gamut", [NARROW, NARROW[::-1]])
def test_the_nearest_colour_within_a_gamut(gamut, wanted, shown):
    assert colour.within(gamut, wanted) == pytest.approx(shown, abs=0.001)
    assert colour.within(gamut, colour.within(gamut, wanted)) == colour.within(gamut, wanted)


@pytest.mark.parametrize("hue", [0.01, 0.2, 0.5, 0.9])
@pytest.mark.parametrize("saturation", [0.1, 0.7, 1])
def test_hue_and_saturation_round_trip(hue, saturation):
    assert colour.hue_of(colour.from_hue(hue, saturation)) == pytest.approx((hue, saturation), abs=1e-5)


def test_shades_keep_the_hue():
    sky = colour.named("sky")
    pale, plain, deep = (colour.hue_of(c.xy) for c in (colour.shaded(sky, "pale"), sky, colour.shaded(sky, "deep")))
    assert pale[1] < plain[1] < deep[1]
    assert pale[0] == pytest.approx(deep[0], abs=0.01)


def test_swatches():
    assert colour.swatch(None, colour.from_hue(0.5, 1)) == "#00ffff"
    assert colour.swatch(None, None) == colour.swatch(2700, None) != colour.swatch(6500, None)


@pytest.mark.parametrize("gamut", [NARROW, WIDE])
def test_the_deepest_blue_of_a_lamp_is_called_blue(gamut):
    assert colour.colour_name(State(xy=gamut[2])) == "blue"
