"""What systemd knows: the service's state, and whether the clock is kept right."""

from __future__ import annotations

import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

from lamplighter.health.checks import Check, check_clock

HARDWARE_CLOCK = Path("/sys/class/rtc/rtc0")
WIDEST_ZONE_SECONDS = 15 * 3600  # a hardware clock may keep local time


@dataclass(frozen=True, slots=True)
class Service:
    of_user: bool
    state: str  # systemd's ActiveState
    enabled: bool
    status: str  # the last thing that the service said of itself
    restarts: int = 0

    @property
    def running(self) -> bool:
        return self.state == "active"

    def command(self, verb: str) -> str:
        return f"`{'systemctl --user' if self.of_user else 'sudo systemctl'} {verb} lamplighter`"


def find_service() -> Service | None:
    for scope in ("--system", "--user"):
        facts = _properties("systemctl", scope, "show", "lamplighter.service")
        if facts.get("LoadState", "not-found") != "not-found":
            enabled, restarts = facts.get("UnitFileState") == "enabled", int(facts.get("NRestarts", 0))
            return Service(scope == "--user", facts["ActiveState"], enabled, facts.get("StatusText", ""), restarts)
    return None


def check_service(service: Service | None) -> Check:
    if service is None:  # running it by hand is no fault
        return Check("service", True, "Not installed. `make install` makes it start at boot.")
    log = "`journalctl -t lamplighter` says why."
    if service.state == "activating" and not service.restarts:
        return Check("service", False, "It is still starting.", "Wait a minute, and run this again.")
    if not service.running:
        detail = "It keeps stopping." if service.state == "activating" else "It is not running."
        return Check("service", False, detail, f"{log} Mend that, then run {service.command('restart')}.")
    if not service.enabled:
        return Check("service", False, "It will not start at boot.", f"Run {service.command('enable')}.")
    restarts = f" Restarts: {service.restarts}; {log}" if service.restarts else ""
    return Check("service", True, f"Running. {service.status.rstrip('.') or 'Ready'}.{restarts}")


def check_timekeeping() -> Check:
    check = check_clock()
    adrift = _properties("timedatectl", "show").get("NTPSynchronized") == "no" and not has_kept_time(HARDWARE_CLOCK)
    if check.ok and adrift:
        detail = f"It reads {check.detail}, but nothing has set it since boot, so routines may run at the wrong time."
        return Check("clock", False, detail, "Run `sudo timedatectl set-ntp true`, and let it reach a time server.")
    return check


def has_kept_time(hardware_clock: Path) -> bool:
    """Every Pi 5 has one, but without its optional battery it starts again from 1970 after a power cut."""
    try:
        return abs(int((hardware_clock / "since_epoch").read_text()) - time.time()) < WIDEST_ZONE_SECONDS
    except (OSError, ValueError):
        return False


def _properties(*command: str) -> dict[str, str]:
    try:
        answer = subprocess.run(command, capture_output=True, text=True, timeout=10, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return {}
    return dict(line.split("=", 1) for line in answer.stdout.splitlines() if "=" in line)
