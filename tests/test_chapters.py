"""A chapter reads well as it is stored, and the chapters join up into a book."""

import itertools
import os
import re

import nbformat
import pytest
from conftest import ROOT
from nbformat.v4 import new_code_cell, new_notebook, new_output

NBS = ROOT / "nbs"
NOTEBOOKS = sorted(
    path for path in NBS.rglob("*.ipynb") if not {"reports", ".ipynb_checkpoints"} & set(path.parts)
)
CHAPTERS = [path for path in NOTEBOOKS if path.relative_to(NBS).parts[0][0].isdigit()]
MACHINE_PATH = re.compile(
    r"(?<![\w.:/])/(home|Users|root|tmp|var|opt|work|mnt|usr)/|[A-Z]:\\\w|site-packages"
)


def name_of(path):
    return path.relative_to(NBS).as_posix()


def read(path):
    return nbformat.read(path, 4)


def outputs_of(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", ())]


def prose_of(notebook):
    return "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")


def output_faults(notebook):
    faults = set()
    if any(cell.execution_count is None for cell in notebook.cells if cell.cell_type == "code"):
        faults.add("a cell was not run")
    for output in outputs_of(notebook):
        shown = output.get("data", {})
        texts = [
            output.get("text", ""),
            *(str(shown[kind]) for kind in shown if not kind.startswith("image")),
        ]
        if output.output_type == "error":
            faults.add("an error")
        if MACHINE_PATH.search("\n".join(texts)):
            faults.add("a machine's path")
        if "<script" in "".join(texts) or any("vega" in kind for kind in shown):
            faults.add("a chart that is no picture")
    return faults


@pytest.mark.parametrize("path", NOTEBOOKS, ids=name_of)
def test_its_outputs_are_stored_and_clean(path):
    allowed = {"a cell was not run"} if "lib" in path.relative_to(NBS).parts else set()
    assert output_faults(read(path)) <= allowed


@pytest.mark.parametrize(
    "count, output, fault",
    [
        (None, new_output("stream", text=""), "a cell was not run"),
        (1, new_output("error", ename="KeyError", evalue="", traceback=[]), "an error"),
        (1, new_output("stream", text="Saved in /home/kate/model"), "a machine's path"),
        (1, new_output("display_data", {"text/plain": r"C:\Users\kate"}), "a machine's path"),
        (
            1,
            new_output("display_data", {"text/html": "<script>draw()</script>"}),
            "a chart that is no picture",
        ),
    ],
)
def test_the_check_notices_a_fault(count, output, fault):
    cell = new_code_cell("chart", execution_count=count, outputs=[output])
    assert output_faults(new_notebook(cells=[cell])) == {fault}


@pytest.mark.parametrize("path", NOTEBOOKS, ids=name_of)
def test_it_asserts_something_and_its_links_hold(path):
    notebook = read(path)
    examples = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    examples = [source for source in examples if not source.startswith("#| export")]
    assert re.search(r"\b(assert|test_(eq|close|fail|ne)\()", "\n".join(examples))
    for target, anchor in re.findall(r"\]\((?!http)([\w./-]+)#?([\w-]*)\)", prose_of(notebook)):
        assert (path.parent / target).exists(), target
        if anchor and target.endswith(".md"):
            headings = re.findall(r"^#+ (.*)", (path.parent / target).read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", one).lower().replace(" ", "-") for one in headings]


@pytest.mark.parametrize(
    "path, following",
    list(itertools.pairwise([*CHAPTERS, NBS / "reference.ipynb"])),
    ids=lambda path: name_of(path).removesuffix(".ipynb"),
)
def test_a_chapter_has_its_question_paper_outputs_exercise_and_next(path, following):
    notebook = read(path)
    assert re.fullmatch(r"# .+\n\n> .+\?", notebook.cells[0].source)
    assert "https://arxiv.org/abs/" in prose_of(notebook) and "## Try this" in prose_of(notebook)
    assert outputs_of(notebook)
    assert f"]({os.path.relpath(following, path.parent)})" in notebook.cells[-1].source


@pytest.mark.parametrize("path", sorted(NBS.glob("0*/01_*.ipynb")), ids=name_of)
def test_a_parts_first_chapter_has_a_picture(path):
    assert any("image/png" in output.get("data", {}) for output in outputs_of(read(path)))


def test_the_index_lists_every_chapter():
    listed = set(re.findall(r"\]\(([\w/]+\.ipynb)", prose_of(read(NBS / "index.ipynb"))))
    assert {name_of(path) for path in CHAPTERS} <= listed
