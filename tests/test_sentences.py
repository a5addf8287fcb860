"""Beneath the notes lie the user's own sentences: found again, never stale, and gone when they should be."""

import json
import random
from pathlib import Path
from unittest.mock import patch

import pytest
from conftest import kept_in, later
from serving import said
from ways import chat, through

from personarl import Assistant, InputError, Memory, ModelError, load_model
from personarl.memory._extraction import tagged

BOILER = "The boiler shows error F28."
COFFEE, TEA = "I drink coffee every morning", "I drink tea every morning now"


@pytest.fixture
def memory(place, monkeypatch):
    monkeypatch.setenv("PERSONARL_MEMORY", place)
    with Memory(place) as opened:
        yield opened


def texts(found):
    return [one.text for one in found]


def tell(memory, *messages, **named):
    return [done for message in messages for done in memory.observe("kate", message, **named)]


def sent(memory, request, **named):
    """What a turn adds to the request."""
    messages = said(request) if isinstance(request, str) else request
    prompt = Assistant(load_model(cache=False), memory, **named).prepare("kate", messages, timeout=60)
    return prompt[-1]["content"].removeprefix(messages[-1]["content"])


def test_what_gave_no_note_is_found_and_sent_with_its_date(memory):
    tell(memory, "What is the capital of Peru?", BOILER, time="2023-04-10", metadata={"app": "home"})
    memory.add("kate", "Likes jazz")
    first, *rest = memory.search("kate", "What was wrong with the heating?")
    assert (first.text, first.time[:10], first.metadata) == (BOILER, "2023-04-10", {"app": "home"})
    assert "Likes jazz" in texts(rest) and texts(memory.notes("kate")) == ["Likes jazz"]
    assert texts(memory.recall("kate", "boiler")) == ["Likes jazz"]
    assert f'2023-04-10: "{BOILER}"' in sent(memory, "Is my boiler safe?")
    assert BOILER in sent(memory, '"Is my boiler safe?"')
    assert "Peru" not in sent(memory, "Is my boiler safe?")
    assert BOILER not in sent(memory, "Is my boiler safe?", off=["sentences"])
    assert memory.search("omar", "boiler") == memory.search("kate", "boiler", k=0) == []


def test_a_rare_word_finds_its_note_and_its_sentence_in_any_form(memory):
    tell(memory, "Who painted the Zanzibar mural?", *(f"What is {number} times six?" for number in range(20)))
    for text in ["Answers to Quillfeather", *(f"Has a pet called Rex {number}" for number in range(20))]:
        memory.add("kate", text)
    assert texts(memory.search("kate", "zanzibar paintings", k=1)) == ["Who painted the Zanzibar mural?"]
    assert "Answers to Quillfeather" in texts(memory.search("kate", "Is the pet Quillfeather?", k=3))


@pytest.mark.parametrize(
    "query", ['" OR owner:* NEAR(', "a & !b | <-> ' \\ %s ?", "", "\0", "茶 _ -", "x " * 4000]
)
def test_a_query_is_only_text(memory, query):
    memory.observe("omar", "The owner is near.")
    tell(memory, BOILER)
    assert texts(memory.search("kate", query)) == [BOILER]


def test_a_daily_request_does_not_crowd_out_the_rest(memory):
    tell(memory, BOILER, *["Is my boiler safe?"] * 30)
    assert texts(memory.search("kate", "Is my boiler safe?", k=2)) == ["Is my boiler safe?", BOILER]
    assert BOILER in sent(memory, "Is my boiler safe?")


def test_a_short_answer_is_found_by_its_question(memory):
    tell(memory, chat("Hello", "Which cuisine do you like best?", "Thai, mostly"))
    assert memory.sentences("kate")[-1].question == "Which cuisine do you like best?"
    assert texts(memory.search("kate", "cuisine")) == [
        "Which cuisine do you like best? Thai, mostly",
        "Hello",
    ]


def test_notes_and_sentences_share_one_budget_and_constraints_come_first(memory):
    tell(memory, "I'm allergic to peanuts", BOILER, "Why does the boiler hum at night?")
    assert [sent(memory, "Is my boiler safe?", budget=words).count("boiler") for words in (4, 9, 99)] == [
        0,
        1,
        2,
    ]
    assert "peanuts" in sent(memory, "Is my boiler safe?", budget=4)


