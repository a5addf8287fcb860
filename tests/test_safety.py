"""Limits, text that must stay text, and files that must not run."""

import csv
import gzip
import io
import json
import os
import pickle
import shutil
from html.parser import HTMLParser
from pathlib import Path

import polars as pl
import pytest
import torch
from conftest import CHAT_MODEL, ROOT

from personarl import InputError, Memory, RewardModel, load_model
from personarl.core._errors import MAX_NOTE_CHARACTERS
from personarl.core._files import MAX_JSON_DEPTH, MAX_LINE_CHARACTERS
from personarl.evals._results import Result
from personarl.models._embedders import load_embedder
from personarl.models._local import load_tokenizer
from personarl.parpo._training import restore_checkpoint
from personarl.report import write_report


def with_extra(value):
    return f'{{"user": "kate", "item": "a", "rating": 5, "extra": {value}}}\n'.encode()


def many_equal_rows():
    columns = {f"c{number}": pl.repeat(None, 10**7, dtype=pl.Null) for number in range(51)}
    pl.select(**columns).write_parquet(content := io.BytesIO())
    return content.getvalue()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: gzip.compress(bytes(1 << 24)) * 1000, "decompresses to more than the limit"),
        (lambda: b"user,item,rating\nkate," + b"a" * MAX_LINE_CHARACTERS + b",5\n", "line 2: longer than"),
        (lambda: with_extra('"' + "a" * MAX_LINE_CHARACTERS + '"'), "line 1: longer than"),
        (lambda: with_extra("[" * 100_000), "nested deeper than the limit of 200"),
        (many_equal_rows, "more than the limit of 500,000,000 cells"),
    ],
)
def test_past_a_limit_a_file_is_refused_by_name(cli, make, cause):
    Path("big").write_bytes(make())
    done = cli("data", "check", "big")
    assert done.status == 2 and cause in done.err and len(done.err) < 300


@pytest.mark.parametrize(
    "make",
    [
        lambda: b"Reviews\nuser,item,rating,review\nkate,a,5," + b"a" * (MAX_LINE_CHARACTERS - 9),
        lambda: with_extra("[" * (MAX_JSON_DEPTH - 1) + "]" * (MAX_JSON_DEPTH - 1)),
        lambda: b"[" + with_extra('"' + "a" * MAX_LINE_CHARACTERS + '"').strip() + b"]",
    ],
)
def test_up_to_a_limit_a_file_is_read(cli, make):
    Path("big").write_bytes(make())
    assert json.loads(cli("data", "check", "big").out)["rows"] == 1


def test_aliases_cannot_multiply_a_parameter_file(cli):
    levels = [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12)]
    Path("bomb.yaml").write_text("\n".join(["a0: &a0 [x]", *levels]))
    assert "99 aliases" in cli("eval", "reward", "--params", "bomb.yaml", "--out", "r.json").err


@pytest.fixture
def memory():
    with Memory("memory.db", embedder="words:1024") as opened:
        yield opened


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"kind": "notes", "user": "kate", "text": "a" * (MAX_NOTE_CHARACTERS + 1)}, "at most 10000"),
        ({"kind": "notes", "user": " ", "text": "tea"}, "user"),
        ({"kind": "records", "user": "kate", "topic": "t", "value": "{"}, "value"),
    ],
)
def test_an_import_keeps_to_the_memorys_limits_or_adds_nothing(cli, memory, row, cause):
    longest = {"kind": "notes", "user": "kate", "text": "a" * MAX_NOTE_CHARACTERS}
    Path("in.jsonl").write_text("\n".join(map(json.dumps, [{"format": 1}, longest, row])))
    done = cli("memory", "import", "in.jsonl")
    assert done.status == 2 and "line 3" in done.err and cause in done.err and not memory.notes("kate")


