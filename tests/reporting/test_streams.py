"""What a failure shows of long outputs, and of the member's own prints."""

import pytest

STARS = "".join(f"{' ' * (30 - row)}{'*' * row}\n" for row in range(1, 31))
PROBLEMS = {
    "problems/stars/problem.toml": 'title = "Stars"\n',
    "problems/stars/tests/1.in": "30\n",
    "problems/stars/tests/1.out": STARS,
    "problems/count/problem.toml": """
        title = "Count"
        function = {name = "solution", params = ["int"], returns = "int[]"}
    """,
    "problems/count/tests/1.in": "2000\n",
    "problems/count/tests/1.out": f"{list(range(2000))}\n",
}


@pytest.fixture
def shown(group):
    def check(code, problem="stars", *options):
        group.write(PROBLEMS | {"a.py": code})
        return group.study("check", "a.py", "--problem", problem, *options, status=1).stdout

    return check


OFF_BY_A_SPACE = "for row in range(1, 31): print(' ' * (30 - row - (row == 25)) + '*' * row)"


def test_a_long_output_is_centred_on_its_first_difference_with_its_spaces_visible(shown):
    text = shown(OFF_BY_A_SPACE)
    assert f"line 25 should be '·····{'*' * 25}', but is '····{'*' * 25}'" in text
    rows = [line.strip() for line in text.split("\n")]
    start = rows.index("actual | …")
    assert rows[start + 1 : start + 8] == [
        f"| {'·' * 8}{'*' * 22}",
        f"| {'·' * 7}{'*' * 23}",
        f"| {'·' * 6}{'*' * 24}",
        f"25 > {'·' * 4}{'*' * 25}",
        f"| {'·' * 4}{'*' * 26}",
        f"| {'·' * 3}{'*' * 27}",
        "| …",
    ]


def test_the_markdown_is_centred_too(shown):
    assert f"\n> {'·' * 4}{'*' * 25}\n" in shown(OFF_BY_A_SPACE, "stars", "--format", "markdown")


def test_an_output_that_stops_early_shows_where(shown):
    text = shown("for row in range(1, 21): print(' ' * (30 - row) + '*' * row)")
    assert f"21 > {'·' * 9}{'*' * 21}" in text
    assert f"{'*' * 20}\n           | (it ends here)" in text


def test_one_long_line_is_centred_sideways(shown):
    text = shown("def solution(n): return [-1 if i == 1500 else i for i in range(n)]", "count")
    assert "1499, 1500, 1501" in text and "1499,-1,1501" in text


def test_a_sentence_shows_where_two_long_lines_part(group):
    group.write({"problems/double/tests/small.out": "x" * 100 + "a\n"})
    said = str(group.judge("print('x' * 100 + 'b')").failure.message)
    assert said == f"line 1 should be '…{'x' * 15}a', but is '…{'x' * 15}b'"


def test_a_functions_prints_and_standard_error_are_shown(shown):
    code = """import sys
def solution(n):
    print("n is", n)
    print("here", file=sys.stderr)
    return [n // 0]
"""
    text = shown(code, "count")
    assert "printed | n is 2000\n" in text
    assert "stderr | here\n" in text
    assert "Traceback" not in text