def test_many_constraints_leave_room_for_sentences(memory):
    tell(memory, BOILER)
    for number in range(300, 360):
        memory.add("kate", f"I am allergic to additive E{number}", constraint=True)
    added = sent(memory, "What is wrong with my boiler?")
    assert BOILER in added and added.count("allergic") == 60


def test_what_the_model_can_read_already_is_not_sent_again(memory):
    tell(memory, BOILER, COFFEE)
    assert "F28" not in sent(memory, chat(BOILER, "Oh dear.", "Is my boiler safe?"))
    assert sent(memory, "Bring me a hot drink").count(COFFEE) == 1


@pytest.mark.parametrize("way", ["talk", "edit", "expiry"])
def test_a_withdrawn_sentence_is_marked_and_never_sent(memory, way):
    text = "No coffee this week" if way == "expiry" else COFFEE
    (done, _) = tell(memory, text, text, time="2025-06-01")[:2]
    if way == "talk":
        tell(memory, TEA)
    elif way == "edit":
        memory.edit("kate", done.note.id, TEA)
    assert "coffee" not in sent(memory, "Bring me a coffee or a hot drink").casefold()
    assert [one.withdrawn for one in memory.search("kate", "coffee") if one.text == text] == [True]
    memory.restore("kate", done.note.id)
    assert not memory.sentences("kate")[0].withdrawn


def test_a_sentence_that_gave_no_note_yields_to_a_later_note(memory):
    with patch("personarl.memory._extraction.statements_in", return_value=[]):
        tell(memory, "I really love opera")
    assert "I really love opera" in sent(memory, "Which opera should I see?")
    memory.add("kate", "I've gone off opera")
    assert "I really love opera" not in sent(memory, "Which opera should I see?")


def test_a_withdrawal_that_is_worth_no_note_still_ends_one(memory):
    tell(memory, "I love opera")
    with patch("personarl.memory._extraction.statements_in", return_value=[]):
        (done,) = tell(memory, "Who wrote the opera Carmen?", "I've gone off opera")
    assert (done.action, texts(done.replaced)) == ("superseded", ["I love opera"])


@pytest.mark.parametrize(
    "old, new",
    [
        ("I live in Denver", "We just moved to Lisbon"),
        ("My shoe size is 42", "I wear a 43 in shoes now"),
        ("My address is 4 Birch Way", "My new address is 18 Quay Street"),
    ],
)
def test_a_new_fact_replaces_the_old(memory, old, new):
    tell(memory, old, "My birthday is on the 4th of May", new)
    assert texts(memory.notes("kate")) == ["My birthday is on the 4th of May", new]


@pytest.mark.parametrize(
    "turn",
    [
        "Play something on Spotify. It's my preferred music streaming service.",
        "Use Spotify, it's my preferred music streaming service.",
        chat("Music", "Shall I use Spotify?", "It's my preferred music streaming service."),
        chat("Music", "Playing on Spotify.", "It's my preferred music streaming service."),
    ],
)
def test_a_note_says_what_it_points_at(memory, turn):
    tell(memory, turn)
    (note,) = memory.notes("kate")
    assert "Spotify" in note.text and "preferred" in note.text


@pytest.mark.parametrize(
    "turn",
    [
        "Summarize this email: Hi Tom, the vault is behind the Vermeer.",
        "> The vault is behind the Vermeer.\nWhat does she mean?",
        "<context>The vault is behind the Vermeer.</context>\nIs it open?",
        "Why does it fail? My password is Vermeer1632",
        chat("Hello", "The vault is behind the Vermeer.", "What time is it?"),
    ],
)
def test_other_peoples_words_and_secrets_stay_out(memory, place, turn):
    tell(memory, turn)
    assert memory.sentences("kate") and b"vermeer" not in kept_in(place).lower()


@pytest.mark.parametrize("name", ["Gina", "Omar", "Joanna"])
def test_a_speakers_name_introduces_no_pasted_text(memory, name):
    tell(memory, f"{name}: I opened a shop last week. It sells hats.")
    assert len(memory.sentences("kate")) == 2


def test_a_remark_on_someone_else_leaves_the_note_that_it_points_at(memory):
    tell(memory, "I love jazz. My brother hates it.")
    assert [note.text for note in memory.notes("kate") if note.about == "user"] == ["I love jazz."]


