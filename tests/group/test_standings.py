import datetime
import json
import re

import pytest

from study.group.assignments import Assignment
from study.group.register import Register
from study.group.work import Work
from study.workspace.rounds import Period
from study.workspace.settings import Settings
from tests.helpers import DOUBLER, in_rounds, pull, solved, writeup

ROUNDS = """timezone = "Asia/Seoul"
[rounds]
start = 2026-03-02
days = 3
[assigned]
2 = ["double"]
[members]
member-a = {}
member-b = {}
member-c = {}
member-d = { excused = [2] }
member-e = { joined = 2026-04-01 }
member-f = { left = 2026-03-03 }
"""


def test_attendance_in_the_groups_own_rounds(group):
    group.commit(
        {"study.toml": ROUNDS, "submissions/member-a/double/solution.py": DOUBLER}, "2026-03-07T14:59:00Z"
    )
    group.commit({"submissions/member-b/double/solution.py": DOUBLER}, "2026-03-07T15:01:00Z")
    text = group.report("--round", "2")
    assert re.findall(r"\*\*(\w+)\*\* \(1\): (.*)", text) == [
        ("Submitted", "member-a"),
        ("Late", "member-b"),
        ("Missing", "member-c"),
        ("Excused", "member-d"),
    ]
    assert re.search(
        r"Double.*: first committed on 2026-03-08 \(`\w{7}`\), and the period ended on 2026-03-07", text
    )
    assert "**member-c** (Missing): No file was found for this period." in text


@pytest.mark.parametrize(("members", "silent_weeks", "expected"), [(30, 20, 30), (31, 7, 31), (31, 9, 0)])
def test_only_a_large_group_lets_the_long_silent_go(members, silent_weeks, expected):
    period = Period.week("2026-W52")
    last_seen = period.first - datetime.timedelta(weeks=silent_weeks)
    works = [Work(f"member-{number}", last_seen, None, "", None) for number in range(members)]
    assert len(Register(Settings(), works, lambda _: Assignment()).tallies(period)) == expected


RULES = "[rules]\nquota = 2\nfine = 1000"
ROUND_1 = ("--round", "1")


def test_each_missing_problem_is_fined(group):
    work = solved(
        "week1/member-a/1001.py", "week1/member-a/1002.py", "week1/member-a/1003.py", "week1/member-b/1001.py"
    )
    again = solved("week1/member-b/1001_dp.py")
    assert group.commit(in_rounds(RULES, members="abc") | work | again, "2026-03-03").standings(*ROUND_1) == {
        "member-a": ("submitted", 3, 2, 0),
        "member-b": ("partial", 1, 2, 1000),
        "member-c": ("missing", 0, 2, 2000),
    }
    assert "**member-b** (Partly done): Only 1 of 2 were found." in group.read("reports/round-1.md")


@pytest.mark.slow
@pytest.mark.parametrize(("rule", "fine"), [("", 1000), ("late_fine = 300", 300), ("since = 2026-03-09", 0)])
def test_late_work_has_its_own_fine(group, rule, fine):
    group.commit(in_rounds(f"{RULES}\n{rule}", members="a") | solved("week1/member-a/1001.py"), "2026-03-08")
    group.commit(solved("week1/member-a/1002.py"), "2026-03-09")
    assert group.standings(*ROUND_1, fields=("standing", "solved", "late", "fine")) == {
        "member-a": ("late", 2, 1, fine)
    }
    assert group.standings("--round", "2")["member-a"][:2] == ("missing", 0)
    assert "dated in this period, but filed under another round" in group.read("reports/round-2.md")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("member", "holidays", "reason"),
    [
        ("", "[1]", "is a holiday"),
        ("", "[2026-03-05]", "is a holiday"),
        ("excused = [1]", "[]", "excuses this period"),
        ("joined = 2026-03-07", "[]", "only a part of this period"),
    ],
)
def test_nobody_is_fined_for_a_period_that_was_not_asked_of_them(group, member, holidays, reason):
    group.commit(in_rounds(f"member-a = {{ {member} }}", f"{RULES}\nholidays = {holidays}", members=""))
    assert group.standings(*ROUND_1) == {"member-a": ("excused", 0, 0, 0)}
    assert reason in group.read("reports/round-1.md")
    assert group.standings("--round", "2") == {"member-a": ("missing", 0, 2, 2000)}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("quota", "numbers", "expected"),
    [
        ("", [1001, 1002], ("submitted", 2, 2, 0)),
        ("", [1001, 1003, 1009], ("partial", 1, 2, 500)),
        ("", [1003], ("missing", 0, 2, 1000)),
        ("quota = 1", [1002], ("submitted", 1, 1, 0)),
        ("quota = 3", [1001, 1002, 1003], ("submitted", 3, 3, 0)),
        ("quota = 3", [1001, 1003, 1009], ("partial", 2, 3, 500)),
    ],
)
def test_no_other_problem_stands_in_for_a_required_one(group, quota, numbers, expected):
    lists = [
        '[assigned]\n1 = ["1001", "BOJ 1002"]',
        '[optional]\n1 = ["boj-1003"]',
        f"[rules]\nfine = 500\n{quota}",
    ]
    work = solved(*(f"week1/member-a/boj_{number}.py" for number in numbers))
    group.commit(in_rounds(*lists, members="a") | work, "2026-03-03")
    assert group.standings(*ROUND_1) == {"member-a": expected}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"double.md": writeup("double")}, "no program was found"),
        ({"double.py": ""}, "no program was found"),
        ({"double.java": "// 나중에\n/* soon */\n"}, "no program was found"),
        ({"double.py": "print(4)"}, "wrong-answer"),
        ({"double.py": "print(4"}, "compile-error"),
        ({"fail/double.py": DOUBLER}, "marks it as an attempt"),
    ],
)
def test_what_is_not_solved(group, files, reason):
    settings = in_rounds('[assigned]\n1 = ["double"]', layout="week{week}/{member}/**/{problem}", members="a")
    group.commit(settings | {f"week1/member-a/{name}": text for name, text in files.items()}, "2026-03-03")
    assert group.standings(*ROUND_1) == {"member-a": ("partial", 0, 1, 0)}
    assert re.search(
        rf"\*\*member-a\*\* \(Partly done\): \[Double\].*{reason}", group.read("reports/round-1.md")
    )


