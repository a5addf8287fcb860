"""Files saved by earlier releases must keep opening. Add examples; never regenerate these."""

import json
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
import torch
from conftest import ROOT

from personarl import AnchorBank, InputError, Memory, RewardModel, SkillGraph, ToolHabits
from personarl.benchmarks._harness import postgres_programs
from personarl.envs._shop import Shop, ShopConfig
from personarl.evals._results import Result
from personarl.evals.suites._reward_data import GeneratorConfig, generate_ratings
from personarl.memory._transfer import import_file
from personarl.parpo._policies import CompactPolicy
from personarl.parpo._settings import TrainConfig
from personarl.parpo._training import PolicyModule, restore_checkpoint, train_policy

SAVED = ROOT / "tests/formats/1"


def test_memory():
    with Memory(shutil.copy(SAVED / "memory.db", "memory.db")) as memory:
        history = [(note.text, note.status, note.replaced_by) for note in memory.history("kate")]
        assert history == [
            ("Use miles", "superseded", 2),
            ("Use kilometres now", "live", None),
            ("我喜欢喝茶", "live", None),
        ]
        assert memory.recall("kate", "a drink", k=1)[0].text == "我喜欢喝茶"
        miles, kilometres, _ = memory.history("kate")
        assert (miles.about, miles.expires, miles.metadata, miles.ended) == (
            "user",
            None,
            {},
            kilometres.time,
        )
        assert memory.recall("kate", "distance", as_of=miles.time) == [miles]
    assert vectors_in("memory.db") == vectors_in(SAVED / "memory.db")


def memory_from(saved):
    """A copy of a saved memory, or a new one with a saved export in it."""
    if saved.suffix == ".db":
        return Memory(shutil.copy(saved, saved.name))
    import_file(memory := Memory("new.db"), saved)
    return memory


def vectors_in(path):
    with closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as connection:
        embedder = connection.execute("SELECT value FROM meta WHERE name = 'embedder'").fetchone()
        return embedder, connection.execute("SELECT vector FROM notes").fetchall()


@pytest.mark.parametrize("name", ["memory.db", "export.jsonl"])
def test_memory_of_format_2(name):
    with memory_from(SAVED.with_name("2") / name) as memory:
        assert [
            (note.text, note.status, note.about, note.constraint, note.expires, note.metadata)
            for note in memory.history("kate")
        ] == [
            ("I'm allergic to peanuts", "live", "user", True, None, {"app": "recipes"}),
            ("My brother hates olives", "live", "my brother", False, None, {}),
            ("No alcohol this week", "expired", "user", False, "2025-06-12T00:00:00+00:00", {}),
        ]


@pytest.mark.parametrize("name", ["memory.db", "export.jsonl"])
def test_memory_of_format_3(name):
    with memory_from(SAVED.with_name("3") / name) as memory:
        assert [note.text for note in memory.history("kate")] == ["I drink tea", "I am allergic to peanuts"]


def test_an_upgrade_finds_the_constraints_that_format_3_had_missed():
    with closing(sqlite3.connect(shutil.copy(SAVED.with_name("3") / "memory.db", "old.db"))) as old, old:
        missed = "I carry an epipen for tree nuts"
        old.execute('UPDATE notes SET text = ?, source = ?, "constraint" = 0', [missed, missed])
    with Memory("old.db") as memory:
        assert missed in [note.text for note in memory.constraints("kate")]


def restored(postgres, dump):
    url = postgres.new_database()
    psql = [postgres_programs() / "psql", "--quiet", "--set", "ON_ERROR_STOP=1", url]
    subprocess.run([*psql, "--file", dump], check=True, capture_output=True)
    return Memory(url)


@pytest.mark.parametrize("name", ["memory.db", "export.jsonl", "postgres.sql"])
def test_memory_of_format_4(name, request):
    saved = SAVED.with_name("4") / name
    is_dump = saved.suffix == ".sql"
    with restored(request.getfixturevalue("postgres"), saved) if is_dump else memory_from(saved) as memory:
        allergy, denial, jazz, queued = memory.history("kate")
        assert allergy.constraint and denial.contradicts == allergy.id and queued.text == "I drink tea"
        assert jazz.status == "forgotten" and jazz.erase_at.startswith("2126")
        assert memory.restore("kate", jazz.id).text == "I love jazz"


@pytest.mark.parametrize("name", ["memory.db", "export.jsonl", "postgres.sql"])
def test_memory_of_format_5(name, request):
    saved = SAVED.with_name("5") / name
    is_dump = saved.suffix == ".sql"
    with restored(request.getfixturevalue("postgres"), saved) if is_dump else memory_from(saved) as memory:
        coffee, tea, boiler = memory.sentences("kate")
        assert (coffee.withdrawn, tea.withdrawn, memory.sentence_days) == (True, False, 36_500)
        assert memory.search("kate", "F28")[0] == boiler and boiler.metadata == {"app": "home"}
        memory.restore("kate", memory.history("kate")[-1].id)
        assert memory.sentences("kate")[-1].text == "Who wrote Carmen?"


