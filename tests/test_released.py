"""Programs written against a release keep working. Add to tests/released; never regenerate it."""

import inspect
import json
import pkgutil
import re
import shlex
from pathlib import Path

import nbformat
import polars as pl
import pytest
import surface
import typer.main
from conftest import RELEASED, ROOT

from personarl import RewardModel, report
from personarl.cli._main import app

PINNED = json.loads((RELEASED / "surface.json").read_text())


def assert_takes_the_same_calls(old, new, name):
    """New parameters need a default, and may not move a positional one."""
    positional = [[one for one in side if one["kind"] != "KEYWORD_ONLY"] for side in (old, new)]
    assert positional[1][: len(positional[0])] == positional[0], name
    assert all(one in new for one in old), name
    assert all(one in old or one["default"] or one["kind"].startswith("VAR") for one in new), name


def assert_kept(old, new, name):
    assert_takes_the_same_calls(old.get("call", []), new.get("call", []), name)
    assert set(old.get("bases", ())) <= set(new.get("bases", ())), name
    assert old.get("order") == new.get("order") or not old["order"], name
    for member, parameters in old.get("members", {}).items():
        assert member in new["members"], f"{name}.{member}"
        assert_takes_the_same_calls(parameters or [], new["members"][member] or [], f"{name}.{member}")


def test_public_names_keep_their_signatures():
    now = surface.public_names()
    for name, old in PINNED["names"].items():
        assert_kept(old, now[name], name)


def test_returned_objects_keep_their_members(server):
    now = surface.returned_objects(server, ROOT / "tests/formats/1/result.json")
    for way, old in PINNED["returned"].items():
        assert_kept(old, now[way], way)


@pytest.mark.parametrize(
    "changed",
    [lambda a, b: 0, lambda b, a=1: 0, lambda a, b=2: 0, lambda a, c=0, b=1: 0, lambda a, b=1, *, c: 0],
)
def test_the_check_notices_a_break(changed):
    with pytest.raises(AssertionError):
        assert_takes_the_same_calls(surface.parameters(lambda a, b=1: 0), surface.parameters(changed), "f")


def test_commands_keep_their_arguments_and_flags():
    now = surface.commands()
    for command, old in PINNED["commands"].items():
        assert old.items() <= now[command].items(), command
        assert not [name for name, one in now[command].items() if one["required"] and name not in old], (
            command
        )
        arguments = [[name for name in side if not name.startswith("-")] for side in (old, now[command])]
        assert arguments[1][: len(arguments[0])] == arguments[0], command


@pytest.mark.parametrize("line", (RELEASED / "commands.txt").read_text().splitlines())
def test_the_documented_command_lines_parse(line):
    command, words = typer.main.get_command(app), shlex.split(line)[1:]
    while hasattr(command, "commands"):
        command = command.commands[words.pop(0)]
    assert command.make_context("personarl", words).params


@pytest.mark.parametrize("kind", ["eval", "bench"])
def test_suites_and_benchmarks_keep_their_names(cli, kind):
    known = re.search("Known: (.*)", cli(kind, "?", "--out", "r.json").err)[1].split(", ")
    assert set(PINNED[kind]) <= set(known)


def test_every_released_parameter_and_setting_is_taken(cli):
    Path("settings.ini").write_text((RELEASED / "settings.ini").read_text())
    arguments = ["--method", "random", "--size", "smoke", "--out", "r.json"]
    done = cli("eval", "pahf-shopping", "--params", RELEASED / "params.json", *arguments)
    assert done.status == 0, done.err


@pytest.mark.parametrize("program", sorted((RELEASED / "programs").glob("*.py")), ids=lambda path: path.stem)
def test_the_documented_programs_run_unchanged(program, server):
    if 'load("model/")' in program.read_text():
        ratings = pl.DataFrame({"user": "kate", "item": ["red parka", "blue vest"], "rating": [5, 1]})
        ratings.write_csv("ratings.csv")
        RewardModel.fit("ratings.csv").save("model")
    names = {"__name__": "example"}
    exec(compile(program.read_text(), program.name, "exec"), names)
    assert len(names) > 2


@pytest.mark.parametrize("suite", PINNED["parts"])
def test_a_released_result_keeps_the_parts_of_its_report(suite):
    listing = report.show(RELEASED / f"results/{suite}.json", "?").text[0]
    assert set(PINNED["parts"][suite]) <= set(re.search("It has: (.*)\\.", listing)[1].split(", "))


def test_a_report_notebook_takes_a_released_result_without_its_cases():
    import papermill

    parameters = {"result": str(RELEASED / "results/shop.json"), "baseline": "dapo"}
    papermill.execute_notebook(ROOT / "nbs/reports/shop.ipynb", "out.ipynb", parameters, progress_bar=False)
    assert "top_pick_stars, minus dapo" in Path("out.ipynb").read_text()


def test_the_reference_has_every_public_name_and_member():
    """A member is public only on purpose: either the reference lists it, or it says that it is internal."""
    cells = nbformat.read(ROOT / "nbs/reference.ipynb", 4).cells
    shown = "\n".join(output.data["text/markdown"] for cell in cells for output in cell.get("outputs", ()))
    for name, found in surface.public_names().items():
        thing, short = pkgutil.resolve_name(name), name.rpartition(".")[2]
        assert f"### {short}\n" in shown
        for member in found.get("members", ()):
            method = getattr(thing, member, None)
            if inspect.isfunction(method) and not member.startswith("_"):
                internal = (method.__doc__ or "").startswith("Internal.")
                assert (f"#### {short}.{member}\n" in shown) != internal, f"{short}.{member}"
