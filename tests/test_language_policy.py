import json
import subprocess
import sys
import warnings
from pathlib import Path

import numpy as np
import polars as pl
import pytest
import torch
from conftest import CHAT_MODEL, RELEASED, ROOT
from mock_server import completion, prompt_of, says, schema_of
from transformers import AutoModelForCausalLM, AutoTokenizer, LlamaConfig, LlamaForCausalLM

from personarl import RewardModel
from personarl.core._engine import seeded
from personarl.envs._checked import CheckedConfig
from personarl.envs._simulated import Merchant
from personarl.evals._registry import load_params
from personarl.evals._results import Result
from personarl.parpo._language_policies import LanguagePolicy
from personarl.parpo._policies import roll_out
from personarl.parpo._settings import LanguagePolicyConfig, TrainConfig
from personarl.parpo._training import PolicyModule, train_policy

ENV = Merchant(CheckedConfig())


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    """Random weights under a real chat template."""
    folder, tokenizer = tmp_path_factory.mktemp("tiny"), AutoTokenizer.from_pretrained(CHAT_MODEL)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
    with seeded(0):
        LlamaForCausalLM(LlamaConfig(vocab_size=len(tokenizer), **sizes)).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return f"hf:{folder}"


def policy_of(model, **config):
    with seeded(0):
        return LanguagePolicy(LanguagePolicyConfig(model=model, **config), ENV.tools)


@pytest.mark.slow
def test_smollm2_trains_for_a_few_steps_and_transformers_loads_its_adapter(cli):
    done = cli("train", "--size", "smoke", "--out", "run")
    assert done.status == 0, done.err
    result = Result.load("run/result.json")
    assert list(result.methods) == ["untrained", "trained", "trained-other-profile"]
    assert result.details["curves"][0]["kl"] == 0 != result.details["curves"][1]["kl"]
    assert "Before and after" in Path("run/report.html").read_text()
    ids = torch.tensor([[1, 2, 3]])
    adapted, plain = (
        AutoModelForCausalLM.from_pretrained(one, dtype="float32") for one in ["run/adapter", CHAT_MODEL]
    )
    assert not torch.allclose(adapted(ids).logits, plain(ids).logits)
    assert Path("run/checkpoint.pt").stat().st_size < 50e6, "it must hold the adapter, not the model"
    done = cli("train", "--size", "smoke", "--env", "merchant", "--out", "run")
    assert done.status == 2 and "other settings" in done.err


def test_free_text_is_an_error_for_the_agent_and_only_its_own_tokens_count(tiny):
    policy, rng = policy_of(tiny, mode="write", max_new_tokens=3), np.random.default_rng(0)
    (done,), _ = roll_out(ENV, policy, ENV.held_out_tasks()[:1], rng)
    assert len(done.actions) == 9 and all("is not a call" in seen.text for seen in done.observations[1:])
    assert "is not a call" in policy.chat.tokenizer.decode(policy.chat.tokens(done)[0])

    replay, ids = policy.replay([done]), torch.tensor([policy.chat.tokens(done)[0]])
    written = replay.steps[0] >= 0
    assert ids[0, written].tolist() == [token for action in done.actions for token in action.tokens]
    naive = policy.network(input_ids=ids).logits[0, :-1].log_softmax(-1).gather(1, ids[0, 1:, None])[:, 0]
    ours = policy.log_probs(replay)[0]
    assert torch.allclose(ours[written], naive[written[1:]], atol=1e-4) and not ours[~written].any()


def written_by(policy):
    rolled, _ = roll_out(ENV, policy, ENV.held_out_tasks()[:1], np.random.default_rng(0), rollouts=2)
    return rolled, [[action.tokens for action in done.actions] for done in rolled]


def test_checkpointing_does_not_change_what_is_written_after_a_training_pass(tiny):
    plain, saving = (
        policy_of(tiny, mode="write", max_new_tokens=3, gradient_checkpointing=on) for on in (False, True)
    )
    rolled, expected = written_by(plain)
    saving.log_probs(saving.replay(rolled[:1])).sum().backward()
    assert written_by(saving)[1] == expected


