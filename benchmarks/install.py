"""The memory that installing takes, on a machine made to look like a 2 GB Pi: `python -m benchmarks.install FOLDER`.

It runs the installer's two heavy steps from nothing, inside FOLDER, and touches no system path. Memory is what
cannot be paged out (anonymous and shared), summed over the step's processes 20 times a second.
A step that passes the cap is killed.
"""

from __future__ import annotations

import os
import re
import signal
import subprocess
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

ROOT = Path(__file__).parents[1]
STEPS = {
    "packages": "find_uv; sync_environment --python /usr/bin/python3 --no-dev --no-editable --link-mode copy"
    " --compile-bytecode",
    "models": '"$UV_PROJECT_ENVIRONMENT/bin/lamplighter" --config config.yaml models fetch',
}


def processes_in(session: int) -> list[int]:
    """Not a process group, since Ninja gives each compiler its own."""
    found = []
    for entry in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            found += [int(entry.name)] if os.getsid(int(entry.name)) == session else []
    return found


def megabytes_of(pid: int) -> tuple[float, str]:
    """With its name."""
    with suppress(OSError):
        status = Path(f"/proc/{pid}/status").read_text()
        return sum(map(int, re.findall(r"Rss(?:Anon|Shmem):\s+(\d+)", status))) / 1024, status.split()[1]
    return 0, ""


def measure(step: str, folder: Path, cap: int) -> None:
    places = {"UV_PROJECT_ENVIRONMENT": "release", "UV_CACHE_DIR": "uv", "XDG_DATA_HOME": "data", "HF_HOME": "hub"}
    environment = os.environ | {name: str(folder.absolute() / place) for name, place in places.items()}
    script = f". scripts/common.sh; available_mb() {{ echo {cap}; }}; {STEPS[step]}"
    began, peak, largest = time.monotonic(), 0.0, (0.0, "")
    with subprocess.Popen(["sh", "-euc", script], cwd=ROOT, env=environment, start_new_session=True) as process:
        try:
            while process.poll() is None and peak <= cap:
                sizes = list(map(megabytes_of, processes_in(process.pid)))
                peak, largest = max(peak, sum(size for size, _ in sizes)), max([largest, *sizes])
                time.sleep(0.05)
        finally:
            for pid in processes_in(process.pid):
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
            minutes = (time.monotonic() - began) / 60
            print(f"{step}: {peak:.0f} MB at most, {largest[0]:.0f} MB in one {largest[1]}, {minutes:.1f} minutes")
    if process.returncode:
        raise SystemExit(f"It passed {cap} MB." if peak > cap else "It failed.")


def main(
    folder: Path,
    step: Annotated[list[str] | None, typer.Option(help=f"Only these, of: {', '.join(STEPS)}.")] = None,
    cap: Annotated[int, typer.Option(help="MB. What a 2 GB Pi should have free beside its system.")] = 1500,
) -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that a step is never left running
    for name in step or STEPS:
        measure(name, folder, cap)


if __name__ == "__main__":
    typer.run(main)
