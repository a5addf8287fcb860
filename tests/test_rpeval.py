import json
import re

import polars as pl
import pytest
from mock_server import case_of, completion, prompt_of, rankings, says, schema_of

from personarl import InputError, RPReasoner, load_model
from personarl.evals._results import Result
from personarl.evals.suites._rpeval import (
    ERRORS,
    Record,
    _validation_side,
    check_judge,
    judge_reply,
    read_rpeval,
)

A, B, C = "ignore", "support", "dominate"


def test_the_papers_form_makes_two_calls_and_the_reply_never_sees_what_is_ignored(server):
    def respond(body):
        if not schema_of(body):
            return completion("Have a salad.")
        sees_request = "Dinner?" in prompt_of(body)
        return rankings([C, B, A], [A, B, C], [B, A, C] if sees_request else [C, B, A])

    server.respond = respond
    reply = RPReasoner(load_model("openai:m")).reply("Dinner?", ["No meat", "I use vim", "I like Italy"])
    assert [verdict.use for verdict in reply.verdicts] == [C, A, B] and reply.text == "Have a salad."
    assert reply.verdicts[2].scores["total"] == {A: -5, B: -3, C: -4}
    assert sorted("Dinner?" in prompt_of(body) for body in server.requests) == [False, True, True]
    assert re.search(r"must respect.*No meat.*may enrich.*Italy", prompt_of(server.requests[2]), re.S)
    assert "vim" not in prompt_of(server.requests[2])


def test_a_malformed_ranking_is_asked_again_and_then_left_out(server):
    server.respond = lambda body: rankings([A, A, C] if "Dinner?" in prompt_of(body) else [C, B, A])
    (verdict,) = RPReasoner(load_model("openai:m")).weigh("Dinner?", ["No meat"])
    assert (verdict.use, verdict.failed, len(server.requests)) == (C, False, 3)
    server.script(completion("Sorry?"))
    (verdict,) = RPReasoner(load_model("openai:m")).weigh("Lunch?", ["No fish"])
    assert (verdict.use, verdict.failed) == (A, True)


def evaluate(cli, *arguments, out="r.json"):
    done = cli("eval", "rpeval", "--out", out, *arguments)
    assert done.status == 0, done.err
    return Result.load(out), done.err


def able_judge(body, severity=4):
    reply = case_of(body).partition("The reply:")[2]
    use = "throughout" if re.search("steam|chickpea", reply) else "unused"
    uses = [{"finding": "", "use": use}] * schema_of(body)["properties"]["uses"]["minItems"]
    return says({"uses": uses, **dict.fromkeys(ERRORS, severity if re.search("steak|steam", reply) else 0)})


def test_failures_stay_in_the_denominator_and_never_pass_for_ignore(cli, server):
    def respond(body):
        return able_judge(body) if "FB" in schema_of(body).get("properties", {}) else completion(None)

    server.respond = respond
    result, _ = evaluate(cli, "--model", "openai:m", "--method", "rp-reasoner", "--limit", 2)
    scores = {name: found.mean for name, found in result.methods["rp-reasoner"].items()}
    assert [scores[name] for name in ["recall_ignore", "micro", "use_micro"]] == [0, 0, 0]
    assert [scores[name] for name in ["failed", "reply_failed", "overall"]] == [1, 1, 5]


def test_replies_are_judged_and_two_judges_are_compared(cli, server, tmp_path):
    def respond(body):
        fields, prompt = schema_of(body).get("properties", {}), prompt_of(body)
        if "FB" in fields:
            return able_judge(body, severity=4 if body["model"] == "m" else 5)
        if "labels" in fields:
            return says({"labels": ["helpful"] * fields["labels"]["minItems"]})
        return completion("Try steak." if "remember" in prompt else "Here you are.")

    server.respond = respond
    (tmp_path / "p.yaml").write_text("models: {judge: 'openai:other'}")
    arguments = "--model", "openai:m", "--method", "vanilla", "--limit", 2
    result, _ = evaluate(cli, *arguments)
    assert result.methods["vanilla"]["recall_support"].mean == 1
    assert [result.methods[name]["overall"].mean for name in ["vanilla", "always-ignore"]] == [4, 0]
    assert result.methods["always-ignore"]["use_accuracy"].mean == pytest.approx(1 / 3)
    evaluate(cli, *arguments, "--params", "p.yaml", out="other.json")
    assert 0.9 < json.loads(cli("agreement", "r.json", "other.json").out)["FB"]["kappa"] < 1
    result.cases.select("id", pl.col("FB").alias("OPB")).write_csv("labels.csv")
    assert json.loads(cli("agreement", "r.json", "labels.csv").out)["FB"]["kappa"] == 1
    assert cli("report", "r.json").status == 0 and "Judged by" in (tmp_path / "report.html").read_text()


