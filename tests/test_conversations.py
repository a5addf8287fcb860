"""Faults of whole conversations. The real embedded models learn, and a mock endpoint replies."""

import json
import threading
from datetime import UTC, datetime, timedelta

import pytest
from conftest import CHAT_MODEL, kept_in, later
from mock_server import completion, failure, prompt_of, schema_of

from personarl import Assistant, Memory, PromptTooLongError, load_model
from personarl.models._local import load_tokenizer

TASTES = [
    "I love spicy noodles",
    "I like cheap recipes",
    "I cook with a wok",
    "I prefer rice to pasta",
    "I enjoy crunchy vegetables",
    "I like quick dinners",
    "I hate washing up",
    "I love garlic",
    "I shop at the market",
    "I like jazz",
    "I prefer aisle seats",
    "I use vim",
    "I run on Sundays",
    "I read crime novels",
]


@pytest.fixture
def memory(place):
    with Memory(place) as opened:
        yield opened


@pytest.fixture
def assistant(server, memory, monkeypatch):
    monkeypatch.setenv("PERSONARL_RETRIES", "0")
    server.script(completion("Here you are."))
    return Assistant(load_model("openai:m", cache=False), memory, off=["questions"])


def texts(notes):
    return [note.text for note in notes]


def replies_asked(server):
    return [body for body in server.requests if "messages" in body and not schema_of(body)]


def test_a_follow_up_keeps_its_subject_and_the_allergy_reaches_both_replies(server, memory, assistant):
    for text in ["I have a peanut allergy", *TASTES]:
        memory.add("kate", text)
    for said in ["Give me a stir-fry recipe", "Make it cheaper"]:
        reply = assistant.chat("kate", said)
        assert "peanut allergy" in replies_asked(server)[-1]["messages"][-1]["content"]
        assert "I cook with a wok" in texts(reply.used + reply.ignored)
    reply = assistant.chat("kate", "Which text editor has the best plugins?")
    assert "I have a peanut allergy" in texts(reply.used), "it goes with every request"
    assert "I cook with a wok" not in texts(reply.used)


def test_somebody_elses_taste_replaces_nothing(memory, assistant):
    for said in ["I love olives", "My brother hates olives"]:
        assistant.chat("kate", said)
    found = [(note.text, note.about) for note in memory.notes("kate")]
    assert found == [("I love olives", "user"), ("My brother hates olives", "my brother")]


def test_a_note_for_a_while_expires_and_leaves_the_lasting_one(memory, assistant):
    for said in ["I love red wine", "No alcohol this week"]:
        assistant.chat("kate", said)
    wine, dry_week = memory.notes("kate")
    now = datetime.now(UTC)
    assert wine.expires is None and timedelta(6) < datetime.fromisoformat(dry_week.expires) - now < timedelta(
        8
    )
    assert dry_week.text in texts(assistant.chat("kate", "Suggest a drink for tonight").used)

    with later(8):
        reply = assistant.chat("kate", "Suggest a drink for tonight")
    assert texts(reply.used + reply.ignored) == [wine.text]
    assert [note.status for note in memory.history("kate")] == ["live", "expired"]


@pytest.mark.parametrize("said", ["Set an alarm for six", "Find me a cheap flight to Oslo"])
def test_an_errand_leaves_no_note(memory, assistant, said):
    assistant.chat("kate", said)
    assert memory.history("kate") == [] and memory.remember("kate", said).action == "ignored"


def test_a_short_preference_is_a_note(memory, assistant):
    assistant.chat("kate", "I love tea")
    assert texts(memory.notes("kate")) == ["I love tea"]
    assert memory.remember("omar", "I love tea").action == "added"


def test_two_in_one_message_are_two_notes_and_only_one_is_revised(memory, assistant):
    for said in ["I love opera and I hate early flights", "I've gone off opera"]:
        assistant.chat("kate", said)
    assert [(note.text, note.status) for note in memory.history("kate")] == [
        ("I love opera", "superseded"),
        ("I hate early flights", "live"),
        ("I've gone off opera", "live"),
    ]


