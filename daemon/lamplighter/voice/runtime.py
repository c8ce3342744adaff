"""What the speech models share: how many threads they get, and how a damaged file is reported."""

from __future__ import annotations

import ctypes
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import onnxruntime

from lamplighter.config import Models
from lamplighter.errors import LamplighterError
from lamplighter_models.catalog import locate, verify


def thread_count(models: Models) -> int:
    return models.threads or min(4, len(os.sched_getaffinity(0)))


def onnx_session(model: Path | bytes, threads: int) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.inter_op_num_threads = 1
    options.log_severity_level = 4
    options.enable_cpu_mem_arena = False  # it would keep the memory of the longest reply for good
    # Spinning threads would take the cores from whichever model runs next.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


@contextmanager
def loading(name: str, folder: Path) -> Iterator[Path]:
    verify(name, folder)  # a flipped bit can crash a runtime, or leave it running and deaf
    try:
        yield locate(name, folder)
    except Exception as error:  # each runtime has its own kinds, with no common base
        cause = str(error).strip().partition("\n")[0][:120]
        raise LamplighterError(
            f"The model {name} cannot be loaded ({cause}). Run `lamplighter models fetch {name}`."
        ) from error
    release_memory()


def release_memory() -> None:
    """Loading or running a model takes scratch memory, which glibc keeps unless it is asked."""
    ctypes.CDLL(None).malloc_trim(0)
