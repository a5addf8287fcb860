import functools
import gzip
import hashlib
import json
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
import yaml
from conftest import ROOT

from personarl.evals import _registry
from personarl.evals._registry import PUBLIC_SOURCES
from personarl.evals._suite import Source, fetch_source
from personarl.evals.suites._reward_data import read_coat

FILES = {"a.txt": b"first", "deep/b.txt": b"second"}


@pytest.fixture
def served(tmp_path, monkeypatch):
    """A folder behind a local HTTP server, which stands in for every public source."""
    folder = tmp_path / "served"
    (folder / "deep").mkdir(parents=True)
    for name, content in FILES.items():
        (folder / name).write_bytes(content)
    server = ThreadingHTTPServer(
        ("127.0.0.1", 0), functools.partial(SimpleHTTPRequestHandler, directory=folder)
    )
    threading.Thread(target=server.serve_forever, daemon=True).start()
    listing = {name: hashlib.sha256(content).hexdigest() for name, content in FILES.items()}
    source = Source("toy", "CC0 1.0", "nobody", f"http://127.0.0.1:{server.server_port}/", listing)
    monkeypatch.setattr("personarl.evals._registry.PUBLIC_SOURCES", [source])
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    yield folder
    server.shutdown()
    server.server_close()


def test_download_shows_the_licence_and_happens_once(served, cli, tmp_path):
    done = cli("data", "fetch")
    assert done.status == 0 and "CC0 1.0" in done.out
    assert {name: (tmp_path / "data/toy" / name).read_bytes() for name in FILES} == FILES
    (served / "a.txt").unlink()
    assert "(0 new)" in cli("data", "fetch").out


@pytest.mark.parametrize(
    ("spoil", "cause"), [(lambda p: p.write_text("x"), "wrong checksum"), (lambda p: p.unlink(), "404")]
)
def test_a_bad_download_leaves_nothing(served, cli, tmp_path, spoil, cause):
    spoil(served / "deep/b.txt")
    done = cli("data", "fetch")
    assert done.status == 2 and cause in done.err and "deep/b.txt" in done.err
    assert not (tmp_path / "data").exists()


def test_a_file_that_is_published_gzipped_is_checked_and_kept_unzipped(served, tmp_path):
    (served / "a.txt.gz").write_bytes(gzip.compress(FILES["a.txt"]))
    (source,) = _registry.PUBLIC_SOURCES
    fetch_source(source := source._replace(files={"a.txt.gz": source.files["a.txt"]}), tmp_path)
    assert (tmp_path / "toy/a.txt").read_bytes() == FILES["a.txt"]
    fetch_source(source, tmp_path / "copy", mirror=tmp_path)
    assert (tmp_path / "copy/toy/a.txt").read_bytes() == FILES["a.txt"]


def test_a_download_stops_at_the_limit(served, cli, tmp_path, monkeypatch):
    monkeypatch.setattr("personarl.evals._suite._MOST_BYTES_A_FILE", 5)
    done = cli("data", "fetch")
    assert done.status == 2 and "deep/b.txt" in done.err and "limit of 5 bytes" in done.err
    assert not (tmp_path / "data").exists()


def test_a_changed_local_file_is_reported_and_kept(served, cli, tmp_path):
    cli("data", "fetch")
    (tmp_path / "data/toy/a.txt").write_text("my edit")
    done = cli("data", "fetch")
    assert done.status == 2 and "a.txt: wrong checksum" in done.err
    assert (tmp_path / "data/toy/a.txt").read_text() == "my edit"


def test_the_mirror_gives_what_data_dvc_pins(mirror, cli, tmp_path):
    assert cli("data", "fetch", "--mirror", mirror).status == 0
    names = sorted(
        f"{source.name}/{name}".removesuffix(".gz") for source in PUBLIC_SOURCES for name in source.files
    )
    listing = [
        {"md5": hashlib.md5((tmp_path / "data" / name).read_bytes()).hexdigest(), "relpath": name}
        for name in names
    ]
    pinned = yaml.safe_load((ROOT / "data.dvc").read_text())["outs"][0]
    assert pinned["md5"] == hashlib.md5(json.dumps(listing).encode()).hexdigest() + ".dir"


def test_real_coat_is_read_without_the_shared_pairs(mirror):
    data = read_coat(mirror / "coat")
    assert (len(data.train.users), len(data.train.items), len(data.train), len(data.test)) == (
        290,
        300,
        6960,
        4274,
    )
    assert len(set(data.test.user[data.test.liked])) == 225
