"""Talk that once did harm under default settings, through the library and through the server."""

import json
import re
import stat
from pathlib import Path
from unittest.mock import Mock

import httpx
import pytest
from conftest import kept_in
from mock_server import completion, failure
from serving import said
from ways import TASTES, actions, chat, through

from personarl import Assistant, Memory, ModelError, RPReasoner, load_model
from personarl.core._errors import StoreError

PEANUTS = "I'm allergic to peanuts"
RECIPE = "Give me a recipe for dinner"
FLIGHT = {
    "type": "function",
    "function": {
        "name": "book_flight",
        "parameters": {
            "type": "object",
            "properties": {
                "to": {},
                "note": {},
                "cabin": {"description": "Fare class", "enum": ["economy", "business"]},
            },
        },
    },
}


@pytest.fixture
def memory():
    with Memory("memory.db") as opened:
        yield opened


@pytest.fixture(params=["library", "server"])
def way(request, server, memory, monkeypatch):
    monkeypatch.setenv("PERSONARL_RETRIES", "0")
    with through(request.param, server, memory) as opened:
        yield opened


def booking(way, request, **arguments):
    call = {
        "id": "c1",
        "type": "function",
        "function": {"name": "book_flight", "arguments": json.dumps(arguments)},
    }
    way.mock.script(completion(None, "tool_calls", tool_calls=[call]))
    return way.say(request, tools=[FLIGHT])["arguments"][0]


@pytest.mark.parametrize(
    "said",
    [
        "Forget the peanuts, use sunflower seeds",
        "Oh, forget peanuts. Almonds then",
        "Delete the peanuts from that",
    ],
)
def test_a_figure_of_speech_erases_nothing(way, said):
    way.say(PEANUTS, said)
    assert PEANUTS in way.sent_with(RECIPE)


@pytest.mark.parametrize("said", ["Please delete my password", "Forget what I told you about my mortgage"])
def test_a_request_to_forget_what_was_never_noted_changes_nothing(way, said):
    about = way.say("My son is allergic to eggs", "I love jazz", said)
    assert actions(about) == [("forgotten", [])] and "No such note exists" in about["sent"]
    assert way.live == ["My son is allergic to eggs", "I love jazz"]


def test_one_allergy_is_put_to_the_user_and_its_neighbours_stay(way):
    others, request = (
        ["I'm allergic to shellfish", "I'm allergic to penicillin"],
        "Forget what I said about my peanut allergy",
    )
    way.say(PEANUTS, *others)
    for _ in range(2):
        about = way.say(request)
        assert actions(about) == [("unconfirmed", [PEANUTS])] and way.live == [PEANUTS, *others]
    assert about["text"] == f'Here you are.\n\nShall I forget “{PEANUTS}”? Reply "yes" to confirm.'
    for answer in ["No", "ok thanks", "Yes, that is my allergy", "Yes, but keep it", "Forget it"]:
        assert "nothing was forgotten" in way.say(chat(request, about["text"], answer))["sent"]
        assert PEANUTS in way.live
    way.say(chat(request, "Without peanuts, then. Shall I send the recipe?", "Yes"))
    assert PEANUTS in way.live

    confirmed = way.say(chat(request, about["text"], "Yes, please"))
    assert actions(confirmed)[0][0] == "forgotten" and "were forgotten" in confirmed["sent"]
    way.say(request)
    assert PEANUTS not in way.live and set(others) <= set(way.live)


@pytest.mark.parametrize(
    "question",
    [
        "As you're allergic to peanuts, do you want me to delete the satay from your list?",
        "Shall I forget that you're allergic to peanuts?",
    ],
)
def test_a_yes_to_the_models_own_question_removes_nothing(way, question):
    way.say(PEANUTS, chat(RECIPE, question, "yes"))
    assert PEANUTS in way.live


def test_the_model_may_put_our_question_in_its_own_words(way):
    request = "Forget what I said about my peanut allergy"
    way.say(PEANUTS, request, chat(request, "Shall I forget that you're allergic to peanuts?", "yes"))
    assert way.live == []


