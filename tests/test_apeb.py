import json
import random
from datetime import timedelta
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from mock_server import completion, prompt_of, says, schema_of

from personarl import load_model, rewrite_query
from personarl.benchmarks._scaling import bench_cases
from personarl.evals._results import Result
from personarl.evals.suites._apeb import (
    SETTINGS,
    ApebConfig,
    can_grade,
    control_rankers,
    grade,
    graph_ratings,
    ranking_from,
    search_of,
    split_cases,
    trained_rankers,
)
from personarl.evals.suites._apeb_data import (
    LogGeneratorConfig,
    WindowConfig,
    generate_log,
    load_cases,
)
from personarl.reward._inputs import RewardConfig
from personarl.vqra._vqra import Event, Product, Search, deerflow, rank, react

EVENTS, ITEMS = generate_log(LogGeneratorConfig(users=40))
MOMENT = pl.from_epoch("time").dt.replace_time_zone("UTC")
MUGS = [Product(key, f"Mug {key}", "Mugs") for key in range(6)]
SEARCH = Search(0, "mug", [Event(Product(9, "Spotted mug", "Mugs"))], MUGS)


def build(events, name="log.parquet", items=ITEMS, per_user=None, **config):
    items.write_parquet("items.parquet")
    getattr(events, {"parquet": "write_parquet", "csv": "write_csv"}.get(name[4:], "write_ndjson"))(name)
    return load_cases(Path(name), Path("items.parquet"), WindowConfig(**config), per_user=per_user)


def timed(expression):
    return EVENTS.with_columns(time=expression)


@pytest.mark.parametrize(
    "events, name, config",
    [
        (pl.concat([EVENTS, EVENTS[::3]]).sample(fraction=1, shuffle=True, seed=0), "log.csv", {}),
        (timed(pl.col("time") * 1000), "log.jsonl", {}),
        (timed(MOMENT.dt.convert_time_zone("Asia/Tokyo")), "log.parquet", {}),
        (timed(MOMENT.dt.convert_time_zone("Europe/Paris").dt.to_string("%+")), "log.csv", {}),
        (timed(MOMENT.dt.to_string("%d/%m/%Y %H:%M:%S")), "log.csv", {}),
        (
            timed(
                pl.when(pl.int_range(pl.len()) % 2 == 0)
                .then(MOMENT.dt.to_string("%Y-%m-%dT%H:%M:%SZ"))
                .otherwise((MOMENT - timedelta(hours=5)).dt.to_string("%Y-%m-%d %H:%M:%S"))
            ),
            "log.csv",
            {"time_zone": "America/New_York"},
        ),
    ],
)
def test_order_repeats_zones_and_formats_give_the_same_cases(events, name, config):
    plain = list(build(EVENTS).cases)
    assert len(plain) > 100 and list(build(events, name, **config).cases) == plain


def test_a_large_csv_takes_the_fast_path_to_the_same_cases(tmp_path):
    events = generate_log(LogGeneratorConfig(users=300))[0]
    fast = build(events, "log.csv")
    text = (tmp_path / "log.csv").read_text()
    assert len(text) > 1 << 20
    (tmp_path / "log.csv").write_text("My export\n\n" + text)
    slow = load_cases(tmp_path / "log.csv", tmp_path / "items.parquet", WindowConfig())
    assert list(fast.cases) == list(slow.cases) == list(build(events).cases)


def test_the_command_prints_the_filters_and_names_an_ambiguous_date(cli, tmp_path):
    ITEMS.write_csv("items.csv")
    EVENTS.write_csv("log.csv")
    done = cli("data", "cases", "log.csv", "--items", "items.csv", "--out", "cases.jsonl")
    cases = [json.loads(line) for line in (tmp_path / "cases.jsonl").read_text().splitlines()]
    assert done.out.count("removed") == 5 and f"{len(cases)}  cases" in done.out
    assert all(case["bought"] in case["hard_candidates"] for case in cases)
    timed(pl.lit("03/04/2024 10:00")).write_csv("log.csv")
    done = cli("data", "cases", "log.csv", "--items", "items.csv")
    assert done.status == 2 and "log.csv, line 2: time '03/04/2024 10:00' is ambiguous" in done.err


