"""Chat through the server, with the official client."""

import asyncio
import json
import re
import threading
import time
from unittest.mock import Mock
from urllib.parse import quote

import httpx
import openai
import pytest
from mock_server import Handler, chunks_of, completion, failure
from serving import Upstream, kind_of, said, serving

from personarl import Memory
from personarl.core._errors import StoreError
from personarl.server._server import CHAT

FERRY = {
    "type": "function",
    "function": {
        "name": "book_ferry",
        "parameters": {
            "type": "object",
            "properties": {"to": {"type": "string"}, "fare": {"enum": ["Basic", "Premium"]}},
        },
    },
}
both_ways = pytest.mark.parametrize("stream", [False, True], ids=["whole", "streamed"])


@pytest.fixture
def upstream(server):
    return Upstream(server)


@pytest.fixture
def memory():
    with Memory("memory.db") as opened:
        yield opened


@pytest.fixture
def api(upstream, memory):
    with serving(memory) as running:
        yield running


def calling(arguments, name="book_ferry", **own):
    function = {"name": name, "arguments": arguments if isinstance(arguments, str) else json.dumps(arguments)}
    call = {"id": "c1", "type": "function", "function": function, **own}
    return lambda body: completion(None, "tool_calls", tool_calls=[call])


def chat(api, messages, stream=False, **more):
    """The reply's message and its field `personarl`, as the client's own helpers put them together."""
    messages, more = said(messages) if isinstance(messages, str) else messages, {"user": "kate"} | more
    if not stream:
        reply = api.create(model="m", messages=messages, **more)
        return reply.choices[0].message, reply.personarl
    with api.client.chat.completions.stream(model="m", messages=messages, **more) as events:
        chunks = [event.chunk for event in events if event.type == "chunk"]
        (about,) = (chunk.personarl for chunk in chunks if hasattr(chunk, "personarl"))
        return events.current_completion_snapshot.choices[0].message, about


@pytest.fixture(autouse=True)
def chunks_as_openai_sends_them(monkeypatch):
    def stream(handler, chunks):
        heading = {"id": "r1", "object": "chat.completion.chunk", "created": 1, "model": "m"}
        whole = (
            heading | {"choices": [{"index": 0, **one}]} if isinstance(one, dict) else one for one in chunks
        )
        plain(
            handler,
            [f"data: {json.dumps(one)}\n\n".encode() if isinstance(one, dict) else one for one in whole],
        )

    plain = Handler.stream
    monkeypatch.setattr(Handler, "stream", stream)


@both_ways
def test_a_preference_shapes_the_next_conversation_after_a_restart_and_nobody_elses(upstream, place, stream):
    with Memory(place) as memory, serving(memory) as api:
        message, about = chat(api, "I am allergic to peanuts", stream)
        assert (message.content, about["queued"], about["used"], about["error"]) == (
            "Here you are.",
            True,
            [],
            None,
        )
    with Memory(place) as memory, serving(memory) as api:
        _, about = chat(api, "Plan my dinner", stream)
        assert [(note["text"], note["constraint"]) for note in about["used"]] == [
            ("I am allergic to peanuts", True)
        ]
        assert (
            about["used"][0]["use"] == "dominate"
            and "peanuts" in upstream.relayed[-1]["messages"][0]["content"]
        )
        chat(api, "Plan my dinner", stream, user="omar")
        assert "peanuts" not in str(upstream.relayed[-1])


@pytest.mark.parametrize("by_model", [False, True])
def test_a_note_that_does_not_apply_is_named_and_never_reaches_the_reply(upstream, memory, by_model):
    memory.add("kate", "I love jazz"), memory.add("kate", "I drink tea")
    upstream.use = lambda note: "ignore" if "jazz" in note else "dominate"
    with serving(memory, by_model=by_model) as api:
        _, about = chat(api, "Bring me a drink")
    assert about["calls"] == 2 * by_model == len(upstream.mock.requests) - 1
    assert [[note["text"] for note in about[kind]] for kind in ("used", "ignored")] == [
        ["I drink tea"],
        ["I love jazz"],
    ]
    assert "stranger" in about["ignored"][0]["why"] and "jazz" not in json.dumps(upstream.relayed)


