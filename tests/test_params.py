"""A value in params.yaml reaches a stage that DVC then reruns, or is refused."""

import copy
import functools
from pathlib import Path

import pytest
import yaml
from conftest import ROOT

from personarl.core._files import hash_path
from personarl.evals import _registry as _params
from personarl.evals._registry import SUITES, load_params
from personarl.pipeline._stages import read_stages, write_params

WRITTEN = yaml.safe_load((ROOT / "params.yaml").read_text())
SECTIONS = [name for name in WRITTEN if name not in ("size", "data", "sizes", "whole_run")]
GAINS = ("interest_gain", "anchor_gain", "skill_gain")


def leaves(values, path=()):
    if not isinstance(values, dict):
        return {path: values}
    return {place: leaf for key, one in values.items() for place, leaf in leaves(one, (*path, key)).items()}


def at(values, path):
    return functools.reduce(dict.get, path, values)


@pytest.fixture
def edited(monkeypatch):
    """The parameters of a whole run, after an edit to params.yaml such as `dvc exp run -S` makes."""

    def load(path, value, size=None):
        values = copy.deepcopy(WRITTEN)
        at(values, path[:-1])[path[-1]] = value
        Path("params.yaml").write_text(yaml.safe_dump(values, sort_keys=False))
        monkeypatch.setattr(_params, "packaged_params", lambda: Path("params.yaml"))
        return load_params(size=size, whole_run=True)

    return load


def stages_changed(before, after):
    """The stages that depend on a file that differs."""
    for name, params in [("before", before), ("after", after)]:
        write_params(Path(name), params)
    files = [
        file
        for file in Path("after/params").iterdir()
        if hash_path(file) != hash_path("before/params" / Path(file.name))
    ]
    deps = {f"params/{file.name}" for file in files}
    return {name for name, stage in read_stages().items() if deps.intersection(stage.inputs)}


@pytest.mark.parametrize("section", [name for name in SECTIONS if name not in ("train", *GAINS)])
def test_some_stage_depends_on_each_section(edited, section):
    before = load_params(whole_run=True)
    values = before.model_dump()
    whole = [path for path in leaves(WRITTEN[section], (section,)) if type(at(values, path)) is int]
    path, value = (whole[0], at(values, whole[0]) + 1) if whole else (("models", "agent"), "hf:another")
    readers = {
        name for name, stage in read_stages().items() for one in stage.suites if section in one.sections
    }
    changed = stages_changed(before, edited(path, value))
    assert changed and changed >= readers


@pytest.mark.parametrize("section", GAINS)
def test_a_suite_outside_the_pipeline_reads_its_section_and_reruns_no_stage(edited, section):
    before, after = load_params(whole_run=True), edited((section, "seeds"), 7)
    assert section in SUITES[section.replace("_", "-")].sections
    assert getattr(after, section).seeds == 7 and not stages_changed(before, after)


def test_the_section_train_belongs_to_the_optional_pipeline():
    stage = yaml.safe_load((ROOT / "pipelines/language/dvc.yaml").read_text())["stages"]["train"]["do"]
    assert "train" in stage["params"]


@pytest.mark.parametrize(
    "path, value, stage",
    [
        (("size",), "full", "shop"),
        (("sizes", "quick", "training", "iterations"), 21, "shop"),
        (("sizes", "quick", "log_generator", "users"), 251, "data"),
        (("skills", "top"), 1, "tools"),
    ],
)
def test_so_do_the_sizes_and_the_tool_suites(edited, path, value, stage):
    assert stage in stages_changed(load_params(whole_run=True), edited(path, value))


def test_a_size_sets_only_what_is_left_to_it():
    left = {path for path, value in leaves(WRITTEN).items() if value == "by-size"}
    sizes = [*WRITTEN["sizes"].values(), *WRITTEN["whole_run"].values()]
    assert {path for size in sizes for path in leaves(size)} == left


@pytest.mark.parametrize("size", WRITTEN["sizes"])
@pytest.mark.parametrize("iterations", [7, 20, 40])
def test_a_value_that_is_set_holds_at_every_size(edited, size, iterations):
    assert edited(("training", "iterations"), iterations, size).training.iterations == iterations


def test_a_file_in_the_released_layout_keeps_its_own_sizes():
    Path("old.yaml").write_text(
        "{training: {iterations: 9}, sizes: {smoke: {training: {iterations: 2}}, tiny: {}}}"
    )
    found = [load_params(Path("old.yaml"), size).training.iterations for size in ("full", "smoke", "tiny")]
    assert found == [9, 2, 9]


@pytest.mark.parametrize(
    "text, cause",
    [
        ("{training: {personal_weight: 2}, anchors: {personal_weights: [1]}}", "by anchors.personal_weights"),
        ("data: public", "overridden by the option --data"),
        ("training: by size", "training"),
        ("sizes: {smoke: 3}", "mine.yaml"),
    ],
)
def test_a_value_that_cannot_take_effect_is_refused(cli, text, cause):
    Path("mine.yaml").write_text(text)
    done = cli("eval", "shop", "--params", "mine.yaml", "--out", "r.json")
    assert done.status == 2 and cause in done.err


def test_the_tool_suites_use_the_skill_settings(cli, monkeypatch):
    from personarl.evals.suites import _policy_methods

    graphs, build = [], _policy_methods.SkillGraph
    monkeypatch.setenv("PERSONARL_WORKERS", "1")
    monkeypatch.setattr(
        _policy_methods,
        "SkillGraph",
        lambda *names, **skills: graphs.append(skills) or build(*names, **skills),
    )
    Path("mine.yaml").write_text("skills: {top: 1}")
    assert cli("eval", "daily", "--size", "smoke", "--params", "mine.yaml", "--out", "r.json").status == 0
    assert [skills["top"] for skills in graphs] == [1]
