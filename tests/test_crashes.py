"""Real processes, killed at seeded random moments or left without disk."""

import multiprocessing
import random
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from multiprocessing.connection import wait

import pytest
from crash_jobs import OUTPUTS, fill_a_memory, write_and_forget, write_notes, write_outputs

from personarl import Memory
from personarl.core._files import hash_path
from personarl.evals._registry import load_params
from personarl.pipeline._stages import write_params

pytestmark = pytest.mark.slow


@pytest.fixture
def start():
    """Start `job(*arguments, pipe)`. Processes come from a server that has paid for the imports once."""
    context, started = multiprocessing.get_context("forkserver"), []
    context.set_forkserver_preload(["personarl.pipeline._stages", "personarl.memory._memory"])

    def start(job, *arguments, **named):
        ours, theirs = context.Pipe(duplex=False)
        started.append(process := context.Process(target=job, args=(*arguments, theirs), kwargs=named))
        process.start()
        theirs.close()
        return process, ours

    yield start
    for process in started:
        process.kill()
        process.join()


def rest_of(pipe):
    said = []
    with suppress(EOFError):
        while True:
            said.append(pipe.recv())
    return said


def is_locked(path):
    with closing(sqlite3.connect(path, 0)) as connection, suppress(sqlite3.OperationalError):
        connection.execute("BEGIN IMMEDIATE")
        return False
    return True


def test_four_writers_and_fifty_kills_lose_no_acknowledged_note(start, tmp_path):
    path, rng, users = tmp_path / "memory.db", random.Random(0), ["ann", "bo", "cy", "di"]
    writers = {user: start(write_notes, path, user, 0) for user in users}
    acknowledged, in_mid_write = {user: [] for user in users}, 0

    def kill(user):
        process, pipe = writers[user]
        assert process.is_alive()
        process.kill()
        acknowledged[user] += rest_of(pipe)

    for life in range(1, 51):
        for user, (_, pipe) in writers.items():
            while pipe.poll():
                acknowledged[user].append(pipe.recv())
        # Whoever wrote last is likely to hold the lock again; the others are waiting for it, or starting.
        ready = wait([pipe for _, pipe in writers.values()], timeout=120)
        busy = next(user for user in users if writers[user][1] in ready)
        time.sleep(rng.uniform(0, 0.05))
        in_mid_write += is_locked(path)
        kill(victim := rng.choice([busy, rng.choice(users)]))
        writers[victim] = start(write_notes, path, victim, life)
    for user in users:
        acknowledged[user].append(writers[user][1].recv())
        kill(user)

    with Memory(path) as memory:
        for user in users:
            found = [note.text for note in memory.recall(user, "note", k=10**6)]
            assert set(acknowledged[user]) <= set(found) == {note.text for note in memory.history(user)}
            assert all(text.startswith(user) for text in found) and len(found) == len(set(found))
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    print(f"{sum(map(len, acknowledged.values()))} notes acknowledged; {in_mid_write} kills during a write")


def test_forgetting_beside_other_processes_leaves_the_file_whole(start, tmp_path):
    path, rng, forgotten = tmp_path / "memory.db", random.Random(0), []
    writer, written = start(write_notes, path, "kate", 0)
    for life in range(10):
        forgetters = [start(write_and_forget, path, f"{name}{life}") for name in "ab"]
        forgotten += [pipe.recv() for _, pipe in forgetters]
        time.sleep(rng.uniform(0, 0.2))
        for process, pipe in forgetters:
            assert process.is_alive()
            process.kill()
            forgotten += rest_of(pipe)
    assert writer.is_alive()
    writer.kill()
    with Memory(path) as memory:
        assert set(rest_of(written)) <= {note.text for note in memory.notes("kate")}
        assert memory.store.database.run("PRAGMA integrity_check") == [("ok",)]
    content = path.read_bytes()
    assert [mark for mark in forgotten if mark.encode() in content] == []


def test_a_full_disk_refuses_the_note_and_keeps_the_rest(start, tmp_path):
    Memory(path := tmp_path / "memory.db", embedder="words:1024").close()
    *acknowledged, refusal = rest_of(start(fill_a_memory, path)[1])
    assert acknowledged and "memory.db" in str(refusal)
    with Memory(path) as memory:
        assert [note.text for note in memory.notes("kate")] == acknowledged
        assert memory.add("kate", "room again") in memory.notes("kate")


class Workbench:
    """A workspace, and what an unbroken run writes in it."""

    def __init__(self, start, out):
        self.start, self.out = start, out
        write_params(out, load_params(size="smoke"))
        _, pipe = start(write_outputs, out)
        pipe.recv()
        began = time.monotonic()
        assert rest_of(pipe) == ["finished"]
        self.seconds, self.whole = time.monotonic() - began, self.outputs()

    def outputs(self):
        return {path: hash_path(self.out / path) for path in OUTPUTS if (self.out / path).exists()}

    def clear(self):
        for name in ["data", "results"]:
            shutil.rmtree(self.out / name, ignore_errors=True)

    def check_nothing_is_half_done(self):
        assert self.outputs().items() <= self.whole.items()

    def check_a_rerun_mends_it(self):
        assert rest_of(self.start(write_outputs, self.out)[1])[-1] == "finished"
        assert self.outputs() == self.whole
        assert list(self.out.glob("data/.*")) == []


@pytest.fixture
def workbench(start, tmp_path):
    return Workbench(start, tmp_path / "run")


def test_a_stage_killed_at_any_moment_leaves_no_half_output(workbench):
    rng, cut_short = random.Random(0), 0
    for _ in range(12):
        workbench.clear()
        process, pipe = workbench.start(write_outputs, workbench.out)
        pipe.recv()
        time.sleep(rng.uniform(0, workbench.seconds))
        process.kill()
        cut_short += "finished" not in rest_of(pipe)
        workbench.check_nothing_is_half_done()
        workbench.check_a_rerun_mends_it()
    assert cut_short


def test_a_stage_without_disk_says_so_and_leaves_no_half_output(workbench):
    sizes = sorted({file.stat().st_size for file in workbench.out.rglob("*") if file.is_file()})
    for most_bytes in [0, *sizes[:-4:8], *sizes[-4:]]:
        workbench.clear()
        said = rest_of(workbench.start(write_outputs, workbench.out, most_bytes=max(most_bytes - 1, 0))[1])
        assert "cannot be written" in said[-1]
        workbench.check_nothing_is_half_done()
    workbench.check_a_rerun_mends_it()
