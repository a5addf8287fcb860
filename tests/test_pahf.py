import json
import re
from pathlib import Path

import pytest
from mock_server import completion

from personarl import Memory, load_model
from personarl.evals.suites._pahf import (
    PahfGeneratorConfig,
    RuleUser,
    best_options,
    live_through,
    read_embodied,
    read_shopping,
    write_generated_pahf,
)
from personarl.pahf._loop import NOTHING, PahfAgent, PahfConfig


def test_the_real_files_are_read_as_published(mirror):
    shopping, embodied = read_shopping(mirror / "pahf"), read_embodied(mirror / "pahf")
    assert [sum(trial.wanted == NOTHING for trial in phase) for phase in shopping.phases] == [
        300,
        300,
        619,
        610,
    ]
    for trial in (trial for phase in shopping.phases for trial in phase):
        assert trial.task.choices[[*best_options(trial.task.options, trial.tastes), -1][0]] == trial.wanted
    assert [len(phase) for phase in embodied.phases] == [1200] * 4
    assert all(
        sum(trial.wanted not in trial.task.choices for trial in phase) <= 20 for phase in embodied.phases
    )


@pytest.mark.parametrize(
    ("condition", "sources"),
    [
        ("no-memory", set()),
        ("pre-only", {"answer"}),
        ("post-only", {"correction"}),
        ("pahf", {"answer", "correction"}),
    ],
)
def test_each_condition_uses_its_channels_and_tests_change_no_note(server, condition, sources):
    write_generated_pahf(Path("pahf"), PahfGeneratorConfig(users=2))
    data = read_embodied(Path("pahf"))
    phases = [phase[:6] for phase in data.phases]
    with Memory(":memory:") as memory:
        agent = PahfAgent(load_model("openai:mock"), memory, condition, PahfConfig(writes=False), {})
        list(live_through(agent, RuleUser("seed"), phases, epochs=1, seed=0))
        history = memory.history("user0")
        list(live_through(agent, RuleUser("seed"), [[], phases[1], [], phases[3]], epochs=1, seed=0))
        assert memory.history("user0") == history and {note.source for note in history} == sources


@pytest.mark.parametrize("suite", ["pahf-shopping", "pahf-embodied"])
def test_an_evaluation_is_estimated_stopped_and_resumed_without_paying_twice(server, cli, tmp_path, suite):
    (tmp_path / "p.yaml").write_text(
        "pahf: {model_user: true}\nmodels: {user: 'openai:actor', memory: 'openai:scribe'}"
    )
    command = [
        "eval",
        suite,
        "--model",
        "openai:mock",
        "--method",
        "pahf",
        "--size",
        "smoke",
        "--params",
        "p.yaml",
        "--out",
        "r.json",
    ]
    estimate = int(re.search(r"Estimate: (\d+) calls", cli(*command, "--dry-run").out)[1])
    assert not server.requests and not (tmp_path / "r.json").exists()

    stopped = cli(*command, "--max-calls", 4)
    assert stopped.status == 2 and "budget of 4 calls" in stopped.err and not (tmp_path / "r.json").exists()
    assert cli(*command).status == 0
    paid = [json.dumps(request) for request in server.requests]
    assert 4 < len(paid) == len(set(paid)) <= estimate
    assert {request["model"] for request in server.requests} == {"mock", "actor", "scribe"}
    assert json.loads((tmp_path / "r.json").read_text())["meta"]["model"] == "openai:mock"


def test_unreadable_replies_stay_in_the_denominator(server, cli, tmp_path):
    server.script(completion("Who can say?"))
    done = cli(
        "eval",
        "pahf-embodied",
        "--model",
        "openai:mock",
        "--method",
        "no-memory",
        "--size",
        "smoke",
        "--out",
        "r.json",
    )
    scores = json.loads((tmp_path / "r.json").read_text())["methods"]["no-memory"]
    assert done.status == 0
    assert [scores[name]["mean"] for name in ["failed", "unreadable", "sr_phase2"]] == [1, 1, 0]
