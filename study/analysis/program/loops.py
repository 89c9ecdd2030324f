"""What a loop counts, what it carries from turn to turn, and whether it does any work."""

from collections.abc import Iterable
from typing import NamedTuple

from study.analysis.program import library
from study.analysis.program.input_output import prints, reads_input
from study.analysis.program.values import is_step
from study.syntax.remembering import remembered
from study.syntax.tree import (
    Assign,
    Block,
    Constant,
    Field,
    For,
    If,
    Index,
    LibraryCall,
    List,
    Loop,
    Name,
    Node,
    Nothing,
    Operation,
    OwnCall,
    Selection,
)

# Top, bottom, left and right.
GRID_WALLS = 4
# Enough for the eight neighbours of a cell, or the ten digits.
_FEW_TURNS = 10
# A number with more digits is a modulus or an infinity, and no bound.
_LONGEST_BOUND = 8


class Enumeration(NamedTuple):
    """`for counter, item in enumerate(items)`."""

    items: Node
    counter: Node
    item: Node


def counters(loops: Iterable[Loop]) -> set[str]:
    """The variables of each `for`, and those that a `while` tests and steps by one."""
    found: set[str] = set()
    for loop in loops:
        found |= loop.variables.names
        if not isinstance(loop, For):
            found |= {step.target.code for step in loop.find(Assign) if is_step(step)} & loop.head.names
    return found


def loop_variables(loops: Iterable[Loop]) -> frozenset[str]:
    """The variables of each `for`."""
    return Selection.of(loop.variables for loop in loops).names


def position_counters(loops: Iterable[Loop]) -> set[str]:
    """As `counters`, without the `item` of `for item in items`."""
    return counters(loop for loop in loops if not runs_through_items(loop))


@remembered
def runs_through_items(loop: Loop) -> bool:
    """As opposed to counting."""
    return isinstance(loop, For) and isinstance(loop.update, Nothing) and not _is_range(loop.head)


def _is_range(head: Node) -> bool:
    """Python's `range(n)`, or the `0 until n`, `0..n` and `items.indices` of Kotlin and Rust."""
    match head:
        case Operation() | Field(name="indices"):
            return True
    return bool(head.library_calls({"range"}))


def enumerated(loop: Loop) -> Enumeration | None:
    match loop.head, loop.variables.items:
        case LibraryCall(name="enumerate", arguments=(items,)), (List(items=(counter, item)),):
            return Enumeration(items, counter, item)
    return None


def start_of(loop: Loop) -> Node:
    """The `i + 1` of `for (j = i + 1; ...)` and of `for j in range(i + 1, n)`. Nothing if none is written."""
    for call in loop.head.library_calls({"range"}):
        match call.arguments:
            case (start, _end, *_):
                return start
    # The first part of a three-part `for` is lowered to the statement before the loop.
    match loop.parent.parts[: loop.parent.parts.index(loop)] if loop.parent else []:
        case [*_, Assign() as first] if first.target_name in loop.variables.names:
            return first.value
    return Nothing()


@remembered
def bounds_of(loop: Loop) -> Selection:
    """Whatever says where it starts and ends."""
    return Selection.of([start_of(loop), loop.head])


def statements_of(loop: Loop) -> Selection:
    """Those of its body, without anything inside them."""
    return Selection(loop.body.statements if isinstance(loop.body, Block) else [loop.body])


@remembered
def own_assignments(loop: Loop) -> list[Assign]:
    """Those in its body, and not in a loop inside it."""
    return [assign for assign in loop.body.find(Assign) if assign.innermost_loop is loop]


@remembered
def updates(loop: Loop) -> dict[str, list[Assign]]:
    """By variable, the assignments in the loop's own body, and not in a loop inside it."""
    found: dict[str, list[Assign]] = {}
    for assign in own_assignments(loop):
        if isinstance(assign.target, Name):
            found.setdefault(assign.target_name, []).append(assign)
    return found


@remembered
def is_plumbing(loop: Loop) -> bool:
    """Whether it only reads input, prints or converts items, or runs a few fixed times."""
    if _runs_a_few_times(loop):
        return True
    if carries_a_value(loop) or not all(map(is_plumbing, loop.body.find(Loop))):
        return False
    if reads_input(loop.body) or (reads_input(loop.head) and not isinstance(loop, For)):
        return not _tests_its_variables(loop)
    return _only_passes_items_on(loop)


def _runs_a_few_times(loop: Loop) -> bool:
    """As `for i in range(4)` does. In `for (i = n; i > 1; i--)`, the constant is no bound."""
    is_fixed = isinstance(loop, For) and loop.head.names <= loop.variables.names
    counts_down = loop.head.operations(">", ">=")
    return is_fixed and not counts_down and 0 < _largest_bound(loop) <= _FEW_TURNS


def _largest_bound(loop: Loop) -> int:
    texts = [constant.text for constant in loop.head.find(Constant)]
    return max((int(text) for text in texts if text.isdecimal() and len(text) <= _LONGEST_BOUND), default=0)


@remembered
def carries_a_value(loop: Loop) -> bool:
    """From one turn to the next. A variable that each turn starts anew carries nothing."""
    fresh: set[str] = set()
    for assign in loop.body.find(Assign):
        target = assign.target.base
        if target in assign.value.names - fresh:
            return True
        if _is_set_at_each_turn(assign, loop):
            fresh.add(target)
    return any(map(_extends_from_itself, loop.body.library_calls(library.ADD)))


def _is_set_at_each_turn(assign: Assign, loop: Loop) -> bool:
    return isinstance(assign.target, Name) and assign.innermost_loop is loop and not assign.guards


def _extends_from_itself(addition: LibraryCall) -> bool:
    """As `ways.append(ways[-1] + 1)` does."""
    return addition.receiver.code in Selection.of(addition.arguments).names


def _tests_its_variables(loop: Loop) -> bool:
    return any(branch.condition.names & loop.variables.names for branch in loop.body.find(If))


def _only_passes_items_on(loop: Loop) -> bool:
    body = loop.body
    relinks = any(isinstance(assign.target, Field) for assign in body.find(Assign))
    decides_or_delegates = any(isinstance(node, If | OwnCall) for node in body.nodes)
    if relinks or decides_or_delegates or _computes_with_its_variables(loop):
        return False
    return prints(body) or isinstance(body, Name | LibraryCall)


def _computes_with_its_variables(loop: Loop) -> bool:
    """Other than to find a cell, or to write to a C++ stream."""
    return any(
        operation.names & loop.variables.names
        for operation in loop.body.find(Operation)
        if operation.operator not in ("<<", ">>") and not operation.around(Index)
    )
