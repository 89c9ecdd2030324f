"""Bytes to a tree-sitter tree. tree-sitter is imported on use, since `check` runs after every edit."""

import functools
import importlib
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    import tree_sitter


class Grammar(NamedTuple):
    module: str
    function: str = "language"


@functools.cache
def _load(grammar: Grammar) -> "tree_sitter.Language":
    import tree_sitter

    module = importlib.import_module(grammar.module)
    return tree_sitter.Language(getattr(module, grammar.function)())


# One file's outline, tidying and analysis each ask for its tree, one after another.
@functools.lru_cache(maxsize=2)
def parse(data: bytes, grammar: Grammar, *, read_as: bytes | None = None) -> "tree_sitter.Node":
    """`read_as`, of the same length, stands in for text that the grammar stumbles on. Nodes show `data`."""
    import tree_sitter

    buffer = bytearray(read_as or data)
    tree = tree_sitter.Parser(_load(grammar)).parse(buffer)
    # A tree takes each node's text from the buffer that it was parsed from.
    buffer[:] = data
    return tree.root_node


def parse_part(data: bytes, grammar: Grammar, part: "tree_sitter.Node") -> "tree_sitter.Node":
    """A node that the grammar left as plain text, parsed as code. Offsets still count from `data`'s start."""
    import tree_sitter

    return tree_sitter.Parser(_load(grammar), included_ranges=[part.range]).parse(data).root_node


def text_of(syntax: "tree_sitter.Node | None") -> str:
    return (syntax.text or b"").decode(errors="replace") if syntax else ""
