"""A page as its reader sees it: headings, lines and tables, whether written in markdown or in HTML."""

import functools
import re
from collections import Counter
from dataclasses import dataclass, replace
from html.parser import HTMLParser
from typing import TYPE_CHECKING

from study.files import nfc

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_CELLS = ("td", "th")
_BREAKS = ("p", "div", "br", "li", "ul", "ol", "summary", "details", *_HEADINGS)
# A problem that is struck out has been withdrawn.
_UNSEEN = ("pre", "s", "del", "strike", "script", "style")
# What turns a digit into an emoji.
_KEYCAP = re.compile("\N{VARIATION SELECTOR-16}?\N{COMBINING ENCLOSING KEYCAP}")
_LONGEST_TEXT = 2000


@dataclass(frozen=True)
class Text:
    """A link in it is written `[label](address)`."""

    line: int
    text: str
    heading_level: int | None = None
    is_item: bool = False
    # How many lists, and how many <details>, are around it.
    depth: int = 0
    folds: int = 0


@dataclass(frozen=True)
class Table:
    """A cell that spans several rows or columns is in each of them."""

    rows: list[list[Text]]


Piece = Text | Table


def _span(attributes: dict[str, str | None], name: str) -> int:
    written = re.fullmatch(r"\s*([1-9]\d?)\s*", attributes.get(name) or "")
    return int(written[1]) if written else 1


class _Grid:
    def __init__(self) -> None:
        self._cells: dict[int, dict[int, Text]] = {}
        self._row = 0

    def next_row(self) -> None:
        self._row += 1

    def add(self, cell: Text, attributes: dict[str, str | None]) -> None:
        taken = self._cells.setdefault(self._row, {})
        first = next(column for column in range(len(taken) + 1) if column not in taken)
        for row in range(self._row, self._row + _span(attributes, "rowspan")):
            for column in range(first, first + _span(attributes, "colspan")):
                self._cells.setdefault(row, {})[column] = cell

    def table(self) -> Table:
        rows = (cells for row, cells in sorted(self._cells.items()) if row <= self._row)
        return Table([[cell for _, cell in sorted(cells.items())] for cells in rows])


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[Piece] = []
        self._line_offset = 0
        self._words = ""
        self._words_line = 0
        self._heading_level: int | None = None
        self._is_item = False
        self._around: Counter[str] = Counter()
        self._address: str | None = None
        self._unseen: str | None = None
        self._grid: _Grid | None = None
        # The attributes of the cell that is open.
        self._cell: dict[str, str | None] | None = None

    def read(self, html: str, line: int | None) -> None:
        if line:
            self._line_offset = line - self.getpos()[0]
        self.feed(
            html.replace("<![", "&lt;![")
        )  # The parser raises on a marked section that it does not know.

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._end_what_it_ends(tag)
        self._around[tag] += 1
        if tag in _UNSEEN:
            self._unseen = self._unseen or tag
            self._address = None if self._address is None else ""
        elif tag == "a":
            self._address = dict(attrs).get("href") or ""
            self._add(" [")
        elif tag == "table":
            self._grid = _Grid()
        elif tag == "tr" and self._grid:
            self._grid.next_row()
        elif tag in _CELLS and self._grid:
            self._cell = dict(attrs)
        elif tag in _HEADINGS:
            self._heading_level = _HEADINGS[tag]
        elif tag == "li":
            self._is_item = True

    def handle_endtag(self, tag: str) -> None:
        self._end_what_it_ends(tag)
        self._around[tag] = max(0, self._around[tag] - 1)
        if tag == self._unseen:
            self._unseen = None
        elif tag == "li":
            self._is_item = False
        elif tag in _HEADINGS:
            self._heading_level = None

    def handle_data(self, data: str) -> None:
        first, *further = data.split("\n")
        self._add(first)
        for lines_down, text in enumerate(further, 1):
            if self._address is None:
                self._end_line()
            self._add(text, lines_down)

    def _add(self, text: str, lines_down: int = 0) -> None:
        if self._unseen:
            return
        if not self._words.strip():
            self._words_line = self._line_offset + self.getpos()[0] + lines_down
        self._words += text

    def _end_what_it_ends(self, tag: str) -> None:
        """People leave closing tags out, as browsers let them."""
        is_of_a_table = tag in (*_CELLS, "tr", "table")
        if self._address is not None and (tag == "a" or is_of_a_table or tag in _BREAKS):
            self._add(f"]({self._address}) ")
            self._address = None
        if is_of_a_table or tag in _BREAKS:
            self._end_line()
        if is_of_a_table and self._grid and self._cell is not None:
            self._grid.add(self._take_words(), self._cell)
            self._cell = None
        if tag == "table":
            self._end_table()

    def _take_words(self) -> Text:
        line = self._words_line if self._words.strip() else self._line_offset + self.getpos()[0]
        words, self._words = self._words.strip()[:_LONGEST_TEXT], ""
        depth = self._around["ul"] + self._around["ol"]
        return Text(line, words, self._heading_level, self._is_item, depth, self._around["details"])

    def _end_line(self) -> None:
        if self._cell is not None:
            self._words += "\n"
        elif self._words.strip():
            self.pieces.append(self._take_words())
            self._heading_level, self._is_item = None, False

    def _end_table(self) -> None:
        if self._grid and (table := self._grid.table()).rows:
            self.pieces.append(table)
        self._grid = None


@functools.cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # Indented text is more often a table's HTML than code.
    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable("code")


def _with_loose_rows_joined(pieces: list[Piece]) -> list[Piece]:
    """A row after a blank line, or with no head above it, is no table to markdown but is to its author."""
    joined: list[Piece] = []
    for piece in pieces:
        if isinstance(piece, Text) and piece.text.startswith("|"):
            row = [replace(piece, text=cell.strip()) for cell in piece.text[1:].removesuffix("|").split("|")]
            if joined and isinstance(joined[-1], Table):
                joined[-1].rows.append(row)
            else:
                joined.append(Table([row]))
        else:
            joined.append(piece)
    return joined


def pieces_of(text: str) -> list[Piece]:
    parser, reader = _parser(), _Reader()
    for token in parser.parse(_KEYCAP.sub("", nfc(text))):
        html = parser.renderer.render([token], parser.options, {})
        reader.read(html, token.map[0] + 1 if token.map else None)
    reader.read("</p></table>", None)
    return _with_loose_rows_joined(reader.pieces)
