import subprocess
import sys
from inspect import cleandoc

import pytest

from tests.helpers import DOUBLER, FORGETS_ONE_COLUMN


def run_pytest(group, *arguments):
    return subprocess.run(
        [sys.executable, "-m", "pytest", *arguments], cwd=group.root, capture_output=True, text=True
    ).stdout


LEAVES_A_TRACE = cleandoc(
    """
    open("imported", "w")
    print(4)
    """
)


@pytest.mark.parametrize("workers", ["0", "2"])
@pytest.mark.slow
def test_one_test_a_solution(group, workers):
    group.write(
        {
            "submissions/member-a/double/solution.py": DOUBLER,
            "submissions/member-a/double/attempt-1.py": "print(0)",
            "submissions/member-b/double/test_mine.py": LEAVES_A_TRACE,
            "submissions/member-c/double/solution.swift": "print(4)",
        }
    )
    shown = run_pytest(group, "submissions", "-n", workers, "--junitxml=out.xml")
    assert "1 failed, 1 passed, 1 skipped, 1 xfailed" in shown
    assert "expected | 42" in shown
    assert 'tests="4"' in group.read("out.xml")
    assert not (group.root / "imported").exists()


def test_selecting_by_member(group):
    group.write({f"submissions/member-{name}/double/solution.py": DOUBLER for name in "ab"})
    assert "1 passed, 1 deselected" in run_pytest(group, "submissions", "-k", "member-b")


def test_elsewhere_nothing_of_the_judge_is_imported(empty):
    other_projects_test = """
        import sys

        def test_it():
            assert "study.model" not in sys.modules
        """
    assert "1 passed" in run_pytest(empty.write({"test_it.py": cleandoc(other_projects_test)}))


@pytest.mark.slow
def test_a_hidden_bug_passes_with_a_warning(group):
    group.write({"submissions/member-a/programmers-12900/solution.py": FORGETS_ONE_COLUMN})
    said = run_pytest(group, "submissions")
    assert "1 passed, 1 warning" in said
    assert "should return '1', but returns '2'" in said
