"""A markdown file reduced to its headings, fenced blocks and visible lines."""

import functools
import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from study.model import Line
from study.patterns import on_first_use

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_COMMENT_MARK = "<!--"
_WHOLE_COMMENT = on_first_use(r"<!--(?:(?!<!--).)*?-->")
_OPEN_COMMENT = on_first_use(r"(?<!`)<!--")


class Heading(NamedTuple):
    line: int
    level: int
    text: str
    underlined: bool = False


class Fence(NamedTuple):
    """`line` and `last_line` are the two fence lines; the code lies between them."""

    line: int
    last_line: int
    tag: str
    code: str


@dataclass(frozen=True)
class Document:
    # With HTML comments blanked.
    lines: tuple[Line, ...]
    headings: tuple[Heading, ...]
    fences: tuple[Fence, ...]

    @functools.cached_property
    def fenced(self) -> frozenset[int]:
        return frozenset(number for fence in self.fences for number in range(fence.line, fence.last_line + 1))

    def between(self, first: int, stop: int) -> tuple[Line, ...]:
        """By line number, without `stop`."""
        return self.lines[first - 1 : stop - 1]

    def fence_at(self, number: int) -> Fence | None:
        return next((fence for fence in self.fences if fence.line == number), None)


@functools.cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Without HTML blocks, a fence straight after <details> is still seen.
    return MarkdownIt("commonmark", {"html": False}).disable(["inline", "text_join", "code", "reference"])


def _blocks(text: str) -> Document:
    headings, fences = [], []
    tokens = _parser().parse(text)
    for position, token in enumerate(tokens):
        start, stop = token.map or (0, 0)
        if token.type == "heading_open":
            level = int(token.tag.removeprefix("h"))
            title = tokens[position + 1].content
            headings.append(Heading(start + 1, level, title, underlined="#" not in token.markup))
        elif token.type == "fence":
            tag, *_ = re.split(r"[\s:{]", token.info.strip())
            fences.append(Fence(start + 1, stop, tag, token.content))
    lines = itertools.starmap(Line, enumerate(text.split("\n"), 1))
    return Document(tuple(lines), tuple(headings), tuple(fences))


def _outside_comments(document: Document) -> Iterator[str]:
    in_comment = False
    for number, text in document.lines:
        if in_comment or number not in document.fenced:
            text = _WHOLE_COMMENT.sub("", _COMMENT_MARK + text if in_comment else text)
            text, *commented = _OPEN_COMMENT.split(text, maxsplit=1)
            in_comment = bool(commented)
        yield text


def parse(text: str) -> Document:
    document = _blocks(text)
    if _COMMENT_MARK not in text:
        return document
    return _blocks("\n".join(_outside_comments(document)))
