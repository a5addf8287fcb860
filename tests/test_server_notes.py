"""Notes over HTTP and over MCP, on both stores."""

import asyncio
import os
import sys
from pathlib import Path

import pytest
from conftest import kept_in
from mcp import Client, StdioServerParameters
from serving import Upstream, said, serving

from personarl import Memory
from personarl.memory._transfer import import_file

KATE = "/v1/users/kate"


@pytest.fixture
def api(server, place):
    Upstream(server)
    with Memory(place) as memory, serving(memory) as running:
        yield running


def texts(reply):
    return [note["text"] for note in reply.json()["data"]]


def test_a_note_is_added_found_edited_exported_and_erased(api, place):
    http, given = api.http, {"text": "I drink tea", "metadata": {"app": "cafe"}, "constraint": False}
    tea, again = (http.post(f"{KATE}/notes", json=given).json() for _ in range(2))
    http.post(f"{KATE}/notes", json={"text": "I love jazz"})
    assert tea == again == http.get(f"{KATE}/notes/{tea['id']}").json() and given.items() <= tea.items()
    assert texts(http.post(f"{KATE}/search", json={"query": "some music", "k": 1})) == ["I love jazz"]
    assert texts(http.post(f"{KATE}/search", json={"query": "music", "where": {"app": "cafe"}})) == [
        "I drink tea"
    ]

    cocoa = http.patch(f"{KATE}/notes/{tea['id']}", json={"text": "I drink cocoa"}).json()
    assert texts(http.get(f"{KATE}/notes")) == ["I love jazz", "I drink cocoa"]
    assert [note["status"] for note in http.get(f"{KATE}/history").json()["data"]] == [
        "edited",
        "live",
        "live",
    ]
    Path("kate.jsonl").write_bytes(http.get(f"{KATE}/export").content)
    with Memory(":memory:") as twin:
        assert import_file(twin, Path("kate.jsonl")) == 3

    remain = place.startswith("postgres")
    assert http.delete(f"{KATE}/notes/{cocoa['id']}/").status_code == 404
    assert http.delete(f"{KATE}/notes/").status_code == 404
    assert http.delete(f"{KATE}/notes/{cocoa['id']}").json() == {"erased": 2, "bytes_remain": remain}
    assert http.delete(f"{KATE}/notes").json()["erased"] == 1 and b"kate" not in kept_in(place)


def test_what_a_chat_forgot_is_restored_by_its_owner_alone(api):
    for text in ["I love jazz", "Forget what I said about jazz"]:
        (change,) = api.create(model="m", messages=said(text), user="kate").personarl["changes"]
    path = f"notes/{change['replaced'][0]['id']}/restore"
    assert (
        texts(api.http.get(f"{KATE}/notes")) == []
        and api.http.post(f"/v1/users/omar/{path}").status_code == 404
    )
    assert api.http.post(f"{KATE}/{path}").json()["erase_at"] is None
    assert texts(api.http.post(f"{KATE}/search", json={"query": "music"})) == ["I love jazz"]


def test_another_users_note_is_not_found(api):
    note = api.http.post(f"{KATE}/notes", json={"text": "I drink tea"}).json()
    for method in ("GET", "PATCH", "DELETE"):
        reply = api.http.request(method, f"/v1/users/omar/notes/{note['id']}", json={"text": "Mine"})
        assert reply.status_code == 404 and "tea" not in reply.text
    assert api.http.get(f"{KATE}/history").json()["data"] == [note]


def test_a_rating_is_kept_unless_the_user_was_forgotten_since_the_reply(api):
    rating = {"prompt": "Hello", "reply": "Good day " * 5000, "rating": 4}
    begun = api.create(model="m", messages=said("Hello"), user="kate").personarl["begun"]
    for value in (1, 4):
        assert (
            api.http.post(f"{KATE}/ratings", json=rating | {"rating": value, "begun": begun}).status_code
            == 204
        )
    assert api.http.get(f"{KATE}/ratings").json()["data"] == [rating]
    api.http.delete(f"{KATE}/notes")
    api.http.post(f"{KATE}/ratings", json=rating | {"begun": begun})
    assert api.http.get(f"{KATE}/ratings").json()["data"] == []


