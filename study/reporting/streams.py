"""A failure's input and outputs as rows, with the first difference in sight."""

from typing import NamedTuple

from study.messages import msg
from study.model import Difference, Excerpt, Failure

SHOWN_LINES = 8
_MORE = "…"
_VISIBLE_SPACES = str.maketrans({" ": "·", "\t": "→", "\u00a0": "\\xa0", "\u3000": "\\u3000"})


class Row(NamedTuple):
    text: str
    # Its number, if it is the line that differs and there are others to tell it from.
    marked: int | None = None


def first_rows(text: str, most: int = SHOWN_LINES) -> list[Row]:
    lines = text.removesuffix("\n").split("\n")
    return [Row(line) for line in (lines if len(lines) <= most else [*lines[:most], _MORE])]


def _spaces_matter(difference: Difference) -> bool:
    lines = [excerpt.differing_text for excerpt in difference]
    return len({"".join(line.split()) for line in lines}) == 1 or any(line[:1].isspace() for line in lines)


def _rows_around(excerpt: Excerpt, *, shows_spaces: bool, marks: bool) -> list[Row]:
    rows = [Row(_MORE)] if excerpt.first_line > 1 else []
    for number, line in enumerate(excerpt.lines, excerpt.first_line):
        is_marked = marks and number == excerpt.differing_line and not excerpt.has_run_out
        rows.append(
            Row(line.translate(_VISIBLE_SPACES) if shows_spaces else line, number if is_marked else None)
        )
    return [*rows, Row(_MORE)] if excerpt.goes_on else rows


def rows_of(failure: Failure, stream: str, locale: str) -> list[Row]:
    """`stream` names a text of the failure's, such as `expected`."""
    difference = failure.difference
    if difference and stream in Difference._fields:
        has_several_lines = any(len(excerpt.lines) > 1 for excerpt in difference)
        excerpt: Excerpt = getattr(difference, stream)
        rows = _rows_around(excerpt, shows_spaces=_spaces_matter(difference), marks=has_several_lines)
        if excerpt.has_run_out and has_several_lines:
            rows.append(Row(msg("(it ends here)").render(locale)))
        return rows
    return first_rows(getattr(failure, stream) or msg("(nothing)").render(locale))


def as_text(rows: list[Row]) -> str:
    """For a fenced block, where the margin is part of the text."""
    if not any(row.marked for row in rows):
        return "\n".join(row.text for row in rows)
    return "\n".join(f"{'>' if row.marked else ' '} {row.text}" for row in rows)
