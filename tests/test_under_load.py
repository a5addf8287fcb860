"""One user's large or broken input, and other programs on the same file, hold up nobody else."""

import json
import os
import subprocess
import sys
import textwrap
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import Mock

import pytest
from conftest import kept_in
from mock_server import case_of, completion, failure, says
from serving import kind_of, said
from ways import chat, through

from personarl import InputError, Memory, RewardModel
from personarl.assistant import _turn
from personarl.core import _database
from personarl.core._files import hash_path
from personarl.memory._classifiers import Classifiers, _Model
from personarl.memory._transfer import export_lines, import_file
from personarl.models import _encoder
from personarl.stores._store import draft_note

PEANUTS, KATE = "I'm allergic to peanuts", "/v1/users/kate"
both_ways = pytest.mark.parametrize("kind", ["library", "server"])


@pytest.fixture
def memory():
    with Memory("memory.db") as opened:
        yield opened


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@both_ways
def test_no_model_runs_in_a_transaction_and_others_go_on_meanwhile(server, memory, kind, monkeypatch):
    inside, judging, release, plain = [], threading.Event(), threading.Event(), _Model.read

    def read(model, *texts):
        inside.append(getattr(memory.store.database._own, "connection", None))
        return plain(model, *texts)

    def relations(classifiers, statement, note, plain=Classifiers.relations):
        judging.set(), release.wait(120)
        return plain(classifiers, statement, note)

    memory.add("omar", PEANUTS)
    monkeypatch.setattr(_Model, "read", read)
    monkeypatch.setattr(Classifiers, "relations", relations)
    monkeypatch.setattr(_turn, "CHANGES_SECONDS", 0)
    with through(kind, server, memory) as way:
        about = way._turn(said(" ".join(f"I like hat {number}." for number in range(630))))
        assert not about["learned"] and judging.wait(120)
        assert memory.add("omar", "I love jazz") and memory.constraints("omar")
        release.set()
        memory.worker.join()
    assert len(memory.history("kate")) > 300 and inside and not any(inside)
    assert len(memory.changes("kate", about["begun"])) == len(memory.history("kate"))


@both_ways
@pytest.mark.parametrize("imported", [True, False], ids=["imported", "from an earlier release"])
def test_many_new_notes_are_judged_once_and_outside_requests(server, memory, kind, imported, monkeypatch):
    texts, judged = [*(f"I like hat {number}" for number in range(400)), PEANUTS], []

    def judge(classifiers, text):
        judged.append((text, threading.current_thread().name))
        return text == PEANUTS

    for module in ("_extraction", "_transfer"):
        monkeypatch.setattr(f"personarl.memory.{module}.holds_constraint", judge)
    if imported:
        Path("notes.csv").write_text("\n".join(["user,text", *(f"kate,{text}" for text in texts)]))
        import_file(memory, Path("notes.csv"))
    else:
        with memory.store.writing():
            for text, vector in zip(texts, memory.embedder.embed(texts)):
                memory.store.insert(draft_note("kate", text), vector)
    with through(kind, server, memory) as way, ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(way._turn, [said("A recipe with nuts")] * 6))
        until(lambda: not memory.store.in_doubt("kate"))
    assert all(PEANUTS in str(one["used"]) and not one["error"] for one in replies)
    assert sorted(text for text, _ in judged) == sorted(texts)
    assert not any(name.startswith(("personarl", "ThreadPool")) for _, name in judged)


def test_a_program_ends_cleanly_while_notes_are_still_being_judged(memory):
    with memory.store.writing():
        (vector,) = memory.embedder.embed(["hats"])
        for number in range(20_000):
            memory.store.insert(draft_note("kate", f"I like hat {number}"), vector)
    program = """
        import atexit, threading
        from personarl import Memory
        Memory("memory.db").learner.labeller.in_doubt("kate")
        atexit.register(lambda: print([thread.name for thread in threading.enumerate()]))
    """
    ended = subprocess.run([sys.executable, "-c", textwrap.dedent(program)], capture_output=True, text=True)
    assert ended.returncode == 0 and "_judge_backlog" not in ended.stdout, ended.stderr
    assert 0 < len(memory.store.in_doubt("kate")) < 20_000


def test_a_recall_does_not_read_all_of_the_users_notes():
    with Memory(":memory:", embedder="words:1024") as memory:
        for number in range(2000):
            memory.add("kate", f"I like hat {number}", constraint=False)
        memory.recall("kate", "A hat")
        steps = []
        memory.store.database._reader.get().set_progress_handler(lambda: steps.append(1), 1)
        assert len(memory.recall("kate", "A scarf")) == 5
        assert 0 < len(steps) < 2000


