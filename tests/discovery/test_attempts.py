import pytest

from study.discovery.attempts import is_attempt
from tests.discovery.adopting import PROGRAM, entries


def entry_of(group, path, layout="{member}/**/{problem}"):
    return entries(group.write({"study.toml": f'layout = "{layout}"\nsite = "boj"', path: PROGRAM}))[path]


@pytest.mark.parametrize(
    "name",
    [
        "1234_시도.py", "1234_틀린거.java", "1234WA.cpp", "1234_fail.py", "1234_fail2.py", "fail_1234.py",
        "1234_가르침(미완).cpp", "1234_메모리 초과.java", "1234_실패코드_member-a.java", "실패/1234.py",
    ],
)  # fmt: skip
def test_a_name_marks_an_attempt_at_its_problem(group, name):
    entry = entry_of(group, f"member-a/{name}")
    assert (is_attempt(entry), entry.problem) == (True, "boj-1234")


@pytest.mark.parametrize(
    "name",
    [
        "실패율.py", "wrong.py", "1234_재시도.py", "1234_2차 시도.py", "틀린 그림 찾기.py",
        "1234_시간초과_해결.py",
        "1234_battle.py", "timeout-cancellation.js", "11332. 시간초과/시간초과.py",
    ],
)  # fmt: skip
def test_a_title_or_a_further_try_does_not(group, name):
    assert not is_attempt(entry_of(group, f"member-a/{name}"))


def test_nor_do_a_members_initials(group):
    assert not is_attempt(entry_of(group, "1234_wa.py", "{problem}_{member}"))


def test_an_attempt_fails_no_check(group):
    group.write({"submissions/member-a/double/solution_fail.py": "print(0)"})
    assert [(one["role"], one["verdict"]) for one in group.solutions("check")] == [
        ("attempt", "wrong-answer")
    ]