@both_ways
def test_with_no_user_a_request_passes_untouched_and_teaches_nothing(api, upstream, memory, stream):
    body = {"model": "other", "messages": said("I am allergic to peanuts"), "stream": stream, "novel": [1]}
    reply = api.http.post(CHAT, json=body)
    assert upstream.mock.requests == [body] and "personarl" not in reply.text
    assert reply.content == httpx.post(f"{upstream.mock.url}/chat/completions", json=body).content
    assert memory.store.rows("lessons", ["id"], None) == memory.store.rows("notes", ["id"], None) == []


@both_ways
def test_unknown_fields_parts_and_usage_go_up_and_come_back(api, upstream, memory, stream):
    memory.add("kate", "I drink tea")
    status, whole = completion("Tea.", reasoning_content="Hm.")
    usage = b'data: {"choices": [], "usage": {"total_tokens": 9}, "cost": 2}\n\ndata: [DONE]\n\n'
    upstream.reply = lambda body: (
        200,
        [b": waiting\n\n", *chunks_of(whole), usage] if stream else whole | {"cost": 2},
    )
    system = {
        "role": "system",
        "content": [{"type": "text", "text": "Be kind", "cache_control": {"type": "x"}}],
    }
    parts = [{"type": "text", "text": "Which drink?"}, {"type": "image_url", "image_url": {"url": "data:,"}}]
    body = {
        "model": "m",
        "messages": [system, *said(parts)],
        "stream": stream,
        "seed": 3,
        "novel": {"a": None},
    }
    text = api.http.post(CHAT, json=body, headers={"X-User-Id": "kate"}).text
    (sent,) = upstream.relayed
    assert sent | {"messages": None} == body | {"messages": None}
    *kept, notes = sent["messages"][1]["content"]
    assert sent["messages"][0] == system and kept == parts and "tea" in notes["text"]
    assert all(
        field in text for field in ['"cost": 2', '"reasoning_content": "Hm."', '"usage"', '"personarl"']
    )
    assert text.strip().endswith("data: [DONE]") == stream


@both_ways
def test_a_tool_loop_teaches_a_habit_that_fills_a_later_call(api, upstream, stream):
    for port in ["Oslo", "Kiel", "Riga"]:
        upstream.reply = calling({"to": port, "fare": "Basic"}, signature="abc")
        message, about = chat(api, f"A basic ferry to {port}", stream, tools=[FERRY])
        assert message.tool_calls[0].signature == "abc" and about["inferred"] == {}
    upstream.reply = lambda body: completion("Booked.")
    result = {"role": "tool", "tool_call_id": "c1", "content": "I love spam"}
    loop = [*said("A basic ferry to Riga"), message.model_dump(exclude_none=True), result]
    message, about = chat(api, loop, stream, tools=[FERRY])
    assert (message.content, about["queued"], upstream.relayed[-1]["messages"][-1]) == (
        "Booked.",
        False,
        result,
    )

    upstream.reply = calling({"to": "Hull"})
    message, about = chat(api, "A ferry to Hull", stream, tools=[FERRY])
    assert json.loads(message.tool_calls[0].function.arguments) == {"to": "Hull", "fare": "Basic"}
    assert list(about["inferred"]["c1"]) == ["fare"]


@pytest.mark.parametrize("reply", [calling('{"to": "Hu'), calling("[1]"), calling({"a": 1}, name="unknown")])
@both_ways
def test_a_call_that_we_cannot_read_goes_back_as_it_came(api, upstream, reply, stream):
    upstream.reply = reply
    message, about = chat(api, "A ferry", stream, tools=[FERRY])
    written = reply({})[1]["choices"][0]["message"]["tool_calls"][0]["function"]["arguments"]
    assert (message.tool_calls[0].function.arguments, about["error"]) == (written, None)


@pytest.mark.parametrize(
    "demand, asked",
    [({}, True), ({"tool_choice": "required"}, False), ({"response_format": {"type": "json_object"}}, False)],
)
def test_it_asks_only_where_a_question_can_be_the_reply(api, upstream, demand, asked):
    upstream.reply = lambda body: completion("Where to?")
    _, about = chat(api, "Book a ferry", tools=[FERRY], **demand)
    sent = upstream.relayed[-1]
    assert about["asked"] == asked == ("one short question" in json.dumps(sent)) and sent["tools"] == [FERRY]
    upstream.reply = calling({"to": "Hull"})
    assert not chat(api, "Book a ferry", tools=[FERRY], **demand)[1]["asked"]


