"""An offline voice assistant for Philips Hue lights. These modules are internal."""

import os

# The runtimes read their settings as they load, so those are made here, before any module can import one.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# By default a waiting thread spins for so long that, beside one busy process, the language model is five times slower.
os.environ.setdefault("GOMP_SPINCOUNT", "250")
