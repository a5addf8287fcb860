"""Bad input to PREFINE's suite, corners of verifying and grounding, and what the methods may know."""

import pytest
from conftest import ROOT

from personarl import InputError
from personarl.core._files import write_json
from personarl.core._tools import Session, Tool, parse_call
from personarl.evals.suites._mpt import MptConfig
from personarl.evals.suites._mpt_data import GROUP_VALUES, read_sgd, unseen_apis
from personarl.prefine._latent import Inference, fill_call, read_plainly
from personarl.prefine._prefine import choices_in_words, verify_draft

SLOTS = {"cabin": {"enum": ["Economy", "Premium Economy"]}, "seats": {"type": "integer"}, "to": {}}
FLY = Tool({"name": "fly", "parameters": {"properties": SLOTS}})


def test_one_choice_in_two_dialogues_backs_a_draft_and_two_in_one_dialogue_do_not():
    alone = choices_in_words(Session("", [], [parse_call('fly(seats=1, to="Oslo")')]), {"fly": FLY})
    assert alone == {"seats is 1.": "fly(seats=1)"}
    draft = verify_draft("1 person", [alone, alone], [*alone, *alone], {"seats is 1.": "1 person"})
    assert draft == (("Usually books for one person alone.", ["fly(seats=1)"] * 2, True), "")

    both = alone | {"beds is 1.": "inn(beds=1)"}
    draft = verify_draft("1 person", [both], list(both), dict.fromkeys(both, "1 person"))
    assert draft.hypothesis.verified is False and draft.objection.startswith("(a)")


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
    places = [place for key in (GROUP_VALUES, unseen_apis()[1]) for table in key.values() for place in table]
    names = {"passengers", *(api for api, _ in places), *(slot for _, slot in places if "_" in slot)}
    source = "".join(path.read_text() for path in (ROOT / "personarl/prefine").glob("*.py"))
    assert len(names) > 20 and "class Latent" in source
    assert [name for name in names if name in source] == []
