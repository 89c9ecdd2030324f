"""What can be said about a solution without running it."""

import functools
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from study.cache import Cache, Key
from study.catalog.problem import Brief, Problem
from study.commands.shared.versions import kept_versions_of, versions_of
from study.model import Approach, Profile, Result, Solution, Version
from study.workspace.root import Workspace

# A file with one approach has it under None.
_ByVersion = dict[Version | None, Approach]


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


def unjudged(workspace: Workspace, cache: Cache, solution: Solution) -> Result:
    problem = workspace.problems.readable(solution.problem)
    return Result(solution, approach=approach_of(cache, solution, problem), has_tests=problem.has_tests)


def _approaches(cache: Cache, job: _Job) -> _ByVersion:
    """This may run in another process."""
    versions = versions_of(cache, job.solution, job.brief)
    return {solution.version: _approach(cache, solution, job.brief) for solution in versions}


def _kept_approaches(cache: Cache, job: _Job) -> _ByVersion:
    """As `_approaches`, or none at all if any would have to be worked out."""
    versions = kept_versions_of(cache, job.solution, job.brief) or ()
    kept = {solution.version: cache.get(_key(solution, job.brief)) for solution in versions}
    return kept if all(kept.values()) else {}


def _all_approaches(cache: Cache, jobs: Sequence[_Job]) -> list[_ByVersion]:
    by_job = [_kept_approaches(cache, job) for job in jobs]
    missing = [job for job, kept in zip(jobs, by_job, strict=True) if not kept]
    if not missing:
        return by_job
    from study.analysis.spreading import spread

    worked_out = iter(spread(functools.partial(_approaches, cache), missing))
    return [kept or next(worked_out) for kept in by_job]


def unjudged_versions(
    workspace: Workspace, cache: Cache, solutions: Iterable[Solution]
) -> tuple[Result, ...]:
    jobs = [_Job(solution, workspace.problems.readable(solution.problem).brief) for solution in solutions]
    return tuple(
        Result(replace(job.solution, version=version), approach=approach, has_tests=job.brief.has_tests)
        for job, by_version in zip(jobs, _all_approaches(cache, jobs), strict=True)
        for version, approach in by_version.items()
    )
