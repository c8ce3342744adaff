"""Each module carries out some kinds of typed request. CONTRIBUTING.md shows how to add one."""
