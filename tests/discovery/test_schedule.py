import datetime

import pytest

from study.workspace.root import Workspace
from tests.discovery.adopting import adopt
from tests.helpers import solved


def proposed(group, dates_by_week, message="Work"):
    for week, dates in dates_by_week.items():
        for member, date in zip(("member-a", "member-b"), dates, strict=True):
            group.commit(solved(f"week{week}/{member}/boj_{1000 + week}.py"), f"2026-{date}", member, message)
    adopt(group)
    rounds = Workspace(group.root).settings.rounds
    return rounds and {week: f"{rounds.first_day(week):%m-%d}" for week in dates_by_week}


def test_weeks_begin_on_the_day_that_leaves_nobody_late(empty):
    dates = {1: ("03-04", "03-10"), 2: ("03-11", "03-17"), 3: ("03-19", "03-24")}
    assert proposed(empty, dates) == {1: "03-04", 2: "03-11", 3: "03-18"}


def test_a_break_delays_the_rounds_after_it_and_one_slow_member_does_not(empty):
    dates = {
        2: ("03-10", "03-12"),
        3: ("03-17", "03-27"),
        4: ("03-24", "03-26"),
        5: ("04-14", "04-16"),
        6: ("04-21", "04-23"),
    }
    assert proposed(empty, dates) == {2: "03-09", 3: "03-16", 4: "03-23", 5: "04-13", 6: "04-20"}


def test_a_round_ends_when_it_is_merged(empty):
    dates = {1: ("03-11", "03-11"), 2: ("03-18", "03-18")}
    assert proposed(empty, dates, "Work (#3)") == {1: "03-05", 2: "03-12"}


def test_rounds_of_a_few_days(empty):
    dates = {1: ("03-02", "03-04"), 2: ("03-05", "03-07"), 3: ("03-08", "03-10")}
    assert proposed(empty, dates) == {1: "03-02", 2: "03-05", 3: "03-08"}


@pytest.mark.parametrize(("week", "expected"), [(1, {1: "03-02"}), (12, None)])
def test_one_folder_is_enough_only_if_it_is_the_first(empty, week, expected):
    assert proposed(empty, {week: ("03-03", "03-04")}) == expected


def test_a_list_dates_the_rounds_before_anyone_has_begun(empty):
    rows = "| 1 | 2026.03.04 | BOJ 1001 |\n| 2 | 2026.03.18 | BOJ 1002 |\n"
    assert "round 2 is 2026-03-18 to 2026-03-31" in empty.write({"README.md": rows}).study("init").stdout
    assert Workspace(empty.root).settings.rounds.start == datetime.date(2026, 3, 4)


def test_a_report_says_when_week_folders_go_unused(group):
    group.commit(
        {"study.toml": 'layout = "week{week}/{member}/{problem}"'} | solved("week1/member-a/1001.py"),
        "2026-03-03",
    )
    assert "start = 2026-03-02 and days = 7" in group.study("report").stderr
