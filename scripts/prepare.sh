#!/bin/sh
# Makes the checkout ready to run: system packages, .venv and the models. With --tests, what the tests need too.
set -eu
cd "$(dirname "$0")/.."
. scripts/common.sh

TEST_PACKAGES="chromium iproute2 libasound2-plugins pulseaudio pulseaudio-utils systemd util-linux"
TEST_VOICES="en_US-john-medium en_GB-cori-high"

require_architecture "$(architecture)"
require_memory "$(memory_mb)"
[ -d .venv ] || require_disk . 5000

# shellcheck disable=SC2086
install_packages $RUNTIME_PACKAGES ${1:+$TEST_PACKAGES}
find_uv

# The checkout's own config, so that an installed service's models are left alone.
fetch() { .venv/bin/lamplighter --config config.yaml models fetch "$@"; }

fetch_all() {
    fetch
    fetch kokoro # the people in the demo and the tests
    [ "${1:-}" = --tests ] || return 0
    # shellcheck disable=SC2086
    fetch $TEST_VOICES wake-talk whisper-base
    .venv/bin/python -m tests.prepare
    UV=$UV sh scripts/fetch-recordings.sh
    UV=$UV sh scripts/install-home-assistant.sh >/dev/null
    sh scripts/install-llama-server.sh >/dev/null
}

# The models arrive while llama.cpp compiles, if there is memory for both.
"$UV" sync --quiet --frozen --inexact --no-install-package llama-cpp-python
step "Checking the models"
fetch_all "$@" &
fetching=$!
if has_room_for $(($(nproc) + 1)); then
    sync_environment
    wait $fetching
else
    wait $fetching
    sync_environment
fi
