"""Remarks as members meet them: with their measured cost, and with a member who did it better."""

from inspect import cleandoc

import pytest

from tests.helpers import needs

DISTINCT = cleandoc("""
    input()
    seen = []
    for word in input().split():
        if word not in seen:
            seen.append(word)
    print(len(seen))
""")
WITH_SET = DISTINCT.replace("[]", "set()").replace("append", "add")


def with_problem(group, declared, reference):
    return group.write(
        {"problems/p/problem.toml": f'title = "P"\n[input]\n{declared}', "problems/p/reference.py": reference}
    )


@pytest.fixture
def words(group):
    return with_problem(group, 'n = "1..2000"\nitems = "array(n, 1..10^6, distinct)"', WITH_SET)


def test_a_remark_says_why_what_it_costs_and_who_did_better(words):
    words.commit({"submissions/member-a/p/s.py": DISTINCT, "submissions/member-b/p/s.py": WITH_SET})
    (solution,) = words.solutions("check", "submissions/member-a")
    message = (
        "Each search of `seen` goes through the whole list. "
        "On one large test, the code around it runs 2,000 times, and the list holds up to 2,000 values. "
        "A set answers in one step: `set()`. member-b does so in submissions/member-b/p/s.py:4."
    )
    assert solution["verdict"] == "accepted"
    assert solution["remarks"] == [{"code": "list-search", "line": 4, "message": message}]
    assert f"remark: line 4: {message}" in words.study("check", "submissions/member-a").stdout
    annotated = words.study("check", "submissions/member-a", "--format", "github").stdout
    assert "::notice file=submissions/member-a/p/s.py,line=4,title=list-search::Each search" in annotated


@pytest.mark.slow
def test_a_report_has_the_remark_and_makes_a_point_of_it(words):
    words.commit({"submissions/member-a/p/s.py": DISTINCT, "submissions/member-b/p/s.py": WITH_SET})
    discussed, _, compared = words.report("--week", "2026-W52").partition(".trend.svg")
    for part in (discussed, compared):
        assert "line 4: Each search of `seen` goes through the whole list." in part
        assert "[member-b](../submissions/member-b/p/s.py) does so on line 4." in part


def test_limits_that_make_it_harmless_clear_it(group):
    with_problem(group, 'n = "1..20"\nitems = "array(n, 1..9)"', WITH_SET).write({"s.py": DISTINCT})
    assert group.solutions("check", "s.py", "--problem", "p")[0]["remarks"] == []


def test_many_searches_of_a_list_that_stays_short_are_harmless(group):
    with_problem(group, 'n = "1..2000"\nitems = "array(n, 1..9)"', WITH_SET).write({"s.py": DISTINCT})
    assert group.solutions("check", "s.py", "--problem", "p")[0]["remarks"] == []


def test_a_small_sample_clears_nothing_and_a_remark_fails_nothing(group):
    tests = {"problems/p/tests/1.in": "2\n7 7\n", "problems/p/tests/1.out": "1\n"}
    group.write({"problems/p/problem.toml": 'title = "P"', "s.py": DISTINCT, **tests})
    (solution,) = group.solutions("check", "s.py", "--problem", "p", "--strict")
    (remark,) = solution["remarks"]
    assert "times" not in remark["message"]


def test_a_list_that_may_be_short_is_remarked_on_once_a_run_shows_it_long(words):
    code = DISTINCT.replace("print(len(seen))", "print(len(seen) if seen[0] else 0)")
    words.write({"s.py": code})
    assert words.solutions("check", "s.py")[0]["remarks"] == []
    (solution,) = words.solutions("check", "s.py", "--problem", "p")
    assert [remark["code"] for remark in solution["remarks"]] == ["list-search"]


def test_a_solution_gets_the_three_gravest(group):
    code = cleandoc("""
        def rest(items):
            return rest(items[1:]) + 1 if items else 0
        items, seen = input().split(), []
        while items:
            seen.sort()
            word = items.pop(0)
            if word not in seen:
                seen.append(word)
        print(rest(seen))
    """)
    (solution,) = group.write({"s.py": code}).solutions("check", "s.py")
    assert [remark["code"] for remark in solution["remarks"]] == [
        "repeated-sort",
        "list-search",
        "front-removal",
    ]


