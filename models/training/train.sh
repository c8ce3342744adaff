#!/bin/sh
# Trains one of the adapters on two cores: `planner` in about an hour, or `hearing` or `tagger` in half of one.
# PEOPLE names folders of recordings for `hearing` to learn from. Run it again to resume the planner.
set -eu
cd "$(dirname "$0")/../.."
work=${TRAINING_DIR:-build/training} which=$1
shift
mkdir -p "$work"

# torch has an environment of its own, so that it never reaches the product's.
[ -d "$work/env" ] || python3 -m venv "$work/env"
"$work/env/bin/pip" install --quiet torch==2.13.0 numpy safetensors tokenizers==0.23.3 gguf onnx

train() {
    # glibc would otherwise map and unmap every large tensor.
    MALLOC_MMAP_THRESHOLD_=1073741824 MALLOC_TRIM_THRESHOLD_=4294967296 PYTHONPATH=models "$work/env/bin/python" -m "$@"
}

if [ "$which" = planner ]; then
    .venv/bin/python -m training.index
    [ -f "$work/examples.jsonl" ] || .venv/bin/python -m training.examples "$work/examples.jsonl" ${TALK:+--talk "$TALK"}
    .venv/bin/hf download HuggingFaceTB/SmolLM2-360M-Instruct config.json tokenizer.json model.safetensors --local-dir "$work/base"
    train training.train "$work/examples.jsonl" "$work/base" models/lamplighter_models/adapter.safetensors "$@"
    .venv/bin/lamplighter models fetch planner
elif [ "$which" = tagger ]; then
    [ -f "$work/tagger.jsonl" ] || .venv/bin/python -m training.tagger.examples "${TALK:?names the folder of sentences}" "$work/tagger.jsonl"
    .venv/bin/hf download Xenova/all-MiniLM-L6-v2 onnx/model_quantized.onnx --local-dir "$work/minilm"
    train training.tagger.train "$work/tagger.jsonl" "$work/minilm/onnx/model_quantized.onnx" models/lamplighter_models/tagger.safetensors
    .venv/bin/python -m training.talk "$TALK"
else
    .venv/bin/lamplighter models fetch whisper-base.en wake-talk en_US-ljspeech-medium en_US-john-medium
    # shellcheck disable=SC2086
    .venv/bin/python -m training.hearing.lessons "$work/lessons" ${PEOPLE:-}
    .venv/bin/hf download openai/whisper-base.en config.json model.safetensors --local-dir "$work/whisper"
    train training.hearing.train "$work/lessons" "$work/whisper" models/lamplighter_models/hearing.safetensors "$@"
    .venv/bin/lamplighter models fetch whisper-quick
fi
