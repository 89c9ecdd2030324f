from inspect import cleandoc

import pytest

from tests.helpers import DOUBLER, fenced, writeup

README = "submissions/member-a/boj-1/README.md"


def with_sample(answer, headings=("Sample Input", "Sample Output")):
    given, expected = headings
    reasoning = f"Doubled.\n\n### {given}\n{fenced('3')}### {expected}\n{fenced(answer)}"
    return writeup("https://boj.kr/1", reasoning=reasoning)


def test_samples_in_a_writeup_are_everyones_tests(group):
    group.write({README: with_sample("6", ("예제 입력 1", "예제 출력 1"))})
    group.write(
        {"submissions/member-a/boj-1/a.py": DOUBLER, "submissions/member-b/boj-1/a.py": "print(input())"}
    )
    (found,) = group.solutions("check", "submissions/member-b", status=1)
    assert (found["failure"]["test"], found["failure"]["expected"]) == (f"sample 1 of {README}", "6\n")
    group.write({"study.toml": 'locale = "ko"'})
    assert f"{README}의 예제 1" in group.study("check", "submissions/member-b", status=1).stdout


def test_a_mistyped_sample_fails_only_its_author(group):
    group.write({README: with_sample("66")})
    group.write({f"submissions/member-{name}/boj-1/a.py": DOUBLER for name in "ab"})
    author, other = group.solutions("check", status=1)
    assert (author["verdict"], other["verdict"]) == ("wrong-answer", "untested")
    assert other["notes"][0]["code"] == "doubtful-sample"


def test_a_python_program_behind_a_main_guard_is_run(group):
    guarded = """
        def main():
            print(2 * int(input()))

        if __name__ == "__main__":
            main()
        """
    group.write({README: with_sample("6"), "submissions/member-a/boj-1/a.py": cleandoc(guarded)})
    assert group.solutions("check")[0]["verdict"] == "accepted"


@pytest.mark.parametrize("own_code", [{}, {"submissions/member-a/boj-1/a.swift": "print(6)"}])
def test_a_sample_that_its_author_has_not_passed_fails_nobody_else(group, own_code):
    group.write({README: with_sample("66"), "submissions/member-b/boj-1/a.py": DOUBLER} | own_code)
    (other,) = group.solutions("check", "submissions/member-b")
    assert (other["verdict"], other["notes"][0]["code"]) == ("untested", "doubtful-sample")
