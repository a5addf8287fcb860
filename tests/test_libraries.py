"""Local models of other builds than our defaults, each tiny and random."""

import numpy as np
import pytest
import torch
import transformers
from conftest import CHAT_MODEL

from personarl import InputError, load_model
from personarl.models._embedders import DEFAULT_EMBEDDER, LocalEmbedder
from personarl.models._local import score_continuations
from personarl.parpo._language_policies import Chat

SMALL = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 16}
HYBRIDS = {
    "lfm2": {"layer_types": ["conv", "full_attention"]},
    "jamba": {"attn_layer_period": 2, "attn_layer_offset": 1, "num_experts": 1, "use_mamba_kernels": False},
    "qwen3_next": {"layer_types": ["linear_attention", "full_attention"], "mlp_only_layers": [0, 1]},
    "mamba": {},
}


@pytest.mark.parametrize("kind", HYBRIDS)
def test_a_hybrid_model_scores_as_with_a_pass_for_each_option(kind):
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(
        kind, vocab_size=16, num_key_value_heads=1, initializer_range=0.5, **SMALL, **HYBRIDS[kind]
    )
    network = transformers.AutoModelForCausalLM.from_config(config).eval()
    prompt, options = [5, 9, 3, 7], [[4], [8, 2, 6], [8, 1]]

    def plain(tokens):
        chances = network(torch.tensor([prompt + tokens]), use_cache=False).logits[0].log_softmax(-1)
        return sum(chances[len(prompt) + at - 1, token].item() for at, token in enumerate(tokens))

    assert score_continuations(network, prompt, options) == pytest.approx(list(map(plain, options)), abs=1e-3)


@pytest.mark.parametrize("training", [True, False])
@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16])
def test_an_encoder_stored_in_low_precision_gives_vectors(tmp_path, dtype, training):
    tokenizer = transformers.AutoTokenizer.from_pretrained(DEFAULT_EMBEDDER.removeprefix("hf:"))
    network = transformers.BertModel(transformers.BertConfig(vocab_size=len(tokenizer), **SMALL))
    for part in [tokenizer, network.to(dtype)]:
        part.save_pretrained(tmp_path / "encoder")
    vectors = LocalEmbedder(str(tmp_path / "encoder"), training).embed(["tea", "a red parka"])
    assert vectors.dtype == np.float32 and np.linalg.norm(vectors, axis=1) == pytest.approx([1, 1])


TURNS = "{% for m in messages %}WHEN<|im_start|>{{ m.role }}\n{{ m.content }}<|im_end|>\nEND{% endfor %}"
OPENING = "<|im_start|>assistant\n{{ '' if enable_thinking is false else '<think>' }}"
TEMPLATES = {
    "takes a system turn": ("", ""),
    "refuses one": ("{{ raise_exception('No system role') if m.role == 'system' else '' }}", ""),
    "drops one": ("{% if m.role != 'system' %}", "{% endif %}"),
    "refuses everything": ("{{ raise_exception('Roles must alternate') }}", ""),
}


def chat_model(folder, template, **abilities):
    tokenizer = transformers.AutoTokenizer.from_pretrained(CHAT_MODEL)
    when, end = TEMPLATES[template]
    tokenizer.chat_template = TURNS.replace("WHEN", when).replace("END", end) + OPENING
    config = transformers.LlamaConfig(vocab_size=len(tokenizer), **SMALL)
    for part in [tokenizer, transformers.LlamaForCausalLM(config)]:
        part.save_pretrained(folder / "chat")
    return load_model(f"hf:{folder / 'chat'}", **abilities)


def prompts_of(model, call):
    seen, decode = [], model.weights.tokenizer.decode
    model.weights.network.get_input_embeddings().register_forward_pre_hook(
        lambda layer, inputs: seen.append(decode(inputs[0][0]))
    )
    call()
    return seen


@pytest.mark.parametrize("template", list(TEMPLATES)[:3])
def test_instructions_reach_the_model_whatever_its_template(tmp_path, template):
    model = chat_model(tmp_path, template)
    messages = [{"role": "system", "content": "No peanuts."}, {"role": "user", "content": "Dinner?"}]
    (prompt,) = prompts_of(model, lambda: model.choose(messages, ["satay", "soup"]))
    assert "No peanuts." in prompt and "Dinner?" in prompt and "<think>" not in prompt
    assert "No peanuts." in Chat(model.weights.tokenizer, "")._render(
        [("system", "No peanuts."), ("user", "x")]
    )


@pytest.mark.parametrize("thinks", [None, False, True])
def test_a_model_thinks_only_when_asked_to(tmp_path, thinks):
    model = chat_model(tmp_path, "takes a system turn", thinks=thinks)
    prompts = prompts_of(model, lambda: model.generate("Hello", max_tokens=2, allow_cut=True))
    assert prompts[0].endswith("<think>") == bool(thinks)


def test_a_template_that_refuses_the_prompt_is_named(tmp_path):
    with pytest.raises(InputError, match="chat template.*Roles must alternate"):
        chat_model(tmp_path, "refuses everything").generate("Hello")
