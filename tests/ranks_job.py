"""Run as several processes by test_ranks.py. Each rank writes down what it saw and what it ended with."""

import json
import os
import sys
from pathlib import Path

import torch

from personarl import SkillGraph
from personarl.core._engine import seeded
from personarl.envs._checked import CheckedConfig
from personarl.envs._simulated import Merchant
from personarl.evals.suites._reward_data import GeneratorConfig, generate_ratings
from personarl.parpo._policies import CompactPolicy
from personarl.parpo._settings import TrainConfig
from personarl.parpo._training import PolicyModule, train_policy
from personarl.reward._inputs import RewardConfig
from personarl.reward._reward_model import train_reward_model

RANK = os.environ.get("RANK") or os.environ["SLURM_PROCID"]


class Counting(Merchant):
    started = 0

    def start(self, task):
        self.started += 1
        return super().start(task)


class Recording(PolicyModule):
    batches = []

    def _estimate(self, columns):
        found = super()._estimate(columns)
        self.batches.append([*columns.values(), found[0].tolist()])
        return found


def lightning():
    env = Counting(CheckedConfig(personas=3))
    with seeded(0):
        policy = CompactPolicy.for_environment(env)
    policy.micro_batch = 10
    config = TrainConfig(iterations=12, batch=48, communities_every=3)
    trainer = train_policy(Recording(env, policy, "parpo", config, 0, SkillGraph()))
    ratings = generate_ratings(GeneratorConfig(users=24, items=48)).train
    reward = train_reward_model(ratings, RewardConfig(epochs=2, profile_steps=2), seed=0)
    return {
        "strategy": type(trainer.trainer.strategy).__name__,
        "started": env.started,
        "batches": [
            [*batch[:2], [batch[2].index(one) for one in batch[2]], *batch[3:]] for batch in trainer.batches
        ],
        "anchors": trainer.anchors.state_dict(),
        "skills": [[skill.text for skill in trainer.graph.skills(one.user.id)] for one in env.personas],
        "graph": trainer.graph.state_dict(),
        "weights": policy.by_tool.tolist(),
        "scores": reward.score(ratings.users[0], list(ratings.items[:5])),
    }


def trl():
    from datasets import Dataset
    from transformers import AutoTokenizer, LlamaConfig, LlamaForCausalLM
    from trl import GRPOConfig

    from personarl import PARPOTrainer

    tokenizer = AutoTokenizer.from_pretrained(sys.argv[2])
    rows = Dataset.from_dict({"prompt": [f"Say {n}" for n in range(8)], "who": ["quiet", "loud"] * 4})
    batches = []

    def length(completions, **_):
        batches.append({"base": [float(len(one)) for one in completions]})
        return batches[-1]["base"]

    def vowels(completions, who, **_):
        scores = [one.count("e") * (100.0 if user == "loud" else 1.0) for one, user in zip(completions, who)]
        batches[-1] |= {"personal": scores, "users": who}
        return scores

    class Watched(PARPOTrainer):
        def _generate_and_score_completions(self, inputs):
            batch = super()._generate_and_score_completions(inputs)
            batches[-1]["advantages"] = batch["advantages"].tolist()
            return batch

    def train(steps, resume):
        torch.manual_seed(0)
        sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
        model = LlamaForCausalLM(LlamaConfig(vocab_size=len(tokenizer), **sizes))
        before = model.lm_head.weight.clone()
        # Six rows a rank in groups of four: the middle group is split between the ranks.
        config = GRPOConfig(
            "trl",
            max_steps=steps,
            save_steps=2,
            per_device_train_batch_size=6,
            num_generations=4,
            max_completion_length=6,
            learning_rate=0.01,
            use_cpu=True,
            bf16=False,
            report_to=[],
            gradient_checkpointing=False,
        )
        trainer = Watched(
            model,
            base_reward=length,
            personal_reward=vowels,
            user_column="who",
            args=config,
            train_dataset=rows,
            processing_class=tokenizer,
        )
        trainer.train(resume_from_checkpoint=resume)
        torch.distributed.barrier()
        assert not torch.equal(before, model.lm_head.weight)
        return trainer

    train(2, None)
    return {"anchors": train(4, True).anchors.state_dict(), "batches": batches}


def srun():
    env = Counting(CheckedConfig(personas=2))
    with seeded(0):
        policy = CompactPolicy.for_environment(env, "words:1024")
    trainer = train_policy(PolicyModule(env, policy, "parpo", TrainConfig(iterations=2, batch=16), 0))
    return {"world": trainer.trainer.world_size, "started": env.started, "weights": policy.by_tool.tolist()}


JOBS = {"lightning": lightning, "trl": trl, "srun": srun}
Path(f"rank-{RANK}.json").write_text(json.dumps(JOBS[sys.argv[1]]()))
