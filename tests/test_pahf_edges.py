"""Bad input to PAHF's records, settings and readers, and what an agent is allowed to see."""

from dataclasses import replace

import numpy as np
import pytest

from personarl import InputError, Memory, load_model
from personarl.core._files import write_json
from personarl.evals.suites._pahf import (
    AbstainingAgent,
    PahfGeneratorConfig,
    PahfSuiteConfig,
    RuleUser,
    live_through,
    read_embodied,
    read_shopping,
    write_generated_pahf,
)
from personarl.pahf._bayes import BayesConfig, BayesShopper
from personarl.pahf._loop import NOTHING, FeedbackAgent, PahfAgent, Pick, Task

KETTLES = Task("kate", "A kettle", (("steel", "wide"), ("glass", "wide")), "kettle")


def test_a_shopper_may_buy_nothing():
    assert KETTLES.choices == ["steel, wide", "glass, wide", NOTHING]
    assert KETTLES.choices[AbstainingAgent().act(KETTLES).position] == NOTHING


def test_no_answer_can_be_attached_to_a_task():
    with pytest.raises(AttributeError, match="answer"):
        object.__setattr__(KETTLES, "answer", 1)


def test_a_bad_task_condition_or_product_is_named():
    with pytest.raises(InputError, match="list of options"):
        Task("kate", "A drink", "tea")
    with Memory(":memory:", embedder="words:1024") as memory:
        with pytest.raises(InputError, match="Did you mean 'pre-only'"):
            PahfAgent(load_model(), memory, "preonly")
        with pytest.raises(InputError, match="unknown product 'kettle'"):
            PahfAgent(load_model(), memory).act(KETTLES)


def test_bad_settings_are_named():
    with pytest.raises(InputError, match="slip"):
        BayesConfig().but(slip=0)
    with pytest.raises(InputError, match=r"embodied\.user"):
        PahfSuiteConfig.parse({"embodied": {"user": 3, "errands": 2, "users": 1}}, "p.yaml")


def test_a_missing_file_and_a_bad_row_are_named(tmp_path):
    with pytest.raises(InputError, match="no data/shopping/phase1.json"):
        read_shopping(tmp_path)
    write_json(tmp_path / "original_scenarios_A.json", [{"index": 0, "user": "kate"}])
    with pytest.raises(InputError, match="original_scenarios_A.json, at 0/task: Field required"):
        read_embodied(tmp_path)


def test_with_two_features_one_objection_is_a_slip_and_three_are_a_drift():
    catalogue = {"kettle": {"body": ["steel", "glass", "copper", "enamel"], "spout": ["wide", "short"]}}
    agent = BayesShopper(catalogue, BayesConfig())
    agent.hear_answer(KETTLES, agent.clarify(KETTLES), "For the body, I like steel best.")
    for _ in range(4):
        agent.learn(KETTLES, 0, "Thanks, that is just right.")
    assert agent.clarify(KETTLES) is None and agent.act(KETTLES).position == 0

    positions = []
    for _ in range(3):
        agent.learn(KETTLES, 0, "I dislike the steel.")
        positions.append(agent.act(KETTLES).position)
    assert positions[0] == 0 and positions[-1] != 0


class Spy(FeedbackAgent):
    """Always picks the first option, and records what it is handed."""

    def __init__(self):
        self.heard = []

    def act(self, *arguments):
        self.heard.append(("act", arguments))
        return Pick(0)

    def learn(self, *arguments):
        self.heard.append(("learn", arguments))
        return False


def with_the_answer_first(trial):
    options = sorted(trial.task.options, key=lambda option: ", ".join(option) != trial.wanted)
    return replace(trial, task=replace(trial.task, options=tuple(options)))


def test_an_agent_gets_only_tasks_and_sentences_and_a_position_tells_it_nothing(tmp_path):
    write_generated_pahf(tmp_path / "pahf", PahfGeneratorConfig())
    data = read_shopping(tmp_path / "pahf")
    phases = [[with_the_answer_first(one) for one in phase if one.wanted != NOTHING] for phase in data.phases]
    spy = Spy()
    attempts = live_through(spy, RuleUser("seed"), phases, epochs=1, seed=0)
    right = [one.trial.task.choice_at(one.pick.position) == one.trial.wanted for one in attempts]
    assert {type(value) for _, arguments in spy.heard for value in arguments} == {Task, int, str}
    assert sum(step == "learn" for step, _ in spy.heard) == len(phases[0]) + len(phases[2])
    assert np.mean(right) == pytest.approx(1 / 3, abs=0.06)
