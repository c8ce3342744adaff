"""`python -m benchmarks.looks > docs/looks.svg`: asks for a dozen moods, and draws what the lamps then show."""

from __future__ import annotations

from html import escape
from textwrap import wrap

from benchmarks.understanding.ablations import interpreter_without
from benchmarks.understanding.rig import ORIGIN, open_rig
from lamplighter.home.colour import swatch
from lamplighter.home.devices import Device

WISHES = (
    "Make it cozy",
    "I'm about to do some embroidery",
    "I'm printing photos and need a safelight",
    "I feel a migraine coming on",
    "Make it look like a Smurf",
    "Give me Diwali colours",
    "Her birthstone is aquamarine, match it",
    "Something like cherry blossom",
    "A coral reef",
    "A coral reef in the middle of the night",
    "Half volcano and half glacier",
    "Just a hint of the northern lights",
)
LAMPS = {"Ceiling light": "ambiance", "Floor lamp": "colour", "Table lamp": "colour", "Shelf strip": "colour"}
# Where each lamp is in a picture, how far its light reaches, and its outline.
DRAWN = {
    "Ceiling light": (150, 8, 150, 100, "M128 0h44a22 12 0 0 1-44 0z"),
    "Floor lamp": (42, 62, 105, 115, "M32 48h20l7 26h-34z"),
    "Table lamp": (262, 100, 95, 90, "M254 90h16l6 20h-28z"),
    "Shelf strip": (150, 78, 100, 55, "M105 76h90v4h-90z"),
}
FURNITURE = "M41 74h2v86h-2zM95 160v-34h8v-16h94v16h8v34zM260 110h4v16h20v4h-4v30h-3v-30h-30v30h-3v-30h-4v-4h20z"
WIDTH, HEIGHT, CAPTION, GAP, COLUMNS = 300, 160, 62, 14, 3


def room(number: int, lamps: list[Device], wish: str, reply: str) -> str:
    glows, shapes = [], []
    for i, lamp in enumerate(lamps):
        (x, y, wide, high, outline), state = DRAWN[lamp.name], lamp.state
        tint, name = swatch(state.kelvin, state.xy), f"glow{number}-{i}"
        strength = ((state.level or 100) / 100) ** 0.5 * state.on  # the eye is not linear
        stops = (
            f'<stop offset="{at}" stop-color="{tint}" stop-opacity="{strength * share:.2f}"/>'
            for at, share in ((0, 0.95), (0.45, 0.45), (1, 0))
        )
        glows.append(
            f'<radialGradient id="{name}">{"".join(stops)}</radialGradient>'
            f'<ellipse cx="{x}" cy="{y}" rx="{wide}" ry="{high}" fill="url(#{name})" style="mix-blend-mode:screen"/>'
        )
        shapes.append(f'<path d="{outline}" fill="{tint}" opacity="{0.4 + 0.6 * strength if state.on else 0.08:.2f}"/>')
    said = (f'<text y="{HEIGHT + 34 + 14 * i}" fill="#aaa">{escape(s)}</text>' for i, s in enumerate(wrap(reply, 52)))
    left, top = GAP + number % COLUMNS * (WIDTH + GAP), GAP + number // COLUMNS * (HEIGHT + CAPTION + GAP)
    return (
        f'<g font-size="11" transform="translate({left} {top})"><svg width="{WIDTH}" height="{HEIGHT}">'
        f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#08080a"/>{"".join(glows)}'
        f'<path d="{FURNITURE}" fill="#000" opacity="0.75"/>{"".join(shapes)}</svg>'
        f'<text y="{HEIGHT + 18}" fill="#fff" font-size="13">“{escape(wish)}”</text>{"".join(said)}</g>'
    )


def main() -> None:
    rooms = []
    with open_rig({"here": "Lounge", "rooms": {"Lounge": LAMPS}}, interpreter_without(None)) as rig:
        for number, wish in enumerate(WISHES):
            rig.reset()
            reply = rig.core.assistant.ask(wish, origin=ORIGIN).reply
            rooms.append(room(number, list(rig.core.house.read().devices.values()), wish, reply))
    width, height = GAP + COLUMNS * (WIDTH + GAP), GAP + len(WISHES) // COLUMNS * (HEIGHT + CAPTION + GAP)
    print(f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="sans-serif">')
    print(f'<rect width="{width}" height="{height}" fill="#1b1b1f"/>', *rooms, "</svg>", sep="\n")


if __name__ == "__main__":
    main()
