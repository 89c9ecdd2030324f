"""Finding the way around one of tree-sitter's nodes."""

import functools
import re
from typing import TYPE_CHECKING, TypeAlias

from study.syntax.parsing import text_of
from study.syntax.tree import Node

if TYPE_CHECKING:
    import tree_sitter

Syntax: TypeAlias = "tree_sitter.Node"
# What a new node takes its line from.
Place: TypeAlias = "tree_sitter.Node | Node"

_INERT = re.compile(
    r"""
      .*comment | modifiers
    | .*_type | type_(?!\w+_expression|switch_statement|case)\w+
    | template_\w+_list | (alias|interface)_declaration
    | import.* | package.* | using_\w+ | preproc_(def|function_def|include|call)
    | (global|nonlocal|pass|empty)_statement
    | mutable_specifier | use_declaration | (attribute|enum)_item | macro_definition | label
    """,
    re.VERBOSE,
)


@functools.cache
def _is_inert(node_type: str) -> bool:
    return bool(_INERT.fullmatch(node_type))


def children(syntax: Syntax) -> list[Syntax]:
    """Without those that do nothing when the program runs: comments, types and imports."""
    return [child for child in syntax.named_children if not _is_inert(child.type)]


def field(syntax: Syntax, *names: str) -> "Syntax | None":
    """The first of these that it has, since the grammars name one part in several ways."""
    for name in names:
        if child := syntax.child_by_field_name(name):
            return child
    return None


def child_of_type(syntax: Syntax, *types: str) -> "Syntax | None":
    for child in syntax.named_children:
        if child.type in types:
            return child
    return None


def operator_of(syntax: Syntax) -> str:
    for child in syntax.children:
        if not child.is_named:
            return child.type
    return ""


def line_of(place: Place) -> int:
    if isinstance(place, Node):
        return place.line
    row, _ = place.start_point
    return row + 1


def type_name(syntax: "Syntax | None") -> str:
    """The `queue` in `std::queue<int>`."""
    without_arguments, _, _ = text_of(syntax).partition("<")
    *_, name = re.split(r"\W+", without_arguments.strip())
    return name