HOSTILE = [
    "'; DROP TABLE notes; --",
    '=HYPERLINK("x","y")',
    "+1",
    "-2",
    "@SUM(A1)",
    "'=quoted",
    'a",=1+1,"\n=2+2',
    "</text></svg><script>alert(1)</script><img src=x onerror=alert(1)>",
    '" onmouseover="alert(1)',
    "'+alert(1)+' {x} a.b[0]:Q \\",
]


def test_text_stays_text_in_sql_and_in_a_spreadsheet(cli, memory):
    for text in HOSTILE:
        memory.add(text, text, topic=text, source=text)
    assert cli("memory", "export", "--out", "notes.csv").status == 0
    with Path("notes.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    assert len(rows) == len(HOSTILE) + 1 and not any(
        cell.startswith(tuple("=+-@\t\r")) for row in rows for cell in row
    )

    with Memory("other.db", embedder="words:1024") as other:
        assert cli("memory", "import", "notes.csv", "--memory", "other.db").status == 0
        assert [other.notes(text) for text in HOSTILE] == [memory.notes(text) for text in HOSTILE]
    assert [memory.forget(text) for text in HOSTILE] == [1] * len(HOSTILE)


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(Path(path).read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("suite", [HOSTILE[-3], "train"])
def test_text_stays_text_in_the_report(suite):
    rows = [{"method": text, "user": user, "personal": user / 2} for text in HOSTILE for user in range(2)]
    cases = pl.DataFrame(rows).with_columns(
        *(pl.col("personal").alias(text) for text in HOSTILE[-2:]), seed=0
    )
    details = {
        "curves": [{"method": text, "iteration": 1, "personal": 0.5} for text in HOSTILE],
        "examples": [{"user": text, "request": text, "trained": text} for text in HOSTILE],
    }
    meta = dict.fromkeys(["data", "model", "seeds", "tasks"], HOSTILE[-3]) | {"suite": suite}
    Result.from_cases(cases, meta, details=details).save(Path("<b>.json"))
    write_report(["<b>.json", "<b>.json"], "page.html")
    page = Page("page.html")
    assert "svg" in page.tags and not page.tags & {"script", "img", "b"}
    assert not [name for name in page.attributes if name.startswith("on") or name == "src"]
    assert all(text in page.text for text in HOSTILE)


class Trap:
    """Makes a folder when it is unpickled."""

    def __reduce__(self):
        return os.mkdir, ("sprung",)


def model_folder(**config):
    load_tokenizer(CHAT_MODEL).save_pretrained(folder := Path("model").resolve())
    tiny = {"model_type": "llama", "hidden_size": 8, "num_attention_heads": 1, "num_hidden_layers": 1}
    (folder / "config.json").write_text(json.dumps(tiny | config))
    return folder


@pytest.mark.parametrize(
    "use",
    [
        lambda name: load_model(name, cache=False).generate("Hi"),
        lambda name: load_embedder(name).embed(["Hi"]),
    ],
)
@pytest.mark.parametrize("through", ["a pickle", "its own code"])
def test_a_model_folder_cannot_run_code(monkeypatch, use, through):
    monkeypatch.setattr("builtins.input", lambda prompt: "y")  # transformers would ask
    if through == "a pickle":
        torch.save({"weight": Trap()}, (folder := model_folder()) / "pytorch_model.bin")
    else:
        folder = model_folder(model_type="own", auto_map={"AutoConfig": "own.Config"})
        (folder / "own.py").write_text("import os\nos.mkdir('sprung')")
    with pytest.raises(InputError, match="cannot load the model"):
        use(f"hf:{folder}")
    assert not Path("sprung").exists()


def test_our_own_files_cannot_run_code():
    torch.save({"format": 1, "run": Trap()}, "run.ckpt")
    with pytest.raises(InputError, match="not a readable checkpoint"):
        restore_checkpoint(None, Path("run.ckpt"))
    shutil.copytree(ROOT / "tests/formats/1/reward", "reward")
    Path("reward/weights.safetensors").write_bytes(pickle.dumps(Trap()))
    with pytest.raises(InputError, match="damaged reward model"):
        RewardModel.load("reward")
    assert not Path("sprung").exists()
