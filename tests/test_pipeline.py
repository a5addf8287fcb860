"""The smoke pipeline and its experiments, in a git clone of the project."""

import csv
import json
import os
import re
import shutil
import subprocess
import time
from collections import Counter
from pathlib import Path

import nbformat
import pytest
from conftest import RELEASED, ROOT
from nbformat.v4 import new_code_cell, new_notebook
from projects import clone_project, commit, copy_project, run, stages_run, start

from personarl import report
from personarl.core._files import hash_path
from personarl.evals._results import Result
from personarl.pipeline._stages import PIPELINE_SUITES, STAGES

OUT = "build/generated"
# Training amplifies a processor's rounding, so these suites' figures repeat only on one kind of machine.
TRAINED = ("reward", "shop", "anchors", "apeb", "daily", "daily-hard", "merchant")
# These methods rest on the memory's heads or on the gate, which are not the release's. They keep their shape.
MOVED = {"memory": "personarl", "rpeval": "gate", "lifelong": "assistant|top-k"}
# These suites' models and settings are not the release's either. Only their fixed controls repeat.
MOVED |= dict.fromkeys(["reward", "shop", "anchors"], r"^(?!(random|popular|oracle)$)")
MOVED |= dict.fromkeys(["daily", "daily-hard", "merchant"], "parpo")
COMPARE_TRAINED = bool(os.environ.get("COMPARE_TRAINED"))


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = clone_project(tmp_path_factory.mktemp("project"))
    printed = run(folder, "dvc", "repro")
    assert sorted(stages_run(printed)) == sorted(["params", *STAGES])
    assert printed.index(f"{OUT}/reports/index.html") < printed.index("Running stage 'data'")
    commit(folder)
    return folder


def test_it_ends_with_an_offline_report(project):
    page = (project / "build/generated/reports/index.html").read_text()
    titles = ["Learning curves", "Ablations", "worst-served", "two users", "skill graph", "When anchors help"]
    assert all(title in page for title in titles)
    assert page.count("<svg") >= 9 and not re.search(r"<script|<link|src=|href=\"http", page)
    assert page.index("claims held?") < page.index("<svg") and "Still to come" not in page
    assert not (project / "data").exists()
    for notebook in STAGES["notebooks"].outputs:
        executed = (project / "build/generated" / notebook).read_text()
        assert "<svg" in executed and "has no part" not in executed
    assert all((project / OUT / f"reports/{suite}.ipynb").exists() for suite in ("talk", "loop"))


@pytest.mark.parametrize("kept", sorted((RELEASED / "results").glob("*.json")), ids=lambda path: path.stem)
def test_the_smoke_result_is_the_released_one(project, kept, cli):
    """A change that is meant to move a figure says so here, by naming the suite and the metric."""
    path = project / "build/generated/results" / kept.name
    if kept.stem == "memory":
        cli("eval", "memory", "--size", "smoke", "--limit", 12, "--out", path := Path(kept.name))
    old, new = Result.load(kept), Result.load(path)
    for before, after in [(old.methods, new.methods), (old.differences, new.differences)]:
        assert [row for row in after if row in before] == list(before)
        for row, metrics in before.items():
            assert [name for name in after[row] if name in metrics] == list(metrics)
            for metric, interval in metrics.items():
                assert after[row][metric].n == interval.n
                moved = kept.stem in MOVED and re.search(MOVED[kept.stem], row)
                if not moved and (kept.stem not in TRAINED or COMPARE_TRAINED):
                    assert after[row][metric] == pytest.approx(tuple(interval), abs=1e-4), (row, metric)


def test_each_result_says_where_it_came_from(project):
    first_commit = run(project, "git", "rev-list", "--max-parents=0", "HEAD").strip()
    for suite in PIPELINE_SUITES:
        meta = Result.load(project / OUT / f"results/{suite.name}.json").meta
        assert meta["commit"] == first_commit and meta["params"].keys() >= suite.sections.keys()
        assert meta["versions"]["torch"] and meta["data_hashes"] and meta["models"], suite.name