def test_nothing_from_the_window_or_after_it_reaches_a_ranker():
    """Scramble the window's dwell times and the order of its views, and replace all that follows."""
    rng = random.Random(0)
    for user in ["user-1", "user-2", "user-3"]:
        own = EVENTS.filter(user=user).sort("time")
        order = own.filter(action="order")["time"][5]
        rows = own.filter(pl.col("time") <= order).to_dicts()
        before = build(pl.DataFrame(rows, own.schema), per_user=1)
        views = [row for row in rows if row["time"] >= order - 1800 and row["action"] == "view"]
        for row, item in zip(views, rng.sample([row["item"] for row in views], len(views))):
            row.update(item=item, dwell=999)
        rows.append(rows[-1] | {"time": order + 1, "action": "view", "item": "item-0", "dwell": 999})
        after = build(pl.DataFrame(rows, own.schema), per_user=1)
        (first,), (second,) = before.cases, after.cases
        assert all(search_of(first, one, first) == search_of(second, one, second) for one in SETTINGS)
        assert np.array_equal(before.graph, after.graph)
        assert len(before.graph) == sum(event.action == "bought" for event in first.history)
        assert search_of(first, "intent", first).query == first.intent != first.refined


def test_no_id_and_no_position_reaches_a_ranker():
    built = build(EVENTS, per_user=3)
    assert "item-" not in repr([search_of(case, "intent", case) for case in built.cases])
    numbers = [int(name.partition("-")[2]) for name in built.catalogue.ids]
    assert abs(np.corrcoef(numbers, range(len(numbers)))[0, 1]) < 0.1
    places = [case.hard.index(case.bought) / (len(case.hard) - 1) for case in build(EVENTS).cases]
    assert np.mean(places) == pytest.approx(0.5, abs=0.07)

    sides = split_cases(built, dict.fromkeys(["training", "validation", "test"], 50))
    assert not {case.user for case in sides["training"]} & {case.user for case in sides["test"]}
    config = ApebConfig(
        reward_model=RewardConfig(epochs=1, profile_steps=1, embedder="words:1024"), unisar={"epochs": 1}
    )
    rankers = control_rankers(built) | trained_rankers(built, sides, ["personarl", "unisar-style"], config)
    forward = [search_of(case, "intent", case) for case in sides["test"]]
    backward = [one._replace(candidates=one.candidates[::-1]) for one in forward]
    for name, ranker in rankers.items():
        first, second = (
            [one.candidates[ranking_from(scores, one)[0]] for one, scores in zip(asked, ranker(asked))]
            for asked in (forward, backward)
        )
        assert first == second, name


@pytest.mark.parametrize("name, least", [("amazon-beauty", 20_000), ("amazon-gift-cards", 300)])
def test_no_real_test_purchase_is_in_the_reward_models_graph(mirror, name, least):
    if not (mirror / name).is_dir():
        pytest.skip(f"needs {name} in the copy of the public data")
    built = load_cases(mirror / name, None, WindowConfig())
    ratings = graph_ratings(built)
    edges = set(zip(ratings.user.tolist(), ratings.item.tolist()))
    assert len(built.cases) > least and "derived" in built.notices[0]
    for case in built.cases:
        assert not any((case.user, one.key) in edges for one in case.hard)
        assert len(set(case.hard)) == 10 and {one.category for one in case.hard} == {case.intent}


def answer(*ranking):
    evidence = [{"record": name, "reason": "similar"} for name in ["r7", "r1"]]
    return says({"target": "a spotted mug", "evidence": evidence, "ranking": ranking})


