import math
import threading
import time
import traceback

import pytest
from mock_server import completion, failure
from pydantic import BaseModel

from personarl import (
    BudgetError,
    InputError,
    Memory,
    Meter,
    ModelError,
    PromptTooLongError,
    ReplyError,
    load_model,
)
from personarl.models._language_model import Answer

KEY = "sk-very-secret-key"


class Verdict(BaseModel):
    keep: bool


class Found(BaseModel):
    prefs: list[str]


@pytest.fixture
def model(server):
    return load_model("openai:mock", cache=False)


@pytest.mark.parametrize(
    "reply",
    [
        'Sure:\n```json\n{"keep": true}\n```\nHope that helps!',
        '<think>or {"keep": false}?</think>{"keep": true}',
    ],
)
def test_json_is_found_and_the_format_option_is_sent(server, model, reply):
    server.script(completion(reply))
    assert model.structured("Keep it?", Verdict) == Verdict(keep=True)
    assert server.requests[0]["response_format"]["json_schema"]["schema"] == Verdict.model_json_schema()


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        (completion('{"prefs": ["metric", "no em', "length"), "cut off"),
        (completion('{"prefs": "metric"}'), "prefs: Input should be a valid"),
        (completion(None, refusal="I cannot help"), "refused: I cannot help"),
        (completion(None, "length", reasoning_content="Let me think"), "while reasoning"),
    ],
)
def test_an_unusable_reply_is_an_error_with_its_cause(server, model, response, cause):
    server.script(response)
    with pytest.raises(ReplyError, match=cause):
        model.structured("List my preferences", Found)


def test_a_cut_off_judgement_stores_nothing_and_is_not_taken_for_nothing_to_store(server, model):
    server.script(completion("<think>Well", "length"))
    with Memory("memory.db", model=model) as memory:
        with pytest.raises(ReplyError, match="cut off"):
            memory.remember("kate", "Use metric units")
        assert memory.history("kate") == []


def test_refused_parameters_are_adapted_once(server, model):
    def strict(body):
        refused = [name for name in ["max_tokens", "temperature"] if name in body]
        return (
            failure(400, f"Unsupported parameter: '{refused[0]}'")
            if refused
            else completion("<think>x</think>Hi")
        )

    server.respond = strict
    with pytest.warns(UserWarning, match="temperature"):
        assert model.generate("Hello", max_tokens=9, temperature=0.2) == "Hi"
    assert model.generate("Again", max_tokens=9) == "Hi"
    assert len(server.requests) == 4 and server.requests[-1]["max_completion_tokens"] == 9


@pytest.mark.parametrize("status", [429, 500])
def test_there_is_one_layer_of_retries(server, model, status):
    server.script(failure(status, "busy"), completion("Hi"), failure(status, "busy"))
    assert model.generate("Hello") == "Hi"
    with pytest.raises(ModelError, match=str(status)):
        model.generate("Hello")
    assert len(server.requests) == 2 + 3


def test_a_hang_times_out(server, monkeypatch):
    monkeypatch.setenv("PERSONARL_TIMEOUT", "0.2")
    monkeypatch.setenv("PERSONARL_RETRIES", "0")
    server.respond = lambda body: server.closing.wait(30) and completion("late")
    with pytest.raises(ModelError, match="raise timeout"):
        load_model("openai:mock").generate("Hello")


def test_an_unreachable_endpoint_names_the_setting(server, cli, tmp_path):
    server.close()
    done = cli("eval", "pahf-embodied", "--model", "openai:mock", "--out", "r.json")
    assert done.status == 2 and "base_url" in done.err and not (tmp_path / "r.json").exists()


def test_keys_reach_no_error_and_no_file(server, monkeypatch, tmp_path):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    model = load_model("openai:mock")
    for status, advice in [(401, "OPENAI_API_KEY"), (400, "refused the request")]:
        server.script(failure(status, f"Incorrect key {KEY}"))
        with pytest.raises(ModelError, match=advice) as raised:
            model.generate("Hello")
        assert KEY not in "".join(traceback.format_exception(raised.value))
    server.script(completion(f"You sent {KEY}"))
    model.generate("Hello")
    assert server.keys[-1] == f"Bearer {KEY}"
    assert [KEY.encode() in file.read_bytes() for file in tmp_path.rglob("*.sqlite")] == [False]


