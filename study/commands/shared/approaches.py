"""What can be said about a solution without running it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from study.cache import Cache, digest
from study.catalog.problem import Brief, Problem
from study.commands.shared.versions import versions_of
from study.model import Approach, Profile, Result, Solution, Version
from study.workspace.root import Workspace

# A file with one approach has it under None.
_ByVersion = dict[Version | None, Approach]


class _Job(NamedTuple):
    solution: Solution
    brief: Brief

    @property
    def name(self) -> str:
        return digest(self.solution.placed_code, self.solution.version, self.solution.language, self.brief)


def _find_approach(solution: Solution, brief: Brief, profile: Profile | None = None) -> Approach:
    from study.analysis.approaches import find_approach

    entry = brief.entry_of(solution)
    return find_approach(solution.own_code, solution.language, entry, known=brief.approaches, profile=profile)


def approach_of(
    cache: Cache, solution: Solution, problem: Problem, profile: Profile | None = None
) -> Approach:
    brief = problem.brief
    entry = brief.entry_of(solution)
    key = "approach", solution.own_code, solution.language, entry, brief.approaches, profile
    return cache.remember(key, lambda: _find_approach(solution, brief, profile))


def unjudged(workspace: Workspace, cache: Cache, solution: Solution) -> Result:
    problem = workspace.problems.readable(solution.problem)
    return Result(solution, approach=approach_of(cache, solution, problem), has_tests=problem.has_tests)


def _approaches(job: _Job) -> _ByVersion:
    """This may run in another process."""
    versions = versions_of(job.solution, job.brief)
    return {solution.version: _find_approach(solution, job.brief) for solution in versions}


def _all_approaches(jobs: list[_Job]) -> list[_ByVersion]:
    from study.analysis.spreading import spread

    return spread(_approaches, jobs)


def unjudged_versions(
    workspace: Workspace, cache: Cache, solutions: Iterable[Solution]
) -> tuple[Result, ...]:
    jobs = [_Job(solution, workspace.problems.readable(solution.problem).brief) for solution in solutions]
    names = [job.name for job in jobs]
    by_name = cache.remember_each(
        ("approaches", workspace.root), dict(zip(names, jobs, strict=True)), _all_approaches
    )
    return tuple(
        Result(replace(job.solution, version=version), approach=approach, has_tests=job.brief.has_tests)
        for job, name in zip(jobs, names, strict=True)
        for version, approach in by_name[name].items()
    )
