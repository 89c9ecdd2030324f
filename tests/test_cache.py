import os
import subprocess
import sys

import pytest

from study import cache
from tests.helpers import DOUBLER, PROJECT


@pytest.fixture(autouse=True)
def _empty_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("STUDY_CACHE_DIR", str(tmp_path / "cache"))


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("model.py", True),
        ("languages/javascript/driver.js", True),
        ("languages/builtin/LICENSE", True),
        ("languages/__pycache__/table.pyc", False),
        ("builtin/templates/check.md.j2", False),
    ],
)
def test_every_file_of_studys_own_is_in_the_key_wherever_it_is_installed(tmp_path, name, counts):
    package = tmp_path / "builtin/__pycache__/study"
    path = package / name
    path.parent.mkdir(parents=True)
    path.write_text("before")
    before = cache._own_code.__wrapped__(package)
    path.write_text("after!")
    assert (cache._own_code.__wrapped__(package) != before) == counts


def test_other_code_does_not_read_this_codes_entries(monkeypatch):
    cache.Cache().put(("key",), "kept")
    assert cache.Cache().get(("key",)) == "kept"
    other_code = cache._own_code(PROJECT / "study/process")
    monkeypatch.setattr(cache, "_own_code", lambda: other_code)
    assert cache.Cache().get(("key",)) is None


def test_a_shared_entry_works_out_only_what_is_new_and_drops_what_was_asked_longest_ago(monkeypatch):
    monkeypatch.setattr(cache, "_MOST_UNASKED", 2)
    worked_out = []

    def in_capitals(words):
        worked_out.append("".join(words))
        return [word.upper() for word in words]

    for asked in ("ab", "bc", "d", "abcd", "dcba"):
        results = cache.Cache().remember_each(("key",), {letter: letter for letter in asked}, in_capitals)
        assert results == {letter: letter.upper() for letter in asked}
    assert worked_out == ["ab", "c", "d", "a"]


def test_the_oldest_entries_go_first_and_clearing_spares_other_files():
    store = cache.Cache()
    keys = [(number,) for number in range(5)]
    for written_at, key in enumerate(keys):
        store.put(key, "kept")
        os.utime(store._entry(key), (written_at, written_at))
    (store.folder / "mine.txt").write_text("not study's")
    store.trim(2 * cache._BLOCK_BYTES)
    assert [store.get(key) for key in keys] == [None, None, None, "kept", "kept"]
    store.clear()
    assert not any(map(store.get, keys))
    assert (store.folder / "mine.txt").exists()


def test_two_runs_at_once_agree(group):
    group.write({"submissions/member-a/double/solution.py": DOUBLER})
    command = [sys.executable, "-m", "study", "check"]
    runs = [subprocess.Popen(command, cwd=group.root, stdout=subprocess.PIPE) for _ in range(2)]
    for run in runs:
        printed, _ = run.communicate()
        assert printed.startswith(b"accepted")


def test_clearing_spares_the_users_own_folders_of_the_same_names(group):
    own = {"tools/mine.py": "", "results/mine.txt": "", "headers/mine.h": ""}
    group.write(own | {"submissions/member-a/double/solution.py": DOUBLER})
    group.study("check", STUDY_CACHE_DIR=str(group.root))
    kept = set(group.root.rglob("results/*")) - {group.root / "results/mine.txt"}
    group.study("cache", "clear", STUDY_CACHE_DIR=str(group.root))
    assert kept
    assert not any(path.exists() for path in kept)
    assert all((group.root / name).exists() for name in own)


def test_an_installed_wheel_is_known_by_its_record(tmp_path):
    record = tmp_path / f"study_group-{cache.__version__}.dist-info/RECORD"
    record.parent.mkdir()

    def own_code(model, problem):
        record.write_text(f"study/model.py,sha256={model},1\nstudy/builtin/a.toml,sha256={problem},1\n")
        return cache._own_code.__wrapped__(tmp_path / "study")

    assert own_code("a", "a") == own_code("a", "b") != own_code("b", "a")
