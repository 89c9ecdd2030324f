"""The registry of handlers, and what becomes of syntax that has none."""

import functools
import re
from collections.abc import Callable, Iterable
from typing import TypeAlias

from study.syntax.lowering.concrete import Place, Syntax, child_of_type, children, field, line_of
from study.syntax.parsing import text_of
from study.syntax.tree import Block, Constant, Exit, Name, Node, Nothing

Handler: TypeAlias = Callable[[Syntax], Node]

SELF = ("self", "this", "cls")

_HANDLERS: dict[str, Handler] = {}
_CONSTANT = re.compile(
    r"\w+_literal|number|integer|float|string|concatenated_string|true|false|none|null|undefined|regex"
)
_FALSE = ("0", "false", "none", "null")
# One name, or a pattern that unpacks into several.
_DECLARED = re.compile(r"^(field_)?identifier$|(array|tuple)_pattern|binding|multi_")
# In nodes. Broken code can be read as updates of updates, each of which would double the tree.
_LARGEST_REPEATED = 1000


def handles(node_types: str) -> Callable[[Handler], Handler]:
    def register(handler: Handler) -> Handler:
        _HANDLERS.update(dict.fromkeys(node_types.split(), handler))
        return handler

    return register


def lower(syntax: "Syntax | None") -> Node:
    """Raises ValueError for code that is too broken to make sense of."""
    if not syntax:
        return Nothing()
    node_type = syntax.type
    if handler := _HANDLERS.get(node_type):
        return handler(syntax)
    if _is_constant(node_type) and not child_of_type(syntax, "interpolation"):
        return _constant(syntax)
    return block(syntax, lower_children(syntax))


@functools.cache
def _is_constant(node_type: str) -> bool:
    return bool(_CONSTANT.fullmatch(node_type))


def _constant(syntax: Syntax) -> Constant:
    written = text_of(syntax)
    is_string = written.endswith(("'", '"'))
    return Constant(line_of(syntax), written if is_string else written.lower())


def lower_children(syntax: Syntax, *, without: "Syntax | None" = None) -> list[Node]:
    kept = children(syntax)
    if without:
        kept = [child for child in kept if child != without]
    return list(map(lower, kept))


def lower_declared(syntax: "Syntax | None") -> Node:
    """The name inside a declarator such as `*grid[10]`, or inside a parameter."""
    while syntax and not _DECLARED.search(syntax.type):
        syntax = field(syntax, "declarator", "name", "pattern", "left") or next(iter(children(syntax)), None)
    return lower(syntax)


def block(at: Place, nodes: Iterable[Node]) -> Node:
    """Flattened, and without the statements that follow an exit. A block of one is that one."""
    statements: list[Node] = []
    for node in nodes:
        if not _ends_in_exit(statements):
            statements += _statements_of(node)
        elif node.is_definition:
            # JavaScript can call a function that is defined after the `return`.
            statements.insert(-1, node)
    match statements:
        case []:
            return Nothing()
        case [only]:
            return only
    return Block(line_of(at), tuple(statements))


def _ends_in_exit(statements: list[Node]) -> bool:
    return bool(statements) and isinstance(statements[-1], Exit)


def _statements_of(node: Node) -> tuple[Node, ...]:
    if isinstance(node, Block):
        return node.statements
    return () if isinstance(node, Nothing) else (node,)


def repeated(node: Node) -> Node:
    """A copy of what is written once and stands in the tree again, as `total` does in `total += x`."""
    if len(node.nodes) > _LARGEST_REPEATED:
        raise ValueError("too large to repeat")
    return node.copy()


def is_self(node: Node) -> bool:
    return isinstance(node, Name) and node.name in SELF


def is_never_true(condition: Node) -> bool:
    return isinstance(condition, Constant) and condition.text in _FALSE
