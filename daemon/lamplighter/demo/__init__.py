"""The demo: a simulated home, drawn in the terminal, and sample requests to play to it."""