def test_one_passing_solution_is_enough_and_gives_the_date(group):
    settings = in_rounds(layout="week{week}/{member}/{problem}/*", members="a")
    group.commit(settings | {"week1/member-a/double/first.py": "print(4)"}, "2026-03-03")
    group.commit({"week1/member-a/double/second.py": DOUBLER}, "2026-03-10")
    assert group.standings(*ROUND_1) == {"member-a": ("late", 1, 1, 0)}


def test_a_language_that_is_not_here_is_not_held_against_its_member(group):
    group.commit(in_rounds(members="a") | {"week1/member-a/double.swift": "print(4)"}, "2026-03-03")
    assert group.standings(*ROUND_1) == {"member-a": ("submitted", 1, 1, 0)}
    assert "handed in, not tested" in group.read("reports/round-1.md")


def test_a_required_problem_that_was_solved_long_ago_counts(group):
    group.commit(in_rounds('[assigned]\n3 = ["double"]') | solved("week1/member-a/double.py"), "2026-03-03")
    group.commit({"week1/member-b/double.py": "print(4)"}, "2026-03-03")
    assert group.standings("--round", "3", fields=["standing"]) == {
        "member-a": ("submitted",),
        "member-b": ("missing",),
    }


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "names"), [(RULES, ["member-a"]), ("", ["member-a", "scratch"])])
def test_with_rules_a_stray_folder_is_no_absentee(group, rules, names):
    group.commit(
        in_rounds(rules, layout="{member}/{problem}", members="a") | solved("scratch/BOJ_1000.py"),
        "2026-03-03",
    )
    assert list(group.standings("--round", "2")) == names
    assert ("Not there: scratch" in group.study("report", *ROUND_1).stderr) == bool(rules)


def test_a_file_that_may_be_the_assigned_problem_is_not_fined(group):
    settings = in_rounds('[assigned]\n1 = ["boj-1001", "boj-1002"]', "[rules]\nfine = 500")
    work = solved("week1/member-a/boj_1001.py", "week1/member-a/mystery.py", "week1/member-b/riddle.py")
    assert group.commit(settings | work, "2026-03-03").standings(*ROUND_1) == {
        "member-a": ("unclear", 1, 2, 0),
        "member-b": ("partial", 0, 2, 500),
    }
    assert "may be one of the assigned problems" in group.read("reports/round-1.md")


@pytest.mark.parametrize(
    ("date", "expected"), [("2026-03-10", ("unclear", 0, 2, 0)), ("2026-03-14", ("missing", 0, 2, 2000))]
)
def test_a_merge_just_after_the_deadline_may_hold_the_periods_work(group, date, expected):
    group.commit(in_rounds(RULES, layout="{member}/{problem}", members="a"), "2026-03-01")
    group.commit(solved("member-a/1001.py", "member-a/1002.py"), date, message="Two problems (#4)")
    assert group.standings(*ROUND_1) == {"member-a": expected}


def test_files_in_an_open_pull_request_count_without_being_run(group):
    paths = ["week1/member-a/boj_1001.py", "week1/member-a/boj_1002.py", "week1/member-b/boj_1001.py"]
    pulls = [pull(paths=paths, state="OPEN", createdAt="2026-03-08T03:00:00Z")]
    group.commit(in_rounds(RULES) | {"prs.json": json.dumps(pulls)})
    assert group.standings(*ROUND_1, "--prs", "prs.json") == {
        "member-a": ("submitted", 2, 2, 0),
        "member-b": ("missing", 0, 2, 2000),
    }


def test_a_member_who_came_back_is_pointed_out(group):
    group.commit(
        in_rounds("member-a = { left = 2026-01-01 }", members="") | solved("week1/member-a/1001.py"),
        "2026-03-03",
    )
    assert "there is work from after `left`, by member-a" in group.study("report", *ROUND_1).stderr


@pytest.mark.parametrize("signature", ["member-a_member-b", "member-bmember-a"])
def test_a_file_that_two_members_signed_counts_for_both(group, signature):
    settings = in_rounds(RULES, layout="week{week}/{problem}_{member}", members="abc")
    group.commit(settings | solved(f"week1/boj1001_{signature}.py"), "2026-03-03")
    assert list(group.standings(*ROUND_1, fields=["solved"]).values()) == [(1,), (1,), (0,)]


def test_a_solution_with_no_extension_is_not_fined(group):
    group.commit(
        in_rounds(RULES) | solved("week1/member-a/1001", "week1/member-a/1002.py", "week1/member-b/1001.py3"),
        "2026-03-03",
    )
    assert group.standings(*ROUND_1) == {
        "member-a": ("unclear", 1, 2, 0),
        "member-b": ("partial", 0, 2, 1000),
    }
    assert "needs its language's extension" in group.read("reports/round-1.md")
