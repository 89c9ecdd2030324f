import json

import pytest

from tests.helpers import DOUBLER, PARITY, TABLE, writeup

A, B = "submissions/member-a/double/solution.py", "submissions/member-b/double/solution.py"


def test_the_json_envelope(group):
    group.commit({A: "print(4)", "submissions/member-a/double/README.md": writeup("double", reasoning="")})
    envelope = json.loads(group.study("check", "--format", "json", status=1).stdout)
    (solution,), (written,) = envelope["solutions"], envelope["writeups"]
    expected = {
        "path": A,
        "member": "member-a",
        "problem": "double",
        "language": "python",
        "role": "solution",
        "start_line": 1,
        "date": "2026-12-22",
        "date_source": "commit",
        "verdict": "wrong-answer",
        "passed": 1,
        "total": 2,
        "notes": [],
    }
    assert solution.items() >= expected.items()
    assert (
        solution["failure"].items()
        >= {"test": "large", "input": "21\n", "expected": "42\n", "actual": "4\n", "truncated": False}.items()
    )
    assert (envelope["schema"], written["minutes"], written["findings"][0]["code"]) == (
        1,
        40,
        "empty-section",
    )


def test_an_attempt_never_fails_and_a_missing_writeup_only_warns(group):
    group.write({A: DOUBLER, "submissions/member-a/double/attempt-1.py": "print(0)"})
    attempt, final = group.solutions("check")
    assert (attempt["role"], attempt["verdict"], final["notes"][0]["code"]) == (
        "attempt",
        "wrong-answer",
        "missing-writeup",
    )


def test_untested_fails_only_when_strict(group):
    group.write({"submissions/member-a/boj-1/solution.py": "print(1)"}).study("check")
    group.study("check", "--strict", status=1)


def test_a_post_needs_no_workspace_and_a_quoted_program_counts_once(empty):
    block = f"```python\n{PARITY}```\n"
    post = (
        writeup(
            "https://boj.kr/9655",
            reasoning=f"```python\n{TABLE.replace('(n + 1)', 'n')}```",
            lessons="Topic: DP",
        )
        + f"## Comment by member-b\n{block}## Comment by member-c\n{block}"
    )
    own, suggested = empty.write({"post.md": post}).solutions("check", "post.md", status=1)
    assert (own["topic"], suggested["topic"]) == ("DP", None)
    assert (own["start_line"], own["failure"]["line"]) == (12, 15)
    assert (suggested["role"], suggested["member"], suggested["verdict"]) == (
        "review",
        "member-b",
        "accepted",
    )


def test_changed_takes_committed_and_uncommitted_work(group):
    group.commit({B: "print(0)"}).git("switch", "-qc", "work")
    assert group.solutions("check", "--changed") == []
    group.commit({A: DOUBLER}).write({"submissions/member-c/double/solution.py": DOUBLER})
    assert [solution["member"] for solution in group.solutions("check", "--changed")] == [
        "member-a",
        "member-c",
    ]


def test_new_tests_rejudge_everyone_but_block_only_the_author(group):
    group.commit({B: "print(0)"}).git("switch", "-qc", "work")
    group.write({A: DOUBLER, "problems/double/tests/0.in": "0", "problems/double/tests/0.out": "0"})
    assert [(found["verdict"], found["blocking"]) for found in group.solutions("check", "--changed")] == [
        ("accepted", True),
        ("wrong-answer", False),
    ]
    assert "edits shared tests" in group.study("check", "--changed", "--format", "markdown").stdout


def test_samples_in_a_writeup_are_everyones_tests(group):
    samples = "Doubled.\n\n### 예제 입력 1\n```\n3\n```\n### 예제 출력 1\n```\n6\n```"
    group.write(
        {
            "submissions/member-a/boj-1/README.md": writeup("https://boj.kr/1", reasoning=samples),
            "submissions/member-b/boj-1/a.py": "print(input())",
        }
    )
    assert group.solutions("check", "submissions/member-b", status=1)[0]["failure"]["expected"] == "6\n"


