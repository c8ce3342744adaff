"""Things that keep happening: read from a sentence, stored, and fired by the scheduler."""
