"""Markdown on a terminal, however narrow."""

from rich.console import Console, ConsoleOptions, RenderResult
from rich.markdown import Markdown, TableElement
from rich.text import Text

_COLUMN_WIDTH = 11


class _Table(TableElement):
    """Where columns would be cut short, each row becomes a line that wraps."""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        head = self.header and self.header.row
        if not head or not self.body or len(head.cells) * _COLUMN_WIDTH <= options.max_width:
            yield from super().__rich_console__(console, options)
            return
        for row in (head, *self.body.rows):
            line = Text(" · ", style="dim" if row is head else "").join(cell.content for cell in row.cells)
            yield Text.assemble("" if row is head else "• ", line)


class _Page(Markdown):
    elements = Markdown.elements | {"table_open": _Table}


def show(markdown: str) -> None:
    Console().print(_Page(markdown))
