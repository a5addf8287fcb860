import json

import numpy as np
import pytest
import torch
from hypothesis import assume, given
from hypothesis import strategies as st

from personarl import AnchorBank, InputError, live_advantages, parpo_advantages
from personarl.parpo import gdpo_advantages, grpo_advantages, pooled_advantages

reward = st.integers(-40, 40).map(lambda n: n / 4)
maybe_reward = st.one_of(reward, st.sampled_from([None, float("nan"), float("inf")]))


def batches_of(rewards):
    """Batches of (base, personal, group, user) rows; a group belongs to one user."""
    row = st.tuples(rewards, rewards, st.integers(0, 5)).map(lambda r: (*r, ["kate", "omar", 7][r[2] % 3]))
    return st.lists(st.lists(row, min_size=1, max_size=14), min_size=1, max_size=5)


def parpo(rows, anchors):
    base, personal, groups, users = map(list, zip(*rows))
    return parpo_advantages(base, personal, groups=groups, users=users, anchors=anchors).numpy()


def live(rows, anchors):
    base, personal, _, users = map(list, zip(*rows))
    return live_advantages(base, personal, users=users, anchors=anchors).numpy()


def stateless(advantages):
    def method(rows, anchors):
        base, personal, groups, _ = map(list, zip(*rows))
        grouped = {} if advantages is pooled_advantages else {"groups": groups}
        return advantages(base, personal, **grouped).numpy()

    return method


@pytest.mark.parametrize(
    "method", [parpo, live, *map(stateless, [grpo_advantages, pooled_advantages, gdpo_advantages])]
)
@given(batches_of(maybe_reward), st.randoms(use_true_random=False))
def test_row_order_does_not_matter(method, batches, random):
    in_order, shuffled = AnchorBank(), AnchorBank()
    for rows in batches:
        order = random.sample(range(len(rows)), len(rows))
        expected = method(rows, in_order)
        assert np.isfinite(expected).all()
        np.testing.assert_allclose(method([rows[at] for at in order], shuffled), expected[order], atol=1e-5)


@pytest.mark.parametrize("method", [parpo, live])
@given(batches_of(reward), st.floats(0.1, 1000), st.floats(-1000, 1000))
def test_a_users_own_scale_does_not_matter(method, batches, scale, shift):
    opening = [(0.0, personal, 0, "kate") for personal in (1.0, 2.0, 6.0)]  # lifts her off the variance floor
    plain, moved = AnchorBank(), AnchorBank()
    for rows in [opening, *batches]:
        rescaled = [(b, scale * p + shift if user == "kate" else p, g, user) for b, p, g, user in rows]
        np.testing.assert_allclose(method(rescaled, moved), method(rows, plain), atol=1e-3)
        assume(plain["kate"].variance > 0.01)


@given(batches_of(maybe_reward))
def test_parpo_equals_the_formula_written_as_loops(batches):
    bank, anchors = AnchorBank(), {}

    def finite(values):
        return [value for value in values if value is not None and np.isfinite(value)]

    for rows in batches:
        for user in {row[3] for row in rows}:
            if own := finite(row[1] for row in rows if row[3] == user):
                new = np.array([np.mean(own), np.var(own)])
                anchors[user] = 0.9 * anchors.get(user, new) + 0.1 * new
        expected = []
        for base, personal, group, user in rows:
            bases, personals = (finite(row[track] for row in rows if row[2] == group) for track in (0, 1))
            total = (base - np.mean(bases)) / (np.std(bases) + 1e-6) if finite([base]) else 0
            if finite([personal]):
                mean, spread = anchors[user][0], np.sqrt(max(anchors[user][1], 1e-6))
                total += 0.5 * np.clip(
                    (personal - max(np.mean(personals), mean - spread)) / (spread + 1e-6), -5, 5
                )
            expected.append(total)
        np.testing.assert_allclose(parpo(rows, bank), expected, atol=1e-5)


def test_one_bad_group_after_constant_rewards_is_clipped():
    anchors = AnchorBank()
    parpo([(1, 5, 0, "kate")] * 4, anchors)
    assert parpo([(1, 0, 0, "kate")] * 2, anchors).tolist() == [-2.5, -2.5]


def test_tensors_of_low_precision_and_empty_batches():
    rewards, ids = torch.tensor([8, 8.0625], dtype=torch.bfloat16), torch.tensor([3, 3])
    found = parpo_advantages(rewards, rewards, groups=ids, users=ids, anchors=AnchorBank())
    torch.testing.assert_close(found, torch.tensor([-1.5, 1.5]), atol=1e-3, rtol=0)
    assert parpo_advantages([], [], groups=[], users=[], anchors=AnchorBank()).shape == (0,)


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"base": [1]}, "same length"), ({"personal": ["good", 1]}, "personal"), ({"users": [0.5, 1]}, "users")],
)
def test_bad_columns_are_named_and_move_no_anchor(change, cause):
    anchors = AnchorBank()
    with pytest.raises(InputError, match=cause):
        parpo_advantages(
            **{"base": [0, 1], "personal": [0, 1], "groups": [0, 0], "users": [0, 0]} | change,
            anchors=anchors,
        )
    assert len(anchors) == 0


@pytest.mark.parametrize("shared_groups", [False, True])
def test_a_batch_of_tensors_equals_the_same_as_lists_of_names(shared_groups):
    rng, by_number, by_name = np.random.default_rng(0), AnchorBank(), AnchorBank()
    for rows in [100, 5_000, 300]:
        groups = 2 * rng.integers(rows // 5, size=rows)
        users = 3 * (rng.integers(40, size=rows) if shared_groups else groups % 40)
        base, personal = torch.tensor(rng.choice([0, 0.7, 1, np.nan], (2, rows)), dtype=torch.float32)
        found = parpo_advantages(
            base, personal, groups=torch.tensor(groups), users=torch.tensor(users), anchors=by_number
        )
        named = {"groups": list(map(str, groups)), "users": list(map(str, users))}
        expected = parpo_advantages(base.tolist(), personal.tolist(), **named, anchors=by_name)
        np.testing.assert_allclose(found, expected, atol=1e-5)
        by_number.load_state_dict(json.loads(json.dumps(by_number.state_dict())))
    assert all(by_number[int(name)] == pytest.approx(by_name[name]) for name in by_name)
    assert len(by_number) == len(by_name)


@pytest.mark.parametrize(
    ("rewards", "expected"),
    [
        ([0.7, 0.7, 0.7], [0, 0, 0]),
        ([0.1 + 0.2, 0.3], [0, 0]),
        ([5.0], [0]),
        ([1e6, 1e6 + 1], [-1, 1]),
        ([2, float("nan"), 6, float("inf")], [-1, 0, 1, 0]),
    ],
    ids=["equal", "equal but for the last bit", "alone", "a large offset", "not finite"],
)
def test_rounding_noise_never_becomes_an_advantage(rewards, expected):
    rows = [(one, None, 0, "kate") for one in rewards]
    assert parpo(rows, AnchorBank()).tolist() == pytest.approx(expected, abs=1e-5)


def test_advantages_come_back_on_the_device_and_in_the_precision_of_the_rewards():
    device = "cuda" if torch.cuda.is_available() else "cpu"
    rewards = torch.tensor([0.0, 1.0], dtype=torch.float64, device=device, requires_grad=True)
    ids = torch.zeros(2, dtype=torch.long, device=device)
    found = parpo_advantages(rewards, rewards, groups=ids, users=ids, anchors=AnchorBank())
    assert (found.device, found.dtype) == (rewards.device, torch.float64)
