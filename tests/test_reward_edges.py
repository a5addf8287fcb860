"""Bad input and fine points of the reward model, which its chapters leave out."""

from pathlib import Path

import numpy as np
import pytest
import torch
import torch.nn.functional as F

from personarl.benchmarks._reward import read_gowalla, write_recall_curve
from personarl.core._errors import InputError
from personarl.evals.suites._reward_data import GeneratorConfig, generate_ratings, read_coat
from personarl.reward._disentanglement import drop_views, info_nce
from personarl.reward._inputs import RewardConfig, read_ratings
from personarl.reward._reward_model import RewardModel, train_reward_model

CONFIG = RewardConfig(embedder="words:1024", epochs=10, profile_steps=5)


@pytest.fixture(scope="module")
def data():
    return generate_ratings(GeneratorConfig(users=80, items=100, scale_spread=100))


@pytest.fixture(scope="module")
def model(data):
    return train_reward_model(data.train, CONFIG, seed=0)


def test_sampled_negatives_give_about_the_exact_loss_and_no_key_is_its_own_negative():
    queries, keys = torch.randn(2, 900, 64, generator=torch.Generator().manual_seed(0))
    exact = F.cross_entropy(F.normalize(queries) @ F.normalize(keys).T / 0.2, torch.arange(900))
    assert info_nce(queries, keys, temperature=0.2).mean().item() == pytest.approx(exact.item(), abs=0.02)
    assert info_nce(keys, keys, temperature=0.01).max().item() == pytest.approx(0, abs=1e-3)


def test_dropping_views_keeps_one_and_invents_none():
    views = torch.ones(200, 3, 2) * torch.tensor([1.0, 0, 1])[:, None]
    kept = drop_views(views).any(-1)
    assert kept.any(1).all() and not kept[:, 1].any() and not kept[:, 0].all()


def test_texts_must_be_a_list_which_may_be_empty(model):
    with pytest.raises(InputError, match="list of strings"):
        model.score("0", "a red parka")
    assert model.score("0", []) == []


def test_scores_follow_hidden_taste_centre_on_a_half_and_repeat_with_the_seed(data, model):
    pairs = data.test.user, data.test.item
    scores = model.score_pairs(*pairs)["score"]
    again = train_reward_model(data.train, CONFIG, seed=0).score_pairs(*pairs)["score"]
    assert np.array_equal(scores, again)
    item_means = data.train.item_means()[data.test.item]
    ours, by_item = np.corrcoef([data.planted.taste[pairs], scores, item_means])[0, 1:]
    assert ours > by_item + 0.2
    assert scores.mean() == pytest.approx(0.5, abs=0.05)


def test_generated_reward_scales_span_the_spread(data):
    assert data.planted.scale.max() / data.planted.scale.min() == pytest.approx(100)


@pytest.mark.parametrize(("item", "cause"), [("1", "leading zeros"), ("m1", "none of its ids")])
def test_item_texts_whose_ids_match_no_rating_are_refused(item, cause):
    Path("ratings.csv").write_text("userId,movieId,rating\nkate,01,5\nkate,02,1\n")
    Path("items.csv").write_text(f"id,title\n{item},Night Train\n")
    with pytest.raises(InputError, match=cause):
        read_ratings(Path("ratings.csv"), Path("items.csv"))


def test_an_empty_folder_is_no_model(tmp_path):
    with pytest.raises(InputError, match="not a reward model"):
        RewardModel.load(tmp_path)


def test_a_bad_cell_of_coat_is_named_with_its_line(tmp_path):
    (tmp_path / "train.ascii").write_text("5 0\n0 2\n")
    (tmp_path / "test.ascii").write_text("5 3\n4 x\n")
    with pytest.raises(InputError, match="test.ascii, line 2: 'x'"):
        read_coat(tmp_path)


def test_a_bad_check_in_is_named_with_its_line(tmp_path):
    (tmp_path / "train.txt").write_text("0 0 2\n1 1\n")
    (tmp_path / "test.txt").write_text("0 1\n1 park\n")
    with pytest.raises(InputError, match="test.txt, line 2: 'park'"):
        read_gowalla(tmp_path)


def test_the_recall_curve_is_written_as_a_png(tmp_path):
    curve = [{"seconds": 30 * at, "test": 0.1 * at, "validation": 0.11 * at} for at in (1, 2)]
    write_recall_curve({"data": "gowalla", "chosen_at_seconds": 60, "curve": curve}, tmp_path / "a.png")
    assert (tmp_path / "a.png").read_bytes()[1:4] == b"PNG"
