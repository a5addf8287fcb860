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

import aiohttp
import httpx
import pytest
from conftest import kept_in
from mock_server import case_of, completion, failure, says
from serving import Upstream, kind_of, learn_lessons, said, serving

from personarl import Memory, ToolHabits, load_model
from personarl.assistant._conversation import AssistantCall
from personarl.assistant._guard import CHAT
from personarl.assistant._lessons import learn_lesson, queue, tasks_of
from personarl.assistant._notes import Said
from personarl.assistant.evaluation._load import running_server
from personarl.assistant.evaluation._speed import stand_in_reply
from personarl.core._errors import StoreError
from personarl.core._tools import Tool
from personarl.evals._race import stand_in_endpoint
from personarl.memory._stores import moment
from personarl.memory._transfer import export_lines, import_file

FERRY = Tool({"name": "ferry", "parameters": {"properties": {"fare": {"enum": ["Basic", "Premium"]}}}})


def tell(memory, text, calls=()):
    assert queue(memory, "kate", tasks_of(Said(text, "", ""), calls, {"ferry": FERRY}), moment())


def noted(*texts):
    notes = [
        {"text": text, "about": "user", "hard": False, "days": 0, "ends": [], "same": 0} for text in texts
    ]
    return {"notes": notes, "asks_to_forget": False, "forget": []}


def test_a_failure_at_any_statement_loses_and_doubles_nothing(place, monkeypatch):
    def outcome(failing_at):
        memory.forget("kate")
        memory.add("kate", "I love jazz")
        tell(
            memory,
            "I am allergic to peanuts. I never eat pork",
            [AssistantCall("1", "ferry", {"fare": "Basic"}, {})],
        )
        tell(memory, "Please forget that I love jazz")
        counter = itertools.count()

        def run(*arguments):
            if next(counter) == failing_at:
                raise StoreError("gone")
            return plain(*arguments)

        with monkeypatch.context() as patched:
            patched.setattr(memory.store.database, "run", run)
            learn_lessons(memory, "kate")
        learn_lessons(memory, "kate")
        words = [note.text for note in memory.history("kate") if not note.topic]
        return (words, memory.record("kate", "tool habits"), memory.store.lessons("kate")), next(counter)

    with Memory(place) as memory:
        plain = memory.store.database.run
        expected, statements = outcome(None)
        assert (
            expected[0] == ["I am allergic to peanuts.", "I never eat pork"]
            and expected[1]
            and statements > 40
        )
        for at in range(statements):
            assert outcome(at)[0] == expected, at


def test_two_processes_on_one_lesson_write_it_once(place):
    with Memory(place) as first, Memory(place) as second, ThreadPoolExecutor(2) as pool:
        tell(first, "I never eat pork")
        (lesson,) = first.store.lessons("kate")
        list(pool.map(lambda memory: learn_lesson(memory, ToolHabits(memory), lesson), [first, second]))
        assert [note.text for note in first.history("kate")] == ["I never eat pork"]


@pytest.mark.parametrize("whole", [True, False])
def test_forget_reaches_a_lesson_even_one_that_is_being_learned(place, whole):
    with Memory(place) as memory:
        note, begun = memory.add("kate", "I live in Zanzibar"), moment()
        tell(memory, "I live in Zanzibar and I never eat pork")
        (lesson,) = memory.store.lessons("kate")
        memory.forget("kate", None if whole else note.id)
        learn_lesson(memory, ToolHabits(memory), lesson)
        assert not queue(memory, "kate", tasks_of(Said("I love Zanzibar", "", ""), [], {}), begun)
    assert b"Zanzibar" not in kept_in(place) and b"pork" not in kept_in(place)


def test_a_lesson_outlasts_a_model_that_is_down_and_is_learned_at_the_next_start(server, place):
    upstream = Upstream(server)
    upstream.reply = lambda body: failure(503, "busy") if kind_of(body) == "scribe" else completion("Noted.")
    with Memory(place, model=load_model("openai:m")) as memory:
        with serving(memory) as api:
            turns = [
                api.create(model="m", user="kate", messages=said(text)).personarl for text in ("Tea", "Jazz")
            ]
        assert [(one["queued"], one["error"]) for one in turns] == [
            (True, None),
            (True, "an earlier turn is not learned yet"),
        ]
        upstream.reply = lambda body: (
            says(noted("Likes tea")) if '"Tea"' in case_of(body) else completion("Eh?")
        )
        with serving(memory):
            deadline = time.monotonic() + 60
            while memory.store.lessons("kate"):  # the unreadable one is dropped
                assert time.monotonic() < deadline
                time.sleep(0.02)
        assert [note.text for note in memory.history("kate")] == ["Likes tea"]


