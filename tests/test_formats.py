"""Files saved by earlier releases must keep opening. Add examples; never regenerate these."""

import json
import shutil

import pytest
from conftest import ROOT

from personarl import AnchorBank, Memory, RewardModel, SkillGraph, ToolHabits
from personarl.core._results import Result
from personarl.data._generator import GeneratorConfig, generate_ratings
from personarl.envs._shop import Shop, ShopConfig
from personarl.rl._algorithms import ALGORITHMS
from personarl.rl._checkpoint import train_policy
from personarl.rl._compact_policy import CompactPolicy
from personarl.rl._config import TrainConfig
from personarl.rl._trainer import PolicyTrainer

SAVED = ROOT / "tests/formats/1"


def test_memory():
    with Memory(shutil.copy(SAVED / "memory.db", "memory.db")) as memory:
        history = [(note.text, note.status, note.replaced_by) for note in memory.history("kate")]
        assert history == [
            ("Use miles", "superseded", 2),
            ("Use kilometres now", "live", None),
            ("我喜欢喝茶", "live", None),
        ]
        assert memory.recall("kate", "a drink", k=1)[0].text == "我喜欢喝茶"


def test_skill_graph_and_anchors():
    assert [
        skill.choice for skill in SkillGraph.load(SAVED / "skills.json").retrieve("kate", "A drink?")
    ] == ["tea"]
    anchors = AnchorBank()
    anchors.load_state_dict(json.loads((SAVED / "anchors.json").read_text()))
    assert anchors["kate"] == (3, 1, 2)


def test_reward_model():
    expected = json.loads((SAVED / "reward-scores.json").read_text())
    scores = RewardModel.load(SAVED / "reward").score("0", list(expected))
    assert scores == pytest.approx(list(expected.values()), abs=1e-4)


def test_result():
    result = Result.load(SAVED / "result.json")
    assert result.methods["mine"]["score"].mean == 0.5 and result.cases["score"].to_list() == [0.25, 0.75]


def test_policy_and_checkpoint():
    policy = CompactPolicy.load(SAVED / "policy.safetensors")
    saved = policy.by_tool.detach().clone()
    policy.by_tool.data.zero_()
    shop = Shop(
        generate_ratings(GeneratorConfig(users=4, items=40)).train, lambda user, item: item / 40, ShopConfig()
    )
    trainer = PolicyTrainer(shop, policy, ALGORITHMS["parpo"], TrainConfig(iterations=2, batch=8), seed=0)
    train_policy(trainer, SAVED / "run.ckpt")
    assert saved.any() and saved.equal(policy.by_tool) and len(trainer.curve) == 2
    assert len(trainer.anchors) and len(trainer.graph)


def test_memory_export_with_habits_and_ratings(cli):
    assert "Added 1" in cli("memory", "import", SAVED / "export.jsonl").out
    ferry = {"name": "ferry", "parameters": {"properties": {"fare": {"enum": ["Basic", "Premium"]}}}}
    with Memory("memory.db") as memory:
        assert ToolHabits(memory).fill("kate", ferry).arguments == {"fare": "Basic"}
    assert json.loads(cli("data", "check", "memory.db").out)["mean_rating"] == 4
