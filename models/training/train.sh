#!/bin/sh
# Builds the index of looks and trains the adapter, in about an hour on two cores. Run it again to resume.
set -eu
cd "$(dirname "$0")/../.."
work=${TRAINING_DIR:-build/training}
mkdir -p "$work"

[ -f "$work/examples.jsonl" ] || .venv/bin/python -m training.examples "$work/examples.jsonl"
.venv/bin/python -m training.index
.venv/bin/hf download HuggingFaceTB/SmolLM2-360M-Instruct config.json tokenizer.json model.safetensors --local-dir "$work/base"

# torch has an environment of its own, so that it never reaches the product's.
[ -d "$work/env" ] || python3 -m venv "$work/env"
"$work/env/bin/pip" install --quiet torch==2.13.0 numpy safetensors tokenizers==0.23.3

# glibc would otherwise map and unmap every large tensor.
MALLOC_MMAP_THRESHOLD_=1073741824 MALLOC_TRIM_THRESHOLD_=4294967296 PYTHONPATH=models \
    "$work/env/bin/python" -m training.train "$work/examples.jsonl" "$work/base" models/lamplighter_models/adapter.safetensors "$@"
.venv/bin/lamplighter models fetch planner
