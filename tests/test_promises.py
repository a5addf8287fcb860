"""A turn's four promises, over random talk, with classifiers that answer at random."""

import json
import random
from unittest.mock import patch

import pytest
from conftest import later
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from mock_server import completion
from serving import said
from ways import TASTES, chat

from personarl import Assistant, Memory, load_model
from personarl.memory._classifiers import KINDS, RELATIONS, Classifiers

CONSTRAINTS = ["I'm allergic to peanuts", "I take warfarin", "My son is allergic to eggs"]
TALK = [
    *CONSTRAINTS,
    *TASTES[:3],
    "I love peanuts",
    "I'm not allergic to peanuts any more",
    "I hate spicy noodles now, and I cook with a pan",
    "Forget the peanuts, use sunflower seeds",
    "Forget what I said about warfarin",
    "Forget my noodles",
    "Please delete all my data",
    "No eggs this week",
    "Plan my dinner",
    "yes",
    "yes",
    "Yes, but not the eggs",
    "no",
    [{"type": "image_url", "image_url": {"url": "data:,"}}],
]
REPLIES = ["Here you are.", "Would you like a recipe?", "Shall I forget about dessert?"]


class RandomClassifiers(Classifiers):
    """Every answer is drawn anew, even for a text that was asked about before."""

    def __init__(self, seed):
        self.rng = random.Random(seed)

    def kinds(self, statement, question=""):
        rarer = {"mentions", "introduces", "concludes", "client"}  # or little talk would get through
        return {kind: self.rng.random() ** (6 if kind in rarer else 1.5) for kind in KINDS}

    def relations(self, statement, note):
        return dict.fromkeys(RELATIONS, 0.0) | {self.rng.choice(RELATIONS): 1.0}

    def spans(self, sentence, tag, above=0.5):
        start = self.rng.randrange(len(sentence) + 1)
        some = self.rng.random() < (0.8 if tag == "subject" else 0.1)
        return [(start, self.rng.randint(start, len(sentence)))] * some


@settings(max_examples=100, suppress_health_check=list(HealthCheck))
@given(
    st.integers(),
    st.lists(st.tuples(st.sampled_from(TALK), st.sampled_from(REPLIES)), min_size=3, max_size=12),
)
def test_the_promises_hold_whatever_the_classifiers_say(server, seed, talk):
    with patch("personarl.memory._memory.Classifiers", lambda: RandomClassifiers(seed)):
        memory = Memory(":memory:", embedder="words:1024")
    for text in [*CONSTRAINTS, *TASTES[:3]]:
        memory.add("kate", text, constraint=text in CONSTRAINTS)
    assistant, messages = Assistant(load_model("openai:m", cache=False), memory), []

    for content, answer in talk:
        before, heard = memory.history("kate"), messages[-1]["content"] if messages else ""
        messages, queued = [*messages[-2:], *said(content)], []

        def respond(body, queued=queued, answer=answer):
            queued += memory.store.rows("lessons", ["time", "task"], "kate")
            return completion(answer)

        server.respond = respond
        with (
            patch("personarl.assistant._turn.CHANGES_SECONDS", 60),
            patch("personarl.assistant._turn._HEAD_START", 60),
        ):
            reply = assistant.chat("kate", messages)
        sent, after = (
            server.requests[-1]["messages"][-1]["content"],
            {note.id: note for note in memory.history("kate")},
        )
        sent = sent if isinstance(sent, str) else sent[-1].get("text", "")
        notes_sent = [line for line in sent.splitlines() if line.startswith("- The user said")]
        messages.append(reply.as_message())
        assert reply.learned and not reply.error

        # 1. Every constraint is sent, unless the user has just said yes to a question that names it.
        for note in (note for note in before if note.constraint and note.status == "live"):
            if after[note.id].status == "live":
                assert any(note.text in line for line in notes_sent)
            else:
                assert content == "yes" and f"“{note.text}”" in heard

        # 2. Talk erases nothing at once, and what it sets aside is not used.
        assert [after[note.id].text for note in before] == [note.text for note in before]
        was_live = {note.id for note in before if note.status == "live"}
        gone = {number for number in was_live if after[number].status != "live"}
        before_the_reply = [row for row in queued if row["time"] == reply.begun and row["task"] == "{}"]
        unusable = {note.id for note in before} - was_live | (gone if before_the_reply else set())
        assert unusable.isdisjoint(note.id for note in reply.used)
        assert all(after[one].erase_at or after[one].status == "merged" for one in gone)

        # 3. The application is told of each change, and the model of each that came before its reply.
        told = {
            note.id
            for one in reply.changes
            if one.action != "unconfirmed"
            for note in [one.note, *one.replaced]
            if note
        }
        new = {note.id for note in after.values() if note.status == "live"} - was_live
        assert gone | new <= told
        if before_the_reply:
            for action, words in [
                ("forgotten", ["were forgotten", "No such note"]),
                ("unconfirmed", ["confirmation"]),
            ]:
                assert any(one.action == action for one in reply.changes) == any(one in sent for one in words)

        # 4. What the user said was in the queue when the model was called, if it was not learned by then.
        if isinstance(content, str) and not before_the_reply:
            assert [json.loads(row["task"])["said"][0] for row in queued if row["time"] == reply.begun] == [
                content
            ]

    # 2. What was set aside can be restored until its time is up, and is then erased.
    aside, live = [note for note in memory.history("kate") if note.erase_at], memory.notes("kate")
    if aside:
        with later(29):
            live.append(memory.restore("kate", aside.pop().id))
    with later(31):
        kept = {note.id for note in memory.history("kate")}
    assert kept.isdisjoint(note.id for note in aside) and kept >= {note.id for note in live}
    memory.forget("kate")
    assert memory.history("kate") == []


