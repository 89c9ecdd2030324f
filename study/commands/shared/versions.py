"""Each approach in a file as a solution of its own."""

import functools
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


def versions_of(solution: Solution, brief: Brief, cache: Cache | None = None) -> list[Solution]:
    if brief.tests_whole_programs:
        return [solution]
    find = functools.partial(_find, solution, brief.calling)
    key = "versions", solution.placed_code, solution.language, brief.calling
    versions = cache.remember(key, find) if cache else find()
    return [replace(solution, version=version) for version in versions] or [solution]


def each_version(workspace: Workspace, cache: Cache, solutions: Iterable[Solution]) -> list[Solution]:
    return [
        version
        for solution in solutions
        for version in versions_of(solution, workspace.problems.readable(solution.problem).brief, cache)
    ]
