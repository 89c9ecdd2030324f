"""Finding one's way among tree-sitter's nodes, in any grammar."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tree_sitter import Node


def descendants(root: "Node", *types: str) -> Iterator["Node"]:
    """The named nodes of these types, in the order of the text. `root` may be one of them."""
    waiting = [root]
    while waiting:
        node = waiting.pop()
        if node.type in types:
            yield node
        waiting += reversed(node.named_children)


def children(node: "Node", *types: str) -> list["Node"]:
    return [child for child in node.children if child.type in types]


def ancestors(node: "Node") -> Iterator["Node"]:
    """From the parent outwards."""
    while parent := node.parent:
        yield parent
        node = parent


def is_comment(node: "Node") -> bool:
    return "comment" in node.type


def is_prose(node: "Node") -> bool:
    """Whether it is a comment or a quotation. Grammars agree on these words in the names of their types."""
    return any(word in node.type for word in ("comment", "string", "char", "regex"))


def line_of(node: "Node") -> int:
    row, _ = node.start_point
    return row + 1
