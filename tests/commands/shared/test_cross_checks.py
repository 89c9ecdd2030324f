from inspect import cleandoc

import pytest

from tests.helpers import DOUBLER, needs

TOTAL = "def solution(numbers, k):\n    return sum(numbers) * k\n"
DISTINCT_TOTAL = TOTAL.replace("sum(numbers)", "sum(set(numbers))")
IN_JAVA = cleandoc("""
    class Solution {
        public long solution(int[] numbers, int k) { return java.util.Arrays.stream(numbers).sum() * k; }
    }
""")
TABLE = "입출력 예\n\n| numbers | k | result |\n|---|---|---|\n| [2, 2] | 3 | 12 |\n\n입출력 예 설명\n"
HTML_TABLE = cleandoc("""
    <h5>입출력 예</h5>
    <table class="table"><thead><tr><th>numbers</th>
    <th>k</th><th>return</th></tr></thead>
    <tbody><tr><td>[2, 2]</td><td>3</td>
    <td>12</td></tr></tbody></table>
    <p>2 + 2 = 4</p>
""")


@pytest.fixture
def by_problem(empty):
    return empty.write({"study.toml": 'layout = "{problem}/{member}"\n'})


def sides(solution):
    disagreements = solution["cross_check"]["disagreements"]
    return [
        {side["answer"] or side["verdict"]: side["who"] for side in one["sides"]} for one in disagreements
    ]


@pytest.mark.slow
def test_a_trial_call_runs_everyone_and_a_disagreement_fails_nobody(by_problem):
    needs("java")
    by_problem.commit(
        {
            "programmers-1/member-a.py": TOTAL + "# print(solution([2, 2], 3))\n",
            "programmers-1/member-b.py": DISTINCT_TOTAL,
            "programmers-1/member-c.java": IN_JAVA,
        }
    )
    for solution in by_problem.solutions("check"):
        assert solution["verdict"] == "untested"
        assert sides(solution) == [{"12": ["member-a", "member-c"], "6": ["member-b"]}]
    told = (
        "found at programmers-1/member-a.py:3 tries `numbers = [2, 2], k = 3`: "
        "member-a, member-c → `12`; member-b → `6`"
    )
    assert told in by_problem.study("check", "programmers-1/member-b.py").stdout
    discussed, _, comparison = by_problem.report("--week", "2026-W52").partition(".trend.svg")
    assert told in discussed
    assert told in comparison


@pytest.mark.parametrize(
    ("name", "text", "place"),
    [
        ("member-a.py", TOTAL + "print(solution([2, 2], 3))  # 12", "member-a.py:3"),
        ("member-a.py", "# Input: numbers = [2,2], k = 3\n# Output: 12\n" + TOTAL, "member-a.py:1"),
        ("member-a.py", f'{TOTAL}"""\n입출력 예\nnumbers\tk\tresult\n[2, 2]\t3\t12\n"""', "member-a.py:4"),
        ("README.md", f"# Total\n{TABLE}", "README.md:2"),
        ("README.md", TABLE.replace("\n", "\r\n").encode("cp949"), "README.md:1"),
        ("README.md", HTML_TABLE, "README.md:1"),
    ],
)
@pytest.mark.slow
def test_only_who_misses_a_stated_answer_is_warned(by_problem, name, text, place):
    files = {"member-a.py": TOTAL, "member-b.py": DISTINCT_TOTAL, name: text}
    by_problem.write({f"programmers-1/{name}": text for name, text in files.items()})
    right, wrong = by_problem.solutions("check")
    assert "it gives the 1 answer(s) stated there" in right["notes"][0]["message"]
    (missed,) = wrong["cross_check"]["disagreements"]
    assert (missed["test"], missed["stated"]) == (f"programmers-1/{place}", "12")


@pytest.mark.slow
def test_a_crash_warns_only_its_author_and_a_starter_is_no_rival(by_problem):
    by_problem.write(
        {
            "programmers-1/member-a.py": TOTAL + "print(solution([], 3))",
            "programmers-1/member-b.py": TOTAL.replace("sum(", "max("),
            "programmers-1/member-c.py": "def solution(numbers, k):\n    answer = -1\n    return answer",
        }
    )
    right, crashing, starter = by_problem.solutions("check")
    assert (sides(right), starter["cross_check"]) == ([], None)
    assert sides(crashing) == [{"0": ["member-a"], "runtime-error": ["member-b"]}]


