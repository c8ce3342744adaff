"""Measurements of the whole product. Each module runs with `python -m benchmarks.NAME`."""
