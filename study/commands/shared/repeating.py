"""The `study run` that shows a failure again, also after the solution has been edited."""

import os
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from study.cache import Cache, Key
from study.catalog.problem import Test
from study.model import SHRUNK, STRESSED, Failure, ProblemSource, Result, Solution
from study.workspace.root import Workspace


def _key(workspace: Workspace, solution: Solution, test_name: str) -> Key:
    return "shown test", str(workspace.root), solution.path, solution.problem, test_name


def test_in(failure: Failure) -> Test | None:
    """If the failure holds all of it."""
    if not failure.test or failure.input is None or failure.truncated:
        return None
    answer = None if failure.expected is None else failure.expected.encode()
    return Test(failure.test, failure.input.encode(), answer, title=failure.test_title)


def kept_test(workspace: Workspace, cache: Cache, solution: Solution, name: str) -> Test | None:
    test: Test | None = cache.get(_key(workspace, solution, name))
    return test


def _test_name(workspace: Workspace, cache: Cache, solution: Solution, failure: Failure) -> str | None:
    """An input that was found or made smaller for this solution is in no problem's tests, so it is kept."""
    name = failure.test
    if not name or not (name == STRESSED or name.endswith(SHRUNK)):
        return name
    test = test_in(failure)
    if not test or (name == STRESSED and not cache.enabled):
        return None if name == STRESSED else name.removesuffix(SHRUNK)
    cache.put(_key(workspace, solution, name), test)
    return name


def _as_typed(workspace: Workspace, path: str) -> str:
    """From the current folder."""
    file = workspace.root / path
    try:
        typed = Path(os.path.relpath(file)).as_posix() if file.exists() else path
    except ValueError:  # Another drive, on Windows.
        typed = file.as_posix()
    return f"./{typed}" if typed.startswith("-") else typed


def with_repeats(
    workspace: Workspace, cache: Cache, results: Sequence[Result], problem_option: str | None = None
) -> tuple[Result, ...]:
    programs_in = Counter(result.solution.path for result in results)

    def with_repeat(result: Result) -> Result:
        solution = result.solution
        failure = result.judgement.shown_failure if result.judgement else None
        name = _test_name(workspace, cache, solution, failure) if failure else None
        if not name or not solution.match or not (workspace.root / solution.path).is_file():
            return result
        target = _as_typed(workspace, solution.path)
        if programs_in[solution.path] > 1:
            target += f":{solution.first_line}"
        words = ["study", "run", target, "--test", name]
        if problem_option and solution.match.source is ProblemSource.OPTION:
            words += ["--problem", problem_option]
        return replace(result, repeat=tuple(words))

    return tuple(map(with_repeat, results))
