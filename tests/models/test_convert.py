import numpy as np
import pytest
import soxr
from faster_whisper import WhisperModel
from llama_cpp import Llama
from piper import PiperVoice, SynthesisConfig
from safetensors.numpy import save_file

from lamplighter.config import Models
from lamplighter_models.catalog import ADAPTER_FILE, ModelError, locate
from lamplighter_models.convert_llama import convert_llama
from tests.models import tiny_llama

QUERY = f"{tiny_llama.LAYER}.self_attn.q_proj"
A, B = np.ones((2, tiny_llama.WIDTH), np.float16), np.ones((tiny_llama.WIDTH, 2), np.float16)


def test_converted_whisper_hears_a_fetched_voice():
    voice = PiperVoice.load(locate("en_US-ljspeech-medium", Models().folder))
    [chunk] = voice.synthesize("Turn on the kitchen lights.", SynthesisConfig(noise_scale=0, noise_w_scale=0))
    whisper = WhisperModel(str(locate("whisper-base", Models().folder)), "cpu", cpu_threads=1)
    segments, heard = whisper.transcribe(soxr.resample(chunk.audio_float_array, chunk.sample_rate, 16_000), beam_size=1)
    assert "turn on the kitchen lights" in "".join(segment.text for segment in segments).lower()
    assert heard.language == "en"


@pytest.mark.parametrize("adapted", [False, True])
@pytest.mark.parametrize(("quantisation", "tolerance"), [("F16", 0.005), ("Q8_0", 0.04), ("Q4_0", 0.35)])
def test_llama_cpp_computes_what_the_published_weights_do(tmp_path, quantisation, tolerance, adapted):
    weights, adapter = tiny_llama.publish(tmp_path), None
    if adapted:
        random, adapter, tensors = np.random.default_rng(1), tmp_path / "adapter.safetensors", {}
        for layer, (rows, columns) in tiny_llama.LINEAR.items():
            a = tensors[f"{layer}.lora_a"] = random.normal(0, columns**-0.5, (4, columns)).astype(np.float16)
            b = tensors[f"{layer}.lora_b"] = random.normal(0, 0.4, (rows, 4)).astype(np.float16)
            weights[layer] += b.astype(float) @ a
        save_file(tensors, adapter)
    convert_llama(tmp_path, adapter, quantisation, tmp_path / "model.gguf")

    lora = str(tmp_path / ADAPTER_FILE) if adapted else None
    model = Llama(
        str(tmp_path / "model.gguf"),
        lora_path=lora,
        n_ctx=64,
        logits_all=True,
        n_threads=1,
        n_threads_batch=1,
        verbose=False,
    )
    tokens = model.tokenize(b"<|im_start|>lights on", special=True)
    assert [tiny_llama.TOKENS[token] for token in tokens] == ["<|im_start|>", *"lightsĠ", "on"]
    assert model.metadata["tokenizer.chat_template"] == tiny_llama.CHAT_TEMPLATE
    model.eval(tokens)
    expected = tiny_llama.logits(weights, tokens)
    assert np.linalg.norm(model.scores[: len(tokens)] - expected) < tolerance * np.linalg.norm(expected)


@pytest.mark.parametrize(
    "tensors",
    [
        {f"{QUERY}.lora_a": A},
        {f"{QUERY}.lora_a": B, f"{QUERY}.lora_b": A},
        {f"{QUERY}.lora_a": A[:1], f"{QUERY}.lora_b": B},
        {f"{QUERY}.lora_a": A * np.nan, f"{QUERY}.lora_b": B},
        {f"{QUERY}.lora_a": A, f"{QUERY}.lora_b": B, f"{QUERY}.alpha": A},
        {"model.layers.7.self_attn.q_proj.lora_a": A, "model.layers.7.self_attn.q_proj.lora_b": B},
    ],
    ids=["half a pair", "transposed", "two ranks", "not a number", "a stray tensor", "no such layer"],
)
def test_an_adapter_that_does_not_fit_is_refused(tmp_path, tensors):
    tiny_llama.publish(tmp_path)
    save_file(tensors, tmp_path / "adapter.safetensors")
    with pytest.raises(ModelError, match=r"does not fit the model at model\.layers"):
        convert_llama(tmp_path, tmp_path / "adapter.safetensors", "Q8_0", tmp_path / "model.gguf")
    assert not (tmp_path / "model.gguf").exists()
