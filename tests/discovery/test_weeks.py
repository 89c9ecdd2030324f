import datetime

import pytest

from study.discovery.weeks import round_by_path, week_of_path
from study.workspace.layout import Layout
from study.workspace.rounds import Rounds

ROUNDS = Rounds(datetime.date(2026, 3, 2), 7)


def round_of(path, date="2026-03-20", layout="{member}/**/{problem}"):
    named = week_of_path(path, Layout([layout]).place(path))
    return named and round_by_path(ROUNDS, named, datetime.date.fromisoformat(date))


@pytest.mark.parametrize(
    "folder",
    [
        "week2",
        "Week02",
        "week_2",
        "2week",
        "2 Weeks",
        "2주차(정렬)",
        "2회차",
        "W02-[DP]",
        "week02_hash",
        "week2s",
        "알고리즘 2주차",
    ],
)
def test_every_spelling_of_a_folder(folder):
    assert round_of(f"member-a/{folder}/1001.py") == 2


@pytest.mark.parametrize(
    ("path", "number"),
    [
        ("member-a/2주차_낚시왕.cpp", 2),
        ("member-a/Week02/Day9/1001.py", 2),
        ("member-a/week2~5/1001.py", 3),
        ("member-a/week1~2/1001.py", 2),
        ("member-a/11월 2주차/1001.py", None),
        ("member-a/3월/2주차/1001.py", None),
        ("member-a/week0/1001.py", None),
        ("member-a/Round 812/a.py", None),
        ("member-a/weekly_contest_2/a.py", None),
        ("member-a/2차원 배열.py", None),
        ("w2/1001.py", None),
    ],
)
def test_what_a_path_names(path, number):
    assert round_of(path) == number


def test_a_layouts_own_form():
    assert round_of("mock2/member-a/1001.py", layout="mock{week}/{member}/{problem}") == 2


def test_an_earlier_seasons_week_is_not_this_ones():
    assert round_of("member-a/week2/1001.py", "2025-09-10") is None
    assert round_of("member-a/week2/1001.py", "2026-02-25") == 2
