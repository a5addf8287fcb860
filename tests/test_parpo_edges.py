"""Bad input and fine points of PARPO and its suites, which their chapters leave out."""

import json
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
import torch

from personarl.core._errors import InputError
from personarl.envs._shop import ShopConfig
from personarl.evals.suites._policies import ShopEvaluator
from personarl.evals.suites._policy_methods import POLICY_METHODS, Trial, tune
from personarl.evals.suites._reward_data import GeneratorConfig, generate_ratings
from personarl.evals.suites._tools import ToolSuiteConfig
from personarl.parpo import Policy, TrainConfig
from personarl.parpo._advantages import Anchor, AnchorBank, Moments, live_update, number_ids
from personarl.parpo._losses import algorithm_named
from personarl.parpo._settings import LanguageTrainingConfig
from personarl.psgm import SkillConfig
from personarl.reward import RewardConfig
from personarl.reward._reward_model import train_reward_model

PARAMS = SimpleNamespace(
    shop=ShopConfig(), training=TrainConfig(iterations=12, batch=64), skills=SkillConfig()
)
CONFIG = RewardConfig(embedder="words:1024", epochs=1, profile_steps=1)


@pytest.fixture(scope="module")
def data():
    return generate_ratings(GeneratorConfig(users=20, items=40))


@pytest.fixture(scope="module")
def model(data):
    return train_reward_model(data.train, CONFIG, seed=0)


def test_ids_may_mix_strings_numbers_and_tensors_but_not_none():
    assert number_ids(["b", 7, "b", torch.tensor(7)], "users")[0].tolist() == [0, 1, 0, 1]
    with pytest.raises(InputError, match="ints or strings"):
        number_ids([None], "users")


@pytest.mark.parametrize("ids", [np.uint8([3, 0, 3]), np.array([1, 0, 1]), np.array([10**12, -5, 10**12])])
def test_arrays_of_ids_are_numbered_as_they_come(ids):
    numbers, distinct = number_ids(ids, "users")
    assert (numbers.tolist(), distinct) == ([0, 1, 0], [ids[0], ids[1]])


def test_the_live_update_is_its_formula_past_the_first_ten_rewards():
    anchor = Moments(*np.zeros((3, 1)))
    mean = variance = 0.0
    for count, reward in enumerate(np.random.default_rng(0).normal(size=25), 1):
        anchor = live_update(anchor, Moments(np.ones(1), np.array([reward]), np.zeros(1)), rho=0.9)
        rate = max(0.1, 1 / count)
        surprise = reward - mean
        mean += rate * surprise
        variance = (1 - rate) * (variance + rate * surprise**2)
        assert [anchor.mean[0], anchor.variance[0]] == pytest.approx([mean, variance], abs=1e-12)


def test_a_state_keeps_the_type_of_ids_and_a_damaged_one_changes_nothing():
    bank, again = AnchorBank(), AnchorBank()
    bank.write(["kate", 7], Moments(np.array([2, 1]), np.array([3.0, 9.0]), np.array([1.0, 0.0])))
    again.load_state_dict(json.loads(json.dumps(bank.state_dict())))
    assert (again["kate"], again[7], "7" in again) == (Anchor(3, 1, 2), Anchor(9, 0, 1), False)
    with pytest.raises(InputError, match="damaged"):
        again.load_state_dict(bank.state_dict() | {"mean": [1.0]})
    assert again.state_dict() == bank.state_dict()


def test_wrong_names_are_refused():
    with pytest.raises(InputError, match="unknown algorithm 'ppo'"):
        algorithm_named("ppo")
    with pytest.raises(InputError, match="'choose' or 'write'"):
        LanguageTrainingConfig().but(policy={"mode": "free"})
    with pytest.raises(InputError, match="Did you mean 'env.personas'"):
        ToolSuiteConfig().but(env={"persona": 3})


class Spy(Policy):
    replay = log_probs = None

    def __init__(self):
        super().__init__()
        self.seen = []

    def act(self, trajectories, rng):
        self.seen += [(vars(done.user), done.observations[-1]) for done in trajectories]
        return [done.observations[-1].actions[-1 if done.actions else 0] for done in trajectories]


def shown(data, model):
    spy = Spy()
    ShopEvaluator(data, model, PARAMS).score(SimpleNamespace(policy=spy, graph=None, personal=True))
    return spy.seen


def test_nothing_that_a_policy_is_shown_depends_on_held_out_ratings_or_the_reward_model(data, model):
    shuffled = replace(data.test, value=np.random.default_rng(0).permutation(data.test.value))
    other_model = train_reward_model(data.train, CONFIG.but(head_share=0), seed=1)
    assert shown(data, model) == shown(replace(data, test=shuffled, planted=None), other_model) != []


def test_tuning_rejects_a_weight_that_forgets_the_constraint(data, model, monkeypatch):
    monkeypatch.setenv("PERSONARL_WORKERS", "1")
    evaluator = ShopEvaluator(data.for_tuning(0), model, PARAMS)
    trials = [Trial(name, POLICY_METHODS[name], evaluator, evaluator) for name in ["parpo", "no-memory"]]
    tuned, choices = tune(trials, "personal_weight", [1000, 0.25], seed=0)
    assert choices == [{"method": "parpo", "personal weight": 0.25}]
    assert [trial.method.personal_weight for trial in tuned] == [0.25, 0.25], "an ablation shares the tuning"
