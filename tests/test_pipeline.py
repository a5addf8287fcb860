"""The smoke pipeline, in a temporary copy of the project."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import nbformat
import pytest
import yaml
from conftest import RELEASED, ROOT
from nbformat.v4 import new_code_cell, new_notebook

from personarl.core._files import hash_path
from personarl.evals._results import Result
from personarl.pipeline._stages import STAGES

BIN = Path(sys.executable).parent
DVC_STAGES = yaml.safe_load((ROOT / "dvc.yaml").read_text())["stages"]
# Training amplifies a processor's rounding, so these suites' figures repeat only on one kind of machine.
TRAINED = ("reward", "shop", "anchors", "apeb", "daily", "daily-hard", "merchant")
COMPARE_TRAINED = bool(os.environ.get("COMPARE_TRAINED"))


def copy_project(folder):
    for name in ["personarl", "nbs/reports", "pipelines", ".dvc"]:
        ignored = shutil.ignore_patterns("__pycache__", "dvc.lock", "tmp", "cache")
        shutil.copytree(ROOT / name, folder / name, symlinks=True, ignore=ignored)
    for name in ["dvc.yaml", "data.dvc", ".dvcignore", "params.yaml"]:
        shutil.copy(ROOT / name, folder)
    return folder


def start(project, *command, output=subprocess.PIPE):
    environment = {name: value for name, value in os.environ.items() if not name.startswith("PERSONARL_")}
    environment |= {
        "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": str(project),
        "PERSONARL_SIZE": "smoke",
        "PERSONARL_CACHE": "cache",
    }
    options = {
        "cwd": project,
        "env": environment,
        "stdout": output,
        "stderr": subprocess.STDOUT,
        "text": True,
    }
    return subprocess.Popen([BIN / command[0], *command[1:]], **options)


def run(project, *command):
    process = start(project, *command)
    printed = process.communicate()[0]
    assert process.returncode == 0, printed
    return printed


def stages_run(printed):
    return re.findall(r"Running stage '(?:.*:)?(.*)'", printed)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = copy_project(tmp_path_factory.mktemp("project"))
    assert sorted(stages_run(run(folder, "dvc", "repro"))) == sorted(["params", *STAGES])
    return folder


def test_it_ends_with_an_offline_report(project):
    page = (project / "build/generated/reports/index.html").read_text()
    titles = ["Learning curves", "Ablations", "worst-served", "two users", "skill graph", "When anchors help"]
    assert all(title in page for title in titles)
    assert page.count("<svg") >= 9 and not re.search(r"<script|<link|src=|href=\"http", page)
    assert not (project / "data").exists()
    for notebook in STAGES["notebooks"].outputs:
        executed = (project / "build/generated" / notebook).read_text()
        assert "<svg" in executed and "has no part" not in executed


@pytest.mark.parametrize("kept", sorted((RELEASED / "results").glob("*.json")), ids=lambda path: path.stem)
def test_the_smoke_result_is_the_released_one(project, kept, cli):
    """A change that is meant to move a figure says so here, by naming the suite and the metric."""
    path = project / "build/generated/results" / kept.name
    if kept.stem == "memory":
        cli("eval", "memory", "--size", "smoke", "--limit", 12, "--out", path := Path(kept.name))
    old, new = Result.load(kept), Result.load(path)
    for before, after in [(old.methods, new.methods), (old.differences, new.differences)]:
        assert list(after) == list(before)
        for row, metrics in before.items():
            assert list(after[row]) == list(metrics)
            for metric, interval in metrics.items():
                assert after[row][metric].n == interval.n
                if kept.stem not in TRAINED or COMPARE_TRAINED:
                    assert after[row][metric] == pytest.approx(tuple(interval), abs=1e-4), (row, metric)


def test_dvc_reads_the_metrics_and_a_second_run_does_nothing(project):
    assert "ndcg_at_5" in run(
        project, "dvc", "metrics", "show", "--json", "build/generated/results/reward.json"
    )
    assert stages_run(run(project, "dvc", "repro")) == []


@pytest.mark.parametrize("name", STAGES)
def test_dvc_knows_every_input_output_and_import(project, name):
    stage, prefix = DVC_STAGES[name], "${pipeline.out}/"
    assert {dep.removeprefix(prefix) for dep in stage["deps"] if dep.startswith(prefix)} == set(
        STAGES[name].inputs
    )
    outputs = [path for entry in stage["outs"] + stage.get("metrics", []) for path in entry]
    assert {path.removeprefix(prefix) for path in outputs} == set(STAGES[name].outputs)

    # Every stage loads the command line and the parameter classes; their effect is in the parameter files.
    stamps = project / "build/generated/stamps"
    always, loaded = (json.loads((stamps / f"{one}.json").read_text())["code"] for one in ["data", name])
    assert {f"personarl/{Path(file).parts[0]}" for file in loaded.keys() - always.keys()} <= set(
        stage["deps"]
    )


def test_a_changed_parameter_reruns_only_what_depends_on_it(project):
    params = project / "params.yaml"
    original = params.read_text()
    params.write_text(original.replace("spreads: [1, 100]", "spreads: [1, 50]"))
    run(project, "dvc", "repro", "params")
    stale = json.loads(run(project, "dvc", "status", "--json", "dvc.yaml"))
    params.write_text(original)
    run(project, "dvc", "repro", "params")
    assert list(stale) == ["anchors"]


def test_a_killed_run_resumes_and_equals_the_unbroken_one(project, cli):
    """Also shows that `personarl run` equals DVC, and that one seed gives one result in any process."""
    out = project / "again"
    process = start(project, "personarl", "run", "--out", "again", output=subprocess.DEVNULL)
    while not list(out.glob("checkpoints/policies/*/parpo-0.ckpt")):
        assert process.poll() is None
        time.sleep(0.01)
    process.kill()
    process.wait()
    assert not (out / "models/policies").exists()

    printed = run(project, "personarl", "run", "--out", "again")
    assert "reward-model: up to date" in printed and "policies: running" in printed
    for name in ["models", "results"]:
        assert hash_path(out / name) == hash_path(project / "build/generated" / name)
    assert "running" not in run(project, "personarl", "run", "--out", "again")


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
    run(project, "personarl", "data", "fetch", "--mirror", mirror)
    assert stages_run(run(project, "dvc", "repro", "pipelines/public/dvc.yaml:data")) == ["params", "data"]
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

    assert "closeness" in run(copy, "personarl", "eval", "guess", "--out", "guess.json")
    assert Result.load(copy / "guess.json").differences["item-mean - overall-mean"]["closeness"].n == 24
    shutil.copytree(project / "build", copy / "build")
    run(copy, "dvc", "repro", "--single-item", "guess", "report")
    page = (copy / "build/generated/reports/index.html").read_text()
    assert "predict its ratings?" in page and "overall-mean on closeness" in page