@both_ways
@pytest.mark.parametrize("status, always", [(500, True), (403, False)])
def test_a_turn_that_cannot_be_learned_is_kept_and_blocks_no_other(server, kind, status, always, monkeypatch):
    monkeypatch.setenv("PERSONARL_RETRIES", "0")
    monkeypatch.setattr("personarl.memory._memory.has_encoder", lambda: False)
    refusing = threading.Event()

    def respond(body):
        if kind_of(body) != "extractor":
            return completion("Noted.")
        text = json.loads(case_of(body).rpartition("new message: ")[2])
        if text == PEANUTS and refusing.is_set():
            return failure(status, "no")
        note = {"text": text, "about": "user", "hard": text == PEANUTS, "days": 0, "ends": [], "same": 0}
        return says({"notes": [note], "asks_to_forget": False, "forget": []})

    with Memory("memory.db", embedder="words:1024") as memory, through(kind, server, memory) as way:
        server.respond = respond
        refusing.set()
        assert not way._turn(said(PEANUTS))["learned"]
        if not always:
            refusing.clear()
        way._turn(said("I like tea"))
        assert (
            PEANUTS
            in [body for body in server.requests if kind_of(body) == "reply"][-1]["messages"][0]["content"]
        )
        until(lambda: memory.queued("kate") == always)
        assert sorted(way.live) == ["I like tea", PEANUTS][: 2 - always]
        if kind == "server":
            assert 'lessons_total{outcome="postponed"}' in way.http.get("/metrics").text


@both_ways
def test_a_turn_that_is_not_learned_is_sent_until_it_is_forgotten(server, kind, monkeypatch):
    monkeypatch.setenv("PERSONARL_RETRIES", "0")
    monkeypatch.setattr("personarl.memory._memory.has_encoder", lambda: False)

    def respond(body):
        if kind_of(body) != "extractor":
            sent.append(body["messages"][-1]["content"])
            return completion("Noted.")
        if "Delete" in case_of(body).rpartition("new message: ")[2]:
            return says({"notes": [], "asks_to_forget": True, "forget": [], "everything": True})
        return failure(403, "no")

    with Memory("memory.db", embedder="words:1024") as memory, through(kind, server, memory) as way:
        server.respond, sent = respond, []
        way.say(PEANUTS, "Hi", "What time is it?", "Tell me a joke", "A snack?")
        assert PEANUTS in sent[-1]
        way.say(chat("Delete all my data", way.say("Delete all my data")["text"], "yes"))
        way.say("A snack?", learn=False)
        assert PEANUTS not in sent[-1] and memory.queued("kate") == 0


def test_all_that_a_turn_needs_is_loaded_before_serving(server, memory, monkeypatch):
    _encoder._encoder_of.cache_clear()
    with through("server", server, memory) as way:
        monkeypatch.setattr(_encoder, "load_pretrained", Mock(side_effect=AssertionError))
        for message in ["I love tea", "Ich mag Jazz", "No dairy until 30 June", "Bring me a hot drink"]:
            about = way.say(message)
            assert not about["error"]
    assert "I love tea" in about["sent"]


def test_a_long_earlier_reply_is_neither_read_whole_nor_on_the_event_loop(server, memory, monkeypatch):
    wrapped, plain = [], textwrap.wrap
    monkeypatch.setattr(
        "textwrap.wrap",
        lambda text, width: (
            wrapped.append((len(text), threading.current_thread().name)) or plain(text, width)
        ),
    )
    with through("server", server, memory) as way:
        way._turn(chat("A story, please", "Once upon a time. " * 220_000, "I love dragons"))
    assert sum(size for size, _ in wrapped) < 100_000 and all(
        name.startswith("personarl") for _, name in wrapped
    )