def test_one_seed_decides_no_claim_and_tables_and_charts_are_exported(project):
    claims = json.loads((project / OUT / "results/claims.json").read_text())
    papers = Counter(row["paper"] for row in claims)
    assert len(papers) == 5 and min(papers.values()) >= 3
    assert {row["data"] for row in claims if row["recorded"]} == {"outside"}
    assert {(row["verdict"], row["data"]) for row in claims if not row["recorded"]} == {
        ("undecided", "ours"),
        ("not tested", "ours"),
    }
    stored = Result.load(project / OUT / "results/shop.json").differences["parpo - grpo-with-skills"]
    assert claims[0]["difference"] == pytest.approx(stored["oracle_gain"]._asdict())
    exports = project / OUT / "reports/exports"
    assert len(list(csv.DictReader((exports / "claims.csv").read_text().splitlines()))) == len(claims)
    assert r"\toprule" in (exports / "shop/differences.tex").read_text()
    assert (exports / "shop/curves.svg").read_text().startswith("<svg")


def test_the_report_notebook_takes_another_baseline(project, tmp_path):
    result = f"{OUT}/results/shop.json"
    parameters = ["-p", "result", result, "-p", "baseline", "dapo", "-p", "exports", tmp_path]
    run(project, "papermill", "nbs/reports/shop.ipynb", tmp_path / "out.ipynb", *parameters)
    rows = {
        row["method"]: row for row in csv.DictReader((tmp_path / "differences.csv").read_text().splitlines())
    }
    stored = Result.load(project / result).differences["parpo - dapo"]["top_pick_stars"]
    assert float(rows["parpo"]["low"]) == pytest.approx(stored.low) and rows["grpo"]["baseline"] == "dapo"
    assert "top_pick_stars, minus dapo" in (tmp_path / "out.ipynb").read_text()


def test_experiments_are_tracked_compared_and_shared(project, tmp_path, monkeypatch):
    run(project, "dvc", "remote", "add", "--default", "shelf", tmp_path / "remote")
    commit(project)
    assert stages_run(run(project, "dvc", "repro")) == []
    assert len(run(project, "dvc", "metrics", "show").encode()) < 20_000
    run(project, "dvc", "push")
    run(tmp_path, "git", "clone", project, second := tmp_path / "second")
    run(second, "dvc", "pull")
    assert "Data and pipelines are up to date" in run(second, "dvc", "repro")

    # The first runs in a copy of the project, as a queued one does. Both stop at the result that we compare.
    run(second, "dvc", "exp", "run", "--temp", "--name", "rho-high", "-S", "training.rho=0.7", "shop")
    printed = run(second, "dvc", "exp", "run", "--name", "rho-low", "-S", "training.rho=0.5", "shop")
    assert stages_run(printed) == ["params", "policies", "shop"]

    shown = csv.DictReader(run(second, "dvc", "exp", "show", "--csv").splitlines())
    rows = {row["Experiment"]: row for row in shown}
    low, high = rows["rho-low"], rows["rho-high"]
    assert (low["training.rho"], high["training.rho"]) == ("0.5", "0.7")
    assert low["anchor_mean"] != high["anchor_mean"]
    assert low[f"{OUT}/metrics/shop.json:score"] and high[f"{OUT}/metrics/shop.json:score"]
    assert "training.rho" in run(second, "dvc", "params", "diff", "rho-low", "rho-high")
    assert "anchor_mean" in run(second, "dvc", "metrics", "diff", "rho-low", "rho-high")
    run(second, "dvc", "plots", "diff", "rho-low", "rho-high")
    plots = (second / "dvc_plots/index.html").read_text()
    drawn = ["rho-low", "rho-high", "graph_loss", "kl.tsv", "clip_fraction", "anchor_mean", "plots_shop_csv"]
    assert [word for word in drawn if word not in plots] == []

    monkeypatch.chdir(second)
    sweep = f"{OUT}/results/shop.json@rho-*"
    assert report.scores(sweep, "parpo", "success")["value"].sort().to_list() == [0.5, 0.7]
    report.write_report([sweep], "sweep.html")
    assert "a sweep of training.rho" in Path("sweep.html").read_text()


def stale_after(project, path, edit):
    original = (project / path).read_text()
    (project / path).write_text(edit(original))
    try:
        run(project, "dvc", "repro", "params")
        return set(json.loads(run(project, "dvc", "status", "--json", "dvc.yaml")))
    finally:
        (project / path).write_text(original)


