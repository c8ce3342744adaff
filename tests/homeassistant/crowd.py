"""Fills a home with template entities, for measuring at scale."""

from itertools import cycle, islice, product

WINGS = ("north", "south", "east", "west", "guest")
ROOMS = ("attic", "cellar", "gym", "library", "nursery", "pantry", "workshop", "studio", "sauna", "cinema")
NOTHING = [{"delay": 0}]
THINGS = [
    ("light", "spot", {"turn_on": NOTHING, "turn_off": NOTHING, "set_level": NOTHING}),
    ("switch", "outlet", {"turn_on": NOTHING, "turn_off": NOTHING}),
    ("cover", "shade", {"open_cover": NOTHING, "close_cover": NOTHING}),
    ("sensor", "probe", {"state": "20", "unit_of_measurement": "°C", "device_class": "temperature"}),
]


def crowded(home, count):
    areas = [f"{wing} {room}" for wing, room in product(WINGS, ROOMS)][:count]
    for number, ((domain, noun, settings), area) in enumerate(islice(cycle(product(THINGS, areas)), count)):
        name = f"{area} {noun} {number // (len(THINGS) * len(areas)) + 1}"
        entity_id = f"{domain}.{name.replace(' ', '_')}"
        home["configuration"].setdefault("template", []).append(
            {domain: [{"name": name, "unique_id": name, **settings}]}
        )
        home["areas"].setdefault(area.replace(" ", "_"), []).append(entity_id)
        home["exposed"].append(entity_id)
    home["new_areas"] += areas
    return home