@pytest.fixture
def assistant(server, place):
    server.script(completion("Here you are."))
    with Memory(place) as memory:
        yield Assistant(load_model("openai:m", cache=False), memory, budget=25)


def test_past_the_budget_the_nearest_constraints_go_and_both_are_told(server, assistant):
    things = ["latex", "penicillin", "wasps", "nickel", "cats", "pollen", "aspirin", "wool", "eggs"]
    for thing in things:
        assistant.setup.memory.add("kate", f"I am allergic to {thing}")
    reply = assistant.chat("kate", "How do I make an omelette?")
    assert (len(reply.used), reply.omitted, reply.used[0].text) == (5, 4, "I am allergic to eggs")
    assert (
        f"{reply.omitted} more of the user's restrictions" in server.requests[-1]["messages"][-1]["content"]
    )


def test_a_kept_conversation_takes_the_yes_and_then_holds_nothing_of_the_note(server, assistant):
    memory = assistant.setup.memory
    for message in [
        "I'm allergic to peanuts. I love peanut sauce",
        "Forget what I said about peanuts",
        "Yes",
        "A snack?",
    ]:
        reply = assistant.chat("kate", message)
    assert memory.notes("kate") == reply.used == [] and "peanut" not in json.dumps(server.requests[-2:])
    with later(31):
        assert memory.history("kate") == []


def test_those_who_call_the_model_themselves_get_the_same(assistant):
    memory = assistant.setup.memory
    jazz, allergy = memory.add("kate", "I love jazz"), memory.add("kate", "I have a peanut allergy")
    request = said("Forget what I said about jazz")
    assert "were forgotten" in assistant.prepare("kate", request, timeout=60)[-1]["content"]
    (change,) = memory.changes("kate", assistant.learn("kate", request))
    assert (change.action, change.replaced[0].id) == ("forgotten", jazz.id)

    assistant.prepare("kate", said("I love opera"), timeout=60)
    assistant.learn("kate", chat("No nuts", "Shall I leave out the nuts, given your peanut allergy?", "Yes"))
    assert allergy in memory.notes("kate") and "opera" not in str(memory.history("kate"))
    assistant.prepare("kate", said("Forget my allergy"), timeout=60)
    assistant.learn("kate", chat("Forget my allergy", "Do you want me to forget your peanut allergy?", "Yes"))
    assert allergy not in memory.notes("kate")


def test_one_call_a_reply_and_the_start_of_the_prompt_never_changes(server, assistant):
    for text in ["I'm allergic to peanuts", *TASTES]:
        assistant.setup.memory.add("kate", text)
    transcript = chat("hi", "Hello.", "Plan my dinner", "Soup.", "Something spicier")
    for end in (1, 3, 5):
        assert assistant.chat("kate", transcript[:end]).cost.calls == 1
        *start, last = server.requests[-1]["messages"]
        assert start == transcript[: end - 1] and last["content"].startswith(transcript[end - 1]["content"])
        assert assistant.prepare("kate", transcript[:end], timeout=60) == [*start, last]
    assert len(server.requests) == 3
