"""Makes and manages routines by conversation."""
