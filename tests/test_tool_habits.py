import json
import re
from collections import Counter

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st
from mock_server import completion, prompt_of, says, schema_of

from personarl import InputError, Memory, ReplyError, ToolHabits, load_model
from personarl.core._ratings import mentioned
from personarl.core._tools import PastCall, parse_call
from personarl.evals._results import Result
from personarl.evals.suites._mpt import MptConfig, load_mpt
from personarl.evals.suites._mpt_data import GROUP_VALUES, build_instances


def tool(name, required=(), **properties):
    parameters = {"type": "object", "properties": properties, "required": list(required)}
    return {"type": "function", "function": {"name": name, "parameters": parameters}}


INN = tool("find_inn", star_count={"description": "Stars of the inn", "enum": [1, 2, 3, 4, 5]})
FERRY = tool(
    "book_ferry",
    ["to"],
    to={"type": "string"},
    berth={"description": "Fare class", "enum": ["Basic", "Premium"]},
    people={"type": "integer", "minimum": 1},
)


def draft(text):
    return says({"rationale": "", "calls": [1, 99], "hypothesis": text})


def check(passes):
    return completion("**Yes.**" if passes else "No.")


@pytest.fixture
def memory(place):
    with Memory(place) as opened:
        yield opened


def test_a_draft_is_refined_stored_with_its_evidence_and_superseded(server, memory, tmp_path):
    habits = ToolHabits(memory, load_model("openai:m"))
    server.script(
        draft("Wants a low star_count."),
        draft("Likes inns."),
        check(False),
        completion("Too narrow."),
        draft("Keeps costs low."),
        check(True),
    )
    said = [{"role": "user", "content": "Somewhere near Zanzibar"}]
    note = habits.learn("kate", ["find_inn(star_count=2)"], messages=said)
    assert note.text == "Keeps costs low." and len(server.requests) == 6
    assert json.loads(note.source) == {
        "by": "prefine",
        "verified": True,
        "evidence": ["find_inn(star_count=2)"],
    }
    assert "names star_count" in prompt_of(server.requests[1]) and "Too narrow" in prompt_of(
        server.requests[4]
    )
    assert [body["temperature"] for body in server.requests] == [0.4, 0.4, 0, 0, 0.4, 0]

    server.requests.clear()
    rejected = draft("Splurges."), check(False), completion("Only once.")
    server.script(*rejected, draft("Pays up."), completion("Hm."), draft("Pays up."))
    assert habits.learn("kate", ["find_inn(star_count=5)"]) == note, "a verified belief stays"
    assert len(server.requests) == 6 and "Zanzibar" in prompt_of(server.requests[0])

    server.script(draft("Splurges."), check(True))
    note = habits.learn("kate", ["find_inn(star_count=5)"])
    assert [(one.text, one.status) for one in memory.history("kate")] == [
        ("Keeps costs low.", "superseded"),
        ("Splurges.", "live"),
    ]
    server.script(draft(None))
    assert habits.learn("kate", []) == note

    memory.forget("kate")
    assert not [path for path in tmp_path.rglob("*.*") if re.search(b"Zanzibar|Splurges", path.read_bytes())]


def test_an_unverified_draft_is_kept_only_where_no_belief_is_verified(server, memory):
    habits = ToolHabits(memory, load_model("openai:m"), drafts=1)
    for text in ["Likes inns.", "Splurges."]:
        server.script(draft(text), check(False))
        note = habits.learn("kate", ["find_inn(star_count=5)"])
        assert (note.text, json.loads(note.source)["verified"]) == (text, False)


def test_the_model_sees_a_tally_and_the_last_belief_only_once_old_dialogues_do_not_fit(server, memory):
    habits = ToolHabits(memory, load_model("openai:m", cache=False))

    def prompt_after_another_dialogue():
        server.requests.clear()
        server.script(draft("Keeps costs low."), check(True))
        habits.learn("kate", ["find_inn(star_count=2)"], [INN])
        return prompt_of(server.requests[0])

    assert "Chosen only once: star count = 2" in prompt_after_another_dialogue()
    second = prompt_after_another_dialogue()
    assert "Chosen repeatedly: star count = 2 (calls 1, 2)" in second and "Keeps costs" not in second
    habits.config = habits.config.but(history_tokens=30)
    assert "Keeps costs low" in prompt_after_another_dialogue()


def test_a_stated_argument_wins_and_the_call_validates_whatever_the_model_says(server, memory):
    habits = ToolHabits(memory, load_model("openai:m", cache=False))
    server.script(draft("Keeps costs low."), check(True))
    habits.learn("kate", ["find_inn(star_count=2)"])
    inferred = {"to": "Oslo", "berth": "basic", "people": 0, "meal": "none"}
    server.script(says(inferred))
    call = habits.fill("kate", FERRY, {"to": "Bergen"})
    assert call.arguments == {"to": "Bergen", "berth": "Basic"} and list(call.inferred) == ["berth"]
    assert "Keeps costs low" in call.inferred["berth"] and "star_count=2" in call.inferred["berth"]
    jsonschema.validate(call.arguments, FERRY["function"]["parameters"])

    server.script(says({"to": "Kiel", "berth": "Premium", "people": None}), says(inferred))
    assert habits.fill("kate", FERRY, request="Premium to Kiel")[1:] == (
        {"to": "Kiel", "berth": "Premium"},
        {},
    )
    server.script(says({"to": "unknown", "berth": "unknown"}))
    with pytest.raises(InputError, match="'to' is a required property"):
        habits.fill("kate", FERRY)
    with pytest.raises(InputError, match="book_ferry.berth"):
        habits.fill("kate", FERRY, {"to": "Kiel", "berth": "Deck"})
    server.script(completion("Sorry?"))
    with pytest.raises(ReplyError):
        habits.fill("kate", FERRY, {"to": "Kiel"})


