"""Whatever a model wraps its answer in, the answer is found or the reply is refused."""

import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import BaseModel

from personarl import ReplyError
from personarl.models._parsing import option_labels, parse_choice, parse_object, without_reasoning


class Decision(BaseModel):
    keep: bool
    notes: list[str]


awkward = st.sampled_from(
    ["{", "}", '"', "\\", "```", "\n", "<think>", "</think>", '{"keep": 1}', "茶", "a "]
)
strings = st.text(max_size=8) | st.lists(awkward, max_size=5).map("".join)
decisions = st.builds(Decision, keep=st.booleans(), notes=st.lists(strings, max_size=3))
openings = st.sampled_from(["", "Sure:\n", "Here is {what} you asked for.\n```json\n", "```\n"])
closings = st.sampled_from(["", "\n```", "\n```\nAnything else?", " {done}"])
thoughts = st.sampled_from(["", '<think>or {"keep": false, "notes": []}?</think>', "<THINK>\nhm\n</THINK>\n"])


@given(decisions, thoughts, openings, closings, st.sampled_from([None, 1]), st.booleans())
def test_an_object_is_found_in_any_wrapping(decision, thought, opening, closing, indent, escaped):
    written = json.dumps(decision.model_dump(), indent=indent, ensure_ascii=escaped)
    assert parse_object(without_reasoning(thought + opening + written + closing), Decision) == decision


@given(decisions, thoughts, st.data())
def test_a_cut_off_object_is_never_taken_for_a_whole_one(decision, thought, data):
    written = thought + decision.model_dump_json()
    with pytest.raises(ReplyError):
        parse_object(without_reasoning(written[: data.draw(st.integers(0, len(written) - 1))]), Decision)


@given(st.text() | st.lists(awkward).map("".join))
def test_any_text_gives_an_answer_or_a_reply_error(text):
    with suppress(ReplyError):
        assert isinstance(parse_object(without_reasoning(text), Decision), Decision)
    with suppress(ReplyError):
        assert parse_choice(text, ["tea", "a (b", ""]) in range(3)


@given(
    st.integers(2, 40),
    st.sampled_from(["{}", "{}.", "**{}**", "({})", "The answer is {}.", "Answer: {}"]),
    st.data(),
)
def test_a_label_is_found_however_it_is_dressed(count, form, data):
    position, options = data.draw(st.integers(0, count - 1)), [f"dish{number}x" for number in range(count)]
    assert parse_choice(form.format(option_labels(count)[position]), options) == position
    assert parse_choice(f"I would go for {options[position]} here", options) == position


@pytest.mark.parametrize("piece", ["{", '{"a":', "[", "<think>", " ", "answer ", "*", '{"a":"'])
def test_a_model_stuck_in_a_loop_is_refused(piece):
    reply = without_reasoning(piece * 100_000)
    for parse in [lambda: parse_object(reply, Decision), lambda: parse_choice(reply, ["tea", "coffee"])]:
        with pytest.raises(ReplyError):
            parse()
