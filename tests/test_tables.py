"""Files as people have them, and the options that settle an ambiguous one."""

import datetime
import json
from pathlib import Path

import pytest
import xlsxwriter

from personarl import InputError, Memory, RewardModel
from personarl.core._files import reading
from personarl.reward._inputs import read_rating_rows, read_ratings

RATINGS = [("user", "item", "rating"), ("kate", 17, 4.5), ("omar", "007", 2)]
ROWS = [("kate", "17", 4.5), ("omar", "007", 2)]


def saved(text, name="ratings.csv", encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    return Path(name)


def workbook(first_row=0, **sheets):
    with xlsxwriter.Workbook("book.xlsx", {"default_date_format": "dd/mm/yy"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for at, row in enumerate(rows, first_row):
                sheet.write_row(at, first_row, row)
    return Path("book.xlsx")


@pytest.mark.parametrize(
    "rated, listed", [("17.0", "17"), ("17", "17.0"), ('"17,0"', "17"), ("17.00", "１７"), ("1.7E+01", "17")]
)
def test_ids_saved_as_floats_join(rated, listed):
    items = saved(f"id,text\n{listed},a parka\n18,a vest\n", "items.csv")
    ratings = read_ratings(saved(f"user,item,rating\n301.0,{rated},5\n301,18,1\n"), items)
    assert (ratings.users, ratings.items, ratings.item_texts) == (
        ["301"],
        ["17", "18"],
        ["a parka", "a vest"],
    )


def test_ids_with_decimals_stay_apart():
    ratings = read_ratings(saved("user,item,rating\nkate,2.1,5\nkate,2.10,1\nkate,2.0,1\nkate,2,1\n"))
    assert ratings.items == ["2", "2.0", "2.1", "2.10"]


def test_an_id_that_only_one_file_could_make_whole_is_not_lost():
    items = saved("id,text\n2.0,second edition\n2.1,revised\n3,third\n", "items.csv")
    with pytest.raises(InputError, match="'2.0' is '2' in the ratings"):
        read_ratings(saved("user,item,rating\nkate,2.0,5\nkate,3,1\n"), items)


@pytest.mark.parametrize("value", ["-1", "0", "0.0", "false"])
def test_one_value_that_is_no_click_is_refused(value):
    with pytest.raises(InputError, match="nothing is liked"):
        read_ratings(saved(f"user,item,rating\nkate,a,{value}\nomar,b,{value}\n"))


@pytest.mark.parametrize(
    "encoding, titles",
    [
        ("cp1250", ["Żółta łódź", "Książka kucharska"]),
        ("cp1250", ["Mężczyzna", "Łódka"]),
        ("cp1250", ["męska", "čaj"]),
        ("cp1252", ["Crème brûlée", "Größe"]),
        ("cp1250", ["Příliš pozdě", "Čaj"]),
        ("cp1254", ["Kırmızı gömlek", "Çay bardağı"]),
        ("cp1251", ["Красная куртка", "Чай"]),
        ("koi8-r", ["Красная куртка", "Чай"]),
        ("cp1253", ["κόκκινο παλτό", "τσάι"]),
        ("gbk", ["红色外套", "茶壶"]),
        ("big5", ["紅色外套", "藍色背心"]),
        ("cp932", ["赤いコート", "お茶"]),
        ("cp949", ["빨간 코트", "녹차"]),
    ],
)
def test_another_encoding_is_asked_for_and_then_read(encoding, titles):
    items = saved("id,text\na,{}\nb,{}\n".format(*titles), "items.csv", encoding)
    ratings = saved("user,item,rating\nZoë,a,5\nZoë,b,1\n")
    with pytest.raises(InputError, match="items.csv, line 2: .*--encoding"):
        read_ratings(ratings, items)
    with reading(encoding=encoding):
        found = read_ratings(ratings, items)
    assert (found.users, found.item_texts) == (["Zoë"], titles)


@pytest.mark.parametrize("first_row", [0, 2])
def test_a_spreadsheet_is_the_same_as_the_csv(first_row):
    rows = [("My ratings",), (), *RATINGS[:2], (), RATINGS[2]]
    assert read_rating_rows(workbook(first_row, Notes=[("Read me",)], Empty=[], Data=rows)).rows() == ROWS
    with pytest.raises(InputError, match=f"row {first_row + 7}: rating 'good'"):
        read_rating_rows(workbook(first_row, Data=[*rows, ("ann", 1, "good")]))


def test_a_spreadsheets_dates_are_dates_however_they_are_shown():
    path = workbook(Data=[(*RATINGS[0], "date"), (*RATINGS[1], datetime.datetime(2024, 3, 4, 15, 30))])
    assert read_rating_rows(path)["time"].to_list() == [1709566200000]


def test_two_sheets_that_fit_are_settled_by_name(cli):
    path = workbook(May=RATINGS, June=RATINGS[:2])
    assert "May, June" in (refusal := cli("data", "check", path).err) and "--sheet" in refusal
    assert json.loads(cli("data", "check", path, "--sheet", "June").out)["rows"] == 1


@pytest.mark.parametrize("content", [b"PK\x03\x04 and no more", b"\xd0\xcf\x11\xe0 and no more"])
def test_a_damaged_spreadsheet_is_named(content):
    Path("book.xlsx").write_bytes(content)
    with pytest.raises(InputError, match="book.xlsx: not a spreadsheet, or a damaged"):
        read_rating_rows(Path("book.xlsx"))


@pytest.mark.parametrize("separator", ["\t", ",", ";", "|", " "])
def test_a_file_with_no_header_is_read_as_the_message_says(cli, separator):
    path = saved("196 242 3 881250949\n186 302 4 891717742\n".replace(" ", separator), "u.data")
    refusal = cli("data", "check", path)
    assert refusal.status == 2
    for option in [refusal.err.split()[-2:], ["--columns", "user,item,rating,timestamp"]]:
        found = json.loads(cli("data", "check", path, *option).out)
        assert (found["rows"], found["mean_rating"]) == (2, 3.5)


def test_each_file_with_no_header_has_its_own_names():
    ratings = saved("242::196::3\n302::196::5\n", "ratings.dat")
    items = saved("242|Kolya (1996)|24-Jan-1997|0\n302|Léon, the|01-Jan-1997|1\n", "u.item")
    model = RewardModel.fit(
        ratings, items, progress=False, columns=["item", "user", "rating", "u.item=item,text"]
    )
    assert list(model.fitted.item_texts) == ["Kolya (1996)", "Léon, the"] and model.knows(196)


def test_the_decimal_mark_and_the_order_of_a_date_can_be_named(cli):
    path = saved("user;item;rating\nkate;a;1,250\n")
    assert "--decimal" in cli("data", "check", path).err
    means = [json.loads(cli("data", "check", path, "--decimal", mark).out)["mean_rating"] for mark in ",."]
    assert means == [1.25, 1250]
    notes = saved("user,text,expires\nkate,No wine,03/04/2099\n", "notes.csv")
    assert "--day-first" in cli("memory", "import", notes).err
    assert cli("memory", "import", notes, "--day-first").status == 0
    with Memory("memory.db") as memory:
        assert memory.notes("kate")[0].expires.startswith("2099-04-03")


@pytest.mark.parametrize(
    "titles, texts",
    [
        (["Amelie", "Amélie", "Amélie", "Heat", "Heat", "Heat"], ["Amélie", "Heat"]),
        (["Amelie", "AMELIE", "Amelie", "Heat", "Heat ", "heat!"], ["Amelie", "Heat"]),
        (["Loved it", "Dull", "Fine", "Too long", "Wow", "Meh"], ["a", "b"]),
    ],
    ids=["one differs", "each differs in case", "titles of reviews"],
)
def test_inline_titles(titles, texts):
    rows = "".join(f"u{at},{'ab'[at // 3]},{at % 5 + 1},{title}\n" for at, title in enumerate(titles))
    assert read_ratings(saved("user,item,rating,title\n" + rows)).item_texts == texts
