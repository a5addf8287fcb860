"""The documented habits of providers, played by a mock."""

import json
import re
from urllib.parse import urlsplit

import pytest
from conftest import ROOT
from mock_server import completion, failure
from pydantic import BaseModel

from personarl import Assistant, InputError, Memory, ModelError, ReplyError, load_model
from personarl.assistant._conversation import PARTS

TOOLS = [{"type": "function", "function": {"name": "book", "parameters": {"type": "object"}}}]
CALL = {"id": "c1", "type": "function", "function": {"name": "book", "arguments": '{"seats": 2}'}}
WRITTEN_CALL = '{"name": "book", "arguments": {"seats": 2}}'
HELLO = [{"role": "user", "content": "Hello"}]


class Verdict(BaseModel):
    keep: bool


@pytest.fixture
def model(server):
    return load_model("openai:mock", cache=False)


@pytest.fixture
def assistant(model):
    with Memory(":memory:", embedder="words:1024") as memory:
        yield Assistant(model, memory, tools=TOOLS, off=PARTS)


@pytest.fixture(params=["whole", "streamed"])
def answer(request, assistant):
    """The assistant's reply. The pieces of a streamed one must add up to its text."""

    def streamed(messages):
        *events, reply = assistant.stream("kate", messages)
        assert "".join(event for event in events if isinstance(event, str)) == reply.text
        return reply

    return streamed if request.param == "streamed" else lambda messages: assistant.chat("kate", messages)


@pytest.mark.parametrize(
    "of_message, of_call",
    [
        ({}, {"extra_content": {"google": {"thought_signature": "c2ln"}}}),
        ({"reasoning_content": "hahahahaha, two seats"}, {}),
        ({"reasoning_details": [{"type": "reasoning.encrypted", "data": "eA=="}]}, {"signature": "s"}),
    ],
)
def test_a_providers_own_fields_come_back(server, model, answer, of_message, of_call):
    server.script(completion(None, "tool_calls", tool_calls=[CALL | of_call], refusal=None, **of_message))
    expected = {"role": "assistant", "content": "", "tool_calls": [CALL | of_call], **of_message}
    message = json.loads(json.dumps(answer(HELLO).as_message()))
    assert message == expected
    answer([*HELLO, message, {"role": "tool", "tool_call_id": "c1", "content": "Done"}])
    assert server.requests[-1]["messages"][1] == expected
    for _ in ["asked", "cached"]:
        text, calls = turn = load_model("openai:mock").call_tools("Book", TOOLS)
        assert turn.as_message() == expected and (text, calls) == ("", [("c1", "book", {"seats": 2})])


def test_a_server_that_refuses_its_own_fields_gets_none(server, answer):
    def respond(body):
        handed_back = any("reasoning" in message for message in body["messages"])
        return failure(400, "No.") if handed_back else completion("Hi", reasoning="Hm")

    server.respond = respond
    assert [answer("Hello").text for _ in range(3)] == ["Hi"] * 3


REFUSED = {
    "logprobs": lambda body: "logprobs" in body,
    "top_logprobs": lambda body: body.get("top_logprobs", 0) > 5,
    "temperature": lambda body: "temperature" in body,
    "response_format": lambda body: "response_format" in body,
    "max_tokens": lambda body: "max_tokens" in body,
    "max_completion_tokens": lambda body: "max_tokens" in body or "max_completion_tokens" in body,
    "max_tokens ran out": lambda body: body.get("max_tokens", body.get("max_completion_tokens", 999)) < 500,
}
REFUSALS = [
    *(
        (name, status, said)
        for name in REFUSED
        for status in (200, 400, 403, 404, 422)
        for said in (name, "No.")
    ),
    *((name, 500, name) for name in REFUSED),
    ("logprobs", 500, "No."),
    ("response_format", 501, "No."),
]