@pytest.mark.slow
def test_files_with_one_title_and_no_id_are_one_problem(by_problem):
    other_problem = "def solution(words, k):\n    return 0\n"
    files = {"합 구하기/member-a.py": TOTAL + "solution([2, 2], 3)", "합_구하기/member-b.py": DISTINCT_TOTAL}
    by_problem.write(files | {"합 구하기/member-c.py": other_problem})
    first, other, second = by_problem.solutions("check")
    assert sides(first) == sides(second) == [{"12": ["member-a"], "6": ["member-b"]}]
    assert other["cross_check"] is None


@pytest.mark.slow
def test_a_weeks_folder_is_not_taken_for_a_problem(empty):
    files = {
        "a/week/one.py": TOTAL + "solution([2, 2], 3)",
        "a/week/two.py": DISTINCT_TOTAL,
        "b/week/x.py": DISTINCT_TOTAL,
    }
    own, *others = empty.write({"study.toml": 'layout = "{member}/{problem}/*"', **files}).solutions("check")
    assert (sides(own), own["cross_check"]["agreeing"]) == ([], 0)
    assert [other["cross_check"] for other in others] == [None, None]


@pytest.mark.slow
def test_leetcode_may_take_any_order(by_problem):
    stub = "class Solution:\n    def pair(self, nums):\n        return nums{}\n"
    example = '"""\nExample 1:\nInput: nums = [1,2]\nOutput: [1,2]\n"""\n'
    by_problem.write(
        {"leetcode-pair/a.py": example + stub.format(""), "leetcode-pair/b.py": stub.format("[::-1]")}
    )
    assert [(one["cross_check"]["stated"], sides(one)) for one in by_problem.solutions("check")] == [
        (1, []),
        (1, []),
    ]
    assert "the order within a list was not compared" in by_problem.study("check").stdout


@pytest.mark.parametrize(
    ("files", "place", "stated"),
    [
        ({"input.txt": "3\r\n"}, "input.txt", None),
        ({"sample_input.txt": "3", "sample_output.txt": "6"}, "sample_input.txt", "6"),
        (
            {"member-b.py": "# 예제 입력 1\n# 3\n# 예제 출력 1\n# 6\n\nprint(int(input()) ** 2)"},
            "member-b.py:1",
            "6",
        ),
    ],
)
def test_a_programs_input_is_found_beside_it(by_problem, files, place, stated):
    opening = f"import sys\nsys.stdin = open('input.txt')\n{DOUBLER}"
    files = {"member-a.py": opening, "member-b.py": "print(int(input()) ** 2)"} | files
    _, squaring = by_problem.write({f"boj-1/{name}": text for name, text in files.items()}).solutions("check")
    (disagreement,) = squaring["cross_check"]["disagreements"]
    assert (disagreement["test"], disagreement["stated"]) == (f"boj-1/{place}", stated)
    assert sides(squaring) == [{"6": ["member-a"], "9": ["member-b"]}]


@pytest.mark.slow
def test_a_shared_folders_input_belongs_to_no_problem(empty):
    files = {"a/boj-1.py": DOUBLER, "a/boj-2.py": DOUBLER, "a/input.txt": "3", "a/boj-2_input.txt": "4"}
    first, second = empty.write({"study.toml": 'layout = "{member}/{problem}"', **files}).solutions("check")
    assert (first["cross_check"], second["cross_check"]["tests"]) == (None, ["a/boj-2_input.txt"])


@pytest.mark.slow
def test_an_input_that_no_program_can_read_is_left_out(by_problem):
    (solution,) = by_problem.write({"boj-1/member-a.py": DOUBLER, "boj-1/input.txt": "a b"}).solutions(
        "check"
    )
    assert solution["cross_check"] is None


@pytest.mark.slow
def test_another_members_edit_is_seen(by_problem):
    by_problem.write({"programmers-1/a.py": TOTAL, "programmers-1/b.py": TOTAL + "solution([2, 2], 3)"})
    assert sides(*by_problem.solutions("check", "programmers-1/a.py")) == []
    by_problem.write({"programmers-1/b.py": DISTINCT_TOTAL + "solution([2, 2], 3)"})
    assert sides(*by_problem.solutions("check", "programmers-1/a.py")) == [{"12": ["a"], "6": ["b"]}]


