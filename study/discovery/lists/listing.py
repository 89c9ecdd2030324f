"""Reading one page's list: which problems, for which round or day, and whether they are optional."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from study.discovery.index import Index
from study.discovery.lists.naming import Namer, points_to_a_judge, without_addresses
from study.discovery.lists.pieces import Piece, Table, Text, pieces_of
from study.discovery.lists.scopes import Scopes, Slot, marks_an_aside, marks_optional
from study.discovery.lists.tables import TableReader
from study.discovery.written_dates import DateStyle, day_near
from study.model import ProblemMatch


@dataclass(frozen=True)
class Listed:
    """One problem of a list. With no `match`, a place that should name one and cannot be read."""

    path: str
    line: int
    match: ProblemMatch | None
    round: int | None
    date: datetime.date | None
    is_optional: bool


def _should_name_a_problem(item: Text, neighbours: Sequence[Piece], namer: Namer) -> bool:
    """It has a judge's address, or it stands among problems and is no `label: remark`."""
    if points_to_a_judge(item.text):
        return True
    items = (piece for piece in neighbours if isinstance(piece, Text) and piece.is_item)
    return ":" not in without_addresses(item.text) and any(namer.outright(other.text) for other in items)


def _slots_on_line(line: Text, neighbours: Sequence[Piece], namer: Namer, scopes: Scopes) -> Iterator[Slot]:
    matches = namer.outright(line.text)
    opens_a_scope = scopes.enter(line, names_problems=bool(matches))
    scope = scopes.current
    if not scope.says_when or marks_an_aside(line.text):
        return
    if line.is_item and not matches:
        matches = namer.loosely(line.text)
    if matches or (line.is_item and not opens_a_scope and _should_name_a_problem(line, neighbours, namer)):
        yield Slot(
            line.line, matches, replace(scope, is_optional=scope.is_optional or marks_optional(line.text))
        )


def _slots(index: Index, pieces: list[Piece], folders_round: int | None) -> Iterator[Slot]:
    namer, scopes = Namer(index), Scopes(index.people, folders_round)
    for position, piece in enumerate(pieces):
        if isinstance(piece, Table):
            table = TableReader(piece, namer, scopes.current)
            if not table.has_a_column_for_each_member(index.people):
                yield from table.slots()
        else:
            yield from _slots_on_line(piece, pieces[max(0, position - 1) : position + 2], namer, scopes)


def _solved_around(index: Index, path: str, slot: Slot) -> datetime.date:
    """What gives a day its year: when its problems were solved, or else when the page was begun."""
    history, settings = index.workspace.history, index.workspace.settings
    solutions = [solution for match in slot.matches for solution in index.paths_of(match.problem)]
    origins = sorted(filter(None, map(history.origin, solutions)), key=lambda origin: origin.timestamp)
    origin = origins[len(origins) // 2] if origins else history.origin(path)
    return settings.date_of(origin.moment) if origin else settings.today()


def listed_on(index: Index, path: str, text: str, folders_round: int | None) -> Iterator[Listed]:
    """In a week's folder, every problem is that week's."""
    slots = [slot for slot in _slots(index, pieces_of(text), folders_round) if not slot.scope.is_aside]
    dates = DateStyle(slot.scope.day for slot in slots)
    for slot in slots:
        number, day = folders_round or slot.scope.round, slot.scope.day
        date = (dates.read(day) or day_near(day, _solved_around(index, path, slot))) if day else None
        unread = Listed(path, slot.line, None, number, date, slot.scope.is_optional)
        if slot.matches and (number or date):
            yield from (replace(unread, match=match) for match in slot.matches)
        else:
            yield unread