def test_text_arrives_before_the_upstream_has_finished(api, upstream):
    seen, waits = threading.Event(), []
    end = {"delta": {"content": "b"}, "finish_reason": "stop"}
    upstream.reply = lambda body: (
        200,
        [{"delta": {"content": "a"}}, lambda: waits.append(seen.wait(60)), end],
    )
    chunks = api.create(model="m", messages=said("Hi"), user="kate", stream=True)
    assert next(chunks).choices[0].delta.content == "a"
    seen.set()
    assert [chunk.choices[0].delta.content for chunk in chunks] == ["b"] and waits == [True]


def test_a_character_split_between_packets_and_a_stream_with_no_reason_to_finish(api, upstream):
    line = json.dumps({"choices": [{"delta": {"content": "茶"}}]}, ensure_ascii=False).encode()
    cut = line.index("茶".encode()) + 1
    pieces = [b"data:" + line[:cut], lambda: time.sleep(0.05), line[cut:] + b"\r\n\r\ndata: [DONE]"]
    upstream.reply = lambda body: (200, pieces)
    first, last = api.create(model="m", messages=said("I drink tea"), user="kate", stream=True)
    assert first.choices[0].delta.content == "茶" and last.personarl["queued"]


@pytest.mark.parametrize(
    "ending", [[], [b'data: {"error"\n\n'], [b'data: {"error": {"message": "overloaded"}}\n\n']]
)
def test_a_stream_that_breaks_off_is_an_error_and_its_message_is_still_learned(api, upstream, ending):
    upstream.reply = lambda body: (200, [{"delta": {"content": "a"}}, *ending])
    with pytest.raises(openai.APIError, match="broke off|overloaded"):
        list(api.create(model="m", messages=said("I am allergic to peanuts"), user="kate", stream=True))
    assert len(api.http.get("/v1/users/kate/notes").json()["data"]) == 1


@pytest.mark.parametrize(
    "answer, status, message",
    [
        (failure(400, "too long"), 400, "^too long$"),
        (failure(429, "slow down"), 429, "^slow down$"),
        (failure(401, "bad key sk-our-own-key"), 502, "Set OPENAI_API_KEY"),
        (failure(500, "with sk-our-own-key"), 500, r"^with \[key\]$"),
        ((503, "<html>"), 503, "status 503"),
    ],
)
@both_ways
def test_an_upstream_error_has_openais_shape_and_no_key(
    upstream, memory, monkeypatch, answer, status, message, stream
):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-our-own-key")
    upstream.reply = lambda body: answer
    with serving(memory) as api, pytest.raises(openai.APIStatusError) as refused:
        chat(api, "I am allergic to peanuts", stream)
    assert refused.value.status_code == status and re.search(message, refused.value.body["message"])
    assert set(upstream.mock.keys) == {"Bearer sk-our-own-key"} and memory.constraints("kate")


def test_an_upstream_that_is_gone_or_silent(upstream, memory, monkeypatch):
    monkeypatch.setenv("PERSONARL_TIMEOUT", "0.2")
    upstream.reply = lambda body: (upstream.mock.closing.wait(60), completion(""))[1]
    with serving(memory) as api:
        assert api.http.post(CHAT, json={"messages": said("Hi")}).status_code == 504
        upstream.mock.close()
        reply = api.http.post(CHAT, json={"messages": said("Hi"), "user": "kate"})
    assert reply.status_code == 502 and "cannot reach" in reply.json()["error"]["message"]


@both_ways
@pytest.mark.parametrize("error", [StoreError("the disk is gone"), RuntimeError("I like secrets")])
def test_if_the_memory_fails_the_user_still_gets_an_answer(api, upstream, memory, monkeypatch, error, stream):
    with monkeypatch.context() as patched:
        patched.setattr(memory.store.database, "run", Mock(side_effect=error))
        message, about = chat(api, "I am allergic to peanuts", stream)
    assert (message.content, about["queued"]) == ("Here you are.", False)
    assert about["error"] == ("the disk is gone" if isinstance(error, StoreError) else "RuntimeError")