def test_a_change_makes_stale_only_what_depends_on_it(project):
    """The report is stale too, since its page then waits for that suite."""
    wider = stale_after(project, "params.yaml", lambda text: text.replace("[1, 100]", "[1, 50]"))
    assert wider == {"anchors", "report"}
    waiting = (project / OUT / "reports/index.html").read_text()
    assert "Still to come: anchors." in waiting and "Learning curves" in waiting
    commented = stale_after(project, "personarl/vqra/_rankers.py", lambda text: text + "# a comment")
    assert commented == {"apeb", "report", "notebooks"}
    assert stages_run(run(project, "dvc", "repro")) == ["params"]  # the page comes back from the cache
    assert "Still to come" not in (project / OUT / "reports/index.html").read_text()


def test_a_killed_run_resumes_and_equals_the_unbroken_one(project, cli):
    """Also shows that `personarl run` equals DVC, and that one seed gives one result in any process."""
    out = shutil.copytree(project / OUT, project / "build/again")
    for name in ["data", "reward-model", "policies", "shop"]:
        (out / f"stamps/{name}.json").unlink()
    shutil.rmtree(out / "models")
    process = start(project, "personarl", "run", "--out", out, output=subprocess.DEVNULL)
    while not list(out.glob("checkpoints/policies/*/parpo-0.ckpt")):
        assert process.poll() is None
        time.sleep(0.01)
    process.kill()
    process.wait()
    assert not (out / "models/policies").exists()

    printed = run(project, "personarl", "run", "--out", out)
    assert "reward-model: up to date" in printed and "policies: running" in printed
    for name in ["models", "live", "metrics", "plots"]:
        assert hash_path(out / name) == hash_path(project / OUT / name)
    for path in (out / "results").glob("*.parquet"):  # the JSON files name two commits
        assert hash_path(path) == hash_path(project / OUT / "results" / path.name)
    assert "running" not in run(project, "personarl", "run", "--out", out)


def test_code_edited_in_mid_run_is_not_credited_with_the_output(tmp_path):
    project = copy_project(tmp_path / "project")
    generator = project / "personarl/reward/evaluation/_data.py"
    editing = "\n_write = write_generated_ratings\ndef write_generated_ratings(*arguments):\n"
    editing += "    _write(*arguments)\n    open(__file__, 'a').write('# edited')\n"
    generator.write_text(generator.read_text() + editing)
    process = start(project, "dvc", "repro", "data")
    assert "evaluation/_data.py changed while stage data ran" in process.communicate()[0]
    assert process.returncode and not (project / "build/generated/data/coat").exists()


def test_the_public_pipeline_reads_coat(tmp_path, mirror):
    project = copy_project(tmp_path / "project")
    params = project / "params.yaml"
    params.write_text(params.read_text().replace("data: generated", "data: public"))
    (project / "settings.ini").write_text(f"[personarl]\nmirror = {mirror}")
    assert stages_run(run(project, "dvc", "repro", "data")) == ["params", "data"]
    assert hash_path(project / "build/public/data/coat") == hash_path(project / "data/coat")
    assert not (project / "build/generated").exists()


def test_the_manuals_toy_suite_needs_one_notebook_and_one_line(project, tmp_path):
    manual = (ROOT / "docs/extending.md").read_text().partition("## A suite")[2]
    copy = copy_project(tmp_path / "project")
    shutil.copytree(ROOT / "nbs", copy / "nbs", dirs_exist_ok=True)
    shutil.copy(ROOT / "pyproject.toml", copy)
    notebook, registry = (copy / name for name in re.findall(r"`(nbs/\S+\.ipynb)`", manual))
    cells = [new_code_cell(block) for block in re.findall(r"```python\n(.*?)```", manual, re.S)]
    nbformat.write(new_notebook(cells=cells), notebook)
    suites = nbformat.read(registry, 4)
    (listing,) = [cell for cell in suites.cells if "_REGISTERED = [" in cell.source]
    listing.source = listing.source.removesuffix("]") + re.search(r"```text\n(.*?)```", manual, re.S)[1] + "]"
    nbformat.write(suites, registry)
    run(copy, "nbdev-export")
    run(copy, "personarl", "write-dvc", "dvc.yaml")

    assert "closeness" in run(copy, "personarl", "eval", "guess", "--size", "smoke", "--out", "guess.json")
    assert Result.load(copy / "guess.json").differences["item-mean - overall-mean"]["closeness"].n == 24
    shutil.copytree(project / "build", copy / "build")
    for name in ["guess", "report"]:
        run(copy, "personarl", "stage", name)
    page = (copy / "build/generated/reports/index.html").read_text()
    assert "predict its ratings?" in page and "overall-mean on closeness" in page
