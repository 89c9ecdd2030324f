"""Each approach in a file as a solution of its own."""

from collections.abc import Iterable
from dataclasses import replace

from study.cache import Cache
from study.calling.ways import Calling
from study.catalog.problem import Brief
from study.languages.registry import support_for
from study.model import Solution, Version
from study.workspace.root import Workspace


def _find(solution: Solution, calling: Calling | None) -> tuple[Version, ...]:
    support = support_for(solution.language)
    # A program runs as a whole, whatever it declares twice.
    if not calling and support.has_entry_point(solution.placed_code):
        return ()
    return support.versions(solution.placed_code, calling)


def _split(solution: Solution, versions: Iterable[Version]) -> list[Solution]:
    return [replace(solution, version=version) for version in versions] or [solution]


def find_versions(solution: Solution, brief: Brief) -> list[Solution]:
    if brief.tests_whole_programs:
        return [solution]
    return _split(solution, _find(solution, brief.calling))


def versions_of(cache: Cache, solution: Solution, brief: Brief) -> list[Solution]:
    """As `find_versions`, with the answer kept."""
    if brief.tests_whole_programs:
        return [solution]
    key = "versions", solution.placed_code, solution.language, brief.calling
    return _split(solution, cache.remember(key, lambda: _find(solution, brief.calling)))


def each_version(workspace: Workspace, cache: Cache, solutions: Iterable[Solution]) -> list[Solution]:
    return [
        version
        for solution in solutions
        for version in versions_of(cache, solution, workspace.problems.readable(solution.problem).brief)
    ]
