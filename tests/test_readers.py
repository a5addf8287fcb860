"""One table, saved in every way that people save one, is read the same or refused with a cause."""

import csv
import gzip
import io
import json
from contextlib import suppress
from functools import partial
from pathlib import Path

import polars as pl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from personarl import InputError
from personarl.benchmarks._reward import _read_pairs
from personarl.core._config import load_settings
from personarl.core._files import read_json
from personarl.core._tables import Column, read_table
from personarl.evals._registry import load_params
from personarl.evals.suites._apeb_data import read_catalogue
from personarl.evals.suites._mpt_data import read_histories
from personarl.evals.suites._reward_data import _read_matrix
from personarl.evals.suites._rpeval import read_rpeval
from personarl.memory._transfer import _read_rows
from personarl.reward._inputs import read_rating_rows, read_ratings

in_one_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=200)

ids = st.sampled_from(["7", "007", "0", "12.10", "Zoë", "NA", "null", "a b", "x-1"])
words = st.sampled_from(["tea", "café", "naïve", "€5", "–", ",", ";", "|", '"', "'", "\n", "\t", "1,5", "#"])
texts = st.lists(words, max_size=4).map(lambda parts: " ".join(["A", *parts, "end"]))
rows = st.lists(
    st.tuples(ids, ids, st.integers(-20, 20).map(lambda n: n / 4), texts), min_size=1, max_size=6
).filter(lambda table: any(row[2] > 0 for row in table))
headers = st.tuples(
    st.sampled_from(["user", "userId", "User ID", "USER_ID", "customer-id"]),
    st.sampled_from(["item", "movieId", "Product ID", "ASIN"]),
    st.sampled_from(["rating", "Stars", " Rating "]),
    st.sampled_from(["title", "Text"]),
)


@st.composite
def saved(draw, text):
    """The bytes of `text`, from some program on some system."""
    text = text.replace("\n", draw(st.sampled_from(["\n", "\r\n"])))
    content = text.encode(draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])))
    return gzip.compress(content) if draw(st.booleans()) else content


@st.composite
def as_delimited(draw, header, table):
    delimiter, order = draw(st.sampled_from(",;\t|")), draw(st.permutations(range(4)))
    mark, quoting = draw(st.sampled_from(".,")), draw(st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]))
    text = io.StringIO()
    text.write(draw(st.sampled_from(["", "\n", "My ratings\n\n", "Exported, by user; 2024\n", "sep=;\n"])))
    writer = csv.writer(text, delimiter=delimiter, quoting=quoting, lineterminator="\n")
    for row in [header, *((*row[:2], str(row[2]).replace(".", mark), row[3]) for row in table)]:
        writer.writerow([row[at] for at in order])
        text.write(draw(st.sampled_from(["", "", "", "\n", delimiter * 3 + "\n"])))
    return text.getvalue()


def as_json(header, table):
    records = [dict(zip(header, row)) for row in table]
    lines = [json.dumps(record, ensure_ascii=False) for record in records]
    return st.sampled_from(["\n".join(lines), "\n\n".join(lines) + "\n", json.dumps(records, indent=1)])


def read(content, reader=read_rating_rows):
    Path("file").write_bytes(content.encode() if isinstance(content, str) else content)
    return reader(Path("file"))


@in_one_folder
@given(rows, headers, st.data())
def test_every_dialect_gives_the_same_rows(table, header, data):
    text = data.draw(as_delimited(header, table) | as_json(header, table))
    assert read(data.draw(saved(text))).select("user", "item", "rating", "item_text").rows() == table


@in_one_folder
@given(rows, st.sampled_from(["", "MovieLens, 1M\n"]), st.data())
def test_movielens_gives_the_same_rows(table, title, data):
    text = title + "".join(f"{user}::{item}::{rating}::978300760\n" for user, item, rating, _ in table)
    assert read(data.draw(saved(text))).select("user", "item", "rating").rows() == [row[:3] for row in table]


@settings(in_one_folder, max_examples=1000)
@given(st.lists(st.sampled_from(['"', '""', ",", ",", "\n", "\n", " ", "a", "b", "1"])))
def test_what_pythons_csv_reads_is_read_the_same(pieces):
    text = "x,y\na,b\n" + "".join(pieces)
    try:
        rows = list(csv.reader(io.StringIO(text), skipinitialspace=True, strict=True))[1:]
    except csv.Error:
        return
    rows = [[cell.strip() or None for cell in [*row, "", ""]] for row in rows]
    reader = partial(read_table, columns=[Column("x"), Column("y")])
    if any(any(row[2:]) for row in rows):
        with pytest.raises(InputError, match="cells under a header of 2"):
            read(text, reader)
    else:
        assert read(text, reader).cells.rows() == [tuple(row[:2]) for row in rows if any(row)]


