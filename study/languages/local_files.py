"""Programs that read or write a file of their own instead of the standard streams.

Each package finds the calls that open a file. This swaps the names in them.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from study.languages.adapter import Redirected, rejected_online
from study.messages import msg
from study.model import Note
from study.process.spec import INPUT_FILE, OUTPUT_FILE
from study.syntax.edits import Edit, Span
from study.syntax.nodes import is_comment
from study.syntax.source import Call, Source

# No argument, a descriptor, or an expression such as `stdin.fileno()`. A path that ends in stdin is a name.
_STANDARD_STREAM = re.compile(r"[012]?$|.*std(in|out)\b(?![\"'`])")
_WRITE_MODE = re.compile(r"""["'][wa][tb+]*["']""")
_SHOWN_CHARACTERS = 60


class Opening(NamedTuple):
    """The argument that names a file."""

    name: Span
    writes: bool


def opening(call: Call, *, writes: bool) -> Opening:
    """For a call that takes the file's name first."""
    name, *_ = call.arguments
    return Opening(name, writes)


def openings_of(source: Source, *, readers: str, writers: str) -> Iterator[Opening]:
    """For calls that read or write whatever their other arguments say. Both patterns match callees."""
    yield from (opening(call, writes=False) for call in source.calls(readers))
    yield from (opening(call, writes=True) for call in source.calls(writers))


def has_write_mode(source: Source, call: Call) -> bool:
    """As in `open(name, "w")`."""
    _, *options = call.arguments
    return any(_WRITE_MODE.search(source.text(option)) for option in options)


def is_followed_by(source: Source, call: Call, method: str) -> bool:
    return bool(re.compile(rf"\s*\.(?:{method})".encode()).match(source.data, call.end))


def _outermost(openings: Iterable[Opening]) -> Iterator[Opening]:
    """In `FileReader(File(name))`, swapping the outer argument takes the inner call with it."""
    position = 0
    for found in sorted(openings, key=lambda found: found.name):
        if found.name.start >= position:
            yield found
            position = found.name.end


def _notes(source: Source, opened: list[Opening]) -> Iterator[Note]:
    """One for the first file that it reads, and one for the first that it writes."""
    firsts: dict[bool, Opening] = {}
    for found in opened:
        firsts.setdefault(found.writes, found)
    for found in firsts.values():
        if not _names_device(source, "/dev/stdout" if found.writes else "/dev/stdin"):
            yield _note(source, found)


def _names_device(source: Source, device: str) -> bool:
    """Such code already works on a judge, and only differs here."""
    return any(not is_comment(source.node_at(span.start)) for span in source.find_anywhere(device))


def _note(source: Source, found: Opening) -> Note:
    file = source.text(found.name).strip().strip("\"'")[:_SHOWN_CHARACTERS]
    line = source.line_at(found.name.start)
    if found.writes:
        return rejected_online("local-output", msg("writes {file}", file=file), line)
    return rejected_online("local-input", msg("reads {file}", file=file), line)


def _swap(found: Opening) -> Edit:
    return Edit(found.name, f'"{OUTPUT_FILE if found.writes else INPUT_FILE}"')


def redirect(source: Source, openings: Iterable[Opening]) -> Redirected | None:
    files = (found for found in openings if not _STANDARD_STREAM.match(source.text(found.name).strip()))
    opened = list(_outermost(files))
    if not opened:
        return None
    return Redirected(source.edited(map(_swap, opened)), tuple(_notes(source, opened)))