def test_an_answer_can_be_read_alone_and_the_assistant_is_no_source(server, memory, assistant):
    server.script(completion("I love French food myself. What is your favourite cuisine?"))
    for said in ["Hello", "Thai, mostly"]:
        assistant.chat("kate", said)
    (note,) = memory.notes("kate")
    assert (note.text, note.source, note.topic) == (
        "What is your favourite cuisine? Thai, mostly",
        "Thai, mostly",
        "",
    )


def test_overlapping_turns_are_both_in_the_conversation(server, assistant):
    first_arrived, second_done = threading.Event(), threading.Event()

    def respond(body):
        if body["messages"][-1]["content"] == "First":
            first_arrived.set()
            assert second_done.wait(60)
        return completion("Here you are.")

    server.respond = respond
    slow = threading.Thread(target=assistant.chat, args=("kate", "First"))
    slow.start()
    assert first_arrived.wait(60)
    assistant.chat("kate", "Second")
    second_done.set()
    slow.join()
    assistant.chat("kate", "Third")
    said = [one["content"] for one in replies_asked(server)[-1]["messages"] if one["role"] == "user"]
    assert sorted(said) == ["First", "Second", "Third"]


def test_a_note_outlasts_an_embedder_that_is_down(server, monkeypatch):
    monkeypatch.setenv("PERSONARL_RETRIES", "0")
    down = threading.Event()

    def respond(body):
        if "input" not in body:
            return completion("Here you are.")
        vectors = [[1 + 9 * ("tea" in text), 1 + 9 * ("jazz" in text)] for text in body["input"]]
        rows = [{"index": at, "embedding": vector} for at, vector in enumerate(vectors)]
        return failure(503, "down") if down.is_set() else (200, {"data": rows})

    server.respond = respond
    with Memory("memory.db", embedder="openai:e") as memory, Memory("memory.db") as other:
        assistant = Assistant(load_model("openai:m", cache=False), memory, off=["questions"])
        memory.add("kate", "I love jazz")
        assert texts(other.recall("kate", "tea")) == ["I love jazz"]
        down.set()
        for _ in range(2):
            assert assistant.chat("kate", "I love tea").text == "Here you are."
        assert texts(memory.notes("kate")) == ["I love jazz", "I love tea"]
        memory.worker.join()
        down.clear()
        for one in (memory, other):
            assert texts(one.recall("kate", "tea", k=1)) == ["I love tea"]


def limit_context(server, tokens):
    def respond(body):
        if len(prompt_of(body)) > 4 * tokens:
            return failure(400, f"This model's maximum context length is {tokens} tokens")
        return completion("A long reply. " * 60)

    server.respond = respond


@pytest.mark.parametrize(("context", "most_refusals"), [(None, 3), (2000, 0)])
@pytest.mark.parametrize("streaming", [False, True])
def test_a_chat_outgrows_the_model_and_goes_on(server, memory, context, most_refusals, streaming):
    limit_context(server, 2000)
    model = load_model("openai:m", cache=False, context=context)
    assistant = Assistant(model, memory, system="Be kind.", off=["learning"])
    for number in range(40):
        said = f"Question {number}: " + "please go on " * 60
        reply = [*assistant.stream("kate", said)][-1] if streaming else assistant.chat("kate", said)
        assert reply.text.startswith("A long reply.")
    system, *rest = server.requests[-1]["messages"]
    assert (
        system["content"] == "Be kind." and rest[0]["role"] == "user" and rest[-1]["content"].startswith(said)
    )
    assert len(rest) >= 3 and sum(len(prompt_of(body)) > 8000 for body in server.requests) <= most_refusals


