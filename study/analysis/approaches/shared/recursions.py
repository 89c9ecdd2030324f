"""What a recursive function stores and marks, and where its calls lead."""

from collections.abc import Iterator
from typing import NamedTuple

from study.analysis.approaches.shared.tables import key_of
from study.analysis.approaches.signs import Clue
from study.analysis.program import Recursion, library
from study.analysis.program.loops import loop_variables
from study.analysis.program.values import sources
from study.messages import msg
from study.syntax.tree import (
    Assign,
    Exit,
    Field,
    Function,
    If,
    Index,
    LibraryCall,
    Loop,
    Node,
    OwnCall,
    Selection,
    name_of,
)

# Two are enough to show that it branches.
CALLS_SHOWN = 2


class Store(NamedTuple):
    """`table[key] = value`, or `table.put(key, value)`."""

    node: Node
    table: str
    key: Node
    value: Node

    @property
    def is_addition(self) -> bool:
        """As `seen.add(place)` is, where the item is its own key."""
        return self.key is self.value


def stores(function: Function) -> Iterator[Store]:
    for node in function.nodes:
        match node:
            case Assign(target=Index() as cell) | Assign(target=Field(owner=Index() as cell)):
                yield Store(node, cell.base, cell, node.value)
            case LibraryCall(arguments=(key, value)) if node.name in library.STORE:
                yield Store(node, node.receiver.base, key, value)


def marks(function: Function) -> list[Store]:
    """Stores into tables that the function also tests, such as `seen[place] = True` or `seen.add(place)`."""
    additions = [
        Store(call, call.receiver.base, key=call.last_operand, value=call.last_operand)
        for call in function.library_calls({"add", "insert"})
    ]
    conditions = Selection.of(sources(branch.condition, function) for branch in function.find(If))
    tested = {node.base for node in conditions.nodes}
    into_tested = [store for store in (*stores(function), *additions) if store.table in tested]
    return [store for store in into_tested if not _is_choice(store) and not _moves_item(store)]


def _is_choice(store: Store) -> bool:
    """As in `for item in items: chosen[depth] = item`."""
    looped = loop_variables(store.node.around(Loop))
    return bool(store.value.names & looped) and not store.key.names & looped


def _moves_item(store: Store) -> bool:
    """As `items[i] = items[j]` does."""
    return store.value.base == store.table


def loops_around_calls(recursion: Recursion) -> list[Loop]:
    return [loop for call in recursion.calls for loop in call.around(Loop)]


def argument_sources(recursion: Recursion) -> Selection:
    """Whatever goes into the recursive calls."""
    given = [part for call in recursion.calls for part in call.parts]
    return Selection.of(sources(part, recursion.function) for part in given)


def returns_each_call(recursion: Recursion) -> bool:
    """If so, only one of the calls is ever made."""
    return all(map(_is_returned, recursion.calls))


def has_one_call_a_side(recursion: Recursion) -> bool:
    """Of one `if`, so that only one of the two is made."""
    match recursion.calls:
        case (first, second):
            return any(
                first in branch.then.nodes and second in branch.otherwise.nodes for branch in first.around(If)
            )
    return False


def _is_returned(value: Node) -> bool:
    """As it is, or as one side of `a if test else b`."""
    parent = value.parent
    if isinstance(parent, If) and value is not parent.condition:
        return _is_returned(parent)
    return isinstance(parent, Exit)


def follows_edges(recursion: Recursion) -> bool:
    """Whether a call is made for each item of `graph[place]`, `graph.get(place)` or `place.neighbours`."""
    function = recursion.function
    iterated = Selection.of(sources(loop.head, function) for loop in loops_around_calls(recursion))
    return any(_place_looked_up(node) in function.parameters.names for node in iterated.nodes)


def _place_looked_up(node: Node) -> str | None:
    match node:
        case Field() if node.name not in library.SIZE:
            return name_of(node.owner)
        case Index() | LibraryCall(name="get"):
            return name_of(key_of(node))
        case OwnCall(arguments=()):
            return name_of(node.receiver)
    return None


def going_on(recursion: Recursion) -> Clue:
    call = recursion.first_call
    return Clue(call, msg("goes on with {call}", call=call.code))