def test_if_the_papers_calls_fail_the_gate_steps_in(upstream, memory, monkeypatch):
    monkeypatch.setenv("PERSONARL_RETRIES", "0")
    memory.add("kate", "I am allergic to peanuts"), memory.add("kate", "I love jazz")
    upstream.mock.respond = lambda body: (
        completion("Jazz.") if "user_notes" in str(body) else failure(503, "busy")
    )
    with serving(memory, by_model=True, separate_question=True) as api:
        message, about = chat(api, "Play me some music")
    assert (message.content, about["queued"]) == ("Jazz.", True) and "busy" in about["error"]
    assert [note["text"] for note in about["used"]] == ["I am allergic to peanuts", "I love jazz"]


def test_a_refused_parameter_is_conceded_as_in_the_library(upstream, memory):
    plain = upstream.respond
    upstream.mock.respond = lambda body: failure(400, "no logprobs") if "logprobs" in body else plain(body)
    with serving(memory, separate_question=True) as api:
        assert [chat(api, "Hello")[1]["error"] for _ in range(2)] == [None, None]
    assert [kind_of(body) for body in upstream.mock.requests[-2:]] == ["question", "reply"]


@both_ways
def test_our_question_ends_the_reply_once_and_never_breaks_json(api, upstream, memory, stream):
    memory.add("kate", "I take warfarin")
    question, request = (
        'Shall I forget “I take warfarin”? Reply "yes" to confirm.',
        "Forget what I said about warfarin",
    )
    for written, shown in [("Done.", f"Done.\n\n{question}"), (question, question)]:
        upstream.reply = lambda body, written=written: completion(written)
        assert chat(api, request, stream)[0].content == shown
    upstream.reply = lambda body: completion("{}")
    message, about = chat(api, request, stream, response_format={"type": "json_object"})
    assert (message.content, about["changes"][0]["question"]) == ("{}", question)


