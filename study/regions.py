"""The part of a group's own README that it has marked for study to fill in."""

import re
from dataclasses import dataclass

OPENING, CLOSING = "<!-- study:grid -->", "<!-- /study:grid -->"
_MARK = re.compile(r"\N{BYTE ORDER MARK}?\s*<!--\s*(?P<closes>/?)\s*study:grid\s*-->\s*")
_FENCE = re.compile(r"\s*(?P<fence>`{3,}(?!.*`)|~{3,})")


@dataclass(frozen=True)
class Mark:
    # Counted from 0.
    position: int
    closes: bool


def marks_in(lines: list[str]) -> list[Mark]:
    """Each has a line to itself. One in a fenced block is only an example."""
    marks = []
    fence = ""
    for position, line in enumerate(lines):
        found = _FENCE.match(line)
        if found and found["fence"].startswith(fence):
            fence = "" if fence else found["fence"]
        elif not fence and (mark := _MARK.fullmatch(line)):
            marks.append(Mark(position, bool(mark["closes"])))
    return marks


def region_of(marks: list[Mark]) -> slice | None:
    """The lines between the marks, if there is exactly one pair."""
    match marks:
        case [Mark(first, closes=False), Mark(last, closes=True)]:
            return slice(first + 1, last)
    return None


def blanked(text: str) -> str:
    """Without what study wrote, and with every other line where it was."""
    lines = text.split("\n")
    if region := region_of(marks_in(lines)):
        lines[region] = [""] * len(lines[region])
    return "\n".join(lines)
