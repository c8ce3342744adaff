"""Which models lamplighter uses, and how the publishers' weights become files that it can load."""
