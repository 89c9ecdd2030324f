"""Simple macros expanded in place, so that a loop written as `rep(i, n)` is seen as a loop."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from study.languages.c.source import CSource
from study.syntax.edits import Edit, Span, apply
from study.syntax.nodes import children, descendants
from study.syntax.parsing import text_of

if TYPE_CHECKING:
    from tree_sitter import Node

# Each macro costs a parse, and macros that use each other can grow without bound.
_MOST_MACROS = 100
_LONGEST_CODE = 200_000


class _Macro(NamedTuple):
    name: str
    # None for a macro that is used without brackets.
    parameters: tuple[str, ...] | None
    body: str

    @property
    def is_simple(self) -> bool:
        """Replacing words is all that it takes: it quotes nothing, pastes nothing and does not recur."""
        is_variadic = "..." in (self.parameters or ())
        return not is_variadic and not re.search(rf"""["'#]|\b{re.escape(self.name)}\b""", self.body)

    def filled(self, arguments: list[str]) -> str:
        given = dict(zip(self.parameters or (), arguments, strict=False))
        return re.sub(r"\w+", lambda word: given.get(word.group(), word.group()), self.body)


def _on_one_line(source: CSource, span: Span) -> str:
    part = type(source)(source.text(span).replace("\\\n", " "))
    without_comments = apply(part.data, (Edit(comment, " ") for comment in part.comments()))
    return " ".join(without_comments.split())


def _macro(source: CSource, definition: "Node") -> _Macro:
    listed = definition.child_by_field_name("parameters")
    body = definition.child_by_field_name("value")
    return _Macro(
        name=text_of(definition.child_by_field_name("name")),
        parameters=tuple(map(text_of, children(listed, "identifier", "..."))) if listed else None,
        body=_on_one_line(source, Span.of(body)) if body else "",
    )


def _is_in_directive(source: CSource, offset: int) -> bool:
    if source.line_before(offset).lstrip().startswith("#"):
        return True
    # A macro's body may go on for several lines.
    node = source.root.named_descendant_for_byte_range(offset, offset + 1)
    return node is not None and node.type == "preproc_arg"


def _uses(source: CSource, macro: _Macro) -> Iterator[Edit]:
    name = re.escape(macro.name)
    if macro.parameters is None:
        yield from (Edit(use, macro.body) for use in source.find(rf"\b{name}\b"))
        return
    for call in source.calls(rf"{name}(?=\s*\()"):
        arguments = [_on_one_line(source, argument) for argument in call.arguments]
        yield Edit(Span(call.start, call.end), macro.filled(arguments))


def _expand(source: CSource, macro: _Macro) -> CSource:
    edits = [edit for edit in _uses(source, macro) if not _is_in_directive(source, edit.span.start)]
    length = len(source.code) + sum(len(edit.text) for edit in edits)
    return type(source)(source.edited(edits)) if edits and length <= _LONGEST_CODE else source


def expanded(source: CSource) -> CSource:
    """The definitions stay, so it still compiles."""
    definitions = descendants(source.root, "preproc_def", "preproc_function_def")
    macros = [_macro(source, definition) for definition in definitions if not definition.has_error]
    # Later macros go first, since they may use earlier ones.
    for macro in reversed(macros[:_MOST_MACROS]):
        if macro.is_simple:
            source = _expand(source, macro)
    return source
