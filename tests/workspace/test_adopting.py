import pytest

from tests.helpers import PARITY

LAYOUTS = {
    "member-topic": ("{}/DP/BOJ_{}.py", "member-a/etc/boj-1000.py"),
    "week-member": ("week12/{}/boj_{}.py", "week12/member-a/boj-1000.py"),
    "week-suffix": ("week_12/boj_{1}_{0}.py", "week_12/boj-1000_member-a.py"),
    "problem-member": ("boj-{1}/{0}.py", "boj-1000/member-a.py"),
}
LEDGER = "| 차시 | 날짜 | 문제유형 | 링크 | 풀이 |\n|-|-|-|-|-|\n"


def row(number, date, title, problem):
    return f"| {number}차시 | {date} | DP | [{title}](https://www.acmicpc.net/problem/{problem}) | x |\n"


def listed(group, *fields):
    return [tuple(solution[field] for field in fields) for solution in group.solutions("list")]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_is_detected_and_used_for_new_files(empty, layout):
    pattern, new_file = LAYOUTS[layout]
    for member, problem in (("member-a", 9655), ("member-a", 9656), ("member-b", 9655), ("member-b", 9657)):
        empty.commit({pattern.format(member, problem): f"{PARITY}# {member} {problem}"}, author=member)
    empty.study("init")
    assert empty.git("status", "--porcelain") == "?? study.toml\n"
    assert sorted(listed(empty, "member", "problem")) == [
        ("member-a", "boj-9655"),
        ("member-a", "boj-9656"),
        ("member-b", "boj-9655"),
        ("member-b", "boj-9657"),
    ]
    empty.study("new", "boj-1000")
    assert (empty.root / new_file).exists()


@pytest.mark.parametrize(
    ("folder", "file", "problem"),
    [
        ("백준/Silver/9655.\u2005돌\u2005게임", "돌\u2005게임.py", "boj-9655"),
        ("0001-two-sum", "0001-two-sum.py", "leetcode-two-sum"),
    ],
)
def test_browser_extensions_layouts(empty, folder, file, problem):
    empty.commit(
        {
            f"{folder}/{file}": PARITY,
            f"{folder}/README.md": "### 성능 요약\n\n메모리: 31120 KB, 시간: 36 ms\n",
        }
    ).study("init")
    assert listed(empty, "member", "problem") == [("member-a", problem)]
    assert '"minutes"' not in empty.study("list", "--format", "json").stdout


def test_ties_from_a_ledger_say_where_they_came_from(empty):
    ledger = (
        LEDGER
        + row(1, "2024.1.4", "돌 게임", 9655)
        + row(2, "2024.1.7", "2048 (Easy)", 12100)
        + row(3, "2024.1.9", "합", 8393)
    )
    names = ["240104", "2048 (Easy)", "3-member-a", "mystery"]
    empty.commit({f"member-a/DP/{name}.py": f"# {name}" for name in names})
    empty.commit(
        {"member-a/term-1/README.md": ledger, "member-b/DP/BOJ_1000.py": "", "member-b/README.md": ""}
    )
    assert "mystery.py" in empty.study("init").stdout
    assert listed(empty, "problem", "problem_source", "problem_guessed", "date")[:4] == [
        ("boj-12100", "ledger", False, "2024-01-07"),
        ("boj-9655", "ledger", False, "2024-01-04"),
        ("boj-8393", "ledger", True, "2024-01-09"),
        (None, None, None, "2026-12-22"),
    ]
    empty.write({"study.toml": empty.read("study.toml") + '[ties]\n"member-a/DP/mystery.py" = "boj-1"\n'})
    assert listed(empty, "problem", "problem_source")[3] == ("boj-1", "settings")


def test_a_row_that_kept_the_link_above_it_ties_nothing(empty):
    ledger = LEDGER + row(1, "2024.1.4", "돌 게임", 9655) + row(2, "2024.1.7", "다른 문제", 9655)
    empty.write(
        {
            "study.toml": 'layout = "{member}/{problem}"',
            "member-a/README.md": ledger,
            "member-a/다른 문제.py": "",
        }
    )
    assert listed(empty, "problem") == [(None,)]


def test_moving_or_reformatting_is_not_new_work(group):
    group.commit({"submissions/member-a/돌/solution.py": PARITY * 3}, "2026-03-01T16:00:00Z")
    group.git("mv", "submissions/member-a/돌", "submissions/member-a/boj-9655")
    group.commit({"submissions/member-a/boj-9655/solution.py": PARITY * 3 + "\n"}, "2026-06-01")
    assert listed(group, "date", "date_source") == [("2026-03-02", "commit")]


def test_identities_merge_by_mailmap_and_alias(empty):
    empty.write(
        {
            "study.toml": 'layout = "{problem}/*"\n[members.member-a]\naliases = ["laptop"]\n',
            ".mailmap": "member-a <desk@example.com>\n",
        }
    )
    empty.commit({"boj-1/a.py": "1"}, author="laptop").commit({"boj-2/a.py": "2"}, author="desk")
    assert listed(empty, "member") == [("member-a",)] * 2


def test_a_shallow_clone_gets_the_fix_and_no_dates(group, tmp_path):
    group.commit({"submissions/member-a/boj-1/a.py": "1"}).commit({"other": ""})
    group.git("clone", "-q", "--depth=1", group.root.as_uri(), str(tmp_path / "shallow"))
    clone = type(group)(tmp_path / "shallow")
    assert "git fetch --unshallow" in clone.study("report", status=2).stderr
    assert listed(clone, "date") == [(None,)]


def test_dubious_ownership_gets_the_fix(group):
    group.commit({"submissions/member-a/boj-1/a.py": "1"})
    assert "safe.directory" in group.study("report", status=2, GIT_TEST_ASSUME_DIFFERENT_OWNER="1").stderr


def test_a_starter_that_was_thrown_away_dates_nothing(group):
    group.commit({}).study("new", "boj-1")
    group.commit({}, "2026-03-02").git("rm", "-rq", "submissions")
    group.study("new", "boj-2")
    group.commit({}, "2026-06-01")
    assert listed(group, "problem", "date") == [("boj-2", "2026-06-01")]


@pytest.mark.parametrize(("author", "date"), [("member-a", "2026-03-02"), ("member-b", "2026-06-01")])
def test_content_that_comes_back_is_a_move_only_for_whoever_removed_it(group, author, date):
    group.commit({"submissions/member-a/boj-1/a.py": PARITY}, "2026-03-02").git("rm", "-rq", "submissions")
    group.commit({}, "2026-04-01").commit({f"submissions/{author}/boj-2/b.py": PARITY}, "2026-06-01", author)
    assert listed(group, "date") == [(date,)]