def test_rollouts_that_are_cut_off_are_counted_and_the_limit_is_named(tiny):
    writing, choosing = policy_of(tiny, mode="write", max_new_tokens=3), policy_of(tiny, max_new_tokens=3)
    with pytest.warns(UserWarning, match="policy.max_new_tokens = 3"):
        assert writing.diagnose(written_by(writing)[0]) == {"cut_off": 1}
    whole = written_by(choosing)[0]
    with warnings.catch_warnings(action="error"):
        assert choosing.diagnose(whole) == {"cut_off": 0}


def test_trl_names_its_limit_when_rollouts_are_cut_off(tiny):
    from datasets import Dataset
    from trl import GRPOConfig

    from personarl import PARPOTrainer

    def length(completions, **_):
        return [float(len(one)) for one in completions]

    trainer = PARPOTrainer(
        tiny.removeprefix("hf:"),
        base_reward=length,
        personal_reward=length,
        args=GRPOConfig("out", max_steps=1, max_completion_length=3, use_cpu=True, bf16=False, report_to=[]),
        train_dataset=Dataset.from_dict({"prompt": ["Say hello"], "user": ["kate"]}),
    )
    with pytest.warns(UserWarning, match="max_completion_length = 3"):
        trainer.train()
    assert trainer.state.log_history[-1]["completions/clipped_ratio"] == 1


def test_a_gpu_gets_the_whole_batch_and_half_of_it_once_it_is_full(tiny, monkeypatch):
    monkeypatch.setattr("personarl.parpo._language_policies.choose_device", lambda: "cuda")
    policy, sizes = policy_of(tiny, mode="write", micro_batch=2), []

    def write(trajectories, rng):
        sizes.append(len(trajectories))
        if len(trajectories) > 10:
            raise torch.OutOfMemoryError
        return list(trajectories)

    monkeypatch.setattr(policy, "_write", write)
    assert policy.act(list(range(32)), None) == list(range(32)) and sizes == [32, 16, 8, 8, 8, 8]


def trained(model, algorithm="parpo", checkpoint=None, stop=None, **config):
    settings = TrainConfig(iterations=2, batch=8, learning_rate=0.01, checkpoint_every=1)
    trainer = PolicyModule(ENV, policy_of(model, **config), algorithm, settings, seed=1)
    if stop:
        trainer.on_train_epoch_start = lambda: not trainer.curve or stop()
    train_policy(trainer, checkpoint)
    return torch.cat([value.flatten() for value in trainer.policy.trained_state().values()])


@pytest.mark.parametrize("algorithm", ["parpo", "dapo"])
def test_accumulating_gradients_changes_nothing(tiny, algorithm, monkeypatch):
    monkeypatch.setattr(torch.optim, "Adam", torch.optim.SGD)  # Adam would blow rounding noise up
    monkeypatch.setattr(LanguagePolicy, "act", lambda self, *arguments: self._choose(*arguments))
    start = torch.cat([value.flatten() for value in policy_of(tiny).trained_state().values()])
    whole, parts = (
        trained(tiny, algorithm),
        trained(tiny, algorithm, micro_batch=3, gradient_checkpointing=True),
    )
    assert (whole - parts).norm() < 0.01 * (whole - start).norm()


def test_a_stopped_run_ends_where_an_unbroken_one_ends(tiny, tmp_path):
    with pytest.raises(ZeroDivisionError):
        trained(tiny, checkpoint=tmp_path / "c.pt", stop=lambda: 1 / 0)
    assert torch.equal(trained(tiny, checkpoint=tmp_path / "c.pt"), trained(tiny))


