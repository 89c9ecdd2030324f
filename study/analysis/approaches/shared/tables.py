"""Writes into tables, and the cells that they are computed from."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from study.analysis.approaches.shared.boards import direction_tables
from study.analysis.approaches.shared.worklists import worklists
from study.analysis.program import Program, library
from study.analysis.program.input_output import reads_input
from study.analysis.program.loops import counters
from study.analysis.program.values import sources
from study.syntax.remembering import remembered
from study.syntax.tree import Assign, Call, Index, LibraryCall, Loop, Node, Operation, Searchable, Selection

# `table[i]`, or `table.get(i)`.
Cell: TypeAlias = Index | Call

# The operators that make a new value out of earlier ones.
COMBINING = ("+", "-", "*", "!", "||", "&&", "^", "|")


@dataclass(frozen=True)
class Write:
    """`table[i] = value`, whose target is the cell, or `table.append(value)`, whose target is the table."""

    node: Node
    target: Node
    value: Node

    @property
    def table(self) -> str:
        return self.target.base

    @property
    def is_assignment(self) -> bool:
        return isinstance(self.node, Assign)

    @property
    def place(self) -> Selection:
        """The `i + 1` and `j` of `table[i + 1][j]`."""
        return Selection.of(self.target.positions)


@dataclass(frozen=True)
class CountedWrite(Write):
    """One that loops repeat as they count through the table."""

    # Innermost first, and never empty.
    loops: list[Loop]
    counters: set[str]
    # Whatever the value is computed from, and the other cells of the same table among that.
    sources: Selection
    earlier_cells: list[Cell]
    # Whether the table is the problem's input, and not one that the program thought up.
    is_into_input: bool
    # Whether one of the loops takes work from a container and puts more into it.
    is_in_worklist: bool

    @property
    def inner_loop(self) -> Loop:
        return self.loops[0]

    @property
    def outer_loop(self) -> Loop:
        return self.loops[-1]


def key_of(cell: Cell) -> Node:
    return cell.position if isinstance(cell, Index) else cell.last_operand


def is_in_list(cell: Node) -> bool:
    """As `items[i]` is, and `grid[i][j]` is not."""
    return len(cell.positions) == 1


def is_in_grid(cell: Node) -> bool:
    """As `grid[i][j]` is."""
    return len(cell.positions) > 1


def tables_in(scope: Searchable) -> set[str]:
    """Those that are indexed there."""
    return {cell.base for cell in scope.find(Index)}


class Item(NamedTuple):
    """One that is read from a list or a string."""

    sequence: str
    key: Node

    def is_another_of(self, other: "Item") -> bool:
        """As `items[i]` is of `items[j]`. One at a fixed place, such as `pair[0]`, is more like a field."""
        both_move = bool(self.key.names and other.key.names)
        return both_move and self.sequence == other.sequence and self.key.code != other.key.code


def item_at(node: Node) -> Item | None:
    """For `items[i]`, `items[i++]`, `items.get(i)` and `text.charAt(i)`."""
    match node:
        case Index(container=sequence, position=key):
            pass
        case LibraryCall(name="charAt" | "get" | "at", receiver=sequence, arguments=(key,)):
            pass
        case _:
            return None
    return Item(sequence.code, key.target if isinstance(key, Assign) else key)


@remembered
def items_in(scope: Searchable) -> list[Item]:
    return [item for node in scope.nodes if (item := item_at(node))]


def compared_items(test: Operation) -> tuple[Item, Item] | None:
    """The two sides of `items[i] < items[j]`, if both are items."""
    match [item_at(operand) for operand in test.operands]:
        case [Item() as left, Item() as right]:
            return left, right
    return None


def cells_of(table: str, scope: Searchable) -> list[Cell]:
    """Each `table[i][j]`, without the `table[i]` inside it, and each `table.get(i - 1)`."""
    indexed = [cell for cell in scope.find(Index) if cell.base == table and not _is_row(cell)]
    fetched = [call for call in scope.library_calls({"get"}) if _looks_back(call, table)]
    return [*indexed, *fetched]


def _is_row(cell: Index) -> bool:
    return isinstance(cell.parent, Index) and cell.parent.container is cell


def _looks_back(call: Call, table: str) -> bool:
    if call.receiver.code != table or not call.arguments:
        return False
    key, *_ = call.arguments
    return any(operation.is_binary for operation in key.operations("-"))


def other_cells(cell: Node, scope: Searchable) -> list[Cell]:
    """Those of the same table that are at another place."""
    return [other for other in cells_of(cell.base, scope) if other.code != cell.code]


@remembered
def writes(scope: Searchable) -> list[Write]:
    found = []
    for node in scope.nodes:
        if isinstance(node, Assign) and isinstance(node.target, Index):
            found.append(Write(node, node.target, node.value))
        elif isinstance(node, LibraryCall) and _adds_item(node):
            found.append(Write(node, node.receiver, node.last_operand))
    return found


def _adds_item(call: LibraryCall) -> bool:
    return call.name in library.ADD and call.has_receiver and bool(call.arguments)


@remembered
def cell_assignments(scope: Searchable) -> list[Write]:
    """Each `table[i] = value`, and no `table.append(value)`."""
    return [write for write in writes(scope) if write.is_assignment]


@remembered
def counted_writes(program: Program) -> list[CountedWrite]:
    return list(_counted_writes(program))


def _counted_writes(program: Program) -> Iterator[CountedWrite]:
    worklist_loops = {worklist.loop for worklist in worklists(program)}
    for write in writes(program):
        loops = write.node.around(Loop)
        counted = counters(loops)
        if not counted:
            continue
        *_, outer_loop = loops
        if _is_placed_by(write, counted, outer_loop) and not _is_at_neighbour(program, write, outer_loop):
            used = sources(write.value, outer_loop)
            yield CountedWrite(
                write.node,
                write.target,
                write.value,
                loops=loops,
                counters=counted,
                sources=used,
                earlier_cells=_earlier_cells(write, used),
                is_into_input=write.table in _input_tables(program),
                is_in_worklist=not worklist_loops.isdisjoint(loops),
            )


def _is_at_neighbour(program: Program, write: Write, loop: Loop) -> bool:
    directions = direction_tables(program)
    return bool(directions and directions & tables_in(sources(write.target, loop)))


def _is_placed_by(write: Write, counted: set[str], loop: Loop) -> bool:
    """Whether the counters say where the write goes. In `table[other[k]]`, the place is looked up instead."""
    if any(position.find(Index) and not position.names & counted for position in write.target.positions):
        return False
    return not write.is_assignment or bool(counted & sources(write.target, loop).identifiers)


def _earlier_cells(write: Write, used: Selection) -> list[Cell]:
    """Neither the cell that is written, nor the row that it is in."""
    return [cell for cell in cells_of(write.table, used) if not write.target.code.startswith(cell.code)]


@remembered
def _input_tables(program: Program) -> set[str]:
    """Those that are read in, or come as a parameter."""
    tables = {write.table for write in writes(program) if reads_input(write.node)}
    tables |= {assign.target.base for assign in program.find(Assign) if reads_input(assign.value)}
    tables |= Selection.of(function.parameters for function in program.functions).names
    stream_reads = Selection.of(filter(reads_input, program.operations(">>")))
    return tables | tables_in(stream_reads)
