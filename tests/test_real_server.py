"""A small chat model, behind `transformers serve` on loopback and in this process."""

import pytest
from conftest import CHAT_MODEL
from pydantic import BaseModel

from personarl import PromptTooLongError, ReplyError, load_model

pytestmark = pytest.mark.slow
CAPITAL = "What is the capital of France? Answer in one word."


class Capital(BaseModel):
    city: str


def test_a_real_server_and_the_local_back_end_agree(served):
    local = load_model(f"hf:{CHAT_MODEL}")
    reply = served.generate(CAPITAL, max_tokens=30)
    assert "Paris" in reply and served.meter.reply_tokens > 0
    batch = local.generate([CAPITAL, "Say hello to everyone in the room."], max_tokens=30, allow_cut=True)
    assert batch[0] == reply

    for model in [served, local]:
        with pytest.raises(ReplyError, match="cut off"):
            model.generate("Tell me a long story.", max_tokens=3)
    # This server ignores logprobs, so the choice is parsed. A model this small favours one letter.
    choice = served.choose("What is the capital of France?", ["Rome", "Paris"])
    assert choice.option == ["Rome", "Paris"][choice.position] and choice.probabilities is None


def test_a_local_causal_model():
    model = load_model(f"hf:{CHAT_MODEL}")
    choice = model.choose("What is the capital of France?", ["Rome", "Paris", "Oslo"])
    assert choice.option == "Paris" and sum(choice.probabilities) == pytest.approx(1)
    assert "Paris" in model.structured(CAPITAL, Capital).city
    with pytest.raises(PromptTooLongError, match="8192"):
        model.generate("word " * 9000)
