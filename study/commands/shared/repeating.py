"""The `study run` that shows a failure again, also after the solution has been edited."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from study.cache import Cache, Key
from study.files import relative_path
from study.model import SHRUNK, STRESSED, Failure, ProblemSource, Result, Solution
from study.workspace.root import Workspace


def _key(workspace: Workspace, solution: Solution, test_name: str) -> Key:
    position = solution.version.position if solution.version else None
    program = solution.path, solution.start_line, position
    return "shown input", str(workspace.root), *program, solution.problem, test_name


def whole_input(failure: Failure) -> bytes | None:
    return None if failure.input is None or failure.truncated else failure.input.encode()


def kept_input(workspace: Workspace, cache: Cache, solution: Solution, test_name: str) -> bytes | None:
    given: bytes | None = cache.get(_key(workspace, solution, test_name))
    return given


def _test_name(workspace: Workspace, cache: Cache, solution: Solution, failure: Failure) -> str | None:
    """An input that was found or made smaller for this solution is in no problem's tests, so it is kept."""
    name = failure.test
    if not name or not (name == STRESSED or name.endswith(SHRUNK)):
        return name
    given = whole_input(failure)
    if given is not None and cache.enabled:
        cache.put(_key(workspace, solution, name), given)
        return name
    # The test that it was made from fails too.
    return None if name == STRESSED else name.removesuffix(SHRUNK)


def _as_typed(workspace: Workspace, path: str) -> str:
    """From the current folder."""
    typed = relative_path(workspace.root / path, Path.cwd())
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