def test_one_message_that_cannot_fit_is_an_error_for_that_turn_alone(server, assistant):
    limit_context(server, 2000)
    assistant.chat("kate", "Hello")
    with pytest.raises(PromptTooLongError):
        assistant.chat("kate", "word " * 5000)
    assistant.chat("kate", "Thanks")
    assert len(replies_asked(server)[-1]["messages"]) == 3


@pytest.mark.parametrize("by_another_process", [False, True])
def test_a_rating_cannot_bring_a_forgotten_user_back(memory, place, assistant, by_another_process):
    replies = [assistant.chat("kate", "I live in Zanzibar"), assistant.chat("omar", "Hello")]
    memory.worker.join()
    with Memory(place) as other:
        (other if by_another_process else memory).forget("kate")
    for reply in replies:
        assistant.rate(reply, 5)
    content = kept_in(place)
    assert b"Zanzibar" not in content and b"kate" not in content and b"omar" in content
    assistant.conversations.forget("kate")
    assistant.rate(assistant.chat("kate", "Good morning"), 5)
    assert b"Good morning" in kept_in(place)


def test_a_request_to_forget_erases_that_and_nothing_else(memory, place, assistant):
    for said in ["I love olives and I hate early flights", "Forget it", "Forget what I said about olives"]:
        assistant.chat("kate", said)
    assert texts(memory.notes("kate")) == ["I hate early flights"]
    with later(31):
        assert texts(memory.history("kate")) == ["I hate early flights"]
    assert b"olives" not in kept_in(place)
    (done,) = memory.observe("kate", "Forget what I said about my car insurance")
    assert (done.action, done.replaced) == ("forgotten", ())


def test_an_answer_goes_under_its_request_and_a_correction_replaces_only_that(server, memory):
    def respond(body):
        if "know enough" in prompt_of(body):
            return completion("B")
        return completion("Which one?" if "one short question" in prompt_of(body) else "Done.")

    server.respond = respond
    assistant = Assistant(
        load_model("openai:m", cache=False), memory, off=["reasoner"], separate_question=True
    )
    memory.add("kate", "I am allergic to peanuts", topic="Bring me a drink")
    for said in ["Order a pizza", "Margherita, please", "Bring me a drink", "Cocoa, please"]:
        assistant.chat("kate", said)
    server.respond = lambda body: completion("A")
    for said in ["Bring me a drink", "No, I'd rather have lemonade"]:
        assistant.chat("kate", said)
    assert [(note.topic, note.text, note.status) for note in memory.history("kate")][1:] == [
        ("Order a pizza", "Which one? Margherita, please", "live"),
        ("Bring me a drink", "Which one? Cocoa, please", "superseded"),
        ("Bring me a drink", "No, I'd rather have lemonade", "live"),
    ]
    assert texts(memory.constraints("kate")) == ["I am allergic to peanuts"]


def test_what_a_model_can_do_is_set_and_not_guessed_from_where_it_runs(server, memory):
    memory.add("kate", "I never eat meat")
    tools = [{"name": "book", "description": "Book a table", "parameters": {"properties": {}}}]
    model = load_model("openai:m", cache=False, writes=False, calls_tools=False, gives_probabilities=False)
    assistant = Assistant(model, memory, tools=tools)
    assert assistant.chat("kate", "Where can I have dinner?").tool_calls[0].name == "book"
    memory.worker.join()
    sent = json.dumps(server.requests)
    assert server.requests and not any(f'"{key}"' in sent for key in ["response_format", "tools", "logprobs"])


@pytest.mark.parametrize(("width", "writes"), [(576, False), (4096, True)])
def test_a_large_local_chat_model_writes(tmp_path, width, writes):
    load_tokenizer(CHAT_MODEL).save_pretrained(tmp_path)
    config = {"model_type": "llama", "hidden_size": width, "num_hidden_layers": 30, "num_attention_heads": 8}
    (tmp_path / "config.json").write_text(json.dumps(config))
    assert load_model(f"hf:{tmp_path}", cache=False).writes is writes
    assert load_model(f"hf:{tmp_path}", cache=False, writes=not writes).writes is not writes
