import shutil
import subprocess
import sys
from pathlib import Path

from conftest import ROOT


def modules(root):
    return {
        path.relative_to(root).as_posix(): path.read_text() for path in (root / "personarl").rglob("*.py")
    }


def test_the_package_is_the_export_of_the_notebooks(tmp_path):
    shutil.copytree(ROOT / "nbs", tmp_path / "nbs")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    subprocess.run([Path(sys.executable).with_name("nbdev-export")], cwd=tmp_path, check=True)
    exported, committed = modules(tmp_path), modules(ROOT)
    stale = sorted(name for name in exported | committed if exported.get(name) != committed.get(name))
    assert not stale, "run `make export`"


def test_nbdev_skips_no_notebook():
    names = [path.relative_to(ROOT) for path in (ROOT / "nbs").rglob("*.ipynb")]
    assert not [name for name in names if any(part.startswith("_") for part in name.parts)]
