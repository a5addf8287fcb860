"""The package mirrors the book, and no two modules import each other."""

import graphlib
import json
import re
import subprocess
import sys

import grimp
from conftest import ROOT

from personarl.pipeline._stages import dvc_yaml


def test_each_module_lies_where_its_notebook_does():
    public = {"__init__", "__main__", "report", "envs.__init__"}
    for path in (ROOT / "nbs").rglob("[!.]*.ipynb"):
        sources = ("".join(cell["source"]) for cell in json.loads(path.read_text())["cells"])
        modules = [source.split()[-1] for source in sources if source.startswith("#| default_exp")]
        if modules and modules[0] not in public and ".ipynb_checkpoints" not in path.parts:
            place = path.relative_to(ROOT / "nbs").with_suffix("").parts
            *folders, name = (re.sub(r"^\d+_", "", part) for part in place if part != "lib")
            assert modules == [".".join([*folders, f"_{name}"])]


def test_there_is_no_import_cycle():
    graph = grimp.build_graph("personarl", cache_dir=None)
    modules = graph.modules - {"personarl"}  # it imports nothing until a name is asked for
    imports = {module: graph.find_modules_directly_imported_by(module) & modules for module in modules}
    assert set(graphlib.TopologicalSorter(imports).static_order()) == modules


def test_the_list_of_suites_loads_no_heavy_library():
    program = "import sys, personarl.pipeline._stages; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert {"torch", "transformers", "altair"} & set(loaded) == set()


def test_dvc_yaml_follows_the_suites():
    assert (ROOT / "dvc.yaml").read_text() == dvc_yaml(), "run `make export`"
