"""Writes that improve a cell of a table of distances, which every shortest-path algorithm has."""

from dataclasses import dataclass
from functools import cached_property

from study.analysis.approaches.shared.tables import Cell, other_cells, tables_in
from study.analysis.approaches.signs import Clue
from study.analysis.program import library
from study.analysis.program.conditions import comparisons_of, conditions_of
from study.analysis.program.values import sources
from study.messages import msg
from study.syntax.remembering import remembered
from study.syntax.tree import Assign, For, Index, Loop, Searchable, Selection


@dataclass(frozen=True)
class Relaxation:
    """`distance[v] = value`, where that beats what the cell had."""

    assign: Assign
    cell: Index
    # Innermost first, and never empty.
    loops: list[Loop]

    @property
    def outer_loop(self) -> Loop:
        return self.loops[-1]

    @cached_property
    def used(self) -> Selection:
        return sources(self.assign.value, self.outer_loop)

    @property
    def extends_path(self) -> bool:
        """Whether the value is a cost so far with one more step, and not that step alone."""
        return any(step.is_binary and not step.around(Index) for step in self.used.operations("+", "*", "-"))

    @property
    def origins(self) -> list[Cell]:
        """The other cells of its table that the value comes from."""
        return other_cells(self.cell, self.used)

    @property
    def clue(self) -> Clue:
        return Clue(self.assign, msg("shortens {cell}", cell=self.cell.code))


@remembered
def relaxations(scope: Searchable) -> list[Relaxation]:
    found = []
    for assign in scope.find(Assign):
        cell = assign.target
        if isinstance(cell, Index) and assign.innermost_loop and cell.base in _tables_compared(assign):
            found.append(Relaxation(assign, cell, assign.around(Loop)))
    return found


def _tables_compared(assign: Assign) -> set[str]:
    """By a condition on the way to the assignment, or by a `min` in it."""
    choices = assign.value.library_calls(library.BEST)
    return tables_in(Selection.of([*comparisons_of(assign), *choices]))


def nearest_pick(relaxation: Relaxation) -> Assign | None:
    """The `u = v` of a scan for the nearest unsettled place, which stands in for a heap."""
    scans = [loop for loop in relaxation.outer_loop.body.find(For) if loop not in relaxation.loops]
    for scan in scans:
        for pick in scan.body.find(Assign):
            if pick.value.code in scan.variables.names and _is_among_unsettled(pick, relaxation.cell.base):
                return pick
    return None


def _is_among_unsettled(pick: Assign, distances: str) -> bool:
    """Whether it depends on a second table too, as under `if not settled[v] and distance[v] < least`."""
    tested = tables_in(conditions_of(pick))
    return distances in tested and len(tested) > 1


def picks_nearest(pick: Assign) -> Clue:
    return Clue(pick, msg("picks the nearest place with {code}", code=pick.code))
