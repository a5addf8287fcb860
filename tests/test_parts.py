"""The parts of `reward` and `parpo` under a plain `lightning.Trainer`, with public names only."""

import lightning as L
import numpy as np
import pytest
import torch

from personarl import InputError
from personarl.envs import Action, Observation, Outcome, Task, User
from personarl.parpo import CompactPolicy, PolicyModule, TaskDataModule, TrainConfig, roll_out
from personarl.psgm import SkillGraph
from personarl.reward import (
    DisentangledLightGCN,
    GraphDataModule,
    GraphModule,
    ProfileDataModule,
    ProfileEncoder,
    ProfileModule,
)

LIKES = [(user, item) for user in range(20) for item in range(8) if user % 2 == item % 2]
DRINKS = {"kate": "tea", "omar": "milk"}
CONFIG = TrainConfig(batch=32)


def test_the_lightgcn_learns_from_an_edge_index():
    torch.manual_seed(0)
    edge_index = torch.tensor(LIKES[1:]).T  # without user 0's like of item 0
    model = DisentangledLightGCN(edge_index, num_users=20, num_items=8, embedding_dim=16)
    L.Trainer(max_epochs=30).fit(GraphModule(model), GraphDataModule(edge_index, 20, 8))

    users, items = model.get_embedding()
    assert (users.shape, items.shape, model.branches(users).interest.shape) == ((20, 16), (8, 16), (20, 16))
    for branch in ["fused", "interest", "conformity"]:
        held_out, other_kind = model(torch.tensor([[0, 0], [0, 1]]), branch)
        assert held_out > other_kind
    assert sorted(model.recommend(torch.tensor([1]), k=4)[0].tolist()) == [1, 3, 5, 7]


def test_profiles_from_the_first_stage_enter_the_graph():
    views, encoder = torch.randn(20, 2, 6), ProfileEncoder(text_dimensions=6, dimensions=16)
    before = encoder(views).detach()
    L.Trainer(max_epochs=2).fit(ProfileModule(encoder, views=2), ProfileDataModule(views, steps=3))
    assert not torch.equal(profiles := encoder(views), before)

    model = DisentangledLightGCN(torch.tensor(LIKES).T, 20, 8, 16, num_layers=0, profiles=profiles)
    torch.testing.assert_close(model.get_embedding()[0], model.graph.embedding.weight[:20] + profiles)


@pytest.mark.parametrize("edges", [[[0, 1], [0, 8]], [[0, -1], [0, 1]], [[0, 1]], [[0, 1], [1, 2], [2, 3]]])
def test_an_edge_index_of_the_wrong_range_or_shape_is_refused(edges):
    for part in [DisentangledLightGCN, GraphDataModule]:
        with pytest.raises(InputError, match="edge_index must have a row of users below 20"):
            part(torch.tensor(edges), 20, 8)


class Pouring:
    def __init__(self, task):
        self.task = task
        actions = tuple(Action("pour", {"drink": drink}, drink) for drink in DRINKS.values())
        self.observation = Observation(task.request, actions)

    def step(self, action):
        self.poured, self.observation = action.about, Observation("Done.")
        return self.observation


class Bar:
    tools = [{"type": "function", "function": {"name": "pour"}}]
    guests = [User(name, f"Loves {drink}.") for name, drink in DRINKS.items()]
    start = Pouring

    def vocabulary(self):
        return list(DRINKS.values())

    def sample_tasks(self, count, rng):
        return [Task(self.guests[at], "A drink, please") for at in rng.integers(2, size=count)]

    def judge(self, episodes, rng):
        return [Outcome(1.0, float(one.poured == DRINKS[one.task.user.id]), True) for one in episodes]


def new_module(**options):
    torch.manual_seed(0)
    return PolicyModule(Bar(), CompactPolicy.for_environment(Bar(), "words:1024"), config=CONFIG, **options)


@pytest.mark.parametrize("algorithm", ["parpo", "grpo", "dapo", "gigpo"])
def test_a_policy_learns_each_users_drink(algorithm):
    module = new_module(algorithm=algorithm)
    L.Trainer(max_epochs=8).fit(module, TaskDataModule(Bar(), CONFIG))
    tasks = [Task(guest, "I am thirsty") for guest in Bar.guests]
    _, episodes = roll_out(Bar(), module.policy, tasks, np.random.default_rng(0), greedy=True)
    assert [one.poured for one in episodes] == ["tea", "milk"] and set(module.anchors) == set(DRINKS)


def test_lightnings_own_checkpoint_resumes_the_anchors_and_the_skills():
    first, resumed = (new_module(graph=SkillGraph("words:1024")) for _ in range(2))
    (trainer := L.Trainer(max_epochs=2)).fit(first, TaskDataModule(Bar(), CONFIG))
    saved = trainer.checkpoint_callback.best_model_path
    L.Trainer(max_epochs=3).fit(resumed, TaskDataModule(Bar(), CONFIG), ckpt_path=saved)
    assert resumed.curve[:2] == first.curve and len(resumed.curve) == 3
    assert sum(resumed.anchors[user].rewards for user in DRINKS) == 3 * 32
    assert resumed.graph.skills("kate")[0] == first.graph.skills("kate")[0]


def test_a_trainer_without_an_end_is_refused():
    with pytest.raises(InputError, match="max_epochs"):
        L.Trainer(max_steps=5).fit(new_module(), TaskDataModule(Bar(), CONFIG))
