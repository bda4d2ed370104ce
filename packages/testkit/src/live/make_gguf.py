"""Makes the GGUF files of the live tier.

    make_gguf.py hub REPOSITORY OUT      a Llama or Qwen model from Hugging Face, unquantised unless it comes as GGUF
    make_gguf.py blank TOKENIZER_DIR OUT a tiny Qwen3 with random weights and this tokenizer and template
"""

import json
import shutil
import sys
from pathlib import Path

import gguf
import numpy as np
from gguf.utility import SafetensorsLocal
from huggingface_hub import snapshot_download

PRE_TOKENIZERS = {"llama": "smollm", "qwen2": "qwen2", "qwen3": "qwen2"}


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


def read_vocabulary(folder):
    """Each token's text and type, by id."""
    tokenizer = read_json(folder / "tokenizer.json")
    vocabulary = {number: (text, gguf.TokenType.NORMAL) for text, number in tokenizer["model"]["vocab"].items()}
    for added in tokenizer["added_tokens"]:
        kind = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
        vocabulary[added["id"]] = (added["content"], kind)
    return vocabulary


def write(out, name, folder, config, tensors):
    """`config` and the names in `tensors` are in Hugging Face's terms; `folder` holds the tokenizer."""
    architecture, layers = config["model_type"], config["num_hidden_layers"]
    head = config.get("head_dim") or config["hidden_size"] // config["num_attention_heads"]
    writer = gguf.GGUFWriter(out, architecture)
    writer.add_name(name)
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_F16)
    writer.add_block_count(layers)
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_key_length(head)
    writer.add_value_length(head)
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])

    vocabulary = read_vocabulary(folder)
    rows = [vocabulary.get(i, (f"[PAD{i}]", gguf.TokenType.UNUSED)) for i in range(config["vocab_size"])]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(PRE_TOKENIZERS[architecture])
    writer.add_token_list([text for text, _ in rows])
    writer.add_token_types([kind for _, kind in rows])
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer, quiet=True)
    writer.add_add_bos_token(False)

    arch = next(key for key, text in gguf.MODEL_ARCH_NAMES.items() if text == architecture)
    names = gguf.get_tensor_name_map(arch, layers)
    for key, values in tensors:
        if architecture == "llama" and key.endswith(("q_proj.weight", "k_proj.weight")):
            # llama.cpp rotates neighbouring pairs of a Llama head; Hugging Face stores its two halves apart.
            values = values.reshape(-1, 2, head // 2, values.shape[1]).swapaxes(1, 2).reshape(values.shape)
        precision = np.float16 if values.ndim > 1 else np.float32
        writer.add_tensor(names.get_name(key, try_suffixes=(".weight", ".bias")), values.astype(precision))
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def read_tensors(folder):
    for path in sorted(folder.glob("*.safetensors")):
        with SafetensorsLocal(path) as tensors:
            for key, tensor in tensors.items():
                if tensor.dtype != "BF16":
                    sys.exit(f"{key} is {tensor.dtype}, and only BF16 weights can be converted.")
                values = gguf.dequantize(tensor.mmap_bytes(), gguf.GGMLQuantizationType.BF16)
                yield key, values.reshape(tensor.shape)


def hub(repository, out):
    wanted = ["*Q8_0.gguf", "config.json", "tokenizer*.json", "model*.safetensors"]
    folder = Path(snapshot_download(repository, allow_patterns=wanted))
    if ready := next(folder.glob("*.gguf"), None):
        shutil.copyfile(ready, out)
    else:
        write(out, repository.split("/")[1], folder, read_json(folder / "config.json"), read_tensors(folder))


def blank(tokenizer_dir, out):
    folder, width = Path(tokenizer_dir), 64
    texts = [text for _, (text, _) in sorted(read_vocabulary(folder).items())]
    config = {
        "model_type": "qwen3",
        "num_hidden_layers": 2,
        "max_position_embeddings": 262144,
        "hidden_size": width,
        "intermediate_size": width,
        "num_attention_heads": 1,
        "num_key_value_heads": 1,
        "rms_norm_eps": 1e-6,
        "rope_theta": 1e6,
        "vocab_size": len(texts),
    }
    random = np.random.default_rng(1)
    tensors = {key: random.normal(0, 0.02, (len(texts), width)) for key in ("model.embed_tokens", "lm_head")}
    # Servers reject broken UTF-8, so every input pushes the output towards whole English words.
    tensors["model.embed_tokens"][:, 0] = 1
    tensors["lm_head"][:, 0] = [1 if text[0] == "Ġ" and text[1:].encode().isalpha() else -1 for text in texts]
    tensors["model.norm"] = np.ones(width)
    for layer in range(config["num_hidden_layers"]):
        for part in ("input_layernorm", "post_attention_layernorm", "self_attn.q_norm", "self_attn.k_norm"):
            tensors[f"model.layers.{layer}.{part}"] = np.ones(width)
        for part in [f"self_attn.{name}" for name in "qkvo"] + [f"mlp.{name}" for name in ("gate", "up", "down")]:
            tensors[f"model.layers.{layer}.{part}_proj"] = random.normal(0, 0.02, (width, width))
    write(out, "Qwen3 blank", folder, config, ((f"{key}.weight", values) for key, values in tensors.items()))


if __name__ == "__main__":
    {"hub": hub, "blank": blank}[sys.argv[1]](*sys.argv[2:])
