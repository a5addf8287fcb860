"""Programs that followed a release's docs keep working. Add to tests/released; never change what is there."""

import shlex

import polars as pl
import pytest
import typer.main
from conftest import RELEASED

from personarl import RewardModel
from personarl.cli._main import app


@pytest.mark.parametrize("line", (RELEASED / "commands.txt").read_text().splitlines())
def test_the_documented_command_lines_parse(line):
    command, words = typer.main.get_command(app), shlex.split(line)[1:]
    while hasattr(command, "commands"):
        command = command.commands[words.pop(0)]
    assert command.make_context("personarl", words).params


@pytest.mark.parametrize(
    "program", sorted(RELEASED.glob("*/*.py")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_the_documented_programs_run_unchanged(program, server):
    if 'load("model/")' in program.read_text():
        ratings = pl.DataFrame({"user": "kate", "item": ["red parka", "blue vest"], "rating": [5, 1]})
        ratings.write_csv("ratings.csv")
        RewardModel.fit("ratings.csv").save("model")
    names = {"__name__": "example"}
    exec(compile(program.read_text(), program.name, "exec"), names)
    assert len(names) > 2