def test_from_ratings_and_prompts_to_an_adapter(cli, tiny):
    rows = {"user": ["kate", "kate", "omar", "omar"], "item": ["red parka", "blue vest"] * 2}
    pl.DataFrame(rows | {"rating": [5, 1, 1, 5]}).write_csv("ratings.csv")
    (reward := RewardModel.fit("ratings.csv")).save("model")
    scores = reward.reward_function("who")(completions=[[{"content": "red parka"}]] * 2, who=["kate", "omar"])
    assert scores == [reward.score(user, ["red parka"])[0] for user in ["kate", "omar"]]

    Path("prompts.csv").write_text("user,prompt\nkate,A coat?\nomar,A coat?\nkate,A gift?\nomar,A gift?\n")
    arguments = "train", "--reward", "model", "--prompts", "prompts.csv", "--model", tiny, "--size", "smoke"
    assert cli(*arguments, "--out", "run").status == 0
    result = Result.load("run/result.json")
    assert result.methods["trained"]["personal"].n == 2 and Path("run/adapter/adapter_config.json").exists()
    assert result.details["examples"][0]["user"].startswith("Likes: red parka")
    Path("prompts.csv").write_text("user,prompt\nkate,A coat?\nzoe,A gift?\n")
    done = cli(*arguments, "--out", "other")
    assert done.status == 2 and "line 3: user 'zoe' is not known" in done.err and not Path("other").exists()


def test_a_users_own_environment_trains_from_the_command_line(cli, tiny):
    Path("drinks.py").write_text((RELEASED / "programs/drinks.py").read_text())
    done = cli("train", "--env", "drinks:Drinks", "--model", tiny, "--size", "smoke", "--out", "run")
    assert done.status == 0 and Result.load("run/result.json").methods["trained"]["valid_calls"].mean == 1


def test_a_run_resumes_though_settings_were_added_since_it_began(cli, tiny):
    arguments = "train", "--model", tiny, "--size", "smoke", "--out", "run"
    assert cli(*arguments).status == 0
    run = json.loads(Path("run/run.json").read_text())
    del run["train"]["skill_writer"], run["train"]["policy"]["generation_batch"], run["env"]["hidden"]
    Path("run/run.json").write_text(json.dumps(run))
    assert cli(*arguments).status == 0


def test_the_optional_pipeline_is_sound():
    assert load_params(ROOT / "pipelines/language/gpu.yaml", "full").train.policy.mode == "write"
    command = [Path(sys.executable).with_name("dvc"), "stage", "list", "pipelines/language/dvc.yaml"]
    listed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    assert "train@cpu" in listed and "train@gpu" in listed


def test_an_endpoint_plays_by_tool_calls_as_react_and_with_each_memory(cli, server, tmp_path):
    def respond(body):
        title, prompt = schema_of(body).get("title"), prompt_of(body)
        if title == "_Facts":
            return says({"facts": ["Likes short plans"]})
        if title == "_Grades":
            return says({"procedure": 5, "personal": 0, "proactive": 1})
        category = next(
            one
            for one in ["kettles", "backpacks", "candles", "headphones"]
            if one in body["messages"][1]["content"]
        )
        steps = [("open_market", {"category": category}), ("guess", {}), ("rank_sales", {}), ("report", {})]
        name, arguments = steps[sum(one["role"] == "assistant" for one in body["messages"])]
        assert name != "rank_sales" or "'guess' is not a call" in prompt
        if title:
            return says({"thought": "", "tool": name, "arguments": arguments})
        call = {"id": "1", "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
        return completion(None, tool_calls=[call])

    server.respond, names = respond, ["tools", "react", "mem0-style", "psgm"]
    (tmp_path / "p.yaml").write_text("tools: {model_judge: true, practice: 40, sample: null}")
    methods = [part for name in names for part in ("--method", name)]
    done = cli(
        "eval",
        "merchant",
        "--model",
        "openai:m",
        *methods,
        "--size",
        "smoke",
        "--params",
        "p.yaml",
        "--out",
        "r.json",
    )
    assert done.status == 0, done.err
    scores = Result.load("r.json").methods
    assert all(scores[name]["data_authenticity"].mean == 1 for name in names)
    assert scores["react"]["model_judge"].mean == pytest.approx(0.4)
    prompts = " ".join(map(prompt_of, server.requests))
    assert 'From earlier: "Likes short plans"' in prompts and 'From earlier: "When asked' in prompts
    assert cli("report", "r.json").status == 0