def test_with_no_reference_each_kind_of_disagreement_is_shrunk(group):
    solutions = {"a": "print(abs(n))", "b": "print(n)", "c": "print(min(abs(n), 1000))"}
    files = {
        f"submissions/member-{name}/size/s.py": f"n = int(input())\n{code}"
        for name, code in solutions.items()
    }
    group.write({"problems/size/problem.toml": 'title = "Size"\n[input]\nn = "-10^9..10^9"', **files})
    (right,) = group.solutions("check", "submissions/member-a")
    negative, large = right["cross_check"]["disagreements"]
    assert (right["verdict"], negative["values"]) == ("untested", {"n": "-1"})
    assert sides(right)[0] == {"1": ["member-a", "member-c"], "-1": ["member-b"]}
    assert 1000 < abs(int(large["values"]["n"])) <= 2000


@pytest.mark.slow
def test_a_solution_that_fails_a_stored_test_is_no_rival(group):
    settings = group.read("problems/double/problem.toml") + '[input]\nn = "1..99"'
    solutions = {"a": DOUBLER, "b": "print(0)", "c": DOUBLER + "# again"}
    files = {f"submissions/member-{name}/double/s.py": code for name, code in solutions.items()}
    (right,) = group.write({"problems/double/problem.toml": settings, **files}).solutions(
        "check", "submissions/member-a"
    )
    assert (right["verdict"], right["cross_check"]["agreeing"], sides(right)) == ("accepted", 1, [])


@pytest.mark.slow
def test_long_answers_are_shown_where_they_part(by_problem):
    stub = "def solution(n):\n    return 'x' * n + '{}'\nsolution(500)"
    by_problem.write(
        {"programmers-1/a.py": stub.format("<b>a  b"), "programmers-1/b.py": stub.format("<b>a b")}
    )
    page = by_problem.study("check", "--format", "markdown").stdout
    assert 'x<b>a␣␣b"`' in page
    assert 'x<b>a b"`' in page


@pytest.mark.parametrize(
    ("name", "code", "stated"),
    [
        ("programmers-1/a.py", "def solution(n):\n    return [n]\nprint(solution(8))  # 8", 0),
        ("programmers-1/a.py", "def solution(n):\n    return 1 / n\nprint(solution(3))  # 0.33", 1),
        ("programmers-1/a.py", "def solution(n):\n    return str(n)\nprint(solution(62))  # 62", 1),
        (
            "programmers-1/a.py",
            "# Input: n = 3\n# Output: 3\n# Time: O(1)\ndef solution(n):\n    return n",
            1,
        ),
        ("boj-1/a.py", f"# Input: 1\n# Output: 2\n# Time: O(1)\n{DOUBLER}", 1),
        ("boj-1/a.py", f"# 예제 입력\n# 1\n# 예제 출력\n# 2\n# BFS\n{DOUBLER}", 0),
        ("boj-1/a.py", "# Input: a string\n# Output: its length\nprint(len(input()))", 0),
    ],
)
@pytest.mark.slow
def test_a_loosely_written_answer_accuses_nobody(by_problem, name, code, stated):
    (solution,) = by_problem.write({name: code}).solutions("check")
    assert (solution["cross_check"]["stated"], sides(solution)) == (stated, [])


@pytest.mark.slow
def test_markdown_in_a_table_is_no_part_of_its_values(by_problem):
    table = TABLE.replace("[2, 2]", r"\[2, 2\]").replace("12", "**12**")
    (solution,) = by_problem.write({"programmers-1/a.py": TOTAL, "programmers-1/README.md": table}).solutions(
        "check"
    )
    assert (solution["cross_check"]["stated"], sides(solution)) == (1, [])


@pytest.mark.slow
def test_a_tree_that_no_type_declares_is_not_passed_as_a_list(by_problem):
    code = cleandoc("""
        # Input: root = [2,1]
        # Output: 1
        class Solution:
            def child(self, root):
                return root.left.val
    """)
    (solution,) = by_problem.write({"leetcode-child/a.py": code}).solutions("check")
    assert solution["cross_check"] is None