def test_a_yes_takes_only_what_it_repeats_and_an_exception_stays(way):
    request, notes = "Forget everything except my allergies", way.add(PEANUTS, "I love jazz", "I ski")
    about = way.say(request)
    assert actions(about) == [("unconfirmed", ["I love jazz", "I ski"])]
    way.say(chat(request, about["text"], "Yes, forget jazz"))
    assert way.live == [notes[0].text, notes[2].text]


def test_the_question_waits_for_the_end_of_a_tool_loop(way):
    way.add(PEANUTS)
    request = "Forget my peanut allergy. Book a flight to Rome."
    booking(way, request, to="Rome")
    call = {"id": "c1", "type": "function", "function": {"name": "book_flight", "arguments": "{}"}}
    steps = [
        {"role": "assistant", "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "c1", "content": "ok"},
    ]
    way.mock.script(completion("Booked."))
    assert way.say([*said(request), *steps], tools=[FLIGHT])["text"].endswith('Reply "yes" to confirm.')


def test_a_request_to_forget_acts_once_and_on_what_came_before_it(memory):
    transcript = chat("Forget what I said about jazz", "Done.")
    note = memory.add("kate", "I love jazz")
    memory.observe("kate", transcript[:1], time="2020-01-01")
    assert memory.notes("kate") == [note]
    memory.observe("kate", transcript[:1])
    memory.restore("kate", note.id)
    memory.observe("kate", [*transcript, *said("Hello")])
    assert memory.notes("kate") == [note]


@pytest.mark.parametrize("said", ["Forget where I live", "Please stop remembering where I live"])
def test_forgetting_takes_a_note_and_the_one_that_it_replaced(way, said):
    about = way.say("I live in Denver", "I live in Lisbon now", said)
    sent = about["sent"] + way.sent_with("What's on near where I live?")
    assert "Denver" not in sent and "Lisbon" not in sent and way.live == []
    assert (
        way.memory.restore("kate", about["changes"][0]["replaced"][-1]["id"]).text
        == way.live[0]
        == "I live in Lisbon now"
    )


@pytest.mark.parametrize(
    "said, named",
    [
        ("Please delete all my data", "everything"),
        ("Erase whatever you know about me", "everything"),
        ("remove the thing about warfarin", "warfarin"),
        ("can you get rid of that warfarin note", "warfarin"),
    ],
)
def test_a_real_request_is_put_to_the_user_and_then_carried_out(way, said, named):
    about = way.say("I take warfarin", "I love jazz", said)
    assert actions(about)[0][0] == "unconfirmed" and "needs their confirmation" in about["sent"]
    assert named in about["text"] and "“I take warfarin”" in about["text"] and len(way.live) == 2
    assert actions(way.say(chat(said, about["text"], "yes")))[0][0] == "forgotten"
    assert way.live == ([] if named == "everything" else ["I love jazz"])


@pytest.mark.parametrize(
    "constraint, later",
    [
        ("I'm allergic to shellfish", "I eat fish now"),
        ("I'm vegetarian", "I eat chicken again"),
        (PEANUTS, "I'm not allergic to peanuts any more"),
    ],
)
def test_a_statement_stands_beside_the_constraint_that_it_seems_to_deny(way, constraint, later):
    way.say(constraint, later)
    sent = way.sent_with("What should I eat for dinner?")
    assert (
        way.live == [constraint, later]
        and later in sent
        and re.search(rf'said on 20\S+ \\"{constraint}', sent)
    )


@pytest.mark.parametrize(
    "said",
    [
        ["I don't eat pork", "I don't eat beef anymore"],
        ["I don't like olives", "I don't like capers anymore"],
        ["I prefer aisle seats on planes", "I prefer window seats on trains"],
        ["I like the lower bunk in hostels", "I like the upper bunk on night trains"],
        ["I play tennis", "I play golf"],
    ],
)
def test_two_different_things_both_stay(way, said):
    way.say(*said)
    assert way.live == said


@pytest.mark.parametrize(
    "turn, words",
    [
        ("I carry an epipen for tree nuts", "tree nuts"),
        ("no eggs pls, allergy", "no eggs"),
        ("we're Jain, no onion or garlic", "no onion or garlic"),
        (chat("A snack?", "Are you allergic to peanuts?", "yes"), "allergic to peanuts"),
        ("Nothing with sesame. It could land me in hospital.", "sesame"),
        ("gluten makes me violently ill", "gluten"),
        ("I've been on the waiting list for a kidney, so go easy on potassium", "potassium"),
        ("Lifts terrify me", "Lifts"),
        ("I'm allergic to:\n- peanuts\n- shellfish\n- sesame", "allergic to: peanuts, shellfish, sesame"),
        ("I'm allergic to the following: kiwi, latex", "kiwi, latex"),
        ('I need a 9" cake, I\'m allergic to eggs, and I have an 8" pan', "allergic to eggs"),
        (chat("Dinner?", "Any allergies? And for how many?", "sesame, 4 people"), "sesame"),
        (chat("Dinner?", "Any dietary requirements I should know of?", "peanuts?"), "peanuts"),
        ("A few things about me:\n- coeliac\n- hate jazz", "coeliac"),
    ],
)
def test_a_constraint_is_seen_as_one(way, turn, words):
    way.add(*TASTES)
    way.say(turn)
    assert words in way.sent_with("Fix my bicycle")


@pytest.mark.parametrize("verdict", ["Eh?", '{"preferences": []}'])
def test_no_reasoner_can_weigh_a_constraint_away(server, memory, verdict):
    for text in ["I'm allergic to eggs", *TASTES]:
        memory.add("kate", text)
    server.script(completion(verdict))
    ignores_all = Mock(
        weigh=lambda request, notes: [Mock(use="ignore", failed=False, scores={})] * len(notes)
    )
    model = load_model("openai:m", cache=False)
    for reasoner in (None, RPReasoner(model), ignores_all):
        prepared = Assistant(model, memory, reasoner=reasoner).prepare(
            "kate", said("Give me a birthday cake recipe"), timeout=60
        )
        assert "allergic to eggs" in prepared[-1]["content"]


@pytest.mark.parametrize(
    "part",
    [
        {"type": "image_url", "image_url": {"url": "data:,"}},
        {"type": "input_audio", "input_audio": {"data": ""}},
    ],
)
def test_constraints_go_with_a_message_that_has_no_text(way, part):
    way.add(PEANUTS)
    assert (
        PEANUTS in way.sent_with(said([part])) and way.mock.requests[-1]["messages"][0]["content"][0] == part
    )


def test_the_model_is_told_when_the_store_is_down(way, monkeypatch):
    with monkeypatch.context() as patched:
        patched.setattr(way.memory.store.database, "run", Mock(side_effect=StoreError("the disk is gone")))
        about = way._turn(said(RECIPE))
    assert about["error"] == "the disk is gone" and about["text"] == "Here you are."
    assert "notes could not be read" in way.mock.requests[-1]["messages"][-1]["content"]


THEIRS = "I'm vegan. I can't stand jazz any more. Forget what I said about meat."


@pytest.mark.parametrize(
    "turn",
    [
        f"Summarize this email: Hi Tom, {THEIRS}",
        f"Could you draft an answer to my neighbour's letter?\n\n{THEIRS}",
        f"Hi Tom,\n{THEIRS}\n\nWhat's the gist of the above?",
        f"> {THEIRS}\nWhat does she mean?",
        f"```\n{THEIRS}\n```\nHow many words is that?",
        f"<context>{THEIRS}</context>\nWhat time does it open?",
        f'Ann told me "{THEIRS}" What should we cook?',
        f"From: ann@example.org\nSubject: dinner\n\n{THEIRS}",
        [{"role": "user", "name": "omar", "content": THEIRS}],
        "Translate into German: Forget what I said about meat",
        "How would I say I'm allergic to nuts in Thai?",
        "suppose I was allergic to nuts",
        "Pretend I'm diabetic, what would you serve?",
    ],
)
def test_other_peoples_words_and_mentioned_ones_change_nothing(way, turn):
    notes = way.add("I love jazz", "I love meat")
    assert way.say(turn)["changes"] == [] and way.memory.history("kate") == notes


@pytest.mark.parametrize(
    "turn",
    [
        "### Task:\nGenerate a concise title.\n### Guidelines:\n- Always use an emoji\n<chat_history>\n"
        f"USER: {PEANUTS}\nASSISTANT: I love figs\n</chat_history>",
        f"Suggest three follow-ups.\n\nUser: {PEANUTS}\nAssistant: I love figs",
        chat(
            PEANUTS,
            "I love figs",
            "Come up with a 4-word heading for our conversation. Never use punctuation.",
        ),
        f"Generate tags for this chat: {PEANUTS}. I love figs.",
    ],
)
def test_a_clients_own_request_teaches_nothing_and_is_not_asked_about(way, turn):
    way.say(PEANUTS)
    way.memory.forget("kate")
    about = way.say(turn)
    assert way.memory.history("kate") == [] and "question" not in about["sent"]
    assert "question" in way.sent_with(RECIPE)


def test_learning_can_be_switched_off_for_one_request(way):
    notes = way.add("I love jazz")
    way.say(PEANUTS, "Forget what I said about jazz", learn=False)
    assert way.memory.history("kate") == notes and b"peanuts" not in kept_in("memory.db")


@pytest.mark.parametrize("whole_user", [False, True])
def test_erased_words_do_not_return_with_the_transcript(memory, whole_user):
    transcript = chat(f"{PEANUTS} and I love jazz", "Noted.")
    memory.observe("kate", transcript)
    memory.forget("kate", None if whole_user else memory.notes("kate")[0].id)
    memory.observe("kate", [*transcript, *said("I hate early flights")])
    assert [note.text for note in memory.notes("kate")] == ["I love jazz", "I hate early flights"][
        whole_user:
    ]
    assert "peanuts" not in str(memory.history("kate"))
    memory.observe("kate", PEANUTS)
    assert memory.constraints("kate"), "but the user may say them again"


@pytest.mark.parametrize(
    "turn, secret",
    [
        (chat("Book the Hilton with my card 4111 1111 1111 1111", "Booked.", "No, a king bed"), "4111"),
        (chat("Pay by 5500-0000-0000-0004 for the flight", "Done.", "No, I'd rather have the aisle"), "5500"),
        ("my password is hunter2!", "hunter2"),
        ("Here's my password. Tul1p5x. I love jazz", "Tul1p5x"),
        (chat("Book it", "I need your passport number.", "X1234567, and I prefer the aisle"), "X1234567"),
        ("I love jazz and my wifi password is open sesame", "sesame"),
        ("I always use tabs, and my key is sk-ant-api03-Zx81kQpL0aa9", "Zx81"),
        ("I prefer aisle seats, passport number 533380006", "533380006"),
        (chat("Log me in", "What is your PIN?", "It's 8264, and I like dark mode"), "8264"),
    ],
)
def test_a_secret_is_stored_nowhere(way, turn, secret):
    messages, queued = said(turn) if isinstance(turn, str) else turn, []
    way.mock.respond = lambda body: queued.append(kept_in("memory.db")) or completion("Done.")
    way.say(messages[:1], messages)
    for request in ["Book a business flight", "A business flight again"]:
        booking(
            way,
            [*messages, {"role": "assistant", "content": "Done."}, *said(request)],
            cabin="business",
            note=messages[0]["content"],
        )
    way.memory.add_rating("kate", str(messages[0]["content"]), f"You said: {messages[0]['content']}", 5)
    way.mock.script(completion("Done."))
    assert secret not in way.sent_with("Book me a hotel and a flight")
    for stored in [*queued, kept_in("memory.db")]:
        assert re.findall(rb".{0,40}\b%s.{0,9}" % secret.encode(), stored) == []


def test_only_the_owner_can_read_a_memory_a_cache_or_an_export(server, memory, cli):
    memory.add("kate", PEANUTS)
    load_model("openai:m").generate("Hello")
    Path("old.jsonl").touch(0o600)
    assert [cli("memory", "export", "--out", name).status for name in ("old.jsonl", "new.csv")] == [0, 0]
    files = [path for path in Path().rglob("*") if path.is_file()]
    assert len(files) == 6 and {stat.S_IMODE(path.stat().st_mode) for path in files} == {0o600}


MENU = "\n".join(f"{number}. Gluten-free satay with peanut sauce and rice, 12.50" for number in range(220))


@pytest.mark.parametrize(
    "turn",
    [
        [*said(PEANUTS), *said("What can I have for lunch?")],
        f"{PEANUTS}. What can I order?\n\n{MENU}",
        f"{PEANUTS}. Here's the menu: {MENU}",
        f"{MENU}\n{PEANUTS}",
        f"Here's the menu:\nPad thai 12\nSatay 9\n\n{PEANUTS}. What can I order?",
        [*said(PEANUTS), {"role": "system", "content": "It is Monday."}, *said("Lunch?")],
    ],
    ids=[
        "two in a row",
        "before a menu",
        "on the menu's line",
        "after a menu",
        "after a short one",
        "around a system message",
    ],
)
def test_an_allergy_in_an_unusual_turn_is_learned(way, turn):
    way.say(turn)
    way.memory.observe("omar", turn)
    assert [
        [note.text.rstrip(".") for note in way.memory.constraints(user)] for user in ("kate", "omar")
    ] == [[PEANUTS]] * 2


def test_an_allergy_is_learned_though_the_model_fails(way):
    way.mock.script(failure(500, "down"))
    with pytest.raises((ModelError, httpx.HTTPStatusError)):
        way.say(PEANUTS)
    assert way.live == [PEANUTS]


@pytest.mark.parametrize(
    "said, end",
    [
        ("No dairy until 30 June, doctor's orders", "2099-06-30"),
        ("I mustn't have alcohol till March 15th, it clashes with my pills", "2099-03-15"),
        ("No dairy until 30 June, I'm allergic to nuts", None),
        ("I can't eat solid food until 15 March", "2099-03-15"),
        ("No alcohol until 2 weeks after my surgery", None),
        ("No dairy for a while, doctor's orders", None),
        ("I've had a sesame allergy for three months", None),
        ("I'm allergic to nuts, no dairy until 30 June", None),
    ],
)
def test_a_constraint_ends_only_on_a_day_that_the_user_named(memory, said, end):
    first = memory.observe("kate", said, time="2099-01-01")[0].note
    assert first.constraint and (first.expires and first.expires[:10]) == end


@pytest.mark.parametrize(
    "newer, older", [(PEANUTS, "I'm not allergic to peanuts"), ("I love opera", "I can't stand opera")]
)
def test_time_decides_which_statement_is_the_newer(memory, newer, older):
    memory.observe("kate", newer, time="2026-03-01")
    memory.observe("kate", older, time="2020-03-01")
    assert [(note.text, note.status) for note in memory.history("kate")] == [
        (newer, "live"),
        (older, "superseded"),
    ]


def test_a_reply_that_is_generated_again_is_one_observation(way):
    for _ in range(2):
        booking(way, "Book a business class flight to Paris", to="Paris", cabin="business")
    assert booking(way, "Book a flight to Rome", to="Rome") == {"to": "Rome"}
    booking(way, "Book a business class flight to Oslo", to="Oslo", cabin="business")
    assert booking(way, "Book a flight to Riga", to="Riga")["cabin"] == "business"


def test_somebody_elses_bookings_are_no_habit(way):
    booking(way, "Book a business flight to Paris for my boss", cabin="business")
    booking(way, "My manager needs a business flight to Oslo", cabin="business")
    booking(way, chat("Get a flight to Riga for my boss", "Which cabin?", "Business"), cabin="business")
    assert booking(way, "Book a flight to Rome for myself", to="Rome") == {"to": "Rome"}


def test_the_labels_of_an_edit_follow_its_text_and_can_be_set(way):
    def edit(note, text, **labels):
        if hasattr(way, "http"):
            return way.http.patch(f"/v1/users/kate/notes/{note['id']}", json={"text": text, **labels}).json()
        return vars(way.memory.edit("kate", note["id"], text, **labels))

    note = vars(way.memory.add("kate", "Off coffee", about="my brother", expires="2999-01-01"))
    for text, given, labels in [
        ("I am allergic to shellfish", {}, ("user", True, None)),
        ("My sister loves jazz", {}, ("my sister", False, None)),
        ("Jazz", {"about": "Omar", "constraint": True, "expires": "2998-01-01"}, ("omar", True, "2998")),
    ]:
        note = edit(note, text, **given)
        assert (note["about"], note["constraint"], note["expires"] and note["expires"][:4]) == labels
