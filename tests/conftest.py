import contextlib
import io
import os
import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import hypothesis
import pytest
from mock_server import MockServer

from personarl import load_model
from personarl.benchmarks._harness import NO_POSTGRES, free_port, postgres_programs, temporary_postgres
from personarl.cli._main import main

ROOT = Path(__file__).parent.parent
RELEASED = ROOT / "tests/released"
CHAT_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
MIRROR = Path(os.environ.get("PERSONARL_MIRROR") or ROOT.parent / "shared/data")

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """The pipeline's tests take longest, so they start first."""
    items.sort(key=lambda item: item.path.name != "test_pipeline.py")


@pytest.fixture(autouse=True)
def no_outside_settings(monkeypatch, tmp_path):
    """Neither settings.ini nor the caller's variables may steer a test."""
    for name in [name for name in os.environ if name.startswith(("PERSONARL_", "OPENAI_"))]:
        monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def server(monkeypatch, tmp_path):
    """A mock endpoint that the settings point to, with a reply cache of its own."""
    mock = MockServer()
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("PERSONARL_BASE_URL", mock.url)
    monkeypatch.setenv("PERSONARL_CACHE", str(tmp_path / "cache"))
    yield mock
    mock.close()


@pytest.fixture(scope="session")
def postgres():
    if not postgres_programs():
        pytest.skip(NO_POSTGRES)
    with temporary_postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def place(request, tmp_path):
    """Where a new memory goes, in each of the stores."""
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return str(tmp_path / "memory.db")


def kept_in(place):
    """All that a store holds: a file's bytes, or the rows of a database."""
    if not place.startswith("postgres"):
        # By another process, since closing the file in this one would drop SQLite's locks.
        return subprocess.run(["cat", place, f"{place}-wal"], capture_output=True).stdout
    return subprocess.check_output([postgres_programs() / "pg_dump", "--data-only", place])


def later(days):
    """Within the block, the memory's clock is so many days ahead."""
    clock = {"now": lambda zone: datetime.now(UTC) + timedelta(days)}
    return patch("personarl.stores._store.datetime", wraps=datetime, **clock)


@pytest.fixture
def mirror():
    if not (MIRROR / "coat").is_dir():
        pytest.skip("needs a copy of the public data: set PERSONARL_MIRROR to its folder")
    return MIRROR


@pytest.fixture
def cli():
    """Run the command line in this process."""

    def run(*arguments):
        out, err = io.StringIO(), io.StringIO()
        with (
            contextlib.redirect_stdout(out),
            contextlib.redirect_stderr(err),
            pytest.raises(SystemExit) as stop,
        ):
            main([str(argument) for argument in arguments])
        return SimpleNamespace(status=stop.value.code, out=out.getvalue(), err=err.getvalue())

    return run


@pytest.fixture(scope="session")
def real_server(tmp_path_factory):
    port = free_port()
    log = tmp_path_factory.mktemp("server") / "log"
    command = [
        Path(sys.executable).with_name("transformers"),
        "serve",
        CHAT_MODEL,
        "--device",
        "cpu",
        "--dtype",
        "float32",
    ]
    with log.open("w") as output:
        process = subprocess.Popen(
            [*command, "--host", "127.0.0.1", "--port", str(port)], stdout=output, stderr=output
        )
    try:
        deadline = time.monotonic() + 600
        while "Uvicorn running" not in log.read_text() and "startup complete" not in log.read_text():
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.5)
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        process.kill()
        process.wait()


@pytest.fixture
def served(real_server, monkeypatch):
    """A real, tiny chat model behind a real server. It shows that a method runs, not that it is good."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("PERSONARL_TIMEOUT", "300")
    return load_model(f"openai:{CHAT_MODEL}", base_url=real_server)
