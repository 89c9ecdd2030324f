"""Small edits to source text that never move a line."""

import re
from collections.abc import Iterable, Iterator

Span = tuple[int, int]
Edit = tuple[int, int, str]

_STRINGS = r'"""(?s:.*?)"""|"(?:\\.|[^"\\\n])*"'
_HASH = re.compile(rf"(?P<comment>#.*)|'''(?s:.*?)'''|{_STRINGS}|'(?:\\.|[^'\\\n])*'")
_SLASH = r"(?P<comment>//.*|/\*(?s:.*?)(?:\*/|\Z))"
_SCRIPT = re.compile(rf"{_SLASH}|{_STRINGS}|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`")
_COMPILED = re.compile(rf"{_SLASH}|{_STRINGS}|'(?:\\[^\n']*'?|[^'\\\n])'")


def _pattern(language: str) -> re.Pattern[str]:
    return {"python": _HASH, "javascript": _SCRIPT, "typescript": _SCRIPT}.get(language, _COMPILED)


def _blank(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)


def mask(code: str, language: str) -> str:
    """The code at the same offsets, with comments and the insides of strings blanked."""
    return _pattern(language).sub(
        lambda found: _blank(found[0]) if found["comment"] else f'"{_blank(found[0][1:-1])}"', code
    )


def without_comments(code: str, language: str) -> str:
    return _pattern(language).sub(lambda found: _blank(found[0]) if found["comment"] else found[0], code)


def remarks(code: str, language: str) -> Iterator[tuple[int, str]]:
    """The numbered lines of comments and docstrings."""
    for found in _pattern(language).finditer(code):
        if found["comment"] or found[0].startswith(('"""', "'''")):
            yield from enumerate(found[0].split("\n"), line_of(code, found.start()))


def line_of(code: str, offset: int) -> int:
    return code.count("\n", 0, offset) + 1


def arguments(masked: str, opening: int) -> list[Span]:
    """The comma-separated spans inside the bracket at `opening`. Empty if it never closes."""
    spans, start, depth = [], opening + 1, 0
    for mark in re.compile(r"[()\[\]{},]").finditer(masked, opening):
        depth += (mark[0] in "([{") - (mark[0] in ")]}")
        if depth == 0 or (depth == 1 and mark[0] == ","):
            spans.append((start, mark.start()))
            start = mark.end()
        if depth == 0:
            return spans
    return []


def apply(code: str, edits: Iterable[Edit]) -> str:
    """Replace spans, keeping their line breaks. An edit inside an earlier one is dropped."""
    pieces, position = [], 0
    for start, end, text in sorted(edits):
        if start >= position:
            pieces += [code[position:start], text, "\n" * code.count("\n", start, end)]
            position = end
    return "".join([*pieces, code[position:]])
