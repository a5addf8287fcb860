"""Learning that was acknowledged happens once, whatever fails and whenever."""

import asyncio
import itertools
import json
import random
import re
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import quote

import aiohttp
import httpx
import pytest
from conftest import kept_in
from mock_server import case_of, completion, failure, says
from serving import Upstream, kind_of, said, serving

from personarl import Assistant, Memory, load_model
from personarl.benchmarks._harness import stand_in_endpoint
from personarl.benchmarks._serving import running_server
from personarl.core._errors import StoreError
from personarl.memory._transfer import export_lines, import_file
from personarl.server._server import CHAT
from personarl.stores._store import moment

FERRY = {"name": "ferry", "parameters": {"properties": {"fare": {"enum": ["Basic", "Premium"]}}}}


def tell(memory, text):
    memory.learner.queue.put("kate", moment(), {"said": [text]})


def waiting(memory):
    return memory.learner.queue.waiting("kate")


def noted(*texts):
    notes = [
        {"text": text, "about": "user", "hard": False, "days": 0, "ends": [], "same": 0} for text in texts
    ]
    return {"notes": notes, "asks_to_forget": False, "forget": []}


def test_a_failure_at_any_statement_loses_and_doubles_nothing(server, place, monkeypatch):
    def outcome(failing_at):
        memory.forget("kate")
        memory.add("kate", "I love jazz")
        tell(memory, "I am allergic to peanuts. I never eat pork")
        memory.learner.queue.put(
            "kate", moment(), {"calls": [["ferry", {"fare": "Basic"}]], "tools": [FERRY]}
        )
        tell(memory, "Please forget that I love jazz")
        counter = itertools.count()

        def run(*arguments):
            if next(counter) == failing_at:
                raise StoreError("gone")
            return plain(*arguments)

        with monkeypatch.context() as patched:
            patched.setattr(memory.store.database, "run", run)
            memory.worker.start("kate").wait()
        notes = [(note.text, note.status) for note in memory.history("kate") if not note.topic]
        return (notes, memory.record("kate", "tool habits"), waiting(memory)), next(counter)

    with Memory(place) as memory:
        Assistant(load_model("openai:m"), memory)
        plain = memory.store.database.run
        expected, statements = outcome(None)
        assert expected[0] == [
            ("I love jazz", "forgotten"),
            ("I am allergic to peanuts.", "live"),
            ("I never eat pork", "live"),
        ]
        assert expected[1] and not expected[2] and statements > 40
        for at in range(statements):
            assert outcome(at)[0] == expected, at


def test_two_processes_on_one_entry_write_it_once_and_both_can_report_it(place):
    with Memory(place) as first, Memory(place) as second, ThreadPoolExecutor(2) as pool:
        tell(first, "I never eat pork")
        (entry,) = waiting(first)
        list(pool.map(lambda memory: memory.learner.learn(entry), [first, second]))
        (note,) = first.history("kate")
        assert [memory.changes("kate", entry.time)[0].note for memory in (first, second)] == [note, note]


@pytest.mark.parametrize("whole", [True, False])
def test_forget_reaches_an_entry_even_one_that_is_being_learned(place, whole):
    with Memory(place) as memory:
        note = memory.add("kate", "Lives in Zanzibar", source="I live in Zanzibar")
        tell(memory, "I live in Zanzibar and I never eat pork"), tell(memory, "I love jazz")
        entry, _ = waiting(memory)
        memory.worker.handlers.clear()  # as if its worker were slow
        memory.forget("kate", None if whole else note.id)
        memory.learner.learn(entry)
        assert len(waiting(memory)) == (not whole)
    assert b"Zanzibar" not in kept_in(place) and b"pork" not in kept_in(place)


def test_an_entry_outlasts_a_model_that_is_down_and_is_learned_at_the_next_start(server, place, monkeypatch):
    monkeypatch.setenv("PERSONARL_RETRIES", "0")
    upstream = Upstream(server)
    upstream.reply = lambda body: (
        failure(503, "busy") if kind_of(body) == "extractor" else completion("Noted.")
    )
    with Memory(place, model=load_model("openai:m")) as memory, serving(memory) as api:
        about = api.create(model="m", user="kate", messages=said("I like tea")).personarl
    assert (about["queued"], about["learned"], about["changes"]) == (True, False, [])
    upstream.reply = lambda body: says(noted("Likes tea"))
    with Memory(place, model=load_model("openai:m")) as memory, serving(memory) as api:
        deadline = time.monotonic() + 60
        while waiting(memory):
            assert time.monotonic() < deadline
            time.sleep(0.02)
        (change,) = api.http.get(f"/v1/users/kate/changes/{quote(about['begun'])}").json()["data"]
        assert (change["action"], change["note"]["text"]) == ("added", "Likes tea")


