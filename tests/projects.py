"""Temporary copies of the project at smoke size, and commands that run in them."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from conftest import ROOT

BIN = Path(sys.executable).parent


def start(project, *command, output=subprocess.PIPE):
    foreign = ("PERSONARL_", "DVC_", "GIT_")
    environment = {name: value for name, value in os.environ.items() if not name.startswith(foreign)}
    environment |= {
        "PATH": f"{BIN}{os.pathsep}{os.environ['PATH']}",
        "PERSONARL_CACHE": ".reply_cache",
        "DVC_NO_ANALYTICS": "1",
        **{f"GIT_{who}_NAME": "Tester" for who in ("AUTHOR", "COMMITTER")},
        **{f"GIT_{who}_EMAIL": "tester@example.com" for who in ("AUTHOR", "COMMITTER")},
    }
    if command[0] == "personarl":  # the copy's code, and not the installed one
        command = ("python", "-m", *command)
    options = {"stdout": output, "stderr": subprocess.STDOUT, "text": True, "process_group": 0}
    return subprocess.Popen(command, cwd=project, env=environment, **options)


def run(project, *command):
    process = start(project, *command)
    printed = process.communicate()[0]
    assert process.returncode == 0, printed
    return printed


def stages_run(printed):
    return re.findall(r"Running stage '(.*)'", printed)


def commit(project):
    run(project, "git", "add", "--all")
    run(project, "git", "commit", "--no-gpg-sign", "--message", "Record a state")


def _copy_files(folder):
    for name in ["personarl", "own", "nbs/reports", "recorded", "pipelines", ".dvc"]:
        ignored = shutil.ignore_patterns("__pycache__", "dvc.lock", "tmp", "cache", "config.local")
        shutil.copytree(ROOT / name, folder / name, ignore=ignored)
    for name in ["dvc.yaml", "data.dvc", ".dvcignore", ".gitignore"]:
        shutil.copy(ROOT / name, folder)
    params = re.sub(r"(?m)^size: \w+", "size: smoke", (ROOT / "params.yaml").read_text())
    (folder / "params.yaml").write_text(params)
    return folder


def copy_project(folder):
    """A copy with no git, set up as `make run` does it for an archive."""
    run(_copy_files(folder), "dvc", "config", "--local", "core.no_scm", "true")
    return folder


def clone_project(folder):
    origin = _copy_files(folder / "origin")
    run(origin, "git", "init")
    commit(origin)
    run(folder, "git", "clone", origin, "clone")
    return folder / "clone"