def test_a_forget_covers_a_waiting_turn_and_a_request_to_forget_does_not_cover_the_next(server, place):
    upstream, learning, release = Upstream(server), threading.Event(), threading.Event()

    def scribe(body):
        learning.set(), release.wait(60)
        forgets = "Forget it" in case_of(body)
        return says(noted(*["Likes tea"] * (not forgets)) | {"asks_to_forget": forgets, "forget": [1]})

    upstream.reply = lambda body: scribe(body) if kind_of(body) == "scribe" else completion("Noted.")
    with (
        Memory(place, model=load_model("openai:m")) as memory,
        serving(memory) as api,
        ThreadPoolExecutor(1) as pool,
    ):
        for first, outside in [("Hello", True), ("Forget it", False)]:
            memory.add("kate", "I love jazz"), learning.clear(), release.clear()
            api.create(model="m", user="kate", messages=said(first))
            learning.wait(60)
            waiting = pool.submit(api.create, model="m", user="kate", messages=said("I like tea"))
            time.sleep(1)  # for it to reach the server
            if outside:
                api.http.delete("/v1/users/kate/notes")
            release.set()
            assert waiting.result().personarl["queued"] != outside
            found = api.http.get("/v1/users/kate/history").json()["data"]
            assert [note["text"] for note in found] == ([] if outside else ["Likes tea"])


def test_a_queued_repeat_of_a_notes_source_goes_with_the_note(place):
    with Memory(place) as memory:
        note = memory.add("kate", "Is diabetic", source="I have diabetes")
        tell(memory, "I have diabetes"), tell(memory, "I love jazz")
        memory.forget("kate", note.id)
        assert ["jazz" in lesson.task for lesson in memory.store.lessons("kate")] == [True]


def test_an_imported_lesson_erases_the_note_that_it_meant(place):
    with Memory(":memory:") as source, Memory(place) as target:
        doomed, _ = source.add("kate", "I have diabetes"), source.add("kate", "No peanuts")
        source.store.queue("kate", moment(), {"erase": [doomed.id]})
        Path("all.jsonl").write_text("\n".join(export_lines(source)))
        target.add("kate", "I love jazz")
        import_file(target, Path("all.jsonl"))
        assert learn_lessons(target, "kate")
        assert [note.text for note in target.history("kate")] == ["I love jazz", "No peanuts"]


@pytest.mark.parametrize(
    "status, time, goes_on", [(403, None, True), (500, None, False), (500, "2020-01-01", True)]
)
def test_a_message_that_the_model_always_refuses_does_not_block_the_rest(
    server, monkeypatch, status, time, goes_on
):
    monkeypatch.setenv("PERSONARL_RETRIES", "0")
    server.respond = lambda body: (
        failure(status, "no") if "Flagged" in case_of(body) else says(noted("Likes tea"))
    )
    with Memory(":memory:", model=load_model("openai:m")) as memory:
        for text in ("Flagged", "I like tea"):
            memory.store.queue("kate", moment(time), {"said": [text, "", ""]})
        assert learn_lessons(memory, "kate") == goes_on == bool(memory.notes("kate"))


class Crowd:
    """Users who add notes and state preferences, each marked with their name, at whichever server is up."""

    def __init__(self, urls):
        self.urls, self.going = urls, True
        self.sent, self.acknowledged, self.mixed, self.degraded = set(), set(), [], 0

    def model(self, body):
        if len(users := set(re.findall(r"<(u\d+) ", json.dumps(body)))) > 1:
            self.mixed.append(users)
        if "asks_to_forget" in body["messages"][0]["content"]:
            return json.dumps(noted(*re.findall(r'new message: "(.*)"', case_of(body))))
        return stand_in_reply(body)

    async def user(self, session, name):
        rng = random.Random(name)
        for number in itertools.takewhile(lambda _: self.going, itertools.count()):
            text, by_chat = f"<{name} likes {number}>", rng.random() < 0.6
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
                        note["text"].startswith(f"<{name} ") for note in about["used"] + about["ignored"]
                    )
                    self.degraded += bool(about["error"])
                    return about["queued"]

    async def talk(self, users):
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
            await asyncio.gather(*(self.user(session, f"u{number}") for number in range(users)))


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
                left_by_kills += len(memory.store.waiting(moment()))
                victim = start(1)
        finally:
            crowd.going = False
        talking.result()
        stored = Counter()
        for name in (f"u{number}" for number in range(200)):
            history = httpx.get(f"{crowd.urls[0]}/v1/users/{name}/history", timeout=60).json()["data"]
            assert all(note["text"].startswith(f"<{name} ") for note in history)
            stored.update(note["text"] for note in history)
        assert steady.poll() is None and "Traceback" not in steady.log() and "dropped" not in steady.log()
    lost, doubled = crowd.acknowledged - set(stored), [text for text, count in stored.items() if count > 1]
    print({"sent": len(crowd.sent), "acknowledged": len(crowd.acknowledged), "stored": len(stored)})
    print({"turns without the memory": crowd.degraded, "lessons waiting at a kill": left_by_kills})
    assert (lost, doubled, crowd.mixed) == (set(), [], []) and set(stored) <= crowd.sent
    assert 0 < before_restart < len(crowd.acknowledged) and crowd.degraded and left_by_kills