def test_a_forget_covers_the_turns_before_it_and_not_the_next(server, place):
    upstream, learning, release = Upstream(server), threading.Event(), threading.Event()

    def extractor(body):
        learning.set(), release.wait(60)
        return says(noted(*re.findall(r'new message: "(.*)"', case_of(body))))

    upstream.reply = lambda body: extractor(body) if kind_of(body) == "extractor" else completion("Noted.")
    with (
        Memory(place, model=load_model("openai:m")) as memory,
        serving(memory) as api,
        ThreadPoolExecutor(1) as pool,
    ):
        first = pool.submit(api.create, model="m", user="kate", messages=said("I like jazz"))
        assert learning.wait(60) and api.http.delete("/v1/users/kate/notes").status_code == 200
        release.set(), first.result()
        api.create(model="m", user="kate", messages=said("I like tea"))
        assert [note.text for note in memory.history("kate")] == ["I like tea"]


def test_a_request_to_forget_that_format_3_queued_finds_its_notes_after_an_import(place):
    with Memory(":memory:") as source, Memory(place) as target:
        meant = source.add("kate", "I love opera"), source.add("kate", "I have diabetes")
        source.learner.queue.put("kate", moment(), {"erase": [note.id for note in meant]})
        Path("all.jsonl").write_text("\n".join(export_lines(source)))
        target.add("kate", "I love jazz")
        import_file(target, Path("all.jsonl"))
        assert [note.text for note in target.notes("kate")] == ["I love jazz", "I have diabetes"]


class Crowd:
    """Users who add notes and state preferences, each marked with their name, at whichever server is up."""

    def __init__(self, urls):
        self.urls, self.going = urls, True
        self.sent, self.acknowledged, self.mixed, self.degraded = set(), set(), [], 0

    def model(self, body):
        if len(users := set(re.findall(r"@(u\d+) ", json.dumps(body)))) > 1:
            self.mixed.append(users)
        if "asks_to_forget" in body["messages"][0]["content"]:
            return json.dumps(noted(*re.findall(r'new message: "(.*)"', case_of(body))))
        return "Noted."

    async def user(self, session, name):
        rng = random.Random(name)
        for number in itertools.takewhile(lambda _: self.going, itertools.count()):
            text, by_chat = f"@{name} likes {number}", rng.random() < 0.6
            self.sent.add(text)
            for _ in range(1 if by_chat else 3):  # a note may be sent again, and a turn would be said twice
                with suppress(aiohttp.ClientError):
                    if await (self.chat if by_chat else self.add)(session, rng.choice(self.urls), name, text):
                        self.acknowledged.add(text)
                        break
            await asyncio.sleep(rng.uniform(0, 4))

    async def add(self, session, url, name, text):
        async with session.post(f"{url}/v1/users/{name}/notes", json={"text": text}) as reply:
            assert reply.status in (200, 503)
            return reply.status == 200

    async def chat(self, session, url, name, text):
        async with session.post(
            url + CHAT, json={"user": name, "messages": said(text), "stream": True}
        ) as reply:
            assert reply.status == 200
            async for line in reply.content:
                if b'"personarl"' in line:
                    about = json.loads(line[5:])["personarl"]
                    assert all(
                        note["text"].startswith(f"@{name} ") for note in about["used"] + about["ignored"]
                    )
                    self.degraded += bool(about["error"])
                    return about["queued"]

    async def talk(self, users):
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
            await asyncio.gather(*(self.user(session, f"u{number}") for number in range(users)))


@pytest.mark.slow
def test_two_servers_200_users_20_kills_and_a_restart_of_the_database(postgres):
    url, crowd, left_by_kills = postgres.new_database(), Crowd(["", ""]), 0
    with (
        Memory(url, embedder="words:1024") as memory,
        stand_in_endpoint(crowd.model, delay=0.1) as upstream,
        ExitStack() as servers,
        ThreadPoolExecutor(1) as pool,
    ):
        memory.add("someone", "This fixes the embedder")

        def start(side):
            started = running_server(
                "--model", "openai:m", "--memory", url, embedded=False, PERSONARL_BASE_URL=upstream
            )
            crowd.urls[side], process = servers.enter_context(started)
            return process

        steady, victim = start(0), start(1)
        talking = pool.submit(asyncio.run, crowd.talk(200))
        try:
            for kill in range(20):
                time.sleep(random.Random(kill).uniform(0.5, 1.5))
                if kill == 10:
                    postgres.stop()
                    time.sleep(6)
                    postgres.start()
                    before_restart = len(crowd.acknowledged)
                victim.kill()
                left_by_kills += len(memory.learner.queue.users_waiting(moment()))
                victim = start(1)
        finally:
            crowd.going = False
        talking.result()
        stored = Counter()
        for name in (f"u{number}" for number in range(200)):
            history = httpx.get(f"{crowd.urls[0]}/v1/users/{name}/history", timeout=60).json()["data"]
            assert all(note["text"].startswith(f"@{name} ") for note in history)
            stored.update(note["text"] for note in history)
        assert steady.poll() is None and "Traceback" not in steady.log()
    lost, doubled = crowd.acknowledged - set(stored), [text for text, count in stored.items() if count > 1]
    print({"sent": len(crowd.sent), "acknowledged": len(crowd.acknowledged), "stored": len(stored)})
    print({"turns without the memory": crowd.degraded, "entries waiting at a kill": left_by_kills})
    assert (lost, doubled, crowd.mixed) == (set(), [], []) and set(stored) <= crowd.sent
    assert 0 < before_restart < len(crowd.acknowledged) and crowd.degraded and left_by_kills
