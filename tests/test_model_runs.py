"""A long run with a slow model: its stops and its transcript."""

import json
import os
import threading
from pathlib import Path

import pytest
from mock_server import MockServer, completion, prompt_of, rankings, says, schema_of

from personarl import ModelError, load_model
from personarl.evals._results import Result

PARAMS = """
pahf: {embodied: {users: 3, errands: 1}, methods: [pahf, no-memory]}
pahf_generator: {users: 3}
rpeval: {sample: {explicit-single: 3}, replies: false, methods: [rp-reasoner, vanilla]}
mpt: {sample: 3, sample_free: false, sample_kinds: [transfer], methods: [prefine, base]}
apeb: {sample: 3, methods: [vqra, single-prompt]}
"""
PAIRS = {
    "pahf-embodied": ("pahf", "no-memory"),
    "rpeval": ("rp-reasoner", "vanilla"),
    "mpt": ("prefine", "base"),
    "apeb": ("vqra", "single-prompt"),
}
REPLIES = {
    "_Taste": says({"situation": "Always", "preference": "<b>tea"}),
    "Labels": says({"labels": ["helpful"]}),
    "Preferences": rankings(["dominate", "support", "ignore"]),
    "_Draft": says({"rationale": "", "calls": [1], "hypothesis": "Keeps costs low."}),
    "Stated": says({}),
    "Inferred": says({}),
    "_Answer": says({"target": "", "evidence": [], "ranking": list("ABCDE")}),
}


def respond(body):
    plain = completion("Yes" if "Someone claims" in prompt_of(body) else "A")
    return REPLIES.get(schema_of(body).get("title"), plain)


@pytest.fixture
def evaluate(cli, server, monkeypatch):
    server.respond = respond
    monkeypatch.setenv("PERSONARL_CONCURRENCY", "1")
    monkeypatch.setenv("PERSONARL_RETRIES", "0")
    Path("p.yaml").write_text(PARAMS)
    options = "--model", "openai:m", "--size", "smoke", "--params", "p.yaml", "--out", "r.json"
    return lambda suite, *more: cli("eval", suite, *options, *more)


@pytest.mark.parametrize("suite", PAIRS)
def test_a_run_that_loses_its_server_is_a_fair_sample_and_goes_on(evaluate, server, monkeypatch, suite):
    assert evaluate(suite).status == 0
    whole, paid = Result.load("r.json"), list(server.requests)
    for method in PAIRS[suite]:
        scores = whole.methods[method]
        assert scores["calls"].mean >= 1 and scores["prompt_tokens"].mean > 0 == scores["unreadable"].mean

    def die_before_the_last_call(body):
        if len(server.requests) < len(paid):
            return respond(body)
        server.close()
        raise ConnectionError

    monkeypatch.setenv("PERSONARL_CACHE", "another-cache")
    server.requests.clear()
    server.respond = die_before_the_last_call
    stopped, part = evaluate(suite), Result.load("r.json")
    assert stopped.status == 2 and "cannot reach" in stopped.err and "goes on" in stopped.err
    assert "stopped" in part.meta and 0 < len(part.transcript) < len(whole.transcript)
    assert part.transcript == whole.transcript[: len(part.transcript)]
    first, second = (part.cases.filter(method=name)["user"].to_list() for name in PAIRS[suite])
    assert first == second

    again = MockServer(server.server_port)
    again.respond = respond
    try:
        assert evaluate(suite).status == 0
    finally:
        again.close()
    resumed = Result.load("r.json")
    assert again.requests == paid[-1:] and "stopped" not in resumed.meta
    assert (resumed.methods, resumed.transcript) == (whole.methods, whole.transcript)


def test_the_report_opens_the_cases_that_differ_as_text(evaluate, cli, server):
    server.respond = lambda body: completion("B") if "<b>tea" in prompt_of(body) else respond(body)
    evaluate("pahf-embodied")
    entry = json.loads(Path("r.transcript.jsonl").read_text().splitlines()[0])
    assert entry["calls"][0]["prompt"] == prompt_of(server.requests[0]) and entry["calls"][0]["reply"] == "A"
    assert entry["score"] == (entry["answer"] == entry["gold"])
    assert cli("report", "r.json").status == 0
    page = Path("report.html").read_text()
    assert "<details>" in page and "&lt;b&gt;tea" in page and "<b>tea" not in page

    Path("r.transcript.jsonl").write_text("another run's")
    assert not Result.load("r.json").transcript


@pytest.mark.parametrize("suite", ["rpeval", "mpt", "apeb"])
def test_a_weak_model_is_left_out_with_a_notice_unless_its_method_is_named(cli, suite):
    Path("p.yaml").write_text(
        "rpeval: {methods: [all]}\napeb: {methods: [all], reward_model: {embedder: 'words:1024'}}"
    )
    command = "eval", suite, "--size", "smoke", "--limit", 2, "--params", "p.yaml", "--out", "r.json"
    done, result = cli(*command), Result.load("r.json")
    assert done.status == 0 and "recorded result" in done.err
    assert result.meta["model"] is None and not result.methods.keys() & PAIRS[suite]
    refused = cli(*command, "--method", PAIRS[suite][0])
    assert refused.status == 2 and "needs a generative model" in refused.err


def test_prefine_and_base_each_have_a_server_read_a_history_once(evaluate, server):
    evaluate("mpt", "--limit", 1)
    prompts = list(map(prompt_of, server.requests))
    read = sum(len(new) - len(os.path.commonprefix([old, new])) for old, new in zip(["", *prompts], prompts))
    history = Result.load("r.json").methods["base"]["memory_tokens"].mean * 4
    instructions = 700 * len(prompts)
    assert read < 2 * history + instructions < sum(map(len, prompts))


def test_requests_that_time_out_in_a_queue_go_again_one_at_a_time(server, monkeypatch):
    monkeypatch.setenv("PERSONARL_TIMEOUT", "2")
    monkeypatch.setenv("PERSONARL_RETRIES", "0")
    crowd = threading.Barrier(3)

    def stall_the_first_three(body):
        if len(server.requests) <= 3:
            crowd.wait()
            server.closing.wait()
        return completion(prompt_of(body).upper())

    server.respond, model = stall_the_first_three, load_model("openai:m")
    with pytest.warns(UserWarning, match="one at a time"):
        assert model.generate(["a", "b", "c"]) == ["A", "B", "C"]
    assert (len(server.requests), model.connection.concurrency) == (6, 1)

    server.respond = lambda body: server.closing.wait() and completion("")
    with pytest.raises(ModelError, match="timed out"):
        model.generate("d")


CALL = '{"name": "book", "arguments": {"seats": 1}}'


@pytest.mark.parametrize(
    "text, calls",
    [
        (f"<tool_call>\n{CALL}\n</tool_call>", 1),
        (f"```json\n{CALL}\n```", 1),
        (f"<think>Two.</think>[{CALL}, {CALL}]", 2),
        (json.dumps({"name": "book", "arguments": '{"seats": 1}'}), 1),
        (f"{CALL} is what you would send.", 0),
        (CALL.replace("book", "pay"), 0),
        ("Booked.", 0),
    ],
)
def test_a_tool_call_that_comes_as_text_is_a_call_and_is_never_shown(server, text, calls):
    server.script(completion(text))
    model, tools = load_model("openai:m"), [{"type": "function", "function": {"name": "book"}}]
    turn = model.call_tools("One seat, please", tools)
    assert [call[1:] for call in turn.tool_calls] == [("book", {"seats": 1})] * calls
    assert turn.text == "".join(model.stream("One seat, please", tools)) == ("" if calls else text)
