import re

import polars as pl
import pytest
from conftest import ROOT

from personarl import RewardModel

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize(
    "page", [page for page in PAGES if "```python" in page.read_text()], ids=lambda page: page.name
)
def test_the_python_examples_run(page, server):
    if 'load("model/")' in page.read_text():
        pl.DataFrame({"user": "kate", "item": ["red parka", "blue vest"], "rating": [5, 1]}).write_csv(
            "ratings.csv"
        )
        RewardModel.fit("ratings.csv").save("model")
    names = {"__name__": "example"}
    for block in re.findall(r"```python\n(.*?)```", page.read_text(), re.S):
        exec(compile(block, page.name, "exec"), names)
    assert len(names) > 2


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_linked_and_named_files_exist(page):
    links = [page.parent / link for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text())]
    named = [ROOT / name for name in re.findall(r"nbs/[\w/]+\.ipynb", page.read_text())]
    named = [path for path in named if path.name != "guess.ipynb"]  # the reader writes that one
    assert [path for path in links + named if not path.exists()] == []
