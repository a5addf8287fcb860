"""What is particular to Postgres. The memory's own tests run on both stores."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import psycopg
import pytest

from personarl import InputError, Memory, PersonaRLError, ToolHabits
from personarl.benchmarks._memory import bench_recall_postgres
from personarl.memory._transfer import export_lines
from personarl.stores import _postgres
from personarl.stores._store import moment

WORDS = "words:1024"


@pytest.fixture
def url(postgres):
    return postgres.new_database()


def run(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None


def test_a_store_moves_to_postgres_and_back_whole(cli, url):
    ferry = {"name": "ferry", "parameters": {"properties": {"fare": {"enum": ["Basic", "Premium"]}}}}
    long_id = "".join(chr(0x4E00 + number * 7919 % 20_000) for number in range(10_000))
    with Memory("first.db") as memory:
        for user in ["kate", "a\0b\uffff0", long_id]:
            memory.observe(user, "Use miles"), memory.observe(user, "Use kilometres now")
            note = memory.add(
                user, "No \0 nuts?%s", about="my son", constraint=True, metadata={"a": [1.5, "\0"]}
            )
            memory.edit(user, note.id, "No nuts at all")
            memory.add(user, "No wine", expires="2001-01-01"), memory.notes(user)
            ToolHabits(memory).learn(user, ["ferry(fare='Basic')"] * 3, [ferry])
            memory.add_rating(user, "Hello", long_id, 0.1)
            memory.learner.queue.put(user, moment(), {"calls": [], "tools": []})
        whole, nearest = export_lines(memory), memory.recall("kate", "distance")
    assert all(f'"kind": "{table}"' in "".join(whole) for table in ("notes", "records", "ratings", "lessons"))
    for source, target in [("first.db", url), (url, "second.db")]:
        assert cli("memory", "export", "--memory", source, "--out", "all.jsonl").status == 0
        added = [cli("memory", "import", "all.jsonl", "--memory", target).out.split()[1] for _ in range(2)]
        with Memory(target) as memory:
            assert export_lines(memory) == whole and added == [
                str("".join(whole).count('"kind": "notes"')),
                "0",
            ]
            found = memory.recall("kate", "distance")
            assert found == nearest and [one.score for one in found] == pytest.approx(
                [one.score for one in nearest], abs=1e-5
            )
    sheets = [
        (cli("memory", "export", "--memory", one, "--out", "a.csv"), Path("a.csv").read_bytes())[1]
        for one in ("first.db", url)
    ]
    assert sheets[0] == sheets[1]


def test_it_shares_a_database_with_an_application_that_has_notes(url):
    run(url, "CREATE TABLE notes AS SELECT 'kate' AS \"user\"")
    with Memory(url, embedder=WORDS) as memory:
        memory.add("kate", "I drink tea")
        assert memory.forget("kate") == 1
    assert run(url, "SELECT * FROM notes") == [("kate",)]


def test_many_may_open_a_new_database_at_once(url):
    def add(number):
        with Memory(url, embedder=WORDS) as memory:
            return memory.add("kate", "I drink tea").id

    with ThreadPoolExecutor(6) as pool:
        assert set(pool.map(add, range(6))) == {1}


def test_a_migration_runs_once_and_whole_and_a_newer_schema_is_refused(url, monkeypatch):
    with Memory(url, embedder=WORDS) as memory:
        note = memory.add("kate", "I drink tea")
    released, adding = _postgres.MIGRATIONS, "ALTER TABLE notes ADD mood text"
    monkeypatch.setattr(_postgres, "MIGRATIONS", [*released, (adding, "SELECT no_such_thing()")])
    with pytest.raises(PersonaRLError, match="no_such_thing"):
        Memory(url)
    monkeypatch.setattr(_postgres, "MIGRATIONS", [*released, (adding,)])
    for _ in range(2):
        with Memory(url) as memory:
            assert memory.notes("kate") == [note] and memory.store.meta()["format"] == len(released) + 1
    monkeypatch.setattr(_postgres, "MIGRATIONS", released)
    with pytest.raises(InputError, match="Upgrade personarl"):
        Memory(url)


def test_a_writer_for_one_user_does_not_hold_up_another(url):
    with Memory(url, embedder=WORDS) as memory, ThreadPoolExecutor(1) as pool:
        memory.add("kate", "I drink tea")
        with memory.store.writing("kate"):
            assert pool.submit(memory.add, "omar", "I love jazz").result(60).user == "omar"


def test_a_frozen_writer_is_cut_off_and_a_waiting_one_gives_up(url, monkeypatch):
    with Memory(url, embedder=WORDS) as memory, ThreadPoolExecutor(1) as pool:
        with pytest.raises(PersonaRLError), ExitStack() as frozen:
            with monkeypatch.context() as patched:
                patched.setattr(_postgres, "_PATIENCE", "300ms")
                frozen.enter_context(memory.store.writing("kate"))
            note = pool.submit(memory.add, "kate", "I drink tea").result(60)
        monkeypatch.setattr(_postgres, "_PATIENCE", "300ms")
        with memory.store.writing(), pytest.raises(PersonaRLError, match="lock timeout"):
            pool.submit(memory.add, "kate", "I love jazz").result(60)
        assert memory.notes("kate") == [note]


@pytest.mark.slow
def test_it_outlives_a_restart_of_the_server_and_says_when_that_is_down(postgres, url):
    with Memory(url, embedder=WORDS) as memory, ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda number: memory.add(number, "I drink tea"), range(50)))  # fills the pool
        postgres.stop(), postgres.start()
        assert [len(memory.notes(number)) for number in range(50)] == [1] * 50
        postgres.stop()
        try:
            with pytest.raises(PersonaRLError, match="127.0.0.1"):
                memory.add("kate", "I love jazz")
        finally:
            postgres.start()
        assert memory.add("kate", "I love jazz") in memory.notes("kate")


def test_a_failure_to_open_names_its_cause_and_never_the_password(cli, url):
    run(url, role := f"CREATE ROLE r{url[-8:]} LOGIN PASSWORD 'hunter22'")
    server = url.rpartition("@")[2]
    run(url, f"CREATE DATABASE l{url[-8:]} ENCODING 'LATIN1' TEMPLATE template0")
    for address, cause in [
        (f"postgresql://owner:hunter22@{server}", "password authentication failed"),
        (f"postgresql://owner@{server}?password=hunter22", "password authentication failed"),
        (f"postgresql://owner:hunter22%zz@{server}", "Percent-encode"),
        (f"postgresql://{role.split()[2]}:hunter22@{server}", "CREATE EXTENSION vector"),
        (f"postgresql+psycopg://owner:hunter22@{server}", "postgresql://"),
        (url + "x", "does not exist"),
        (f"{url.rpartition('/')[0]}/l{url[-8:]}", "UTF8"),
    ]:
        done = cli("memory", "list", "--user", "kate", "--memory", address)
        assert done.status == 2 and cause in done.err and "hunter22" not in done.err, done.err
    with pytest.raises(InputError, match="as a string"):
        Memory(Path(url))
    assert list(Path().iterdir()) == []


def test_a_role_that_owns_only_the_schema_is_enough(url):
    role = f"r{url[-8:]}"
    run(url, f"CREATE ROLE {role} LOGIN PASSWORD 'p'")
    run(url, f"CREATE EXTENSION vector; CREATE SCHEMA personarl AUTHORIZATION {role}")
    with Memory(f"postgresql://{role}:p@{url.rpartition('@')[2]}", embedder=WORDS) as memory:
        assert [memory.add("kate", "I drink tea")] == memory.recall("kate", "tea")


@pytest.mark.slow
def test_the_benchmark_finds_the_exact_nearest_notes(postgres):
    found = bench_recall_postgres(users=(10, 2), each=20, rounds=2, apart=False)
    assert found["answers_agree"] and found["workloads"]["mem0 with an index on users"]["peer_found"] > 0.8


FORKING = """
import os, sys
from personarl import Memory
memory = Memory(sys.argv[1], embedder="words:1024")
notes = {user: [memory.add(user, f"Secret of {user}")] for user in "ab"}
child = os.fork()
user = "a" if child else "b"
assert all(memory.notes(user) == notes[user] for _ in range(300))
if child:
    assert os.waitpid(child, 0)[1] == 0 and memory.notes("b") == notes["b"]
memory.close()
"""


def test_a_forked_process_gets_connections_of_its_own(url):
    assert subprocess.run([sys.executable, "-c", FORKING, url], timeout=120).returncode == 0


@pytest.mark.parametrize("kind", [str, float, np.int64, bool])
def test_both_stores_read_an_id_alike(place, kind):
    with Memory(place, embedder=WORDS) as memory:
        note = memory.add("kate", "I drink tea")
        with pytest.raises(InputError, match="has no note"):
            memory.forget("kate", "tea")
        assert memory.recall("kate", "tea", k=True) == [note] and memory.forget("kate", kind(note.id)) == 1
