import pytest

from study.commands.problem_list import list_problems
from study.workspace.root import Workspace


def found(group, *words):
    return [listed.problem.id for listed in list_problems(Workspace(group.root), words)]


@pytest.mark.slow
@pytest.mark.parametrize(
    "words",
    [["입국"], ["입국 심사"], ["43238"], ["programmers", "binary-search"], ["이분 탐색"]],
    ids=" ".join,
)
def test_a_search_reads_ids_titles_and_approaches(group, words):
    problems = found(group, *words)
    assert "programmers-43238" in problems
    assert "programmers-42586" not in problems


def test_the_groups_own_and_solved_problems_come_last(group):
    group.write({"submissions/member-a/boj-2470/solution.py": ""})
    assert found(group)[-2:] == ["boj-2470", "double"]


def test_a_search_that_finds_nothing_says_so(group):
    assert "No problem was found" in group.study("problem", "list", "no such words").stdout