def test_a_role_has_its_own_endpoint_and_never_the_general_key(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("PERSONARL_JUDGE_BASE_URL", server.url)
    load_model("openai:mock", role="judge").generate("One")
    monkeypatch.setenv("PERSONARL_JUDGE_API_KEY", "judge-key")
    load_model("openai:mock", role="judge").generate("Two")
    assert server.keys == ["Bearer none", "Bearer judge-key"]


@pytest.mark.parametrize(
    "response", [failure(400, "maximum context length is 512"), completion("Hi", prompt_tokens=512)]
)
def test_a_long_prompt_is_never_cut_silently(server, model, response):
    server.script(response)
    with pytest.raises(PromptTooLongError):
        model.generate("word " * 2000)


def test_choose_uses_logprobs_else_parses_and_gives_a_reasoner_room(server, model):
    rivals = [{"token": "B", "logprob": math.log(0.8)}, {"token": "A", "logprob": math.log(0.2)}]
    scored = completion("B", logprobs={"content": [rivals[0] | {"top_logprobs": rivals}]})
    server.script(scored, completion(None, "length"), completion("The answer is A."))
    assert model.choose("Drink?", ["tea", "coffee"]).probabilities == pytest.approx((0.2, 0.8))
    assert model.choose("Drink?", ["tea", "coffee"]) == (0, "tea", None)
    assert server.requests[2]["max_tokens"] > server.requests[1]["max_tokens"]


def test_tool_calls(server, model):
    def calling(arguments):
        call = {"id": "1", "type": "function", "function": {"name": "book", "arguments": arguments}}
        return completion(None, "tool_calls", tool_calls=[call])

    tools = [{"type": "function", "function": {"name": "book", "parameters": {"type": "object"}}}]
    server.script(calling('{"seats": 2}'), calling('{"seats": '))
    assert model.call_tools("Book", tools).tool_calls == [("1", "book", {"seats": 2})]
    assert server.requests[0]["tools"] == tools
    with pytest.raises(ReplyError, match="not a JSON object"):
        model.call_tools("Book", tools)


def test_a_batch_keeps_its_order_within_the_bound_on_concurrency(server, monkeypatch):
    monkeypatch.setenv("PERSONARL_CONCURRENCY", "3")
    active, peaks, together = [], [], threading.Barrier(3, timeout=20)

    def echo(body):
        active.append(1)
        together.wait()
        time.sleep(0.02)
        peaks.append(len(active))
        active.pop()
        return completion(body["messages"][0]["content"])

    server.respond, prompts = echo, [f"prompt {n}" for n in range(12)]
    assert load_model("openai:mock").generate(prompts) == prompts and max(peaks) == 3


def test_the_cache_is_keyed_by_all_that_affects_a_reply(server):
    model = load_model("openai:mock")
    for _ in range(2):
        model.generate("Hello")
        model.generate("Hello", max_tokens=5)
        model.generate([{"role": "system", "content": "Hello"}])
        load_model("openai:other").generate("Hello")
        load_model("openai:mock", base_url=server.url + "/other").generate("Hello")
        model.generate("Hello", temperature=1)  # sampled, so asked each time
    assert len(server.requests) == 7
    assert (
        model.meter.calls,
        model.meter.cached_calls,
        model.meter.prompt_tokens,
        model.meter.reply_tokens,
    ) == (5, 3, 35, 10)


def test_a_reply_that_could_not_be_read_is_asked_for_again_only_without_a_cache(server):
    server.script(completion("no JSON here"), completion('{"keep": true}'))
    with pytest.raises(ReplyError):
        load_model("openai:mock").structured("Keep?", Verdict)
    with pytest.raises(ReplyError):  # a resumed run must meet the same failure, and not pay for it twice
        load_model("openai:mock").structured("Keep?", Verdict)
    assert load_model("openai:mock", cache=False).structured("Keep?", Verdict).keep


def test_a_budget_stops_a_batch_and_keeps_what_was_paid_for(server):
    prompts = [f"prompt {n}" for n in range(20)]
    with pytest.raises(BudgetError):
        load_model("openai:mock", meter=Meter(max_calls=7)).generate(prompts)
    assert len(server.requests) == 7
    load_model("openai:mock").generate(prompts)
    assert len(server.requests) == 20
    with pytest.raises(BudgetError, match="tokens"):
        load_model("openai:mock", meter=Meter(max_tokens=10)).generate("word " * 50)


def test_endpoint_embeddings_and_a_change_of_their_size(server):
    def embed(size):
        def respond(body):
            rows = [
                {"index": at, "embedding": [float("tea" in text), *[0.1] * (size - 1)]}
                for at, text in enumerate(body["input"])
            ]
            return 200, {"data": rows[::-1]}

        return respond

    server.respond = embed(384)
    with Memory("memory.db", embedder="openai:vectors") as memory:
        tea, _ = (memory.add("kate", text) for text in ["I like tea", "I like jazz"])
        assert memory.recall("kate", "tea?", k=1) == [tea]
        server.respond = embed(768)
        with pytest.raises(InputError, match="384-d.*768-d"):
            memory.recall("kate", "tea?")
    with Memory("memory.db", reembed=True) as memory:
        assert memory.recall("kate", "tea?", k=1) == [tea]


def test_a_bad_value_is_shown_and_changes_no_later_request(server, model):
    server.script(failure(400, "temperature must be between 0 and 2"), completion("Hi"))
    with pytest.raises(ModelError, match="between 0 and 2"):
        model.generate("Hello", temperature=3)
    model.generate("Hello")
    assert server.requests[-1]["temperature"] == 0


def test_a_choice_that_is_cut_off_in_mid_thought_is_asked_again(server, model):
    server.script(
        completion("Option A: coffee is something that she", "length"), completion("So the answer is B.")
    )
    assert model.choose("Drink?", ["coffee", "tea"]).option == "tea"


def test_content_in_parts_and_an_error_with_status_200(server, model):
    server.script(completion([{"type": "text", "text": "Hi"}]), (200, {"error": {"message": "No credits"}}))
    assert model.generate("Hello") == "Hi"
    with pytest.raises(ModelError, match="No credits"):
        model.generate("Hello")


def test_a_choice_reads_its_rivals(server):
    model = load_model("openai:any")
    answer = Answer("B", scores={"B": math.log(0.6), " A": math.log(0.2), "Well": math.log(0.2)})
    assert model._read_choice(answer, ["tea", "coffee"]).probabilities == pytest.approx([0.25, 0.75])
