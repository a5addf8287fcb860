"""Bad input to PREFINE's suite, corners of grounding, and what the methods may know."""

import pytest
from conftest import ROOT

from personarl import InputError, Memory, ToolHabits, load_model
from personarl.core._files import write_json
from personarl.core._tools import Tool
from personarl.evals.suites._mpt import MptConfig
from personarl.evals.suites._mpt_data import GROUP_VALUES, UNSEEN_VALUES, read_sgd
from personarl.prefine._grounding import Inference, fill_call, read_plainly
from personarl.prefine._prefine import refine_hypothesis

SLOTS = {"cabin": {"enum": ["Economy", "Premium Economy"]}, "seats": {"type": "integer"}, "to": {}}
FLY = Tool({"name": "fly", "parameters": {"properties": SLOTS}})


def test_a_weak_model_and_a_flat_history_are_refused(server):
    with Memory(":memory:") as memory, pytest.raises(InputError, match="needs a generative model"):
        ToolHabits(memory, load_model())
    with pytest.raises(InputError, match="needs a generative model"):
        refine_hypothesis(load_model(), [["fly(seats=1)"]])
    with pytest.raises(InputError, match="list of dialogues"):
        refine_hypothesis(load_model("openai:m"), ["fly(seats=1)"])


def test_an_inferred_count_becomes_a_number():
    assert fill_call(FLY, {}, {"seats": Inference("2", "a habit")}) == (
        "fly",
        {"seats": 2},
        {"seats": "a habit"},
    )


def test_the_longest_value_that_a_request_names_is_read_and_beats_a_habit():
    read = read_plainly(FLY, "Premium economy this time")
    call = fill_call(FLY, {}, {"cabin": Inference("Economy", "a habit")}, read)
    assert call == ("fly", {"cabin": "Premium Economy"}, {})


def test_a_bad_dialogue_and_a_bad_side_are_named(tmp_path):
    write_json(tmp_path / "schema.json", [])
    write_json(tmp_path / "dialogues_001.json", [{"dialogue_id": "1"}])
    with pytest.raises(InputError, match="dialogues_001.json, record 1: it has no 'turns'"):
        read_sgd(tmp_path)
    with pytest.raises(InputError, match="'test' or 'validation'"):
        MptConfig().but(side="train")


def test_no_method_knows_the_benchmarks_slot_names():
    places = [place for key in (GROUP_VALUES, UNSEEN_VALUES) for table in key.values() for place in table]
    names = {"passengers", *(api for api, _ in places), *(slot for _, slot in places if "_" in slot)}
    source = "".join(path.read_text() for path in (ROOT / "personarl/prefine").glob("*.py"))
    source += (ROOT / "personarl/data/tool_habits.yaml").read_text()
    assert len(names) > 20 and "class Latent" in source
    assert [name for name in names if name in source] == []