def test_latent_survives_reopening_keeps_users_apart_and_does_not_feed_on_its_guesses(memory, place):
    for _ in range(2):
        ToolHabits(memory).learn("kate", ["find_inn(star_count=5)"], [INN])
    with Memory(place) as again:
        habits = ToolHabits(again)
        call = habits.fill("kate", FERRY, {"to": "Kiel"})
        assert (
            call.arguments["berth"] == "Premium" and not habits.fill("omar", FERRY, {"to": "Kiel"}).inferred
        )
        habits.learn("kate", [call], [FERRY])
        assert habits.fill("kate", FERRY, {"to": "Kiel"}) == call
        assert habits.learn("kate", ["find_inn(star_count=1)"], [INN]) is None
        assert habits.learn("kate", ["find_inn(star_count=2)"], [INN]).text == "Prefers cheap options."


VALUES = st.none() | st.booleans() | st.integers() | st.text() | st.lists(st.text(), max_size=2)


@given(st.dictionaries(st.from_regex(r"[a-z_]{1,8}", fullmatch=True), VALUES, max_size=4))
def test_a_call_string_round_trips(arguments):
    assert parse_call(str(PastCall("Get", arguments))) == ("Get", arguments)


@given(st.text("Get(a=1,\"') []{}\\_", max_size=20))
def test_any_text_is_parsed_or_refused_with_its_place(text):
    try:
        assert parse_call(text).name in text
    except InputError as error:
        assert "column" in str(error)


def test_the_benchmark_from_the_real_files_is_large_and_leaks_nothing(mirror):
    data = load_mpt(mirror / "sgd", MptConfig())
    instances, users = build_instances(data.test, data.tools, 0), dict(data.test)
    counts = Counter(one.kind for one in instances if one.guided and one.gold)
    assert len({one.user for one in instances}) >= 200 and min(counts.values()) >= 150
    assert {one.group for one in instances} == {*GROUP_VALUES, "changed", "none"}
    ours, theirs = ({one.id for _, past in side for one in past} for side in (data.test, data.validation))
    assert not ours & theirs
    for one in instances:
        assert not one.preference_slots & one.query.stated.keys()
        assert not mentioned(one.query.request, [value for values in one.gold.values() for value in values])
        if one.kind == "transfer":
            calls = [
                call for past in users[one.user] for call in past.calls if call.name == one.query.tool.name
            ]
            assert not any(one.gold.keys() & call.arguments.keys() for call in calls)


def test_a_history_file_is_scored_and_a_bad_call_in_it_is_named(cli, mirror, tmp_path):
    assert cli("data", "histories", mirror / "sgd/dev", "--out", "users.json").status == 0
    arguments = "eval", "mpt", "--data", "users.json", "--method", "latent", "--limit", 20, "--out", "r.json"
    assert cli(*arguments).status == 0
    assert Result.load("r.json").differences["latent - no-history"]["p_em_transfer"].low > 0
    users = json.loads((tmp_path / "users.json").read_text())
    users[1]["sessions"][2]["api_call"] = ['Get(a=open("x", "w"))']
    (tmp_path / "users.json").write_text(json.dumps(users))
    done = cli(*arguments)
    assert done.status == 2 and "users.json, record 2: session 3, call 1, column 7" in done.err


def test_every_method_runs_on_an_endpoint_and_its_building_cost_does_not_depend_on_the_cache(cli, server):
    def respond(body):
        replies = {
            "_Draft": draft("Keeps costs low."),
            "Stated": says({}),
            "Inferred": says({}),
            "_Facts": says({"facts": ["Likes Oslo"]}),
            "_Edits": says({"create": ["Likes Oslo"], "delete": [0]}),
        }
        return replies.get(schema_of(body).get("title"), check(True))

    server.respond = respond
    for out in ["first.json", "again.json"]:
        server.requests.clear()
        assert cli("eval", "mpt", "--model", "openai:m", "--size", "smoke", "--out", out).status == 0
    first, again = Result.load("first.json").methods, Result.load("again.json").methods
    assert first == again and not server.requests
    assert all(
        first[name]["build_prompt_tokens"].mean > 0 for name in ["prefine", "mem0-style", "langmem-style"]
    )
    assert first["base"]["memory_share"].mean > 0.99 > 0.02 > first["prefine"]["memory_share"].mean
    assert first["base"]["ea_f1"].mean == 0, "an endpoint must read the stated arguments itself"


@pytest.mark.slow
def test_against_the_real_server(served, memory):
    habits = ToolHabits(memory, served, drafts=1)
    habits.config = habits.config.but(max_tokens=32)
    note = habits.learn("kate", ["find_inn(star_count=2)"], [INN])
    assert served.meter.reply_tokens > 0 and memory.notes("kate") == ([note] if note else [])
    calls = served.meter.calls
    try:
        assert habits.fill("kate", FERRY, {"to": "Kiel"}, "A ferry, please").arguments["to"] == "Kiel"
    except ReplyError as error:  # a model this small seldom writes JSON
        assert "no usable arguments" in str(error)
    assert served.meter.calls > calls
