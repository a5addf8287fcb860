"""`observe` and `recall`: their arguments, a generative model, and the suite that measures them."""

import gzip
import json
import subprocess
import sys
from datetime import date
from pathlib import Path

import pytest
from mock_server import completion, prompt_of, says

from personarl import InputError, Memory, ReplyError, load_model
from personarl.evals._results import Result
from personarl.evals.suites._classifier_training import ClassifierConfig, read_corpus
from personarl.evals.suites._talk import write_our_talk
from personarl.evals.suites._talk_data import read_clinc, read_laps, read_memora


@pytest.fixture
def memory():
    with Memory("memory.db") as opened:
        yield opened


def texts(notes):
    return [note.text for note in notes]


def chat(*turns):
    return [{"role": role, "content": text} for role, text in turns]


def test_only_the_users_words_are_learned_from_and_only_from_start(memory):
    messages = chat(
        ("system", "I love opera"),
        ("user", "I love jazz"),
        ("assistant", "I love techno"),
        ("tool", "I love spam"),
        ("User", [{"type": "text", "text": "I hate early flights"}, {"type": "image_url"}]),
        ("assistant", None),
    )
    assert texts(done.note for done in memory.observe("kate", messages)) == [
        "I love jazz",
        "I hate early flights",
    ]
    assert texts(done.note for done in memory.observe("omar", messages, start=2)) == ["I hate early flights"]
    assert [done.action for done in memory.observe("kate", messages)] == ["merged", "merged"]
    assert memory.observe("kate", []) == []


@pytest.mark.parametrize(
    ("more", "named", "cause"),
    [
        (chat(("human", "I love jazz")), {}, "unknown role 'human'"),
        (chat(("user", 5)), {}, "a string or a list of parts"),
        (["I love jazz"], {}, "each have a 'role'"),
        ([], {"metadata": {"tags": {"a"}}}, "metadata must be"),
        ([], {"time": "last Tuesday"}, "ISO 8601"),
        ([], {"start": "1"}, "start must be"),
    ],
)
def test_bad_input_is_named_and_nothing_is_stored(memory, more, named, cause):
    with pytest.raises(InputError, match=cause):
        memory.observe("kate", [*chat(("user", "I love tea")), *more], **named)
    assert memory.history("kate") == []


def test_recall_takes_a_filter_a_lowest_score_and_a_date(memory):
    memory.observe("kate", "I love coffee", time="2025-01-01", metadata={"app": "cafe"})
    memory.observe("kate", "I prefer aisle seats", time=date(2025, 2, 1), metadata={"app": "travel"})
    memory.observe("kate", "I prefer aisle seats", time="2025-02-02", metadata={"app": "cinema"})
    memory.observe("kate", "I've gone off coffee", time="2025-03-01T09:00+01:00", metadata={"app": "cafe"})

    def found(**named):
        return texts(memory.recall("kate", "coffee", **named))

    assert found() == ["I've gone off coffee", "I prefer aisle seats"]
    assert found(where={"app": "travel"}) == found(where={"app": "cinema"}) == ["I prefer aisle seats"]
    assert found(min_score=0.4) == found(where={"app": "cafe"}) == ["I've gone off coffee"]
    assert found(as_of="2025-01-15") == found(as_of="2025-03-01T07:59Z", k=1) == ["I love coffee"]
    assert found(as_of="2024-12-31") == found(where={"app": "bank"}) == []
    for named in [{"where": "cafe"}, {"min_score": "high"}, {"as_of": "30/06/2025"}]:
        with pytest.raises(InputError):
            found(**named)


def test_recall_follows_the_talk(memory):
    for text in ["I like fast cars", "I love mushroom soup"]:
        memory.add("kate", text)
    talk = chat(
        ("user", "Give me a soup recipe"), ("assistant", "Here is one."), ("user", "Something quicker")
    )
    assert texts(memory.recall("kate", "Something quicker", k=1)) == ["I like fast cars"]
    assert texts(memory.recall("kate", talk, k=1)) == ["I love mushroom soup"]


def test_forgetting_a_note_leaves_the_callers_own_source_on_the_others(memory):
    first, second = (
        memory.add("kate", text, source="from the old CRM") for text in ["Likes tea", "Likes jazz"]
    )
    memory.forget("kate", first.id)
    assert memory.notes("kate") == [second]


def test_constraints_are_marked_however_they_arrive(cli):
    Path("notes.csv").write_text("user,text\nkate,I'm allergic to shellfish\nkate,I like jazz\n")
    assert cli("memory", "import", "notes.csv").status == 0
    with Memory("memory.db") as memory:
        assert memory.add("kate", "I have a peanut allergy").constraint is True
        assert memory.remember("kate", "I'm coeliac").note.constraint is True
        memory.add("kate", "No stairs", constraint=True)
        assert texts(memory.constraints("kate")) == [
            "I'm allergic to shellfish",
            "I have a peanut allergy",
            "I'm coeliac",
            "No stairs",
        ]