def test_an_export_is_known_whatever_the_order_of_its_keys(tmp_path):
    rows = map(json.loads, (ROOT / "tests/formats/5/export.jsonl").read_text().splitlines())
    (tmp_path / "e.jsonl").write_text("\n".join(json.dumps(dict(reversed(row.items()))) for row in rows))
    with Memory(":memory:", embedder="words:1024") as memory:
        assert import_file(memory, tmp_path / "e.jsonl") == 3
        assert len(memory.sentences("kate")) == 3


def test_the_notes_of_an_older_format_are_found_by_their_words():
    with memory_from(SAVED.with_name("3") / "memory.db") as memory:
        assert [list(ids) for ids in memory.store.matching("notes", "kate", ["drinking", "jazz"])] == [
            [1],
            [],
        ]


def test_a_dump_of_postgres_schema_1(postgres):
    with restored(postgres, SAVED.with_name("3") / "postgres.sql") as memory:
        assert memory.recall("kate", "tea")[0].text == "I drink tea"
        assert [note.id for note in memory.history("kate")] == [1, 2]


def test_skill_graph_and_anchors():
    assert [
        skill.choice for skill in SkillGraph.load(SAVED / "skills.json").retrieve("kate", "A drink?")
    ] == ["tea"]
    anchors = AnchorBank()
    anchors.load_state_dict(json.loads((SAVED / "anchors.json").read_text()))
    assert anchors["kate"] == (3, 1, 2)


def test_reward_model():
    expected = json.loads((SAVED / "reward-scores.json").read_text())
    scores = RewardModel.load(SAVED / "reward").score("0", list(expected))
    assert scores == pytest.approx(list(expected.values()), abs=1e-4)


def test_reward_model_of_format_2():
    saved = SAVED.with_name("2")
    expected, model = (
        json.loads((saved / "reward-scores.json").read_text()),
        RewardModel.load(saved / "reward"),
    )
    for user in ["0", "added"]:
        assert model.top(user, 3) == expected[user]["top"]
        assert model.score(user, ["1", "a red parka"]) == pytest.approx(expected[user]["scores"], abs=1e-4)


def test_result():
    result = Result.load(SAVED / "result.json")
    assert result.methods["mine"]["score"].mean == 0.5 and result.cases["score"].to_list() == [0.25, 0.75]


def test_policy_and_checkpoint():
    policy = CompactPolicy.load(SAVED / "policy.safetensors")
    saved = policy.by_tool.detach().clone()
    policy.by_tool.data.zero_()
    shop = Shop(
        generate_ratings(GeneratorConfig(users=4, items=40)).train, lambda user, item: item / 40, ShopConfig()
    )
    trainer = PolicyModule(shop, policy, "parpo", TrainConfig(iterations=2, batch=8), seed=0)
    train_policy(trainer, SAVED / "run.ckpt")
    assert saved.any() and saved.equal(policy.by_tool) and len(trainer.curve) == 2
    assert len(trainer.anchors) and len(trainer.graph)


def test_memory_export_with_habits_and_ratings(cli):
    assert "Added 1" in cli("memory", "import", SAVED / "export.jsonl").out
    ferry = {"name": "ferry", "parameters": {"properties": {"fare": {"enum": ["Basic", "Premium"]}}}}
    with Memory("memory.db") as memory:
        assert ToolHabits(memory).fill("kate", ferry).arguments == {"fare": "Basic"}
    assert json.loads(cli("data", "check", "memory.db").out)["mean_rating"] == 4


def newer_json(name):
    path = Path("saved", name)
    path.write_text(path.read_text().replace('"format": 1', '"format": 9', 1))
    return path


def newer_memory():
    with closing(sqlite3.connect("saved/memory.db")) as connection, connection:
        connection.execute("UPDATE meta SET value = 9 WHERE name = 'format'")
    return "saved/memory.db"


def newer_checkpoint():
    torch.save(torch.load("saved/run.ckpt", weights_only=True) | {"format": 9}, "saved/run.ckpt")
    return Path("saved/run.ckpt")


def newer_policy():
    path = Path("saved/policy.safetensors")
    path.write_bytes(path.read_bytes().replace(b'format\\": 1', b'format\\": 9', 1))
    return path


OPEN_A_NEWER = {
    "memory": lambda: Memory(newer_memory()),
    "memory export": lambda: import_file(Memory(":memory:"), newer_json("export.jsonl")),
    "skill graph": lambda: SkillGraph.load(newer_json("skills.json")),
    "reward model": lambda: RewardModel.load(newer_json("reward/model.json").parent),
    "policy": lambda: CompactPolicy.load(newer_policy()),
    "checkpoint": lambda: restore_checkpoint(None, newer_checkpoint()),
    "anchor state": lambda: AnchorBank().load_state_dict(json.loads(newer_json("anchors.json").read_text())),
    "result": lambda: Result.load(newer_json("result.json")),
}


@pytest.mark.parametrize("kind", OPEN_A_NEWER)
def test_a_newer_format_is_refused(kind):
    shutil.copytree(SAVED, "saved")
    with pytest.raises(InputError, match=f"this {kind} has format 9, .* Upgrade personarl"):
        OPEN_A_NEWER[kind]()