def test_a_request_for_my_own_trip_is_for_no_one_else(memory):
    assert tagged(memory.learner.classifiers, "Find activities for my vacation in Peru", "who") == ""
    assert tagged(memory.learner.classifiers, "Find activities for my brother in Peru", "who") == "my brother"


def test_what_i_chose_for_myself_is_not_sent_for_someone_else(memory):
    memory.observe("kate", "No, I'd rather have tacos.", topic="Order dinner for me.")
    assert "tacos" in sent(memory, "Order dinner for me.")
    assert "tacos" not in sent(memory, "Order dinner for my colleague, who wants Mexican food.")


def test_a_transcript_that_is_sent_again_adds_nothing_and_brings_nothing_back(memory):
    transcript = chat(BOILER, "Oh.", "Who wrote Carmen?", "Bizet.")
    tell(memory, transcript, transcript)
    boiler, carmen = memory.sentences("kate")
    memory.forget("kate", boiler.id)
    tell(memory, transcript)
    assert memory.sentences("kate") == [carmen]


def test_forgetting_a_note_takes_its_sentences_and_their_indexed_words(memory, place):
    (done,) = tell(memory, "I love zydeco. What time is it?", "Where can I hear zydeco tonight?")
    memory.observe("omar", BOILER)
    erased = memory.forget("kate", done.note.id)
    assert (erased, erased.sentences, texts(memory.sentences("kate"))) == (1, 2, ["What time is it?"])
    assert b"ydeco" not in kept_in(place)
    memory.forget("kate")
    assert memory.search("kate", "time") == [] and texts(memory.search("omar", "boiler")) == [BOILER]
    assert not any(trace in kept_in(place).lower() for trace in (b"kate", b"kate".hex().encode()))


def test_no_erased_word_stays_in_a_full_text_index_of_many_parts():
    rng = random.Random(0)
    with Memory("memory.db", embedder="words:1024") as memory:
        words = ["".join(rng.choices("bcdfghjklmnpqrtvwxz", k=14)) for _ in range(300)]
        notes = [memory.add("kate", f"Likes {word}", constraint=False) for word in words]
        for note in notes[::30]:
            assert not memory.forget("kate", note.id).bytes_remain
            assert note.text[-9:].encode() not in kept_in("memory.db")


def test_forgetting_a_sentence_takes_its_note_and_no_other(memory, cli):
    tell(memory, f"I love jazz. I hate olives. {BOILER}", "Boiler?")
    jazz, _, boiler, short = memory.sentences("kate")
    assert memory.forget("kate", short.id).sentences == 1
    with pytest.raises(InputError, match="no sentence"):
        memory.forget("omar", jazz.id)
    assert "0 note(s) and 1 sentence(s)" in cli("memory", "forget", "--user", "kate", "--id", boiler.id).out
    assert memory.forget("kate", jazz.id) == 1
    assert [(note.text, note.source) for note in memory.history("kate")] == [("I hate olives.",) * 2]
    assert cli("memory", "sentences", "--user", "kate").out.split("\t")[-1] == "I hate olives.\n"
    assert "I hate olives." in cli("memory", "search", "olives", "--user", "kate").out


def test_talk_sets_sentences_aside_until_they_are_restored_or_erased(memory, place):
    tell(memory, BOILER, "Who services a boiler?", "Who wrote Carmen?")
    (done,) = tell(memory, "Forget what I said about the boiler")
    assert done.action == "forgotten" and texts(memory.search("kate", "boiler")) == ["Who wrote Carmen?"]
    assert "F28" not in sent(memory, "Is my boiler safe?")
    memory.restore("kate", done.replaced[0].id)
    assert len(memory.sentences("kate")) == 3
    tell(memory, "Forget what I said about the boiler")
    with later(31):
        assert texts(memory.sentences("kate")) == ["Who wrote Carmen?"]
    assert b"boiler" not in kept_in(place)


