"""Which variables are heaps, queues and hash tables, and what is put into containers and taken out."""

from enum import Enum, auto
from typing import NamedTuple

from study.analysis.program import library
from study.analysis.program.definitions import Definitions
from study.analysis.program.values import is_doubling, is_halving
from study.syntax.tree import (
    Assign,
    Class,
    Definition,
    LibraryCall,
    List,
    Node,
    Operation,
    OwnCall,
    Searchable,
    is_operation,
)


class Kind(Enum):
    HEAP = auto()
    QUEUE = auto()
    HASH_TABLE = auto()


class Way(Enum):
    """In, or else the end at which something comes out."""

    PUSH = auto()
    FRONT = auto()
    BACK = auto()
    BEST = auto()


_OPPOSITES = {Way.FRONT: Way.BACK, Way.BACK: Way.FRONT}


class Move(NamedTuple):
    """Something put into a container or taken out of it."""

    node: Node
    container: str
    way: Way
    # What a push puts in.
    arguments: tuple[Node, ...] = ()

    @property
    def is_push(self) -> bool:
        return self.way is Way.PUSH


class Containers:
    def __init__(self, program: Searchable, definitions: Definitions) -> None:
        self._kinds: dict[str, Kind] = {}
        for assign in program.find(Assign):
            if kind := _kind_made_by(assign.value, definitions):
                self._kinds[assign.target.base] = kind
        self._mirrored = _pushed_at_front(program)
        candidates = [*program.find(LibraryCall), *program.find(Assign)]
        self._moves = {node: move for node in candidates if (move := self._move(node))}
        self._moves_in: dict[Searchable, list[Move]] = {}

    def is_heap(self, variable: str) -> bool:
        return self._kinds.get(variable) is Kind.HEAP

    def is_hash_table(self, variable: str) -> bool:
        return self._kinds.get(variable) is Kind.HASH_TABLE

    def moves(self, scope: Searchable) -> list[Move]:
        if scope not in self._moves_in:
            self._moves_in[scope] = [self._moves[node] for node in scope.nodes if node in self._moves]
        return self._moves_in[scope]

    def _move(self, node: Node) -> Move | None:
        if isinstance(node, LibraryCall):
            return _heap_move(node) or self._method_move(node)
        if isinstance(node, Assign) and _appends_list(node):
            return Move(node, node.target.code, Way.PUSH, (node.value,))
        return None

    def _method_move(self, call: LibraryCall) -> Move | None:
        if call.has_receiver and (way := _way(call, self._kinds.get(call.receiver.base))):
            if call.receiver.code in self._mirrored:
                way = _OPPOSITES.get(way, way)
            return Move(call, call.receiver.code, way, call.arguments)
        return None


def _pushed_at_front(program: Searchable) -> set[str]:
    """Such a container is a mirror image: what leaves by its front leaves as from a stack."""
    polled = {call.receiver.code for call in program.library_calls({"poll", "pollFirst"})}
    at_front, at_back = set(), set()
    for push in program.library_calls(library.PUSH):
        if _is_at_front(push, polled):
            at_front.add(push.receiver.code)
        elif push.innermost_loop:
            at_back.add(push.receiver.code)
    return at_front - at_back


def _is_at_front(push: LibraryCall, polled: set[str]) -> bool:
    """Java's `push` is on the side of its `poll`."""
    return push.name in library.PUSH_FRONT or (push.name == "push" and push.receiver.code in polled)


def _kind_made_by(value: Node, definitions: Definitions) -> Kind | None:
    if isinstance(value, OwnCall) and any(map(_is_heap_class, definitions.resolve(value))):
        return Kind.HEAP
    if not isinstance(value, LibraryCall):
        return None
    if value.name in library.HEAP_TYPES:
        return Kind.HEAP
    if value.name in library.QUEUE_TYPES:
        return Kind.QUEUE
    return Kind.HASH_TABLE if _makes_hash_table(value) else None


def _makes_hash_table(call: LibraryCall) -> bool:
    # C++'s `map` is a table, and Python's `map(int, words)` is not.
    applies_function = call.name == "map" and len(call.arguments) > 1
    return call.name in library.HASH_TYPES and not applies_function


def _is_heap_class(definition: Definition) -> bool:
    """Whether it walks an array as a binary heap: down to 2i + 1, and up to (i - 1) / 2."""
    if not isinstance(definition, Class):
        return False
    operations = definition.with_definitions().find(Operation)
    return any(map(is_doubling, operations)) and any(map(is_halving, operations))


def _appends_list(assign: Assign) -> bool:
    """As `todo += [item]` does."""
    value = assign.value
    return (
        is_operation(value, "+") and isinstance(value.right, List) and value.left.code == assign.target.code
    )


def _heap_move(call: LibraryCall) -> Move | None:
    """As in `heappush(heap, item)`, where the container is the first argument."""
    if call.name not in library.HEAP or not call.arguments:
        return None
    heap, *_ = call.arguments
    return Move(call, heap.code, Way.BEST if "pop" in call.name else Way.PUSH, call.arguments)


def _way(method: LibraryCall, kind: Kind | None) -> Way | None:
    if kind is Kind.HASH_TABLE:
        return None
    if method.name in library.PUSH:
        return Way.PUSH
    if method.name in ("pop", "remove", "removeAt") and method.argument_codes == ["0"]:
        return Way.FRONT
    return _end_taken_from(method, kind) if _takes_next(method) else None


def _takes_next(method: LibraryCall) -> bool:
    if method.name in ("get", "remove"):
        return not method.arguments
    return method.name in library.POP and method.argument_codes in ([], ["-1"])


def _end_taken_from(method: LibraryCall, kind: Kind | None) -> Way:
    if kind is Kind.HEAP:
        return Way.BEST
    # C++'s `queue.pop()` takes from the front.
    return Way.BACK if method.name in library.POP_BACK and kind is not Kind.QUEUE else Way.FRONT
