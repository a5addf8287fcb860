"""`top` and `add_user`, as an application calls them."""

import gzip
import warnings
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from conftest import RELEASED

from personarl import InputError, RewardModel
from personarl.evals.suites._reward_data import load_rating_data, read_movielens
from personarl.reward._inputs import RewardConfig, read_ratings
from personarl.reward._reward_model import train_reward_model

CONFIG = RewardConfig(embedder="words:1024", epochs=5, profile_steps=1)
WESTERNS, MUSICALS = ([f"{kind}{at}" for at in range(12)] for kind in "wm")


def two_crowds():
    """Even users like westerns and odd ones musicals. Each rated eight of their kind, and three others."""
    rng = np.random.default_rng(0)
    rows = []
    for user in range(60):
        own, other = (MUSICALS, WESTERNS) if user % 2 else (WESTERNS, MUSICALS)
        rows += [(user, item, 5) for item in rng.choice(own, 8, replace=False).tolist()]
        rows += [(user, item, 1) for item in rng.choice(other, 3, replace=False).tolist()]
    return pl.DataFrame(rows, ["user", "item", "rating"], orient="row")


@pytest.fixture(scope="module")
def fitted(tmp_path_factory):
    two_crowds().write_csv(path := tmp_path_factory.mktemp("ratings") / "ratings.csv")
    return train_reward_model(read_ratings(path), CONFIG, seed=0).fitted


@pytest.fixture
def model(fitted):
    return RewardModel(fitted)


def test_top_gives_the_unrated_items_of_the_users_kind_first(model):
    rated = set(two_crowds().filter(user=0)["item"])
    assert set(model.top(0, 4)) == set(WESTERNS) - rated
    assert sorted(model.top("0", 1000)) == sorted({*WESTERNS, *MUSICALS} - rated)
    assert model.top("0", 0) == []


def test_top_many_is_top_for_trained_and_added_users_alike(model):
    model.add_user("kate", [("m1", 5)])
    users = ["3", "kate", 0, "3"]
    assert model.top_many(users, 5) == [model.top(user, 5) for user in users]


def test_an_added_user_is_served_scored_and_saved(model, fitted):
    model.add_user("kate", [("m0", 5), ("m1", 5), ("m2", 4), ("w0", 1)])
    assert set(model.top("kate", 5)) <= set(MUSICALS[3:])
    musical, western = model.score("kate", ["m7", "w7"])
    assert musical > western
    model.save("model")
    assert RewardModel.load("model").top("kate") == model.top("kate")
    assert not RewardModel(fitted).knows("kate")


def test_later_ratings_join_a_users_earlier_ones(model):
    first, second = model.top("0", 2)
    model.add_user(0, {first: 5})
    model.add_user("0", [(second, 5)])
    assert len(rest := model.top("0", 100)) == 24 - 11 - 2 and not {first, second} & set(rest)


@pytest.mark.parametrize(
    "ratings, cause",
    [
        ([], "none was given"),
        ([("x9", 5)], "no item has the id 'x9'"),
        ([("m0", 5), ("m1", float("nan"))], "finite number"),
        ([("m0", "five")], "finite number"),
        (["m0"], "pairs"),
    ],
)
def test_bad_ratings_are_refused_and_add_nobody(model, ratings, cause):
    with pytest.raises(InputError, match=cause):
        model.add_user("kate", ratings)
    assert not model.knows("kate")


@pytest.mark.parametrize("k", [-1, 2.5, "3"])
def test_a_bad_count_is_refused(model, k):
    with pytest.raises(InputError, match="whole number"):
        model.top("0", k)


def test_an_unknown_id_draws_a_warning_and_prose_does_not(model):
    with pytest.warns(UserWarning, match="No item has the id 'w99'"):
        model.score("0", ["w99"])
    with pytest.warns(UserWarning, match="No user has the id 'zoe'"):
        assert len(model.top("zoe", 3)) == 3
    with pytest.warns(UserWarning, match="Skipped 1 rating"):
        model.add_user("kate", [("m0", 5), ("x9", 5)])
    with warnings.catch_warnings(action="error"):
        model.score("0", ["w1", "a film about horses"])


def test_a_model_of_format_1_says_why_it_cannot_rank():
    old = RewardModel.load(RELEASED.parent / "formats/1/reward")
    for call in [lambda: old.top("0"), lambda: old.add_user("kate", [("1", 5)])]:
        with pytest.raises(InputError, match="(?i)fit"):
            call()


def test_the_command_prints_one_id_a_line(model, cli):
    model.save("model")
    assert cli("reward", "top", "model", "--user", 1, "--count", 3).out.split() == model.top("1", 3)


@pytest.mark.parametrize("progress", [True, False])
def test_fitting_shows_progress_unless_told_not_to(progress, capsys, monkeypatch):
    monkeypatch.setattr("personarl.reward._reward_model.RewardConfig", lambda: CONFIG)
    two_crowds().head(44).write_csv("ratings.csv")
    RewardModel.fit("ratings.csv", progress=progress)
    assert ("reward model" in capsys.readouterr().err) == progress


@pytest.mark.parametrize(
    "stamp", [lambda day: str(86400 * day + 10**9), lambda day: f"2020-03-{day:02} 10:00:00"]
)
def test_a_folder_like_movielens_is_split_by_time_within_each_user(stamp):
    days = {"kate": [3, 9, 1, 2, 4], "omar": [25, 21, 22, 23, 24]}
    lines = [f"{user},{film},{film + 1},{stamp(day)}" for user in days for film, day in enumerate(days[user])]
    Path("ratings.csv.gz").write_bytes(
        gzip.compress("\n".join(["userId,movieId,rating,timestamp", *lines]).encode())
    )
    Path("movies.csv").write_text("movieId,title\n" + "".join(f"{at},Film {at}\n" for at in range(5)))
    test = load_rating_data(Path(), None, None).test
    held = {(test.users[user], test.item_texts[item]) for user, item in zip(test.user, test.item)}
    assert held == {("kate", "Film 1"), ("kate", "Film 4"), ("omar", "Film 0"), ("omar", "Film 4")}


def test_unreadable_times_are_reported_and_no_rating_is_lost():
    Path("ratings.csv").write_text("user,item,rating,date\nkate,a,5,soon\nkate,b,1,later\n")
    with pytest.warns(UserWarning, match="without their times"):
        assert len(read_ratings(Path("ratings.csv"))) == 2


def test_no_test_rating_of_real_movielens_is_older_than_its_users_training(mirror):
    data = read_movielens(mirror / "movielens")
    for before, after in zip(data.train.rows_by_user(), data.test.rows_by_user(), strict=True):
        assert data.train.time[before].max() <= data.test.time[after].min()
    assert len(data.test) / (len(data.train) + len(data.test)) == pytest.approx(0.2, abs=0.01)