@pytest.mark.parametrize("name", ["all.jsonl", "live.csv"])
def test_an_export_keeps_whom_how_long_how_hard_and_the_metadata(memory, cli, name):
    named = {"about": "my son", "constraint": True, "expires": "2999-01-01", "metadata": {"app": ["a", 1]}}
    notes = [memory.add("kate", "No nuts", **named), memory.add("kate", "I like jazz")]
    assert cli("memory", "export", "--out", name).status == 0
    assert cli("memory", "import", name, "--memory", "twin.db").status == 0
    with Memory("twin.db") as twin:
        assert twin.notes("kate") == notes
    assert "[until 2999-01-01]" in cli("memory", "list", "--user", "kate").out


def test_the_embedded_memory_needs_no_torch():
    program = """
import sys
sys.modules.update(dict.fromkeys(["torch", "sentence_transformers", "transformers", "sklearn"]))
from personarl import Memory, RPReasoner
print(Memory("memory.db").observe("kate", "I love tea")[0].action)
print(RPReasoner().weigh("Bring me a hot drink", ["I love tea"])[0].use != "ignore")
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["added", "True"]


def written(text, **changes):
    return {"text": text, "about": "user", "hard": False, "days": 0, "ends": [], "same": 0} | changes


def edits(*notes, asked=False, forget=()):
    return says({"notes": notes, "asks_to_forget": asked, "forget": forget})


@pytest.fixture
def no_classifiers(monkeypatch):
    monkeypatch.setattr("personarl.memory._memory.has_encoder", lambda: False)


def test_the_classifiers_choose_what_a_model_sees_and_it_loses_nothing_of_that(server):
    server.script(
        edits(written("Likes Thai cuisine best"), written("Wants an alarm")),
        edits(written("Likes jazz")),
        edits(written("Avoids some foods")),
        edits(written("Is off jazz, folk and soul", ends=[1, 2, 3])),
    )
    turns = [
        "Set an alarm for six",
        chat(("assistant", "Which cuisine do you like best?"), ("user", "Thai, mostly")),
        "I like jazz, folk and soul",
        "I'm allergic to some foods with sesame",
        "I've gone off jazz, folk and soul",
    ]
    with Memory("memory.db", model=load_model("openai:m")) as memory:
        for turn in turns:
            memory.observe("kate", turn)
        assert [(note.text, note.status) for note in memory.history("kate")] == [
            ("Likes Thai cuisine best", "live"),
            (turns[2], "superseded"),
            (turns[3], "live"),
            ("Is off jazz, folk and soul", "live"),
        ]
        assert [one.withdrawn for one in memory.sentences("kate")] == [False, False, True, False, False]
    assert len(server.requests) == 4


def test_a_model_that_writes_extracts_and_revises_in_one_call_a_turn(server, no_classifiers):
    server.script(
        edits(written("Dislikes fish"), written("Hates early flights")),
        edits(written("Eats fish", ends=[1, 99]), written("Really hates early flights", same=2)),
        edits(written("Avoids fish", days=7, ends=[2]), written("Hates fish", about="My brother", ends=[2])),
        edits(forget=[1]),
        edits(asked=True, forget=[1]),
    )
    with Memory("memory.db", embedder="words:1024", model=load_model("openai:m")) as memory:
        for said in ['One "two"', "Three", "Four", "Five"]:
            memory.observe("kate", said)
        assert [
            (note.text, note.status, note.about, bool(note.expires)) for note in memory.history("kate")
        ] == [
            ("Dislikes fish", "superseded", "user", False),
            ("Hates early flights", "merged", "user", False),
            ("Eats fish", "live", "user", False),
            ("Really hates early flights", "live", "user", False),
            ("Avoids fish", "live", "user", True),
            ("Hates fish", "live", "my brother", False),
        ]
        assert (memory.history("kate")[0].source, memory.history("kate")[0].constraint) == (
            'One "two"',
            False,
        )
        (done,) = memory.observe("kate", "Six")
        assert done.action == "forgotten" and len(memory.notes("kate")) == 3
    assert len(server.requests) == 5 and '"One \\"two\\""' in prompt_of(server.requests[0])


def test_what_a_model_forgets_takes_the_notes_that_it_had_replaced(server, no_classifiers):
    server.script(
        edits(written("Drinks whisky")),
        edits(written("Gave up whisky", ends=[1])),
        edits(asked=True, forget=[1]),
    )
    with Memory("memory.db", embedder="words:1024", model=load_model("openai:m")) as memory:
        for said in ["One", "Two", "Three"]:
            memory.observe("kate", said)
        assert [note.status for note in memory.history("kate")] == ["forgotten"] * 2


def test_a_model_can_neither_replace_nor_forget_nor_end_a_constraint(server, no_classifiers):
    server.script(
        edits(written("Avoids kiwi until 2 May", hard=True, days=3)),
        edits(written("Eats kiwi", ends=[1])),
        edits(asked=True, forget=[1]),
    )
    with Memory("memory.db", embedder="words:1024", model=load_model("openai:m")) as memory:
        done = [memory.observe("kate", said)[0] for said in ["One", "Two", "Three"]]
        assert [one.action for one in done] == ["added", "added", "unconfirmed"]
        assert memory.notes("kate") == [done[0].note, done[1].note] and done[0].note.expires is None


def test_a_model_that_repeats_itself_to_the_end_loses_no_note(server):
    server.script(completion('{"notes": [' + '{"text": "Has flour"},' * 99, finish="length"))
    with Memory("memory.db", embedder="words:1024", model=load_model("openai:m")) as memory:
        memory.observe("kate", "I like tea. I am allergic to peanuts.")
        assert [(note.text, note.constraint) for note in memory.history("kate")] == [
            ("I like tea.", False),
            ("I am allergic to peanuts.", True),
        ]
    assert '"maxItems": 30' in json.dumps(server.requests[0])


def test_a_reply_that_is_cut_off_is_an_error_and_not_nothing_to_store(server, no_classifiers):
    server.script(completion('{"notes": [{"text": "Likes te', finish="length"))
    with Memory("memory.db", embedder="words:1024", model=load_model("openai:m")) as memory:
        with pytest.raises(ReplyError, match="cut off"):
            memory.observe("kate", "I like tea")
        assert memory.history("kate") == []


@pytest.fixture
def talk():
    write_our_talk(Path("talk"))
    return Path("talk")


def test_the_suite_reads_one_source_gzipped_and_names_a_damaged_file(talk, cli):
    file = talk / "laps/ours_val.json"
    file.with_suffix(".json.gz").write_bytes(gzip.compress(file.read_bytes()))
    file.unlink()
    assert cli("eval", "talk", "--data", talk / "laps", "--limit", 3, "--out", "r.json").status == 0
    methods = Result.load("r.json").methods
    assert list(methods) == ["store-everything", "store-nothing", "cosine", "personarl"]
    assert methods["store-everything"]["recall"].n == 3 and "retired" not in methods["personarl"]

    (talk / "memora/tested.jsonl").write_text('\n{"date": "2025-06-01"}')
    for folder, cause in [
        (talk, "tested.jsonl, line 2, at conversation"),
        (talk / "none", "expected a folder"),
    ]:
        done = cli("eval", "talk", "--data", folder, "--out", "r.json")
        assert done.status == 2 and cause in done.err


def test_the_suite_counts_the_calls_of_a_model_and_of_mem0(talk, cli, server):
    def respond(body):
        is_mem0 = body["response_format"]["type"] == "json_object"
        return (
            says({"memory": [{"id": "0", "text": "Likes tea"}]}) if is_mem0 else edits(written("Likes tea"))
        )

    server.respond = respond
    sample = dict.fromkeys(["dialogues", "errands", "changes", "repeats", "choices"], 1)
    Path("p.yaml").write_text(json.dumps({"talk": {"most": 1, "sample": sample}}))
    done = cli("eval", "talk", "--data", talk, "--model", "openai:m", "--params", "p.yaml", "--out", "r.json")
    assert done.status == 0, done.err
    result = Result.load("r.json")
    ours, theirs = (
        [result.methods[method][name].mean for name in ["calls", "tokens", "errand_notes"]]
        for method in ["personarl-model", "mem0"]
    )
    assert theirs == [1, 9, 1] and 0 < ours[0] < 1 and ours[1:] == pytest.approx([9 * ours[0], 0])
    assert "personarl-on-sample - mem0" in result.differences


def test_the_classifiers_learn_from_nobody_that_they_are_measured_on(mirror):
    corpus = read_corpus(mirror, ClassifierConfig())
    tested = {one.person for one in read_laps(mirror / "laps", "test")}
    assert len(tested) == 57 and tested.isdisjoint(one.person for one in corpus.dialogues)
    errands = {text for text, _ in read_clinc(mirror / "clinc", "test")}
    assert len(errands & set(corpus.errands)) <= 2  # CLINC itself has so many in both splits
    people = read_memora(mirror / "memora", "test")
    assert len(people) == 4 and not any(chats in corpus.people for chats in people.values())
    without = read_corpus(mirror, ClassifierConfig(), ["clinc", "memora"])
    assert without.dialogues and not without.errands and not without.people


def test_a_taste_is_not_merged_into_one_with_another_number(memory):
    for said in ["I really like music from the 1960s", "I really like music from the 1990s"]:
        memory.observe("kate", said)
    assert any("1990s" in note.text for note in memory.notes("kate"))
