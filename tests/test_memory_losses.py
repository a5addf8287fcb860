"""The memory erases what it is asked to, wherever that is, and loses nothing else."""

from pathlib import Path

import pytest
from conftest import kept_in, later

from personarl import InputError, Memory

ALLERGY = "I'm allergic to peanuts"


@pytest.fixture
def memory(place, monkeypatch):
    monkeypatch.setenv("PERSONARL_MEMORY", place)
    with Memory(place) as opened:
        yield opened


def after(memory, *said):
    for one in said:
        memory.observe("kate", one)
    return [note.text for note in memory.notes("kate")]


@pytest.mark.parametrize(
    "said",
    [
        "Did you forget what I said about peanuts?",
        "How could you forget my peanut allergy?",
        "You forgot what I said about peanuts!",
        "I don't want you to forget what I said about peanuts",
        "Do you remember what I said about peanuts?",
    ],
)
def test_talk_of_forgetting_erases_nothing(memory, said):
    after(memory, ALLERGY, said)
    assert any("peanut" in note.text for note in memory.constraints("kate"))


@pytest.mark.parametrize(
    "said", ["Can you forget what I said about peanuts?", "Could you forget my peanut allergy?"]
)
def test_a_polite_request_to_forget_is_heard(memory, said):
    after(memory, ALLERGY)
    assert [one.action for one in memory.observe("kate", said)] == ["unconfirmed"]


@pytest.mark.parametrize(
    ("allergen", "loved"), [("milk", "oat milk"), ("cats", "cats"), ("peanuts", "peanut butter")]
)
def test_a_liking_does_not_end_an_allergy(memory, allergen, loved):
    allergy = f"I'm allergic to {allergen}"
    assert allergy in after(memory, allergy, f"I love {loved}")


@pytest.mark.parametrize(
    ("short", "long", "item"),
    [(ALLERGY, f"{ALLERGY} and shellfish", "shellfish"), ("I love jazz", "I love jazz and blues", "blues")],
)
@pytest.mark.parametrize("order", [1, -1])
def test_a_merge_shortens_no_list(memory, short, long, item, order):
    assert item in " ".join(after(memory, *[short, long][::order]))


def test_an_edit_keeps_the_callers_mark(memory):
    note = memory.add("kate", "Only ever book ground floor rooms", constraint=True)
    assert memory.edit("kate", note.id, "Only ever book ground-floor rooms").constraint is True


def test_forgetting_my_note_leaves_my_brothers(memory):
    his, mine = memory.add("kate", "Likes jazz", about="my brother"), memory.add("kate", "Likes jazz")
    assert memory.forget("kate", mine.id) == 1 and memory.notes("kate") == [his]


def test_each_subject_of_a_list_is_forgotten(memory):
    said = ["I love coffee", "I love jazz", ALLERGY, "Forget what I said about coffee and jazz"]
    assert after(memory, *said) == [ALLERGY]


@pytest.mark.parametrize(
    "said",
    [
        ["I love jazz. My phone number is 555-0199.", "Forget what I said about my phone number"],
        ["I love jazz. My phone number is 555-0199. Forget what I said about my phone number."],
    ],
)
def test_a_forgotten_subject_leaves_the_source_of_other_notes(memory, place, said):
    assert after(memory, *said) == ["I love jazz."]
    assert memory.notes("kate")[0].source == "I love jazz."
    with later(31):
        assert len(memory.history("kate")) == 1
    assert b"555-0199" not in kept_in(place)


def test_a_forgotten_subject_is_the_topic_of_no_note(memory):
    memory.observe("kate", "No, I prefer Italian", topic="Find a restaurant near the fertility clinic")
    assert "fertility" in memory.notes("kate")[0].topic
    request = "Forget what I said about the fertility clinic"
    memory.observe("kate", request)
    memory.observe("kate", "No, I prefer ballet", topic=request)
    assert [(note.text, note.topic) for note in memory.notes("kate")] == [("No, I prefer ballet", "")]


@pytest.mark.parametrize("date", ["2999-01-30", "30/01/2999", "30.01.2999"])
def test_a_plain_table_keeps_whom_how_hard_and_how_long(memory, cli, date):
    rows = ["User;Text;About;Constraint;Expires", f"kate;No nuts;My son;yes;{date}", "kate;Likes tea;;;"]
    Path("notes.csv").write_text("\n".join(rows))
    assert cli("memory", "import", "notes.csv").status == 0
    listed = cli("memory", "list", "--user", "kate").out.splitlines()
    assert [line.split("\t")[2] for line in listed] == [
        "No nuts  [about my son]  [constraint]  [until 2999-01-30]",
        "Likes tea",
    ]


def test_an_export_overwrites_no_other_memory(memory, cli):
    with Memory("other.db") as other:
        note = other.add("kate", "Likes tea")
    assert "is a database" in cli("memory", "export", "--out", "other.db").err
    with Memory("other.db") as other:
        assert other.notes("kate") == [note]


def test_a_wrong_kind_of_argument_is_named(memory):
    note = memory.add("kate", "Likes tea")
    for call, cause in [
        (lambda: memory.forget("kate", note), "note_id must be"),
        (lambda: memory.edit("kate", 10**30, "Likes milk"), "note_id must be"),
        (lambda: memory.add("kate", "No nuts", constraint="false"), "constraint must be"),
        (lambda: memory.observe("kate", 5), "a prompt is a string"),
        (lambda: memory.restore("kate", note.id + 1), "has no note"),
        (lambda: Memory(":memory:", restore_days=-1), "restore_days must be"),
    ]:
        with pytest.raises(InputError, match=cause):
            call()
    assert memory.history("kate") == [note]
