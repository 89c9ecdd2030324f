"""A newcomer's week on a Korean machine, mistakes included."""

import json
import re
from inspect import cleandoc

import pytest

from tests.helpers import PARITY, TABLE, pull

# Commands, code, addresses and names are the same in any language.
NOT_PROSE = re.compile(
    r"`[^`]*`|<!--.*?-->|\(Stone Game\)|\(Tower of Hanoi\)|^ +코드 \|.*|\b(study|gh) [^가-힣\n]*", re.M
)
THREE_ENGLISH_WORDS = re.compile(r"\b[A-Za-z][a-z]+ [a-z]+ [a-z]{2,}\b")
WRONG_MOVES = cleandoc(
    """
    disks = int(input())
    print(2**disks - 1)
    for _ in range(2**disks - 1):
        print(1, 3)
    """
)


def assert_korean(text):
    prose = NOT_PROSE.sub("", re.sub(r"(?s)```.*?```", "", text))
    assert re.search("[가-힣]", prose), text
    assert not THREE_ENGLISH_WORDS.search(prose), text


@pytest.mark.slow
def test_nothing_is_said_in_english(empty):
    def run(call, **options):
        done = empty.study(*call.split(), LANGUAGE="ko_KR", **options)
        assert_korean(done.stdout + done.stderr)
        return done.stdout + done.stderr

    for mistake in ("check", "chek", "new", "init --locale kr", "report --round x", "check nowhere.py"):
        run(mistake, status=2)
    run("--help")
    run("init --github")
    assert_korean(empty.read("study.toml"))
    run("list")
    run("check --changed", status=2)
    empty.commit({}).git("switch", "-qc", "work")
    run("pr", status=2)
    run("new stone-gmae", status=2)
    run("new stone-game --language pyhton", status=2)

    run("new stone-game")
    folder = "submissions/member-a/boj-9655"
    assert_korean(empty.read(f"{folder}/solution.py"))
    assert run("check --changed", status=1).startswith("시작 전")
    for code in (
        "print('sk')",
        "print(1 / 0)",
        "exit(3)",
        f"import sys; sys.stdin = open('a.txt')\n{PARITY}",
    ):
        empty.write({f"{folder}/solution.py": code})
        # What Python itself says of an error is quoted as it is.
        said = empty.study("check", status=1).stdout
        assert_korean(re.sub(r"\w+Error: .*", "", said))

    empty.write({f"{folder}/solution.py": f"# 시간 복잡도: O(1)\n{TABLE}"})
    empty.write(
        {"submissions/member-b/boj-9655/a.py": PARITY, "submissions/member-b/boj-11729/a.py": WRONG_MOVES}
    )
    run("check", status=1)
    run("check --format github", status=1)
    run("check --format markdown", status=1)
    run("stress submissions/member-b/boj-9655 --seconds 0")
    run("problem add boj-1000", stdin="1 2\n.\n3\n.\n")
    run("problem add f --function f(map)->int", status=2)
    empty.write({"misnamed.py": "def other(n): return n"})
    run("check misnamed.py --problem programmers-12946", status=1)
    run("stress submissions/member-b/boj-9655 --problem boj-1000", status=2)
    run("compare stone-game")
    run("pr")
    run("report --week 52", status=2)
    run("report --prs -", stdin="{", status=2)
    run("report --prs -", stdin=json.dumps([pull()]))
    for page in (empty.root / "reports").rglob("*.md"):
        assert_korean(page.read_text(encoding="utf-8"))


def test_a_workspace_outranks_the_system(group):
    assert "Nothing to check" in group.study("check", LANGUAGE="ko").stdout
    assert "검사할 것이 없습니다" in group.write({"study.toml": 'locale = "ko"'}).study("check").stdout


def test_a_path_brings_its_workspaces_language(empty):
    empty.write({"ours/study.toml": 'locale = "ko"\ndays = 7', "ours/a.py": PARITY})
    assert_korean(empty.study("check", "ours/a.py", status=2).stderr)


def test_json_is_the_same_in_every_locale(group):
    group.write({"submissions/member-a/double/a.py": "print(4)"})
    english = group.solutions("check", status=1)
    assert (
        group.write({"study.toml": 'locale = "ko"\ntimezone = "Asia/Seoul"'}).solutions("check", status=1)
        == english
    )
