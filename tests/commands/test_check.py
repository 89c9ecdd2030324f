import json

import pytest
import yaml

from tests.helpers import DOUBLER, PARITY, PROJECT, TABLE, fenced, writeup

A = "submissions/member-a/double/solution.py"
B = "submissions/member-b/double/solution.py"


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
    too_short = fenced(TABLE.replace("(n + 1)", "n"), "python")
    post = writeup("https://boj.kr/9655", reasoning=too_short, lessons="Topic: DP")
    for member in ("member-b", "member-c"):
        post += f"## Comment by {member}\n{fenced(PARITY, 'python')}"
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


def test_a_solution_outside_a_problem_folder_is_judged(group):
    (found,) = group.write({"submissions/member-a/double.py": "print(0)"}).solutions("check", status=1)
    assert (found["member"], found["problem"], found["verdict"]) == ("member-a", "double", "wrong-answer")


def test_a_prompt_gets_its_own_advice(group):
    group.write({"a.py": PARITY.replace("input()", "input('stones: ')")})
    assert "no prompt" in group.study("check", "a.py", "--problem", "stone-game", status=1).stdout


def test_a_problems_folder_can_lie_anywhere(group, tmp_path):
    (group.root / "problems/double").rename(tmp_path / "twice")
    (found,) = group.write({"a.py": DOUBLER}).solutions("check", "a.py", "--problem", "../twice")
    assert (found["problem"], found["passed"]) == ("twice", 2)


def test_the_pre_commit_hook(group):
    (hook,) = yaml.safe_load((PROJECT / ".pre-commit-hooks.yaml").read_text())
    group.commit({}).write({"submissions/member-a/double/a.swift": ""}).git("add", "-A")
    assert "skipped" in group.study(*hook["entry"].split()[1:]).stdout
    group.write({"submissions/member-a/double/a.py": "print(0)"}).study(*hook["entry"].split()[1:], status=1)


def test_code_only_leaves_writeups_out(group):
    group.write(
        {
            "submissions/member-a/double/solution.py": DOUBLER,
            "submissions/member-a/double/README.md": "## Reasoning\n",
            "submissions/member-b/double/solution.py": DOUBLER,
        }
    )
    group.study("check", status=1)
    lines = group.study("check", "--code-only").stdout.splitlines()
    assert [line.split()[0] for line in lines] == ["accepted", "accepted", "Solutions:"]


@pytest.mark.parametrize(
    "name", ["stone-game", "boj-9655", "돌 게임", "https://www.acmicpc.net/problem/9655"]
)
def test_a_problems_name_stands_for_its_solutions(group, name):
    group.write(
        {"submissions/member-a/boj-9655/solution.py": PARITY, "submissions/member-a/double/a.py": DOUBLER}
    )
    assert [one["problem"] for one in group.solutions("check", name)] == ["boj-9655"]


def test_a_name_that_leads_nowhere_says_what_to_do(group):
    assert "study new boj-9655" in group.study("check", "stone-game", status=2).stderr
    assert "Did you mean stone-game" in group.study("check", "stone-gaem", status=2).stderr


def test_an_untouched_starter_is_not_started_and_does_not_pass(group):
    group.study("new", "stone-game", "--member", "member-a", "--language", "java")
    text = group.study("check", "--code-only", status=1).stdout
    assert text.startswith("not started  submissions/member-a/boj-9655/")
    assert text.endswith("Solutions: 1 not started.\n")
    (solution,) = group.solutions("check", status=1)
    assert (solution["verdict"], solution["notes"][0]["code"]) == ("untested", "not-started")
    assert "⚪ not started" in group.study("check", "--format", "markdown", status=1).stdout


def test_the_first_failure_is_told_while_the_check_goes_on(group):
    group.write({f"submissions/member-{letter}/double/solution.py": f"print('{letter}')" for letter in "ab"})
    assert group.study("check", "--no-cache", status=1).stderr.count("Still checking") == 1
    assert group.study("check", "--no-cache", "--format", "json", status=1).stderr == ""


def test_an_empty_file_for_a_guessed_problem_fails_nothing(group):
    group.write({"study.toml": 'layout = "{member}/{problem}"', "member-a/7576.py": "# later"})
    (solution,) = group.solutions("check")
    assert (solution["problem_guessed"], solution["notes"][0]["code"]) == (True, "not-started")
