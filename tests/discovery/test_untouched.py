from inspect import cleandoc

import pytest

from study.commands.new import Request, scaffold
from study.discovery.index import Index
from study.discovery.selecting import find
from study.discovery.untouched import Starters
from study.workspace.root import Workspace

LANGUAGES = ["python", "c", "cpp", "java", "kotlin", "javascript", "typescript", "go", "rust"]
CLASS = 'title = "C"\n[class]\nname = "Bag"\nmethods = ["add(int[] items)", "top() -> int"]'
FUNCTION = cleandoc(
    """
    title = "F"
    [function]
    name = "pairUp"
    params = ["int[]", "string"]
    returns = "long[][]"
    """
)


def untouched(group):
    workspace = Workspace(group.root)
    return [Starters(workspace).is_untouched(solution) for solution in find(Index(workspace)).solutions]


@pytest.mark.slow
@pytest.mark.parametrize("locale", ["en", "ko"])
@pytest.mark.parametrize("problem", ["double", "f", "leetcode-f", "bag", "programmers-1"])
def test_every_starter_is_known_until_a_line_is_added(group, locale, problem):
    group.write({"problems/f/problem.toml": FUNCTION, "problems/leetcode-f/problem.toml": FUNCTION})
    group.write({"study.toml": f'locale = "{locale}"', "problems/bag/problem.toml": CLASS})
    for language in LANGUAGES:
        scaffold(Workspace(group.root), Request(problem, None, "member-a", language, "etc"))
    group.write({"study.toml": ""})  # A change of locale does not turn a starter into work.
    assert untouched(group) == [True] * len(LANGUAGES)
    for path in group.root.glob("submissions/*/*/solution.*"):
        path.write_bytes(path.read_bytes() + b"answer(42)\n")
    assert untouched(group) == [False] * len(LANGUAGES)


def test_a_groups_own_starter(group):
    starter = """
        {# Fast input. #}
        import sys
        read = sys.stdin.readline
        {{ "" }}
        """
    group.write({"templates/starters/program.py.j2": cleandoc(starter)}).study("new", "double")
    group.write({"submissions/member-b/double/solution.py": "print(4)"})
    assert untouched(group) == [True, False]


def test_a_solution_on_the_starters_own_line_is_work(group):
    group.write({"problems/f/problem.toml": FUNCTION})
    group.write({"submissions/member-a/f/solution.py": "def pairUp(numbers, name) -> list: return [numbers]"})
    assert untouched(group) == [False]
