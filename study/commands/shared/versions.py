"""Each approach in a file as a solution of its own."""

from collections.abc import Iterable
from dataclasses import replace

from study.cache import Cache
from study.calling.ways import Calling
from study.languages.registry import support_for
from study.model import Solution, Version
from study.workspace.root import Workspace


def _find(code: str, language: str, calling: Calling | None) -> tuple[Version, ...]:
    support = support_for(language)
    versions = support.versions(code, calling)
    # A program runs as a whole, whatever it declares twice.
    return () if versions and not calling and support.has_entry_point(code) else versions


def _versions_of(workspace: Workspace, cache: Cache, solution: Solution) -> list[Solution]:
    problem = workspace.problems.readable(solution.problem)
    if problem.has_tests and not problem.calling:
        return [solution]
    question = solution.placed_code, solution.language, problem.calling
    versions = cache.remember(("versions", *question), lambda: _find(*question))
    return [replace(solution, version=version) for version in versions] or [solution]


def each_version(workspace: Workspace, cache: Cache, solutions: Iterable[Solution]) -> list[Solution]:
    return [version for solution in solutions for version in _versions_of(workspace, cache, solution)]