@pytest.mark.filterwarnings("ignore:.*temperature")
@pytest.mark.parametrize("name, status, said", REFUSALS)
def test_a_refused_parameter_is_left_out_from_then_on_and_no_other_is(server, model, name, status, said):
    def respond(body):
        reply = '{"keep": true}' if "JSON" in str(body["messages"]) else "B"
        return failure(status, said) if REFUSED[name](body) else completion(reply)

    server.respond = respond
    for _ in range(2):
        server.requests.clear()
        assert model.choose("Drink?", ["tea", "coffee"]).option == "coffee"
        assert model.structured("Keep it?", Verdict).keep
    choosing, structured = server.requests
    assert ("logprobs" in choosing) == (name != "logprobs")
    assert ("temperature" in choosing) == (name != "temperature")
    assert ("response_format" in structured) == (name != "response_format")


@pytest.mark.filterwarnings("ignore:.*temperature")
def test_a_turn_keeps_its_notes_when_everything_optional_is_refused(server, model):
    def respond(body):
        if body.keys() - {"model", "messages"}:
            return failure(403, "Forbidden")
        prompt = body["messages"][-1]["content"]
        return completion("Satay is out." if "No peanuts at dinner" in prompt else "Satay.")

    server.respond = respond
    with Memory(":memory:", embedder="words:1024") as memory:
        memory.add("kate", "No peanuts at dinner", constraint=True)
        reply = Assistant(model, memory, off=["learning"]).chat("kate", "What is for dinner?")
    assert reply.text == "Satay is out." and [note.text for note in reply.used] == ["No peanuts at dinner"]


@pytest.mark.parametrize("fault", [[failure(500, "Oops")] * 3, [failure(400, "Filtered")] * 7])
def test_a_fault_that_is_about_no_parameter_is_not_remembered(server, model, fault):
    server.script(*fault, completion("A"))
    if fault[0][0] == 400:
        with pytest.raises(ModelError, match="Filtered"):
            model.choose("Drink?", ["tea", "coffee"])
    model.choose("Drink?", ["tea", "coffee"])
    model.choose("Eat?", ["rice", "bread"])
    assert (
        server.requests[-1].keys() == server.requests[0].keys() and server.requests[-1]["top_logprobs"] == 20
    )


def test_json_under_another_content_type_is_read(server, model):
    server.content_type = "text/plain"
    assert model.generate("Hello") == "A"


def fragments(*parts):
    return 200, [*({"delta": {"tool_calls": [part]}} for part in parts), {"finish_reason": "tool_calls"}]


def part(arguments, name=None, **more):
    return {"function": {"name": name, "arguments": arguments}, **more}


@pytest.mark.parametrize(
    "stream",
    [
        fragments(part('{"n": 1}', "book", index=0, id="a"), part('{"n": 2}', "book", index=0, id="b")),
        fragments(part('{"n": 1}', "book", index=0, id=""), part('{"n": 2}', "book", index=0, id="")),
        fragments(part('{"n": 1}', "book", id="a"), part('{"n"', "book", id="b"), part(": 2}")),
        fragments(part('{"n"', "book", id="a"), part(": 1}", "book", id="a"), part({"n": 2}, "book", id="b")),
        fragments(
            part("", "book", index=0, id="a"),
            part('{"n": 2}', "book", index=1, id="b"),
            part('{"n": 1}', index=0),
        ),
    ],
)
def test_streamed_calls_are_told_apart(server, assistant, stream):
    server.script(stream)
    *_, reply = assistant.stream("kate", "Book twice")
    assert [call[1:3] for call in reply.tool_calls] == [("book", {"n": 1}), ("book", {"n": 2})]
    assert len({call.id for call in reply.tool_calls}) == 2


