import pytest

from tests.helpers import PARITY, needs
from tests.languages.helpers import function_problem


def evidence(group, path, code):
    (found,) = group.write({path: code}).solutions("check", path, status=1)
    said = [note["message"] for note in found["notes"] if note["code"] == "other-problem"]
    return said[0].partition(": ")[2] if said else None


def test_it_passes_another_problem_of_the_group(group):
    group.write({"submissions/member-b/boj-9655/solution.py": PARITY})
    assert evidence(group, "submissions/member-a/double/a.py", PARITY) == "it passes every test of boj-9655"


@pytest.mark.slow
def test_trying_another_problem_leaves_no_mark_on_a_later_answer_to_it(group):
    code = PARITY + "# In no other test, so not yet in the cache.\n"
    group.write({"submissions/member-b/boj-9655/solution.py": code})
    assert evidence(group, "submissions/member-a/double/a.py", code)
    (found,) = group.solutions("compare", "boj-9655")
    assert found["by_library"]
    assert found["growth"]["time"] == "O(1)"


def test_its_comment_links_elsewhere(group):
    code = "# https://www.acmicpc.net/problem/{}\nprint(0)"
    assert (
        evidence(group, "submissions/member-a/boj-9655/a.py", code.format(1000))
        == "its comment links to boj-1000"
    )
    assert evidence(group, "submissions/member-a/boj-9655/a.py", code.format(9655)) is None


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "expected"),
    [
        (
            "class Solution:\n  def twoSum(self, nums, target): pass",
            "it offers twoSum, and this problem calls describe",
        ),
        (
            "class Solution:\n  def maxProfit(self, n): return 0",
            "it offers maxProfit, and this problem calls describe",
        ),
        ("def describe(n): return 0", None),
        ("def walk(row, column): pass\nreturn walk(0, 0)", None),
        ("def descrbe(n): return 0", None),
        ("def describe(n, extra): return 0", None),
    ],
)
def test_its_function_is_another_problems(group, code, expected):
    function_problem(group, ["int"], "int", [([3], 3)])
    assert evidence(group, "submissions/member-a/f/a.py", code) == expected


@pytest.mark.slow
def test_a_function_that_is_not_there_may_be_a_compile_error(group):
    needs("go")
    function_problem(group, ["int"], "int", [([3], 3)])
    said = evidence(group, "submissions/member-a/f/a.go", "func twoSum(a int, b int) int { return a + b }")
    assert said == "it offers twoSum, and this problem calls describe"


def test_on_programmers_only_the_arguments_tell(group):
    said = evidence(group, "submissions/member-a/programmers-12946/a.py", "def solution(a, b): return a")
    assert said == "its function takes 2 argument(s), and this problem gives 1"


@pytest.mark.slow
def test_the_report_does_not_call_it_a_bug(group):
    group.commit({"submissions/member-a/double/a.py": PARITY, "submissions/member-b/boj-9655/a.py": PARITY})
    group.commit({"submissions/member-b/double/a.py": "print(4)"})
    page = group.report("--week", "2026-W52")
    [accusation] = [line for line in page.splitlines() if "bug:" in line]
    assert accusation.startswith("- member-b's")
    assert "seems to solve another problem" in page