def test_bad_input_is_named_and_nothing_is_stored(api):
    for route, body, cause in [
        ("notes", "{}", "text"),
        ("notes", '{"text": " "}', "text must be"),
        ("notes", f'{{"text": "{"a" * 10_001}"}}', "limit"),
        ("notes", '{"text": "\\ud800"}', "nicode"),
        ("notes", '{"text": "Tea", "constrant": true}', "constrant"),
        ("notes", '{"text": "Tea", "expires": "soon"}', "ISO 8601"),
        ("notes", '{"text": "Tea", "metadata": {"a": NaN}}', "metadata"),
        ("notes", "{", "JSON"),
        ("search", '{"query": "Tea", "k": -1}', "k"),
        ("ratings", '{"prompt": "a", "reply": "b", "rating": NaN}', "rating"),
        ("ratings", '{"prompt": "a", "reply": "\\ud800", "rating": 1}', "nicode"),
    ]:
        reply = api.http.post(f"{KATE}/{route}", content=body, headers={"Content-Type": "application/json"})
        assert reply.status_code == 400 and cause in reply.json()["error"]["message"], body[:60]
    assert "Content-Type" in api.http.post(f"{KATE}/notes", data={"text": "Tea"}).text
    for path in ["/v1/users/%ff/notes", "/v1/users/%20/notes", f"{KATE}/notes/{2**63}", f"{KATE}/notes/x"]:
        assert api.http.get(path).status_code == 400
    assert len(api.http.get(f"{KATE}/export").text.splitlines()) == 1


def test_health_metrics_and_the_list_of_routes(api):
    api.create(model="m", messages=said("I drink tea"), user="kate")
    api.http.get(f"{KATE}/notes")
    assert api.http.get("/health").json() == {"status": "ok", "memory": "ok"}
    metrics = api.http.get("/metrics").text
    assert 'personarl_requests_total{route="/v1/users/{user}/notes",status="200"} 1.0' in metrics
    assert 'personarl_lessons_total{outcome="learned"} 1.0' in metrics and "kate" not in metrics
    page = api.http.get("/docs").text
    assert (
        all(path in page for path in api.http.get("/openapi.json").json()["paths"]) and "<script" not in page
    )


@pytest.mark.parametrize("fixed", [True, False])
def test_the_official_mcp_client_reaches_the_same_memory(place, fixed):
    with Memory(place, embedder="words:1024") as memory:
        allergy, theirs = (
            memory.add("kate", "No peanuts", constraint=True),
            memory.add("omar", "I drink coffee"),
        )
    arguments = ["-m", "personarl", "mcp", "--memory", place, *(["--user", "kate"] if fixed else [])]

    async def main():
        async with Client(
            StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))
        ) as client:

            async def call(tool, **given):
                return await client.call_tool(tool, given | {"user": "omar" if fixed else "kate"})

            tea = (await call("add_note", text="I drink tea", constraint=False)).structured_content
            found = (await call("search_notes", query="a drink", k=1)).structured_content["result"]
            assert [note["id"] for note in found] == [tea["id"], allergy.id]
            refused = await call("forget_note", id=theirs.id)
            assert refused.is_error and "has no note" in refused.content[0].text
            await call("edit_note", id=tea["id"], text="I drink cocoa")
            await call("forget_note", id=allergy.id)
            return [
                len((await call(tool)).structured_content["result"])
                for tool in ("list_notes", "note_history")
            ]

    assert asyncio.run(main()) == [1, 2]
    with Memory(place) as memory:
        assert [note.text for note in memory.notes("kate")] == ["I drink cocoa"] and memory.notes("omar") == [
            theirs
        ]
