"""What was found for one problem."""

from collections.abc import Sequence
from typing import NamedTuple

from study.calling.ways import Calling
from study.catalog.problem import Test
from study.model import Solution


class Finds(NamedTuple):
    """Found tests, with the solutions that take input of their form."""

    calling: Calling | None
    # Each is named after its file and line. Its answer, if it has one, is only what somebody wrote there.
    tests: tuple[Test, ...]
    # Of the solutions' files, with the line on which each begins.
    takers: frozenset[tuple[str, int]]

    def takers_among(self, solutions: Sequence[Solution]) -> list[Solution]:
        return [solution for solution in solutions if (solution.path, solution.start_line) in self.takers]
