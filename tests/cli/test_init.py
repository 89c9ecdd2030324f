import os
import subprocess
import sys

import pytest

from tests.discovery.adopting import commit_each
from tests.helpers import PARITY, posix_only

NEW_FILES = {
    "{}/DP/BOJ_{}.py": "member-a/etc/boj-1000.py",
    "{}/baekjoon/{}.py": "member-a/baekjoon/boj-1000.py",
    "{0}_python/boj_{1}.py": "member-a_python/boj-1000.py",
    "week12/{}/boj_{}.py": "week12/member-a/boj-1000.py",
    "week_12/boj_{1}_{0}.py": "week_12/boj-1000_member-a.py",
    "boj-{1}/{0}.py": "boj-1000/member-a.py",
}


@pytest.mark.slow
@pytest.mark.parametrize("form", NEW_FILES)
def test_the_layout_is_shown_and_used_for_new_files(empty, form):
    for member, problem in (("member-a", 9655), ("member-a", 9656), ("member-b", 9655), ("member-b", 9657)):
        empty.commit({form.format(member, problem): f"{PARITY}# {member} {problem}"}, author=member)
    done = empty.study("init")
    lines = [line.split() for line in done.stdout.splitlines()]
    assert ["member-b", "2", "-", "-"] in lines
    assert [form.format("member-b", 9657), "member-b", "boj-9657"] in [line[:3] for line in lines]
    assert (done.stderr, empty.git("status", "--porcelain")) == ("", "?? study.toml\n")
    empty.study("new", "boj-1000")
    assert (empty.root / NEW_FILES[form]).exists()


def test_a_new_file_joins_the_folder_that_its_problem_has(empty):
    commit_each(empty, {name: [f"BOJ/[1260] 탐색/{name}.py"] for name in ("member-b", "member-c")}).study(
        "init"
    )
    empty.study("new", "boj-1260")
    assert (empty.root / "BOJ/[1260] 탐색/member-a.py").exists()


@pytest.fixture
def unclear(empty):
    return commit_each(empty, {"organiser": ["vexil/1000.py", "qorbu/1000.py"]})


def test_a_doubt_is_said_with_the_next_best_reading(unclear):
    complaints = unclear.study("init").stderr
    assert "not sure who the members are" in complaints
    assert "Reading 2: */{problem}, with the members organiser" in complaints
    (unclear.root / "study.toml").unlink()
    assert unclear.study("init", "--reading", "2").stderr == ""
    assert set(unclear.listed("member")) == {("organiser",)}


def test_a_reading_that_is_not_there_writes_nothing(unclear):
    assert "there is no reading 9" in unclear.study("init", "--reading", "9", status=2).stderr
    assert not (unclear.root / "study.toml").exists()


@posix_only
@pytest.mark.parametrize(("typed", "members"), [("what\n2\n", {"organiser"}), ("\n", {"vexil", "qorbu"})])
def test_on_a_terminal_it_asks(unclear, typed, members):
    keyboard, terminal = os.openpty()
    os.write(keyboard, typed.encode())
    command = [sys.executable, "-m", "study", "init"]
    subprocess.run(command, cwd=unclear.root, stdin=terminal, stderr=terminal, check=True, timeout=60)
    shown = os.read(keyboard, 10_000).decode()
    os.close(terminal)
    os.close(keyboard)
    assert "Which is right?" in shown
    assert {member for (member,) in unclear.listed("member")} == members
