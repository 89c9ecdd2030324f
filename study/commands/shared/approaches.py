"""What can be said about a solution without running it."""

from collections.abc import Iterable

from study.cache import Cache
from study.catalog.problem import Problem
from study.commands.shared.versions import each_version
from study.model import Approach, Profile, Result, Solution
from study.workspace.root import Workspace


def approach_of(
    cache: Cache, solution: Solution, problem: Problem, profile: Profile | None = None
) -> Approach:
    question = solution.own_code, solution.language, problem.entry_of(solution)

    def work_out() -> Approach:
        from study.analysis.approaches import find_approach

        return find_approach(*question, known=problem.approaches, profile=profile)

    return cache.remember(("approach", *question, problem.approaches, profile), work_out)


def unjudged(workspace: Workspace, cache: Cache, solution: Solution) -> Result:
    problem = workspace.problems.readable(solution.problem)
    return Result(solution, approach=approach_of(cache, solution, problem), has_tests=problem.has_tests)


def unjudged_versions(
    workspace: Workspace, cache: Cache, solutions: Iterable[Solution]
) -> tuple[Result, ...]:
    return tuple(unjudged(workspace, cache, version) for version in each_version(workspace, cache, solutions))
