# What the other scripts share. Source it from the root of the checkout.
# shellcheck shell=sh disable=SC2034

CODE=/opt/lamplighter
COMMAND=/usr/local/bin/lamplighter
CONFIG=/etc/lamplighter/config.yaml
STATE=/var/lib/lamplighter
SYSTEM_UNIT=/etc/systemd/system/lamplighter.service
USER_UNIT=/etc/systemd/user/lamplighter.service

RUNTIME_PACKAGES="build-essential ca-certificates cmake libportaudio2 python3 python3-dev python3-venv tzdata"
MIN_MEMORY_MB=1700 # what a 2 GB board reports
JOB_MB=850         # room for one compiler, or for the conversion of one model

step() { printf '==> %s\n' "$*"; }

fail() {
    printf 'lamplighter: %s\n' "$*" >&2
    exit 1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    else
        command -v sudo >/dev/null || fail "This needs root, and sudo is missing. Run it as root."
        sudo "$@"
    fi
}

# as_user NAME COMMAND...: within reach of that user's sound server and service manager.
as_user() {
    user=$1
    shift
    set -- env "XDG_RUNTIME_DIR=/run/user/$(id -u "$user")" "$@"
    if [ "$user" = "$(id -un)" ]; then "$@"; else as_root runuser -u "$user" -- "$@"; fi
}

memory_mb() { awk '/^MemTotal:/ { print int($2 / 1024) }' /proc/meminfo; }

available_mb() { awk '/^MemAvailable:/ { print int($2 / 1024) }' /proc/meminfo; }

# has_room_for JOBS: beside whatever is running now.
has_room_for() { [ "$(available_mb)" -ge $(($1 * JOB_MB)) ]; }

compilers() {
    jobs=$(nproc)
    while [ "$jobs" -gt 1 ] && ! has_room_for "$jobs"; do jobs=$((jobs - 1)); done
    echo "$jobs"
}

# The 32-bit Raspberry Pi OS runs a 64-bit kernel, so `uname` would pass it.
architecture() { dpkg --print-architecture 2>/dev/null || uname -m; }

require_architecture() {
    case $1 in
    amd64 | arm64 | x86_64 | aarch64) ;;
    *) fail "This system is $1, and the speech models need x86-64 or 64-bit Arm. Use the 64-bit Raspberry Pi OS." ;;
    esac
}

require_memory() {
    [ "$1" -ge $MIN_MEMORY_MB ] || fail "This machine has $1 MB of memory, and the models need 2 GB."
}

# require_disk FOLDER MB
require_disk() {
    free=$(df -Pm "$1" | awk 'NR == 2 { print $4 }')
    [ "$free" -ge "$2" ] || fail "$1 has $free MB free, and this needs $2 MB. Free some space."
}

install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian, so see to these packages yourself: $*" >&2
        return
    fi
    missing=
    for package; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    step "Installing$missing"
    as_root apt-get update -q
    # shellcheck disable=SC2086
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -o DPkg::Lock::Timeout=300 install -qy \
        --no-install-recommends --no-remove $missing || # the tests' PulseAudio would displace a desktop's PipeWire
        fail "apt could not install these, or not without removing others:$missing"
}

# Sets UV.
find_uv() {
    UV=$(command -v uv) && return
    UV=$PWD/.tools/bin/uv
    [ -x "$UV" ] && return
    step "Installing uv in .tools"
    python3 -m venv .tools
    .tools/bin/pip install --quiet uv
}

# Installs what uv.lock pins. llama.cpp is built for this machine's own vector instructions, once: uv keeps the result.
sync_environment() {
    step "Installing the Python packages (the first time, building llama.cpp takes a few minutes)"
    # Not in /tmp, which is memory on Trixie.
    TMPDIR=${TMPDIR:-/var/tmp} CMAKE_BUILD_PARALLEL_LEVEL=$(compilers) \
        CMAKE_ARGS="${CMAKE_ARGS:--DGGML_NATIVE=ON -DLLAVA_BUILD=OFF}" \
        SKBUILD_CMAKE_DEFINE="CMAKE_PROJECT_llama.cpp_INCLUDE=$PWD/scripts/llama.cmake" "$UV" sync --frozen "$@"
}

has_systemd() { [ -d /run/systemd/system ]; }

# The account that an installed service runs as.
installed_account() { stat -c %U $STATE 2>/dev/null; }

installed_unit() {
    if [ -e $USER_UNIT ]; then echo user; elif [ -e $SYSTEM_UNIT ]; then echo system; fi
}

# control system|user ARGUMENTS...: systemctl, for that kind of unit.
control() {
    if [ "$1" = user ]; then
        shift
        as_user "$(installed_account)" systemctl --user "$@"
    else
        shift
        as_root systemctl "$@"
    fi
}

remove_unit() {
    kind=$(installed_unit)
    [ -n "$kind" ] || return 0
    control "$kind" disable --quiet --now lamplighter || true
    as_root rm -rf $USER_UNIT $SYSTEM_UNIT $SYSTEM_UNIT.d/account.conf
    as_root rmdir $SYSTEM_UNIT.d 2>/dev/null || true # the owner's own overrides stay
    control "$kind" daemon-reload || true
}
