"""One grammar of time, for every skill. It reads some words whole, or not at all."""