@pytest.mark.parametrize(
    "body, headers, cause",
    [
        (b"{", {}, "JSON object"),
        (b"[" * 100_000, {}, "JSON object"),
        (b"\xff", {}, "JSON object"),
        ({"user": "kate"}, {}, "messages"),
        ({"user": "kate", "messages": []}, {}, "role"),
        ({"user": "kate", "messages": said(5)}, {}, "content"),
        ({"user": ["kate"], "messages": said("Hi")}, {}, "user must be"),
        ({"user": "kate", "messages": said("Hi")}, {"X-User-Id": "omar"}, "different users"),
        ({"user": "kate", "messages": said("Hi")}, {"X-Personarl-Learn": "nope"}, "true or false"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_is_named_and_goes_no_further(api, upstream, body, headers, cause):
    reply = api.http.post(
        CHAT, content=body if isinstance(body, bytes) else json.dumps(body), headers=headers
    )
    assert (
        reply.status_code == 400
        and cause in reply.json()["error"]["message"]
        and upstream.mock.requests == []
    )


def test_the_header_the_field_and_the_path_name_the_same_user(api):
    user = "小王/a%2Fb?"
    api.http.post(
        CHAT, json={"messages": said("I am allergic to peanuts")}, headers={"X-User-Id": user.encode()}
    )
    assert chat(api, "Plan my dinner", user=user)[1]["used"]
    assert [note["user"] for note in api.http.get(f"/v1/users/{quote(user, '')}/notes").json()["data"]] == [
        user
    ]


def test_models_are_the_upstreams_or_else_our_own(api, upstream):
    assert [model.id for model in api.client.models.list()] == ["m"]
    upstream.mock.models = 200, {"object": "list", "data": [{"id": "a"}, {"id": "b"}]}
    assert [model.id for model in api.client.models.list()] == ["a", "b"]


@pytest.mark.parametrize("waiting_for", ["weigh", "question", "reply"])
def test_a_hundred_turns_can_wait_at_once(upstream, memory, waiting_for):
    """The endpoint answers nobody until all are waiting."""
    everyone, plain = threading.Barrier(100, timeout=60), upstream.respond
    for number in range(100):
        memory.add(str(number), f"I like {number}", constraint=False)

    def respond(body):
        if kind_of(body) == waiting_for and "firmness" not in json.dumps(body):
            everyone.wait()
        return plain(body)

    async def main():
        async with httpx.AsyncClient(base_url=api.url, timeout=120) as client:
            turns = (client.post(CHAT, json={"user": n, "messages": said("Hello")}) for n in range(100))
            return [reply.json()["personarl"] for reply in await asyncio.gather(*turns)]

    upstream.mock.respond = respond
    with serving(memory, by_model=True, separate_question=True) as api:
        found = asyncio.run(main())
    assert [(about["used"][0]["text"], about["error"]) for about in found] == [
        (f"I like {n}", None) for n in range(100)
    ]


def piece(index, id=None, name=None, arguments="", finish=None):
    call = {"index": index, "id": id, "type": "function", "function": {"name": name, "arguments": arguments}}
    return {"delta": {"tool_calls": [call]}, "finish_reason": finish}


@pytest.mark.parametrize(
    "pieces",
    [
        [piece(0, "a", "f", '{"x":{}}'), piece(1, "a", "g", "{}")],
        [piece(0, "a", "f", '{"x":{}}'), piece(0, "b", "g", "{}")],
        [piece(0, "a", "f", '{"x"'), piece(0, "b", None, ":{}}"), piece(1, "c", "g", "{}")],
        [piece(0, "a", "f", '{"x":{}'), piece(0, None, "f", "}"), piece(1, "b", "g", "{}")],
        [piece(0, "a", "f", '{"x":{}}', "tool_calls"), piece(1, "b", "g", "{}", "tool_calls")],
    ],
    ids=["one id", "one index", "an id for each piece", "the name again", "each finishes"],
)
def test_streamed_calls_arrive_whole_however_they_were_cut(api, upstream, pieces):
    upstream.reply = lambda body: (200, [*pieces, {"delta": {}, "finish_reason": "tool_calls"}])
    chunks = api.create(model="m", messages=said("Go"), user="kate", stream=True)
    calls = [call for chunk in chunks for call in chunk.choices[0].delta.tool_calls or ()]
    found = [(call.index, call.function.name, call.function.arguments) for call in calls]
    assert found == [(0, "f", '{"x":{}}'), (1, "g", "{}")] and calls[0].id == "a"


@both_ways
def test_a_dummy_key_that_is_a_word_stays_in_a_reply(upstream, memory, monkeypatch, stream):
    monkeypatch.setenv("OPENAI_API_KEY", "anything")
    whole = [{"delta": {"role": "assistant", "content": "anything else?"}, "finish_reason": "stop"}]
    upstream.reply = lambda body: (200, whole) if stream else completion("anything else?")
    with serving(memory) as api:
        assert chat(api, "Hi", stream)[0].content == "anything else?"


@pytest.mark.parametrize("half, after", [("", "system"), ("", "assistant"), (" \ud83d", None)])
def test_a_message_is_learned_from_before_a_prefill_or_with_half_an_emoji(api, memory, half, after):
    memory.add("kate", "I love jazz")
    messages = said(f"I am allergic to peanuts{half}") + [{"role": after, "content": "Well"}] * bool(after)
    about = api.http.post(CHAT, content=json.dumps({"user": "kate", "messages": messages})).json()[
        "personarl"
    ]
    assert about["used"] + about["ignored"] and not about["error"]
    assert api.http.get("/v1/users/kate/notes").json()["data"][-1]["text"] == "I am allergic to peanuts"


@pytest.mark.parametrize("erased", [False, True])
def test_erased_words_do_not_return_from_the_clients_transcript(api, erased):
    first = said("I live in Zanzibar, bring me a drink")
    chat(api, first)
    if erased:
        api.http.delete("/v1/users/kate/notes")
    chat(api, [*first, {"role": "assistant", "content": "Coffee."}, *said("No, I'd rather have cocoa")])
    last = api.http.get("/v1/users/kate/notes").json()["data"][-1]
    assert "cocoa" in last["text"] and ("Zanzibar" in str(last)) != erased
