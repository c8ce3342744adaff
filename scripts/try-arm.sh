#!/bin/sh
# Runs a spoken command and a mood through the real models on an emulated Cortex-A72, the Pi 4's core.
# It needs x86-64 Debian, and `make test` to have been run. What it builds is kept outside the checkout.
set -eu
cd "$(dirname "$0")/.."
. scripts/common.sh

folder=${XDG_CACHE_HOME:-$HOME/.cache}/lamplighter/arm
install_packages g++-aarch64-linux-gnu mmdebstrap qemu-user
find_uv
mkdir -p "$folder"

# The 64-bit Raspberry Pi OS takes these packages from Debian's own arm64 lists.
for release in bookworm trixie; do
    step "Checking that $release has the installer's packages for arm64"
    mmdebstrap --quiet --simulate --architectures=arm64 --variant=extract --include="$RUNTIME_PACKAGES" $release /dev/null
done

if [ ! -d "$folder/system" ]; then
    step "Fetching Debian's Python for arm64"
    mmdebstrap --quiet --architectures=arm64 --variant=extract --include=python3,libgomp1,libportaudio2,libstdc++6 \
        bookworm "$folder/system.partial"
    mv "$folder/system.partial" "$folder/system"
fi

# qemu would show the runtimes this machine's own processor, and ONNX Runtime crashes on that.
mkdir -p "$folder/system/proc"
for core in $(seq 0 $(($(nproc --all) - 1))); do
    printf 'processor\t: %s\nFeatures\t: fp asimd evtstrm crc32 cpuid\nCPU implementer\t: 0x41\n' "$core"
    printf 'CPU architecture: 8\nCPU variant\t: 0x0\nCPU part\t: 0xd08\nCPU revision\t: 3\n\n'
done >"$folder/system/proc/cpuinfo"

step "Fetching the aarch64 wheels"
"$UV" export --quiet --frozen --no-dev --no-hashes --no-emit-project >"$folder/pinned.txt"
grep -v '^llama-cpp-python' "$folder/pinned.txt" | "$UV" pip install --quiet --no-deps --requirement - \
    --python-platform aarch64-manylinux_2_36 --python-version 3.11 --target "$folder/wheels"

if [ ! -d "$folder/llama/llama_cpp" ]; then
    step "Building llama.cpp for that core"
    compilers="-DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++"
    machine="-DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DGGML_NATIVE=OFF -DGGML_CPU_ARM_ARCH=armv8-a"
    CMAKE_ARGS="$compilers $machine -DLLAVA_BUILD=OFF -DLLAMA_OPENSSL=OFF" CMAKE_BUILD_PARALLEL_LEVEL=$(nproc) \
        SKBUILD_CMAKE_DEFINE="CMAKE_PROJECT_llama.cpp_INCLUDE=$PWD/scripts/llama.cmake" \
        "$UV" pip install --quiet --no-cache --no-deps --target "$folder/llama" "$(grep '^llama-cpp-python' "$folder/pinned.txt")"
fi

.venv/bin/python -m benchmarks.arm qemu-aarch64 -cpu cortex-a72 -L "$folder/system" \
    -E "PYTHONPATH=daemon:models:$folder/wheels:$folder/llama" "$folder/system/usr/bin/python3.11"
