"""Full disks, large memories, caps on address space, and input past a limit."""

import random
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from conftest import ROOT, kept_in
from mock_server import completion

from personarl import Assistant, InputError, Memory, ToolHabits, load_model
from personarl.core import _database
from personarl.stores._store import draft_note

FORGET_WITHIN = """
import resource, sys
from personarl.cli._main import main
resource.setrlimit(resource.RLIMIT_FSIZE, (int(sys.argv[1]),) * 2)
main(["memory", "forget", "--user", "user-003"])
"""


def filled(notes, users=40):
    """Notes of many lengths, of users who take turns, so that rows move between pages."""
    rng, memory = random.Random(0), Memory("memory.db", embedder="words:1024")
    with memory.store.writing():
        for _ in range(notes):
            user = f"user-{rng.randrange(users):03}"
            text = f"{rng.random()} " + f"{user} likes this. " * rng.choice([1, 3, 9, 80])
            memory.store.insert(draft_note(user, text), np.ones(1024) if users == 40 else None)
    return memory


def check_whole():
    with closing(sqlite3.connect("memory.db")) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_forgetting_leaves_no_trace_and_harms_no_one(monkeypatch):
    monkeypatch.setattr(_database, "SMALL_FILE_BYTES", 10**9)
    with filled(4000, users=30) as memory, Memory("memory.db") as other:
        kept = other.notes("user-029")
        for user in (f"user-{n:03}" for n in range(29)):
            assert (erased := memory.forget(user)) and not erased.bytes_remain
            other.add("omar", f"Note {len(other.notes('omar'))}")  # from pages that it held before
            assert user.encode() not in kept_in("memory.db")
        assert other.notes("user-029") == kept
    check_whole()


def test_in_a_large_file_deleting_leaves_traces_which_forget_admits_and_closing_removes(monkeypatch):
    monkeypatch.setattr(_database, "SMALL_FILE_BYTES", 0)
    monkeypatch.setattr(_database, "_RETRY_SECONDS", 600)
    users = [f"user-{n:03}" for n in range(29)]
    with filled(4000, users=30) as memory:
        assert all(memory.forget(user).bytes_remain for user in users)
        assert any(user.encode() in kept_in("memory.db") for user in users)
    assert not any(user.encode() in kept_in("memory.db") for user in users)
    check_whole()


@pytest.mark.parametrize("share", [0.001, 0.02, 0.5, 0.9, 1])
def test_on_a_full_disk_all_or_nothing_is_erased_and_the_message_says_which(server, share):
    with filled(300) as memory:
        before = memory.notes("user-003")
    server.script(completion(f"You said: {before[0].text}"))
    load_model("openai:m").generate("What did I say?")
    room = int(share * Path("memory.db").stat().st_size)
    done = subprocess.run([sys.executable, "-c", FORGET_WITHIN, str(room)], capture_output=True, text=True)
    with Memory("memory.db") as memory:
        after = memory.notes("user-003")
    quoted = b"user-003" in Path("cache/replies-1.sqlite").read_bytes()
    if done.returncode:  # with too little room even to open the file, there is no word of erasing
        assert (done.returncode, after, quoted) == (2, before, True) and share < 1
        assert "Nothing was erased" in done.stderr or share < 0.01
    else:
        assert (after, quoted) == ([], False)
    check_whole()


def nested(levels, key):
    schema = {"type": "string"}
    for _ in range(levels):
        schema = {"type": "object", "properties": {"a": schema}} if key == "properties" else {key: schema}
    parameters = {"type": "object", "properties": {"a": schema}}
    return {"type": "function", "function": {"name": "deep", "parameters": parameters}}


@pytest.mark.parametrize("key, fine", [("properties", 29), ("items", 58), ("not", 58)])
@pytest.mark.parametrize("levels", [100, 5000])
def test_a_deep_schema_is_refused(server, key, fine, levels):
    model, tool = load_model("openai:m"), nested(levels, key)
    with Memory(":memory:", embedder="words:1024") as memory:
        assert ToolHabits(memory).fill("kate", nested(fine, key)).arguments == {}
        for use in [
            lambda: Assistant(model, memory, tools=[tool]),
            lambda: ToolHabits(memory).fill("kate", tool),
            lambda: model.call_tools("Hello", [tool]),
            lambda: model.generate([{"role": "user", "content": "Hello", "more": tool}]),
            lambda: memory.add("kate", "Tea", metadata=tool),
        ]:
            with pytest.raises(InputError, match="limit of 64 levels"):
                use()
    assert server.requests == []


@pytest.mark.parametrize(
    "message",
    [
        lambda huge: huge,
        lambda huge: huge[:5_000_000],
        lambda huge: [{"role": "user", "content": [{"type": "image_url", "image_url": {"url": huge}}]}],
        lambda huge: [{"role": "user", "content": huge[:1_000_000]}] * 50,
    ],
)
def test_a_huge_message_is_refused_with_nothing_sent(server, message):
    huge = message("word " * 10_000_000)
    with Memory(":memory:", embedder="words:1024") as memory:
        assistant = Assistant(load_model("openai:m"), memory)
        for use in [assistant.chat, assistant.prepare, assistant.learn, memory.observe]:
            with pytest.raises(InputError, match="larger than the limit"):
                use("kate", huge)
    assert server.requests == []


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces ulimit -v")
@pytest.mark.parametrize("gigabytes", [1, 8])
def test_a_cap_on_address_space_gives_a_page_or_one_message(gigabytes):
    capped = ["sh", "-c", f'ulimit -v {gigabytes * 10**6} && exec "$@"', "sh"]
    command = [*capped, sys.executable, "-m", "personarl", "report", ROOT / "recorded/apeb.json"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert len(done.stderr.splitlines()) == 1 and "ulimit -v" in done.stderr
    assert done.returncode == 2 if gigabytes == 1 else "single-prompt" in Path("report.html").read_text()
