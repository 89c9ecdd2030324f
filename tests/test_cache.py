import os
import shutil
import subprocess
import sys

import pytest

from study import cache
from study.judge import judging
from tests.helpers import DOUBLER, needs, posix_only


@pytest.fixture
def judged(monkeypatch, tmp_path):
    """The drafts that were really judged, and not answered from the cache."""
    monkeypatch.setenv("STUDY_CACHE_DIR", str(tmp_path / "cache"))
    drafts, original = [], judging._judge
    monkeypatch.setattr(
        judging, "_judge", lambda suite, draft: drafts.append(draft) or original(suite, draft)
    )
    return drafts


CHANGES = {
    "input": {"problems/double/tests/small.in": "3\n"},
    "answer": {"problems/double/tests/small.out": "5\n"},
    "checker": {"problems/double/checker.py": "def check(run):\n    return None\n"},
    "limits": {"problems/double/problem.toml": 'title = "Double"\ntime_limit = 3\nmemory_limit = 64\n'},
    "flags": {"study.toml": '[languages.python]\nrun = ["{tool}", "-O", "{source}"]\n'},
}


@pytest.mark.parametrize("change", CHANGES)
def test_what_can_change_a_verdict_is_in_the_key(group, judged, change):
    assert group.judge(DOUBLER) == group.judge(DOUBLER)
    assert len(judged) == 1
    group.write(CHANGES[change]).judge(DOUBLER)
    assert len(judged) == 2


def test_source_sanitizing_version_and_drivers_are_in_the_key(group, judged, monkeypatch):
    group.judge(DOUBLER)
    group.judge(DOUBLER + "\n")
    group.judge(DOUBLER, sanitize=True)
    monkeypatch.setattr(cache, "__version__", "next")
    group.judge(DOUBLER)
    before = cache._own_code.__wrapped__()
    monkeypatch.setattr(
        cache.Path,
        "read_bytes",
        lambda path, read=cache.Path.read_bytes: read(path) + b" " * (path.name == "driver.js"),
    )
    assert cache._own_code.__wrapped__() != before
    assert len(judged) == 4


@posix_only
def test_an_upgraded_toolchain_is_in_the_key(group, judged, tmp_path):
    needs("c")
    tool = tmp_path / "tools/bin/my-cc"
    tool.parent.mkdir(parents=True)
    group.write({"study.toml": f'[languages.c]\ntool = "{tool}"\n'})
    for flag in ("-DFACTOR=2", "-DFACTOR=30"):
        tool.write_text(f'#!/bin/sh\nexec {shutil.which("cc")} {flag} "$@"\n')
        tool.chmod(0o755)
        last = group.judge('#include <stdio.h>\nint main(){int n;scanf("%d",&n);printf("%d",FACTOR*n);}', "c")
    assert (len(judged), last.verdict) == (2, "wrong-answer")


def test_a_time_out_is_not_kept(group, judged):
    group.write({"study.toml": "[languages.python]\ntime_factor = 0.2\ntime_extra = 0\n"})
    assert [group.judge("while True: pass").verdict for _ in range(2)] == ["time-limit"] * 2
    assert len(judged) == 2


def test_a_corrupt_entry_is_judged_again(group, judged):
    group.judge(DOUBLER)
    for entry in (cache.Cache().folder / "results").iterdir():
        entry.write_bytes(entry.read_bytes().replace(b"accepted", b"untested"))
    assert group.judge(DOUBLER).verdict == "accepted"
    assert len(judged) == 2


def test_the_oldest_entries_go_first_and_clearing_spares_other_files(judged):
    store = cache.Cache()
    for number in range(5):
        store.put((number,), "kept")
        os.utime(store._entry((number,)), (number, number))
    (store.folder / "mine.txt").write_text("not study's")
    store.trim(2 * 4096)
    assert [store.get((number,)) for number in range(5)] == [None, None, None, "kept", "kept"]
    store.clear()
    assert store.get((4,)) is None
    assert (store.folder / "mine.txt").exists()


def test_two_runs_at_once_agree(group, judged):
    group.write({"submissions/member-a/double/solution.py": DOUBLER})
    runs = [
        subprocess.Popen([sys.executable, "-m", "study", "check"], cwd=group.root, stdout=subprocess.PIPE)
        for _ in range(2)
    ]
    assert [run.communicate()[0].split()[0] for run in runs] == [b"accepted"] * 2