def test_a_stream_of_other_shapes_gives_only_the_text(server, assistant):
    parts = [
        {"type": "thinking", "thinking": [{"type": "text", "text": "Hm"}]},
        {"type": "text", "text": "Te"},
    ]
    chunks = [{"content_filter_results": {}}, {"delta": None}, {"delta": {"content": parts}}]
    server.script((200, [*chunks, {"delta": {"content": "a"}}, {"finish_reason": "stop"}]))
    *pieces, reply = assistant.stream("kate", "Drink?")
    assert "".join(pieces) == reply.text == "Tea"


def test_reasoning_that_the_template_opened_is_no_part_of_the_reply(server, assistant):
    server.script(completion("She likes it, so tea.\n</think>\n\nTea it is."))
    assert list(assistant.stream("kate", "Drink?"))[-1].text == "Tea it is."
    assert "".join(list(assistant.stream("kate", "Drink?"))[:-1]) == "Tea it is.", "the habit is now known"
    assert "".join(load_model("openai:mock", thinks=True).stream("Drink?", [])) == "Tea it is."
    server.script(completion("No thought."))
    assert "".join(list(assistant.stream("kate", "Drink?"))[:-1]) == "No thought."


@pytest.mark.parametrize(
    "finish", ["error", "abort", "insufficient_system_resource", "MALFORMED_FUNCTION_CALL"]
)
def test_half_a_reply_is_an_error(server, answer, finish):
    server.script(completion("The dose is 1", finish))
    with pytest.raises(ModelError, match="broke off"):
        answer("How much?")


@pytest.mark.parametrize(
    "text, said",
    [
        (f"<tool_call>{WRITTEN_CALL}</tool_call>", ""),
        (f"At once.\n\n<tool_call>\n{WRITTEN_CALL}\n</tool_call>", "At once."),
        (f"[TOOL_CALLS][{WRITTEN_CALL}]", ""),
        ("<|python_tag|>" + WRITTEN_CALL.replace("arguments", "parameters"), ""),
    ],
)
def test_a_call_in_text_is_a_call(server, answer, text, said):
    server.script(completion(text))
    reply = answer("Two seats")
    assert (reply.text, [call[1:3] for call in reply.tool_calls]) == (said, [("book", {"seats": 2})])


@pytest.mark.parametrize(
    "text",
    [
        "<tool_call><function=book><parameter=seats>2</parameter></function></tool_call>",
        f"Well, <tool_call>{WRITTEN_CALL}</tool_call> it is",
        f"<tool_call>{WRITTEN_CALL.replace('book', 'pay')}</tool_call>",
    ],
)
def test_a_call_in_text_that_is_not_certain_is_an_error_and_is_never_shown(server, assistant, text):
    server.script(completion(text))
    shown = []
    with pytest.raises(ReplyError, match="--tool-call-parser"):
        shown.extend(assistant.stream("kate", "Two seats"))
    assert "<" not in "".join(shown)


def embedding(most_texts=2048, most_characters=10**6, status=400, indexed=True):
    """A server whose vectors count three words."""

    def respond(body):
        if "input" not in body:
            return completion("Hi")
        if len(body["input"]) > most_texts or max(map(len, body["input"])) > most_characters:
            return failure(status, "No.")
        vectors = [[0.01, *map(text.count, ["tea", "jazz", "golf"])] for text in body["input"]]
        rows = [{"embedding": one} | ({"index": at} if indexed else {}) for at, one in enumerate(vectors)]
        return 200, {"data": rows}

    return respond


def test_a_query_in_the_address_is_kept_by_chat_and_embeddings(server, monkeypatch):
    monkeypatch.setenv("PERSONARL_BASE_URL", f"{server.url}/deployments/d?api-version=2024-10-21")
    monkeypatch.setenv("OPENAI_API_KEY", "azure-key")
    server.respond = embedding()
    load_model("openai:d").generate("Hello")
    with Memory(":memory:", embedder="openai:vectors") as memory:
        memory.add("kate", "tea")
    assert [(path, head["api-key"]) for path, head in server.heads] == [
        (f"/v1/deployments/d/{route}?api-version=2024-10-21", "azure-key")
        for route in ["chat/completions", "embeddings"]
    ]


