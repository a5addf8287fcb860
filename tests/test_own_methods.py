"""`--method my_module:MyMethod`, with the methods that the released manual showed."""

import re
import sys
from pathlib import Path

import pytest
from conftest import RELEASED

from personarl.evals._registry import load_params
from personarl.evals._results import Result
from personarl.pipeline._stages import write_params

METHODS = {
    "reward": "word_overlap",
    "shop": "centred",
    "anchors": "centred",
    "daily": "centred",
    "pahf-shopping": "Echo",
    "pahf-embodied": "Echo",
    "rpeval": "shared_word",
    "mpt": "SayNothing",
    "apeb": "same_brand",
    "lifelong": "Forgetful",
}


@pytest.fixture(autouse=True)
def mine(monkeypatch):
    Path("mine.py").write_text((RELEASED / "programs/extending.py").read_text())
    monkeypatch.delitem(sys.modules, "mine", raising=False)
    monkeypatch.syspath_prepend(".")


@pytest.mark.parametrize("suite", METHODS)
def test_it_is_scored_beside_the_controls_and_reported(cli, suite):
    name = f"mine:{METHODS[suite]}"
    ours = ["--method", "grpo"] if suite == "anchors" else []  # it has no controls
    done = cli("eval", suite, "--method", name, *ours, "--size", "smoke", "--out", "r.json")
    assert done.status == 0, done.err
    result = Result.load("r.json")
    assert result.methods[name]
    assert all(result.differences[f"{name} - {other}"] for other in result.methods if other != name)
    assert cli("report", "r.json").status == 0 and name in Path("report.html").read_text()


def test_two_runs_are_paired_and_a_wrong_method_is_named(cli):
    for out in ["a.json", "b.json"]:
        cli("eval", "mpt", "--method", "constant", "--size", "smoke", "--out", out)
    assert cli("report", "a.json", "b.json").status == 0
    assert re.search(
        r"b.json minus a.json.*\+0.000 \[\+0.000, \+0.000\]", Path("report.html").read_text(), re.S
    )
    done = cli("eval", "mpt", "--method", "mine:Missing", "--size", "smoke", "--out", "r.json")
    assert done.status == 2 and "has no 'Missing'" in done.err


TUNABLE = """
calls = []

def advantages(base, personal, groups, users, personal_weight, seed):
    calls.append((personal_weight, seed))
    return base

def ranker(rated, asked, seed, power):
    calls.append((power, seed))
    return [len(text) ** power for _, text in asked]

ranker.candidates = [{"power": 1}, {"power": -1}]
"""


def run_tunable(cli, monkeypatch, suite, params, source=TUNABLE):
    monkeypatch.setenv("PERSONARL_WORKERS", "1")
    Path("mine.py").write_text(source)
    Path("mine.yaml").write_text(params)
    return cli("eval", suite, "--params", "mine.yaml", "--size", "smoke", "--out", "r.json")


def test_it_gets_our_seeds_and_weights_and_is_paired_with_ours(cli, monkeypatch):
    done = run_tunable(cli, monkeypatch, "shop", "policies: {seeds: 2, methods: [dapo, mine:advantages]}")
    assert done.status == 0, done.err
    result = Result.load("r.json")
    (chosen,) = [row["personal weight"] for row in result.details["tuning"] if ":" in row["method"]]
    assert set(sys.modules["mine"].calls) == {(0.5, 0), (1, 0), (chosen, 1)}
    assert result.differences["mine:advantages - dapo"]["success"].n == 24


def test_its_candidates_are_tuned_within_our_budget(cli, monkeypatch):
    params = "reward: {seeds: 2, methods: [mine:ranker]}"
    assert run_tunable(cli, monkeypatch, "reward", params).status == 0
    *tried, first, second = sys.modules["mine"].calls
    assert tried == [(1, 0), (-1, 0)] and (first[1], second[1]) == (0, 1)
    sys.modules["mine"].ranker.candidates *= 5
    assert "has 10 candidates" in run_tunable(cli, monkeypatch, "reward", params).err


def test_an_edit_to_it_changes_its_suites_parameters_alone():
    Path("mine.yaml").write_text("policies: {methods: [all, mine:centred]}")

    def written():
        write_params(Path("out"), load_params(Path("mine.yaml")))
        return {path.stem: path.read_text() for path in Path("out/params").iterdir()}

    before = written()
    Path("mine.py").write_text(Path("mine.py").read_text() + "# edited")
    assert [name for name, text in written().items() if text != before[name]] == ["shop"]


@pytest.mark.parametrize(
    "suite, method", [("rpeval", "always-ignore"), ("mpt", "constant"), ("apeb", "random")]
)
def test_the_suites_with_a_model_run_each_seed(cli, suite, method):
    arguments = ["--method", method, "--method", f"mine:{METHODS[suite]}", "--size", "smoke", "--seeds", 2]
    assert cli("eval", suite, *arguments, "--out", "r.json").status == 0
    result = Result.load("r.json")
    first, second = result.cases.partition_by("seed", include_key=False)
    assert result.meta["seeds"] == 2 and not first.equals(second)