def test_unknown_ids_are_dropped_and_a_short_ranking_is_asked_again_and_then_a_miss(server):
    model = load_model("openai:m", cache=False)
    server.script(answer("B", "B", "Z"), answer(*"BZBACDE"))
    found = rank(model, SEARCH)
    assert found[:3] == ("a spotted mug", [("bought: Spotted mug; Mugs", "similar")], [1, 0, 2, 3, 4])
    server.script(answer("A"))
    assert rank(model, SEARCH).ranking == [] and len(server.requests) == 4


def test_the_rewriter_keeps_the_query_and_sees_only_its_category(server):
    model, history = load_model("openai:m", cache=False), ["Spotted mug", {"title": "Oak chair"}]
    server.script(completion('"large spotted mug"'), completion("spotted cup"), completion(None))
    found = [rewrite_query(model, "large mug", history) for _ in range(3)]
    assert found == ["large spotted mug", "large mug, spotted cup", "large mug"]
    assert "Oak" not in prompt_of(server.requests[0])


def respond(body):
    prompt, title = prompt_of(body), schema_of(body).get("title", "")
    if title.startswith("_Grades"):
        return says(dict.fromkeys(schema_of(body)["properties"], 1 if "cats like" in prompt else 4))
    replies = {
        "_Plan": says({"questions": list("abcde")}),
        "_Step": says({"thought": "Look.", "action": "search_history", "argument": "spotted"}),
        "_Answer": answer(*"ABCDE"),
    }
    return replies.get(title, completion("a nice one"))


def test_steps_are_bounded_and_their_observations_reach_the_ranking(server):
    def never_repeat(body):
        step = {"thought": "", "action": "search_history", "argument": f"spotted {len(server.requests)}x"}
        return says(step) if schema_of(body).get("title") == "_Step" else respond(body)

    server.respond, model = respond, load_model("openai:m", cache=False)
    assert len(react(model, SEARCH).steps) == 1 and len(server.requests) == 3, "a repeated step ends it"
    server.requests.clear()
    server.respond = never_repeat
    assert len(react(model, SEARCH).steps) == 6 and len(server.requests) == 7
    assert "Observation: r1. bought: Spotted mug" in prompt_of(server.requests[-1])
    assert deerflow(model, SEARCH).ranking == [0, 1, 2, 3, 4] and len(server.requests) == 7 + 1 + 9 + 1


def test_the_suite_grades_on_an_endpoint(cli, server, tmp_path):
    server.respond = respond
    methods = [part for name in ["vqra", "react"] for part in ("--method", name)]
    done = cli("eval", "apeb", "--model", "openai:m", *methods, "--limit", 2, "--out", "r.json")
    assert done.status == 0, done.err
    scores = Result.load("r.json").methods
    assert scores["react"]["AR"].mean == scores["vqra"]["QI"].mean == 4 and "AR" not in scores["vqra"]
    assert "hit_at_5_history_other" in scores["vqra"] and {"random", "popular", "query-only"} < scores.keys()
    assert cli("report", "r.json").status == 0 and "The rubric" in (tmp_path / "report.html").read_text()


@pytest.mark.slow
def test_the_benchmark_builds_the_same_cases_from_both_files():
    runs = bench_cases(events=5000)["runs"]
    assert runs[2]["cases"] == runs[3]["cases"] > 100 and 4500 < runs[3]["events"] < 5500


@pytest.mark.slow
def test_against_the_real_server(served):
    for workflow in [react, deerflow]:
        calls = served.meter.calls
        found = workflow(served.limited(16), SEARCH)
        assert served.meter.calls - calls >= 2 and set(found.ranking) <= set(range(6))
    calls = served.meter.calls
    grades = grade(served.limited(8), SEARCH, "spotted mug", found)  # too few for the grades
    assert (grades, served.meter.calls - calls) == (None, 2)
    assert not can_grade(served.limited(16))
