"""Which rooms and devices the words name."""