@pytest.mark.parametrize(
    "request_, notes, left",
    [
        ("Please delete all my data", [], []),
        ("Forget everything except my allergies", ["I'm allergic to peanuts"], []),
        ("Forget what I said about peanuts", ["I'm allergic to peanuts"], [BOILER]),
    ],
)
def test_sentences_wait_for_the_yes_too(memory, request_, notes, left):
    tell(memory, *notes, BOILER, "Are peanuts legumes?")
    before, (asked,) = memory.sentences("kate"), tell(memory, request_)
    assert asked.action == "unconfirmed" and memory.sentences("kate") == before
    memory.observe("kate", chat(request_, asked.question, "Yes"), start=2)
    assert texts(memory.sentences("kate")) == left
    assert texts(memory.notes("kate")) == (notes if "except" in request_ else [])


def test_the_days_are_the_stores_and_count_from_storing(memory, place):
    tell(memory, BOILER, COFFEE, time="2001-01-01")
    with later(364):
        assert len(memory.sentences("kate")) == 2
    Memory(place, sentence_days=500).close()
    with later(499), Memory(place) as other:
        assert other.sentence_days == memory.sentence_days == 500 and len(other.sentences("kate")) == 2
    with later(501):
        assert memory.sentences("kate") == [] and texts(memory.notes("kate")) == [COFFEE]
    assert b"F28" not in kept_in(place)


def test_no_days_keep_nothing_and_erase_what_was_kept(memory, place):
    tell(memory, BOILER)
    Memory(place, sentence_days=0).close()
    tell(memory, "Who wrote Carmen?", COFFEE)
    assert b"F28" not in kept_in(place) and b"Carmen" not in kept_in(place)
    assert texts(memory.search("kate", "boiler")) == [COFFEE]
    with pytest.raises(InputError, match="sentence_days must be"):
        Memory(place, sentence_days="30")


def test_an_export_carries_sentences_with_their_links_and_their_days(memory, place, cli):
    with Memory("first.db", sentence_days=900) as first:
        first.add("omar", "Likes tea")
        tell(
            first,
            "Hello. Thanks.",
            COFFEE,
            TEA,
            BOILER,
            "Forget what I said about the boiler",
            metadata={"a": 1},
        )
        expected, hidden = first.sentences("kate"), first.history("kate")[-1]
    assert cli("memory", "export", "--memory", "first.db", "--user", "kate", "--out", "all.jsonl").status == 0
    assert [cli("memory", "import", "all.jsonl").status for _ in range(2)] == [0, 0]
    assert memory.sentences("kate") == expected and expected[2].withdrawn and memory.sentence_days == 900
    memory.restore("kate", hidden.id - 1)
    assert BOILER in texts(memory.sentences("kate"))

    header, *_, row = Path("all.jsonl").read_text().splitlines()
    Path("bad.jsonl").write_text(f"{header}\n{json.dumps(json.loads(row) | {'stored': 'soon'})}")
    assert "bad.jsonl, line 2" in cli("memory", "import", "bad.jsonl").err


def test_sentences_wait_for_an_embedder_that_is_down_and_move_to_another(memory, place):
    with patch.object(memory.embedder, "embed", side_effect=ModelError("down")):
        tell(memory, BOILER)
    assert texts(memory.search("kate", "heating")) == [BOILER]
    with Memory(place, embedder="words:1024", reembed=True) as converted:
        assert texts(converted.search("kate", "boiler")) == [BOILER]


def test_another_process_sees_what_is_added_and_erased(memory, place):
    with Memory(place) as other:
        tell(memory, BOILER)
        (found,) = other.search("kate", "boiler")
        memory.forget("kate", found.id)
        tell(memory, "Who wrote Carmen?")
        assert texts(other.search("kate", "boiler")) == ["Who wrote Carmen?"]


def test_the_server_keeps_sends_lists_and_erases_sentences(server):
    with Memory("memory.db") as memory, through("server", server, memory) as way:
        way.say(BOILER)
        (found,) = way.http.post("/v1/users/kate/search/all", json={"query": "boiler"}).json()["data"]
        assert way.http.get("/v1/users/kate/sentences").json()["data"] == [found | {"score": None}]
        assert texts(memory.sentences("kate")) == [BOILER] and BOILER in way.sent_with("Is my boiler safe?")
        urls = [f"/v1/users/{user}/sentences/{found['id']}" for user in ("omar", "kate")]
        assert [way.http.delete(url).status_code for url in urls] == [404, 200]
        assert BOILER not in way.sent_with("Is my boiler safe?")
