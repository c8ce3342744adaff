"""Hearing and speaking. Nothing here knows about lights."""

import os

# Each library reads these as it loads. By default their idle threads spin, on the cores that the next model needs.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("GOMP_SPINCOUNT", "10000")