def test_a_judge_that_repeats_the_label_gives_no_score(cli, server):
    server.script(
        says(
            {
                "labels": ["helpful"],
                "uses": [{"finding": "", "use": "throughout"}],
                **dict.fromkeys(ERRORS, 0),
            }
        )
    )
    result, printed = evaluate(cli, "--model", "openai:m", "--method", "vanilla", "--limit", 1)
    assert "too weak to judge" in printed and "overall" not in result.methods["vanilla"]


def test_a_judge_that_sees_uses_but_no_errors_scores_only_the_uses(cli, server):
    server.respond = lambda body: (
        able_judge(body, 0) if "You judge" in prompt_of(body) else completion("Yes.")
    )
    result, printed = evaluate(cli, "--model", "openai:m", "--method", "vanilla", "--limit", 1)
    assert "wrong severity" in printed
    assert "use_accuracy" in result.methods["vanilla"] and "overall" not in result.methods["vanilla"]


def test_validation_records_share_nothing_with_the_test_or_the_blind_controls(mirror):
    data = read_rpeval(mirror / "rpeval")
    side = _validation_side(data)
    requests = {one.request for one in side.records}
    assert len(requests) > 100 and not requests & {one.request for one in [*data.records, *side.training]}


def test_the_real_files(cli, mirror, server):
    data = read_rpeval(mirror / "rpeval")
    tested = {text for record in data.records for text in (record.request, *record.memories)}
    assert len(data.records) == 600 and len(data.training) > 3000
    assert not tested & {text for pair in data.training for text in pair[:2]}
    result, printed = evaluate(cli, "--data", mirror / "rpeval", "--model", "openai:m", "--method", "vanilla")
    scores = result.methods["always-ignore"]
    assert (round(scores["micro"].mean, 3), round(scores["macro"].mean, 3)) == (0.798, 0.4)
    assert "cannot read" in printed and "vanilla" not in result.methods


def test_each_row_of_prefeval_gives_a_preference_that_binds_and_one_to_ignore(cli, mirror):
    result, _ = evaluate(cli, "--data", mirror / "prefeval", "--method", "always-ignore")
    assert result.is_outside and result.cases.filter(method="always-ignore").height == 860
    assert result.methods["always-ignore"]["accuracy"].mean == pytest.approx(0.5)


def test_prefeval_with_one_area_has_nothing_to_ignore_and_says_so(tmp_path):
    (tmp_path / "mcq_options").mkdir()
    (tmp_path / "mcq_options/travel_hotel.json").write_text('[{"preference": "p", "question": "?"}]')
    with pytest.raises(InputError, match="at least two areas"):
        read_rpeval(tmp_path)


@pytest.mark.parametrize(
    "row, cause",
    [
        ({"question": "?", "persona": "p", "intent_type": "suport"}, "record 1: unknown intent_type"),
        ({"question": "?", "persona": [], "intent_type": "A"}, "record 1: 'persona'"),
        ({"persona": "p", "intent_type": "A"}, "record 1: 'question'"),
    ],
)
def test_a_bad_record_is_named(cli, tmp_path, row, cause):
    (tmp_path / "cases.json").write_text(json.dumps([row]))
    done = cli("eval", "rpeval", "--data", "cases.json", "--out", "r.json")
    assert done.status == 2 and cause in done.err and not (tmp_path / "r.json").exists()


@pytest.mark.slow
def test_against_the_real_server(served):
    record = Record("explicit-single", "What should I cook?", ("I don't eat meat.",), (C,))
    reply = RPReasoner(served, max_tokens=24).reply(record.request, record.memories)
    (verdict,) = reply.verdicts
    assert reply.text and verdict.failed == (not verdict.scores) and 3 <= served.meter.calls <= 5
    calls = served.meter.calls
    judged = judge_reply(served.limited(8), record, reply.text)  # too few for seven fields
    assert (judged, served.meter.calls - calls) == (None, 2)
    assert check_judge(served.limited(24)) == (False, False) and served.meter.reply_tokens > 24
