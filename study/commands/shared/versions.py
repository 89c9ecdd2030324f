"""Each approach in a file as a solution of its own."""

from collections.abc import Iterable
from dataclasses import replace

from study.cache import Cache, Key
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


def _key(solution: Solution, brief: Brief) -> Key:
    return "versions", solution.placed_code, solution.language, brief.calling


def _split(solution: Solution, versions: Iterable[Version]) -> list[Solution]:
    return [replace(solution, version=version) for version in versions] or [solution]


def versions_of(cache: Cache, solution: Solution, brief: Brief) -> list[Solution]:
    if brief.tests_whole_programs:
        return [solution]
    return _split(solution, cache.remember(_key(solution, brief), lambda: _find(solution, brief.calling)))


def kept_versions_of(cache: Cache, solution: Solution, brief: Brief) -> list[Solution] | None:
    """None where they would have to be worked out."""
    if brief.tests_whole_programs:
        return [solution]
    versions = cache.get(_key(solution, brief))
    return None if versions is None else _split(solution, versions)


def each_version(workspace: Workspace, cache: Cache, solutions: Iterable[Solution]) -> list[Solution]:
    return [
        version
        for solution in solutions
        for version in versions_of(cache, solution, workspace.problems.readable(solution.problem).brief)
    ]
