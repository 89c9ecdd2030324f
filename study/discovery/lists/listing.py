"""Reading one page's list: which problems, for which round or day, and whether they are optional."""

import datetime
import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from study.discovery.index import Index
from study.discovery.lists.labels import marks_an_aside
from study.discovery.lists.naming import Named, Namer, points_to_a_judge, without_addresses
from study.discovery.lists.pieces import Piece, Table, Text, pieces_of
from study.discovery.lists.scopes import Scopes, Slot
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
    words = without_addresses(item.text)
    if ":" in words or not re.search(r"\w", words):
        return False
    items = (piece for piece in neighbours if isinstance(piece, Text) and piece.depth == item.depth)
    return any(namer.outright(other.text) for other in items)


def _slots_on_line(line: Text, neighbours: Sequence[Piece], namer: Namer, scopes: Scopes) -> list[Slot]:
    named = namer.outright(line.text)
    opens_a_scope = scopes.enter(line, names_problems=bool(named))
    scope = scopes.current
    if not scope.says_when or marks_an_aside(line.text):
        return []
    if not named and (line.is_item or (opens_a_scope and ":" in line.text)):
        named = namer.loosely(line.text, scope.site)
    if not named and line.is_item and not opens_a_scope and _should_name_a_problem(line, neighbours, namer):
        named = [Named(None)]
    return [Slot(line.line, one, scope) for one in named]


def _slots(index: Index, pieces: list[Piece], folders_round: int | None) -> Iterator[Slot]:
    namer, scopes = Namer(index), Scopes(index.people, folders_round)
    for position, piece in enumerate(pieces):
        if isinstance(piece, Table):
            scopes.leave_for(piece.rows[0][0])
            slots = list(TableReader(piece, namer, index.people, scopes.current).slots())
        else:
            slots = _slots_on_line(piece, pieces[max(0, position - 1) : position + 2], namer, scopes)
        if slots:
            scopes.saw_problems()
        yield from slots


def _solved_around(index: Index, path: str, slots: Iterable[Slot]) -> datetime.date:
    """What gives a day its year: when its problems were solved, or else when the page was begun."""
    history, settings = index.workspace.history, index.workspace.settings
    matches = filter(None, (slot.named.match for slot in slots))
    solutions = [solution for match in matches for solution in index.paths_of(match.problem)]
    origins = sorted(filter(None, map(history.origin, solutions)), key=lambda origin: origin.timestamp)
    origin = origins[len(origins) // 2] if origins else history.origin(path)
    return settings.date_of(origin.moment) if origin else settings.today()


def listed_on(index: Index, path: str, text: str, folders_round: int | None) -> Iterator[Listed]:
    """In a week's folder, every problem is that week's. Of several seasons, only the last one's count."""
    slots = [slot for slot in _slots(index, pieces_of(text), folders_round) if not slot.scope.is_aside]
    season = max((slot.scope.season for slot in slots), default=0)
    slots = [slot for slot in slots if slot.scope.season in (0, season)]
    dates = DateStyle(slot.scope.day for slot in slots)
    for day, same_day in itertools.groupby(slots, key=lambda slot: slot.scope.day):
        together = list(same_day)
        date = (dates.read(day) or day_near(day, _solved_around(index, path, together))) if day else None
        for slot in together:
            number = folders_round or slot.scope.round
            match = slot.named.match if number or date else None
            yield Listed(
                path, slot.line, match, number, date, slot.scope.is_optional or slot.named.is_optional
            )
