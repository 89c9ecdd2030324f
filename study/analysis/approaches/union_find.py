"""Union-find: `parent[x]` is followed until it is `x`, by a loop or by recursion.

For example:

    def find(x):
        if parent[x] != x:
            parent[x] = find(parent[x])
        return parent[x]
"""

from collections.abc import Iterator
from typing import NamedTuple

from study.analysis.approaches.shared.recursions import Store, stores
from study.analysis.approaches.shared.tables import is_in_list
from study.analysis.approaches.signs import Clue, Sign, sign
from study.analysis.program import Program, Recursion, library
from study.analysis.program.conditions import branch_conditions
from study.analysis.program.values import sources
from study.labels import Label
from study.messages import msg
from study.syntax.tree import Assign, Block, Function, Index, Node, Operation, OwnCall, Searchable, While

# A root may hold its size as a negative number, and is then found by `parent[x] < 0`.
_ROOT_MARKS = ("0", "-1")
# A `find` takes the member, and perhaps the table.
_MOST_PARAMETERS = 2


class _CellTest(NamedTuple):
    comparison: Operation
    cell: Index
    other: Node

    @property
    def is_with_own_position(self) -> bool:
        """As `parent[x] == x` is."""
        return self.other.code == self.cell.position.code

    @property
    def is_with_root_mark(self) -> bool:
        """As `parent[x] < 0` is."""
        return self.other.code in _ROOT_MARKS and is_in_list(self.cell)


def climbs(program: Program) -> Iterator[Sign]:
    yield from _climbing_recursions(program)
    yield from _compressing_recursions(program)
    yield from _climbing_loops(program)


def _climbing_recursions(program: Program) -> Iterator[Sign]:
    for recursion in program.recursions:
        for test in _cell_tests(branch_conditions(recursion.function)):
            if test.is_with_own_position or test.is_with_root_mark:
                yield from (_sign(test, call) for call in _calls_with(test.cell, recursion))


def _calls_with(cell: Index, recursion: Recursion) -> list[Node]:
    """Those whose result is used. One that stands alone only visits."""
    used = [call for call in recursion.calls if not isinstance(call.parent, Block)]
    return [call for call in used if cell.code in _plain_arguments(call, recursion.function)]


def _plain_arguments(call: OwnCall, function: Function) -> list[str]:
    """As they are written, or as a variable was given them."""
    given = [
        assign.value.code for assign in function.find(Assign) if assign.target.code in call.argument_codes
    ]
    return [*call.argument_codes, *given]


def _compressing_recursions(program: Program) -> Iterator[Sign]:
    """Those that shorten the path as they climb it, however they know a root."""
    for recursion in program.recursions:
        for store in stores(recursion.function):
            if _is_at_member(store, recursion.function) and _stores_root(store, recursion):
                yield sign(Label.UNION_FIND, _climbing(store.node))


def _is_at_member(store: Store, function: Function) -> bool:
    """As `parent[x]` is in `def find(x)`."""
    parameters = function.parameters
    return len(parameters.items) <= _MOST_PARAMETERS and bool(parameters.names & store.key.names)


def _stores_root(store: Store, recursion: Recursion) -> bool:
    """As `parent[x] = find(parent.get(x))` does."""
    return store.value in recursion.calls and sources(store.value, recursion.function).mentions(store.table)


def _climbing_loops(program: Program) -> Iterator[Sign]:
    for loop in program.find(While):
        if loop.library_calls(library.ADD):
            continue  # It writes out a path that a search has found.
        for test in _cell_tests(loop.head):
            if test.is_with_own_position:
                yield from (_sign(test, step) for step in loop.find(Assign) if _climbs(step, test.cell))


def _climbs(step: Assign, cell: Index) -> bool:
    """As `x = parent[x]` does."""
    return step.target.code == cell.position.code and step.value.base == cell.base


def _cell_tests(conditions: Searchable) -> Iterator[_CellTest]:
    for comparison in conditions.operations("==", "!=", "<", ">="):
        match comparison.operands:
            case (Index() as cell, other) | (other, Index() as cell):
                yield _CellTest(comparison, cell, other)


def _sign(test: _CellTest, climb: Node) -> Sign:
    return sign(
        Label.UNION_FIND,
        Clue(test.comparison, msg("finds a root where {condition}", condition=test.comparison.code)),
        _climbing(climb),
    )


def _climbing(climb: Node) -> Clue:
    return Clue(climb, msg("climbs with {code}", code=climb.code))
