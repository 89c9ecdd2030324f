import os
import subprocess
import sys

import pytest

from study.workspace.root import Workspace
from tests.helpers import DOUBLER, posix_only


@pytest.fixture
def this_week(group):
    settings = Workspace(group.root).settings
    today = settings.today()
    row = f"| {today} | [A-B](https://boj.kr/1001) | [Turret](https://boj.kr/1002) | https://boj.kr/1003 |"
    page = f"| 날짜 | 1 | 2 | 선택 |\n|-|-|-|-|\n{row}\n"
    return group.write({"README.md": page, "submissions/member-a/boj-1001/solution.py": DOUBLER})


def test_new_lists_what_this_member_still_owes(this_week):
    first, *owed = this_week.study("new").stdout.splitlines()
    assert first.startswith("member-a has solved 1 of the 2")
    assert [line.split()[3] for line in owed] == ["boj-1002", "boj-1003"]
    assert owed[1].endswith("(optional)")
    assert "boj-1001" in this_week.study("new", "--member", "member-b").stdout
    assert not (this_week.root / "submissions/member-a/boj-1002").exists()


@posix_only
def test_on_a_terminal_it_starts_the_chosen_one(this_week):
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"2\n")
    command = [sys.executable, "-m", "study", "new"]
    subprocess.run(command, cwd=this_week.root, stdin=terminal, stderr=terminal, check=True, timeout=60)
    os.close(keyboard)
    os.close(terminal)
    assert (this_week.root / "submissions/member-a/boj-1003/solution.py").exists()


def test_with_nothing_assigned_it_needs_a_problem(group):
    assert "none is assigned" in group.study("new", status=2).stderr
