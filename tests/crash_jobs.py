"""What test_crashes.py runs in processes that it kills or starves of disk."""

import itertools
import resource
from pathlib import Path

import polars as pl

from personarl import Memory, PersonaRLError
from personarl.evals._results import Result
from personarl.pipeline._stages import read_stages, run_stage


def write_notes(path, user, life, acknowledge):
    with Memory(path, embedder="words:1024") as memory:
        for number in itertools.count():
            acknowledge.send(memory.add(user, f"{user} wrote note {number} in life {life}").text)
            for note in memory.recall(user, "wrote note", k=3):
                assert note.user == user and note.text.startswith(user)


def write_and_forget(path, user, acknowledge):
    with Memory(path, embedder="words:1024") as memory:
        for number in itertools.count():
            for at in range(12):
                memory.add(f"{user}-{number}", f"<{user}-{number}> " * (1 + at**2))
            memory.forget(f"{user}-{number}")
            acknowledge.send(f"<{user}-{number}>")


def save_a_result(out):
    cases = pl.DataFrame({"method": "mine", "seed": 0, "user": range(50_000)})
    cases = cases.with_columns(score=pl.col("user").sqrt())
    Result.from_cases(cases, {"suite": "toy", "data": "toy", "seeds": 1}).save(out / "results/toy.json")


OUTPUTS = [*read_stages()["data"].outputs, "results/toy.json", "results/toy.parquet"]


def write_outputs(out, report, most_bytes=None):
    """A real stage that writes folders, and then a result's pair of files."""
    if most_bytes is not None:  # a write past it fails part of the way, as on a full disk
        resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes))
    report.send("started")
    try:
        run_stage("data", Path(out))
        save_a_result(Path(out))
        report.send("finished")
    except PersonaRLError as error:
        report.send(str(error))


def fill_a_memory(path, report):
    resource.setrlimit(resource.RLIMIT_FSIZE, (limit := Path(path).stat().st_size + 50_000, limit))
    try:
        write_notes(path, "kate", 0, report)
    except PersonaRLError as error:
        report.send(error)
