"""The results that ship in `recorded/`, and the claims that rest on them."""

import json
import re
import shlex
import shutil
from dataclasses import replace
from pathlib import Path

import polars as pl
import pytest
from conftest import ROOT
from mock_server import completion

from personarl.evals._claims import judge_claims
from personarl.evals._registry import load_params
from personarl.evals._results import Result
from personarl.evals.suites._recall_data import write_our_recall

RECORDED = sorted(path for path in (ROOT / "recorded").rglob("*.json") if path.stem != "shop")


@pytest.mark.parametrize("path", RECORDED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_recorded_result_is_whole_and_says_how_to_make_it_again(path, cli):
    result = Result.load(path)
    meta = result.meta
    assert result.cases.height and result.transcript and result.is_outside and "stopped" not in meta
    assert re.fullmatch("[0-9a-f]{40}", meta["commit"]) and meta["model"] in shlex.split(meta["command"])

    section = path.stem.partition("-")[0]
    now = getattr(load_params(path.with_name("params.yaml"), "full"), section)
    assert type(now)(**meta["params"][section]) == now
    unreadable = [
        scores[name].mean for scores in result.methods.values() for name in scores if "unreadable" in name
    ]
    assert unreadable and max(unreadable) <= 0.05
    assert cli("report", path).status == 0 and "Where the methods differ" in Path("report.html").read_text()


@pytest.mark.parametrize("name", ["apeb.json", "prefeval/rpeval.json"])
def test_no_recorded_file_quotes_amazon_or_prefeval(name):
    result = Result.load(ROOT / "recorded" / name)
    assert (
        result.cases.select(pl.col(pl.String)).columns == ["method", "user"] and not result.details["cases"]
    )
    assert "our own" in result.meta["about_transcript"]


def test_the_recorded_shop_is_at_full_size_and_names_no_coat(cli):
    result = Result.load(path := ROOT / "recorded/shop.json")
    assert result.meta["params"]["training"] == load_params(size="full").training.model_dump(mode="json")
    assert result.cases.select(pl.col(pl.String)).columns == ["method", "user"]
    assert list(result.details) == ["curves", "tuning"]
    assert cli("report", path).status == 0 and "PARPO beats a policy" in Path("report.html").read_text()


def test_no_recorded_file_quotes_rpeval():
    result = Result.load(ROOT / "recorded/rpeval.json")
    assert not re.search(
        "[\u4e00-\u9fff]", f"{result.meta} {result.details} {result.transcript} {result.cases.rows()}"
    )


def test_a_claim_rests_on_the_recorded_result_unless_the_readers_model_writes():
    recorded = Result.load(ROOT / "recorded/pahf-embodied.json")

    def first_claim(**meta):
        own = replace(recorded, meta=recorded.meta | {"recorded": False, "model": "theirs"} | meta)
        row = next(row for row in judge_claims([own]) if row["suite"] == "pahf-embodied")
        return row["recorded"], row["model"]

    assert first_claim(writes=False) == (True, recorded.meta["model"])
    assert first_claim(writes=True) == (False, "theirs")


def test_each_paper_has_recorded_claims():
    rows = [row for row in judge_claims([]) if row["recorded"]]
    assert {row["paper"] for row in rows} == {"PARPO", "PAHF", "RP-Reasoner", "PREFINE", "VQRA"}
    assert {20, 90} <= {row["difference"]["n"] for row in rows if row["suite"] == "rpeval"}


def test_recording_keeps_every_score_and_one_users_transcript(cli, server, mirror):
    Path("recorded").mkdir()
    Path("recorded/params.yaml").write_text("pahf: {methods: [no-memory], embodied: {users: 2, errands: 1}}")
    command = "record", "pahf-embodied", "--data", mirror / "pahf", "--model", "openai:m"
    server.script((404, {}))
    assert cli(*command).status == 2 and not list(Path("recorded").glob("*.json"))
    server.script(completion("A"))
    assert cli(*command).status == 0
    kept, whole = Result.load("recorded/pahf-embodied.json"), Result.load("build/recorded/pahf-embodied.json")
    assert kept.methods == whole.methods and 2 * len(kept.transcript) == len(whole.transcript)
    assert str(mirror) not in Path("recorded/pahf-embodied.json").read_text()


def test_a_readers_prompts_are_dated_by_session_and_none_is_recorded(cli, server):
    write_our_recall(data := Path("data"))
    (data / "ABOUT.txt").unlink()
    sessions = [f"[USER] User: My boiler shows error F{code}." for code in (28, 75)]
    documents = [{"user_id": "kate", "content": one} for one in sessions]
    question = {
        "id": "1",
        "query": "Is my boiler safe?\n\n(a) No\n(b) Yes, it is",
        "gold_answers": ["No", "a"],
    }
    question |= {"user_id": "kate", "meta": {"persona_id": 3}}
    (data / "personamem/documents.json").write_text(json.dumps(documents))
    (data / "personamem/queries.json").write_text(json.dumps([question]))
    Path("recorded").mkdir()
    shutil.copy(ROOT / "recorded/params.yaml", "recorded")
    server.script(completion("A"))
    assert cli("record", "recall", "--data", data / "personamem", "--model", "openai:m").status == 0

    kept, whole = Result.load("recorded/recall.json"), Result.load("build/recorded/recall.json")
    prompts = {one["method"]: one["calls"][0]["prompt"] for one in whole.transcript}
    assert "F75" not in prompts["no-memory-reader"] and "F75" in prompts["both-reader"]
    assert re.search("2025-01-02: .*F75", prompts["personarl-reader"])
    assert [kept.methods[name]["accuracy"].mean for name in ("longest-reply", "personarl-reader")] == [0, 1]
    assert kept.transcript and "boiler" not in f"{kept.transcript} {kept.cases.rows()}"
