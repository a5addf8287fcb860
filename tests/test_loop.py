"""The whole loop, with each of its parts replaced by a model or by a user's own function."""

import sys
from pathlib import Path

import pytest
from conftest import CHAT_MODEL
from mock_server import prompt_of, says, schema_of

from personarl.evals._results import Result
from personarl.psgm._graph import SkillGraph

WRITERS = """
calls = []

def brief(request, call, trajectory):
    calls.append(request)
    return "an errand", call.about

def broken(request, call, trajectory):
    return "an errand"
"""


@pytest.fixture
def loop(cli, monkeypatch):
    monkeypatch.setenv("PERSONARL_WORKERS", "1")
    monkeypatch.delitem(sys.modules, "writers", raising=False)
    Path("writers.py").write_text(WRITERS)

    def run(settings, *options):
        Path("p.yaml").write_text(f"loop: {{env: daily-picks, {settings}}}")
        common = "--size", "smoke", "--method", "parpo", "--params", "p.yaml", "--out", "loop.json"
        return cli("eval", "loop", *common, *options)

    return run


@pytest.fixture
def skills(monkeypatch):
    """The scenario and choice of every skill that is added to a graph."""
    added, add = set(), SkillGraph.add_skill

    def recording(graph, user, scenario, choice, tools):
        added.add((scenario, choice))
        return add(graph, user, scenario, choice, tools)

    monkeypatch.setattr(SkillGraph, "add_skill", recording)
    return added


def test_a_users_own_function_words_the_skills(loop, skills):
    done = loop("skill_writer: 'writers:brief', training: {iterations: 4}")
    assert done.status == 0, done.err
    assert {scenario for scenario, _ in skills} == {"an errand"}


def test_a_writer_that_returns_the_wrong_thing_is_named(loop):
    done = loop("skill_writer: 'writers:broken', training: {iterations: 4}")
    assert done.status == 2 and "writers:broken must return two texts or None" in done.err


def test_one_model_judges_and_writes(loop, server, skills):
    def respond(body):
        if schema_of(body)["title"] == "_Skill":
            return says({"when": "any request", "choose": "the usual"})
        return says({"procedure": 5, "personal": len(prompt_of(body)) % 6, "proactive": 0})

    server.respond = respond
    done = loop("skill_writer: model, model_judge: true, training: {iterations: 4}", "--model", "openai:m")
    assert done.status == 0, done.err
    result = Result.load("loop.json")
    assert skills == {("any request", "the usual")} and result.meta["model"] == "openai:m"
    assert {point["base_reward"] for point in result.details["curves"]} == {0.5}


def test_a_language_model_is_the_policy(loop):
    done = loop(
        f"policy: {{model: 'hf:{CHAT_MODEL}'}}, most_held_out: 4, "
        "training: {iterations: 1, batch: 4, rollouts: 2}"
    )
    assert done.status == 0, done.err
    result = Result.load("loop.json")
    assert result.meta["model"] == f"hf:{CHAT_MODEL}" and result.details["curves"][0]["cut_off"] == 0


@pytest.mark.parametrize("suite", ["skill-gain", "anchor-gain", "interest-gain"])
def test_a_gain_suite_ends_in_a_chart(cli, suite):
    Path("p.yaml").write_text(
        "skill_gain: {hidden: [1], resemblance: [1], methods: [psgm]}\nanchor_gain: {dials: {conflict: [1]}}"
    )
    done = cli("eval", suite, "--size", "smoke", "--params", "p.yaml", "--out", "gain.json")
    assert done.status == 0, done.err
    assert cli("report", "gain.json", "--out", "gain.html").status == 0
    assert "gain in " in Path("gain.html").read_text()
