"""How well people's recorded speech is heard, and whether the measure of doubt holds on it."""
