import pytest

from tests.helpers import DOUBLER

VALIDATOR = """import sys
is_even = int(input()) % 2 == 0
open(sys.argv[3] + "judgemessage.txt", "w").write("not even")
sys.exit(42 if is_even else 43)
"""


def package(group, settings, **more):
    files = {
        "problem.yaml": settings,
        "data/sample/1.in": "2\n",
        "data/sample/1.ans": "Yes 0.5\n",
        "data/secret/deep/1.in": "3\n",
        "data/secret/deep/1.ans": "Yes 0.5\n",
    }
    return group.write({f"../pack/{name}": text for name, text in (files | more).items()})


def test_an_oj_folder(group):
    group.write({"../sum/test/sample-1.in": "1\n", "../sum/test/sample-1.out": "2\n"}).study(
        "problem", "import", "../sum/test"
    )
    assert group.judge(DOUBLER, problem="sum").passed == 1


def test_kattis_default_validator(group):
    package(group, "name: Pack\nvalidator_flags: float_tolerance 1e-3\nlimits:\n  memory: 99\n").study(
        "problem", "import", "../pack"
    )
    assert group.judge("print('YES\\n 0.5001')", problem="pack").passed == 2
    assert group.judge("print('Yes 0.51')", problem="pack").verdict == "wrong-answer"
    assert "memory_limit = 99" in group.read("problems/pack/problem.toml")


@pytest.mark.parametrize(
    ("settings", "folder"),
    [
        ("validation: custom", "output_validators/even"),
        ("problem_format_version: 2025-09", "output_validator"),
    ],
)
def test_kattis_custom_validator(group, settings, folder):
    package(group, settings, **{f"{folder}/even.py": VALIDATOR}).study("problem", "import", "../pack")
    judgement = group.judge("print(input())", problem="pack")
    assert (judgement.passed, str(judgement.failure.message)) == (1, "not even")


def test_an_interactive_problem_is_refused(group):
    assert (
        "interactive"
        in package(group, "type: interactive").study("problem", "import", "../pack", status=2).stderr
    )
    assert not (group.root / "problems/pack").exists()


@pytest.mark.parametrize(
    ("name", "text", "part"),
    [
        ("problem.yaml", "name: Sum\nconstants:\n  max_n: 5\n", "constants"),
        ("data/secret/test_group.yaml", "args: [--fast]\n", "args"),
        ("data/secret/1.yaml", "args: [--fast]\n", "args"),
        ("data/secret/1.files/words.txt", "a\n", ".files"),
    ],
)
def test_what_would_change_a_run_is_refused(group, name, text, part):
    files = {"problem.yaml": "name: Sum\n", "data/secret/1.in": "1\n", "data/secret/1.ans": "2\n", name: text}
    group.write({f"../sum/{path}": content for path, content in files.items()})
    assert f"uses `{part}`" in group.study("problem", "import", "../sum", status=2).stderr
    assert not (group.root / "problems/sum").exists()