@contextmanager
def another_program_reading():
    program = (
        "import sqlite3; c = sqlite3.connect('memory.db'); c.execute('BEGIN')\n"
        "c.execute('SELECT * FROM notes'); print(flush=True); input()"
    )
    with subprocess.Popen(
        [sys.executable, "-c", program], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as reader:
        reader.stdout.readline()
        yield
        reader.communicate(b"\n")


@both_ways
def test_forget_says_that_bytes_remain_beside_a_reader_and_they_go_later(server, memory, kind, monkeypatch):
    monkeypatch.setattr(_database, "_RETRY_SECONDS", 0.05)
    with through(kind, server, memory) as way:
        way.add("I live in Zanzibar")
        with another_program_reading():
            remain = (
                way.http.delete(f"{KATE}/notes").json()["bytes_remain"]
                if kind == "server"
                else memory.forget("kate").bytes_remain
            )
            assert remain and b"Zanzibar" in kept_in("memory.db")
            assert not way.say("I love jazz")["error"] and way.live == ["I love jazz"]
        until(lambda: b"Zanzibar" not in kept_in("memory.db"))
        assert not memory.forget("kate").bytes_remain


def test_a_large_file_is_scrubbed_off_the_path_of_forget_even_by_the_next_process(monkeypatch):
    monkeypatch.setattr(_database, "SMALL_FILE_BYTES", 0)
    dying = (
        "import os; from personarl import Memory; from personarl.core import _database\n"
        "_database.SMALL_FILE_BYTES = 0; m = Memory('memory.db', embedder='words:1024')\n"
        "m.add('kate', 'Tea'); os._exit(m.forget('kate').bytes_remain)"
    )
    assert subprocess.run([sys.executable, "-c", dying]).returncode == 1
    with Memory("memory.db") as memory:
        until(lambda: memory.store.database.run("SELECT * FROM pragma_user_version") == [(0,)])


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lists a process's locks")
def test_nothing_that_reads_a_users_file_drops_sqlites_locks(memory, cli):
    def locks():
        inode = Path("memory.db").stat().st_ino
        return [
            line.split()[3]
            for line in Path("/proc/locks").read_text().splitlines()
            if f" {os.getpid()} " in line and f":{inode} " in line
        ]

    for user, reply, rating in [
        ("kate", "Tea", 5),
        ("kate", "Gin", 1),
        ("omar", "Tea", 1),
        ("omar", "Gin", 5),
    ]:
        memory.add_rating(user, "A drink?", reply, rating)
    assert (held := locks())
    for read in [
        lambda: RewardModel.fit("memory.db", progress=False),
        lambda: cli("data", "check", "memory.db"),
        lambda: cli("memory", "export", "--memory", "other.db", "--out", "memory.db"),
        lambda: cli("memory", "import", "memory.db", "--memory", "other.db"),
        lambda: hash_path(Path("memory.db")),
    ]:
        read()
        assert locks() == held


def test_half_an_emoji_is_refused_and_one_that_was_stored_does_no_harm(server, memory):
    with pytest.raises(InputError, match="half of a surrogate pair"):
        memory.add("kate", "Tea", metadata={"mood": "\ud83c"})
    with through("server", server, memory) as way:
        for metadata in [{"mood": "\ud83c"}, {"\ud83c": [1]}]:
            body = json.dumps({"text": "Tea", "metadata": metadata})
            assert (
                way.http.post(
                    f"{KATE}/notes", content=body, headers={"Content-Type": "application/json"}
                ).status_code
                == 400
            )
        memory.store.change(memory.add("kate", "Tea"), metadata='{"mood": "fine\\ud83c"}')
        assert way.http.get(f"{KATE}/notes").json()["data"][0]["metadata"] == {"mood": "fine"}
    Path("all.jsonl").write_text("\n".join(export_lines(memory)))
    with Memory(":memory:") as twin:
        assert import_file(twin, Path("all.jsonl")) == 1


FORKING = """
import asyncio, os, sys
from personarl import Memory
memory = Memory("memory.db")
memory.add("kate", "I love tea")
assert asyncio.run(memory.arecall("kate", "a drink"))
if child := os.fork():
    memory.close()
    assert os.waitpid(child, 0)[1] == 0 and len(Memory("memory.db").notes("kate")) == 21
else:
    assert asyncio.run(memory.arecall("kate", "a hot drink"))
    for number in range(20):
        memory.add("kate", f"I like hat {number}")
    os._exit(0)
"""


def test_a_forked_child_recalls_and_its_writes_outlast_its_parents_close():
    assert subprocess.run([sys.executable, "-c", FORKING], timeout=120).returncode == 0


@pytest.mark.parametrize("small", [True, False])
def test_health_and_the_notes_agree_on_a_corrupt_page(server, small, monkeypatch):
    with Memory("memory.db", embedder="words:1024") as memory:
        for number in range(200):
            memory.add("kate", f"Note {number}")
        ((size,),) = memory.store.database.run("PRAGMA page_size")
    content = bytearray(Path("memory.db").read_bytes())
    page = content.index(b"Note 150user") // size
    content[page * size : (page + 1) * size] = b"\xff" * size
    Path("memory.db").write_bytes(content)
    monkeypatch.setattr(_database, "SMALL_FILE_BYTES", 10**7 * small)
    with Memory("memory.db") as memory, through("server", server, memory) as way:
        if small:
            assert way.http.get("/health").json()["memory"] == "down"
        assert way.http.get(f"{KATE}/notes").status_code == 503
        assert way.http.get("/health").json()["memory"] == "down"
