"""The smoke pipeline and its experiments, in a git clone of the project."""

import contextlib
import csv
import json
import os
import re
import shutil
import signal
import subprocess
import textwrap
import time
import tomllib
from collections import Counter
from pathlib import Path

import nbformat
import pytest
import yaml
from conftest import ROOT
from nbformat.v4 import new_code_cell, new_notebook
from projects import clone_project, commit, copy_project, run, stages_run, start

from personarl import report
from personarl.core._files import hash_path
from personarl.evals._results import Result
from personarl.pipeline._stages import read_stages

pytestmark = pytest.mark.slow
OUT = "build/generated"
STAGES = read_stages()
PIPELINE_SUITES = [suite for stage in STAGES.values() for suite in stage.suites]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = clone_project(tmp_path_factory.mktemp("project"))
    assert sorted(stages_run(run(folder, "dvc", "repro"))) == sorted(["params", *STAGES])
    commit(folder)
    return folder


def test_it_ends_with_five_findings_and_an_offline_page_for_each_suite(project):
    pages = {path.name: path.read_text() for path in (project / OUT / "reports").glob("*.html")}
    index = pages["index.html"]
    assert index.count('class="finding"') == index.count("<svg") == 5 and "not held" not in index
    assert set(re.findall(r'href="(.*?)"', index)) == set(pages) - {"index.html"}
    for suite in PIPELINE_SUITES:
        page = pages[f"{suite.name}.html"]
        assert "<svg" in page and "What the metrics mean" in page, suite.name
        assert not re.search(r"<script|<link|src=|href=\"http| beats | loses to ", page), suite.name
    assert all("A recorded run" in pages[f"{name}.html"] for name in ("rpeval", "mpt", "apeb"))
    assert not (project / "data").exists()
    for notebook in STAGES["notebooks"].outputs:
        executed = (project / OUT / notebook).read_text()
        missing = set(re.findall(r"has no part '(.*?)'", executed))
        assert "<svg" in executed and missing <= {"model", "replies", "parts"}  # whose methods did not run
    for folder in ("reward-model", "policies/parpo"):
        assert json.loads((project / OUT / "live" / folder / "metrics.json").read_text())["step"]


def test_each_result_says_where_it_came_from(project):
    first_commit = run(project, "git", "rev-list", "--max-parents=0", "HEAD").strip()
    for suite in PIPELINE_SUITES:
        meta = Result.load(project / OUT / f"results/{suite.name}.json").meta
        assert meta["commit"] == first_commit and meta["params"].keys() >= suite.sections.keys()
        assert meta["versions"]["torch"] and meta["data_hashes"] and meta["models"], suite.name


def test_generated_data_decides_no_claim_and_tables_and_charts_are_exported(project):
    claims = json.loads((project / OUT / "results/claims.json").read_text())
    papers = Counter(row["paper"] for row in claims)
    assert len(papers) == 5 and min(papers.values()) >= 3
    assert {row["data"] for row in claims if row["recorded"]} == {"outside"}
    assert {row["verdict"] for row in claims if not row["recorded"]} == {"not tested"}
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
    assert stages_run(printed) == ["params", "shop"]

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
    wider = stale_after(project, "params.yaml", lambda text: text.replace("[1, 100]", "[1, 50]"))
    assert wider == {"anchors"}
    commented = stale_after(project, "personarl/pahf/_bayes.py", lambda text: text + "# a comment")
    assert "pahf" in commented and not commented & {"reward", "shop", "mpt", "apeb", "tools"}
    assert stages_run(run(project, "dvc", "repro")) == ["params"]


def test_a_killed_run_resumes_and_equals_the_unbroken_one(project):
    """So `personarl run` equals `dvc repro`, and one seed gives one result in any process."""
    out = project / "build/again"
    command = "personarl", "run", "--size", "smoke", "--out", out
    process = start(project, *command, output=subprocess.DEVNULL)
    while not list(out.glob("checkpoints/shop/**/*.ckpt")):
        assert process.poll() is None
        time.sleep(0.01)
    os.killpg(process.pid, signal.SIGKILL)
    process.wait()
    assert not (out / "models/policies").exists()

    again = stages_run(run(project, *command))
    assert "shop" in again and "reward-model" not in again
    for name in ["models", "live", "metrics", "plots"]:
        assert hash_path(out / name) == hash_path(project / OUT / name)
    for path in (out / "results").glob("*.parquet"):  # the JSON files name two commits
        assert hash_path(path) == hash_path(project / OUT / "results" / path.name)
    assert stages_run(run(project, *command)) == []


def test_it_runs_with_the_files_where_a_wheel_has_them(tmp_path):
    project = copy_project(tmp_path / "project")
    wheel = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["hatch"]["build"]["targets"]["wheel"]
    for name, place in wheel["force-include"].items():
        (project / name).rename(project / place)
    process = start(project, "personarl", "run", "--size", "smoke", "--out", tmp_path / "out")
    try:
        assert any("Running stage 'reward'" in line for line in process.stdout)
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.communicate()


def test_code_edited_in_mid_run_is_not_credited_with_the_output(tmp_path):
    project = copy_project(tmp_path / "project")
    generator = project / "personarl/evals/suites/_reward_data.py"
    editing = "\n_write = write_generated_ratings\ndef write_generated_ratings(*arguments):\n"
    editing += "    _write(*arguments)\n    open(__file__, 'a').write('# edited')\n"
    generator.write_text(generator.read_text() + editing)
    process = start(project, "dvc", "repro", "data")
    assert "_reward_data.py changed while stage data ran" in process.communicate()[0]
    assert process.returncode and "data" not in yaml.safe_load((project / "dvc.lock").read_text())["stages"]


def test_the_public_pipeline_reads_coat(tmp_path, mirror):
    project = copy_project(tmp_path / "project")
    params = project / "params.yaml"
    params.write_text(params.read_text().replace("data: generated", "data: public"))
    (project / "settings.ini").write_text(f"[personarl]\nmirror = {mirror}")
    assert stages_run(run(project, "dvc", "repro", "data")) == ["params", "data"]
    assert hash_path(project / "build/public/data/coat") == hash_path(project / "data/coat")
    assert not (project / "build/generated").exists()


def test_the_manuals_toy_suite_needs_one_notebook_and_one_line(tmp_path):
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

    assert "closeness" in run(copy, "personarl", "eval", "guess", "--size", "smoke", "--out", "guess.json")
    assert Result.load(copy / "guess.json").differences["item-mean - overall-mean"]["closeness"].n == 24
    with (copy / "dvc.yaml").open("a") as file:
        file.write(textwrap.indent(re.search(r"```yaml\n(.*?)```", manual, re.S)[1], "  "))
    assert stages_run(run(copy, "dvc", "repro", "guess")) == ["params", "data", "guess"]
    run(copy, "personarl", "report", f"{OUT}/results/guess.json")
    page = (copy / "report.html").read_text()
    assert "predict its ratings?" in page and "overall-mean" in page
