"""What can be said about a solution without running it."""

import functools
from collections.abc import Iterable
from typing import NamedTuple

from study.cache import Cache, Key
from study.catalog.problem import Brief, Problem
from study.commands.shared.versions import kept_versions_of, versions_of
from study.model import Approach, Profile, Result, Solution
from study.workspace.root import Workspace


class _Job(NamedTuple):
    solution: Solution
    brief: Brief


def _key(solution: Solution, brief: Brief, profile: Profile | None = None) -> Key:
    entry = brief.entry_of(solution)
    return "approach", solution.own_code, solution.language, entry, brief.approaches, profile


def _approach(cache: Cache, solution: Solution, brief: Brief, profile: Profile | None = None) -> Approach:
    def work_out() -> Approach:
        from study.analysis.approaches import find_approach

        entry = brief.entry_of(solution)
        return find_approach(
            solution.own_code, solution.language, entry, known=brief.approaches, profile=profile
        )

    return cache.remember(_key(solution, brief, profile), work_out)


def approach_of(
    cache: Cache, solution: Solution, problem: Problem, profile: Profile | None = None
) -> Approach:
    return _approach(cache, solution, problem.brief, profile)


def _result(cache: Cache, solution: Solution, brief: Brief) -> Result:
    return Result(solution, approach=_approach(cache, solution, brief), has_tests=brief.has_tests)


def unjudged(workspace: Workspace, cache: Cache, solution: Solution) -> Result:
    return _result(cache, solution, workspace.problems.readable(solution.problem).brief)


def _results(cache: Cache, job: _Job) -> list[Result]:
    """One for each version. This may run in another process."""
    return [_result(cache, version, job.brief) for version in versions_of(cache, *job)]


def _kept_results(cache: Cache, job: _Job) -> list[Result]:
    """As `_results`, or none at all if any would have to be worked out."""
    results = []
    for version in kept_versions_of(cache, *job) or ():
        approach = cache.get(_key(version, job.brief))
        if approach is None:
            return []
        results.append(Result(version, approach=approach, has_tests=job.brief.has_tests))
    return results


def unjudged_versions(
    workspace: Workspace, cache: Cache, solutions: Iterable[Solution]
) -> tuple[Result, ...]:
    jobs = [_Job(solution, workspace.problems.readable(solution.problem).brief) for solution in solutions]
    by_job = [_kept_results(cache, job) for job in jobs]
    if missing := [job for job, kept in zip(jobs, by_job, strict=True) if not kept]:
        from study.analysis.spreading import spread

        worked_out = iter(spread(functools.partial(_results, cache), missing))
        by_job = [kept or next(worked_out) for kept in by_job]
    return tuple(result for results in by_job for result in results)