@pytest.mark.parametrize(
    ("file", "text", "said"),
    [
        (
            "study.toml",
            '\nlocal = "ko"',
            "study.toml:2: `local` is not a known key\n  hint: Did you mean locale?",
        ),
        ("study.toml", "locale = ko", "study.toml:1: is not valid TOML"),
        ("study.toml", "format = 2", "newer than the format 1"),
        ("study.toml", 'timezone = "Asia/Soul"', "Asia/Seoul"),
        ("study.toml", 'layout = "{memer}/{problem}"', "Did you mean member?"),
        (
            "problems/double/problem.toml",
            'title = "D"\ntolerance = 1',
            "problem.toml:2: `tolerance` must be below 1",
        ),
        ("problems/double/problem.toml", 'title = "D"\nscripts_from = "double"', "borrows in a circle"),
        ("problems/double/problem.toml", "", "`title` is missing"),
    ],
)
def test_a_bad_setting_is_named(group, file, text, said):
    assert said in group.write({A: DOUBLER, file: text}).study("check", status=2).stderr


def test_a_console_that_lacks_a_character_does_not_stop_the_check(group):
    group.write({A: "print('😀\\x1b[2J')"})
    assert "actual | ?\\x1b[2J" in group.study("check", status=1, PYTHONIOENCODING="cp949").stdout


def test_every_command_has_an_example(empty):
    commands = [
        "init",
        "new",
        "check",
        "compare",
        "report",
        "list",
        "stress",
        "pr",
        "doctor",
        "problem add",
        "problem import",
        "problem listen",
        "problem list",
        "cache clear",
    ]
    for command in commands:
        assert f"Example: study {command}" in empty.study(*command.split(), "--help").stdout


def test_shell_completion(empty):
    assert empty.study(
        _STUDY_COMPLETE="complete_bash", COMP_WORDS="study che", COMP_CWORD="1"
    ).stdout.split() == ["check"]


def test_doctor_proves_a_language_and_says_how_to_get_another(group):
    missing = "".join(
        f'[languages.{name}]\ntool = "absent"\n'
        for name in ("c", "cpp", "java", "kotlin", "typescript", "javascript", "go", "rust")
    )
    lines = group.write({"study.toml": missing}).study("doctor").stdout.splitlines()
    assert lines[1].split()[:2] == ["Python", "works"]
    assert "Install it with" in lines[2]


SAMPLE = "Doubled.\n\n### Sample Input\n```\n3\n```\n### Sample Output\n```\n{}\n```"


def test_a_mistyped_sample_fails_only_its_author(group):
    group.write(
        {"submissions/member-a/boj-1/README.md": writeup("https://boj.kr/1", reasoning=SAMPLE.format(66))}
    )
    group.write({f"submissions/member-{name}/boj-1/a.py": DOUBLER for name in "ab"})
    author, other = group.solutions("check", status=1)
    assert (author["verdict"], other["verdict"]) == ("wrong-answer", "untested")
    assert other["notes"][0]["code"] == "doubtful-sample"


def test_a_python_program_behind_a_main_guard_is_run(group):
    group.write(
        {
            "submissions/member-a/boj-1/README.md": writeup("https://boj.kr/1", reasoning=SAMPLE.format(6)),
            "submissions/member-a/boj-1/a.py": f"def main():\n    {DOUBLER}if __name__ == '__main__':\n    main()\n",
        }
    )
    assert group.solutions("check")[0]["verdict"] == "accepted"


def test_a_solution_outside_a_problem_folder_is_judged(group):
    (found,) = group.write({"submissions/member-a/double.py": "print(0)"}).solutions("check", status=1)
    assert (found["member"], found["problem"], found["verdict"]) == ("member-a", "double", "wrong-answer")


def test_failing_every_test_gets_its_own_advice(group):
    group.write({"a.py": "n = int(input('stones: '))\nprint('SK' if n % 2 else 'CY')"})
    assert "no prompt" in group.study("check", "a.py", "--problem", "stone-game", status=1).stdout
    assert "--problem stone-game" in group.study("check", "stone-game", status=2).stderr
