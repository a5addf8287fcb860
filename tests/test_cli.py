import json
import subprocess
import sys

import polars as pl
import pytest

from personarl import RewardModel
from personarl.evals.suites._reward_data import GeneratorConfig, generate_ratings


@pytest.fixture(scope="module")
def tables():
    ratings = generate_ratings(GeneratorConfig(users=30, items=40, train_per_user=16)).train
    rows = {
        "userId": [f"u{n:03}" for n in ratings.user],
        "itemId": [f"{n:04}" for n in ratings.item],
        "rating": ratings.value,
    }
    items = {"id": [f"{n:04}" for n in range(40)], "text": ratings.item_texts}
    users = {
        "id": [f"u{n:03}" for n in range(30)] + ["unrated"],
        "text": [*ratings.user_texts, "shops for men"],
    }
    return pl.DataFrame(rows), pl.DataFrame(items), pl.DataFrame(users)


@pytest.fixture
def files(tables, tmp_path):
    for name, table in zip(["ratings", "items", "users"], tables):
        table.write_csv(tmp_path / f"{name}.csv")
    (tmp_path / "fast.yaml").write_text("reward_model: {epochs: 2, profile_steps: 2}")
    return ["--items", "items.csv", "--users", "users.csv", "--params", "fast.yaml"]


def test_help_loads_nothing_heavy():
    code = "import sys\nfrom personarl.cli._main import main\ntry: main(['--help'])\n"
    code += "finally: print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "typer" in loaded and not {"torch", "lightning", "torch_geometric", "polars"} & set(loaded)


def test_every_format_and_row_order_gives_the_same_model(cli, files, tables, tmp_path):
    tables[0].reverse().write_ndjson(tmp_path / "ratings.jsonl")
    tables[0].write_parquet(tmp_path / "ratings.parquet")
    printed = set()
    for name in ["ratings.csv", "ratings.jsonl", "ratings.parquet"]:
        assert (
            json.loads(cli("data", "check", name).out).items()
            >= {"users": 30, "items": 40, "rows": 480}.items()
        )
        fitted = cli("reward", "fit", name, *files, "--out", "model")
        assert fitted.status == 0
        assert all(
            word in fitted.out for word in ["random", "popular", "item-mean", "personarl", "ndcg_at_5"]
        )
        printed.add(cli("reward", "score", "model", "--user", "u001", "a red parka", "0007").out)
    (scores,) = printed
    expected = RewardModel.load("model").score("u001", ["a red parka", "0007"])
    assert [float(line) for line in scores.splitlines()] == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("user", ["unrated", "never seen"])
def test_users_with_no_history_get_scores(cli, files, user):
    cli("reward", "fit", "ratings.csv", *files, "--out", "model")
    done = cli("reward", "score", "model", "--user", user, "red parka for men", "white vest for women")
    first, second = map(float, done.out.split())
    assert 0 < first < 1 and 0 < second < 1 and first != second
    assert ("is new" in done.err) == (user == "never seen")


@pytest.mark.parametrize("clicks", [False, True])
def test_the_shop_runs_on_own_ratings_and_on_bare_clicks(cli, files, tables, tmp_path, clicks):
    if clicks:
        tables[0].drop("rating").write_csv(tmp_path / "ratings.csv")
    options = ["--size", "smoke", "--method", "parpo", "--limit", "10", "--out", "shop.json"]
    assert cli("eval", "shop", "--data", "ratings.csv", *([] if clicks else files), *options).status == 0
    result = json.loads((tmp_path / "shop.json").read_text())
    assert result["meta"].items() >= {"format": 1, "suite": "shop", "data": "ratings.csv", "seeds": 1}.items()
    assert {"random", "oracle", "non-personal", "parpo"} <= result["methods"].keys()
    assert result["methods"]["parpo"]["top_pick_stars"]["n"] == 10
    assert cli("report", "shop.json", "--out", "page.html").status == 0


def test_a_tiny_table_still_gives_a_model(cli, tmp_path):
    (tmp_path / "tiny.csv").write_text("user,item,rating\nkate,red parka,5\nkate,blue vest,1\n")
    assert "not measured" in cli("reward", "fit", "tiny.csv", "--out", "model").out
    parka, vest = RewardModel.load("model").score("kate", ["red parka", "blue vest"])
    assert parka > vest


@pytest.mark.parametrize(
    "command",
    [
        ["reward", "fit", "bad.csv", "--out", "out"],
        ["eval", "shop", "--data", "bad.csv", "--out", "out.json"],
    ],
)
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("user,rating\nkate,5\n", "no column 'item'"),
        ("user,item,grade\nkate,a,5\n", "no column 'rating'"),
        ("", "empty"),
        ("user,item,rating\n", "no rows"),
        ("user,item,rating\nkate,a,5\nkate,b,great\n", "line 3: rating 'great' is not a number"),
        ("user,item,rating\nkate,a,nan\n", "line 2: rating 'nan' is not a number"),
        ("user,item,rating\n,a,5\n", "line 2: user is empty"),
        ('user,item,rating\nkate,"a,5\nomar,b,3\n', "line 2: unbalanced quotes"),
        ('{"user": "kate", "item": "a", "rating": 5}\n{"user": ', "line 2: not JSON"),
        ("PAR1 and nothing else", "damaged Parquet"),
    ],
)
def test_bad_tables_are_named_and_leave_no_output(cli, tmp_path, command, content, cause):
    (tmp_path / "bad.csv").write_text(content)
    done = cli(*command)
    assert done.status == 2 and "bad.csv" in done.err and cause in done.err
    assert [path.name for path in tmp_path.iterdir()] == ["bad.csv"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["eval", "shop", "--method", "papro", "--out", "r.json"], "Did you mean 'parpo'?"),
        (
            ["eval", "reward", "--params", "typo.yaml", "--out", "r.json"],
            "unknown parameter 'training.itrations'",
        ),
        (["run", "--size", "huge", "--out", "r"], "unknown size 'huge'"),
        (["run", "--out", "."], "holds other files"),
        (["reward", "fit", "ratings.parquet", "--out", "."], "holds other files"),
        (["eval", "reward", "--data", "ratings.parquet", "--out", "ratings.json"], "would be overwritten"),
        (["reward", "score", "nowhere", "--user", "kate", "a coat"], "not a reward model"),
        (["report", "typo.yaml"], "not JSON"),
    ],
)
def test_bad_arguments_are_named_and_nothing_is_lost(cli, tables, tmp_path, arguments, cause):
    (tmp_path / "typo.yaml").write_text("sizes: {quick: {training: {itrations: 3}}}")
    tables[0].write_parquet(tmp_path / "ratings.parquet")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    done = cli(*arguments)
    assert done.status == 2 and cause in done.err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.slow
def test_bench_writes_a_ratio_with_its_times_and_memory(cli, tmp_path):
    assert cli("bench", "endpoint", "--out", "b.json").status == 0
    found = json.loads((tmp_path / "b.json").read_text())
    assert found["ratio"] == found["seconds"]["peer"] / found["seconds"]["ours"] and found["answers_agree"]
    assert found["peak_gb"]["ours"] > 0 and found["meta"]["benchmark"] == "endpoint"
    assert "reads no data" in cli("bench", "endpoint", "--data", ".", "--out", "b.json").err
