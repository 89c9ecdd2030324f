import re

import pytest

from tests.helpers import DOUBLER


def test_from_nothing_to_a_caught_bug_in_three_commands(empty):
    empty.study("init")
    empty.study("problem", "add", "https://www.acmicpc.net/problem/1000", stdin="1 2\n.\n3\n.\n")
    empty.write({"wrong.py": "print(max(map(int, input().split())))"})
    (found,) = empty.solutions("check", "wrong.py", "--problem", "boj-1000", status=1)
    assert found["failure"]["expected"] == "3\n"


def test_a_sample_with_no_answer_is_kept_with_a_warning(group):
    added = group.study("problem", "add", "boj-1000", stdin="1 2\n.\n.\n")
    assert "sample-1.in: has no answer" in added.stderr
    group.write({"sum.py": "print(sum(map(int, input().split())))"})
    added = group.study("problem", "add", "boj-1000", "--reference", "sum.py", stdin="3 4\n.\n.\n")
    assert "Added 1" in added.stdout and "no answer" not in added.stderr


def test_adding_again_adds_tests(group):
    group.write({"5.in": "5\n", "5.out": "10\n", "submissions/member-a/double/solution.py": DOUBLER})
    before = group.read("problems/double/problem.toml")
    assert [group.study("problem", "add", "double", "--input", "5.in").stdout[:7] for _ in range(2)] == [
        "Added 1",
        "Added 0",
    ]
    assert group.read("problems/double/problem.toml") == before
    assert re.search(r"double +3 +Double +member-a", group.study("problem", "list").stdout)


def test_a_functions_sample_is_read_as_the_site_shows_it_or_refused(group):
    add = ("problem", "add", "two", "--function", "twoSum(int[], int) -> int[]")
    group.study(*add, stdin="Input: nums = [2,7], target = 9\n.\nOutput: [0,1]\n.\n")
    assert [group.read(f"problems/two/tests/sample-1.{end}") for end in ("in", "out")] == [
        "[2,7]\n9\n",
        "[0,1]\n",
    ]
    assert "is not 2 JSON value(s)" in group.study(*add, stdin="hello\n.\n[1]\n.\n", status=2).stderr
    assert len(list(group.root.glob("problems/two/tests/*"))) == 2


def test_a_sample_that_contradicts_a_test_is_refused(group):
    assert (
        "small has this input"
        in group.study("problem", "add", "double", stdin="2\n.\n5\n.\n", status=2).stderr
    )


TABLE = 'words\tn\treturn\n["b", "a"]\t1\t["b", "a"]\n["c"]\t3000000000\t["c"]\n.\n.\n'


def test_programmers_table_alone_makes_a_function(group):
    said = group.study("problem", "add", "programmers-1", "--any-order", "1", stdin=TABLE).stdout
    assert "Added 2 test(s)" in said
    assert "solution(string[] words, long n) -> string[]" in said
    assert (
        group.judge("def solution(words, n): return sorted(words)", problem="programmers-1").verdict
        == "accepted"
    )


def test_the_signature_comes_from_the_solvers_or_from_a_file(group):
    path = "submissions/member-a/leetcode-half/Solution.java"
    group.write({path: "class Solution { public double half(long n) { return n / 2.0; } }"})
    for arguments in (["leetcode-half"], ["other", "--function", path]):
        said = group.study("problem", "add", *arguments, stdin="Input: n = 3\nOutput: 1.50000").stdout
        assert "half(long n) -> float" in said


def test_the_usual_judge_may_be_left_off_a_slug(empty):
    settings = 'layout = "{problem}/{member}"\nsite = "leetcode"'
    code = "class Solution:\n    def half(self, n): return n // 2"
    empty.write({"study.toml": settings, "half-of/member-a.py": code})
    said = empty.study("problem", "add", "half-of", stdin="Input: n = 4\nOutput: 2").stdout
    assert "half(int n) -> int" in said
    assert 'url = "https://leetcode.com/problems/half-of/"' in empty.read("problems/half-of/problem.toml")
    assert [one["verdict"] for one in empty.solutions("check", "half-of")] == ["accepted"]


def test_the_usual_judge_may_be_left_off_a_number(empty):
    code = "print(sum(map(int, input().split())))"
    empty.write({"study.toml": 'site = "boj"', "submissions/member-a/boj-1000/solution.py": code})
    empty.study("problem", "add", "1000", stdin="1 2\n.\n3")
    assert [one["verdict"] for one in empty.solutions("check")] == ["accepted"]
    assert "to problems/boj-9655" in empty.study("problem", "add", "9655", stdin="777\n.\nSK").stdout


@pytest.mark.parametrize("pasted", ["Input: n = 1\nOutput: 1", TABLE])
def test_a_functions_examples_are_not_stored_as_a_programs_input(group, pasted):
    assert "--function" in group.study("problem", "add", "f", stdin=pasted, status=2).stderr
    assert not (group.root / "problems/f").exists()


def test_leetcodes_examples_alone_lack_the_name(group):
    assert (
        "--function"
        in group.study("problem", "add", "leetcode-x", stdin="Input: 1\nOutput: 1", status=2).stderr
    )
    assert not (group.root / "problems/leetcode-x").exists()


@pytest.mark.parametrize(
    ("options", "returned", "verdict"),
    [
        ([], 0.333333333, "accepted"),
        ([], 0.3334, "wrong-answer"),
        (["--tolerance", "0"], 0.333333333, "wrong-answer"),
    ],
)
def test_a_real_result_has_a_tolerance(group, options, returned, verdict):
    group.study("problem", "add", "f", "--function", "double f(int n)", *options, stdin="3\n.\n0.33333")
    assert group.judge(f"def f(n): return {returned}", problem="f").verdict == verdict


@pytest.mark.parametrize(
    ("options", "output"), [([], "1, nums = [7,_]"), (["--changes", "nums"], "1, [7,7]")]
)
def test_a_changed_argument_is_judged_too(group, options, output):
    pasted = f"Input: nums = [0,7]\nOutput: {output}"
    group.study("problem", "add", "f", "--function", "def f(nums: List[int]) -> int:", *options, stdin=pasted)
    assert group.judge("def f(nums): nums[0] = 7; return 1", problem="f").verdict == "accepted"
    assert group.judge("def f(nums): return 1", problem="f").verdict == "wrong-answer"


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--any-order", "yes"], "--any-order cannot be 'yes'"),
        (["--changes", "nums"], "only for a function"),
        (["--function", "missing.py"], "missing.py"),
        (["--function", "f(TreeNode, TreeNodeRef) -> int"], "exactly one node"),
    ],
)
def test_a_wrong_option_or_sample_leaves_nothing_behind(group, options, complaint):
    assert complaint in group.study("problem", "add", "f", *options, stdin="[1] 2\n.\n1", status=2).stderr
    assert not (group.root / "problems/f").exists()


@pytest.mark.parametrize(
    ("sample", "cause"), [('["1"]\n.\n1', '["1"] is no int[]'), ("[1]\n.\n[1]", "[1] is no int")]
)
def test_a_sample_of_another_type_would_accuse_everyone(group, sample, cause):
    said = group.study("problem", "add", "f", "--function", "f(int[]) -> int", stdin=sample, status=2).stderr
    assert cause in said
    assert not (group.root / "problems/f").exists()


def test_a_paste_keeps_its_korean_whatever_the_terminals_encoding(group):
    group.study("problem", "add", "echo", stdin="돌 게임\n.\n돌\n", PYTHONIOENCODING="ascii")
    assert group.read("problems/echo/tests/sample-1.in") == "돌 게임\n"