SAMPLES = {
    "ratings": (read_rating_rows, "user,item,rating\n007,a,4.5\nZoë,b,2\n"),
    "records": (read_rating_rows, '{"user": "007", "item": 1, "rating": 4.5}\n'),
    "catalogue": (read_catalogue, "item,title,category,price\n01,Mug,Home > Cups,7.5\n"),
    "notes": (_read_rows, "user;text\nkate;Café, please\n"),
    "export": (_read_rows, '{"format": 1}\n{"kind": "notes", "user": "kate", "text": "tea"}\n'),
    "coat": (lambda path: _read_matrix(path, 5).tolist(), "0 1\n5 0\n"),
    "gowalla": (lambda path: _read_pairs(path).tolist(), "0 1 2\n1 0\n"),
    "json": (read_json, '{\n"name": "Zoë"\n}\n'),
    "settings": (load_settings, '[personarl]\nconcurrency = 4  # at once\ncache = "café"\n'),
    "params": (lambda path: load_params(path).reward_model, "reward_model:\n  epochs: 3\n"),
}


@pytest.mark.parametrize("name", SAMPLES)
@settings(in_one_folder, max_examples=12)
@given(st.data())
def test_every_reader_takes_any_encoding_and_line_end(name, data):
    reader, text = SAMPLES[name]
    assert repr(read(data.draw(saved(text)), reader)) == repr(read(text, reader))


@pytest.mark.parametrize("name", [name for name in SAMPLES if name != "params"])
@in_one_folder
@given(st.data())
def test_a_damaged_file_is_read_or_named(name, data):
    reader, text = SAMPLES[name]
    start, length = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 8))
    noise = st.sampled_from(
        [b'"', b"\n", b"\r", b",", b"::", b"[", b"{", b"\\ud800", b"\xff", b"1e999", b"```"]
    )
    damage = data.draw(st.binary(max_size=3) | st.lists(noise, max_size=3).map(b"".join))
    try:
        read(text.encode()[:start] + damage + text.encode()[start + length :], reader)
    except InputError as error:
        assert str(error).startswith("file")


keys = st.sampled_from(
    ["user", "item", "rating", "persona", "question", "intent_type", "sessions", "api_calls"]
)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=4),
    max_leaves=10,
)


@pytest.mark.parametrize("reader", [read_rating_rows, read_rpeval, read_histories])
@in_one_folder
@given(values | st.lists(st.dictionaries(keys, values), max_size=2))
def test_json_of_any_shape_is_read_or_named(reader, value):
    with suppress(InputError):
        assert read(json.dumps(value), reader) is not None


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("user,item,rating\nZoë,a,5\n".encode() + "René,a,4\n".encode("cp1252"), "line 3: not UTF-8"),
        ("user,item,rating\nÉmile,a,5\n".encode() + "René,a,4\n".encode("cp1252"), "line 3: not UTF-8"),
        ("user,item,rating\nDvořak,a,5\n".encode() + "René,a,4\n".encode("cp1252"), "line 3: not UTF-8"),
        ("user,item,rating\nМария,чайник,5\n".encode("cp1251"), "line 2: not UTF-8"),
        ("user,item,rating\n1.23457E+15,a,5\n", "line 2: user '1.23457E+15' was rounded"),
        ("user;item;rating\nkate;a;1,250\n", "line 2: rating '1,250' is ambiguous"),
        ("user;item;rating\nkate;a;4.5\nkate;b;3,5\n", "line 3: rating '3,5' has a decimal comma"),
        ("user,item,rating\nkate,a,4,5\n", "line 2: 4 cells under a header of 3"),
        ("userId,User ID,item,rating\n1,2,a,4\n", "could both be 'user'"),
    ],
)
def test_what_could_be_misread_is_refused(content, cause):
    with pytest.raises(InputError) as refusal:
        read(content)
    assert cause in str(refusal.value)


def test_zeros_lost_in_only_one_file_are_noticed():
    Path("items.csv").write_text("id,text\n7,a parka\n123,a vest\n")
    with pytest.raises(InputError, match="line 2: item '7' is '007' in the ratings"):
        read("user,item,rating\nkate,007,5\nkate,123,1\n", lambda path: read_ratings(path, Path("items.csv")))


def test_a_column_with_the_very_name_wins_over_a_likely_one():
    (note,) = read("user,note,text\nkate,checked,I like tea\n", _read_rows)
    assert note.text == "I like tea"
    assert read("user,user_id,item,rating\nKate B.,17,a,5\n")["user"][0] == "17"


def test_parquet_keeps_ids_as_they_are():
    pl.DataFrame({"userId": ["007"], "item": [7.0], "rating": [4]}).write_parquet(content := io.BytesIO())
    assert read(content.getvalue()).select("user", "item", "rating").rows() == [("007", "7", 4.0)]