@pytest.mark.slow
@pytest.mark.parametrize(("largest", "expected"), [("10^9", ["overflow"]), ("1000", [])])
def test_a_sum_overflows_only_if_the_limits_let_it(group, largest, expected):
    needs("java")
    code = cleandoc("""
        import java.util.Scanner;
        class Main {
            public static void main(String[] args) {
                Scanner in = new Scanner(System.in);
                int n = in.nextInt(), total = 0;
                for (int i = 0; i < n; i++) total += in.nextInt();
                System.out.println(total);
            }
        }
    """)
    reference = "input()\nprint(sum(map(int, input().split())))"
    with_problem(group, f'n = "1..100"\nitems = "array(n, 1..{largest})"', reference).write(
        {"Main.java": code}
    )
    (solution,) = group.solutions("check", "Main.java", "--problem", "p", status=len(expected))
    assert [remark["code"] for remark in solution["remarks"]] == expected


@pytest.mark.slow
@pytest.mark.parametrize(("most", "expected"), [("30_000", ["line-by-line"]), ("100", [])])
def test_a_print_a_line_matters_only_for_a_long_output(group, most, expected):
    code = "for i in range(int(input())):\n    print(i * i)\n"
    with_problem(group, f'n = "1..{most}"', code).write({"s.py": code})
    (solution,) = group.solutions("check", "s.py", "--problem", "p")
    assert [remark["code"] for remark in solution["remarks"]] == expected


def test_the_loop_that_does_the_work_names_the_approach(group):
    code = cleandoc("""
        n = int(input())
        powers = [1, 2] + [0] * 20
        for i in range(2, len(powers)):
            powers[i] = powers[i - 1] + 2 * powers[i - 2]
        count = 0
        for divisor in range(1, n + 1):
            if n % divisor == 0:
                count += 1
        print(powers[count % 20])
    """)
    with_problem(group, 'n = "1..50_000"', code).write({"submissions/member-a/p/s.py": code})
    (listed,), (checked,) = group.solutions("list"), group.solutions("check")
    assert (listed["approach"]["label"], checked["approach"]["label"]) == ("dp-table", "number-theory")


def remarks_on(group, code, *flags, status=0):
    (solution,) = group.write({"s.py": code}).solutions("check", "s.py", *flags, status=status)
    return {remark["code"]: remark["message"] for remark in solution["remarks"]}


def test_a_remark_that_nothing_measured_says_so(words):
    assert "matters only if they are large" in remarks_on(words, DISTINCT)["list-search"]


def test_a_few_hundred_removals_are_harmless(group):
    program = cleandoc("""
        def checksum(items):
            total = 0
            while items:
                total = total * 2 % 7 + items.pop(0)
            return total
        print(checksum(list(range(int(input())))))
    """)
    with_problem(group, 'n = "1..900"', program)
    assert list(remarks_on(group, program)) == ["front-removal"]
    assert remarks_on(group, program, "--problem", "p") == {}


def test_a_crash_comes_before_a_slow_line(words):
    assert remarks_on(words, f"1 / 0\n{DISTINCT}", "--problem", "p", status=1) == {}


@pytest.mark.parametrize(("condition", "expected"), [("", ["front-removal"]), ("if turn % 1000 == 0: ", [])])
def test_a_loops_turns_are_not_the_cost_of_a_removal_that_it_seldom_makes(group, condition, expected):
    code = cleandoc(f"""
        n = int(input())
        items = list(range(n))
        total = 0
        for turn in range(n):
            {condition}total += turn * items.pop(0)
        print(total)
    """)
    with_problem(group, 'n = "1..20_000"', code)
    assert list(remarks_on(group, code, "--problem", "p")) == expected


@pytest.mark.parametrize(("side", "expected"), [(20, []), (510, ["last-rows"])])
def test_only_a_large_table_is_worth_cutting_to_two_rows(group, side, expected):
    code = cleandoc("""
        n = int(input())
        ways = [[1] * n for _ in range(n)]
        for i in range(1, n):
            for j in range(1, n):
                ways[i][j] = (ways[i - 1][j] + ways[i][j - 1]) % 1000
        print(ways[n - 1][-1])
    """)
    with_problem(group, f'n = "1..{side}"', code)
    assert list(remarks_on(group, code, "--problem", "p")) == expected
