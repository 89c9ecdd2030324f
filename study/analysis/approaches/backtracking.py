"""Backtracking: a change is undone after a recursive call, or each choice is tried.

For example:

    def extend(chosen):
        for item in items:
            chosen.append(item)
            extend(chosen)
            chosen.pop()
"""

from collections.abc import Iterator
from typing import NamedTuple

from study.analysis.approaches.shared.recursions import (
    argument_sources,
    follows_edges,
    loops_around_calls,
    returns_each_call,
)
from study.analysis.approaches.signs import Clue, Sign, sign
from study.analysis.program import Recursion, library
from study.labels import Label
from study.messages import msg
from study.syntax.tree import Assign, Block, Index, LibraryCall, Node, OwnCall, name_of


class _Change(NamedTuple):
    """An assignment, or a call of a library's method."""

    node: Node
    subject: str
    # How many of the recursive calls stand before it in the function.
    calls_before: int


def undone_change(recursion: Recursion) -> Sign | None:
    for change, undo in _changes_around_a_call(recursion):
        if _undoes(undo, change) and not _only_marks_the_visit(change, recursion):
            return sign(
                Label.BACKTRACKING,
                Clue(change, msg("tries {code}", code=change.code)),
                Clue(undo, msg("undoes it with {code}", code=undo.code)),
            )
    return None


def _changes(recursion: Recursion) -> Iterator[_Change]:
    calls_before = 0
    for node in recursion.function.nodes:
        if node in recursion.calls:
            calls_before += 1
        elif isinstance(node, Assign):
            yield _Change(node, node.target.code, calls_before)
        elif isinstance(node, LibraryCall) and node.has_receiver:
            yield _Change(node, node.receiver.code, calls_before)


def _changes_around_a_call(recursion: Recursion) -> Iterator[tuple[Node, Node]]:
    """Each two changes of one thing that have a recursive call between them."""
    changes = list(_changes(recursion))
    for later in changes:
        for earlier in changes:
            if earlier.subject == later.subject and earlier.calls_before < later.calls_before:
                yield earlier.node, later.node


def _undoes(undo: Node, change: Node) -> bool:
    if isinstance(change, Assign) and isinstance(undo, Assign):
        return _restores_cell(undo, change)
    return _adds_and_removes(change, undo) or _adds_and_removes(undo, change)


def _adds_and_removes(adding: Node, removing: Node) -> bool:
    return name_of(adding) in library.ADD and name_of(removing) in library.REMOVE


def _restores_cell(undo: Assign, change: Assign) -> bool:
    """As `used[i] = False` does after `used[i] = True` in the same block."""
    sets_other_value = undo.value.code != change.value.code and not undo.find(OwnCall)
    return bool(change.target.find(Index)) and _is_in_reach(undo, change) and sets_other_value


def _only_marks_the_visit(change: Node, recursion: Recursion) -> bool:
    """Marking the current place for the length of the visit is how DFS finds a cycle."""
    return not change.innermost_loop and follows_edges(recursion)


def each_choice(recursion: Recursion) -> Sign | None:
    """As in `for x in items: extend(chosen + [x])`. Arguments that divide belong to divide and conquer."""
    arguments = argument_sources(recursion)
    if loops_around_calls(recursion) and arguments.operations("+") and not arguments.operations("/"):
        return _tries_each_choice(recursion)
    return None


def each_option(recursion: Recursion) -> Sign | None:
    """One call for each thing to do with an item, as in `go(i + 1, total + x)` and `go(i + 1, total)`."""
    if _has_options(recursion) and _goes_to_next_item(recursion) and not returns_each_call(recursion):
        return _tries_each_choice(recursion)
    return None


def _has_options(recursion: Recursion) -> bool:
    """Whether the calls differ, and a second parameter can carry what was chosen."""
    different_calls = {call.code for call in recursion.calls}
    return len(different_calls) > 1 and len(recursion.function.parameters.names) > 1


def _goes_to_next_item(recursion: Recursion) -> bool:
    """Whether each call has a parameter plus one."""
    steps = {f"{name} + 1" for name in recursion.function.parameters.names}
    return all(steps.intersection(call.argument_codes) for call in recursion.calls)


def _tries_each_choice(recursion: Recursion) -> Sign:
    call = recursion.first_call
    return sign(Label.BACKTRACKING, Clue(call, msg("tries each choice with {call}", call=call.code)))


def _is_in_reach(undo: Assign, change: Assign) -> bool:
    """A constant may also be put back further in, as in the `else` of a call that failed."""
    return change.parent is undo.parent or (not undo.value.names and change.parent in undo.around(Block))
