"""Traps, and tests beyond the judge."""

import pytest

from study.errors import StudyError
from study.workspace.root import Workspace
from tests.helpers import DOUBLER

SOLUTION = "submissions/member-a/twice/solution.py"
TRAPS = 'def traps():\n    return {"unlucky": "13\\n", "lucky": "777\\n"}\n'


def wrong_on(*numbers):
    return f"n = int(input())\nprint(0 if n in {numbers} else 2 * n)\n"


def twice(group, beyond_judge='"trap/unlucky"', traps=TRAPS):
    settings = f'title = "Twice"\nbeyond_judge = [{beyond_judge}]\n[input]\nn = "1..1000"\n'
    files = {"problem.toml": settings, "reference.py": DOUBLER, "traps.py": traps}
    return group.write({f"problems/twice/{name}": text for name, text in files.items()})


def test_a_trap_is_a_test(group):
    judgement = twice(group).judge(wrong_on(777), problem="twice")
    assert (judgement.verdict, judgement.failure.test) == ("wrong-answer", "trap/lucky")


@pytest.mark.parametrize("mark", ['"trap/unlucky"', '"n > 12 and n < 14"', '"answer == 26"'])
def test_a_failure_beyond_the_judge_alone_is_a_hidden_bug(group, mark):
    judgement = twice(group, mark).judge(wrong_on(13), problem="twice")
    assert (judgement.verdict, judgement.failure, judgement.passed) == ("accepted", None, judgement.total)
    assert (judgement.hidden_bug.verdict, judgement.hidden_bug.failure.input) == ("wrong-answer", "13\n")


def test_an_ordinary_failure_goes_before_a_smaller_one_beyond_the_judge(group):
    judgement = twice(group).judge(wrong_on(13, 777), problem="twice")
    assert (judgement.failure.input, judgement.hidden_bug) == ("777\n", None)


@pytest.mark.slow
def test_a_hidden_bug_is_shown_everywhere_and_blocks_only_a_strict_check(group):
    twice(group).commit({SOLUTION: wrong_on(13)})
    shown = group.study("check").stdout
    assert "hidden bug: wrong-answer" in shown and "n = 13" in shown and "Hidden bugs: 1." in shown
    assert "🐛 hidden bug" in group.study("check", "--format", "markdown").stdout
    annotations = group.study("check", "--format", "github").stdout
    assert "::warning " in annotations and "hidden bug" in annotations and "::error" not in annotations
    assert "`n = 13`" in group.study("compare", "twice").stdout
    assert "trap/unlucky *" in group.study("problem", "show", "twice").stdout
    group.study("check", "--strict", status=1)


@pytest.mark.parametrize(
    ("traps", "cause"),
    [
        (TRAPS.replace("777", "1001"), "[input] does not allow the trap lucky"),
        ("def traps():\n    return [13]\n", "traps() must return a dict of strings"),
    ],
)
def test_a_faulty_trap_blames_the_problem(group, traps, cause):
    judgement = twice(group, traps=traps).judge(DOUBLER, problem="twice")
    assert judgement.verdict == "judge-error"
    assert cause in str(judgement.notes[0].message)


def test_a_condition_on_an_unknown_name_is_refused_with_its_line(group):
    with pytest.raises(StudyError) as refused:
        Workspace(twice(group, '"m > 1"').root).problems["twice"]
    assert refused.value.line == 2
    assert "beyond_judge" in str(refused.value.message)
