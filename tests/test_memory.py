"""With the real embedded models, and no endpoint."""

import json
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from pathlib import Path

import pytest
from conftest import kept_in
from mock_server import completion

from personarl import InputError, Memory, load_model
from personarl.models._encoder import RECENT


@pytest.fixture(params=["sqlite", "faiss", "postgres"])
def store(request):
    """The arguments that open one memory, in each store and with each back end."""
    if request.param == "postgres":
        return {"path": request.getfixturevalue("postgres").new_database()}
    return {"path": "memory.db", "backend": request.param}


@pytest.fixture
def memory(store):
    with Memory(**store) as opened:
        yield opened


def texts(notes):
    return [note.text for note in notes]


@pytest.mark.parametrize(
    "said",
    [
        ["Use miles", "Use kilometres now"],
        ["Use tabs", "Use spaces", "Use tabs"],
        ["I prefer tabs", "I prefer spaces", "Use tabs again"],
        ["I like emoji", "I can't stand emoji"],
        ["Add comments", "Never add comments"],
    ],
)
def test_the_latest_of_contrary_preferences_is_the_only_live_one(memory, said):
    assert [memory.remember("u1", text, source="chat").action for text in said] == ["added"] + [
        "superseded"
    ] * (len(said) - 1)
    for query in said:
        assert texts(memory.recall("u1", query)) == said[-1:]
    history = memory.history("u1")
    assert texts(history) == said
    assert [note.replaced_by for note in history] == [note.id for note in history[1:]] + [None]
    assert all(note.source == "chat" and datetime.fromisoformat(note.time).tzinfo for note in history)


def test_repeats_leave_one_live_note_and_are_all_kept(memory):
    said = ["Keep it short", "Keep it short", "Be brief"]
    assert [memory.remember("u1", text).action for text in said] == ["added", "merged", "merged"]
    assert len(memory.notes("u1")) == 1 and texts(memory.history("u1")) == said


def test_no_path_shows_one_user_anothers_note(memory):
    note = memory.remember("u1", "I use vim").note
    for other in ["u2", "U1", "u1 ", "%", "u1' OR '1'='1", "owner", "u1\0"]:
        assert (
            memory.recall(other, "Which editor do I use?")
            == memory.notes(other)
            == memory.history(other)
            == []
        )
        for attempt in [
            lambda user: memory.edit(user, note.id, "emacs"),
            lambda user: memory.forget(user, note.id),
        ]:
            with pytest.raises(InputError, match="has no"):
                attempt(other)
    assert memory.remember("u2", "I use vim").action == "added" and memory.notes("u1") == [note]


def test_forget_erases_from_every_file_index_and_cache(memory, store, server, tmp_path):
    secret = "I am allergic to zanzibarine"
    for number in range(30):
        memory.add("u2", f"Note {number} " + "filler " * 40)
        memory.add("person-to-erase", f"{secret} {number}")
    memory.edit("person-to-erase", memory.notes("person-to-erase")[0].id, secret)
    server.script(completion(f"You told me: {secret}"))
    load_model("openai:mock").generate("What do you know of me?")
    vector = memory.embedder.embed([secret]).tobytes()

    with Memory(**store) as other:
        assert other.recall("person-to-erase", secret) and memory.recall("person-to-erase", secret)
        assert memory.forget("person-to-erase") == 31
        held_after_forgetting = len(RECENT._held)
        assert other.recall("person-to-erase", secret) == memory.recall("person-to-erase", secret) == []
        on_disk = b"".join(file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())
        on_disk += kept_in(store["path"])
    assert not any(trace in on_disk for trace in [b"zanzibarine", b"person-to-erase", vector[:64]])
    assert len(memory.notes("u2")) == 30 and held_after_forgetting == 0


def test_chinese_is_stored_untranslated_and_found(memory):
    said = ["回答请用表格", "代码不要注释"]
    for text in said:
        memory.remember("u1", text)
    assert texts(memory.recall("u1", "表格")) == said


def test_another_embedder_is_refused_by_name_or_converted(memory, store):
    note, other = memory.add("u1", "I like tea"), "hf:sentence-transformers/all-MiniLM-L6-v2"
    with pytest.raises(InputError, match="multilingual-MiniLM.*all-MiniLM"):
        Memory(**store, embedder=other)
    with Memory(**store, embedder=other, reembed=True) as converted:
        assert converted.recall("u1", "a drink") == [note]
    with pytest.raises(InputError, match="reembed"):  # it was opened before the conversion
        memory.add("u1", "I like jazz")


