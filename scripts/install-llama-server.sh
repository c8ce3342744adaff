#!/bin/sh
# Prints the path of the llama.cpp server that the tests ask for colours: the one on PATH, or else conda-forge's,
# which micromamba installs outside the checkout (about 1 GB). With neither it prints nothing, and that test is skipped.
set -eu

VERSION=9222
folder=${XDG_CACHE_HOME:-$HOME/.cache}/lamplighter/llama.cpp-$VERSION

command -v llama-server && exit
if [ ! -e "$folder/installed" ]; then
    if ! command -v micromamba >/dev/null; then
        echo "Install llama.cpp's llama-server, or micromamba, to test models.llm_url against a real server." >&2
        exit
    fi
    echo "Installing llama.cpp $VERSION in $folder" >&2
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --channel conda-forge "llama.cpp=$VERSION=cpu*" >&2
    touch "$folder/installed"
fi
echo "$folder/bin/llama-server"
