import os
import subprocess
import sys
from datetime import datetime, timedelta

import pytest

from lamplighter.skills.zones import place_name, zones_in


@pytest.mark.parametrize(
    ("name", "said", "hours"),
    [
        ("tokyo", "Tokyo", 9),
        ("japan", "Japan", 9),
        ("australia", "Sydney, Australia", 11),
        ("canada", "Toronto, Canada", -5),
        ("brazil", "Brasilia, Brazil", -3),
        ("kingston", "Kingston, Jamaica", -5),
        ("birmingham", "Birmingham, England", 0),
        ("birmingham usa", "Birmingham, USA", -6),
        ("perth australia", "Perth, Australia", 8),
        ("cook islands", "Cook Islands", -10),
        ("u t c", "UTC", 0),
    ],
)
def test_a_name_that_fits_several_zones_says_which_it_took(name, said, hours):
    ((found, zone),) = zones_in(name.split()).items()
    assert (place_name(found), zone.utcoffset(datetime(2027, 1, 13))) == (said, timedelta(hours=hours))


def test_no_place_depends_on_the_zone_files_of_the_system():
    asking = "from lamplighter.skills.zones import zones_in; print(*zones_in('new york or dallas'.split()), sep='/')"
    found = subprocess.check_output([sys.executable, "-c", asking], env=os.environ | {"PYTHONTZPATH": ""}, text=True)
    assert found == "new york/dallas\n"
