"""The package mirrors the book, and dvc.yaml lists all that its stages rest on."""

import graphlib
import json
import re
import subprocess
import sys
from pathlib import Path

import grimp
import pytest
from conftest import ROOT

from personarl.evals._registry import SUITES
from personarl.pipeline._stages import read_stages

GRAPH = grimp.build_graph("personarl", cache_dir=None, exclude_type_checking_imports=True)
NOTEBOOKS = [path for path in (ROOT / "nbs").rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts]


def test_each_module_lies_where_its_notebook_does():
    for path in NOTEBOOKS:
        sources = ("".join(cell["source"]) for cell in json.loads(path.read_text())["cells"])
        modules = [source.split()[-1] for source in sources if source.startswith("#| default_exp")]
        if modules and modules[0] != "report" and not modules[0].endswith("__"):
            place = path.relative_to(ROOT / "nbs").with_suffix("").parts
            *folders, name = (re.sub(r"^\d+_", "", part) for part in place if part != "lib")
            assert modules == [".".join([*folders, f"_{name}"])]


def test_there_is_no_import_cycle():
    modules = GRAPH.modules - {"personarl"}  # it imports nothing until a name is asked for
    imports = {module: GRAPH.find_modules_directly_imported_by(module) & modules for module in modules}
    assert set(graphlib.TopologicalSorter(imports).static_order()) == modules


def test_the_list_of_suites_loads_no_heavy_library():
    program = "import sys, personarl.pipeline._stages; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert {"torch", "transformers", "altair"} & set(loaded) == set()


def files_behind(module):
    """The code that a module may run, and the data files that this code names."""
    modules = [one for one in {module, *GRAPH.find_upstream_modules(module)} if not GRAPH.find_children(one)]
    code = {ROOT / Path(*one.split(".")).with_suffix(".py") for one in modules}
    named = re.findall(r'packaged_(?:text|yaml)\("([^"]+)"', "".join(path.read_text() for path in code))
    data = {ROOT / "personarl/data" / name for name in named}
    weights = set(ROOT.glob("personarl/weights/*")) if "personarl.memory._extraction" in modules else set()
    return code | data | weights


# These shape only the report, or reach a stage through its data.
NOT_IN_A_RESULT = {
    ROOT / "personarl" / name
    for name in ["evals/_page.py", "data/report/suites.yaml", "data/suites/pages.yaml", "data/sources.yaml"]
}
TRAINS_FOR = {"reward-model": "shop", "heads": "talk"}


@pytest.mark.parametrize(
    "name", [name for name in read_stages() if name not in ("data", "report", "notebooks")]
)
def test_a_stage_lists_all_the_code_of_its_suites(name):
    stage = read_stages()[name]
    for suite in stage.suites or [SUITES[TRAINS_FOR[name]]]:
        needed = files_behind(getattr(suite.run, "func", suite.run).__module__)
        assert sorted(map(str, needed - NOT_IN_A_RESULT - set(stage.sources))) == []


def test_the_report_has_a_page_for_every_suite_of_the_pipeline():
    stages = read_stages()
    for suite in (suite for stage in stages.values() for suite in stage.suites):
        assert f"results/{suite.name}.json" in stages["report"].inputs
        assert f"reports/{suite.name}.html" in stages["report"].outputs
