"""A small chat model, behind `transformers serve` on loopback and in this process."""

import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
from pydantic import BaseModel

from personarl import PromptTooLongError, ReplyError, load_model

CHAT_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
CAPITAL = "What is the capital of France? Answer in one word."


class Capital(BaseModel):
    city: str


@pytest.fixture(scope="module")
def real_server(tmp_path_factory):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    log = tmp_path_factory.mktemp("server") / "log"
    command = [
        Path(sys.executable).with_name("transformers"),
        "serve",
        CHAT_MODEL,
        "--device",
        "cpu",
        "--dtype",
        "float32",
    ]
    with log.open("w") as output:
        process = subprocess.Popen(
            [*command, "--host", "127.0.0.1", "--port", str(port)], stdout=output, stderr=output
        )
    try:
        deadline = time.monotonic() + 600
        while "Uvicorn running" not in log.read_text() and "startup complete" not in log.read_text():
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.5)
        yield f"http://127.0.0.1:{port}/v1"
    finally:
        process.kill()
        process.wait()


def test_a_real_server_and_the_local_back_end_agree(real_server, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("PERSONARL_TIMEOUT", "300")
    served, local = load_model(f"openai:{CHAT_MODEL}", base_url=real_server), load_model(f"hf:{CHAT_MODEL}")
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
