"""Who may come in, how much, and what the log is told."""

import socket
import threading
import time
from pathlib import Path

import httpx
import pytest
from mock_server import completion, failure
from serving import Upstream, kind_of, said, serving

from personarl import Memory
from personarl.benchmarks._serving import running_server
from personarl.server._server import CHAT, Limits

TURN = {"user": "kate", "messages": said("Hello")}


@pytest.fixture
def upstream(server):
    return Upstream(server)


@pytest.fixture
def memory():
    with Memory("memory.db", embedder="words:1024") as opened:
        yield opened


def every_route(http, **headers):
    schema = http.get("/openapi.json", headers={"Authorization": "Bearer sesame"}).json()
    listed = [
        (method, path.format(user="kate", id=1, begun="2025-01-01"))
        for path, methods in schema["paths"].items()
        for method in methods
    ]
    others = [("get", path) for path in ["/", "/docs", "/openapi.json", "/nowhere", "/health/../metrics%2F"]]
    return [
        (path, http.request(method, path, headers=headers).status_code) for method, path in listed + others
    ]


@pytest.mark.parametrize("given", ["", "Bearer", "Bearer sesam", "Basic sesame", "sesame", b"Bearer \xff"])
def test_with_a_key_only_health_and_the_empty_page_are_open(upstream, memory, given):
    note = memory.add("kate", "I drink tea")
    with serving(memory, key="sesame") as api:
        answers = every_route(api.http, Authorization=given)
    assert {path for path, status in answers if status != 401} == {"/", "/health"} and len(answers) > 15
    assert memory.notes("kate") == [note] and upstream.mock.requests == []


def test_the_callers_key_and_headers_never_go_upstream(upstream, memory):
    headers = {
        "Authorization": "bearer sesame",
        "Cookie": "sesame",
        "api-key": "sesame",
        "Host": "example.org",
    }
    with serving(memory, key="sesame") as api:
        assert [
            api.http.post(CHAT, json=TURN | {"user": user}, headers=headers).status_code
            for user in ("kate", None)
        ] == [200] * 2
    assert len(upstream.mock.heads) >= 2 and not any("sesame" in str(sent) for _, sent in upstream.mock.heads)


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://example.org"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Host": "example.org"},
        {"Host": "localhost.example.org:80"},
        {"Host": "["},
    ],
    ids=str,
)
def test_without_a_key_other_origins_and_names_are_refused(upstream, memory, headers):
    with serving(memory) as api:
        passed = {path for path, status in every_route(api.http, **headers) if status != 403}
        assert passed == ({"/"} if "Sec-Fetch-Site" in headers else set())  # a link may lead to the page
        assert api.http.post(CHAT, json=TURN, headers={"Origin": api.url}).status_code == 200


def test_a_large_body_gets_413_whether_or_not_it_says_its_length(upstream, memory):
    with serving(memory, limits=Limits(megabytes=0.01)) as api:
        for content in [b" " * 10_001, iter([b" " * 6000] * 2)]:
            reply = api.http.post("/v1/users/kate/notes", content=content)
            assert reply.status_code == 413 and "0.01 MB" in reply.json()["error"]["message"]
        with socket.create_connection(("127.0.0.1", httpx.URL(api.url).port), timeout=60) as raw:
            raw.sendall(
                f"POST {CHAT} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {10**12}\r\n\r\n".encode()
            )
            assert raw.recv(12) == b"HTTP/1.1 413"


def test_a_turn_too_many_gets_429_until_a_caller_leaves(upstream, memory):
    release, end = threading.Event(), {"delta": {}, "finish_reason": "stop"}
    upstream.reply = lambda body: (200, [{"delta": {"content": "a"}}, lambda: release.wait(60), end])
    body = {"user": "kate", "messages": said("I am allergic to peanuts"), "stream": True}
    with serving(memory, limits=Limits(turns=1)) as api:
        with api.http.stream("POST", CHAT, json=body):
            refused = api.http.post(CHAT, json=TURN)
            assert (refused.status_code, refused.headers["Retry-After"]) == (429, "1")
            assert api.http.get("/v1/users/kate/notes").status_code == 200
        deadline = time.monotonic() + 50
        while "personarl_turns 0.0" not in api.http.get("/metrics").text:
            assert time.monotonic() < deadline
        release.set()
        upstream.reply = lambda body: completion("Hello")
        assert api.http.post(CHAT, json=TURN).status_code == 200
        assert [note.text for note in memory.history("kate")] == ["I am allergic to peanuts"]


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (["--model", "openai:m", "--host", "0.0.0.0"], "PERSONARL_SERVER_KEY"),
        (["--model", "openai:m", "--host", ""], "PERSONARL_SERVER_KEY"),
        (["--model", "hf:gpt2"], "openai:NAME"),
        (["--model", "openai:m", "--port", "0", "--memory", "mysql://db/app"], "no memory"),
        (["--model", "openai:m", "--port", "0", "--memory", ":memory:", "--off", "question"], "Did you mean"),
    ],
)
def test_a_bad_start_is_named(cli, server, arguments, cause):
    done = cli("serve", *arguments)
    assert done.status == 2 and cause in done.err and not Path("memory.db").exists()


def test_a_port_in_use_is_named(cli, server):
    done = cli("serve", "--model", "openai:m", "--port", server.server_port)
    assert done.status == 2 and f"port {server.server_port}" in done.err


def test_the_log_holds_no_ones_words_even_when_the_upstream_quotes_them(server, tmp_path):
    server.respond = lambda body: (
        completion("Zanzibar")
        if "messages" in body and kind_of(body) == "reply"
        else failure(400, str(body)[-100:])
    )
    arguments = "--model", "openai:m", "--memory", str(tmp_path / "memory.db")
    with running_server(*arguments, embedded=False, PERSONARL_BASE_URL=server.url) as (url, process):
        httpx.post(f"{url}/v1/users/Zanzibar/notes", json={"text": "I love Zanzibar"})
        httpx.post(f"{url}/v1/users/Zanzibar/notes", json={"Zanzibar": 1})
        reply = httpx.post(url + CHAT, json={"user": "Zanzibar", "messages": said("Zanzibar")}).json()
        httpx.get(f"{url}/v1/users/Zanzibar/notes")
        process.terminate()
        process.wait()
        log = process.log()
    assert (
        not reply["personarl"]["learned"] and "RefusedRequest (status 400)" in log and "stays queued" in log
    )
    assert "Zanzibar" not in log and "Traceback" not in log
