"""`--method my_module:MyMethod`, with the methods that the released manual showed."""

import re
import sys
from pathlib import Path

import pytest
from conftest import RELEASED

from personarl.evals._results import Result

METHODS = {
    "reward": "word_overlap",
    "shop": "centred",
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
    done = cli("eval", suite, "--method", name, "--size", "smoke", "--out", "r.json")
    assert done.status == 0, done.err
    methods = Result.load("r.json").methods
    assert methods[name] and len(methods) > 2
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