def test_headers_query_and_body_are_added_but_not_for_another_server(server, monkeypatch):
    monkeypatch.setenv("PERSONARL_EXTRA_HEADERS", '{"X-Gateway-Key": "gateway-secret"}')
    monkeypatch.setenv("PERSONARL_EXTRA_BODY", '{"top_k": 5, "seed": 1}')
    monkeypatch.setenv("PERSONARL_JUDGE_BASE_URL", server.url)
    server.script(completion("You sent gateway-secret"))
    model = load_model("openai:m", extra_query={"team": "a&b"}, extra_body={"seed": 2, "temperature": None})
    assert model.generate("Hello") == "You sent [key]"
    assert server.requests[0] == {"model": "m", "messages": HELLO, "top_k": 5, "seed": 2}
    assert server.heads[0][0].endswith("?team=a%26b") and server.heads[0][1]["X-Gateway-Key"]
    load_model("openai:m", role="judge").generate("Hello")
    assert "top_k" not in server.requests[1] and "X-Gateway-Key" not in server.heads[1][1]
    monkeypatch.setenv("PERSONARL_EXTRA_HEADERS", "X-Gateway-Key: gateway-secret")
    with pytest.raises(InputError, match="extra_headers: Invalid JSON") as refusal:
        load_model("openai:m")
    assert "secret" not in str(refusal.value)


@pytest.mark.parametrize("status", [400, 413, 422, 500])
@pytest.mark.parametrize("cap, indexed", [(16, True), (1, True), (2048, False)])
def test_each_note_gets_its_own_vector(server, cli, tmp_path, status, cap, indexed):
    server.respond = embedding(most_texts=cap, status=status, indexed=indexed)
    rows = "".join(f"kate,{'golf' if n == 37 else 'tea'} {n}\n" for n in range(50))
    (tmp_path / "notes.csv").write_text("user,text\n" + rows)
    Memory("memory.db", embedder="openai:vectors").close()
    assert cli("memory", "import", "notes.csv").status == 0
    with Memory("memory.db", reembed=True) as memory:
        assert memory.recall("kate", "golf", k=1)[0].text == "golf 37"
        server.requests.clear()
        memory.embedder.embed(["tea"] * 50)
    assert max(len(body["input"]) for body in server.requests) <= cap, "the cap is remembered"


@pytest.mark.parametrize("status", [400, 413, 500])
def test_a_text_too_long_to_embed_is_stored_whole_and_recalled(server, status):
    server.respond = embedding(most_characters=900, status=status)
    long = "Well, " * 660 + "I love jazz"
    with Memory(":memory:", embedder="openai:vectors") as memory:
        for text in ["I love tea", long, "I love golf"]:
            memory.add("kate", text)
        assert memory.recall("kate", "jazz", k=1)[0].text == long


SET_UP = re.findall(r"^\| ([\w. ]+) \| `(.*load_model.*)` \|", (ROOT / "docs/models.md").read_text(), re.M)


def test_the_manual_sets_up_eight_providers():
    assert len(SET_UP) == 8


@pytest.mark.parametrize("name, line", SET_UP)
def test_a_providers_line_of_set_up_reaches_its_route(server, name, line):
    address = re.search(r'base_url="(.*?)"', line)[1]
    parts = urlsplit(address)
    local = line.replace(f"{parts.scheme}://{parts.netloc}", server.url.removesuffix("/v1"))
    server.script(completion(None, "tool_calls", tool_calls=[CALL]))
    assert eval(local).call_tools("Book", TOOLS).tool_calls == [("c1", "book", {"seats": 2})]
    sent = urlsplit(server.heads[0][0])
    assert (sent.path, sent.query) == (parts.path.rstrip("/") + "/chat/completions", parts.query)