@pytest.mark.parametrize("said", [["Cite sources"] * 2, ["Keep it short", "Be brief"]])
def test_two_writers_at_once_leave_one_record(memory, store, said):
    together = threading.Barrier(2)

    def write(text):
        with Memory(**store) as own:
            together.wait()
            return own.remember("u1", text).action

    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(write, said)) == ["added", "merged"]
    assert len(memory.notes("u1")) == 1


WRITER = """
import itertools, json, sys
from personarl import Memory
memory = Memory(**json.loads(sys.argv[2]))
for number in itertools.count():
    print(memory.add(sys.argv[1], f"note {number} of {sys.argv[1]}").text, flush=True)
"""


def test_killed_writers_lose_no_acknowledged_note_while_a_third_reads(store):
    # Matching by words loads no model, so the writers start at once.
    with Memory(**store, embedder="words:1024") as memory:
        writers = {
            user: subprocess.Popen(
                [sys.executable, "-c", WRITER, user, json.dumps(store)], stdout=subprocess.PIPE, text=True
            )
            for user in "ab"
        }
        acknowledged = {user: [] for user in writers}
        try:
            for _ in range(25):
                for user, writer in writers.items():
                    acknowledged[user].append(writer.stdout.readline().strip())
                    assert all(note.text.endswith(user) for note in memory.recall(user, "note"))
        finally:
            for writer in writers.values():
                writer.kill()
        for user, writer in writers.items():
            acknowledged[user] += writer.stdout.read().split("\n")[:-1]
            writer.wait()
            with Memory(**store) as reopened:
                assert set(acknowledged[user]) <= set(texts(reopened.notes(user)))


def test_a_writer_waits_a_bounded_time(monkeypatch):
    monkeypatch.setattr("personarl.core._database.LOCK_SECONDS", 0.1)
    with Memory("memory.db") as memory:
        holder = sqlite3.connect("memory.db", isolation_level=None)
        holder.execute("BEGIN IMMEDIATE")
        with pytest.raises(Exception, match="another process held it"):
            memory.add("u1", "I like tea")
        holder.close()
        assert memory.add("u1", "I like tea") in memory.notes("u1")


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("UPDATE meta SET value = 99 WHERE name = 'format'", "Upgrade personarl"),
        ("DROP TABLE notes", "not a personarl memory"),
    ],
)
def test_a_newer_or_foreign_file_is_refused_untouched(statement, cause):
    Memory("memory.db").close()
    with sqlite3.connect("memory.db") as connection:
        connection.execute(statement)
    before = Path("memory.db").read_bytes()
    with pytest.raises(InputError, match=cause):
        Memory("memory.db")
    assert Path("memory.db").read_bytes() == before


@pytest.mark.parametrize(
    ("user", "text", "cause"),
    [("", "I like tea", "user"), ("u1", " ", "text"), ("u1", "a" * 10_001, "limit")],
)
def test_bad_input_is_named(user, text, cause):
    with Memory("memory.db") as memory, pytest.raises(InputError, match=cause):
        memory.remember(user, text)


@pytest.mark.parametrize(
    "said",
    [
        ["I have a peanut allergy", "I have a shellfish allergy"],
        ["I'm allergic to peanuts", "I'm allergic to shellfish now"],
        ["I'm allergic to peanuts", "Actually, I love almonds"],
        ["I speak French", "I speak German"],
        ["I drink coffee in the morning", "I drink tea in the evening"],
        ["I don't eat meat", "I don't eat meat on Fridays"],
        ["I don't eat meat on Fridays", "I don't eat meat"],
    ],
)
def test_a_compatible_preference_removes_nothing(said):
    with Memory(":memory:") as memory:
        for text in said:
            memory.remember("u1", text)
        assert texts(memory.notes("u1")) == said


def test_a_forgotten_note_leaves_no_earlier_copy():
    said = ["I love opera", "I've gone off opera", "I love opera"]
    with Memory(":memory:") as memory:
        assert [memory.remember("u1", text).action for text in said] == ["added", "superseded", "superseded"]
        memory.forget("u1", memory.notes("u1")[0].id)
        assert texts(memory.history("u1")) == said[1:2]
