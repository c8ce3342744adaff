#!/bin/sh
# Installs the Home Assistant that the tests drive, outside the checkout, so that every clone shares it.
# Needs uv and a C++ compiler, and about 1 GB. Prints the path of `hass`.
set -eu

VERSION=2026.12.2
PYTHON=3.14
UV=${UV:-uv}
folder=${XDG_CACHE_HOME:-$HOME/.cache}/lamplighter/home-assistant-$VERSION

find_python() {
    "$UV" python find --no-project --quiet ">=$PYTHON.2,<3.15" 2>/dev/null && return
    if UV_HTTP_RETRIES=0 "$UV" python install --no-bin --quiet "$PYTHON" >&2; then
        "$UV" python find --no-project --quiet ">=$PYTHON.2,<3.15"
    elif command -v micromamba >/dev/null; then
        echo "Taking Python $PYTHON from conda-forge instead." >&2
        rm -rf "$folder/python"
        micromamba create --yes --quiet --prefix "$folder/python" --channel conda-forge "python=$PYTHON" >&2
        echo "$folder/python/bin/python"
    else
        echo "Home Assistant needs Python $PYTHON.2 or later, and uv could not fetch it. Install it, or micromamba." >&2
        return 1
    fi
}

if [ ! -e "$folder/installed" ] || [ ! -x "$folder/venv/bin/python" ]; then
    echo "Installing Home Assistant $VERSION in $folder" >&2
    mkdir -p "$folder"
    cd "$folder" # away from the project's own uv settings
    python=$(find_python)
    "$UV" venv --quiet --clear --no-project --python "$python" venv
    "$UV" pip install --quiet --python venv "homeassistant==$VERSION"
    # What its default integrations, `wyoming` and `hue` would otherwise fetch at run time. Its own constraints pin those with no version here.
    "$UV" pip install --quiet --python venv \
        --constraints "venv/lib/python$PYTHON/site-packages/homeassistant/package_constraints.txt" \
        home-assistant-frontend home-assistant-intents hassil gazetteer-matcher ha-ffmpeg mutagen pymicro-vad pyspeex-noise \
        PyTurboJPEG==1.8.3 infrared-protocols==10.9.0 rf-protocols==4.3.0 aiohasupervisor==0.11.0 wyoming==1.11.0 aiohue==4.9.3
    touch installed
fi
echo "$folder/venv/bin/hass"
